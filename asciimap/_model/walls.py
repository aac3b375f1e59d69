"""Passes over the wall bits of a grid."""

from itertools import permutations
from typing import Literal

import numpy as np

from asciimap._model.grid import ALL_SIDES, VOID, Cells, Labels, Mask, Side, beyond, has_side

OneSided = Literal["keep", "mirror", "drop"]

OUR_ORDER = "trbl"
_BY_LETTER = {side.name[0].lower(): side for side in Side}
_SAMPLE = 128


def bits(where: Mask, side: Side) -> Cells:
    """The bit of `side` wherever the mask is set."""
    return where.view(np.uint8) * np.uint8(side)


def outline(cells: Cells) -> Cells:
    """Add a wall to every side that faces void or the map's edge."""
    void = np.ones((cells.shape[0] + 2, cells.shape[1] + 2), bool)
    void[1:-1, 1:-1] = cells == VOID
    result = np.zeros_like(cells)
    # Top, right, bottom, left: each doubling shifts the bits up, and needs no scratch copy.
    for neighbour in (void[:-2, 1:-1], void[1:-1, 2:], void[2:, 1:-1], void[1:-1, :-2]):
        result += result
        result |= neighbour.view(np.uint8)
    result *= np.logical_not(void, out=void)[1:-1, 1:-1]
    result |= cells
    return result


def enclose(cells: Cells, rooms: Labels) -> Cells:
    """Add a wall between all neighbours that are in different rooms."""
    passable = cells != VOID
    result = cells.copy()
    for side in Side:
        result |= bits(passable & (rooms != beyond(rooms, side, 0)), side)
    return result


def mirrored(cells: Cells) -> Cells:
    """Give each wall to the cells on both sides of it."""
    passable = cells != VOID
    result = cells.copy()
    for side in Side:
        result |= bits(passable & has_side(beyond(cells, side, VOID), side.opposite), side)
    return result


def one_sided(cells: Cells) -> Cells:
    """The bits of the inner walls that the neighbour does not have."""
    result = np.zeros_like(cells)
    for side in Side:
        neighbour_is_open = beyond(cells, side, VOID) & np.uint8(VOID | side.opposite) == 0
        result |= bits(neighbour_is_open, side) & cells
    return result


def resolve_one_sided(cells: Cells, how: OneSided) -> Cells:
    """Keep, mirror or drop the inner walls that stand on one side only."""
    if how == "mirror":
        return mirrored(cells)
    return cells ^ one_sided(cells) if how == "drop" else cells


def reorder(cells: Cells, order: str) -> Cells:
    """Translate digits whose bits name the sides in `order`, highest first, into ours."""
    table = np.zeros(VOID + 1, np.uint8)
    table[VOID] = VOID
    for bit, letter in zip(Side, order, strict=True):
        table[:VOID] |= bits(np.arange(VOID) & bit != 0, _BY_LETTER[letter])
    return table[cells]


def likely_order(cells: Cells) -> str | None:
    """Another bit order, if the walls make sense in it and not in ours.

    Sense means that every inner wall has two sides and that the outer wall is
    whole, give or take a maze's entrance. One corner of a large map is enough.
    """
    passable = cells != VOID
    y, x = divmod(int(passable.argmax()), cells.shape[1])
    sample = cells[y : y + _SAMPLE, max(0, x - _SAMPLE) : x + _SAMPLE]
    if np.count_nonzero(sample != VOID) < 4 or not _count_walls(sample):
        return None
    if _count_walls(one_sided(sample)) < 2:
        return None
    outer_wall = outline(sample & np.uint8(VOID))
    if sample.shape != cells.shape:
        # The sample's edge need not be the map's.
        outer_wall[-1] = outer_wall[:, 0] = outer_wall[:, -1] = 0
    gaps = {}
    for order in ("lbrt", *map("".join, permutations(OUR_ORDER))):
        candidate = reorder(sample, order)
        if not one_sided(candidate).any():
            gaps[order] = _count_walls(outer_wall & ~candidate)
    best = min(gaps, key=gaps.__getitem__, default=None)
    return best if best and gaps[best] <= _count_walls(outer_wall) // 10 else None


def _count_walls(cells: Cells) -> int:
    return int(np.bitwise_count(cells & np.uint8(ALL_SIDES)).sum())
