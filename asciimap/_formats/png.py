"""Write a PNG a band of scanlines at a time.

Pillow would need the whole picture in memory, and would spend most of its time
on filters that tiles are better without: their repeats compress as they are.
"""

import os
import struct
import zlib
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from asciimap._formats.checksum import PNG_SIGNATURE, png_chunk

Samples = NDArray[np.uint8]
"""Indexed `[y, x, channel]`."""

Colors = Literal["RGB", "RGBA"] | NDArray[np.uint8]
"""The channels of each pixel, or a palette of RGBA colours in which a pixel is a position."""

_WORKERS = min(os.cpu_count() or 1, 8)

# These come from the specifications of PNG, zlib and deflate.
_BIT_DEPTH = 8
_COLOR_TYPES = {"RGB": 2, "RGBA": 6}
_COLOR_TYPE_INDEXED = 3
_ZLIB_HEADER = b"\x78\x5e"
_EMPTY_LAST_BLOCK = b"\x03\x00"


def write_png(
    width: int, height: int, colors: Colors, bands: Iterable[Samples], compression: int
) -> bytes:
    """`bands` go from top to bottom. `compression` is zlib's level."""
    chunks = _header_chunks(width, height, colors)
    chunks += [png_chunk(b"IDAT", data) for data in _compress(bands, compression)]
    return b"".join([PNG_SIGNATURE, *chunks, png_chunk(b"IEND", b"")])


def _header_chunks(width: int, height: int, colors: Colors) -> list[bytes]:
    color_type = _COLOR_TYPES[colors] if isinstance(colors, str) else _COLOR_TYPE_INDEXED
    # The three zero bytes ask for the usual compression and filters, and no interlacing.
    chunks = [png_chunk(b"IHDR", struct.pack(">IIBBxxx", width, height, _BIT_DEPTH, color_type))]
    if not isinstance(colors, str):
        rgb, alpha = colors[:, :3], colors[:, 3]
        chunks.append(png_chunk(b"PLTE", rgb.tobytes()))
        if alpha.min() < 255:
            chunks.append(png_chunk(b"tRNS", alpha.tobytes()))
    return chunks


def _compress(bands: Iterable[Samples], level: int) -> Iterator[bytes]:
    """One zlib stream in pieces. Each band is compressed alone, so all cores can share the work."""
    yield _ZLIB_HEADER
    checksum = zlib.adler32(b"")
    pending: list[Future[bytes]] = []
    with ThreadPoolExecutor(_WORKERS) as pool:
        for band in bands:
            # A scanline starts with a byte for its filter, which is 0 for none.
            scanlines = np.pad(band.reshape(len(band), -1), ((0, 0), (1, 0))).data
            checksum = zlib.adler32(scanlines, checksum)
            try:
                pending.append(pool.submit(_deflate, scanlines, level))
            except RuntimeError as failure:
                # The pool raises this when there is no memory for a new thread's stack.
                raise MemoryError from failure
            # Waiting for the oldest band keeps only a few of them in memory.
            if len(pending) > _WORKERS:
                yield pending.pop(0).result()
        for future in pending:
            yield future.result()
    yield _EMPTY_LAST_BLOCK + struct.pack(">I", checksum)


def _deflate(scanlines: memoryview, level: int) -> bytes:
    """Deflate blocks with no header and no end, so that other blocks can follow them."""
    stream = zlib.compressobj(level, wbits=-zlib.MAX_WBITS)
    return stream.compress(scanlines) + stream.flush(zlib.Z_SYNC_FLUSH)
