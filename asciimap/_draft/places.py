"""Given the rooms, find their scenes and how a player moves between them."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Set

from msgspec import Struct

from asciimap._draft.connections import Move
from asciimap._draft.flow import MOST_ROOMS_FOR_A_WAY, Flow, Leads, arrivals_of
from asciimap._draft.play import steps_within_play
from asciimap._draft.variants import find_variants, merged


class Places(Struct, frozen=True):
    rooms: list[str]
    scenes: dict[str, list[str]]
    """By room."""
    moves: list[Move]
    start: str | None
    """The first room that the player comes to."""
    shared: list[str]
    """Passages that many rooms lead to, such as "You faint". No way is drawn through them."""


def find_places(flow: Flow, rooms: Collection[str]) -> Places:
    """Links are followed through the passages that are no rooms, less menus and restarts."""
    room_set = set(rooms)
    steps = steps_within_play(flow, room_set)
    variants = {
        name: original
        for name, original in find_variants(steps).items()
        if original in room_set and name not in room_set
    }
    steps = merged(steps, variants)
    arrivals = arrivals_of(steps)
    entered_from = _rooms_before(steps, rooms)
    leads_to = _rooms_before(arrivals, rooms)
    returning = _returning(arrivals, entered_from)
    shared = {name for name, sources in entered_from.items() if len(sources) > MOST_ROOMS_FOR_A_WAY}
    scenes: dict[str, list[str]] = {room: [] for room in rooms}
    for name in flow.passages:
        if name in variants:
            scenes[variants[name]].append(name)
        elif len(entered_from.get(name, ())) == 1:
            (room,) = entered_from[name]
            if name in returning or (not steps[name] and flow.may_go_anywhere(name)):
                scenes[room].append(name)
    moves: list[Move] = []
    for room in rooms:
        own = [room, *(scene for scene in scenes[room] if scene not in variants)]
        moves += _moves(steps, own, room_set, shared)
    moves += _moves_back(flow, arrivals, room_set)

    # A room that only such a passage leads to gets one way in, so that it is not cut off.
    start = _first_room(flow, room_set | variants.keys())
    start = variants.get(start, start) if start else None
    entered = {start, *(move.target for move in moves if move.source != move.target)}
    shared_ways = [name for name in flow.passages if name in shared and leads_to[name]]
    for name in shared_ways:
        for room in (room for room in leads_to[name] if room not in entered):
            moves.append(Move(next(other for other in entered_from[name] if other != room), room))
            entered.add(room)
    return Places(list(rooms), scenes, moves, start, shared_ways)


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


def _returning(arrivals: Leads, entered_from: dict[str, list[str]]) -> set[str]:
    """The passages that one room alone leads to, and that can lead back to it."""
    owners = {name: rooms[0] for name, rooms in entered_from.items() if len(rooms) == 1}
    queue = list(dict.fromkeys(owners.values()))
    found = set()
    for name in queue:
        for source in (step.target for step in arrivals[name] if step.target not in found):
            if owners.get(source) == owners.get(name, name):
                found.add(source)
                queue.append(source)
    return found


def _moves(steps: Leads, own: list[str], rooms: Set[str], shared: Set[str]) -> Iterator[Move]:
    """Those of a room and its scenes. A move has the direction of the link that began it."""
    room = own[0]
    own_set = set(own)
    for first in (step for name in own for step in steps[name]):
        if first.target in rooms:
            yield Move(room, first.target, first.direction, first.hint)
            continue
        queue = [] if first.target in own_set or first.target in shared else [first.target]
        seen = set(queue)
        for name in queue:
            for step in steps[name]:
                if step.target in rooms and step.target != room:
                    yield Move(room, step.target, first.direction, first.hint)
                elif not any(step.target in each for each in (rooms, own_set, shared, seen)):
                    seen.add(step.target)
                    queue.append(step.target)


def _moves_back(flow: Flow, arrivals: Leads, rooms: Set[str]) -> Iterator[Move]:
    """A link such as `<<return>>` leads to every room that links straight to its own."""
    for room, ways_in in arrivals.items():
        if room in rooms and flow.goes_back(room):
            yield from (Move(room, step.target) for step in ways_in if step.target in rooms)


def _first_room(flow: Flow, rooms: Set[str]) -> str | None:
    queue = [flow.start]
    seen = set(queue)
    for name in queue:
        if name in rooms:
            return name
        onward = [step.target for step in flow.steps[name] if step.target not in seen]
        seen.update(onward)
        queue += onward
    return None
