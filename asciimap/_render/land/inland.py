"""The void that lies between places and roads, and so is country rather than sea."""

from collections.abc import Iterable, Sequence
from math import floor

from asciimap._model.grid import Cell
from asciimap._render.icons import CELL
from asciimap._render.land.places import Site
from asciimap._render.sheet import XY

_WIDEST_GAP = 8
"""In cells. A wider one is a bay or a lake."""


class Inland:
    def __init__(self, sites: Iterable[Site], roads: Iterable[Sequence[XY]]) -> None:
        boxes = (site.box for site in sites)
        solid = {_cell_at(point) for road in roads for point in road}
        solid |= {
            Cell(x + across, y + down)
            for x, y, width, height in boxes
            for across in range(width)
            for down in range(height)
        }
        self._cells = _bridged(_bridged(solid))

    def holds(self, point: XY) -> bool:
        return _cell_at(point) in self._cells


def _bridged(cells: set[Cell]) -> set[Cell]:
    """With the narrow gaps between them filled, along rows and along columns."""
    filled = set(cells)
    for x, y in cells:
        for dx, dy in ((1, 0), (0, 1)):
            gap: list[Cell] = []
            for n in range(1, _WIDEST_GAP + 2):
                if (cell := Cell(x + n * dx, y + n * dy)) in cells:
                    filled.update(gap)
                    break
                gap.append(cell)
    return filled


def _cell_at(point: XY) -> Cell:
    return Cell(floor(point[0] / CELL), floor(point[1] / CELL))
