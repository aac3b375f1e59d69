"""A world as a story: where each passage is on the maps, and where it leads."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from asciimap._formats.world import World
from asciimap._model.features import Area, Position, Room
from asciimap._model.grid import parse_cell
from asciimap._story.graph import StoryGraph
from asciimap._story.markup.nodes import MapDisplay
from asciimap._story.rooms import RoomGraph
from asciimap._story.text import StoryText, linkable


class Story(StoryText):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.maps = world.maps

    @cached_property
    def graph(self) -> StoryGraph:
        return StoryGraph(self)

    @cached_property
    def room_graph(self) -> RoomGraph:
        in_no_room = (at for at in self.sole_positions.values() if not at.room)
        return RoomGraph(self.maps, in_no_room)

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
    def displays(self) -> dict[str, list[MapDisplay]]:
        """By passage, for those that have any."""
        return {
            name: displays
            for name, passage in self.passages.items()
            if (displays := self.markup(passage).displays)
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

    def _highlights(self, displays: list[MapDisplay]) -> Iterator[Position]:
        for display in displays:
            if display.is_explorer and display.map_name and display.cell:
                index = self.map_indices.get(display.map_name.value)
                cell = parse_cell(display.cell.value)
                if index is not None and cell and self.maps[index].is_passable(cell):
                    yield Position(index, cell, self.maps[index].room_at(cell))
