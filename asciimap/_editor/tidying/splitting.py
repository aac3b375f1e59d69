"""Give a passage a room of its own, with the ways that the story's links call for."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from asciimap._changes import rooms
from asciimap._draft.connections import DraftedWay, connect
from asciimap._draft.flow import Flow
from asciimap._draft.glyphs import choose_glyphs, width_for
from asciimap._draft.layout.drawing import ROOM_HEIGHT
from asciimap._draft.naming import name_rooms
from asciimap._draft.places import find_places
from asciimap._draft.writing import path_entry
from asciimap._editor.canvas import Canvas
from asciimap._editor.requests import Fields
from asciimap._editor.tidying.detaching import Detachment
from asciimap._editor.tidying.listings import unlist_passage
from asciimap._editor.tidying.margins import tidy_margins
from asciimap._editor.tidying.room_ways import (
    RoomKey,
    RoomWay,
    key_of,
    obstacles_of,
    staircases_of,
)
from asciimap._editor.tidying.space import (
    cells_of,
    drawn_cells,
    free_offset,
    offset_beside,
    shifted,
    with_surroundings,
)
from asciimap._editor.tidying.story_directions import StoryDirections
from asciimap._editor.tidying.way_writing import require_stairs_can_be_written, write_ways
from asciimap._model.directions import OPPOSITES, STEPS
from asciimap._model.findings import quote
from asciimap._model.grid import BY_STEP, Box, Cell, Side
from asciimap._story.story import Story
from asciimap._syntax.entry import EntryNode
from asciimap._syntax.entry_parser import parse_entry

_GAP = 2
"""The cells between a new room and the others, on a map whose rooms stand apart."""


def split_out(canvas: Canvas, passage: str, host: RoomKey) -> None:
    """The room lies beside the host, and takes over those of its ways that were the passage's."""
    story = Story(canvas.workspace.world)
    if any(passage in (room.name, room.passage) for _, room in story.rooms):
        message = f"There is already a room for {quote(passage)}."
        raise canvas.editable.refuse(message, "Rename that room first.")
    name = _name_for(story, passage)
    unlist_passage(canvas, passage)
    with canvas.turned_to(host.floor), tidy_margins(canvas):
        editable = canvas.editable
        taken = {*"".join(editable.rows), *editable.room_glyphs}
        room = RoomKey(host.floor, choose_glyphs([name], taken)[name], name)
        linked = list(linked_ways(story, {passage: room}))
        own = [way for way in linked if way.touches(room)] or [RoomWay(host, room)]
        placed = canvas.make_space_for(_site(canvas, room, host, own))
        canvas.apply(rooms.add_room, room.word, name, placed)
        if name != passage:
            line, _ = canvas.editable.line_of(canvas.editable.room(room.word))
            canvas.change_entry(line.number, Fields(passages=[passage]))
        _join(canvas, room, host, own, linked)
    canvas.show_room(room.floor, room.word)


def _name_for(story: Story, passage: str) -> str:
    """The one that a draft would give it, unless a room has that."""
    if passage not in story.passages:
        return passage
    name = name_rooms(Flow(story), [passage])[passage]
    return passage if any(room.name == name for _, room in story.rooms) else name


def linked_ways(story: Story, new_rooms: Mapping[str, RoomKey]) -> Iterator[RoomWay]:
    """Those that a draft would draw between the maps' rooms and some new ones, by passage."""
    keys = {
        passage: key_of(story.maps[position.map_index].name, room)
        for position, room in story.rooms
        if (passage := story.passage_of(room))
    }
    keys |= new_rooms
    flow = Flow(story)
    for way in connect(find_places(flow, [name for name in flow.passages if name in keys]).moves):
        yield _room_way(way, keys[way.source], keys[way.target])


def _room_way(way: DraftedWay, near: RoomKey, far: RoomKey) -> RoomWay:
    text = path_entry(way, {way.source: "A", way.target: "B"})
    entry = parse_entry(text)
    assert isinstance(entry, EntryNode)
    obstacles = obstacles_of(entry, text)
    return RoomWay(near, far, way.direction, way.back_direction, way.is_one_way, obstacles)


def _site(canvas: Canvas, room: RoomKey, host: RoomKey, ways: list[RoomWay]) -> list[Cell]:
    """Next to the host, on the side that a link names if one does."""
    map, editable = canvas.map, canvas.editable
    host_room, taken = editable.room(host.word), drawn_cells(editable)
    from_host = (
        way if way.near == host else way.turned_round() for way in ways if way.touches(host)
    )
    directions = (
        w.direction or (w.far_direction and OPPOSITES[w.far_direction]) for w in from_host
    )
    dx, dy = next((STEPS[each] for each in directions if each in STEPS), (0, 0))
    width, middle = width_for(room.name), map.middle_of(host_room)
    shape = canvas.cells_in(
        Box(middle.x - width // 2 + dx * width, middle.y + dy * ROOM_HEIGHT, width, ROOM_HEIGHT)
    )
    if map.style != "plan":
        return shifted(shape, free_offset(shape, with_surroundings(taken, _GAP)))
    sides = [BY_STEP[dx, dy]] if (dx, dy) in BY_STEP else list(Side)
    return shifted(shape, offset_beside(shape, taken, set(cells_of(map, host_room)), sides))


def _join(
    canvas: Canvas, room: RoomKey, host: RoomKey, own: list[RoomWay], linked: list[RoomWay]
) -> None:
    """A way of the host's that only the passage had a link for moves over, with its lock."""

    def ends(way: RoomWay) -> frozenset[RoomKey]:
        return frozenset((way.near, way.far))

    stairs, _ = staircases_of(canvas.workspace, host)
    still_linked = set(map(ends, linked))
    unlinked = [
        way.with_room_replaced(host, room)
        for way in (*Detachment(canvas, {host}).direct_ways, *stairs)
        if ends(way) not in still_linked
    ]
    inherited = {ends(way): way for way in unlinked}
    ways = []
    for way in own:
        old = inherited.pop(ends(way), None)
        ways.append(replace(way, obstacles=old.obstacles, entry=old.entry) if old else way)
    require_stairs_can_be_written(canvas, ways)
    write_ways(canvas, ways, set(), StoryDirections(canvas.workspace))
