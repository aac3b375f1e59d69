"""Pictures as arrays: reading PNG files, writing small ones, and packing tiles on a sheet."""

import io
import math
import struct
import warnings
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, PngImagePlugin

from asciimap._model.findings import Location, refusal
from asciimap._model.limits import require_pixels

Pixels = NDArray[np.uint8]
"""RGBA, indexed `[..., y, x, channel]`. Leading axes count tiles, frames or directions."""

PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, IndexError, struct.error)
"""What Pillow raises for a broken file."""


class Size(NamedTuple):
    """In pixels."""

    width: int
    height: int

    def __str__(self) -> str:
        return f"{self.width}×{self.height}"

    @classmethod
    def of(cls, pixels: Pixels) -> "Size":
        return cls(pixels.shape[-2], pixels.shape[-3])


class Picture(NamedTuple):
    pixels: Pixels
    description: str | None


def read_png(data: bytes, at: Location) -> Picture:
    if not data.startswith(PNG_SIGNATURE):
        raise refusal(at, "bad-image", "This is not a PNG image.", "Save it as PNG.")
    try:
        # Not `Image.open`, whose own limit on size is lower than ours, and global.
        with warnings.catch_warnings(action="ignore"):
            image = PngImagePlugin.PngImageFile(io.BytesIO(data))
            require_pixels(*image.size, at, "Crop it to the tiles that you need.")
            return Picture(_rgba(image), image.info.get("Description"))
    except (*_DAMAGE, Image.DecompressionBombError):
        message = "This PNG image is damaged or cut short."
        raise refusal(at, "bad-image", message, "Save or copy it again.") from None


def write_png(pixels: Pixels, description: str | None = None) -> bytes:
    info = PngImagePlugin.PngInfo()
    if description is not None:
        info.add_text("Description", description, zip=True)
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "PNG", pnginfo=info)
    return file.getvalue()


def split(sheet: Pixels, tile: Size) -> Pixels:
    """The whole tiles of a sheet, indexed `[row, column]`."""
    rows, columns = len(sheet) // tile.height, sheet.shape[1] // tile.width
    whole = sheet[: rows * tile.height, : columns * tile.width]
    return whole.reshape(rows, tile.height, columns, tile.width, 4).swapaxes(1, 2)


def pack(tiles: Sequence[Pixels | None], tile: Size, columns: int | None = None) -> Pixels:
    """A sheet of the tiles in reading order, about square unless told."""
    columns = columns or math.isqrt(max(len(tiles) - 1, 0)) + 1
    rows = max(1, math.ceil(len(tiles) / columns))
    sheet = np.zeros((rows * tile.height, columns * tile.width, 4), np.uint8)
    places = split(sheet, tile)
    for number, pixels in enumerate(tiles):
        if pixels is not None:
            places[divmod(number, columns)] = pixels
    return sheet


def _rgba(image: Image.Image) -> Pixels:
    if not image.mode.startswith("I"):
        return np.asarray(image.convert("RGBA"))
    deep = np.asarray(image)  # 16-bit grey, which Pillow would clip rather than scale.
    alpha = (deep != image.info.get("transparency", -1)) * 255
    return np.stack([deep >> 8] * 3 + [alpha], axis=-1).astype(np.uint8)
