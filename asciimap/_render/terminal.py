"""A scene as lines of styled text, never wider than it is told to be."""

from itertools import groupby, pairwise, product

import numpy as np
from msgspec.structs import replace
from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style

from asciimap._model.color import Color
from asciimap._model.features import Gate, Path
from asciimap._model.grid import Cell, Labels, Side
from asciimap._model.limits import require_preview_characters
from asciimap._render.chart.arrows import box_at
from asciimap._render.chart.text import arrow_characters, list_rooms
from asciimap._render.colors import over, readable_on
from asciimap._render.courses import Course, LineRules, overhang, word_of
from asciimap._render.labels import Fit, Slot, place_labels, wrap, wrap_or_shorten
from asciimap._render.land import text as land_text
from asciimap._render.lanes import Point, Port, centre_of
from asciimap._render.overview import draw_overview
from asciimap._render.path_text import arrow, column_of, line_characters, stroke
from asciimap._render.scene import NO_CELL, Badge, Scene, Sign
from asciimap._render.screen import BOLD, DIM, Line, Screen, displayable, styled_line
from asciimap._render.terminal_key import key_lines, sign_text
from asciimap._render.theme import Theme

_PITCHES = (4, 3, 2)
"""The columns from one cell to the next, in order of preference."""


def draw_text(scene: Scene, screen: Screen) -> list[Line]:
    """The map in the widest cells that fit and its key, or an overview if none do."""
    window = scene.window
    gutter = len(str(window.y + window.height - 1)) + 1 if screen.axes else 0
    if scene.map.style == "chart":
        return _draw_chart(scene, screen, gutter)
    pitch = next((p for p in _PITCHES if gutter + window.width * p < screen.width), None)
    if pitch is None:
        return draw_overview(scene, screen, (screen.width - gutter - 1) // _PITCHES[-1])
    spare_columns = screen.width - gutter - window.width * pitch - 1
    scene = replace(scene, line_rules=_line_rules(scene, screen, pitch, spare_columns))
    return _drawn(_CharacterGrid(scene, screen, pitch), gutter)


def _draw_chart(scene: Scene, screen: Screen, gutter: int) -> list[Line]:
    """A chart is its names, so it is listed rather than drawn in cells too narrow for them."""
    left, _, right, _ = overhang(scene.courses, scene.window)
    for pitch in _PITCHES[:-1]:
        beside = sum(_columns_beside(left, right, pitch))
        if gutter + scene.window.width * pitch + beside < screen.width:
            return _drawn(_ChartGrid(scene, screen, pitch), gutter)
    return list_rooms(scene, screen)


def _drawn(canvas: "_CharacterGrid", gutter: int) -> list[Line]:
    screen = canvas.screen
    signs = canvas.add_features()
    lines = canvas.lines()
    if screen.axes:
        lines = _with_axes(lines, canvas, gutter)
    return lines + key_lines(signs, screen)


def _line_rules(scene: Scene, screen: Screen, pitch: int, spare_columns: int) -> LineRules:
    """A path is a line only if characters can say all about it. Otherwise the key does."""

    def allows(path: Path) -> bool:
        signs = "".join(sign_text(sign, screen) for sign in scene.gate_signs(path.gate))
        return len(signs) < pitch and not word_of(path.near) and not word_of(path.far)

    margins = (m for m in (2, 1) if sum(_columns_beside(m, m, pitch)) <= spare_columns)
    return LineRules(next(margins, 0), allows, slants_freely=False)


def _columns_beside(left: int, right: int, pitch: int) -> tuple[int, int]:
    """What it takes to show so many half cells on each side, and a sign that is centred there."""
    before = -column_of(-left, pitch) + 1 if left else 0
    after = column_of(right, pitch) + 1 if right else 0
    return before, after


class _CharacterGrid:
    """A lattice of two lines and `pitch` columns for each cell, with the walls between."""

    def __init__(self, scene: Scene, screen: Screen, pitch: int) -> None:
        self.scene, self.screen, self.pitch = scene, screen, pitch
        across, down = scene.barriers()
        shape = len(across) * 2 - 1, across.shape[1] * pitch + 1
        require_preview_characters(shape[0] * shape[1], scene.map.origin.at)
        meeting = np.zeros(shape, np.uint8)
        posts = meeting[::2, ::pitch]
        posts[1:] |= down * np.uint8(Side.TOP)
        posts[:-1] |= down * np.uint8(Side.BOTTOM)
        posts[:, 1:] |= across * np.uint8(Side.LEFT)
        posts[:, :-1] |= across * np.uint8(Side.RIGHT)
        meeting[1::2, ::pitch] = down * np.uint8(Side.TOP | Side.BOTTOM)
        for column in range(1, pitch):
            meeting[::2, column::pitch] = across * np.uint8(Side.LEFT | Side.RIGHT)
        characters = np.array(list(screen.alphabet.junctions))[meeting]
        if not screen.color and scene.map.style == "plan":
            characters[1::2, pitch // 2 :: pitch][scene.room_numbers != NO_CELL] = (
                screen.alphabet.floor
            )

        rooms = self._rooms_on_lattice(shape)
        room_styles = np.array([_filled(scene.theme, color) for color in scene.colors], object)
        is_floor = (rooms != NO_CELL) & (meeting == 0)
        styles = np.full(shape, None)
        styles[is_floor] = room_styles[rooms[is_floor]]

        # Paths may run outside the window, so its first row and column may not be the canvas's.
        left, self.top, right, bottom = overhang(scene.courses, scene.window)
        self.left, after = _columns_beside(left, right, pitch)
        padding = (self.top, bottom), (self.left, after)
        self.characters: list[list[str]] = np.pad(characters, padding, constant_values=" ").tolist()
        self.styles: list[list[Style | None]] = np.pad(
            styles, padding, constant_values=np.array(None)
        ).tolist()

    def _rooms_on_lattice(self, shape: tuple[int, int]) -> Labels:
        """The room number at each point. A line between cells needs floor on both sides."""
        padded = np.pad(self.scene.room_numbers, 1, constant_values=NO_CELL)
        rows, columns = np.arange(shape[0]), np.arange(shape[1])
        ys = (rows + 1) // 2, rows // 2 + 1
        xs = (columns + self.pitch - 1) // self.pitch, columns // self.pitch + 1
        fill: Labels = np.minimum.reduce([padded[np.ix_(y, x)] for y in ys for x in xs])
        return fill

    def add_features(self) -> list[Sign]:
        """Add everything but floors and walls, and return the key."""
        scene, alphabet = self.scene, self.screen.alphabet
        marked = Style(color=scene.theme.highlight.hex, bold=True)
        for leg in scene.route:
            for cell, following in pairwise(leg):
                self._put_between(cell, following, alphabet.route, marked)
        for cell in scene.cells_on_route():
            self._put_in(cell, alphabet.route, marked)
        self._put_courses(marked)
        for door in scene.doors:
            signs = scene.gate_signs(door.gate) or [Sign("door", "", "")]
            arrow = alphabet.arrows[list(Side).index(door.side)]
            texts = [arrow if s.kind == "one-way" else sign_text(s, self.screen) for s in signs]
            space = self.pitch - 1 if door.cell.x == door.far_cell.x else 1
            shown = "".join(texts) if len("".join(texts)) <= space else texts[-1][0]
            self._put_between(door.cell, door.far_cell, shown, _gate_style(scene.theme, door.gate))
        self._add_land()
        labels, tags = place_labels(scene, self._fit)
        for label in labels:
            box, lines = label.box, label.setting
            row, column = self._middle(Cell(box.x, box.y))
            columns, rows = box.width * self.pitch - 1, box.height * 2 - 1
            left = column - self.pitch // 2 + 1
            for offset, line in enumerate(lines, (rows - len(lines)) // 2):
                self._put(row + offset, left, " " * columns)
                self._put(row + offset, left + (columns - cell_len(line)) // 2, line)
        symbols = sorted([*scene.path_tags, *scene.symbols, *tags], key=lambda symbol: symbol.cell)
        for cell, sharing in groupby(symbols, lambda symbol: symbol.cell):
            self._put_in(cell, "".join(self._short_sign(s.sign) for s in sharing), BOLD)
        if scene.highlight:
            self._put_in(
                scene.highlight,
                "@".center(self.pitch - 1),
                _filled(scene.theme, scene.theme.highlight),
            )
        return scene.key(tags)

    def lines(self) -> list[Line]:
        if not self.screen.color:
            return [[Segment("".join(characters).rstrip())] for characters in self.characters]
        return list(map(styled_line, self.characters, self.styles))

    def _add_land(self) -> None:
        """Round the corners of clearings, and add landmarks and country where nothing else is."""
        scene, alphabet = self.scene, self.screen.alphabet
        upright, level = (Side.TOP, Side.BOTTOM), (Side.LEFT, Side.RIGHT)
        square_corners = "".join(alphabet.junctions[a | b] for a, b in product(upright, level))
        for x, y, width, height in (plot.box for plot in scene.plots if plot.is_clearing):
            corners = product((2 * y, 2 * (y + height)), (2 * x, 2 * (x + width)))
            for (down, across), bend in zip(corners, alphabet.bends, strict=True):
                self._put_over((across, down), bend, square_corners)
        for each in (*land_text.landmarks(scene, alphabet), *land_text.country(scene, alphabet)):
            self._put_over(each.point, each.text, " ", Style(color=each.color.hex))

    def _put_over(self, point: Point, text: str, old: str, style: Style | None = None) -> None:
        """Only on the canvas, and only in place of one of the `old` characters."""
        row, column = self._row_and_column(point)
        left = column - (len(text) - 1) // 2
        line = self.characters[row] if 0 <= row < len(self.characters) and left >= 0 else []
        under = line[left : left + len(text)]
        if len(under) == len(text) and all(character in old for character in under):
            self._put(row, left, text, style)

    def _fit(self, name: str, slot: Slot) -> Fit[list[str]] | None:
        columns, rows = slot.box.width * self.pitch - 1, slot.box.height * 2 - 1
        lines = wrap(displayable(name, self.screen), columns, rows)
        return Fit(0.3 * (len(lines) - 1), lines) if lines else None

    def _put_courses(self, route_style: Style) -> None:
        """The route's own paths come last, so that they pass over the others."""
        on_route = self.scene.route_paths
        for course in sorted(self.scene.courses, key=lambda course: course.path in on_route):
            self._put_course(course, route_style if course.path in on_route else None)

    def _put_course(self, course: Course, route_style: Style | None) -> None:
        """Draw a path, but for its tags that stand in rooms. Those are symbols."""
        alphabet, gate = self.screen.alphabet, course.path.gate
        for tag in course.tags:
            if tag.is_outside:
                self._join_to_wall(tag.port)
                name = self._short_sign(Sign("path", course.name, ""))
                self._put_at(tag.port.outside, name, route_style or BOLD)
        if course.tags:
            return
        first_row, first_column = self._row_and_column((0, 0))
        for row, column, character in line_characters(course, self.pitch, alphabet):
            shown = alphabet.route if route_style else character
            self._put(first_row + row, first_column + column, shown, route_style)
        texts = [
            arrow(course.sign_heading, alphabet)
            if s.kind == "one-way"
            else sign_text(s, self.screen)
            for s in self.scene.gate_signs(gate)
        ]
        if len(course.points) == 1:  # The rooms touch, so there is space for one character.
            across = alphabet.route if route_style else stroke(course.sign_heading, alphabet)
            texts = [texts[-1][0] if texts else across]
        else:
            for port in course.ports:
                self._join_to_wall(port)
        self._put_at(
            course.points[course.sign_at], "".join(texts), _gate_style(self.scene.theme, gate)
        )

    def _join_to_wall(self, port: Port) -> None:
        """Give the wall a branch where a path leaves it, or let the path cut its corner."""
        junctions = self.screen.alphabet.junctions
        row, column = self._row_and_column(port.point)
        if all(port.step):
            self.characters[row][column] = stroke(port.step, self.screen.alphabet)
        for side in Side:
            if side.step == port.step and (wall := self.characters[row][column]) in junctions:
                self.characters[row][column] = junctions[junctions.index(wall) | side]

    def _short_sign(self, sign: Sign) -> str:
        """A path's tag drops its `~` before its name, which is what pairs it with the other."""
        text = sign_text(sign, self.screen)
        if sign.kind == "path" and len(text) >= self.pitch:
            return sign.text if len(sign.text) < self.pitch else text[0]
        return text

    def _row_and_column(self, point: Point) -> tuple[int, int]:
        (x, y), window = point, self.scene.window
        return self.top + y - 2 * window.y, self.left + column_of(x - 2 * window.x, self.pitch)

    def _middle(self, cell: Cell) -> tuple[int, int]:
        return self._row_and_column(centre_of(cell))

    def _put_at(self, point: Point, text: str, style: Style) -> None:
        row, column = self._row_and_column(point)
        left = column - (len(text) - 1) // 2
        self._put(row, max(0, min(left, len(self.characters[row]) - len(text))), text, style)

    def _put_in(self, cell: Cell, text: str, style: Style) -> None:
        if self.scene.window.holds(cell):
            row, column = self._middle(cell)
            text = set_cell_size(text, min(cell_len(text), self.pitch - 1))
            left = column - self.pitch // 2 + 1 + (self.pitch - 1 - cell_len(text)) // 2
            self._put(row, left, text, style)

    def _put_between(self, one: Cell, other: Cell, text: str, style: Style) -> None:
        if not (self.scene.window.holds(one) or self.scene.window.holds(other)):
            return
        row, column = self._middle(max(one, other))
        left = column - self.pitch // 2
        if one.x == other.x:
            row, left = row - 1, left + 1 + (self.pitch - 1 - len(text)) // 2
        self._put(row, left, text, style)

    def _put(self, row: int, column: int, text: str, style: Style | None = None) -> None:
        """Write text over the lattice, keeping the fill that is there."""
        columns: list[str] = []
        for character in text:
            if width := cell_len(character):
                columns += [character, *[""] * (width - 1)]
            elif columns:
                columns[-1] += character
        span = slice(column, column + len(columns))
        self.characters[row][span] = columns
        self.styles[row][span] = [self._laid_on(under, style) for under in self.styles[row][span]]

    def _laid_on(self, under: Style | None, style: Style | None) -> Style:
        """A colour that could not be read on the fill beneath gives way to one that can."""
        combined, theme = (under or Style()) + style, self.scene.theme
        if not combined.color:
            return combined
        behind = Color(*combined.bgcolor.get_truecolor()) if combined.bgcolor else theme.background
        wanted = Color(*combined.color.get_truecolor())
        return combined + Style(color=readable_on(behind, (wanted, theme.ink_on(behind))).hex)


class _ChartGrid(_CharacterGrid):
    def add_features(self) -> list[Sign]:
        signs = super().add_features()
        for badge in (badge for badge in self.scene.badges if badge.caption):
            signs.append(replace(badge.sign, meaning=f"{badge.room.label}: {badge.caption}"))
        return signs

    def _fit(self, name: str, slot: Slot) -> Fit[list[str]]:
        columns, rows = slot.box.width * self.pitch - 1, slot.box.height * 2 - 1
        shortened = wrap_or_shorten(displayable(name, self.screen), columns, rows)
        return super()._fit(name, slot) or Fit(6 + 30 / (columns * rows), shortened)

    def _put_courses(self, route_style: Style) -> None:
        scene, alphabet = self.scene, self.screen.alphabet
        first_row, first_column = self._row_and_column((0, 0))
        for course in scene.courses:
            for port in course.ports:
                if port.point in course.points:
                    self._join_to_wall(port)
        for row, column, character in arrow_characters(scene.courses, self.pitch, alphabet):
            self._put(first_row + row, first_column + column, character)
        for course in scene.courses:
            if course.path in scene.route_paths:
                for row, column, _ in arrow_characters([course], self.pitch, alphabet):
                    self._put(first_row + row, first_column + column, alphabet.route, route_style)
            signs = "".join(sign_text(s, self.screen) for s in scene.path_signs(course.path))
            style = _gate_style(scene.theme, course.path.gate)
            self._put_at(course.points[course.sign_at], signs, style)
        for badge in scene.badges:
            self._put_badge(badge)

    def _put_badge(self, badge: Badge) -> None:
        """On the room's wall, at one end. The key has its caption."""
        map, kind = self.scene.map, badge.sign.kind
        x, y, width, height = box_at(map, map.middle_of(badge.room))
        text = sign_text(badge.sign, self.screen)
        at_right, at_bottom = kind == "dead-link", kind in ("dead-link", "ending")
        corner = Cell(x + (width - 1) * at_right, y + (height - 1) * at_bottom)
        if self.scene.window.holds(corner):
            row, column = self._middle(corner)
            left = column - self.pitch // 2 + (self.pitch - len(text) if at_right else 1)
            self._put(row + (1 if at_bottom else -1), left, text, BOLD)


def _filled(theme: Theme, color: Color) -> Style:
    return Style(color=theme.ink_on(color).hex, bgcolor=over(color, theme.background).hex)


def _gate_style(theme: Theme, gate: Gate) -> Style:
    if not gate.is_locked:
        return BOLD
    return Style(color=readable_on(theme.background, (theme.gold, theme.accent)).hex, bold=True)


def _with_axes(lines: list[Line], canvas: _CharacterGrid, gutter: int) -> list[Line]:
    window, pitch = canvas.scene.window, canvas.pitch
    digits = len(str(window.x + window.width - 1))
    every = next(step for step in (1, 2, 5, 10) if digits < step * pitch)
    ruler = ""
    for x in range(-window.x % every, window.width, every):
        text = str(window.x + x)
        if (end := gutter + canvas.left + x * pitch + pitch // 2 + 1) - len(text) >= len(ruler):
            ruler += text.rjust(end - len(ruler))
    numbers = [""] * len(lines)
    for y in range(window.height):
        numbers[canvas.top + 2 * y + 1] = str(window.y + y)
    numbered = zip((Segment(f"{n:>{gutter - 1}} ", DIM) for n in numbers), lines, strict=True)
    return [[Segment(ruler, DIM)], *([number, *line] for number, line in numbered)]
