"""The editor's changes to cells. After each, the ways follow their rooms."""

from collections.abc import Collection, Sequence
from typing import Literal

from asciimap._changes import grid
from asciimap._changes.coordinates import Movement
from asciimap._editor.canvas import Canvas
from asciimap._editor.tidying.corridors import find_corridors
from asciimap._editor.tidying.detaching import delete_room
from asciimap._editor.tidying.following import ways_following
from asciimap._editor.tidying.room_ways import WayEntries
from asciimap._model.features import Room
from asciimap._model.findings import quote
from asciimap._model.grid import Box, Cell

Axis = Literal["row", "column"]


def draw_room(canvas: Canvas, box: Box, name: str) -> None:
    _require_no_room_covered(canvas, canvas.cells_in(box), None)
    with ways_following(canvas):
        canvas.draw_room(box, name)


def paint(canvas: Canvas, painted: Sequence[Cell], room_line: int | None) -> None:
    glyph = None if room_line is None else canvas.room_word(room_line)
    _require_no_room_covered(canvas, painted, glyph)
    with ways_following(canvas):
        canvas.paint(painted, room_line)


def resize_room(canvas: Canvas, room_line: int, box: Box) -> None:
    with ways_following(canvas):
        canvas.resize_room(room_line, box)


def erase(canvas: Canvas, erased: Sequence[Cell]) -> None:
    """A room goes with its last cell."""
    _delete_rooms_within(canvas, erased)
    with ways_following(canvas, keeps_corridors=True):
        canvas.erase(erased)


def move(canvas: Canvas, selected: Sequence[Cell], dx: int, dy: int) -> None:
    """A plain corridor gives way, so that a room can be pushed up to the one that it leads to."""
    map = canvas.map
    moves = {cell: Cell(cell.x + dx, cell.y + dy) for cell in selected if map.is_passable(cell)}
    covered = set(moves.values()) - moves.keys()
    for cell in sorted(covered):
        if map.is_passable(cell) and (room := map.room_at(cell)):
            message = f"That would cover part of {quote(room.name)}."
            raise canvas.editable.refuse(message, "Drop it on empty cells.")
    corridors = find_corridors(WayEntries(canvas.editable))
    in_the_way = [cell for each in corridors if each.is_plain for cell in each.cells & covered]
    with ways_following(canvas, lambda cell: moves.get(cell, cell)):
        canvas.erase(in_the_way)
        canvas.move(selected, dx, dy)


def insert_line(canvas: Canvas, axis: Axis, at: int) -> None:
    with ways_following(canvas, _line_movement(axis, at, 1)):
        canvas.apply(grid.insert_rows if axis == "row" else grid.insert_columns, at)


def delete_line(canvas: Canvas, axis: Axis, at: int) -> None:
    editable = canvas.editable
    line = Box(0, at, editable.width, 1) if axis == "row" else Box(at, 0, 1, editable.height)
    _delete_rooms_within(canvas, canvas.cells_in(line))
    with ways_following(canvas, _line_movement(axis, at, -1)):
        canvas.apply(grid.delete_rows if axis == "row" else grid.delete_columns, at)


def _line_movement(axis: Axis, at: int, change: int) -> Movement:
    def movement(cell: Cell) -> Cell | None:
        position = cell.y if axis == "row" else cell.x
        if position < at:
            return cell
        if position == at and change < 0:
            return None
        return Cell(cell.x, cell.y + change) if axis == "row" else Cell(cell.x + change, cell.y)

    return movement


def _rooms_within(canvas: Canvas, chosen: Collection[Cell]) -> list[Room]:
    map = canvas.editable.map
    if map is None:
        return []
    indices = {map.index(cell) for cell in chosen if map.contains(cell)}
    return [room for room in map.drawn_rooms if indices.issuperset(map.cells_of(room).tolist())]


def _delete_rooms_within(canvas: Canvas, chosen: Collection[Cell]) -> None:
    for room in _rooms_within(canvas, chosen):
        delete_room(canvas, room.glyph or room.name)


def _require_no_room_covered(canvas: Canvas, painted: Collection[Cell], glyph: str | None) -> None:
    for room in _rooms_within(canvas, painted):
        if room.glyph != glyph:
            message = f"That would cover all of {quote(room.name)}."
            raise canvas.editable.refuse(message, "Move or delete that room first.")
