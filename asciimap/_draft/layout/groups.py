"""Rooms that are all connected, and a first arrangement of them that any style can start from."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence

import numpy as np
from msgspec.structs import replace

from asciimap._draft.connections import DraftedWay
from asciimap._draft.layout.arranging import Arranger, Tie
from asciimap._draft.layout.geography import Step, positions_by_links, positions_by_names, step_of
from asciimap._draft.layout.sketch import Points, folded, sketch, turned_square, turned_to_fit
from asciimap._draft.layout.wings import RelativePosition, Wing, connected_groups, lay_out_wings
from asciimap._model.directions import STEPS
from asciimap._model.grid import Box
from asciimap._story.words.place_names import split_compass

EditorPositions = Mapping[str, tuple[float, float]]
"""Where passages lie in the Twine editor."""


class Group:
    """Here rooms are numbered from 0. Ways keep their indices among all those of the map."""

    def __init__(
        self, rooms: list[str], ways: dict[int, DraftedWay], editor_positions: EditorPositions
    ) -> None:
        self.rooms, self.ways = rooms, ways
        self._editor_positions = editor_positions
        self._numbers = {room: index for index, room in enumerate(rooms)}
        self.by_links = list(positions_by_links(self._numbers, ways.values()))
        self.by_names = list(positions_by_names(rooms))
        self.ties = self._find_ties()

    def ends(self, way: DraftedWay) -> tuple[int, int]:
        return self._numbers[way.source], self._numbers[way.target]

    def wings(self, advance: Callable[[float], None] = lambda share: None) -> list[Wing]:
        return lay_out_wings(len(self.rooms), self.by_links, self.by_names, advance)

    def arranged(
        self, wings: Sequence[Wing], seed: int, tries: int, *, with_doors: bool = True
    ) -> dict[int, Box]:
        """One of so many tries. Without doors, no room needs more than one slot."""
        ties = self.ties
        if not with_doors:
            ties = [[replace(tie, may_be_door=False) for tie in own] for own in ties]
        drawn = [self._editor_positions.get(room) for room in self.rooms]
        if len(wings) == 1:  # The compass has left nothing to choose.
            points = np.zeros((len(ties), 2))
        elif seed == 0 and tries > 1 and len(set(drawn) - {None}) == len(drawn):
            points = np.array(drawn)  # The author's own comes first, so that it wins a tie.
        else:
            points = self._sketch(seed)
        return Arranger(wings, ties, points).arrange()

    def count_misplaced(self, boxes: Mapping[int, Box]) -> int:
        """How often a room does not lie the way that a link or its name says."""

        def holds(position: RelativePosition) -> bool:
            one, other = boxes[position.source], boxes[position.target]
            across = 2 * (other.x - one.x) + other.width - one.width
            down = 2 * (other.y - one.y) + other.height - one.height
            changes = zip((across, down), position.step, strict=True)
            return all(found * wanted > 0 for found, wanted in changes if wanted)

        return sum(not holds(position) for position in (*self.by_links, *self.by_names))

    def _find_ties(self) -> list[list[Tie]]:
        ties: list[dict[int, Tie]] = [{} for _ in self.rooms]
        hints = self._hints_of_names()
        for way in self.ways.values():
            source, target = self.ends(way)
            binding = step_of(way)
            step = binding or STEPS.get(way.hint or "in") or hints.get((source, target))
            tie = Tie(target, step, way.may_be_door, is_binding=binding is not None)
            ties[source].setdefault(target, tie)
            back = step and (-step[0], -step[1])
            ties[target].setdefault(source, replace(tie, room=source, hint=back))
        return [list(own.values()) for own in ties]

    def _hints_of_names(self) -> dict[tuple[int, int], Step]:
        """A North Gate lies north of its busiest neighbour, unless their names say more."""
        neighbours = _neighbours(self.rooms, list(self.ways.values()))
        by_neighbours = [
            RelativePosition(max(own, key=lambda n: len(neighbours[n])), room, STEPS[direction])
            for room, own in neighbours.items()
            if (direction := split_compass(self.rooms[room])[0])
        ]
        hints = {}
        for each in (*by_neighbours, *self.by_names):
            hints[each.source, each.target] = each.step
            hints[each.target, each.source] = -each.step[0], -each.step[1]
        return hints

    def _sketch(self, seed: int) -> Points:
        points = sketch([[tie.room for tie in own] for own in self.ties], seed)
        if steps := self._known_steps():
            return folded(turned_to_fit(points, steps))
        pairs = [(room, tie.room) for room, own in enumerate(self.ties) for tie in own]
        return folded(turned_square(points, pairs))

    def _known_steps(self) -> dict[tuple[int, int], tuple[float, float]]:
        """Where one room lies from another, by labels and names or else in the Twine editor."""
        steps: dict[tuple[int, int], tuple[float, float]] = {}
        drawn = [self._editor_positions.get(room) for room in self.rooms]
        for room, own in enumerate(self.ties):
            for tie in (tie for tie in own if tie.room > room):
                start, end = drawn[room], drawn[tie.room]
                if tie.hint:
                    steps[room, tie.room] = tie.hint
                elif start and end and start != end:
                    steps[room, tie.room] = end[0] - start[0], end[1] - start[1]
        return steps | {(each.source, each.target): each.step for each in self.by_names}


def find_groups(
    rooms: Sequence[str], ways: Sequence[DraftedWay], editor_positions: EditorPositions
) -> list[Group]:
    """The largest comes first."""
    members = sorted(connected_groups(len(rooms), _neighbours(rooms, ways)), key=len, reverse=True)
    group_of = {rooms[room]: index for index, own in enumerate(members) for room in own}
    own_ways: list[dict[int, DraftedWay]] = [{} for _ in members]
    for index, way in enumerate(ways):
        own_ways[group_of[way.source]][index] = way
    return [
        Group([rooms[room] for room in own], indexed, editor_positions)
        for own, indexed in zip(members, own_ways, strict=True)
    ]


def _neighbours(rooms: Sequence[str], ways: Sequence[DraftedWay]) -> dict[int, list[int]]:
    numbers = {room: index for index, room in enumerate(rooms)}
    neighbours = defaultdict(list)
    for way in ways:
        neighbours[numbers[way.source]].append(numbers[way.target])
        neighbours[numbers[way.target]].append(numbers[way.source])
    return neighbours
