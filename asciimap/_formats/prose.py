"""Tell text from rows of cells, since `Level 1` holds three hex digits.

A row is text if it spells a word with letters that the rest of the grid does
not use. Digits that already have their outer walls never count as letters, so
deriving a map cannot turn it into text.
"""

import re
from collections.abc import Callable, Sequence

_LETTERS = re.compile(r"[^\W\d_]{2,}")
_VOWEL = re.compile(r"[aeiouy]|[^\x00-\x7f]", re.IGNORECASE)
_TRIPLE = re.compile(r"(.)\1\1")
_CAPITALISED = re.compile(r"\W*[A-Z][a-z]{2}")
_HEX_TO_ZERO = str.maketrans("abcdefABCDEF", "0" * 12)


def find_text(
    rows: Sequence[str], strangers: set[str], declared: str, is_derived: Callable[[int], bool]
) -> int | None:
    """The number of the first row that is text.

    `strangers` are the letters in the rows that are not hex digits, `x`, or
    `declared` by a legend or a flag.
    """
    strangers = set(strangers)
    declared_to_zero = str.maketrans(declared, "0" * len(declared))
    widths = set()
    spaced = False
    suspects = []
    for y, row in enumerate(rows):
        if not strangers:
            return None
        masked = row.translate(declared_to_zero)
        words = _words(masked)
        stands_out = _stands_out(rows, y) and "0" not in masked
        if (words or stands_out) and is_derived(y):
            words, stands_out = _words(masked.translate(_HEX_TO_ZERO)), False
        if words or stands_out:
            suspects.append((y, masked, set(masked if stands_out else "".join(words))))
        else:
            strangers -= set(row)
            widths.add(len(row))
            spaced |= " " in row
    for y, masked, letters in suspects:
        fits = len(masked) in widths and "0" in masked and (spaced or " " not in masked)
        if letters & strangers and (not fits or _CAPITALISED.match(masked)):
            return y
    return None


def _words(row: str) -> list[str]:
    return [
        run
        for run in _LETTERS.findall(row)
        if (len(run) > 2 or not run.isascii()) and _VOWEL.search(run) and not _TRIPLE.search(run)
    ]


def _stands_out(rows: Sequence[str], y: int) -> bool:
    """Whether a first or last row differs in width from a block of even rows, as `L1` would."""
    if y not in (0, len(rows) - 1):
        return False
    others = [len(row) for number, row in enumerate(rows) if row and number != y]
    return len(others) > 1 and len(set(others)) == 1 and len(rows[y]) != others[0]
