"""Paint layers of tiles into a PNG, a band of scanlines at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import product

import numpy as np
from msgspec import Struct
from PIL import Image

from asciimap._formats.png import Colors, Samples, write_png
from asciimap._model.grid import Indices
from asciimap._model.progress import Progress
from asciimap._tiles.images import Pixels, Size
from asciimap._tiles.joining.corners import half_cell
from asciimap._tiles.joining.variation import NOTHING, TileArray

_BAND_BYTES = 2**21
_COMPRESSION_LEVEL = 4
_LARGEST_PALETTE = 256


class Stacks(Struct, frozen=True):
    """The layers of a map, blended. A stack is the tiles that lie on each other in a cell."""

    numbers: Indices
    """Indexed `[y, x]`: each cell's position in `pictures`."""
    pictures: Pixels


def blend(layers: Iterable[TileArray], tiles: Sequence[Pixels], shape: tuple[int, int]) -> Stacks:
    """Blend each different stack of tiles once, however many cells have it."""
    numbers = np.zeros(shape, np.intp)
    pictures = [tiles[NOTHING]]
    for layer, picture_of in _on_cells(layers, tiles, shape):
        drawn = layer != NOTHING
        # One number stands for the stack so far and the tile on it, so that NumPy can compare them.
        pairs, positions = np.unique(
            numbers[drawn] * len(tiles) + layer[drawn], return_inverse=True
        )
        numbers[drawn] = positions + len(pictures)
        for pair in pairs:
            stack, tile = divmod(pair, len(tiles))
            pictures.append(_composite(pictures[stack], picture_of(tile)))
    return Stacks(numbers, np.array(pictures))


def _on_cells(
    layers: Iterable[TileArray], tiles: Sequence[Pixels], shape: tuple[int, int]
) -> Iterator[tuple[TileArray, Callable[[int], Pixels]]]:
    """Layers of the map's shape, each with a function that gives what a tile shows in its cell.

    The larger layer of a corner set makes four, one for the tile at each corner of a cell.
    """
    rows, columns = shape
    for layer in layers:
        if layer.shape == shape:
            yield layer, tiles.__getitem__
            continue
        for down, across in product((0, 1), repeat=2):
            at_corner = layer[down : down + rows, across : across + columns]
            yield at_corner, partial(_part_on_cell, tiles, across, down)


def _part_on_cell(tiles: Sequence[Pixels], across: int, down: int, tile: int) -> Pixels:
    """The quarter of a tile that lies on a cell. `across` and `down` say at which corner."""
    width, height = Size.of(tiles[tile])
    left, top = half_cell(width, height)
    four_cells = np.zeros((2 * height, 2 * width, 4), np.uint8)
    four_cells[height - top :, width - left :][:height, :width] = tiles[tile]
    return four_cells[(1 - down) * height :, (1 - across) * width :][:height, :width]


def paint(stacks: Stacks, scale: int, progress: Progress) -> bytes:
    """The PNG of a map, with a palette if its colours fit in one."""
    palette, samples = _with_palette(stacks.pictures)
    stack_count, tile_height, tile_width = stacks.pictures.shape[:3]
    rows, columns = stacks.numbers.shape
    width = columns * tile_width * scale
    height = rows * tile_height * scale

    # Every line of every stack's picture, widened already. A scanline is some of them end to end.
    tile_lines = samples.repeat(scale, axis=2).reshape(stack_count * tile_height, -1)
    band_height = max(1, _BAND_BYTES // (1 + columns * tile_lines.shape[1]))
    tops = range(0, height, band_height)

    def bands() -> Iterator[Samples]:
        for done, top in enumerate(tops, 1):
            lines = np.arange(top, min(top + band_height, height))
            map_rows, lines_in_tile = np.divmod(lines // scale, tile_height)
            wanted = stacks.numbers[map_rows] * tile_height + lines_in_tile[:, np.newaxis]
            yield tile_lines.take(wanted, axis=0).reshape(len(lines), width, -1)
            progress(done, len(tops))

    colors: Colors = "RGBA" if palette is None else palette
    return write_png(width, height, colors, bands(), _COMPRESSION_LEVEL)


def _composite(below: Pixels, above: Pixels) -> Pixels:
    return np.asarray(Image.alpha_composite(Image.fromarray(below), Image.fromarray(above)))


def _with_palette(pictures: Pixels) -> tuple[Pixels | None, Pixels]:
    """The colours and each pixel's position among them, or None and the pixels if they are many."""
    # Seen as one 32-bit number, a colour can be sorted and searched for.
    pixels = pictures.view(np.uint32)
    colors = np.unique(pixels)
    if len(colors) > _LARGEST_PALETTE:
        return None, pictures
    palette = colors.view(np.uint8).reshape(-1, 4)
    return palette, np.searchsorted(colors, pixels).astype(np.uint8)
