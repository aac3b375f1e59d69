"""A-Maze-ing output: hex walls in `lbrt` order, then an entry, an exit and a path."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from asciimap._formats.hexgrid import read_grid
from asciimap._formats.reading import Reading
from asciimap._formats.text_rows import find_text_row, text_row_error
from asciimap._model.features import Mark
from asciimap._model.findings import AsciimapError, Remedy, refusal
from asciimap._model.grid import Cell, parse_cell
from asciimap._model.map import Map
from asciimap._model.origins import GridOrigin

_PATH = re.compile(r"\s*+[NESWnesw]*\s*")
_LONGEST_TAIL = 8
"""The most lines that may follow the grid."""


def is_amazeing(lines: Sequence[str]) -> bool:
    return len(_cell_lines(lines)) == 2


def read_amazeing(name: str, origin: GridOrigin, reading: Reading) -> Map:
    ends = _cell_lines(origin.lines)
    rows = list(origin.lines[: min(ends, default=0)])
    while rows and not rows[-1].strip():
        rows.pop()
    if len(ends) != 2 or not rows:
        message = "An A-Maze-ing file has a grid, a blank line, an entry, an exit and a path."
        remedy = Remedy(
            terminal="For a bare grid in that bit order, give --bits lbrt instead.",
            browser="Use the whole file, as the maze's generator wrote it.",
        )
        raise refusal(origin.locate_row(len(origin.lines) - 1), "bad-maze", message, remedy)
    grid = read_grid(replace(origin, lines=rows), Reading(bits=reading.bits or "lbrt"))
    if (text_row := find_text_row(grid, declared="")) is not None:
        raise AsciimapError(text_row_error(origin, text_row))
    map = grid.to_map(name)
    for y, cell in ends.items():
        if not map.is_passable(cell):
            message = f"{map.why_impassable(cell)}."
            raise refusal(origin.locate_row(y), "outside-map", message, "Write it as x,y from 0,0.")
    entry, exit = ends.values()
    return replace(map, start=entry, marks=(Mark(entry, "S", "Entry"), Mark(exit, "G", "Exit")))


def _cell_lines(lines: Sequence[str]) -> dict[int, Cell]:
    """The `x,y` lines that stand between a blank line and the path, by line number."""
    cells = {}
    for y in reversed(range(max(0, len(lines) - _LONGEST_TAIL), len(lines))):
        if (cell := parse_cell(lines[y])) and min(cell) >= 0:
            cells[y] = cell
        elif not _PATH.fullmatch(lines[y]):
            # A grid whose void is the comma has no blank line before such rows, or path after.
            has_path = bool(set(lines[-1].upper()) & set("NSW"))
            return dict(sorted(cells.items())) if has_path or y + 1 not in cells else {}
    return {}
