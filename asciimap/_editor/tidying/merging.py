"""Merge a room into another, as a scene of it."""

from collections.abc import Iterable, Sequence

from asciimap._changes import entries, rooms
from asciimap._draft.writing import scene_entries
from asciimap._editor.canvas import Canvas
from asciimap._editor.fields import changed_entry, read_fields
from asciimap._editor.requests import Fields
from asciimap._editor.tidying.detaching import Detachment
from asciimap._editor.tidying.margins import tidy_margins
from asciimap._editor.tidying.relocating import contents_of, move_to_floor
from asciimap._editor.tidying.room_ways import RoomKey, RoomWay, key_of, staircases_of
from asciimap._editor.tidying.story_directions import StoryDirections
from asciimap._editor.tidying.way_writing import require_stairs_can_be_written, write_ways
from asciimap._model.features import Room
from asciimap._story.story import Story
from asciimap._syntax.quoting import write_glyph


def merge_room(canvas: Canvas, glyph: str, host: RoomKey) -> None:
    """Its passages become scenes of the host, which also gets its ways and all that is in it."""
    if key_of(canvas.name, canvas.editable.room(glyph)) == host:
        raise canvas.editable.refuse("A room cannot be a scene of itself.", "Choose another.")
    (merged,) = move_to_floor(canvas, [glyph], host.floor)
    with canvas.turned_to(host.floor), tidy_margins(canvas):
        _hand_over_ways(canvas, merged, host)
        _hand_over_contents(canvas, canvas.editable.room(merged.word), host)
        canvas.apply(rooms.delete_room, merged.word)


def ways_of(canvas: Canvas, room: RoomKey) -> list[RoomWay]:
    """Of a room on the canvas's floor."""
    stairs, _ = staircases_of(canvas.workspace, room)
    return [*Detachment(canvas, {room}).ways, *stairs]


def _hand_over_ways(canvas: Canvas, merged: RoomKey, host: RoomKey) -> None:
    story = StoryDirections(canvas.workspace)
    detachment = Detachment(canvas, {merged})
    stairs, stairs_entries = staircases_of(canvas.workspace, merged)
    existing = [way for way in ways_of(canvas, host) if not way.touches(merged)]
    handed = [way.with_room_replaced(merged, host) for way in (*detachment.ways, *stairs)]
    ways = _additions([way for way in handed if way.near != way.far], existing)
    require_stairs_can_be_written(canvas, ways)
    detachment.erase_corridors(canvas)
    write_ways(canvas, ways, detachment.entries | stairs_entries, story)


def _additions(ways: Iterable[RoomWay], existing: Sequence[RoomWay]) -> list[RoomWay]:
    """The ways that let a player do more than the existing ones, and those before them, do."""
    added: list[RoomWay] = []
    for way in ways:
        as_open = (o for o in (*existing, *added) if o.obstacles in (way.obstacles, Fields()))
        if not way.crossings <= {crossing for other in as_open for crossing in other.crossings}:
            added.append(way)
    return added


def _hand_over_contents(canvas: Canvas, room: Room, host: RoomKey) -> None:
    editable, story = canvas.editable, Story(canvas.workspace.world)
    host_line, host_entry = editable.line_of(editable.room(host.word))
    texts: dict[int, str | None] = {}
    for line, entry in contents_of(editable, room):
        if entry.kind in ("scene", "mark", "item", "start"):
            texts[line.number] = changed_entry(entry, line.text, Fields(place=host.word))
    own_line, own_entry = editable.line_of(room)
    own = read_fields(own_entry, own_line.text)
    if own.tags:
        tags = [*(read_fields(host_entry, host_line.text).tags or ()), *own.tags]
        changes = Fields(tags=list(dict.fromkeys(tags)))
        texts[host_line.number] = changed_entry(host_entry, host_line.text, changes)
    canvas.apply(entries.change_entries, texts)
    passages = [story.passage_of(room) or room.passage, *(own.passages or ())[1:]]
    canvas.apply(entries.add_entries, scene_entries(write_glyph(host.word), passages))
