"""Nodes know their ranges, and between them they cover all of the text."""

import re

from hypothesis import given
from hypothesis import strategies as st

from asciimap._syntax.entry import Mistake
from asciimap._syntax.entry_parser import parse_entry
from asciimap._syntax.map import parse_map
from asciimap._syntax.twee import parse_header, parse_twee, reparse_twee


def texts(*pieces, max_size=25):
    return st.lists(st.sampled_from(pieces), max_size=max_size).map("".join)


BREAKS = ("\n", "\n", "\r\n", "\r")
TWEE = texts("::", "\n:: ", "\n::", ":", " ", "A", "B", "[", "]", "{", "\\", "\ufeff", *BREAKS)
MAPS = texts("00", "H", " ", "\nLegend :", "\nlegend:\n", 'room H "A"', " // note", "?", *BREAKS)
LINES = texts(
    "Room", "door", "H", "1 , 2", '"a\\"b"', "“c”", '"', " ", " ", "\t", "=", "//", "east"
)


def test_an_entry_keeps_its_spelling():
    line = "  Door  3 , 1\tEAST locked = “key” // ajar"
    entry = parse_entry(line)
    assert [(token.role, token.text) for token in entry.tokens] == [
        ("door", "Door"),
        ("place", "3 , 1"),
        ("side", "EAST"),
        ("locked", "locked ="),
        ("key", "“key”"),
    ]
    assert (line[: entry.span.start], line[entry.span.end :]) == ("  ", " // ajar")


def test_a_header_has_three_parts():
    header = '::  Big \\[Hall\\] [map x]  {"position":"1,1"}'
    node = parse_header(header)
    assert [span.of(header) for span in (node.name, node.tags, node.metadata)] == [
        "Big \\[Hall\\]",
        "[map x]",
        '{"position":"1,1"}',
    ]


@given(TWEE)
def test_each_line_that_starts_with_two_colons_starts_a_passage(text):
    text = "\n" + text
    starts = [found.end() for found in re.finditer("[\r\n](?=\ufeff?::)", text)]
    assert starts == [passage.start for passage in parse_twee(text, "story.twee")]


def test_a_passage_may_have_thousands_of_lines():
    body = "A line.\n" * 2500
    passages = parse_twee(f":: A\n{body}:: B\n{body}", "story.twee")
    assert [(p.name, p.line, p.body) for p in passages] == [("A", 1, body), ("B", 2502, body)]


@given(LINES)
def test_only_spaces_and_a_comment_lie_outside_the_tokens_of_a_line(line):
    node = parse_entry(line)
    end = 0
    for token in node.tokens if node else ():
        assert (line[end : token.span.start].strip(), token.span.of(line)) == ("", token.text)
        end = token.span.end
    assert line[end:].strip()[:2] in ("", "//")
    if isinstance(node, Mistake) and node.found:
        assert node.found.span.of(line) == node.found.text


@given(MAPS)
def test_only_blank_space_lies_outside_the_nodes_of_a_map(text):
    node = parse_map(text)
    spans = list(node.row_spans())
    assert [span.of(text) for span in spans] == node.rows
    if node.legend:
        assert [line.span.of(text) for line in node.legend.lines] == [
            line.text for line in node.legend.lines
        ]
        spans += [node.legend.heading, *(line.span for line in node.legend.lines)]
    end = 0
    for span in spans:
        assert end <= span.start
        assert text[end : span.start].strip() == ""
        end = span.end
    assert text[end:].strip() == ""


def described(passages):
    return [
        (p.name, p.tags, p.header, p.body, p.line, p.start, p.body_start, p.end) for p in passages
    ]


@given(TWEE, TWEE, TWEE, TWEE)
def test_parsing_again_after_an_edit_equals_parsing_afresh(before, removed, added, after):
    old, new = before + removed + after, before + added + after
    again = reparse_twee(new, "s.twee", old, parse_twee(old, "s.twee"))
    assert described(again) == described(parse_twee(new, "s.twee"))
