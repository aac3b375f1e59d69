"""Passages for the rooms that have none, linked the way the map's doors lead."""

import json
import uuid
from collections import defaultdict

from msgspec import Struct

from asciimap._formats.world import Document, World
from asciimap._model.features import OPEN, Position, Room
from asciimap._model.findings import Finding, listing, quote, refusal, require_choice, warning
from asciimap._model.passage import Passage
from asciimap._model.text import BYTE_ORDER_MARK, with_line_feeds
from asciimap._story.markup.parsing import as_text
from asciimap._story.markup.story_formats import FORMATS, StoryFormat, StoryFormatName
from asciimap._story.room_links import RoomLink, RoomLinks
from asciimap._story.story import Story
from asciimap._story.text import linkable
from asciimap._syntax.twee import write_passage
from asciimap._twine.locks import ScaffoldLocks
from asciimap._twine.map_passages import map_passage
from asciimap._workspace.workspace import Workspace


class Scaffold(Struct, frozen=True):
    twee: str
    warnings: list[Finding]


class _NewPassage(Struct, frozen=True):
    name: str
    heading: str
    links: list[RoomLink]
    tags: tuple[str, ...] = ()


def scaffold(world: World, *, story_format: StoryFormatName | None = None) -> str:
    """Twee for each room that lacks a passage or, given only maps, a whole story."""
    return make_scaffold(world, story_format).twee


def make_scaffold(
    world: World, story_format: StoryFormatName | None, ifid: str | None = None
) -> Scaffold:
    """`ifid` identifies a new story, and is random unless it is given."""
    world.require_no_errors()
    world.require_maps()
    require_choice("story_format", story_format, FORMATS)
    story = Story(world)
    if story.passages or "StoryData" in world.passages:
        twee = _missing_passages(story, FORMATS[story_format] if story_format else story.format)
    else:
        twee = _whole_story(world, FORMATS[story_format or "sugarcube"], ifid or str(uuid.uuid4()))
    return Scaffold(twee, _shared_passage_warnings(story))


def _whole_story(world: World, format: StoryFormat, ifid: str) -> str:
    """It stands in for its input, so it keeps all that the input holds."""
    taken_names = {room.passage for map in world.maps for room in map.rooms}
    maps = "".join(map_passage(source, taken_names) for source in world.sources)
    story = Story(Workspace.from_texts({"map.twee": maps}).world)
    if not story.rooms:
        message = "No room of the legend is in the grid."
        raise refusal(world.at, "unused-room", message, "Draw each room with its glyph.")
    start_rooms = (map.room_at(map.start) for map in story.maps if map.start)
    _, first_room = story.rooms[0]
    data = {
        "ifid": ifid.upper(),
        "format": format.name,
        "format-version": format.version,
        "start": linkable(next(filter(None, start_rooms), first_room).passage),
    }
    title = world.passages.get("StoryTitle")
    map_passages = {source.passage for source in world.sources}
    others = (p for p in world.all_passages if p not in map_passages and p is not title)
    return "".join(
        [
            *map(_notes_before_passages, world.documents),
            _as_typed(title) if title else write_passage("StoryTitle", world.maps[0].name),
            write_passage("StoryData", json.dumps(data, indent=2)),
            *map(_as_typed, others),
            maps,
            _missing_passages(story, format),
        ]
    )


def _notes_before_passages(document: Document) -> str:
    if document.kind != "twee":
        return ""
    end = document.passages[0].start if document.passages else len(document.text)
    notes = with_line_feeds(document.text[:end]).removeprefix(BYTE_ORDER_MARK).strip()
    return f"{notes}\n\n" if notes else ""


def _as_typed(passage: Passage) -> str:
    text = f"{passage.header.removeprefix(BYTE_ORDER_MARK)}\n{with_line_feeds(passage.body)}"
    return text.rstrip() + "\n\n"


def _missing_passages(story: Story, format: StoryFormat) -> str:
    written = story.main_passages
    names = {
        (at.map_index, room.number): written.get(at.area) or linkable(room.passage)
        for at, room in story.rooms
    }
    finder = RoomLinks(story.maps, names)
    passages = []
    for name, rooms in _unwritten_rooms(story).items():
        _, first = rooms[0]
        if name in story.world.passages:
            message = f"A map or a script already has the name {quote(name)}."
            remedy = 'Give the room passage="Another".'
            raise refusal(first.origin.locate("name"), "duplicate-map", message, remedy)
        links = [
            link for at, room in rooms for link in finder.links_from((at.map_index, room.number))
        ]
        heading = as_text(first.name)
        if len(rooms) > 1:
            heading += f" <!-- {len(rooms)} rooms share this passage -->"
        scenes = (scene.name for _, room in rooms for scene in room.scenes)
        links += [RoomLink(scene, scene, OPEN) for scene in scenes if scene == linkable(scene)]
        tags = dict.fromkeys(tag.name for _, room in rooms for tag in room.tags)
        passages.append(_NewPassage(name, heading, links, tuple(tags)))
    scene_rooms = {
        scene.name: names[at.map_index, room.number]
        for at, room in story.rooms
        for scene in room.scenes
    }
    for scene, room_name in scene_rooms.items():
        if scene not in story.world.passages and scene not in names.values():
            way_back = [RoomLink("Back", room_name, OPEN)]
            passages.append(_NewPassage(scene, as_text(scene), way_back))
    for name, links in finder.junctions().items():
        if name not in story.world.passages:
            passages.append(_NewPassage(name, "A corridor", links))
    locks = ScaffoldLocks(story, format, finder, {passage.name for passage in passages})
    twee = "".join(_write(passage, format, locks) for passage in passages)
    return twee and locks.starting_values() + twee


def _unwritten_rooms(story: Story) -> dict[str, list[tuple[Position, Room]]]:
    """The rooms that have no passage, by the name that it will have."""
    rooms = defaultdict(list)
    for position, room in story.rooms:
        if position.area not in story.main_passages:
            rooms[linkable(room.passage)].append((position, room))
    return rooms


def _shared_passage_warnings(story: Story) -> list[Finding]:
    warnings = []
    for name, rooms in _unwritten_rooms(story).items():
        # Rooms that all name the passage with `passage=` share it on purpose.
        if len(rooms) > 1 and any(room.passage == room.name for _, room in rooms):
            maps = dict.fromkeys(quote(story.maps[at.map_index].name) for at, _ in rooms)
            message = f"{len(rooms)} rooms on {listing(maps)} share the passage {quote(name)}."
            remedy = 'If they are different places, give each its own: passage="Another".'
            _, second = rooms[1]
            warnings.append(
                warning(second.origin.locate("name"), "shared-passage", message, remedy)
            )
    return warnings


def _write(passage: _NewPassage, format: StoryFormat, locks: ScaffoldLocks) -> str:
    name = passage.name
    lines = [locks.write(link) for link in passage.links if link.target != name or link.is_loop]
    blank_line = format.line_break if format.line_break == "\n\n" else format.line_break * 2
    body = locks.settings(name) + passage.heading + blank_line + format.line_break.join(lines)
    return write_passage(name, body, *passage.tags)
