"""What a place's name says of it. A name is too short to tell its language, so all are tried."""

import re
from functools import cache, lru_cache
from typing import get_args

from asciimap._model.directions import STEPS, Direction
from asciimap._model.languages import LANGUAGES
from asciimap._story.words.vocabulary import Landmark, plain, words_of

_JOINT = re.compile(r"(?<=[a-z])(?=[A-Z0-9])")


@lru_cache(maxsize=4096)
def landmark_of(name: str) -> Landmark | None:
    spaced = _JOINT.sub(" ", name)
    found = (words_of(language).landmarks_in(spaced) for language in LANGUAGES)
    return min(next(filter(None, found), []), key=get_args(Landmark).index, default=None)


def split_compass(name: str) -> tuple[Direction | None, str]:
    """The compass word of "North of the House" or "HouseNorth", and what is left: "house"."""
    words = plain(_JOINT.sub(" ", name)).split()
    rest = " ".join(w for w in words if w not in _common_words() and w not in _compass_words())
    # "Sur" is south at the end of a Spanish name, and "on" in the middle of a French one.
    telling = [word for word in words[:-1] if word not in _common_words()] + words[-1:]
    found = [_compass_words()[word] for word in telling if word in _compass_words()]
    return next((direction for direction in STEPS if direction == "".join(found)), None), rest


@cache
def _compass_words() -> dict[str, Direction]:
    return {
        plain(word): direction
        for language in LANGUAGES
        for direction in STEPS
        for word in words_of(language).directions[direction]
    }


@cache
def _common_words() -> set[str]:
    return {plain(word) for language in LANGUAGES for word in words_of(language).commonest}
