"""Move rooms to another floor, with all that is in them."""

from collections.abc import Iterator, Mapping, Sequence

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
from asciimap._editor.tidying.space import (
    cells_of,
    drawn_cells,
    free_offset,
    gap_in,
    shifted,
    with_surroundings,
)
from asciimap._editor.tidying.story_directions import StoryDirections
from asciimap._editor.tidying.way_writing import require_stairs_can_be_written, write_ways
from asciimap._model.features import Room
from asciimap._model.grid import Cell
from asciimap._syntax.entry import EntryNode
from asciimap._syntax.map import LegendLine

_CONTENTS = ("scene", "name", "reveal", "mark", "item", "start", "wall")


def move_to_floor(canvas: Canvas, glyphs: Sequence[str], floor: str) -> list[RoomKey]:
    """The rooms keep their places among themselves.

    Their ways to this floor become stairs, and their stairs to that one doors or paths.
    """
    leaving = [key_of(canvas.name, canvas.editable.room(glyph)) for glyph in glyphs]
    if floor == canvas.name:
        return leaving
    story = StoryDirections(canvas.workspace)
    detachment = Detachment(canvas, set(leaving))
    ways, obsolete = detachment.ways, detachment.entries
    for room in leaving:
        stairs, stairs_entries = staircases_of(canvas.workspace, room)
        ways += (way for way in stairs if way not in ways)
        obsolete |= stairs_entries
    arrivals = _keys_on(canvas.on(floor).editable, leaving)
    for old, new in arrivals.items():
        ways = [way.with_room_replaced(old, new) for way in ways]
    require_stairs_can_be_written(canvas, ways)

    with tidy_margins(canvas):
        detachment.erase_corridors(canvas)
    _copy_rooms(canvas, arrivals, floor)
    write_ways(canvas, ways, obsolete, story)
    with tidy_margins(canvas):
        for room in leaving:
            canvas.apply(rooms.delete_room, room.word, has_moved=True)
    return list(arrivals.values())


def contents_of(editable: EditableMap, room: Room) -> Iterator[tuple[LegendLine, EntryNode]]:
    """The entries, other than ways, that name a room or one of its cells."""
    naming = {line.number for line, _ in lines_that_name(editable, room)}
    own_cells = set(cells_of(editable.map, room)) if editable.map else set()
    for line, entry in editable.entries:
        is_inside = any(token.place in own_cells for token in entry.tokens)
        if entry.kind in _CONTENTS and (line.number in naming or is_inside):
            yield line, entry


def _keys_on(target: EditableMap, leaving: Sequence[RoomKey]) -> dict[RoomKey, RoomKey]:
    """A room keeps its glyph, unless the other floor has a use for it."""
    in_use = {*"".join(target.rows), *target.room_glyphs, target.void}
    taken = in_use | {room.word for room in leaving}
    keys = {}
    for room in leaving:
        glyph = choose_glyphs([room.name], taken)[room.name] if room.word in in_use else room.word
        taken.add(glyph)
        keys[room] = replace(room, floor=target.passage.name, word=glyph)
    return keys


def _copy_rooms(canvas: Canvas, arrivals: Mapping[RoomKey, RoomKey], floor: str) -> None:
    source = canvas.editable
    shapes = {old: cells_of(canvas.map, source.room(old.word)) for old in arrivals}
    if not all(shapes.values()):
        raise source.refuse("This room has no cells.", "Paint some first.")
    whole = [cell for shape in shapes.values() for cell in shape]
    with canvas.turned_to(floor), tidy_margins(canvas):
        target = canvas.editable
        gap = gap_in(target.map.style) if target.map else 0
        offset = free_offset(whole, with_surroundings(drawn_cells(target), gap))
        moves = dict(zip(whole, canvas.make_space_for_all(shifted(whole, offset)), strict=True))
        has_start = any(entry.kind == "start" for _, entry in target.entries)
        for old, new in arrivals.items():
            room = source.room(old.word)
            copied = [
                _copied(line, entry, new.word, moves)
                for line, entry in (source.line_of(room), *contents_of(source, room))
                if not (has_start and entry.kind == "start")
            ]
            canvas.apply(entries.add_entries, copied)
            canvas.apply(cells.paint_cells, [moves[cell] for cell in shapes[old]], new.word)


def _copied(line: LegendLine, entry: EntryNode, glyph: str, moves: Mapping[Cell, Cell]) -> str:
    """The entry as it reads on the other floor, with its comment."""
    token = entry.find("place")
    cell = token.place if token else None
    changes = Fields(place=str(moves[cell]) if isinstance(cell, Cell) else glyph)
    if read_fields(entry, line.text).rooms:
        changes = Fields(rooms=[glyph])
    return changed_entry(entry, line.text, changes) + line.text[entry.span.end :].rstrip()
