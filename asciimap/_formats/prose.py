"""Tell text from rows of cells, since `Level 1` holds three hex digits.

A row is text if it spells a word with letters that the rest of the grid does not
use, or if it is a first or last row that looks like a title. Digits that already
have their outer walls never count as letters, so deriving a map cannot turn it
into text. What is only probably text is left to doubts.py.
"""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from asciimap._formats.hexgrid import TypedGrid
from asciimap._model.findings import Finding, error, quote, suggest
from asciimap._model.grid import VOID, Mask
from asciimap._model.origins import GridOrigin
from asciimap._model.walls import outline
from asciimap._syntax.entry import EntryNode
from asciimap._syntax.map import parse_map

_LETTERS = re.compile(r"[^\W\d_]{2,}")
_VOWEL = re.compile(r"[aeiouy]|[^\x00-\x7f]", re.IGNORECASE)
_TRIPLE = re.compile(r"(.)\1\1")
_CAPITALISED = re.compile(r"\W*[A-Z][a-z]{2}")
_DIGIT = re.compile("[0-9]")
_HEX_TO_ZERO = str.maketrans("abcdefABCDEF", "0" * 12)

# Titles that may have no letter outside a-f: English words, and a link, a date or a heading.
_HEX_PHRASE = re.compile(
    "(?:Ace|Add|Bad|Bead|Bed|Bee|Beef|Cab|Cafe|Dad|Dead|Deaf|Decade|Deed|Ebb|Facade|Face|Fade|Feed)"
    "(?:e?d)?(?: [A-Za-z]+)*[.:!]?"
)
_MARKUP = re.compile(r"(\[)\[.+\]\]|\d{4}([-/])\d\d\2\d\d|([=*])\3+ .+ \3+")


class _Suspect(NamedTuple):
    """A row that spells words."""

    y: int
    text: str
    letters: set[str]


def find_text_row(grid: TypedGrid, declared: str) -> int | None:
    """The first row that is text. `declared` holds the characters that a legend or flag names."""

    @cache
    def derived_rows() -> Mask:
        has_outer_walls = (outline(grid.cells) == grid.cells).all(axis=1)
        return has_outer_walls & (grid.cells != VOID).any(axis=1)  # type: ignore[no-any-return]

    def is_derived(y: int) -> bool:
        return bool(derived_rows()[y])

    unknown_letters = set(filter(str.isalpha, grid.unusual)) - set(declared)
    declared_to_zero = str.maketrans(declared, "0" * len(declared))
    found = [
        y
        for y in (0, len(grid.rows) - 1)
        if _is_title(grid.rows, y, unknown_letters, declared_to_zero) and not is_derived(y)
    ]
    wordy_row = _find_words(grid.rows, set(unknown_letters), declared_to_zero, is_derived)
    if wordy_row is not None:
        found.append(wordy_row)
    return min(found, default=None)


def text_row_error(origin: GridOrigin, y: int) -> Finding:
    text = origin.lines[y].strip()
    message = f"{quote(text)} is text, not a row of cells."
    if _is_meant_as_legend(text):
        remedy = "End the grid with a line that holds only legend: and put the entries below."
        return error(origin.locate_row(y), "bad-entry", message, remedy)
    otherwise = "Move it out of the map, or skip it with --comment. If they are void, type x."
    remedy = suggest(text, ["legend:"], otherwise)
    return error(origin.locate_row(y), "not-a-grid", message, remedy)


def spoken_words(row: str) -> list[str]:
    """The runs of letters that could be said aloud."""
    return [
        run
        for run in _LETTERS.findall(row)
        if (len(run) > 2 or not run.isascii()) and _VOWEL.search(run) and not _TRIPLE.search(run)
    ]


def _is_meant_as_legend(text: str) -> bool:
    """The heading without its colon, or a room with no heading above it or on its line."""
    from asciimap._syntax.entry_parser import parse_entry

    if parse_map(f"{text}:").legend:
        return True
    heading, colon, rest = text.partition(":")
    entry = parse_entry(rest if parse_map(heading + colon).legend else text)
    return isinstance(entry, EntryNode) and entry.kind == "room"


def _find_words(
    rows: Sequence[str],
    unknown_letters: set[str],
    declared_to_zero: dict[int, int],
    is_derived: Callable[[int], bool],
) -> int | None:
    """The first row whose words have letters that no row of plain cells uses as void."""
    plain_widths = set()
    spaces_are_void = False
    suspects = []
    for y, row in enumerate(rows):
        if not unknown_letters:
            return None
        text = row.translate(declared_to_zero)
        if spoken_words(text) and is_derived(y):
            text = text.translate(_HEX_TO_ZERO)
        if words := spoken_words(text):
            suspects.append(_Suspect(y, text, set("".join(words))))
        else:
            unknown_letters -= set(row)
            plain_widths.add(len(row))
            spaces_are_void = spaces_are_void or " " in row
    for y, text, letters in suspects:
        fits_grid = (
            len(text) in plain_widths and "0" in text and (spaces_are_void or " " not in text)
        )
        # A row that otherwise looks like the rest may bring one new letter for its void.
        allowed = 1 if fits_grid and not _CAPITALISED.match(text) else 0
        if len(letters & unknown_letters) > allowed:
            return y
    return None


def _is_title(
    rows: Sequence[str], y: int, unknown_letters: set[str], declared_to_zero: dict[int, int]
) -> bool:
    text = rows[y].strip().translate(declared_to_zero)
    letters = unknown_letters.intersection(text)
    markup = _MARKUP.fullmatch(text)
    is_phrase = _HEX_PHRASE.fullmatch(text) is not None
    if not (letters or markup or is_phrase):
        return False
    others = [row for index, row in enumerate(rows) if row and index != y]

    def is_only_here(character: str) -> bool:
        return character in text and not any(character in row for row in others)

    if markup:
        sign = next(group for group in markup.groups() if group)
        return is_only_here(sign)
    if not (is_phrase or any(map(is_only_here, letters))):
        return False
    if not others:
        return not _DIGIT.search(text)
    if is_only_here(" ") and text[0].isalpha():
        return True
    widths = set(map(len, others))
    others_are_even = len(others) > 1 and len(widths) == 1
    return len(rows[y]) not in widths and (is_phrase or others_are_even) and "0" not in text
