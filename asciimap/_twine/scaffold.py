"""Passages for the rooms that have none, linked the way the map's doors lead."""

import json
import re
import uuid
from collections.abc import Iterator
from typing import Literal, NamedTuple

from asciimap._checks.compass import Plan
from asciimap._checks.story import Story, linkable
from asciimap._formats.documents import loads
from asciimap._formats.twee import write_passage
from asciimap._model.findings import refusal, require_choice
from asciimap._model.grid import Side
from asciimap._model.map import Gate, Room
from asciimap._model.neighbours import Way, room_exits
from asciimap._model.world import World
from asciimap._twine.legends import map_passage

StoryFormat = Literal["sugarcube", "harlowe", "chapbook", "snowman", "explorer"]

# Low versions, since a compiler takes any later one with the same major number.
_FORMATS = {
    "sugarcube": ("SugarCube", "2.30.0"),
    "harlowe": ("Harlowe", "3.1.0"),
    "chapbook": ("Chapbook", "1.0.0"),
    "snowman": ("Snowman", "2.0.2"),
    "explorer": ("Explorer", "1.0.2"),
}
_MARKUP = re.compile(r"''|--|^[-\d!]|[^\w\s,.'?!()\-\x80-\U0010ffff]|[_\x00-\x1f]")


class _Exit(NamedTuple):
    label: str
    room: Room
    gate: Gate


def scaffold(world: World, *, story_format: StoryFormat | None = None) -> str:
    """Twee for each room that lacks a passage or, given only maps, a whole story."""
    world.select()
    require_choice("story_format", story_format, _FORMATS)
    story = Story(world)
    if story.passages or "StoryData" in world.passages:
        return _rooms(story, story_format or str(story.data.get("format", "")).lower())

    maps = "".join(map_passage(drawing) for drawing in world.drawings)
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
    settings = {"StoryTitle": story.maps[0].name, "StoryData": json.dumps(data, indent=2)} | kept
    head = (
        write_passage(name, body, *(world.passages[name].tags if name in kept else ()))
        for name, body in settings.items()
    )
    return "".join(head) + maps + _rooms(story, name.lower())


def _rooms(story: Story, format: str) -> str:
    rooms = story.rooms
    names = {position.area: name for name, found in story.candidates.items() for position in found}
    titles = {room: names.get(at.area) or linkable(room.passage) for at, room in rooms}
    plans = [
        Plan(map, {str(at.room): at for at, _ in rooms if at.map == number})
        for number, map in enumerate(story.maps)
    ]
    ways = [room_exits(map) for map in story.maps]
    passages: dict[str, list[str]] = {}
    for at, room in rooms:
        if at.area in names:
            continue
        lines = passages.setdefault(titles[room], [_as_text(room.name)])
        if format == "explorer" and linkable(map := story.maps[at.map].name) == map:
            lines.append(
                f'{{{{#display_map name="{map}" highlight="{at.cell}"}}}}{{{{/display_map}}}}'
            )
        links = []
        for label, target, gate in _exits(plans[at.map], at.room, ways[at.map][at.room - 1]):
            notes = ["secret"] * gate.secret + [f"locked: {linkable(gate.key or '')}"] * bool(
                gate.key
            )
            note = f" <!-- {', '.join(notes).replace('--', '-')} -->" if notes else ""
            links.append(_link(label, titles[target], format) + note)
        # Markdown joins lines unless a blank one parts them.
        lines.append(("\n" if format in ("sugarcube", "harlowe") else "\n\n").join(links))
    return "".join(write_passage(name, "\n\n".join(lines)) for name, lines in passages.items())


def _exits(plan: Plan, owner: int, ways: list[Way]) -> Iterator[_Exit]:
    """A second way on one side has the room's name too, so that a player can tell them apart."""
    rooms = plan.map.rooms
    for side in Side:
        gates = {way.to: way.gate for way in ways if way.side is side}
        ahead = (rooms[area - 1] for area in plan.ahead(owner, side) if area <= len(rooms))
        for number, room in enumerate(sorted(ahead, key=lambda room: room.secret)):
            label = side.compass.title() + f" to {linkable(room.name)}" * bool(number)
            yield _Exit(label, room, gates.get(room) or gates.get(None, Gate()))
    for way in ways:
        if way.side is None and way.to:
            yield _Exit(f"Stairs to {linkable(way.to.name)}", way.to, way.gate)


def _link(label: str, target: str, format: str) -> str:
    if format == "explorer":
        return f"[[{label}|{target}]]"
    if format == "snowman" and "-" in label + target:  # Its own links break at a hyphen.
        return f'<a href="javascript:void(0)" data-passage="{target}">{label}</a>'
    return f"[[{label}->{target}]]" if format in _FORMATS else f"[[{label}|{target}]]"


def _as_text(words: str) -> str:
    """Words that no story format takes for markup."""
    return _MARKUP.sub(lambda found: "".join(f"&#{ord(c)};" for c in found[0]), words)
