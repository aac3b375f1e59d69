"""Whether stairs lead up or down, which a legend does not say but the story's words may."""

import re

from asciimap._model.directions import Direction
from asciimap._model.features import Position
from asciimap._model.languages import Language
from asciimap._story.rooms import Connection
from asciimap._story.story import Story
from asciimap._story.words import words_of


def climb_of(story: Story, stairs: Connection) -> Direction | None:
    """From the near end: by the links that take them, else the maps' names, else the rooms'."""
    near, far = stairs.near.position, stairs.far.position
    labels = _labels(story, near, far), _labels(story, far, near)
    maps = story.maps[far.map_index].name, story.maps[near.map_index].name
    rooms = far.room.name if far.room else "", near.room.name if near.room else ""
    for ahead, behind in (labels, maps, rooms):
        if rise := _height(ahead, story.language) - _height(behind, story.language):
            return "up" if rise > 0 else "down"
    return None


def _labels(story: Story, start: Position, end: Position) -> str:
    source, target = (story.main_passages.get(position.area) for position in (start, end))
    exits = story.graph.exits_from(source) if source and target else []
    return " ".join(exit.label for exit in exits if exit.target == target)


def _height(text: str, language: Language) -> int:
    """Such as 1 for "Go up" or "Attic", and -2 for "Basement 2". Most texts give 0."""
    number = re.search(r"\b\d{1,3}$", text)
    for words in (words_of(language), words_of("en")):
        # In "Go up to the cellar door" the direction counts, and the storey does not.
        sign = words.says("upward", text) - words.says("downward", text)
        if sign := sign or words.says("upper_storey", text) - words.says("lower_storey", text):
            return sign * (int(number[0]) if number else 1)
    return 0
