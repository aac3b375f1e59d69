"""Choose a glyph for each room, and the width that its name needs."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import ceil
from string import ascii_uppercase

from rich.cells import cell_len

_ARTICLES = ("the", "a", "an")
_SMALL_LETTERS = "ghijkmnpqrstuvwyz"
"""Without the hex digits, `x` for void, and `l` and `o`, which look like digits."""
_OTHER_ALPHABETS = [
    *(range(0xC0, 0x180), range(0x3B1, 0x3CA), range(0x430, 0x450), range(0x531, 0x557)),
    *(range(0x10D0, 0x10F1), range(0x1401, 0x166D), range(0x1200, 0x135B), range(0x4E00, 0x9FA6)),
]
"""Accented Latin first. All but the last, which is Chinese, are one column wide."""
_LETTERS_PER_CELL = 4
_WIDEST_ROOM = 8


def choose_glyphs(names: Sequence[str], taken: Iterable[str] = ()) -> dict[str, str]:
    """A room's initial where that is free, then another of its letters, then any letter."""
    used = set(taken)
    glyphs: dict[str, str] = {}
    for choices in (_initial, _other_letters):
        for name in names:
            if name not in glyphs and (
                glyph := next((c for c in choices(name) if c not in used), "")
            ):
                glyphs[name] = glyph
                used.add(glyph)
    spare = (letter for letter in _spare_letters() if letter not in used)
    return {name: glyphs.get(name) or next(spare) for name in names}


def glyphs_by_passage(names: Mapping[str, str], taken: Iterable[str] = ()) -> dict[str, str]:
    """`names` has each room's name, by its passage."""
    glyphs = choose_glyphs(list(names.values()), taken)
    return {passage: glyphs[name] for passage, name in names.items()}


def width_for(name: str, symbols: int = 0) -> int:
    """The cells across that a room two cells high needs, to hold its name in two or three lines.

    Symbols, such as stairs, take the lower row. A name that is too long for the upper one must
    stand beside them.
    """
    longest_word = max(map(cell_len, name.split()), default=1)
    letters = max(longest_word, cell_len(name) / 2.5)
    width = max(3, ceil((letters + 2) / _LETTERS_PER_CELL))
    if symbols:
        in_one_line = ceil((cell_len(name) + 2) / _LETTERS_PER_CELL)
        width = max(width, symbols, min(in_one_line, width + symbols))
    return min(_WIDEST_ROOM, width)


def _words(name: str) -> list[str]:
    words = name.replace("_", " ").split()
    return [word for word in words if word.lower() not in _ARTICLES] or words


def _initial(name: str) -> list[str]:
    return [letter for word in _words(name)[:1] if _is_usable(letter := word[0].upper())]


def _other_letters(name: str) -> list[str]:
    initials = [word[0] for word in _words(name)]
    letters = [*(c.upper() for c in initials), *(c.lower() for c in initials), *name.upper()]
    return list(filter(_is_usable, letters))


def _is_usable(letter: str) -> bool:
    if len(letter) != 1:
        return False
    if letter.isascii():
        return letter in ascii_uppercase or letter in _SMALL_LETTERS
    return letter.isalpha() and cell_len(letter) == 1 and unicodedata.bidirectional(letter) == "L"


def _spare_letters() -> Iterator[str]:
    yield from ascii_uppercase + _SMALL_LETTERS
    for alphabet in _OTHER_ALPHABETS:
        yield from filter(str.isalpha, map(chr, alphabet))
