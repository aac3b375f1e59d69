"""Ranges of text, its lines, and changes to it."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from msgspec import Struct

BYTE_ORDER_MARK = "\ufeff"
LINE_BREAK = re.compile(r"\r\n|\r|\n")

_PIECE_LENGTH = 4096


class Span(NamedTuple):
    """A range of characters. Offsets count from 0, and `end` is just past the last one."""

    start: int
    end: int

    def of(self, text: str) -> str:
        return text[self.start : self.end]

    def shifted(self, distance: int) -> "Span":
        return Span(self.start + distance, self.end + distance)


class TextEdit(Struct, frozen=True):
    """Replaces a span with other text. An empty span inserts, and empty text deletes."""

    span: Span
    text: str

    def shifted(self, distance: int) -> "TextEdit":
        return TextEdit(self.span.shifted(distance), self.text)


def insertion(offset: int, text: str) -> TextEdit:
    return TextEdit(Span(offset, offset), text)


def apply_edits(text: str, edits: Iterable[TextEdit]) -> str:
    """Make all the edits at once: each span refers to the text as it is given."""
    return "".join(edited_pieces(text, edits))


def edited_pieces(text: str, edits: Iterable[TextEdit]) -> Iterator[str]:
    """As `apply_edits`, in pieces, which can be encoded without a copy of the whole text."""
    copied = 0
    # Insertions at one offset keep the order in which they were given.
    for edit in sorted(edits, key=lambda edit: edit.span):
        if edit.span.start < copied:
            raise ValueError(f"Two edits overlap at offset {edit.span.start}.")
        yield from _in_pieces(text, copied, edit.span.start)
        yield edit.text
        copied = edit.span.end
    yield from _in_pieces(text, copied, len(text))


def _in_pieces(text: str, start: int, end: int) -> Iterator[str]:
    """It cuts only after a line feed, so that no CRLF is parted."""
    while (line_feed := text.find("\n", start + _PIECE_LENGTH, end)) >= 0:
        yield text[start : line_feed + 1]
        start = line_feed + 1
    yield text[start:end]


def difference(old: str, new: str) -> TextEdit:
    """The one edit, as short as can be, that turns `old` into `new`."""
    most = min(len(old), len(new))
    start = _matching_length(most, lambda near, far: old[near:far] == new[near:far])
    same_end = min(common_ending(old, new), most - start)
    return TextEdit(Span(start, len(old) - same_end), new[start : len(new) - same_end])


def common_ending(old: str, new: str) -> int:
    """How many characters at their ends two texts share."""
    return _matching_length(
        min(len(old), len(new)),
        lambda near, far: old[-far : -near or None] == new[-far : -near or None],
    )


def _matching_length(most: int, matches_between: Callable[[int, int], bool]) -> int:
    """How far two texts match. It halves the stretch in doubt, so that little is compared twice."""
    known = 0
    while known < most:
        middle = (known + most + 1) // 2
        if matches_between(known, middle):
            known = middle
        else:
            most = middle - 1
    return known


def count_lines(text: str, start: int = 0, end: int | None = None) -> int:
    """The number of line breaks in a stretch of text, whether LF, CRLF or CR."""
    line_feeds = text.count("\n", start, end)
    if text.find("\r", start, end) < 0:
        return line_feeds
    return line_feeds + text.count("\r", start, end) - text.count("\r\n", start, end)


def line_starts(text: str) -> list[int]:
    """The offset at which each line starts."""
    return [0, *(line_break.end() for line_break in LINE_BREAK.finditer(text))]


def line_start(text: str, offset: int) -> int:
    """The offset of the start of the line that holds `offset`."""
    return max(text.rfind("\n", 0, offset), text.rfind("\r", 0, offset)) + 1


def line_end(text: str, offset: int) -> int:
    """The offset of the first line break from `offset` on, or of the end of the text."""
    line_break = LINE_BREAK.search(text, offset)
    return line_break.start() if line_break else len(text)


def first_line_break(text: str) -> str:
    """The kind of line break that a text uses, for new lines to match."""
    line_break = LINE_BREAK.search(text)
    return line_break[0] if line_break else "\n"


def as_name(file_name: str) -> str:
    """A file's name as text that can be saved. Each byte of it that is not UTF-8 becomes `?`."""
    return file_name.encode(errors="replace").decode()


def with_line_feeds(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
