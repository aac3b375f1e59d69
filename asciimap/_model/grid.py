"""Cells, their sides, and the arrays that hold them."""

import re
from collections.abc import Iterator
from enum import IntEnum
from functools import cached_property
from typing import Literal, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from asciimap._model.findings import Remedy

Cells = NDArray[np.uint8]
"""Indexed `[y, x]`: a passable cell's walls, 0 to 15, or `VOID`."""

Mask = NDArray[np.bool_]
Labels = NDArray[np.int32]
Indices = NDArray[np.intp]

Glyphs = NDArray[np.uint8] | NDArray[np.uint32]
"""The code point typed at each cell, and 0 past the end of a row. Bytes if all are ASCII."""

Compass = Literal["north", "east", "south", "west"]

ALL_SIDES = 15

VOID = 16
"""Not a cell. It has no wall bits, so `cells & side` needs no special case for it."""

COORDINATES = Remedy(
    terminal="Cells count from 0,0 at the top left; `asciimap render --axes` shows them.",
    browser="Cells count from 0,0 at the top left.",
)
"""The remedy for a cell that is not where its author thinks."""

_CELL = re.compile(r"\s*(-?[0-9]{1,9})\s*,\s*(-?[0-9]{1,9})\s*")
_Scalar = TypeVar("_Scalar", bound=np.generic)
_HEX = bytes.maketrans(bytes(range(VOID + 1)), b"0123456789abcdefx")


class Side(IntEnum):
    """A side of a cell. Its value is its bit in the cell's hex digit."""

    TOP = 8
    RIGHT = 4
    BOTTOM = 2
    LEFT = 1

    @cached_property
    def step(self) -> tuple[int, int]:
        return _STEPS[self]

    @cached_property
    def opposite(self) -> "Side":
        return _OPPOSITES[self]

    @cached_property
    def compass(self) -> Compass:
        return _COMPASS[self]


_STEPS = {Side.TOP: (0, -1), Side.RIGHT: (1, 0), Side.BOTTOM: (0, 1), Side.LEFT: (-1, 0)}
_OPPOSITES = {
    Side.TOP: Side.BOTTOM,
    Side.RIGHT: Side.LEFT,
    Side.BOTTOM: Side.TOP,
    Side.LEFT: Side.RIGHT,
}
_COMPASS: dict[Side, Compass] = {
    Side.TOP: "north",
    Side.RIGHT: "east",
    Side.BOTTOM: "south",
    Side.LEFT: "west",
}

BY_STEP = {side.step: side for side in Side}
BY_COMPASS: dict[str, Side] = {side.compass: side for side in Side}
BY_NAME = {side.name.lower(): side for side in Side} | BY_COMPASS


class Cell(NamedTuple):
    """A position, from 0,0 at the top left."""

    x: int
    y: int

    def __str__(self) -> str:
        return f"{self.x},{self.y}"

    @property
    def yx(self) -> tuple[int, int]:
        """The index of this cell in an array."""
        return self.y, self.x

    def toward(self, side: Side) -> "Cell":
        dx, dy = _STEPS[side]
        return Cell(self.x + dx, self.y + dy)


class Box(NamedTuple):
    """A rectangle of cells."""

    x: int
    y: int
    width: int
    height: int

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell.x - self.x < self.width and 0 <= cell.y - self.y < self.height

    @property
    def slices(self) -> tuple[slice, slice]:
        """The index of these cells in an array."""
        return slice(self.y, self.y + self.height), slice(self.x, self.x + self.width)


def parse_cell(text: str) -> Cell | None:
    """The cell that `X,Y` names, or None for any other text."""
    found = _CELL.fullmatch(text)
    return Cell(int(found[1]), int(found[2])) if found else None


def has_side(cells: Cells, side: Side) -> Mask:
    """Which cells have the bit of `side` set."""
    mask: Mask = cells & int(side) != 0
    return mask


def beyond(array: NDArray[_Scalar], side: Side, outside: int) -> NDArray[_Scalar]:
    """For each cell, the value of its neighbour on `side`; `outside` past the edge."""
    result = np.empty_like(array)
    if side is Side.TOP:
        result[0], result[1:] = outside, array[:-1]
    elif side is Side.BOTTOM:
        result[-1], result[:-1] = outside, array[1:]
    elif side is Side.LEFT:
        result[:, 0], result[:, 1:] = outside, array[:, :-1]
    else:
        result[:, -1], result[:, :-1] = outside, array[:, 1:]
    return result


def bands(array: NDArray[np.generic], cells: int = 2**18) -> Iterator[slice]:
    """Rows of about `cells` cells at a time, so that scratch copies stay small and in the cache."""
    rows = max(1, cells // array.shape[1])
    return (slice(top, top + rows) for top in range(0, len(array), rows))


def frozen(array: NDArray[_Scalar]) -> NDArray[_Scalar]:
    array.flags.writeable = False
    return array


def hex_glyphs(cells: Cells) -> NDArray[np.uint8]:
    """The characters of a bare grid: hex digits, and `x` for void."""
    return np.frombuffer(cells.tobytes().translate(_HEX), np.uint8).reshape(cells.shape)


def glyph_rows(glyphs: Glyphs) -> list[str]:
    text = glyphs.tobytes().decode("ascii" if glyphs.itemsize == 1 else "utf-32-le")
    width = glyphs.shape[1]
    return [text[start : start + width] for start in range(0, len(text), width)]
