"""Twee 3 stories."""

import re
from collections.abc import Iterator
from typing import Any

from lark import Tree

from asciimap._formats.grammar import parser, terminated
from asciimap._model.findings import Location
from asciimap._model.world import Passage

_ESCAPED = re.compile(r"\\(.)")
_NEEDS_ESCAPE = re.compile(r"[\[\]{}\\]")
_MARKED_LINE = re.compile(r"::(?<![^\r\n\ufeff]::)([^\r\n]*)")

# What follows "::" in a header, and not in a grid whose void is the colon.
_NAME_LIKE = re.compile(
    r"""
      [ \t]+ [^\s:] (?:[^:]|:\ )* $       # ":: Start", ":: Act 1: Dawn"
    | .* \[ [^\[\]]* \w [^\[\]]* \]        # "::Map1[map]"
    | [^\W\d_] [^:]* [g-wyz] [^:]* $       # "::Start"
    """,
    re.VERBOSE,
)
_LONGEST_HEADER = 300


def has_headers(text: str, *, named_twee: bool) -> bool:
    """Whether a text is a story. In a file named as Twee, any `::` line is a header."""
    if ":" not in text:  # Much the quickest test, and it settles most large grids.
        return False
    lines = (line[1] for line in _MARKED_LINE.finditer(text))
    return any(named_twee or _NAME_LIKE.match(line[:_LONGEST_HEADER]) for line in lines)


def read_passages(text: str, path: str) -> Iterator[Passage]:
    bom = int(text.startswith("\ufeff"))
    story: Tree[Any] = parser("twee", "story").parse(terminated(text[bom:]))
    for node in story.children:
        if not isinstance(node, Tree):
            continue
        tokens: list[Any] = node.children
        name, tags, _metadata, _stray, body = tokens[:5]
        start, header_end, end = (
            name.start_pos + bom,
            body.start_pos + bom,
            tokens[-1].end_pos + bom,
        )
        body_start = header_end + (2 if body[0] == "\r" else 1)
        tags = tuple(map(_unescape, tags.rstrip()[1:-1].split())) if tags else ()
        at = Location(path, name.line, 1, text[start:header_end])
        title = _unescape(name[2:].strip())
        yield Passage(title, tags, text[body_start:end], at, at.line + 1, start, body_start, end)


def write_passage(name: str, body: str, *tags: str) -> str:
    """A passage, and the blank line after it."""
    escaped = _NEEDS_ESCAPE.sub(r"\\\g<0>", " ".join(name.splitlines()))
    header = f":: {escaped} [{' '.join(tags)}]" if tags else f":: {escaped}"
    return f"{header}\n{body.rstrip()}\n\n"


def _unescape(text: str) -> str:
    return _ESCAPED.sub(r"\1", text) if "\\" in text else text
