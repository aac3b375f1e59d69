"""Insert and delete the rows and columns of a grid. New ones are void."""

from collections.abc import Iterable

from asciimap._changes.coordinates import Movement, follow_in_legend, follow_in_story
from asciimap._changes.editable import EditableMap
from asciimap._changes.passages import retype_map
from asciimap._model.grid import Cell, Side
from asciimap._model.limits import require_cells
from asciimap._model.text import Span, TextEdit, insertion, with_line_feeds
from asciimap._workspace.workspace import Edits, Workspace


def begin_grid(workspace: Workspace, map_name: str) -> Edits:
    """Give a map that has no rows at all one void cell."""
    map = EditableMap(workspace, map_name)
    return retype_map(
        workspace, map_name, f"{map.void}\n{with_line_feeds(map.passage.body).lstrip()}"
    )


def insert_rows(workspace: Workspace, map_name: str, y: int, count: int = 1) -> Edits:
    """The first new row is row `y`."""
    map = EditableMap(workspace, map_name)
    _require_range(map, y, count, last_start=map.height)
    require_cells(map.width, map.height + count, map.passage.at)
    rows = map.line_break.join([map.void * map.width] * count)
    if y < map.height:
        edit = insertion(list(map.syntax.row_spans())[y].start, rows + map.line_break)
    else:
        edit = insertion(map.syntax.grid.end, map.line_break + rows)
    return _with_coordinates(map, [edit], lambda c: Cell(c.x, _after_insertion(c.y, y, count)))


def delete_rows(workspace: Workspace, map_name: str, y: int, count: int = 1) -> Edits:
    map = EditableMap(workspace, map_name)
    _require_range(map, y, count, last_start=map.height - count)
    _require_remainder(map, map.rows[:y] + map.rows[y + count :])
    spans = list(map.syntax.row_spans())
    if y + count < map.height:
        deleted = Span(spans[y].start, spans[y + count].start)
    else:
        deleted = Span(spans[y - 1].end, spans[-1].end)
    edits = [TextEdit(deleted, _comments_within(map, deleted))]
    if y == 0 and not map.rows[count].strip():
        edits.append(_keep_first_row(map, spans[count]))

    def move(cell: Cell) -> Cell | None:
        new_y = _after_deletion(cell.y, y, count)
        return None if new_y is None else Cell(cell.x, new_y)

    return _with_coordinates(map, edits, move)


def insert_columns(workspace: Workspace, map_name: str, x: int, count: int = 1) -> Edits:
    """The first new column is column `x`. A row that ends before it stays as it is."""
    map = EditableMap(workspace, map_name)
    _require_range(map, x, count, last_start=map.width)
    require_cells(map.width + count, map.height, map.passage.at)
    edits = [
        insertion(span.start + x, map.void * count)
        for span, row in zip(map.syntax.row_spans(), map.rows, strict=True)
        if row.strip() and len(row.rstrip()) >= x
    ]
    return _with_coordinates(map, edits, lambda c: Cell(_after_insertion(c.x, x, count), c.y))


def delete_columns(workspace: Workspace, map_name: str, x: int, count: int = 1) -> Edits:
    map = EditableMap(workspace, map_name)
    _require_range(map, x, count, last_start=map.width - count)
    remainder = [row[:x] + row[x + count :] for row in map.rows]
    _require_remainder(map, remainder)
    edits = []
    for y, span in enumerate(map.syntax.row_spans()):
        if y == 0 and not remainder[0].strip():
            edits.append(_keep_first_row(map, span))
        elif len(map.rows[y].rstrip()) > x:
            edits.append(TextEdit(Span(span.start + x, min(span.start + x + count, span.end)), ""))

    def move(cell: Cell) -> Cell | None:
        new_x = _after_deletion(cell.x, x, count)
        return None if new_x is None else Cell(new_x, cell.y)

    return _with_coordinates(map, edits, move)


def grow(workspace: Workspace, map_name: str, side: Side, count: int = 1) -> Edits:
    """Add rows or columns of void along one side."""
    map = EditableMap(workspace, map_name)
    if side in (Side.TOP, Side.BOTTOM):
        return insert_rows(workspace, map_name, 0 if side is Side.TOP else map.height, count)
    return insert_columns(workspace, map_name, 0 if side is Side.LEFT else map.width, count)


def shrink(workspace: Workspace, map_name: str, side: Side, count: int = 1) -> Edits:
    """Delete the rows or columns along one side."""
    map = EditableMap(workspace, map_name)
    if side in (Side.TOP, Side.BOTTOM):
        return delete_rows(
            workspace, map_name, 0 if side is Side.TOP else map.height - count, count
        )
    return delete_columns(workspace, map_name, 0 if side is Side.LEFT else map.width - count, count)


def _with_coordinates(map: EditableMap, edits: Iterable[TextEdit], move: Movement) -> Edits:
    return map.edits([*edits, *follow_in_legend(map, move)], follow_in_story(map, move))


def _after_insertion(position: int, start: int, count: int) -> int:
    return position + count if position >= start else position


def _after_deletion(position: int, start: int, count: int) -> int | None:
    if position < start:
        return position
    return position - count if position >= start + count else None


def _comments_within(map: EditableMap, deleted: Span) -> str:
    """The comment lines among rows that are being deleted, which stay in their place."""
    lines = [line for line in map.syntax.comments if deleted.start <= line.start < deleted.end]
    comments = "".join(line.of(map.syntax.text) for line in lines)
    if comments and deleted.end == map.syntax.grid.end:
        # The last rows are deleted with the line break before them, and not the one after.
        return map.line_break + comments.rstrip("\r\n")
    return comments


def _keep_first_row(map: EditableMap, span: Span) -> TextEdit:
    """A blank line above a grid is not a row, so one that must count gets a visible void."""
    return TextEdit(span, map.void)


def _require_range(map: EditableMap, start: int, count: int, *, last_start: int) -> None:
    if count < 1 or not 0 <= start <= last_start or not map.height:
        message = f"The grid of {map.width} by {map.height} cells has no such rows or columns."
        raise map.refuse(message, "They count from 0.")


def _require_remainder(map: EditableMap, rows: list[str]) -> None:
    if not "".join(rows).strip():
        raise map.refuse("Nothing would be left of the grid.", "Erase its cells instead.")
