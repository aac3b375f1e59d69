"""Work an expression out as far as what is known allows."""

import math
import operator
from collections.abc import Callable, Sequence
from functools import reduce
from itertools import compress, product
from typing import Any

from asciimap._story.markup.expressions import (
    FALSE,
    TRUE,
    UNDEFINED,
    UNKNOWN,
    Constant,
    Expression,
    Operation,
    Operator,
    Variable,
    is_op,
    operation,
)

Operands = Sequence[Expression]

Knowledge = Callable[[Variable | Operation], Expression]
"""Gives the value of a variable or of a fact such as `previous`, or else gives that back."""

_FACTS = frozenset(
    {"passage", "previous", "history", "was in", "visits", "tags", "arguments", "parameter"}
)
_TAKE_ANY_NUMBER = frozenset(
    {"array", "object", "+", "min", "max", "either", "random", "input", "one of", "unknown"}
)
_MOST_OPTIONS = 36
LONGEST_TEXT = 100_000
_MOST_ITEMS = 300
"""A longer array or object is not copied for each change to it."""
_ORDERINGS: dict[Operator, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_ARITHMETIC: dict[Operator, Callable[..., float]] = {
    "+": lambda *numbers: sum(numbers),
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "%": math.fmod,
    "min": lambda *numbers: min(numbers),
    "max": lambda *numbers: max(numbers),
    "floor": math.floor,
    "ceil": math.ceil,
}


def evaluate(expression: Expression, known: Knowledge) -> Expression:
    if isinstance(expression, Constant):
        return expression
    if isinstance(expression, Variable):
        return known(expression)
    operands: list[Expression] = []
    for operand in expression.operands:
        value = evaluate(operand, known)
        may_spread = expression.op in _TAKE_ANY_NUMBER
        spread = items_of(value.operands[0]) if may_spread and is_op(value, "spread") else None
        operands += [value] if spread is None else spread
    if expression.op in _FACTS:
        return known(operation(expression.op, *operands))
    return apply(expression.op, *operands)


def apply(op: Operator, *operands: Expression) -> Expression:
    """The result if it is known, and otherwise the operation."""
    rule = _RULES.get(op)
    if rule and op not in ("and", "or", "if") and (result := _for_each_option(op, operands)):
        return result
    return (rule and rule(op, operands)) or operation(op, *operands)


def options_of(expression: Expression) -> Operands | None:
    """The values that it may have, if they are few and known."""
    if is_op(expression, "either", "input", "one of") and expression.operands:
        is_listed = not any(is_op(each, "spread") for each in expression.operands)
        return expression.operands if is_listed else None
    return None


def _for_each_option(op: Operator, operands: Operands) -> Expression | None:
    unsettled = [each for each in operands if isinstance(each, Operation) and options_of(each)]
    options = [options_of(operand) or [operand] for operand in operands] if unsettled else []
    if not unsettled or math.prod(map(len, options)) > _MOST_OPTIONS:
        return None
    results = list(dict.fromkeys(apply(op, *each) for each in product(*options)))
    return results[0] if len(results) == 1 else operation(unsettled[0].op, *results)


def truth(expression: Expression) -> bool | None:
    """Whether JavaScript takes it for true, if that is known."""
    if isinstance(expression, Constant):
        return bool(expression.value)
    if isinstance(expression, Variable):
        return None
    if expression.op in ("and", "or"):
        decisive = expression.op == "or"
        return decisive if any(truth(part) is decisive for part in expression.operands) else None
    if expression.op in ("array", "object", "some of"):
        return True
    if options := options_of(expression):
        truths = set(map(truth, options))
        return truths.pop() if len(truths) == 1 else None
    value = constant_of(expression)
    return bool(value.value) if value else None


def constant_of(expression: Expression) -> Constant | None:
    """Its value if that is known and simple.

    `evaluate` leaves the pieces of a string apart, since each has its own place in the story.
    """
    if not is_op(expression, "+"):
        return expression if isinstance(expression, Constant) else None
    pieces = [constant_of(piece) for piece in expression.operands]
    values = [piece.value for piece in pieces if piece]
    if len(values) < len(pieces) or None in values:
        return None
    is_short = sum(len(value) for value in values if isinstance(value, str)) <= LONGEST_TEXT
    return Constant(reduce(_add, values)) if is_short else None


def items_of(expression: Expression) -> Operands | None:
    """Those of an array whose length is known."""
    if is_op(expression, "array") and not any(is_op(x, "spread") for x in expression.operands):
        return expression.operands
    return None


def entries_of(expression: Expression) -> dict[str, Expression] | None:
    """Those of an object whose keys are known."""
    if is_op(expression, "link"):
        return dict(zip(("text", "link", "isLink"), (*expression.operands, TRUE), strict=True))
    if not is_op(expression, "object") or len(expression.operands) % 2:
        return None
    keys = [constant_of(key) for key in expression.operands[::2]]
    names = [as_string(key.value) for key in keys if key]
    return dict(zip(names, expression.operands[1::2], strict=True)) if all(keys) else None


def as_string(value: object) -> str:
    """As JavaScript prints it."""
    if isinstance(value, bool):
        return str(value).lower()
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _add(one: Any, other: Any) -> Any:
    is_text = isinstance(one, str) or isinstance(other, str)
    return as_string(one) + as_string(other) if is_text else one + other


def _boolean(value: bool | None) -> Expression | None:
    return None if value is None else TRUE if value else FALSE


def _not(_: Operator, operands: Operands) -> Expression | None:
    holds = truth(operands[0])
    return _boolean(None if holds is None else not holds)


def _logic(op: Operator, operands: Operands) -> Expression | None:
    """As in JavaScript, the result is the operand that decides it."""
    while len(operands) > 1 and truth(operands[0]) is (op == "and"):
        operands = operands[1:]
    if not operands:
        return _boolean(op == "and")
    if len(operands) == 1 or truth(operands[0]) is not None:
        return operands[0]
    return operation(op, *operands)


def _if(_: Operator, operands: Operands) -> Expression | None:
    test, yes, no = operands
    holds = truth(test)
    return yes if holds or yes == no else None if holds is None else no


def _same(one: Expression, other: Expression) -> bool | None:
    first, second = constant_of(one), constant_of(other)
    if first and second:
        is_alike = isinstance(first.value, bool) == isinstance(second.value, bool)
        return is_alike and first.value == second.value
    has_collection = any(is_op(each, "array", "object") for each in (one, other))
    return False if has_collection and (first or second) else None


def _is(op: Operator, operands: Operands) -> Expression | None:
    """Between values of two kinds, `==` has rules of its own that we do not follow."""
    values = [value.value for value in map(constant_of, operands) if value]
    kinds = {float if type(value) is int else type(value) for value in values} - {type(None)}
    if op == "equals" and len(kinds) > 1:
        return _boolean(None if str in kinds else values[0] == values[1])
    return _boolean(_same(*operands))


def _ordering(op: Operator, operands: Operands) -> Expression | None:
    values = [value.value for value in map(constant_of, operands) if value]
    if len(values) < 2 or isinstance(values[0], str) != isinstance(values[1], str):
        return None
    return _boolean(None not in values and _ORDERINGS[op](*values))


def _has(_: Operator, operands: Operands) -> Expression | None:
    holder, wanted = operands
    text, key = constant_of(holder), constant_of(wanted)
    if (items := items_of(holder)) is not None:
        matches = [_same(item, wanted) for item in items]
        return _boolean(any(matches) or (None if None in matches else False))
    if is_op(holder, "some of"):
        return FALSE if all(_same(item, wanted) is False for item in holder.operands) else None
    if key and (entries := entries_of(holder)) is not None:
        return _boolean(as_string(key.value) in entries)
    if key and text and isinstance(text.value, str):
        return _boolean(as_string(key.value) in text.value)
    return None


def _defined(_: Operator, operands: Operands) -> Expression | None:
    same = _same(operands[0], UNDEFINED)
    return _boolean(None if same is None else not same)


def _arithmetic(op: Operator, operands: Operands) -> Expression | None:
    if operands and is_op(operands[0], "some of"):
        return _more_or_fewer(op, operands)
    arrays = [items for items in map(items_of, operands) if items is not None]
    if any(len(items) > _MOST_ITEMS for items in arrays):
        return None
    if len(arrays) == len(operands) and op == "+":
        return operation("array", *(item for items in arrays for item in items))
    if len(arrays) == 2 and op == "-":
        gone = [truth(apply("has", operands[1], item)) for item in arrays[0]]
        kept = (item for item, is_gone in zip(arrays[0], gone, strict=True) if not is_gone)
        return None if None in gone else operation("array", *kept)
    values = [operand.value for operand in operands if isinstance(operand, Constant)]
    if len(values) < len(operands) or not all(isinstance(each, int | float) for each in values):
        return None
    try:
        result = float(_ARITHMETIC[op](*values))
        return Constant(int(result) if result == int(result) else result)
    except (ArithmeticError, TypeError, ValueError):
        return UNKNOWN


def _more_or_fewer(op: Operator, operands: Operands) -> Expression | None:
    """What an array may hold once items are added or taken away."""
    lists = [each.operands if is_op(each, "some of") else items_of(each) for each in operands]
    if op == "+" and None not in lists:
        return operation("some of", *dict.fromkeys(item for items in lists for item in items or ()))
    return operands[0] if op == "-" else None


def _get(op: Operator, operands: Operands) -> Expression | None:
    if (key := constant_of(operands[1])) is None:
        return None
    items, entries = items_of(operands[0]), entries_of(operands[0])
    if entries is not None:
        return entries.get(as_string(key.value), UNDEFINED)
    if items is not None and key.value in ("length", "size"):
        return Constant(len(items))
    if items is not None and isinstance(key.value, int):
        index = _index(key.value, len(items)) if op == "item" else key.value
        return items[index] if 0 <= index < len(items) else UNDEFINED
    return None


def _index(position: int, length: int) -> int:
    return position - 1 if position >= 0 else length + position


def _put(_: Operator, operands: Operands) -> Expression | None:
    holder, place, value = operands
    if is_op(holder, "array", "object") and len(holder.operands) > 2 * _MOST_ITEMS:
        return None
    key, counts_from_one = constant_of(place), False
    if is_op(place, "position"):
        key, counts_from_one = constant_of(place.operands[0]), True
    items, entries = items_of(holder), entries_of(holder)
    if key and entries is not None:
        entries[as_string(key.value)] = value
        return operation("object", *(x for k, v in entries.items() for x in (Constant(k), v)))
    if key and items is not None and isinstance(key.value, int):
        index = _index(key.value, len(items)) if counts_from_one else key.value
        if 0 <= index <= len(items):
            return operation("array", *items[:index], value, *items[index + 1 :])
    return None


def _called_back(op: Operator, operands: Operands) -> Expression | None:
    items = items_of(operands[0])
    if items is None or len(operands) < 2 or not is_op(operands[1], "callback"):
        return None
    body = operands[1].operands[0]

    def call(*arguments: Expression) -> Expression:
        given: dict[Expression, Expression]
        given = {operation("parameter", Constant(n)): each for n, each in enumerate(arguments)}
        return evaluate(body, lambda subject: given.get(subject, UNKNOWN))

    if op == "reduce":
        values = [*operands[2:], *items]
        return reduce(call, values) if values else None
    truths = [truth(call(item, Constant(n))) for n, item in enumerate(items)]
    if op == "filter":
        return None if None in truths else operation("array", *compress(items, truths))
    decisive = op == "some"
    return _boolean(decisive if decisive in truths else None if None in truths else not decisive)


_RULES: dict[Operator, Callable[[Operator, Operands], Expression | None]] = {
    "not": _not,
    "and": _logic,
    "or": _logic,
    "if": _if,
    "is": _is,
    "equals": _is,
    "has": _has,
    "defined": _defined,
    "get": _get,
    "item": _get,
    "put": _put,
    "every": _called_back,
    "some": _called_back,
    "filter": _called_back,
    "reduce": _called_back,
    **dict.fromkeys(_ORDERINGS, _ordering),
    **dict.fromkeys(_ARITHMETIC, _arithmetic),
}
