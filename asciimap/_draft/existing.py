"""Which of a story's connections its maps already have, by a way of any kind."""

from collections import defaultdict
from itertools import product

from asciimap._draft.connections import Connection
from asciimap._model.directions import Direction
from asciimap._model.features import Door
from asciimap._model.grid import BY_COMPASS, Side
from asciimap._story.areas import AreaGraph
from asciimap._story.headings import may_mean
from asciimap._story.story import Story

_Node = tuple[int, int]
"""A map's index, and an area of its room graph."""


def part_of(way: Connection, *, forward: bool, back: bool) -> Connection | None:
    """The connection in only those of its directions that are asked for."""
    if back and not way.is_one_way:
        way_back = Connection(way.target, way.source, way.back_direction, None, is_one_way=True)
        return way if forward else way_back
    return way._replace(back_direction=None, is_one_way=True) if forward else None


class ExistingWays:
    def __init__(self, story: Story) -> None:
        self._story = story
        self._graphs = [AreaGraph(map) for map in story.maps]
        self._reached: dict[tuple[str, Direction | None], set[_Node]] = {}
        self._jumps: dict[_Node, dict[_Node, list[Direction | None]]] = defaultdict(dict)
        """The direction of each path or staircase, from one node to another."""
        for way, crossings in story.ways:
            for crossing in () if isinstance(way, Door) else crossings:
                near, far = (
                    (at.map_index, self._graphs[at.map_index].area_at(at.cell))
                    for at in (crossing.source, crossing.target)
                )
                self._jumps[near].setdefault(far, []).append(crossing.direction)

    def missing_part(self, way: Connection) -> Connection | None:
        """The connection, or the one direction of it, that cannot be taken on the maps."""
        has_forward = self._leads(way.source, way.direction, way.target)
        has_back = way.is_one_way or self._leads(way.target, way.back_direction, way.source)
        return part_of(way, forward=not has_forward, back=not has_back)

    def joins(self, source: str, target: str) -> bool:
        return self._leads(source, None, target)

    def _leads(self, source: str, direction: Direction | None, target: str) -> bool:
        if direction and direction not in BY_COMPASS and self._jumps_between(target, source):
            # Beside a path, a corridor is not taken to be the way that climbs or runs diagonally.
            return any(may_mean(direction, way) for way in self._jumps_between(source, target))
        if (source, direction) not in self._reached:
            self._reached[source, direction] = self._reach(source, direction)
        return not self._reached[source, direction].isdisjoint(self._nodes(target))

    def _jumps_between(self, source: str, target: str) -> list[Direction | None]:
        pairs = product(self._nodes(source), self._nodes(target))
        return [way for near, far in pairs for way in self._jumps[near].get(far, ())]

    def _reach(self, source: str, direction: Direction | None) -> set[_Node]:
        """Directly, or through corridors and rooms that have no passage."""
        queue = [node for start in self._nodes(source) for node in self._onward(start, direction)]
        seen = set(queue)
        for node in queue:
            onward = set() if self._has_passage(node) else self._onward(node, None) - seen
            queue += onward
            seen |= onward
        return seen

    def _onward(self, node: _Node, direction: Direction | None) -> set[_Node]:
        index, area = node
        sides = [BY_COMPASS[direction]] if direction and direction in BY_COMPASS else list(Side)
        graph = self._graphs[index]
        steps = {(index, other) for side in sides for other in graph.open_neighbours(area, side)}
        jumps = ((far, way) for far, ways in self._jumps[node].items() for way in ways)
        return steps | {far for far, way in jumps if not direction or may_mean(direction, way)}

    def _nodes(self, passage: str) -> list[_Node]:
        positions = self._story.positions.get(passage, ())
        return [(at.map_index, self._graphs[at.map_index].area_at(at.cell)) for at in positions]

    def _has_passage(self, node: _Node) -> bool:
        index, area = node
        return self._graphs[index].is_room(area) and node in self._story.main_passages
