"""Signs that a grid is being misread, judged by its structure and never by a list of words.

Each sign gives a warning, and keeps the file from being rewritten in place without --force.
"""

import re
import unicodedata
from collections.abc import Set

import numpy as np

from asciimap._formats.hexgrid import PAST_ROW_END
from asciimap._formats.reading import Reading
from asciimap._model.findings import Finding, quote, warning
from asciimap._model.grid import ALL_SIDES, VOID, Cells
from asciimap._model.map import Map
from asciimap._model.walls import OUR_ORDER, likely_order, one_sided, outline

_TABLE_SEPARATORS = ",;|"
_FIRST_GAP = re.compile(r"[0-9a-fA-F](?:\s*([,;|])\s*|([^0-9a-fA-FxX]))[0-9a-fA-F]")
_ZERO_WIDTH_CATEGORIES = ("Mn", "Me", "Cf")
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_VOID_PER_STRAY_CELL = 7
_MOST_TITLES_SOUGHT = 20
"""Judging one row takes a pass over all the others."""
_IF_INTENDED = "If it is right, derive it with --force."


def find_doubts(map: Map, unusual: Set[str], reading: Reading, *, has_rooms: bool) -> list[Finding]:
    """`unusual` holds at least the characters of the grid that are not ASCII."""
    doubts = [_zero_width_character(map, unusual)]
    other_order = _other_bit_order(map) if reading.bits is None else None
    # Naming the bit order, or the passable characters, settles what the digits mean.
    if other_order or reading.bits or not reading.has_digits:
        doubts.append(other_order)
    elif has_rooms:
        doubts.append(_title_row(map, has_rooms=True))
    else:
        doubts.append(_stray_cells(map) or _table(map) or _title_row(map, has_rooms=False))
    return [doubt for doubt in doubts if doubt]


def _zero_width_character(map: Map, unusual: Set[str]) -> Finding | None:
    """Such as the variation selector that makes a heart an emoji."""
    hidden = {
        character
        for character in unusual
        if unicodedata.category(character) in _ZERO_WIDTH_CATEGORIES
        or ord(character) in _SKIN_TONES
    }
    if not hidden:
        return None
    cell = map.cell(np.isin(map.glyphs, [ord(character) for character in hidden]).argmax())
    character = chr(map.glyphs[cell.yx])
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".rstrip()
    message = f"{name} takes no space of its own, but counts as a cell, so this row is shifted."
    remedy = "Retype the sign before it as one plain character."
    return warning(map.locate(cell), "invisible-character", message, remedy)


def _other_bit_order(map: Map) -> Finding | None:
    order = likely_order(map.typed)
    if order is None:
        return None
    message = f"The walls make sense only with their bits in the order {order}."
    remedy = f"Give --bits {order}, or --bits {OUR_ORDER} if they are meant as typed."
    return warning(map.origin.locate_row(0), "bit-order", message, remedy)


def _stray_cells(map: Map) -> Finding | None:
    """The only cells are a few digits among other signs, like a roguelike's monsters."""
    if (map.glyphs == ord("0")).any():
        return None
    passable = map.typed != VOID
    void_glyphs = map.glyphs[~passable & (map.glyphs != ord(PAST_ROW_END))]
    is_sparse = len(void_glyphs) >= _VOID_PER_STRAY_CELL * np.count_nonzero(passable)
    if not is_sparse or void_glyphs.min() == void_glyphs.max() or _is_derived(map.typed):
        return None
    message = "Only a few stray digits are passable, so this may not be a hex map."
    remedy = "Name the passable characters, such as --floor . or type 0 for each cell."
    return warning(map.locate(map.cell(passable.argmax())), "stray-cells", message, remedy)


def _table(map: Map) -> Finding | None:
    """A separator stands between all the cells, as in `1,1,1`."""
    gap = _FIRST_GAP.search(map.origin.lines[0])
    if gap is None:
        return None
    separator = gap[1] or gap[2]
    if separator in _TABLE_SEPARATORS:
        field, between = r"-?\w+", rf"\s*{re.escape(separator)}\s*"
    elif separator == " " or (map.typed & np.uint8(ALL_SIDES)).any():
        field, between = r"\w", re.escape(separator)
    else:
        return None  # Plain cells with void between them, such as 0.0.0, are corridors.
    row = re.compile(rf"\W*{field}(?:{between}{field})++\W*+")
    is_table = all(row.fullmatch(line) for line in map.origin.lines if re.search(r"\w", line))
    if not is_table or _is_derived(map.typed):
        return None
    at = map.origin.locate(0, gap.start(1 if gap[1] else 2))
    message = f"{quote(separator)} stands between all the cells, so this may be a table of numbers."
    remedy = f"Remove the separators, since each is read as void. {_IF_INTENDED}"
    return warning(at, "doubtful-grid", message, remedy)


def _title_row(map: Map, *, has_rooms: bool) -> Finding | None:
    """A row at an end of a grid, or after a blank line, may be a title such as `B2F`."""
    rows_with_cells = np.flatnonzero(map.typed.min(axis=1) != VOID).tolist()
    if len(rows_with_cells) < 2:
        return None
    after_blanks = [y for y in rows_with_cells[1:-1] if not map.origin.lines[y - 1].strip()]
    for y in (rows_with_cells[0], *after_blanks[:_MOST_TITLES_SOUGHT], rows_with_cells[-1]):
        # Among lettered rooms, a capital that reads as a digit is undeclared-glyph's to report.
        has_digits = not has_rooms or re.search("[1-9]", map.origin.lines[y])
        if has_digits and _is_odd_row(map, y):
            message = f"{quote(map.origin.lines[y].strip())} is unlike the other rows, "
            message += "so it may be a title and not walls."
            remedy = f"Move it out of the map. {_IF_INTENDED}"
            return warning(map.origin.locate_row(y), "doubtful-grid", message, remedy)
    return None


def _is_odd_row(map: Map, y: int) -> bool:
    """Whether a row has walls that are not derived ones, and differs from the rest."""
    top = max(0, y - 1)
    near = map.typed[top : y + 2]
    cells = near[y - top]
    passable = cells != VOID
    if not cells[passable].any() or (outline(near)[y - top] == cells).all():
        return False

    lines = map.origin.lines
    row = lines[y].rstrip()
    others = [line.rstrip() for index, line in enumerate(lines) if index != y and line.strip()]
    new_characters = {c for c in set(row) if not any(c in other for other in others)}
    void_characters = {c for c, is_cell in zip(row, passable, strict=False) if not is_cell}
    is_set_apart = not any(line.strip() for line in (*lines[top:y], *lines[y + 1 : y + 2]))
    if is_set_apart or new_characters & void_characters - set("xX."):
        return True

    widths = {len(other) for other in others}
    has_odd_width = len(row) not in widths
    if has_odd_width and len(widths) == 1:
        return True
    # Walls that an author types are few among the zeros, or stand on both sides of an edge.
    outer_walls = outline(near & np.uint8(VOID))[y - top]
    has_inner_walls = (cells & ~outer_walls & np.uint8(ALL_SIDES)).any()
    has_sound_walls = has_inner_walls and not one_sided(near)[y - top].any()
    is_mostly_plain = np.count_nonzero(cells == 0) * 2 > np.count_nonzero(passable)
    return (has_odd_width or bool(new_characters)) and not (has_sound_walls or is_mostly_plain)


def _is_derived(cells: Cells) -> bool:
    return bool((outline(cells) == cells).all())
