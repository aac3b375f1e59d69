"""Give each room of a chart its row, so that nearly every arrow points down."""

from collections.abc import Mapping, Sequence
from graphlib import TopologicalSorter

from asciimap._story.searches import reachable, strong_components

Following = Mapping[str, Sequence[str]]
"""The rooms that each room leads to."""


def assign_ranks(following: Following) -> dict[str, int]:
    """From 0, which is the row of the first room. The result is in the order of play."""
    order = _in_order_of_play(following)
    below = _without_loops(following, order)
    above: dict[str, list[str]] = {room: [] for room in order}
    for room, targets in below.items():
        for target in targets:
            above[target].append(room)
    ranks = dict.fromkeys(order, 0)
    downwards = list(TopologicalSorter(above).static_order())
    for room in downwards:
        ranks[room] = max((ranks[source] + 1 for source in above[room]), default=0)
    # A room with more arrows out than in moves down to meet them, which shortens the sum.
    for room in reversed(downwards):
        if len(below[room]) > len(above[room]) and room != order[0]:
            ranks[room] = min(ranks[target] for target in below[room]) - 1
    rows = {rank: row for row, rank in enumerate(sorted(set(ranks.values())))}
    return {room: rows[rank] for room, rank in ranks.items()}


def _in_order_of_play(following: Following) -> list[str]:
    """Those that take fewer choices to reach come first. Then come those out of reach."""
    first, *_ = following
    entered = {target for targets in following.values() for target in targets}
    order: dict[str, None] = {}
    for root in [first, *sorted(following, key=entered.__contains__)]:
        queue = [root]
        for room in queue:
            if room not in order:
                order[room] = None
                queue += following[room]
    return list(order)


def _without_loops(following: Following, order: Sequence[str]) -> dict[str, list[str]]:
    """All arrows but those that close a loop by leading back to an earlier room."""
    place = {room: index for index, room in enumerate(order)}
    loop_of = strong_components(following)
    arrows = [(room, target) for room in order for target in following[room] if place[target]]
    kept: dict[str, list[str]] = {room: [] for room in order}
    for room, target in sorted(arrows, key=lambda arrow: place[arrow[0]] > place[arrow[1]]):
        may_close_loop = loop_of[room] == loop_of[target] and place[room] > place[target]
        if not (may_close_loop and room in reachable(kept, [target])):
            kept[room].append(target)
    return kept
