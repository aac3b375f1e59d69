"""A chart's parts as SVG: cards, arrows and badges. Measures are for a cell of 25 units."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from math import dist

from asciimap._model.features import Path
from asciimap._model.grid import Box
from asciimap._render import icons
from asciimap._render.chart.arrows import box_at
from asciimap._render.courses import Course
from asciimap._render.labels import Fit, Slot, wrap_or_shorten
from asciimap._render.lanes import Point, step_between
from asciimap._render.markup import ADVANCE, element, number, text
from asciimap._render.paints import Paint
from asciimap._render.path_shapes import draw_signs, spelled, toward, turn_to
from asciimap._render.scene import Badge
from asciimap._render.scenery import Rectangle
from asciimap._render.shapes import Pen, Setting
from asciimap._render.sheet import XY

_CORNER = 8.0
_LINE = 1.6
_ROUTE_LINE = 3.0
_BEND = 8.0
_HEAD = "M0 0-8-4.2v8.4z"
_HEAD_LENGTH = 8.0
_SMALLEST_TYPE = 8.0
_CAPTION_SIZE = 8.5
_BADGE_SIZE = 0.85


class ChartPen(Pen):
    def floors(self) -> list[str]:
        return self._with_cards(super().floors())

    def walls(self) -> str:
        return "".join(self.walls_by_room())

    def walls_by_room(self) -> list[str]:
        return self._with_cards(super().walls_by_room())

    def course(self, course: Course) -> str:
        """A line with a head at each end that it leads to. A way back is fainter."""
        path, gate, points = course.path, course.path.gate, course.points
        is_on_route = path in self.scene.route_paths
        paint: Paint = self.scene.theme.highlight if is_on_route else self.paints.wall
        corners = [self.at(point) for point in _corners(points)]
        heads = ""
        for end, inward, port in ((-1, -2, course.ports[1]), (0, 1, course.ports[0])):
            if points[end] == port.point and (end or not gate.one_way):
                tip, tail = corners[end], corners[inward]
                turn = turn_to((tip[0] - tail[0], tip[1] - tail[1]))
                head = element("path", d=_HEAD, transform=turn, fill=paint)
                heads += self.placed(head, *toward(tip, tail, self.scale), class_="head")
                corners[end] = toward(tip, tail, _HEAD_LENGTH * self.scale)
        line = element(
            "path",
            class_="line",
            d=self._rounded(corners),
            fill="none",
            stroke=paint,
            stroke_width=(_ROUTE_LINE if is_on_route else _LINE) * self.scale,
            stroke_dasharray=number(3.5 * self.scale) if gate.secret else None,
            opacity=0.5 if _is_way_back(path) and not is_on_route else None,
        )
        return line + heads + self._gate_signs(course)

    def fit(self, name: str, slot: Slot) -> Fit[Setting] | None:
        """A name is never turned, nor sent to the key. If it must be, it is cut short."""
        fitted = super().fit(name, slot)
        if fitted and not fitted.setting.turned:
            return fitted
        size = _SMALLEST_TYPE * self.scale
        along = slot.box.width * self.width - size
        most_lines = max(1, int(slot.box.height * self.height / size / 1.5))
        lines = wrap_or_shorten(name, int(along / (size * ADVANCE)), most_lines)
        return Fit(6 + 30 / (slot.box.width * slot.box.height), Setting(lines, size, False, along))

    def badges(self) -> list[str]:
        return [self.badge(badge) for badge in self.scene.badges]

    def badge(self, badge: Badge) -> str:
        """An icon on a corner of the room's card, and its caption under the card."""
        map, kind = self.scene.map, badge.sign.kind
        card = self._rectangle(box_at(map, map.middle_of(badge.room)))
        right, bottom, inset = card.x + card.width, card.y + card.height, 2 * self.scale
        x = card.x + inset if kind in ("start", "orphan") else right - inset
        y = bottom - inset if kind == "dead-link" else card.y + inset
        drawn = self.placed(icons.icon(badge.sign, self.paints), x, y, _BADGE_SIZE)
        if badge.caption:
            size, is_fault = _CAPTION_SIZE * self.scale, kind == "dead-link"
            # An arrow may leave by the middle of the card, which an ending seldom has.
            space = card.width * (0.5 if is_fault else 1) + self.width * 0.8
            (words,) = wrap_or_shorten(badge.caption, int(space / (size * ADVANCE)), 1)
            middle = card.x + card.width / 2
            drawn += text(
                words,
                middle + 4 * self.scale if is_fault else middle,
                bottom + 11 * self.scale,
                size,
                fill=self.paints.wall,
                font_style="italic",
                font_weight=400,
                text_anchor="start" if is_fault else None,
            )
        return element("g", drawn, class_=f"badge {kind}")

    def overhang(self) -> tuple[float, float, float, float]:
        """With space for the badges and their captions."""
        left, top, right, bottom = super().overhang()
        across, down = self.width / 2, self.height / 2
        return max(left, across), max(top, down / 2), max(right, across), max(bottom, down)

    def at(self, point: Point) -> XY:
        return point[0] * self.width / 2, point[1] * self.height / 2

    def line_through(self, points: Sequence[Point]) -> str:
        """Path data."""
        return self._rounded([self.at(point) for point in _corners(points)])

    def _gate_signs(self, course: Course) -> str:
        signs = self.scene.path_signs(course.path)
        if not signs:
            return ""
        drawn = draw_signs(self.paints, signs, self.at(course.sign_heading))
        return self.placed(drawn, *self.at(course.points[course.sign_at]))

    def _with_cards(self, outlines: list[str]) -> list[str]:
        return [self._cards.get(room_number, data) for room_number, data in enumerate(outlines)]

    @cached_property
    def _cards(self) -> dict[int, str]:
        """By room number, path data for those that are rectangles in full view and have no door."""
        map, window = self.scene.map, self.scene.window
        with_doors = {map.room_numbers.item(c.yx) for door in map.doors for c, _ in door.faces}
        cards = {}
        for room in map.drawn_rooms:
            cells = map.cells_of(room)
            box = box_at(map, map.cell(cells[0]))
            is_in_view = window.holds(map.cell(cells[0])) and window.holds(map.cell(cells[-1]))
            is_whole = len(cells) == box.width * box.height
            if is_in_view and is_whole and room.number not in with_doors:
                cards[room.number] = self._card(self._rectangle(box))
        return cards

    def _rectangle(self, box: Box) -> Rectangle:
        x, y, width, height = box
        return Rectangle(x * self.width, y * self.height, width * self.width, height * self.height)

    def _card(self, card: Rectangle) -> str:
        radius = _CORNER * self.scale
        r, across, down = map(number, (radius, card.width - 2 * radius, card.height - 2 * radius))
        arc = f"a{r} {r} 0 0 1"
        return (
            f"M{spelled((card.x + radius, card.y))}h{across}{arc} {r} {r}v{down}{arc}-{r} {r}"
            f"h-{across}{arc}-{r}-{r}v-{down}{arc} {r}-{r}z"
        )

    def _rounded(self, corners: Sequence[XY]) -> str:
        """Every bend has the same radius where it can, so that lines that share one coincide."""

        def leaving(bend: XY, other: XY) -> XY:
            share = 1 if other in (corners[0], corners[-1]) else 0.5  # Two bends share a stretch.
            return toward(bend, other, min(_BEND * self.scale, dist(bend, other) * share))

        data = f"M{spelled(corners[0])}"
        for before, bend, after in zip(corners, corners[1:], corners[2:], strict=False):
            start, finish = leaving(bend, before), leaving(bend, after)
            data += f"L{spelled(start)}Q{spelled(bend)} {spelled(finish)}"
        return f"{data}L{spelled(corners[-1])}"


def _corners(points: Sequence[Point]) -> list[Point]:
    turns = pairwise(step_between(one, other) for one, other in pairwise(points))
    bends = [points[n] for n, (before, after) in enumerate(turns, 1) if before != after]
    return [points[0], *bends, points[-1]]


def _is_way_back(path: Path) -> bool:
    return path.gate.one_way and path.far_cell.y < path.cell.y
