"""A world as a story: where each passage is on the maps, and where it leads."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from asciimap._formats.world import World
from asciimap._model.features import Area, Position, Room, Way
from asciimap._model.grid import parse_cell
from asciimap._model.patterns import lazy_pattern
from asciimap._story.crossings import Crossing, ways_with_crossings
from asciimap._story.displays import Display, may_display_map, read_displays
from asciimap._story.formats import ANY_FORMAT, StoryFormat, find_format
from asciimap._story.links import (
    Link,
    conditional_stretches,
    has_hidden_links,
    read_links,
)

SETTINGS_PASSAGES = frozenset({"StoryTitle", "StoryData", "MapDefaults"})

_RESERVED_NAMES = SETTINGS_PASSAGES | ANY_FORMAT.on_every_page | ANY_FORMAT.other_special_passages
_BREAKS_LINKS = lazy_pattern(r'->|<-|://|/[*%]|[\[\]{}<>|$&\\`"\x00-\x1f]')


def linkable(name: str) -> str:
    """A name as a passage can have it: not a special one, and with no sign that breaks a link."""
    name = " ".join(_BREAKS_LINKS.sub(" ", name).split()) or "Room"
    return f"{name} room" if name in _RESERVED_NAMES else name


class Story:
    def __init__(self, world: World) -> None:
        self.world = world
        self.maps = world.maps
        self.passages = {
            name: passage
            for name, passage in world.passages.items()
            if name not in SETTINGS_PASSAGES and passage.is_prose
        }
        """By name, the passages that a player may be shown."""

    @cached_property
    def data(self) -> dict[str, object]:
        """`StoryData`, or nothing if it is missing or broken."""
        passage = self.world.passages.get("StoryData")
        try:
            data = json.loads(passage.body) if passage else None
        except (ValueError, RecursionError):
            data = None
        return data if isinstance(data, dict) else {}

    @cached_property
    def format(self) -> StoryFormat:
        return find_format(str(self.data.get("format", "")))

    @property
    def start(self) -> str:
        """The name of the first passage."""
        return str(self.data.get("start") or "Start")

    def links(self, name: str) -> list[Link]:
        return self.passages[name].parsed(read_links, self.format)

    def is_conditional(self, name: str, link: Link) -> bool:
        """Whether the story's format may hide a link of this passage."""
        # A link that is made of macros is a stretch itself, so what counts is the text before it.
        offset = link.span.start if link.is_plain else link.span.start - 1
        return offset in self.passages[name].parsed(conditional_stretches, self.format)

    def may_go_anywhere(self, name: str) -> bool:
        """Whether macros, scripts or computed links make it unknowable where a passage leads."""
        unknown = (link for link in self.links(name) if link.target not in self.passages)
        is_computed = any(link.may_be_computed for link in unknown)
        return is_computed or self.passages[name].parsed(has_hidden_links)

    @cached_property
    def on_every_page(self) -> list[str]:
        """The passages that are shown with every other, such as a header or a sidebar."""
        pattern = self.format.code_for_every_page
        code = re.compile(pattern) if pattern else None
        return [
            name
            for name, passage in self.passages.items()
            if name in self.format.on_every_page
            or not self.format.tags_on_every_page.isdisjoint(passage.tags)
            or (code and code.search(passage.body))
        ]

    def passage_of(self, room: Room) -> str | None:
        """The room's passage. A name that no link can spell may be written without its signs."""
        name = room.passage if room.passage in self.passages else linkable(room.passage)
        return name if name in self.passages else None

    def passages_of(self, room: Room) -> list[str]:
        """All that take place in a room: its own, then its scenes, then those with its tags."""
        own = self.passage_of(room)
        names = [own] if own else []
        names += [scene.name for scene in room.scenes if scene.name in self.passages]
        names += [name for tag in room.tags for name in self.passages_by_tag.get(tag.name, ())]
        return list(dict.fromkeys(names))

    @cached_property
    def passages_by_tag(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for name, passage in self.passages.items():
            for tag in passage.tags:
                found[tag].append(name)
        return dict(found)

    @cached_property
    def main_passages(self) -> dict[Area, str]:
        """For each area that has one, the passage that a way into it should lead to."""
        found: dict[Area, str] = {}
        for name, displays in self.displays.items():
            found |= {position.area: name for position in self._highlights(displays)}
        for position, room in self.rooms:
            tagged = (name for tag in room.tags for name in self.passages_by_tag.get(tag.name, ()))
            if main := self.passage_of(room) or found.get(position.area) or next(tagged, None):
                found[position.area] = main
        return found

    @cached_property
    def rooms(self) -> list[tuple[Position, Room]]:
        """Every room that has cells, with its position."""
        return [
            (Position(map_index, map.middle_of(room), room, is_exact=False), room)
            for map_index, map in enumerate(self.maps)
            for room in map.drawn_rooms
        ]

    @cached_property
    def ways(self) -> list[tuple[Way, list[Crossing]]]:
        """Every door, path and staircase, with the directions in which it can be passed."""
        return list(ways_with_crossings(self.maps))

    @cached_property
    def displays(self) -> dict[str, list[Display]]:
        """By passage, for those that have any."""
        return {
            name: displays
            for name, passage in self.passages.items()
            if may_display_map(passage.body) and (displays := passage.parsed(read_displays))
        }

    @cached_property
    def positions(self) -> dict[str, list[Position]]:
        """For each passage that is on a map, everywhere that it may be."""
        found: dict[str, list[Position]] = defaultdict(list)
        for position, room in self.rooms:
            for name in self.passages_of(room):
                found[name].append(position)
        for name, displays in self.displays.items():
            highlights = list(dict.fromkeys(self._highlights(displays)))
            if areas := {position.area for position in highlights}:
                elsewhere = [position for position in found[name] if position.area not in areas]
                found[name] = elsewhere + highlights
        return dict(found)

    @cached_property
    def sole_positions(self) -> dict[str, Position]:
        """The passages that are at exactly one position."""
        return {name: found[0] for name, found in self.positions.items() if len(found) == 1}

    @cached_property
    def map_indices(self) -> dict[str, int]:
        """By the map's name."""
        return {map.name: index for index, map in enumerate(self.maps)}

    def _highlights(self, displays: list[Display]) -> Iterator[Position]:
        for display in displays:
            if display.is_explorer and display.map_name and display.cell:
                index = self.map_indices.get(display.map_name.value)
                cell = parse_cell(display.cell.value)
                if index is not None and cell and self.maps[index].is_passable(cell):
                    yield Position(index, cell, self.maps[index].room_at(cell))
