"""Lay out each wing: a set of rooms that compass links tie together.

As many links as can be are made straight, by keeping their rooms level on one axis and in order
on the other. Then parts that overlap are pushed apart. What is left is for `corridors` to bend.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from math import inf

from msgspec import Struct

from asciimap._draft.layout.axis import Axis
from asciimap._draft.layout.lattice import Slot
from asciimap._story.searches import reachable

Wing = dict[int, Slot]
"""The slot of each of its rooms."""

_MOST_TRIES = 1200
"""At parting two pieces of a wing, each of which lays it out anew. Then the shortest is taken."""
_COST_OF_SHARED_SLOT = 30
_COST_OF_CROSSING = 12


class RelativePosition(Struct, frozen=True):
    """One room lies this way from another."""

    source: int
    target: int
    step: tuple[int, int]
    is_doubtful: bool = False
    """True for a link that no link back bears out, or that another contradicts."""


class _Piece(Struct, frozen=True):
    """A room, or a straight link from its upper or left room to the other."""

    low: int
    high: int

    @property
    def is_room(self) -> bool:
        return self.low == self.high


class _Parting(Struct, frozen=True):
    axis: Axis
    earlier: int
    later: int
    distance: int


_Overlap = tuple[_Piece, _Piece]


def lay_out_wings(
    count: int,
    bearings: Sequence[RelativePosition],
    by_names: Sequence[RelativePosition],
    advance: Callable[[float], None],
) -> list[Wing]:
    """Every room is in one wing, which may be the room alone. `advance` is told each share done."""
    axes = Axis(count), Axis(count)
    neighbours = defaultdict(list)
    straight = defaultdict(list)
    used_sides: set[tuple[int, int, int]] = set()
    sure, doubtful = _by_trust(bearings)
    # Names give way to the sure links, and the doubtful links to names.
    for strict, loose in ((sure, by_names), (doubtful, [*by_names, *bearings])):
        for bearing in _accepted(axes, strict, used_sides):
            ends = bearing.source, bearing.target
            neighbours[bearing.source].append(bearing.target)
            neighbours[bearing.target].append(bearing.source)
            if 0 in bearing.step:
                piece = _Piece(*(ends if sum(bearing.step) > 0 else ends[::-1]))
                straight[bearing.source].append(piece)
        members = connected_groups(count, neighbours)
        wing_of = {room: index for index, rooms in enumerate(members) for room in rooms}
        for position in loose:
            if wing_of[position.source] == wing_of[position.target]:
                _order_where_possible(axes, position)
    return [
        _Untangler(axes, rooms, [link for room in rooms for link in straight[room]]).solve(
            lambda rooms_done: advance(rooms_done / count)
        )
        for rooms in members
    ]


def connected_groups(count: int, neighbours: Mapping[int, Sequence[int]]) -> list[list[int]]:
    groups = []
    done: set[int] = set()
    for room in range(count):
        if room not in done:
            groups.append(sorted(reachable(neighbours, [room])))
            done.update(groups[-1])
    return groups


def _order_where_possible(axes: tuple[Axis, Axis], position: RelativePosition) -> None:
    """A room that cannot lie due north of another may still lie farther north."""
    ends = position.source, position.target
    for axis, change in zip(axes, position.step, strict=True):
        earlier, later = ends if change > 0 else ends[::-1]
        if change and not axis.is_ordered(earlier, later) and axis.may_order(earlier, later):
            axis.order(earlier, later)


def _by_trust(
    bearings: Sequence[RelativePosition],
) -> tuple[list[RelativePosition], list[RelativePosition]]:
    """The sure ones and the others, each with the most trusted first.

    A link that is one side of a square of links is the least likely to be the odd one out.
    """
    ahead: dict[tuple[int, tuple[int, int]], int] = {}
    for bearing in bearings:
        dx, dy = bearing.step
        ahead[bearing.source, (dx, dy)] = bearing.target
        ahead[bearing.target, (-dx, -dy)] = bearing.source

    def squares(bearing: RelativePosition) -> int:
        dx, dy = bearing.step
        turns = ((dy, dx), (-dy, -dx))
        corners = ((ahead.get((bearing.source, t)), ahead.get((bearing.target, t))) for t in turns)
        return sum(a is not None and ahead.get((a, bearing.step), -1) == b for a, b in corners)

    in_order = sorted(bearings, key=lambda b: (0 not in b.step, -squares(b), b.is_doubtful))
    doubtful = dict.fromkeys(b for b in in_order if b.is_doubtful and not squares(b))
    return [b for b in in_order if b not in doubtful], list(doubtful)


def _accepted(
    axes: tuple[Axis, Axis],
    bearings: Sequence[RelativePosition],
    used_sides: set[tuple[int, int, int]],
) -> Iterator[RelativePosition]:
    """Adds each bearing that agrees with those before it to the axes."""
    for bearing in bearings:
        source, target = bearing.source, bearing.target
        dx, dy = bearing.step
        sides = {(source, dx, dy), (target, -dx, -dy)}
        pairs = [(source, target) if change >= 0 else (target, source) for change in (dx, dy)]
        demands = list(zip(axes, (dx, dy), pairs, strict=True))
        fits = all(
            axis.may_order(*pair) if change else axis.may_level(*pair)
            for axis, change, pair in demands
        )
        if fits and sides.isdisjoint(used_sides):
            used_sides |= sides
            for axis, change, pair in demands:
                (axis.order if change else axis.level)(*pair)
            yield bearing


class _Untangler:
    """Adds orderings to the axes until no two pieces of a wing overlap, where that can be."""

    def __init__(self, axes: tuple[Axis, Axis], rooms: list[int], links: list[_Piece]) -> None:
        self.axes = axes
        self.rooms = rooms
        self.links = links
        self.tries_left = _MOST_TRIES
        self.bent: set[_Piece] = set()
        """The links that cannot be kept clear of everything else, and so are not straight."""

    def solve(self, advance: Callable[[float], None]) -> Wing:
        """`advance` is told how many rooms' worth of work has just been done."""
        told = 0.0
        wing = self._wing()
        while True:
            overlaps = self._overlaps(wing)
            share_left = max(0, self.tries_left) / _MOST_TRIES if overlaps else 0
            done = len(self.rooms) * (1 - share_left)
            advance(done - told)
            told = done
            if not overlaps:
                return wing
            if self.tries_left > 0:
                wing = self._part_with_lookahead(wing, overlaps)
            else:
                for overlap in overlaps:
                    self._part_quickly(wing, overlap)
                wing = self._wing()

    def _wing(self) -> Wing:
        xs, ys = (axis.coordinates(self.rooms) for axis in self.axes)
        return {room: (xs[room], ys[room]) for room in self.rooms}

    def _moved(self, wing: Wing, axis: Axis) -> Wing:
        """The wing, after a change to one axis."""
        new = axis.coordinates(self.rooms)
        if axis is self.axes[0]:
            return {room: (new[room], y) for room, (_, y) in wing.items()}
        return {room: (x, new[room]) for room, (x, _) in wing.items()}

    def _overlaps(self, wing: Wing) -> list[_Overlap]:
        """Those of two rooms come first."""
        rooms_at: dict[Slot, int] = {}
        links_at: dict[Slot, _Piece] = {}
        found: dict[_Overlap, None] = {}
        for room, slot in wing.items():
            if (first := rooms_at.setdefault(slot, room)) != room:
                found[_Piece(first, first), _Piece(room, room)] = None
        for link in self.links:
            (left, top), (right, bottom) = wing[link.low], wing[link.high]
            if right - left + bottom - top == 1 or link in self.bent:
                continue
            slots = [(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)]
            for between in slots[1:-1]:
                if between in rooms_at:
                    found[_Piece(rooms_at[between], rooms_at[between]), link] = None
                elif (holder := links_at.setdefault(between, link)) != link:
                    found[holder, link] = None
        return list(found)

    def _cost(self, wing: Wing, overlaps: list[_Overlap]) -> int:
        length = sum(sum(wing[link.high]) - sum(wing[link.low]) for link in self.links)
        costs = (_COST_OF_SHARED_SLOT if b.is_room else _COST_OF_CROSSING for _, b in overlaps)
        return length + sum(costs)

    def _partings(self, wing: Wing, overlap: _Overlap) -> list[_Parting]:
        """The orderings that would put one piece wholly before the other, least far first."""
        options = []
        for index, axis in enumerate(self.axes):
            for first, second in (overlap, overlap[::-1]):
                if axis.may_order(first.high, second.low):
                    distance = wing[first.high][index] - wing[second.low][index]
                    options.append(_Parting(axis, first.high, second.low, distance))
        return sorted(options, key=lambda parting: parting.distance)

    def _part_with_lookahead(self, wing: Wing, overlaps: list[_Overlap]) -> Wing:
        _, second = overlap = overlaps[0]
        # Two rooms must be parted at any cost, but a link may be bent instead.
        least = inf if second.is_room else self._cost(wing, overlaps) + _COST_OF_CROSSING
        best, best_wing = None, wing
        for parting in self._partings(wing, overlap):
            parting.axis.order(parting.earlier, parting.later)
            result = self._moved(wing, parting.axis)
            cost = self._cost(result, self._overlaps(result))
            parting.axis.undo_order(parting.earlier, parting.later)
            self.tries_left -= 1
            if cost < least:
                best, best_wing, least = parting, result, cost
        if best:
            best.axis.order(best.earlier, best.later)
        else:
            self.bent.add(second)
        return best_wing

    def _part_quickly(self, wing: Wing, overlap: _Overlap) -> None:
        _, second = overlap
        shortest = self._partings(wing, overlap)[:1]
        if not second.is_room:
            # A link is bent unless one step parts it, since longer pushes make the map sprawl.
            shortest = [each for each in shortest if each.distance <= 0]
            if not shortest:
                self.bent.add(second)
        for parting in shortest:
            parting.axis.order(parting.earlier, parting.later)
