"""Plant the country round each place with what suits it, clear of all places and roads."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, product
from math import floor, hypot
from random import Random

from msgspec import Struct

from asciimap._model.grid import Box, Cell
from asciimap._model.map import Map
from asciimap._render.icons import CELL
from asciimap._render.land.inland import Inland
from asciimap._render.land.outlines import noise
from asciimap._render.land.places import Plot
from asciimap._render.scene import Scene
from asciimap._render.sheet import XY
from asciimap._story.words.vocabulary import Landmark

_NEAR, _FAR = 25, 70
_SPACING = 9
_SQUARE = 4
"""The side of the squares in which the ground is marked as taken."""

_FOOTPRINTS = {
    "peak": (9, 12),
    "knoll": (10, 7),
    "crop": (9, 7),
    "dune": (8, 4),
    "cottage": (7, 10),
}
"""Half the width, and the height. They are a little small, so that neighbours overlap."""
_USUAL_FOOTPRINT = (3.5, 9)

_COUNTRY: dict[Landmark | None, tuple[float, list[str]]] = {
    "room": (0.03, ["tuft"]),
    "forest": (1, ["pine", "pine", "tree"]),
    "mountain": (0.7, ["peak", "peak", "peak", "pine"]),
    "cave": (0.4, ["peak", "rock", "pine"]),
    "hill": (0.4, ["knoll", "knoll", "tuft"]),
    "marsh": (0.35, ["reeds"]),
    "water": (0.25, ["reeds", "tree", "tuft"]),
    "shore": (0.15, ["dune", "dune", "rock"]),
    "harbour": (0.15, ["cottage", "dune", "rock"]),
    "town": (0.45, ["cottage", "cottage", "cottage", "tree"]),
    "farm": (0.5, ["crop", "crop", "crop", "tuft"]),
    "graveyard": (0.25, ["grave", "grave", "pine"]),
    "ruin": (0.2, ["rock", "tuft"]),
    "meadow": (0.25, ["flower", "tuft", "tuft", "tree"]),
}
"""How much of the ground is planted, and with what. Elsewhere there are copses and grass."""


class Planting(Struct, frozen=True):
    sprite: str
    x: float
    y: float
    size: float


def plant(
    scene: Scene, known: Sequence[Plot], roads: Iterable[Sequence[XY]], inland: Inland
) -> dict[int, list[Planting]]:
    """By room number, from the back to the front. Only `known` places are made way for."""
    hidden = [plot for plot in scene.plots if plot not in known]
    ground = _Ground(scene.map, {plot.room.number for plot in hidden})
    for road in roads:
        ground.keep_clear(road)
    plantings = {plot.room.number: list(_plant_near(plot, ground)) for plot in known}
    for plot in known:
        plantings[plot.room.number] += _plant_inland(plot, ground, inland)
    ground.hidden.clear()
    plantings |= {plot.room.number: list(_plant_near(plot, ground)) for plot in hidden}
    return {room: sorted(own, key=lambda each: each.y) for room, own in plantings.items()}


def _plant_near(plot: Plot, ground: "_Ground") -> Iterator[Planting]:
    for spot in _spots(plot.box, 0, _NEAR):
        yield from ground.sow(spot, *_COUNTRY.get(plot.landmark) or _open_country(*spot))


def _plant_inland(plot: Plot, ground: "_Ground", inland: Inland) -> Iterator[Planting]:
    """Woods and mountains spread, but houses and graves keep to their places."""
    for spot in filter(inland.holds, _spots(plot.box, _NEAR, _FAR)):
        own = _COUNTRY[plot.landmark] if plot.landmark in ("forest", "mountain") else None
        yield from ground.sow(spot, *own or _open_country(*spot))


def _spots(box: Box, nearest: int, farthest: int) -> Iterator[XY]:
    """The points of a lattice that lie so far from a box."""
    left, top, width, height = (CELL * each for each in box)
    xs = range((left - farthest) // _SPACING * _SPACING, left + width + farthest, _SPACING)
    ys = range((top - farthest) // _SPACING * _SPACING, top + height + farthest, _SPACING)
    for y, x in product(ys, xs):
        away = hypot(max(0, left - x, x - left - width), max(0, top - y, y - top - height))
        if nearest < away <= farthest:
            yield x, y


def _open_country(x: float, y: float) -> tuple[float, list[str]]:
    woodedness = noise(x + 31, y + 77, 190)
    if woodedness > 0.45:
        return 0.6, ["tree", "tree", "pine"]
    return (0.12, ["knoll", "tuft"]) if woodedness < -0.5 else (0.05, ["tuft"])


class _Ground:
    def __init__(self, map: Map, hidden: set[int]) -> None:
        self._map = map
        self.hidden = hidden
        """The numbers of the rooms that count as void."""
        self._tried: set[XY] = set()
        self._taken: set[tuple[int, int]] = set()

    def keep_clear(self, road: Sequence[XY]) -> None:
        for (x, y), (next_x, next_y) in pairwise(road):
            for at_x, at_y in ((x, y), ((x + next_x) / 2, (y + next_y) / 2)):
                self._taken |= _squares(at_x - 4, at_y - 4, at_x + 4, at_y + 6)

    def sow(self, spot: XY, share: float, sprites: Sequence[str]) -> Iterator[Planting]:
        """What comes up, if anything. Chance depends on the spot alone, and each has one chance."""
        if spot in self._tried:
            return
        self._tried.add(spot)
        random = Random(f"{spot}").random
        x, y = spot[0] + (random() - 0.5) * _SPACING, spot[1] + random() * _SPACING
        sprite = sprites[int(random() * len(sprites))]
        if random() < share and self._take(x, y, sprite):
            yield Planting(sprite, round(x), round(y), round(0.85 + 0.3 * random(), 1))

    def _take(self, x: float, y: float, sprite: str) -> bool:
        """Whether there was space for it."""
        half, height = _FOOTPRINTS.get(sprite, _USUAL_FOOTPRINT)
        squares = _squares(x - half, y - height, x + half, y)
        corners = product((x - half - 3, x + half + 3), (y - height - 5, y + 3))
        if not self._taken.isdisjoint(squares) or any(self._is_floor(*at) for at in corners):
            return False
        self._taken |= _squares(x - half + 1, y - height / 2, x + half - 1, y - 2)
        return True

    def _is_floor(self, x: float, y: float) -> bool:
        cell = Cell(floor(x / CELL), floor(y / CELL))
        map = self._map
        return map.is_passable(cell) and map.room_numbers.item(cell.yx) not in self.hidden


def _squares(left: float, top: float, right: float, bottom: float) -> set[tuple[int, int]]:
    columns = range(floor(left / _SQUARE), floor(right / _SQUARE) + 1)
    return set(product(columns, range(floor(top / _SQUARE), floor(bottom / _SQUARE) + 1)))
