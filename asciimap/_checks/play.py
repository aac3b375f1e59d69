"""Rules about what a player can reach."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

import numpy as np

from asciimap._checks.graph import Edge, Graph, Node, circuits, reachable, successors
from asciimap._checks.keys import usable_keys
from asciimap._checks.rules import Flood, finding
from asciimap._checks.story import Story
from asciimap._checks.teleports import teleports
from asciimap._model.findings import Finding, Speller, counted, listing, quote
from asciimap._model.grid import Indices, Labels, Mask
from asciimap._model.map import Door, Room
from asciimap._model.regions import roots


def play(story: Story) -> list[Finding | Flood]:
    if not story.maps:
        return []
    graph = Graph(story)
    # From a start on the map, links can only excuse a finding, and reading them all is slow.
    if any(map.start for map in story.maps) and not _Game(graph).findings():
        return []
    graph.edges += teleports(graph)
    return _Game(graph).findings()


class _Game:
    def __init__(self, graph: Graph) -> None:
        story = graph.story
        self.maps, self.graph = story.maps, graph
        self.starts: list[Node] = [
            graph.zone(number, map.start) for number, map in enumerate(self.maps) if map.start
        ]
        if not self.starts and story.start in story.passages:
            self.starts = graph.nodes(story.start)
        self.following = successors(graph.edges)
        self.reached = reachable(self.following, self.starts)
        """With every lock open."""
        self.in_doubt = {str(name) for map in self.maps for name in map.in_doubt}

    def findings(self) -> list[Finding | Flood]:
        floods = (flood for flood in self.unreachable() if flood.total)
        return [*self.unobtainable_key(), *floods, *self.no_way_back()]

    def unobtainable_key(self) -> Iterator[Finding]:
        locks = [(edge, edge.gate.key, edge.way) for edge in self.graph.edges if edge.gate.key]
        if not locks:
            return
        items: dict[Node, list[str]] = defaultdict(list)
        homes = defaultdict(list)
        for number, map in enumerate(self.maps):
            for item in map.items:
                items[zone := self.graph.zone(number, item.cell)].append(item.name)
                homes[item.name].append(zone)
        # A key that no entry places has its own finding, and one on a map that the start
        # has no known way to may be fetched by a macro. Neither should raise more alarms.
        unplaced = {key for _, key, _ in locks if key and key not in homes}
        astray = {key for key, zones in homes.items() if not self._started[zones].all()}
        given = unplaced | astray | self.in_doubt
        opened, stood = usable_keys(self.graph.edges, self.starts, items, given)
        speller = Speller(homes)
        for edge, key, way in locks:
            if key is None or way is None or key in self.in_doubt:
                continue
            if key in unplaced:
                message = f"No item is called {quote(key)}."
                remedy = speller.suggest(key, f"Put it somewhere: item PLACE {quote(key)}")
            elif edge not in opened and _touches(edge, stood):
                behind = stood.isdisjoint(homes[key])
                why = "it cannot be reached first" if behind else "there is no way back from it"
                message = f"This lock can never be opened with {quote(key)}: {why}."
                remedy = "Move the item, or add a way between it and the lock."
            else:
                continue
            yield finding("unobtainable-key", way.at, message, remedy)

    def unreachable(self) -> Iterator[Flood]:
        """One finding for each group of zones that is cut off."""
        graph, lost = self.graph, self._lost()
        groups = _groups(len(lost), [e for e in self._between_zones if lost[e[0]] and lost[e[1]]])
        rooms: dict[int, list[Room]] = defaultdict(list)
        for number, map in enumerate(self.maps if lost.any() else ()):
            for room, cells in zip(map.rooms, map.room_cells, strict=True):
                zones = np.unique(graph.zones[number].ravel()[cells]) + (graph.bases[number] - 1)
                for group in np.unique(groups[zones[lost[zones]]]).tolist():
                    rooms[group].append(room)
                    # A stray piece of a room is split-room's to report.
                    lost[group] &= bool(lost[zones].all())
        sizes = np.bincount(groups, graph.sizes()).astype(int)
        heads = lost & (groups == np.arange(len(lost)))

        def describe(number: int, zone: int) -> Finding:
            map = self.maps[number]
            cell = map.cell(graph.firsts[number][zone - graph.bases[number]])
            named = rooms.get(zone)
            what = listing(quote(room.name) for room in named or ())
            what = what or f"An area of {counted(sizes[zone], 'cell')} at {cell}"
            origin = "the start" if self._started[zone] else "the rest of the map"
            message = f"{what} cannot be reached from {origin}."
            remedy = "Open a wall, or add a door or stairs."
            return finding(
                "unreachable", named[0].at if named else map.locate(cell), message, remedy
            )

        def describe_all(number: int, zones: Indices) -> Iterator[Finding]:
            return (describe(number, int(zone)) for zone in zones)

        for number, base in enumerate(graph.bases[:-1]):
            own = np.flatnonzero(heads[base : graph.bases[number + 1]]) + base
            yield Flood(len(own), describe_all(number, own))

    def no_way_back(self) -> Iterator[Finding]:
        drops = [
            (*edge[:2], edge.way) for edge in self.graph.edges if edge.way and edge.gate.one_way
        ]
        circuit = circuits(self.following) if drops else {}
        for source, target, way in drops:
            is_met = source in self.reached or not self._started[int(source)]
            if is_met and circuit[source] != circuit[target]:
                what = "this door" if isinstance(way, Door) else "these stairs"
                message = f"A player who takes {what} can never come back."
                remedy = "Add a way back. If it is an ending, give --ignore no-way-back."
                yield finding("no-way-back", way.at, message, remedy)

    @cached_property
    def _between_zones(self) -> list[tuple[int, int]]:
        pairs = (edge[:2] for edge in self.graph.edges)
        return [(a, b) for a, b in pairs if isinstance(a, int) and isinstance(b, int)]

    @cached_property
    def _lands(self) -> Labels:
        """For each zone, a label that all the maps joined to its own by stairs share."""
        flights = [
            (n, s.landing.map) for n, m in enumerate(self.maps) for s in m.stairs if s.landing
        ]
        return np.repeat(_groups(len(self.maps), flights), np.diff(self.graph.bases))

    @cached_property
    def _started(self) -> Mask:
        """The zones whose land the player is known to enter."""
        zones = [node for node in self.reached if isinstance(node, int)]
        entered = np.zeros(len(self.maps), bool)
        entered[self._lands[zones]] = True
        return entered[self._lands]

    def _lost(self) -> Mask:
        """Zones out of reach of the start or, in a land with none, of its largest part."""
        lost = np.ones(self.graph.bases[-1], bool)
        lost[[node for node in self.reached if isinstance(node, int)]] = False
        groups = _groups(len(lost), self._between_zones)
        sizes = np.bincount(groups, self.graph.sizes())[groups]
        for land in set(self._lands[~self._started].tolist()):
            zones = np.flatnonzero(self._lands == land)
            lost[zones] &= groups[zones] != groups[zones[sizes[zones].argmax()]]
        return lost


def _groups(count: int, pairs: list[tuple[int, int]]) -> Labels:
    one, other = np.array(pairs, np.int32).reshape(-1, 2).T
    return roots(count, one, other)


def _touches(edge: Edge, nodes: set[Node]) -> bool:
    return edge.source in nodes or (edge.target in nodes and not edge.gate.one_way)
