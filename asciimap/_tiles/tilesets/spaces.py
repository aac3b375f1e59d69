"""The blank rows and trailing spaces around a grid, which are cells where a space is terrain."""

import numpy as np
from msgspec.structs import replace

from asciimap._model.grid import VOID, Glyphs
from asciimap._model.limits import require_cells
from asciimap._model.map import Map
from asciimap._model.text import with_line_feeds
from asciimap._syntax.map import MapNode


def with_outer_spaces(map: Map, syntax: MapNode) -> Map:
    """The map, grown to take in the spaces that the reader of maps leaves out."""
    if syntax.legend:
        # A legend's cells count from the first visible row, as they do in every other command.
        return map
    above = _blank_rows_above(syntax)
    below = _blank_rows_below(syntax)
    lines = [*above, *map.origin.lines, *below]
    width = max(map.width, *(_width(line) for line in lines))
    if (width, len(lines)) == (map.width, map.height):
        return map
    require_cells(width, len(lines), map.origin.at)
    padding = ((len(above), len(below)), (0, width - map.width))
    glyphs: Glyphs = np.pad(map.glyphs.astype(np.uint32), padding, constant_values=ord(" "))
    return replace(
        map,
        typed=np.pad(map.typed, padding, constant_values=VOID),
        glyphs=glyphs,
        origin=replace(map.origin, lines=lines, first_line=map.origin.first_line - len(above)),
        room_numbers=map.room_numbers[:1, :1],
    )


def _blank_rows_above(syntax: MapNode) -> list[str]:
    """Empty lines straight after a comment only set it apart, and are no rows."""
    comment_ends = [line.end for line in syntax.comments if line.end <= syntax.grid.start]
    text = with_line_feeds(syntax.text[max(comment_ends, default=0) : syntax.grid.start])
    if comment_ends:
        text = text.lstrip("\n")
    return text.split("\n")[:-1]


def _blank_rows_below(syntax: MapNode) -> list[str]:
    """Files and passages often end in empty lines, so the last row must hold a space."""
    comment_starts = [line.start for line in syntax.comments if line.start > syntax.grid.end]
    end = min(comment_starts, default=len(syntax.text))
    rows = with_line_feeds(syntax.text[syntax.grid.end : end]).split("\n")[1:]
    while rows and " " not in rows[-1]:
        rows.pop()
    return rows


def _width(line: str) -> int:
    """Spaces at the end of a line count, but a stray tab does not."""
    visible = line.rstrip()
    return len(visible) + line.count(" ", len(visible))
