"""Autojoining: join states, tilesets on maps, and tilesets cut from templates.

The names in `__all__` are the public API. docs/tiles.md and docs/cutting.md have examples.
"""

from asciimap._tiles.cutting import Cut, cut
from asciimap._tiles.export import save
from asciimap._tiles.maps import load_map
from asciimap._tiles.states import States, classify, join
from asciimap._tiles.tileset import Tileset
from asciimap._tiles.tileset_file import load_tileset
from asciimap._tiles.tiling import Tiling

__all__ = [
    "Cut",
    "States",
    "Tileset",
    "Tiling",
    "classify",
    "cut",
    "join",
    "load_map",
    "load_tileset",
    "save",
]
