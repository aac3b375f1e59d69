"""JavaScript's expressions, in which four of the story formats write their code."""

import re
from collections.abc import Callable, Mapping, Sequence, Set
from functools import cached_property, lru_cache
from typing import Any

from lark import LarkError, Token
from msgspec import Struct

from asciimap._model.text import Span
from asciimap._story.markup.expressions import (
    FALSE,
    PASSAGE,
    TRUE,
    UNDEFINED,
    UNKNOWN,
    Constant,
    Expression,
    Operator,
    Quoting,
    Variable,
    holds,
    is_op,
    joined,
    operation,
    text_of,
)
from asciimap._story.markup.nodes import Block, Call, Include, Node, Print, Unknown, assign, when
from asciimap._story.markup.source import Source
from asciimap._syntax.grammar import parser

Arguments = Sequence[Expression]
Function = Callable[[Arguments], Expression]
Command = Callable[[Span, Arguments], Node]

_LONGEST_EXPRESSION = 50_000
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))", re.DOTALL)
_CONTROLS = {"n": "\n", "t": "\t", "r": "\r", "\n": ""}
_SUBSTITUTION = re.compile(r"\$\{([^{}]*)\}")
_QUOTES: dict[str, Quoting] = {'"': '"', "'": "'", "`": "`"}
_WORDS = {"true": TRUE, "false": FALSE, "null": UNDEFINED, "undefined": UNDEFINED}
_GLOBAL_OBJECTS = ("window", "SugarCube")
_BUILT_INS = frozenset(
    {"$", "jQuery", "_", "alert", "confirm", "prompt", "console", "document", "localStorage"}
    | {"Array", "JSON", "Math", "Number", "Object", "Set", "Map", "String", "parseInt", "clone"}
    | {"Dialog", "UI", "Wikifier", "Save", "Setting", "SimpleAudio", "State", "Story"}
)
"""A string that is handed to one of these is not taken for a passage to go to."""

_OPERATORS: dict[str, Operator] = {
    "||": "or",
    "or": "or",
    "&&": "and",
    "and": "and",
    "===": "is",
    "is": "is",
    "==": "equals",
    "eq": "equals",
    "<": "<",
    "lt": "<",
    "<=": "<=",
    "lte": "<=",
    ">": ">",
    "gt": ">",
    ">=": ">=",
    "gte": ">=",
    "+": "+",
    "-": "-",
    "*": "*",
    "/": "/",
    "%": "%",
}
_OPPOSITES = {"!==": "is", "isnot": "is", "is not": "is", "!=": "==", "neq": "=="}
_TESTS: tuple[Operator, ...] = ("is", "equals", "<", "<=", ">", ">=", "has", "not", "and", "or")
_READ_ONLY = frozenset(
    {"indexOf", "count", "join", "slice", "toString", "toFixed", "trim", "split", "replace"}
    | {"toLowerCase", "toUpperCase", "toUpperFirst", "startsWith", "endsWith", "keys", "charAt"}
    | {"filter", "map", "some", "every", "find", "findIndex", "reduce"}
)
"""Methods that change nothing, and whose results we do not work out."""


class Dialect(Struct, frozen=True, eq=False, dict=True):
    """What a story format adds to JavaScript. Names are dotted, and lack `window.`."""

    variable: Callable[[str], Expression]
    """What a bare name stands for."""
    story_objects: Set[str] = frozenset()
    """The objects that hold the story's variables."""
    values: Mapping[str, Expression] = {}
    functions: Mapping[str, Function] = {}
    commands: Mapping[str, Command] = {}
    navigation_hooks: Set[str] = frozenset()
    """Settings by which a script chooses passages."""

    @cached_property
    def namespaces(self) -> Set[str]:
        """The objects whose members are known by their dotted names."""
        names = [*self.story_objects, *self.values, *self.functions, *self.commands, "Math.*"]
        dots = ((name, dot.start()) for name in names for dot in re.finditer(r"\.", name))
        return {"setup", *(name[:offset] for name, offset in dots)}

    def knows(self, name: str) -> bool:
        tables = (self.namespaces, self.story_objects, self.values, self.functions, self.commands)
        return name in _GLOBAL_OBJECTS or any(name in table for table in tables)

    def story_variable(self, dotted: str) -> Variable | None:
        """The one of the story's variables that a dotted name lies in and may change."""
        for holder in self.story_objects:
            if dotted.startswith(f"{holder}."):
                return Variable(dotted.removeprefix(f"{holder}.").partition(".")[0])
        root = dotted.partition(".")[0]
        bare = (
            None
            if self.knows(root) or dotted.rpartition(".")[2] in _READ_ONLY
            else self.variable(root)
        )
        return bare if isinstance(bare, Variable) and bare.scope == "story" else None


def applying(op: Operator) -> Function:
    return lambda arguments: operation(op, *arguments)


def first(arguments: Arguments, otherwise: Expression = UNKNOWN) -> Expression:
    return arguments[0] if arguments else otherwise


def rendered(span: Span, passage: Expression) -> Node:
    """Code shows a passage even from within a link, whose own text is not shown."""
    return Block(span, "shown", [Include(span, passage)])


def any_item(collection: Expression) -> Expression:
    return operation("get", collection, operation("random"))


def either(arguments: Arguments) -> Expression:
    """One of the arguments. An array that is the only one stands for its items."""
    if len(arguments) == 1 and not isinstance(arguments[0], Constant):
        return any_item(arguments[0])
    return operation("either", *arguments)


_MATHS: dict[str, Function] = {
    "Math.min": applying("min"),
    "Math.max": applying("max"),
    "Math.floor": applying("floor"),
    "Math.ceil": applying("ceil"),
    "Math.random": applying("random"),
    "Math.clamp": lambda given: operation("min", operation("max", *given[:2]), *given[2:]),
    "prompt": lambda _: operation("input"),
    "confirm": lambda _: operation("input", TRUE, FALSE),
    "clone": first,
}


def read_string(source: Source, start: int, end: int, *within: Quoting) -> Expression:
    """A string literal, quotes and all."""

    def unescaped(found: re.Match[str]) -> str:
        code = found[1] or found[2]
        return chr(int(code, 16)) if code else _CONTROLS.get(found[3], found[3])

    value = _ESCAPE.sub(unescaped, source.text[start + 1 : end - 1])
    # JavaScript escapes an emoji as two halves. One half alone could be written to no file.
    value = value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return source.string(value, start + 1, end - 1, *within, _QUOTES[source.text[start]])


@lru_cache(maxsize=4096)  # A story repeats its tests and assignments.
def parse_tree(grammar: str, start: str, code: str) -> Any:
    """None for code that the grammar does not cover."""
    try:
        return parser(grammar, start).parse(code) if len(code) <= _LONGEST_EXPRESSION else None
    except LarkError:
        return None


class Code(Struct, frozen=True):
    """An expression as read."""

    value: Expression
    effects: list[Node]
    """What working it out does, such as its assignments and jumps."""


def read_expression(source: Source, dialect: Dialect, start: int, end: int) -> Code | None:
    """None for code that the grammar does not cover."""
    tree = parse_tree("javascript", "sequence", source.text[start:end])
    if tree is None:
        return None
    reader = _JavaScriptReader(source, dialect, Span(start, end))
    try:
        return Code(reader.read(tree), reader.effects)
    except RecursionError:
        return None


class _JavaScriptReader:
    """It has a method for each rule of the grammar."""

    def __init__(self, source: Source, dialect: Dialect, span: Span) -> None:
        self.source = source
        self.dialect = dialect
        self.span = span
        self.effects: list[Node] = []
        self.parameters: list[str] = []
        """Of the callback that is being read."""

    def read(self, tree: Any) -> Expression:
        if isinstance(tree, Token):
            return self._token(tree)
        value: Expression = getattr(self, tree.data)(*tree.children)
        return value

    def sequence(self, *parts: Any) -> Expression:
        return [self.read(part) for part in parts][-1]

    def assignment(self, left: Any, sign: Token, right: Any) -> Expression:
        place, value = self.read(left), self.read(right)
        if sign not in ("=", "to"):
            value = operation(_OPERATORS[sign[0]], place, value)
        self.effects.append(assign(self.span, place, value))
        return place

    def step(self, *parts: Any) -> Expression:
        sign, operand = sorted(parts, key=lambda part: part not in ("++", "--"))
        place = self.read(operand)
        value = operation(_OPERATORS[sign[0]], place, Constant(1))
        self.effects.append(assign(self.span, place, value))
        return UNKNOWN

    def choice(self, condition: Any, yes: Any, no: Any) -> Expression:
        test = self.read(condition)
        return operation(
            "if", test, self._read_if(test, yes), self._read_if(operation("not", test), no)
        )

    def binary(self, left: Any, token: Token, right: Any) -> Expression:
        sign, one = " ".join(token.split()), self.read(left)
        if sign == "??":
            return operation("if", operation("defined", one), one, self.read(right))
        if sign in ("|", "&"):
            parts = (one, self.read(right))
            are_tests = all(is_op(part, *_TESTS) for part in parts)
            return operation(_OPERATORS[sign * 2] if are_tests else "unknown", *parts)
        if sign == "in":
            return operation("has", self.read(right), one)
        op = _OPERATORS[_OPPOSITES.get(sign, sign)]
        if op in ("and", "or"):
            needed = one if op == "and" else operation("not", one)
            return operation(op, one, self._read_if(needed, right))
        if op == "+" and is_op(one, "+"):  # A long sum stays flat.
            return operation(op, *one.operands, self.read(right))
        result = operation(op, one, self.read(right))
        return operation("not", result) if sign in _OPPOSITES else result

    def prefix(self, sign: Token, operand: Any) -> Expression:
        value = self.read(operand)
        match str(sign):
            case "!" | "not":
                return operation("not", value)
            case "-":
                return operation("-", Constant(0), value)
            case "+" if isinstance(value, Constant) and text_of(value) is None:
                return value
            case "def":
                return operation("defined", value)
            case "ndef":
                return operation("not", operation("defined", value))
            case "delete":
                self.effects.append(assign(self.span, value, UNDEFINED))
        return operation("unknown", value)

    def member(self, holder: Any, name: Token) -> Expression:
        return self._get(self.read(holder), Constant(str(name)))

    def index(self, holder: Any, key: Any) -> Expression:
        return self._get(self.read(holder), self.read(key))

    def call(self, function: Any, *given: Any) -> Expression:
        callee = self.read(function)
        arguments = [self.read(argument) for argument in given]
        if is_op(callee, "get"):
            holder, method = callee.operands
            return self._call_method(holder, text_of(method) or "", arguments)
        if isinstance(callee, Variable):
            return self._call_function(callee.name, arguments)
        return self._call_unknown(arguments)

    def array(self, *items: Any) -> Expression:
        if all(isinstance(item, Token) or item.data != "spread" for item in items):
            return operation("array", *map(self.read, items))
        return operation("+", *(self._as_array(item) for item in items))

    def spread(self, collection: Any) -> Expression:
        return operation("unknown", self.read(collection))

    def callback(self, opening: Token, body: Any) -> Expression:
        """One that does anything but work out a value, or that is in another, is not followed."""
        outer, parameters = self.effects, self.parameters
        names = re.findall(r"[\w$]+", opening.removeprefix("function").removesuffix("return"))
        self.effects, self.parameters = [], names
        value, effects = self.read(body), self.effects
        self.effects, self.parameters = outer, parameters
        self.effects += [Unknown(self.span, effects)] if effects else []
        return UNKNOWN if effects or parameters else operation("callback", value)

    def object(self, *pairs: Any) -> Expression:
        parts = []
        for key, value in (pair.children for pair in pairs):
            parts += [self.read(key) if key.type == "STRING" else Constant(str(key))]
            parts += [self.read(value)]
        return operation("object", *parts)

    def _as_array(self, item: Any) -> Expression:
        is_spread = not isinstance(item, Token) and item.data == "spread"
        return self.read(item.children[0]) if is_spread else operation("array", self.read(item))

    def _token(self, token: Token) -> Expression:
        start = self.span.start + (token.start_pos or 0)
        if token.type == "STRING" or (token.type == "TEMPLATE" and "${" not in token):
            return read_string(self.source, start, start + len(token))
        if token.type == "TEMPLATE":
            return self._template(start + 1, start + len(token) - 1)
        if token.type == "NUMBER":
            return Constant(float(token) if "." in token else int(token))
        name = str(token)
        if name in self.parameters:
            return operation("parameter", Constant(self.parameters.index(name)))
        if name in _WORDS:
            return _WORDS[name]
        return self._global(name) if self.dialect.knows(name) else self.dialect.variable(name)

    def _template(self, start: int, end: int) -> Expression:
        source, pieces = self.source, []
        for found in _SUBSTITUTION.finditer(source.text, start, end):
            pieces.append(
                source.string(source.text[start : found.start()], start, found.start(), "`")
            )
            code = read_expression(source, self.dialect, *found.span(1))
            pieces.append(code.value if code else UNKNOWN)
            start = found.end()
        return joined([*pieces, source.string(source.text[start:end], start, end, "`")])

    def _read_if(self, test: Expression, tree: Any) -> Expression:
        """A part that is worked out only while the test holds."""
        outer, self.effects = self.effects, []
        value = self.read(tree)
        self.effects = [*outer, when(self.span, test, self.effects)] if self.effects else outer
        return value

    def _global(self, name: str) -> Expression:
        return self.dialect.values.get(name) or Variable(name, "script")

    def _get(self, holder: Expression, key: Expression) -> Expression:
        name = text_of(key)
        if isinstance(holder, Variable) and holder.scope == "script" and name is not None:
            if holder.name in self.dialect.story_objects:
                return Variable(name)
            if holder.name in _GLOBAL_OBJECTS:
                return self._global(name)
            if holder.name in self.dialect.namespaces:
                return self._global(f"{holder.name}.{name}")
        if name in ("title", "name") and _is_passage_of_event(holder):
            return PASSAGE
        if is_op(holder, "lookup") and name in ("text", "source"):
            self.effects.append(Unknown(self.span, [Include(self.span, first(holder.operands))]))
        return operation("get", holder, key)

    def _call_function(self, name: str, arguments: Arguments) -> Expression:
        if command := self.dialect.commands.get(name):
            self.effects.append(command(self.span, arguments))
            return Constant("")
        if function := self.dialect.functions.get(name) or _MATHS.get(name):
            return function(arguments)
        if name == "Object.assign":
            self.effects.append(assign(self.span, first(arguments), UNKNOWN, is_in_place=True))
        if name.partition(".")[0] in _BUILT_INS:
            return self._call_unknown(arguments)
        self.effects.append(Call(self.span, f"{name}()", arguments))
        return operation("unknown", *arguments)

    def _call_method(self, holder: Expression, name: str, arguments: Arguments) -> Expression:
        if is_op(holder, "lookup"):
            if name in ("render", "processText"):
                self.effects.append(rendered(self.span, first(holder.operands)))
            return UNKNOWN
        if result := _method_result(holder, name, arguments):
            return result
        if isinstance(holder, Variable) and holder.scope == "script":
            return self._call_function(f"{holder.name}.{name}", arguments)
        if name not in _READ_ONLY and _is_place(holder):
            self.effects.append(
                assign(self.span, holder, _after_method(holder, name, arguments), is_in_place=True)
            )
        if name in ("pop", "shift", "pluck"):
            return any_item(holder)
        return operation("unknown", holder) if name in _READ_ONLY else self._call_unknown(arguments)

    def _call_unknown(self, arguments: Arguments) -> Expression:
        """It may show an argument as markup, as jQuery's `wiki` does."""
        if shown := [Print(self.span, each) for each in arguments if text_of(each) != ""]:
            self.effects.append(Unknown(self.span, [Block(self.span, "shown", shown)]))
        return operation("unknown", *arguments)


def _is_passage_of_event(expression: Expression) -> bool:
    """As `ev.passage` is, in a handler that runs whenever a passage is shown."""
    while is_op(expression, "get") and text_of(expression.operands[1]) in ("passage", "detail"):
        expression = expression.operands[0]
        if isinstance(expression, Variable) and expression.scope == "script":
            return expression.name in ("e", "ev", "evt", "event")
    return False


def _is_place(expression: Expression) -> bool:
    while is_op(expression, "get"):
        expression = expression.operands[0]
    return isinstance(expression, Variable) or is_op(expression, "arguments")


def _method_result(holder: Expression, name: str, arguments: Arguments) -> Expression | None:
    """For the methods of arrays, sets and maps that change nothing."""
    tests = [holds(holder, argument) for argument in arguments]
    match name:
        case "includes" | "contains" | "has" | "hasOwnProperty":
            return first(tests)
        case "includesAll" | "containsAll":
            return operation("and", *tests)
        case "includesAny" | "containsAny":
            return operation("or", *tests)
        case "get" if arguments:
            return operation("get", holder, arguments[0])
        case "first" | "last":
            return operation("item", holder, Constant(1 if name == "first" else -1))
        case "random":
            return any_item(holder)
        case "every" | "some" | "filter" | "reduce":
            return operation(name, holder, *arguments)
        case "concat":
            return operation("+", holder, *arguments)
    return None


def _after_method(holder: Expression, name: str, arguments: Arguments) -> Expression:
    """The value that a method leaves its holder with."""
    items = operation("array", *arguments)
    match name:
        case "push":
            return operation("+", holder, items)
        case "unshift":
            return operation("+", items, holder)
        case "pushUnique" | "add":
            return operation("+", operation("-", holder, items), items)
        case "delete" | "deleteAll":
            return operation("-", holder, items)
        case "set" if len(arguments) == 2:
            return operation("put", holder, *arguments)
        case "pop" | "shift" | "pluck" | "shuffle" | "sort" | "reverse" | "deleteAt":
            return operation("-", holder, UNKNOWN)
    return operation("unknown", holder, *arguments)
