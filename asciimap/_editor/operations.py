"""Carry out what the page asks. Nothing here changes the session: each gives a new workspace."""

from msgspec import Struct

from asciimap._changes import entries, grid, passages, rename, rooms
from asciimap._draft.drafting import RoomChoice, draft_maps
from asciimap._draft.summary import describe_draft, describe_update
from asciimap._draft.update import update_maps
from asciimap._editor import requests, ways
from asciimap._editor.canvas import Canvas
from asciimap._editor.fields import changed_entry, write_entry
from asciimap._editor.fixes import apply_fix
from asciimap._editor.floors import floor_passages
from asciimap._model.grid import BY_COMPASS, Box, Cell
from asciimap._story.story import Story
from asciimap._workspace.workspace import Workspace

_FIRST_MAP = "Ground floor"


class Outcome(Struct, frozen=True):
    workspace: Workspace
    map_name: str | None
    """The map to show next."""
    shift: Cell = Cell(0, 0)
    added: str | None = None
    """The text of an entry that was added."""
    notice: str | None = None
    restored: tuple[str, ...] = ()
    """The paths of the files whose unsaved work was taken back."""


def carry_out(
    workspace: Workspace, home: str, map_name: str | None, operation: requests.Operation
) -> Outcome:
    """`home` is the file for a first map. Later ones go beside the map that is named."""
    floors = floor_passages(workspace.world)
    if map_name is None:
        map_name = next(iter(floors), None)
    if map_name in floors and floors[map_name].container != "html":
        home = floors[map_name].path
    match operation:
        case requests.AddFloor():
            name = operation.name.strip()
            return Outcome(workspace.with_edits(passages.add_map(workspace, home, name)), name)
        case requests.Draft():
            return _draft(workspace, home, map_name, RoomChoice(operation.tag, operation.all))
        case requests.Fix():
            return Outcome(apply_fix(workspace, operation.finding), map_name)
    if map_name is None:
        map_name = passages.unused_name(passages.taken_names(workspace.world), _FIRST_MAP)
        workspace = workspace.with_edits(passages.add_map(workspace, home, map_name))
    canvas = Canvas(workspace, map_name)
    _change_cells(canvas, operation)
    _change_legend(canvas, operation)
    _change_map(canvas, operation)
    return Outcome(canvas.workspace, canvas.name, canvas.shift, canvas.added)


def _change_cells(canvas: Canvas, operation: requests.Operation) -> None:
    match operation:
        case requests.DrawRoom():
            canvas.draw_room(Box(*operation.box), operation.name)
        case requests.Paint():
            canvas.paint(_cells(operation.cells), operation.room)
        case requests.Erase():
            canvas.erase(_cells(operation.cells))
        case requests.ResizeRoom():
            canvas.resize_room(operation.room, Box(*operation.box))
        case requests.Move():
            canvas.move(_cells(operation.cells), operation.dx, operation.dy)
        case requests.InsertLine():
            canvas.apply(
                grid.insert_rows if operation.axis == "row" else grid.insert_columns, operation.at
            )
        case requests.DeleteLine():
            canvas.apply(
                grid.delete_rows if operation.axis == "row" else grid.delete_columns, operation.at
            )


def _change_legend(canvas: Canvas, operation: requests.Operation) -> None:
    match operation:
        case requests.DeleteRoom():
            canvas.apply(rooms.delete_room, canvas.room_word(operation.room))
        case requests.RenameRoom():
            room = canvas.room_word(operation.room)
            canvas.apply(
                rename.rename_room,
                room,
                operation.name,
                with_passage=operation.with_passage,
                also=operation.also,
            )
        case requests.ToggleEdge():
            ways.toggle_edge(
                canvas, Cell(*operation.cell), BY_COMPASS[operation.side], operation.kind
            )
        case requests.Connect():
            ways.connect(canvas, Cell(*operation.cell), operation.to_map, Cell(*operation.to_cell))
        case requests.AddEntry():
            _add_entry(canvas, operation.fields)
        case requests.ChangeEntry():
            line, entry = canvas.entry_on(operation.line)
            canvas.apply(
                entries.change_entry, line.number, changed_entry(entry, line.text, operation.fields)
            )
        case requests.RemoveEntry():
            canvas.apply(entries.remove_entry, operation.line)


def _change_map(canvas: Canvas, operation: requests.Operation) -> None:
    match operation:
        case requests.RenameFloor():
            canvas.apply(passages.rename_map, operation.name.strip())
            canvas.name = operation.name.strip()
        case requests.ReplaceText():
            canvas.apply(passages.retype_map, operation.text)


def _add_entry(canvas: Canvas, fields: requests.Fields) -> None:
    text = write_entry(fields)
    starts = [line.number for line, entry in canvas.editable.entries if entry.kind == "start"]
    if fields.kind == "start" and starts:
        canvas.apply(entries.change_entry, starts[0], text)
    else:
        canvas.add_entry(text)


def _draft(workspace: Workspace, home: str, map_name: str | None, choice: RoomChoice) -> Outcome:
    world = workspace.world
    files_of_maps = [s.passage.path for s in world.sources if s.passage.container == "twee"]
    if files_of_maps:
        update = update_maps(workspace, files_of_maps[0], choice)
        return Outcome(update.workspace, map_name, notice=" ".join(describe_update(update)))
    draft = draft_maps(world, choice)
    count, *_ = describe_draft(draft, Story(world).passages, choice)
    drafted = workspace.with_edits(passages.add_passages(workspace, home, draft.twee))
    return Outcome(drafted, draft.map_names[0], notice=count)


def _cells(points: list[tuple[int, int]]) -> list[Cell]:
    return [Cell(x, y) for x, y in points]
