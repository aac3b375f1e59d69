"""Which tiles stop a player.

Engines keep collision with the tile, and not with the cell. So where a bridge opens a way over
solid water, the water under it is a copy of its tile that is not solid.
"""

import numpy as np
from msgspec.structs import replace

from asciimap._model.findings import NOWHERE
from asciimap._model.grid import Glyphs
from asciimap._tiles.joining.joins import cells_of
from asciimap._tiles.joining.variation import NOTHING, TileArray
from asciimap._tiles.tilesets.sheets import Sheet
from asciimap._tiles.tilesets.tileset import Layer, Tileset


class Solids:
    """It depends on the tileset alone, so all the levels of a game can share one sheet."""

    def __init__(self, tileset: Tileset) -> None:
        self._opening_glyphs: dict[str, str] = {}
        """By solid layer, those of its characters that a layer above it opens."""
        self._open_copies = np.arange(len(tileset.tiles), dtype=np.uint32)
        """For each tile, the number of its copy, or its own if it needs none."""
        tiles = list(tileset.tiles)
        solid: set[int] = set()
        for index, layer in enumerate(tileset.layers):
            if not layer.solid:
                continue
            solid.update(_tiles_of(layer))
            if glyphs := _opened_glyphs(layer, above=tileset.layers[index + 1 :]):
                self._opening_glyphs[layer.name] = glyphs
                for tile in _tiles_of(layer):
                    self._open_copies[tile] = len(tiles)
                    tiles.append(tiles[tile])
        sheet = replace(tileset, tiles=tiles).sheet().padded(tileset.padding, NOWHERE)
        self.sheet: Sheet = replace(sheet, solid=frozenset(tile - 1 for tile in solid))

    def with_openings(self, layer_name: str, tiles: TileArray, glyphs: Glyphs) -> TileArray:
        """A layer's tiles, with the copies in the cells that are open."""
        if layer_name not in self._opening_glyphs:
            return tiles
        is_open = cells_of(glyphs, self._opening_glyphs[layer_name])
        return np.where(is_open, self._open_copies[tiles], tiles)


def _tiles_of(layer: Layer) -> list[int]:
    tiles = {variant.tile for variants in layer.choices.variants.values() for variant in variants}
    return sorted(tiles - {NOTHING})


def _opened_glyphs(layer: Layer, above: tuple[Layer, ...]) -> str:
    opening = "".join(each.glyphs for each in above if each.solid is False)
    return "".join(glyph for glyph in layer.glyphs if glyph in opening)
