"""The links that take a player where no door does."""

from collections import defaultdict

from asciimap._checks.graph import Edge, Graph, Node
from asciimap._checks.links import quoted_names
from asciimap._model.map import Gate

_Pair = tuple[Node, Node]


def teleports(graph: Graph) -> list[Edge]:
    """A link that follows a door is left out, since that door's lock binds it."""
    if not graph.story.candidates or graph.bases[-1] == 1:
        return []
    doors = {edge[:2] for edge in graph.edges}
    doors |= {(edge.target, edge.source) for edge in graph.edges if not edge.gate.one_way}
    sources, wanderers = _sources(graph, doors)
    pairs = [(source, target) for target, found in sources.items() for source in found]
    pairs += [(node, source) for node in wanderers for source in sources.get(node, ())]

    def follows_a_door(source: Node, target: Node) -> bool:
        """Directly, or through a scene such as picking the lock."""
        ends = sources.get(source) if isinstance(source, str) else None
        return all(end == target or (end, target) in doors for end in ends or [source])

    onward = Gate(one_way=True)
    return [Edge(*pair, onward, None) for pair in pairs if not follows_a_door(*pair)]


def _sources(graph: Graph, doors: set[_Pair]) -> tuple[dict[Node, dict[Node, None]], list[Node]]:
    """What may lead to each node, and the nodes whose macros may lead back the same way."""
    story = graph.story
    nodes = {name: graph.nodes(name) for name in story.passages}
    sources: dict[Node, dict[Node, None]] = defaultdict(dict)
    wanderers = []
    for name, here in nodes.items():
        targets = [
            target
            for link in story.links(name)
            for target in nodes.get(link.target, ())
            # A compass link against a one-way door is a mistake, not a way back.
            if not ((target, here[0]) in doors and link.side)
        ]
        if story.may_go_anywhere(name):
            wanderers += here
            named = quoted_names(story.passages[name].body)
            targets += [target for title in named for target in nodes.get(title, ())]
        for target in targets:
            sources[target].update(dict.fromkeys(here))
    return sources, wanderers
