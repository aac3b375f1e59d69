"""Which locks a player can open.

Keys are never used up, so a player may as well take every key within reach
before going through a one-way door. Only those doors are choices, and the search
branches on them alone. A set of keys is a number with one bit for each key.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec import Struct

from asciimap._story.zones import Edge, Node

_MOST_STEPS = 300_000
"""After these the search settles for the optimistic answer, which raises no false alarm."""


class Playthroughs(Struct, frozen=True):
    opened: set[Edge]
    """The locked edges that some play opens."""
    reached: set[Node]


class _Crossing(Struct, frozen=True):
    target: Node
    needed_keys: int
    edge: Edge


def play_through(
    edges: Sequence[Edge],
    starts: Iterable[Node],
    items: Mapping[Node, list[str]],
    given: Iterable[str],
) -> Playthroughs:
    """`given` names the keys that the player has from the start."""
    names = dict.fromkeys(key for edge in edges for key in edge.gate.needed_keys)
    bits = {name: 1 << number for number, name in enumerate(names)}

    def as_bits(keys: Iterable[str]) -> int:
        return sum(bits[key] for key in set(keys) if key in bits)

    moves: dict[Node, list[_Crossing]] = defaultdict(list)
    for edge in edges:
        needed = as_bits(edge.gate.needed_keys)
        moves[edge.source].append(_Crossing(edge.target, needed, edge))
        if not edge.gate.one_way:
            moves[edge.target].append(_Crossing(edge.source, needed, edge))
    search = _Search(moves, {node: as_bits(found) for node, found in items.items()})
    origins = list(dict.fromkeys(starts))
    # With several starts, something that the map does not show carries the player between them.
    if len(origins) != 1 or not search.try_every_order(origins[0], as_bits(given)):
        search.gather_keys(origins, as_bits(given), through_one_way=True)
    return Playthroughs(search.opened, set(search.keys_on_arrival))


class _Search:
    def __init__(self, moves: Mapping[Node, list[_Crossing]], keys_at: Mapping[Node, int]) -> None:
        self.moves = moves
        self.keys_at = keys_at
        self.opened: set[Edge] = set()
        self.keys_on_arrival: dict[Node, list[int]] = defaultdict(list)
        """The sets of keys that each node has been reached with."""
        self.steps = 0

    def try_every_order(self, start: Node, given: int) -> bool:
        """Try every order of one-way doors. False if that takes too many steps."""
        states = [(start, given)]
        while states and self.steps < _MOST_STEPS:
            node, keys = states.pop()
            earlier_visits = self.keys_on_arrival[node]
            self.steps += len(earlier_visits)
            if all(keys & ~earlier for earlier in earlier_visits):
                keys, beyond = self.gather_keys([node], keys, through_one_way=False)
                states += [(target, keys) for target in beyond]
        return not states

    def gather_keys(
        self, queue: list[Node], keys: int, *, through_one_way: bool
    ) -> tuple[int, list[Node]]:
        """Returns all the keys within reach, and where one-way doors lead from there."""
        seen = set(queue)
        beyond = []
        waiting_for: dict[int, list[_Crossing]] = defaultdict(list)
        for node in queue:
            new_keys = self.keys_at.get(node, 0) & ~keys
            keys |= new_keys
            moves = list(self.moves.get(node, ()))
            for key in _single_bits(new_keys):
                moves += waiting_for.pop(key, ())
            self.steps += len(moves) + 1
            for move in moves:
                if lacking := move.needed_keys & ~keys:
                    waiting_for[next(_single_bits(lacking))].append(move)
                    continue
                if move.needed_keys:
                    self.opened.add(move.edge)
                if move.edge.gate.one_way and not through_one_way:
                    beyond.append(move.target)
                elif move.target not in seen:
                    seen.add(move.target)
                    queue.append(move.target)
        for node in seen:
            self.keys_on_arrival[node].append(keys)
        return keys, beyond


def _single_bits(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest
        bits ^= lowest
