"""Rules that come from playing the story. Each is certain, and comes with a walk that shows it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property

from msgspec.structs import replace

from asciimap._checks.rules import finding
from asciimap._model.conditions import Condition, combined, negation
from asciimap._model.findings import Finding, Location, Remedy, quote
from asciimap._story.endings import endings_of
from asciimap._story.exits import Exit
from asciimap._story.guards import as_guard
from asciimap._story.markup.expressions import RESTART, TRUE, Expression, text_of
from asciimap._story.markup.nodes import Print, Text, walk
from asciimap._story.play.games import Options, State
from asciimap._story.play.search import Budget, Search
from asciimap._story.play.solving import clicks_to
from asciimap._story.play.story_game import StoryGame
from asciimap._story.rooms import Connection
from asciimap._story.searches import reachable
from asciimap._story.story import Story
from asciimap._story.words import words_of

BUDGET = Budget(whole=1000, states=1000, rough=8000, work=15_000)
MOST_PAGES = 600
"""A longer story is left to `solve`, so that checking it stays quick."""

_MOST_TRAPS = 5
_MOST_CLICKS_SHOWN = 12


def playthroughs(story: Story) -> Iterator[Finding]:
    """A format that cannot guard a link has nothing to find by playing."""
    can_guard = story.named_format is None or story.format.code
    if can_guard and story.start in story.passages and len(story.graph.pages) <= MOST_PAGES:
        judge = _Judge(story)
        yield from judge.never_opens()
        yield from judge.unreachable_endings()
        yield from judge.traps()
        yield from judge.lock_mismatches()


class _Judge:
    def __init__(self, story: Story) -> None:
        self.story = story
        conditions = ((each, _open_when(each)) for each in story.room_graph.connections)
        self.ways = [(each, as_guard(condition)) for each, condition in conditions if condition]
        """Those that have a condition, each with the test for whether it can be passed."""
        self.game = StoryGame(story, (test for _, test in self.ways))
        self.search = Search(self.game, BUDGET, goals=frozenset())
        self.endings = endings_of(story)
        self.has_named_endings = any(map.endings for map in story.maps)

    @cached_property
    def possible(self) -> Mapping[State, Options] | None:
        """All that can happen, if that is known."""
        bound = self.search.bound
        return bound.options if bound and not bound.doubt else None

    @cached_property
    def states_in(self) -> dict[str, list[State]]:
        """By passage, the states that a walk is sure to reach, the nearest first."""
        found = defaultdict(list)
        for state in self.search.sure_states():
            found[self.game.passage(state)].append(state)
        return dict(found)

    def never_opens(self) -> Iterator[Finding]:
        if self.possible is None:
            return
        told: set[tuple[str, str | None]] = set()
        for connection, test in self.ways:
            states = self._states_at(connection)
            if states and all(self.game.holds(test, state) is False for state in self.possible):
                told |= {(a, b) for near, far in self._sides(connection) for a in near for b in far}
                message = f"No play of the story ever opens {connection.description}."
                remedy = "Check its condition's spelling, and where the story sets that."
                yield self._shown(
                    "never-opens", connection.way.origin.at, message, remedy, states[0]
                )
        taken = {
            (self.game.passage(state), self.game.passage(move.state))
            for state, options in self.possible.items()
            for move in options.moves
        }
        for exits in self._guarded_links().values():
            ends = {(exit.source or "", exit.target) for exit in exits}
            states = [state for source, _ in ends for state in self.states_in.get(source, ())[:1]]
            if states and ends.isdisjoint(taken) and ends.isdisjoint(told):
                message = (
                    f"No play of the story can take this link to {quote(exits[0].target or '')}."
                )
                remedy = "Check its condition's spelling, and where the story sets that."
                at, nearest = self.story.graph.locate(exits[0]), min(states, key=self._distance)
                yield self._shown("never-opens", at, message, remedy, nearest)

    def unreachable_endings(self) -> Iterator[Finding]:
        if self.possible is None:
            return
        reached = set(map(self.game.passage, self.possible))
        linked = {exit.target for exit in self.story.graph.exits if not exit.is_guess}
        for name in (
            self.endings if self.has_named_endings else filter(linked.__contains__, self.endings)
        ):
            if name in self.story.passages and name not in reached:
                at = self.story.locate_name(self.story.passages[name])
                message = f"No play of the story reaches the ending {quote(name)}."
                remedy = Remedy(
                    terminal="`asciimap links` shows what leads there, and when.",
                    browser="Look at the links that lead there, and at their conditions.",
                )
                yield self._shown("unreachable-ending", at, message, remedy, self._nearest_to(name))

    def traps(self) -> Iterator[Finding]:
        """Each move after which no ending is left, though one could be reached before it."""
        search = self.search
        if self.game.unseen or not any(name in search.best for name in self.endings):
            return
        hopeful = self._may_end(search.options)
        onward = {move.state for each in search.options.values() for move in each.moves}
        unsettled = self._leading_to(search.options, onward - search.options.keys())
        tried: set[object] = set()
        for state in search.sure_states():
            way = search.arrivals[state]
            if state in hopeful or way.move is None or way.before not in hopeful:
                continue
            walk = [self.game.passage(before) for before, _ in search.walk_to(state)]
            if way.move.link in tried or len(tried) >= _MOST_TRAPS or self.endings.keys() & walk:
                continue
            tried.add(way.move.link)
            if way.move.link and (state not in unsettled or self._is_hopeless(state)):
                passage, span = way.move.link
                message = "A player who comes this way can reach no ending."
                remedy = "Add a way back, or keep them from going on unprepared."
                at = self.story.texts[passage].locate(span)
                yield self._shown("trap", at, message, remedy, state)

    def lock_mismatches(self) -> Iterator[Finding]:
        pairs: dict[object, int] = defaultdict(int)
        for each in self.story.room_graph.connections:
            pairs[frozenset((each.near.position.area, each.far.position.area))] += 1
        for connection, test in self.ways:
            areas = frozenset((connection.near.position.area, connection.far.position.area))
            found = (
                self._mismatches(connection, test) if pairs[areas] == 1 and len(areas) == 2 else ()
            )
            if first := min(found, key=lambda each: self._distance(each[0]), default=None):
                remedy = "Give the way and its link the same condition."
                yield self._shown(
                    "lock-mismatch", connection.way.origin.at, first[1], remedy, first[0]
                )

    def _mismatches(self, connection: Connection, test: Expression) -> Iterator[tuple[State, str]]:
        """For each direction, the nearest state in which the map and the story disagree."""
        way = connection.description
        for near, far in self._sides(connection):
            linked = (
                n for n in near if any(e.target in far for e in self.story.graph.exits_from(n))
            )
            for state in sorted(
                (s for n in linked for s in self.states_in.get(n, ())), key=self._distance
            ):
                is_open, place = self.game.holds(test, state), quote(self.game.passage(state))
                if is_open is False and self._surely_enters(state, far):
                    yield state, f"The map shows {way} shut, but {place} lets the player through."
                    break
                if is_open and not self._may_enter(state, near, far):
                    yield state, f"The map shows {way} open, but {place} offers no way through."
                    break

    def _surely_enters(self, state: State, passages: set[str]) -> bool:
        """A passage that jumps elsewhere, or only leads back, may be telling of the lock."""
        for move in self.search.options[state].moves:
            if move.is_click and not move.doubt and self.game.passage(move.state) in passages:
                there = self.search.options.get(move.state)
                if there and all(each.is_click for each in there.moves):
                    return True
        return False

    def _may_enter(self, state: State, near: set[str], far: set[str]) -> bool:
        """Without passing another room, or this passage again. An unseen state may lead there."""
        queue, seen = [state], {state}
        for each in queue:
            options = self.search.options.get(each)
            if options is None or options.unfollowed or self.game.passage(each) in far:
                return True
            if each == state and not any(move.is_click for move in options.moves):
                return True  # The story is taking the player elsewhere.
            for move in options.moves:
                name = self.game.passage(move.state)
                is_on_the_way = name in near or name in far or name not in self.story.positions
                is_again = name == self.game.passage(state) and not move.is_within_page
                if is_on_the_way and not is_again and move.state not in seen:
                    seen.add(move.state)
                    queue.append(move.state)
        return False

    def _guarded_links(self) -> dict[object, list[Exit]]:
        """By where it is written, each link with one fixed target, under each page that has it."""
        found = defaultdict(list)
        for exit in self.story.graph.exits:
            is_plain = exit.kind == "link" and exit.goal != RESTART
            if exit.source and is_plain and not (exit.is_guess or exit.fault):
                found[exit.passage, exit.span].append(exit)
        playable = self.story.playable
        return {
            place: exits
            for place, exits in found.items()
            if all(exit.guard != TRUE and exit.target in playable for exit in exits)
        }

    def _may_end(self, options: Mapping[State, Options]) -> set[State]:
        ends = {state for state, each in options.items() if self._is_end(state, each)}
        return self._leading_to(options, ends)

    def _is_end(self, state: State, options: Options) -> bool:
        """Unless the legend names the endings, any passage with no links of its own may be one."""
        name = self.game.passage(state)
        is_last = not (self.has_named_endings or self.story.graph.exits_from(name))
        is_last |= not options.moves and self._speaks_of_end(name)
        return is_last or name in self.endings or bool(options.has_way_out or options.unfollowed)

    def _speaks_of_end(self, name: str) -> bool:
        """A passage may tell of the player's death in one arm, and lead on in another."""
        nodes = walk(self.story.markup(self.story.passages[name]).nodes)
        shown = (
            n.text if isinstance(n, Text) else text_of(n.value)
            for n in nodes
            if isinstance(n, Text | Print)
        )
        body = " ".join(filter(None, shown))
        languages = map(words_of, (self.story.language, "en"))
        return any(w.says("ending", body) or w.says("restart", body) for w in languages)

    def _is_hopeless(self, state: State) -> bool:
        options = self.search.rough_options(state)
        return options is not None and not self._may_end(options)

    @staticmethod
    def _leading_to(options: Mapping[State, Options], goals: set[State]) -> set[State]:
        preceding = defaultdict(list)
        for state, each in options.items():
            for move in each.moves:
                preceding[move.state].append(state)
        return reachable(preceding, goals)

    def _sides(self, connection: Connection) -> Iterator[tuple[set[str], set[str]]]:
        """For each direction, the passages of the room that it leaves and of the one it enters."""
        for start, end in connection.crossings:
            near, far = start.position.room, end.position.room
            if near and far:
                yield set(self.story.passages_of(near)), set(self.story.passages_of(far))

    def _states_at(self, connection: Connection) -> list[State]:
        names = (name for near, _ in self._sides(connection) for name in near)
        return sorted((s for n in names for s in self.states_in.get(n, ())[:1]), key=self._distance)

    def _nearest_to(self, goal: str) -> State | None:
        """A state in the last passage that a player gets to on a way there."""
        preceding = defaultdict(list)
        for exit in self.story.graph.exits:
            preceding[exit.target].append(exit.source)
        queue: list[str | None] = [goal]
        for name in queue:
            if name in self.states_in:
                return self.states_in[name or ""][0]
            queue += [source for source in preceding.pop(name, ()) if source]
        return None

    def _distance(self, state: State) -> tuple[int, State]:
        return self.search.arrivals[state].clicks, state

    def _shown(
        self, rule: str, at: Location, message: str, remedy: str | Remedy, state: State | None
    ) -> Finding:
        """A finding with the walk to a state."""
        clicks = clicks_to(self.search, state) if state else []
        labels = [quote(click.label) for click in clicks]
        if len(labels) > _MOST_CLICKS_SHOWN:
            labels[2:-4] = [f"{len(labels) - 6} more"]
        if labels:
            message += f" To see it, click {', '.join(labels)}."
        walk = (clicks[0].passage, *(click.target for click in clicks)) if clicks else ()
        return replace(finding(rule, at, message, remedy), walk=walk)


def _open_when(connection: Connection) -> Condition | None:
    """A way that is only secret can be passed, by a player who knows of it."""
    gate = connection.way.gate
    return combined("and", gate.present_when, gate.locked_when and negation(gate.locked_when))
