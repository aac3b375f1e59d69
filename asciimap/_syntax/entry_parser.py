"""From one line of a legend to its syntax. grammars/legend.lark defines it."""

from contextlib import suppress
from functools import lru_cache

import lark
from msgspec.structs import replace

from asciimap._model.limits import MAX_CONDITION_TOKENS
from asciimap._model.text import Span
from asciimap._syntax.condition import read_condition
from asciimap._syntax.entry import EntryNode, Mistake, Token
from asciimap._syntax.grammar import parser, span_of


@lru_cache(maxsize=4096)  # After an edit, nearly every line of the legend is as it was.
def parse_entry(line: str) -> EntryNode | Mistake | None:
    """None for a line that is blank or only a comment."""
    if start := _start_of_excess(line):
        text = line[start:].rstrip()
        excess = Token("words", "WORD", text, Span(start, start + len(text)))
        words = (*_parse_words(line[:start], 0), excess)
        return Mistake(words, excess, frozenset(), is_too_long=True)
    try:
        tree = parser("legend", "line").parse(line)
    except (lark.UnexpectedCharacters, lark.UnexpectedToken) as failure:
        expected = failure.interactive_parser.accepts()  # type: ignore[no-untyped-call]
        has_ended = isinstance(failure, lark.UnexpectedToken) and failure.token.type == "$END"
        rest = () if has_ended else _parse_words(line, failure.pos_in_stream or 0)
        return Mistake(_parse_words(line, 0), rest[0] if rest else None, frozenset(expected))
    if not tree.children:
        return None
    last = tree.children[-1]
    has_condition = isinstance(last, lark.Tree) and last.data == "condition"
    return EntryNode(_tokens(tree), read_condition(last) if has_condition else None)


def _start_of_excess(line: str) -> int | None:
    """Where the line's condition passes the limit, if it does. Nothing after that is read."""
    if len(line) <= MAX_CONDITION_TOKENS:
        return None
    count = 0
    with suppress(lark.UnexpectedInput):  # A mistake that comes first is the one to report.
        for token in parser("legend", "line").parse_interactive(line).iter_parse():
            if count or token.type in ("WHEN", "UNTIL"):
                count += 1
            if count > MAX_CONDITION_TOKENS:
                return span_of(token).start
    return None


def _parse_words(line: str, start: int) -> tuple[Token, ...]:
    words = _tokens(parser("legend", "words").parse(line[start:]))
    return tuple(replace(word, span=word.span.shifted(start)) for word in words)


def _tokens(tree: lark.Tree[lark.Token]) -> tuple[Token, ...]:
    """In the order of the line. It does not recurse, since brackets may nest to any depth."""
    tokens = []
    stack = [(tree, iter(tree.children))]
    while stack:
        parent, children = stack[-1]
        for child in children:
            if isinstance(child, lark.Tree):
                stack.append((child, iter(child.children)))
                break
            tokens.append(Token(str(parent.data), child.type, child.value, span_of(child)))
        else:
            stack.pop()
    return tuple(tokens)
