"""Loads the grammars, each at most once and only when a file needs it."""

import re
from functools import cache
from importlib import import_module
from pathlib import Path

from lark import Lark, Token

from asciimap._model.text import Span

_LONE_RETURN = re.compile(r"\r(?!\n)")
_PACKAGE = "asciimap.grammars"

STARTS = {
    "twee": ("story",),
    "map": ("map",),
    "legend": ("line", "words"),
    "rules": ("rules",),
    "javascript": ("sequence",),
    "harlowe": ("macro",),
}
"""The rules at which each grammar is entered. `.ci/site` builds the tables of all ahead."""


@cache
def parser(grammar: str, start: str) -> Lark:
    assert start in STARTS[grammar]
    # Building the tables takes longer than most jobs. Lark keeps them beside the bytecode,
    # where only someone who could change the code can write, and does without if it cannot.
    tables = Path(import_module(_PACKAGE).__path__[0], "__pycache__", f"{grammar}.{start}.tables")
    return Lark.open_from_package(
        _PACKAGE, f"{grammar}.lark", parser="lalr", start=start, cache=str(tables)
    )


def span_of(token: Token) -> Span:
    return Span(token.start_pos or 0, token.end_pos or 0)


def with_line_feeds(text: str) -> str:
    """The text with LF in place of each lone CR, by which old Macs end a line."""
    return _LONE_RETURN.sub("\n", text) if "\r" in text else text


def terminated(text: str) -> str:
    """The text with every line ending in LF or CRLF, as the grammars need. Offsets hold."""
    text = with_line_feeds(text)
    return text if text.endswith("\n") or not text else text + "\n"
