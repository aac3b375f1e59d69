"""Give each node of a chart its column, so that arrows are short and run straight."""

from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate, pairwise
from math import floor
from statistics import median

from asciimap._draft.chart.ordering import Node, Row

_ROUNDS = 12
_PULL_OF_STAYING = 0.01
_PULL_OF_A_LANE = 3
"""A bend in a long arrow looks worse than a room that is off centre."""


def assign_middles(rows: Sequence[Row], widths: Mapping[str, int]) -> dict[Node, int]:
    """The x of each node's middle cell. Some may be negative."""
    offsets = [list(accumulate(_distances(row, widths), initial=0)) for row in rows]
    middles: dict[Node, float] = {}
    for row, packed in zip(rows, offsets, strict=True):
        middles |= {node: x - packed[-1] / 2 for node, x in zip(row, packed, strict=True)}

    def sweep(order: Sequence[int], pulled_by: Callable[[Node], list[Node]]) -> None:
        for index in order:
            row, packed = rows[index], offsets[index]
            wishes = [_wish(node, pulled_by(node), middles) for node in row]
            shifts = _never_falling(
                [(x - offset, pull) for (x, pull), offset in zip(wishes, packed, strict=True)]
            )
            for node, offset, shift in zip(row, packed, shifts, strict=True):
                middles[node] = offset + floor(shift + 0.5)

    down = range(len(rows))
    for _ in range(_ROUNDS):
        sweep(down, lambda node: node.above)
        sweep(down[::-1], lambda node: node.below)
    return {node: int(x) for node, x in middles.items()}


def _distances(row: Row, widths: Mapping[str, int]) -> list[int]:
    """The least from each node's middle to the next. A room keeps a cell free beside it."""
    distances = []
    for left, right in pairwise(row):
        halves = sum(widths[node.room] // 2 for node in (left, right) if node.room)
        distances.append(halves + (2 if left.room or right.room else 1))
    return distances


def _wish(node: Node, others: list[Node], middles: Mapping[Node, float]) -> tuple[float, float]:
    """Where a node would be, and how much that matters."""
    if not others:
        return middles[node], _PULL_OF_STAYING
    # A lane follows the next lane of its line, and a room keeps to the rooms that it is joined to.
    alike = [other for other in others if bool(other.room) == bool(node.room)]
    x = median(middles[other] for other in alike or others)
    return x, _PULL_OF_A_LANE if alike and not node.room else 1


def _never_falling(wishes: Sequence[tuple[float, float]]) -> list[float]:
    """The rising values that are nearest to these weighted ones (pool adjacent violators)."""
    pools: list[tuple[float, float, int]] = []
    for value, weight in wishes:
        size = 1
        while pools and pools[-1][0] > value:
            other, other_weight, other_size = pools.pop()
            value = (value * weight + other * other_weight) / (weight + other_weight)
            weight, size = weight + other_weight, size + other_size
        pools.append((value, weight, size))
    return [value for value, _, size in pools for _ in range(size)]
