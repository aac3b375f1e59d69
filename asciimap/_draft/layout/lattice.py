"""Rooms as boxes of slots."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import ceil
from typing import TypeVar

from asciimap._model.grid import Box

Slot = tuple[int, int]
_Room = TypeVar("_Room")


class Lattice:
    def __init__(self) -> None:
        self.boxes: dict[int, Box] = {}
        self.holders: dict[Slot, int] = {}
        """The room in each slot, or whose straight corridor is to pass through it."""

    def put(self, room: int, box: Box) -> None:
        self.boxes[room] = box
        self.holders.update(dict.fromkeys(slots_of(box), room))

    def lift(self, room: int) -> Box:
        box = self.boxes.pop(room)
        for slot in slots_of(box):
            del self.holders[slot]
        return box

    def is_free(self, box: Box) -> bool:
        if box.width == box.height == 1:
            return (box.x, box.y) not in self.holders
        return not any(slot in self.holders for slot in slots_of(box))


def slots_of(box: Box) -> list[Slot]:
    return [
        (x, y) for y in range(box.y, box.y + box.height) for x in range(box.x, box.x + box.width)
    ]


def slots_around(box: Box) -> Iterator[Slot]:
    """Those that touch a box, clockwise from its top left."""
    xs, ys = range(box.x, box.x + box.width), range(box.y, box.y + box.height)
    yield from ((x, ys.start - 1) for x in xs)
    yield from ((xs.stop, y) for y in ys)
    yield from ((x, ys.stop) for x in reversed(xs))
    yield from ((xs.start - 1, y) for y in reversed(ys))


def moved(box: Box, dx: int, dy: int) -> Box:
    return Box(box.x + dx, box.y + dy, box.width, box.height)


def separation(one: Box, other: Box) -> tuple[int, int]:
    """The steps between two boxes along each axis: 0 where they are level, 1 if they abut."""
    return (
        max(0, other.x - one.x - one.width + 1, one.x - other.x - other.width + 1),
        max(0, other.y - one.y - one.height + 1, one.y - other.y - other.height + 1),
    )


def bounds(boxes: Iterable[Box]) -> Box:
    boxes = list(boxes)
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    right = max(box.x + box.width for box in boxes)
    return Box(left, top, right - left, max(box.y + box.height for box in boxes) - top)


def rings(radius: int) -> Iterator[Slot]:
    """The steps that are this far in all, going round."""
    for dx in range(-radius, radius + 1):
        dy = radius - abs(dx)
        yield from [(dx, dy), (dx, -dy)] if dy else [(dx, 0)]


def side_by_side(groups: Sequence[Mapping[_Room, Box]]) -> dict[_Room, Box]:
    """Groups of rooms that no way joins, in rows, with an empty slot between them."""
    extents = [bounds(group.values()) for group in groups]
    area = sum((extent.width + 1) * (extent.height + 1) for extent in extents)
    row_width = max(ceil(1.3 * area**0.5), *(extent.width for extent in extents))
    boxes: dict[_Room, Box] = {}
    x = y = next_row = 0
    for group, extent in zip(groups, extents, strict=True):
        if x + extent.width > row_width:
            x, y = 0, next_row
        boxes |= {room: moved(box, x - extent.x, y - extent.y) for room, box in group.items()}
        x += extent.width + 1
        next_row = max(next_row, y + extent.height + 1)
    return boxes
