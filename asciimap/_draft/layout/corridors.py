"""Find a line for each way through the channels and empty slots between the rooms.

These work on a finer lattice of spots, where slot x,y is spot 2x,2y and the rest are channels.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from heapq import heappop, heappush
from itertools import pairwise

from msgspec import Struct

from asciimap._draft.layout.lattice import separation, slots_of
from asciimap._model.grid import Box, Side

Spot = tuple[int, int]
_Offset = tuple[int, int]

_STEPS = [side.step for side in Side]
_COST_OF_TURN = 1.5
_COST_OF_NEW_CHANNEL = 1.0
_COST_OF_BLOCKING = 25
_LONGEST_DETOUR = 12
"""In spots. A corridor that leaves by its side only to go round the outside misleads."""
_LONGEST_FREE_CORRIDOR = 15
"""In spots, which is about six rooms. A path is easier to read than a longer corridor."""
_MOST_SPOTS_SEARCHED = 3000
_MOST_SPOTS_FOR_A_FREE_CORRIDOR = 400
_MOST_DOORSTEPS = 16


class WantedWay(Struct, frozen=True):
    """A way between two rooms, and the sides that it must leave them by."""

    source: int
    target: int
    source_side: Side | None
    target_side: Side | None

    @property
    def has_side(self) -> bool:
        return self.source_side is not None or self.target_side is not None


Line = list[Spot]
"""From a spot of the source room, through those of the corridor, to a spot of the target."""


def spots_of(box: Box) -> Box:
    return Box(box.x * 2, box.y * 2, box.width * 2 - 1, box.height * 2 - 1)


def route_ways(
    boxes: Mapping[int, Box], ways: Sequence[WantedWay], advance: Callable[[], None]
) -> list[Line | None]:
    """A line for each way, or None where there is none. `advance` is called for each."""
    router = _Router(boxes, ways)
    lines: list[Line | None] = [None] * len(ways)

    def difficulty(index: int) -> tuple[bool, bool, int]:
        way = ways[index]
        across, down = separation(boxes[way.source], boxes[way.target])
        is_straight = _straight_side(boxes[way.source], boxes[way.target], way) is not None
        return not is_straight, not way.has_side, across + down

    for index in sorted(range(len(ways)), key=difficulty):
        lines[index] = router.route(ways[index])
        advance()
    return lines


def _straight_side(source: Box, target: Box, way: WantedWay) -> Side | None:
    """The side of the source that faces the target squarely, if the way allows it."""
    across, down = separation(source, target)
    if across and down:
        return None
    if across:
        side = Side.RIGHT if target.x > source.x else Side.LEFT
    else:
        side = Side.BOTTOM if target.y > source.y else Side.TOP
    is_allowed = way.source_side in (None, side) and way.target_side in (None, side.opposite)
    return side if is_allowed else None


class _Router:
    def __init__(self, boxes: Mapping[int, Box], ways: Sequence[WantedWay]) -> None:
        self.rooms = {room: spots_of(box) for room, box in boxes.items()}
        self.taken = {spot for box in self.rooms.values() for spot in slots_of(box)}
        self.used_channels: set[tuple[bool, int]] = set()
        """Whether each is a column, and its number. A corridor along one widens the whole map."""
        self.waiting = dict.fromkeys(boxes, 0)
        """For each room, its ways that have no line yet."""
        self.promised: dict[Spot, int] = {}
        """How many of those ways must start at each spot."""
        self.doorstep_of: dict[Spot, list[int]] = {}
        for room in boxes:
            for spot, _ in self._doorsteps(room, None):
                self.doorstep_of.setdefault(spot, []).append(room)
        self.free_doorsteps = Counter(
            room
            for spot, rooms in self.doorstep_of.items()
            if spot not in self.taken
            for room in rooms
        )
        for way in ways:
            self._count(way, 1)

    def route(self, way: WantedWay) -> Line | None:
        self._count(way, -1)
        line = self._search(way)
        if line and len(line) > self._longest_line(way):
            return None
        if line:
            self.taken.update(line)
            for spot in line[1:-1]:
                self.free_doorsteps.subtract(self.doorstep_of.get(spot, ()))
            for (x, y), (next_x, _) in pairwise(line[1:]):
                is_column = x == next_x
                self.used_channels.add((is_column, x if is_column else y))
        return line

    def _distance(self, way: WantedWay) -> int:
        return sum(separation(self.rooms[way.source], self.rooms[way.target]))

    def _longest_line(self, way: WantedWay) -> int:
        return self._distance(way) + _LONGEST_DETOUR if way.has_side else _LONGEST_FREE_CORRIDOR

    def _count(self, way: WantedWay, change: int) -> None:
        for room, side in ((way.source, way.source_side), (way.target, way.target_side)):
            self.waiting[room] += change
            doorsteps = [spot for spot, _ in self._doorsteps(room, side)] if side else []
            if len(doorsteps) == 1:
                self.promised[doorsteps[0]] = self.promised.get(doorsteps[0], 0) + change

    def _doorsteps(
        self, room: int, only: Side | None, near: int | None = None
    ) -> Iterator[tuple[Spot, _Offset]]:
        """The spots beside a room's slots, each with the step out onto it.

        Of a very wide room's top and bottom, it gives only the part that is `near` another room.
        """
        x, y, width, height = self.rooms[room]
        columns = range(x, x + width, 2)
        if near is not None:
            middle = min(max(0, (self.rooms[near].x - x) // 2), len(columns))
            columns = columns[max(0, middle - _MOST_DOORSTEPS) : middle + _MOST_DOORSTEPS]
        for side in [only] if only else Side:
            dx, dy = side.step
            xs = columns if dy else [x - 1 if dx < 0 else x + width]
            ys = range(y, y + height, 2) if dx else [y - 1 if dy < 0 else y + height]
            yield from (((each_x, each_y), side.step) for each_x in xs for each_y in ys)

    def _blocks_another(self, spot: Spot) -> bool:
        if self.promised.get(spot):
            return True
        rooms = self.doorstep_of.get(spot, ())
        return any(self.free_doorsteps[room] <= self.waiting[room] for room in rooms)

    def _search(self, way: WantedWay) -> Line | None:
        """A* over pairs of a spot and the step that came to it."""
        if self._distance(way) > self._longest_line(way):
            return None
        goals = dict(self._doorsteps(way.target, way.target_side, way.source))
        if all(spot in self.taken for spot in goals):
            return None
        left, top, width, height = self.rooms[way.target]
        right, bottom = left + width - 1, top + height - 1

        def estimate(x: int, y: int) -> int:
            return max(0, left - x, x - right) + max(0, top - y, y - bottom)

        queue: list[tuple[float, float, Spot, _Offset, tuple[Spot, _Offset] | None]] = []
        for spot, step in self._doorsteps(way.source, way.source_side, way.target):
            if spot not in self.taken:
                cost: float = (
                    _COST_OF_BLOCKING if self._blocks_another(spot) and spot not in goals else 0
                )
                heappush(queue, (cost + estimate(*spot), cost, spot, step, None))
        limit = 3 * _LONGEST_DETOUR + _COST_OF_BLOCKING + 2 * queue[0][0] if queue else 0
        came_from: dict[tuple[Spot, _Offset], tuple[Spot, _Offset] | None] = {}
        most = _MOST_SPOTS_SEARCHED if way.has_side else _MOST_SPOTS_FOR_A_FREE_CORRIDOR
        while queue and len(came_from) < most:
            _, cost, spot, step, previous = heappop(queue)
            if (spot, step) in came_from or cost > limit:
                continue
            came_from[spot, step] = previous
            if spot in goals:
                return self._line(came_from, (spot, step), goals[spot])
            for onward in _STEPS:
                x, y = following = spot[0] + onward[0], spot[1] + onward[1]
                if following in self.taken or (following, onward) in came_from:
                    continue
                if onward != (-step[0], -step[1]):
                    total = cost + self._step_cost(following, onward, step, following in goals)
                    heappush(
                        queue, (total + estimate(x, y), total, following, onward, (spot, step))
                    )
        return None

    def _step_cost(self, spot: Spot, step: _Offset, last_step: _Offset, is_goal: bool) -> float:
        is_column = step[0] == 0
        line = spot[0] if is_column else spot[1]
        cost = 1 + (_COST_OF_TURN if step != last_step else 0)
        if line % 2 and (is_column, line) not in self.used_channels:
            cost += _COST_OF_NEW_CHANNEL
        return cost + (_COST_OF_BLOCKING if not is_goal and self._blocks_another(spot) else 0)

    def _line(
        self,
        came_from: Mapping[tuple[Spot, _Offset], tuple[Spot, _Offset] | None],
        last: tuple[Spot, _Offset],
        out_of_target: _Offset,
    ) -> Line:
        states = [last]
        while previous := came_from[states[-1]]:
            states.append(previous)
        ((first_x, first_y), (dx, dy)), ((last_x, last_y), _) = states[-1], states[0]
        return [
            (first_x - dx, first_y - dy),
            *(spot for spot, _ in reversed(states)),
            (last_x - out_of_target[0], last_y - out_of_target[1]),
        ]
