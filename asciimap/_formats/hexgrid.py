"""Grids in which one character is one cell: reading them, and writing their digits back."""

import re
import string
from collections.abc import Iterable, Iterator

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from asciimap._formats.reading import Reading
from asciimap._model.findings import Remedy, refusal
from asciimap._model.grid import VOID, Cells, Glyphs, Mask, bands, glyph_rows, hex_glyphs
from asciimap._model.limits import require_cells
from asciimap._model.map import Map
from asciimap._model.origins import ELLIPSIS, GridOrigin
from asciimap._model.walls import reorder

PAST_ROW_END = "\0"
"""Pads short rows in an array of glyphs."""

BRACKETS = "()[]<>{}"

_DROP_USUAL = dict.fromkeys(map(ord, string.hexdigits + "xX.# " + PAST_ROW_END))
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")


class TypedGrid(Struct, frozen=True):
    """Rows as arrays, before it is known that they are a map and not text."""

    origin: GridOrigin
    rows: list[str]
    """Without the spaces at their ends that are not cells."""
    glyphs: Glyphs
    cells: Cells
    unusual: set[str]
    """The characters that are not hex digits, `x`, `.`, `#` or a space."""

    def has_odd_width(self, y: int) -> bool:
        """Whether there are other rows, and none is as wide as this one."""
        widths = list(map(len, self.rows))
        return widths.count(widths[y]) == 1 < len(widths)

    def to_map(self, name: str) -> Map:
        if any(map(_CONTROL.match, self.unusual)):
            self._refuse_control_characters()
        if self.cells.min() == VOID:
            remedy = Remedy(
                terminal="Type 0 for each cell, or name the passable characters, such as --floor .",
                browser="Type 0 for each cell that a player can stand on.",
            )
            raise refusal(self.origin.locate_row(0), "not-a-grid", "No cell is passable.", remedy)
        return Map(name, self.cells, self.glyphs, self.origin)

    def _refuse_control_characters(self) -> None:
        for y, row in enumerate(self.rows):
            if found := _CONTROL.search(row):
                at = self.origin.locate(y, found.start())
                if found[0] == "\t":
                    message = "A tab in a grid has no known width."
                    raise refusal(at, "tab-in-grid", message, "Replace it with spaces or x.")
                message = f"The grid holds the control character U+{ord(found[0]):04X}."
                raise refusal(at, "binary-data", message, "Remove it, or check that this is a map.")


def read_grid(origin: GridOrigin, reading: Reading, room_glyphs: str = "") -> TypedGrid:
    """The cells of `origin.lines`. A room's glyph is passable whatever else it could mean."""
    if ELLIPSIS not in room_glyphs + (reading.floor or "") + (reading.void or ""):
        origin = _with_ellipses_as_dots(origin)
    rows = _trimmed_rows(origin, reading)
    width = max(map(len, rows))
    is_ascii = all(map(str.isascii, rows))
    glyphs: Glyphs = np.empty((len(rows), width), "u1" if is_ascii else "<u4")
    unusual: set[str] = set()
    for band in bands(glyphs):
        joined = "".join([row.ljust(width, PAST_ROW_END) for row in rows[band]])
        encoded = joined.encode("ascii" if is_ascii else "utf-32-le", "replace")
        glyphs[band] = np.frombuffer(encoded, glyphs.dtype).reshape(-1, width)
        unusual.update(joined.translate(_DROP_USUAL))
    cells = _to_cells(glyphs, reading, room_glyphs)
    if reading.bits:
        cells = reorder(cells, reading.bits)
    return TypedGrid(origin, rows, glyphs, cells, unusual)


def write_grid(map: Map) -> Iterator[str]:
    """The typed lines, with each passable cell as its derived digit."""
    for band in bands(map.glyphs):
        glyphs = map.glyphs[band]
        keep = (map.typed[band] == VOID) & ~_is_hex_digit(glyphs)
        # This is np.where in arithmetic, which is faster on a mask that is hard to predict.
        rows = glyph_rows(glyphs * keep + hex_glyphs(map.walls[band]) * ~keep)
        for padded, line in zip(rows, map.origin.lines[band], strict=True):
            row = padded.rstrip(PAST_ROW_END)
            yield row + line[len(row) :]


def loses_characters(map: Map) -> bool:
    """Whether the derived digits would replace anything but `0`."""
    is_replaced = np.where(map.typed == VOID, _is_hex_digit(map.glyphs), map.glyphs != ord("0"))
    return bool((is_replaced & (map.glyphs != hex_glyphs(map.walls))).any())


def _is_hex_digit(glyphs: Glyphs) -> Mask:
    return np.asarray(_to_cells(glyphs, Reading(), "") != VOID)


def _to_cells(glyphs: Glyphs, reading: Reading, room_glyphs: str) -> Cells:
    table = _cell_by_code_point(int(glyphs.max()), reading, room_glyphs)
    cells = np.empty(glyphs.shape, np.uint8)
    for band in bands(glyphs):
        table.take(glyphs[band], out=cells[band], mode="clip")
    return cells


def _with_ellipses_as_dots(origin: GridOrigin) -> GridOrigin:
    """Phones turn `...` into `…`. That is one cell only if the rows are then more even."""
    if not any(ELLIPSIS in line for line in origin.lines):
        return origin
    lines = [line.replace(ELLIPSIS, "...") for line in origin.lines]
    if _count_widths(lines) > _count_widths(origin.lines):
        return origin
    return replace(origin, lines=lines, lines_with_ellipses=origin.lines)


def _count_widths(lines: Iterable[str]) -> int:
    return len({len(line.rstrip()) for line in lines})


def _trimmed_rows(origin: GridOrigin, reading: Reading) -> list[str]:
    rows = [line.rstrip() for line in origin.lines]
    width = max(map(len, rows))
    require_cells(width, len(rows), origin.locate(0, 0))
    if _cell_by_code_point(ord(" "), reading, "")[ord(" ")] != VOID:
        # Where spaces are floor, those at the end of a row count, as far as the map is wide.
        return [line[:width] for line in origin.lines]
    return rows


def _cell_by_code_point(highest: int, reading: Reading, room_glyphs: str) -> Cells:
    table = np.full(highest + 1, VOID if reading.void is None else 0, np.uint8)
    meanings = {digit: int(digit, 16) for digit in string.hexdigits if reading.has_digits}
    meanings |= dict.fromkeys(reading.void or "", VOID)
    meanings |= dict.fromkeys((reading.floor or "") + room_glyphs, 0)
    for character, cell in meanings.items():
        if ord(character) <= highest:
            table[ord(character)] = cell
    table[ord(PAST_ROW_END)] = VOID
    return table
