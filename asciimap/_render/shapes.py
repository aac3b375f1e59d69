"""The parts of a scene as SVG: cells and walls merged into paths, doors, symbols, labels."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import islice

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from asciimap._model.features import NO_ROOM, Door, Gate, Path
from asciimap._model.grid import Side, has_side
from asciimap._model.limits import require_wall_lines
from asciimap._model.regions import rectangles, runs
from asciimap._render import icons
from asciimap._render.clearance import Clearance
from asciimap._render.courses import Course, overhang
from asciimap._render.labels import COST_OF_TURNING, COST_OF_WRAPPING, Fit, Label, Slot, wrap
from asciimap._render.markup import ADVANCE, element, number, text
from asciimap._render.paints import Paint, Paints
from asciimap._render.path_shapes import draw_course
from asciimap._render.scene import NO_CELL, Scene, Sign, Symbol, count_wall_lines
from asciimap._render.scenery import scenery_of
from asciimap._render.sheet import Sheet

_LINE_HEIGHT = 1.15
_TURNS = {Side.RIGHT: 0, Side.BOTTOM: 90, Side.LEFT: 180, Side.TOP: 270}

_SMALLEST_SYMBOL = 0.45


class Setting(Struct, frozen=True):
    lines: list[str]
    size: float
    turned: bool
    space: float
    """How long a line may be."""


class Pen(Sheet):
    """Draws a scene's parts."""

    type_sizes: tuple[tuple[float, float], ...] = ((9.5, 0.0), (8.0, 1.0), (7.0, 2.5))
    """For a cell of 25 units, each with how many cells off centre it is worth avoiding."""
    cost_of_wrapping = COST_OF_WRAPPING

    def __init__(self, scene: Scene, paints: Paints | None = None) -> None:
        require_wall_lines(count_wall_lines(scene.walls), scene.map.origin.at)
        super().__init__(scene, paints)
        scenery = scenery_of(scene.theme, self.paints)
        self.plain_door = scenery.door(self.paints.wall)
        self.door_reach = scenery.door_reach
        self._doors: dict[tuple[Side, Gate], tuple[str, str]] = {}
        """The icon and the classes of each kind of door that has been drawn."""

    def floors(self) -> list[str]:
        """By room number, path data: rows of cells, stacked into rectangles where they match."""
        room, x, y, columns, rows = rectangles(self.scene.room_numbers, background=NO_CELL).T
        width, height = columns * self.width, rows * self.height
        return self._by_room("M{} {}h{}v{}h-{}z", (*self._corner(x, y), width, height, width), room)

    def walls(self) -> str:
        """Path data for all walls, each straight stretch as one line."""
        across, down = (
            np.where(edges, np.int8(NO_ROOM), np.int8(NO_CELL))
            for edges in (self.scene.across, self.scene.down)
        )
        return self._lines(across, down, shift=0)[NO_ROOM]

    def walls_by_room(self) -> list[str]:
        """By room number, path data for the walls of that room, so that it can be shown alone."""
        rooms, walls = self.scene.room_numbers, self.scene.walls
        top, right, bottom, left = (np.where(has_side(walls, s), rooms, NO_CELL) for s in Side)
        before, after = self._lines(top, left, shift=0), self._lines(bottom, right, shift=1)
        return [one + other for one, other in zip(before, after, strict=True)]

    def wall_group(self, content: str) -> str:
        width = self.scene.theme.wall_width * self.scale
        stroke = {"stroke": self.paints.wall, "stroke_width": width}
        return element("g", content, fill="none", stroke_linecap="square", **stroke)

    def door(self, door: Door) -> str:
        if (look := (door.side, door.gate)) not in self._doors:
            signs = self.scene.gate_signs(door.gate)
            kinds = " ".join(["door", *(sign.kind for sign in signs)])
            self._doors[look] = self._door_icon(door.side, signs), kinds
        icon, kinds = self._doors[look]
        (x, y), (dx, dy) = self.centre(door.cell), door.side.step
        return self.placed(icon, x + dx * self.width / 2, y + dy * self.height / 2, class_=kinds)

    def path(self, path: Path) -> str:
        """One of the map's paths in one group. Each padlock in it has the class `lock`."""
        kinds = dict.fromkeys(["path", *(sign.kind for sign in self.scene.gate_signs(path.gate))])
        return element("g", self.course(self.courses[path]), class_=" ".join(kinds))

    def badges(self) -> list[str]:
        """Only a chart has any."""
        return []

    def course(self, course: Course) -> str:
        return draw_course(self, course)

    @cached_property
    def courses(self) -> dict[Path, Course]:
        return {course.path: course for course in self.scene.courses}

    def overhang(self) -> tuple[float, float, float, float]:
        """How far the paths run past the window's left, top, right and bottom, in user units."""
        left, top, right, bottom = overhang(self.scene.courses, self.scene.window)
        across, down = self.width / 2, self.height / 2
        return left * across, top * down, right * across, bottom * down

    def symbols(self, symbols: Iterable[Symbol]) -> list[tuple[Symbol, str]]:
        """Each symbol, drawn clear of the doors. Those that share a cell sit side by side."""
        by_cell = defaultdict(list)
        for symbol in symbols:
            by_cell[symbol.cell].append(symbol)
        doors = self.scene.doors
        nearby = (door for door in doors if door.cell in by_cell or door.far_cell in by_cell)
        clearance = Clearance(self, nearby, self.door_reach)
        full_size = 2 * icons.RADIUS * self.scale
        drawn = []
        for cell, sharing in by_cell.items():
            free, count = clearance.free_part(cell), len(sharing)
            columns = 1 if free.height > free.width else count
            rows = count // columns
            width, height = free.width / columns, free.height / rows
            size = max(_SMALLEST_SYMBOL / count, min(1, width / full_size, height / full_size))
            for place, symbol in enumerate(sharing):
                row, column = divmod(place, columns)
                x, y = free.x + (column + 0.5) * width, free.y + (row + 0.5) * height
                kind = "tag" if symbol.sign.kind == "room" else symbol.sign.kind
                icon = self.placed(self._symbol_icon(symbol), x, y, size, class_=f"symbol {kind}")
                drawn.append((symbol, icon))
        return drawn

    def fit(self, name: str, slot: Slot) -> Fit[Setting] | None:
        """The largest type in which a name fits a slot, turned on its side as a last resort."""
        margin = (15 if slot.crowded else 6) * self.scale
        width, height = slot.box.width * self.width - margin, slot.box.height * self.height - margin
        for turned, along, across in ((False, width, height), (True, height, width)):
            for points, cost in self.type_sizes:
                size = points * self.scale
                most = int((across - size) // (size * _LINE_HEIGHT)) + 1
                if lines := wrap(name, along / (size * ADVANCE), most):
                    cost += self.cost_of_wrapping * (len(lines) - 1)
                    cost += COST_OF_TURNING if turned else 0
                    return Fit(cost, Setting(lines, size, turned, along))
        return None

    def label(self, label: Label[Setting]) -> str:
        box, lines = label.box, label.setting.lines
        x, y = (box.x + box.width / 2) * self.width, (box.y + box.height / 2) * self.height
        size = self._size_in_face(label.setting)
        first = y - (len(lines) - 1) / 2 * size * _LINE_HEIGHT
        words = (
            text(line, x, first + n * size * _LINE_HEIGHT, size) for n, line in enumerate(lines)
        )
        return element(
            "g",
            "".join(words),
            class_="label",
            fill=self.label_color(label.room_number),
            transform=f"rotate(-90 {number(x)} {number(y)})" if label.setting.turned else None,
        )

    def label_color(self, room_number: int) -> Paint:
        return self.scene.theme.ink_on(self.scene.colors[room_number])

    def _size_in_face(self, setting: Setting) -> float:
        """`fit` counts in columns. Another face may have space to spare, or need more."""
        face = self.scene.theme.face
        size = setting.size * (face.enlargement if len(setting.lines) <= 2 else 1)
        needed = max(face.width(line, size) for line in setting.lines)
        return size * setting.space / needed if needed > setting.space else size

    def _symbol_icon(self, symbol: Symbol) -> str:
        if symbol.sign.kind != "room":
            return icons.icon(symbol.sign, self.paints)
        floor = self.scene.colors[self.scene.room_number_at(symbol.cell)]
        letter = icons.room_tag(symbol.sign.text, self.scene.theme.ink_on(floor))
        if symbol.cell not in self.scene.route_cells:
            return letter
        # The route stops at the rim of a plate, as a railway does at a station.
        return element("circle", r=8.5, fill=floor, **icons.edge(self.paints)) + letter

    def _door_icon(self, side: Side, signs: Sequence[Sign]) -> str:
        """A frame in the gap that a door leaves in the wall, and the signs of its kinds."""
        dx, dy = side.step
        turn = f"rotate({_TURNS[side]})"
        parts = []
        if all(sign.kind != "secret" for sign in signs):
            half = number((self.height if dx else self.width) / 2 / self.scale)
            stroke = {"stroke": self.paints.wall, "stroke_width": self.scene.theme.wall_width}
            data = f"M0-{half}V-6M0 {half}V6"
            frame = element("path", class_="jambs", d=data, **stroke)
            if not signs:
                frame += self.plain_door
            parts.append(element("g", frame, transform=turn) if side != Side.RIGHT else frame)
        for place, sign in enumerate(signs):
            drawn = icons.icon(sign, self.paints)
            drawn = element("g", drawn, transform=turn) if sign.kind == "one-way" else drawn
            if len(signs) > 1:
                shift = (place - (len(signs) - 1) / 2) * 9
                where = f"translate({number(shift * abs(dy))} {number(shift * abs(dx))})"
                drawn = element("g", drawn, transform=f"{where} scale(.8)")
            elif sign.text:  # The minimap enlarges a lettered sign, and must leave the frame alone.
                drawn = element("g", drawn)
            parts.append(drawn)
        return "".join(parts)

    def _corner(
        self, x: NDArray[np.intp], y: NDArray[np.intp]
    ) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
        window = self.scene.window
        return (x + window.x) * float(self.width), (y + window.y) * float(self.height)

    def _lines(
        self, across: NDArray[np.integer], down: NDArray[np.integer], shift: int
    ) -> list[str]:
        """By room number, path data for edges. `shift` moves them from top left to bottom right."""
        rows = runs(across, background=NO_CELL)
        horizontal = self._by_room(
            "M{} {}h{}",
            (*self._corner(rows.x, rows.y + shift), rows.length * self.width),
            rows.label,
        )
        columns = runs(down.T, background=NO_CELL)  # Transposed, so its x and y are swapped.
        vertical = self._by_room(
            "M{} {}v{}",
            (*self._corner(columns.y + shift, columns.x), columns.length * self.height),
            columns.label,
        )
        return [one + other for one, other in zip(horizontal, vertical, strict=True)]

    def _by_room(
        self, template: str, columns: Sequence[NDArray[np.number]], rooms: NDArray[np.integer]
    ) -> list[str]:
        """The template filled in for each row of the columns, joined room by room."""
        table = np.array(columns).T
        whole = self.width % 1 == self.height % 1 == 0
        table = table.astype(np.int64) if whole else table.round(2)
        values = iter(table[np.argsort(rooms, kind="stable")].ravel().tolist())
        counts = np.bincount(rooms, minlength=len(self.scene.map.rooms) + 1).tolist()
        return [(template * rows).format(*islice(values, rows * len(columns))) for rows in counts]
