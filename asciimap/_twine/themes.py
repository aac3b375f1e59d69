"""The themes as data for the page, which can then show one picture in any of them.

`_web/minimap/data.ts` describes the data, and `picture.css` uses its properties.
"""

from msgspec.structs import asdict

from asciimap._formats.world import World
from asciimap._model.color import Color
from asciimap._model.map import Map
from asciimap._render.author_image import ImagePen
from asciimap._render.land.palette import PALETTES, Palette
from asciimap._render.land.pen import LandPen
from asciimap._render.land.places import is_land
from asciimap._render.markup import element, number
from asciimap._render.paints import Paints
from asciimap._render.room_colors import floor_colors
from asciimap._render.scene import Scene
from asciimap._render.scenery import Scenery, scenery_of
from asciimap._render.shapes import Pen
from asciimap._render.theme import THEMES, choose_theme
from asciimap._story.words import Phrases
from asciimap._twine.chart_picture import PageChartPen

PAINTS = Paints(
    ink="var(--pen)",
    paper="var(--paper)",
    gold="var(--gold)",
    wall="var(--wall)",
    background="var(--ground)",
)
_LAND_PAINTS = Palette(*(f"var(--land-{name})" for name in Palette.__struct_fields__))


class PageThemes:
    def __init__(self, world: World, phrases: Phrases) -> None:
        self._phrases = phrases
        self.all = [choose_theme(world, name, {}) for name in THEMES]
        self._sceneries = [scenery_of(theme, PAINTS) for theme in self.all]
        self._swatches: dict[tuple[Color, ...], int] = {}
        self.layout = self.all[0]
        """The theme by whose measures the pictures are laid out."""
        self.band_count = max(len(scenery.bands()) for scenery in self._sceneries)

    def pen(self, scene: Scene) -> Pen:
        """A pen that leaves its colours and its doors to the page."""
        if scene.map.picture:
            return ImagePen(scene, PAINTS)
        if is_land(scene.map):
            pen: Pen = LandPen(scene, PAINTS, _LAND_PAINTS, keeps_secrets=True)
        elif scene.map.style == "chart":
            pen = PageChartPen(scene, PAINTS)
        else:
            pen = Pen(scene, PAINTS)
        pen.translations = self._phrases
        pen.plain_door = element("use", href="#door")
        pen.door_reach = max(scenery.door_reach for scenery in self._sceneries)
        return pen

    def add_swatches(self, map: Map) -> list[int]:
        """By room number, the index of the floor's colour in each theme's `floors`."""
        by_room = zip(*floor_colors(map, self.all), strict=True)
        return [self._swatches.setdefault(colors, len(self._swatches)) for colors in by_room]

    def describe(self) -> dict[str, object]:
        """Call it once the swatches of all maps are added."""
        return {
            scenery.theme.name: _describe(scenery, [colors[index] for colors in self._swatches])
            for index, scenery in enumerate(self._sceneries)
        }


def _describe(scenery: Scenery, floors: list[Color]) -> dict[str, object]:
    theme = scenery.theme
    colors = {
        "background": theme.background,
        "text": theme.text,
        "accent": theme.accent,
        "wall": theme.wall,
        "highlight": theme.highlight,
        "hint": theme.hint,
        "ink": theme.ink,
        "paper": theme.paper,
    }
    properties = {
        "--font": theme.face.family,
        "--pen": theme.ink,
        "--paper": theme.paper,
        "--gold": theme.gold,
        "--wall-width": number(theme.wall_width * scenery.scale),
        "--jamb-width": theme.wall_width,
        "--shading": scenery.shading or "transparent",
    }
    properties |= {f"--land-{name}": c for name, c in asdict(PALETTES[theme.name]).items()}
    rules = [_rule(":host", properties)]
    for place, band in enumerate(scenery.bands(), 1):
        drop = {"transform": f"translateY({number(band.drop * scenery.scale)}px)"}
        rules.append(_rule(f".bands>:nth-child({place})", scenery.stroke_of(band) | drop))
    return {
        "colors": {name: str(color) for name, color in colors.items()},
        "floors": [color.hex for color in floors],
        "css": "".join(rules),
        "definitions": scenery.patterns() + element("g", scenery.door(PAINTS.wall), id="door"),
    }


def _rule(selector: str, properties: dict[str, object]) -> str:
    declarations = ";".join(f"{name}:{value}" for name, value in properties.items())
    return f"{selector}{{{declarations}}}"
