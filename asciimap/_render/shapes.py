"""The parts of a scene as SVG: cells and walls merged into paths, doors, symbols, labels."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from asciimap._model.grid import Cell, Labels, Side
from asciimap._model.map import Door, Gate
from asciimap._model.regions import runs
from asciimap._render import icons
from asciimap._render.labels import Label, Slot, wrap
from asciimap._render.markup import ADVANCE, element, number, text
from asciimap._render.scene import Scene, Sign, Symbol
from asciimap._render.theme import INK, ink_on

_LINE_HEIGHT = 1.15
_TURNS = {Side.RIGHT: 0, Side.BOTTOM: 90, Side.LEFT: 180, Side.TOP: 270}

# Font sizes for a cell of 25 units, and how many cells off centre each is worth avoiding.
_SIZES = ((9.5, 0.0), (8.0, 1.0), (7.0, 2.5))
_COST_OF_TURNING = 3.0


class Setting(NamedTuple):
    lines: list[str]
    size: float
    turned: bool


class Pen:
    """Draws a scene's parts in user units, where cell x,y starts at x·width, y·height."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.width, self.height = scene.theme.block_width, scene.theme.block_height
        self.scale = min(self.width, self.height) / icons.CELL
        self.stroke = 2 * self.scale
        self._doors: dict[tuple[Side, Gate], str] = {}

    def centre(self, cell: Cell) -> tuple[float, float]:
        return (cell.x + 0.5) * self.width, (cell.y + 0.5) * self.height

    def floors(self) -> list[str]:
        """For each area, path data: its rows of cells, stacked into rectangles where they match."""
        y, x, length, area = runs(self.scene.areas)
        order = np.lexsort((y, length, x, area))
        y, x, length, area = y[order], x[order], length[order], area[order]
        first = np.ones(len(y), bool)
        first[1:] = (np.diff([x, length, area]) != 0).any(axis=0) | (np.diff(y) != 1)
        rows = np.diff(np.flatnonzero(first), append=len(y))
        width = length[first] * self.width
        columns = (*self._corner(x[first], y[first]), width, rows * self.height, width)
        return self._by_area("M{} {}h{}v{}h-{}z", columns, area[first])

    def walls(self) -> str:
        """Path data for all walls, each straight stretch as one line."""
        across, down = self.scene.across, self.scene.down
        lines = self._lines(across.astype(np.int32), down.astype(np.int32), 0)
        return lines[1]

    def walls_by_area(self) -> list[str]:
        """For each area, path data for its own walls, so that it can be shown alone."""
        areas, walls = self.scene.areas, self.scene.walls
        top, right, bottom, left = (areas * (walls & np.uint8(side) != 0) for side in Side)
        pairs = zip(self._lines(top, left, 0), self._lines(bottom, right, 1), strict=True)
        return [near + far for near, far in pairs]

    def wall_group(self, content: str, **attributes: object) -> str:
        stroke = {"stroke": self.scene.theme.wall, "stroke_width": self.stroke}
        return element("g", content, fill="none", stroke_linecap="square", **stroke, **attributes)

    def door(self, door: Door, **attributes: object) -> str:
        (x0, y0), (x1, y1) = self.centre(door.cell), self.centre(door.far_cell)
        signs = self.scene.gate_signs(door.gate)
        if (look := (door.side, door.gate)) not in self._doors:
            self._doors[look] = self._door_icon(door.side, signs)
        kinds = " ".join(["door", *(sign.kind for sign in signs)])
        x, y = (x0 + x1) / 2, (y0 + y1) / 2
        return self.placed(self._doors[look], x, y, class_=kinds, **attributes)

    def symbols(self, symbols: Iterable[Symbol]) -> list[tuple[Symbol, str]]:
        """Each symbol drawn. Those that share a cell shrink and sit side by side."""
        by_cell = defaultdict(list)
        for symbol in symbols:
            by_cell[symbol.cell].append(symbol)
        drawn = []
        for cell, sharing in by_cell.items():
            x, y = self.centre(cell)
            area = self.scene.areas[cell.y - self.scene.window.y, cell.x - self.scene.window.x]
            ink = ink_on(self.scene.colors[area])
            for place, symbol in enumerate(sharing):
                shift = (place + 0.5 - len(sharing) / 2) * self.width * 0.88 / len(sharing)
                size = min(1, 1.25 / len(sharing))
                icon, kind = icons.icon(symbol.sign, ink), f"symbol {symbol.sign.kind}"
                if symbol.sign.kind == "room":  # On a plate, since a route may pass under it.
                    icon = element("circle", r=6, fill=self.scene.colors[area]) + icon
                    kind = "symbol tag"
                drawn.append((symbol, self.placed(icon, x + shift, y, size, class_=kind)))
        return drawn

    def placed(
        self, icon: str, x: float, y: float, size: float = 1, /, **attributes: object
    ) -> str:
        scale = "" if size * self.scale == 1 else f" scale({size * self.scale:.4g})"
        where = f"translate({number(x)} {number(y)}){scale}"
        return element("g", icon, transform=where, **attributes)

    def fit(self, name: str, slot: Slot) -> tuple[float, Setting] | None:
        """The largest type in which a name fits a slot, turned on its side as a last resort."""
        margin = (15 if slot.crowded else 6) * self.scale
        width, height = slot.box.width * self.width - margin, slot.box.height * self.height - margin
        for turned, along, across in ((False, width, height), (True, height, width)):
            for points, cost in _SIZES:
                size = points * self.scale
                most = int((across - size) // (size * _LINE_HEIGHT)) + 1
                if lines := wrap(name, along / (size * ADVANCE), most):
                    cost += turned * _COST_OF_TURNING + 0.2 * len(lines)
                    return cost, Setting(lines, size, turned)
        return None

    def label(self, label: Label[Setting]) -> str:
        box, (lines, size, turned) = label.box, label.setting
        x, y = (box.x + box.width / 2) * self.width, (box.y + box.height / 2) * self.height
        first = y - (len(lines) - 1) / 2 * size * _LINE_HEIGHT
        words = (
            text(line, x, first + n * size * _LINE_HEIGHT, size) for n, line in enumerate(lines)
        )
        return element(
            "g",
            "".join(words),
            class_="label",
            fill=ink_on(self.scene.colors[label.area]),
            transform=f"rotate(-90 {number(x)} {number(y)})" if turned else None,
        )

    def route(self, cells: Sequence[Cell]) -> str:
        """A line through the cells, from a dot to an arrowhead."""
        (x, y), end = self.centre(cells[0]), self.centre(cells[-1])
        steps = np.diff(np.array(cells), axis=0)
        bends = np.flatnonzero((np.diff(steps, axis=0) != 0).any(axis=1)) + 1
        points = [(x, y), *(self.centre(cells[bend]) for bend in bends.tolist()), end]
        data = "M" + " ".join(f"{number(x)} {number(y)}" for x, y in points)
        color = self.scene.theme.highlight
        line = "".join(
            element("path", d=data, fill="none", stroke=stroke, stroke_width=width * self.scale)
            for stroke, width in ((INK, 5.5), (color, 3.0))
        )
        edged = {"fill": color, "stroke": INK, "stroke_width": 1.2}
        line += self.placed(element("circle", r=4.5, **edged), x, y)
        if len(steps):
            turn = next(turn for side, turn in _TURNS.items() if side.step == tuple(steps[-1]))
            head = element("path", d="M-4-6 7 0-4 6z", transform=f"rotate({turn})", **edged)
            line += self.placed(head, *end)
        return element("g", line, class_="route", stroke_linejoin="round")

    def _door_icon(self, side: Side, signs: Sequence[Sign]) -> str:
        """A frame in the gap that a door leaves in the wall, and the signs of its kinds."""
        dx, dy = side.step
        turn = f"rotate({_TURNS[side]})"
        parts = []
        if all(sign.kind != "secret" for sign in signs):
            half = number((self.height if dx else self.width) / 2 / self.scale)
            jambs = f"M0-{half}V-7M0 {half}V7M-1.5-7h3M-1.5 7h3"
            frame = element("path", d=jambs, transform=turn, stroke_width=2, class_="jambs")
            parts.append(self.wall_group(frame))
        for place, sign in enumerate(signs):
            drawn = icons.icon(sign, INK)
            drawn = element("g", drawn, transform=turn) if sign.kind == "one-way" else drawn
            if len(signs) > 1:
                shift = (place - (len(signs) - 1) / 2) * 9
                where = f"translate({number(shift * abs(dy))} {number(shift * abs(dx))})"
                drawn = element("g", drawn, transform=f"{where} scale(.8)")
            parts.append(drawn)
        return "".join(parts)

    def _corner(
        self, x: NDArray[np.intp], y: NDArray[np.intp]
    ) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
        window = self.scene.window
        return (x + window.x) * float(self.width), (y + window.y) * float(self.height)

    def _lines(self, across: Labels, down: Labels, shift: int) -> list[str]:
        y, x, length, area = runs(across)
        level = self._by_area("M{} {}h{}", (*self._corner(x, y + shift), length * self.width), area)
        x, y, length, area = runs(down.T)
        plumb = self._by_area(
            "M{} {}v{}", (*self._corner(x + shift, y), length * self.height), area
        )
        return [one + other for one, other in zip(level, plumb, strict=True)]

    def _by_area(
        self, template: str, columns: Sequence[NDArray[np.number]], areas: Labels
    ) -> list[str]:
        """The template filled in for each row of the columns, joined area by area."""
        table = np.column_stack(columns)
        whole = self.width % 1 == self.height % 1 == 0
        table = table.astype(np.int64) if whole else table.round(2)
        values = iter(table[np.argsort(areas, kind="stable")].ravel().tolist())
        counts = np.bincount(areas, minlength=len(self.scene.colors)).tolist()
        return [(template * rows).format(*islice(values, rows * len(columns))) for rows in counts]
