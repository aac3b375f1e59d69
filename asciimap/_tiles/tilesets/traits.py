"""What a tile has besides its picture: frames, properties and collision shapes."""

import math
from collections.abc import Mapping
from typing import Literal, NamedTuple

from msgspec import Struct

from asciimap._tiles.images import Pixels


class ColorProperty(str):
    """A property that is a colour, as `#aarrggbb`."""

    __slots__ = ()


Property = bool | int | float | str

LARGEST_INTEGER = 2**31 - 1
"""Tiled keeps a whole number in 32 bits."""

_SIDES_OF_AN_ELLIPSE = 16


class Point(NamedTuple):
    """In pixels, from the top left corner of a tile's picture."""

    x: float
    y: float


class Shape(Struct, frozen=True):
    kind: Literal["rectangle", "ellipse", "polygon", "polyline", "point"]
    points: tuple[Point, ...]
    """For a rectangle or an ellipse, two opposite corners."""
    name: str = ""
    type: str = ""
    properties: Mapping[str, Property] = {}

    @classmethod
    def rectangle(cls, x: float, y: float, width: float, height: float) -> "Shape":
        return cls("rectangle", (Point(x, y), Point(x + width, y + height)))

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """Its left, top, width and height."""
        xs, ys = zip(*self.points, strict=True)
        return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)

    @property
    def has_area(self) -> bool:
        return self.kind != "polyline" and all(self.bounds[2:]) and len(self.outline()) > 2

    def outline(self) -> tuple[Point, ...]:
        """The corners of a polygon that covers the same ground."""
        x, y, width, height = self.bounds
        if self.kind == "rectangle":
            shares: list[tuple[float, float]] = [(0, 0), (1, 0), (1, 1), (0, 1)]
        elif self.kind == "ellipse":
            angles = (math.tau * n / _SIDES_OF_AN_ELLIPSE for n in range(_SIDES_OF_AN_ELLIPSE))
            shares = [((1 + math.cos(angle)) / 2, (1 + math.sin(angle)) / 2) for angle in angles]
        else:
            return self.points
        return tuple(Point(x + across * width, y + down * height) for across, down in shares)


class Frame(Struct, frozen=True):
    pixels: Pixels
    duration: int
    """In milliseconds."""


class Traits(Struct, frozen=True):
    frames: tuple[Frame, ...] = ()
    properties: Mapping[str, Property] = {}
    shapes: tuple[Shape, ...] = ()
    type: str = ""
    """Newer versions of Tiled call it the class."""


NO_TRAITS = Traits()
