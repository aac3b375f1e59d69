"""A route as SVG: lines from a dot to an arrowhead, which follow the paths that it takes."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np
from msgspec import Struct

from asciimap._model.grid import Cell
from asciimap._render import icons
from asciimap._render.courses import Course
from asciimap._render.markup import element
from asciimap._render.path_shapes import line_of, rounded, spelled, turn_to
from asciimap._render.sheet import XY, Sheet


class _Stretch(Struct, frozen=True):
    """An unbroken part of a route."""

    start: XY
    data: str
    """Path data, without its first `M`."""
    end: XY
    heading: XY | None
    """At the end. None if the stretch is one cell."""


def draw_route(sheet: Sheet) -> Iterator[str]:
    color = sheet.scene.theme.highlight
    edged = {"fill": color, **icons.edge(sheet.paints)}
    for stretch in _stretches(sheet):
        line = "".join(
            element(
                "path",
                d=f"M{stretch.data}",
                fill="none",
                stroke=ink,
                stroke_width=width * sheet.scale,
            )
            for ink, width in ((sheet.paints.ink, 5.0), (color, 3.0))
        )
        line += sheet.placed(element("circle", r=4.5, **edged), *stretch.start)
        if stretch.heading:
            head = element("path", d="M-4-6 7 0-4 6z", transform=turn_to(stretch.heading), **edged)
            line += sheet.placed(head, *stretch.end)
        yield element("g", line, class_="route", stroke_linejoin="round")


def _stretches(sheet: Sheet) -> list[_Stretch]:
    """The route breaks at stairs, at tags, and where it leaves the window."""
    scene = sheet.scene
    lines = {course.path: course for course in scene.courses if course.points}
    stretches: list[_Stretch] = []
    for leg, path in zip(scene.route, scene.route_paths, strict=True):
        parts = [
            _walk(sheet, list(cells))
            for inside, cells in groupby(leg, scene.window.holds)
            if inside
        ]
        if path in lines:
            parts[0] = _joined(sheet, stretches.pop(), lines[path], parts[0])
        stretches += parts
    return stretches


def _walk(sheet: Sheet, cells: Sequence[Cell]) -> _Stretch:
    steps = np.diff(np.array(cells), axis=0)
    bends = np.flatnonzero((np.diff(steps, axis=0) != 0).any(axis=1)) + 1
    points = [sheet.centre(cells[index]) for index in (0, *bends.tolist(), -1)]
    heading = _heading(points[-2], points[-1]) if len(steps) else None
    return _Stretch(points[0], " ".join(map(spelled, points)), points[-1], heading)


def _joined(sheet: Sheet, before: _Stretch, course: Course, after: _Stretch) -> _Stretch:
    """Two stretches, and the path's line that leads from one to the other."""
    points, ports = line_of(sheet, course), course.ports
    if before.end != sheet.centre(course.path.cell):
        points, ports = points[::-1], ports[::-1]
    leaving, entering = (sheet.centre(port.cell) for port in ports)
    between = f"{spelled(leaving)} {rounded(sheet, points)} {spelled(entering)}"
    heading = _heading(points[-1] if entering == after.start else entering, after.start)
    data = f"{before.data} {between} {after.data}"
    return _Stretch(before.start, data, after.end, after.heading or heading)


def _heading(start: XY, end: XY) -> XY:
    return end[0] - start[0], end[1] - start[1]
