"""Harlowe's markup, after its `js/markup/patterns.js` and `js/section.js`."""

import re
from collections.abc import Iterator
from functools import cached_property
from html import unescape
from typing import ClassVar

from msgspec.structs import replace

from asciimap._model.text import Span
from asciimap._story.markup.elements import WHOLE_PAGE, hooks_in
from asciimap._story.markup.expressions import (
    PASSAGE,
    UNKNOWN,
    Constant,
    Expression,
    Quoted,
    Variable,
    joined,
    operation,
    text_of,
)
from asciimap._story.markup.harlowe_code import Macro, macro_name, read_macro, variable
from asciimap._story.markup.harlowe_macros import (
    Changer,
    Hook,
    attach,
    link_target_index,
    marks_words,
)
from asciimap._story.markup.javascript import Dialect, first, read_string
from asciimap._story.markup.nodes import (
    Call,
    Jump,
    Link,
    Node,
    Print,
    Text,
    Unknown,
    Verbatim,
    assign,
)
from asciimap._story.markup.parsing import LONGEST_LINK, NO_LABEL, Parser, Reader, as_text, unstyled
from asciimap._story.markup.source import STRING, PrintedSource, Source

_OPENING = re.compile(r"\([$_]?[\w-]+:(?!/)")
_IN_MACRO = re.compile(rf"""(?<=[\w)\]"'])'s\s|(?P<string>{STRING})|[][()]""", re.DOTALL)
_IN_HOOK = re.compile(r"[][]")
_VARIABLE = re.compile(r"[$_][0-9_]{0,20}+[A-Za-zÀ-ÿ][0-9A-Za-z_À-ÿ]*")
_LINK = re.compile(
    r"\[\[(?!\[)(?:(?=[^\]]*+\]\])"
    r"(?:(?P<label>[^\]]*)(?:->|\|)(?P<target>[^\]]*)|(?P<left>[^\]]*?)<-(?P<right>[^\]]*))"
    r"|(?P<both>(?:[^|\]]++|\](?!\]))++))\]\]"
)
_DEEPEST_ARGUMENT = 20
"""Of hooks that are given to macros within such hooks, those further in are not read."""
_MAY_ASSIGN = re.compile(r"\b(?:to|into|2?bind)\b|=")
_HOOK_NAME = re.compile(r"\s*(\?[\w-]+)\s*[,)]")
_HOOK_OPENING = re.compile(r"(?:\|[\w-]+([>)]))?\[(=*)")
_HOOK_CLOSING = re.compile(r"\](?:([<(])[\w-]+\|)?")
_MAY_BE_MARKUP = re.compile(r"[_$*~^#`<&{\\\n]|//|''|\([\w-]+:|^\s*(?:0\.|-{3})")
_BREAKS_LINKS = re.compile(r"[_*~^#=(]|//|''|--|^\d+\.")
_LINE_MARKS = re.compile(r"\n|^\s*(?:#{1,6}\s*|\*+\s+|(?:0\.)+\s+)|[{}]")

DIALECT = Dialect(
    variable=lambda name: variable(name) if name[0] in "$_" else Variable(name, "script"),
    story_objects={"State.variables"},
    values={"State.passage": PASSAGE},
    commands={"Engine.goToPassage": lambda span, given: Jump(span, first(given))},
)


class _Bracket(Node, frozen=True):
    """One end of a hook."""

    opens: bool
    is_hidden: bool
    is_unclosed: bool = False


class HarloweParser(Parser):
    dialect = DIALECT
    signs = re.compile(
        r"\((?i:if|unless|else|set|put|link|click|mouse|go[-_]?to|redirect|display|print|either"
        r"|text|live|after|for|undo|append|replace|cycling|dropdown)[\w-]*:"
        r"|\$\w+\[\[|\|\w+[>)]\[|\]<\w+\||`\[\["
    )

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self._unclosed: set[int] = set()
        """Where macros start that are known to have no end."""
        self._argument_depth = 0

    def parse(self) -> list[Node]:
        return self._nest(0, len(self.text))

    def _nest(self, start: int, end: int) -> list[Node]:
        """Each `]` makes a hook of all that has come since its `[`."""
        nodes: list[Node] = []
        opened: list[tuple[int, _Bracket]] = []

        def close(closing: Span, is_hidden: bool = False) -> None:
            index, opening = opened.pop()
            span = Span(opening.span.start, closing.end)
            self.note_closed(span.start)
            nodes[index:] = [Hook(span, attach(nodes[index:]), is_hidden or opening.is_hidden)]

        for node in self.scan(start, end):
            if not isinstance(node, _Bracket):
                nodes.append(node)
            elif node.opens:
                opened.append((len(nodes), node))
            elif not all(opening.is_unclosed for _, opening in reversed(opened)):
                while opened[-1][1].is_unclosed:
                    close(node.span)
                close(node.span, node.is_hidden)
        while opened:
            if opened[-1][1].is_unclosed:
                close(Span(end, end))
            else:
                opened.pop()  # It is only text.
        return attach(nodes)

    def read_bracket(self, start: int, end: int) -> Node | None:
        if plain := self.plain_link(start, end):
            return plain
        if link := self.match_link(_LINK, start, end):
            return self._link(link)
        if found := _HOOK_OPENING.match(self.text, start, end):
            return _Bracket(Span(*found.span()), True, found[1] == ")", bool(found[2]))
        found = _HOOK_CLOSING.match(self.text, start, end)
        return found and _Bracket(Span(*found.span()), False, found[1] == "(")

    def _link(self, found: re.Match[str]) -> Node:
        groups = {"target": ("label", "target"), "right": ("right", "left")}
        label, target = (
            Span(*found.span(name)) for name in groups.get(found.lastgroup or "", ("both", "both"))
        )
        if label.start == label.end:
            label = target
        typed = self.source.string(target.of(self.text), *target, "link")
        is_own_label = label.of(self.text) == target.of(self.text)
        return self._link_to(Span(*found.span()), self.label(label), typed, is_own_label)

    def _link_to(
        self, span: Span, label: Expression, typed: Expression, is_own_label: bool
    ) -> Link:
        """Harlowe reads a target as markup, unless it is the label too and names a passage."""
        markup = text_of(typed)
        if markup is None or not _MAY_BE_MARKUP.search(markup):
            return Link(span, label, typed)
        pieces = list(self._rendered(PrintedSource([typed], self.source.version)))
        target = joined(pieces)
        if all(text_of(piece) is not None for piece in pieces):
            words = "".join(text_of(piece) or "" for piece in pieces)
            target = Constant(words)
            if isinstance(typed, Quoted):
                target = Quoted(words, typed.passage, typed.start, typed.typed, typed.quoting)
        if is_own_label:
            return Link(span, label, operation("name or", typed, target))
        stray = re.search(rf"(?<=[^\W_])(?=_){_VARIABLE.pattern}", re.sub("`.*`", "", markup))
        if stray and self._has_temporaries:
            return Link(span, label, typed, fault=f"it reads {stray[0]} as a variable")
        return Link(span, label, target)

    @staticmethod
    def _rendered(source: Source) -> Iterator[Expression]:
        """The text that a little markup comes to."""
        offset = 0
        for node in [*HarloweParser(source).parse(), Text(Span(len(source.text), 0), "")]:
            if isinstance(node, Text) and node.text:
                continue
            between = _LINE_MARKS.sub("", source.text[offset : node.span.start])
            yield Constant(unstyled(between))
            if isinstance(node, Print):
                yield node.value
            elif isinstance(node, Verbatim):
                yield Constant(unescape(node.span.of(source.text).strip("`")))
            offset = max(offset, node.span.end)

    def read_macro(self, start: int, end: int) -> Node | None:
        opening = _OPENING.match(self.text, start, end)
        parts = self._parts_of_macro(start, end) if opening else None
        if opening is None or parts is None:
            return None
        span, hooks, strings = parts
        code = self._without(hooks, span)
        macro = read_macro(self.source, span, code)
        if macro is None:
            values = [read_string(self.source, *string) for string in strings]
            names = _VARIABLE.findall(code) if _MAY_ASSIGN.search(code) else []
            changes = [assign(span, variable(name), UNKNOWN) for name in names]
            arguments = [operation("unknown", *values)]
            macro = Macro(macro_name(opening[0]), arguments, [Unknown(span, changes)])
        inner = [self._argument(hook) for hook in hooks]
        if (index := link_target_index(macro)) is not None:
            label, typed = macro.arguments[0], macro.arguments[index]
            if isinstance(typed, Quoted):
                typed = self.source.within_link(typed)
            return self._link_to(span, label, typed, text_of(label) == text_of(typed))
        if named := _HOOK_NAME.match(self.text, opening.end(), span.end):
            macro = replace(macro, hook=named[1].lower())
            if marks_words(macro):
                macro = replace(macro, arguments=[self._words_of(macro.hook), *macro.arguments[1:]])
        return Changer(span, macro, inner)

    @cached_property
    def _hooks(self) -> dict[str, Span]:
        return {hook.name: hook.content for hook in hooks_in(self.text)}

    def _words_of(self, hook: str) -> Expression:
        """Those in the hook of that name, if it is in this passage and they are fixed."""
        if hook in WHOLE_PAGE:
            return NO_LABEL
        span = self._hooks.get(hook)
        words = span.of(self.text) if span and span.end - span.start <= LONGEST_LINK else ""
        return self.words(words) if words and not re.search(r"[$\[]|\([\w-]+:", words) else UNKNOWN

    def _without(self, hooks: list[Span], macro: Span) -> str:
        """Its text, with spaces in place of the hooks."""
        pieces, offset = [], macro.start
        for hook in hooks:
            pieces += [self.text[offset : hook.start], " " * (hook.end - hook.start)]
            offset = hook.end
        return "".join(pieces) + self.text[offset : macro.end]

    def _argument(self, hook: Span) -> Node:
        if self._argument_depth >= _DEEPEST_ARGUMENT:
            return Call(hook, "", ())
        self._argument_depth += 1
        body = self._nest(*hook)
        self._argument_depth -= 1
        return Unknown(hook, body)

    def _parts_of_macro(self, start: int, end: int) -> tuple[Span, list[Span], list[Span]] | None:
        """Its whole span, the insides of the hooks among its arguments, and its strings."""
        opened, hooks, strings = [], [], []
        offset = start
        while start not in self._unclosed and (mark := _IN_MACRO.search(self.text, offset, end)):
            offset = mark.end()
            if mark["string"]:
                strings.append(Span(*mark.span()))
            elif mark[0] == "[" and (closing := self._end_of_hook(offset, end)):
                hooks.append(Span(offset, closing))
                offset = closing + 1
            elif mark[0] == "(":
                opened.append(mark.start())
            elif mark[0] == ")" and opened.pop() == start:
                return Span(start, offset), hooks, strings
        self._unclosed.update(opened)
        return None

    def _end_of_hook(self, start: int, end: int) -> int | None:
        closing = self._closing_brackets.get(start, end)
        return closing if closing < end else None

    @cached_property
    def _closing_brackets(self) -> dict[int, int]:
        """By the offset just after each `[`, that of its partner."""
        partners, opened = {}, []
        for mark in _IN_HOOK.finditer(self.text):
            if mark[0] == "[":
                opened.append(mark.end())
            elif opened:
                partners[opened.pop()] = mark.start()
        return partners

    @property
    def _has_temporaries(self) -> bool:
        return self.source.version[:1] != (1,)

    def read_variable(self, start: int, end: int) -> Node | None:
        is_variable = self.text[start] == "$" or self._has_temporaries
        found = _VARIABLE.match(self.text, start, end) if is_variable else None
        return found and Print(Span(*found.span()), variable(found[0]))

    readers: ClassVar[dict[str, Reader]] = {
        **dict.fromkeys("[]|", read_bracket),
        "(": read_macro,
        **dict.fromkeys("$_", read_variable),
        "`": Parser.backticks,
        "<": Parser.html,
        "#": Parser.heading,
    }
    target_attributes = ()


def write_link(label: str, target: str) -> str:
    """Harlowe reads a link's target as markup, but not the target of `(go-to:)`."""
    if _BREAKS_LINKS.search(label) or _BREAKS_LINKS.search(target):
        return f'(link: "{as_text(label)}")[(go-to: "{target}")]'
    return f"[[{label}->{target}]]"


def spell_target(name: str) -> str:
    return f"`{name}`" if _MAY_BE_MARKUP.search(name) else name
