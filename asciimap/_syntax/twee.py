"""The syntax of a Twee 3 story. grammars/twee.lark defines it."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from lark import Token, Tree
from msgspec import Struct

from asciimap._model.passage import Passage
from asciimap._model.text import BYTE_ORDER_MARK, Span, common_ending, count_lines
from asciimap._syntax.grammar import parser, span_of, terminated

HEADER_MARK = "::"

TWEE2_POSITION = re.compile(r"<([-\d., ]*)>\s*$")
"""A Twee 2 header may end with the passage's place in the Twine editor."""

_ESCAPED = re.compile(r"\\(.)")
_NEEDS_ESCAPE = re.compile(r"[\[\]{}\\]")


class HeaderNode(Struct, frozen=True):
    """The parts of a passage's header, as spans within it."""

    name: Span
    tags: Span | None
    """With their brackets."""
    metadata: Span | None


def parse_twee(text: str, path: str) -> list[Passage]:
    """The passages. With the text before the first header, their spans cover the whole text."""
    return list(_parse_stretch(text, path, Span(0, len(text)), first_line=1))


def reparse_twee(
    text: str, path: str, old_text: str, old_passages: Sequence[Passage]
) -> list[Passage]:
    """As `parse_twee`, but it parses only the stretch in which `text` differs from `old_text`."""
    before = _unchanged_passages_before(text, old_text, old_passages)
    start = before[-1].end if before else 0
    first_line = old_passages[len(before)].line if before else 1
    growth = len(text) - len(old_text)
    after = _unchanged_passages_after(text, old_text, old_passages[len(before) :], start)
    end = after[0].start + growth if after else len(text)
    changed = list(_parse_stretch(text, path, Span(start, end), first_line))
    new_lines = first_line + count_lines(text, start, end) - after[0].line if after else 0
    return [*before, *changed, *(passage.moved(growth, new_lines) for passage in after)]


def parse_header(header: str) -> HeaderNode:
    (tokens,) = _parse_passages(header)
    typed_name = tokens["NAME"].partition(HEADER_MARK)[2].lstrip()
    name_start = len(tokens["NAME"]) - len(typed_name)
    tags, metadata = tokens.get("TAGS"), tokens.get("METADATA")
    return HeaderNode(
        name=Span(name_start, name_start + len(typed_name.rstrip())),
        tags=Span(0, len(tags.rstrip())).shifted(span_of(tags).start) if tags else None,
        metadata=span_of(metadata) if metadata else None,
    )


def write_passage(name: str, body: str, *tags: str) -> str:
    """A passage, and the blank line after it."""
    header = f"{HEADER_MARK} {write_name(name)}"
    if tags:
        header += f" [{' '.join(map(write_name, tags))}]"
    # A line such as CSS's ::selection would start a passage, so it is indented.
    indented = f"\n{body.rstrip()}".replace(f"\n{HEADER_MARK}", f"\n {HEADER_MARK}")
    return f"{header}{indented}\n\n"


def write_name(name: str) -> str:
    """A name or a tag as a header holds it."""
    return _NEEDS_ESCAPE.sub(r"\\\g<0>", " ".join(name.splitlines()))


def _parse_passages(text: str) -> list[dict[str, Token]]:
    """The tokens of each passage, by their names in the grammar."""
    story = parser("twee", "story").parse(terminated(text))
    return [
        {token.type: token for token in passage.children if isinstance(token, Token)}
        for passage in story.children
        if isinstance(passage, Tree)
    ]


def _parse_stretch(text: str, path: str, stretch: Span, first_line: int) -> Iterator[Passage]:
    """The passages in a stretch of whole lines."""
    offset = stretch.start
    if offset == 0 and text.startswith(BYTE_ORDER_MARK):
        offset = 1
    passages = _parse_passages(text[offset : stretch.end])
    starts = [offset + (tokens["NAME"].start_pos or 0) for tokens in passages]
    for tokens, (start, end) in zip(passages, pairwise([*starts, stretch.end]), strict=True):
        name, body = tokens["NAME"], tokens["BODY"]
        header_end = offset + (body.start_pos or 0)
        body_start = min(end, header_end + body.index("\n") + 1)
        yield Passage(
            # The Twine editor writes a space at the end of a name as "\ ". Tweego trims that too.
            name=_unescape(name.partition(HEADER_MARK)[2]).strip(),
            tags=_read_tags(tokens["TAGS"]) if "TAGS" in tokens else (),
            body=text[body_start:end],
            path=path,
            container="twee",
            start=start,
            body_start=body_start,
            end=end,
            line=first_line + (name.line or 1) - 1,
            header=text[start:header_end],
        )


def _unchanged_passages_before(
    text: str, old_text: str, old_passages: Sequence[Passage]
) -> list[Passage]:
    """The first passages, as far as they and the mark of the header after them are as they were."""
    compared = 0
    for count, following in enumerate(old_passages[1:]):
        end = following.start + following.header.index(HEADER_MARK) + len(HEADER_MARK)
        if not text.startswith(old_text[compared:end], compared):
            return list(old_passages[:count])
        compared = end
    return list(old_passages[:-1])


def _unchanged_passages_after(
    text: str, old_text: str, old_passages: Sequence[Passage], earliest: int
) -> list[Passage]:
    """The last passages, as far as they and the line break before them are as they were."""
    growth = len(text) - len(old_text)
    same_from = len(old_text) - common_ending(old_text, text)
    unchanged = []
    for passage in reversed(old_passages):
        line_break = passage.start - 1
        if line_break < 0 or line_break + growth < earliest or old_text[line_break] not in "\r\n":
            break
        if line_break < same_from:
            break
        unchanged.append(passage)
    return unchanged[::-1]


def _read_tags(bracketed: str) -> tuple[str, ...]:
    return tuple(map(_unescape, bracketed.rstrip()[1:-1].split()))


def _unescape(text: str) -> str:
    return _ESCAPED.sub(r"\1", text) if "\\" in text else text
