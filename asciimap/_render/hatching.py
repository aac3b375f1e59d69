"""The hatching of a hand-drawn dungeon: patches of parallel strokes, each at its own angle."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from math import cos, pi, sin
from random import Random

from asciimap._render.markup import number

_PATCH_SIZE = 8.4
_SPACING = 2.2
_SHORTEST = 1.6
_GAP = 0.3

_XY = tuple[float, float]
_Stroke = tuple[float, float, float, float]
"""The x and y of its start, and how far it runs across and down."""


@cache
def hatching(patches: int) -> tuple[str, float]:
    """Path data for a square tile that repeats without a seam, and the length of its side.

    It has so many patches along each side, and is the same every time.
    """
    side = patches * _PATCH_SIZE
    random = Random(11)
    places = list(product(range(patches), repeat=2))
    nudges = {place: (random.random() * 0.6, random.random() * 0.6) for place in places}

    def centre(column: int, row: int) -> _XY:
        across, down = nudges[column % patches, row % patches]
        return (column + 0.2 + across) * _PATCH_SIZE, (row + 0.2 + down) * _PATCH_SIZE

    data = []
    for column, row in places:
        steps = (step for step in product((-1, 0, 1), repeat=2) if any(step))
        others = [centre(column + across, row + down) for across, down in steps]
        angle = (2 * column + row + random.random() * 0.6) * pi * 2 / patches
        for stroke in _patch(centre(column, row), others, angle):
            for copy in _copies_on_tile(stroke, side):
                data.append("M{} {}l{} {}".format(*(number(round(value, 1)) for value in copy)))
    return "".join(data), side


def _patch(centre: _XY, others: list[_XY], angle: float) -> Iterator[_Stroke]:
    """Strokes that cover the ground that is nearer to this centre than to any other."""
    along_x, along_y = cos(angle), sin(angle)
    for line in range(-3, 4):
        x, y = centre[0] - along_y * line * _SPACING, centre[1] + along_x * line * _SPACING
        start, end = -_PATCH_SIZE, _PATCH_SIZE
        for other in others:
            away_x, away_y = other[0] - centre[0], other[1] - centre[1]
            border_x, border_y = centre[0] + away_x / 2, centre[1] + away_y / 2
            approach = along_x * away_x + along_y * away_y
            crossing = ((border_x - x) * away_x + (border_y - y) * away_y) / approach
            if approach > 0:
                end = min(end, crossing - _GAP)
            else:
                start = max(start, crossing + _GAP)
        if (length := end - start) >= _SHORTEST:
            yield x + along_x * start, y + along_y * start, along_x * length, along_y * length


def _copies_on_tile(stroke: _Stroke, side: float) -> Iterator[_Stroke]:
    """A stroke that runs off one edge of the tile comes in again at the other."""
    x, y, across, down = stroke

    def starts(start: float, run: float) -> list[float]:
        shifted = (start - side, start, start + side)
        return [s for s in shifted if max(s, s + run) > 0 and min(s, s + run) < side]

    for copy_x, copy_y in product(starts(x, across), starts(y, down)):
        yield copy_x, copy_y, across, down
