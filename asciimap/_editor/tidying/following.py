"""Mend a map's ways after its cells have changed, so that they join the rooms that they did."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from asciimap._changes import cells
from asciimap._changes.coordinates import Movement
from asciimap._changes.editable import EditableMap
from asciimap._editor.canvas import Canvas
from asciimap._editor.tidying.corridors import (
    Corridor,
    CorridorDoor,
    corridor_labels,
    find_corridors,
)
from asciimap._editor.tidying.room_ways import EntryKey, RoomKey, RoomWay, WayEntries, key_of
from asciimap._editor.tidying.story_directions import StoryDirections
from asciimap._editor.tidying.symbols import move_symbols, remove_walls
from asciimap._editor.tidying.way_writing import (
    Edge,
    NewEntry,
    WayShaper,
    write_entries,
    write_ways,
)
from asciimap._model.features import Door
from asciimap._model.grid import Cell
from asciimap._model.map import Map
from asciimap._model.rooms import rooms_by_word


def unmoved(cell: Cell) -> Cell:
    return cell


@contextmanager
def ways_following(
    canvas: Canvas, movement: Movement = unmoved, *, keeps_corridors: bool = False
) -> Iterator[None]:
    """Wraps a change that leaves every room some cells.

    `movement` says where the change puts each cell, apart from the growth of the grid.
    Unless it `keeps_corridors`, one that no longer joins two rooms is erased.
    """
    before, old_shift = canvas.editable, canvas.shift
    yield
    dx, dy = canvas.shift.x - old_shift.x, canvas.shift.y - old_shift.y

    def moved(cell: Cell) -> Cell | None:
        new = movement(cell)
        return new and Cell(new.x + dx, new.y + dy)

    if before.map and before.entries and canvas.editable.map:
        _Follower(canvas, before, before.map, moved).mend(keeps_corridors=keeps_corridors)


class _Follower:
    def __init__(self, canvas: Canvas, before: EditableMap, old: Map, moved: Movement) -> None:
        self.canvas, self.old, self.new, self.moved = canvas, old, canvas.map, moved
        self.old_entries, new_entries = WayEntries(before), WayEntries(canvas.editable)
        self.story = StoryDirections(before.workspace)
        # Deleting a row or a column takes the entries that name its cells with it.
        survivors = (
            key
            for key, (_, entry) in self.old_entries.by_key.items()
            if all(moved(t.place) for t in entry.tokens if isinstance(t.place, Cell))
        )
        self.new_keys = dict(zip(survivors, new_entries.by_key, strict=True))
        self.new_doors = {new_entries.key_of(d): d for d in self.new.doors if not d.is_gap}
        self.new_rooms = rooms_by_word(self.new.rooms)
        self.ways: list[RoomWay] = []
        self.moved_doors: list[NewEntry] = []
        self.obsolete: set[EntryKey] = set()
        """By their keys in the old map."""
        self.dead_ends: list[Corridor] = []

    def mend(self, *, keeps_corridors: bool) -> None:
        corridors = find_corridors(self.old_entries)
        self._follow_ways_between_rooms()
        for corridor in corridors:
            self._follow_corridor(corridor)
        self._drop_inner_doors()
        ways = [replace(way, entry=way.entry and self.new_keys.get(way.entry)) for way in self.ways]
        obsolete = {self.new_keys[key] for key in self.obsolete if key in self.new_keys}
        write_entries(self.canvas, self.moved_doors, set())
        write_ways(self.canvas, ways, obsolete, self.story)
        if self.dead_ends and not keeps_corridors:
            leftovers = [cell for each in self.dead_ends for cell in self._remains_of(each)]
            self.canvas.apply(cells.erase_cells, leftovers)
        self._save_symbols(corridors)

    def _follow_ways_between_rooms(self) -> None:
        old_shaper, shaper = WayShaper(self.old, self.story), WayShaper(self.new, self.story)
        for way in self.old_entries.between_rooms():
            assert way.entry
            if self.old_entries.by_key[way.entry][1].kind == "door":
                is_affected = not self._door_holds(way, shaper)
            elif self._rooms_have_kept_their_places(way):
                is_affected = False
            else:
                have_met = shaper.door_edge(way) and not old_shaper.door_edge(way)
                directions = way.direction, way.far_direction
                has_turned = old_shaper.directions(way) == directions != shaper.directions(way)
                is_affected = bool(shaper.has_doors and have_met) or has_turned
            if is_affected:
                self.ways.append(way)

    def _door_holds(self, way: RoomWay, shaper: WayShaper) -> bool:
        door = self._door_now(way.entry)
        if door is None or [self._room_at(cell) for cell, _ in door.faces] != [way.near, way.far]:
            return False
        return door.side.compass == way.direction or shaper.allows(way, door.side)

    def _rooms_have_kept_their_places(self, way: RoomWay) -> bool:
        """Relative to each other. It spares most edits a reading of the story."""

        def shapes(map: Map) -> list[tuple[int, int]]:
            rooms = rooms_by_word(map.rooms)
            found = [
                map.cell(i) for end in (way.near, way.far) for i in map.cells_of(rooms[end.word])
            ]
            return [(x - found[0].x, y - found[0].y) for x, y in found]

        return shapes(self.old) == shapes(self.new)

    def _follow_corridor(self, corridor: Corridor) -> None:
        remains = self._remains_of(corridor)
        edges = {door: self._edge_for(door, remains) for door in corridor.doors}
        # A corridor may have been cut, and then only the doors of one part still meet.
        labels = corridor_labels(self.new)
        parts = {door: labels.item(e[0].toward(e[1]).yx) for door, e in edges.items() if e}
        main_part = max(parts.values(), key=list(parts.values()).count, default=None)
        lost = [
            door
            for door in corridor.doors
            if door not in parts or (corridor.is_plain and parts[door] != main_part)
        ]
        self.ways += corridor.bypasses(lost)
        if lost and corridor.ends_without(lost):
            self.dead_ends.append(corridor)
            lost = list(corridor.doors)
        self.obsolete |= {door.entry for door in lost}
        for door, edge in edges.items():
            if edge and door not in lost:
                self._put_door(door, edge)

    def _remains_of(self, corridor: Corridor) -> set[Cell]:
        cells = filter(None, map(self.moved, corridor.cells))
        return {cell for cell in cells if self.new.is_passable(cell) and not self.new.room_at(cell)}

    def _edge_for(self, door: CorridorDoor, remains: set[Cell]) -> Edge | None:
        """Where it still is or else, on the same side of its room, where it could be."""
        now = self._door_now(door.entry)
        room = self.new_rooms[door.room.word]
        own = {self.new.cell(index) for index in self.new.cells_of(room)}
        taken = {face for each in self.new.doors if each is not now for face in each.faces}
        edges = [*(now.faces if now else ()), *((cell, door.side) for cell in sorted(own))]
        fitting = (e for e in edges if e[0] in own and e[0].toward(e[1]) in remains)
        return next((edge for edge in fitting if edge not in taken), None)

    def _put_door(self, door: CorridorDoor, edge: Edge) -> None:
        now = self._door_now(door.entry)
        if now and edge in now.faces:
            return
        cell, side = edge if door.lets_out else (edge[0].toward(edge[1]), edge[1].opposite)
        is_one_way = door.lets_in != door.lets_out
        fields = replace(
            door.obstacles, kind="door", place=str(cell), side=side.compass, one_way=is_one_way
        )
        self.moved_doors.append((self.canvas.name, self.new_keys.get(door.entry), fields))

    def _drop_inner_doors(self) -> None:
        """A door within a room or a corridor goes when it has nothing to stand between."""
        for door in self.old.doors:
            if not door.is_gap and self.old.room_at(door.cell) is self.old.room_at(door.far_cell):
                key = self.old_entries.key_of(door)
                if self._door_now(key) is None:
                    self.obsolete.add(key)

    def _save_symbols(self, corridors: list[Corridor]) -> None:
        """Those whose cell has gone stay in their room, or go to one on their corridor."""
        map = self.canvas.map
        beside = {cell: each.doors[0].room.word for each in corridors for cell in each.cells}
        places: dict[Cell, str | None] = {}
        for _, entry in self.old_entries.editable.entries:
            for cell in (token.place for token in entry.tokens):
                if not (isinstance(cell, Cell) and self.old.is_passable(cell)):
                    continue
                room, now = self.old.room_at(cell), self.moved(cell)
                if now and not map.is_passable(now):
                    places[now] = (room.glyph or room.name) if room else beside.get(cell)
        move_symbols(self.canvas, places)
        # A wall that comes and goes needs an open edge to stand on.
        gaps = {(self.moved(door.cell), door.side) for door in self.old.doors if door.is_gap}
        gaps -= {face for door in map.doors for face in door.faces}
        remove_walls(self.canvas, lambda cell, side: cell in places or (cell, side) in gaps)

    def _door_now(self, old_key: EntryKey | None) -> Door | None:
        key = old_key and self.new_keys.get(old_key)
        return self.new_doors.get(key) if key else None

    def _room_at(self, cell: Cell) -> RoomKey | None:
        room = self.new.room_at(cell)
        return key_of(self.canvas.name, room) if room else None
