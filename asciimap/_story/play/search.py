"""Search a game's states for walks, and for proof that there are none.

A small game is searched whole, which gives the fewest clicks and exact proofs. In a large one
the states with the most progress are tried first, then the least tried, whatever luck they take.
Proofs come from a rougher search that keeps one state for each screen.
So keys that have nothing to do with each other never multiply.
"""

import heapq
from collections import Counter
from collections.abc import Callable, Iterator, Set
from functools import cached_property
from itertools import count

from msgspec import Struct

from asciimap._model.progress import Progress
from asciimap._story.play.games import Doubt, Game, Move, Options, State

_STAGES = 4
"""The searches by clicks, by progress and by novelty, and the rough one."""
_MOST_ALIKE = 30
"""States that differ only in their counters are put off once there are so many."""


class Budget(Struct, frozen=True):
    whole: int
    """The most states of a game that is searched whole."""
    states: int
    """The most that are tried in the order of their progress."""
    rough: int
    """The most steps of the rough search."""
    work: int
    """The most nodes of passages that each search runs."""


class Arrival(Struct, frozen=True):
    """The best known way to a state."""

    doubts: int
    clicks: int
    move: Move | None = None
    before: State | None = None


class Bound(Struct, frozen=True):
    """All that a player could do, even if everything unknown went their way."""

    options: dict[State, Options]
    doubt: Doubt | None
    """If there is one, they might do more still."""


def _by_clicks(_: State, way: Arrival) -> tuple[int, ...]:
    return way.doubts, way.clicks


class Search:
    def __init__(
        self, game: Game, budget: Budget, goals: Set[str], progress: Progress | None = None
    ) -> None:
        """It stops once it has a sure walk to every goal. With none, it goes on to its budget."""
        self.game = game
        self.arrivals: dict[State, Arrival] = {}
        self.options: dict[State, Options] = {}
        """For each state that has been looked at."""
        self.best: dict[str, State] = {}
        """By passage, the state with the best walk."""
        self.shortest: set[str] = set()
        """The passages to which no walk has fewer clicks."""
        self._budget = budget
        self._goals = goals
        self._progress = progress
        self._stage = self._percent = 0
        self._needs_sure_walks = True
        """False once we have given up looking for more of them."""
        self._alike: Counter[object] = Counter()
        self.is_whole = self._explore(budget.whole, _by_clicks)
        self.shortest = set(self.best)
        if not self.is_whole and self._needs_sure_walks and not self._has_all_goals():
            self._explore(budget.states, self._by_progress)
        self._needs_sure_walks = False
        if goals and not self.is_whole and not self._has_all_goals():
            self._explore(budget.states, self._by_novelty)

    def walk_to(self, state: State) -> list[tuple[State, Move]]:
        """Each move, after the state in which it is made."""
        steps = []
        while (way := self.arrivals[state]).move and way.before is not None:
            steps.append((way.before, way.move))
            state = way.before
        return steps[::-1]

    def sure_states(self) -> Iterator[State]:
        """Those with a walk that is sure to work, the nearest first."""
        sure = (state for state in self.options if not self.arrivals[state].doubts)
        return iter(sorted(sure, key=lambda state: self.arrivals[state].clicks))

    @cached_property
    def bound(self) -> Bound | None:
        """None if even the rough search is over the budget."""
        options = self.options if self.is_whole else self.rough_options(self.game.start())
        if options is None:
            return None
        unfollowed = (each.unfollowed for each in options.values())
        return Bound(options, self.game.unseen or next(filter(None, unfollowed), None))

    def rough_options(self, start: State) -> dict[State, Options] | None:
        """States that stand for all that can follow from this one, and for more."""
        merged = {start[0]: start}
        found: dict[int, Options] = {}
        queue = {start[0]: None}
        most_work = self.game.work + self._budget.work
        self._stage += 1
        for step in range(self._budget.rough):
            if not queue or self.game.work > most_work:
                break
            work = 1 - (most_work - self.game.work) / self._budget.work
            self._report(max(step / self._budget.rough, work))
            screen = next(iter(queue))
            del queue[screen]
            found[screen] = self.game.options(merged[screen])
            for state in (move.state for move in found[screen].moves):
                old = merged.get(state[0])
                merged[state[0]] = self.game.merged(old, state) if old else state
                if merged[state[0]] != old:
                    queue[state[0]] = None
        return None if queue else {merged[screen]: each for screen, each in found.items()}

    def _report(self, share: float) -> None:
        """Of the budget of the search that is under way."""
        percent = int(100 * (self._stage - 1 + min(share, 1)) / _STAGES)
        if self._progress and percent != self._percent:
            self._percent = percent
            self._progress(percent, 100)

    def _has_all_goals(self) -> bool:
        if not self._goals or not self._goals <= self.best.keys():
            return False
        doubts = (self.arrivals[self.best[goal]].doubts for goal in self._goals)
        return not (self._needs_sure_walks and any(doubts))

    def _by_progress(self, state: State, way: Arrival) -> tuple[int, ...]:
        key = (self.game.passage(state), self.game.gains(state))
        self._alike[key] += 1
        is_stale = self._alike[key] > _MOST_ALIKE
        return is_stale, way.doubts > 0, -self.game.progress(state), way.clicks

    def _by_novelty(self, state: State, way: Arrival) -> tuple[int, ...]:
        """Where we have been least often with so much progress, whatever luck it takes."""
        progress = self.game.progress(state)
        self._alike[self.game.passage(state), progress] += 1
        return self._alike[self.game.passage(state), progress], -progress, way.doubts, way.clicks

    def _explore(self, most: int, order: Callable[[State, Arrival], tuple[int, ...]]) -> bool:
        """Dijkstra's method, in the order given. It tells whether it saw every state."""
        game, ties = self.game, count()
        queue: list[tuple[tuple[int, ...], int, State, Arrival]]
        queue = [((0,), next(ties), game.start(), Arrival(0, 0))]
        done: set[State] = set()
        most_work = game.work + self._budget.work
        self._stage += 1
        while queue and len(done) < most and game.work < most_work:
            *_, state, way = heapq.heappop(queue)
            if state in done:
                continue
            done.add(state)
            way = self._note(state, way)
            if way.doubts and order is _by_clicks:  # It has seen every state that is sure.
                self._needs_sure_walks = False
            if self._has_all_goals():
                return False
            if state not in self.options:
                self.options[state] = game.options(state)
            for move in self.options[state].moves:
                if move.state not in done:
                    onward = Arrival(
                        way.doubts + bool(move.doubt), way.clicks + move.is_click, move, state
                    )
                    heapq.heappush(
                        queue, (order(move.state, onward), next(ties), move.state, onward)
                    )
            self._report(max(len(done) / most, 1 - (most_work - game.work) / self._budget.work))
        return all(state in done for *_, state, _ in queue)

    def _note(self, state: State, way: Arrival) -> Arrival:
        """A state keeps the first way to it, so that the walks that pass it stay as they are."""
        way = self.arrivals.setdefault(state, way)
        name = self.game.passage(state)
        best = self.arrivals[self.best.setdefault(name, state)]
        if (way.doubts, way.clicks) < (best.doubts, best.clicks):
            self.best[name] = state
            self.shortest.discard(name)
        return way
