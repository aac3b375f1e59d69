"""Make a passage a room, a scene of one, or nothing, whatever it is on the map now."""

from asciimap._changes import entries
from asciimap._draft.writing import scene_entries
from asciimap._editor.canvas import Canvas
from asciimap._editor.requests import Role
from asciimap._editor.tidying.detaching import delete_room
from asciimap._editor.tidying.listings import unlist_passage
from asciimap._editor.tidying.margins import tidy_margins
from asciimap._editor.tidying.merging import merge_room, ways_of
from asciimap._editor.tidying.room_ways import RoomKey, key_of
from asciimap._editor.tidying.splitting import linked_ways, split_out
from asciimap._editor.tidying.story_directions import StoryDirections
from asciimap._editor.tidying.way_writing import require_stairs_can_be_written, write_ways
from asciimap._model.findings import quote
from asciimap._story.story import Story
from asciimap._syntax.quoting import write_glyph, write_text


def role_of(story: Story, passage: str) -> Role:
    if passage in story.main_passages.values():
        return "room"
    return "scene" if _room_of(story, passage) else "nothing"


def set_role(canvas: Canvas, passage: str, role: Role, beside: str | None) -> None:
    """`beside` is a passage of the room that it should be a scene of, or lie next to."""
    story = Story(canvas.workspace.world)
    if passage not in story.passages:
        raise canvas.editable.refuse(f"There is no passage {quote(passage)}.", "Draft again.")
    old_role, room = role_of(story, passage), _room_of(story, passage)
    if role == "nothing":
        if room and old_role == "room":
            _remove_room(canvas, room)
        unlist_passage(canvas, passage)
        canvas.apply(entries.add_entry, f"ignore {write_text(passage)}")
    elif role == old_role:
        return
    elif role == "room":
        split_out(canvas, passage, room or _host_for(canvas, story, passage, beside))
    elif room:
        host = _host_for(canvas, story, passage, beside)
        canvas.name = room.floor
        merge_room(canvas, room.word, host)
        canvas.name = host.floor
    else:
        host = _host_for(canvas, story, passage, beside)
        unlist_passage(canvas, passage)
        scenes = scene_entries(write_glyph(host.word), [passage])
        canvas.apply_to(host.floor, entries.add_entries, scenes)


def _room_of(story: Story, passage: str | None) -> RoomKey | None:
    positions = story.positions.get(passage or "", ())
    return next((key_of(story.maps[p.map_index].name, p.room) for p in positions if p.room), None)


def _host_for(canvas: Canvas, story: Story, passage: str, beside: str | None) -> RoomKey:
    """Failing that of `beside`, a room that links to the passage, or that it links to, or any."""
    exits = story.graph.exits
    candidates = [
        beside,
        *(exit.source for exit in exits if exit.target == passage),
        *(exit.target for exit in exits if exit.source == passage),
        *story.positions,
    ]
    own = _room_of(story, passage)
    for room in (_room_of(story, name) for name in candidates):
        if room and room != own:
            return room
    raise canvas.editable.refuse("The map has no other room for it to join.", "Draw one first.")


def _remove_room(canvas: Canvas, room: RoomKey) -> None:
    """The rooms that its passage leads between get a way of their own."""
    canvas.name = room.floor
    neighbours = {end for way in ways_of(canvas, room) for end in (way.near, way.far)} - {room}
    with tidy_margins(canvas):
        delete_room(canvas, room.word)
    drawn = {
        crossing
        for each in neighbours
        for way in ways_of(canvas.on(each.floor), each)
        for crossing in way.crossings
    }
    linked = linked_ways(Story(canvas.workspace.world), {})
    ways = [w for w in linked if {w.near, w.far} <= neighbours and not w.crossings & drawn]
    require_stairs_can_be_written(canvas, ways)
    write_ways(canvas, ways, set(), StoryDirections(canvas.workspace))
