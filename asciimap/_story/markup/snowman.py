"""Snowman's markup: an Underscore template, then links, then Markdown."""

import re
from html import unescape
from typing import ClassVar

from asciimap._model.text import Span
from asciimap._story.markup.expressions import (
    PASSAGE,
    TRUE,
    UNDO,
    UNKNOWN,
    Expression,
    Quoting,
    Variable,
    has_visited,
    joined,
    operation,
)
from asciimap._story.markup.javascript import Command, Dialect, applying, either, first
from asciimap._story.markup.nodes import Comment, Include, Jump, Link, Node, Print, when
from asciimap._story.markup.parsing import MARKDOWN, Parser, Reader, as_text, split_link
from asciimap._story.markup.scripts import Token, tokenize
from asciimap._story.markup.source import Source

_LINK = re.compile(r"\[\[(?=.+?\]\])(.+?)\](?:\[(.*?)\])?\]")
_VALUE = re.compile(r"<%[=-]?((?:(?!<%).)*?)%>", re.DOTALL)
_STATEMENTS = re.compile(r"<%(?![=-])|\[\[(?:(?!\[\[|\]\]|<%[^%]*[{}]).){0,500}\]\]")
"""It also finds links, since code within one only prints a part of it."""
_LINK_IN_2_1 = re.compile(r"[^\]|<-]+(?:(?:\||->|<-)[^\]|<-]+)?")
"""What Snowman 2.1 takes for the inside of a link."""

_MOVES: dict[str, Command] = {
    "show": lambda span, given: Jump(span, first(given)),
    "goto": lambda span, given: Jump(span, first(given)),
    "undo": lambda span, _: Jump(span, UNDO),
    "render": lambda span, given: Include(span, first(given)),
    "include": lambda span, given: Include(span, first(given)),
}

DIALECT = Dialect(
    variable=lambda name: Variable(name, "temporary" if name.islower() else "script"),
    story_objects={"s", "story.state", "Story.state", "Story.store"},
    values={"passage.name": PASSAGE},
    functions={
        **dict.fromkeys(["either", "_.sample", "Utils.either"], either),
        "_.random": applying("random"),
        "story.passage": applying("lookup"),
        "hasVisited": lambda names: operation("and", *map(has_visited, names)),
        "visited": lambda names: operation("min", *(operation("visits", name) for name in names)),
    },
    commands={
        **{
            f"{story}.{name}": move for story in ("story", "Story") for name, move in _MOVES.items()
        },
        "history.back": _MOVES["undo"],
        "renderToSelector": lambda span, given: Include(span, first(given[1:])),
        "print": lambda span, given: Print(span, first(given)),
    },
)


class SnowmanParser(Parser):
    dialect = DIALECT
    signs = re.compile(r"<%|\bstory\.(?:state|show|render)\b|renderToSelector")

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self._end_of_comment = 0

    def parse(self) -> list[Node]:
        """The prose between two pieces of code is a statement among theirs."""
        tokens: list[Token] = []
        start = offset = 0
        while opening := _STATEMENTS.search(self.text, offset):
            offset = opening.end()
            if opening[0] == "<%" and (
                code := self.enclosed(opening.start(), len(self.text), "<%", "%>")
            ):
                tokens += self._prose(start, code.start)
                tokens += tokenize(self.text, code.start + 2, code.end - 2)
                start = offset = code.end
        return self.script().template([*tokens, *self._prose(start, len(self.text))])

    def _prose(self, start: int, end: int) -> list[Token]:
        nodes = self.scan(min(max(start, self._end_of_comment), end), end)
        return [Token("prose", "", start, end, nodes)] if nodes else []

    def read_html(self, start: int, end: int) -> Node | None:
        """Code in a comment still runs, so a comment may go on past the end of this prose."""
        if not self.text.startswith("<!--", start):
            return self.html(start, end)
        span = self.enclosed(start, len(self.text), "<!--", "-->")
        self._end_of_comment = span.end if span else 0
        return span and Comment(Span(start, min(span.end, end)))

    def read_comment(self, start: int, end: int) -> Node | None:
        """Only Snowman 1 has these."""
        is_old = self.source.version[:1] == (1,)
        return self.comment(start, end, "/*", "*/") if is_old else None

    def read_value(self, start: int, end: int) -> Node | None:
        span = self.enclosed(start, end, "<%=", "%>")
        if span is None:
            return None
        code = self.script().expression(start + 3, span.end - 2)
        return when(span, TRUE, [*code.effects, Print(span, code.value)])

    def read_link(self, start: int, end: int) -> Node | None:
        found = self.match_link(_LINK, start, end)
        if found is None:
            return None
        span = Span(*found.span())
        label, target = split_link(self.text, *found.span(1))
        setter = self.script().statements(*found.span(2)) if found[2] else ()
        fault = self._fault(_VALUE.sub("x", found[1]))
        return Link(
            span,
            self.words(_VALUE.sub("…", label.of(self.text))),
            self._filled_in(target, "link"),
            setter,
            fault=fault,
        )

    def _fault(self, inside: str) -> str:
        if self.source.version[:2] != (2, 1):
            return ""
        if not _LINK_IN_2_1.fullmatch(inside):
            sign = "hyphen" if "-" in re.sub("->|<-", "", inside) else "second separator"
            return f"it allows no {sign} between the brackets"
        left, arrow, right = inside.partition("<-")
        return "it takes the words after <- for the target" if arrow and left != right else ""

    def attribute(self, span: Span) -> Expression:
        if _VALUE.search(self.text, *span):
            return self._filled_in(span, "attribute")
        return super().attribute(span)

    def _filled_in(self, span: Span, quoting: Quoting) -> Expression:
        """A target that may have values in it. It ends up in HTML, so entities count."""
        pieces, start = [], span.start
        for found in _VALUE.finditer(self.text, *span):
            pieces.append(self.source.words(self.text[start : found.start()]))
            code = self.script().expression(*found.span(1))
            pieces.append(UNKNOWN if code.effects else code.value)
            start = found.end()
        rest = unescape(self.text[start : span.end])
        if pieces:
            return joined([*pieces, self.source.words(rest)])
        return self.source.string(rest, *span, quoting)

    readers: ClassVar[dict[str, Reader]] = {
        "[[": read_link,
        **dict.fromkeys(["<%=", "<%-"], read_value),
        "<": read_html,
        "/*": read_comment,
        "`": Parser.backticks,
        "#": Parser.heading,
    }


def write_link(label: str, target: str) -> str:
    """Snowman 2.1's links break at a hyphen, and its Markdown gets at their labels."""
    if "-" in label or MARKDOWN.search(label):
        label = as_text(label).replace("'", "&#39;").replace("-", "&#45;")
    return f"[[{label}->{spell_target(target)}]]"


def spell_target(name: str) -> str:
    return name.replace("-", "&#45;")
