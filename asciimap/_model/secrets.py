"""A map as a player first knows it."""

import numpy as np
from msgspec.structs import replace

from asciimap._model.features import NO_ROOM, Room, Stairs, Way
from asciimap._model.grid import VOID, Cell
from asciimap._model.map import Map


def is_hidden(map: Map, way: Way) -> bool:
    """Whether a way is secret, or would give away a secret room."""
    return way.gate.secret or bool(secret_rooms_of(map, way))


def secret_rooms_of(map: Map, way: Way) -> list[Room]:
    """Of the rooms at a way's two ends, those that are secret."""
    if isinstance(way, Stairs):
        far_room = way.far_end.room if way.far_end else None
    elif map.has_secret_rooms:
        far_room = map.room_at(way.far_cell)
    else:
        return []
    return [room for room in (map.room_at(way.cell), far_room) if room and room.secret]


def conceal(map: Map) -> Map:
    """The map as if its secret rooms were void and its secret doors were walls."""
    open_rooms = [room for room in map.rooms if not room.secret]
    hidden_doors = [door for door in map.doors if is_hidden(map, door)]
    has_secrets = any(is_hidden(map, way) for way in map.ways) or any(i.secret for i in map.items)
    if not (map.has_secret_rooms or has_secrets):
        return map
    in_secret_room = map.cells_in(room for room in map.rooms if room.secret)
    new_numbers = np.full(len(map.rooms) + 1, NO_ROOM, np.int32)
    new_numbers[[room.number for room in open_rooms]] = range(1, len(open_rooms) + 1)

    def is_shown(cell: Cell) -> bool:
        return not in_secret_room[cell.yx]

    return replace(
        map,
        typed=np.where(in_secret_room, np.uint8(VOID), map.typed),
        rooms=tuple(replace(room, number=new_numbers.item(room.number)) for room in open_rooms),
        room_numbers=new_numbers[map.room_numbers],
        inner_walls=(*map.inner_walls, *((door.cell, door.side) for door in hidden_doors)),
        doors=tuple(door for door in map.doors if not is_hidden(map, door)),
        stairs=tuple(stairs for stairs in map.stairs if not is_hidden(map, stairs)),
        paths=tuple(path for path in map.paths if not is_hidden(map, path)),
        reveals=(),
        marks=tuple(mark for mark in map.marks if is_shown(mark.cell)),
        items=tuple(item for item in map.items if is_shown(item.cell) and not item.secret),
        start=map.start if map.start and is_shown(map.start) else None,
    )
