"""Loads the grammars, each at most once and only when a file needs it."""

from functools import cache

from lark import Lark


@cache
def parser(grammar: str, start: str) -> Lark:
    return Lark.open_from_package(
        "asciimap.grammars", f"{grammar}.lark", parser="lalr", start=start
    )


def terminated(text: str) -> str:
    """The text with a final line break, which the grammars rely on."""
    return text if text.endswith(("\n", "\r")) or not text else text + "\n"
