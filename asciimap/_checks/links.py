"""The links in a passage, in the syntax of any story format, and what macros hide.

Each pattern that runs over every passage starts with fixed text, which `re` finds
many times faster than it finds a choice of beginnings.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from asciimap._model.grid import BY_COMPASS, Side

_STRING = r"""("(?:[^"\\\n]|\\.){0,500}"|'(?:[^'\\\n]|\\.){0,500}')"""

_BRACKETS = re.compile(r"\[\[(?!\[)([^\]\n]{1,500})\](?:\[[^\n]{0,500}?\])?\]")
_IMAGE = re.compile(r"img\[[^\]\n]{1,500}\]\[([^\]\n]{1,500})\]")
_SUGARCUBE = re.compile(rf"<<(?:link|button)\s+{_STRING}\s*{_STRING}\s*>>")
_HARLOWE = re.compile(rf"\(link-(?:reveal-)?goto:\s*{_STRING}(?:\s*,\s*{_STRING})?\s*\)")
_CHAPBOOK = re.compile(rf"\{{link to:\s*{_STRING}(?:\s*,\s*label:\s*{_STRING})?\s*\}}")
_HTML = re.compile(rf"data-passage(?:-name)?={_STRING}[^<>]{{0,300}}>([^<>]{{0,80}})")
_FORMS = (_BRACKETS, _SUGARCUBE, _HARLOWE, _CHAPBOOK, _HTML)

_COMMENT_MARKS = {"<!--": "-->", "/*": "*/", "/%": "%/", "{{!": "}}"}
_CLOSERS = tuple(_COMMENT_MARKS.values())
_COMMENT = re.compile(
    "|".join(rf"{re.escape(a)}.*?(?:{re.escape(b)}|\Z)" for a, b in _COMMENT_MARKS.items()),
    re.DOTALL,
)
_PAIRS = (("[", "]"), ("(", ")"), ("{", "}"), ("<<", ">>"), ("<%", "%>"), ("<nowiki>", "</nowiki>"))
_OPENERS = re.compile(r"<<(/?)(?!nobr|capture)(\w+)|\{\{([#^/])(?!display_map)")
_MODIFIER = re.compile(r"^\[(\w+)[^\n]*\]\s*$", re.MULTILINE)
_QUOTED = re.compile(_STRING)
_NAVIGATION = r"""(?ix)
      <<(?!/|(?:if|else|elseif|set|unset|nobr|audio|switch|case|default)\b)[a-z=-]
    | \((?:go-?to|redirect|display|link[\w-]*|click-goto|undo|open-storylets): | \(\$\w+:
    | \{(?:embed\ passage|link\ to|back\ link|reveal\ link) | \{\{\#script | <script
    | Engine\.play | story\.(?:show|render) | renderToSelector | engine\.story | \bgo\(
"""
_COMPUTED = re.compile(r"\$\w|^_\w|\w\(.*\)|`|<%|\{\{|<<|^setup\.")
_DECORATION = re.compile(r"<[^<>]*>|[\s*_'/~^]")


class Link(NamedTuple):
    offset: int
    label: str
    target: str

    @property
    def side(self) -> Side | None:
        """The direction, if the label is a point of the compass."""
        return BY_COMPASS.get(_DECORATION.sub("", self.label).lower())

    @property
    def may_be_computed(self) -> bool:
        return _COMPUTED.search(self.target) is not None


def without_comments(body: str) -> str:
    """The body with comments blanked, so that offsets hold. One never closed is just text."""
    for mark in _COMMENT_MARKS:
        if mark[0] in body and mark in body:  # One character is the quickest to rule out.
            return _COMMENT.sub(lambda c: _blank(c) if c[0].endswith(_CLOSERS) else c[0], body)
    return body


def read_links(body: str) -> list[Link]:
    body = without_comments(body)
    links = [_bracket_link(found) for found in _BRACKETS.finditer(body)]
    links += [Link(found.start(), "", found[1]) for found in _IMAGE.finditer(body)]
    return [*links, *_macro_links(body)] if '"' in body or "'" in body else links


def is_conditional(body: str, link: Link) -> bool:
    """Whether a link stands inside a macro, a hook or a quotation, any of which may hide it."""
    text = _without_links(body)
    before = text[: link.offset].rstrip(" ").removesuffix("<<link").removesuffix("<<button")
    if any(before.count(one) > before.count(other) for one, other in _PAIRS):
        return True
    if before.count('"""') % 2 or before.count("`") % 2:
        return True
    modifiers = _MODIFIER.findall(before)  # Chapbook's hold until the next one.
    if modifiers and not modifiers[-1].startswith(("cont", "align")):
        return True
    depths: Counter[str] = Counter()
    for slash, macro, block in _OPENERS.findall(before):
        depths[macro] += -1 if "/" in (slash, block) else 1
    return any(n > 0 and (not macro or f"<</{macro}" in text) for macro, n in depths.items())


def quoted_names(body: str) -> list[str]:
    """Every string in quotes, since a macro or a script may go to a passage of that name."""
    return [_unquote(string) for string in _QUOTED.findall(_without_links(body))]


def has_hidden_links(body: str) -> bool:
    """Whether macros or scripts may lead to more passages than the links do."""
    return re.search(_NAVIGATION, _without_links(body)) is not None


def _bracket_link(found: re.Match[str]) -> Link:
    """Twine's order: the last `->`, then the first `<-`, then the bar."""
    inside = found[1]
    if "->" in inside:
        label, _, target = inside.rpartition("->")
    elif "<-" in inside:
        target, _, label = inside.partition("<-")
    else:
        label, _, target = inside.rpartition("|")
    return Link(found.start(), label or target, target.strip())


def _macro_links(body: str) -> Iterator[Link]:
    for form in (_SUGARCUBE, _HARLOWE):
        for found in form.finditer(body):
            yield Link(found.start(), _unquote(found[1]), _unquote(found[2] or found[1]))
    for found in _CHAPBOOK.finditer(body):
        yield Link(found.start(), _unquote(found[2] or found[1]), _unquote(found[1]))
    for found in _HTML.finditer(body):
        yield Link(found.start(), found[2], _unquote(found[1]))


@lru_cache(maxsize=1)  # A passage's links are asked about one after another.
def _without_links(body: str) -> str:
    body = without_comments(body)
    for form in _FORMS:
        body = form.sub(_blank, body)
    return body


def _blank(found: re.Match[str]) -> str:
    return " " * len(found[0])


def _unquote(string: str) -> str:
    return re.sub(r"\\(.)", r"\1", string[1:-1])
