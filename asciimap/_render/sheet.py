"""Where things go in an SVG picture of a scene."""

from collections.abc import Mapping

from asciimap._model.grid import Cell
from asciimap._render import icons
from asciimap._render.markup import element, number
from asciimap._render.paints import Paints, paints_of
from asciimap._render.scene import Scene

XY = tuple[float, float]
"""In user units."""


class Sheet:
    """Measures in user units, where cell x,y starts at x·width, y·height."""

    def __init__(self, scene: Scene, paints: Paints | None = None) -> None:
        self.scene = scene
        self.paints = paints or paints_of(scene.theme)
        self.width, self.height = scene.theme.block_width, scene.theme.block_height
        self.scale = min(self.width, self.height) / icons.CELL
        self.translations: Mapping[str, str] = {}
        """For the words on paths: up, down, in and out."""

    def centre(self, cell: Cell) -> XY:
        return (cell.x + 0.5) * self.width, (cell.y + 0.5) * self.height

    def placed(
        self, icon: str, x: float, y: float, size: float = 1, /, **attributes: object
    ) -> str:
        scale = "" if size * self.scale == 1 else f" scale({size * self.scale:.4g})"
        where = f"translate({number(x)} {number(y)}){scale}"
        return element("g", icon, transform=where, **attributes)
