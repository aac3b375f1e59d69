"""SugarCube's markup, after its `src/markup/parserlib.js` and `wikifier.js`."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from typing import ClassVar

from msgspec import Struct

from asciimap._model.text import Span
from asciimap._story.markup.expressions import (
    ARGUMENTS,
    HISTORY,
    PASSAGE,
    PREVIOUS,
    RESTART,
    TRAIL,
    UNDO,
    UNKNOWN,
    Expression,
    Variable,
    has_visited,
    operation,
)
from asciimap._story.markup.javascript import (
    Code,
    Dialect,
    applying,
    either,
    first,
    read_expression,
    read_string,
    rendered,
)
from asciimap._story.markup.nodes import Include, Jump, Link, Node, Print, Unknown
from asciimap._story.markup.parsing import (
    LONGEST_LINK,
    NO_LABEL,
    Attributes,
    Parser,
    Reader,
    as_text,
)
from asciimap._story.markup.source import STRING, TEMPLATE
from asciimap._story.markup.sugarcube_macros import CHILD_TAGS, Argument, Section, build_macro

_DEEPEST_BRACKETS = 10
_MACRO = re.compile(
    r"<<(/?(?:[A-Za-z][\w-]*+|[=-]))\s*+"
    rf"((?>(?:/\*[^*]*+\*/|{TEMPLATE}|{STRING}"
    rf"|\[(?:[<>]?img)?\[(?:(?!\[\[|img\[)[^\r\n]){{0,{LONGEST_LINK}}}?\]\]+"
    r"|[^>]|>(?!>))*))>>",
    re.DOTALL,
)
_MACRO_WITH_STRAY_QUOTE = re.compile(r"<<(/?(?:[A-Za-z][\w-]*+|[=-]))\s*+(.*?)>>", re.DOTALL)
_ARGUMENT = re.compile(rf"(?P<string>{STRING})|(?P<code>{TEMPLATE})|\S+")
_OPENING = re.compile(r"\[(?:\[|[<>]?(?i:img)\[)")
_IN_BRACKETS = re.compile(r"""[][|\r\n]|->|<-|"(?:[^"\\\r\n]|\\.)*"?""")
_NAKED_VARIABLE = re.compile(
    r"""[$_][$A-Za-z_][\w$]*(?:\.[$A-Za-z_][\w$]*|\[(?:\d+|"[^"]*"|'[^']*'|[$_][\w$]+)\])*""",
    re.ASCII,
)
_IS_CODE = re.compile(
    r"(?:[$_][$A-Za-z_]|(?:setup|settings)[.\[])|(?:true|false|null|undefined|[-+]?[\d.]+)$"
)
_MAY_BE_CODE = re.compile(r"""[$"'`]|^_|\w\(|^(?:setup|State)\.""")
_RAW_ARGUMENTS = frozenset(
    {"if", "elseif", "switch", "print", "=", "-", "set", "run", "for", "unset", "capture"}
)
"""The macros whose arguments are one piece of code."""


def _variable(name: str) -> Expression:
    if name in ("_args", "$args"):
        return ARGUMENTS
    if len(name) > 1 and name[0] in "$_":
        return Variable(name[1:], "story" if name[0] == "$" else "temporary")
    return Variable(name, "script")


def _visits(passages: Sequence[Expression]) -> Expression:
    counts = [operation("visits", passage) for passage in passages or [PASSAGE]]
    return counts[0] if len(counts) == 1 else operation("min", *counts)


_MOMENTS = operation("either", HISTORY)
"""Passages that the player has been in, in a form that we do not follow."""

_LOADS = ("Save.autosave.load", "Save.slots.load", "Save.browser.slot.load")
"""A saved game takes the player back, as undoing does."""

DIALECT = Dialect(
    variable=_variable,
    story_objects={"State.variables", "State.active.variables", "variables()"},
    values={"State.passage": PASSAGE, "State.passages": TRAIL, "State.history": _MOMENTS},
    functions={
        "variables": lambda _: Variable("variables()", "script"),
        "passage": lambda _: PASSAGE,
        "previous": lambda _: PREVIOUS,
        "either": either,
        "random": applying("random"),
        "randomFloat": lambda _: operation("random"),
        "visited": _visits,
        "hasVisited": lambda names: operation("and", *map(has_visited, names)),
        "State.hasPlayed": lambda names: has_visited(first(names)),
        "lastVisited": lambda names: operation("unknown", _visits(names)),
        "tags": lambda names: operation("tags", first(names, PASSAGE)),
        "State.peek": lambda _: _MOMENTS,
        "turns": lambda _: UNKNOWN,
        "Story.get": applying("lookup"),
        "Story.has": lambda names: operation("unknown", operation("lookup", *names)),
    },
    commands={
        **dict.fromkeys(
            ["Engine.play", "Engine.display", "state.display", "State.display"],
            lambda span, given: Jump(span, first(given)),
        ),
        **dict.fromkeys(
            ["Engine.backward", "Engine.go", "Engine.goTo", "State.backward", *_LOADS],
            lambda span, _: Jump(span, UNDO),
        ),
        **dict.fromkeys(["Engine.restart", "UI.restart"], lambda span, _: Jump(span, RESTART)),
        "Engine.show": lambda span, _: Jump(span, PASSAGE),
        "Dialog.wikiPassage": lambda span, given: rendered(span, first(given)),
        "setPageElement": lambda span, given: rendered(span, first(given[1:])),
    },
    navigation_hooks={"Config.navigation.override", "Config.passages.start"},
)


class _MacroTag(Node, frozen=True):
    """One `<<…>>`, before it is known whether a closing tag follows."""

    name: str
    arguments: Span


class _Brackets(Struct, frozen=True):
    """The parts of `[[label|target][setter]]` or `[img[title|source][target][setter]]`."""

    end: int
    label: Span | None
    target: Span | None
    setter: Span | None


class SugarCubeParser(Parser):
    dialect = DIALECT
    signs = re.compile(r"<<[\w=/-]")

    def parse(self) -> list[Node]:
        """Each closing tag wraps up all that has come since the tag that it closes."""
        if "<<" not in self.text:
            return self.scan(0, len(self.text))
        nodes: list[Node] = []
        opened: dict[str, list[int]] = defaultdict(list)
        for node in self.scan(0, len(self.text)):
            if not isinstance(node, _MacroTag):
                nodes.append(node)
                continue
            name = re.sub("^(?:/|end)", "", node.name)
            if name != node.name and opened[name]:
                index = opened[name][-1]
                self.note_closed(nodes[index].span.start)
                for inner in nodes[index:]:
                    if isinstance(inner, _MacroTag):
                        opened[inner.name].pop()
                nodes[index:] = self._container(nodes[index:], node.span.end)
            elif not node.name.startswith("/"):
                opened[node.name].append(len(nodes))
                nodes.append(node)
        return self._without_tags(nodes)

    def _container(self, nodes: list[Node], end: int) -> list[Node]:
        """The first node is the opening tag. Tags such as `<<else>>` part the rest."""
        parts: list[tuple[_MacroTag, list[Node]]] = []
        for node in nodes:
            if isinstance(node, _MacroTag) and (not parts or node.name in CHILD_TAGS):
                parts.append((node, []))
            else:
                parts[-1][1].append(node)
        sections = [self._section(tag, self._without_tags(body)) for tag, body in parts]
        return build_macro(Span(nodes[0].span.start, end), sections)

    def _without_tags(self, nodes: list[Node]) -> list[Node]:
        result: list[Node] = []
        for node in nodes:
            if isinstance(node, _MacroTag):
                result += build_macro(node.span, [self._section(node, [])])
            else:
                result.append(node)
        return result

    def _section(self, tag: _MacroTag, body: list[Node]) -> Section:
        if tag.name not in _RAW_ARGUMENTS:
            return Section(tag.name, list(self._arguments(*tag.arguments)), [], body)
        if tag.name in ("set", "run"):
            return Section(tag.name, [], self.script().statements(*tag.arguments), body)
        if tag.name == "for":
            return self._loop(tag, body)
        if tag.name in ("unset", "capture"):
            names = _NAKED_VARIABLE.findall(tag.arguments.of(self.text))
            return Section(tag.name, [Argument(_variable(name)) for name in names], [], body)
        code = self.script().expression(*tag.arguments)
        return Section(tag.name, [Argument(code.value)], code.effects, body)

    def _loop(self, tag: _MacroTag, body: list[Node]) -> Section:
        """For `range`, the arguments are the variables and then the collection."""
        start, end = tag.arguments
        word = re.compile(r"\srange\s").search(self.text, start, end)
        if word is None:
            return Section("for", [], self.script().statements(start, end), body)
        names = _NAKED_VARIABLE.findall(self.text, start, word.start())
        code = self.script().expression(word.end(), end)
        values = [*map(_variable, names), code.value]
        return Section("for", [Argument(value) for value in values], code.effects, body)

    def _arguments(self, offset: int, end: int) -> Iterator[Argument]:
        while found := _ARGUMENT.search(self.text, offset, end):
            start, offset = found.span()
            if brackets := self._brackets(start, end):
                offset = brackets.end
                link = self._link(Span(start, offset), brackets)
                yield Argument(link.target or UNKNOWN, link)
            elif found["string"]:
                yield Argument(read_string(self.source, start, offset))
            elif found["code"]:
                yield Argument(self.script().expression(start + 1, offset - 1).value)
            elif _IS_CODE.match(found[0]) and (code := self._code(Span(start, offset))):
                yield Argument(code.value)
            else:
                yield Argument(self.source.string(found[0], start, offset, "word"))

    def _code(self, span: Span) -> Code | None:
        return read_expression(self.source, DIALECT, *span)

    def _brackets(self, start: int, end: int) -> _Brackets | None:
        """Brackets nest, strings in double quotes are skipped, and the first separator counts."""
        opening = _OPENING.match(self.text, start, end)
        if opening is None:
            return None
        parts: list[Span] = []
        separator = None
        offset, depth = opening.end(), 0
        for mark in _IN_BRACKETS.finditer(self.text, offset, min(end, start + LONGEST_LINK)):
            sign, after = mark[0], self.text[mark.end() : mark.end() + 1]
            if mark.start() < offset:
                continue
            if depth > _DEEPEST_BRACKETS:
                return None
            if sign in "\r\n" or (sign == "]" and not depth and after not in ("[", "]")):
                return None
            if sign in ("|", "->", "<-") and not (parts or separator):
                separator = mark
            elif sign == "]" and not depth:
                parts.append(Span(offset, mark.start()))
                offset = mark.end() + 1
                if after == "]":
                    return _name_parts(offset, parts, separator, is_image=opening[0] != "[[")
            elif sign in "[]":
                depth += 1 if sign == "[" else -1
        return None

    def _link(self, span: Span, brackets: _Brackets) -> Link:
        target = self._target(brackets.target) if brackets.target else None
        label = brackets.label and self._trimmed(brackets.label)
        shown = target if label == brackets.target and target else NO_LABEL
        if label and label != brackets.target:
            code = self._code(label) if _MAY_BE_CODE.search(label.of(self.text)) else None
            shown = code.value if code and not code.effects else self.label(label)
        setter = self.script().statements(*brackets.setter) if brackets.setter else ()
        return Link(span, shown, target, setter)

    def _target(self, span: Span) -> Expression:
        """A target that names no passage is run as code."""
        span = self._trimmed(span)
        if self.text.startswith("~", span.start):
            span = Span(span.start + 1, span.end)
        typed = span.of(self.text)
        name = self.source.string(typed, *span, "link")
        code = self._code(span) if _MAY_BE_CODE.search(typed) else None
        return operation("name or", name, code.value) if code else name

    def _trimmed(self, span: Span) -> Span:
        typed = span.of(self.text)
        start = span.start + len(typed) - len(typed.lstrip())
        return Span(start, start + len(typed.strip()))

    def read_link(self, start: int, end: int) -> Node | None:
        if (link := self.plain_link(start, end)) or self.text.startswith("[[[", start):
            return link
        brackets = self._brackets(start, end)
        if brackets is None:
            return None
        span = Span(start, brackets.end)
        return self._link(span, brackets) if brackets.target else Unknown(span)

    def read_macro(self, start: int, end: int) -> Node | None:
        if self.source.find(">>", start, end) < 0:
            return None
        found = _MACRO.match(self.text, start, end)
        found = found or _MACRO_WITH_STRAY_QUOTE.match(self.text, start, end)
        if found is None:
            return None
        if found[1] == "script":
            whole = self.enclosed(start, end, found[0], "<</script>>")
            return whole and self.script().block(whole, found.end(), whole.end - len("<</script>>"))
        return _MacroTag(Span(*found.span()), found[1], Span(*found.span(2)))

    def read_variable(self, start: int, end: int) -> Node | None:
        """A variable in prose is printed, and its value may be a link."""
        if self.text.startswith(("$$", "__"), start) or self.text[start - 1 : start] == "$":
            return None
        found = _NAKED_VARIABLE.match(self.text, start, end)
        if found is None:
            return None
        span = Span(*found.span())
        is_bare = found[0][1:].isidentifier()
        code = None if is_bare else self._code(span)
        return Print(span, code.value if code else _variable(found[0]))

    def clickable(self, tag: str, span: Span, attributes: Attributes, content: Span) -> Node | None:
        if tag in ("img", "audio", "video", "source"):  # Their `data-passage` names a file.
            attributes = {key: at for key, at in attributes.items() if "data-passage" not in key}
        if self.source.passage == "StoryInterface" and "data-passage" in attributes:
            return Include(span, self.attribute(attributes["data-passage"]))
        link = super().clickable(tag, span, attributes, content)
        code = attributes.get("@data-passage") or attributes.get("sc-eval:data-passage")
        if code:
            link = Link(span, self.label(content), self.script().expression(*code).value)
        if isinstance(link, Link) and (setter := attributes.get("data-setter")):
            body = [*self.script().statements(*setter), *link.body]
            return Link(span, link.label, link.target, body)
        return link

    readers: ClassVar[dict[str, Reader]] = {
        "[[": read_link,
        "<<": read_macro,
        **dict.fromkeys(["[img[", "[IMG[", "[<img[", "[>img["], read_link),
        **dict.fromkeys("$_", read_variable),
        "/*": partial(Parser.comment, opener="/*", closer="*/"),
        "/%": partial(Parser.comment, opener="/%", closer="%/"),
        '"""': partial(Parser.verbatim, opener='"""', closer='"""'),
        "{{{": partial(Parser.verbatim, opener="{{{", closer="}}}"),
        "<nowiki>": partial(Parser.verbatim, opener="<nowiki>", closer="</nowiki>"),
        "<html>": partial(Parser.verbatim, opener="<html>", closer="</html>"),
        "<": Parser.html,
        "!": Parser.heading,
    }


def _name_parts(
    end: int, parts: list[Span], separator: re.Match[str] | None, *, is_image: bool
) -> _Brackets:
    head, *rest = parts
    label = target = head
    if separator:
        left, right = Span(head.start, separator.start()), Span(separator.end(), head.end)
        label, target = (right, left) if separator[0] == "<-" else (left, right)
    second, third, *_ = *rest, None, None
    if is_image:
        return _Brackets(end, label if separator else None, second, third)
    return _Brackets(end, label, target, second)


def write_link(label: str, target: str) -> str:
    """In brackets, SugarCube drops a target's first tilde, and tries to run a label as code."""
    if target.startswith("~") or re.search(r"[(=]", label):
        return f'<<link "{as_text(label)}" "{target}">><</link>>'
    return f"[[{label}->{target}]]"


def spell_target(name: str) -> str:
    return f"~{name}" if name.startswith("~") else name
