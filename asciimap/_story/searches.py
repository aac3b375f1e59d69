"""Searches of a directed graph, given as what follows each node."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)


def reachable(following: Mapping[Node, Collection[Node]], starts: Iterable[Node]) -> set[Node]:
    return set(distances(following, starts))


def distances(
    following: Mapping[Node, Collection[Node]], starts: Iterable[Node]
) -> dict[Node, int]:
    """The fewest steps to each node that can be reached, the nearest first."""
    found = dict.fromkeys(starts, 0)
    for node in (queue := list(found)):
        for onward in following.get(node, ()):
            if onward not in found:
                found[onward] = found[node] + 1
                queue.append(onward)
    return found


def strong_components(following: Mapping[Node, Sequence[Node]]) -> dict[Node, Node]:
    """A label for each node, shared by nodes that can all reach each other (Kosaraju's method)."""
    preceding = defaultdict(list)
    for node, targets in following.items():
        for target in targets:
            preceding[target].append(node)
    labels: dict[Node, Node] = {}
    for root in reversed(_in_finishing_order(following)):
        queue = [root]
        for node in queue:
            if node not in labels:
                labels[node] = root
                queue += preceding[node]
    return labels


def _in_finishing_order(following: Mapping[Node, Sequence[Node]]) -> list[Node]:
    """The nodes in the order in which a depth-first search is done with them."""
    finished = []
    seen = set()
    for root in following:
        if root in seen:
            continue
        seen.add(root)
        stack = [(root, iter(following[root]))]
        while stack:
            node, targets = stack[-1]
            child = next((target for target in targets if target not in seen), None)
            if child is None:
                stack.pop()
                finished.append(node)
            else:
                seen.add(child)
                stack.append((child, iter(following.get(child, ()))))
    return finished
