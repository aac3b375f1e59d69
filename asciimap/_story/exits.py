"""Where one passage leads, under what guard, and what it sets."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from asciimap._model.findings import quote
from asciimap._model.languages import Language
from asciimap._model.passage import Passage
from asciimap._model.text import Span
from asciimap._story.allowance import LIGHT_WORK
from asciimap._story.bearings import Bearing, read_bearing
from asciimap._story.evaluation import as_string
from asciimap._story.guards import LegendGuard, both, in_legend_terms
from asciimap._story.markup.expressions import (
    PREVIOUS,
    RESTART,
    TRUE,
    UNDO,
    UNKNOWN,
    Constant,
    Expression,
    Quoted,
    Variable,
    is_op,
    text_of,
    variables_in,
)
from asciimap._story.markup.nodes import Assignment, Heading, Jump, Link, Node, Text, walk
from asciimap._story.running import MOST_REPEATS, Effect, Offer, Prose, Run, words_of_label
from asciimap._story.text import StoryText
from asciimap._story.values import Choice, Values

ExitKind = Literal["link", "jump", "back"]


class Exit(Struct, frozen=True):
    """One way out of a passage, as the player meets it."""

    source: str | None
    """The passage on screen. None for an exit on every page."""
    target: str | None
    """The passage that the author means, which may not exist. None if we cannot tell."""
    kind: ExitKind
    label: str
    guard: Expression
    effects: tuple[Effect, ...]
    """Of the clicks that take it."""
    passage: str
    span: Span
    """`passage` and `span` say where it is written, or where the widget that has it is called."""
    goal: Expression
    """What the target was worked out from: a string, `PREVIOUS`, `UNDO`, `RESTART` or `UNKNOWN`."""
    fault: str = ""
    """Why the story format does not take the player there, as the end of a sentence."""
    is_guess: bool = False
    """True where all we know is that a macro or a script names the passage."""
    language: Language = "en"
    """Of the label."""
    is_delayed: bool = False
    """True for a jump that waits for a timer, so that the player sees the passage first."""

    @property
    def condition(self) -> LegendGuard:
        return in_legend_terms(self.guard)

    @property
    def is_unknown(self) -> bool:
        """Whether it may lead anywhere."""
        return self.target is None and self.kind != "back"

    @property
    def bearing(self) -> Bearing | None:
        return read_bearing(self.label, self.language)


class Page(Struct, frozen=True):
    """A passage on screen, with all that it includes."""

    exits: Sequence[Exit]
    effects: Sequence[Effect]
    """Of arriving."""
    click_effects: Sequence[Effect]
    """Of all its links, whether or not they leave it."""
    prose: Sequence[Prose]
    includes: Sequence[Constant]
    """The names of the passages that it includes, or tries to."""
    targets: Sequence[Expression]
    """What its targets and includes were worked out from, if they are not fixed."""
    is_open_ended: bool
    """Whether it may lead to more passages than its exits name."""


class PageReader:
    def __init__(self, story: StoryText, values: Values) -> None:
        self._story = story
        self._values = values
        self._steered: list[tuple[Offer, set[Variable]]] = []
        """The links on every page whose targets are in variables, which a passage may set."""

    def read(self, passages: Iterable[Passage], source: str | None) -> Page:
        """Without a source, they are the surroundings of every page. Read those first."""
        arrival = Run(self._story, self._values, source)
        for passage in passages:
            if self._values.allowance:
                self._values.allowance.passage = passage
            arrival.passage(passage)
        if source is None:
            found = ((offer, _variables_in_targets(offer.node)) for offer in arrival.offers)
            self._steered = [(offer, variables) for offer, variables in found if variables]
        offers = [*arrival.offers, *(self._steered_by(arrival) if source else ())]
        clicks: list[Run] = []
        exits = list(dict.fromkeys(self._follow(offers, arrival, clicks)))
        runs = [arrival, *clicks]
        return Page(
            exits=exits,
            effects=arrival.effects,
            click_effects=[effect for click in clicks for effect in click.effects],
            prose=arrival.prose,
            includes=[name for run in runs for name in run.includes],
            targets=[
                target
                for run in runs
                for target in (*run.targets, *(offer.target for offer in run.offers))
                if target and not isinstance(target, Constant)
            ],
            is_open_ended=any(run.is_open_ended for run in runs)
            or any(e.is_unknown for e in exits),
        )

    def read_plain(self, passage: Passage) -> Page | None:
        """What `read` gives, several times sooner. None unless every link is plain and works."""
        story, name = self._story, passage.name
        markup = story.markup(passage)
        if not markup.is_plain:
            return None
        exits, prose = [], []
        for node in markup.nodes:
            if isinstance(node, Text | Heading):
                prose.append(Prose(node, TRUE))
            elif isinstance(node, Link) and node.target:
                target = story.passage_called(text_of(node.target) or "")
                if target is None:
                    return None
                label = words_of_label(node.label)
                exits.append(
                    Exit(
                        name,
                        target,
                        "link",
                        label,
                        TRUE,
                        (),
                        name,
                        node.span,
                        node.target,
                        language=story.language,
                    )
                )
        return Page(exits, (), (), prose, (), (), is_open_ended=False)

    def _steered_by(self, arrival: Run) -> Iterator[Offer]:
        for offer, variables in self._steered:
            if not variables.isdisjoint(arrival.variables):
                scope = offer.scope
                scope = replace(scope, guard=both(TRUE, arrival.value(scope.guard, scope)))
                target = offer.target and arrival.value(offer.target, scope)
                yield replace(offer, scope=scope, target=target)

    def _follow(self, offers: list[Offer], arrival: Run, clicks: list[Run]) -> Iterator[Exit]:
        """Click each link, and each that a click shows. The run of each is added to `clicks`."""
        source = arrival.on_screen
        queue: list[tuple[Offer, Offer | None, tuple[Effect, ...]]]
        queue = [(offer, None, ()) for offer in offers]
        known = _lasting_choices(arrival) if arrival.variables else {}
        clicked = set()
        repeats: Counter[tuple[str, Span]] = Counter()
        for offer, link, effects in queue:
            if isinstance(offer.node, Link):
                link, identity = offer, (offer.node, offer.label, offer.scope.arguments)
                place = (offer.scope.passage, offer.scope.call or offer.node.span)
                if repeats[place] >= MOST_REPEATS:  # It may show itself again, without end.
                    arrival.is_open_ended = True
                elif offer.node.body and identity not in clicked:
                    clicked.add(identity)
                    repeats[place] += 1
                    self._values.spend((len(arrival.variables) + len(effects)) // LIGHT_WORK)
                    click = Run(self._story, self._values, source)
                    click.click(offer, known)
                    clicks.append(click)
                    effects += tuple(click.effects)
                    queue += [(inner, offer, effects) for inner in click.offers]
            if offer.target:
                yield from self._exits(source, offer, offer.target, link, effects)

    def _exits(
        self,
        source: str | None,
        offer: Offer,
        goal: Expression,
        click: Offer | None,
        effects: tuple[Effect, ...],
    ) -> Iterator[Exit]:
        """`click` is the link that the offer is, or that it is a jump within."""
        shown, external_link = click or offer, self._story.format.external_link
        choices = [(c, *self._target(c)) for c in self._values.targets(goal, offer.scope.guard)]
        # A variable may hold "" or "none" until it is given a passage. That is no dead link.
        if choices and (offer.scope.is_guess or variables_in(offer.node.target or goal)):
            known = self._story.world.passages
            choices = [each for each in choices if each[1] is None or each[1] in known]
            if not (choices or offer.scope.is_guess):
                choices = [(Choice(UNKNOWN, offer.scope.guard), None, "")]
        for choice, target, fault in choices:
            if target and target not in self._story.passages and re.match(external_link, target):
                continue
            yield Exit(
                source=None if shown.scope.is_on_every_page else source,
                target=target,
                kind="back" if choice.value in (PREVIOUS, UNDO) else "link" if click else "jump",
                label=shown.label,
                guard=choice.guard,
                effects=effects,
                passage=shown.scope.passage,
                span=shown.scope.call or shown.node.span,
                goal=choice.value,
                fault=(shown.node.fault if isinstance(shown.node, Link) else "") or fault,
                is_guess=offer.scope.is_guess,
                language=self._story.language,
                is_delayed=offer.scope.is_delayed and not click,
            )

    def _target(self, choice: Choice) -> tuple[str | None, str]:
        """The passage that is meant, and why the format would not find it."""
        story, value = self._story, choice.value
        if not isinstance(value, Constant):
            return story.start if value == RESTART else None, ""
        sought = as_string(value.value)
        if name := story.passage_called(sought):
            return name, ""
        for meant in (sought.strip(), value.typed.strip() if isinstance(value, Quoted) else ""):
            if meant in story.world.passages:
                exact = story.world.passages[meant].typed_name or meant
                return meant, f"it looks for {quote(sought)}, and the passage is {quote(exact)}"
        return sought, ""


def _variables_in_targets(node: Node) -> set[Variable]:
    targets = (each.target for each in walk([node]) if isinstance(each, Link | Jump))
    return {variable for target in targets if target for variable in variables_in(target)}


def _lasting_choices(arrival: Run) -> dict[Variable, Expression]:
    """The plain values that a passage has set, and that none of its links changes."""
    nodes = walk([offer.node for offer in arrival.offers])
    changed = {node.variable for node in nodes if isinstance(node, Assignment)}
    return {
        variable: value
        for variable, value in arrival.variables.items()
        if variable not in changed
        and (isinstance(value, Constant) or is_op(value, "if", "either", "one of"))
    }
