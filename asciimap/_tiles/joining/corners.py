"""Corner sets, whose tiles lie half a cell off the map, so that each corner of a tile is a cell.

The map's cells are A to D, and the tile is drawn where they meet:

    A | B
    --+--
    C | D

So a layer of such tiles has one more row and one more column than the map. Its tile `x,y` is
centred on the top left corner of the cell `x,y`. Past its edges, the map goes on as it is there.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from asciimap._model.grid import Glyphs, Mask, bands
from asciimap._tiles.joining.joins import ABSENT, StateArray, cells_of

NO_TERRAIN = 0
"""Terrains are numbered from 1. This stands for a cell that has none of them."""


class Corners(NamedTuple):
    """The number of the terrain at each corner of a tile."""

    nw: int
    ne: int
    sw: int
    se: int

    @classmethod
    def from_number(cls, number: int) -> "Corners":
        """One of the 16 tiles of a single terrain. NE is 1, SE is 2, SW is 4 and NW is 8."""
        return cls(nw=number >> 3 & 1, ne=number & 1, sw=number >> 2 & 1, se=number >> 1 & 1)


def half_cell(width: int, height: int) -> tuple[int, int]:
    """How many pixels left of and above its cell a tile of this size is drawn."""
    return (width + 1) // 2, (height + 1) // 2


def cells_touching(corners: Mask) -> Mask:
    """The cells that have any of these corners."""
    return corners[:-1, :-1] | corners[:-1, 1:] | corners[1:, :-1] | corners[1:, 1:]


class CornerJoin(Struct, frozen=True, kw_only=True):
    """How the characters of a map choose among the tiles of a corner set."""

    names: Sequence[str]
    """The name of each terrain."""
    glyphs: Sequence[str]
    """The characters of each terrain. One that is in several belongs to the last."""
    drawn: Sequence[Corners]
    """The corners that have a tile, ascending. A state is a position in this."""

    @property
    def missing_state(self) -> int:
        """The state of any corners that have no tile."""
        return len(self.drawn)

    def terrain_numbers(self, glyphs: Glyphs) -> NDArray[np.uint8]:
        numbers = np.full(glyphs.shape, NO_TERRAIN, np.uint8)
        for number, characters in enumerate(self.glyphs, 1):
            numbers[cells_of(glyphs, characters)] = number
        return numbers

    def join(self, glyphs: Glyphs) -> StateArray:
        """The state at each corner of the cells."""
        numbers = np.pad(self.terrain_numbers(glyphs), 1, mode="edge")
        around = (numbers[:-1, :-1], numbers[:-1, 1:], numbers[1:, :-1], numbers[1:, 1:])
        # Four terrains of one byte each make one key, which sorts as `Corners` does.
        drawn_keys = np.array([int.from_bytes(bytes(each)) for each in self.drawn], np.uint32)
        states = np.empty(around[0].shape, np.int16)
        for rows in bands(states):
            keys = np.stack([each[rows] for each in around], axis=-1).view(">u4")[..., 0]
            positions = np.searchsorted(drawn_keys, keys)
            is_drawn = drawn_keys.take(positions, mode="clip") == keys
            lacking = np.where(keys == 0, ABSENT, self.missing_state)
            states[rows] = np.where(is_drawn, positions, lacking)
        return states

    def corners_at(self, glyphs: Glyphs, x: int, y: int) -> Corners:
        """The terrains round the top left corner of a cell."""
        height, width = glyphs.shape
        rows = np.clip([y - 1, y], 0, height - 1)
        columns = np.clip([x - 1, x], 0, width - 1)
        block = glyphs[np.ix_(rows, columns)]
        return Corners(*self.terrain_numbers(block).ravel().tolist())

    def name_corners(self, corners: Corners) -> list[str | None]:
        return [None if number == NO_TERRAIN else self.names[number - 1] for number in corners]
