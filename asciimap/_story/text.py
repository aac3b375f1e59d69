"""A story's passages, as its story format reads them."""

import json
import re
from collections import defaultdict
from functools import cached_property

from asciimap._formats.world import World
from asciimap._model.findings import Location
from asciimap._model.languages import Language
from asciimap._model.passage import Passage
from asciimap._story.markup.expressions import Quoted, text_of
from asciimap._story.markup.nodes import Link, Markup, Text, Widget, walk
from asciimap._story.markup.parsing import plain_text
from asciimap._story.markup.source import Version
from asciimap._story.markup.story_formats import (
    SPECIAL_NAMES,
    Special,
    StoryFormat,
    find_format,
    formats_in,
    most_used_format,
)
from asciimap._story.words import WORDS_PASSAGE, detect_language
from asciimap._syntax.twee import parse_header

MAP_SETTINGS = frozenset({"MapDefaults", WORDS_PASSAGE})
SETTINGS_PASSAGES = MAP_SETTINGS | {"StoryTitle", "StoryData"}

_LANGUAGE_SAMPLE = 10_000
"""A story's language is told from about this many of its first characters."""
_RESERVED_NAMES = SETTINGS_PASSAGES | SPECIAL_NAMES
_BREAKS_LINKS = re.compile(r'->|<-|://|/[*%]|[\[\]{}<>|$&\\`"\x00-\x1f]')


def linkable(name: str) -> str:
    """A name as a passage can have it: not a special one, and with no sign that breaks a link."""
    name = " ".join(_BREAKS_LINKS.sub(" ", name).split()) or "Room"
    return f"{name} room" if name in _RESERVED_NAMES else name


class StoryText:
    def __init__(self, world: World) -> None:
        self.world = world
        self.passages = {
            name: passage
            for name, passage in world.passages.items()
            if name not in SETTINGS_PASSAGES and passage.is_prose
        }
        """By name, the passages that are written in the story format's markup."""
        self._markups: dict[Passage, Markup] = {}

    @cached_property
    def data(self) -> dict[str, object]:
        """`StoryData`, or nothing if it is missing or broken."""
        passage = self.world.passages.get("StoryData")
        try:
            data = json.loads(passage.body) if passage else None
        except (ValueError, RecursionError):
            data = None
        return data if isinstance(data, dict) else {}

    @property
    def title(self) -> str:
        """Empty if it has none."""
        passage = self.world.passages.get("StoryTitle")
        return passage.body.strip() if passage else ""

    @cached_property
    def named_format(self) -> StoryFormat | None:
        """The one that `StoryData` names, if we know it."""
        return find_format(str(self.data.get("format", "")))

    @cached_property
    def format(self) -> StoryFormat:
        return self.named_format or most_used_format(self.passages.values())

    @cached_property
    def version(self) -> Version:
        typed = str(self.data.get("format-version", "")) if self.named_format else ""
        return tuple(map(int, re.findall(r"\d{1,9}", typed)[:3]))

    @cached_property
    def recorded_language(self) -> Language | None:
        """That of the first legend that gives one."""
        return next((map.language for map in self.world.maps if map.language), None)

    @cached_property
    def language(self) -> Language:
        """The one that its labels are read in."""
        return self.recorded_language or self._detect_language()

    def _detect_language(self) -> Language:
        prose, labels, length = [], [], 0
        for passage in self.playable.values():
            for node in walk(self.markup(passage).nodes):
                if isinstance(node, Text):
                    prose.append(plain_text(node.text))
                    length += len(prose[-1])
                elif isinstance(node, Link):
                    labels.append(text_of(node.label) or "")
                    length += len(labels[-1])
            if length > _LANGUAGE_SAMPLE:
                break
        return detect_language(" ".join(prose), labels)

    @property
    def start(self) -> str:
        """The name of the first passage."""
        return str(self.data.get("start") or "Start")

    @cached_property
    def scripts(self) -> list[Passage]:
        passages = (p for p in self.world.passages.values() if "script" in p.tags)
        return [*passages, *self.world.script_files]

    @cached_property
    def texts(self) -> dict[str, Passage]:
        """By name, all that can be parsed: the passages and the scripts."""
        return self.passages | {script.name: script for script in self.scripts}

    @cached_property
    def playable(self) -> dict[str, Passage]:
        """Those that a player could be in, unlike a header, a file of widgets or an image."""
        special = {passage.name for kind in self.format.special for passage in self.special(kind)}
        special |= {
            name
            for tag, names in self.passages_by_tag.items()
            if tag.startswith("Twine.")
            for name in names
        }
        return {name: passage for name, passage in self.passages.items() if name not in special}

    @cached_property
    def passages_by_tag(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for name, passage in self.passages.items():
            for tag in passage.tags:
                found[tag].append(name)
        return dict(found)

    @cached_property
    def widgets(self) -> dict[str, Widget]:
        return {widget.name: widget for _, widget in self._written_widgets}

    @cached_property
    def passages_of_widgets(self) -> dict[str, str]:
        """By each widget's name, the passage that it is written in."""
        return {widget.name: name for name, widget in self._written_widgets}

    @cached_property
    def _written_widgets(self) -> list[tuple[str, Widget]]:
        return [
            (name, node)
            for name in self.passages_by_tag.get("widget", ())
            for node in walk(self.markup(self.passages[name]).nodes)
            if isinstance(node, Widget)
        ]

    def special(self, kind: Special) -> list[Passage]:
        """In the order in which the format runs them."""
        tagged = (name for tag in kind.tags for name in sorted(self.passages_by_tag.get(tag, ())))
        names = dict.fromkeys([*tagged, *kind.names])
        return [self.passages[name] for name in names if name in self.passages]

    def markup(self, passage: Passage) -> Markup:
        if passage not in self._markups:
            self._markups[passage] = self.format.parse(passage, self.version)
        return self._markups[passage]

    def locate(self, string: Quoted) -> Location:
        return self.texts[string.passage].locate(string.span)

    def locate_name(self, passage: Passage) -> Location:
        if not passage.header:
            return passage.at
        return passage.locate_in_header(parse_header(passage.header).name)

    def is_read_surely(self, name: str) -> bool:
        """False if the story names no format, and the passage may be in another than our guess."""
        formats = () if self.named_format else self.passages[name].parsed(formats_in)
        return all(format is self.format for format in formats)

    def passage_called(self, typed: str) -> str | None:
        """The passage that the format finds for a link's target, to which spaces matter."""
        passage = self.world.passages.get(typed) or self.world.passages.get(typed.strip())
        return passage.name if passage and passage.answers_to(typed) else None
