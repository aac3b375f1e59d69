"""Lay out one floor: try a few sketches, and draw the one whose ways come out best."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from asciimap._draft.connections import DraftedWay
from asciimap._draft.layout.arranging import Arranger, Tie
from asciimap._draft.layout.corridors import Line, WantedWay, route_ways
from asciimap._draft.layout.drawing import Doorway, draw
from asciimap._draft.layout.lattice import bounds, side_by_side
from asciimap._draft.layout.settling import Settler
from asciimap._draft.layout.sketch import Points, folded, sketch, turned_square, turned_to_fit
from asciimap._draft.layout.wings import RelativePosition, lay_out_wings
from asciimap._model.directions import STEPS
from asciimap._model.grid import Box, Labels
from asciimap._story.searches import reachable

_ROOMS_TIMES_TRIES = 300
_MOST_TRIES = 6
_MOVES_PER_ROOM = 250
_MOST_SETTLING_ROUNDS = 4
_ROOMS_TIMES_SETTLING_ROUNDS = 150
_MOST_TIES_TO_SETTLE = 8
"""For the average room. A denser group has paths whatever is done."""
_COST_OF_PATH = 25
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
    groups = _connected_groups(rooms, connections)
    group_of = {room: index for index, group in enumerate(groups) for room in group}
    indices: list[list[int]] = [[] for _ in groups]
    for index, connection in enumerate(connections):
        indices[group_of[connection.source]].append(index)
    layouts = [
        _Group(
            group, [connections[index] for index in own], editor_positions, progress
        ).best_layout(settling_rounds)
        for group, own in zip(groups, indices, strict=True)
    ]
    # A group's corridors may run round it, so what is packed is its extent with them.
    extents = side_by_side([{index: _extent(layout)} for index, layout in enumerate(layouts)])
    boxes, lines = {}, {}
    for index, (group, own, layout) in enumerate(zip(groups, indices, layouts, strict=True)):
        dx, dy = extents[index].x - _extent(layout).x, extents[index].y - _extent(layout).y
        for room, box in layout.boxes.items():
            boxes[number[group[room]]] = box._replace(x=box.x + dx, y=box.y + dy)
        for connection_index, line in layout.lines.items():
            lines[own[connection_index]] = [(x + 2 * dx, y + 2 * dy) for x, y in line]
    drawing = draw(boxes, {number[room]: widths[room] for room in rooms}, list(lines.values()))
    doorways = dict(zip(lines, drawing.doorways, strict=True))
    return Floor(drawing.cells, [doorways.get(index, []) for index in range(len(connections))])


def _connected_groups(rooms: Sequence[str], connections: Sequence[DraftedWay]) -> list[list[str]]:
    """The largest comes first."""
    neighbours: dict[str, list[str]] = {room: [] for room in rooms}
    for connection in connections:
        neighbours[connection.source].append(connection.target)
        neighbours[connection.target].append(connection.source)
    order = {room: index for index, room in enumerate(rooms)}
    groups = []
    done: set[str] = set()
    for room in rooms:
        if room not in done:
            groups.append(sorted(reachable(neighbours, [room]), key=order.__getitem__))
            done.update(groups[-1])
    return sorted(groups, key=len, reverse=True)


def _extent(layout: _Layout) -> Box:
    """In slots."""
    spots = {spot for line in layout.lines.values() for spot in line}
    return bounds([*layout.boxes.values(), *(Box(x // 2, y // 2, 1, 1) for x, y in spots)])


class _Group:
    """Rooms that are all connected. Here they are numbered from 0."""

    def __init__(
        self,
        rooms: Sequence[str],
        connections: Sequence[DraftedWay],
        editor_positions: Mapping[str, tuple[float, float]],
        progress: Advance,
    ) -> None:
        number = {room: index for index, room in enumerate(rooms)}
        half = len(connections) / 2
        self.advance: Advance = lambda share: progress(share * half)
        """Told a share of one half of the work: first of the wings, and then of the corridors."""
        self.ways: dict[int, WantedWay] = {}
        self.known_steps: dict[tuple[int, int], tuple[float, float]] = {}
        """Where one room lies from another, by labels or else in the Twine editor."""
        ties: list[dict[int, Tie]] = [{} for _ in rooms]
        bearings = []
        for index, connection in enumerate(connections):
            source, target = number[connection.source], number[connection.target]
            if source == target:
                continue
            if connection.may_be_door:
                self.ways[index] = WantedWay(source, target, *connection.sides)
            if connection.bearing in STEPS:
                bearings.append(
                    RelativePosition(
                        source, target, STEPS[connection.bearing], connection.is_one_way
                    )
                )
            step = STEPS.get(connection.bearing or connection.hint or "in")
            tie = Tie(target, step, connection.may_be_door, is_binding=connection.bearing in STEPS)
            ties[source].setdefault(target, tie)
            back = step and (-step[0], -step[1])
            ties[target].setdefault(source, replace(tie, room=source, hint=back))
            start, end = (
                editor_positions.get(name) for name in (connection.source, connection.target)
            )
            if step:
                self.known_steps[source, target] = step
            elif start and end and start != end:
                self.known_steps[source, target] = end[0] - start[0], end[1] - start[1]
        self.ties = [list(own.values()) for own in ties]
        self.wings = lay_out_wings(len(rooms), bearings, self.advance)
        on_diagonals = {room for b in bearings if 0 not in b.step for room in (b.source, b.target)}
        self.movable = [room for room in range(len(rooms)) if room not in on_diagonals]
        known = [editor_positions[room] for room in rooms if room in editor_positions]
        self.editor_sketch = np.array(known) if len(set(known)) == len(rooms) > 1 else None

    def best_layout(self, settling_rounds: int) -> _Layout:
        count = len(self.ties)
        tries = max(1, min(_MOST_TRIES, _ROOMS_TIMES_TRIES // count, len(self.wings) - 1))
        if sum(map(len, self.ties)) > _MOST_TIES_TO_SETTLE * count:
            tries, settling_rounds = 1, 0
        share = 1 / max(1, len(self.ways)) / tries
        arrangements = (self._arranged(seed, tries) for seed in range(tries))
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

    def _arranged(self, seed: int, tries: int) -> dict[int, Box]:
        # The author's own arrangement is tried first, so that it wins a tie.
        if seed == 0 and tries > 1 and self.editor_sketch is not None:
            return Arranger(self.wings, self.ties, self.editor_sketch).arrange()
        return Arranger(self.wings, self.ties, self._sketch(seed)).arrange()

    def _routed(self, boxes: dict[int, Box], advance: Callable[[], None]) -> _Layout:
        lines = route_ways(boxes, list(self.ways.values()), advance)
        found = zip(self.ways, lines, strict=True)
        return _Layout(boxes, {index: line for index, line in found if line})

    def _sketch(self, seed: int) -> Points:
        if len(self.wings) == 1:  # The compass has left nothing to choose.
            return np.zeros((len(self.ties), 2))
        points = sketch([[tie.room for tie in own] for own in self.ties], seed)
        if self.known_steps:
            return folded(turned_to_fit(points, self.known_steps))
        pairs = [(room, tie.room) for room, own in enumerate(self.ties) for tie in own]
        return folded(turned_square(points, pairs))

    def _cost(self, layout: _Layout) -> float:
        corridors = [line for line in layout.lines.values() if len(line) > 3]
        paths = len(self.ways) - len(layout.lines)
        cost = paths * _COST_OF_PATH + sum(_COST_OF_CORRIDOR + len(line) / 2 for line in corridors)
        cost += _COST_OF_SLOT * sum(box.width * box.height for box in layout.boxes.values())
        extent = bounds(layout.boxes.values())
        # A strip is hard to read in a minimap, which is about square.
        return cost + max(0, max(extent.width, extent.height) - 2 * len(self.ties) ** 0.5 - 1)
