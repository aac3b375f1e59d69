"""Paint, erase and move the cells of a grid."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from asciimap._changes.coordinates import follow_in_legend, follow_in_story
from asciimap._changes.editable import EditableMap, is_paintable
from asciimap._model.findings import quote
from asciimap._model.grid import Cell
from asciimap._model.text import Span, TextEdit, insertion
from asciimap._workspace.workspace import Edits, Workspace


def paint_cells(workspace: Workspace, map_name: str, cells: Iterable[Cell], glyph: str) -> Edits:
    """`glyph` is a room's glyph or a hex digit."""
    map = EditableMap(workspace, map_name)
    return map.edits(cell_edits(map, dict.fromkeys(cells, glyph)))


def erase_cells(workspace: Workspace, map_name: str, cells: Iterable[Cell]) -> Edits:
    map = EditableMap(workspace, map_name)
    return map.edits(cell_edits(map, dict.fromkeys(cells, map.void)))


def move_cells(
    workspace: Workspace, map_name: str, cells: Iterable[Cell], dx: int, dy: int
) -> Edits:
    """They may move onto void and onto each other, so that nothing is painted over."""
    map = EditableMap(workspace, map_name)
    moves = {cell: Cell(cell.x + dx, cell.y + dy) for cell in cells}
    for cell in moves.values():
        if map.map and map.map.is_passable(cell) and cell not in moves:
            raise map.refuse(f"That would cover the cell at {cell}.", "Erase that cell first.")
    glyphs = dict.fromkeys(moves, map.void)
    glyphs |= {new: map.rows[old.y][old.x] for old, new in moves.items()}

    def move(cell: Cell) -> Cell:
        return moves.get(cell, cell)

    edits = [*cell_edits(map, glyphs), *follow_in_legend(map, move)]
    return map.edits(edits, follow_in_story(map, move))


def cell_edits(map: EditableMap, glyphs: Mapping[Cell, str]) -> Iterator[TextEdit]:
    """A short row is padded with void as far as it is painted."""
    by_row: dict[int, dict[int, str]] = defaultdict(dict)
    for cell, glyph in glyphs.items():
        if not is_paintable(glyph):
            raise map.refuse(f"{quote(glyph)} cannot stand for a cell.", "Use a letter or a digit.")
        if not (0 <= cell.x < map.width and 0 <= cell.y < map.height):
            raise map.refuse(f"{cell} is off the grid.", "Grow the grid first.")
        by_row[cell.y][cell.x] = glyph
    for y, span in enumerate(map.syntax.row_spans()):
        row, painted = map.rows[y], by_row.get(y, {})
        for x, glyph in painted.items():
            if x < len(row) and row[x] != glyph:
                yield TextEdit(Span(span.start + x, span.start + x + 1), glyph)
        last = max((x for x, glyph in painted.items() if glyph != map.void), default=-1)
        if padding := "".join(painted.get(x, map.void) for x in range(len(row), last + 1)):
            yield insertion(span.end, padding)
