"""The stories and legends in a file, whatever its name and encoding."""

import json

from msgspec import Struct

from asciimap._formats.detection import holds_published_story
from asciimap._formats.documents import split_into_passages
from asciimap._formats.embedded import set_aside
from asciimap._model.findings import AsciimapError
from asciimap._model.text import with_line_feeds
from asciimap._syntax.map import has_legend, parse_map

_BINARY_HEADER_LENGTH = 16
"""Images and archives have a zero byte this early. A later one may be damage in a story."""


class Contents(Struct, frozen=True):
    is_story: bool = False
    passage_names: tuple[str, ...] = ()
    """A story has none if it cannot be read, as when a page was cut short."""
    legends: frozenset[str] = frozenset()
    """The text of each map that has a legend, even one that is full of mistakes."""


def read_contents(data: bytes) -> Contents:
    data, _ = set_aside(data)
    # Bytes of a legacy encoding are replaced, which hides no syntax.
    text = data.decode(json.detect_encoding(data), errors="replace")
    if "\0" in text[:_BINARY_HEADER_LENGTH]:
        return Contents()
    try:
        _, passages = split_into_passages(text, path="")
    except AsciimapError:
        return Contents(is_story=holds_published_story(text))
    maps = [passage.body for passage in passages if passage.is_map] if passages else [text]
    legends = [map for map in maps if parse_map(map).legend is not None]
    legends += [p.body for p in passages if p.is_prose and has_legend(p.body)]
    return Contents(
        is_story=bool(passages),
        passage_names=tuple(passage.name for passage in passages),
        legends=frozenset(with_line_feeds(legend).strip() for legend in legends),
    )
