"""The calls of Harlowe's macros, and the expressions in them."""

import re
from collections.abc import Sequence
from typing import Any

from lark import Token
from msgspec import Struct

from asciimap._model.text import Span
from asciimap._story.markup.expressions import (
    FALSE,
    HISTORY,
    PASSAGE,
    PREVIOUS,
    TRUE,
    UNKNOWN,
    Constant,
    Expression,
    Operation,
    Operator,
    Variable,
    has_visited,
    holds,
    is_op,
    joined,
    operation,
    text_of,
)
from asciimap._story.markup.javascript import (
    Function,
    any_item,
    applying,
    first,
    parse_tree,
    read_string,
)
from asciimap._story.markup.nodes import Include, Node, Unknown, assign
from asciimap._story.markup.source import Source

_ORDINAL = re.compile(r"(?:(\d{1,9})(?:st|nd|rd|th))?(last)?")
_STYLES = re.compile(
    "(?:text)?(?:colou?r|style|size|rotate)|font|css|align|background|bg|box|t8n.*|transition.*"
)
"""The changers that only style a hook, which authors keep in variables."""
_SIGNS: dict[str, Operator] = {"+": "+", "-": "-", "*": "*", "/": "/", "%": "%"}
_ORDERINGS: dict[str, Operator] = {"<": "<", "<=": "<=", ">": ">", ">=": ">="}
_COMPARISONS = ("is", "has", *_ORDERINGS)
_WORDS = {"true": TRUE, "false": FALSE} | dict.fromkeys(
    ["visit", "visits"], operation("visits", PASSAGE)
)


def _conditional(arguments: Sequence[Expression]) -> Expression:
    *tests, result = arguments or [UNKNOWN]
    for test, value in reversed(list(zip(tests[::2], tests[1::2], strict=False))):
        result = operation("if", test, value, result)
    return result


_FUNCTIONS: dict[str, Function] = {
    **dict.fromkeys(["a", "array", "ds", "dataset"], applying("array")),
    **dict.fromkeys(["dm", "datamap"], applying("object")),
    **dict.fromkeys(["str", "string", "text"], lambda given: operation("+", Constant(""), *given)),
    "either": applying("either"),
    "random": applying("random"),
    "shuffled": lambda given: operation("-", operation("array", *given), UNKNOWN),
    "nth": lambda given: operation("either", *given[1:]),
    "min": applying("min"),
    "max": applying("max"),
    "floor": applying("floor"),
    "ceil": applying("ceil"),
    "cond": _conditional,
    "print": lambda given: joined(list(given)),
    "prompt": lambda _: operation("input"),
    "confirm": lambda _: operation("input", TRUE, FALSE),
    "history": lambda given: UNKNOWN if given else HISTORY,
    "visited": lambda given: has_visited(first(given)),
    "passage": lambda given: operation("lookup", first(given, PASSAGE)),
}


class Macro(Struct, frozen=True):
    name: str
    """Harlowe ignores case, hyphens and underscores in it, so they are gone."""
    arguments: Sequence[Expression]
    effects: Sequence[Node]
    """The assignments among the arguments."""
    hook: str = ""
    """The `?name` that is its first argument, if it has one."""

    @property
    def value(self) -> Expression:
        if _STYLES.fullmatch(self.name):  # Like an array, it counts as true and can be added up.
            return operation("array")
        function = _FUNCTIONS.get(self.name)
        return function(self.arguments) if function else operation("unknown", *self.arguments)

    @property
    def is_function(self) -> bool:
        return self.name in _FUNCTIONS


def macro_name(opening: str) -> str:
    return re.sub(r"[-_(:]", "", opening).lower()


def variable(typed: str) -> Variable:
    return Variable(typed[1:], "story" if typed[0] == "$" else "temporary")


def read_macro(source: Source, span: Span, code: str) -> Macro | None:
    """`code` is the text of the span with its hooks blanked. None if it is not in the grammar."""
    tree = parse_tree("harlowe", "macro", code)
    try:
        return tree and _HarloweReader(source, span).call(*tree.children)
    except RecursionError:
        return None


class _HarloweReader:
    """It has a method for each rule of the grammar."""

    def __init__(self, source: Source, span: Span) -> None:
        self.source = source
        self.span = span
        self.effects: list[Node] = []
        self.it: Expression = UNKNOWN
        """The variable that is being set, or the left side of the last comparison."""

    def read(self, tree: Any) -> Expression:
        if isinstance(tree, Token):
            return self._token(tree)
        value: Expression = getattr(self, tree.data)(*tree.children)
        return value

    def call(self, opening: Token, *arguments: Any) -> Macro:
        return Macro(macro_name(opening), list(map(self.read, arguments)), self.effects)

    def macro(self, *parts: Any) -> Expression:
        it, macro = self.it, self.call(*parts)
        self.it = it
        if macro.name == "display":
            self.effects.append(Unknown(self.span, [Include(self.span, first(macro.arguments))]))
        return macro.value

    def to(self, left: Any, right: Any) -> Expression:
        self.it = place = self.read(left)
        self.effects.append(assign(self.span, place, self.read(right)))
        return place

    def into(self, left: Any, right: Any) -> Expression:
        """Its value is the left side, which `(move:)` empties."""
        self.it = place = self.read(right)
        value = self.read(left)
        self.effects.append(assign(self.span, place, value))
        return value

    def change(self, left: Any, sign: Token, right: Any) -> Expression:
        self.it = place = self.read(left)
        value = operation(_SIGNS[sign[0]], place, self.read(right))
        self.effects.append(assign(self.span, place, value))
        return place

    def spread(self, collection: Any) -> Expression:
        return operation("spread", self.read(collection))

    def bind(self, place: Any) -> Expression:
        return operation("bind", self.read(place))

    def each(self, name: Any) -> Expression:
        return self.read(name)

    def lambda_(self, *parts: Any) -> Expression:
        """`when` alone stands for its test, and any other for the variable that it names."""
        values = [self.read(part) for part in parts if getattr(part, "type", "") != "CLAUSE"]
        return values[0] if parts[0] == "when" or len(values) > 1 else UNKNOWN

    def logic(self, left: Any, word: Token, right: Any) -> Expression:
        one, other = self.read(left), self.read(right)
        op: Operator = "and" if word.lower() == "and" else "or"
        if _is_bare_value(other):  # As in `$a is 1 or 2`.
            other = _compared_like(one, other, side=1)
        elif _is_bare_value(one):
            one = _compared_like(other, one, side=0)
        return operation(op, one, other)

    def elided(self, sign: Token, right: Any) -> Expression:
        return _compare(self.it, sign, self.read(right))

    def comparison(self, left: Any, sign: Token, right: Any) -> Expression:
        self.it = self.read(left)
        return self.elided(sign, right)

    def arithmetic(self, left: Any, sign: Token, right: Any) -> Expression:
        one, other = self.read(left), self.read(right)
        if sign == "+" and is_op(one, "+"):  # A long sum stays flat.
            return operation("+", *one.operands, other)
        return operation(_SIGNS[sign], one, other)

    def negation(self, operand: Any) -> Expression:
        return operation("not", self.read(operand))

    def signed(self, sign: Token, operand: Any) -> Expression:
        return operation(_SIGNS[sign], Constant(0), self.read(operand))

    def belonging(self, key: Any, holder: Any) -> Expression:
        return self._part(self.read(holder), key)

    def owned(self, holder: Any, key: Any) -> Expression:
        return self._part(self.read(holder), key)

    def its(self, key: Any) -> Expression:
        return self._part(self.it, key)

    def _part(self, holder: Expression, key: Any) -> Expression:
        if not (isinstance(key, Token) and key.type == "WORD"):
            return operation("item", holder, self.read(key))
        if holder == HISTORY and key == "last":
            return PREVIOUS
        if is_op(holder, "lookup") and key in ("name", "tags"):
            return holder.operands[0] if key == "name" else operation("tags", *holder.operands)
        if key in ("random", "any", "some", "all", "start", "end"):
            return any_item(holder) if key == "random" else operation("unknown", holder)
        if ordinal := _ORDINAL.fullmatch(key):
            number = int(ordinal[1] or 1)
            return operation("item", holder, Constant(-number if ordinal[2] else number))
        return operation("get", holder, Constant(str(key)))

    def _token(self, token: Token) -> Expression:
        if token.type == "STRING":
            start = self.span.start + (token.start_pos or 0)
            return read_string(self.source, start, start + len(token))
        if token.type == "NUMBER":
            return Constant(float(token) if "." in token else int(token))
        if time := re.fullmatch(r"(\d{1,9}(?:\.\d+)?)(m?)s", token):
            return Constant(float(time[1]) * (1 if time[2] else 1000))
        if token.type == "VARIABLE":
            return variable(str(token))
        return self.it if token.lower() == "it" else _WORDS.get(token.lower(), UNKNOWN)


def _compare(left: Expression, token: str, right: Expression) -> Expression:
    words = re.findall(r"[a-z]+|[<>]=?", token.lower())
    result: Expression
    if words[-1] in _ORDERINGS:
        result = operation(_ORDERINGS[words[-1]], left, right)
    elif words[-1] in ("contains", "contain"):
        result = holds(left, right)
    elif words[-1] == "in":
        result = holds(right, left)
    elif words[-1] in ("is", "not"):
        result = operation("is", left, right)
    else:
        result = operation("unknown", left, right)
    return operation("not", result) if "not" in words else result


def _is_bare_value(expression: Expression) -> bool:
    return isinstance(expression, Constant) and not isinstance(expression.value, bool)


def _compared_like(comparison: Expression, value: Expression, side: int) -> Expression:
    """The nearest comparison, with another value in place of the one that is typed in it."""
    if not isinstance(comparison, Operation):
        return UNKNOWN
    if comparison.op in ("and", "or"):
        return _compared_like(comparison.operands[-side], value, side)
    if comparison.op == "not":  # `$a is not 1 or 2` is an error, and with `and` it is as it reads.
        return operation("not", _compared_like(comparison.operands[0], value, side))
    if comparison.op == "was in":
        return operation("was in", value)
    if comparison.op not in _COMPARISONS:
        return UNKNOWN
    left, right = comparison.operands
    is_left = _is_bare_value(left) and text_of(right) is None
    return operation(comparison.op, *((value, right) if is_left else (left, value)))
