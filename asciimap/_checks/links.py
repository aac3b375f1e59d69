"""The links in a passage, in the syntax of any story format, and what macros hide."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from asciimap._model.grid import BY_COMPASS, Side

_STRING = r"""(?:"(?:[^"\\\n]|\\.){0,500}"|'(?:[^'\\\n]|\\.){0,500}')"""

_COMMENT = re.compile(
    r"<!--.*?(?:-->|\Z)|/\*.*?(?:\*/|\Z)|/%.*?(?:%/|\Z)|\{\{!.*?(?:\}\}|\Z)", re.DOTALL
)
_LINK = re.compile(
    rf"""
      \[\[ (?!\[) (?P<brackets> [^\]\n]{{1,500}} ) \] (?: \[ [^\]\n]{{0,500}} \] )? \]
    | (?: <<(?:link|button) \s+ | \(link-(?:reveal-)?goto: \s* )
      (?P<label> {_STRING} ) (?: [\s,]* (?P<target> {_STRING} ) )? \s* (?P<close> >> | \) )
    | \{{link\ to: \s* (?P<to> {_STRING} ) (?: \s*,\s* label: \s* (?P<as> {_STRING} ) )? \s* \}}
    | data-passage (?:-name)? = (?P<attribute> {_STRING} )
      [^<>]{{0,300}} > (?P<text> [^<>]{{0,80}} )
    """,
    re.VERBOSE,
)
_OPENS = r"""
      <<(?:if|switch|for|linkappend|linkreplace|linkprepend|timed)\b   # SugarCube
    | (?<=[)>\w]) \s? \[                                               # a Harlowe hook
    | ^\[(?:if|unless|else)\b [^\n]*                                   # Chapbook
    | \{\s*%>                                                          # Snowman
    | \{\{[\#^] (?!display_map)                                        # Explorer
"""
_CLOSES = r"""
      <</(?:if|switch|for|linkappend|linkreplace|linkprepend|timed)>>
    | ^\[cont[^\n]* | \] | <%\s*\} | \{\{/ (?!display_map)
"""
_CONDITION = re.compile(f"(?P<closes>{_CLOSES})|(?P<opens>{_OPENS})", re.VERBOSE | re.MULTILINE)
_COMPUTED = re.compile(r"\$\w|^_\w|\w\(.*\)|`|<%|\{\{|<<|^setup\.")
_NAVIGATION = re.compile(
    r"""
      <<(?!/|(?:if|else|elseif|set|unset|print|nobr|audio|switch|case|default)\b)[a-z]
    | \((?:go-?to|redirect|display|link[\w-]*|click-goto|undo|open-storylets): | \(\$\w+:
    | \{(?:embed\ passage|link\ to|back\ link) | \{\{\#script | <script | Engine\.play
    | story\.(?:show|render) | renderToSelector | engine\.story | \bgo\(
    """,
    re.VERBOSE | re.IGNORECASE,
)
_DECORATION = re.compile(r"<[^<>]*>|[\s*_'/~^]")


class Link(NamedTuple):
    offset: int
    label: str
    target: str
    conditional: bool
    """Inside a macro that may hide it."""

    @property
    def side(self) -> Side | None:
        """The direction, if the label is a point of the compass."""
        return BY_COMPASS.get(_DECORATION.sub("", self.label).lower())

    @property
    def may_be_computed(self) -> bool:
        return _COMPUTED.search(self.target) is not None


class Links(NamedTuple):
    found: list[Link]
    has_others: bool
    """Whether macros or scripts may lead to more passages than these."""


def without_comments(body: str) -> str:
    """The body with comments blanked, so that offsets hold."""
    return _COMMENT.sub(lambda comment: " " * len(comment[0]), body)


def read_links(body: str) -> Links:
    body = without_comments(body)
    links, between = [], []
    depth = copied = 0
    for found in _LINK.finditer(body):
        between.append(text := body[copied : found.start()])
        copied = found.end()
        for marker in _CONDITION.finditer(text):
            depth = depth + 1 if marker.lastgroup == "opens" else max(0, depth - 1)
        links += [Link(found.start(), *ends, depth > 0) for ends in _label_and_target(found)]
    rest = " ".join([*between, body[copied:]])
    return Links(links, _NAVIGATION.search(rest) is not None)


def _label_and_target(found: re.Match[str]) -> Iterator[tuple[str, str]]:
    if inside := found["brackets"]:
        # Twine's order: the last ->, then the first <-, then the bar.
        if "->" in inside:
            label, _, target = inside.rpartition("->")
        elif "<-" in inside:
            target, _, label = inside.partition("<-")
        else:
            label, _, target = inside.rpartition("|")
        yield label or target, target.strip()
    elif found["to"]:
        yield _unquote(found["as"] or found["to"]), _unquote(found["to"])
    elif found["attribute"]:
        yield found["text"], _unquote(found["attribute"])
    elif found["target"] or found["close"] == ")":  # <<link "x">> alone only runs its body.
        yield _unquote(found["label"]), _unquote(found["target"] or found["label"])


def _unquote(string: str) -> str:
    return re.sub(r"\\(.)", r"\1", string[1:-1])
