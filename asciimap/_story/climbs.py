"""Whether stairs lead up or down, which a legend does not say but the story's words may."""

import re

from asciimap._model.directions import Direction
from asciimap._model.features import Position
from asciimap._model.languages import Language
from asciimap._story.rooms import Connection
from asciimap._story.story import Story
from asciimap._story.words import Topic, words_of


def climb_of(story: Story, stairs: Connection) -> Direction | None:
    """From the near end: by the links that take them, else the maps' names, else the rooms'."""
    near, far = stairs.near.position, stairs.far.position
    labels = _labels(story, near, far), _labels(story, far, near)
    maps = story.maps[far.map_index].name, story.maps[near.map_index].name
    rooms = far.room.name if far.room else "", near.room.name if near.room else ""
    for (ahead, behind), height in ((labels, _direction), (maps, _height), (rooms, _height)):
        if rise := height(ahead, story.language) - height(behind, story.language):
            return "up" if rise > 0 else "down"
    return None


def _labels(story: Story, start: Position, end: Position) -> str:
    source, target = (story.main_passages.get(position.area) for position in (start, end))
    exits = story.graph.exits_from(source) if source and target else []
    return " ".join(exit.label for exit in exits if exit.target == target)


def _direction(text: str, language: Language) -> int:
    """1 for "Go up". The storey in a label does not count, since it may be "Leave the attic"."""
    return _sign(text, language, "upward", "downward")


def _height(name: str, language: Language) -> int:
    """Such as 1 for "Upper floor" or "Attic", and -2 for "Basement 2". Most names give 0."""
    sign = _direction(name, language) or _sign(name, language, "upper_storey", "lower_storey")
    number = re.search(r"\b\d{1,3}$", name)
    return sign * (int(number[0]) if number else 1)


def _sign(text: str, language: Language, up: Topic, down: Topic) -> int:
    languages = words_of(language), words_of("en")
    return next(
        filter(None, (each.says(up, text) - each.says(down, text) for each in languages)), 0
    )
