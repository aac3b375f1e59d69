"""The direction that a link's label gives, even within a sentence if that is in English."""

import re

from asciimap._draft.wording import words_in
from asciimap._model.directions import DIRECTIONS, STEPS, Direction
from asciimap._model.languages import Language
from asciimap._story.bearings import read_bearing
from asciimap._story.words import words_of

_COMPASS = re.compile(r"\b((?:north|south)(?:[ -]?(?:east|west))?|east|west)(?:ern|wards?)?\b")
_MOVING = "go|walk|head|move|run|crawl|swim|ride|jump|continue|travel|back"
_STAIRS = "stair|steps|ladder|lift|elevator"
_LEVEL_GOAL = r"the\b|a\b|to (?!(?:\w+ ){0,2}(?:attic|basement|cellar|deck|floor|level|loft|roof))"
"""One goes down the road, or up to the door, without climbing."""
_VERTICAL = re.compile(
    rf"\b(?:(?:{_MOVING})(?: back| on| further)? )(up|down)\b(?! (?:{_LEVEL_GOAL}))"
    rf"|\b(?:climb(?: back| further)?|(?:{_STAIRS})\w*(?: \w+)?) (up|down)\b"
    rf"|\b(up|down) ?(?:stairs\b(?! (?!to\b|again\b|and\b)\w)"
    rf"|(?:the|a) (?:\w+ )?(?:{_STAIRS}|rope|well|shaft|hole))"
    r"|\b(ascend|descend)\b"
)
"""In "Downstairs bathroom" the word belongs to a name."""
_TURN = re.compile(r"\b(left|right(?! away| now| back)|forwards?|straight|ahead)\b")
_TURNS: dict[str, Direction] = {"left": "west", "right": "east"}
_WATCHING = "talk|speak|ask|tell|say|chat|look|examine|inspect|search|read|listen|think|peek|peer"
"""Whatever direction follows these, the player stays put."""


def read_label(
    label: str, target: str, language: Language
) -> tuple[Direction | None, Direction | None]:
    """The direction that a link's label fixes, and one that it only hints at."""
    if bearing := read_bearing(label, language):
        if bearing.direction in ("in", "out"):
            return None, bearing.direction
        return bearing.direction, None
    if language != "en" and (opening := _opening_direction(label, language)):
        return opening, None
    words = words_in(label)
    if re.match(rf"(?:{_WATCHING})\b", words):
        return None, None
    compass = {_direction(found) for found in _COMPASS.findall(words)}
    if len(compass) == 1:
        (direction,) = compass
        # In "North Tower" the word belongs to a name, and the tower may be reached from any side.
        is_name = direction in words_in(target).replace(" ", "") and words.endswith(
            words_in(target)
        )
        return (None, direction) if is_name else (direction, None)
    if vertical := _VERTICAL.search(words):
        return "up" if vertical[vertical.lastindex or 0] in ("up", "ascend") else "down", None
    turn = _TURN.search(words)
    return None, _TURNS.get(turn[1], "north") if turn else None


def _opening_direction(label: str, language: Language) -> Direction | None:
    """One may "go up" to a door or into a carriage, so a climb must name the storey."""
    words = words_of(language)
    direction = words.opening_direction(label)
    names_storey = words.says("upper_storey", label) or words.says("lower_storey", label)
    return (
        direction if direction in STEPS or (direction in ("up", "down") and names_storey) else None
    )


def _direction(word: str) -> Direction:
    joined = word.replace(" ", "")
    return next(direction for direction in DIRECTIONS if direction == joined)
