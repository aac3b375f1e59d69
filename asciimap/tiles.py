"""Autojoining: join states, tilesets on maps, and tilesets cut from templates.

The names in `__all__` are the public API. docs/python.md has an example.
Refusals raise `asciimap.AsciimapError`, and warnings use `warnings`.
"""

from asciimap._tiles.cutting.cutting import Cut, cut
from asciimap._tiles.exports.saving import save
from asciimap._tiles.joining.states import States, classify, join
from asciimap._tiles.tilesets.maps import load_map
from asciimap._tiles.tilesets.tileset import Tileset
from asciimap._tiles.tilesets.tileset_file import load_tileset
from asciimap._tiles.tilesets.tiling import Tiling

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
