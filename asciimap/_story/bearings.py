"""The direction that a link's label gives."""

from functools import lru_cache

from msgspec import Struct

from asciimap._model.directions import STEPS, Direction
from asciimap._model.grid import BY_COMPASS, Side
from asciimap._model.languages import Language
from asciimap._story.words import words_of


class Bearing(Struct, frozen=True):
    direction: Direction

    @property
    def side(self) -> Side | None:
        """For north, east, south and west."""
        return BY_COMPASS.get(self.direction)


@lru_cache(maxsize=1024)  # A story uses a few labels over and over.
def read_bearing(label: str, language: Language) -> Bearing | None:
    """A story in any language may have an English compass, so that is tried second."""
    direction = words_of(language).direction(label) or words_of("en").direction(label)
    return Bearing(direction) if direction else None


def may_mean(label: Direction, path: Direction | None) -> bool:
    """A path to the southeast may be called south, and one that goes up may be called anything."""
    return path is None or label in path or (path in STEPS) != (label in STEPS)
