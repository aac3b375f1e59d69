"""JavaScript's statements. `if` and plain expressions are followed; the rest is only skimmed."""

import re
from collections.abc import Callable, Sequence
from typing import Literal, cast

from msgspec import Struct

from asciimap._model.text import Span
from asciimap._story.markup.expressions import (
    TRUE,
    UNKNOWN,
    Constant,
    Expression,
    parts_of,
    text_of,
)
from asciimap._story.markup.javascript import Code, Dialect, read_expression, read_string
from asciimap._story.markup.nodes import (
    Arm,
    Assignment,
    Branch,
    Call,
    Jump,
    Node,
    Nodes,
    Print,
    Unknown,
    walk,
    when,
)
from asciimap._story.markup.source import Source

_Kind = Literal["string", "name", "sign", "other", "prose"]

_TOKEN = re.compile(
    r"""
      (?P<comment> //[^\n]* | /\*.*?(?:\*/|\Z) )
    | (?P<string> (?<!\\)
        (?: "(?:[^"\\\n]|\\.)*+" | '(?:[^'\\\n]|\\.)*+' | `(?:[^`\\]|\\.)*+` ) )
    | (?P<name> (?:[^\W\d]|\$)[\w$]*+ (?:(?:\(\))?\.[\w$]++)* )
    | (?P<other> \d[\w.]*+
        # A slash starts a regular expression only where a value is due.
        | (?:(?<=[=(,:!&|?;{\[])|(?<=[=(,:!&|?;{\[][ ]))
          /(?![*/])(?:[^/\\\[\n]|\\.|\[(?:[^\]\\\n]|\\.){0,200}\]){1,500}/ )
    | (?P<sign> => | \+\+ | -- | [-+*/%=!<>]=+ | \S )
    """,
    re.VERBOSE | re.DOTALL,
)
_GLOBAL_OBJECTS = re.compile(r"^(?:window\.|SugarCube\.)+")
_CHANGED_NAME = re.compile(
    r"""[.$'"](\w++)(?=[\w.'"\]]{0,200}+\s*+(?:[-+*/]?=[^=]|\+\+|--|\(|,))"""
)
_GOES = re.compile(r"\b(?:go|go_?to\w*|navigate\w*|jump\w*)$", re.IGNORECASE)
"""The names that authors give to their own functions for going to a passage."""
_PAIRS = {")": "(", "]": "[", "}": "{"}
_DECLARATIONS = ("var", "let", "const")
_LOOPS = ("for", "while")
_NOT_FOLLOWED = frozenset(
    {*_LOOPS, "function", "=>", "do", "switch", "try", "class", "return", "break", "continue"}
)
_WORD_OPERATORS = frozenset(
    {"to", "is", "isnot", "eq", "neq", "gt", "gte", "lt", "lte", "and", "or", "not", "in"}
)
_CHANGES = frozenset({"=", "to", "+=", "-=", "*=", "/=", "%=", "++", "--", "(", "["})
"""After a variable, these may change it."""
_DEEPEST = 50
_LONGEST_SKIMMED = 100
"""The most tokens of a call or an assignment that is read in the midst of skimming."""


class Token(Struct, frozen=True):
    kind: _Kind
    text: str
    start: int
    end: int
    nodes: Nodes = ()
    """Of prose, which a template has between two pieces of its code."""


def tokenize(text: str, start: int, end: int) -> list[Token]:
    return [
        Token(cast(_Kind, found.lastgroup), found[0], *found.span())
        for found in _TOKEN.finditer(text, start, end)
        if found.lastgroup != "comment"
    ]


def changes_by_other_names(text: str, dialect: Dialect) -> set[str] | None:
    """The names that code sets on any object, if it takes hold of all the story's variables.

    So it does in `const v = State.variables; v.key = true`. None if it never takes hold of them.
    """
    holders = "|".join(map(re.escape, dialect.story_objects))
    if not (
        holders and re.search(rf"(?<![\w'])(?:{holders})\s*[\[;,)\r\n]|\.setVar\(|\beval\(", text)
    ):
        return None
    return set(_CHANGED_NAME.findall(text))


def find_navigation_hook(text: str, dialect: Dialect) -> Span | None:
    """Where code takes over the choice of passages, if it does."""
    hooks = "|".join(map(re.escape, dialect.navigation_hooks))
    found = re.search(rf"(?:{hooks})\s*(?:=|to\b)", text) if hooks else None
    return found and Span(*found.span())


class Script:
    """Reads one piece of code."""

    def __init__(
        self, source: Source, dialect: Dialect, may_be_markup: Callable[[str], bool]
    ) -> None:
        self._source = source
        self._dialect = dialect
        self._may_be_markup = may_be_markup
        self._tokens: Sequence[Token] = ()
        self._closers: dict[int, int] = {}
        """By the index of each opening bracket, that of its partner."""

    def expression(self, start: int, end: int) -> Code:
        if code := read_expression(self._source, self._dialect, start, end):
            return code
        self._load(tokenize(self._source.text, start, end))
        return Code(UNKNOWN, [self._skim(0, len(self._tokens))] if self._tokens else [])

    def statements(self, start: int, end: int) -> list[Node]:
        return self.template(tokenize(self._source.text, start, end))

    def block(self, whole: Span, start: int, end: int) -> Node:
        """The statements as one node, which covers `whole`."""
        return when(whole, TRUE, self.statements(start, end))

    def template(self, tokens: Sequence[Token]) -> list[Node]:
        """Statements, which may have prose among them."""
        self._load(tokens)
        return self._sequence(0, len(tokens), depth=0)

    def _load(self, tokens: Sequence[Token]) -> None:
        self._tokens, self._closers = tokens, {}
        opened: list[int] = []
        for index, token in enumerate(tokens):
            if token.text in ("(", "[", "{"):
                opened.append(index)
            elif opened and tokens[opened[-1]].text == _PAIRS.get(token.text):
                self._closers[opened.pop()] = index

    def _sequence(self, index: int, end: int, depth: int) -> list[Node]:
        nodes: list[Node] = []
        while index < end:
            found, index = self._statement(index, end, depth)
            nodes += found
        return nodes

    def _statement(self, index: int, end: int, depth: int) -> tuple[Nodes, int]:
        """The nodes of one statement, and the index of the token after it."""
        token = self._tokens[index]
        if token.kind == "prose" or token.text == ";":
            return token.nodes, index + 1
        if depth > _DEEPEST:
            return [self._skim(index, end)], end
        if token.text == "{" and index in self._closers:
            closer = self._closers[index]
            return self._sequence(index + 1, closer, depth + 1), closer + 1
        if self._is_if(index, end):
            return self._if(index, end, depth + 1)
        after = self._end_of_statement(index, end)
        start = index + 1 if token.text in _DECLARATIONS and index + 1 < after else index
        code = self._code(start, after)
        is_ended = after < end and self._tokens[after].text == ";"
        return code.effects if code else [self._skim(index, after)], after + is_ended

    def _is_if(self, index: int, end: int) -> bool:
        return self._tokens[index].text == "if" and self._closers.get(index + 1, end) + 1 < end

    def _if(self, index: int, end: int, depth: int) -> tuple[Nodes, int]:
        start, arms = index, []
        effects: list[Node] = []
        has_more = True
        while has_more:
            test: Expression = TRUE
            if has_more := self._is_if(index, end):
                closer = self._closers[index + 1]
                code = self._code(index + 2, closer) or Code(UNKNOWN, [self._skim(index, closer)])
                test, index = code.value, closer + 1
                effects += code.effects
            body, index = self._statement(index, end, depth)
            arms.append(Arm(test, body))
            has_more = has_more and index + 1 < end and self._tokens[index].text == "else"
            index += has_more
        return [*effects, Branch(self._span(start, index), arms)], index

    def _end_of_statement(self, index: int, end: int) -> int:
        if self._tokens[index].text in _LOOPS and index + 1 in self._closers:
            index = min(self._closers[index + 1] + 1, end - 1)
        while True:
            index = self._closers.get(index, index) + 1
            if index >= end or self._is_break(self._tokens[index - 1], self._tokens[index]):
                return min(index, end)

    def _is_break(self, before: Token, after: Token) -> bool:
        """Whether a statement ends here, with a semicolon or without one."""
        if after.text in (";", "}") or after.kind == "prose" or before.kind == "prose":
            return True
        if after.kind != "name" or {before.text, after.text} & _WORD_OPERATORS:
            return False
        ends_a_value = before.kind != "sign" or before.text in (")", "]", "++", "--")
        between = self._source.text[before.end : after.start]
        return before.text == "}" or (ends_a_value and ("\n" in between or "%>" in between))

    def _code(self, start: int, end: int) -> Code | None:
        tokens = self._tokens[start:end]
        if not tokens or any(t.kind == "prose" or t.text in _NOT_FOLLOWED for t in tokens):
            return None
        return read_expression(self._source, self._dialect, *self._span(start, end))

    def _span(self, start: int, end: int) -> Span:
        return Span(self._tokens[start].start, self._tokens[end - 1].end)

    def _skim(self, start: int, end: int) -> Node:
        """What code that we do not follow may do: its prose, moves and changes, in no order."""
        span = self._span(start, end)
        body: list[Node] = []
        strings = []
        is_hook = False
        index = start
        while index < end:
            token = self._tokens[index]
            if token.kind == "string":
                strings.append(self._string(token))
            elif token.kind == "name":
                name = _GLOBAL_OBJECTS.sub("", token.text)
                is_hook = is_hook or name in self._dialect.navigation_hooks
                found, index = self._skim_name(name, index, end)
                body += found
            body += token.nodes
            index += 1
        body += [Print(span, each) for each in strings if self._may_lead_on(each)]
        jumps = (node for node in walk(body) if isinstance(node, Jump))
        if is_hook or any(not isinstance(jump.target, Constant) for jump in jumps):
            body.append(Call(span, "", strings))  # The target may be any of them.
        return Unknown(span, body)

    def _string(self, token: Token) -> Expression:
        if token.text[0] == "`" and (
            code := read_expression(self._source, self._dialect, token.start, token.end)
        ):
            return code.value
        return read_string(self._source, token.start, token.end)

    def _may_lead_on(self, string: Expression) -> bool:
        return self._may_be_markup(" ".join(text_of(part) or "" for part in parts_of(string)))

    def _skim_name(self, name: str, index: int, end: int) -> tuple[Nodes, int]:
        """What a name in skimmed code does, and the index of the last token that this took."""
        token = self._tokens[index]
        span = Span(token.start, token.end)
        is_call = index + 1 < end and self._tokens[index + 1].text == "("
        if is_call and (command := self._dialect.commands.get(name)):
            closer = self._closers.get(index + 1, index)
            code = self._code(index, closer + 1) if closer - index < _LONGEST_SKIMMED else None
            return (code.effects, closer) if code else ([command(span, [UNKNOWN])], index)
        if is_call and _GOES.search(name) and self._closers.get(index + 1) == index + 3:
            code = self._code(index, index + 4)
            return (code.effects, index + 3) if code else ((), index)
        variable = self._dialect.story_variable(name)
        if variable and index and self._tokens[index - 1].text in ("++", "--", "delete"):
            return [Assignment(span, variable, UNKNOWN)], index
        if variable and index + 1 < end and self._tokens[index + 1].text in _CHANGES:
            after = self._end_of_statement(index, min(end, index + _LONGEST_SKIMMED))
            code = self._code(index, after)
            return (
                (code.effects, after - 1)
                if code
                else ([Assignment(span, variable, UNKNOWN)], index)
            )
        return (), index
