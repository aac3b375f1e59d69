"""Give rooms the cells of a new layout, and take along all that is placed in them."""

from collections.abc import Mapping, Sequence
from math import dist

import numpy as np

from asciimap._changes import cells
from asciimap._changes.coordinates import follow_in_story
from asciimap._editor.canvas import CORRIDOR, Canvas
from asciimap._editor.requests import Fields
from asciimap._editor.tidying.space import (
    cells_of,
    drawn_cells,
    free_offset,
    shifted,
    with_surroundings,
)
from asciimap._editor.tidying.symbols import edge_entries, move_symbols, remove_walls
from asciimap._model.features import Room
from asciimap._model.grid import Cell, Labels, Side
from asciimap._model.map import Map


def repaint(canvas: Canvas, rooms: Sequence[Room], layout: Labels, gap: int) -> Cell:
    """As near to where the rooms were as there is space. Returns where the layout's 0,0 is.

    The layout numbers the rooms from 1, and its corridors are negative.
    """
    old = [cell for room in rooms for cell in cells_of(canvas.map, room)]
    drawn = {Cell(x, y): layout.item(y, x) for y, x in np.argwhere(layout).tolist()}
    corner = Cell(min(x for x, _ in old), min(y for _, y in old))
    others = drawn_cells(canvas.editable).difference(old)
    # A new corridor must not run into one that stays.
    gap = max(gap, int(layout.min() < 0))
    wanted = shifted(drawn, corner)
    wanted = shifted(wanted, free_offset(wanted, with_surroundings(others, gap)))
    placed = dict(zip(canvas.make_space_for(wanted), drawn.values(), strict=True))

    map, moves = canvas.map, {}
    places: dict[Cell, Cell | str] = {}
    glyphs = {cell: CORRIDOR for cell, number in placed.items() if number < 0}
    for number, room in enumerate(rooms, 1):
        own, new = cells_of(map, room), [cell for cell in placed if placed[cell] == number]
        glyphs |= dict.fromkeys(new, room.glyph or CORRIDOR)
        kept = dict(zip(own, shifted(own, _offset(own[0], new[0])), strict=True))
        for cell, to in kept.items():
            places[cell] = to if placed.get(to) == number else room.glyph or room.name
            moves[cell] = to if placed.get(to) == number else new[0]
    move_symbols(canvas, places)
    remove_walls(canvas, lambda cell, side: cell in moves and not _is_inner(map, cell, side))
    _move_inner_edges(canvas, map, moves, placed)
    editable = canvas.editable
    redrawn = cells.cell_edits(editable, dict.fromkeys(moves, editable.void) | glyphs)
    edits = editable.edits(redrawn, follow_in_story(editable, moves.get))
    canvas.workspace = canvas.workspace.with_edits(edits)
    return _offset(next(iter(drawn)), next(iter(placed)))


def _move_inner_edges(
    canvas: Canvas, old: Map, moves: Mapping[Cell, Cell], placed: Mapping[Cell, int]
) -> None:
    """A wall or a door within a room goes to the nearest edge within that room's new shape."""
    taken: set[frozenset[Cell]] = set()
    for line, cell, side in list(edge_entries(canvas.editable)):
        if not (cell in moves and _is_inner(old, cell, side)):
            continue
        goal = moves[cell]
        own = {each for each, number in placed.items() if number == placed[goal]}
        edges = {each: frozenset((each, each.toward(side))) for each in sorted(own)}
        free = [each for each, edge in edges.items() if edge <= own and edge not in taken]
        if not free:
            message = f"The room at {cell} has too many inner walls to be given a new shape."
            raise canvas.editable.refuse(message, "Select the other rooms, and arrange those.")
        nearest = min(free, key=lambda each: dist(each, goal))
        taken.add(edges[nearest])
        canvas.change_entry(line, Fields(place=str(nearest)))


def _is_inner(map: Map, cell: Cell, side: Side) -> bool:
    return map.contains(cell.toward(side)) and map.room_at(cell.toward(side)) is map.room_at(cell)


def _offset(start: Cell, end: Cell) -> Cell:
    return Cell(end.x - start.x, end.y - start.y)
