"""A land's landmarks and country as characters, for the terminal."""

from collections.abc import Iterator

from msgspec import Struct

from asciimap._model.color import Color
from asciimap._render.colors import mix, readable_on
from asciimap._render.icons import CELL
from asciimap._render.land.country import lay_out_country
from asciimap._render.land.palette import PALETTES
from asciimap._render.lanes import Point
from asciimap._render.scene import Scene
from asciimap._render.screen import ASCII, Alphabet
from asciimap._render.theme import Theme
from asciimap._story.words.vocabulary import Landmark

# Each is in Unicode and then in ASCII, with its colour in the palette. None is a sign of the key.
_LANDMARKS: dict[Landmark | None, tuple[str, str, str]] = {
    "castle": ("╥╥╥", "MMM", "stone"),
    "tower": ("╥", "M", "stone"),
    "temple": ("†∆", "+A", "roof"),
    "graveyard": ("†††", "+++", "stone"),
    "ruin": ("π.π", "n.n", "stone"),
    "cave": ("▲∩▲", "^n^", "stone"),
    "bridge": ("≈∩≈", "wnw", "stone"),
    "gate": ("╥∩╥", "MnM", "stone"),
    "harbour": ("≈∆≈", "wAw", "coast"),
    "camp": ("∆", "A", "road"),
    "house": ("∆", "A", "roof"),
    "town": ("∆∆∆", "AAA", "roof"),
    "farm": ("∆≋≋", "A##", "road"),
    "marsh": ('"≈"', '"w"', "coast"),
    "water": ("≈≈≈", "www", "coast"),
    "shore": ("≈.≈", "w.w", "coast"),
    "mountain": ("▲▲▲", "^^^", "stone"),
    "hill": ("∩∩", "nn", "leaf"),
    "forest": ("♠♣♠", "YYY", "leaf"),
    "meadow": ('"♣"', '"Y"', "leaf"),
}
_COUNTRY = {
    "tree": ("♣", "Y", "leaf"),
    "pine": ("♠", "Y", "pine"),
    "peak": ("▲", "^", "stone"),
    "knoll": ("∩", "n", "leaf"),
    "reeds": ("≈", "w", "coast"),
    "cottage": ("∆", "A", "roof"),
    "grave": ("†", "+", "stone"),
    "crop": ("≋", "#", "road"),
}
_GRASS = ('"', '"', "leaf")


class Lettering(Struct, frozen=True):
    point: Point
    text: str
    color: Color


def landmarks(scene: Scene, alphabet: Alphabet) -> Iterator[Lettering]:
    for plot in scene.plots:
        if plot.landmark_cells and plot.landmark in _LANDMARKS:
            point = 2 * plot.box.x + plot.box.width, 2 * plot.box.y + 1
            look, behind = _LANDMARKS[plot.landmark], scene.colors[plot.room.number]
            yield _lettering(scene.theme, alphabet, point, look, behind)


def country(scene: Scene, alphabet: Alphabet) -> Iterator[Lettering]:
    """It is thinner than in a picture, since a character draws the eye as much as a road does."""
    half = CELL / 2
    for plantings in lay_out_country(scene).plantings.values():
        for each in plantings[::3]:
            point = round(each.x / half), round(each.y / half - 0.4)
            look = _COUNTRY.get(each.sprite, _GRASS)
            yield _lettering(scene.theme, alphabet, point, look, scene.theme.background)


def _lettering(
    theme: Theme, alphabet: Alphabet, point: Point, look: tuple[str, str, str], behind: Color
) -> Lettering:
    """The colour is made only as much lighter or darker as it must be to be seen."""
    in_unicode, in_ascii, paint = look
    own, ink = getattr(PALETTES[theme.name], paint), theme.ink_on(behind)
    color = readable_on(behind, (mix(own, ink, tenths / 10) for tenths in range(11)))
    return Lettering(point, in_ascii if alphabet is ASCII else in_unicode, color)
