"""Put the wings of one connected group of rooms side by side, so that linked rooms touch."""

from collections.abc import Iterator, Sequence
from itertools import count
from math import ceil, inf

from msgspec import Struct

from asciimap._draft.layout.lattice import (
    Lattice,
    Slot,
    moved,
    rings,
    separation,
    slots_around,
    slots_of,
)
from asciimap._draft.layout.sketch import Points
from asciimap._draft.layout.wings import Wing
from asciimap._model.grid import Box, Side

_EXTRA_RINGS = 2
"""How much farther than the nearest free spot a wing may look for a better one."""
_PULL_OF_SKETCH = 0.35
_COST_OF_BEND = 0.6
_COST_AGAINST_HINT = 1.5
_COST_OF_CROWDING = 0.4
_IMPROVING_ROUNDS = 3
_LONGEST_STRETCH = 3
_MOST_TIES_OF_A_ROOM = 16
"""One with more is a hub."""
_TALLEST_HUB = 12


class Tie(Struct, frozen=True):
    """A link to another room."""

    room: int
    hint: tuple[int, int] | None
    """The way in which that room had best lie."""
    may_be_door: bool
    is_binding: bool
    """Whether the hint is a compass word, which a door must follow."""


def tie_cost(box: Box, other: Box, hint: tuple[int, int] | None) -> float:
    """It is 1 for rooms that touch, on the side that any hint names."""
    across, down = separation(box, other)
    cost = across + down + (_COST_OF_BEND if across and down else 0)
    if hint:
        along = (other.x - box.x) * hint[0] * across + (other.y - box.y) * hint[1] * down
        cost += _COST_AGAINST_HINT if along <= 0 else 0
    return cost


class Arranger:
    def __init__(
        self, wings: Sequence[Wing], ties: Sequence[Sequence[Tie]], sketch: Points
    ) -> None:
        """`ties` and `sketch` have an entry for each room."""
        self.wings = wings
        self.ties = ties
        self.sketch: list[list[float]] = sketch.tolist()
        self.lattice = Lattice()
        self.unplaced_ties = [len(own) for own in ties]
        self.beside_hubs: dict[int, Iterator[Slot]] = {}

    def arrange(self) -> dict[int, Box]:
        for wing in self._outwards():
            self._place(wing)
        for _ in range(_IMPROVING_ROUNDS):
            moves = [self._improve(room) for wing in self.wings if len(wing) == 1 for room in wing]
            if not any(moves):
                break
        for room in sorted(self.lattice.boxes, key=lambda room: -len(self.ties[room])):
            while self._stretch(room):
                pass
        return self.lattice.boxes

    def _outwards(self) -> Iterator[Wing]:
        """From the largest wing or the busiest room, so that each touches one that is placed."""
        wing_of = {room: index for index, wing in enumerate(self.wings) for room in wing}
        sizes = [(len(wing), sum(len(self.ties[room]) for room in wing)) for wing in self.wings]
        queue = [sizes.index(max(sizes))]
        seen = set(queue)
        for index in queue:
            yield self.wings[index]
            linked = (wing_of[tie.room] for room in self.wings[index] for tie in self.ties[room])
            onward = [other for other in dict.fromkeys(linked) if other not in seen]
            queue += sorted(onward, key=sizes.__getitem__, reverse=True)
            seen.update(onward)

    def _place(self, wing: Wing) -> None:
        shapes = {room: self._shape(room, slot, len(wing)) for room, slot in wing.items()}
        links = [
            (room, tie)
            for room in wing
            for tie in self.ties[room]
            if tie.room in self.lattice.boxes
        ]
        wanted = [self._wanted_shift(shapes[room], room, tie) for room, tie in links] or [(0, 0)]
        goal_x, goal_y = (sum(axis) / len(wanted) for axis in zip(*wanted, strict=True))
        best, least, last_radius = (0, 0), inf, inf
        for radius in count():
            for step_x, step_y in rings(radius):
                dx, dy = round(goal_x) + step_x, round(goal_y) + step_y
                if all(self.lattice.is_free(moved(box, dx, dy)) for box in shapes.values()):
                    cost = _PULL_OF_SKETCH * (abs(dx - goal_x) + abs(dy - goal_y))
                    cost += sum(
                        self._tie_cost(moved(shapes[room], dx, dy), tie) for room, tie in links
                    )
                    if len(wing) == 1:
                        cost += sum(
                            self._crowding(room, moved(shapes[room], dx, dy)) for room in wing
                        )
                    if round(cost, 3) < least:
                        best, least = (dx, dy), round(cost, 3)
                    last_radius = min(last_radius, radius + _EXTRA_RINGS)
            if radius >= last_radius:
                break
        for room, box in shapes.items():
            self.lattice.put(room, moved(box, *best))
            for tie in self.ties[room]:
                self.unplaced_ties[tie.room] -= 1
        self._reserve_straight_lines(wing)

    def _shape(self, room: int, slot: Slot, wing_size: int) -> Box:
        """A room that is free to grow has a side of a slot for each of its doors."""
        doors = [t for t in self.ties[room] if t.may_be_door and not self._is_hub(t.room)]
        half_round = ceil(len(doors) / 2)
        if wing_size > 1 or half_round <= 2:
            return Box(*slot, 1, 1)
        height = min(half_round // 3, _TALLEST_HUB)
        return Box(*slot, half_round - height, height)

    def _is_hub(self, room: int) -> bool:
        return len(self.ties[room]) > _MOST_TIES_OF_A_ROOM

    def _next_beside(self, hub: int) -> Slot | None:
        """A hub's neighbours take the slots round it in turn, which saves a search for each."""
        slots = self.beside_hubs.setdefault(hub, slots_around(self.lattice.boxes[hub]))
        return next((slot for slot in slots if slot not in self.lattice.holders), None)

    def _wanted_shift(self, shape: Box, room: int, tie: Tie) -> tuple[float, float]:
        """What puts a room beside a placed one, on the side that a hint or the sketch says."""
        if self._is_hub(tie.room) and not tie.hint and (slot := self._next_beside(tie.room)):
            return slot[0] - shape.x, slot[1] - shape.y
        (x, y), (other_x, other_y) = self.sketch[room], self.sketch[tie.room]
        dx, dy = (-tie.hint[0], -tie.hint[1]) if tie.hint else (x - other_x, y - other_y)
        length = max(abs(dx), abs(dy), 0.001)
        other = self.lattice.boxes[tie.room]
        middle_x = other.x - shape.x + (other.width - shape.width) / 2
        middle_y = other.y - shape.y + (other.height - shape.height) / 2
        reach_x, reach_y = (other.width + shape.width) / 2, (other.height + shape.height) / 2
        return middle_x + reach_x * dx / length, middle_y + reach_y * dy / length

    def _tie_cost(self, box: Box, tie: Tie) -> float:
        return tie_cost(box, self.lattice.boxes[tie.room], tie.hint)

    def _crowding(self, room: int, box: Box) -> float:
        """The cost of taking a side from other rooms that still have neighbours to come."""
        own = {tie.room for tie in self.ties[room]}
        steps = [side.step for side in Side]
        beside = (
            self.lattice.holders.get((x + dx, y + dy)) for x, y in slots_of(box) for dx, dy in steps
        )
        others = [other for other in beside if other is not None and other not in own]
        waiting = sum(self.unplaced_ties[other] > 0 for other in others)
        return _COST_OF_CROWDING * (waiting + len(others) * min(1, self.unplaced_ties[room]) / 2)

    def _reserve_straight_lines(self, wing: Wing) -> None:
        for room in wing:
            box = self.lattice.boxes[room]
            for other in (self.lattice.boxes[t.room] for t in self.ties[room] if t.room in wing):
                if (other.x > box.x and other.y == box.y) or (other.y > box.y and other.x == box.x):
                    line = Box(box.x, box.y, other.x - box.x + 1, other.y - box.y + 1)
                    for slot in slots_of(line):
                        self.lattice.holders.setdefault(slot, room)

    def _cost_at(self, room: int, box: Box) -> float:
        return sum(self._tie_cost(box, tie) for tie in self.ties[room])

    def _improve(self, room: int) -> bool:
        """Move a room to a free spot that is nearer its neighbours, if there is one."""
        is_at_best = self._cost_at(room, self.lattice.boxes[room]) <= len(self.ties[room])
        if is_at_best or self._is_hub(room):
            return False
        box = self.lattice.lift(room)
        anchors = [box, *(self.lattice.boxes[tie.room] for tie in self.ties[room][:6])]
        steps = [*rings(1), *rings(2)]
        spots = (
            Box(at.x + dx, at.y + dy, box.width, box.height) for at in anchors for dx, dy in steps
        )
        options = [box, *filter(self.lattice.is_free, dict.fromkeys(spots))]
        best = min(options, key=lambda option: round(self._cost_at(room, option), 3))
        self.lattice.put(room, best)
        return best != box

    def _stretch(self, room: int) -> bool:
        """Grow a room by one line of slots, if it then touches a neighbour that it did not."""
        box = self.lattice.boxes[room]
        others = [self.lattice.boxes[tie.room] for tie in self.ties[room] if tie.may_be_door]
        near = [other for other in others if sum(separation(box, other)) == 2]
        for side in Side if near else ():
            dx, dy = side.step
            grown = Box(
                box.x + min(dx, 0), box.y + min(dy, 0), box.width + abs(dx), box.height + abs(dy)
            )
            added = set(slots_of(grown)) - set(slots_of(box))
            gained = [other for other in near if sum(separation(grown, other)) == 1]
            if gained and max(grown.width, grown.height) <= _LONGEST_STRETCH:
                holders = {self.lattice.holders.get(slot, room) for slot in added}
                if holders == {room} and self._keeps_hints(room, grown, gained):
                    self.lattice.put(room, grown)
                    return True
        return False

    def _keeps_hints(self, room: int, grown: Box, gained: list[Box]) -> bool:
        """Whether the new neighbours lie on the sides that their links name."""
        ties = [t for t in self.ties[room] if t.hint and self.lattice.boxes[t.room] in gained]
        return all(self._tie_cost(grown, tie) <= 1 for tie in ties)
