"""Which locks a player can open.

Keys are never used up, so a player may as well take every key within reach
before going through a one-way door. Only those doors are choices, and the search
branches on them alone.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from asciimap._checks.graph import Edge, Node

# Steps before the search settles for the optimistic answer, which raises no false alarm.
_BUDGET = 300_000

_Exit = tuple[Node, int, Edge]
"""Where an edge leads, and the bit of the key that it needs, or 0."""


def usable_keys(
    edges: Sequence[Edge], starts: Iterable[Node], items: Mapping[Node, list[str]], given: set[str]
) -> tuple[set[Edge], set[Node]]:
    """The locked edges that some play opens, and the nodes that some play reaches."""
    names = dict.fromkeys(edge.gate.key for edge in edges if edge.gate.key)
    bits = {name: 1 << number for number, name in enumerate(names)}

    def ring(keys: Iterable[str]) -> int:
        return sum(bits[key] for key in set(keys) if key in bits)

    exits: dict[Node, list[_Exit]] = defaultdict(list)
    for edge in edges:
        needs = bits.get(edge.gate.key or "", 0)
        exits[edge.source].append((edge.target, needs, edge))
        if not edge.gate.one_way:
            exits[edge.target].append((edge.source, needs, edge))
    search = _Search(exits, {node: ring(found) for node, found in items.items()})
    origins = list(dict.fromkeys(starts))
    # With several starts, something that the map does not show carries the player between them.
    if len(origins) != 1 or not search.run([(origins[0], ring(given))]):
        search.roam(origins, ring(given), through_one_way=True)
    return search.opened, set(search.rings)


class _Search:
    def __init__(self, exits: Mapping[Node, list[_Exit]], keys_at: Mapping[Node, int]) -> None:
        self.exits, self.keys_at = exits, keys_at
        self.opened: set[Edge] = set()
        self.rings: dict[Node, list[int]] = defaultdict(list)
        """The sets of keys that each node has been reached with."""
        self.steps = 0

    def run(self, states: list[tuple[Node, int]]) -> bool:
        """Try every order of one-way doors. False if the budget runs out."""
        while states and self.steps < _BUDGET:
            node, keys = states.pop()
            self.steps += len(self.rings[node])
            if not any(keys | earlier == earlier for earlier in self.rings[node]):
                keys, beyond = self.roam([node], keys, through_one_way=False)
                states += [(target, keys) for target in beyond]
        return not states

    def roam(self, queue: list[Node], keys: int, through_one_way: bool) -> tuple[int, list[Node]]:
        """Gather all keys within reach. Returns them, and where one-way doors lead from there."""
        seen = set(queue)
        beyond = []
        waiting: dict[int, list[_Exit]] = defaultdict(list)
        for node in queue:
            found = self.keys_at.get(node, 0) & ~keys
            keys |= found
            exits = list(self.exits.get(node, ()))
            while found:
                exits += waiting.pop(lowest := found & -found, ())
                found ^= lowest
            self.steps += len(exits) + 1
            for target, needs, edge in exits:
                if needs & ~keys:
                    waiting[needs].append((target, needs, edge))
                    continue
                if needs:
                    self.opened.add(edge)
                if edge.gate.one_way and not through_one_way:
                    beyond.append(target)
                elif target not in seen:
                    seen.add(target)
                    queue.append(target)
        for node in seen:
            self.rings[node].append(keys)
        return keys, beyond
