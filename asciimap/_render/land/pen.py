"""A land's parts as SVG. Each place and each road is drawn alone, so that fog can hide it."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from asciimap._formats.checksum import checksum_of
from asciimap._model.features import Path
from asciimap._render.courses import Course, word_of
from asciimap._render.icons import CELL
from asciimap._render.land import outlines
from asciimap._render.land.country import lay_out_country
from asciimap._render.land.palette import PALETTES, Palette
from asciimap._render.land.places import Plot
from asciimap._render.land.scatter import Planting
from asciimap._render.land.sprites import define_sprites
from asciimap._render.markup import element, number
from asciimap._render.paints import Paint, Paints
from asciimap._render.path_shapes import draw_signs, draw_word
from asciimap._render.scene import Scene
from asciimap._render.shapes import Pen
from asciimap._render.sheet import XY

_SHALLOWS = 19
_ROAD, _VERGE = 3.6, 0.8
_WORD_FROM_EDGE = 8


class LandPen(Pen):
    type_sizes = ((11.0, 0.0), (9.5, 0.4), *Pen.type_sizes[1:])
    cost_of_wrapping = 0.6

    def __init__(
        self,
        scene: Scene,
        paints: Paints | None = None,
        palette: Palette[Paint] | None = None,
        *,
        keeps_secrets: bool = False,
    ) -> None:
        super().__init__(scene, paints)
        self.palette = palette or PALETTES[scene.theme.name]
        self._country = lay_out_country(scene, keeps_secrets=keeps_secrets)
        self._id_prefix = "land-" if palette else f"{scene.theme.name}-land-"
        self._clearings = {
            plot.room.number: self._curve(outlines.clearing(plot.box), is_closed=True)
            for plot in scene.plots
            if plot.is_clearing
        }

    def floors(self) -> list[str]:
        return [self._clearings.get(room, data) for room, data in enumerate(super().floors())]

    def walls(self) -> str:
        return "".join(self.walls_by_room())

    def walls_by_room(self) -> list[str]:
        walls = super().walls_by_room()
        return ["" if room in self._clearings else data for room, data in enumerate(walls)]

    def overhang(self) -> tuple[float, float, float, float]:
        """The shallows run past the places, and half as far past the roads."""
        reach = (outlines.MOST_REACH + _SHALLOWS / 2) / CELL
        cell_sizes = (self.width, self.height) * 2
        left, top, right, bottom = (
            max(reach * size, past + 0.75 * reach * size)
            for past, size in zip(super().overhang(), cell_sizes, strict=True)
        )
        return left, top, right, bottom

    def course(self, course: Course) -> str:
        if course.tags or len(course.points) == 1:
            return super().course(course)
        points = outlines.road(course)
        parts = [] if course.path in self.scene.route_paths else [self._road(course, points)]
        for end, port in zip((course.path.near, course.path.far), course.ports, strict=True):
            if word := word_of(end):
                x, y = (
                    at * CELL / 2 + step * _WORD_FROM_EDGE
                    for at, step in zip(port.point, port.step, strict=True)
                )
                plate = draw_word(self, word, port.step)
                parts.append(self.placed(plate, *self._scaled((x, y)), 0.85))
        before, at, after = map(self._scaled, points[course.sign_at : course.sign_at + 3])
        heading = after[0] - before[0], after[1] - before[1]
        if signs := draw_signs(self.paints, self.scene.gate_signs(course.path.gate), heading):
            parts.append(self.placed(signs, *at))
        return "".join(parts)

    def definitions(self) -> str:
        names = [_landmark_sprite(plot) for plot in self.scene.plots]
        names += [each.sprite for own in self._country.plantings.values() for each in own]
        return element("defs", define_sprites(names, self.palette, self._id_prefix))

    def ground_round(self, plot: Plot) -> str:
        """Path data."""
        return self._polygons([self._country.grounds[plot.room.number]])

    def ground_along(self, path: Path) -> str:
        """Path data."""
        course = self.courses[path]
        return self._polygons(outlines.ground_along(outlines.road(course))) if course.points else ""

    def ground(self, data: str) -> str:
        """From the ripples in to the grass. Each layer covers the inner part of the one before."""
        palette, name = self.palette, f"{self._id_prefix}ground-{checksum_of(data.encode())}"
        layers = [
            (palette.water, _SHALLOWS, 0.22),
            (palette.water, 13, 0.35),
            (palette.coast, 8.3, 0.55),
            (self.paints.background, 7.8, 1),
            (palette.water, 7.8, 0.85),
            (palette.coast, 3.4, 1),
            (palette.sand, 2.4, 1),
        ]
        shore = "".join(
            element(
                "use",
                href=f"#{name}",
                stroke=paint,
                stroke_width=2.0 * reach * self.scale,
                stroke_opacity=opacity,
            )
            for paint, reach, opacity in layers
        )
        return element(
            "g",
            element("defs", element("path", id=name, class_="ground", d=data))
            + element("g", shore, class_="shore", fill="none", stroke_linejoin="round")
            + element("use", href=f"#{name}", class_="grass", fill=palette.grass),
            class_="land",
        )

    def country_round(self, plot: Plot) -> str:
        return "".join(map(self._sprite, self._country.plantings.get(plot.room.number, ())))

    def landmark(self, plot: Plot) -> str:
        """With the edge of the clearing. A building has neither."""
        if not plot.is_clearing:
            return ""
        stroke = {"stroke": self.palette.faint, "stroke_width": 0.9 * self.scale}
        edge = element("path", d=self._clearings[plot.room.number], fill="none", **stroke)
        x, y, width, _ = (CELL * each for each in plot.box)
        rows = plot.landmark_rows
        foot, size = (y + CELL * rows + 3, 0.6 + 0.5 * rows) if rows else (y + 3, 0.65)
        drawn = self._sprite(Planting(_landmark_sprite(plot), x + width / 2, foot, size))
        return element("g", edge + drawn, class_="landmark")

    def _road(self, course: Course, points: Sequence[XY]) -> str:
        """A secret one is a row of stepping stones."""
        data = self._curve(points, is_closed=False)
        dots = f"0.01 {number(6.5 * self.scale)}" if course.path.gate.secret else None
        strokes = (
            element("path", class_=name, d=data, stroke=paint, stroke_width=width * self.scale)
            for name, paint, width in (
                ("casing", self.palette.line, _ROAD + 2 * _VERGE),
                ("line", self.palette.road, _ROAD),
            )
        )
        return element(
            "g", "".join(strokes), fill="none", stroke_linecap="round", stroke_dasharray=dots
        )

    def _sprite(self, planting: Planting) -> str:
        x, y = map(number, self._scaled((planting.x, planting.y)))
        where = f"translate({x} {y})scale({number(planting.size * self.scale)})"
        return element("use", href=f"#{self._id_prefix}{planting.sprite}", transform=where)

    def _curve(self, points: Sequence[XY], *, is_closed: bool) -> str:
        """Path data for a curve that passes from midpoint to midpoint."""
        corners = [*points, *points[:2]] if is_closed else [points[0], *points, points[-1]]
        middles = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in pairwise(corners)]
        bends = zip(corners[1:], middles[1:], strict=False)
        data = "".join(f"Q{self._spelled(bend)} {self._spelled(end)}" for bend, end in bends)
        return f"M{self._spelled(middles[0])}{data}{'z' if is_closed else ''}"

    def _polygons(self, polygons: Iterable[Sequence[XY]]) -> str:
        return "".join(f"M{' '.join(map(self._spelled, points))}z" for points in polygons)

    def _spelled(self, point: XY) -> str:
        return " ".join(number(round(each, 1)) for each in self._scaled(point))

    def _scaled(self, point: XY) -> XY:
        return point[0] * self.width / CELL, point[1] * self.height / CELL


def _landmark_sprite(plot: Plot) -> str:
    """A place whose name says nothing gets something that any place might have."""
    return plot.landmark or ("road", "flag", "cairn")[(plot.box.x * 7 + plot.box.y * 11) // 5 % 3]
