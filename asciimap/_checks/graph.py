"""A world as zones that can be walked freely, and the ways between them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from asciimap._checks.story import Story
from asciimap._model.grid import VOID, Cell, Indices, Labels, Side, beyond
from asciimap._model.map import Door, Gate, Stairs
from asciimap._model.neighbours import walkable_regions
from asciimap._model.walls import mirrored, one_sided

Node = int | str
"""A zone's number, or the name of a passage that is on no map."""


class Edge(NamedTuple):
    source: Node
    target: Node
    gate: Gate
    way: Door | Stairs | None
    """None for a link, which may be a teleport, or for the way that a failed entry meant."""


class Graph:
    def __init__(self, story: Story) -> None:
        self.story = story
        self.zones: list[Labels] = []
        self.firsts = []
        self.bases = [0]
        for map in story.maps:
            exits = map.exits.copy()
            if not map.start:  # Whatever a one-sided wall cuts off has that warning already.
                exits |= mirrored(one_sided(map.walls))
            for door in map.doors:
                if door.gate.key or door.gate.one_way:
                    exits[door.cell.yx] &= 15 ^ door.side
            zones, firsts = walkable_regions(exits, map.typed != VOID)
            self.zones.append(zones)
            self.firsts.append(firsts)
            self.bases.append(self.bases[-1] + len(firsts))
        self.edges = [*self._ways(), *self._benefit_of_doubt()]

    def zone(self, map: int, cell: Cell) -> int:
        """Zones count from 0, through one map after another."""
        return self.bases[map] + int(self.zones[map][cell.yx]) - 1

    def sizes(self) -> Indices:
        return np.concatenate([np.bincount(zones.ravel())[1:] for zones in self.zones])

    def nodes(self, passage: str) -> list[Node]:
        found = self.story.candidates.get(passage, ())
        return [self.zone(position.map, position.cell) for position in found] or [passage]

    def _benefit_of_doubt(self) -> Iterator[Edge]:
        """Join each place that a failed entry names to its neighbours and to the other such."""
        doubted: list[Node] = []
        for number, map in enumerate(self.story.maps):
            rooms = np.array([False, *(room.name in map.in_doubt for room in map.rooms)])
            cells = [c for c in map.in_doubt if isinstance(c, Cell) and map.is_passable(c)]
            if rooms.any() or cells:
                named = rooms[map.owners]
                for cell in cells:
                    named[cell.yx] = True
                near = np.logical_or.reduce([named, *(beyond(named, side, False) for side in Side)])
                zones = np.unique(self.zones[number][near & (map.typed != VOID)])
                doubted += (zones + (self.bases[number] - 1)).tolist()
        return (Edge(one, other, Gate(), None) for one, other in pairwise(doubted))

    def _ways(self) -> Iterator[Edge]:
        for number, map in enumerate(self.story.maps):
            for door in map.doors:
                near, far = self.zone(number, door.cell), self.zone(number, door.far_cell)
                yield Edge(near, far, door.gate, door)
            for flight in map.stairs:
                if flight.landing and not flight.arrival:
                    near, far = self.zone(number, flight.cell), self.zone(*flight.landing[:2])
                    yield Edge(near, far, flight.gate, flight)


def successors(edges: Iterable[Edge]) -> dict[Node, list[Node]]:
    following = defaultdict(list)
    for edge in edges:
        following[edge.source].append(edge.target)
        if not edge.gate.one_way:
            following[edge.target].append(edge.source)
    return following


def reachable(following: Mapping[Node, list[Node]], starts: Iterable[Node]) -> set[Node]:
    queue = list(starts)
    seen = set(queue)
    for node in queue:
        for onward in following.get(node, ()):
            if onward not in seen:
                seen.add(onward)
                queue.append(onward)
    return seen


def circuits(following: Mapping[Node, list[Node]]) -> dict[Node, Node]:
    """A label for each node, shared by nodes that can all reach each other (Kosaraju)."""
    finished: list[Node] = []
    seen = set()
    preceding = defaultdict(list)
    stack: list[tuple[Node | None, Iterator[Node]]] = [(None, iter(list(following)))]
    while stack:
        node, onward = stack[-1]
        if (child := next((n for n in onward if n not in seen), None)) is not None:
            seen.add(child)
            stack.append((child, iter(following.get(child, ()))))
        elif stack.pop() and node is not None:
            finished.append(node)
            for target in following.get(node, ()):
                preceding[target].append(node)
    labels: dict[Node, Node] = {}
    for root in reversed(finished):
        queue = [root]
        for node in queue:
            if node not in labels:
                labels[node] = root
                queue += preceding[node]
    return labels
