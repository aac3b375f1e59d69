"""Find void for more rooms on a map that is already drawn."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from asciimap._draft.layout.drawing import ROOM_HEIGHT
from asciimap._draft.layout.land import GAP, PLACE_HEIGHT
from asciimap._model.directions import STEPS, Direction
from asciimap._model.features import Style
from asciimap._model.grid import Box, Side, beyond

CellList = NDArray[np.int64]
"""A row for each cell, with its x and its y."""

_COST_OF_NO_DOOR = 20
_COST_OF_WRONG_SIDE = 8
_COST_OF_GROWING = 1
_COST_OF_RENUMBERING = 3
"""Growing at the top or the left changes every `X,Y` of the legend."""

_HEIGHTS_AND_GAPS = {
    "plan": (ROOM_HEIGHT, 0),
    "land": (PLACE_HEIGHT, GAP),
    "chart": (ROOM_HEIGHT, 2),
}


class FreeSpace:
    """Cells keep the numbers that they had at first, so those past the top or left are negative."""

    def __init__(self, is_taken: NDArray[np.bool_], style: Style = "plan") -> None:
        self._height, self._gap = _HEIGHTS_AND_GAPS[style]
        self._is_taken = is_taken
        self._corner = (0, 0)
        """The x and y of the array's first cell."""
        self.extent = Box(0, 0, is_taken.shape[1], is_taken.shape[0])
        """Of the grid, with the rooms that have been given space."""

    def take(self, neighbour: CellList | None, direction: Direction | None, width: int) -> Box:
        """A box beside the neighbour, in that direction if it can be."""
        extent = self.extent
        if neighbour is None:
            box = Box(
                extent.x + extent.width + max(1, self._gap) if extent.width else 0,
                0,
                width,
                self._height,
            )
        else:
            reach = 2 * (width + self._gap)
            while (found := self._best_box(neighbour, direction, width, reach)) is None:
                reach *= 2
            box = found
        self._window(box)[:] = True
        left, top = min(extent.x, box.x), min(extent.y, box.y)
        right = max(extent.x + extent.width, box.x + box.width)
        bottom = max(extent.y + extent.height, box.y + box.height)
        self.extent = Box(left, top, right - left, bottom - top)
        return box

    def _window(self, box: Box) -> NDArray[np.bool_]:
        """A view of these cells, for which the array grows if it must."""
        height, width = self._is_taken.shape
        x, y = box.x - self._corner[0], box.y - self._corner[1]
        across = _padding(max(-x, x + box.width - width), width)
        down = _padding(max(-y, y + box.height - height), height)
        if across or down:
            self._is_taken = np.pad(self._is_taken, ((down, down), (across, across)))
            self._corner = self._corner[0] - across, self._corner[1] - down
            x, y = x + across, y + down
        return self._is_taken[y : y + box.height, x : x + box.width]

    def _best_box(
        self, neighbour: CellList, direction: Direction | None, width: int, reach: int
    ) -> Box | None:
        """Of those within reach of the neighbour."""
        corner = neighbour.min(axis=0) - reach
        size = neighbour.max(axis=0) + reach + 1 - corner
        is_neighbour = np.zeros(size[::-1], bool)
        xs, ys = (neighbour - corner).T
        is_neighbour[ys, xs] = True
        step = STEPS.get(direction) if direction else None
        doorsteps = np.zeros_like(is_neighbour)
        for side in (side for side in Side if step in (None, side.step)):
            doorsteps |= beyond(is_neighbour, side.opposite, False)
        height, gap = self._height, self._gap

        # Each of these arrays has an entry for each place that the box's top left corner could be.
        surroundings = self._window(Box(*(corner - gap), *(size + 2 * gap)))
        is_blocked, has_door = (
            sliding_window_view(cells, (height + 2 * more, width + 2 * more)).any(axis=(2, 3))
            for cells, more in ((surroundings, gap), (doorsteps, 0))
        )
        if is_blocked.all():
            return None
        top, left = np.indices(is_blocked.shape)
        dx, dy = left + (width - 1) / 2 - xs.mean(), top + (height - 1) / 2 - ys.mean()
        cost = abs(dx) + abs(dy) + np.where(has_door, 0, _COST_OF_NO_DOOR)
        for offset, wanted in zip((dx, dy), step or (0, 0), strict=True):
            cost += np.where(offset * wanted < abs(wanted) * 2, _COST_OF_WRONG_SIDE, 0)
            if gap and step and not wanted:  # No door keeps it in line, so that a road is straight.
                cost += abs(offset)
        left, top = left + corner[0], top + corner[1]
        x, y, grid_width, grid_height = self.extent
        cost += np.where((left < x) | (top < y), _COST_OF_RENUMBERING, 0)
        is_past_end = (left + width > x + grid_width) | (top + height > y + grid_height)
        cost += np.where(is_past_end, _COST_OF_GROWING, 0)
        best = np.where(is_blocked, np.inf, cost).argmin()
        return Box(int(left.flat[best]), int(top.flat[best]), width, height)


def _padding(shortfall: int, size: int) -> int:
    """More than is needed, so that the array seldom has to grow."""
    return shortfall + size // 2 if shortfall > 0 else 0
