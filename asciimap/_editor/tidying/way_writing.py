"""Write each way between two rooms as the door, path or stairs that fits where they now lie."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from functools import cached_property

import numpy as np
from msgspec.structs import replace

from asciimap._changes import entries
from asciimap._editor.canvas import Canvas
from asciimap._editor.fields import rewritten_entry, write_entry
from asciimap._editor.requests import Fields
from asciimap._editor.tidying.room_ways import EntryKey, RoomKey, RoomWay, WayEntries
from asciimap._editor.tidying.story_directions import StoryDirections
from asciimap._editor.ways import require_stairs_can_find
from asciimap._model.directions import OPPOSITES, STEPS, Direction
from asciimap._model.features import NO_ROOM, Room
from asciimap._model.grid import BY_COMPASS, Cell, Side, beyond
from asciimap._model.map import Map
from asciimap._model.neighbours import doorways
from asciimap._model.rooms import rooms_by_word

Edge = tuple[Cell, Side]
NewEntry = tuple[str, EntryKey | None, Fields]
"""The floor that it goes on, the entry whose place it may take, and what it says."""


class WayShaper:
    """Chooses the shapes of ways on one map."""

    def __init__(
        self, map: Map, story: StoryDirections, rewritten_lines: Collection[int] = ()
    ) -> None:
        """The doors on these lines of the map's file leave their edges free."""
        self.map = map
        self.story = story
        self.has_doors = map.style == "plan"
        self._rooms = rooms_by_word(map.rooms)
        staying = (door for door in map.doors if door.origin.at.line not in rewritten_lines)
        self._taken = {face for door in staying for face in door.faces}

    def fields_for(self, way: RoomWay) -> Fields:
        edge = self.door_edge(way) if self.has_doors else None
        if edge:
            return self.door_fields(way, edge)
        direction, far_direction = self.directions(way)
        return replace(
            gate_fields(way, "path"),
            place=way.near.word,
            to=way.far.word,
            way=direction,
            far_way=far_direction,
        )

    def door_fields(self, way: RoomWay, edge: Edge) -> Fields:
        """The entry names the two rooms if that puts the door on this edge."""
        cell, side = edge
        self._taken |= {edge, (cell.toward(side), side.opposite)}
        if self._doorways.get((self._number(way.near), self._number(way.far))) == edge:
            return replace(gate_fields(way, "door"), place=way.near.word, to=way.far.word)
        return replace(gate_fields(way, "door"), place=str(cell), side=side.compass)

    def door_edge(self, way: RoomWay) -> Edge | None:
        """A free edge between its rooms, on a side that the story allows."""
        near, far = self._number(way.near), self._number(way.far)
        if (near, far) not in self._doorways or not self._may_be_door(way):
            return None
        numbers = self.map.room_numbers
        edges = [self._doorways[near, far]]
        for side in Side:
            meets = (numbers == near) & (beyond(numbers, side, NO_ROOM) == far)
            edges += [(self.map.cell(index), side) for index in np.flatnonzero(meets)]
        free = (edge for edge in edges if edge not in self._taken and self.allows(way, edge[1]))
        return min(free, key=lambda edge: edge[1].compass != way.direction, default=None)

    def allows(self, way: RoomWay, side: Side) -> bool:
        """Whether the story's links could mean a door on that side of the near room."""
        for each, leaves_by in ((way, side), (way.turned_round(), side.opposite)):
            named = [d for d in self.story.between(each.near, each.far) or () if d in STEPS]
            if named and leaves_by.compass not in named:
                return False
        return True

    def directions(self, way: RoomWay) -> tuple[Direction | None, Direction | None]:
        """Those of a path. One that the story does not give goes when it points the wrong way."""
        return self._direction(way), self._direction(way.turned_round())

    def _direction(self, way: RoomWay) -> Direction | None:
        named = self.story.between(way.near, way.far)
        if named is None or way.direction in named or way.direction not in STEPS:
            return way.direction
        if named:
            return named[0]
        start, end = (self.map.middle_of(self._room(key)) for key in (way.near, way.far))
        dx, dy = STEPS[way.direction]
        return way.direction if (end.x - start.x) * dx + (end.y - start.y) * dy > 0 else None

    def _may_be_door(self, way: RoomWay) -> bool:
        """A climb or a diagonal stays a path. So does a bend, unless only the layout made it."""
        directions = [each for each in (way.direction, way.far_direction) if each]
        if not all(each in BY_COMPASS for each in directions):
            return False
        is_bent = len(directions) == 2 and OPPOSITES[directions[0]] != directions[1]
        return not is_bent or self.story.between(way.near, way.far) is not None

    def _room(self, key: RoomKey) -> Room:
        return self._rooms[key.word]

    def _number(self, key: RoomKey) -> int:
        return self._room(key).number

    @cached_property
    def _doorways(self) -> dict[tuple[int, int], Edge]:
        return doorways(self.map.room_numbers)


def gate_fields(way: RoomWay, kind: str) -> Fields:
    return replace(way.obstacles, kind=kind, one_way=way.is_one_way)


def write_ways(
    canvas: Canvas, ways: Sequence[RoomWay], obsolete: Set[EntryKey], story: StoryDirections
) -> None:
    """A way is written over its own entry, if it has one. The other obsolete entries go."""
    replaced = {*obsolete, *(way.entry for way in ways if way.entry)}
    floors = {way.near.floor for way in ways if way.near.floor == way.far.floor}
    shapers = {floor: shaper_for(canvas.on(floor), story, replaced) for floor in floors}
    written: list[NewEntry] = []
    for way in ways:
        if way.near.floor == way.far.floor:
            written.append((way.near.floor, way.entry, shapers[way.near.floor].fields_for(way)))
        else:
            written.append((way.near.floor, way.entry, _stairs_fields(way)))
    write_entries(canvas, written, replaced)


def shaper_for(canvas: Canvas, story: StoryDirections, replaced: Set[EntryKey]) -> WayShaper:
    editable = canvas.editable
    by_key = WayEntries(editable).by_key
    first_line = editable.passage.line + 1
    lines = {first_line + by_key[key][0].number for key in replaced if key in by_key}
    return WayShaper(canvas.map, story, lines)


def write_entries(canvas: Canvas, written: Iterable[NewEntry], obsolete: Set[EntryKey]) -> None:
    changes: dict[EntryKey, Fields | None] = dict.fromkeys(obsolete)
    additions = defaultdict(list)
    for floor, key, fields in written:
        if key and key.floor == floor and changes.get(key) is None:
            changes[key] = fields
        else:
            additions[floor].append(write_entry(fields))
    for floor in dict.fromkeys(key.floor for key in changes):
        _change_entries(canvas, floor, changes)
    for floor, texts in additions.items():
        canvas.apply_to(floor, entries.add_entries, texts)


def require_stairs_can_be_written(canvas: Canvas, ways: Iterable[RoomWay]) -> None:
    for way in ways:
        if way.near.floor != way.far.floor:
            require_stairs_can_find(canvas, way.near.name, way.far.name)


def _stairs_fields(way: RoomWay) -> Fields:
    return replace(gate_fields(way, "stairs"), place=way.near.word, to=way.far.name)


def _change_entries(canvas: Canvas, floor: str, changes: Mapping[EntryKey, Fields | None]) -> None:
    texts = {}
    for key, (line, entry) in WayEntries(canvas.on(floor).editable).by_key.items():
        if key in changes:
            fields = changes[key]
            texts[line.number] = rewritten_entry(entry, fields) if fields else None
    canvas.apply_to(floor, entries.change_entries, texts)
