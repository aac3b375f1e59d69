"""What all parsers share: the scan through prose for markup, and HTML."""

import re
from collections.abc import Callable, Mapping
from html import unescape
from typing import Any, ClassVar

from asciimap._model.limits import require_nesting
from asciimap._model.text import Span, line_end
from asciimap._story.markup.expressions import Constant, Expression, Quoted, Quoting
from asciimap._story.markup.javascript import Dialect
from asciimap._story.markup.nodes import Comment, Heading, Link, MapDisplay, Node, Text, Verbatim
from asciimap._story.markup.scripts import Script
from asciimap._story.markup.source import Source

LONGEST_LINK = 2000

Reader = Callable[[Any, int, int], Node | None]
"""A parser's method. Given where its mark starts and where the text ends, it reads a node."""

Attributes = dict[str, Span]
"""By its name in lower case, where each one's value is, without its quotes."""

NO_LABEL = Constant("")

MARKDOWN = re.compile(r"[_*~'@]|-(?=-)|\.(?=\S)|:(?=//)")
"""The signs that Markdown takes for emphasis or an address, or turns into finer punctuation."""

_WORDS = r"[^\W_]++(?:[ .,!?]+[^\W_]++)*[.!?]?"
_PLAIN_LINK = re.compile(rf"\[\[(?:({_WORDS})(?:->|\|))?({_WORDS})\]\]")
_TAG = re.compile(
    r"""<([a-zA-Z][\w-]*+)((?>(?:"[^"]*+"|'[^']*+'|<%(?:(?!<%).)*?%>|[^<>"']++){0,200}))>"""
)
_ATTRIBUTE = re.compile(r"""([^\s="'/]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']*)))?""")
_HAS_MEANING = re.compile(r"data-(?:passage|cb-go)|\son\w+\s*=|javascript:", re.IGNORECASE)
_HEADING_TAGS = frozenset(f"h{level}" for level in range(1, 7))
_CLICKS = ("onclick", "ondblclick", "onmousedown", "onmouseup", "onmouseover", "onchange")
_COMPUTED = re.compile(r"""[$`{]|<%|^_|["']\s*\+|\+\s*["']""")
_STYLING = re.compile(r"(''|//|\*\*?(?=\S)|__|~~|\^\^)(.{1,500}?)\1")
_STYLE_MARKS = re.compile(r"</?[a-zA-Z][^<>]*>|@@(?:[^@;\n]{1,80};)*")
_MAY_BE_STYLED = re.compile(r"[<&*@~^]|''|//|__")


def plain_text(markup: str) -> str:
    """The words that a player reads, without tags, entities or styling."""
    return " ".join(unstyled(markup).split())


def unstyled(markup: str) -> str:
    """As `plain_text`, with its spaces as they are."""
    if not _MAY_BE_STYLED.search(markup):
        return markup
    return unescape(_STYLING.sub(r"\2", _STYLING.sub(r"\2", _STYLE_MARKS.sub("", markup))))


def as_text(words: str) -> str:
    """Words that no story format takes for markup."""
    signs = r"''|--+|\.\.+|^[-\d!]|[^\w\s,.'?!()\-\x80-\U0010ffff]|[_\x00-\x1f]|\?(?=\w)"
    return re.sub(signs, lambda found: "".join(f"&#{ord(c)};" for c in found[0]), words)


def split_link(text: str, start: int, end: int) -> tuple[Span, Span]:
    """The label and the target, parted at the first `|`, or else `->`, or else `<-`."""
    for separator in ("|", "->", "<-"):
        if (at := text.find(separator, start, end)) >= 0:
            left, right = Span(start, at), Span(at + len(separator), end)
            return (right, left) if separator == "<-" else (left, right)
    return Span(start, end), Span(start, end)


class Parser:
    """A subclass for each story format says which marks open markup, and reads what follows."""

    dialect: ClassVar[Dialect]
    readers: ClassVar[Mapping[str, Reader]]
    """By the mark that opens the markup. Where one mark begins another, the longer comes first."""
    signs: ClassVar[re.Pattern[str]]
    """Finds code that is this format's own, unlike a plain link."""
    target_attributes: ClassVar[tuple[str, ...]] = ("data-passage",)
    _marks: ClassVar[re.Pattern[str]]

    def __init_subclass__(cls) -> None:
        cls._marks = re.compile("|".join(map(re.escape, cls.readers)))

    def __init__(self, source: Source) -> None:
        self.source = source
        self.text = source.text
        self._outermost: list[tuple[int, int]] = []
        """Of the macros and hooks that have closed, where each starts and how deep it goes."""

    def parse(self) -> list[Node]:
        return self.scan(0, len(self.text))

    def scan(self, start: int, end: int) -> list[Node]:
        """The nodes between two offsets, side by side. A mark that opens nothing is text."""
        nodes: list[Node] = []
        offset = start
        while mark := self._marks.search(self.text, offset, end):
            node = self.readers[mark[0]](self, mark.start(), end)
            if node is None:
                offset = mark.start() + 1
                continue
            if (words := self.text[start : mark.start()]).strip():
                nodes.append(Text(Span(start, mark.start()), words))
            nodes.append(node)
            start = offset = node.span.end
        if (words := self.text[start:end]).strip():
            nodes.append(Text(Span(start, end), words))
        return nodes

    def note_closed(self, start: int) -> None:
        """A macro or a hook has closed, round all that have closed since its start."""
        depth = 1
        while self._outermost and self._outermost[-1][0] >= start:
            depth = max(depth, self._outermost.pop()[1] + 1)
        require_nesting(depth, self.source.passage)
        self._outermost.append((start, depth))

    def plain_link(self, start: int, end: int) -> Link | None:
        """One of mere words, which most are, and which needs none of a format's own rules."""
        found = _PLAIN_LINK.match(self.text, start, end)
        if found is None or "setup." in found[0]:
            return None
        target = self.source.string(found[2], *found.span(2), "link")
        return Link(Span(start, found.end()), Constant(found[1] or found[2]), target)

    def match_link(self, pattern: re.Pattern[str], start: int, end: int) -> re.Match[str] | None:
        """It is quick to say no where no brackets close within the length of a link."""
        end = min(end, start + LONGEST_LINK)
        is_closed = self.text.find("]]", start, end) >= 0
        return pattern.match(self.text, start, end) if is_closed else None

    def script(self) -> Script:
        return Script(self.source, self.dialect, self.may_be_markup)

    @classmethod
    def may_be_markup(cls, text: str) -> bool:
        """Whether a string could lead anywhere, were it printed."""
        return "[[" in text or "data-passage" in text or cls.signs.search(text) is not None

    def label(self, span: Span) -> Expression:
        return self.words(span.of(self.text))

    def words(self, markup: str) -> Expression:
        return self.source.words(plain_text(markup))

    def enclosed(self, start: int, end: int, opener: str, closer: str) -> Span | None:
        """From the opener to the end of the next closer."""
        at = self.source.find(closer, start + len(opener), end)
        return Span(start, at + len(closer)) if at >= 0 else None

    def comment(self, start: int, end: int, opener: str, closer: str) -> Node | None:
        span = self.enclosed(start, end, opener, closer)
        return span and Comment(span)

    def verbatim(self, start: int, end: int, opener: str, closer: str) -> Node | None:
        span = self.enclosed(start, end, opener, closer)
        return span and Verbatim(span)

    def backticks(self, start: int, end: int) -> Node | None:
        """Text between two runs of as many backticks."""
        run = self.text[start : start + 10]
        ticks = run[: len(run) - len(run.lstrip("`"))]
        return self.verbatim(start, end, ticks, ticks)

    def heading(self, start: int, end: int) -> Node | None:
        """A line that starts with a run of one mark, such as `##`."""
        if start and self.text[start - 1] not in "\r\n":
            return None
        line = self.text[start : min(end, line_end(self.text, start))]
        words = line.lstrip(line[0])
        return self._heading(Span(start, start + len(line) - len(words)), words)

    def html(self, start: int, end: int) -> Node | None:
        """A comment, a script, or a tag that matters to us. Any other tag stays in the text."""
        if self.text.startswith("<!--", start):
            return self.comment(start, end, "<!--", "-->")
        tag = _TAG.match(self.text, start, end)
        if tag is None:
            return None
        name, span = tag[1].lower(), Span(*tag.span())
        if name in ("script", "style"):
            whole = self.enclosed(start, end, tag[0], f"</{tag[1]}>")
            if whole and name == "script":
                return self.script().block(whole, span.end, whole.end - len("</script>"))
            return whole and Verbatim(whole)
        if name in _HEADING_TAGS:
            return self._heading(span, self._content(tag, end).of(self.text))
        if name == "ascii-map":
            return self._map_element(span, self.attributes(*tag.span(2)))
        if name == "passage-link" or _HAS_MEANING.search(tag[2]):
            return self.clickable(
                name, span, self.attributes(*tag.span(2)), self._content(tag, end)
            )
        return None

    def attributes(self, start: int, end: int) -> Attributes:
        return {
            found[1].lower(): Span(*found.span(found.lastindex or 0))
            for found in _ATTRIBUTE.finditer(self.text, start, end)
            if found.lastindex != 1
        }

    def attribute(self, span: Span) -> Expression:
        quoting: Quoting = "attribute" if self.text[span.start - 1] in "\"'" else "word"
        return self.source.string(unescape(span.of(self.text)), *span, quoting)

    def fixed_attribute(self, span: Span | None) -> Quoted | None:
        """None if it is missing, or if any format would compute it."""
        if span is None or _COMPUTED.search(span.of(self.text)):
            return None
        value = self.attribute(span)
        return value if isinstance(value, Quoted) and value.quoting == ("attribute",) else None

    def clickable(self, tag: str, span: Span, attributes: Attributes, content: Span) -> Node | None:
        """An element that names a passage, or that has JavaScript for a click."""
        code = [attributes[name] for name in _CLICKS if name in attributes]
        href = attributes.get("href")
        if href and href.of(self.text).startswith("javascript:"):
            code.append(Span(href.start + len("javascript:"), href.end))
        body = [node for each in code for node in self.script().statements(*each)]
        names = (attributes[name] for name in self.target_attributes if name in attributes)
        target = next(map(self.attribute, names), None)
        return Link(span, self.label(content), target, body) if target or body else None

    def _content(self, tag: re.Match[str], end: int) -> Span:
        closing = self.text.find(f"</{tag[1]}>", tag.end(), min(end, tag.end() + LONGEST_LINK))
        return Span(tag.end(), max(closing, tag.end()))

    def _heading(self, mark: Span, markup: str) -> Node | None:
        """One that is computed is no heading that we can tell."""
        words = plain_text(markup)
        is_fixed = words and not self.may_be_markup(markup) and not _COMPUTED.search(words)
        return Heading(mark, words) if is_fixed else None

    def _map_element(self, span: Span, attributes: Attributes) -> Node:
        name, cell = (self.fixed_attribute(attributes.get(each)) for each in ("name", "at"))
        has_at = not attributes.keys().isdisjoint(("at", "@at", "sc-eval:at"))
        return MapDisplay(span, name, cell, is_explorer=False, sets_position=has_at)
