"""Writing SVG elements, with all text escaped."""

from functools import lru_cache
from html import escape
from itertools import starmap

from rich.cells import cell_len

from asciimap._model.findings import printable

ADVANCE = 0.61
"""A column's width in ems. Text is laid out as if monospaced, which needs no font."""


def number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")


def element(tag: str, content: str = "", /, **attributes: object) -> str:
    """`content` is markup. In names, `_` stands for `-`; an attribute of None is left out."""
    written = "".join(starmap(_attribute, attributes.items()))
    return f"<{tag}{written}>{content}</{tag}>" if content else f"<{tag}{written}/>"


def as_text(words: str) -> str:
    return escape(printable(words), quote=False)


def text(words: str, x: float, middle: float, size: float, **attributes: object) -> str:
    """One line of text. The baseline is set by hand since librsvg has no dominant-baseline."""
    baseline = middle + size * 0.35
    return element("text", as_text(words), x=x, y=baseline, font_size=size, **attributes)


def text_width(words: str, size: float) -> float:
    return cell_len(printable(words)) * ADVANCE * size


@lru_cache(maxsize=4096, typed=True)  # Colours, sizes and grid positions come over and over.
def _attribute(name: str, value: object) -> str:
    if value is None:
        return ""
    spelled = number(value) if isinstance(value, float) else as_text(str(value))
    name, spelled = name.rstrip("_").replace("_", "-"), spelled.replace('"', "&quot;")
    return f' {name}="{spelled}"'
