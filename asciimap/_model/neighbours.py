"""Which areas of a map touch, and which can be walked between."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from asciimap._model.grid import VOID, Cells, Indices, Labels, Mask, Side, beyond
from asciimap._model.map import Gate, Map, Room
from asciimap._model.regions import connect


class Way(NamedTuple):
    """A way out of a room."""

    side: Side | None
    """None for stairs."""
    to: Room | None
    """None where it opens on cells that belong to no room."""
    gate: Gate

    @property
    def name(self) -> str:
        return self.side.compass if self.side else "stairs"


def borders(areas: Labels, side: Side, where: Mask | None = None) -> list[tuple[int, int]]:
    """Each pair of different areas where the second lies on `side` of the first. 0 is none."""
    far = beyond(areas, side, 0)
    meet = (areas != far) & (areas != 0) & (far != 0)
    if where is not None:
        meet &= where
    pairs = np.sort(areas[meet].astype(np.int64) << 32 | far[meet])
    pairs = pairs[np.diff(pairs, prepend=0) != 0]  # np.unique would import numpy.ma, slowly.
    return list(zip((pairs >> 32).tolist(), (pairs & 0xFFFFFFFF).tolist(), strict=True))


def walkable_regions(exits: Cells, inside: Mask) -> tuple[Labels, Indices]:
    """The regions of `inside` joined by edges that are open in both directions."""
    right, down = (
        (exits & np.uint8(side) != 0) & (beyond(exits, side, 0) & np.uint8(side.opposite) != 0)
        for side in (Side.RIGHT, Side.BOTTOM)
    )
    return connect(inside, right, down)


def room_exits(map: Map) -> list[list[Way]]:
    """For each room, its ways out: clockwise from north, then stairs."""
    ways: list[dict[Way, None]] = [{} for _ in range(len(map.rooms) + 1)]
    if map.rooms:
        for owner, way in _ways(map):
            ways[owner][way] = None
    return [sorted(own, key=lambda way: -(way.side or 0)) for own in ways[1:]]


def _ways(map: Map) -> Iterator[tuple[int, Way]]:
    doorless = map.exits.copy()
    for door in map.doors:
        for cell, side in ((door.cell, door.side), (door.far_cell, door.side.opposite)):
            doorless[cell.yx] = doorless.item(cell.yx) & ~side
            owner, far = map.owners.item(cell.yx), cell.toward(side)
            if map.exits.item(cell.yx) & side and owner != map.owners.item(far.yx):
                yield owner, Way(side, map.room_at(far), door.gate)
    areas = np.where(map.typed == VOID, 0, map.owners + 1)
    rooms = (None, *map.rooms)
    for side in Side:
        for near, beside in borders(areas, side, doorless & np.uint8(side) != 0):
            yield near - 1, Way(side, rooms[beside - 1], Gate())
    for flight in map.stairs:
        if flight.landing and flight.is_usable:
            yield int(map.owners[flight.cell.yx]), Way(None, flight.landing.room, flight.gate)
