"""What lies on the ground of a large picture, or round it. Most of that layer is blank."""

from collections.abc import Iterator
from math import ceil

import numpy as np
import PIL.Image

from asciimap._formats.png import Samples
from asciimap._model.grid import Box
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
        border = drawing.scenery.border(drawing.page)
        self._content = "".join([border, *drawing.features, *drawing.captions])
        self._theme, self._scale = drawing.scenery.theme, scale
        width, height = ceil(page.width / _SHRINK) + 1, ceil(page.height / _SHRINK) + 1
        self._small_page = Box(page.x // _SHRINK, page.y // _SHRINK, width, height)
        thumbnail = rasterise(self._content, self._theme, scale / _SHRINK, self._small_page)
        self._has_ink = np.asarray(thumbnail.getchannel("A")) > 0

    def paint(self, pixels: Samples, band: Box) -> None:
        """Lay it on the pixels of a band of the page."""
        for left, right in self._inked_stretches(band):
            part = band._replace(x=left, width=right - left)
            ink = rasterise(self._content, self._theme, self._scale, part)
            beneath = pixels[:, left - band.x : right - band.x]
            painted = PIL.Image.fromarray(beneath)
            painted.paste(ink, mask=ink)
            beneath[:] = np.asarray(painted)

    def _inked_stretches(self, band: Box) -> Iterator[tuple[int, int]]:
        """The x at which each begins and ends."""
        small = self._small_page
        top, bottom = band.y // _SHRINK - small.y, (band.y + band.height) // _SHRINK - small.y
        rows = self._has_ink[max(0, top - _SLACK) : bottom + _SLACK]
        columns = np.flatnonzero(rows.any(axis=0)) + small.x
        wide_gaps = np.flatnonzero(np.diff(columns) > small.width // _MOST_PARTS + 2 * _SLACK)
        for stretch in np.split(columns, wide_gaps + 1) if len(columns) else ():
            left, right = int(stretch[0] - _SLACK) * _SHRINK, int(stretch[-1] + _SLACK) * _SHRINK
            yield max(left, band.x), min(right, band.x + band.width)
