"""Run a passage or a click as it would run in one state of a game."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from asciimap._model.text import Span
from asciimap._story.evaluation import apply, as_string, constant_of, truth
from asciimap._story.markup import nodes
from asciimap._story.markup.elements import WHOLE_PAGE, elements_in
from asciimap._story.markup.expressions import (
    FALSE,
    TRUE,
    UNKNOWN,
    Constant,
    Expression,
    Operation,
    Variable,
    is_op,
    operation,
    parts_of,
    text_of,
)
from asciimap._story.markup.parsing import NO_LABEL
from asciimap._story.play.games import Cause, Doubt
from asciimap._story.play.unsettled import cause_of, kept, one_of
from asciimap._story.running import Inner, Offer, Run, Scope, Site, words_of_label
from asciimap._story.text import StoryText
from asciimap._story.values import Values

Subject = Variable | Operation
"""What a state has a value for: a variable, or the `visits` of a passage."""


TIME_TO_CLICK = 1000
"""In milliseconds. A shorter timer runs out before the player can act."""
_MOST_TICKS = 120


class Timer(nodes.Link, frozen=True):
    """A link that time follows, so that the player can act before its body has run."""

    milliseconds: float = 0
    runs: Literal["once", "any number of times", "to its end"] = "once"


class Clearing(Struct, frozen=True):
    """An element that a turn empties."""

    name: str | None
    """None if we cannot tell which it is."""
    doubt: Doubt | None

    def covers(self, within: frozenset[str]) -> bool:
        return bool(within - WHOLE_PAGE) if self.name is None else self.name in within


def _timers(block: nodes.Block) -> list[Timer]:
    """One that sets something again and again is a loop, but a countdown can be waited out."""
    wait = TIME_TO_CLICK if block.milliseconds is None else block.milliseconds
    timer = Timer(block.span, NO_LABEL, None, block.body, not block.repeats, milliseconds=wait)
    inner = list(nodes.walk(block.body)) if block.repeats else []
    if not any(isinstance(n, nodes.Assignment | nodes.Call | nodes.Include) for n in inner):
        return [timer]
    loop = replace(timer, runs="any number of times")
    if wait < TIME_TO_CLICK or not any(isinstance(node, nodes.Jump | nodes.Stop) for node in inner):
        return [loop]
    return [replace(timer, runs="to its end", is_used_up=True), loop]


class Turn(Run):
    """A test that the state does not settle becomes a doubt, and both its arms are taken."""

    def __init__(
        self, story: StoryText, on_screen: str | None, state: Callable[[Subject], Expression]
    ) -> None:
        super().__init__(story, Values(story, {}), on_screen)
        self._state = state
        self._doubts: list[Doubt] = []
        self._stops: list[Expression] = []
        """The guards under which it has stopped its timer."""
        self.clearings: list[Clearing] = []
        self.words: list[str] = []
        """The prose that is sure to be shown."""
        self.filled: set[str] = set()
        """The names of the elements that it is in."""

    def click(self, link: Offer, known: Mapping[Variable, Expression]) -> None:
        runs = link.node.runs if isinstance(link.node, Timer) else "once"
        if isinstance(link.node, Timer) and runs == "any number of times":
            body = [nodes.Unknown(link.node.span, link.node.body)]
            link = replace(link, node=replace(link.node, body=body))
        for _ in range(_MOST_TICKS if runs == "to its end" else 1):
            super().click(link, known)
            ends = [
                *self._stops,
                *(o.scope.guard for o in self.offers if not isinstance(o.node, nodes.Link)),
            ]
            if ends:
                break
        if runs == "to its end" and TRUE not in ends:
            self.variables, self.offers, self.clearings = {}, [], []

    def look_up(self, subject: Subject, scope: Scope) -> Expression:
        if isinstance(subject, Variable):
            return self.variables.get(subject) or self._state(subject)
        name = text_of(subject.operands[0]) if subject.op in ("visits", "was in") else None
        if name is not None:
            visits = self._state(operation("visits", Constant(name)))
            now = Constant(int(name == self.on_screen))
            return visits if subject.op == "visits" else apply(">", visits, now)
        return self._state(subject) if subject.op == "previous" else super().look_up(subject, scope)

    def test(self, expression: Expression, span: Span, scope: Scope) -> Expression:
        value = self.value(expression, scope)
        is_error = self.story.format.has_strict_tests and self._is_ill_typed(expression, scope)
        if (holds := truth(value)) is not None and not is_error:
            return TRUE if holds else FALSE
        self._doubts.append(self.doubt_at(cause_of(value), span, scope))
        return operation("doubt", Constant(len(self._doubts) - 1))

    def doubt_at(self, cause: Cause, span: Span, scope: Scope) -> Doubt:
        return Doubt(cause, self.story.texts[scope.passage].locate(scope.call or span))

    def doubt_in(self, guard: Expression) -> Doubt | None:
        """The first of its tests that is not settled."""
        return next(self._doubts_in(guard), None)

    def elements_round(self, node: nodes.Node, scope: Scope) -> frozenset[str]:
        site = scope.site
        passage = self.story.passages.get(site.passage)
        elements = passage.parsed(elements_in) if passage else ()
        start = node.span.start
        return site.within.union(
            each.name
            for each in elements
            if site.since <= each.content.start <= start < each.content.end
        )

    def _is_ill_typed(self, test: Expression, scope: Scope) -> bool:
        if is_op(test, "not", "and", "or"):
            return any(self._is_ill_typed(part, scope) for part in test.operands)
        is_stored = isinstance(test, Variable) or is_op(test, "get", "item")
        value = self.value(test, scope) if is_stored else test
        return isinstance(value, Constant) and not isinstance(value.value, bool)

    def _entering(self, node: nodes.Node, passage: str, scope: Scope) -> Scope:
        """For nodes that are written in another passage, and shown in the place of this one."""
        return replace(scope, site=Site(self.elements_round(node, scope), passage))

    def _prose(self, node: nodes.Text | nodes.Heading, scope: Scope) -> None:
        self._show(node.text, node, scope)

    def _show(self, words: str, node: nodes.Node, scope: Scope) -> None:
        if scope.guard is TRUE and not scope.is_silent:
            self.words.append(words)
            self.filled |= self.elements_round(node, scope)

    def _label(self, label: Expression, scope: Scope) -> str:
        """A label is markup too, and may print a variable."""
        words, format = super()._label(label, scope), self.story.format
        if "$" not in words and not format.parser.may_be_markup(words):
            return words
        for node in reversed(format.parse_printed([Constant(words)], self.story.version)):
            if not isinstance(node, nodes.Text | nodes.Heading):
                value = self.value(node.value, scope) if isinstance(node, nodes.Print) else UNKNOWN
                words = words[: node.span.start] + words_of_label(value) + words[node.span.end :]
        return words

    def _stop(self, node: nodes.Stop, scope: Scope) -> None:
        self._stops.append(scope.guard)

    def _print(self, node: nodes.Print, scope: Scope) -> Inner:
        shown = constant_of(self.value(node.value, scope))
        self._show(as_string(shown.value) if shown else "", node, scope)
        return super()._print(node, self._entering(node, "", scope))

    def _include(self, node: nodes.Include, scope: Scope) -> Inner:
        name = text_of(self.value(node.target, scope)) or ""
        return super()._include(node, self._entering(node, name, scope))

    def _block(self, node: nodes.Block, scope: Scope) -> Inner:
        if node.kind == "delayed":
            temporaries = {k: v for k, v in self.variables.items() if k.scope == "temporary"}
            self.offers += (Offer(each, scope, "", None, temporaries) for each in _timers(node))
            return
        if node.into:
            typed = text_of(self.value(node.into, scope)) or ""
            name = typed if re.fullmatch(r"[#.?][\w-]+", typed) else None
            if node.clears:
                self._clear(name, node, scope)
            within = scope.site.within & WHOLE_PAGE | {typed}
            scope = replace(scope, site=Site(within, scope.site.passage, node.span.start + 1))
        yield from super()._block(node, scope)

    def _clear(self, name: str | None, node: nodes.Block, scope: Scope) -> None:
        """What this turn has offered may not be on screen yet, and so may escape it."""
        is_sure = name is not None and scope.guard is TRUE
        doubt = self.doubt_in(scope.guard) or self.doubt_at("script", node.span, scope)
        clearing = Clearing(name, None if is_sure else doubt)
        self.clearings.append(clearing)
        for index, offer in enumerate(self.offers):
            is_link = not isinstance(offer.node, Timer | nodes.Jump)
            if is_link and clearing.covers(self.elements_round(offer.node, offer.scope)):
                self.offers[index] = replace(offer, scope=offer.scope.under(UNKNOWN))

    def _merged(
        self, variable: Variable, test: Expression, after: Expression, before: Expression
    ) -> Expression:
        """A lasting variable forgets on which doubt its value hangs, so that values stay small."""
        if truth(test) is not None or variable.scope == "temporary":
            return super()._merged(variable, test, after, before)
        doubt = self.doubt_in(test)
        return one_of([kept(after), kept(before)], doubt.cause if doubt else "script")

    def _doubts_in(self, guard: Expression) -> Iterator[Doubt]:
        for part in parts_of(guard):
            if is_op(part, "doubt") and isinstance(number := part.operands[0], Constant):
                yield self._doubts[int(number.value or 0)]

    def _assignment(self, node: nodes.Assignment, scope: Scope) -> None:
        """In a format where a jump ends the passage, what follows one does not run."""
        value = self.value(node.value, scope)
        if self._no_jump_yet is not TRUE:
            before = self.look_up(node.variable, scope)
            value = self._merged(node.variable, self._no_jump_yet, value, before)
        self._set(node.variable, value, scope)

    def _call(self, node: nodes.Call, scope: Scope) -> Inner:
        """A macro that we do not know may change a variable that it is handed."""
        if written_in := self.story.passages_of_widgets.get(node.name):
            scope = self._entering(node, written_in, scope)
        yield from super()._call(node, scope)
        for argument in () if node.name in self.story.widgets else node.arguments:
            while is_op(argument, "get", "item"):
                argument = argument.operands[0]
            if isinstance(argument, Variable):
                self._set(argument, UNKNOWN, scope)
