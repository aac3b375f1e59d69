"""Text in quotes, as a legend holds it."""

import re

_ESCAPED = re.compile(r'\\(["\\])')


def read_text(quoted: str) -> str:
    inside = quoted[1:-1]
    return _ESCAPED.sub(r"\1", inside) if "\\" in inside else inside


def write_text(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def write_glyph(glyph: str) -> str:
    """A room's glyph or a mark's symbol, in quotes unless it is a letter or a digit."""
    return glyph if len(glyph) == 1 and glyph.isalnum() else write_text(glyph)


def write_color(color: str) -> str:
    """A CSS colour, in quotes unless it is a name or hex digits."""
    return color if color.removeprefix("#").isalnum() else write_text(" ".join(color.split()))
