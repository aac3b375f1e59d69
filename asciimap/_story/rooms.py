"""The room graph: the areas of all maps, and the doors, stairs and paths between them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set
from functools import cached_property
from typing import Literal

from msgspec import Struct

from asciimap._model.directions import Direction
from asciimap._model.features import NO_ROOM, OPEN, Door, Gate, Path, Position, Room, Way
from asciimap._model.grid import VOID, Cell, Labels, Side, has_side
from asciimap._model.map import Map
from asciimap._model.neighbours import borders, walkable_regions

AreaKey = tuple[int, int]
"""A map's index and an area's number. Rooms have their own numbers; single cells and corridors
come after them."""

WayKind = Literal["door", "gap", "stairs", "path"]


class End(Struct, frozen=True):
    position: Position
    direction: Direction | None = None
    """In which the way leaves this end. None for stairs, and for a path whose entry gives none."""


class Connection(Struct, frozen=True):
    """A way with both of its ends. A staircase is one, though each map has its own `Stairs`."""

    kind: WayKind
    near: End
    far: End
    """If it is one-way, it leads here."""
    way: Way

    @property
    def crossings(self) -> list[tuple[End, End]]:
        """From which end to which it can be taken."""
        forward, back = (self.near, self.far), (self.far, self.near)
        return [forward] if self.way.gate.one_way else [forward, back]

    @property
    def description(self) -> str:
        return "these stairs" if self.kind == "stairs" else f"this {self.kind}"


class Step(Struct, frozen=True):
    """From one area to the next."""

    kind: WayKind | None
    """None where the two areas simply lie open to each other."""
    direction: Direction | None
    area: AreaKey
    gate: Gate = OPEN

    @property
    def is_on_grid(self) -> bool:
        return self.kind not in ("stairs", "path")


class RoomGraph:
    def __init__(self, maps: Sequence[Map], single_cells: Iterable[Position] = ()) -> None:
        """`single_cells` are in no room, but are areas of their own since a passage is there."""
        self.maps = maps
        cells = defaultdict(set)
        for position in single_cells:
            cells[position.map_index].add(position.cell)
        self._areas = [_MapAreas(map, sorted(cells[index])) for index, map in enumerate(maps)]

    @cached_property
    def connections(self) -> list[Connection]:
        """Every door, path and staircase, but for stairs that lead nowhere."""
        found = (
            self._connection(index, way) for index, map in enumerate(self.maps) for way in map.ways
        )
        return list(filter(None, found))

    def index_of(self, map_index: int, way: Way) -> int | None:
        """Where a way is in `connections`. Both ends of a staircase give the same."""
        ends = [(map_index, way.cell)]
        if isinstance(way, Door | Path):
            return self._indices.get((*ends, way))
        ends += [(way.far_end.map_index, way.far_end.cell)] if way.far_end else []
        return self._indices.get(tuple(ends[::-1] if way.is_arrival else ends))

    def area_of(self, position: Position) -> AreaKey:
        return self.area_at(position.map_index, position.cell)

    def area_at(self, map_index: int, cell: Cell) -> AreaKey:
        return map_index, self._areas[map_index].labels.item(cell.yx)

    def room(self, area: AreaKey) -> Room | None:
        rooms = self.maps[area[0]].rooms
        return rooms[area[1] - 1] if 0 < area[1] <= len(rooms) else None

    def steps_from(self, area: AreaKey) -> list[Step]:
        """Over the grid, clockwise from north, and then along paths and up stairs."""
        doors = self._doors.get(area, {})
        on_grid = [
            doors.get((side.compass, there)) or Step(None, side.compass, there)
            for side in sorted(Side, reverse=True)
            for there in sorted(self.open_neighbours(area, side))
        ]
        return on_grid + self.leaps_from(area)

    def leaps_from(self, area: AreaKey) -> list[Step]:
        """The steps along paths and up stairs."""
        return self._leaps.get(area, [])

    def open_neighbours(self, area: AreaKey, side: Side) -> set[AreaKey]:
        """The areas that one step over the grid, by a side, comes to."""
        return {(area[0], far) for far in self._areas[area[0]].open.get((area[1], side), ())}

    def touching_neighbours(self, area: AreaKey, side: Side) -> set[AreaKey]:
        """As `open_neighbours`, but through walls too."""
        return {(area[0], far) for far in self._areas[area[0]].touching.get((area[1], side), ())}

    def areas_ahead(self, area: AreaKey, side: Side, stop_at: Set[AreaKey]) -> Iterator[AreaKey]:
        """The areas that leaving by `side` may come to over the grid, nearest first."""
        queue = sorted(self.open_neighbours(area, side))
        seen = {area, *queue}
        for reached in queue:
            yield reached
            if reached not in stop_at:
                onward = {a for turn in Side for a in self.open_neighbours(reached, turn)} - seen
                queue += sorted(onward)
                seen |= onward

    def is_in_doubt(self, area: AreaKey) -> bool:
        """Whether an entry which failed may have been meant to open it."""
        return area[1] in self._areas[area[0]].in_doubt

    @cached_property
    def _indices(self) -> dict[object, int]:
        indices: dict[object, int] = {}
        for index, each in enumerate(self.connections):
            near, far = (
                (end.position.map_index, end.position.cell) for end in (each.near, each.far)
            )
            indices.setdefault((near, far if each.kind == "stairs" else each.way), index)
        return indices

    @cached_property
    def _doors(self) -> dict[AreaKey, dict[tuple[Direction | None, AreaKey], Step]]:
        found: dict[AreaKey, dict[tuple[Direction | None, AreaKey], Step]] = defaultdict(dict)
        for area, step in self._steps_through("door", "gap"):
            found[area][step.direction, step.area] = step
        return found

    @cached_property
    def _leaps(self) -> dict[AreaKey, list[Step]]:
        found = defaultdict(list)
        for area, step in (*self._steps_through("path"), *self._steps_through("stairs")):
            found[area].append(step)
        return found

    def _steps_through(self, *kinds: WayKind) -> Iterator[tuple[AreaKey, Step]]:
        for each in self.connections:
            for start, end in each.crossings if each.kind in kinds else ():
                step = Step(each.kind, start.direction, self.area_of(end.position), each.way.gate)
                yield self.area_of(start.position), step

    def _connection(self, map_index: int, way: Way) -> Connection | None:
        def end(cell: Cell, direction: Direction | None = None) -> End:
            return End(Position(map_index, cell, self.maps[map_index].room_at(cell)), direction)

        if isinstance(way, Door):
            ends = (end(cell, side.compass) for cell, side in way.faces)
            return Connection("gap" if way.is_gap else "door", next(ends), next(ends), way)
        if isinstance(way, Path):
            near, far = (end(each.cell, each.direction) for each in (way.near, way.far))
            return Connection("path", near, far, way)
        if way.far_end and not way.is_arrival:
            return Connection("stairs", end(way.cell), End(way.far_end), way)
        return None


class _MapAreas:
    def __init__(self, map: Map, single_cells: Sequence[Cell]) -> None:
        self._map = map
        self._single_cells = single_cells

    @cached_property
    def labels(self) -> Labels:
        """For each cell its area, and 0 for void."""
        areas = self._map.room_numbers.copy()
        for area, cell in enumerate(self._single_cells, len(self._map.rooms) + 1):
            areas[cell.yx] = area
        is_corridor = (areas == NO_ROOM) & (self._map.typed != VOID)
        if is_corridor.any():
            corridors, _ = walkable_regions(self._map.exits, is_corridor)
            last_area = len(self._map.rooms) + len(self._single_cells)
            areas[is_corridor] = corridors[is_corridor] + last_area
        return areas

    @cached_property
    def open(self) -> dict[tuple[int, Side], set[int]]:
        return self._neighbours(through_walls=False)

    @cached_property
    def touching(self) -> dict[tuple[int, Side], set[int]]:
        return self._neighbours(through_walls=True)

    @cached_property
    def in_doubt(self) -> set[int]:
        map = self._map
        cells = (place for place in map.in_doubt if isinstance(place, Cell) and map.contains(place))
        rooms = {room.number for room in map.rooms if room.name in map.in_doubt}
        return rooms | {self.labels.item(cell.yx) for cell in cells}

    def _neighbours(self, *, through_walls: bool) -> dict[tuple[int, Side], set[int]]:
        found = defaultdict(set)
        for side in Side:
            cells = self.labels != 0 if through_walls else has_side(self._map.exits, side)
            for near, far in borders(self.labels, side, cells):
                if far:
                    found[near, side].add(far)
        return found
