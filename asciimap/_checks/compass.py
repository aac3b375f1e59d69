"""Rules that hold a story's links against the walls of its maps."""

from collections.abc import Iterator

import numpy as np

from asciimap._checks.links import is_conditional
from asciimap._checks.plan import Plan
from asciimap._checks.rules import finding
from asciimap._checks.story import Position, Story
from asciimap._model.findings import Finding, listing, quote
from asciimap._model.grid import Cell, Side
from asciimap._model.map import Map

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
                problem = side and _problem(plan, name, side, link.target)
                # A link that a macro may hide could be waiting for its wall to be blown up.
                if problem and not is_conditional(story.passages[name].body, link):
                    rule, message, remedy = problem
                    yield finding(rule, story.passages[name].locate(link.offset), message, remedy)


def _problem(plan: Plan, source: str, side: Side, target: str) -> tuple[str, str, str] | None:
    """The rule that a compass link breaks, a message and a remedy."""
    start, end = plan.positions[source], plan.positions[target]
    here, there = plan.area(start.cell), plan.area(end.cell)
    is_excused = (here, there) in plan.staircases or here in plan.doubted or there in plan.doubted
    if there in plan.open[here, side] or is_excused:
        return None

    link = f"This {side.compass} link goes to {quote(target)}"
    ways = [other.compass for other in Side if there in plan.open[here, other]]
    if not ways:
        if _lies_elsewhere(plan.map, start, side, end):
            return "wrong-direction", f"{link}, which does not lie that way.", _RELABEL
        ahead = enumerate(plan.ahead(here, side))
        if here == there or any(area == there or steps > _FARTHEST for steps, area in ahead):
            return None

    if there in plan.touching[here, side] or not (ways or plan.open[here, side]):
        one_way = here in plan.open[there, side.opposite]
        obstacle = "against a one-way door" if one_way else "through a wall"
        remedy = "Open the way on the map, or give the link a label that is not a direction."
        return "link-through-wall", f"{link} {obstacle}.", remedy
    if ways:
        truth = f"which is {listing(ways, 'or')} of {quote(source)}"
    else:
        names = (quote(plan.names[area]) for area in plan.open[here, side] if area in plan.names)
        truth = (
            f"but the way {side.compass} leads to {listing(sorted(names), 'or') or 'other places'}"
        )
    return "wrong-direction", f"{link}, {truth}.", _RELABEL


def _lies_elsewhere(map: Map, start: Position, side: Side, end: Position) -> bool:
    """Whether a plain walk, with one turn at most, gets there and never heads that way."""
    if not all(p.is_exact or len(map.room_cells[p.room - 1]) == 1 for p in (start, end)):
        return False
    (x, y), (dx, dy) = start.cell, side.step
    if start.cell == end.cell or (end.cell.x - x) * dx + (end.cell.y - y) * dy > 0:
        return False
    corners = Cell(x, end.cell.y), Cell(end.cell.x, y)
    return any(_walks(map, start.cell, turn) and _walks(map, turn, end.cell) for turn in corners)


def _walks(map: Map, cell: Cell, goal: Cell) -> bool:
    """Whether the straight line from one cell to another is open."""
    if cell.y == goal.y:
        side, line = Side.RIGHT if goal.x > cell.x else Side.LEFT, map.exits[cell.y]
        steps = line[cell.x : goal.x : side.step[0]]
    else:
        side, line = Side.BOTTOM if goal.y > cell.y else Side.TOP, map.exits[:, cell.x]
        steps = line[cell.y : goal.y : side.step[1]]
    return bool((steps & np.uint8(side)).all())
