"""Passages for the rooms that have none, linked the way the map's doors lead."""

import json
import re
import uuid
from typing import Literal

from asciimap._checks.story import Position, Story, linkable
from asciimap._formats.documents import loads
from asciimap._formats.twee import write_passage
from asciimap._model.findings import quote, refusal, require_choice
from asciimap._model.world import World
from asciimap._twine.exits import Exit, Exits
from asciimap._twine.legends import map_passage

StoryFormat = Literal["sugarcube", "harlowe", "chapbook", "snowman", "explorer"]

# Low versions, since a compiler takes any later one with the same major number.
_FORMATS = {
    "sugarcube": ("SugarCube", "2.30.0"),
    "harlowe": ("Harlowe", "3.1.0"),
    "chapbook": ("Chapbook", "2.0.0"),
    "snowman": ("Snowman", "2.0.2"),
    "explorer": ("Explorer", "1.0.2"),
}
# The others take Markdown, which joins lines unless a blank one parts them.
_LINE_BREAKS = {"sugarcube": "\n", "harlowe": "\n", "snowman": "<br>\n"}
_MARKUP = re.compile(r"''|--|^[-\d!]|[^\w\s,.'?!()\-\x80-\U0010ffff]|[_\x00-\x1f]")


def scaffold(world: World, *, story_format: StoryFormat | None = None) -> str:
    """Twee for each room that lacks a passage or, given only maps, a whole story."""
    world.select()
    require_choice("story_format", story_format, _FORMATS)
    story = Story(world)
    if story.passages or "StoryData" in world.passages:
        return _rooms(story, story_format or str(story.data.get("format", "")).lower())

    taken = {room.passage for map in world.maps for room in map.rooms}
    maps = "".join(map_passage(drawing, taken) for drawing in world.drawings)
    story = Story(loads(maps))
    name, version = _FORMATS[story_format or "sugarcube"]
    if not story.rooms:
        message = "No room of the legend is in the grid."
        raise refusal(world.at, "unused-room", message, "Draw each room with its glyph.")
    starts = (map.room_at(map.start) for map in story.maps if map.start)
    first = next(filter(None, starts), None) or story.rooms[0][1]
    data = {
        "ifid": str(uuid.uuid4()).upper(),
        "format": name,
        "format-version": version,
        "start": linkable(first.passage),
    }
    kept = {name: p.body for name, p in world.passages.items() if not p.is_map}
    settings = {"StoryTitle": world.maps[0].name, "StoryData": json.dumps(data, indent=2)} | kept
    head = (
        write_passage(name, body, *(world.passages[name].tags if name in kept else ()))
        for name, body in settings.items()
    )
    return "".join(head) + maps + _rooms(story, name.lower())


def _rooms(story: Story, format: str) -> str:
    written = {
        position.area: name for name, found in story.candidates.items() for position in found
    }
    titles = {room: written.get(at.area) or linkable(room.passage) for at, room in story.rooms}
    positions: list[dict[str, Position]] = [{} for _ in story.maps]
    for at, _ in story.rooms:
        positions[at.map][str(at.room)] = at
    finders = [Exits(map, own, titles) for map, own in zip(story.maps, positions, strict=True)]

    passages: dict[str, tuple[str, list[Exit]]] = {}
    for at, room in story.rooms:
        if at.area in written:
            continue
        if titles[room] in story.world.passages:
            message = f"A map or a script already has the name {quote(titles[room])}."
            raise refusal(room.at, "duplicate-map", message, 'Give the room passage="Another".')
        passages.setdefault(titles[room], (room.name, []))[1].extend(finders[at.map].of(at.room))
    for finder in finders:
        for title, exits in finder.junctions().items():
            if title not in story.world.passages:
                passages[title] = "A corridor", exits
    return "".join(_passage(title, *content, format) for title, content in passages.items())


def _passage(title: str, heading: str, exits: list[Exit], format: str) -> str:
    links = []
    for label, target, gates in exits:
        notes = ["secret"] * any(gate.secret for gate in gates)
        notes += [f"locked: {linkable(gate.key)}" for gate in gates if gate.key]
        note = f" <!-- {', '.join(notes).replace('--', '-')} -->" if notes else ""
        links += [_link(label, target, format) + note] * (target != title)
    line_break = _LINE_BREAKS.get(format, "\n\n")
    gap = line_break if line_break == "\n\n" else line_break * 2
    return write_passage(title, _as_text(heading) + gap + line_break.join(links))


def _link(label: str, target: str, format: str) -> str:
    if format == "explorer":
        return f"[[{label}|{target}]]"
    if format == "snowman" and "-" in label + target:  # Its own links break at a hyphen.
        return f'<a href="javascript:void(0)" data-passage="{target}">{label}</a>'
    return f"[[{label}->{target}]]" if format in _FORMATS else f"[[{label}|{target}]]"


def _as_text(words: str) -> str:
    """Words that no story format takes for markup."""
    return _MARKUP.sub(lambda found: "".join(f"&#{ord(c)};" for c in found[0]), words)
