"""Tell text from rows of cells, since `Level 1` holds three hex digits.

A row is text if it spells a word with letters that the rest of the grid does not
use, or if it is a first or last row that looks like a title. Digits that already
have their outer walls never count as letters, so deriving a map cannot turn it
into text.
"""

import re
from collections.abc import Callable, Sequence

_LETTERS = re.compile(r"[^\W\d_]{2,}")
_VOWEL = re.compile(r"[aeiouy]|[^\x00-\x7f]", re.IGNORECASE)
_TRIPLE = re.compile(r"(.)\1\1")
_CAPITALISED = re.compile(r"\W*[A-Z][a-z]{2}")
_DIGIT = re.compile("[0-9]")
_HEX_TO_ZERO = str.maketrans("abcdefABCDEF", "0" * 12)

# Titles that may have no letter outside a-f: English words, and a link, a date or a heading.
_PHRASE = re.compile(
    "(?:Ace|Add|Bad|Bead|Bed|Bee|Beef|Cab|Cafe|Dad|Dead|Deaf|Decade|Deed|Ebb|Facade|Face|Fade|Feed)"
    "(?:e?d)?(?: [A-Za-z]+)*[.:!]?"
)
_MARKUP = re.compile(r"(\[)\[.+\]\]|\d{4}([-/])\d\d\2\d\d|([=*])\3+ .+ \3+")


def find_text(
    rows: Sequence[str], strangers: set[str], declared: str, is_derived: Callable[[int], bool]
) -> int | None:
    """The number of a row that is text.

    `strangers` are the letters in the rows that are not hex digits, `x`, or
    `declared` by a legend or a flag.
    """
    to_zero = str.maketrans(declared, "0" * len(declared))
    found = _find_words(rows, set(strangers), to_zero, is_derived)
    titles = (y for y in (0, len(rows) - 1) if _is_title(rows, y, strangers, to_zero))
    title = next((y for y in titles if not is_derived(y)), None)
    return min((y for y in (found, title) if y is not None), default=None)


def words(row: str) -> list[str]:
    """The runs of letters that could be said aloud."""
    return [
        run
        for run in _LETTERS.findall(row)
        if (len(run) > 2 or not run.isascii()) and _VOWEL.search(run) and not _TRIPLE.search(run)
    ]


def _find_words(
    rows: Sequence[str],
    strangers: set[str],
    to_zero: dict[int, int],
    is_derived: Callable[[int], bool],
) -> int | None:
    widths = set()
    spaced = False
    suspects = []
    for y, row in enumerate(rows):
        if not strangers:
            return None
        masked = row.translate(to_zero)
        if words(masked) and is_derived(y):
            masked = masked.translate(_HEX_TO_ZERO)
        if spelled := words(masked):
            suspects.append((y, masked, set("".join(spelled))))
        else:
            strangers -= set(row)
            widths.add(len(row))
            spaced |= " " in row
    for y, masked, letters in suspects:
        fits = len(masked) in widths and "0" in masked and (spaced or " " not in masked)
        if len(letters & strangers) > (fits and not _CAPITALISED.match(masked)):
            return y
    return None


def _is_title(rows: Sequence[str], y: int, strangers: set[str], to_zero: dict[int, int]) -> bool:
    text = rows[y].strip().translate(to_zero)
    letters, markup = strangers.intersection(text), _MARKUP.fullmatch(text)
    is_phrase = _PHRASE.fullmatch(text)
    if not (letters or markup or is_phrase):
        return False
    others = [row for number, row in enumerate(rows) if row and number != y]

    def is_alone_in(character: str) -> bool:
        return character in text and not any(character in row for row in others)

    if markup:
        return is_alone_in(markup[markup.lastindex or 0])
    if not (is_phrase or any(map(is_alone_in, letters))):
        return False
    if not others:
        return not _DIGIT.search(text)
    widths = set(map(len, others))
    is_odd_width = len(rows[y]) not in widths and (is_phrase or len(others) > len(widths) == 1)
    return (is_alone_in(" ") and text[0].isalpha()) or bool(is_odd_width and "0" not in text)
