"""The comment lines of other people's maps, which `--comment` describes."""

import re
from collections.abc import Sequence

from asciimap._model.text import Span

BLOCK_MARK = "..."
"""Parts the mark that opens a block of comment lines from the mark that closes it."""

_NOT_LINE_BREAK = re.compile(r"[^\r\n]")
_REST_OF_LINE = r"[^\r\n]*"
_START_OF_LINE = r"(?<![^\r\n])[ \t]*"
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")


def find_comment_lines(text: str, marks: Sequence[str]) -> tuple[Span, ...]:
    """Each line of a comment, with its line break."""
    if not marks:
        return ()
    # The longest mark comes first, so that `/*...*/` is not taken for the mark `/`.
    choices = "|".join(_pattern(mark) for mark in sorted(marks, key=len, reverse=True))
    comment = re.compile(rf"{_START_OF_LINE}(?:{choices}){_REST_OF_LINE}(?:\r\n|\r|\n)?")
    return tuple(
        Span(*line.span())
        for found in comment.finditer(text)
        for line in _LINE.finditer(text, *found.span())
    )


def blank_out(text: str, lines: Sequence[Span]) -> str:
    """The text with spaces in the place of these lines, so that every offset still holds."""
    pieces = []
    position = 0
    for line in lines:
        pieces += [text[position : line.start], _NOT_LINE_BREAK.sub(" ", line.of(text))]
        position = line.end
    return "".join([*pieces, text[position:]])


def _pattern(mark: str) -> str:
    """A block runs to its closing mark. If it has none, it runs to the end of the map."""
    opening, is_block, closing = mark.partition(BLOCK_MARK)
    if not (opening and is_block):
        return re.escape(mark)
    if not closing:
        return rf"{re.escape(opening)}(?s:.*)"
    return rf"{re.escape(opening)}(?s:.*?)(?:{re.escape(closing)}|\Z)"
