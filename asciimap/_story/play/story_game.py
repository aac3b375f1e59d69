"""A story as a game: numbered states, and the moves that its own logic allows in each."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cache
from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from asciimap._story.allowance import LIGHT_WORK
from asciimap._story.evaluation import apply, evaluate, truth
from asciimap._story.markup.expressions import (
    PREVIOUS,
    UNDO,
    UNKNOWN,
    Constant,
    Expression,
    Variable,
    is_op,
    operation,
    parts_of,
    text_of,
)
from asciimap._story.play.games import Doubt, Move, Options, State
from asciimap._story.play.relevance import Relevance
from asciimap._story.play.screens import Control, Goal, Screen, ScreenReader, left_by
from asciimap._story.play.scripted import Scripted
from asciimap._story.play.turns import Clearing, Subject, Turn
from asciimap._story.play.unsettled import kept, one_of
from asciimap._story.running import Scope
from asciimap._story.story import Story

Item = TypeVar("Item")

_WORK_OF_A_TURN = 10
"""Besides that of its nodes."""


class _Numbering(Generic[Item]):
    """Gives each different item a number, since a state of numbers is small and quick to hash."""

    def __init__(self, identity: Callable[[Item], Hashable]) -> None:
        self.items: list[Item] = []
        self._identity = identity
        self._numbers: dict[Hashable, int] = {}

    def number(self, item: Item) -> int:
        number = self._numbers.setdefault(self._identity(item), len(self.items))
        if number == len(self.items):
            self.items.append(item)
        return number


class _Outcome(Struct, frozen=True):
    """Of one turn."""

    changes: list[tuple[int, int]]
    """Indices into a state, with the numbers of their new values."""
    jumps: tuple[Control, ...]
    others: tuple[Control, ...]
    screen: int
    """For an arrival, the number of the screen that these make."""
    clearings: list[Clearing]
    words: frozenset[str]


class StoryGame:
    def __init__(self, story: Story, also: Iterable[Expression] = ()) -> None:
        """`also` are the tests that `holds` will be asked."""
        self.story = story
        self._relevance = relevance = Relevance(story, also)
        scripted = Scripted(story)
        self.unseen = scripted.unseen
        self._scripted, self._redirects = scripted.variables, scripted.redirects
        variables = (each for each in relevance.parts if each.scope != "temporary")
        counts = {name: operation("visits", Constant(name)) for name in relevance.visits}
        subjects: list[Subject] = [
            *(each for each in variables if each not in self._scripted),
            *counts.values(),
        ]
        self._indices: dict[Subject, int] = {each: n for n, each in enumerate(subjects, 1)}
        self._visit_indices = {name: self._indices[count] for name, count in counts.items()}
        self._values: _Numbering[Expression] = _Numbering(repr)  # To Python, 1 is True.
        self._screens: _Numbering[Screen] = _Numbering(lambda screen: screen)
        self._reader = ScreenReader(story)
        self._outcomes: dict[Hashable, dict[tuple[int, ...], dict[State, _Outcome]]]
        self._outcomes = defaultdict(dict)
        """By what was run, by the indices that it read, and by the values that it found there."""
        self._from_scripts: tuple[Control, ...] = ()
        self._goes_back = cache(self._has_way_back)
        self._counted = cache(self._count_visit)
        self._merged = cache(self._merge)
        self._worth = cache(self._worth_of)
        self.work = 0
        self._start = self._open()

    def start(self) -> State:
        return self._start

    def passage(self, state: State) -> str:
        return self._screens.items[state[0]].passage

    def holds(self, test: Expression, state: State) -> bool | None:
        turn = Turn(self.story, self.passage(state), lambda subject: self._read(subject, state))
        return truth(evaluate(test, lambda subject: turn.look_up(subject, Scope(""))))

    def options(self, state: State) -> Options:
        screen = self._screens.items[state[0]]
        controls = (*screen.controls, *self._from_scripts)
        self.work += len(controls) // LIGHT_WORK
        own = [(each, self._options(state, screen, each)) for each in controls]
        timers = [
            (each, options)
            for each, options in own
            if each.kind == "timer" and (options.moves or options.has_way_out or options.unfollowed)
        ]
        moves: list[Move] = []
        has_way_out, unfollowed = False, None
        for control, options in own:
            doubts = [_first_doubt(first) for t, first in timers if t.runs_out_before(control)]
            if None in doubts:
                continue
            moves += (
                replace(m, doubt=m.doubt or doubts[0]) if doubts else m for m in options.moves
            )
            has_way_out |= options.has_way_out
            unfollowed = unfollowed or options.unfollowed
        return Options(moves, has_way_out, unfollowed)

    def _options(self, state: State, screen: Screen, control: Control) -> Options:
        moves: list[Move] = []
        has_way_out, unfollowed = False, None
        is_click = control.kind == "link"
        is_wait = control.kind == "timer" and not control.is_prompt
        for after, goal in self._results(state, screen, control):
            doubt = screen.doubt_about(control) or goal.doubt
            if (name := text_of(goal.value)) is not None:
                stays = goal.value == _STAYS
                doubt = doubt or (None if stays else self._redirects)
                there = after
                for each in () if stays else (*goal.by_way_of, name):
                    there = self._arrive(there, each, self._screens.items[there[0]])
                moves.append(
                    Move(there, control.label, is_click, doubt, control.place, stays, is_wait)
                )
            elif goal.value == UNDO:
                has_way_out |= control.place[0] in self.story.playable
            else:
                unfollowed = unfollowed or doubt
        return Options(moves, has_way_out, unfollowed)

    def gains(self, state: State) -> State:
        pairs = zip(state[1:], self._start[1:], strict=True)
        return tuple(0 if now == first or not self._worth(now) else now + 1 for now, first in pairs)

    def progress(self, state: State) -> int:
        pairs = zip(state[1:], self._start[1:], strict=True)
        return sum(self._worth(now) for now, first in pairs if now != first)

    def merged(self, one: State, other: State) -> State:
        values = (
            a if a == b else self._merged(a, b) for a, b in zip(one[1:], other[1:], strict=True)
        )
        return one[0], *values

    def _merge(self, one: int, other: int) -> int:
        return self._values.number(one_of([self._values.items[n] for n in (one, other)], "script"))

    def _worth_of(self, number: int) -> int:
        """Each thing that a value holds counts. A number counts as a flag only if it is 1."""
        values = (p.value for p in parts_of(self._values.items[number]) if isinstance(p, Constant))
        return sum(value == 1 or (isinstance(value, str) and value != "") for value in values)

    def _open(self) -> State:
        story, unset = self.story, Constant(self.story.format.unset_value)

        def before_all(subject: Subject) -> Expression:
            if isinstance(subject, Variable):
                return unset if subject.scope == "story" else UNKNOWN
            return Constant(0)

        blank = (0, *(self._values.number(before_all(subject)) for subject in self._indices))

        def run_scripts(turn: Turn) -> None:
            for script in story.scripts:
                turn.passage(script)
            jumps, others = self._reader.controls(turn)
            self._from_scripts = (*jumps, *others)
            turn.offers.clear()

        def run_opening(turn: Turn) -> None:
            run_scripts(turn)
            for passage in story.special(story.format.at_start):
                turn.passage(passage)

        opening = self._outcome("opening", story.start, blank, UNKNOWN, run_opening)
        state = self._arrive(_changed(blank, opening.changes), story.start, Screen("", ()))
        screen = self._screens.items[state[0]]
        controls = (*opening.jumps, *opening.others, *screen.controls)
        return self._screens.number(replace(screen, controls=controls)), *state[1:]

    def _results(
        self, state: State, screen: Screen, control: Control
    ) -> Iterator[tuple[State, Goal]]:
        """The state after a link's body has run, with where it then goes."""
        if control.body is None:
            yield from ((state, goal) for goal in control.goals)
            return
        body = self._reader.bodies[control.body]
        outcome = self._outcome(
            control.body, screen.passage, state, screen.previous, lambda turn: turn.click(body, {})
        )
        after = _changed(state, outcome.changes)
        doubt = next((jump.doubt for jump in outcome.jumps if jump.doubt), None)
        for jump in outcome.jumps:
            yield from ((after, replace(g, doubt=jump.doubt or g.doubt)) for g in jump.goals)
        if outcome.jumps and not doubt:
            return
        yield from ((after, replace(goal, doubt=doubt or goal.doubt)) for goal in control.goals)
        if control.goals:
            return
        others = [each for each in screen.controls if not (each is control and each.is_used_up)]
        self.work += len(others) // LIGHT_WORK
        others = [each for each in others if each.is_prompt or not each.runs_out_before(control)]
        controls = dict.fromkeys([*left_by(outcome.clearings, others), *outcome.others])
        if after != state or controls.keys() != set(others) or not outcome.words <= screen.words:
            changed = replace(screen, controls=tuple(controls), words=screen.words | outcome.words)
            yield (self._screens.number(changed), *after[1:]), Goal(_STAYS, doubt)

    def _arrive(self, state: State, name: str, left: Screen) -> State:
        story = self.story
        if index := self._visit_indices.get(name):
            state = _changed(state, [(index, self._counted(name, state[index]))])
        previous: Expression = UNKNOWN
        if self._goes_back(name):
            is_repeat = name == left.passage and story.format.previous_skips_repeats
            previous = left.previous if is_repeat else Constant(left.passage)

        def show(turn: Turn) -> None:
            before, after = story.format.before_every_page, story.format.after_every_page
            for passage in (*story.special(before), story.passages[name], *story.special(after)):
                turn.passage(passage)

        outcome = self._outcome("arrival", name, state, previous, show)
        return outcome.screen, *_changed(state, outcome.changes)[1:]

    def _has_way_back(self, name: str) -> bool:
        graph = self.story.graph
        for page in (graph.page(name), graph.surroundings):
            effects = (*page.effects, *page.click_effects)
            code = [*page.targets, *(exit.guard for exit in page.exits)]
            code += [x for e in effects if e.variable in self._indices for x in (e.value, e.guard)]
            if any(PREVIOUS in parts_of(expression) for expression in code):
                return True
        return False

    def _count_visit(self, name: str, number: int) -> int:
        more = apply("+", self._values.items[number], Constant(1))
        most = Constant(self._relevance.visits[name])
        return self._values.number(kept(apply("min", more, most)))

    def _outcome(
        self,
        what: Hashable,
        on_screen: str,
        state: State,
        previous: Expression,
        run: Callable[[Turn], None],
    ) -> _Outcome:
        """A turn is run once for all the states that agree in what it reads."""
        known = self._outcomes[what, on_screen, previous]
        for indices, outcomes in known.items():
            if outcome := outcomes.get(tuple(map(state.__getitem__, indices))):
                return outcome
        read: dict[int, int] = {}

        def look_up(subject: Subject) -> Expression:
            if index := self._indices.get(subject):
                read[index] = state[index]
            return previous if subject == PREVIOUS else self._read(subject, state)

        turn = Turn(self.story, on_screen, look_up)
        run(turn)
        self.work += _WORK_OF_A_TURN + turn.work
        if turn.is_cut_short and not self.unseen:
            self.unseen = Doubt("limit", self.story.passages[on_screen].at)
        jumps, others = map(tuple, self._reader.controls(turn))
        words = self._relevance.sought_in(turn.words, turn.filled)
        screen = self._screens.number(Screen(on_screen, jumps + others, previous, words))
        outcome = _Outcome(list(self._changes(turn)), jumps, others, screen, turn.clearings, words)
        known.setdefault(tuple(read), {})[tuple(read.values())] = outcome
        return outcome

    def _changes(self, turn: Turn) -> Iterator[tuple[int, int]]:
        for variable in turn.variables:
            if index := self._indices.get(variable):
                value = self._relevance.trimmed(variable, kept(turn.variables[variable]))
                yield index, self._values.number(value)

    def _read(self, subject: Subject, state: State) -> Expression:
        """What a state does not keep is unknown, so leaving too much out can never mislead."""
        if index := self._indices.get(subject):
            return self._values.items[state[index]]
        is_unset = isinstance(subject, Variable) and subject.scope == "temporary"
        return subject if is_unset or is_op(subject, "previous") else UNKNOWN


_STAYS = Constant("")
"""In place of a passage's name, for a click that leaves the player where they are."""


def _first_doubt(options: Options) -> Doubt | None:
    return next((move.doubt for move in options.moves if move.doubt), options.unfollowed)


def _changed(state: State, changes: list[tuple[int, int]]) -> State:
    if not changes:
        return state
    values = list(state)
    for index, value in changes:
        values[index] = value
    return tuple(values)
