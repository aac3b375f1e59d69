"""Move a room to another floor, with all that is in it."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from asciimap._changes import cells, entries, rooms
from asciimap._changes.editable import EditableMap
from asciimap._changes.references import lines_that_name
from asciimap._draft.glyphs import choose_glyphs
from asciimap._editor.canvas import Canvas
from asciimap._editor.fields import changed_entry, read_fields
from asciimap._editor.requests import Fields
from asciimap._editor.tidying.detaching import Detachment
from asciimap._editor.tidying.margins import tidy_margins
from asciimap._editor.tidying.room_ways import RoomKey, key_of, staircases_of
from asciimap._editor.tidying.space import cells_of, drawn_cells, free_offset, shifted
from asciimap._editor.tidying.story_directions import StoryDirections
from asciimap._editor.tidying.way_writing import require_stairs_can_be_written, write_ways
from asciimap._model.features import Room
from asciimap._model.grid import Cell
from asciimap._syntax.entry import EntryNode
from asciimap._syntax.map import LegendLine

_CONTENTS = ("scene", "name", "reveal", "mark", "item", "start", "wall")


def move_to_floor(canvas: Canvas, glyph: str, floor: str) -> RoomKey:
    """Its doors and paths become stairs, and stairs to that floor become doors or paths."""
    room = canvas.editable.room(glyph)
    old = key_of(canvas.name, room)
    if floor == canvas.name:
        return old
    story = StoryDirections(canvas.workspace)
    detachment = Detachment(canvas, {old})
    stairs, stairs_entries = staircases_of(canvas.workspace, old)
    target = canvas.on(floor).editable
    taken = {*"".join(target.rows), *target.room_glyphs, target.void}
    if glyph in taken:
        glyph = choose_glyphs([room.name], taken)[room.name]
    new = replace(old, floor=floor, word=glyph)
    ways = [way.with_room_replaced(old, new) for way in (*detachment.ways, *stairs)]
    require_stairs_can_be_written(canvas, ways)

    with tidy_margins(canvas):
        detachment.erase_corridors(canvas)
    _copy_room(canvas, old, new)
    write_ways(canvas, ways, detachment.entries | stairs_entries, story)
    with tidy_margins(canvas):
        canvas.apply(rooms.delete_room, old.word, has_moved=True)
    return new


def contents_of(editable: EditableMap, room: Room) -> Iterator[tuple[LegendLine, EntryNode]]:
    """The entries, other than ways, that name a room or one of its cells."""
    naming = {line.number for line, _ in lines_that_name(editable, room)}
    own_cells = set(cells_of(editable.map, room)) if editable.map else set()
    for line, entry in editable.entries:
        is_inside = any(token.place in own_cells for token in entry.tokens)
        if entry.kind in _CONTENTS and (line.number in naming or is_inside):
            yield line, entry


def _copy_room(canvas: Canvas, old: RoomKey, new: RoomKey) -> None:
    source = canvas.editable
    room = source.room(old.word)
    shape = cells_of(canvas.map, room)
    if not shape:
        raise source.refuse("This room has no cells.", "Paint some first.")
    with canvas.turned_to(new.floor), tidy_margins(canvas):
        target = canvas.editable
        offset = free_offset(shape, drawn_cells(target))
        placed = canvas.make_space_for_all(shifted(shape, offset))
        moves = dict(zip(shape, placed, strict=True))
        has_start = any(entry.kind == "start" for _, entry in target.entries)
        copied = [
            _copied(line, entry, new.word, moves)
            for line, entry in (source.line_of(room), *contents_of(source, room))
            if not (has_start and entry.kind == "start")
        ]
        canvas.apply(entries.add_entries, copied)
        canvas.apply(cells.paint_cells, placed, new.word)


def _copied(line: LegendLine, entry: EntryNode, glyph: str, moves: Mapping[Cell, Cell]) -> str:
    """The entry as it reads on the other floor, with its comment."""
    token = entry.find("place")
    cell = token.place if token else None
    changes = Fields(place=str(moves[cell]) if isinstance(cell, Cell) else glyph)
    if read_fields(entry, line.text).rooms:
        changes = Fields(rooms=[glyph])
    return changed_entry(entry, line.text, changes) + line.text[entry.span.end :].rstrip()
