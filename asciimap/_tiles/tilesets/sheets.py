"""A sheet of tiles and what they mean, as an engine's tileset file describes it."""

import math
from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from asciimap._model.findings import Location
from asciimap._model.limits import require_pixels
from asciimap._tiles.images import Pixels, Size, pack
from asciimap._tiles.joining.corners import Corners
from asciimap._tiles.tilesets.padding import NO_PADDING, Padding, add_padding
from asciimap._tiles.tilesets.traits import Property, Traits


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
    traits: Mapping[int, Traits] = {}
    first_frames: Mapping[int, int] = {}
    """For each animated tile, the number of its first frame. The others follow in that row."""
    offset: tuple[int, int] = (0, 0)
    """How many pixels right of and below its cell each tile is drawn."""
    properties: Mapping[str, Property] = {}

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

    @property
    def still_count(self) -> int:
        """How many tiles come before the frames."""
        return min(self.first_frames.values(), default=self.tile_count)


def pack_with_frames(
    tiles: Sequence[Pixels], traits: Mapping[int, Traits], size: Size, at: Location
) -> tuple[Pixels, dict[int, int]]:
    """A sheet of the tiles and then their frames, and the `first_frames` of it."""
    animations = {tile: each.frames for tile, each in sorted(traits.items()) if each.frames}
    lengths = [len(frames) for frames in animations.values()]
    columns = max([1, math.ceil(math.sqrt(len(tiles) + sum(lengths))), *lengths])
    places: list[Pixels | None] = list(tiles)
    first_frames = {}
    for tile, frames in animations.items():
        # Godot finds a tile's frames by stepping along its row.
        left_in_row = -len(places) % columns
        if left_in_row < len(frames):
            places += [None] * left_in_row
        first_frames[tile] = len(places)
        places += [frame.pixels for frame in frames]
    require_pixels(size.width * len(places), size.height, at, "Use fewer frames or smaller tiles.")
    return pack(places, size, columns), first_frames
