"""Read any image of templates as a DMI icon, so that cutting has one form of input."""

from collections.abc import Mapping
from typing import Literal, get_args

import numpy as np
from msgspec import Struct

from asciimap._model.findings import NOWHERE, Finding, Location, listing, quote, refusal, warning
from asciimap._tiles.cutting import dmi
from asciimap._tiles.cutting.dmi import Icon, IconState
from asciimap._tiles.images import Pixels, Size, read_png, split_exactly
from asciimap._tiles.tilesets import templates
from asciimap._tiles.tilesets.padding import NO_PADDING, WIDEST_PADDING, Padding, remove_padding
from asciimap._tiles.tilesets.templates import BLOCKS, Block, Templates

ImageFormat = Literal["strip", "rpgmaker", "rpgmaker-wall", "3x3", "dmi"]

_ONE_IMAGE = (("dirs", "1"), ("frames", "1"))
_KNOWN_SHAPES = "A strip is 4 to 8 tiles, and a block is 2×3, 2×2 or 3×3."


class TemplateImage(Struct, frozen=True):
    icon: Icon
    whole: Mapping[int, Pixels]
    """The tiles of a block that need no cutting, as in `Templates`."""
    findings: tuple[Finding, ...] = ()


def read_icon(
    data: bytes,
    at: Location,
    *,
    format: ImageFormat | None,
    tile_size: Size | None,
    seam: tuple[int, int] | None,
    padding: Padding,
) -> TemplateImage:
    """The icon in a DMI file, or one whose states are the templates of a strip or a block."""
    if data.startswith(dmi.LEGACY_SIGNATURE):
        message = "This is a legacy DMI file, from before BYOND 4."
        raise refusal(at, "legacy-dmi", message, "Open it in Dream Maker and save it again.")
    picture = read_png(data, at)
    _require_valid_options(format, tile_size)
    if format is None and (at.path.lower().endswith(".dmi") or dmi.is_dmi(picture)):
        format = "dmi"

    if format == "dmi":
        if padding != NO_PADDING:
            message = "A DMI file has no margin or spacing."
            raise refusal(at, "bad-option", message, "Leave out --margin and --spacing.")
        icon = dmi.read_dmi(picture, at)
        if tile_size is not None and tile_size != icon.size:
            message = f"This DMI file says that its tiles are {icon.size}."
            raise refusal(at, "bad-size", message, "Leave out --tile.")
        return TemplateImage(icon, whole={})
    pixels = _without_padding(picture.pixels, tile_size, padding, at)
    if format in BLOCKS:
        block = BLOCKS[format]
        findings: list[Finding] = []
        if format == "rpgmaker" and tile_size is None:
            tile_size, findings = _infer_floor_tile(Size.of(pixels), at)
        tiles = _split_block(pixels, block, tile_size, at)
        return _as_icon(templates.from_block(block, tiles, seam, at), findings)
    findings = _check_strip_shape(pixels, tile_size, at) if format is None else []
    strip = _split_strip(pixels, tile_size, at)
    return _as_icon(templates.from_strip(strip, seam, at), findings)


def _require_valid_options(format: ImageFormat | None, tile_size: Size | None) -> None:
    if format is not None and format not in get_args(ImageFormat):
        remedy = f"Use {listing(get_args(ImageFormat), 'or')}."
        raise refusal(NOWHERE, "bad-option", f"{quote(str(format))} is not a format.", remedy)
    if tile_size is not None and min(tile_size) < 1:
        raise refusal(
            NOWHERE, "bad-size", f"A tile cannot be {tile_size}.", "Give sizes from 1 up."
        )


def _without_padding(
    pixels: Pixels, tile_size: Size | None, padding: Padding, at: Location
) -> Pixels:
    if padding == NO_PADDING:
        return pixels
    if not all(0 <= gap <= WIDEST_PADDING for gap in (padding.margin, padding.spacing)):
        remedy = f"Give 0 to {WIDEST_PADDING} pixels."
        raise refusal(NOWHERE, "bad-option", f"No image can have {padding}.", remedy)
    if tile_size is None:
        message = "With a margin or spacing, the size of a tile cannot be guessed."
        raise refusal(at, "bad-size", message, "Give --tile W,H.")
    size = Size.of(pixels)
    if not padding.fits(size, tile_size):
        message = (
            f"The image is {size} pixels, "
            f"which does not divide into tiles of {tile_size} with {padding}."
        )
        raise refusal(at, "bad-size", message, "Correct --tile, --margin or --spacing.")
    return remove_padding(pixels, tile_size, padding)


def _as_icon(found: Templates, findings: list[Finding]) -> TemplateImage:
    states = (
        IconState(str(template), _ONE_IMAGE, images=pixels[np.newaxis, np.newaxis])
        for template, pixels in found.drawn.items()
    )
    whole = {state: pixels[np.newaxis, np.newaxis] for state, pixels in found.whole.items()}
    return TemplateImage(Icon(found.size, tuple(states)), whole, tuple(findings))


def _check_strip_shape(pixels: Pixels, tile_size: Size | None, at: Location) -> list[Finding]:
    """An image of no stated format is a strip, which may run over several rows.

    It is refused if it is more likely something else, and gets a warning if it could be either.
    """
    if tile_size is None:
        return []
    rows, columns = split_exactly(pixels, tile_size, at).shape[:2]
    if rows == 1 or columns == 1:
        return []
    blocks_by_shape = {(block.columns, block.rows): name for name, block in BLOCKS.items()}
    block_name = blocks_by_shape.get((columns, rows))
    # Six tiles in that shape are nearly always RPG Maker's floor, and seldom six templates.
    if rows * columns > len(templates.STRIP) or block_name == "rpgmaker":
        message = f"The image holds {columns}×{rows} tiles, which is not a strip."
        remedy = f"{_KNOWN_SHAPES} Crop it to one of those."
        if block_name:
            remedy = f"If it is a block, give --from {block_name}."
        raise refusal(at, "bad-size", message, remedy)
    if block_name is None:
        return []
    message = (
        f"The image holds {columns}×{rows} tiles, which are cut as templates in reading order."
    )
    remedy = f"If it is a block, give --from {block_name}; if not, give --from strip."
    return [warning(at, "ambiguous-shape", message, remedy)]


def _infer_floor_tile(size: Size, at: Location) -> tuple[Size | None, list[Finding]]:
    """The size of a tile in RPG Maker's floor block, square or not, or None if it is no block."""
    block = BLOCKS["rpgmaker"]
    if size.width % block.columns or size.height % block.rows or _is_whole_a2_sheet(size):
        return None, []
    tile_size = Size(size.width // block.columns, size.height // block.rows)
    other_blocks = _block_remedy(size)
    if tile_size.width == tile_size.height or other_blocks is None:
        return tile_size, []
    message = f"The image is {size} pixels, so it is cut as {block} of {tile_size}."
    remedy = (
        f"{other_blocks} If the size is right, give --tile {tile_size.width},{tile_size.height}."
    )
    return tile_size, [warning(at, "ambiguous-shape", message, remedy)]


def _split_strip(pixels: Pixels, tile_size: Size | None, at: Location) -> Pixels:
    """The tiles of a strip in reading order. They are square unless their size is given."""
    size = Size.of(pixels)
    if tile_size is None:
        if size.width % size.height or size.width == size.height:
            message = (
                f"The image is {size} pixels, which does not divide into a row of square tiles."
            )
            raise refusal(at, "bad-size", message, _strip_remedy(size))
        tile_size = Size(size.height, size.height)
    tiles = split_exactly(pixels, tile_size, at)
    rows, columns = tiles.shape[:2]
    count = rows * columns
    if count > len(templates.STRIP):
        message = f"The image holds {count:,} tiles of {tile_size}, where a strip has 4 to 8."
        raise refusal(at, "bad-size", message, _strip_remedy(size))
    return tiles.reshape(count, tile_size.height, tile_size.width, 4)


def _strip_remedy(size: Size) -> str:
    if remedy := _block_remedy(size):
        return remedy
    # Most strips have five templates.
    example = f", such as --tile {size.width // 5},{size.height}" if size.width % 5 == 0 else ""
    return f"Crop it to the templates, or give their size with --tile W,H{example}."


def _block_remedy(size: Size) -> str | None:
    """Name the blocks that an image of this shape could be, if its tiles are square."""
    choices = [
        f"--from {name} for {block}"
        for name, block in BLOCKS.items()
        if _has_proportions(size, width=block.columns, height=block.rows)
    ]
    return f"If it is a block, give {listing(choices, 'or')}." if choices else None


def _split_block(pixels: Pixels, block: Block, tile_size: Size | None, at: Location) -> Pixels:
    """The tiles of a block, indexed `[row, column]`. They are square unless their size is given."""
    size = Size.of(pixels)
    if tile_size is None:
        side = size.width // block.columns
        tile_size = Size(side, side)
    if size == Size(tile_size.width * block.columns, tile_size.height * block.rows):
        return split_exactly(pixels, tile_size, at)
    message = f"The image is {size} pixels, which does not divide into one block of {block}."
    if _is_whole_a2_sheet(size):
        message = f"The image is {size} pixels, a whole A2 sheet, not one block of {block}."
    remedy = "Crop it to one block. If it is one, and its tiles are not square, give --tile W,H."
    if not _has_proportions(size, width=block.columns, height=block.rows):
        remedy = _block_remedy(size) or remedy
    raise refusal(at, "bad-size", message, remedy)


def _is_whole_a2_sheet(size: Size) -> bool:
    return _has_proportions(size, width=4, height=3)


def _has_proportions(size: Size, *, width: int, height: int) -> bool:
    return size.width * height == size.height * width
