"""A world as a story: where each passage is on the maps, and where it leads."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from asciimap._checks.links import Link, has_hidden_links, read_links, without_comments
from asciimap._model.grid import Cell
from asciimap._model.map import Room
from asciimap._model.places import parse_cell
from asciimap._model.world import Passage, World

_DISPLAY = re.compile(r"\{\{#?\s*display_map\b([^{}]{0,500})\}\}|<ascii-map\b([^<>]{0,500})>")
_ATTRIBUTE = re.compile(r"""(?<![\w@-])(name|highlight|at)\s*=\s*(?:"([^"]*)"|'([^']*)')""")
_COMPUTED = re.compile(r"[$`{]|<%|^_")
_BREAKS_LINKS = re.compile(r'->|<-|[\[\]{}<>|$&\\`"\x00-\x1f]')
_SETTINGS = {"StoryTitle", "StoryData", "MapDefaults"}


class Display(NamedTuple):
    """A `display_map` or an `<ascii-map>`. What is missing or computed is None."""

    offset: int
    name: str | None
    highlight: str | None
    is_explorer: bool


class Position(NamedTuple):
    map: int
    cell: Cell
    room: int
    """The room's number in the map's `owners`, or 0."""
    is_exact: bool
    """Whether the passage is at this very cell, not just somewhere in its room."""

    @property
    def area(self) -> tuple[int, int | Cell]:
        """The map, and the room or else the cell."""
        return self.map, self.room or self.cell


def linkable(name: str) -> str:
    """A passage name less the characters that break a link in some story format."""
    if not _BREAKS_LINKS.search(name):
        return name
    return " ".join(_BREAKS_LINKS.sub(" ", name).split()) or "Room"


class Story:
    def __init__(self, world: World) -> None:
        self.world = world
        self.maps = world.maps
        self.passages = {
            name: passage
            for name, passage in world.passages.items()
            if not (passage.is_map or passage.is_code or name in _SETTINGS)
        }
        self._links: dict[str, list[Link]] = {}

    @cached_property
    def data(self) -> dict[str, object]:
        """`StoryData`. Compilers ignore one that is broken, and so do we."""
        passage = self.world.passages.get("StoryData")
        try:
            data = json.loads(passage.body) if passage else None
        except (ValueError, RecursionError):
            data = None
        return data if isinstance(data, dict) else {}

    @property
    def start(self) -> str:
        return str(self.data.get("start") or "Start")

    def links(self, name: str) -> list[Link]:
        if name not in self._links:
            self._links[name] = read_links(self.passages[name].body)
        return self._links[name]

    def may_go_anywhere(self, name: str) -> bool:
        """Whether macros, scripts or computed links make it unknowable where a passage leads."""
        unknown = (link for link in self.links(name) if link.target not in self.passages)
        computed = any(link.may_be_computed for link in unknown)
        return computed or has_hidden_links(self.passages[name].body)

    def passage_of(self, room: Room) -> str | None:
        """The room's passage. A name that no link can spell may be written without its signs."""
        if room.passage in self.passages:
            return room.passage
        return plain if (plain := linkable(room.passage)) in self.passages else None

    @cached_property
    def rooms(self) -> list[tuple[Position, Room]]:
        """Every room that has cells."""
        return [
            (Position(number, middle, owner, False), map.rooms[owner - 1])
            for number, map in enumerate(self.maps)
            for owner, middle in map.middles.items()
        ]

    @cached_property
    def displays(self) -> dict[str, list[Display]]:
        found = ((name, list(_displays(p))) for name, p in self.passages.items() if "map" in p.body)
        return {name: displays for name, displays in found if displays}

    @cached_property
    def candidates(self) -> dict[str, list[Position]]:
        """For each passage on a map, every place that it may be at."""
        found: dict[str, list[Position]] = defaultdict(list)
        for position, room in self.rooms:
            if name := self.passage_of(room):
                found[name].append(position)
        numbers = {map.name: number for number, map in enumerate(self.maps)}
        for name, displays in self.displays.items():
            exact: dict[Position, None] = {}
            for _, shown, highlight, is_explorer in displays:
                on, cell = numbers.get(shown or ""), parse_cell(highlight or "")
                if is_explorer and on is not None and cell and self.maps[on].is_passable(cell):
                    exact[Position(on, cell, int(self.maps[on].owners[cell.yx]), True)] = None
            if areas := {position.area for position in exact}:
                found[name] = [*(p for p in found[name] if p.area not in areas), *exact]
        return dict(found)

    @cached_property
    def positions(self) -> dict[str, Position]:
        """The passages that are at one known place."""
        return {name: found[0] for name, found in self.candidates.items() if len(found) == 1}


def _displays(passage: Passage) -> Iterator[Display]:
    for found in _DISPLAY.finditer(without_comments(passage.body)):
        pairs = _ATTRIBUTE.findall(found[1] or found[2] or "")
        values = {
            key: one or other for key, one, other in pairs if not _COMPUTED.search(one + other)
        }
        highlight = values.get("highlight", values.get("at"))
        yield Display(found.start(), values.get("name"), highlight, found[1] is not None)
