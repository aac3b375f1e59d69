"""Read the map in one passage or plain file, whichever way it was drawn."""

import re
from collections.abc import Sequence
from typing import Any

from lark import Token

from asciimap._formats import amazeing, maze, movingai
from asciimap._formats.grammar import parser, terminated
from asciimap._formats.hexgrid import loses_characters, read_grid
from asciimap._formats.reading import MapFormat, Reading
from asciimap._model.findings import Finding, Location, refusal, warning
from asciimap._model.limits import require_cells
from asciimap._model.map import Map, Origin
from asciimap._model.walls import OUR_ORDER, likely_order
from asciimap._model.world import Drawing, Passage, count_lines

_VISIBLE = re.compile(r"\S")


def read_drawing(passage: Passage, reading: Reading) -> tuple[Drawing, list[Finding]]:
    tokens: list[Any] = parser("map", "map").parse(terminated(passage.body)).children
    rows = [token for token in tokens if token and token.type == "ROWS"]
    legend = [token for token in tokens if token and token.type != "ROWS"]
    origin, start = _grid_lines(passage, rows[-1].end_pos if rows else 0)
    span = slice(start, len(passage.body.rstrip()))

    format = reading.format or _recognise(origin.lines)
    if not legend:
        map, findings = _read_bare(passage.name, origin, format, reading, "")
        precious = _precious(map, format, reading) or ("its bit order" if findings else None)
        return Drawing(map, passage, span, format == "hex", precious=precious), findings

    # Imported here because most maps have no legend, and start-up time counts.
    from asciimap._formats.legend import read_legend
    from asciimap._model.legend import apply_legend, room_glyphs

    entries, mistyped = read_legend(_legend_lines(passage, legend))
    bare, findings = _read_bare(passage.name, origin, format, reading, room_glyphs(entries))
    map, unfit = apply_legend(bare, entries)
    drawing = Drawing(map, passage, span, format == "hex", has_legend=True, precious="its legend")
    return drawing, findings + mistyped + unfit


def _grid_lines(passage: Passage, end: int) -> tuple[Origin, int]:
    """The lines from the first that is not blank to the last, and where they start."""
    body = passage.body
    first = _VISIBLE.search(body, 0, end)
    if first is None:
        remedy = "Type a grid of 0 for each cell and x for void."
        raise refusal(passage.at, "not-a-grid", "There is no map: the grid is empty.", remedy)
    at = passage.locate(first.start())
    start = first.start() - at.column + 1
    grid = body[start:end]
    height = count_lines(grid, 0, len(grid.rstrip())) + 1
    require_cells(len(at.excerpt.rstrip()) // 8 or 1, height, at)  # Spares splitting a huge text.
    if "\r" in grid:
        grid = grid.replace("\r\n", "\n").replace("\r", "\n")
    return Origin(passage.at, grid.split("\n", height)[:height], at.line), start


def _legend_lines(passage: Passage, tokens: Sequence[Token]) -> list[Location]:
    heading = passage.locate(tokens[0].start_pos or 0)
    return [
        Location(heading.path, line, 1, token.rstrip("\r\n"))
        for line, token in enumerate(tokens[1:], heading.line + 1)
    ]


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
    return map, []


def _precious(map: Map, format: MapFormat, reading: Reading) -> str | None:
    if format != "hex":
        return f"its {format} form"
    if reading.bits not in (None, OUR_ORDER):
        return "its bit order"
    return "its characters" if not reading.has_digits and loses_characters(map) else None
