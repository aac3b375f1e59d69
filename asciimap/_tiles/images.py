"""Pictures as arrays: reading PNG files, writing small ones, and packing tiles on a sheet."""

import io
import math
import warnings
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray
from PIL import Image, PngImagePlugin

from asciimap._formats.checksum import PNG_SIGNATURE
from asciimap._model.findings import Location, refusal
from asciimap._model.limits import require_pixels
from asciimap._workspace.image_decoding import PILLOW_ERRORS

Pixels = NDArray[np.uint8]
"""RGBA, indexed `[..., y, x, channel]`. Leading axes count tiles, frames or directions."""


class Size(NamedTuple):
    """A width and a height in pixels."""

    width: int
    height: int

    def __str__(self) -> str:
        return f"{self.width}×{self.height}"

    @classmethod
    def of(cls, pixels: Pixels) -> "Size":
        return cls(pixels.shape[-2], pixels.shape[-3])


class Picture(Struct, frozen=True):
    pixels: Pixels
    description: str | None
    """The PNG's Description text, where a DMI file lists its states."""


def read_png(data: bytes, at: Location) -> Picture:
    if not data.startswith(PNG_SIGNATURE):
        raise refusal(at, "bad-image", "This is not a PNG image.", "Save it as PNG.")
    try:
        # `Image.open` is avoided because its limit on size is lower than ours, and global.
        with warnings.catch_warnings(action="ignore"):
            image = PngImagePlugin.PngImageFile(io.BytesIO(data))
            require_pixels(*image.size, at, "Crop it to the tiles that you need.")
            return Picture(_rgba(image), image.info.get("Description"))
    except (*PILLOW_ERRORS, Image.DecompressionBombError):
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
    """A view of the whole tiles of a sheet, indexed `[row, column]`."""
    size = Size.of(sheet)
    rows, columns = size.height // tile.height, size.width // tile.width
    whole = sheet[: rows * tile.height, : columns * tile.width]
    return whole.reshape(rows, tile.height, columns, tile.width, 4).swapaxes(1, 2)


def split_exactly(sheet: Pixels, tile: Size, at: Location) -> Pixels:
    """Like `split`, but refuses a sheet that has pixels left over."""
    size = Size.of(sheet)
    if size.width % tile.width or size.height % tile.height:
        columns = max(1, round(size.width / tile.width))
        rows = max(1, round(size.height / tile.height))
        nearest = Size(columns * tile.width, rows * tile.height)
        message = f"The image is {size} pixels, which does not divide into tiles of {tile}."
        remedy = f"Correct the tile size, give --margin and --spacing, or make it {nearest}."
        raise refusal(at, "bad-size", message, remedy)
    return split(sheet, tile)


def pack(tiles: Sequence[Pixels | None], tile: Size, columns: int | None = None) -> Pixels:
    """A sheet of the tiles in reading order. Without `columns`, it is about square."""
    if columns is None:
        columns = max(1, math.ceil(math.sqrt(len(tiles))))
    rows = max(1, math.ceil(len(tiles) / columns))
    sheet = np.zeros((rows * tile.height, columns * tile.width, 4), np.uint8)
    sheet_tiles = split(sheet, tile)
    for number, pixels in enumerate(tiles):
        if pixels is not None:
            row, column = divmod(number, columns)
            sheet_tiles[row, column] = pixels
    return sheet


def _rgba(image: Image.Image) -> Pixels:
    if not image.mode.startswith("I"):
        return np.asarray(image.convert("RGBA"))
    # The image is 16-bit grey. Pillow would clip that to 8 bits, so it is scaled here.
    levels = np.asarray(image)
    grey = levels >> 8
    alpha = np.where(levels == image.info.get("transparency", -1), 0, 255)
    return np.stack([grey, grey, grey, alpha], axis=-1).astype(np.uint8)
