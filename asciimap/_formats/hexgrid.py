"""Grids in which one character is one cell: reading them, and writing their digits back."""

import re
import string
from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from asciimap._formats.prose import find_text
from asciimap._formats.reading import Reading
from asciimap._model.findings import quote, refusal, suggest
from asciimap._model.grid import VOID, Cells, Glyphs, Mask, bands, glyph_rows, hex_glyphs
from asciimap._model.limits import require_cells
from asciimap._model.map import Map, Origin
from asciimap._model.walls import outline, reorder

_UNREMARKABLE = dict.fromkeys(map(ord, string.hexdigits + string.punctuation + "xX \0"))
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_LEGEND_LIKE = re.compile(r'legend$|(?:legend\W+)?room\s+\S+\s+["“]', re.IGNORECASE)
_PAST_ROW_END = "\0"


def read_grid(
    name: str, origin: Origin, reading: Reading, room_glyphs: str = "", *, may_be_text: bool = True
) -> Map:
    """The map in `origin.lines`. A room's glyph is passable whatever else it could mean."""
    rows = _trimmed(origin, reading)
    width = max(map(len, rows))
    glyphs: Glyphs = np.empty((len(rows), width), "u1" if all(map(str.isascii, rows)) else "<u4")
    codec = "ascii" if glyphs.itemsize == 1 else "utf-32-le"
    unusual: set[str] = set()
    for band in bands(glyphs):
        joined = "".join([row.ljust(width, _PAST_ROW_END) for row in rows[band]])
        glyphs[band] = np.frombuffer(joined.encode(codec, "replace"), glyphs.dtype).reshape(
            -1, width
        )
        unusual.update(joined.translate(_UNREMARKABLE))
    cells = _cells(glyphs, reading, room_glyphs)
    if reading.bits:
        cells = reorder(cells, reading.bits)

    declared = room_glyphs + (reading.floor or "") + (reading.void or "")
    if may_be_text:
        strangers = set(filter(str.isalpha, unusual)) - set(declared)
        _refuse_text(origin, rows, cells, strangers, declared)
    if any(map(_CONTROL.match, unusual)):
        _refuse_controls(origin, rows)
    if cells.min() == VOID:
        remedy = "Type 0 for each cell, or name the passable characters, such as --floor ."
        raise refusal(origin.locate(0, 0), "not-a-grid", "No cell is passable.", remedy)
    return Map(name, cells, glyphs, origin)


def write_grid(map: Map) -> Iterator[str]:
    """The typed lines, with each passable cell as its derived digit."""
    for band in bands(map.glyphs):
        glyphs = map.glyphs[band]
        keep = (map.typed[band] == VOID) & ~_is_digit(glyphs)
        # Arithmetic, since np.where is slow on a mask that is hard to predict.
        rows = glyph_rows(glyphs * keep + hex_glyphs(map.walls[band]) * ~keep)
        for padded, line in zip(rows, map.origin.lines[band], strict=True):
            row = padded.rstrip(_PAST_ROW_END)
            yield row + line[len(row) :]


def has_stray_cells(map: Map) -> bool:
    """Whether the only cells are a few digits among other signs, like a roguelike's monsters."""
    if (map.glyphs == ord("0")).any():
        return False
    void = map.glyphs[(map.typed == VOID) & (map.glyphs != 0)]
    is_sparse = len(void) >= 7 * np.count_nonzero(map.typed != VOID)
    return bool(is_sparse and void.min() != void.max() and (map.walls != map.typed).any())


def loses_characters(map: Map) -> bool:
    """Whether the derived digits would replace anything but `0`."""
    replaced = np.where(map.typed == VOID, _is_digit(map.glyphs), map.glyphs != ord("0"))
    return bool((replaced & (map.glyphs != hex_glyphs(map.walls))).any())


def _is_digit(glyphs: Glyphs) -> Mask:
    return np.asarray(_cells(glyphs, Reading(), "") != VOID)


def _cells(glyphs: Glyphs, reading: Reading, room_glyphs: str) -> Cells:
    table = _meanings(int(glyphs.max()), reading, room_glyphs)
    cells = np.empty(glyphs.shape, np.uint8)
    for band in bands(glyphs):
        table.take(glyphs[band], out=cells[band], mode="clip")
    return cells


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
    table[ord(_PAST_ROW_END)] = VOID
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
        at = origin.locate(y, rows[y].index(text))
        message = f"{quote(text)} is text, not a row of cells."
        if _LEGEND_LIKE.match(text):
            remedy = "End the grid with a line that holds only legend: and put the entries below."
            raise refusal(at, "bad-entry", message, remedy)
        remedy = suggest(text, ["legend:"], "Move it out of the map. If they are void, type x.")
        raise refusal(at, "not-a-grid", message, remedy)


def _refuse_controls(origin: Origin, rows: Sequence[str]) -> None:
    for y, row in enumerate(rows):
        if found := _CONTROL.search(row):
            at = origin.locate(y, found.start())
            if found[0] == "\t":
                message = "A tab in a grid has no known width."
                raise refusal(at, "tab-in-grid", message, "Replace it with spaces or x.")
            message = f"The grid holds the control character U+{ord(found[0]):04X}."
            raise refusal(at, "binary-data", message, "Remove it, or check that this is a map.")
