"""The order of rooms along one axis: which are level with each other, and which come before."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from heapq import heapify, heappop, heappush


class Axis:
    """Rooms are numbers. Those that are level form a line, which is known by one of them."""

    def __init__(self, count: int) -> None:
        self.line = list(range(count))
        self._members = {room: [room] for room in range(count)}
        self._after: dict[int, Counter[int]] = defaultdict(Counter)
        self._before: dict[int, Counter[int]] = defaultdict(Counter)

    def may_level(self, one: int, other: int) -> bool:
        first, second = self.line[one], self.line[other]
        return first == second or not (self._leads(first, second) or self._leads(second, first))

    def may_order(self, earlier: int, later: int) -> bool:
        return not self._leads(self.line[later], self.line[earlier])

    def is_ordered(self, earlier: int, later: int) -> bool:
        """Whether one has been put before the other directly."""
        return self.line[later] in self._after[self.line[earlier]]

    def level(self, one: int, other: int) -> None:
        gone, kept = sorted((self.line[one], self.line[other]), key=lambda n: len(self._members[n]))
        if gone == kept:
            return
        for room in self._members[gone]:
            self.line[room] = kept
        self._members[kept] += self._members.pop(gone)
        for forward, backward in ((self._after, self._before), (self._before, self._after)):
            for neighbour, count in forward.pop(gone, Counter()).items():
                forward[kept][neighbour] += count
                backward[neighbour][kept] += backward[neighbour].pop(gone)

    def order(self, earlier: int, later: int) -> None:
        self._after[self.line[earlier]][self.line[later]] += 1
        self._before[self.line[later]][self.line[earlier]] += 1

    def undo_order(self, earlier: int, later: int) -> None:
        self._after[self.line[earlier]] -= Counter([self.line[later]])
        self._before[self.line[later]] -= Counter([self.line[earlier]])

    def coordinates(self, rooms: Iterable[int]) -> dict[int, int]:
        """For connected rooms, coordinates that keep the order and leave little slack."""
        rooms = list(rooms)
        lines = self._in_order({self.line[room]: None for room in rooms})
        rank: dict[int, int] = {}
        for line in lines:
            rank[line] = max((rank[earlier] + 1 for earlier in self._before[line]), default=0)
        rank = self._tightened(lines[0], rank)
        return {room: rank[self.line[room]] for room in rooms}

    def _in_order(self, lines: Iterable[int]) -> list[int]:
        waiting = {line: len(self._before[line]) for line in lines}
        ordered = [line for line, count in waiting.items() if not count]
        for line in ordered:
            for later in self._after[line]:
                waiting[later] -= 1
                if not waiting[later]:
                    ordered.append(later)
        return ordered

    def _tightened(self, first: int, rank: dict[int, int]) -> dict[int, int]:
        """Grow a tree of lines that are one apart, sliding it each time to the nearest other.

        This is the feasible tree of Gansner and others, "A Technique for Drawing Directed Graphs".
        """
        tree = {first: rank[first]}
        """Each line's rank, less the distance that the whole tree has slid."""
        slid = 0
        ahead = [(rank[later] - rank[first] - 1, later) for later in self._after[first]]
        behind = [(rank[first] - rank[earlier] - 1, earlier) for earlier in self._before[first]]
        heapify(ahead)
        heapify(behind)
        while ahead or behind:
            if ahead and (not behind or ahead[0][0] - slid <= behind[0][0] + slid):
                gap, line = heappop(ahead)
                slide_to = gap
            else:
                gap, line = heappop(behind)
                slide_to = -gap
            if line in tree:
                continue
            slid = slide_to
            tree[line] = rank[line] - slid
            for later in self._after[line]:
                heappush(ahead, (rank[later] - tree[line] - 1, later))
            for earlier in self._before[line]:
                heappush(behind, (tree[line] - rank[earlier] - 1, earlier))
        return tree

    def _leads(self, start: int, goal: int) -> bool:
        stack = [start]
        seen = {start}
        while stack:
            line = stack.pop()
            if line == goal:
                return True
            onward = self._after[line].keys() - seen
            seen |= onward
            stack += onward
        return False
