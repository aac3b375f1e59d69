"""SVG to pixels, by resvg, which is an optional extra."""

import io
from collections.abc import Callable

import PIL.Image

from asciimap._model.findings import NOWHERE, Remedy, refusal
from asciimap._model.grid import Box
from asciimap._render.markup import element
from asciimap._render.scenery import Rectangle
from asciimap._render.svg import svg_element
from asciimap._render.theme import Theme


def load_resvg() -> Callable[..., bytes]:
    try:
        from resvg_py import svg_to_bytes
    except ModuleNotFoundError:
        remedy = Remedy(
            terminal="Write an .svg file, or add the extra to this Python: pip install resvg-py",
            browser="Export an SVG instead.",
        )
        raise refusal(NOWHERE, "missing-extra", "PNG needs the png extra.", remedy) from None
    except ImportError as failure:
        message = f"The png extra is installed, but does not load: {failure}"
        reinstall = "Install resvg-py again, or write an .svg file."
        raise refusal(NOWHERE, "missing-extra", message, reinstall) from None
    return svg_to_bytes


def rasterise(content: str, theme: Theme, scale: float, part: Box) -> PIL.Image.Image:
    """A part of a drawing, in RGBA. `part` counts pixels from the corner of cell 0,0."""
    enlarged = element("g", content, transform=f"scale({scale})")
    document = svg_element(enlarged, Rectangle(*part), theme)
    png = load_resvg()(svg_string=document, skip_system_fonts="<text" not in content)
    return PIL.Image.open(io.BytesIO(bytes(png)), formats=["PNG"]).convert("RGBA")
