"""Join states: which of a cell's eight neighbours count, for each kind of join.

A *neighbourhood* is a number from 0 to 255, with a bit for each neighbour that is joined:

    128   1   2
     64   ·   4
     32  16   8

A *state* is a neighbourhood without the corners that make no difference to the art.
A *kind* of join is named for the number of states that it has.
"""

from collections.abc import Iterable
from enum import IntFlag
from functools import cache
from typing import Literal, NewType

import numpy as np
from numpy.typing import NDArray

from asciimap._model import directions
from asciimap._model.findings import NOWHERE, Location, listing, quote, refusal, suggest
from asciimap._model.grid import BY_NAME, Glyphs, Mask, Side, bands

State = NewType("State", int)
"""The neighbours that count, as a sum of `Toward`."""

Order = Literal["nesw", "nwse"]
"""The sides that count as 1, 2, 4 and 8 when the 16 states are numbered from 0 to 15."""

StateArray = NDArray[np.int16]
"""Indexed `[y, x]`: each cell's state, or `ABSENT`."""

Border = frozenset[Side]
"""The sides of the map on which cells join the edge."""

ABSENT = -1
"""Stands for the state of a cell that takes no part in a join."""

KINDS = (13, 15, 16, 47, 82, 161, 256)


class Toward(IntFlag):
    """A neighbour's bit in a state. Unlike a `Side`, a set bit means joined."""

    N = 1
    NE = 2
    E = 4
    SE = 8
    S = 16
    SW = 32
    W = 64
    NW = 128


STEPS = tuple(directions.STEPS.values())
"""The x and y of each neighbour, from the lowest bit up."""

SIDES = (Toward.N | Toward.E | Toward.S | Toward.W).value

SIDES_NEXT_TO = {
    Toward.NE.value: (Toward.N | Toward.E).value,
    Toward.SE.value: (Toward.S | Toward.E).value,
    Toward.SW.value: (Toward.S | Toward.W).value,
    Toward.NW.value: (Toward.N | Toward.W).value,
}
"""The two sides next to each corner. These are plain numbers, since flags are slow to combine."""

_SIDES_NEEDED = {13: {2}, 15: {2}, 16: set(), 47: {2}, 82: {1}, 161: {1, 2}, 256: {0, 1, 2}}
"""For each kind, how many of the sides next to a corner must be joined for it to count."""

_THIRTEEN = (7, 28, 31, 112, 124, 127, 193, 199, 223, 241, 247, 253, 255)
PARTIAL_KINDS = {13: _THIRTEEN, 15: (*_THIRTEEN, 119, 221)}
"""The kinds that have only some of the 47 states, and so cannot draw every shape."""

_PACKED_ORDER = (Toward.E, Toward.W, Toward.S, Toward.SE, Toward.SW, Toward.N, Toward.NE, Toward.NW)
"""The neighbours in the order that is quickest to gather, from the lowest bit up."""

_UNPACKED = bytes(
    sum(toward for bit, toward in enumerate(_PACKED_ORDER) if packed & (1 << bit))
    for packed in range(256)
)
"""The neighbourhood that each byte in `_PACKED_ORDER` stands for."""

_BAND_CELLS = 2**17
"""Cells joined at a time: few enough to stay in the processor's cache between passes."""


def require_kind(kind: int, at: Location = NOWHERE) -> None:
    if kind not in KINDS:
        remedy = f"Use {listing(map(str, KINDS), 'or')}."
        raise refusal(at, "bad-join", f"There is no join of {kind} states.", remedy)


@cache
def state_table(kind: int) -> bytes:
    """The state for each of the 256 neighbourhoods.

    Kinds 13 and 15 have the table of 47, so a misplaced cell gets a state that they lack.
    """
    require_kind(kind)
    return bytes(_state(neighbourhood, kind) for neighbourhood in range(256))


def _state(neighbourhood: int, kind: int) -> int:
    counted = SIDES
    for corner, sides in SIDES_NEXT_TO.items():
        if (neighbourhood & sides).bit_count() in _SIDES_NEEDED[kind]:
            counted |= corner
    return neighbourhood & counted


@cache
def states_of(kind: int) -> tuple[State, ...]:
    """Every state of a kind, ascending."""
    states = PARTIAL_KINDS[kind] if kind in PARTIAL_KINDS else set(state_table(kind))
    return tuple(State(state) for state in sorted(states))


def compact_number(state: int, order: Order) -> int:
    """One of the 16 states as a number from 0 to 15."""
    sides = (Toward[letter] for letter in order.upper())
    return sum(1 << bit for bit, side in enumerate(sides) if state & side)


def parse_border(sides: str | Iterable[str], at: Location = NOWHERE) -> Border:
    """Read `all`, `none`, or the names of sides in a list or with commas between them."""
    text = sides if isinstance(sides, str) else ",".join(sides)
    meanings = {name: {side} for name, side in BY_NAME.items()} | {"all": set(Side), "none": set()}
    border: set[Side] = set()
    for word in text.lower().replace(",", " ").split():
        if word not in meanings:
            remedy = suggest(word, meanings, "Use all, none, or any of top,right,bottom,left.")
            raise refusal(at, "bad-border", f"{quote(word)} is not a side of the map.", remedy)
        border |= meanings[word]
    return frozenset(border)


def cells_of(glyphs: Glyphs, characters: str) -> Mask:
    """Where any of the characters is. What lies past the end of a row counts as spaces."""
    mask = np.zeros(glyphs.shape, bool)
    for character in set(characters.replace(" ", " \0")):
        mask |= glyphs == ord(character)
    return mask


def join_states(members: Mask, joined: Mask, table: bytes, border: Border) -> StateArray:
    """For each cell in `members`, the entry of `table` for its neighbourhood in `joined`."""
    width = members.shape[1]
    states = np.empty(members.shape, np.int16)
    packed_table = _UNPACKED.translate(table)
    for rows in bands(states, _BAND_CELLS):
        band = states[rows]
        packed = _pack_neighbours(_band_with_ring(joined, rows, border))
        # Translating bytes is several times faster than indexing an array.
        looked_up = np.frombuffer(packed.translate(packed_table), np.uint8)
        band[:] = looked_up.reshape(len(band), -1)[:, :width]
        _mark_absent(band, members[rows])
    return states


def _mark_absent(states: StateArray, members: Mask) -> None:
    """As `states[~members] = ABSENT`, without the slow masked write.

    A member gives 1 - 1, which sets no bit. Any other cell gives 0 - 1, which sets them all.
    """
    states |= members.view(np.int8) - np.int8(1)


def open_sides(border: Border) -> set[Side]:
    """The sides of the map past which there is nothing to join."""
    return set(Side) - border


def edge(array: NDArray[np.generic], side: Side) -> NDArray[np.generic]:
    """A view of the outermost row or column."""
    if side is Side.TOP:
        return array[0, :]
    if side is Side.BOTTOM:
        return array[-1, :]
    if side is Side.LEFT:
        return array[:, 0]
    return array[:, -1]


def _band_with_ring(joined: Mask, rows: slice, border: Border) -> NDArray[np.uint8]:
    """Some rows of `joined`, with their neighbours all around them."""
    # A real row above or below the band takes the place of the ring there.
    rows_above = min(rows.start, 1)
    nearby = joined[rows.start - rows_above : rows.stop + 1]
    height = len(joined[rows])
    return _with_ring(nearby, border)[rows_above : rows_above + height + 2]


def _with_ring(mask: Mask, border: Border) -> NDArray[np.uint8]:
    """The mask in a ring that is set on the sides in `border`, and at corners between two."""
    height, width = mask.shape
    padded = np.ones((height + 2, width + 2), np.uint8)
    padded[1:-1, 1:-1] = mask.view(np.uint8)
    for side in open_sides(border):
        edge(padded, side)[:] = 0
    return padded


def _pack_neighbours(padded: NDArray[np.uint8]) -> bytearray:
    """A byte for each cell inside the ring, in `_PACKED_ORDER`, and two spare after each row.

    This is the hot loop of every join. The bits gathered along one row serve the rows
    above and below it too, which halves the passes. The rows run on into each other,
    so that every pass is over one flat stretch of memory. Bits are shifted by
    multiplying, which NumPy does faster.
    """
    stride = padded.shape[1]
    cells = padded.ravel()
    west, middle, east = cells[:-2], cells[1:-1], cells[2:]

    west_east = west * 2
    west_east |= east
    west_east_middle = west_east * 2
    west_east_middle |= middle

    row_above = west_east_middle[: -2 * stride]
    row_below = west_east_middle[2 * stride :]
    own_row = west_east[stride:-stride]

    packed = bytearray(len(cells) - 2 * stride)
    bits = np.frombuffer(packed, np.uint8)[:-2]
    np.multiply(row_above, 8, out=bits)
    bits |= row_below
    bits *= 4
    bits |= own_row
    return packed
