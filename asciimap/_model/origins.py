"""Where a grid or a legend entry was typed, so that a finding can point at the right token."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from itertools import accumulate

from msgspec import Struct, field

from asciimap._model.findings import NOWHERE, Location
from asciimap._model.grid import Cell
from asciimap._model.text import Span

ELLIPSIS = "…"


class GridOrigin(Struct, frozen=True):
    at: Location
    """The map as a whole."""
    lines: Sequence[str] = ()
    """The typed rows. A map read from JSON has none."""
    first_line: int = 0
    first_column: int = 0
    columns_per_cell: int = 1
    lines_per_cell: int = 1
    skipped_lines: Sequence[int] = ()
    """In rising order, the lines of the file between the rows that are comments."""
    lines_with_ellipses: Sequence[str] = ()
    """The rows as the file has them, if `lines` has three dots for each `…`."""

    def line_of(self, row: int) -> int:
        """The line of the file that holds one of `lines`."""
        line = self.first_line + row
        for skipped in self.skipped_lines:
            if self.first_line < skipped <= line:
                line += 1
        return line

    def locate(self, row: int, column: int, length: int = 1) -> Location:
        """Some characters of `lines`. The row and the column count from 0."""
        line, span = self.lines[row], Span(column, column + length)
        if self.lines_with_ellipses:
            line = self.lines_with_ellipses[row]
            starts = [0, *accumulate(3 if character == ELLIPSIS else 1 for character in line)]
            span = Span(bisect_right(starts, span.start) - 1, bisect_left(starts, span.end))
        return self.at.in_line(self.line_of(row), line, span)

    def locate_row(self, row: int) -> Location:
        """One of `lines`, without the spaces around it."""
        line = self.lines[row]
        return self.locate(row, len(line) - len(line.lstrip()), max(1, len(line.strip())))

    def locate_cell(self, cell: Cell) -> Location:
        if not self.lines:
            return self.at
        column = self.first_column + cell.x * self.columns_per_cell
        return self.locate(cell.y * self.lines_per_cell, column)


class EntryOrigin(Struct, frozen=True, eq=False):
    at: Location = NOWHERE
    """The whole entry, without its indent and comment."""
    spans: Mapping[str, Span] = field(default_factory=dict)
    """The tokens within the line, by the name of their rule in legend.lark."""

    def locate(self, *roles: str) -> Location:
        """The first of these tokens that the entry has, or else the whole entry."""
        for role in roles:
            if role in self.spans:
                return self.at.in_line(self.at.line, self.at.excerpt, self.spans[role])
        return self.at


NO_ORIGIN = EntryOrigin()
