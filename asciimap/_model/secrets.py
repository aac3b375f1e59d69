"""A map as a player first knows it."""

from dataclasses import replace

import numpy as np

from asciimap._model.grid import VOID, Cell
from asciimap._model.map import Door, Map, Stairs


def is_hidden(map: Map, way: Door | Stairs) -> bool:
    """Whether a door or stairs is secret, or would give away a secret room."""
    if isinstance(way, Door):
        far = map.room_at(way.far_cell)
    else:
        far = way.landing.room if way.landing else None
    return way.gate.secret or any(room and room.secret for room in (map.room_at(way.cell), far))


def conceal(map: Map) -> Map:
    """The map as if its secret rooms were void and its secret doors were walls."""
    secret = np.array([False, *(room.secret for room in map.rooms)])
    hidden = [door for door in map.doors if is_hidden(map, door)]
    stairs = tuple(flight for flight in map.stairs if not is_hidden(map, flight))
    if not secret.any() and not hidden and stairs == map.stairs:
        return map
    renumbered = np.where(secret, 0, np.cumsum(~secret) - 1).astype(np.int32)

    def shows(cell: Cell) -> bool:
        return not secret[map.owners[cell.yx]]

    return replace(
        map,
        typed=np.where(secret[map.owners], np.uint8(VOID), map.typed),
        rooms=tuple(room for room in map.rooms if not room.secret),
        owners=renumbered[map.owners],
        inner_walls=(*map.inner_walls, *((door.cell, door.side) for door in hidden)),
        doors=tuple(door for door in map.doors if not is_hidden(map, door)),
        stairs=stairs,
        marks=tuple(mark for mark in map.marks if shows(mark.cell)),
        items=tuple(item for item in map.items if shows(item.cell)),
        start=map.start if map.start and shows(map.start) else None,
    )
