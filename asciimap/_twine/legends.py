"""A map as a passage that a new story can keep as its source, with rooms to write about."""

import re
from collections.abc import Set

import numpy as np

from asciimap._formats.twee import write_passage
from asciimap._model.findings import quote, refusal
from asciimap._model.grid import VOID, glyph_rows, hex_glyphs
from asciimap._model.map import Map
from asciimap._model.world import Drawing

_MOST_CELL_ROOMS = 1000
_LEGEND = re.compile(r"(?<![^\r\n])\s*legend[ \t]*:\s*(?![^\r\n])", re.IGNORECASE)


def map_passage(drawing: Drawing, taken: Set[str]) -> str:
    """The grid with no spaces for a compiler to trim, and its legend.

    A map with no rooms gets one for each cell. One whose name a room has `taken` is renamed.
    """
    map = drawing.map
    if drawing.has_legend:
        entries = _LEGEND.split(drawing.passage.body, 1)[1].strip().splitlines()
    elif map.rooms or map.doors:
        message = f"{quote(map.name)} has rooms but no legend to copy into a story."
        raise refusal(map.origin.at, "no-legend", message, "Scaffold from the map's source.")
    else:
        entries = [f"mark {m.cell} {_quoted(m.symbol)} {_quoted(m.label)}" for m in map.marks]
        entries += [f"start {map.start}"] if map.start else []
    if not map.rooms:
        entries = _cell_rooms(map) + entries
    glyphs = {room.glyph for room in map.rooms}
    void = next(character for character in ".x-_#" if character not in glyphs)
    lettered = np.array([False, *(bool(room.glyph) for room in map.rooms)])[map.owners]
    grid = np.where(lettered, map.glyphs, hex_glyphs(map.typed))
    grid[map.typed == VOID] = ord(void)
    name = f"{map.name} (map)" if map.name in taken else map.name
    return write_passage(name, "\n".join([*glyph_rows(grid), "legend:", *entries]), "map")


def _cell_rooms(map: Map) -> list[str]:
    cells = np.flatnonzero(map.typed != VOID)
    if len(cells) > _MOST_CELL_ROOMS:
        message = f"{quote(map.name)} has no rooms, and too many cells to give each a passage."
        remedy = f"Add a legend with rooms, or keep to {_MOST_CELL_ROOMS:,} cells."
        raise refusal(map.origin.at, "too-large", message, remedy)
    return [f"room {map.cell(i)} {_quoted(f'{map.name} {map.cell(i)}')}" for i in cells]


def _quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
