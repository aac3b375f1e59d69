"""The syntax of a map: rows, then perhaps a legend. grammars/map.lark defines it."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from lark import Token
from msgspec import Struct

from asciimap._model.text import (
    LINE_BREAK,
    Span,
    count_lines,
    line_end,
    line_start,
    with_line_feeds,
)
from asciimap._syntax.comments import blank_out, find_comment_lines, find_fences
from asciimap._syntax.entry import EntryNode, Mistake
from asciimap._syntax.entry_parser import parse_entry
from asciimap._syntax.grammar import parser, span_of, terminated

_VISIBLE = re.compile(r"\S")
_CHUNK = 4096


class LegendLine(Struct, frozen=True):
    number: int
    """The lines of the whole map count from 0."""
    start: int
    text: str
    """Without its line break."""
    content: EntryNode | Mistake | None
    """None for a blank line or a comment. Its spans count from `start`."""

    @property
    def span(self) -> Span:
        return Span(self.start, self.start + len(self.text))


class LegendNode(Struct, frozen=True, dict=True):
    heading: Span
    """The `legend:` line, without its line break."""
    lines: tuple[LegendLine, ...]

    @cached_property
    def entries(self) -> list[tuple[LegendLine, EntryNode]]:
        return [(line, line.content) for line in self.lines if isinstance(line.content, EntryNode)]


class MapNode(Struct, frozen=True, eq=False, dict=True):
    """Spans count within `text`. Whatever they do not cover is blank lines and line breaks."""

    text: str
    grid: Span
    """From the start of the first row that is not blank to the end of the last. May be empty."""
    legend: LegendNode | None
    comments: tuple[Span, ...] = ()
    """The lines that are skipped, each with its line break: fences, and those of `--comment`."""
    fences: tuple[Span, ...] = ()
    """The lines that open and close a block of code round the map."""

    @property
    def span(self) -> Span:
        """From the start of the grid to the last visible character of the grid or the legend."""
        visible = blank_out(self.text, self.comments)
        return Span(self.grid.start, _visible_end(visible, len(visible)))

    @cached_property
    def comments_in_grid(self) -> list[Span]:
        return [line for line in self.comments if self.grid.start < line.start < self.grid.end]

    @cached_property
    def skipped_lines(self) -> list[int]:
        """The numbers of the comment lines between the rows. The lines of the map count from 0."""
        numbers = []
        position, number = 0, 0
        for line in self.comments_in_grid:
            number += count_lines(self.text, position, line.start)
            position = line.start
            numbers.append(number)
        return numbers

    @cached_property
    def first_row_index(self) -> int:
        """The number of blank lines and comments above the grid."""
        return count_lines(self.text, 0, self.grid.start)

    @cached_property
    def height(self) -> int:
        if self.grid.end == self.grid.start:
            return 0
        return count_lines(self.text, *self.grid) + 1 - len(self.comments_in_grid)

    @cached_property
    def rows(self) -> list[str]:
        """As typed, trailing spaces included, but without their line breaks."""
        if self.comments_in_grid:
            return [span.of(self.text) for span in self.row_spans()]
        return with_line_feeds(self.grid.of(self.text)).split("\n") if self.height else []

    def row_at_line(self, line: int) -> int | None:
        """The row that a line of the map holds, if it holds one. Both count from 0."""
        y = line - self.first_row_index - bisect_left(self.skipped_lines, line)
        return y if 0 <= y < self.height and line not in self.skipped_lines else None

    def row_spans(self) -> Iterator[Span]:
        comment_starts = {line.start for line in self.comments_in_grid}
        start = self.grid.start
        for line_break in LINE_BREAK.finditer(self.text, *self.grid):
            if start not in comment_starts:
                yield Span(start, line_break.start())
            start = line_break.end()
        if self.height:
            yield Span(start, self.grid.end)


def parse_map(text: str, comment_marks: Sequence[str] = ()) -> MapNode:
    """Any text parses. Whether its rows are really cells is for the reader to judge."""
    fences = find_fences(text)
    comments = tuple(sorted({*fences, *find_comment_lines(text, comment_marks)}))
    visible = blank_out(text, comments)
    tree = parser("map", "map").parse(terminated(visible))
    legend = next((_read_legend(text, found) for found in tree.find_data("legend")), None)
    rows = [span_of(token) for token in tree.children if isinstance(token, Token)]
    rows_end = min(rows[-1].end, len(text)) if rows else 0
    grid = Span(rows_end, rows_end)
    if first := _VISIBLE.search(visible, 0, rows_end):
        last = _visible_end(visible, rows_end)
        grid = Span(line_start(text, first.start()), line_end(text, last))
    return MapNode(text, grid, legend, comments, fences)


def has_legend(text: str) -> bool:
    """Whether a text has a `legend:` line with an entry below it, unlike prose about a legend."""
    legend = parse_map(text).legend if "legend" in text.lower() else None
    return legend is not None and bool(legend.entries)


def _read_legend(text: str, tree: Any) -> LegendNode:
    """`tree` is a Lark tree of the rule `legend`."""
    heading, *stretches = tree.children
    heading_start, start = span_of(heading)
    lines = []
    for number, typed in enumerate("".join(stretches).split("\n")[:-1], heading.line):
        # In a token, a comment line has been blanked out.
        entry = typed.removesuffix("\r")
        line = text[start : start + len(entry)]
        lines.append(LegendLine(number, start, line, parse_entry(entry)))
        start += len(typed) + 1
    return LegendNode(Span(heading_start, line_end(text, heading_start)), tuple(lines))


def _visible_end(text: str, end: int) -> int:
    """As `len(text[:end].rstrip())`, without copying a large text."""
    while end > 0:
        start = max(0, end - _CHUNK)
        if visible := text[start:end].rstrip():
            return start + len(visible)
        end = start
    return 0
