"""The ground of a large plan, put together from a few small pictures.

Nothing in the ground reaches as far as half a cell from a wall. So the square round a corner
shows only the four cells and the four edges that meet there, and corners that are alike
can share one stamp:

    +---+---+
    | .---. |
    +-|-+-|-+
    | '---' |
    +---+---+
"""

import numpy as np
from msgspec import Struct

from asciimap._formats.png import Samples
from asciimap._model.color import Color
from asciimap._model.grid import Box, Indices
from asciimap._render.markup import element
from asciimap._render.resvg import rasterise
from asciimap._render.scene import NO_CELL, Scene
from asciimap._render.scenery import Rectangle, Scenery
from asciimap._render.shapes import Pen
from asciimap._render.svg import Drawing, plan_ground

_FEWEST_CELLS = 2_500
"""A smaller map is drawn soon enough as a whole."""
_FEWEST_USES = 8
"""How often a stamp must be used on average, or it saves no time."""

# What a cell shows. The colours of the floors follow.
_OUTSIDE, _VOID, _HIGHLIGHT, _FIRST_COLOR = range(4)


class Stamps(Struct, frozen=True):
    area: Box
    """The pixels that they cover, counted from the corner of cell 0,0."""
    numbers: Indices
    """Indexed `[y, x]`: each corner's position in `pictures`."""
    pictures: Samples
    background: Color

    def paint(self, band: Box) -> Samples:
        """The pixels of a band, which is at least as wide as the area."""
        area, (count, height) = self.area, self.pictures.shape[:2]
        blank_line = np.full((1, band.width, 3), self.background.channels, np.uint8)
        pixels = blank_line.repeat(band.height, axis=0)
        lines = np.arange(max(band.y, area.y), min(band.y + band.height, area.y + area.height))
        rows, lines_in_stamp = np.divmod(lines - area.y, height)
        wanted = self.numbers[rows] * height + lines_in_stamp[:, np.newaxis]
        stamped = self.pictures.reshape(count * height, -1).take(wanted, axis=0)
        left = area.x - band.x
        pixels[lines - band.y, left : left + area.width] = stamped.reshape(-1, area.width, 3)
        return pixels


def make_stamps(scene: Scene, drawing: Drawing, scale: int, *, grid: bool) -> Stamps | None:
    """None if the scene is not a large plan whose corners repeat, with whole pixels for cells."""
    theme, window = scene.theme, scene.window
    is_plan = scene.map.style == "plan" and not scene.map.picture and drawing.extent == window
    side = int(theme.block_width * scale)
    has_square_cells = side == theme.block_width * scale == theme.block_height * scale
    if not (is_plan and has_square_cells and window.width * window.height > _FEWEST_CELLS):
        return None
    scenery = drawing.scenery
    kinds = _kinds_of_corners(scene)
    _, examples, numbers = np.unique(kinds, return_index=True, return_inverse=True)
    if len(examples) * _FEWEST_USES > kinds.size:
        return None

    def square_round(x: int, y: int) -> Box:
        return Box(x * side - side // 2, y * side - side // 2, side, side)

    rows, columns = kinds.shape
    area = square_round(window.x, window.y)._replace(width=columns * side, height=rows * side)
    pictures = []
    for row, column in zip(*np.unravel_index(examples, kinds.shape), strict=True):
        x, y = window.x + int(column), window.y + int(row)
        ground = _ground_round(scene, scenery, x, y, grid=grid)
        pictures.append(rasterise(ground, theme, scale, square_round(x, y)).convert("RGB"))
    return Stamps(area, numbers.reshape(kinds.shape), np.array(pictures), theme.background)


def _kinds_of_corners(scene: Scene) -> Indices:
    """Indexed `[y, x]`: a number that is the same for corners that look the same."""
    cells = np.pad(_looks_of_cells(scene), 1, constant_values=_OUTSIDE)
    side_by_side = cells[:, :-1] * (cells.max() + 1) + cells[:, 1:]
    different, pairs = np.unique(side_by_side, return_inverse=True)
    pairs = pairs.reshape(side_by_side.shape)
    across, down = np.pad(scene.across, ((0, 0), (1, 1))), np.pad(scene.down, ((1, 1), (0, 0)))
    edges = across[:, :-1], across[:, 1:], down[:-1], down[1:]
    return np.ravel_multi_index(
        (pairs[:-1], pairs[1:], *edges),
        (len(different), len(different), 2, 2, 2, 2),
    )


def _looks_of_cells(scene: Scene) -> Indices:
    numbers = {color: number for number, color in enumerate(scene.colors, _FIRST_COLOR)}
    by_room = np.array([numbers[color] for color in scene.colors])
    looks = np.where(scene.room_numbers == NO_CELL, _VOID, by_room[scene.room_numbers])
    if cell := scene.highlight:
        looks[cell.y - scene.window.y, cell.x - scene.window.x] = _HIGHLIGHT
    return looks


def _ground_round(scene: Scene, scenery: Scenery, x: int, y: int, *, grid: bool) -> str:
    """The SVG of the cells that meet at a corner, on their background."""
    window, theme = scene.window, scene.theme
    left, right = max(x - 1, window.x), min(x + 1, window.x + window.width)
    top, bottom = max(y - 1, window.y), min(y + 1, window.y + window.height)
    cells = Box(left, top, right - left, bottom - top)
    width, height = theme.block_width, theme.block_height
    paper = Rectangle((x - 1) * width, (y - 1) * height, 2 * width, 2 * height)
    patterns = element("defs", scenery.patterns(fitted=True))
    ground = plan_ground(Pen(scene.part(cells)), scenery, cells, grid=grid)
    return "".join([patterns, paper.drawn(fill=theme.background), *ground])
