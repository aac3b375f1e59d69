"""A map as it is at one moment of a game: with each of its conditions settled."""

from msgspec.structs import replace

from asciimap._model.conditions import GameState
from asciimap._model.features import Gate, Room, Stairs
from asciimap._model.map import Map


def in_state(map: Map, state: GameState, *, spoilers: bool = False) -> Map:
    """Secrets stay on it, for `conceal` to remove. `spoilers` keeps all that may ever be there."""
    if not map.is_conditional:
        return map
    rooms = tuple(_room_in_state(room, state, spoilers=spoilers) for room in map.rooms)
    if spoilers:
        doors = (replace(door, gate=replace(door.gate, present_when=None)) for door in map.doors)
        conditional_walls = ((door.cell, door.side) for door in map.doors if door.is_gap)
        return replace(
            map,
            rooms=rooms,
            inner_walls=(*map.inner_walls, *conditional_walls),
            doors=tuple(door for door in doors if not door.is_gap),
        )
    absent_doors = [door for door in map.doors if not state.satisfies(door.gate.present_when)]
    return replace(
        map,
        rooms=rooms,
        inner_walls=(*map.inner_walls, *((door.cell, door.side) for door in absent_doors)),
        doors=tuple(
            replace(door, gate=_gate_in_state(door.gate, state))
            for door in map.doors
            if state.satisfies(door.gate.present_when) and not door.is_gap
        ),
        stairs=tuple(
            _stairs_in_state(stairs, state)
            for stairs in map.stairs
            if state.satisfies(stairs.gate.present_when)
        ),
        paths=tuple(
            replace(path, gate=_gate_in_state(path.gate, state))
            for path in map.paths
            if state.satisfies(path.gate.present_when)
        ),
        marks=tuple(mark for mark in map.marks if state.satisfies(mark.shown_when)),
        items=tuple(item for item in map.items if state.satisfies(item.shown_when)),
        actors=tuple(actor for actor in map.actors if state.satisfies(actor.shown_when)),
    )


def _room_in_state(room: Room, state: GameState, *, spoilers: bool = False) -> Room:
    names = [name for name in room.names if state.satisfies(name.when)]
    is_secret = room.secret and (spoilers or state.satisfies(room.secret_when))
    return replace(
        room,
        secret=is_secret,
        secret_when=None,
        names=tuple(replace(n, when=None) for n in names[-1:]),
    )


def _gate_in_state(gate: Gate, state: GameState) -> Gate:
    """A lock that still holds keeps its condition, since it may have no key to stand for it."""
    is_locked = state.satisfies(gate.locked_when)
    return Gate(
        keys=gate.keys if is_locked else (),
        secret=gate.is_secret_in(state),
        one_way=gate.one_way,
        locked_when=gate.locked_when if is_locked else None,
    )


def _stairs_in_state(stairs: Stairs, state: GameState) -> Stairs:
    end = stairs.far_end
    if end and end.room:
        end = replace(end, room=_room_in_state(end.room, state))
    return replace(stairs, gate=_gate_in_state(stairs.gate, state), far_end=end)
