"""Chapbook's markup, after its `src/runtime/template`."""

import re
from collections.abc import Iterator
from typing import ClassVar

from asciimap._model.text import Span
from asciimap._story.markup.expressions import (
    PASSAGE,
    PREVIOUS,
    RESTART,
    TRAIL,
    TRUE,
    UNKNOWN,
    Constant,
    Expression,
    Variable,
    is_op,
    operation,
    text_of,
)
from asciimap._story.markup.javascript import Arguments, Dialect, first
from asciimap._story.markup.nodes import (
    Arm,
    Block,
    Branch,
    Call,
    Comment,
    Include,
    Jump,
    Link,
    Node,
    Nodes,
    Print,
    Unknown,
    Verbatim,
    assign,
    when,
)
from asciimap._story.markup.parsing import LONGEST_LINK, MARKDOWN, Parser, Reader, split_link
from asciimap._story.markup.scripts import tokenize
from asciimap._story.markup.source import STRING

_END_OF_VARIABLES = re.compile(r"^--\r?$", re.MULTILINE)
_DECLARATION = re.compile(r"^([^:(\n]*+)(?:\(([^:\n]+)\)[^\S\n]*+)?:(.*)", re.MULTILINE)
_MODIFIERS = re.compile(r"^\[([^[\n].+[^\]\r\n])\]\r?$", re.MULTILINE)
_MODIFIER = re.compile(r"""\s*((?:"[^"]*"|[^;])+)""")
_LINK = re.compile(r"\[\[(.+?)\]\]")
_INSERT = re.compile(rf"\{{((?>(?:{STRING}|[^{{}}]){{1,{LONGEST_LINK}}}))\}}")
_NOTE = re.compile(r"note(\s+to\s+myself)?|n\.?b\.?|todo|fixme")
_HARMLESS_INSERTS = re.compile(r"(no )?ambient sound|sound effect|embed (?!passage)|theme switcher")
_GLOBALS = frozenset({"Math", "JSON", "Object", "Array", "Date", "document", "console"})
_CHANCE = operation("random")


def _variable(name: str) -> Expression:
    if name in _GLOBALS or name in ("now", "browser", "engine", "story"):
        return Variable(name, "script")
    return Variable(name, "temporary" if name.startswith("_") else "story")


def _named(name: Expression) -> Expression:
    """The variable, or the part of one, whose dotted name is in a string."""
    root, *keys = (text_of(name) or "").split(".")
    place = _variable(root) if root else UNKNOWN
    for key in keys:
        place = operation("get", place, Constant(key))
    return place


def _set(span: Span, given: Arguments) -> Node:
    return assign(span, _named(first(given)), first(given[1:]))


DIALECT = Dialect(
    variable=_variable,
    values={
        "trail": TRAIL,
        "passage.name": PASSAGE,
        "passage.from": PREVIOUS,
        "passage.visits": operation("visits", PASSAGE),
        **dict.fromkeys(["random.coinFlip", "random.fraction"], _CHANCE),
        **{
            f"random.d{sides}": operation("random", Constant(1), Constant(sides))
            for sides in (4, 5, 6, 8, 10, 12, 20, 25, 50, 100, 1000)
        },
    },
    functions={"engine.state.get": lambda given: _named(first(given))},
    commands={
        "go": lambda span, given: Jump(span, first(given)),
        "restart": lambda span, _: Jump(span, RESTART),
        "write": lambda span, given: Print(span, first(given)),
        "engine.state.set": _set,
    },
)


class ChapbookParser(Parser):
    dialect = DIALECT
    signs = re.compile(
        r"^--\r?$|^\[(?i:if|unless|else|cont\w*|after|align|note|javascript|css)\b.*\]\r?$"
        r"|\{\s*(?i:link to|back link|restart link|reveal link|embed |cycling link|text input)",
        re.MULTILINE,
    )
    target_attributes = ("to", "data-cb-go")

    def parse(self) -> list[Node]:
        """Variables come first, up to `--`. Then each line of modifiers holds until the next."""
        divider = _END_OF_VARIABLES.search(self.text)
        nodes = list(self._variables(divider.start())) if divider else []
        start = divider.end() if divider else 0
        modifiers: list[Span] = []
        arms: list[Arm] = []
        for line in [*_MODIFIERS.finditer(self.text, start), None]:
            block = Span(start, line.start() if line else len(self.text))
            if block.of(self.text).strip():
                nodes += self._block(block, modifiers, arms)
                modifiers = []
            if line:
                found = _MODIFIER.finditer(self.text, *line.span(1))
                modifiers += [Span(*each.span(1)) for each in found]
                start = line.end()
        return nodes

    def _variables(self, end: int) -> Iterator[Node]:
        for line in _DECLARATION.finditer(self.text, 0, end):
            span, name = Span(*line.span()), line[1].strip()
            code = self.script().expression(*line.span(3))
            node = assign(span, _named(Constant(name)), code.value)
            if name.startswith(("config.header.", "config.footer.")):
                node = Block(span, "every page", [Print(span, code.value)])
            elif name == "trail":
                node = Jump(span, operation("item", code.value, Constant(-1)))
            test = self.script().expression(*line.span(2)).value if line[2] else TRUE
            yield when(span, test, [*code.effects, node])

    def _block(self, block: Span, modifiers: list[Span], arms: list[Arm]) -> Nodes:
        """`arms` are those of the last branch, which `[else]` adds to."""
        words = [span.of(self.text).strip().lower() for span in modifiers]
        if any(map(_NOTE.fullmatch, words)):
            return [Comment(block)]
        body: Nodes
        if "javascript" in words:
            body = self.script().statements(*block)
        else:
            body = [Verbatim(block)] if "css" in words else self.scan(*block)
        for span, modifier in zip(modifiers, words, strict=True):
            word = modifier.split()[0] if modifier else ""
            if word == "after":
                body = [Block(block, "delayed", body)]
            elif word in ("if", "unless", "ifnever", "else"):
                test = self._test(word, span, arms)
                arms[:] = [Arm(test, body)]
                body = [Branch(block, list(arms))]
        return body

    def _test(self, word: str, span: Span, arms: list[Arm]) -> Expression:
        if word == "else":
            return operation("not", arms[0].test if arms else TRUE)
        test = self.script().expression(span.start + len(word), span.end).value
        return test if word == "if" else operation("not", TRUE if word == "ifnever" else test)

    def read_link(self, start: int, end: int) -> Node | None:
        found = self.match_link(_LINK, start, end)
        if found is None:
            return None
        label, target = split_link(self.text, *found.span(1))
        if label.start == label.end or target.start == target.end:
            return None
        name = self.source.string(target.of(self.text), *target, "link")
        if inserted := re.fullmatch(r"\{([\w.]+)\}", target.of(self.text)):
            name = _named(Constant(inserted[1]))
        shown = re.sub(r"\\(\W)", r"\1", label.of(self.text))
        return Link(Span(*found.span()), self.words(shown), name)

    def read_insert(self, start: int, end: int) -> Node | None:
        found = _INSERT.match(self.text, start, end)
        if found is None:
            return None
        span, inside = Span(*found.span()), found[1].strip()
        if re.fullmatch(r"[\w.]+", inside):  # Its value is shown as HTML, and not as markup.
            return Unknown(span)
        keyword = re.split("[:,]", found[1], maxsplit=1)[0]
        if "[[" in keyword or not re.fullmatch(r"\s*\w+\s[\w\s]*", keyword):
            return None
        options = self._options(found.start(1) + len(keyword), found.end(1))
        return _insert(span, " ".join(keyword.lower().split()), options)

    def _options(self, start: int, end: int) -> dict[str, Expression]:
        """From `: value, key: value`. The first value has the empty key."""
        options, key, depth = {}, "", 0
        tokens = tokenize(self.text, start, end)
        value_start = None
        for index, token in enumerate(tokens):
            depth += (token.text in "([{") - (token.text in ")]}")
            if not depth and token.text == ":" and value_start is None:
                key, value_start = tokens[index - 1].text.strip("\"'") if index else "", token.end
            elif not depth and token.text == "," and value_start is not None:
                options[key] = self.script().expression(value_start, token.start).value
                value_start = None
        if value_start is not None:
            options[key] = self.script().expression(value_start, end).value
        return options

    readers: ClassVar[dict[str, Reader]] = {
        "[[": read_link,
        "{": read_insert,
        "`": Parser.backticks,
        "<": Parser.html,
        "#": Parser.heading,
    }


def _insert(span: Span, name: str, options: dict[str, Expression]) -> Node:
    value = options.get("", UNKNOWN)
    if name.startswith("link to"):
        return Link(span, options.get("label", value), value)
    if name.startswith("back link"):
        return Link(span, options.get("label", Constant("Back")), PREVIOUS)
    if name.startswith("restart link"):
        return Link(span, options.get("label", Constant("Restart")), RESTART)
    if name.startswith("embed passage"):
        return Include(span, value)
    if name.startswith("reveal link"):
        shown = Print(span, options["text"]) if "text" in options else None
        body = [shown or Include(span, options.get("passage", UNKNOWN))]
        return Link(span, value, None, body, is_used_up=True)
    if name.startswith(("cycling link", "dropdown menu", "text input")):
        choices = options.get("choices", UNKNOWN)
        values = choices.operands if is_op(choices, "array") else ()
        return assign(span, _named(value), operation("input", *values))
    return (
        Verbatim(span) if _HARMLESS_INSERTS.match(name) else Call(span, name, [*options.values()])
    )


def write_link(label: str, target: str) -> str:
    """Chapbook reads a label as Markdown, in which a backslash makes a sign plain text."""
    escaped = MARKDOWN.sub(r"\\\g<0>", label)
    return f"[[{escaped}->{target}]]"
