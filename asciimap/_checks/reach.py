"""Where a player starts, and which zones they can get to with every lock open."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from asciimap._model.grid import Labels, Mask
from asciimap._model.regions import roots
from asciimap._story.searches import reachable
from asciimap._story.zones import Node, ZoneGraph, successors


class Reach:
    def __init__(self, graph: ZoneGraph) -> None:
        story = graph.story
        self.graph = graph
        self.starts: list[Node] = [
            graph.zone_at(index, map.start) for index, map in enumerate(story.maps) if map.start
        ]
        if not self.starts and story.start in story.passages:
            self.starts = graph.nodes_of(story.start)
        self.following = successors(graph.edges)
        self.reached = reachable(self.following, self.starts)
        self.reached_zones = [node for node in self.reached if isinstance(node, int)]

    @cached_property
    def buildings(self) -> Labels:
        """For each zone, a label that all the maps joined to its own by stairs share."""
        maps = self.graph.story.maps
        staircases = [
            (index, stairs.far_end.map_index)
            for index, map in enumerate(maps)
            for stairs in map.stairs
            if stairs.far_end
        ]
        zone_counts = [len(zones) for zones in self.graph.zones_by_map]
        return np.repeat(group_labels(len(maps), staircases), zone_counts)

    @cached_property
    def is_played(self) -> Mask:
        """For each zone, whether the player is known to enter its building."""
        is_entered = np.zeros(len(self.graph.story.maps), bool)
        is_entered[self.buildings[self.reached_zones]] = True
        return is_entered[self.buildings]


def group_labels(count: int, pairs: Sequence[tuple[int, int]]) -> Labels:
    """For each number below `count`, the lowest number that the pairs join it to."""
    one, other = np.array(pairs, np.int32).reshape(-1, 2).T
    return roots(count, one, other)
