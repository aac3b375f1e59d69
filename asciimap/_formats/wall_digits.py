"""Tell the digits that are surely walls from those that may be a number or a name, like `B2F`.

A cell is sound if it is `0`, if its whole row is derived, or if its walls make sense: it has all
its outer walls or some inner ones, and its neighbours share the inner ones. Text seldom does that.
"""

import re
from collections import Counter

import numpy as np

from asciimap._formats.hexgrid import TypedGrid
from asciimap._model.grid import ALL_SIDES, VOID, Cells, Mask
from asciimap._model.walls import one_sided, outline

_SEPARATORS = " ,;:|/-"
_TABLE_ROW = re.compile(r"\W*+\w++(?: *+[,;] *+-?\w++)++\W*+")


def sound_cells(cells: Cells) -> Mask:
    return np.asarray((cells != VOID) & ~_unsound_cells(cells))


def find_unsure_row(grid: TypedGrid) -> int | None:
    """The first row whose digits are not surely cells."""
    is_table = all(map(_TABLE_ROW.fullmatch, grid.rows))
    if not (is_table or _has_walls(grid.cells).any()):
        return None
    is_underived = (outline(grid.cells) != grid.cells).any(axis=1)
    if not is_underived.any():
        return None
    if is_table:
        return 0
    y = _row_that_sticks_out(grid)
    if y is not None and is_underived[y] and _has_walls(grid.cells[y]).any():
        return y
    return _find_unsound_row(grid)


def _row_that_sticks_out(grid: TypedGrid) -> int | None:
    """The row of another width, if all the rest have one. Of two rows, it is the first."""
    widths = Counter(len(row) for row in grid.rows if row)
    if len(widths) != 2:
        return None
    return next((y for y, row in enumerate(grid.rows) if widths[len(row)] == 1), None)


def _find_unsound_row(grid: TypedGrid) -> int | None:
    """The first row with an unsound run of digits.

    A plain rectangle may have any walls, unless its first or last row alone is unsound.
    """
    unsound = _unsound_cells(grid.cells)
    candidates = np.flatnonzero(unsound.any(axis=1)).tolist()
    rows = (y for y in candidates if _has_unsound_run(grid.cells[y], unsound[y]))
    first = next(rows, None)
    if first is None or not _is_plain_rectangle(grid):
        return first
    is_only_at_an_end = first in (0, len(grid.rows) - 1) and next(rows, None) is None
    is_mostly_unsound = unsound[first].sum() * 2 >= (grid.cells[first] != VOID).sum()
    return first if is_only_at_an_end and is_mostly_unsound else None


def _has_walls(cells: Cells) -> Mask:
    return (cells & np.uint8(ALL_SIDES)).astype(bool)


def _unsound_cells(cells: Cells) -> Mask:
    has_walls = _has_walls(cells)
    if not has_walls.any():
        return has_walls
    lacks_outer_wall = outline(cells) != cells
    has_inner_wall = _has_walls(cells & ~outline(cells & np.uint8(VOID)))
    makes_no_sense = (lacks_outer_wall & ~has_inner_wall) | _has_walls(one_sided(cells))
    return np.asarray(has_walls & makes_no_sense & lacks_outer_wall.any(axis=1, keepdims=True))


def _has_unsound_run(row: Cells, unsound: Mask) -> bool:
    """Half of a run is unsound; or any of it is, and the row's `0`s are all in other runs."""
    is_cell = row != VOID
    run_numbers = np.cumsum(~is_cell)[is_cell]
    lengths = np.bincount(run_numbers)
    faults = np.bincount(run_numbers, weights=unsound[is_cell])
    zeros = np.bincount(run_numbers, weights=row[is_cell] == 0)
    is_apart_from_zeros = (zeros == 0) & zeros.any()
    return bool(((faults > 0) & ((faults * 2 >= lengths) | is_apart_from_zeros)).any())


def _is_plain_rectangle(grid: TypedGrid) -> bool:
    """Its rows are of one width, with no separators, and it has one void or is mostly `0`s."""
    if len(set(map(len, grid.rows))) > 1:
        return False
    is_void = grid.cells == VOID
    voids = set(map(chr, np.unique(grid.glyphs[is_void]))) - set("xX")
    is_mostly_zeros = bool((grid.cells == 0).sum() * 2 > (~is_void).sum())
    return voids.isdisjoint(_SEPARATORS) and (len(voids) <= 1 or is_mostly_zeros)
