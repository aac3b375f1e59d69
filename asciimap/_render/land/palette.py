"""The colours of a land in each theme."""

from typing import Generic, TypeVar

from msgspec import Struct

from asciimap._model.color import Color, rgb
from asciimap._render.paints import Paint

_Paint_co = TypeVar("_Paint_co", bound=Paint, covariant=True)


class Palette(Struct, Generic[_Paint_co], frozen=True):
    """A file has colours. The minimap has CSS variables, since its theme changes."""

    line: _Paint_co
    water: _Paint_co
    sand: _Paint_co
    grass: _Paint_co
    clearing: _Paint_co
    road: _Paint_co
    leaf: _Paint_co
    pine: _Paint_co
    stone: _Paint_co
    plaster: _Paint_co
    roof: _Paint_co
    coast: _Paint_co
    faint: _Paint_co
    """For thin lines: the edge of a clearing, a tuft of grass."""


PALETTES: dict[str, Palette[Color]] = {
    "dark": Palette(
        line=rgb(0x080A12),
        water=rgb(0x1D4A86),
        sand=rgb(0x56594F),
        grass=rgb(0x1C3A33),
        clearing=rgb(0x3F6068),
        road=rgb(0xD9BE82),
        leaf=rgb(0x3F9463),
        pine=rgb(0x277258),
        stone=rgb(0x8790B0),
        plaster=rgb(0xE9DDB9),
        roof=rgb(0xD2623E),
        coast=rgb(0x5E9CB8),
        faint=rgb(0x5F9486),
    ),
    "light": Palette(
        line=rgb(0x3A4150),
        water=rgb(0x9FD3F0),
        sand=rgb(0xF8ECC2),
        grass=rgb(0xCFE6AE),
        clearing=rgb(0xFFFCF0),
        road=rgb(0xF3D9A0),
        leaf=rgb(0x7FBF68),
        pine=rgb(0x4C9A6A),
        stone=rgb(0xC4C8D2),
        plaster=rgb(0xFFFFFF),
        roof=rgb(0xE2765A),
        coast=rgb(0x5E93A8),
        faint=rgb(0x7A9A5C),
    ),
    "parchment": Palette(
        line=rgb(0x33210F),
        water=rgb(0xA9C0B4),
        sand=rgb(0xF3E6C2),
        grass=rgb(0xE2D9A6),
        clearing=rgb(0xFDF2D4),
        road=rgb(0xD9B779),
        leaf=rgb(0xB4BA78),
        pine=rgb(0x8D9F6C),
        stone=rgb(0xD5C5A4),
        plaster=rgb(0xFFF9E8),
        roof=rgb(0xC0714A),
        coast=rgb(0x5C4426),
        faint=rgb(0x6E5632),
    ),
    "blueprint": Palette(
        line=rgb(0xEAF4FF),
        water=rgb(0x2C66B8),
        sand=rgb(0x12407F),
        grass=rgb(0x17498C),
        clearing=rgb(0x0E3570),
        road=rgb(0x12407F),
        leaf=rgb(0x1E5AAE),
        pine=rgb(0x12407F),
        stone=rgb(0x1E5AAE),
        plaster=rgb(0x2C66B8),
        roof=rgb(0x0E3570),
        coast=rgb(0xA9C8F0),
        faint=rgb(0xA9C8F0),
    ),
}
