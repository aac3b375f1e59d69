"""A chart for the minimap, where a choice that was not taken must not show where it leads."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from msgspec.structs import replace

from asciimap._model.grid import Cell
from asciimap._render.chart.badges import badges_of
from asciimap._render.chart.shapes import ChartPen
from asciimap._render.courses import Course
from asciimap._render.lanes import Point
from asciimap._render.markup import element, text

_SPACE_FOR_STUBS = 1.6
"""In cells, round the rooms that the player knows."""


class PageChartPen(ChartPen):
    def course(self, course: Course) -> str:
        """The arrow, and a stub for each end that it can be taken from. `chart.ts` shows one."""
        stubs = (
            element("g", self._stub(cell, points), class_=f"stub from-{end}")
            for end, (cell, points) in enumerate(_departures(course))
        )
        return element("g", super().course(course), class_="arrow") + "".join(stubs)

    def badges_by_room(self) -> Iterator[tuple[int, str]]:
        """With the room's number. Each ending has its own, which is shown once it is found."""
        map = self.scene.map
        for badge in badges_of(replace(map, endings=())):
            yield badge.room.number, self.badge(badge)
        for ending in map.endings:
            for badge in badges_of(replace(map, endings=(ending,), start=None)):
                yield badge.room.number, element("g", self.badge(badge), data_ending=ending.passage)

    def overhang(self) -> tuple[float, float, float, float]:
        left, top, right, bottom = super().overhang()
        across, down = self.width * _SPACE_FOR_STUBS, self.height * _SPACE_FOR_STUBS
        return max(left, across), top, max(right, across), max(bottom, down)

    def _stub(self, cell: Cell, points: tuple[Point, ...]) -> str:
        """The line until it has parted from the room's other choices, and a question mark."""
        room = self.scene.map.room_numbers.item(cell.yx)
        alone = next((n for n, point in enumerate(points) if self._choices_at[room, point] == 1), 0)
        shown = points[: max(2, min(max(alone + 2, 3), len(points) - 1))]
        stroke = {"stroke": self.paints.wall, "stroke_width": 1.2}
        disc = element("circle", r=6.5, fill=self.paints.background, **stroke)
        mark = disc + text("?", 0, 0, 9.5, fill=self.paints.wall)
        line = element("path", d=self.line_through(shown), fill="none", stroke=self.paints.wall)
        return line + self.placed(mark, *self.at(shown[-1]))

    @cached_property
    def _choices_at(self) -> Counter[tuple[int, Point]]:
        """By room number and point, how many of that room's choices pass there."""
        return Counter(
            (self.scene.map.room_numbers.item(cell.yx), point)
            for course in self.scene.courses
            for cell, points in _departures(course)
            for point in points
        )


def _departures(course: Course) -> list[tuple[Cell, tuple[Point, ...]]]:
    """The cell and the line, from each end that the arrow can be taken from."""
    path = course.path
    both = [(path.cell, course.points), (path.far_cell, course.points[::-1])]
    return both[: len(path.crossings)]
