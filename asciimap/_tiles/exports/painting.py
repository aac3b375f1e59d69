"""Paint layers of tiles into a PNG, a band of scanlines at a time.

Pillow would need the whole picture in memory, and would spend most of its time
on filters that tile art is better without: its repeats compress as they are.
"""

import os
import struct
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import product

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray
from PIL import Image

from asciimap._formats.checksum import PNG_SIGNATURE, png_chunk
from asciimap._model.grid import Indices
from asciimap._tiles.images import Pixels, Size
from asciimap._tiles.joining.corners import half_cell
from asciimap._tiles.joining.variation import NOTHING, TileArray

Progress = Callable[[int, int], None]
"""A function that is told how many steps are done, and how many there are in all."""

_Scanlines = NDArray[np.uint8]
"""A row for each line of pixels, as a PNG stores it before compression."""

_BAND_BYTES = 2**21
_COMPRESSION_LEVEL = 4
_WORKERS = min(os.cpu_count() or 1, 8)

# These come from the specifications of PNG, zlib and deflate.
_BIT_DEPTH = 8
_COLOR_TYPE_INDEXED = 3
_COLOR_TYPE_RGBA = 6
_LARGEST_PALETTE = 256
_ZLIB_HEADER = b"\x78\x5e"
_EMPTY_LAST_BLOCK = b"\x03\x00"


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
    # A scanline starts with a byte for its filter, which stays 0 for none.
    scanline_bytes = 1 + columns * tile_lines.shape[1]

    def draw_band(lines: range) -> _Scanlines:
        map_rows, lines_in_tile = np.divmod(np.array(lines) // scale, tile_height)
        wanted = stacks.numbers[map_rows] * tile_height + lines_in_tile[:, np.newaxis]
        scanlines = np.zeros((len(lines), scanline_bytes), np.uint8)
        scanlines[:, 1:] = tile_lines.take(wanted, axis=0).reshape(len(lines), -1)
        return scanlines

    band_height = max(1, _BAND_BYTES // scanline_bytes)
    bands = [range(top, min(top + band_height, height)) for top in range(0, height, band_height)]
    chunks = _header_chunks(width, height, palette)
    for data in _compress(draw_band, bands, progress):
        chunks.append(png_chunk(b"IDAT", data))
    return b"".join([PNG_SIGNATURE, *chunks, png_chunk(b"IEND", b"")])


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


def _header_chunks(width: int, height: int, palette: Pixels | None) -> list[bytes]:
    color_type = _COLOR_TYPE_RGBA if palette is None else _COLOR_TYPE_INDEXED
    # The three zero bytes ask for the usual compression and filters, and no interlacing.
    chunks = [png_chunk(b"IHDR", struct.pack(">IIBBxxx", width, height, _BIT_DEPTH, color_type))]
    if palette is not None:
        rgb, alpha = palette[:, :3], palette[:, 3]
        chunks.append(png_chunk(b"PLTE", rgb.tobytes()))
        if alpha.min() < 255:
            chunks.append(png_chunk(b"tRNS", alpha.tobytes()))
    return chunks


def _compress(
    draw_band: Callable[[range], _Scanlines], bands: list[range], progress: Progress
) -> Iterator[bytes]:
    """One zlib stream in pieces. Each band is compressed alone, so all cores can share the work."""
    yield _ZLIB_HEADER
    checksum = zlib.adler32(b"")
    pending = []
    with ThreadPoolExecutor(_WORKERS) as pool:
        for done, lines in enumerate(bands, 1):
            scanlines = draw_band(lines)
            checksum = zlib.adler32(scanlines.data, checksum)
            try:
                pending.append(pool.submit(_deflate, scanlines))
            except RuntimeError as failure:
                # The pool raises this when there is no memory for a new thread's stack.
                raise MemoryError from failure
            # Waiting for the oldest band keeps only a few of them in memory.
            if len(pending) > _WORKERS:
                yield pending.pop(0).result()
            progress(done, len(bands))
        for future in pending:
            yield future.result()
    yield _EMPTY_LAST_BLOCK + struct.pack(">I", checksum)


def _deflate(scanlines: _Scanlines) -> bytes:
    """Deflate blocks with no header and no end, so that other blocks can follow them."""
    stream = zlib.compressobj(_COMPRESSION_LEVEL, wbits=-zlib.MAX_WBITS)
    return stream.compress(scanlines.data) + stream.flush(zlib.Z_SYNC_FLUSH)
