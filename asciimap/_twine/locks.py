"""The locks of a scaffold: a variable for each key, and a guard on each link that needs one."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection

from asciimap._model.conditions import Condition, combined, negation
from asciimap._model.features import Gate
from asciimap._story.markup.story_formats import FORMATS, StoryFormat
from asciimap._story.markup.writing import harlowe_starting_values
from asciimap._story.room_links import RoomLink, RoomLinks
from asciimap._story.story import Story
from asciimap._story.text import linkable
from asciimap._syntax.twee import write_passage

_STARTING_VALUES = "Starting values"


class ScaffoldLocks:
    def __init__(
        self, story: Story, format: StoryFormat, finder: RoomLinks, new_passages: Collection[str]
    ) -> None:
        """A key gets a variable only if it lies in a passage that the scaffold writes."""
        self._story = story
        self._format = format
        self._variables: dict[str, str] = {}
        """By key."""
        self._keys_in: dict[str, list[str]] = defaultdict(list)
        needed = {key for map in story.maps for way in map.ways for key in way.gate.needed_keys}
        for index, map in enumerate(story.maps if format.code else ()):
            for item in (item for item in map.items if item.name in needed):
                for passage in finder.passages_that_pass(index, item.cell):
                    if passage in new_passages:
                        self._keys_in[passage].append(item.name)
                        self._name_variable(item.name)

    def settings(self, passage: str) -> str:
        """What gives the player the keys that lie there."""
        variables = dict.fromkeys(self._variables[key] for key in self._keys_in[passage])
        return self._format.code.settings(variables) if self._format.code else ""

    def write(self, link: RoomLink) -> str:
        """What no code can say is left in a comment, for the author."""
        gate, code = link.gate, self._format.code
        text = self._format.write_link(link.label, link.target)
        notes = ["secret"] if gate.secret and not (code and gate.secret_when) else []
        notes += [f"locked: {linkable(k)}" for k in gate.needed_keys if k not in self._variables]
        condition = self._open_when(gate)
        if condition and not code:
            notes.append("has a condition in the legend")
        if notes:
            text += f" <!-- {', '.join(notes).replace('--', '-')} -->"
        return code.guard(condition, text) if condition and code else text

    def starting_values(self) -> str:
        """A passage, if the format needs one before it can test the legend's variables."""
        story = self._story
        if self._format is not FORMATS["harlowe"] or _STARTING_VALUES in story.world.passages:
            return ""
        assigned = {variable.name for variable in story.graph.assigned}
        conditions = filter(None, (self._open_when(way.gate) for m in story.maps for way in m.ways))
        tests = (test for condition in conditions for test in condition.tests())
        code = harlowe_starting_values(t for t in tests if t.subject.split(".")[0] not in assigned)
        return code and write_passage(_STARTING_VALUES, code, "startup")

    def _open_when(self, gate: Gate) -> Condition | None:
        keys = (self._variables[key] for key in gate.needed_keys if key in self._variables)
        shut = (negation(each) for each in (gate.locked_when, gate.secret_when) if each)
        return combined("and", *(Condition("true", key) for key in keys), gate.present_when, *shut)

    def _name_variable(self, key: str) -> None:
        """As `hasBrassKey`. Not every format takes letters outside ASCII."""
        letters = unicodedata.normalize("NFKD", key.replace("'", "")).encode("ascii", "ignore")
        name = "has" + (
            "".join(map(str.title, re.findall("[A-Za-z0-9]+", letters.decode()))) or "Key"
        )
        if name in self._variables.values():
            name += str(len(self._variables) + 1)
        self._variables.setdefault(key, name)
