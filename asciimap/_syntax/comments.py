"""The lines that are no part of a map: code fences, and the comments that `--comment` names."""

import re
from collections.abc import Sequence

from asciimap._model.text import Span, line_end, line_start

BLOCK_MARK = "..."
"""Parts the mark that opens a block of comment lines from the mark that closes it."""

_NOT_LINE_BREAK = re.compile(r"[^\r\n]")
_REST_OF_LINE = r"[^\r\n]*"
_START_OF_LINE = r"(?<![^\r\n])[ \t]*"
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_OPENING_FENCE = re.compile(r"\s*+(`{3,}|~~~|\{\{\{)(?: ?[A-Za-z]+)?[ \t]*(?:\r\n|\r|\n)")


def find_fences(text: str) -> tuple[Span, ...]:
    """The two lines of Markdown's or SugarCube's block of code, if the text starts with one."""
    opening = _OPENING_FENCE.match(text)
    if opening is None:
        return ()
    mark = opening[1]
    first_row = text[opening.end() : line_end(text, opening.end())].rstrip()
    if mark == "~~~" and (len(first_row) == len(opening[0].strip()) or "~" in first_row):
        return ()  # It is a row of water.
    closing_mark = re.escape(mark.replace("{", "}"))
    closing = re.compile(rf"{_START_OF_LINE}{closing_mark}[ \t]*(?:\r\n|\r|\n|\Z)")
    found = closing.search(text, opening.end())
    first = Span(line_start(text, opening.start(1)), opening.end())
    return (first, Span(*found.span())) if found else ()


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
