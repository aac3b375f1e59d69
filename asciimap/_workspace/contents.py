"""What a file holds, as far as it matters to someone about to replace it."""

import json
import re
from functools import cached_property
from html import escape

from asciimap._formats import script
from asciimap._formats.detection import holds_published_story
from asciimap._formats.documents import read_document, split_into_passages
from asciimap._formats.reading import Reading
from asciimap._formats.rewrite import WallPolicy, derive_document
from asciimap._model.findings import AsciimapError
from asciimap._model.passage import Passage
from asciimap._model.text import with_line_feeds
from asciimap._syntax.map import has_legend, parse_map

_START_OF_OUR_SVG = b'<svg xmlns="http://www.w3.org/2000/svg" class="asciimap"'
_OUR_SVG_ELEMENT = re.compile(r'<svg\s[^<>]*\bclass="asciimap"')
_BINARY_HEADER_LENGTH = 16
"""Images and archives have a zero byte this early. A later one may be damage in a story."""


class Contents:
    """It is judged by the readers' own rules, whatever the file's name and encoding."""

    def __init__(self, data: bytes) -> None:
        self.data = data

    @cached_property
    def text(self) -> str:
        """Empty for binary data. Bytes of a legacy encoding are replaced, which hides no syntax."""
        text = self.data.decode(json.detect_encoding(self.data), errors="replace")
        return "" if "\0" in text[:_BINARY_HEADER_LENGTH] else text

    @cached_property
    def passages(self) -> list[Passage]:
        try:
            return split_into_passages(self.text, path="")[1]
        except AsciimapError:  # An archive of several stories, or a page that was cut short.
            return []

    @property
    def is_story(self) -> bool:
        return holds_published_story(self.text) or bool(self.passages)

    @property
    def is_page(self) -> bool:
        return self.text.lstrip().startswith("<")

    @property
    def is_build(self) -> bool:
        # A build is written in UTF-8, so it need not be decoded unless it has been saved since.
        return script.END.encode() in self.data or script.has_block(self.text)

    @property
    def is_our_picture(self) -> bool:
        """Whether it is an SVG that `render` drew, even if a drawing program has saved it since."""
        return self.is_page and _OUR_SVG_ELEMENT.search(self.text) is not None

    @property
    def is_picture_as_drawn(self) -> bool:
        """A drawing program writes the start of an SVG in its own way."""
        return self.data.startswith(_START_OF_OUR_SVG)

    @cached_property
    def legends(self) -> set[str]:
        """The text of each passage that has a legend, or of the whole file if it is no story."""
        maps = [p.body for p in self.passages if p.is_map] if self.passages else [self.text]
        prose = [p.body for p in self.passages if p.is_prose]
        bodies = [*filter(_has_legend_line, maps), *filter(has_legend, prose)]
        return {with_line_feeds(body).strip() for body in bodies}

    @cached_property
    def writing(self) -> dict[str, str]:
        """By name, the text of each passage, less maps and whatever a build generated."""
        bodies = {
            passage.name: "" if passage.is_map else script.without_block(passage.body)
            for passage in self.passages
        }
        return {name: with_line_feeds(body).strip() for name, body in bodies.items()}

    @property
    def has_only_derived_maps(self) -> bool:
        """Whether it has maps, and they are all as `derive` or `convert` would leave them."""
        try:
            document = read_document(self.text, "", Reading())
        except AsciimapError:
            return False
        grids = [source for source in document.sources if source.format != "maze"]
        return (
            bool(document.sources) and derive_document(document, grids, WallPolicy()) == self.text
        )

    def refers_to(self, file_name: str) -> bool:
        """Whether it names a file of its own folder in quotes, as a tileset names its image."""
        in_xml = escape(file_name, quote=False).replace('"', "&quot;")
        in_godot = json.dumps(file_name, ensure_ascii=False)[1:-1]
        # When Godot saves a resource, it spells each path from the root of the project.
        folder = r'(\./|res://([^"\n]*/)?)?'
        pattern = f'"{folder}({re.escape(in_xml)}|{re.escape(in_godot)})"'
        return re.search(pattern, self.text) is not None


def _has_legend_line(map_text: str) -> bool:
    """A legend is someone's work even if each of its entries has a mistake."""
    return parse_map(map_text).legend is not None
