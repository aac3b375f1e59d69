"""A colour for each floor of a map, such that rooms that touch are easy to tell apart."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from asciimap._model.color import Color
from asciimap._model.features import NO_ROOM, Room
from asciimap._model.grid import Side
from asciimap._model.map import Map
from asciimap._model.neighbours import borders
from asciimap._render.colors import distance, from_hls, mix, over, to_hls
from asciimap._render.land.palette import PALETTES
from asciimap._render.land.places import is_land
from asciimap._render.theme import Theme

# As `colors.distance` measures. Washes are all pale, so they cannot be as far apart.
_APART, _APART_AS_WASHES = 24, 12
_SPARE_HUES = 24


def floor_colors(map: Map, themes: Sequence[Theme]) -> list[list[Color]]:
    """For each theme, opaque colours by room number. The first is for the cells in no room."""
    if map.style == "chart":  # Its rooms do not touch, and a colour there should mean something.
        return [
            [
                over(theme.corridor, theme.background),
                *(theme.washed(room.color) if room.color else theme.rooms[0] for room in map.rooms),
            ]
            for theme in themes
        ]
    neighbours = _neighbours(map)
    # Secret rooms choose last, so that the others look the same with and without them.
    turns = sorted(map.rooms, key=lambda room: room.secret)
    has_lettered_rooms = any(room.glyph for room in map.rooms)
    return [
        [
            over(theme.corridor if has_lettered_rooms else theme.floor, theme.background),
            *(_land_colors(map, theme) if is_land(map) else _room_colors(turns, theme, neighbours)),
        ]
        for theme in themes
    ]


def _land_colors(map: Map, theme: Theme) -> list[Color]:
    """Landmarks tell its places apart, so they need no colours to do that."""
    plain = PALETTES[theme.name].clearing
    return [theme.washed(room.color) if room.color else plain for room in map.rooms]


def _neighbours(map: Map) -> dict[int, set[int]]:
    neighbours: dict[int, set[int]] = defaultdict(set)
    for side in (Side.RIGHT, Side.BOTTOM) if map.rooms else ():
        for one, other in borders(map.room_numbers, side, map.room_numbers != NO_ROOM):
            neighbours[one].add(other)
            neighbours[other].add(one)
    return neighbours


def _room_colors(turns: list[Room], theme: Theme, neighbours: dict[int, set[int]]) -> list[Color]:
    """In the order of the rooms' numbers. They choose in the order of `turns`."""
    colors = {room.number: theme.washed(room.color) for room in turns if room.color}
    palette, apart = theme.rooms, _APART if theme.wash == 1 else _APART_AS_WASHES
    for turn, room in enumerate(turns):
        if room.number not in colors:
            taken = frozenset([colors[n] for n in neighbours[room.number] if n in colors])
            colors[room.number] = _choose(palette, turn % len(palette), taken, apart)
    return [colors[number] for number in sorted(colors)]


@lru_cache(maxsize=4096)
def _choose(palette: tuple[Color, ...], first: int, taken: frozenset[Color], apart: float) -> Color:
    """The next colour that is far enough from those taken, or else the one that is farthest."""

    def clearance(color: Color) -> float:
        return min([apart, *(distance(color, other) for other in taken)])

    for color in (*palette[first:], *palette[:first]):
        if clearance(color) == apart:
            return color
    return max(_spare_colors(palette[0]), key=clearance)


@lru_cache
def _spare_colors(model: Color) -> list[Color]:
    """Other hues and shades of a palette's colour, the most like it first."""
    _, lightness, saturation = to_hls(model)
    colors = [
        from_hls(step / _SPARE_HUES, lightness * shade, saturation)
        for step in range(_SPARE_HUES)
        for shade in (1, 0.8)
    ]
    colors += [mix(model, color, 0.5) for color in colors]
    return sorted(colors, key=lambda color: distance(color, model))
