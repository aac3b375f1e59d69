"""Put each row of a chart in an order in which few arrows cross."""

from bisect import bisect, insort
from collections.abc import Iterable, Mapping
from itertools import pairwise
from statistics import fmean

from msgspec import Struct

_SWEEPS = 12


class Node(Struct, eq=False):
    """A room, or the lane by which arrows pass a row. The passes of the layout move it about."""

    room: str | None
    above: list["Node"] = []
    below: list["Node"] = []
    place: int = 0
    """In its row, from the left."""


Row = list[Node]


def rows_of(ranks: Mapping[str, int], arrows: Iterable[tuple[str, str]]) -> list[Row]:
    """Long arrows to the same room share their lanes, as they will share a line."""
    rooms = {room: Node(room) for room in ranks}
    lanes: dict[tuple[str, int], Node] = {}
    for source, target in arrows:
        step = 1 if ranks[source] < ranks[target] else -1
        passed = range(ranks[source] + step, ranks[target], step)
        between = [lanes.setdefault((target, rank), Node(None)) for rank in passed]
        chain = [rooms[source], *between, rooms[target]][::step]
        for upper, lower in pairwise(chain) if ranks[source] != ranks[target] else ():
            if upper not in lower.above:
                upper.below.append(lower)
                lower.above.append(upper)

    # Depth first, so that a tree has no crossings and its choices keep the author's order.
    rows: list[Row] = [[] for _ in range(max(ranks.values()) + 1)]
    stack = [(rooms[room], ranks[room]) for room in reversed(list(ranks))]
    seen = set()
    while stack:
        node, rank = stack.pop()
        if node not in seen:
            seen.add(node)
            rows[rank].append(node)
            stack += [(lower, rank + 1) for lower in reversed(node.below)]
    return _untangled(rows)


def _untangled(rows: list[Row]) -> list[Row]:
    """Sweep down and up, moving each node to the middle of its neighbours. The best order wins."""
    for row in rows:
        _number(row)
    best, fewest = [list(row) for row in rows], _crossings(rows)
    for sweep in range(_SWEEPS):
        if not fewest:
            break
        is_down = sweep % 2 == 0
        for row in rows if is_down else reversed(rows):
            _sort_by_neighbours(row, is_down=is_down)
        for row in rows:
            _swap_neighbours(row)
        if (count := _crossings(rows)) < fewest:
            best, fewest = [list(row) for row in rows], count
    for row in best:
        _number(row)
    return best


def _sort_by_neighbours(row: Row, *, is_down: bool) -> None:
    """A node with no neighbours on that side keeps its place."""
    middles = {
        node: fmean(other.place for other in others)
        for node in row
        if (others := node.above if is_down else node.below)
    }
    movers = iter(sorted(middles, key=middles.__getitem__))
    row[:] = [next(movers) if node in middles else node for node in row]
    _number(row)


def _swap_neighbours(row: Row) -> None:
    """Move each node left for as long as that undoes crossings."""
    for first in range(1, len(row)):
        for place in range(first, 0, -1):
            left, right = row[place - 1], row[place]
            if _crossings_between(right, left) >= _crossings_between(left, right):
                break
            row[place - 1], row[place] = right, left
    _number(row)


def _crossings_between(left: Node, right: Node) -> int:
    sides = (left.above, right.above), (left.below, right.below)
    return sum(
        one.place > other.place for ones, others in sides for one in ones for other in others
    )


def _crossings(rows: list[Row]) -> int:
    count = 0
    for row in rows:
        ends: list[int] = []
        for node in row:
            for place in sorted(lower.place for lower in node.below):
                count += len(ends) - bisect(ends, place)
                insort(ends, place)
    return count


def _number(row: Row) -> None:
    for place, node in enumerate(row):
        node.place = place
