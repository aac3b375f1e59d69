"""Values as a state keeps them, where they may be one of several or not known at all."""

from collections.abc import Iterator

from asciimap._story.evaluation import constant_of, entries_of, items_of, options_of
from asciimap._story.markup.expressions import (
    UNDEFINED,
    UNKNOWN,
    Constant,
    Expression,
    Operator,
    is_op,
    operation,
    parts_of,
)
from asciimap._story.play.games import Cause

_MOST_OPTIONS = 12
_LONGEST_ARRAY = 200
_BY_CAUSE: dict[Cause, Expression] = {"typing": operation("input"), "chance": operation("random")}
_CHOOSERS: dict[Cause, Operator] = {"typing": "input", "chance": "either"}


def cause_of(expression: Expression) -> Cause:
    """Why its value is not known."""
    parts = list(parts_of(expression))
    if any(is_op(part, "input") for part in parts):
        return "typing"
    return "chance" if any(is_op(part, "random", "either") for part in parts) else "script"


def kept(value: Expression) -> Expression:
    """In one form for each value, so that equal states are seen to be."""
    if constant := constant_of(value):
        return Constant(constant.value)
    if (items := items_of(value)) is not None and len(items) <= _LONGEST_ARRAY:
        return operation("array", *map(kept, items))
    if (entries := entries_of(value)) is not None:
        return object_of({key: kept(each) for key, each in entries.items()})
    if is_op(value, "some of"):
        return _some_of(list(map(kept, value.operands)))
    if options := value.operands[1:] if is_op(value, "if") else options_of(value) or _dice(value):
        return one_of(list(map(kept, options)), cause_of(value))
    return _BY_CAUSE.get(cause_of(value), UNKNOWN)


def object_of(entries: dict[str, Expression]) -> Expression:
    return operation(
        "object", *(x for key in sorted(entries) for x in (Constant(key), entries[key]))
    )


def one_of(values: list[Expression], cause: Cause) -> Expression:
    """A value that allows each of these, which are as `kept` gives them."""
    options = list({repr(each): each for value in values for each in _options(value)}.values())
    if len(options) == 1:
        return options[0]
    if all(is_op(each, "array", "some of") for each in options):
        return _some_of(
            [item for each in options if is_op(each, "array", "some of") for item in each.operands]
        )
    objects = [entries for entries in map(entries_of, options) if entries is not None]
    if len(objects) == len(options):
        keys = {key for entries in objects for key in entries}
        if all(entries.keys() == keys for entries in objects):
            return object_of(
                {k: one_of([each.get(k, UNDEFINED) for each in objects], cause) for k in keys}
            )
    is_known = all(
        isinstance(each, Constant) or is_op(each, "array", "some of", "object") for each in options
    )
    if len(options) > _MOST_OPTIONS or not is_known:
        return _BY_CAUSE.get(cause, UNKNOWN)
    return operation(_CHOOSERS.get(cause, "one of"), *sorted(options, key=repr))


def _options(value: Expression) -> Iterator[Expression]:
    yield from options_of(value) or [value]


def _some_of(items: list[Expression]) -> Expression:
    distinct = {repr(each): each for item in items for each in _options(item)}
    is_short = len(distinct) <= _LONGEST_ARRAY
    return (
        operation("some of", *(distinct[key] for key in sorted(distinct))) if is_short else UNKNOWN
    )


def _dice(value: Expression) -> list[Expression]:
    """The whole numbers that `random` may give, if they are few."""
    limits = value.operands if is_op(value, "random") else ()
    values = (each.value for each in limits if isinstance(each, Constant))
    numbers = sorted(each for each in values if isinstance(each, int))
    if not numbers or len(numbers) < len(limits):
        return []
    low, high = numbers[0] if len(numbers) > 1 else 0, numbers[-1]
    return list(map(Constant, range(low, high + 1))) if high - low < _MOST_OPTIONS else []
