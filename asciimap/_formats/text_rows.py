"""Find a row that is text and not cells, such as `Level 1` or `0000 (12 ft)`.

Any character may be void, so the grid itself must show which letters and brackets are:
those that stand beside a sound cell, or three in a row. A row that writes with others is text.
"""

import re
from collections.abc import Set

import numpy as np

from asciimap._formats.hexgrid import BRACKETS, TypedGrid
from asciimap._formats.wall_digits import sound_cells
from asciimap._model.findings import Finding, Remedy, error, quote, suggest
from asciimap._model.grid import Side, beyond
from asciimap._model.origins import GridOrigin
from asciimap._syntax.entry import EntryNode
from asciimap._syntax.entry_parser import parse_entry
from asciimap._syntax.map import parse_map

_MARKUP = re.compile(r"\[\[[^\[\]]*\w[^\[\]]*\]\]|<<[A-Za-z]{2}[^<>]*>>|(?<!\S)// +\w")
"""A link, a macro or a comment is text whatever the grid's void is."""
_RUN_OF_SIGNS = re.compile(rf"(?:[^\W_xX]|[{re.escape(BRACKETS)}]){{2,1000}}")
_THREE_IN_A_ROW = re.compile(r"(.)\1\1")


def find_text_row(grid: TypedGrid, declared: str) -> int | None:
    """The first row that is text. `declared` holds the characters that a legend or flag names."""
    unknown = _unknown_signs(grid, declared)
    may_have_markup = not set("[</").isdisjoint(grid.unusual - set(declared))
    if not (unknown or may_have_markup):
        return None
    usual_widths = {len(row) for row in grid.rows if unknown.isdisjoint(row)}
    for y, row in enumerate(grid.rows):
        if may_have_markup and _MARKUP.search(row):
            return y
        # A row as wide as the others may bring one new sign for its void.
        allowed = 1 if len(row) in usual_widths else 0
        if len(_written_with(unknown, row)) > allowed:
            return y
    return None


def text_row_error(origin: GridOrigin, y: int) -> Finding:
    text = origin.lines[y].strip()
    message = f"{quote(text)} is text, not a row of cells."
    if _is_meant_as_legend(text):
        remedy = "End the grid with a line that holds only legend: and put the entries below."
        return error(origin.locate_row(y), "bad-entry", message, remedy)
    otherwise = Remedy(
        terminal="Move it out of the map, or skip it with --comment. If they are void, type x.",
        browser="Move it out of the map. If they are void, type x.",
    )
    near = suggest(text, ["legend:"], "")
    return error(origin.locate_row(y), "not-a-grid", message, near or otherwise)


def _unknown_signs(grid: TypedGrid, declared: str) -> set[str]:
    """The letters and brackets that nothing shows to be void."""
    signs = {sign for sign in grid.unusual if sign.isalpha() or sign in BRACKETS} - set(declared)
    if not signs:
        return signs
    # Under --void every letter is a cell, and so would vouch for the next. Under --floor
    # a space may be one, and every word stands beside a space.
    sound = sound_cells(grid.cells) & ~np.isin(grid.glyphs, [ord(sign) for sign in (*signs, " ")])
    is_beside_cell = beyond(sound, Side.LEFT, False) | beyond(sound, Side.RIGHT, False)
    signs -= set(map(chr, np.unique(grid.glyphs[is_beside_cell])))
    return signs - set(_THREE_IN_A_ROW.findall("\n".join(grid.rows))) if signs else signs


def _written_with(signs: Set[str], row: str) -> Set[str]:
    """Those of the signs that are joined to other letters, digits or brackets, as in a word."""
    if signs.isdisjoint(row):
        return set()
    runs = (set(run) for run in _RUN_OF_SIGNS.findall(row))
    return signs & set().union(*(run for run in runs if len(run) > 1))


def _is_meant_as_legend(text: str) -> bool:
    """The heading without its colon, or a room with no heading above it or on its line."""
    if parse_map(f"{text}:").legend:
        return True
    heading, colon, rest = text.partition(":")
    entry = parse_entry(rest if parse_map(heading + colon).legend else text)
    return isinstance(entry, EntryNode) and entry.kind == "room"
