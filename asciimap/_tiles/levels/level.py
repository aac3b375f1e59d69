"""The level: all that an engine's file says. The writers in `exports` only write it down."""

from collections.abc import Mapping

from msgspec import Struct

from asciimap._model.grid import Box
from asciimap._tiles.joining.variation import NOTHING, TileArray
from asciimap._tiles.tilesets.sheets import Sheet
from asciimap._tiles.tilesets.traits import Property

OBJECT_LAYER = "objects"
"""The name under which every format keeps the objects."""


class TileLayer(Struct, frozen=True):
    name: str
    tiles: TileArray
    """Each tile's number on the sheet plus one, or 0 where there is none."""
    offset: tuple[int, int] = (0, 0)
    """In pixels, right and down. A corner set lies half a tile off the map."""
    is_visible: bool = True


class LevelObject(Struct, frozen=True):
    name: str
    type: str
    box: Box
    """In pixels, from the level's top left corner."""
    properties: Mapping[str, Property]
    tile: int = NOTHING
    """Its picture, numbered as in a layer."""


class Level(Struct, frozen=True):
    name: str
    width: int
    height: int
    """Both count tiles."""
    sheet: Sheet
    layers: tuple[TileLayer, ...]
    """From the bottom up. None is empty."""
    objects: tuple[LevelObject, ...]
    """They lie above the layers, and later ones above earlier ones."""
    object_pictures: tuple[TileLayer, ...] = ()
    """The pictures of each kind of object once more, as a hidden layer of tiles."""
