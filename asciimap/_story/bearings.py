"""The direction that a link's label gives."""

import re
from functools import lru_cache

from msgspec import Struct

from asciimap._model.directions import DIRECTIONS, STEPS, Direction
from asciimap._model.grid import BY_COMPASS, Side

_DECORATION = re.compile(r"<[^<>]*>|[*_'/~^]")
_VERB = "go|walk|head|move|travel|run|climb|continue|proceed|exit|leave|return|turn|back|further"
_WORD = "(?:north|south)(?:[ -]?(?:east|west))?|east|west|up|down|in|out"
# A verb or two may come first, but nothing may follow: "North Tower" is a place's name.
_PHRASE = re.compile(
    rf"\W*(?:(?:{_VERB}) )*(?:(?:to|towards?) (?:the )?)?({_WORD})(?:wards?)?\W*"
    r"|\W*(?:go )?([ns][ew]?|[ew])\W*"
)
_BY_INITIALS = {"".join(w[0] for w in re.findall("north|south|east|west", d)): d for d in STEPS}


class Bearing(Struct, frozen=True):
    direction: Direction
    is_bare: bool
    """Whether the label is that word and nothing else."""

    @property
    def side(self) -> Side | None:
        """For north, east, south and west."""
        return BY_COMPASS.get(self.direction)


@lru_cache(maxsize=1024)  # A story uses a few labels over and over.
def read_bearing(label: str) -> Bearing | None:
    words = _DECORATION.sub("", label).lower().split()
    if direction := _find("".join(words)):
        return Bearing(direction, is_bare=True)
    phrase = _PHRASE.fullmatch(" ".join(words))
    direction = phrase and (_find(phrase[1]) if phrase[1] else _BY_INITIALS[phrase[2]])
    return Bearing(direction, is_bare=False) if direction else None


def may_mean(label: Direction, path: Direction | None) -> bool:
    """A path to the southeast may be called south, and one that goes up may be called anything."""
    return path is None or label in path or (path in STEPS) != (label in STEPS)


def _find(word: str) -> Direction | None:
    joined = word.replace("-", "").replace(" ", "")
    return next((direction for direction in DIRECTIONS if direction == joined), None)
