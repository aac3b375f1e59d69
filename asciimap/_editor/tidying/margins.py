"""Trim the void that an edit leaves round a grid, and keep the floors of a building aligned."""

from collections.abc import Iterator
from contextlib import contextmanager

from asciimap._changes import grid
from asciimap._changes.editable import EditableMap
from asciimap._editor.canvas import Canvas
from asciimap._model.grid import Cell, Side

Margins = dict[Side, int]
"""How many rows or columns of void lie along each side."""


@contextmanager
def tidy_margins(canvas: Canvas) -> Iterator[None]:
    """Wraps a change to the cells of the canvas's floor. Margins that it does not widen stay."""
    old, old_shift = _margins(canvas.editable), canvas.shift
    yield
    floors = _aligned_floors(canvas)
    growth = {Side.LEFT: canvas.shift.x - old_shift.x, Side.TOP: canvas.shift.y - old_shift.y}
    for side, count in growth.items():
        for floor in floors if count else ():
            canvas.apply_to(floor, grid.grow, side, count)
    new = _margins(canvas.editable)
    if old is None or new is None or canvas.map.picture:  # A picture is stretched over the grid.
        return
    for side in (side for side in Side if new[side] > old[side]):
        sharing = [canvas.name, *(floors if side in growth else ())]
        margins = (_margins(canvas.on(floor).editable) for floor in sharing)
        if count := min(each[side] for each in margins if each):
            for floor in sharing:
                canvas.apply_to(floor, grid.shrink, side, count)
            dx, dy = side.step if side in growth else (0, 0)
            canvas.shift = Cell(canvas.shift.x + dx * count, canvas.shift.y + dy * count)


def _aligned_floors(canvas: Canvas) -> list[str]:
    """The other floors that lie over or under this one. A grid with no rooms stands alone."""
    world = canvas.workspace.world
    floors = [
        map.name
        for source, map in zip(world.sources, world.maps, strict=True)
        if map.rooms and source.legend and source.passage.container != "html" and not map.picture
    ]
    if canvas.name not in floors:
        return []
    others = (floor for floor in dict.fromkeys(floors) if floor != canvas.name)
    return [floor for floor in others if canvas.on(floor).editable.has_plain_grid]


def _margins(editable: EditableMap) -> Margins | None:
    """Any character but the usual void counts as drawn, and so does a cell that an entry names."""
    if editable.map is None or not editable.has_plain_grid:
        return None
    blank = editable.void + " "
    used = [token.place for _, entry in editable.entries for token in entry.tokens]
    cells = [cell for cell in used if isinstance(cell, Cell) and editable.map.contains(cell)]
    for y, row in enumerate(editable.rows):
        if drawn := row.rstrip(blank):
            cells += [Cell(len(drawn) - len(drawn.lstrip(blank)), y), Cell(len(drawn) - 1, y)]
    if not cells:
        return None
    xs, ys = zip(*cells, strict=True)
    return {
        Side.LEFT: min(xs),
        Side.TOP: min(ys),
        Side.RIGHT: editable.width - 1 - max(xs),
        Side.BOTTOM: editable.height - 1 - max(ys),
    }
