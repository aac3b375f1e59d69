"""What lies on the ground of a large picture, or round it. Most of that layer is blank."""

from collections.abc import Iterator
from math import ceil

import numpy as np
import PIL.Image

from asciimap._formats.png import Samples
from asciimap._model.grid import Box, Indices
from asciimap._render.resvg import rasterise
from asciimap._render.svg import Drawing

_SHRINK = 8
"""How many times smaller the thumbnail is, which tells where there is anything to draw."""
_SLACK = 4
"""In pixels of the thumbnail, in which the thin parts of a letter may not show."""
_MOST_PARTS = 3
"""Of a band. resvg reads all of the SVG for each."""


class Overlay:
    def __init__(self, drawing: Drawing, scale: int, page: Box) -> None:
        self._theme, self._scale = drawing.scenery.theme, scale
        self._border = drawing.scenery.border(drawing.page)
        margin = int(drawing.scenery.margin * drawing.scenery.scale * scale)
        self._edges = _edges_of(page, margin) if self._border else []
        self._content = "".join([*drawing.features, *drawing.captions])
        width, height = ceil(page.width / _SHRINK) + 1, ceil(page.height / _SHRINK) + 1
        self._small_page = Box(page.x // _SHRINK, page.y // _SHRINK, width, height)
        thumbnail = rasterise(self._content, self._theme, scale / _SHRINK, self._small_page)
        self._has_ink = np.asarray(thumbnail.getchannel("A")) > 0

    def paint(self, pixels: Samples, band: Box) -> None:
        """Lay it on the pixels of a band of the page."""
        layers = [(self._border, edge) for edge in self._edges]
        layers += [(self._content, box) for box in self._inked_boxes(band)]
        for content, box in layers:
            if part := _overlap(box, band):
                ink = rasterise(content, self._theme, self._scale, part)
                beneath = pixels[part._replace(x=part.x - band.x, y=part.y - band.y).slices]
                painted = PIL.Image.fromarray(beneath)
                painted.paste(ink, mask=ink)
                beneath[:] = np.asarray(painted)

    def _inked_boxes(self, band: Box) -> Iterator[Box]:
        """They lie side by side, and hold all that is drawn in the band."""
        small = self._small_page
        top = max(0, band.y // _SHRINK - small.y - _SLACK)
        has_ink = self._has_ink[top : (band.y + band.height) // _SHRINK - small.y + _SLACK]
        rows = np.flatnonzero(has_ink.any(axis=1)) + top + small.y
        columns = np.flatnonzero(has_ink.any(axis=0)) + small.x
        wide_gaps = np.flatnonzero(np.diff(columns) > small.width // _MOST_PARTS + 2 * _SLACK)
        for stretch in np.split(columns, wide_gaps + 1) if len(columns) else ():
            (x, width), (y, height) = _in_page(stretch), _in_page(rows)
            yield Box(x, y, width, height)


def _in_page(inked: Indices) -> tuple[int, int]:
    """Where some of the thumbnail's rows or columns start in the page, and how far they reach."""
    first, last = int(inked[0]) - _SLACK, int(inked[-1]) + _SLACK
    return first * _SHRINK, (last - first) * _SHRINK


def _edges_of(page: Box, margin: int) -> list[Box]:
    top, side = page._replace(height=margin), page._replace(width=margin)
    side = side._replace(y=page.y + margin, height=page.height - 2 * margin)
    bottom = top._replace(y=page.y + page.height - margin)
    return [top, bottom, side, side._replace(x=page.x + page.width - margin)]


def _overlap(one: Box, other: Box) -> Box | None:
    left, right = max(one.x, other.x), min(one.x + one.width, other.x + other.width)
    top, bottom = max(one.y, other.y), min(one.y + one.height, other.y + other.height)
    return Box(left, top, right - left, bottom - top) if left < right and top < bottom else None
