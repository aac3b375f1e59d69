"""Values as Godot's text files spell them."""

from collections.abc import Iterable, Mapping

from asciimap._tiles.exports.texts import storable
from asciimap._tiles.tilesets.traits import ColorProperty, Property

# These are the values of Godot's Variant.Type.
_ANY_TYPE = 0
_TYPES = {bool: 1, int: 2, float: 3, str: 4, ColorProperty: 20}

_ESCAPES = str.maketrans({"\\": r"\\", '"': r"\"", "\n": r"\n", "\r": r"\r", "\t": r"\t"})


def string(text: str) -> str:
    return f'"{storable(text).translate(_ESCAPES)}"'


def number(pixels: float) -> str:
    return f"{round(pixels, 4):.10g}"


def value(data: Property) -> str:
    if isinstance(data, ColorProperty):
        alpha, *rgb = bytes.fromhex(data[1:])
        return f"Color({', '.join(number(level / 255) for level in (*rgb, alpha))})"
    return string(data) if isinstance(data, str) else str(data).lower()


def dictionary(properties: Mapping[str, Property]) -> str:
    entries = (f"{string(key)}: {value(data)}" for key, data in properties.items())
    return "{" + ", ".join(entries) + "}"


def type_number(values: Iterable[Property]) -> int:
    """The type that can hold all of these."""
    types = {_TYPES[type(data)] for data in values}
    return types.pop() if len(types) == 1 else _ANY_TYPE
