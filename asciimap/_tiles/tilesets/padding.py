"""Sheets with a margin round their tiles and spacing between them, as Tiled means those words."""

from itertools import product

import numpy as np
from msgspec import Struct

from asciimap._model.findings import Finding, Location, refusal, warning
from asciimap._model.grid import Indices
from asciimap._model.limits import require_pixels
from asciimap._tiles.images import Pixels, Size, split

WIDEST_PADDING = 256
_WIDEST_GUESS = 8


class Padding(Struct, frozen=True):
    """In pixels: the margin is before the first tile, and the spacing is between two."""

    margin: int = 0
    spacing: int = 0

    def __str__(self) -> str:
        return f"margin = {self.margin} and spacing = {self.spacing}"

    def total(self) -> int:
        """By which one padding is wider than another."""
        return self.margin + self.spacing

    def tiles_along(self, length: int, tile_length: int) -> int:
        """How many whole tiles there are along one side of a sheet."""
        return max(0, (length - self.margin + self.spacing) // (tile_length + self.spacing))

    def length(self, count: int, tile_length: int) -> int:
        """The side of a sheet that has this many tiles along it, with the margin at both ends."""
        return 2 * self.margin + count * tile_length + (count - 1) * self.spacing

    def fits(self, sheet: Size, tile: Size) -> bool:
        """Whether only padding is left over. A sheet may end in a margin, a spacing or neither."""
        for length, tile_length in zip(sheet, tile, strict=True):
            count = self.tiles_along(length, tile_length)
            left_over = length - self.length(count, tile_length) + self.margin
            if count == 0 or left_over not in (0, self.margin, self.spacing):
                return False
        return True

    def tile_lines(self, length: int, tile_length: int) -> Indices:
        """The rows or the columns of pixels that are in a tile."""
        starts = np.arange(self.tiles_along(length, tile_length)) * (tile_length + self.spacing)
        return np.add.outer(self.margin + starts, np.arange(tile_length)).ravel()

    def nearest_lines(self, length: int, tile_length: int) -> Indices:
        """For each line of a padded sheet, the nearest of its `tile_lines`, by their order."""
        lines = self.tile_lines(length, tile_length)
        halfway = (lines[:-1] + lines[1:]) / 2
        return np.searchsorted(halfway, np.arange(length))


NO_PADDING = Padding()


def remove_padding(sheet: Pixels, tile: Size, padding: Padding) -> Pixels:
    """The whole tiles of a sheet, edge to edge."""
    size = Size.of(sheet)
    if padding == NO_PADDING and padding.fits(size, tile):
        return sheet
    rows = padding.tile_lines(size.height, tile.height)
    columns = padding.tile_lines(size.width, tile.width)
    return sheet.take(rows, axis=0).take(columns, axis=1)


def add_padding(sheet: Pixels, tile: Size, padding: Padding, at: Location) -> Pixels:
    """The padding repeats each tile's edge, so an engine that samples past it shows no seam."""
    if padding == NO_PADDING:
        return sheet
    size = Size.of(sheet)
    width = padding.length(size.width // tile.width, tile.width)
    height = padding.length(size.height // tile.height, tile.height)
    require_pixels(width, height, at, "Use less margin and spacing.")
    return _stretch_edges(sheet, tile, padding, Size(width, height))


def split_padded(sheet: Pixels, tile: Size, padding: Padding, at: Location) -> Pixels:
    """The tiles of a sheet, indexed `[row, column]`. What is left over is ignored."""
    tiles = remove_padding(sheet, tile, padding)
    if not tiles.size:
        message = f"The image is {Size.of(sheet)} pixels, too small for one tile of {tile}."
        raise refusal(at, "bad-size", message, "Correct the tile size, the margin or the spacing.")
    return split(tiles, tile)


def check_padding(sheet: Pixels, tile: Size, given: Padding | None, at: Location) -> list[Finding]:
    """A warning if the tiles seem not to be where they are looked for. None is no padding given."""
    size = Size.of(sheet)
    fits = (given or NO_PADDING).fits(size, tile)
    if fits and given is not None:
        return []
    guesses = (Padding(*pair) for pair in product(range(_WIDEST_GUESS + 1), repeat=2))
    fitting = sorted((guess for guess in guesses if guess.fits(size, tile)), key=Padding.total)
    seen = next((guess for guess in fitting if _shows_gaps(sheet, tile, guess)), None)
    # An empty border with no spacing is common in art, and leaves the tiles where they are.
    if fits and (seen is None or seen.spacing == 0):
        return []
    if fits:
        message = f"The image seems to have gaps between its tiles of {tile}."
        remedy = f"Try {seen} in the tileset file. If it has none, write spacing = 0."
    else:
        padded = f" with {given}" if given else ""
        message = f"The image is {size} pixels, which does not divide into tiles of {tile}{padded}."
        remedy = "Correct the tile size, or give the sheet's margin and spacing."
        if fitting:
            remedy = f"Try {seen or fitting[0]} in the tileset file, or correct the tile size."
    return [warning(at, "sheet-padding", message, remedy)]


def _stretch_edges(tiles: Pixels, tile: Size, padding: Padding, size: Size) -> Pixels:
    rows = padding.nearest_lines(size.height, tile.height)
    columns = padding.nearest_lines(size.width, tile.width)
    return tiles.take(rows, axis=0).take(columns, axis=1)


def _shows_gaps(sheet: Pixels, tile: Size, padding: Padding) -> bool:
    """Whether what would be padding is all one colour, or repeats the edges of the tiles."""
    size = Size.of(sheet)
    rows = padding.tile_lines(size.height, tile.height)
    columns = padding.tile_lines(size.width, tile.width)
    if padding == NO_PADDING or max(padding.margin, padding.spacing) > min(tile) / 2:
        return False
    # In one row or one column of tiles, a few plain lines are too likely to be chance.
    if len(rows) == tile.height or len(columns) == tile.width:
        return False
    # Seen as one 32-bit number, a colour is quick to compare.
    colors = np.ascontiguousarray(sheet).view(np.uint32)[..., 0]
    gap_rows = np.delete(colors, rows, axis=0)
    gap_color = gap_rows[0, 0]
    if (gap_rows == gap_color).all() and (np.delete(colors, columns, axis=1) == gap_color).all():
        # Art that is mostly empty has plain lines anywhere, so some must reach a gap.
        last_rows = colors[rows[tile.height - 1 :: tile.height]]
        return bool((last_rows != gap_color).any())
    stretched = _stretch_edges(remove_padding(sheet, tile, padding), tile, padding, size)
    return np.array_equal(stretched, sheet)
