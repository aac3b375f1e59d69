"""A guard is the expression that must hold for something in a passage to be shown or run."""

from typing import Final, Literal

from asciimap._model.conditions import Condition, Value, combined, negation
from asciimap._story.evaluation import constant_of, truth
from asciimap._story.markup.expressions import (
    FALSE,
    TRUE,
    UNKNOWN,
    Constant,
    Expression,
    Operation,
    Variable,
    has_visited,
    is_op,
    operation,
    text_of,
)

NOT_KNOWN: Final = "unknown"

LegendGuard = Condition | Literal["unknown"] | None
"""A guard as a legend would say it. None always holds."""

_MOST_TESTS = 40
"""A guard with more forgets its older ones, or a long run of `else if` would take ever longer."""

_Ordering = Literal["is", "<", "<=", ">", ">="]
_COMPARISONS: dict[str, tuple[_Ordering, _Ordering]] = {
    "is": ("is", "is"),
    "equals": ("is", "is"),
    "<": ("<", ">"),
    "<=": ("<=", ">="),
    ">": (">", "<"),
    ">=": (">=", "<="),
}
"""Each in a legend's terms, as it stands and with its sides swapped."""


def both(one: Expression, other: Expression) -> Expression:
    """`TRUE` and `FALSE` themselves stand for a guard that is settled."""
    parts: dict[Expression, None] = {}
    for guard in (one, other):
        for part in guard.operands if is_op(guard, "and") else [guard]:
            holds = truth(part)
            if holds is False or (_is_repeatable(part) and opposite(part) in parts):
                return FALSE
            if holds is None:
                parts[part] = None
    if len(parts) > _MOST_TESTS:
        return operation("and", *dict.fromkeys([UNKNOWN, *list(parts)[-_MOST_TESTS // 2 :]]))
    return operation("and", *parts) if len(parts) > 1 else next(iter(parts), TRUE)


def opposite(guard: Expression) -> Expression:
    if (holds := truth(guard)) is not None:
        return FALSE if holds else TRUE
    if is_op(guard, "not"):
        return guard.operands[0]
    return UNKNOWN if guard == UNKNOWN else operation("not", guard)


def _is_repeatable(guard: Expression) -> bool:
    """Whether two copies of it are sure to agree, unlike two throws of a die."""
    if not isinstance(guard, Operation):
        return True
    is_chance = guard.op in ("unknown", "random", "either", "input", "one of", "some of")
    return not is_chance and all(map(_is_repeatable, guard.operands))


def in_legend_terms(guard: Expression) -> LegendGuard:
    return None if truth(guard) else _condition(guard) or NOT_KNOWN


def as_guard(condition: Condition) -> Expression:
    if condition.op in ("not", "and", "or"):
        return operation(condition.op, *map(as_guard, condition.parts))
    if condition.op == "visited":
        return has_visited(Constant(condition.subject))
    subject = variable_called(condition.subject)
    return (
        subject
        if condition.op == "true"
        else operation(condition.op, subject, Constant(condition.value))
    )


def variable_called(dotted: str) -> Expression:
    root, *keys = dotted.split(".")
    place: Expression = Variable(root)
    for key in keys:
        place = operation("get", place, Constant(key))
    return place


def dotted_name(expression: Expression) -> str | None:
    """Of a story's variable or a part of one, as a legend spells it without its `$`."""
    if isinstance(expression, Variable):
        is_spellable = expression.scope == "story" and expression.name.isidentifier()
        return expression.name if is_spellable else None
    if is_op(expression, "get", "item"):
        holder, key = dotted_name(expression.operands[0]), text_of(expression.operands[1])
        return f"{holder}.{key}" if holder and key and key.isidentifier() else None
    return None


def _condition(guard: Expression) -> Condition | None:
    if name := dotted_name(guard):
        return Condition("true", name)
    if not isinstance(guard, Operation):
        return None
    if guard.op == "not":
        inner = _condition(guard.operands[0])
        return inner and negation(inner)
    if guard.op == "and" or guard.op == "or":
        parts = [_condition(part) for part in guard.operands if truth(part) is None]
        flat = (
            p for part in parts if part for p in (part.parts if part.op == guard.op else [part])
        )
        return combined(guard.op, *flat) if all(parts) else None
    if guard.op == "was in":
        passage = text_of(guard.operands[0])
        return Condition("visited", passage.strip()) if passage else None
    if guard.op == "has":
        return _has(*guard.operands)
    if guard.op in _COMPARISONS:
        left, right = guard.operands
        forward, swapped = _COMPARISONS[guard.op]
        return _comparison(left, forward, right) or _comparison(right, swapped, left)
    return _comparison(guard, ">", Constant(0)) if guard.op == "visits" else None


def _value(expression: Expression) -> Value | None:
    constant = constant_of(expression)
    return constant.value if constant else None


def _has(holder: Expression, item: Expression) -> Condition | None:
    name, value = dotted_name(holder), _value(item)
    return Condition("has", name, value) if name and value is not None else None


def _comparison(subject: Expression, op: _Ordering, limit: Expression) -> Condition | None:
    value = _value(limit)
    if value is None:
        return None
    if name := dotted_name(subject):
        return Condition(op, name, value)
    if is_op(subject, "visits") and (passage := text_of(subject.operands[0])):
        visited = Condition("visited", passage.strip())
        if (op, value) in ((">", 0), (">=", 1)):
            return visited
        return negation(visited) if (op, value) in (("is", 0), ("<", 1), ("<=", 0)) else None
    is_test = isinstance(subject, Operation) and subject.op in (
        "not",
        "has",
        "was in",
        *_COMPARISONS,
    )
    if is_test and op == "is" and isinstance(value, bool) and (test := _condition(subject)):
        return test if value else negation(test)
    return None
