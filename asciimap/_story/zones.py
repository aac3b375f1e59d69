"""A world as zones that can be walked freely, and the locked or one-way edges between them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise

import numpy as np
from msgspec import Struct

from asciimap._model.features import OPEN, Gate
from asciimap._model.grid import ALL_SIDES, VOID, Cell, Indices, Labels, Side, beyond
from asciimap._model.map import Map
from asciimap._model.neighbours import walkable_regions
from asciimap._model.walls import mirrored, one_sided
from asciimap._story.rooms import Connection
from asciimap._story.story import Story


class Hub(Struct, frozen=True):
    """Stands for all the zones of a passage that is in many, so that its links stay few."""

    passage: str
    is_exit: bool


Node = int | str | Hub
"""A zone's number, the name of a passage that is on no map, or a hub."""


class Edge(Struct, frozen=True):
    source: Node
    target: Node
    gate: Gate
    connection: Connection | None
    """None for a link, which may be a teleport, or for the way that a failed entry meant."""


class ZoneGraph:
    """Zones count from 0, through one map after another."""

    def __init__(self, story: Story) -> None:
        self.story = story
        self.count = 0
        self._regions: list[Labels] = []
        self._first_cells: list[Indices] = []
        self.zones_by_map: list[range] = []
        for map in story.maps:
            regions, first_cells = _free_regions(map)
            self._regions.append(regions)
            self._first_cells.append(first_cells)
            self.zones_by_map.append(range(self.count, self.count + len(first_cells)))
            self.count += len(first_cells)
        self.edges = [*self._edges_of_ways(), *self._edges_of_failed_entries()]

    def zone_at(self, map_index: int, cell: Cell) -> int:
        return self.zones_by_map[map_index].start + self._regions[map_index].item(cell.yx) - 1

    def zones_at(self, map_index: int, cells: Indices) -> list[int]:
        """The different zones of some passable cells, given by flat index."""
        regions = set(self._regions[map_index].ravel()[cells].tolist())
        return [self.zones_by_map[map_index].start + region - 1 for region in sorted(regions)]

    def first_cell(self, map_index: int, zone: int) -> Cell:
        index = self._first_cells[map_index][zone - self.zones_by_map[map_index].start]
        return self.story.maps[map_index].cell(index)

    def sizes(self) -> Indices:
        """The number of cells in each zone."""
        return np.concatenate([np.bincount(regions[regions != 0])[1:] for regions in self._regions])

    def nodes_of(self, passage: str) -> list[Node]:
        positions = self.story.positions.get(passage, ())
        zones: list[Node] = [self.zone_at(at.map_index, at.cell) for at in positions]
        return list(dict.fromkeys(zones)) or [passage]

    def _edges_of_ways(self) -> Iterator[Edge]:
        for connection in self.story.room_graph.connections:
            ends = (connection.near.position, connection.far.position)
            near, far = (self.zone_at(at.map_index, at.cell) for at in ends)
            yield Edge(near, far, connection.way.gate, connection)

    def _edges_of_failed_entries(self) -> Iterator[Edge]:
        """Join each place that a failed entry names to its neighbours and to the other such."""
        zones: list[int] = []
        for index, map in enumerate(self.story.maps):
            if not map.in_doubt:
                continue
            named = map.cells_in(room for room in map.rooms if room.name in map.in_doubt)
            for place in map.in_doubt:
                if isinstance(place, Cell) and map.is_passable(place):
                    named[place.yx] = True
            near = np.logical_or.reduce([named, *(beyond(named, side, False) for side in Side)])
            zones += self.zones_at(index, np.flatnonzero(near & (map.typed != VOID)))
        return (Edge(one, other, OPEN, connection=None) for one, other in pairwise(zones))


def successors(edges: Iterable[Edge]) -> dict[Node, list[Node]]:
    """What follows each node, with every lock open."""
    following = defaultdict(list)
    for edge in edges:
        following[edge.source].append(edge.target)
        if not edge.gate.one_way:
            following[edge.target].append(edge.source)
    return following


def _free_regions(map: Map) -> tuple[Labels, Indices]:
    exits = map.exits.copy()
    if not map.start:  # Whatever a one-sided wall cuts off has that warning already.
        exits |= mirrored(one_sided(map.walls))
    for door in map.doors:
        if door.gate.needed_keys or door.gate.one_way:
            exits[door.cell.yx] &= ALL_SIDES ^ door.side
    return walkable_regions(exits, map.typed != VOID)
