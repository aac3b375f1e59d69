"""Find the cells that a user means by one end of a route."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from asciimap._model.findings import Remedy, listing, quote, refusal, suggest
from asciimap._model.grid import COORDINATES, Cell, Indices, parse_cell
from asciimap._model.map import Map

Endpoint = dict[int, list[Indices]]
"""By the index of each map, the flat indices of each place on it. Any one cell will do."""


def find_endpoint(maps: Sequence[Map], word: str, preferred: int | None) -> Endpoint:
    """`X,Y`, or a room's glyph or name, a mark's symbol or label, an item, or `start`.

    The preferred map is searched first, and is the one that `X,Y` refers to.
    """
    at = maps[preferred or 0].origin.at
    if cell := parse_cell(word):
        if preferred is None:
            message = f"{cell} could be on any of {len(maps)} maps."
            raise refusal(
                at,
                "several-maps",
                message,
                Remedy(
                    terminal="Choose one with --map NAME.",
                    browser="Choose a floor.",
                ),
            )
        if not maps[preferred].is_passable(cell):
            message = f"{maps[preferred].why_impassable(cell)}."
            raise refusal(at, "outside-map", message, COORDINATES)
        return {preferred: [_one_cell(maps[preferred], cell)]}

    named = [_cells_by_name(map) for map in maps]
    found = _matching(named, lambda name: name == word)
    found = found or _matching(named, lambda name: name.casefold() == word.casefold())
    if not found:
        known = (name for names in named for name in names)
        remedy = suggest(word, known, "Give a cell as X,Y, or a room's glyph or name.")
        raise refusal(at, "unknown-room", f"There is no place called {quote(word)}.", remedy)
    if preferred in found:
        return {preferred: found[preferred]}
    # Things with one name are alike, so the nearest will do. Things with one glyph are not.
    if len(found) > 1 and (len(word) == 1 or word.lower() == "start"):
        message = f"{quote(word)} is on {listing(quote(maps[index].name) for index in found)}."
        raise refusal(
            at,
            "several-maps",
            message,
            Remedy(
                terminal="Give its full name, or --map NAME.",
                browser="Give its full name.",
            ),
        )
    return found


def _matching(named: list[dict[str, list[Indices]]], matches: Callable[[str], bool]) -> Endpoint:
    found: Endpoint = {}
    for index, cells_by_name in enumerate(named):
        for name in filter(matches, cells_by_name):
            found.setdefault(index, []).extend(cells_by_name[name])
    return found


def _cells_by_name(map: Map) -> dict[str, list[Indices]]:
    """Where things of different kinds share a name, a room is meant before a mark or an item."""
    found: dict[str, list[Indices]] = {}
    for kind in (_rooms(map), _marks(map), _items(map)):
        of_this_kind: dict[str, list[Indices]] = defaultdict(list)
        for name, cells in kind:
            of_this_kind[name].append(cells)
        found = of_this_kind | found
    if map.start:
        found.setdefault("start", [_one_cell(map, map.start)])
    return found


def _rooms(map: Map) -> Iterator[tuple[str, Indices]]:
    for room in map.drawn_rooms:
        for name in filter(None, {room.glyph, room.name}):
            yield name, map.cells_of(room)


def _marks(map: Map) -> Iterator[tuple[str, Indices]]:
    for mark in map.marks:
        for name in {mark.symbol, mark.label}:
            yield name, _one_cell(map, mark.cell)


def _items(map: Map) -> Iterator[tuple[str, Indices]]:
    return ((item.name, _one_cell(map, item.cell)) for item in map.items)


def _one_cell(map: Map, cell: Cell) -> Indices:
    return np.array([map.index(cell)], np.intp)
