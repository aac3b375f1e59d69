"""A scene as lines of styled text, never wider than it is told to be."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import ceil
from typing import NamedTuple

import numpy as np
from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style

from asciimap._model.color import Color
from asciimap._model.findings import printable
from asciimap._model.grid import Cell, Labels, Side
from asciimap._render.labels import Slot, place_labels, wrap
from asciimap._render.scene import LOOSE, Scene, Sign
from asciimap._render.theme import GOLD, ink_on

Line = list[Segment]

_PITCHES = (4, 3, 2)
_LONGEST_KEY = 60
_DIM, _BOLD, _GOLD = Style(dim=True), Style(bold=True), Style(color=GOLD.hex, bold=True)


class Alphabet(NamedTuple):
    junctions: str
    """By the walls that meet there, with the bits of `Side`."""
    floor: str
    route: str
    arrows: str
    blocks: str
    """For the overview: neither half, the upper, the lower, both."""
    signs: dict[str, str]


UNICODE = Alphabet(
    " ╴╷┐╶─┌┬╵┘│┤└┴├┼",
    "·",
    "•",
    "↑→↓←",
    " ▀▄█",
    {"door": "□", "locked": "■", "secret": "?", "item": "♦", "stairs": "≡", "start": "⌂"},
)
ASCII = Alphabet(
    " ++++-++++|+++++",
    ".",
    "*",
    "^>v<",
    " ###",
    {"door": "/", "locked": "%", "secret": "?", "item": "!", "stairs": "=", "start": "$"},
)


class Screen(NamedTuple):
    """What the terminal can show."""

    width: int
    color: bool
    alphabet: Alphabet
    axes: bool


def draw_text(scene: Scene, screen: Screen) -> list[Line]:
    """The map in the widest cells that fit and its key, or an overview if none do."""
    window = scene.window
    gutter = len(str(window.y + window.height - 1)) + 1 if screen.axes else 0
    pitch = next((p for p in _PITCHES if gutter + window.width * p < screen.width), None)
    if pitch is None:
        return _overview(scene, screen, (screen.width - gutter - 1) // _PITCHES[-1])
    canvas = _Canvas(scene, screen, pitch)
    signs = canvas.furnish()
    lines = canvas.lines()
    if screen.axes:
        lines = _with_axes(lines, scene, pitch, gutter)
    return lines + _key(signs, screen)


def caption(words: str, screen: Screen, style: Style = _BOLD) -> Line:
    words = _spelled(words, screen)
    return [Segment(set_cell_size(words, min(cell_len(words), screen.width)), style)]


class _Canvas:
    """A lattice of two lines and `pitch` columns for each cell, with the walls between."""

    def __init__(self, scene: Scene, screen: Screen, pitch: int) -> None:
        self.scene, self.screen, self.pitch = scene, screen, pitch
        across, down = scene.barriers()
        shape = len(across) * 2 - 1, across.shape[1] * pitch + 1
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
        if not screen.color:
            characters[1::2, pitch // 2 :: pitch][scene.areas != 0] = screen.alphabet.floor

        styles = np.array([None, *map(_filled, scene.colors[LOOSE:])], object)
        self.characters: list[list[str]] = characters.tolist()
        self.styles: list[list[Style | None]] = styles[self._fill(shape) * (meeting == 0)].tolist()

    def _fill(self, shape: tuple[int, int]) -> Labels:
        """The area at each place of the lattice. A line between cells needs floor on both sides."""
        padded = np.pad(self.scene.areas, 1)
        rows, columns = np.arange(shape[0]), np.arange(shape[1])
        ys = (rows + 1) // 2, rows // 2 + 1
        xs = (columns + self.pitch - 1) // self.pitch, columns // self.pitch + 1
        fill: Labels = np.minimum.reduce([padded[np.ix_(y, x)] for y in ys for x in xs])
        return fill

    def furnish(self) -> list[Sign]:
        """Add everything but floors and walls, and return the key."""
        scene, alphabet = self.scene, self.screen.alphabet
        marked = Style(color=scene.theme.highlight.hex, bold=True)
        for leg in scene.route:
            for cell, following in pairwise(leg):
                self._put_between(cell, following, alphabet.route, marked)
            for cell in leg:
                self._put_in(cell, alphabet.route, marked)
        for door in scene.doors:
            signs = scene.gate_signs(door.gate) or [Sign("door", "", "")]
            arrow = alphabet.arrows[list(Side).index(door.side)]
            texts = [arrow if s.kind == "one-way" else _sign(s, self.screen) for s in signs]
            room = self.pitch - 1 if door.cell.x == door.far_cell.x else 1
            shown = "".join(texts) if len("".join(texts)) <= room else texts[-1][0]
            self._put_between(door.cell, door.far_cell, shown, _GOLD if door.gate.key else _BOLD)
        labels, tags = place_labels(scene, self._fit)
        for _, box, lines in labels:
            row, column = self._middle(Cell(box.x, box.y))
            columns, rows = box.width * self.pitch - 1, box.height * 2 - 1
            left = column - self.pitch // 2 + 1
            for offset, line in enumerate(lines, (rows - len(lines)) // 2):
                self._put(row + offset, left, " " * columns)
                self._put(row + offset, left + (columns - cell_len(line)) // 2, line)
        symbols = sorted([*scene.symbols, *tags], key=lambda symbol: symbol.cell)
        for cell, sharing in groupby(symbols, lambda symbol: symbol.cell):
            self._put_in(cell, "".join(_sign(s.sign, self.screen) for s in sharing), _BOLD)
        if scene.highlight:
            self._put_in(
                scene.highlight, "@".center(self.pitch - 1), _filled(scene.theme.highlight)
            )
        return scene.key(tags)

    def lines(self) -> list[Line]:
        lines = []
        for characters, styles in zip(self.characters, self.styles, strict=True):
            if not self.screen.color:
                lines.append([Segment("".join(characters).rstrip())])
                continue
            pieces = groupby(zip(characters, styles, strict=True), lambda pair: pair[1])
            lines.append([Segment("".join(c for c, _ in run), style) for style, run in pieces])
        return lines

    def _fit(self, name: str, slot: Slot) -> tuple[float, list[str]] | None:
        room = slot.box.width * self.pitch - 1, slot.box.height * 2 - 1
        lines = wrap(_spelled(name, self.screen), *room)
        return (0.3 * len(lines), lines) if lines else None

    def _middle(self, cell: Cell) -> tuple[int, int]:
        window = self.scene.window
        return (cell.y - window.y) * 2 + 1, (cell.x - window.x) * self.pitch + self.pitch // 2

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
        places: list[str] = []
        for character in text:
            if width := cell_len(character):
                places += [character, *[""] * (width - 1)]
            elif places:
                places[-1] += character
        span = slice(column, column + len(places))
        self.characters[row][span] = places
        self.styles[row][span] = [(under or Style()) + style for under in self.styles[row][span]]


def _filled(color: Color) -> Style:
    return Style(color=ink_on(color).hex, bgcolor=color.hex)


def _spelled(words: str, screen: Screen) -> str:
    """A user's words, with nothing that acts on the terminal or that it cannot show."""
    words = printable(words)
    return words.encode("ascii", "replace").decode() if screen.alphabet is ASCII else words


def _sign(sign: Sign, screen: Screen) -> str:
    if sign.kind == "one-way":
        return screen.alphabet.arrows[1]
    return screen.alphabet.signs.get(sign.kind, "") + _spelled(sign.text, screen)


def _with_axes(lines: list[Line], scene: Scene, pitch: int, gutter: int) -> list[Line]:
    window = scene.window
    digits = len(str(window.x + window.width - 1))
    every = next(step for step in (1, 2, 5, 10) if digits < step * pitch)
    ruler = ""
    for x in range(-window.x % every, window.width, every):
        text = str(window.x + x)
        if (end := gutter + x * pitch + pitch // 2 + 1) - len(text) >= len(ruler):
            ruler += text.rjust(end - len(ruler))
    numbers = (str(window.y + row // 2) if row % 2 else "" for row in range(len(lines)))
    numbered = zip((Segment(f"{n:>{gutter - 1}} ", _DIM) for n in numbers), lines, strict=True)
    return [[Segment(ruler, _DIM)], *([number, *line] for number, line in numbered)]


def _key(signs: Sequence[Sign], screen: Screen) -> list[Line]:
    entries = [f"{_sign(s, screen):<2} {_spelled(s.meaning, screen)}" for s in signs[:_LONGEST_KEY]]
    if len(signs) > _LONGEST_KEY:
        entries.append(f"... {len(signs) - _LONGEST_KEY:,} more")
    span = max(map(cell_len, entries), default=0) + 3
    rows = ceil(len(entries) / max(1, (screen.width + 3) // span))
    lines = ("".join(set_cell_size(e, span) for e in entries[row::rows]) for row in range(rows))
    return [caption(line.rstrip(), screen, Style()) for line in lines]


def _overview(scene: Scene, screen: Screen, columns_in_detail: int) -> list[Line]:
    """Floor alone, as half blocks that each stand for a square of cells."""
    window = scene.window
    step = ceil(window.width / screen.width)
    areas = scene.areas
    for axis in (0, 1):
        areas = np.maximum.reduceat(areas, np.arange(0, areas.shape[axis], step), axis)
    areas = np.pad(areas, ((0, len(areas) % 2), (0, 0)))
    upper, lower = areas[::2], areas[1::2]
    blocks = np.array(list(screen.alphabet.blocks))[(upper != 0) + 2 * (lower != 0)]
    tints = np.maximum(upper, lower) * screen.color
    styles = [None, *(Style(color=color.hex) for color in scene.colors[LOOSE:])]
    styles.append(Style(color=scene.theme.highlight.hex, bold=True))
    spots = [(cell, screen.alphabet.route) for leg in scene.route for cell in leg]
    for cell, text in [*spots, *([(scene.highlight, "@")] if scene.highlight else [])]:
        if window.holds(cell):
            place = (cell.y - window.y) // step // 2, (cell.x - window.x) // step
            blocks[place], tints[place] = text, len(styles) - 1

    def line(characters: list[str], row: list[int]) -> Iterator[Segment]:
        for tint, run in groupby(zip(characters, row, strict=True), lambda pair: pair[1]):
            yield Segment("".join(character for character, _ in run), styles[tint])

    crop = f"{window.x},{window.y},{max(1, columns_in_detail)},{min(window.height, 20)}"
    advice = f"Overview of {window.width} by {window.height} cells, without walls. "
    advice += f"For detail, give --crop {crop} or --svg."
    wrapped = wrap(advice, screen.width, len(advice)) or [advice]
    lines = [list(line(*row)) for row in zip(blocks.tolist(), tints.tolist(), strict=True)]
    return lines + [caption(words, screen, _DIM) for words in wrapped]
