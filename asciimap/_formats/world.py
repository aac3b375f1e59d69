"""Everything that was read: documents, their passages, and the maps in them."""

from collections.abc import Iterable
from functools import cached_property

from msgspec import Struct

from asciimap._formats.embedded import Embedded
from asciimap._formats.reading import MapFormat
from asciimap._model.findings import (
    NOWHERE,
    AsciimapError,
    Finding,
    Location,
    Remedy,
    error,
    listing,
    quote,
    refusal,
    suggest,
)
from asciimap._model.map import Map
from asciimap._model.passage import Container, Passage
from asciimap._syntax.map import LegendNode, MapNode


class MapSource(Struct, frozen=True):
    """A map, and the text that it was read from."""

    map: Map
    passage: Passage
    format: MapFormat
    syntax: MapNode | None
    """None for JSON."""
    findings: tuple[Finding, ...] = ()
    lost_in_hex: str | None = None
    """What a rewrite as bare hex would lose, such as "its legend"."""
    is_doubtful: bool = False
    """Whether it is not surely a grid, and so must not be rewritten."""

    @property
    def legend(self) -> LegendNode | None:
        return self.syntax.legend if self.syntax else None


class UnreadableMap(Struct, frozen=True):
    passage: Passage
    errors: tuple[Finding, ...]
    names: frozenset[str]
    """The rooms and items that its legend mentions. Checks stay quiet about them."""


class Document(Struct, frozen=True, dict=True):
    """One input. Its text is kept whole, so a rewrite changes only what it means to."""

    path: str
    text: str
    kind: Container
    passages: tuple[Passage, ...] = ()
    """A plain map file has none."""
    sources: tuple[MapSource, ...] = ()
    unreadable: tuple[UnreadableMap, ...] = ()
    findings: tuple[Finding, ...] = ()
    """All that was noticed while reading, about its maps too."""
    is_optional: bool = False
    """True for a file that only some compilers would take from its folder."""
    replaced: tuple[Passage, ...] = ()
    """The maps of a page for which those of another file stand in."""
    script: Passage | None = None
    """The whole of a `.js` file."""
    embedded: Embedded = {}
    """The images that are left out of a large page's text."""

    @cached_property
    def code_passages(self) -> list[Passage]:
        """Its scripts and stylesheets."""
        return [passage for passage in self.passages if passage.is_code]


class World(Struct, frozen=True, eq=False, dict=True, weakref=True):
    """The maps and passages of one or more files. Public: `maps`, `map()` and `findings`."""

    documents: tuple[Document, ...]
    maps: tuple[Map, ...]
    """The maps of `sources` in the same order, joined by their stairs."""
    script_files: tuple[Passage, ...] = ()
    """The story's `.js` files, each named by its path."""

    def __repr__(self) -> str:
        return f"<World of {[map.name for map in self.maps]}>"

    @cached_property
    def findings(self) -> tuple[Finding, ...]:
        """What was noticed while reading. `check` reports these and more."""
        return tuple(finding for document in self.documents for finding in document.findings)

    @property
    def embedded(self) -> Embedded:
        return {name: file for d in self.documents for name, file in d.embedded.items()}

    @cached_property
    def sources(self) -> tuple[MapSource, ...]:
        return tuple(source for document in self.documents for source in document.sources)

    @cached_property
    def unreadable(self) -> tuple[UnreadableMap, ...]:
        return tuple(map for document in self.documents for map in document.unreadable)

    @cached_property
    def all_passages(self) -> list[Passage]:
        """In the order of the files, even where two have one name."""
        return [passage for document in self.documents for passage in document.passages]

    @cached_property
    def passages(self) -> dict[str, Passage]:
        """By name. Of two with one name the last wins, as in Tweego."""
        return {passage.name: passage for passage in self.all_passages}

    @property
    def paths(self) -> list[str]:
        return [document.path for document in self.documents]

    @property
    def at(self) -> Location:
        """Where a problem with the input as a whole is reported."""
        return Location(self.documents[0].path) if len(self.documents) == 1 else NOWHERE

    def map(self, name: str | None = None) -> Map:
        """The map with this name, or the only one."""
        maps = self.select(name)
        if len(maps) > 1:
            message = f"There are {len(maps)} maps: {_names(maps)}."
            raise refusal(
                self.at,
                "several-maps",
                message,
                Remedy(
                    terminal="Choose one with --map NAME.",
                    browser="Choose a floor.",
                ),
            )
        return maps[0]

    def select(self, name: str | None = None) -> tuple[Map, ...]:
        """The map with this name, or all. Refuses if there is none or a legend is broken."""
        self.require_no_errors()
        self.require_maps()
        if name is None:
            return self.maps
        for map in self.maps:
            if map.name == name:
                return (map,)
        remedy = suggest(name, (map.name for map in self.maps), f"Choose from {_names(self.maps)}.")
        raise refusal(self.at, "unknown-map", f"There is no map named {quote(name)}.", remedy)

    def require_maps(self) -> None:
        if self.maps:
            return
        if self.findings:
            remedy = "Mend what is said above."
        else:
            remedy = "Tag a passage as one, like this:  :: Castle [map]"
        raise AsciimapError(*self.findings, error(self.at, "no-map", "There is no map.", remedy))

    def require_readable(self) -> None:
        if self.unreadable:
            raise AsciimapError(*(problem for map in self.unreadable for problem in map.errors))

    def require_no_errors(self) -> None:
        """Refuse to go on with maps that lack some of what their authors typed."""
        if errors := [finding for finding in self.findings if finding.severity == "error"]:
            raise AsciimapError(*errors)


def _names(maps: Iterable[Map]) -> str:
    return listing(quote(map.name) for map in maps)
