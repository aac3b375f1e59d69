"""Mazes drawn with lines: `+---+`, `+--+` or `o---o`."""

import re
from collections.abc import Sequence
from math import ceil

import numpy as np
from numpy.typing import NDArray

from asciimap._model.features import Mark
from asciimap._model.findings import (
    AsciimapError,
    Finding,
    Remedy,
    counted,
    quote,
    refusal,
    warning,
)
from asciimap._model.grid import VOID, Cell, Mask, Side, glyph_rows, hex_glyphs
from asciimap._model.limits import require_cells
from asciimap._model.map import Map
from asciimap._model.origins import GridOrigin
from asciimap._model.walls import bits, mirrored, outline

_POSTS_AND_WALLS = re.compile(r"\s*([+o])(?:[-. ]{1,8}\1)+\s*")
_FIRST_SPAN = re.compile(r"( *)([+o])([-. ]+?)\2")
_TWO_DIGITS = re.compile(r"[0-9a-fA-F]{2}|0")
_FILLED = "#"
_LABELS = {"S": "Start", "G": "Goal"}
_SHAPE_REMEDY = Remedy(
    terminal="Draw posts (+ or o) evenly, with - and | between them; or give --from hex.",
    browser="Draw posts (+ or o) evenly, with - and | between them.",
)


def is_maze(lines: Sequence[str]) -> bool:
    """Whether the lines are a drawing, and not a hex grid that has a frame round it."""
    posts = [y for y, line in enumerate(lines[:12]) if _POSTS_AND_WALLS.fullmatch(line)]
    top = next((y for y in posts if "-" in lines[y]), None)
    if top is None:
        return False
    is_lattice = top + 2 in posts and lines[top].count(lines[top].strip()[0]) > 2
    return is_lattice or (len(posts) > 1 and not any(map(_TWO_DIGITS.search, lines)))


def read_maze(name: str, origin: GridOrigin) -> tuple[Map, list[Finding]]:
    span = _FIRST_SPAN.match(origin.lines[0])
    if span is None:
        message = f"{quote(origin.lines[0].strip())} is not the top wall of a maze."
        raise refusal(origin.locate_row(0), "bad-maze", message, _SHAPE_REMEDY)
    # The pitch is the number of columns from one post to the next.
    indent, pitch = len(span[1]), len(span[3]) + 1
    drawing = _characters(origin, indent, pitch)
    _require_shape(drawing, origin, indent, pitch)

    # Leaving out the posts, [y, x] holds the characters of a cell or of the wall above it.
    spans = drawing[:, 1:].reshape(len(drawing), -1, pitch)[:, :, :-1]
    across = (spans[::2] == "-").any(axis=2)
    down = drawing[1::2, ::pitch] == "|"
    insides = spans[1::2]
    cells = bits(across[:-1], Side.TOP) | bits(across[1:], Side.BOTTOM)
    cells |= bits(down[:, :-1], Side.LEFT) | bits(down[:, 1:], Side.RIGHT)
    cells[(insides == _FILLED).all(axis=2)] = VOID
    if (cells == VOID).all():
        raise refusal(origin.locate_row(0), "bad-maze", "Every cell is filled.", "Clear one.")

    lettered = ~np.isin(insides, [" ", "."]) & (cells != VOID)[:, :, None]
    marks = []
    for y, x in np.argwhere(lettered.any(axis=2)).tolist():
        text = "".join(insides[y, x][lettered[y, x]])
        marks.append(Mark(Cell(x, y), text[0], _LABELS.get(text, text)))
    centres = GridOrigin(
        origin.at,
        origin.lines[1:],
        first_line=origin.line_of(1),
        first_column=indent + pitch // 2,
        columns_per_cell=pitch,
        lines_per_cell=2,
        skipped_lines=origin.skipped_lines,
    )
    map = Map(name, cells, hex_glyphs(cells), centres, marks=tuple(marks))
    unknown = int((spans[::2] == ".").any(axis=2).sum() + (drawing[1::2, ::pitch] == ".").sum())
    return map, _warnings(map, origin, unknown)


def write_maze(map: Map) -> str:
    """A `+---+` drawing, with void filled in and marks as letters."""
    walls = mirrored(map.walls)
    drawing = np.full((map.height * 2 + 1, map.width * 4 + 1), ord(" "), np.uint32)
    drawing[::2, ::4] = ord("+")
    drawing[1::2, :-1:4][walls & Side.LEFT != 0] = ord("|")
    drawing[1::2, 4::4][walls & Side.RIGHT != 0] = ord("|")
    for column in (1, 2, 3):
        drawing[:-1:2, column::4][walls & Side.TOP != 0] = ord("-")
        drawing[2::2, column::4][walls & Side.BOTTOM != 0] = ord("-")
        drawing[1::2, column::4][walls == VOID] = ord(_FILLED)
    # A closed frame is what tells a reader that this is a maze.
    drawing[1::2, [0, -1]] = ord("|")
    for column in (1, 2, 3):
        drawing[[0, -1], column::4] = ord("-")
    for mark in map.marks:
        if mark.symbol[0].isprintable() and mark.symbol[0] not in "|+-":
            drawing[mark.cell.y * 2 + 1, mark.cell.x * 4 + 2] = ord(mark.symbol[0])
    return "\n".join(glyph_rows(drawing)) + "\n"


def _characters(origin: GridOrigin, indent: int, pitch: int) -> NDArray[np.str_]:
    for y, line in enumerate(origin.lines):
        if line[:indent].strip():
            raise _misplaced(origin, y, len(line) - len(line.lstrip()))
    rows = [line[indent:].rstrip() for line in origin.lines]
    width = ceil((max(map(len, rows)) - 1) / pitch) * pitch + 1
    require_cells(width // pitch, len(rows) // 2, origin.locate_row(0))
    if len(rows) % 2 == 0 or len(rows) < 3:
        at = origin.locate_row(len(rows) - 1)
        raise refusal(at, "bad-maze", "The maze does not end in a line of posts.", _SHAPE_REMEDY)
    return np.array([row.ljust(width) for row in rows]).view("U1").reshape(-1, width)


def _require_shape(drawing: NDArray[np.str_], origin: GridOrigin, indent: int, pitch: int) -> None:
    fits: Mask = ~np.isin(drawing, ["|", "\t"])
    fits[::2] = np.isin(drawing[::2], ["-", ".", " "])
    fits[::2, ::pitch] = np.isin(drawing[::2, ::pitch], ["+", "o", "-", "|", " "])
    fits[1::2, ::pitch] = np.isin(drawing[1::2, ::pitch], ["|", ".", " "])
    if not fits.all():
        y, x = divmod(int(fits.argmin()), fits.shape[1])
        raise _misplaced(origin, y, indent + x)


def _warnings(map: Map, origin: GridOrigin, unknown: int) -> list[Finding]:
    findings = []
    if unknown:
        y = next(y for y, line in enumerate(origin.lines) if "." in line)
        at = origin.locate(y, origin.lines[y].index("."))
        message = f"The maze has {counted(unknown, 'unknown wall')} (.), taken as open."
        findings.append(warning(at, "unknown-wall", message, "Draw - or | where a wall stands."))
    if len(gaps := np.flatnonzero(outline(map.typed) != map.typed)):
        message = "The maze's outer wall has a gap, which is taken as closed."
        remedy = "Put a letter in the cell to mark an entrance."
        findings.append(warning(map.locate(map.cell(gaps[0])), "open-edge", message, remedy))
    return findings


def _misplaced(origin: GridOrigin, y: int, x: int) -> AsciimapError:
    message = f"{quote(origin.lines[y][x])} does not belong at this place in a maze."
    return refusal(origin.locate(y, x), "bad-maze", message, _SHAPE_REMEDY)
