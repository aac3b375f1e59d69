"""Lay out one floor: try a few sketches, and draw the one whose ways come out best."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from msgspec import Struct

from asciimap._draft.connections import DraftedWay
from asciimap._draft.layout.corridors import Line, WantedWay, route_ways
from asciimap._draft.layout.drawing import Doorway, draw
from asciimap._draft.layout.groups import Group, find_groups
from asciimap._draft.layout.lattice import bounds, side_by_side
from asciimap._draft.layout.settling import Settler
from asciimap._model.grid import Box, Labels

_ROOMS_TIMES_TRIES = 300
_MOST_TRIES = 6
_MOVES_PER_ROOM = 250
_MOST_SETTLING_ROUNDS = 4
_ROOMS_TIMES_SETTLING_ROUNDS = 150
_MOST_TIES_TO_SETTLE = 8
"""For the average room. A denser group has paths whatever is done."""
_COST_OF_PATH = 25
_COST_OF_WRONG_SIDE = 20
_COST_OF_CORRIDOR = 3
_COST_OF_SLOT = 0.5

Advance = Callable[[float], None]
"""Told how many connections have just been dealt with."""


class Floor(Struct, frozen=True):
    cells: Labels
    """As in a `DrawnFloor`. Rooms are numbered from 1, in the order in which they were given."""
    doorways: list[list[Doorway]]
    """For each connection. One that has none must be a path."""


class _Layout(Struct, frozen=True):
    boxes: dict[int, Box]
    lines: dict[int, Line]
    """By the index of the connection."""


def lay_out_floor(
    rooms: Sequence[str],
    connections: Sequence[DraftedWay],
    widths: Mapping[str, int],
    editor_positions: Mapping[str, tuple[float, float]],
    story_size: int,
    progress: Advance,
) -> Floor:
    """`story_size` counts the rooms of all floors. The fewer they are, the more care each gets."""
    settling_rounds = min(_MOST_SETTLING_ROUNDS, _ROOMS_TIMES_SETTLING_ROUNDS // story_size)
    number = {room: index for index, room in enumerate(rooms)}
    groups = find_groups(rooms, connections, editor_positions)
    layouts = [_Planner(group, progress).best_layout(settling_rounds) for group in groups]
    # A group's corridors may run round it, so what is packed is its extent with them.
    extents = side_by_side([{index: _extent(layout)} for index, layout in enumerate(layouts)])
    boxes, lines = {}, {}
    for index, (group, layout) in enumerate(zip(groups, layouts, strict=True)):
        dx, dy = extents[index].x - _extent(layout).x, extents[index].y - _extent(layout).y
        for room, box in layout.boxes.items():
            boxes[number[group.rooms[room]]] = box._replace(x=box.x + dx, y=box.y + dy)
        for connection_index, line in layout.lines.items():
            lines[connection_index] = [(x + 2 * dx, y + 2 * dy) for x, y in line]
    drawing = draw(boxes, {number[room]: widths[room] for room in rooms}, list(lines.values()))
    doorways = dict(zip(lines, drawing.doorways, strict=True))
    return Floor(drawing.cells, [doorways.get(index, []) for index in range(len(connections))])


def floor_without_doors(rooms: Sequence[Box], connection_count: int) -> Floor:
    shape = max(box.y + box.height for box in rooms), max(box.x + box.width for box in rooms)
    cells = np.zeros(shape, np.int32)
    for number, box in enumerate(rooms, 1):
        cells[box.slices] = number
    return Floor(cells, [[] for _ in range(connection_count)])


def _extent(layout: _Layout) -> Box:
    """In slots."""
    spots = {spot for line in layout.lines.values() for spot in line}
    return bounds([*layout.boxes.values(), *(Box(x // 2, y // 2, 1, 1) for x, y in spots)])


class _Planner:
    """Lays out one group."""

    def __init__(self, group: Group, progress: Advance) -> None:
        self.group, self.ties = group, group.ties
        half = len(group.ways) / 2
        self.advance: Advance = lambda share: progress(share * half)
        """Told a share of one half of the work: first of the wings, and then of the corridors."""
        self.ways = {
            index: WantedWay(*group.ends(way), *way.sides)
            for index, way in group.ways.items()
            if way.may_be_door
        }
        self.wings = group.wings(self.advance)
        diagonals = [each for each in group.by_links if 0 not in each.step]
        on_diagonals = {room for each in diagonals for room in (each.source, each.target)}
        self.movable = [room for room in range(len(group.rooms)) if room not in on_diagonals]

    def best_layout(self, settling_rounds: int) -> _Layout:
        count = len(self.ties)
        tries = max(1, min(_MOST_TRIES, _ROOMS_TIMES_TRIES // count, len(self.wings) - 1))
        if sum(map(len, self.ties)) > _MOST_TIES_TO_SETTLE * count:
            tries, settling_rounds = 1, 0
        share = 1 / max(1, len(self.ways)) / tries
        arrangements = (self.group.arranged(self.wings, seed, tries) for seed in range(tries))
        layouts = (self._routed(boxes, lambda: self.advance(share)) for boxes in arrangements)
        best = min(layouts, key=self._cost)
        for seed in range(settling_rounds):
            if all(len(best.lines.get(index, ())) == 3 for index in self.ways):
                break  # Every way is a door.
            settler = Settler(best.boxes, self.ties, self.movable, seed)
            settled = self._routed(
                settler.settle(_MOVES_PER_ROOM * len(self.movable)), lambda: None
            )
            if self._compass_ways(settled) >= self._compass_ways(best):
                best = min(best, settled, key=self._cost)
        return best

    def _compass_ways(self, layout: _Layout) -> int:
        return sum(self.ways[index].has_side for index in layout.lines)

    def _routed(self, boxes: dict[int, Box], advance: Callable[[], None]) -> _Layout:
        lines = route_ways(boxes, list(self.ways.values()), advance)
        found = zip(self.ways, lines, strict=True)
        return _Layout(boxes, {index: line for index, line in found if line})

    def _cost(self, layout: _Layout) -> float:
        corridors = [line for line in layout.lines.values() if len(line) > 3]
        paths = len(self.ways) - len(layout.lines)
        cost = paths * _COST_OF_PATH + sum(_COST_OF_CORRIDOR + len(line) / 2 for line in corridors)
        cost += _COST_OF_SLOT * sum(box.width * box.height for box in layout.boxes.values())
        cost += _COST_OF_WRONG_SIDE * self.group.count_misplaced(layout.boxes)
        extent = bounds(layout.boxes.values())
        # A strip is hard to read in a minimap, which is about square.
        return cost + max(0, max(extent.width, extent.height) - 2 * len(self.ties) ** 0.5 - 1)
