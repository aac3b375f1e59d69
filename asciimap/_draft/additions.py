"""Add rooms, scenes and ways to existing maps.

Each kind goes in as one batch of edits, since the maps are read again after every batch.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from asciimap._changes import grid
from asciimap._changes.cells import cell_edits
from asciimap._changes.editable import EditableMap
from asciimap._changes.entries import entry_additions, token_removal
from asciimap._changes.passages import add_passages, unused_name
from asciimap._changes.rooms import delete_room, word_for
from asciimap._draft import writing
from asciimap._draft.connections import DraftedWay
from asciimap._draft.existing import ExistingWays
from asciimap._draft.glyphs import glyphs_by_passage
from asciimap._draft.layout.lattice import slots_of
from asciimap._draft.siting import GrowingFloor
from asciimap._model.directions import OPPOSITES
from asciimap._model.features import Gate, Room
from asciimap._model.grid import Cell, Side
from asciimap._model.map import Map
from asciimap._model.neighbours import doorways
from asciimap._model.passage import MAP_TAG
from asciimap._story.story import Story
from asciimap._syntax.twee import write_passage
from asciimap._workspace.workspace import Edits, Workspace


class MapEditor:
    """It edits only the maps of one file. Rooms are known by their passages."""

    def __init__(self, workspace: Workspace, path: str) -> None:
        self.workspace = workspace
        self.story = Story(workspace.world)
        self._path = path

    @property
    def editable(self) -> list[int]:
        """The indices of those maps."""
        return list(filter(self._is_editable, range(len(self.story.maps))))

    def is_in_another_file(self, passage: str) -> bool:
        """Whether a passage's room is on a map that cannot be edited here."""
        found = self._room(passage)
        return found is not None and not self._is_editable(found[0])

    def drop_ignored_rooms(self) -> list[str]:
        """It gives their passages."""
        ignored = [name for map in self.story.maps for name in map.ignored]
        dropped = []
        for name in ignored:
            found = self._room(name)
            if found and self._is_editable(found[0]) and found[1].passage == name:
                map = self.story.maps[found[0]]
                self._apply(
                    [delete_room(self.workspace, map.name, found[1].glyph or found[1].name)]
                )
                dropped.append(name)
        return dropped

    def add_rooms(self, sites: Sequence[GrowingFloor]) -> None:
        drawn = [(site, site.map) for site in sites if site.map]
        for side in Side:
            counts = {map.name: _overhang(site, map, side) for site, map in drawn}
            self._apply(grid.grow(self.workspace, name, side, n) for name, n in counts.items() if n)
        self._apply(self._painting(site, map) for site, map in drawn)
        self._add_floors([site for site in sites if site.map is None])

    def add_scenes(self, scenes: Mapping[str, Sequence[str]]) -> list[str]:
        """`scenes` are by room. It gives those that it could add."""
        entries: dict[int, list[str]] = defaultdict(list)
        added: list[str] = []
        for name, own in scenes.items():
            if own and (found := self._room(name)) and self._is_editable(found[0]):
                index, room = found
                entries[index] += writing.scene_entries(word_for(room), own)
                added += own
        self._add_entries(entries)
        return added

    def add_ways(self, ways: Iterable[DraftedWay]) -> list[DraftedWay]:
        """A door where the rooms touch on the right side, and otherwise a path or stairs."""
        entries = defaultdict(list)
        added = []
        walls = {index: _FreeWalls(self.story.maps[index]) for index in self.editable}
        for way in ways:
            near, far = self._room(way.source), self._room(way.target)
            if not (near and far and near[0] in walls):
                continue
            (index, source), (far_index, target) = near, far
            words = {way.source: word_for(source), way.target: word_for(target)}
            if index != far_index:
                entry = writing.stairs_entry(way, words[way.source], target.name)
            elif way.may_be_door and (door := walls[index].take_door(source, target, way)):
                entry = f"door {door}{writing.kind_of(way)}"
            else:
                entry = writing.path_entry(way, words)
            entries[index].append(entry)
            added.append(way)
        self._add_entries(entries)
        return added

    def open_way_back(self, way: DraftedWay) -> bool:
        """Take `one-way` off a plain way in, if that makes this way out. It tells whether."""
        for edits in self._one_way_removals(way) if way.is_one_way else ():
            workspace = self.workspace.with_edits(edits)
            story = Story(workspace.world)
            if ExistingWays(story).missing_part(way) is None:
                self.workspace, self.story = workspace, story
                return True
        return False

    def _one_way_removals(self, out: DraftedWay) -> Iterator[Edits]:
        """For each way in that comes from where `out` goes, has no lock and is no secret."""
        coming = OPPOSITES[out.direction] if out.direction else None
        areas = {position.area for position in self.story.positions.get(out.source, ())}
        for connection in self.story.room_graph.connections:
            way, near = connection.way, connection.near
            index = near.position.map_index
            is_plain_way_in = connection.far.position.area in areas and way.gate == Gate(
                one_way=True
            )
            is_on_that_side = coming is None or near.direction in (None, coming)
            if is_plain_way_in and is_on_that_side and self._is_editable(index):
                map = EditableMap(self.workspace, self.story.maps[index].name)
                yield map.edits(
                    token_removal(line, token)
                    for line, entry in map.entries
                    for token in entry.tokens
                    if line.number == map.line_number(way.origin) and token.role == "one_way"
                )

    def _room(self, passage: str) -> tuple[int, Room] | None:
        """With the index of its map."""
        position = next(iter(self.story.positions.get(passage, ())), None)
        return (position.map_index, position.room) if position and position.room else None

    def _is_editable(self, map_index: int) -> bool:
        source = self.story.world.sources[map_index]
        return source.passage.path == self._path and source.format == "hex"

    def _painting(self, site: GrowingFloor, old: Map) -> Edits:
        taken = {*"".join(old.origin.lines), *(room.glyph or room.name for room in old.rooms)}
        cells, entries = _cells_and_entries(site, taken)
        map = EditableMap(self.workspace, old.name)
        return map.edits([*cell_edits(map, cells), *entry_additions(map, entries)])

    def _add_floors(self, sites: Sequence[GrowingFloor]) -> None:
        names = set(self.story.world.passages)
        addition = ""
        for site in sites:
            cells, entries = _cells_and_entries(site, set())
            _, _, width, height = site.space.extent
            rows = [
                "".join(cells.get(Cell(x, y), ".") for x in range(width)) for y in range(height)
            ]
            name = unused_name(names, site.name)
            names.add(name)
            addition += write_passage(name, "\n".join([*rows, "legend:", *entries]), MAP_TAG)
        if addition:
            self._apply([add_passages(self.workspace, self._path, addition)])

    def _add_entries(self, entries: Mapping[int, Sequence[str]]) -> None:
        """`entries` are by the index of their map."""
        maps = {
            index: EditableMap(self.workspace, self.story.maps[index].name) for index in entries
        }
        self._apply(map.edits(entry_additions(map, entries[index])) for index, map in maps.items())

    def _apply(self, batch: Iterable[Edits]) -> None:
        """The story's own files never change, not even to keep a highlight on its cell."""
        if own := [edit for edits in batch for edit in edits.get(self._path, [])]:
            self.workspace = self.workspace.with_edits({self._path: own})
            self.story = Story(self.workspace.world)


def _overhang(site: GrowingFloor, map: Map, side: Side) -> int:
    """How far the new rooms reach past one side of the grid."""
    x, y, width, height = site.space.extent
    return {
        Side.LEFT: -x,
        Side.TOP: -y,
        Side.RIGHT: x + width - map.width,
        Side.BOTTOM: y + height - map.height,
    }[side]


def _cells_and_entries(site: GrowingFloor, taken: set[str]) -> tuple[dict[Cell, str], list[str]]:
    """The new rooms' glyphs, by their cells on the grown grid, and their lines of the legend."""
    glyphs = glyphs_by_passage(site.names, taken)
    extent = site.space.extent
    cells = {
        Cell(x - extent.x, y - extent.y): glyphs[room]
        for room, box in site.boxes.items()
        for x, y in slots_of(box)
    }
    return cells, [
        writing.named_room_entry(glyphs[room], room, site.names[room]) for room in glyphs
    ]


class _FreeWalls:
    """The edges between a map's rooms that have no door yet."""

    def __init__(self, map: Map) -> None:
        self._map = map
        self._usual = doorways(map.room_numbers)
        self._taken = {face for door in map.doors for face in door.faces}

    def take_door(self, source: Room, target: Room, way: DraftedWay) -> str | None:
        """What follows `door` for a free edge between two rooms, on a side that the way allows."""
        usual = self._usual.get((source.number, target.number))
        if usual is None:
            return None
        source_side, target_side = way.sides
        sides = [s for s in Side if source_side in (None, s) and target_side in (None, s.opposite)]
        source_cells, target_cells = (
            [self._map.cell(index) for index in self._map.cells_of(room)]
            for room in (source, target)
        )
        beyond = set(target_cells)
        edges = [
            (cell, side) for side in sides for cell in source_cells if cell.toward(side) in beyond
        ]
        free = [edge for edge in edges if edge not in self._taken]
        if not free:
            return None
        cell, side = usual if usual in free else free[0]
        self._taken |= {(cell, side), (cell.toward(side), side.opposite)}
        if (cell, side) == usual:
            return f"{word_for(source)} {word_for(target)}"
        return f"{cell} {side.compass}"
