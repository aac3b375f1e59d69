"""The shapes of clearings, roads and the ground, with the waver of a line drawn by hand.

The waver depends on the position alone, so a shape tells nothing of any other.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import cos, dist, pi, sin

from asciimap._model.grid import Box
from asciimap._render.courses import Course
from asciimap._render.icons import CELL
from asciimap._render.lanes import centre_of
from asciimap._render.sheet import XY

GROUND_REACH = 40
"""How far the ground runs past a place, give or take its bays and headlands."""
_BAYS = 15
_MOST_INLAND = 90
_VERGE = 25
"""How far it runs to either side of a road."""
MOST_REACH = GROUND_REACH + _BAYS + 4

_CORNER = 27
_SMOOTHING_ROUNDS = 3
_ROAD_WAVER = 3.0


def noise(x: float, y: float, wavelength: float) -> float:
    """A smooth value between -1 and 1 that does not seem to repeat."""
    u, v = 2 * pi * x / wavelength, 2 * pi * y / wavelength
    return (sin(u + 1.7 * sin(0.63 * v + 1)) + sin(0.87 * v + 1.9 * sin(0.54 * u + 4))) / 2


def clearing(box: Box) -> list[XY]:
    """Points for a curve to be drawn through."""
    radius = min(_CORNER, CELL * min(box.width, box.height) * 0.45)
    return [
        _pushed(point, outward, 1.5 + 2.6 * noise(*point, 62))
        for point, outward in _round_box(box, 0, radius, spacing=15)
    ]


def ground_round(box: Box, is_inland: Callable[[XY], bool]) -> list[XY]:
    """Inland it runs on, to meet the ground of other places."""
    rim = list(_round_box(box, GROUND_REACH, GROUND_REACH + CELL / 2, spacing=6))
    steps = range(0, _MOST_INLAND, 10)
    runs = [
        next((step for step in steps if not is_inland(_pushed(*ray, step))), _MOST_INLAND)
        for ray in rim
    ]
    smoothed = (sum(runs[(n + k) % len(runs)] for k in range(-2, 3)) / 5 for n in range(len(runs)))
    shore = ((_pushed(*ray, run), ray[1]) for ray, run in zip(rim, smoothed, strict=True))
    return [_pushed(point, outward, _roughness(point)) for point, outward in shore]


def ground_along(road: Sequence[XY]) -> Iterator[list[XY]]:
    """Patches that overlap. A short road has none, since the ground of its ends covers it."""
    for x, y in road[4:-4:2]:
        turns = ((cos(n * pi / 10), sin(n * pi / 10)) for n in range(20))
        rim = (((x + _VERGE * dx, y + _VERGE * dy), (dx, dy)) for dx, dy in turns)
        yield [_pushed(point, outward, 6 + _roughness(point) / 2) for point, outward in rim]


def road(course: Course) -> list[XY]:
    """One point for each of the course's, with one more at each end that lies within the place."""
    points: list[XY] = [(x * CELL / 2, y * CELL / 2) for x, y in course.points]
    is_loop = dist(points[0], points[-1]) < CELL  # Smoothing would shrink it to nothing.
    for _ in range(0 if is_loop else _SMOOTHING_ROUNDS):
        inner = (
            ((a[0] + 2 * b[0] + c[0]) / 4, (a[1] + 2 * b[1] + c[1]) / 4)
            for a, b, c in zip(points, points[1:], points[2:], strict=False)
        )
        points = [points[0], *inner, points[-1]]
    points[1:-1] = [
        (x + _ROAD_WAVER * noise(x, y, 85), y + _ROAD_WAVER * noise(y + 40, x, 85))
        for x, y in points[1:-1]
    ]
    near, far = ((x * CELL / 2, y * CELL / 2) for x, y in (centre_of(p.cell) for p in course.ports))
    return [near, *points, far]


def _roughness(point: XY) -> float:
    return _BAYS * (0.62 * noise(*point, 150) + 0.38 * noise(*point, 53)) + 2.2 * noise(*point, 17)


def _round_box(box: Box, reach: float, radius: float, spacing: float) -> Iterator[tuple[XY, XY]]:
    """Clockwise, points round a box with rounded corners, each with the way that is outward."""
    inset = radius - reach
    left, top = box.x * CELL + inset, box.y * CELL + inset
    right, bottom = (box.x + box.width) * CELL - inset, (box.y + box.height) * CELL - inset
    centres = [(right, bottom), (left, bottom), (left, top), (right, top), (right, bottom)]
    for quarter, (centre, following) in enumerate(pairwise(centres)):
        steps = max(2, round(radius * pi / 2 / spacing))
        for n in range(steps):
            angle = (quarter + n / steps) * pi / 2
            outward = cos(angle), sin(angle)
            yield _pushed(centre, outward, radius), outward
        outward = cos((quarter + 1) * pi / 2), sin((quarter + 1) * pi / 2)
        steps = max(1, round(dist(centre, following) / spacing))
        along = (following[0] - centre[0]) / steps, (following[1] - centre[1]) / steps
        for n in range(steps):
            yield _pushed(_pushed(centre, along, n), outward, radius), outward


def _pushed(point: XY, way: XY, distance: float) -> XY:
    return point[0] + way[0] * distance, point[1] + way[1] * distance
