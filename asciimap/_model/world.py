"""Everything that was read: documents, their passages, and the maps in them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from asciimap._model.findings import (
    NOWHERE,
    AsciimapError,
    Finding,
    Location,
    error,
    listing,
    quote,
    refusal,
    suggest,
)
from asciimap._model.map import Map

_REST_OF_LINE = re.compile(r"[^\r\n]*")


def count_lines(text: str, start: int = 0, end: int | None = None) -> int:
    """The line breaks in a stretch of text, whether LF, CRLF or CR."""
    lines = text.count("\n", start, end)
    if text.find("\r", start, end) < 0:
        return lines
    return lines + text.count("\r", start, end) - text.count("\r\n", start, end)


def with_line_feeds(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


class Passage(NamedTuple):
    """A passage of a story, or the whole text of a plain map file."""

    name: str
    tags: tuple[str, ...]
    body: str
    at: Location
    """Where its header is."""
    body_line: int
    start: int = 0
    body_start: int = 0
    end: int = 0
    """`start`, `body_start` and `end` are offsets into the document's text."""

    @property
    def is_map(self) -> bool:
        return "map" in map(str.lower, self.tags) if self.tags else False

    @property
    def is_code(self) -> bool:
        return "script" in self.tags or "stylesheet" in self.tags

    def locate(self, offset: int) -> Location:
        """Where in its file a character of the body is."""
        start = max(self.body.rfind("\n", 0, offset), self.body.rfind("\r", 0, offset)) + 1
        line = self.body_line + count_lines(self.body, 0, start)
        excerpt = _REST_OF_LINE.match(self.body, start)
        return Location(self.at.path, line, offset - start + 1, excerpt[0] if excerpt else "")


class Drawing(NamedTuple):
    """A map as it stands in a passage."""

    map: Map
    passage: Passage
    span: slice
    """The part of the body that it takes up, legend included."""
    is_grid: bool = True
    """Whether each typed character is a cell, unlike a maze drawing or JSON."""
    has_legend: bool = False
    precious: str | None = None
    """What a rewrite as bare hex would lose, if anything."""


class Document(NamedTuple):
    """One input. Its text is kept whole, so a rewrite changes only what it means to."""

    path: str
    text: str
    kind: Literal["map", "twee", "html"]
    passages: tuple[Passage, ...] = ()
    drawings: tuple[Drawing, ...] = ()
    findings: tuple[Finding, ...] = ()


@dataclass(frozen=True, eq=False, repr=False)
class World:
    """The maps and passages of one or more files. Public: `maps`, `map()` and `findings`."""

    documents: tuple[Document, ...]
    maps: tuple[Map, ...]
    """The documents' maps in order, joined by their stairs."""

    def __repr__(self) -> str:
        return f"<World of {[map.name for map in self.maps]}>"

    @cached_property
    def findings(self) -> tuple[Finding, ...]:
        """What was noticed while reading. `check` reports these and more."""
        return tuple(finding for document in self.documents for finding in document.findings)

    @cached_property
    def drawings(self) -> tuple[Drawing, ...]:
        return tuple(drawing for document in self.documents for drawing in document.drawings)

    @cached_property
    def passages(self) -> dict[str, Passage]:
        """By name. Of two with one name the last wins, as in Tweego."""
        return {p.name: p for document in self.documents for p in document.passages}

    def map(self, name: str | None = None) -> Map:
        """The map with this name, or the only one."""
        maps = self.select(name)
        if len(maps) > 1:
            message = f"There are {len(maps)} maps: {_names(maps)}."
            raise refusal(self.at, "several-maps", message, "Choose one with --map NAME.")
        return maps[0]

    def select(self, name: str | None = None) -> tuple[Map, ...]:
        """The map with this name, or all. Refuses if there is none or a legend is broken."""
        self.require_sound()
        if not self.maps:
            remedy = "Tag a passage as one, like this:  :: Castle [map]"
            remedy = "Mend what is said above." if self.findings else remedy
            raise AsciimapError(
                *self.findings, error(self.at, "no-map", "There is no map.", remedy)
            )
        if name is None:
            return self.maps
        for map in self.maps:
            if map.name == name:
                return (map,)
        remedy = suggest(name, (map.name for map in self.maps), f"Choose from {_names(self.maps)}.")
        raise refusal(self.at, "unknown-map", f"There is no map named {quote(name)}.", remedy)

    def require_sound(self) -> None:
        """Refuse to go on with maps that lack some of what their authors typed."""
        if errors := [finding for finding in self.findings if finding.severity == "error"]:
            raise AsciimapError(*errors)

    @property
    def at(self) -> Location:
        return Location(self.documents[0].path) if len(self.documents) == 1 else NOWHERE


def _names(maps: Iterable[Map]) -> str:
    return listing(quote(map.name) for map in maps)
