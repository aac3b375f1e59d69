"""A sheet of tiles and what they mean, as an engine's tileset file describes it."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from asciimap._model.findings import Location
from asciimap._tiles.images import Pixels, Size
from asciimap._tiles.joining.corners import Corners
from asciimap._tiles.tilesets.padding import NO_PADDING, Padding, add_padding


class TerrainSet(Struct, frozen=True):
    """The tiles among which an engine's terrain brush chooses."""

    name: str
    kind: int
    states: Mapping[int, int]
    """The state of each tile, by its number on the sheet."""


class CornerSet(Struct, frozen=True):
    """The tiles among which a brush chooses by the terrains at their corners."""

    name: str
    terrain_names: Sequence[str]
    corners: Mapping[int, Corners]
    """The corners of each tile, by its number on the sheet."""


class Sheet(Struct, frozen=True):
    """Tiles are numbered from 0 in reading order."""

    name: str
    pixels: Pixels
    tile_size: Size
    terrains: tuple[TerrainSet | CornerSet, ...]
    weights: Mapping[int, float]
    """The weight of each tile, by its number, where that is not 1."""
    padding: Padding = NO_PADDING
    solid: frozenset[int] = frozenset()
    """The numbers of the tiles that stop a player."""

    def padded(self, padding: Padding, at: Location) -> "Sheet":
        """This sheet, which has no padding yet, with some."""
        pixels = add_padding(self.pixels, self.tile_size, padding, at)
        return replace(self, pixels=pixels, padding=padding)

    @property
    def columns(self) -> int:
        return self.padding.tiles_along(Size.of(self.pixels).width, self.tile_size.width)

    @property
    def tile_count(self) -> int:
        rows = self.padding.tiles_along(Size.of(self.pixels).height, self.tile_size.height)
        return self.columns * rows
