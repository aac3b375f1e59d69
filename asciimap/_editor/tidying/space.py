"""Find empty cells for rooms to go to."""

from collections.abc import Collection, Iterator, Set
from itertools import count

from asciimap._changes.editable import EditableMap
from asciimap._model.features import Room, Style
from asciimap._model.grid import Box, Cell, Side
from asciimap._model.map import Map


def cells_of(map: Map, room: Room) -> list[Cell]:
    return [map.cell(index) for index in map.cells_of(room)]


def rooms_in(map: Map, box: Box | None) -> list[Room]:
    """Those with a glyph whose middles are in the box or, with none, anywhere."""
    rooms = (room for room in map.drawn_rooms if room.glyph)
    return [room for room in rooms if box is None or box.holds(map.middle_of(room))]


def gap_in(style: Style) -> int:
    """How many empty cells part two rooms."""
    return 0 if style == "plan" else 2


def drawn_cells(editable: EditableMap) -> set[Cell]:
    blank = editable.void + " "
    rows = enumerate(editable.rows)
    return {Cell(x, y) for y, row in rows for x, glyph in enumerate(row) if glyph not in blank}


def with_surroundings(cells: Set[Cell], distance: int) -> set[Cell]:
    steps = range(-distance, distance + 1)
    return {Cell(x + dx, y + dy) for x, y in cells for dx in steps for dy in steps}


def shifted(cells: Collection[Cell], offset: Cell) -> list[Cell]:
    return [Cell(x + offset.x, y + offset.y) for x, y in cells]


def free_offset(shape: Collection[Cell], taken: Set[Cell]) -> Cell:
    """The shortest move after which a shape covers nothing that is taken."""
    return next(offset for offset in _offsets() if _is_free(shape, offset, taken))


def offset_beside(
    shape: Collection[Cell], taken: Set[Cell], beside: Set[Cell], sides: Collection[Side]
) -> Cell:
    """A short move to the free cells that share most wall with these sides of `beside`."""
    rim = {cell.toward(side) for cell in beside for side in sides} - taken
    touching = {Cell(to.x - cell.x, to.y - cell.y) for to in rim for cell in shape}
    free = [offset for offset in sorted(touching) if _is_free(shape, offset, taken)]
    if not free:
        return free_offset(shape, taken)
    return min(free, key=lambda o: (-len(rim.intersection(shifted(shape, o))), o.x**2 + o.y**2))


def _is_free(shape: Collection[Cell], offset: Cell, taken: Set[Cell]) -> bool:
    return not any((x + offset.x, y + offset.y) in taken for x, y in shape)


def _offsets() -> Iterator[Cell]:
    """By their distance, and to the right and downwards first, which renumbers no cell."""
    for distance in count():
        for dx in range(distance, -distance - 1, -1):
            dy = distance - abs(dx)
            yield from dict.fromkeys([Cell(dx, dy), Cell(dx, -dy)])
