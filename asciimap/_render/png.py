"""A scene as a PNG. A large one is drawn in bands, so that it is never in memory as a whole."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from asciimap._formats.checksum import add_png_checksum
from asciimap._formats.png import Samples, write_png
from asciimap._model.findings import Remedy
from asciimap._model.grid import Box
from asciimap._model.limits import require_pixels
from asciimap._model.progress import Progress
from asciimap._render.author_image import define_image
from asciimap._render.overlay import Overlay
from asciimap._render.resvg import load_resvg, rasterise
from asciimap._render.scene import Scene
from asciimap._render.stamps import Stamps, make_stamps
from asciimap._render.svg import lay_out, svg_element

_BAND_PIXELS = 4_000_000
"""No progress can be shown while resvg draws, so it gets no more at once."""
_COMPRESSION_LEVEL = 2

_SMALLER = Remedy(
    terminal="Give a smaller --scale or --block-width, or --crop it.",
    browser="Export an SVG instead.",
)


def draw_png(scene: Scene, scale: int, progress: Progress, *, grid: bool, heading: bool) -> bytes:
    svg_to_bytes = load_resvg()
    scene.map.require_image()
    theme, window, at = scene.theme, scene.window, scene.map.origin.at
    width, height = window.width * theme.block_width, window.height * theme.block_height
    require_pixels(int(width * scale), int(height * scale), at, _SMALLER)  # Before the slow part.
    drawing = lay_out(scene, grid=grid, heading=heading)
    page = Box(*(int(measure * scale) for measure in drawing.page))
    require_pixels(page.width, page.height, at, _SMALLER)

    draw_band: Callable[[Box], Samples]
    if stamps := make_stamps(scene, drawing, scale, grid=grid):
        draw_band = partial(_stamp_band, stamps, Overlay(drawing, scale, page))
    else:
        content = define_image(scene) + drawing.on_page(drawing.page)
        if page.width * page.height <= _BAND_PIXELS:
            document = svg_element(content, drawing.page, theme)
            return add_png_checksum(bytes(svg_to_bytes(svg_string=document, zoom=scale)))
        draw_band = partial(_draw_band, content, scene, scale)
    bands = map(draw_band, _bands(page, progress))
    return add_png_checksum(write_png(page.width, page.height, "RGB", bands, _COMPRESSION_LEVEL))


def _bands(page: Box, progress: Progress) -> Iterator[Box]:
    height, bottom = max(1, _BAND_PIXELS // page.width), page.y + page.height
    tops = range(page.y, bottom, height)
    for done, top in enumerate(tops, 1):
        yield Box(page.x, top, page.width, min(height, bottom - top))
        progress(done, len(tops))


def _draw_band(content: str, scene: Scene, scale: int, band: Box) -> Samples:
    return np.asarray(rasterise(content, scene.theme, scale, band).convert("RGB"))


def _stamp_band(stamps: Stamps, overlay: Overlay, band: Box) -> Samples:
    pixels = stamps.paint(band)
    overlay.paint(pixels, band)
    return pixels
