"""Rules that hold a story's compass links against the walls of its maps."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

import numpy as np
from msgspec import Struct

from asciimap._checks.rules import finding
from asciimap._model.directions import Direction
from asciimap._model.features import Position
from asciimap._model.findings import Finding, listing, quote
from asciimap._model.grid import Cell, Side
from asciimap._model.map import Map
from asciimap._story.areas import AreaGraph
from asciimap._story.headings import Heading, may_mean
from asciimap._story.story import Story

_FARTHEST = 200
"""A search past this many areas gives up, and assumes that the author is right."""

_RELABEL = "Change its label or its target."
_OPEN_IT = "Open the way on the map, or give the link a label that is not a direction."


class _Problem(Struct, frozen=True):
    rule: str
    message: str
    remedy: str


def compass_links(story: Story) -> Iterator[Finding]:
    """`link-through-wall` and `wrong-direction`."""
    by_map: dict[int, dict[str, Position]] = defaultdict(dict)
    for name, position in story.sole_positions.items():
        by_map[position.map_index][name] = position
    for map_index, positions in by_map.items():
        judge = _Judge(story.maps[map_index], map_index, positions)
        for name in positions:
            for link in story.links(name):
                heading = link.heading if link.target in positions else None
                problem = heading and judge.problem(name, heading, link.target)
                # A link that a macro may hide could be waiting for its wall to be blown up.
                if heading and problem and not story.is_conditional(name, link):
                    at = story.passages[name].locate(link.span)
                    yield finding(problem.rule, at, problem.message, problem.remedy)


class _Judge:
    """Judges the links between the passages of one map."""

    def __init__(self, map: Map, map_index: int, positions: dict[str, Position]) -> None:
        self.map = map
        self.map_index = map_index
        self.positions = positions
        self.graph = AreaGraph(map, (at.cell for at in positions.values() if not at.room))

    @cached_property
    def passages(self) -> dict[int, str]:
        """A passage for each area that has one."""
        return {self.graph.area_at(at.cell): name for name, at in self.positions.items()}

    @cached_property
    def staircases(self) -> set[tuple[int, int]]:
        """The pairs of areas that stairs join within this map."""
        return {
            (self.graph.area_at(stairs.cell), self.graph.area_at(stairs.far_end.cell))
            for stairs in self.map.stairs
            if stairs.far_end and stairs.far_end.map_index == self.map_index
        }

    @cached_property
    def paths(self) -> dict[tuple[int, int], list[Direction | None]]:
        """From one area to another, the direction of each path that can be taken."""
        found = defaultdict(list)
        for start, end in (crossing for path in self.map.paths for crossing in path.crossings):
            found[self.graph.area_at(start.cell), self.graph.area_at(end.cell)].append(
                start.direction
            )
        return dict(found)

    def problem(self, source: str, heading: Heading, target: str) -> _Problem | None:
        if not (heading.side or self.paths):
            return None
        here, there = (self.graph.area_at(self.positions[name].cell) for name in (source, target))
        along_paths = self.paths.get((here, there), [])
        if any(may_mean(heading.direction, direction) for direction in along_paths):
            return None
        problem = self._grid_problem(source, heading.side, target) if heading.side else None
        if heading.side and not problem:
            return None
        has_door = any(there in self.graph.open_neighbours(here, side) for side in Side)
        if has_door or (here, there) in self.staircases:
            return problem
        link = f"This {heading.direction} link goes to {quote(target)}"
        if along_paths:
            truth = f"but the path there leaves {listing(map(str, along_paths), 'or')}"
            return _Problem("wrong-direction", f"{link}, {truth}.", _RELABEL)
        if (there, here) in self.paths:
            return _Problem("link-through-wall", f"{link} against a one-way path.", _OPEN_IT)
        return problem

    def _grid_problem(self, source: str, side: Side, target: str) -> _Problem | None:
        graph = self.graph
        start, end = self.positions[source], self.positions[target]
        here, there = graph.area_at(start.cell), graph.area_at(end.cell)
        ahead = graph.open_neighbours(here, side)
        if there in ahead or (here, there) in self.staircases or {here, there} & graph.in_doubt:
            return None

        link = f"This {side.compass} link goes to {quote(target)}"
        true_ways = [way.compass for way in Side if there in graph.open_neighbours(here, way)]
        if not true_ways:
            if _lies_elsewhere(self.map, start, side, end):
                return _Problem(
                    "wrong-direction", f"{link}, which does not lie that way.", _RELABEL
                )
            if here == there:
                return None
        # Between walled rooms, a corridor is a way of its own even where there is a door too.
        are_walled = all(at.room and at.room.glyph for at in (start, end))
        if (are_walled or not true_ways) and self._may_lead(here, side, there):
            return None

        if there in graph.touching_neighbours(here, side) or not (true_ways or ahead):
            is_one_way = here in graph.open_neighbours(there, side.opposite)
            obstacle = "against a one-way door" if is_one_way else "through a wall"
            return _Problem("link-through-wall", f"{link} {obstacle}.", _OPEN_IT)
        if true_ways:
            truth = f"which is {listing(true_ways, 'or')} of {quote(source)}"
        else:
            names = sorted(quote(self.passages[area]) for area in ahead if area in self.passages)
            truth = f"but the way {side.compass} leads to {listing(names, 'or') or 'other places'}"
        return _Problem("wrong-direction", f"{link}, {truth}.", _RELABEL)

    def _may_lead(self, here: int, side: Side, there: int) -> bool:
        """Whether leaving by `side` may come to an area, through others that have no passage."""
        areas = self.graph.areas_ahead(here, side, stop_at=self.passages.keys())
        return any(area == there or count > _FARTHEST for count, area in enumerate(areas))


def _lies_elsewhere(map: Map, start: Position, side: Side, end: Position) -> bool:
    """Whether a plain walk, with one turn at most, gets there and never heads that way."""
    if any(at.room and not at.is_exact and len(map.cells_of(at.room)) > 1 for at in (start, end)):
        return False
    (x, y), (dx, dy) = start.cell, side.step
    if start.cell == end.cell or (end.cell.x - x) * dx + (end.cell.y - y) * dy > 0:
        return False
    corners = Cell(x, end.cell.y), Cell(end.cell.x, y)
    return any(
        _is_open(map, start.cell, turn) and _is_open(map, turn, end.cell) for turn in corners
    )


def _is_open(map: Map, cell: Cell, goal: Cell) -> bool:
    """Whether the straight line from one cell to another can be walked."""
    if cell.y == goal.y:
        side = Side.RIGHT if goal.x > cell.x else Side.LEFT
        steps = map.exits[cell.y, cell.x : goal.x : side.step[0]]
    else:
        side = Side.BOTTOM if goal.y > cell.y else Side.TOP
        steps = map.exits[cell.y : goal.y : side.step[1], cell.x]
    return bool((steps & np.uint8(side)).all())
