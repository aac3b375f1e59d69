"""The values that an expression may have, given all that the story assigns to its variables."""

import re
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from asciimap._story.allowance import LIGHT_WORK, Allowance
from asciimap._story.evaluation import apply, as_string, constant_of
from asciimap._story.guards import both, opposite
from asciimap._story.markup.expressions import (
    FALSE,
    PREVIOUS,
    TRUE,
    UNKNOWN,
    Constant,
    Expression,
    Operation,
    Variable,
    is_op,
    text_of,
    variables_in,
)
from asciimap._story.text import StoryText

_Keys = tuple[str | None, ...]
"""The way into a value, from the outside. None stands for any key."""

_MOST_KEYS = 8
_MOST_PIECES = 9
"""A name that is joined from more may be any."""


class Choice(Struct, frozen=True):
    """One thing that an expression may come to."""

    value: Expression
    """A constant, `PREVIOUS`, `UNDO`, `RESTART`, pieces of text that are joined, or `UNKNOWN`."""
    guard: Expression = TRUE


class Values:
    def __init__(
        self,
        story: StoryText,
        assigned: Mapping[Variable, Sequence[Expression]],
        allowance: Allowance | None = None,
    ) -> None:
        self._story = story
        self.allowance = allowance
        self._assigned = assigned
        self.lookups = 0
        """How often an answer has depended on what is assigned."""

    def spend(self, work: int) -> None:
        if self.allowance:
            self.allowance.spend(work)

    def is_beyond_us(self, expression: Expression) -> bool:
        """Whether it comes from code that we cannot see."""
        if isinstance(expression, Variable):
            return expression not in self._assigned
        return is_op(expression, "unknown")

    def choices(self, expression: Expression, guard: Expression = TRUE) -> Iterator[Choice]:
        """Those that the guard rules out are left out."""
        if guard == FALSE:
            return
        if isinstance(expression, Constant) or is_op(
            expression, "+", "previous", "undo", "restart"
        ):
            yield Choice(expression, guard)
        elif is_op(expression, "if"):
            test, yes, no = expression.operands
            yield from self.choices(yes, both(guard, test))
            yield from self.choices(no, both(guard, opposite(test)))
        elif is_op(expression, "name or"):
            yield from self.choices(self._name_or(expression), guard)
        elif is_op(expression, "link"):
            yield from self.choices(expression.operands[1], guard)
        elif is_op(expression, "either"):
            self.spend(len(expression.operands))
            for each in expression.operands:
                yield from self.choices(each, both(guard, UNKNOWN))
        else:
            for value in dict.fromkeys(self._possible(expression)):
                test = apply("is", expression, value) if isinstance(value, Constant) else UNKNOWN
                is_only = value in (PREVIOUS, UNKNOWN)
                yield Choice(value, guard if is_only else both(guard, test))

    def targets(self, expression: Expression, guard: Expression) -> Iterator[Choice]:
        """As `choices`, with joined text taken for each passage that it could name."""
        for choice in self.choices(expression, guard):
            value = constant_of(choice.value) or choice.value
            if isinstance(value, Constant):
                yield Choice(value, choice.guard)
            elif is_op(value, "+"):
                names = self._names_like(value)
                yield from (Choice(Constant(n), both(choice.guard, UNKNOWN)) for n in names)
                yield from () if names else [Choice(UNKNOWN, choice.guard)]
            else:
                yield choice

    def _name_or(self, expression: Operation) -> Expression:
        """Code with a name in it that the story never sets is an error, which leaves the name."""
        name, code = expression.operands
        if self._story.passage_called(text_of(name) or ""):
            return name
        names = (each.name for each in variables_in(code) if each.scope == "script")
        return name if any(map(str.isidentifier, names)) else code

    def _names_like(self, pieces: Operation) -> list[str]:
        if len(pieces_of(pieces)) > _MOST_PIECES:
            return []
        patterns = [self._pattern(piece) for piece in pieces_of(pieces)]
        if all(pattern in ("", ".*") for pattern in patterns):
            return []
        start, *others = re.split(r"(?<!\\)(?:\.\*)+", "".join(patterns))
        # Each middle part is taken at its first place, since trying all would take too long.
        pattern = "".join([start, *(f"(?>.*?{each})" for each in others[:-1])])
        pattern += f".*{others[-1]}" if others else ""
        typed = (passage.typed_name or name for name, passage in self._story.playable.items())
        names = list(filter(re.compile(pattern).fullmatch, typed))
        self.spend(len(names) + len(self._story.playable) // LIGHT_WORK)
        return names

    def _pattern(self, piece: Expression) -> str:
        values = [constant_of(choice.value) for choice in self.choices(piece)]
        texts = sorted({re.escape(as_string(value.value)) for value in values if value})
        if not (values and all(values)):
            return ".*"
        return texts[0] if len(texts) == 1 else f"(?:{'|'.join(texts)})"

    def _possible(self, expression: Expression) -> Iterator[Expression]:
        queue: list[tuple[Expression, _Keys]] = [(expression, ())]
        seen = set(queue)
        for value, keys in queue:
            parts = self._parts(value, keys) if len(keys) <= _MOST_KEYS else None
            self.spend(len(parts or ()))
            if parts is None:
                yield from _leaf(value, keys)
            for part in parts or ():
                if part not in seen:
                    seen.add(part)
                    queue.append(part)

    def _parts(self, value: Expression, keys: _Keys) -> list[tuple[Expression, _Keys]] | None:
        """Where else to look for what the keys find in a value. None if it has no parts."""
        if isinstance(value, Variable):
            self.lookups += 1
            return [(each, keys) for each in self._assigned.get(value, [UNKNOWN])]
        if isinstance(value, Constant):
            return None
        operands = value.operands
        match value.op:
            case "get" | "item":
                key = constant_of(operands[1])
                is_fixed = key and (value.op == "get" or isinstance(key.value, str))
                return [(operands[0], (as_string(key.value) if key and is_fixed else None, *keys))]
            case "spread":
                return [(operands[0], (None, *keys))]
            case "either" | "input" | "one of" | "or" if operands:
                return [(each, keys) for each in operands]
            case "if":
                return [(each, keys) for each in operands[1:]]
            case "name or":
                return [(self._name_or(value), keys)]
        return _parts_of_collection(value, keys) if keys else None


def _parts_of_collection(value: Operation, keys: _Keys) -> list[tuple[Expression, _Keys]] | None:
    operands, (key, *_), rest = value.operands, keys, keys[1:]

    def may_be_key(expression: Expression) -> bool:
        known = constant_of(expression)
        return key is None or known is None or as_string(known.value) == key

    match value.op:
        case "array":
            return [(item, rest) for n, item in enumerate(operands) if may_be_key(Constant(n))]
        case "object":
            pairs = zip(operands[::2], operands[1::2], strict=False)
            return [(item, rest) for name, item in pairs if may_be_key(name)]
        case "put":
            return [
                (operands[0], keys),
                *([(operands[2], rest)] if may_be_key(operands[1]) else []),
            ]
        case "+" | "-":  # Items move as others come and go.
            holders = operands if value.op == "+" else operands[:1]
            moved = (None if key and key.isdigit() else key, *rest)
            return [(holder, moved) for holder in holders]
    return None


def _leaf(value: Expression, keys: _Keys) -> Iterator[Expression]:
    if isinstance(value, Constant):
        yield from () if keys else [value]
    elif is_op(value, "history") if keys else is_op(value, "passage", "previous"):
        yield PREVIOUS  # A passage's name that was kept is one that the player has been in.
    elif not is_op(value, "array", "object"):
        yield value if is_op(value, "+") and not keys else UNKNOWN


def pieces_of(expression: Expression) -> list[Expression]:
    """What is joined to make it, at any depth."""
    if is_op(expression, "+"):
        return [piece for operand in expression.operands for piece in pieces_of(operand)]
    return [expression]
