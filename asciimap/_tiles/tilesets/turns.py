"""Flips and quarter turns of a tile, with which a Tiled tileset may draw the states it lacks."""

from itertools import product

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from asciimap._tiles.images import Pixels, Size
from asciimap._tiles.tilesets.traits import Point, Traits


class Turn(Struct, frozen=True, order=True):
    """Left and right are swapped first. Then the tile is turned clockwise."""

    is_mirrored: bool = False
    quarters: int = 0

    def neighbours(self, values: tuple[int, ...]) -> tuple[int, ...]:
        """Turn a value for each of the eight neighbours, listed clockwise from north."""
        direction = -1 if self.is_mirrored else 1
        return tuple(values[direction * (index - 2 * self.quarters) % 8] for index in range(8))

    def pixels(self, tile: Pixels) -> Pixels:
        return np.rot90(tile[:, ::-1] if self.is_mirrored else tile, -self.quarters)

    def traits(self, traits: Traits, size: Size) -> Traits:
        frames = (replace(each, pixels=self.pixels(each.pixels)) for each in traits.frames)
        shapes = (
            replace(shape, points=tuple(self._point(point, size) for point in shape.points))
            for shape in traits.shapes
        )
        return replace(traits, frames=tuple(frames), shapes=tuple(shapes))

    def _point(self, point: Point, size: Size) -> Point:
        width, height = size
        x, y = (width - point.x if self.is_mirrored else point.x), point.y
        for _ in range(self.quarters):
            x, y, width, height = height - y, x, height, width
        return Point(x, y)


UNTURNED = Turn()


def allowed_turns(*, horizontal: bool, vertical: bool, rotate: bool, size: Size) -> list[Turn]:
    """All that these flips and rotation can make. Only a square fits after a quarter turn."""
    turns = {UNTURNED}
    if rotate:
        mirrors = (False, True) if horizontal or vertical else (False,)
        step = 1 if size.width == size.height else 2
        turns.update(Turn(*each) for each in product(mirrors, range(0, 4, step)))
    if horizontal:
        turns.add(Turn(is_mirrored=True))
    if vertical:
        turns.add(Turn(is_mirrored=True, quarters=2))
    if horizontal and vertical:
        turns.add(Turn(quarters=2))
    return sorted(turns)
