"""The themes' colours, type and sizes. `scenery.py` has what each draws round the rooms."""

from collections.abc import Mapping
from typing import Any, Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from asciimap._formats.defaults import read_defaults, read_settings
from asciimap._formats.world import World
from asciimap._model.color import Color, rgb
from asciimap._model.findings import NOWHERE, require_choice
from asciimap._render.colors import mix, over, readable_on
from asciimap._render.faces import MONOSPACE, SANS, SERIF, Face

ThemeName = Literal["dark", "light", "parchment", "blueprint", "auto"]


class Theme(Struct, frozen=True):
    name: ThemeName
    background: Color
    text: Color
    accent: Color
    """For the minimap's controls."""
    floor: Color
    corridor: Color
    """In place of `floor` among lettered rooms, which should stand out more."""
    wall: Color
    highlight: Color
    hint: Color
    """For a room in the minimap that is not yet visited. Walls must show through it."""
    ink: Color
    paper: Color
    gold: Color
    """Signs are drawn in `ink`, `paper` and `gold`."""
    rooms: tuple[Color, ...]
    """For the rooms that have no colour of their own."""
    face: Face
    wall_width: float
    """For a cell of 25 units."""
    wash: float = 1
    """The strength in which a room's own colour is laid on the floor."""
    block_width: float = 25
    block_height: float = 25
    grid_columns: float = 0
    grid_rows: float = 0

    def ink_on(self, color: Color) -> Color:
        """A colour for text that lies on this one."""
        return readable_on(over(color, self.background), (self.paper, self.ink))

    def washed(self, color: Color) -> Color:
        """How a room's own colour looks in this theme."""
        if self.wash == 1:
            return over(color, self.background)
        return mix(THEMES[self.name].floor, color, self.wash * color.alpha)


def _palette(*values: int) -> tuple[Color, ...]:
    return tuple(map(rgb, values))


_DARK = Theme(
    name="dark",
    background=rgb(0x0B0C16),
    text=rgb(0xE4E2F2),
    accent=rgb(0xFFD84A),
    floor=rgb(0xCB3480),
    corridor=rgb(0x4B506E),
    wall=rgb(0xF5F2FF),
    highlight=rgb(0xFFD84A),
    hint=Color(132, 140, 220, 0.24),
    ink=rgb(0x12131F),
    paper=rgb(0xFFFFFF),
    gold=rgb(0xFFC933),
    rooms=_palette(0x2F62C8, 0xB02E6E, 0x15806F, 0x7444C4, 0xB5501E, 0x1B7399, 0x4A7F25, 0xA83440),
    face=MONOSPACE,
    wall_width=2,
)
_LIGHT = Theme(
    name="light",
    background=rgb(0xFFFFFF),
    text=rgb(0x1D2335),
    accent=rgb(0x2456C4),
    floor=rgb(0xF6B8D4),
    corridor=rgb(0xE6E8F0),
    wall=rgb(0x2C3350),
    highlight=rgb(0xFFC933),
    hint=Color(44, 62, 120, 0.11),
    ink=rgb(0x1D2335),
    paper=rgb(0xFFFFFF),
    gold=rgb(0xFFC933),
    rooms=_palette(0xB9D2FB, 0xF9C9E0, 0xAFE8D5, 0xD9C6FA, 0xFCD9B0, 0xB7E9F7, 0xD3ECAC, 0xF9BDB5),
    face=SANS,
    wall_width=1.8,
)
_PARCHMENT = Theme(
    name="parchment",
    background=rgb(0xEEDFBC),
    text=rgb(0x33210F),
    accent=rgb(0x9C2A1C),
    floor=rgb(0xFDF2D4),
    corridor=rgb(0xFDF2D4),
    wall=rgb(0x33210F),
    highlight=rgb(0xB23A26),
    hint=Color(100, 62, 20, 0.15),
    ink=rgb(0x33210F),
    paper=rgb(0xFFF9E8),
    gold=rgb(0xE3B04B),
    rooms=_palette(0xF5E1A8, 0xD3DFDA, 0xF2CDB8, 0xD8E0B4, 0xE2D1DA, 0xDFC9A2),
    wash=0.17,
    face=SERIF,
    wall_width=2.4,
)
_BLUEPRINT = Theme(
    name="blueprint",
    background=rgb(0x12407F),
    text=rgb(0xEAF4FF),
    accent=rgb(0xFFD479),
    floor=rgb(0x1A5099),
    corridor=rgb(0x12407F),
    wall=rgb(0xEAF4FF),
    highlight=rgb(0xFFD479),
    hint=Color(234, 244, 255, 0.11),
    ink=rgb(0x0B2A57),
    paper=rgb(0xF4F9FF),
    gold=rgb(0xFFD479),
    rooms=_palette(0x1E5AAE, 0x0C2F63, 0x1B6496, 0x2C47A3, 0x0E4A73, 0x3B6CB8),
    wash=0.15,
    face=MONOSPACE,
    wall_width=1.4,
)

THEMES = {theme.name: theme for theme in (_DARK, _LIGHT, _PARCHMENT, _BLUEPRINT)}


def choose_theme(world: World, name: ThemeName, overrides: Mapping[str, object]) -> Theme:
    """A theme under the story's `MapDefaults`, under overrides that have the same keys.

    `auto` is dark here. What can follow its surroundings asks for the light theme as well.
    """
    require_choice("theme", name, get_args(ThemeName))
    settings: dict[str, Any] = read_defaults(world) | read_settings(
        overrides, NOWHERE, "bad-option"
    )
    if "floor" in settings:
        settings["corridor"] = settings["floor"]
    return replace(_DARK if name == "auto" else THEMES[name], **settings)
