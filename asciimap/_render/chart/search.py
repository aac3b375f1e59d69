"""The cheapest line down through a grid of costs, found a whole row at a time."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from asciimap._render.lanes import Point

Costs = NDArray[np.float64]

State = tuple[int, int, bool]
"""An x and a y on a line, and whether the line runs down there, or else across."""

_BEND = 2.0


class RowSearch:
    def __init__(self, across: Costs, down: Costs, starts: Mapping[State, float]) -> None:
        """`across` and `down` are the costs of a step onto each point. A start has its own too."""
        self._to_right = across.cumsum(axis=1)
        self._to_left = across - self._to_right
        """From one point of a row to another costs the difference in one of these."""
        self._bend = _BEND + (across + down) / 2
        self._starts = {
            (x, y, is_down): cost + (down if is_down else across)[y, x]
            for (x, y, is_down), cost in starts.items()
        }
        # The least that it costs to come down onto a point, to set off across from it,
        # to come across onto it, and to set off down from it.
        self._entering, self._turning, self._passing, self._leaving = np.full(
            (4, *across.shape), np.inf
        )
        for (x, y, is_down), cost in self._starts.items():
            (self._entering if is_down else self._turning)[y, x] = cost
        for y in range(len(across)):
            if y:
                self._entering[y] = np.minimum(self._entering[y], self._leaving[y - 1] + down[y])
            self._spread_across(y)

    def cost_of(self, state: State) -> float:
        x, y, is_down = state
        return float((self._leaving if is_down else self._passing)[y, x])

    def line_to(self, goal: State) -> tuple[State, list[Point]]:
        """The start of the cheapest line, and all of its points."""
        x, y, is_down = goal
        points = []
        while True:
            points.append((x, y))
            if not is_down or self._leaving[y, x] < self._entering[y, x]:
                turn = self._turn_before(x, y)
                step = 1 if turn > x else -1
                points += [(each, y) for each in range(x + step, turn + step, step)]
                x = turn
                if self._turning[y, x] == self._starts.get((x, y, False)):
                    return (x, y, False), points[::-1]
            if self._entering[y, x] == self._starts.get((x, y, True)):
                return (x, y, True), points[::-1]
            y, is_down = y - 1, True

    def _spread_across(self, y: int) -> None:
        to_right, to_left = self._to_right[y], self._to_left[y]
        turning = self._turning[y] = np.minimum(self._turning[y], self._entering[y] + self._bend[y])
        rightwards = np.minimum.accumulate(turning - to_right) + to_right
        leftwards = np.minimum.accumulate((turning - to_left)[::-1])[::-1] + to_left
        self._passing[y] = np.minimum(rightwards, leftwards)
        self._leaving[y] = np.minimum(self._entering[y], self._passing[y] + self._bend[y])

    def _turn_before(self, x: int, y: int) -> int:
        """Where the line that comes across onto this point set off."""
        to_right, to_left = self._to_right[y], self._to_left[y]
        distances = np.maximum(to_right[x] - to_right, to_left[x] - to_left)
        return int((self._turning[y] + distances).argmin())
