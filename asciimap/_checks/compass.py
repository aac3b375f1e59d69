"""Rules that hold a story's compass links against the walls of its maps."""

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
from asciimap._story.bearings import Bearing, may_mean
from asciimap._story.markup.expressions import TRUE
from asciimap._story.rooms import AreaKey, WayKind
from asciimap._story.story import Story

_FARTHEST = 200
"""A search past this many areas gives up, and assumes that the author is right."""

_RELABEL = "Change its label or its target."
_OPEN_IT = "Open the way on the map, or give the link a label that is not a direction."


class _Complaint(Struct, frozen=True):
    rule: str
    message: str
    remedy: str


def compass_links(story: Story) -> Iterator[Finding]:
    """`link-through-wall` and `wrong-direction`."""
    positions, judge = story.sole_positions, _Judge(story)
    findings: dict[Finding, None] = {}
    for name, position in positions.items():
        for exit in story.graph.exits_from(name) if story.is_read_surely(name) else ():
            # A link that has a guard could be waiting for its wall to be blown up.
            far = positions.get(exit.target or "") if exit.guard == TRUE else None
            bearing = exit.bearing if far and far.map_index == position.map_index else None
            if bearing and (problem := judge.problem(name, bearing, exit.target or "")):
                at = story.graph.locate(exit)
                findings[finding(problem.rule, at, problem.message, problem.remedy)] = None
    return iter(findings)


class _Judge:
    """Judges a link between two passages that are on one map."""

    def __init__(self, story: Story) -> None:
        self.positions = story.sole_positions
        self.graph = story.room_graph

    @cached_property
    def passages(self) -> dict[AreaKey, str]:
        """A passage for each area that has one."""
        return {self.graph.area_of(at): name for name, at in self.positions.items()}

    def _leaps(self, kind: WayKind, here: AreaKey, there: AreaKey) -> list[Direction | None]:
        """The direction of each way of that kind that can be taken from one area to another."""
        steps = self.graph.leaps_from(here)
        return [step.direction for step in steps if step.kind == kind and step.area == there]

    def _has_stairs(self, here: AreaKey, there: AreaKey) -> bool:
        return bool(self._leaps("stairs", here, there) or self._leaps("stairs", there, here))

    def problem(self, source: str, bearing: Bearing, target: str) -> _Complaint | None:
        here, there = (self.graph.area_of(self.positions[name]) for name in (source, target))
        along_paths = self._leaps("path", here, there)
        if any(may_mean(bearing.direction, direction) for direction in along_paths):
            return None
        problem = self._grid_problem(source, bearing.side, target) if bearing.side else None
        if bearing.side and not problem:
            return None
        has_door = any(there in self.graph.open_neighbours(here, side) for side in Side)
        if has_door or self._has_stairs(here, there):
            return problem
        link = f"This {bearing.direction} link goes to {quote(target)}"
        if along_paths:
            truth = f"but the path there leaves {listing(map(str, along_paths), 'or')}"
            return _Complaint("wrong-direction", f"{link}, {truth}.", _RELABEL)
        if self._leaps("path", there, here):
            return _Complaint("link-through-wall", f"{link} against a one-way path.", _OPEN_IT)
        return problem

    def _grid_problem(self, source: str, side: Side, target: str) -> _Complaint | None:
        graph = self.graph
        start, end = self.positions[source], self.positions[target]
        here, there = graph.area_of(start), graph.area_of(end)
        ahead = graph.open_neighbours(here, side)
        if (
            there in ahead
            or self._has_stairs(here, there)
            or any(map(graph.is_in_doubt, (here, there)))
        ):
            return None

        link = f"This {side.compass} link goes to {quote(target)}"
        true_ways = [way.compass for way in Side if there in graph.open_neighbours(here, way)]
        if not true_ways:
            if _lies_elsewhere(graph.maps[start.map_index], start, side, end):
                return _Complaint(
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
            return _Complaint("link-through-wall", f"{link} {obstacle}.", _OPEN_IT)
        if true_ways:
            truth = f"which is {listing(true_ways, 'or')} of {quote(source)}"
        else:
            names = sorted(quote(self.passages[area]) for area in ahead if area in self.passages)
            truth = f"but the way {side.compass} leads to {listing(names, 'or') or 'other places'}"
        return _Complaint("wrong-direction", f"{link}, {truth}.", _RELABEL)

    def _may_lead(self, here: AreaKey, side: Side, there: AreaKey) -> bool:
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
