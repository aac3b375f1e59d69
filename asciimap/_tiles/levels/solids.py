"""Which tiles stop a player.

Engines keep collision with the tile, and not with the cell. So where a bridge opens a way over
solid water, the water under it is a copy of its tile that is not solid.

A tile of a corner set lies on four cells. An engine that follows shapes gets one for each solid
quarter, so that what is painted there later collides too. Any other needs whole tiles, and gets
a layer of transparent ones on the solid cells.
"""

from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from asciimap._model.findings import NOWHERE
from asciimap._model.grid import Glyphs, Mask
from asciimap._tiles.joining.corners import Corners, cells_touching, half_cell
from asciimap._tiles.joining.joins import cells_of
from asciimap._tiles.joining.variation import NOTHING, TileArray
from asciimap._tiles.tilesets.sheets import Sheet
from asciimap._tiles.tilesets.tileset import Layer, Tileset
from asciimap._tiles.tilesets.traits import NO_TRAITS, Shape, Traits

SOLID = "solid"
"""The property of a tile or an object that stops a player."""


class Solids:
    """It depends on the tileset alone, so all the levels of a game can share one sheet."""

    def __init__(self, tileset: Tileset, *, follows_shapes: bool) -> None:
        self._tileset = tileset
        self._layers = {layer.name: layer for layer in tileset.layers}
        self._follows_shapes = follows_shapes
        self._traits = dict(tileset.traits)
        self._opening_glyphs: dict[str, str] = {}
        """By layer that collides, those of its characters that a layer above it opens."""
        self._open_copies = np.arange(len(tileset.tiles), dtype=np.uint32)
        """For each tile, the number of its copy, or its own if it needs none."""
        tiles = list(tileset.tiles)
        for index, layer in enumerate(tileset.layers):
            self._mark(layer)
            colliding = [tile for tile in _tiles_of(layer) if self._traits_of(tile).shapes]
            if glyphs := _opened_glyphs(layer, above=tileset.layers[index + 1 :]):
                self._opening_glyphs[layer.name] = glyphs
                for tile in colliding:
                    self._open_copies[tile] = len(tiles)
                    self._traits[len(tiles)] = _opened(self._traits[tile])
                    tiles.append(tiles[tile])
        sheet = replace(tileset, tiles=tiles, traits=self._traits).sheet()
        self.sheet: Sheet = sheet.padded(tileset.padding, NOWHERE)

    def with_openings(self, layer_name: str, tiles: TileArray, glyphs: Glyphs) -> TileArray:
        """A layer's tiles, with the copies in the cells that are open."""
        layer = self._layers[layer_name]
        if layer_name in self._opening_glyphs:
            tiles = np.where(self._open_places(layer, glyphs), self._open_copies[tiles], tiles)
        if layer.stands_for and self._follows_shapes:
            # Transparent tiles are left only where the art does not collide for them.
            art = self._layers[layer.stands_for.layer]
            assert art.corners is not None
            is_in_art = art.corners.terrain_numbers(glyphs) == layer.stands_for.number
            is_by_opening = cells_touching(self._open_places(art, glyphs))
            tiles = np.where(is_in_art & ~is_by_opening, np.uint32(NOTHING), tiles)
        return tiles

    def _open_places(self, layer: Layer, glyphs: Glyphs) -> Mask:
        """The cells that are open or, for a corner set, the corners of those."""
        is_open = cells_of(glyphs, self._opening_glyphs.get(layer.name, ""))
        return cells_touching(np.pad(is_open, 1)) if layer.corners else is_open

    def _traits_of(self, tile: int) -> Traits:
        return self._traits.get(tile, NO_TRAITS)

    def _mark(self, layer: Layer) -> None:
        """Give a layer's tiles their collision. Shapes that an artist drew are kept."""
        whole_cell = (self._on_cell(0, 0, *self._tileset.tile_size),)
        for tile in _tiles_of(layer):
            traits = self._traits_of(tile)
            if layer.solid is False:
                self._traits[tile] = _opened(traits)
            elif layer.solid or traits.properties.get(SOLID) is True:
                properties = {**traits.properties, SOLID: True}
                shapes = traits.shapes or whole_cell
                self._traits[tile] = replace(traits, properties=properties, shapes=shapes)
        if layer.corners and self._follows_shapes:
            for state, variants in layer.choices.variants.items():
                quarters = tuple(self._solid_quarters(layer, layer.corners.drawn[state]))
                for variant in variants:
                    traits = self._traits_of(variant.tile)
                    self._traits[variant.tile] = replace(traits, shapes=traits.shapes or quarters)

    def _solid_quarters(self, art: Layer, corners: Corners) -> Iterator[Shape]:
        solid_terrains = {
            each.stands_for.number
            for each in self._tileset.layers
            if each.solid and each.stands_for and each.stands_for.layer == art.name
        }
        width, height = self._tileset.tile_size
        left, top = half_cell(width, height)
        quarters = (
            self._on_cell(x, y, across, down)
            for y, down in ((0, top), (top, height - top))
            for x, across in ((0, left), (left, width - left))
        )
        for terrain, quarter in zip(corners, quarters, strict=True):
            if terrain in solid_terrains:
                yield quarter

    def _on_cell(self, x: int, y: int, width: int, height: int) -> Shape:
        """A rectangle that stays on the grid, wherever the drawing offset puts the picture."""
        right, down = self._tileset.offset
        return Shape.rectangle(x - right, y - down, width, height)


def _opened(traits: Traits) -> Traits:
    properties = {key: value for key, value in traits.properties.items() if key != SOLID}
    return replace(traits, properties=properties, shapes=())


def _tiles_of(layer: Layer) -> list[int]:
    tiles = {variant.tile for variants in layer.choices.variants.values() for variant in variants}
    return sorted(tiles - {NOTHING})


def _opened_glyphs(layer: Layer, above: tuple[Layer, ...]) -> str:
    opening = "".join(
        each.glyphs for each in above if each.solid is False and not _is_part(each, layer)
    )
    return "".join(glyph for glyph in layer.glyphs if glyph in opening)


def _is_part(layer: Layer, art: Layer) -> bool:
    """A terrain of a corner set does not lie over that set."""
    return layer.stands_for is not None and layer.stands_for.layer == art.name
