"""Run a passage or a click as it would run in one state of a game."""

from collections.abc import Callable, Iterator

from asciimap._model.text import Span
from asciimap._story.evaluation import apply, truth
from asciimap._story.markup import nodes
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
from asciimap._story.play.games import Cause, Doubt
from asciimap._story.play.unsettled import cause_of, kept, one_of
from asciimap._story.running import Run, Scope
from asciimap._story.text import StoryText
from asciimap._story.values import Values

Subject = Variable | Operation
"""What a state has a value for: a variable, or the `visits` of a passage."""


class Turn(Run):
    """A test that the state does not settle becomes a doubt, and both its arms are taken."""

    def __init__(
        self, story: StoryText, on_screen: str | None, state: Callable[[Subject], Expression]
    ) -> None:
        super().__init__(story, Values(story, {}), on_screen)
        self._state = state
        self._doubts: list[Doubt] = []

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
        if (holds := truth(value)) is not None:
            return TRUE if holds else FALSE
        self._doubts.append(self.doubt_at(cause_of(value), span, scope))
        return operation("doubt", Constant(len(self._doubts) - 1))

    def doubt_at(self, cause: Cause, span: Span, scope: Scope) -> Doubt:
        return Doubt(cause, self.story.texts[scope.passage].locate(scope.call or span))

    def doubt_in(self, guard: Expression) -> Doubt | None:
        """The first of its tests that is not settled."""
        return next(self._doubts_in(guard), None)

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

    def _call(self, node: nodes.Call, scope: Scope) -> Iterator[tuple[nodes.Nodes, Scope]]:
        """A macro that we do not know may change a variable that it is handed."""
        yield from super()._call(node, scope)
        for argument in () if node.name in self.story.widgets else node.arguments:
            while is_op(argument, "get", "item"):
                argument = argument.operands[0]
            if isinstance(argument, Variable):
                self._set(argument, UNKNOWN, scope)
