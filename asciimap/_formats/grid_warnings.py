"""The warnings for a grid that can be read, but perhaps not as its author meant."""

import unicodedata

import numpy as np

from asciimap._formats.hexgrid import TypedGrid
from asciimap._formats.reading import Reading
from asciimap._formats.wall_digits import find_unsure_row
from asciimap._model.findings import Finding, Remedy, quote, warning
from asciimap._model.walls import OUR_ORDER, likely_order

_ZERO_WIDTH_CATEGORIES = ("Mn", "Me", "Cf")
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_IF_IT_IS_RIGHT = Remedy(
    terminal="Move it out of the map. "
    "If it is right, derive it with --force; if it is terrain, give --floor.",
    browser="Move it out of the map. If it is right, type legend: on a line below the grid.",
)


def grid_warnings(
    grid: TypedGrid, reading: Reading, text_row: int | None, *, has_legend: bool
) -> list[Finding]:
    """`text_row` is a row of text that is read as cells, which only a legend allows."""
    warnings = [_invisible_character(grid)]
    y = text_row
    # Naming the bit order, or the passable characters, settles what the digits mean.
    if y is None and reading.bits is None and reading.has_digits:
        warnings.append(other_order := _other_bit_order(grid))
        y = None if other_order else find_unsure_row(grid)
    # A legend vouches for every row that fits.
    if y is not None and (not has_legend or grid.has_odd_width(y)):
        warnings.append(_doubtful_row(grid, y, has_legend=has_legend))
    return [found for found in warnings if found]


def _doubtful_row(grid: TypedGrid, y: int, *, has_legend: bool) -> Finding:
    message = f"{quote(grid.rows[y].strip())} is read as cells, but may be a title or numbers."
    remedy = "Move it out of the map." if has_legend else _IF_IT_IS_RIGHT
    return warning(grid.origin.locate_row(y), "doubtful-grid", message, remedy)


def _invisible_character(grid: TypedGrid) -> Finding | None:
    """Such as the variation selector that makes a heart an emoji."""
    hidden = [
        ord(character)
        for character in grid.unusual
        if unicodedata.category(character) in _ZERO_WIDTH_CATEGORIES
        or ord(character) in _SKIN_TONES
    ]
    if not hidden:
        return None
    y, x = divmod(int(np.isin(grid.glyphs, hidden).argmax()), grid.glyphs.shape[1])
    character = grid.rows[y][x]
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".rstrip()
    message = f"{name} takes no space of its own, but counts as a cell, so this row is shifted."
    remedy = "Retype the sign before it as one plain character."
    return warning(grid.origin.locate(y, x), "invisible-character", message, remedy)


def _other_bit_order(grid: TypedGrid) -> Finding | None:
    order = likely_order(grid.cells)
    if order is None:
        return None
    message = f"The walls make sense only with their bits in the order {order}."
    remedy = Remedy(
        terminal=f"Give --bits {order}, or --bits {OUR_ORDER} if they are meant as typed.",
        browser="Draw the walls again or, if they are meant as typed, choose Ignore.",
    )
    return warning(grid.origin.locate_row(0), "bit-order", message, remedy)
