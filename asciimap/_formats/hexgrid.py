"""Grids in which one character is one cell: reading them, and writing their digits back."""

import re
import string
from collections.abc import Sequence
from functools import cache

import numpy as np

from asciimap._formats.prose import find_text
from asciimap._formats.reading import Reading
from asciimap._model.findings import quote, refusal, suggest
from asciimap._model.grid import VOID, Cells, Glyphs, Mask, glyph_rows, hex_glyphs
from asciimap._model.limits import require_cells
from asciimap._model.map import Map, Origin
from asciimap._model.walls import outline, reorder

_UNREMARKABLE = dict.fromkeys(map(ord, string.hexdigits + string.punctuation + "xX "))
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_PAST_ROW_END = 0


def read_grid(
    name: str, origin: Origin, reading: Reading, room_glyphs: str = "", *, may_be_text: bool = True
) -> Map:
    """The map in `origin.lines`. A room's glyph is passable whatever else it could mean."""
    rows = _trimmed(origin, reading)
    joined = "".join(rows)
    width = max(map(len, rows))
    if joined.isascii():
        glyphs: Glyphs = np.array(rows, f"S{width}").view(np.uint8).reshape(-1, width)
    else:
        glyphs = np.array(rows, f"<U{width}").view(np.uint32).reshape(-1, width)
    cells = _meanings(int(glyphs.max()), reading, room_glyphs)[glyphs]
    if reading.bits:
        cells = reorder(cells, reading.bits)

    declared = room_glyphs + (reading.floor or "") + (reading.void or "")
    unusual = set(joined.translate(_UNREMARKABLE))
    if may_be_text:
        strangers = set(filter(str.isalpha, unusual)) - set(declared)
        _refuse_text(origin, rows, cells, strangers, declared)
    if any(map(_CONTROL.match, unusual)):
        _refuse_controls(origin, rows)
    if (cells == VOID).all():
        remedy = "Type 0 for each cell, or name the passable characters, such as --floor ."
        raise refusal(origin.locate(0, 0), "not-a-grid", "No cell is passable.", remedy)
    return Map(name, cells, glyphs, origin)


def write_grid(map: Map, lines: Sequence[str]) -> str:
    """The typed lines, with their endings, and each passable cell as its derived digit."""
    void = map.typed == VOID
    keep = void & ~_is_digit(map.glyphs) if void.any() else void
    rows = glyph_rows(np.where(keep, map.glyphs, hex_glyphs(map.walls)))
    cells = (row.rstrip(chr(_PAST_ROW_END)) for row in rows)
    return "".join(row + line[len(row) :] for row, line in zip(cells, lines, strict=False))


def loses_characters(map: Map) -> bool:
    """Whether the derived digits would replace anything but `0`."""
    replaced = np.where(map.typed == VOID, _is_digit(map.glyphs), map.glyphs != ord("0"))
    return bool((replaced & (map.glyphs != hex_glyphs(map.walls))).any())


def _is_digit(glyphs: Glyphs) -> Mask:
    is_digit: Mask = _meanings(int(glyphs.max()), Reading(), "") != VOID
    return is_digit[glyphs]


def _trimmed(origin: Origin, reading: Reading) -> list[str]:
    rows = [line.rstrip() for line in origin.lines]
    width = max(map(len, rows))
    require_cells(width, len(rows), origin.locate(0, 0))
    if _meanings(ord(" "), reading, "")[ord(" ")] != VOID:
        # Where spaces are floor, those at the end of a row count, as far as the map is wide.
        return [line[:width] for line in origin.lines]
    return rows


def _meanings(highest: int, reading: Reading, room_glyphs: str) -> Cells:
    """A table from code point to cell."""
    table = np.full(highest + 1, VOID if reading.void is None else 0, np.uint8)
    meanings = {digit: int(digit, 16) for digit in string.hexdigits if reading.has_digits}
    meanings |= dict.fromkeys(reading.void or "", VOID)
    meanings |= dict.fromkeys((reading.floor or "") + room_glyphs, 0)
    for character, cell in meanings.items():
        if ord(character) <= highest:
            table[ord(character)] = cell
    table[_PAST_ROW_END] = VOID
    return table


def _refuse_text(
    origin: Origin, rows: Sequence[str], cells: Cells, strangers: set[str], declared: str
) -> None:
    @cache
    def derived() -> list[bool]:
        whole = (outline(cells) == cells).all(axis=1) & (cells != VOID).any(axis=1)
        return [bool(row) for row in whole]

    y = find_text(rows, strangers, declared, lambda y: derived()[y])
    if y is not None:
        text = rows[y].strip()
        remedy = suggest(text, ["legend:"], "Move it out of the map. If they are void, type x.")
        message = f"{quote(text)} is text, not a row of cells."
        raise refusal(origin.locate(y, rows[y].index(text)), "not-a-grid", message, remedy)


def _refuse_controls(origin: Origin, rows: Sequence[str]) -> None:
    for y, row in enumerate(rows):
        if found := _CONTROL.search(row):
            at = origin.locate(y, found.start())
            if found[0] == "\t":
                message = "A tab in a grid has no known width."
                raise refusal(at, "tab-in-grid", message, "Replace it with spaces or x.")
            message = f"The grid holds the control character U+{ord(found[0]):04X}."
            raise refusal(at, "binary-data", message, "Remove it, or check that this is a map.")
