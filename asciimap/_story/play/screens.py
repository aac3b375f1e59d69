"""What is on screen after a turn: the links that can be clicked, and the jumps that may come."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from asciimap._model.text import Span
from asciimap._story.evaluation import as_string
from asciimap._story.guards import opposite
from asciimap._story.markup.expressions import (
    FALSE,
    RESTART,
    TRUE,
    UNDO,
    UNKNOWN,
    Constant,
    Expression,
    Variable,
    is_op,
    text_of,
)
from asciimap._story.markup.nodes import Assignment, Block, Link, Node, assigned_in, walk
from asciimap._story.play.games import Doubt
from asciimap._story.play.turns import TIME_TO_CLICK, Clearing, Timer, Turn
from asciimap._story.play.unsettled import cause_of
from asciimap._story.running import Offer
from asciimap._story.text import StoryText

_MOST_CASES = 64


class Goal(Struct, frozen=True):
    """Where a link or a jump leads."""

    value: Expression
    """The name of a passage that there is, `UNDO` for any way out of the game, or `UNKNOWN`."""
    doubt: Doubt | None = None
    by_way_of: tuple[str, ...] = ()
    """The passages that earlier jumps show first, each for an instant."""


class Control(Struct, frozen=True):
    """A link on screen, a jump that the story may make, or a timer."""

    label: str
    kind: Literal["link", "jump", "timer"]
    place: tuple[str, Span]
    goals: tuple[Goal, ...]
    doubt: Doubt | None
    """About whether it is there."""
    body: int | None = None
    """The number of what a click runs."""
    is_used_up: bool = False
    within: frozenset[str] = frozenset()
    """The names of the elements round it."""
    milliseconds: float = 0
    """Of a timer."""
    marks: str = ""
    doubt_without_words: Doubt | None = None
    """If it needs what it `marks` to be on screen, for as long as that may not be."""

    @property
    def is_prompt(self) -> bool:
        return self.kind == "timer" and self.milliseconds < TIME_TO_CLICK

    def runs_out_before(self, other: "Control") -> bool:
        """A timer that starts again has no place in the order."""
        if self.kind != "timer" or self.is_prompt or other.is_prompt:
            return self.is_prompt and not other.is_prompt
        is_once = other.kind == "timer" and self.is_used_up and other.is_used_up
        return is_once and self.milliseconds < other.milliseconds


class Screen(Struct, frozen=True):
    passage: str
    controls: tuple[Control, ...]
    previous: Expression = UNKNOWN
    """It is kept only for a passage that has a way back."""
    words: frozenset[str] = frozenset()
    """Of the words and hooks that links look for, those that are sure to be shown."""

    def doubt_about(self, control: Control) -> Doubt | None:
        is_shown = control.marks in self.words
        return control.doubt or (None if is_shown else control.doubt_without_words)


def left_by(clearings: Sequence[Clearing], controls: Iterable[Control]) -> Iterator[Control]:
    for control in controls:
        found = [c for c in clearings if control.kind == "link" and c.covers(control.within)]
        if not found:
            yield control
        elif all(clearing.doubt for clearing in found):
            yield replace(control, doubt=control.doubt or found[0].doubt)


class ScreenReader:
    def __init__(self, story: StoryText) -> None:
        self._set_by_clicks = set(_set_by_clicks(story))
        """A state keeps no temporary variable, so one of these may change behind its back."""
        self._never_set = _never_set(story)
        self.bodies: list[Offer] = []
        self._body_numbers: dict[object, int] = {}

    def controls(self, turn: Turn) -> tuple[list[Control], list[Control]]:
        """The jumps that may come at once, and what else is offered if none does."""
        groups: dict[object, list[Offer]] = defaultdict(list)
        for offer in turn.offers:
            if offer.scope.guard is not FALSE:
                has_body = isinstance(offer.node, Link) and offer.node.body
                alike = (offer.label, type(offer.node), _plain(offer.target))
                groups[id(offer) if has_body else alike].append(offer)
        controls = [self._control(turn, offers) for offers in groups.values()]
        jumps = [each for each in controls if each.kind == "jump"]
        others = [each for each in controls if each.kind != "jump"]
        sure = [number for number, jump in enumerate(jumps) if jump.doubt is None]
        if sure:
            jumps, others = [_after(jumps[: sure[-1]], each) for each in jumps[sure[-1] :]], []
        first_doubt = next((jump.doubt for jump in jumps if jump.doubt), None)
        return _in_doubt(jumps, first_doubt), _in_doubt(others, first_doubt)

    def _control(self, turn: Turn, offers: Sequence[Offer]) -> Control:
        """The offers look alike. If they stand in all arms of a branch, one is sure to be there."""
        offer = offers[0]
        node, scope = offer.node, offer.scope
        doubt = None
        if not _cover_all_cases([_tests_of(each.scope.guard) for each in offers]):
            doubt = turn.doubt_in(scope.guard) or turn.doubt_at("script", node.span, scope)
        place, goals = (scope.passage, scope.call or node.span), _goals(turn, offer)
        control = Control(offer.label, "jump", place, tuple(dict.fromkeys(goals)), doubt)
        if not isinstance(node, Link):
            return control
        if node.is_typed and not doubt:
            control = replace(control, doubt=turn.doubt_at("typing", node.span, scope))
        if not doubt and self._may_fail(node):
            control = replace(control, doubt=turn.doubt_at("script", node.span, scope))
        if isinstance(node, Timer):
            control = replace(control, milliseconds=node.milliseconds)
        if node.marks:
            unmarked = turn.doubt_at("script", node.span, scope)
            control = replace(control, marks=node.marks, doubt_without_words=unmarked)
        return replace(
            control,
            kind="timer" if isinstance(node, Timer) else "link",
            body=self._body_number(offer, node) if node.body else None,
            is_used_up=node.is_used_up,
            within=turn.elements_round(node, scope),
        )

    def _may_fail(self, link: Link) -> bool:
        """To change a part of a variable that was never set is an error, which stops the link."""
        return bool(self._never_set) and not self._never_set.isdisjoint(assigned_in(link.body))

    def _body_number(self, offer: Offer, link: Link) -> int:
        """A link that is in printed markup, or stands for a timer, is made anew for each turn."""
        scope, runs = offer.scope, isinstance(link, Timer) and link.runs
        temporaries = {
            variable: UNKNOWN if variable in self._set_by_clicks else value
            for variable, value in offer.temporaries.items()
        }
        written = link.span if scope.site.passage else id(link.body)
        key = (written, runs, scope.call, scope.site, scope.arguments, *temporaries.items())
        if key not in self._body_numbers:
            self._body_numbers[key] = len(self.bodies)
            scope = replace(scope, guard=TRUE)
            self.bodies.append(replace(offer, scope=scope, temporaries=temporaries))
        return self._body_numbers[key]


def _never_set(story: StoryText) -> set[Variable]:
    """The story's variables of which it changes parts, but which it never gives a whole value."""
    nodes = (node for text in story.texts.values() for node in walk(story.markup(text).nodes))
    changes = [n for n in nodes if isinstance(n, Assignment) and n.variable.scope == "story"]
    return {n.variable for n in changes} - {n.variable for n in changes if not n.is_in_place}


def _set_by_clicks(story: StoryText) -> Iterator[Variable]:
    for markup in map(story.markup, story.passages.values()):
        within: set[Node] = set()
        for node in () if markup.is_plain else walk(markup.nodes):
            if node in within:
                continue
            if isinstance(node, Link) or (isinstance(node, Block) and node.kind == "delayed"):
                within.update(walk(node.body))
                yield from assigned_in(node.body)


def _plain(target: Expression | None) -> object:
    return target.value if isinstance(target, Constant) else target


def _after(earlier: list[Control], jump: Control) -> Control:
    """Of several jumps that are made, the last wins, but the others' passages run too."""
    passed = [(text_of(g.value), each.doubt or g.doubt) for each in earlier for g in each.goals]
    names = tuple(name for name, doubt in passed if name and not doubt)
    goals = tuple(replace(goal, by_way_of=names) for goal in jump.goals)
    return replace(jump, goals=goals)


def _in_doubt(controls: list[Control], doubt: Doubt | None) -> list[Control]:
    return [replace(each, doubt=each.doubt or doubt) for each in controls] if doubt else controls


def _goals(turn: Turn, offer: Offer) -> Iterator[Goal]:
    node, story = offer.node, turn.story
    for choice in turn.values.targets(offer.target, TRUE) if offer.target else ():
        value, doubt = choice.value, None
        if choice.guard is not TRUE or not isinstance(value, Constant):
            cause = cause_of(offer.target or UNKNOWN)
            doubt = turn.doubt_in(choice.guard) or turn.doubt_at(cause, node.span, offer.scope)
        if isinstance(value, Constant):
            name = story.passage_called(as_string(value.value))
            works = name in story.passages and not (isinstance(node, Link) and node.fault)
            yield Goal(Constant(name), doubt) if works else Goal(UNDO)
        else:
            yield Goal(UNDO) if value in (UNDO, RESTART) else Goal(UNKNOWN, doubt)


def _tests_of(guard: Expression) -> frozenset[Expression]:
    return frozenset(guard.operands if is_op(guard, "and") else [] if guard == TRUE else [guard])


def _cover_all_cases(guards: list[frozenset[Expression]]) -> bool:
    """Whether one of the guards holds, however their tests turn out."""
    cases = [guards]
    for case in cases:
        if frozenset() in case:
            continue
        tests = [test for guard in case for test in guard if is_op(test, "doubt")]
        if not tests or len(cases) > _MOST_CASES:
            return False
        for true in (tests[0], opposite(tests[0])):
            cases.append([guard - {true} for guard in case if opposite(true) not in guard])
    return True
