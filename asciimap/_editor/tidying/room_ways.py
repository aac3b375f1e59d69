"""Doors, paths and stairs as ways between two rooms, apart from how they are drawn."""

from collections.abc import Iterator
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from asciimap._changes.editable import EditableMap
from asciimap._editor.fields import read_fields
from asciimap._editor.requests import Fields
from asciimap._model.directions import Direction
from asciimap._model.features import Room, Way
from asciimap._model.findings import NOWHERE, quote, refusal
from asciimap._syntax.entry import EntryNode
from asciimap._workspace.workspace import Workspace

_WAY_KINDS = ("door", "path", "stairs")


class RoomKey(Struct, frozen=True):
    """Finds a room again after its map has been edited."""

    floor: str
    word: str
    """Its glyph or, if it has none, its name."""
    name: str


class EntryKey(Struct, frozen=True):
    """Finds a way's entry again, for as long as no way is added to its map or removed."""

    floor: str
    index: int
    """Among the map's doors, paths and stairs."""


class RoomWay(Struct, frozen=True):
    near: RoomKey
    far: RoomKey
    """If it is one-way, it leads here."""
    direction: Direction | None = None
    far_direction: Direction | None = None
    is_one_way: bool = False
    obstacles: Fields = Fields()
    """Its lock, secrecy and condition, as they are typed."""
    entry: EntryKey | None = None

    @property
    def crossings(self) -> set[tuple[RoomKey, RoomKey]]:
        forward, back = (self.near, self.far), (self.far, self.near)
        return {forward} if self.is_one_way else {forward, back}

    def touches(self, room: RoomKey) -> bool:
        return room in (self.near, self.far)

    def turned_round(self) -> "RoomWay":
        ends = replace(self, near=self.far, far=self.near)
        return replace(ends, direction=self.far_direction, far_direction=self.direction)

    def with_room_replaced(self, old: RoomKey, new: RoomKey) -> "RoomWay":
        near, far = (new if end == old else end for end in (self.near, self.far))
        return replace(self, near=near, far=far)


def key_of(floor: str, room: Room) -> RoomKey:
    return RoomKey(floor, room.glyph or room.name, room.name)


def obstacles_of(entry: EntryNode, line: str) -> Fields:
    fields = read_fields(entry, line)
    return Fields(
        locked=fields.locked, key=fields.key, secret=fields.secret, condition=fields.condition
    )


def joined_obstacles(one: Fields, other: Fields, near: RoomKey, far: RoomKey) -> Fields:
    """Those of a way that had an entry at each end, and is to have only one."""
    if Fields() in (one, other) or one == other:
        return other if one == Fields() else one
    message = (
        f"The way between {quote(near.name)} and {quote(far.name)} has a different lock or "
        "condition at each end, and could keep only one."
    )
    raise refusal(NOWHERE, "bad-edit", message, "Take one of them off first.")


class WayEntries:
    """The entries of one map's doors, paths and stairs."""

    def __init__(self, editable: EditableMap) -> None:
        self.editable = editable
        self.floor = editable.passage.name
        found = (pair for pair in editable.entries if pair[1].kind in _WAY_KINDS)
        self.by_key = {EntryKey(self.floor, index): pair for index, pair in enumerate(found)}

    def key_of(self, way: Way) -> EntryKey:
        return self.keys_by_line[self.editable.line_number(way.origin)]

    @cached_property
    def keys_by_line(self) -> dict[int, EntryKey]:
        return {line.number: key for key, (line, _) in self.by_key.items()}

    def obstacles(self, way: Way) -> Fields:
        line, entry = self.by_key[self.key_of(way)]
        return obstacles_of(entry, line.text)

    def between_rooms(self) -> Iterator[RoomWay]:
        """The paths, and the doors that lead straight from one room to another."""
        map = self.editable.map
        if map is None:
            return
        for door in map.doors:
            near, far = map.room_at(door.cell), map.room_at(door.far_cell)
            if near and far and near is not far and not door.is_gap:
                yield self._room_way(door, near, far, door.side.compass, door.side.opposite.compass)
        for path in map.paths:
            near, far = map.room_at(path.cell), map.room_at(path.far_cell)
            if near and far:
                yield self._room_way(path, near, far, path.near.direction, path.far.direction)

    def _room_way(
        self, way: Way, near: Room, far: Room, direction: Direction | None, back: Direction | None
    ) -> RoomWay:
        ends = key_of(self.floor, near), key_of(self.floor, far)
        return RoomWay(
            *ends, direction, back, way.gate.one_way, self.obstacles(way), self.key_of(way)
        )


def staircases_of(workspace: Workspace, room: RoomKey) -> tuple[list[RoomWay], set[EntryKey]]:
    """The stairs between a room and others, and their entries, of which each may have two."""
    ways: dict[frozenset[RoomKey], RoomWay] = {}
    keys = set()
    for way in _stairs_entries(workspace, room):
        keys |= {way.entry} if way.entry else set()
        twin = ways.setdefault(frozenset((way.near, way.far)), way)
        if twin is not way:
            obstacles = joined_obstacles(twin.obstacles, way.obstacles, way.near, way.far)
            leading = way if way.is_one_way else twin
            ways[frozenset((way.near, way.far))] = replace(
                leading, is_one_way=way.is_one_way != twin.is_one_way, obstacles=obstacles
            )
    return list(ways.values()), keys


def _stairs_entries(workspace: Workspace, room: RoomKey) -> Iterator[RoomWay]:
    for source, map in zip(workspace.world.sources, workspace.world.maps, strict=True):
        if source.legend is None or not map.stairs:
            continue
        entries = WayEntries(EditableMap(workspace, map.name))
        for stairs in map.stairs:
            near, far = map.room_at(stairs.cell), stairs.far_end and stairs.far_end.room
            if not (stairs.has_entry and near and far and stairs.far_map):
                continue
            key = entries.key_of(stairs)
            way = RoomWay(
                key_of(map.name, near),
                key_of(stairs.far_map, far),
                is_one_way=entries.by_key[key][1].find("one_way") is not None,
                obstacles=entries.obstacles(stairs),
                entry=key,
            )
            if way.touches(room):
                yield way
