"""Template tiles, and the one rule that splices every state from their quadrants.

A template is named for the state that it shows. A quadrant of a tile depends on
three neighbours only, so it can be copied from the template that agrees on those.
"""

from collections.abc import Mapping
from functools import cached_property

import numpy as np
from msgspec import Struct

from asciimap._model.findings import Location, counted, listing, refusal
from asciimap._tiles.images import Pixels, Size
from asciimap._tiles.joining.joins import SIDES, Toward

STRIP = (0, 17, 68, 85, 255, 187, 238, 170)
"""Every template, in the order of a strip."""
REQUIRED = STRIP[:4]

_UP_AND_DOWN = 17
_LEFT_AND_RIGHT = 68
_ALL_CORNERS = 170


class Quadrant(Struct, frozen=True):
    """A quarter of a tile, given by the three neighbours that touch it."""

    corner: Toward
    vertical: Toward
    horizontal: Toward

    def __str__(self) -> str:
        return str(self.corner.name)

    def template(self, state: int) -> int:
        """The template in which this quadrant has the same neighbours as in `state`."""
        template = 0
        if state & self.vertical.value:
            template |= _UP_AND_DOWN
        if state & self.horizontal.value:
            template |= _LEFT_AND_RIGHT
        if state & self.corner.value:
            template |= _ALL_CORNERS
        return template


NW = Quadrant(Toward.NW, Toward.N, Toward.W)
NE = Quadrant(Toward.NE, Toward.N, Toward.E)
SW = Quadrant(Toward.SW, Toward.S, Toward.W)
SE = Quadrant(Toward.SE, Toward.S, Toward.E)
QUADRANTS = (NW, NE, SW, SE)


class Block(Struct, frozen=True):
    """A picture of a patch of terrain, from whose tiles the templates are spliced."""

    columns: int
    rows: int
    sources: Mapping[int, tuple[tuple[int, int], ...]]
    """For each template, the column and row of the tile that gives each of its `QUADRANTS`."""
    states: tuple[tuple[int, ...], ...] = ()
    """In rows, the state that each tile shows, if the tiles are meant to be used whole."""

    def __str__(self) -> str:
        return f"{self.columns}×{self.rows} tiles"

    @property
    def kind(self) -> int:
        return 47 if 255 in self.sources else 16


# The last two blocks have no inner corners, so their cross is the middle of the patch.
BLOCKS = {
    "rpgmaker": Block(
        columns=2,
        rows=3,
        sources={
            0: ((0, 1), (1, 1), (0, 2), (1, 2)),
            17: ((0, 2), (1, 2), (0, 1), (1, 1)),
            68: ((1, 1), (0, 1), (1, 2), (0, 2)),
            85: ((1, 0), (1, 0), (1, 0), (1, 0)),
            255: ((1, 2), (0, 2), (1, 1), (0, 1)),
        },
    ),
    "rpgmaker-wall": Block(
        columns=2,
        rows=2,
        sources={
            0: ((0, 0), (1, 0), (0, 1), (1, 1)),
            17: ((0, 1), (1, 1), (0, 0), (1, 0)),
            68: ((1, 0), (0, 0), (1, 1), (0, 1)),
            85: ((1, 1), (0, 1), (1, 0), (0, 0)),
        },
    ),
    "3x3": Block(
        columns=3,
        rows=3,
        sources={
            0: ((0, 0), (2, 0), (0, 2), (2, 2)),
            17: ((0, 1), (2, 1), (0, 1), (2, 1)),
            68: ((1, 0), (1, 0), (1, 2), (1, 2)),
            85: ((1, 1), (1, 1), (1, 1), (1, 1)),
        },
        states=((20, 84, 80), (21, 85, 81), (5, 69, 65)),
    ),
}


class Seam(Struct, frozen=True):
    """The first column right of the cut, and the first row below it."""

    x: int
    y: int

    @classmethod
    def within(cls, tile: Size, chosen: tuple[int, int] | None, at: Location) -> "Seam":
        """The seam that the user chose, which must be inside the tile, or else the centre."""
        if chosen is None:
            return cls(tile.width // 2, tile.height // 2)
        x, y = chosen
        if not (0 < x < tile.width and 0 < y < tile.height):
            message = f"A cut at {x},{y} is not inside a tile of {tile}."
            remedy = f"Give X from 1 to {tile.width - 1} and Y from 1 to {tile.height - 1}."
            raise refusal(at, "bad-cut", message, remedy)
        return cls(x, y)

    def part(self, pixels: Pixels, quadrant: Quadrant) -> Pixels:
        """A view of one quadrant."""
        rows = slice(self.y) if quadrant.vertical is Toward.N else slice(self.y, None)
        columns = slice(self.x) if quadrant.horizontal is Toward.W else slice(self.x, None)
        return pixels[..., rows, columns, :]

    def splice(self, sources: list[Pixels]) -> Pixels:
        """A tile with each of `QUADRANTS` from its own source."""
        tile = np.empty_like(sources[0], order="C")
        for quadrant, source in zip(QUADRANTS, sources, strict=True):
            self.part(tile, quadrant)[:] = self.part(source, quadrant)
        return tile


class Templates(Struct, frozen=True, eq=False, dict=True):
    drawn: Mapping[int, Pixels]
    """The pixels of each template. All have one shape, and those in `REQUIRED` are there."""
    seam: Seam
    whole: Mapping[int, Pixels] = {}
    """Tiles that are used as they were drawn, by the sides that they join."""

    @cached_property
    def size(self) -> Size:
        return Size.of(self.drawn[0])

    @property
    def natural_kind(self) -> int:
        """The richest kind that the templates were drawn for."""
        has_filled = 255 in self.drawn
        has_bends = 187 in self.drawn and 238 in self.drawn
        if has_filled and has_bends:
            return 256 if _ALL_CORNERS in self.drawn else 161
        if has_bends:
            return 82
        if has_filled:
            return 47
        return 16

    def source(self, state: int, quadrant: Quadrant) -> int:
        """The template for a quadrant of a state, or the one without corners if it is missing."""
        template = quadrant.template(state)
        return template if template in self.drawn else template & SIDES

    def tile(self, state: int) -> Pixels:
        if state & SIDES in self.whole:
            return self.whole[state & SIDES]
        return self.seam.splice([self.drawn[self.source(state, q)] for q in QUADRANTS])


def from_strip(tiles: Pixels, seam: tuple[int, int] | None, at: Location) -> Templates:
    """The templates in a row of tiles. Any tile past the eighth is ignored."""
    size = Size.of(tiles)
    missing = REQUIRED[len(tiles) :]
    if missing:
        message = (
            f"The strip has {counted(len(tiles), 'tile')} of {size}, "
            f"so it lacks template {listing(map(str, missing))}."
        )
        remedy = "Draw 0, 17, 68, 85 and 255 from left to right, or correct the tile size."
        raise refusal(at, "missing-template", message, remedy)
    return Templates(dict(zip(STRIP, tiles, strict=False)), Seam.within(size, seam, at))


def from_block(
    block: Block, tiles: Pixels, seam: tuple[int, int] | None, at: Location
) -> Templates:
    """The templates in a block, whose tiles are indexed `[row, column]`."""
    checked_seam = Seam.within(Size.of(tiles), seam, at)
    drawn = {
        template: checked_seam.splice([tiles[row, column] for column, row in sources])
        for template, sources in block.sources.items()
    }
    whole = {
        state: tiles[row, column]
        for row, states in enumerate(block.states)
        for column, state in enumerate(states)
    }
    return Templates(drawn, checked_seam, whole)
