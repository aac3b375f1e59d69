"""Find the cells that a user means by a word on the command line."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from asciimap._model.findings import listing, quote, refusal, suggest
from asciimap._model.grid import Cell
from asciimap._model.map import Map

COORDINATES = "Cells count from 0,0 at the top left; `asciimap render --axes` shows them."

_CELL = re.compile(r"\s*(-?[0-9]{1,9})\s*,\s*(-?[0-9]{1,9})\s*")


class Spot(NamedTuple):
    map: int
    """A position among the world's maps."""
    cells: Sequence[int]
    """Flat indices."""


def parse_cell(text: str) -> Cell | None:
    found = _CELL.fullmatch(text)
    return Cell(int(found[1]), int(found[2])) if found else None


def find_spot(maps: Sequence[Map], word: str, preferred: int | None) -> Spot:
    """`X,Y`, or a room's glyph or name, a mark's symbol or label, an item, or `start`.

    The preferred map is searched first, and is the one that `X,Y` refers to.
    """
    at = maps[preferred or 0].origin.at
    if cell := parse_cell(word):
        if preferred is None:
            message = f"{cell} could be on any of {len(maps)} maps."
            raise refusal(at, "several-maps", message, "Choose one with --map NAME.")
        if not maps[preferred].is_passable(cell):
            raise refusal(
                at, "outside-map", f"{maps[preferred].why_impassable(cell)}.", COORDINATES
            )
        return Spot(preferred, [maps[preferred].index(cell)])

    places = [dict(reversed(list(_named_places(map)))) for map in maps]
    exact = [Spot(number, named[word]) for number, named in enumerate(places) if word in named]
    spots = exact or [
        Spot(number, cells)
        for number, named in enumerate(places)
        for name, cells in named.items()
        if name.casefold() == word.casefold()
    ]
    spots = [spot for spot in spots if spot.map == preferred] or spots
    if not spots:
        known = (name for named in places for name in named)
        remedy = suggest(word, known, "Give a cell as X,Y, or a room's glyph or name.")
        raise refusal(at, "unknown-room", f"There is no place called {quote(word)}.", remedy)
    if len({spot.map for spot in spots}) > 1:
        message = f"{quote(word)} is on {listing(quote(maps[spot.map].name) for spot in spots)}."
        raise refusal(at, "several-maps", message, "Give its full name, or --map NAME.")
    return spots[0]


def _named_places(map: Map) -> Iterator[tuple[str, Sequence[int]]]:
    """Where two places have one name, the earlier is meant."""
    for room, cells in zip(map.rooms, map.room_cells, strict=True):
        if indices := cells.tolist():
            yield from ((name, indices) for name in (room.glyph, room.name) if name)
    marked: dict[str, list[int]] = {}
    for mark in map.marks:
        for name in {mark.symbol: None, mark.label: None}:
            marked.setdefault(name, []).append(map.index(mark.cell))
    yield from marked.items()
    yield from ((item.name, [map.index(item.cell)]) for item in map.items)
    if map.start:
        yield "start", [map.index(map.start)]
