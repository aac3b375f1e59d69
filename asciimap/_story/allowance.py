"""Keeps the work of reading a story in proportion to its length.

Includes, widgets and computed targets can make a short text stand for any amount of markup.
"""

from asciimap._model.limits import story_work_allowed, too_much_story_work
from asciimap._model.passage import Passage
from asciimap._story.text import StoryText

LIGHT_WORK = 20
"""So many characters, names, variables or links count as much as one node that is run."""


class Allowance:
    def __init__(self, story: StoryText) -> None:
        self.passage: Passage | None = None
        """The one that is being read, which a refusal points at."""
        self._story = story
        self._most = story_work_allowed(sum(len(each.body) for each in story.texts.values()))
        self._spent = 0

    def spend(self, work: int) -> None:
        self._spent += work
        if self._spent > self._most:
            raise too_much_story_work(self._most, (self.passage or self._story.world).at)
