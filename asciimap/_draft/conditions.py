"""The condition on a way, from the guards on all the routes that the story has for it."""

from collections.abc import Iterable, Iterator, Set
from itertools import product

from asciimap._model.conditions import ALWAYS, NEVER, Condition, combined, negation
from asciimap._story.guards import dotted_name, in_legend_terms
from asciimap._story.markup.expressions import Expression, is_op

Route = tuple[Condition, ...]
"""All that must hold to take one route."""

_UNKNOWN = "?"
"""It starts the subject of a test that no legend can make. No variable's name does."""
_MOST_TESTS = 8
"""With more, the condition is left as the story has it."""


class GuardReader:
    """It gives each test that a legend cannot make a name, so that its opposite is known too."""

    def __init__(self) -> None:
        self._unknown: dict[Expression, Condition] = {}

    def route(self, guard: Expression) -> Route:
        parts = guard.operands if is_op(guard, "and") else [guard]
        return tuple(condition for part in parts if (condition := self._condition(part)) != ALWAYS)

    def _condition(self, guard: Expression) -> Condition:
        condition = in_legend_terms(guard)
        if not isinstance(condition, str):
            return condition or ALWAYS
        if is_op(guard, "not"):
            return negation(self._condition(guard.operands[0]))
        if is_op(guard, "defined") and (name := dotted_name(guard.operands[0])):
            return Condition("true", name)
        if is_op(guard, "and", "or"):
            parts = tuple(map(self._condition, guard.operands))
            return Condition("and" if guard.op == "and" else "or", parts=parts)
        return self._unknown.setdefault(guard, Condition("true", f"{_UNKNOWN}{len(self._unknown)}"))


def any_of(routes: Iterable[Route]) -> Condition:
    """Less the tests that make no difference, as when both arms of a branch have the link."""
    arms = tuple(Condition("and", parts=route) for route in routes)
    condition = _given(Condition("or", parts=arms), {})
    tests = list(dict.fromkeys(condition.tests()))
    for test in tests if len(tests) <= _MOST_TESTS else ():
        passed, failed = (_given(condition, {test: outcome}) for outcome in (ALWAYS, NEVER))
        if all(_holds(passed, case) == _holds(failed, case) for case in _cases(tests)):
            condition = min(passed, failed, key=lambda each: len(list(each.tests())))
    return _without_else(condition)


def _without_else(condition: Condition) -> Condition:
    """`a or (not a and b)`, which is how if and else come out, is `a or b`."""
    if condition.op != "or":
        return condition
    failed = {negation(arm) for arm in condition.parts}
    arms = (
        Condition("and", parts=tuple(part for part in arm.parts if part not in failed))
        if arm.op == "and"
        else arm
        for arm in condition.parts
    )
    return _given(Condition("or", parts=tuple(arms)), {})


def is_known(condition: Condition) -> bool:
    return not any(test.subject.startswith(_UNKNOWN) for test in condition.tests())


def known_part(condition: Condition) -> Condition:
    """What is sure to open the way, however the unknown tests turn out. It may be `NEVER`."""
    unknown = list({test for test in condition.tests() if not is_known(test)})
    if len(unknown) > _MOST_TESTS:
        return NEVER
    outcomes = (
        _given(condition, {test: ALWAYS if test in case else NEVER for test in unknown})
        for case in _cases(unknown)
    )
    return any_of([tuple(outcomes)])


def exclude_each_other(one: Condition, other: Condition) -> bool:
    return any_of([(one, other)]) == NEVER


def _cases(tests: list[Condition]) -> Iterator[set[Condition]]:
    """Each way that the tests may turn out, as those that pass."""
    for outcomes in product((False, True), repeat=len(tests)):
        yield {test for test, passes in zip(tests, outcomes, strict=True) if passes}


def _holds(condition: Condition, passing: Set[Condition]) -> bool:
    outcomes = (_holds(part, passing) for part in condition.parts)
    match condition.op:
        case "not":
            return not next(outcomes)
        case "and":
            return all(outcomes)
        case "or":
            return any(outcomes)
    return condition in passing


def _given(condition: Condition, outcomes: dict[Condition, Condition]) -> Condition:
    """With some tests settled as `ALWAYS` or `NEVER`, and those folded away."""
    parts = [_given(part, outcomes) for part in condition.parts]
    if condition.op == "not":
        return {ALWAYS: NEVER, NEVER: ALWAYS}.get(parts[0]) or negation(parts[0])
    if condition.op == "and" or condition.op == "or":
        deciding, idle = (NEVER, ALWAYS) if condition.op == "and" else (ALWAYS, NEVER)
        flat = (p for part in parts for p in (part.parts if part.op == condition.op else [part]))
        return deciding if deciding in parts else combined(condition.op, *flat) or idle
    return outcomes.get(condition, condition)
