"""What a story's code computes, in the same terms for every story format."""

from collections.abc import Iterator
from typing import Literal, TypeGuard

from msgspec import Struct

from asciimap._model.text import Span

Operator = Literal[
    # Logic. `if` takes a test and two results.
    "not", "and", "or", "if",
    # Comparisons. `equals` is JavaScript's loose `==`, and `has` takes the holder first.
    "is", "equals", "<", "<=", ">", ">=", "has", "defined",
    # Arithmetic. `+` also joins strings and arrays, and `-` takes items out of an array.
    "+", "-", "*", "/", "%", "min", "max", "floor", "ceil",
    # Data. `object` takes keys and values in turn. `get` counts from 0, and `item` from 1
    # or back from -1. `put` is a copy of its first operand with one key set; a key
    # within `position` counts as `item` does.
    "array", "object", "get", "item", "put", "position",
    # An array and a `callback`, whose operand has each `parameter` by its number.
    "every", "some", "filter", "reduce", "callback", "parameter",
    # Chance, the player, and what else is not settled. `either`, `input` and `one of` take the
    # values that they may have, and `some of` is an array of any of its operands.
    "either", "random", "input", "one of", "some of",
    # A test that a game cannot settle. Its operand tells it from others.
    "doubt",
    # The game so far. `visits` counts the passage on screen; `history` and `was in` do not.
    "passage", "previous", "history", "was in", "visits", "tags",
    # Where a link may lead, other than to a name.
    "undo", "restart",
    # The first operand if a passage has that name, or else the second.
    "name or",
    # A label and a target, as SugarCube hands a link in brackets to a macro.
    "link",
    # In Harlowe: the items of an array as arguments, and a variable that an input sets.
    "spread", "bind",
    # A widget's arguments, the passage of a name as an object, and all that we do not know.
    "arguments", "lookup", "unknown",
]  # fmt: skip

Quoting = Literal['"', "'", "`", "attribute", "word", "link"]
"""How a name is set off: in a string, an HTML attribute, a bare word, or a link's target."""

_DEEPEST = 60
_LARGEST = 20_000


class Constant(Struct, frozen=True):
    value: str | float | bool | None


class Quoted(Constant, frozen=True):
    """A string that stands somewhere in the story, so that it can be pointed at and renamed."""

    value: str
    passage: str
    start: int
    typed: str
    """With its escapes, and without its quotes."""
    quoting: tuple[Quoting, ...]
    """From the inside out. A link within a string has two."""

    @property
    def span(self) -> Span:
        return Span(self.start, self.start + len(self.typed))


class Variable(Struct, frozen=True):
    name: str
    scope: Literal["story", "temporary", "script"] = "story"
    """The story's are saved with the game. A script's are JavaScript's own, such as `setup.x`."""


class Operation(Struct, frozen=True):
    """Make one with `operation`."""

    op: Operator
    operands: tuple["Expression", ...] = ()
    depth: int = 1
    size: int = 1


Expression = Constant | Variable | Operation

TRUE = Constant(True)
FALSE = Constant(False)
UNDEFINED = Constant(None)
UNKNOWN = Operation("unknown")
PASSAGE = Operation("passage")
PREVIOUS = Operation("previous")
HISTORY = Operation("history")
UNDO = Operation("undo")
RESTART = Operation("restart")
ARGUMENTS = Operation("arguments")


def operation(op: Operator, *operands: Expression) -> Operation:
    """Past a limit it is unknown, so that code may walk any expression by recursion."""
    inner = [operand for operand in operands if isinstance(operand, Operation)]
    depth = 1 + max((operand.depth for operand in inner), default=0)
    size = 1 + len(operands) + sum(operand.size for operand in inner)
    return Operation(op, operands, depth, size) if depth < _DEEPEST and size < _LARGEST else UNKNOWN


TRAIL = operation("+", HISTORY, operation("array", PASSAGE))
"""The history with the passage on screen."""


def is_op(expression: Expression, *ops: Operator) -> TypeGuard[Operation]:
    return isinstance(expression, Operation) and expression.op in ops


def joined(pieces: list[Expression]) -> Expression:
    """The text that the pieces make, one after another."""
    pieces = [piece for piece in pieces if text_of(piece) != ""]
    return pieces[0] if len(pieces) == 1 else operation("+", Constant(""), *pieces)


def has_visited(passage: Expression) -> Operation:
    return operation(">", operation("visits", passage), Constant(0))


def holds(holder: Expression, item: Expression) -> Operation:
    if holder == TRAIL:
        return has_visited(item)
    return operation("was in", item) if holder == HISTORY else operation("has", holder, item)


def text_of(expression: Expression) -> str | None:
    """The string that it is, if it is one."""
    if isinstance(expression, Constant) and isinstance(expression.value, str):
        return expression.value
    return None


def parts_of(expression: Expression) -> Iterator[Expression]:
    """The expression and all within it."""
    yield expression
    if isinstance(expression, Operation):
        for operand in expression.operands:
            yield from parts_of(operand)


def variables_in(expression: Expression) -> set[Variable]:
    return {part for part in parts_of(expression) if isinstance(part, Variable)}
