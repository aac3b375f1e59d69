"""Lay some rooms out again, as a draft would, and keep all that the author has given them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from asciimap._changes import entries
from asciimap._draft.connections import DraftedWay
from asciimap._draft.glyphs import width_for
from asciimap._draft.layout.drawing import Doorway
from asciimap._draft.layout.floor import Floor
from asciimap._draft.layout.rooms import lay_out
from asciimap._editor.canvas import Canvas
from asciimap._editor.requests import Fields
from asciimap._editor.tidying.detaching import Detachment
from asciimap._editor.tidying.repainting import repaint
from asciimap._editor.tidying.room_ways import RoomKey, RoomWay, key_of
from asciimap._editor.tidying.space import gap_in, rooms_in, shifted
from asciimap._editor.tidying.story_directions import StoryDirections
from asciimap._editor.tidying.way_writing import NewEntry, WayShaper, shaper_for, write_entries
from asciimap._model.directions import STEPS, Direction
from asciimap._model.features import Room, Style
from asciimap._model.grid import Box, Cell
from asciimap._model.limits import require_drafted_links, require_drafted_rooms
from asciimap._model.map import Map


def arrange(canvas: Canvas, box: Box | None, style: Style | None) -> None:
    """The rooms whose middles are in the box, or else the floor, which then takes the style."""
    map = canvas.map
    style = style or map.style
    start = map.room_at(map.start) if map.start else None
    rooms = {
        key_of(canvas.name, room): room
        for room in sorted(rooms_in(map, box), key=lambda room: room is not start)
    }
    _require_arrangeable(canvas, rooms)
    story = StoryDirections(canvas.workspace)
    detachment = Detachment(canvas, rooms.keys())
    ways = [_with_story_directions(way, story) for way in detachment.ways]
    require_drafted_links(len(ways), map.origin.at)
    inner = [way for way in ways if way.near != way.far and {way.near, way.far} <= rooms.keys()]
    floor = _lay_out(map, rooms, inner, style)

    detachment.erase_corridors(canvas)
    origin = repaint(canvas, list(rooms.values()), floor.cells, gap_in(style))
    if box is None:
        _set_style(canvas, style)
    shaper = shaper_for(canvas, story, detachment.entries)
    shaper.has_doors = style == "plan"
    written: list[NewEntry] = []
    for way, doorways in zip(inner, floor.doorways, strict=True):
        if doorways:
            ways.remove(way)
            written += ((canvas.name, way.entry, f) for f in _doors(shaper, way, doorways, origin))
    written += ((canvas.name, way.entry, shaper.fields_for(way)) for way in ways)
    write_entries(canvas, written, detachment.entries)


def _require_arrangeable(canvas: Canvas, rooms: Mapping[RoomKey, Room]) -> None:
    editable = canvas.editable
    if canvas.map.picture:
        message = "These rooms are parts of a picture, so they cannot be arranged."
        raise editable.refuse(message, "Delete the picture's entry first.")
    if len(rooms) < 2:
        raise editable.refuse("It takes two rooms or more to arrange.", "Select more of them.")
    require_drafted_rooms(len(rooms), canvas.map.origin.at)


def _with_story_directions(way: RoomWay, story: StoryDirections) -> RoomWay:
    """A direction that only the old layout gave it is no reason to keep that layout."""

    def direction(way: RoomWay) -> Direction | None:
        named = story.between(way.near, way.far)
        if named is None or way.direction in named or way.direction not in (None, *STEPS):
            return way.direction
        return next(iter(named), None)

    return replace(way, direction=direction(way), far_direction=direction(way.turned_round()))


def _lay_out(
    map: Map, rooms: Mapping[RoomKey, Room], ways: Sequence[RoomWay], style: Style
) -> Floor:
    """Where the rooms now lie is its first try, so a rough arrangement comes out tidied."""
    # The layout reads compass points in names, and needs each name to be different.
    repeats = Counter(room.label for room in rooms.values())
    names = {
        key: room.label if repeats[room.label] == 1 else f"{room.label} {key.word}"
        for key, room in rooms.items()
    }
    placed = [mark.cell for mark in map.marks] + [item.cell for item in map.items]
    placed += [stairs.cell for stairs in map.stairs] + ([map.start] if map.start else [])
    counts = Counter(map.room_numbers.item(cell.yx) for cell in placed)
    return lay_out(
        list(names.values()),
        [
            DraftedWay(names[w.near], names[w.far], w.direction, w.far_direction, w.is_one_way)
            for w in ways
        ],
        style,
        widths={names[k]: width_for(room.label, counts[room.number]) for k, room in rooms.items()},
        editor_positions={names[key]: map.middle_of(room) for key, room in rooms.items()},
        story_size=len(rooms),
    )


def _set_style(canvas: Canvas, style: Style) -> None:
    lines = [line.number for line, entry in canvas.editable.entries if entry.kind == "style"]
    if lines:
        text = None if style == "plan" else f"style {style}"
        canvas.apply(entries.change_entries, {lines[0]: text})
    elif style != "plan":
        canvas.apply(entries.add_entry, f"style {style}")


def _doors(
    shaper: WayShaper, way: RoomWay, doorways: Sequence[Doorway], origin: Cell
) -> Iterator[Fields]:
    """A corridor has its lock, or its one-way door, at the far end, but its secret at both."""
    edges = [(shifted([each.cell], origin)[0], each.side) for each in doorways]
    for cell, side in edges[:-1]:
        hiding = way.obstacles if way.obstacles.secret or not way.obstacles.locked else Fields()
        yield replace(hiding, kind="door", place=str(cell), side=side.compass)
    yield shaper.door_fields(way, edges[-1])
