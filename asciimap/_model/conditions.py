"""Conditions on a story's variables and history. They are data, and are never run as code.

`_web/minimap` judges the same data in the page. Both run `tests/cases/conditions.json`.
"""

import operator
from collections.abc import Callable, Iterator, Mapping, Set
from typing import Any, Literal

from msgspec import Struct

Operator = Literal["true", "is", "<", "<=", ">", ">=", "has", "visited", "not", "and", "or"]
Value = bool | int | float | str

_ORDERINGS: dict[str, Callable[[Any, Any], object]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class Condition(Struct, frozen=True):
    op: Operator
    subject: str = ""
    """A variable's dotted name without its `$`, or the passage that `visited` asks about."""
    value: Value | None = None
    parts: tuple["Condition", ...] = ()
    """What `not`, `and` and `or` apply to."""

    def tests(self) -> Iterator["Condition"]:
        """The parts, at any depth, that ask about a variable or a passage."""
        if self.op not in ("not", "and", "or"):
            yield self
        for part in self.parts:
            yield from part.tests()


ALWAYS = Condition("and")
NEVER = Condition("or")
"""The words `true` and `false`: all of no conditions hold, and not one of them does."""


class GameState(Struct, frozen=True):
    variables: Mapping[str, object] = {}
    visited: Set[str] = frozenset()
    """The names of passages."""

    def read(self, variable: str) -> object:
        """The value of a dotted name, or None if it is not set."""
        value: object = self.variables
        for key in variable.split("."):
            if isinstance(value, list | str) and key == "length":
                value = len(value)
            else:
                value = value.get(key) if isinstance(value, Mapping) else None
        return value

    def satisfies(self, condition: Condition | None) -> bool:
        """The lack of a condition is always satisfied."""
        if condition is None:
            return True
        match condition.op:
            case "not":
                return not self.satisfies(condition.parts[0])
            case "and":
                return all(map(self.satisfies, condition.parts))
            case "or":
                return any(map(self.satisfies, condition.parts))
            case "visited":
                return condition.subject in self.visited
        return _compare(self.read(condition.subject), condition.op, condition.value)


NEW_GAME = GameState()


def negation(condition: Condition) -> Condition:
    return condition.parts[0] if condition.op == "not" else Condition("not", parts=(condition,))


def combined(op: Literal["and", "or"], *conditions: Condition | None) -> Condition | None:
    """The conditions that there are, as one."""
    parts = tuple(dict.fromkeys(condition for condition in conditions if condition))
    if len(parts) > 1:
        return Condition(op, parts=parts)
    return parts[0] if parts else None


def _compare(found: object, op: Operator, value: Value | None) -> bool:
    if op == "true":  # In JavaScript an empty array or object is true too.
        return isinstance(found, list | Mapping) or bool(found)
    if op == "has" and isinstance(found, Mapping):
        return _as_key(value) in found
    if op == "has":
        return isinstance(found, list) and any(_compare(each, "is", value) for each in found)
    if _kind(found) != _kind(value):
        return False
    if op == "is":
        return found == value
    return not isinstance(value, bool) and bool(_ORDERINGS[op](found, value))


def _as_key(value: Value | None) -> str:
    """As JavaScript spells it."""
    return value if isinstance(value, str) else str(value).lower().removesuffix(".0")


def _kind(value: object) -> type:
    """JavaScript has one kind of number, and its `true` is not one."""
    return float if type(value) is int else type(value)
