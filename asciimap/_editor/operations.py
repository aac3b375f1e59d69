"""Carry out what the page asks. Nothing here changes the session: each gives a new workspace."""

from msgspec import Struct

from asciimap._changes import entries, passages, rename
from asciimap._draft.drafting import RoomChoice, draft_maps
from asciimap._draft.summary import describe_update, headline_of
from asciimap._draft.update import update_maps
from asciimap._editor import requests, stairs, ways
from asciimap._editor.canvas import Canvas
from asciimap._editor.fields import write_entry
from asciimap._editor.fixes import apply_fix
from asciimap._editor.floors import floor_passages
from asciimap._editor.tidying import reshaping
from asciimap._editor.tidying.arranging import arrange
from asciimap._editor.tidying.detaching import delete_room
from asciimap._editor.tidying.floors import delete_floor, join_floor, move_floor
from asciimap._editor.tidying.margins import tidy_margins
from asciimap._editor.tidying.merging import merge_room
from asciimap._editor.tidying.relocating import move_to_floor
from asciimap._editor.tidying.roles import set_role
from asciimap._editor.tidying.room_ways import RoomKey, key_of
from asciimap._editor.tidying.space import rooms_in
from asciimap._editor.tidying.splitting import split_out
from asciimap._editor.tidying.swapping import swap_rooms
from asciimap._model.grid import BY_COMPASS, Box, Cell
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
            return _draft(workspace, home, map_name, operation)
        case requests.Fix():
            return Outcome(apply_fix(workspace, operation.finding), map_name)
    if map_name is None:
        map_name = passages.unused_name(passages.taken_names(workspace.world), _FIRST_MAP)
        workspace = workspace.with_edits(passages.add_map(workspace, home, map_name))
    canvas = Canvas(workspace, map_name)
    if isinstance(operation, requests.CellOperation):
        with tidy_margins(canvas):
            _change_cells(canvas, operation)
    _change_rooms(canvas, operation)
    _change_legend(canvas, operation)
    _change_map(canvas, operation)
    return Outcome(canvas.workspace, canvas.name, canvas.shift, canvas.added)


def _change_cells(canvas: Canvas, operation: requests.CellOperation) -> None:
    match operation:
        case requests.DrawRoom():
            reshaping.draw_room(canvas, Box(*operation.box), operation.name)
        case requests.Paint():
            reshaping.paint(canvas, _cells(operation.cells), operation.room)
        case requests.Erase():
            reshaping.erase(canvas, _cells(operation.cells))
        case requests.ResizeRoom():
            reshaping.resize_room(canvas, operation.room, Box(*operation.box))
        case requests.Move():
            reshaping.move(canvas, _cells(operation.cells), operation.dx, operation.dy)
        case requests.SwapRooms():
            swap_rooms(canvas, canvas.glyph_of(operation.room), canvas.glyph_of(operation.other))
        case requests.DeleteRoom():
            delete_room(canvas, canvas.room_word(operation.room))
        case requests.Arrange():
            arrange(canvas, Box(*operation.box) if operation.box else None, operation.style)


def _change_rooms(canvas: Canvas, operation: requests.Operation) -> None:
    def key_on(line: int) -> RoomKey:
        return key_of(canvas.name, canvas.editable.room(canvas.glyph_of(line)))

    match operation:
        case requests.MoveToFloor():
            moved, *_ = move_to_floor(canvas, _chosen_glyphs(canvas, operation), operation.floor)
            canvas.show_room(moved.floor, moved.word)
        case requests.MergeRoom():
            host = key_on(operation.into)
            for glyph in _chosen_glyphs(canvas, operation, but=host.word):
                merge_room(canvas, glyph, host)
            canvas.show_room(host.floor, host.word)
        case requests.SplitScene():
            split_out(canvas, operation.passage, key_on(operation.room))
        case requests.SetRole():
            set_role(canvas, operation.passage, operation.role, operation.beside)
        case requests.RenameRoom():
            room = canvas.room_word(operation.room)
            canvas.apply(
                rename.rename_room,
                room,
                operation.name,
                with_passage=operation.with_passage,
                also=operation.also,
            )


def _chosen_glyphs(
    canvas: Canvas, operation: requests.MoveToFloor | requests.MergeRoom, but: str | None = None
) -> list[str]:
    if operation.room is not None:
        return [canvas.glyph_of(operation.room)]
    rooms = rooms_in(canvas.map, Box(*operation.box)) if operation.box else []
    if glyphs := [room.glyph for room in rooms if room.glyph and room.glyph != but]:
        return glyphs
    raise canvas.editable.refuse("The area holds no room for that.", "Drag it round whole rooms.")


def _change_legend(canvas: Canvas, operation: requests.Operation) -> None:
    match operation:
        case requests.ToggleEdge():
            ways.toggle_edge(
                canvas, Cell(*operation.cell), BY_COMPASS[operation.side], operation.kind
            )
        case requests.Connect():
            ways.connect(canvas, Cell(*operation.cell), operation.to_map, Cell(*operation.to_cell))
        case requests.AddEntry():
            _add_entry(canvas, operation.fields)
        case requests.ChangeEntry() if operation.line < 0:
            stairs.change_arrival(canvas, operation.line, operation.fields)
        case requests.ChangeEntry():
            canvas.change_entry(operation.line, operation.fields)
        case requests.RemoveEntry() if stairs.end_on(canvas.editable, operation.line):
            stairs.remove(canvas, operation.line)
        case requests.RemoveEntry():
            canvas.apply(entries.remove_entry, operation.line)
        case requests.TurnRound() if stairs.end_on(canvas.editable, operation.line):
            stairs.turn_round(canvas, operation.line)
        case requests.TurnRound():
            ways.turn_round(canvas, operation.line)


def _change_map(canvas: Canvas, operation: requests.Operation) -> None:
    match operation:
        case requests.InsertLine():
            reshaping.insert_line(canvas, operation.axis, operation.at)
        case requests.DeleteLine():
            reshaping.delete_line(canvas, operation.axis, operation.at)
        case requests.DeleteFloor():
            delete_floor(canvas)
        case requests.JoinFloor():
            join_floor(canvas, operation.floor)
        case requests.MoveFloor():
            move_floor(canvas, 1 if operation.to == "up" else -1)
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


def _draft(workspace: Workspace, home: str, map_name: str | None, asked: requests.Draft) -> Outcome:
    world, choice = workspace.world, RoomChoice(asked.tag, asked.all)
    files_of_maps = [s.passage.path for s in world.sources if s.passage.container == "twee"]
    if files_of_maps:
        update = update_maps(workspace, files_of_maps[0], choice)
        return Outcome(update.workspace, map_name, notice=" ".join(describe_update(update)))
    draft = draft_maps(world, choice, style=asked.style)
    drafted = workspace.with_edits(passages.add_passages(workspace, home, draft.twee))
    return Outcome(drafted, draft.map_names[0], notice=headline_of(draft))


def _cells(points: list[tuple[int, int]]) -> list[Cell]:
    return [Cell(x, y) for x, y in points]
