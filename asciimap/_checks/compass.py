"""Rules that hold a story's links against the walls of its maps."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

import numpy as np

from asciimap._checks.links import is_conditional
from asciimap._checks.rules import finding
from asciimap._checks.story import Position, Story
from asciimap._model.findings import Finding, listing, quote
from asciimap._model.grid import VOID, Cell, Labels, Side
from asciimap._model.map import Map
from asciimap._model.neighbours import borders, walkable_regions

# A search past this many areas gives up and assumes that the author is right.
_FARTHEST = 200
_RELABEL = "Change its label or its target."


def compass_links(story: Story) -> Iterator[Finding]:
    """`link-through-wall` and `wrong-direction`."""
    placed: list[dict[str, Position]] = [{} for _ in story.maps]
    for name, position in story.positions.items():
        placed[position.map][name] = position
    for map, positions in zip(story.maps, placed, strict=True):
        plan = Plan(map, positions)
        for name in positions:
            for link in story.links(name):
                side = link.side if link.target in positions else None
                problem = side and plan.problem(name, side, link.target)
                # A link that a macro may hide could be waiting for its wall to be blown up.
                if problem and not is_conditional(story.passages[name].body, link):
                    rule, message, remedy = problem
                    yield finding(rule, story.passages[name].locate(link.offset), message, remedy)


class Plan:
    """A map as areas: each room, each cell that has a passage, and the corridors between."""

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
        return {int(self.areas[p.cell.yx]): name for name, p in self.positions.items()}

    @cached_property
    def open(self) -> dict[tuple[int, Side], set[int]]:
        return self._neighbours(walkable=True)

    @cached_property
    def touching(self) -> dict[tuple[int, Side], set[int]]:
        return self._neighbours(walkable=False)

    def problem(self, source: str, side: Side, target: str) -> tuple[str, str, str] | None:
        """The rule that a compass link breaks, a message and a remedy."""
        start, end = self.positions[source], self.positions[target]
        here, there = int(self.areas[start.cell.yx]), int(self.areas[end.cell.yx])
        if (
            there in self.open[here, side]
            or self._has_stairs(start, there)
            or {here, there} & self._doubted
        ):
            return None
        link = f"This {side.compass} link goes to {quote(target)}"
        is_beside = any(there in self.open[here, other] for other in Side)
        if not is_beside and self._lies_elsewhere(start, side, end):
            return "wrong-direction", f"{link}, which does not lie that way.", _RELABEL
        ahead = enumerate(() if is_beside else self.ahead(here, side))
        if here == there or any(area == there or steps > _FARTHEST for steps, area in ahead):
            return None
        if there not in self.touching[here, side] and (self.open[here, side] or is_beside):
            ways = [other.compass for other in Side if there in self.open[here, other]]
            rooms = sorted(quote(self.names[a]) for a in self.open[here, side] if a in self.names)
            truth = f"which is {listing(ways, 'or')} of {quote(source)}" if ways else ""
            truth = truth or (
                f"but {side.compass} leads to {listing(rooms, 'or')}" if rooms else ""
            )
            message = f"{link}, {truth or 'which does not lie that way'}."
            return "wrong-direction", message, _RELABEL
        one_way = here in self.open[there, side.opposite]
        obstacle = "against a one-way door" if one_way else "through a wall"
        remedy = "Open the way on the map, or give the link a label that is not a direction."
        return "link-through-wall", f"{link} {obstacle}.", remedy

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

    def _lies_elsewhere(self, start: Position, side: Side, end: Position) -> bool:
        """Whether a plain walk, with one turn at most, gets there and never heads that way."""
        if not all(p.is_exact or len(self.map.room_cells[p.room - 1]) == 1 for p in (start, end)):
            return False
        (x, y), (dx, dy) = start.cell, side.step
        if start.cell == end.cell or (end.cell.x - x) * dx + (end.cell.y - y) * dy > 0:
            return False
        corners = Cell(x, end.cell.y), Cell(end.cell.x, y)
        return any(self._walks(start.cell, c) and self._walks(c, end.cell) for c in corners)

    def _walks(self, cell: Cell, goal: Cell) -> bool:
        """Along a straight line."""
        step = int(np.sign(goal.x - cell.x)), int(np.sign(goal.y - cell.y))
        side = next((side for side in Side if side.step == step), Side.TOP)
        while cell != goal and self.map.exits[cell.yx] & side:
            cell = cell.toward(side)
        return cell == goal

    @cached_property
    def _doubted(self) -> set[int]:
        """The areas that an entry which failed may have been meant to open."""
        doubts = self.map.in_doubt
        cells = (what for what in doubts if isinstance(what, Cell) and self.map.contains(what))
        rooms = {area for area, room in enumerate(self.map.rooms, 1) if room.name in doubts}
        return rooms | {int(self.areas[cell.yx]) for cell in cells}

    def _has_stairs(self, start: Position, there: int) -> bool:
        return any(
            flight.landing
            and flight.landing.map == start.map
            and self.areas[flight.cell.yx] == self.areas[start.cell.yx]
            and self.areas[flight.landing.cell.yx] == there
            for flight in self.map.stairs
        )
