"""The links that take a player where no door does."""

from collections import defaultdict

from asciimap._model.features import Gate
from asciimap._story.markup.expressions import RESTART, TRUE
from asciimap._story.zones import Edge, Hub, Node, ZoneGraph

_MOST_ZONES_WITHOUT_HUB = 16


def teleport_edges(graph: ZoneGraph) -> list[Edge]:
    """A link that follows a door is left out, since that door's lock binds it."""
    if not graph.story.positions or graph.count == 1:
        return []
    links = _NodeLinks(graph)
    pairs = [(source, target) for target, found in links.sources.items() for source in found]
    # A macro such as <<return>> may lead back to wherever the player came from.
    pairs += [(node, source) for node in links.open_ended for source in links.sources.get(node, ())]
    pairs = [pair for pair in pairs if not links.follows_a_door(*pair)] + links.hub_pairs
    return [Edge(source, target, Gate(one_way=True), connection=None) for source, target in pairs]


class _NodeLinks:
    def __init__(self, graph: ZoneGraph) -> None:
        self.story = graph.story
        self.doors = {(edge.source, edge.target) for edge in graph.edges}
        self.doors |= {(edge.target, edge.source) for edge in graph.edges if not edge.gate.one_way}
        self.hub_pairs: list[tuple[Node, Node]] = []
        self.entrances: dict[str, list[Node]] = {}
        self.exits: dict[str, list[Node]] = {}
        for name in self.story.passages:
            self._add_nodes(name, graph.nodes_of(name))
        self.sources: dict[Node, dict[Node, None]] = defaultdict(dict)
        """What may lead to each node."""
        self.open_ended: list[Node] = []
        """The nodes whose macros may lead anywhere."""
        for name in {**self.story.graph.pages, **self.story.positions}:
            self._add_links(name)
        self._add_links_on_every_page()

    def follows_a_door(self, source: Node, target: Node) -> bool:
        """Directly, or through a passage that is on no map, such as picking the lock."""
        starts = self.sources.get(source) if isinstance(source, str) else None
        return all(start == target or (start, target) in self.doors for start in starts or [source])

    def _add_nodes(self, name: str, nodes: list[Node]) -> None:
        if len(nodes) <= _MOST_ZONES_WITHOUT_HUB:
            self.entrances[name] = self.exits[name] = nodes
            return
        entrance, exit = Hub(name, is_exit=False), Hub(name, is_exit=True)
        self.entrances[name], self.exits[name] = [entrance], [exit]
        self.hub_pairs += [(entrance, node) for node in nodes]
        self.hub_pairs += [(node, exit) for node in nodes]

    def _add_links(self, name: str) -> None:
        here, page = self.exits[name], self.story.graph.page(name)
        targets = []
        for exit in page.exits:
            for target in self.entrances.get(exit.target or "", ()) if exit.goal != RESTART else ():
                # A compass link against a one-way door is a mistake, not a way back.
                bearing = exit.bearing if (target, here[0]) in self.doors else None
                if not (bearing and bearing.side and exit.guard == TRUE):
                    targets.append(target)
        if page.is_open_ended or any(exit.kind == "back" for exit in page.exits):
            self.open_ended += here
            strings = self.story.markup(self.story.passages[name]).strings
            named = (string.value for string in strings if "link" not in string.quoting)
            targets += [target for title in named for target in self.entrances.get(title, ())]
        for target in targets:
            self.sources[target].update(dict.fromkeys(here))

    def _add_links_on_every_page(self) -> None:
        exits = [exit for exit in self.story.graph.exits_on_every_page if exit.goal != RESTART]
        targets = [node for exit in exits for node in self.entrances.get(exit.target or "", ())]
        anywhere = Hub("", is_exit=True)
        sources = {node: None for nodes in self.exits.values() for node in nodes if targets}
        self.hub_pairs += [(source, anywhere) for source in sources]
        self.hub_pairs += [(anywhere, target) for target in targets]
