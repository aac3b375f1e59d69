"""Which parts of a map touch, and which can be walked between."""

from collections.abc import Iterator

import numpy as np
from msgspec import Struct

from asciimap._model.directions import DIRECTIONS
from asciimap._model.features import NO_ROOM, OPEN, Gate, Room
from asciimap._model.grid import Cell, Cells, Indices, Labels, Mask, Side, beyond, has_side
from asciimap._model.limits import require_borders
from asciimap._model.map import Map
from asciimap._model.regions import connect, is_first, runs


class RoomExit(Struct, frozen=True):
    """A way out of a room."""

    direction: str
    """A direction, "stairs", or "path" for one that has no direction."""
    to: Room | None
    """None where it opens on cells that belong to no room."""
    gate: Gate


class _SharedWall(Struct, frozen=True):
    length: int
    middle: Cell
    side: Side
    near_room: int
    far_room: int


_EXIT_ORDER = [*DIRECTIONS, "path", "stairs"]


def borders(labels: Labels, side: Side, where: Mask) -> list[tuple[int, int]]:
    """Each pair of different labels where the second lies on `side` of the first, in order.

    `where` chooses the cells to look out from. Past the map's edge the label is 0.
    """
    far = beyond(labels, side, 0)
    meet = where & (labels != far)
    # Packing each pair into one number lets a sort find the repeats. np.unique would do too,
    # but it imports numpy.ma, which takes longer than most jobs.
    packed = np.sort(labels[meet].astype(np.int64) << 32 | far[meet])
    packed = packed[is_first(packed)]
    require_borders(len(packed))
    return list(zip((packed >> 32).tolist(), (packed & 0xFFFFFFFF).tolist(), strict=True))


def walkable_regions(exits: Cells, inside: Mask) -> tuple[Labels, Indices]:
    """The regions of `inside` joined by edges that are open in both directions."""
    rightward, downward = (
        has_side(exits, side) & has_side(beyond(exits, side, 0), side.opposite)
        for side in (Side.RIGHT, Side.BOTTOM)
    )
    return connect(inside, rightward, downward)


def doorways(room_numbers: Labels) -> dict[tuple[int, int], tuple[Cell, Side]]:
    """Where a door from one room to another goes, by the numbers of rooms that touch.

    It is in the middle of the longest wall that they share: the upper, then the left, on a tie.
    """
    walls = [*_shared_walls(room_numbers, Side.BOTTOM), *_shared_walls(room_numbers, Side.RIGHT)]
    walls.sort(key=lambda wall: (-wall.length, wall.middle.y, wall.middle.x, wall.side))
    found: dict[tuple[int, int], tuple[Cell, Side]] = {}
    for wall in walls:
        if (wall.near_room, wall.far_room) not in found:
            found[wall.near_room, wall.far_room] = wall.middle, wall.side
            found[wall.far_room, wall.near_room] = wall.middle.toward(wall.side), wall.side.opposite
    return found


def _shared_walls(room_numbers: Labels, side: Side) -> Iterator[_SharedWall]:
    """For each room and each other room on `side` of it, the wall that best takes a door."""
    near, far = room_numbers, beyond(room_numbers, side, NO_ROOM)
    if side is Side.RIGHT:  # Runs are horizontal, so upright walls are found in the transpose.
        near, far = near.T, far.T
    shared = np.where((far != NO_ROOM) & (near != far), near, NO_ROOM)
    found = runs(shared, breaks=far != beyond(far, Side.LEFT, NO_ROOM))
    far_rooms = far[found.y, found.x]
    middles = found.x + (found.length - 1) // 2
    xs, ys = (middles, found.y) if side is Side.BOTTOM else (found.y, middles)
    # Two rooms may share millions of walls, so the best is chosen before any becomes an object.
    order = np.lexsort((xs, ys, -found.length, far_rooms, found.label))
    best = order[is_first(found.label[order], far_rooms[order])]
    columns = [column[best].tolist() for column in (found.length, xs, ys, found.label, far_rooms)]
    for length, x, y, near_room, far_room in zip(*columns, strict=True):
        yield _SharedWall(length, Cell(x, y), side, near_room, far_room)


def room_exits(map: Map) -> dict[int, list[RoomExit]]:
    """By each room's number, its ways out: clockwise from north, then stairs."""
    exits: dict[int, dict[RoomExit, None]] = {room.number: {} for room in map.rooms}
    if map.rooms:
        for number, exit in _all_exits(map):
            if number != NO_ROOM:
                exits[number][exit] = None
    return {
        number: sorted(own, key=lambda exit: _EXIT_ORDER.index(exit.direction))
        for number, own in exits.items()
    }


def _all_exits(map: Map) -> Iterator[tuple[int, RoomExit]]:
    """Each exit, with the number of the room that it leaves."""
    numbers = map.room_numbers
    without_doors = map.exits.copy()
    for door in map.doors:
        near, far = numbers.item(door.cell.yx), numbers.item(door.far_cell.yx)
        for (cell, side), here, there in zip(door.faces, (near, far), (far, near), strict=True):
            index = cell.yx
            without_doors[index] = without_doors.item(index) & ~side
            if map.exits.item(index) & side and here != there:
                yield here, RoomExit(side.compass, map.room(there), door.gate)
    for side in Side:
        for near, far in borders(numbers, side, has_side(without_doors, side)):
            yield near, RoomExit(side.compass, map.room(far), OPEN)
    for path in map.paths:
        for start, end in path.crossings:
            exit = RoomExit(start.direction or "path", map.room_at(end.cell), path.gate)
            yield numbers.item(start.cell.yx), exit
    for stairs in map.stairs:
        if stairs.far_end and stairs.is_usable:
            yield numbers.item(stairs.cell.yx), RoomExit("stairs", stairs.far_end.room, stairs.gate)
