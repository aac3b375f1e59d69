"""Read the numbers, properties and shapes in a Tiled tileset's elements."""

import math
import re
from xml.etree.ElementTree import Element

from msgspec import Struct
from msgspec.structs import replace

from asciimap._model.findings import AsciimapError, Location, quote, refusal
from asciimap._tiles.tilesets.traits import LARGEST_INTEGER, ColorProperty, Point, Property, Shape

PROPERTY_TYPES = ("string", "file", "int", "float", "bool", "color")
"""The others refer to things in a Tiled project, which a level does not have."""

_FARTHEST = 1_000_000


class ValueReader(Struct, frozen=True):
    at: Location

    def integer(self, element: Element, key: str, least: int, most: int, default: str = "") -> int:
        number = whole_number(element.get(key, default), least, most)
        if number is None:
            raise self.bad_value(element, key, f"a whole number from {least:,} to {most:,}")
        return number

    def number(self, element: Element, key: str, least: int, most: int) -> float:
        number = _number(element.get(key, "0"))
        if not least <= number <= most:
            raise self.bad_value(element, key, f"from {least:,} to {most:,}")
        return number

    def properties(self, owner: Element) -> dict[str, Property]:
        return {
            element.get("name", ""): self._property(element)
            for element in owner.iterfind("properties/property")
            if element.get("type", "string") in PROPERTY_TYPES
        }

    def shape(self, element: Element) -> Shape:
        """An object of Tiled's collision editor."""
        x, y, width, height, degrees = (
            self.number(element, key, -_FARTHEST, _FARTHEST)
            for key in ("x", "y", "width", "height", "rotation")
        )
        shape = Shape.rectangle(0, 0, width, height)
        if (line := element.find("polygon")) is not None:
            shape = Shape("polygon", self._points(line))
        elif (line := element.find("polyline")) is not None:
            shape = Shape("polyline", self._points(line))
        elif element.find("point") is not None:
            shape = Shape("point", (Point(0, 0),))
        elif element.find("ellipse") is not None:
            shape = replace(shape, kind="ellipse")
        if degrees and shape.kind in ("rectangle", "ellipse"):
            shape = Shape("polygon", shape.outline())
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        points = (
            Point(x + dx * cos - dy * sin, y + dx * sin + dy * cos) for dx, dy in shape.points
        )
        name = element.get("name", "")
        return Shape(shape.kind, tuple(points), name, type_of(element), self.properties(element))

    def bad_value(self, element: Element, key: str, expected: str) -> AsciimapError:
        value = quote(element.attrib[key]) if key in element.attrib else "missing"
        message = f"The {key} of a <{element.tag}> is {value}, but must be {expected}."
        return refusal(self.at, "bad-tsx", message, "Correct it, or save the tileset from Tiled.")

    def _property(self, element: Element) -> Property:
        # Tiled writes text of several lines inside the element.
        text = element.get("value", element.text or "")
        match element.get("type"):
            case "bool":
                return text == "true"
            case "int":
                return self.integer(element, "value", -LARGEST_INTEGER - 1, LARGEST_INTEGER)
            case "float":
                if not math.isfinite(_number(text)):
                    raise self.bad_value(element, "value", "a number")
                return float(text)
            case "color" if found := re.fullmatch("#((?:[0-9a-fA-F]{2}){3,4})", text):
                return ColorProperty("#" + found[1].rjust(8, "f"))
        return text

    def _points(self, line: Element) -> tuple[Point, ...]:
        pairs = [word.partition(",") for word in line.get("points", "").split()]
        points = tuple(Point(_number(x), _number(y)) for x, _, y in pairs)
        if not points or not all(abs(each) <= _FARTHEST for point in points for each in point):
            raise self.bad_value(line, "points", "pairs of numbers, such as 0,0 8,0 8,8")
        return points


def type_of(element: Element) -> str:
    """Tiled 1.9 alone writes it as `class`."""
    return element.get("type") or element.get("class", "")


def whole_number(text: str, least: int, most: int) -> int | None:
    if re.fullmatch(" *-?[0-9]{1,10} *", text) and least <= int(text) <= most:
        return int(text)
    return None


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan
