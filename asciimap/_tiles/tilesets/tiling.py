"""A map with a tileset on it, kept joined as its cells change."""

import string
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from asciimap._formats.reading import Reading
from asciimap._model.findings import NOWHERE, AsciimapError, Finding, error, listing, quote, refusal
from asciimap._model.grid import Cell, Glyphs, glyph_rows
from asciimap._model.limits import require_tile_states
from asciimap._model.map import Map
from asciimap._tiles.joining import cell_errors, joins, outline
from asciimap._tiles.joining.corners import cells_touching
from asciimap._tiles.joining.joins import ABSENT, StateArray
from asciimap._tiles.joining.leaks import find_leaks
from asciimap._tiles.joining.outline import UNMATCHED, Parts
from asciimap._tiles.joining.variation import NOTHING, TileArray
from asciimap._tiles.tilesets.expanding import Expansion
from asciimap._tiles.tilesets.maps import MapOfWalls, read_map, text_reader
from asciimap._tiles.tilesets.tileset import Layer, Tileset

_MOST_UNASSIGNED = 20
"""How many different unknown characters are named before giving up."""


class _Window(NamedTuple):
    """A rectangle of cells, which can index an array."""

    rows: slice
    columns: slice

    @classmethod
    def spanning(cls, first: Cell, last: Cell) -> "_Window":
        return cls(slice(first.y, last.y + 1), slice(first.x, last.x + 1))

    def within(self, outer: "_Window") -> "_Window":
        """The same cells, counted from the corner of a window that holds them."""
        top, left = outer.rows.start, outer.columns.start
        return _Window(
            slice(self.rows.start - top, self.rows.stop - top),
            slice(self.columns.start - left, self.columns.stop - left),
        )

    def corners(self) -> "_Window":
        """The corners of these cells, in a layer of a corner set."""
        rows, columns = self
        return _Window(slice(rows.start, rows.stop + 1), slice(columns.start, columns.stop + 1))


class Tiling:
    """A map, or a map's text, with a tileset on it.

    Public: `width`, `height`, `findings`, `set()`, `rows()`, `states()` and `tiles_at()`.
    """

    def __init__(
        self,
        map: Map | str,
        tileset: Tileset,
        *,
        seed: int = 0,
        border: str | Iterable[str] | None = None,
        fill: Iterable[tuple[int, int]] = (),
        hollow: bool = False,
        expand: int | None = None,
    ) -> None:
        """`map` may be the text of one. `border` replaces what each terrain says.

        If `hollow`, no outline is filled. So it is for a map of walls, unless `fill` names a cell.
        With `expand`, each cell of a map of walls becomes that many tiles square.
        """
        if isinstance(map, str):
            map = read_map(text_reader(map, "map"), tileset, name=None, reading=Reading()).map
        self.expansion = None if expand is None else Expansion(map, expand)
        if self.expansion:
            map = self.expansion.typed_in(tileset)
        require_tile_states(map.typed.size * len(tileset.layers), map.origin.at)
        self.map = map
        self.tileset = tileset
        self.seed = seed
        self.width = map.width
        self.height = map.height
        self.fill = [Cell(x, y) for x, y in fill]
        self.is_hollow = hollow or (isinstance(map, MapOfWalls) and not self.fill)
        if hollow and self.fill:
            message = "--hollow and --fill contradict each other."
            raise refusal(NOWHERE, "bad-fill", message, "Give one of them.")
        self.layers = tileset.layers
        self.border = None if border is None else joins.parse_border(border)
        if (sides := self.border) is not None:
            self.layers = tuple(replace(layer, border=sides) for layer in self.layers)
        if self.fill and not any(layer.rules for layer in self.layers):
            message = f"No terrain of {quote(tileset.name)} has rules, so there is nothing to fill."
            raise refusal(NOWHERE, "bad-fill", message, "Leave out --fill.")
        outline.require_fill_on_map(self.fill, map)
        _require_assigned(map, tileset)

        # This copy takes the edits, so it must be able to hold any character of the tileset.
        self._glyphs: Glyphs = (
            map.glyphs.astype(np.uint8)
            if tileset.glyphs.isascii()
            else map.glyphs.astype(np.uint32)
        )
        self._parts = {layer: self._flood(layer) for layer in self.layers if layer.rules}
        whole_map = _Window(slice(0, self.height), slice(0, self.width))
        self._states = {layer: self._join(layer, whole_map) for layer in self.layers}

    def set(self, x: int, y: int, glyph: str) -> list[Cell]:
        """Retype a cell. Returns those whose states changed, in reading order."""
        cell = self._cell(x, y)
        if len(glyph) != 1 or glyph not in self.tileset.glyphs:
            raise AsciimapError(_unassigned_error(glyph, self.tileset, self.map, cell))
        old_glyph = chr(self._glyphs[cell.yx]).replace("\0", " ")
        self._glyphs[cell.yx] = ord(glyph)
        changed: set[Cell] = set()
        for layer in self.layers:
            was_joined = old_glyph in layer.joined
            is_joined = glyph in layer.joined
            if layer.rules and was_joined != is_joined:
                touched = self._flood_again(layer)
            else:
                touched = _Window.spanning(cell, cell)
            changed.update(self._join_again(layer, self._with_neighbours(touched)))
        return sorted(changed, key=lambda each: each.yx)

    @property
    def glyphs(self) -> Glyphs:
        """Each cell's character, with every edit."""
        return self._glyphs

    def rows(self) -> list[str]:
        """The map's characters, with every edit."""
        return [row.replace("\0", " ") for row in glyph_rows(self._glyphs)]

    def states(self) -> dict[str, StateArray]:
        """By layer, each cell's state or the number of its rule, and -1 where there is none."""
        return {layer.name: np.maximum(states, ABSENT) for layer, states in self._states.items()}

    def tiles_at(self, x: int, y: int) -> dict[str, int]:
        """By layer from the bottom up, the numbers that a cell's tiles have in a TMX file."""
        cell = self._cell(x, y)
        tiles = {}
        for layer, states in self._states.items():
            state = states[_Window.spanning(cell, cell)]
            tile = layer.choices.pick(state, seed=self.seed, salt=layer.name, top_left=cell).item()
            if tile != NOTHING:
                tiles[layer.name] = tile
        return tiles

    def tile_layers(self) -> Iterator[tuple[str, TileArray]]:
        """Each layer's name and tiles, from the bottom up. They are made one at a time."""
        for layer, states in self._states.items():
            yield layer.name, layer.choices.pick(states, seed=self.seed, salt=layer.name)

    @property
    def findings(self) -> tuple[Finding, ...]:
        """What is wrong with the map as it now is. A cell that has no tile is left empty."""
        found = (finding for layer in self.layers for finding in self._check(layer))
        return tuple(dict.fromkeys(found))

    def _check(self, layer: Layer) -> Iterator[Finding]:
        states = self._states[layer]
        if layer.corners:
            yield from cell_errors.missing_corners(self.map, self._glyphs, states, layer.corners)
            return
        lacks_tile = np.isin(states, [UNMATCHED, ABSENT, *layer.choices.variants], invert=True)
        if layer.rules:
            if not self.is_hollow:
                solid = self._parts[layer] == outline.SOLID
                yield from find_leaks(solid, layer.border, self.fill, self.map)
            yield from cell_errors.unmatched(self.map, states, self._parts[layer], layer.rules.path)
        elif layer.kind in joins.PARTIAL_KINDS:
            yield from cell_errors.misplaced(self.map, states, layer.kind)
            # A misplaced cell has had its error, and drawing a tile would not help it.
            lacks_tile &= np.isin(states, joins.states_of(layer.kind))

        def describe(cell: Cell) -> str:
            state = layer.describe(states[cell.yx])
            return f"{cell} needs state {state} of {quote(layer.name)}, which has no tile."

        remedy = "Draw it, and add it to the terrain's layout."
        yield from cell_errors.for_cells(self.map, lacks_tile, "missing-state", describe, remedy)

    def _flood(self, layer: Layer) -> Parts:
        solid = joins.cells_of(self._glyphs, layer.joined)
        if self.is_hollow:
            return np.where(solid, outline.SOLID, outline.OUTSIDE).astype(np.uint8)
        return outline.flood(solid, layer.border, self.fill)

    def _flood_again(self, layer: Layer) -> _Window:
        """Flood the whole map, since one cell can open or close an area. Returns what differs."""
        before = self._parts[layer]
        self._parts[layer] = self._flood(layer)
        y, x = np.nonzero(before != self._parts[layer])
        return _Window.spanning(Cell(int(x.min()), int(y.min())), Cell(int(x.max()), int(y.max())))

    def _join(self, layer: Layer, window: _Window) -> StateArray:
        """The states in a window, worked out from its cells and their neighbours alone."""
        context = self._with_neighbours(window)
        glyphs = self._glyphs[context]
        if layer.rules:
            parts = self._parts[layer][context]
            states = outline.match_rules(parts, layer.rules.table, layer.border)
            # The terrains in `joins` are part of the outline, but draw their own cells.
            other_glyphs = "".join(set(layer.joined) - set(layer.glyphs))
            if other_glyphs:
                states[joins.cells_of(glyphs, other_glyphs)] = ABSENT
        else:
            states = layer.join(glyphs)
        if layer.corners:
            return states[window.within(context).corners()]
        return states[window.within(context)]

    def _join_again(self, layer: Layer, window: _Window) -> list[Cell]:
        """Bring the states in a window up to date. Returns the cells that changed."""
        states = self._join(layer, window)
        stored = self._states[layer][window.corners() if layer.corners else window]
        differs = states != stored
        stored[:] = states
        if layer.corners:
            differs = cells_touching(differs)
        differing = np.argwhere(differs).tolist()
        return [Cell(window.columns.start + x, window.rows.start + y) for y, x in differing]

    def _with_neighbours(self, window: _Window) -> _Window:
        """The window grown by a cell on every side, as far as the map goes."""
        rows, columns = window
        return _Window(
            slice(max(rows.start - 1, 0), min(rows.stop + 1, self.height)),
            slice(max(columns.start - 1, 0), min(columns.stop + 1, self.width)),
        )

    def _cell(self, x: int, y: int) -> Cell:
        cell = Cell(x, y)
        if not self.map.contains(cell):
            message = f"{self.map.why_impassable(cell)}."
            raise refusal(NOWHERE, "outside-map", message, "Name a cell of the map.")
        return cell


def _require_assigned(map: Map, tileset: Tileset) -> None:
    """Refuse a map with characters that the tileset lacks, naming the first cell of each."""
    unassigned = ~joins.cells_of(map.glyphs, tileset.glyphs)
    findings: list[Finding] = []
    while len(findings) < _MOST_UNASSIGNED and unassigned.any():
        cell = map.cell(unassigned.argmax())
        code = map.glyphs[cell.yx]
        findings.append(_unassigned_error(chr(code), tileset, map, cell))
        unassigned &= map.glyphs != code
    if findings:
        raise AsciimapError(*findings)


def _unassigned_error(glyph: str, tileset: Tileset, map: Map, cell: Cell) -> Finding:
    shown = quote(glyph)
    if not glyph[:1].isascii():
        # The code point gives away a character that only looks like one of the tileset's.
        shown += f" (U+{ord(glyph[0]):04X})"
    message = f"The tileset {quote(tileset.name)} has no terrain for {shown}, at {cell}."
    known = listing((quote(known) for known in tileset.glyphs), "or", most=24)
    remedy = f"Type {known}; or turn it into one with --retype; or add it to the tileset."
    if glyph and glyph in string.hexdigits:
        if tileset.wall_glyphs is None:
            remedy += " If this is a map of walls, set passable and void in the tileset."
        else:
            remedy += " If this is a map of walls, give --void its void characters."
    return error(map.locate(cell), "unassigned-character", message, remedy)
