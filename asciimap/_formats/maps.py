"""Read the map in one passage or plain file, whichever way it was drawn."""

from msgspec import Struct

from asciimap._formats import amazeing, maze, movingai
from asciimap._formats.detection import detect_map_format
from asciimap._formats.grid_warnings import grid_warnings
from asciimap._formats.hexgrid import loses_characters, read_grid
from asciimap._formats.legend import read_legend
from asciimap._formats.reading import MapFormat, Reading
from asciimap._formats.text_rows import find_text_row, text_row_error
from asciimap._formats.world import MapSource, UnreadableMap
from asciimap._model.entries import Entry
from asciimap._model.findings import AsciimapError, Finding, refusal
from asciimap._model.legend import apply_legend
from asciimap._model.limits import require_cells
from asciimap._model.map import Map
from asciimap._model.origins import GridOrigin
from asciimap._model.passage import Passage
from asciimap._model.rooms import room_glyphs
from asciimap._model.text import line_end
from asciimap._model.walls import OUR_ORDER
from asciimap._syntax.map import MapNode, parse_map

_WIDEST_MAZE_CELL = 8
"""In characters, so the first row of any drawing has at least its length over this in cells."""


class _Legend(Struct, frozen=True):
    entries: list[Entry]
    errors: list[Finding]
    room_glyphs: str


class _Grid(Struct, frozen=True):
    map: Map
    warnings: list[Finding]
    is_doubtful: bool = False


def read_map(passage: Passage, reading: Reading) -> MapSource:
    """Raises if the grid cannot be read. Mistakes in the legend are among the findings."""
    syntax = passage.parsed(parse_map, reading.comment_marks)
    origin = _grid_origin(passage, syntax)
    format = detect_map_format(origin.lines, reading)
    legend = _read_legend(passage, syntax)
    grid = _read_grid(passage, origin, format, reading, legend)
    map, findings = grid.map, grid.warnings
    if legend:
        map, misfits = apply_legend(map, legend.entries)
        findings += legend.errors + misfits
    return MapSource(
        map,
        passage,
        format,
        syntax,
        findings=tuple(findings),
        lost_in_hex="its legend" if legend else _lost_in_hex(map, format, reading),
        is_doubtful=grid.is_doubtful,
    )


def unreadable_map(passage: Passage, reading: Reading, failure: AsciimapError) -> UnreadableMap:
    """What can be said of a map whose grid cannot be read. Input past a limit is refused."""
    if failure.findings[0].rule == "too-large":
        raise failure
    syntax = passage.parsed(parse_map, reading.comment_marks)
    legend = _read_legend(passage, syntax)
    if not (legend and syntax.legend):
        return UnreadableMap(passage, failure.findings, frozenset())
    tokens = (token for _, entry in syntax.legend.entries for token in entry.tokens)
    names = frozenset(token.value.strip() for token in tokens if token.type == "TEXT")
    return UnreadableMap(passage, (*failure.findings, *legend.errors), names)


def _grid_origin(passage: Passage, syntax: MapNode) -> GridOrigin:
    at, height = passage.at, syntax.height
    if not height:
        remedy = "Type a grid of 0 for each cell and x for void."
        raise refusal(at, "not-a-grid", "There is no map: the grid is empty.", remedy)
    # Refusing by the first row's width spares splitting a huge text into rows.
    first_row = syntax.text[syntax.grid.start : line_end(syntax.text, syntax.grid.start)]
    require_cells(max(1, len(first_row.rstrip()) // _WIDEST_MAZE_CELL), height, at)
    body_line = passage.line + 1
    return GridOrigin(
        at,
        syntax.rows,
        first_line=body_line + syntax.first_row_index,
        skipped_lines=[body_line + number for number in syntax.skipped_lines],
    )


def _read_legend(passage: Passage, syntax: MapNode) -> _Legend | None:
    if syntax.legend is None:
        return None
    entries, errors = read_legend(passage, syntax.legend)
    return _Legend(entries, errors, room_glyphs(entries))


def _read_grid(
    passage: Passage,
    origin: GridOrigin,
    format: MapFormat,
    reading: Reading,
    legend: _Legend | None,
) -> _Grid:
    if format == "maze":
        map, warnings = maze.read_maze(passage.name, origin)
        return _Grid(map, warnings)
    if format == "movingai":
        map, warnings = movingai.read_movingai(passage.name, origin, reading)
        return _Grid(map, warnings)
    if format == "a-maze-ing":
        return _Grid(amazeing.read_amazeing(passage.name, origin, reading), [])
    return _read_hex_grid(passage, origin, reading, legend)


def _read_hex_grid(
    passage: Passage, origin: GridOrigin, reading: Reading, legend: _Legend | None
) -> _Grid:
    glyphs = legend.room_glyphs if legend else ""
    grid = read_grid(origin, reading, glyphs)
    declared = glyphs + (reading.floor or "") + (reading.void or "")
    # A legend shows that this is a map, so a word in it is most likely undeclared glyphs.
    has_legend = legend is not None and bool(legend.entries or not legend.errors)
    text_row = find_text_row(grid, declared)
    if text_row is not None:
        problem = text_row_error(grid.origin, text_row)
        # A story's map keeps its title as a row, since the story may count cells from there.
        is_title_of_file = passage.container == "plain" and grid.has_odd_width(text_row)
        if not has_legend or is_title_of_file or problem.rule != "not-a-grid":
            raise AsciimapError(problem)
    map = grid.to_map(passage.name)
    warnings = grid_warnings(grid, reading, text_row, has_legend=has_legend)
    return _Grid(map, warnings, is_doubtful=bool(warnings) and not has_legend)


def _lost_in_hex(map: Map, format: MapFormat, reading: Reading) -> str | None:
    if format != "hex":
        return f"its {format} form"
    if reading.bits not in (None, OUR_ORDER):
        return "its bit order"
    if not reading.has_digits and loses_characters(map):
        return "its characters"
    return None
