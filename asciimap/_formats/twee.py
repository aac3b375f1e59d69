"""Twee 3 stories."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from asciimap._formats.grammar import parser, terminated
from asciimap._formats.prose import words
from asciimap._model.findings import Location
from asciimap._model.world import Passage

_ESCAPED = re.compile(r"\\(.)")
_NEEDS_ESCAPE = re.compile(r"[\[\]{}\\]")
_MARKED_LINE = re.compile(r"::(?<![^\r\n\ufeff]::)([^\r\n]*)")

_TAGS = re.compile(r"\[[^\[\]]*\w[^\[\]]*\]")
_LIKE_CELLS = re.compile(r"(?:[0-9a-fA-F]{2}|0)[0-9a-fA-FxX: ]*")
_SAMPLE = 4096


def has_headers(text: str, *, named_twee: bool) -> bool:
    """Whether a text is a story, and not a grid whose void is the colon."""
    if ":" not in text:  # Much the quickest test, and it settles most large grids.
        return False
    return any(named_twee or _is_header(line) for line in _MARKED_LINE.finditer(text))


def _is_header(line: re.Match[str]) -> bool:
    rest = line[1][:_SAMPLE].rstrip()
    if _TAGS.search(rest):
        return True
    if not rest or "::" in rest or ":" in (rest[0], rest[-1]):
        return False
    if rest[0] in " \t" and not _LIKE_CELLS.fullmatch(rest.lstrip()):
        return True
    # A name that could be cells, such as B2, is told by the words or links under it.
    sample = line.string[line.start() : line.start() + _SAMPLE].lower().split("legend:")[0]
    return "[[" in sample or any(len(set(word) - set("abcdefx")) > 1 for word in words(sample))


def read_passages(text: str, path: str) -> Iterator[Passage]:
    bom = int(text.startswith("\ufeff"))
    tokens: list[Any] = parser("twee", "story").parse(terminated(text[bom:])).children
    names = [token for token in tokens if token.type == "NAME"]
    header_ends = {token.line: token.end_pos + bom for token in tokens}
    tags = {token.line: _read_tags(token) for token in tokens if token.type == "TAGS"}
    spans = pairwise([*(name.start_pos + bom for name in names), len(text)])
    for name, (start, end) in zip(names, spans, strict=True):
        header_end = header_ends[line := name.line]
        body_start = header_end + (2 if text.startswith("\r\n", header_end) else 1)
        at = Location(path, line, 1, text[start:header_end])
        title = _unescape(name.partition("::")[2].strip())
        yield Passage(
            title, tags.get(line, ()), text[body_start:end], at, line + 1, start, body_start, end
        )


def write_passage(name: str, body: str, *tags: str) -> str:
    """A passage, and the blank line after it."""
    escaped = _NEEDS_ESCAPE.sub(r"\\\g<0>", " ".join(name.splitlines()))
    header = f":: {escaped} [{' '.join(tags)}]" if tags else f":: {escaped}"
    # A line such as CSS's ::selection would start a passage.
    indented = f"\n{body.rstrip()}".replace("\n::", "\n ::")
    return f"{header}{indented}\n\n"


def _read_tags(bracketed: str) -> tuple[str, ...]:
    return tuple(map(_unescape, bracketed.rstrip()[1:-1].split()))


def _unescape(text: str) -> str:
    return _ESCAPED.sub(r"\1", text) if "\\" in text else text
