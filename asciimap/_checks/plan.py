"""A map as areas: each room, each cell that has a passage, and the corridors between."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

import numpy as np

from asciimap._checks.story import Position
from asciimap._model.grid import VOID, Cell, Labels, Side
from asciimap._model.map import Map
from asciimap._model.neighbours import borders, walkable_regions


class Plan:
    """Areas count from 1, and the rooms come first, numbered as in the map's `owners`."""

    def __init__(self, map: Map, positions: dict[str, Position]) -> None:
        self.map, self.positions = map, positions

    @cached_property
    def areas(self) -> Labels:
        areas = self.map.owners.copy()
        cells = {position.cell for position in self.positions.values() if not position.room}
        for area, cell in enumerate(sorted(cells), len(self.map.rooms) + 1):
            areas[cell.yx] = area
        between = (areas == 0) & (self.map.typed != VOID)
        corridors, _ = walkable_regions(self.map.exits, between)
        return np.where(between, corridors + np.int32(len(self.map.rooms) + len(cells)), areas)

    @cached_property
    def names(self) -> dict[int, str]:
        """A passage for each area that has one."""
        return {self.area(p.cell): name for name, p in self.positions.items()}

    @cached_property
    def open(self) -> dict[tuple[int, Side], set[int]]:
        """The areas that one step from an area, by a side, comes to."""
        return self._neighbours(walkable=True)

    @cached_property
    def touching(self) -> dict[tuple[int, Side], set[int]]:
        """As `open`, but through walls too."""
        return self._neighbours(walkable=False)

    @cached_property
    def staircases(self) -> set[tuple[int, int]]:
        """The pairs of areas that stairs join within this map."""
        own = {position.map for position in self.positions.values()}
        flights = ((s.cell, s.landing) for s in self.map.stairs if s.landing)
        return {(self.area(cell), self.area(far.cell)) for cell, far in flights if far.map in own}

    @cached_property
    def doubted(self) -> set[int]:
        """The areas that an entry which failed may have been meant to open."""
        doubts = self.map.in_doubt
        cells = (what for what in doubts if isinstance(what, Cell) and self.map.contains(what))
        rooms = {area for area, room in enumerate(self.map.rooms, 1) if room.name in doubts}
        return rooms | {self.area(cell) for cell in cells}

    def area(self, cell: Cell) -> int:
        return int(self.areas[cell.yx])

    def ahead(self, here: int, side: Side) -> Iterator[int]:
        """The areas that leaving by `side` may come to, through any that have no passage."""
        queue = sorted(self.open[here, side])
        seen = {here, *queue}
        for area in queue:
            yield area
            if area not in self.names:
                onward = set().union(*(self.open[area, turn] for turn in Side)) - seen
                queue += sorted(onward)
                seen |= onward

    def _neighbours(self, walkable: bool) -> dict[tuple[int, Side], set[int]]:
        found = defaultdict(set)
        for side in Side:
            where = self.map.exits & np.uint8(side) != 0 if walkable else None
            for near, far in borders(self.areas, side, where):
                found[near, side].add(far)
        return found
