"""How a passage itself says where the player is: by a variable, a heading or its first words."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from asciimap._draft.wording import is_speech, key, wording_of, words_in
from asciimap._story.guards import dotted_name
from asciimap._story.markup.expressions import TRUE, Expression, text_of
from asciimap._story.markup.nodes import Heading
from asciimap._story.markup.parsing import plain_text
from asciimap._story.story import Story

_LOCATION_VARIABLE = re.compile(r"\b(?:loc|location|room|place|area|zone|where|position)\b")
_FEWEST_LOCATIONS = 3
"""A variable with no telling name holds the location only if it names this many places."""
_LONGEST_HEADING = 6
"""In words."""
_OPENING = 300
"""The characters of a passage that are taken for its opening."""
_SENTENCE_END = re.compile(r"(?<=[.!?。！？])\s*")


class Signs:
    def __init__(self, story: Story) -> None:
        self._story = story
        self._wording = wording_of(story.language)
        self.location_variable, self.locations = self._find_locations()
        """The variable that says where the player is, if any, and what each passage sets it to."""

    def lines(self, name: str) -> list[str]:
        """Those of a passage's opening, without markup."""
        text = ""
        for prose in self._story.graph.page(name).prose:
            if not isinstance(prose.node, Heading):
                text += prose.node.text
            if len(text) > 4 * _OPENING:
                break
        return [line for each in text.splitlines() if (line := plain_text(each)[:_OPENING])]

    def first_sentences(self, name: str) -> list[str]:
        lines = [line for line in self.lines(name)[:3] if line != self.headings.get(name)]
        return [each for each in _SENTENCE_END.split(" ".join(lines)) if each][:2]

    @cached_property
    def headings(self) -> dict[str, str]:
        """A short first line with no full stop counts as one."""
        found = {}
        for name, page in self._story.graph.pages.items():
            marked = (p.node.text for p in page.prose[:3] if isinstance(p.node, Heading))
            first, *rest = self.lines(name) or [""]
            is_title = len(rest) > 0 and (first[-1].isalnum() or first[-1] in ")]")
            heading = plain_text(next(marked, first if is_title else ""))
            if 0 < len(words_in(heading).split()) <= _LONGEST_HEADING and not is_speech(heading):
                found[name] = heading
        return found

    def says_under(self, name: str) -> Iterator[tuple[Expression, str]]:
        """Each piece of a passage's prose, after its guard."""
        return ((prose.guard, prose.node.text) for prose in self._story.graph.page(name).prose)

    def tells_of_barrier(self, name: str) -> bool:
        return any(self._wording.says("barrier", line) for line in self.lines(name))

    def _find_locations(self) -> tuple[str | None, dict[str, str]]:
        settings: dict[str, dict[str, str]] = defaultdict(dict)
        for name, page in self._story.graph.pages.items():
            for effect in page.effects:
                variable, value = dotted_name(effect.variable), text_of(effect.value)
                if variable and value and effect.guard == TRUE:
                    settings[variable][name] = plain_text(value)
        candidates = [each for each in settings.items() if self._holds_locations(*each)]
        return max(candidates, key=lambda each: len(each[1]), default=(None, {}))

    def _holds_locations(self, variable: str, values: dict[str, str]) -> bool:
        if _LOCATION_VARIABLE.search(words_in(variable)):
            return True
        places = {
            value
            for name, value in values.items()
            if key(value) == key(name) or self._wording.mentions_place(value)
        }
        is_file = any("." in value.strip(".") for value in values.values())
        return not is_file and len(places) >= max(_FEWEST_LOCATIONS, len(set(values.values())) / 2)
