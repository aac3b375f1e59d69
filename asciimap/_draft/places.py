"""Given the rooms, find their scenes and how a player moves between them."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Set

from msgspec import Struct

from asciimap._draft.connections import Move
from asciimap._draft.flow import MOST_ROOMS_FOR_A_WAY, Flow, Lead, Leads, arrivals_of
from asciimap._draft.locks import Locks, with_gates
from asciimap._draft.naming import name_rooms
from asciimap._draft.play import steps_within_play
from asciimap._draft.variants import find_variants, merged
from asciimap._draft.weighing import Verdict
from asciimap._model.directions import Direction
from asciimap._story.searches import distances


class Places(Struct, frozen=True):
    rooms: list[str]
    scenes: dict[str, list[str]]
    """By room."""
    moves: list[Move]
    start: str | None
    """The first room that the player comes to."""
    shared: list[str]
    """Passages that many rooms lead to, such as "You faint". No way is drawn through them."""
    names: dict[str, str] = {}
    """What each room is called, by its passage."""
    player_variable: str | None = None
    """The one that always says which room the player is in."""
    verdicts: dict[str, Verdict] = {}
    """Why each passage is a room or not. It is empty if the author chose."""

    def name_of(self, room: str) -> str:
        return self.names.get(room, room)


def find_places(flow: Flow, rooms: Collection[str]) -> Places:
    """Links are followed through the passages that are no rooms, less menus and restarts."""
    room_set = set(rooms)
    own_steps = steps_within_play(flow, room_set)
    variants = {
        name: original
        for name, original in find_variants(flow, own_steps).items()
        if original in room_set and name not in room_set
    }
    steps = merged(own_steps, variants)
    arrivals = arrivals_of(steps)
    entered_from = _rooms_before(steps, rooms)
    leads_to = _rooms_before(arrivals, rooms)
    shared = {name for name, sources in entered_from.items() if len(sources) > MOST_ROOMS_FOR_A_WAY}
    owners = variants | _owners(flow, arrivals, entered_from)
    scenes: dict[str, list[str]] = {room: [] for room in rooms}
    for name in flow.passages:
        if name in owners:
            scenes[owners[name]].append(name)
    moves = [
        move for room in rooms for move in _moves(steps, room, {*scenes[room]}, room_set, shared)
    ]
    moves += _moves_back(flow, arrivals, room_set)

    room_of = {room: room for room in rooms} | variants
    nearest_first = distances(flow.following, [flow.start])
    start = next((room_of[name] for name in nearest_first if name in room_of), None)

    # A room that only a shared passage leads to gets one way in, so that it is not cut off.
    entered = {start, *(move.target for move in moves if move.source != move.target)}
    shared_ways = [name for name in flow.passages if name in shared and leads_to[name]]
    for name in shared_ways:
        for room in (room for room in leads_to[name] if room not in entered):
            moves.append(Move(next(other for other in entered_from[name] if other != room), room))
            entered.add(room)
    moves = with_gates(moves, Locks(flow, own_steps, room_of, shared), start)
    names = name_rooms(flow, list(rooms))
    variable = _player_variable(flow, names, scenes)
    return Places(list(rooms), scenes, moves, start, shared_ways, names, variable)


def _owners(flow: Flow, arrivals: Leads, entered_from: dict[str, list[str]]) -> dict[str, str]:
    """The room of each scene: a passage that one room alone leads to, and that stays near it.

    It leads back, or else it is the first step away. What follows that may be anywhere.
    """
    sole = {name: rooms[0] for name, rooms in entered_from.items() if len(rooms) == 1}
    returning = _returning(arrivals, sole)
    near = returning | set(sole.values())
    return {
        name: room
        for name, room in sole.items()
        if name in returning
        or (name not in flow.endings and any(step.target in near for step in arrivals[name]))
    }


def _player_variable(flow: Flow, names: dict[str, str], scenes: dict[str, list[str]]) -> str | None:
    """It wins over the passage, so it must never be left naming the room before."""
    locations = flow.signs.locations
    room_called = {name: room for room, name in names.items()} | {room: room for room in names}
    is_right = all(
        room in locations and room_called.get(locations.get(name, room), room) == room
        for room in names
        for name in (room, *scenes[room])
    )
    is_used = any(locations.get(room) in room_called for room in names)
    return flow.signs.location_variable if is_right and is_used else None


def _rooms_before(steps: Leads, rooms: Collection[str]) -> dict[str, list[str]]:
    """For each passage that is no room, the rooms that lead to it without passing another.

    It stops at one room more than a way may have, so that a menu is not walked from every room.
    """
    room_set = set(rooms)
    before: dict[str, list[str]] = defaultdict(list)
    for room in rooms:
        queue = [room]
        for name in queue:
            for target in (step.target for step in steps[name] if step.target not in room_set):
                if room not in before[target] and len(before[target]) <= MOST_ROOMS_FOR_A_WAY:
                    before[target].append(room)
                    queue.append(target)
    return before


def _returning(arrivals: Leads, owners: dict[str, str]) -> set[str]:
    """Of the passages that one room alone leads to, those that can lead back to it."""
    queue = list(dict.fromkeys(owners.values()))
    found = set()
    for name in queue:
        for source in (step.target for step in arrivals[name] if step.target not in found):
            if owners.get(source) == owners.get(name, name):
                found.add(source)
                queue.append(source)
    return found


def _moves(
    steps: Leads, room: str, scenes: Set[str], rooms: Set[str], shared: Set[str]
) -> Iterator[Move]:
    """A move has the direction of the last link with one that the player takes in the room."""
    queue: list[tuple[str, Lead | None]] = [(room, None)]
    seen: set[tuple[str, Direction | None]] = set()
    for name, leading in queue:
        for step in steps[name]:
            is_in_room = name == room or name in scenes
            lead = step if leading is None or (is_in_room and step.direction) else leading
            if step.target in rooms:
                if step.target != room or name == room:
                    yield Move(room, step.target, lead.direction, lead.hint)
            elif step.target not in shared and (step.target, lead.direction) not in seen:
                seen.add((step.target, lead.direction))
                queue.append((step.target, lead))


def _moves_back(flow: Flow, arrivals: Leads, rooms: Set[str]) -> Iterator[Move]:
    """A link such as `<<return>>` leads to every room that links straight to its own."""
    for room, ways_in in arrivals.items():
        if room in rooms and flow.goes_back(room):
            yield from (Move(room, step.target) for step in ways_in if step.target in rooms)
