"""Read the map in one passage or plain file, whichever way it was drawn."""

import re
from collections.abc import Sequence
from typing import Any

from asciimap._formats import amazeing, maze, movingai
from asciimap._formats.grammar import parser, terminated
from asciimap._formats.hexgrid import has_stray_cells, loses_characters, read_grid
from asciimap._formats.reading import MapFormat, Reading
from asciimap._model.findings import Finding, Location, refusal, warning
from asciimap._model.grid import VOID
from asciimap._model.limits import require_cells
from asciimap._model.map import Map, Origin
from asciimap._model.walls import OUR_ORDER, likely_order
from asciimap._model.world import Drawing, Passage, count_lines, with_line_feeds

_STRIDE = 4096
_VISIBLE = re.compile(r"\S")


def read_drawing(passage: Passage, reading: Reading) -> tuple[Drawing, list[Finding]]:
    grid_end, legend = _parse(passage)
    origin, start = _grid_lines(passage, grid_end)
    span = slice(start, _visible_end(passage.body))
    format = reading.format or _recognise(origin.lines)
    if legend is None:
        map, findings = _read_bare(passage.name, origin, format, reading, "")
        precious = _precious(map, format, reading) or ("its characters" if findings else None)
        return Drawing(map, passage, span, format == "hex", precious=precious), findings

    # Imported here because most maps have no legend, and start-up time counts.
    from asciimap._formats.legend import read_legend
    from asciimap._model.legend import apply_legend, room_glyphs

    entries, mistyped = read_legend(legend)
    bare, findings = _read_bare(passage.name, origin, format, reading, room_glyphs(entries))
    map, unfit = apply_legend(bare, entries)
    drawing = Drawing(map, passage, span, format == "hex", has_legend=True, precious="its legend")
    return drawing, findings + mistyped + unfit


def _parse(passage: Passage) -> tuple[int, list[Location] | None]:
    """Where the rows end, and the lines of the legend if there is one."""
    tokens: list[Any] = parser("map", "map").parse(terminated(passage.body)).children
    legend = [token for token in tokens if token and token.type != "ROWS"]
    if not legend:
        return len(passage.body), None
    heading = passage.locate(legend[0].start_pos)
    lines = enumerate((token.rstrip("\r\n") for token in legend[1:]), heading.line + 1)
    return legend[0].start_pos, [Location(heading.path, line, 1, text) for line, text in lines]


def _grid_lines(passage: Passage, end: int) -> tuple[Origin, int]:
    """The lines from the first that is not blank to the last, and where they start."""
    body = passage.body
    first = _VISIBLE.search(body, 0, end)
    if first is None:
        remedy = "Type a grid of 0 for each cell and x for void."
        raise refusal(passage.at, "not-a-grid", "There is no map: the grid is empty.", remedy)
    at = passage.locate(first.start())
    start = first.start() - at.column + 1
    grid = with_line_feeds(body[start:end])
    height = count_lines(grid, 0, _visible_end(grid)) + 1
    require_cells(len(at.excerpt.rstrip()) // 8 or 1, height, at)  # Spares splitting a huge text.
    return Origin(passage.at, grid.split("\n", height)[:height], at.line), start


def _visible_end(text: str) -> int:
    """As `len(text.rstrip())`, without copying a large text."""
    end = len(text)
    while end and not (tail := text[max(0, end - _STRIDE) : end].rstrip()):
        end = max(0, end - _STRIDE)
    return max(0, end - _STRIDE) + len(tail) if end else 0


def _recognise(lines: Sequence[str]) -> MapFormat:
    if movingai.is_movingai(lines):
        return "movingai"
    if maze.is_maze(lines):
        return "maze"
    return "a-maze-ing" if amazeing.is_amazeing(lines) else "hex"


def _read_bare(
    name: str, origin: Origin, format: MapFormat, reading: Reading, room_glyphs: str
) -> tuple[Map, list[Finding]]:
    if format == "maze":
        return maze.read_maze(name, origin)
    if format == "movingai":
        return movingai.read_movingai(name, origin, reading), []
    if format == "a-maze-ing":
        return amazeing.read_amazeing(name, origin, reading), []
    map = read_grid(name, origin, reading, room_glyphs)
    if reading.bits is None and (order := likely_order(map.typed)):
        message = f"The walls make sense only with their bits in the order {order}."
        remedy = f"Give --bits {order}, or --bits {OUR_ORDER} if they are meant as typed."
        return map, [warning(origin.locate(0, 0), "bit-order", message, remedy)]
    if reading.has_digits and not room_glyphs and has_stray_cells(map):
        message = "Only a few stray digits are passable, so this may not be a hex map."
        remedy = "Name the passable characters, such as --floor . or type 0 for each cell."
        at = map.locate(map.cell((map.typed != VOID).argmax()))
        return map, [warning(at, "stray-cells", message, remedy)]
    return map, []


def _precious(map: Map, format: MapFormat, reading: Reading) -> str | None:
    if format != "hex":
        return f"its {format} form"
    if reading.bits not in (None, OUR_ORDER):
        return "its bit order"
    return "its characters" if not reading.has_digits and loses_characters(map) else None
