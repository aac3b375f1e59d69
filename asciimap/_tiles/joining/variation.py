"""Weighted choices that depend on a cell's position and the seed, and on nothing else."""

import hashlib
from collections.abc import Mapping, Sequence
from itertools import accumulate

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from asciimap._model.grid import Cell, Indices, bands
from asciimap._tiles.joining.joins import ABSENT, StateArray

ROLLS = 2**16
"""Each cell has a roll below this, like that of a die, which picks its variant."""

NOTHING = 0
"""The tile of a cell where nothing is drawn."""

TileArray = NDArray[np.uint32]
"""Indexed `[y, x]`: each cell's tile, by its position in `Tileset.tiles`."""

_ORIGIN = Cell(0, 0)


class Variant(Struct, frozen=True):
    tile: int
    weight: float = 1


class Choices:
    """The variants of each state."""

    def __init__(self, variants: Mapping[int, Sequence[Variant]]) -> None:
        self.variants = dict(sorted(variants.items()))
        self.varies = any(len(options) > 1 for options in variants.values())
        # Each state has a stretch of one number line, which its variants share by weight, so
        # that one search picks every cell's tile. The line starts and ends with a state that has
        # no variants, which catches the states that are out of range.
        starts, tiles = [], []
        past_last_state = max(variants, default=ABSENT) + 1
        for state in range(ABSENT, past_last_state + 1):
            for roll, tile in self.shares(state):
                starts.append(state * ROLLS + roll)
                tiles.append(tile)
        self._starts = np.array(starts, np.int32)
        self._tiles = np.array(tiles, np.uint32)

    def shares(self, state: int) -> list[tuple[int, int]]:
        """For each variant, the lowest roll that picks it, and its tile."""
        options = self.variants.get(state) or [Variant(NOTHING)]
        weights = (option.weight for option in options)
        *weights_before, total = accumulate(weights, initial=0.0)
        starts = (min(round(before / total * ROLLS), ROLLS - 1) for before in weights_before)
        return [(start, option.tile) for start, option in zip(starts, options, strict=True)]

    def pick(
        self, states: StateArray, *, seed: int, salt: str, top_left: Cell = _ORIGIN
    ) -> TileArray:
        """The tile for each state, in a part of the map that starts at `top_left`.

        Each layer gives its name as the `salt`, so that layers do not vary in step.
        """
        tiles = np.zeros(states.shape, np.uint32)
        for rows in bands(states):
            y, x = np.nonzero(states[rows] != ABSENT)
            y += rows.start
            points = states[y, x].astype(np.int32) * ROLLS
            if self.varies:
                points += rolls(x + top_left.x, y + top_left.y, seed, salt)
            tiles[y, x] = self._tiles[np.searchsorted(self._starts, points, "right") - 1]
        return tiles


def rolls(x: Indices, y: Indices, seed: int, salt: str) -> NDArray[np.uint16]:
    """A number below `ROLLS` for each position. Stored maps rely on it, so it must not change."""
    column = _mix(x.astype(np.uint32) ^ np.uint32(roll_key(seed, salt)))
    mixed = _mix(column + y.astype(np.uint32))
    return (mixed >> 16).astype(np.uint16)


def roll_key(seed: int, salt: str) -> int:
    """What the seed and the salt add to each roll. The playground's rolls.ts does the rest too."""
    key = hashlib.blake2s(f"{seed}:{salt}".encode(errors="replace"), digest_size=4).digest()
    return int.from_bytes(key)


def _mix(bits: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """MurmurHash3's finaliser: each bit of the input flips half of the output's."""
    bits = (bits ^ (bits >> 16)) * np.uint32(0x85EBCA6B)
    bits = (bits ^ (bits >> 13)) * np.uint32(0xC2B2AE35)
    bits ^= bits >> 16
    return bits
