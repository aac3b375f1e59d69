"""One language's words, and what they say about a label, a name or a sentence."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from asciimap._model.directions import Direction
from asciimap._model.languages import Language

Topic = Literal[
    "movement",  # go, enter, walk
    "going_back",  # return, leave
    "action",  # look, take, talk: all that is done without moving
    "barrier",  # locked, will not open, needs a key
    "restart",  # play again
    "ending",  # game over, you win
    "last_word",  # end, dead: it tells of an ending only if it stands alone
    "menu",  # credits, inventory
    "upper_storey",  # attic, roof
    "lower_storey",  # cellar, basement
    "upward",  # up, ascend, upper
    "downward",  # down, descend, lower
    "leaving",  # leave, go outside
    "place",  # library, balcony: the places that are no `Landmark`
    "thing",  # desk, key
    "doorway",  # door, hatch
    "presence",  # you are in, you arrive
    "another_time",  # again, dark: after a place's name, it names the same place
]
Landmark = Literal[
    "room",
    "castle",
    "tower",
    "temple",
    "graveyard",
    "ruin",
    "cave",
    "bridge",
    "gate",
    "harbour",
    "well",
    "camp",
    "house",
    "town",
    "farm",
    "marsh",
    "water",
    "shore",
    "mountain",
    "hill",
    "forest",
    "meadow",
    "road",
]
"""What a place is, by its name. "Forest hut" names two, and the earlier in this list counts."""

_MOST_FILLERS = 6
"""Words round a direction. With no bound, a long label would be split in every possible way."""
_TAG = re.compile(r"<[^<>]*>")
_ACCENT = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")


@lru_cache(maxsize=4096)  # A story uses a few labels over and over.
def plain(text: str) -> str:
    """The words alone, parted by spaces, without capitals, accents or HTML."""
    letters = _ACCENT.sub("", unicodedata.normalize("NFKD", _TAG.sub("", text).casefold()))
    return " ".join(_WORD.findall(unicodedata.normalize("NFC", letters)))


class LabelPatterns(Struct, frozen=True, rename="camel"):
    """What the minimap reads labels by. The patterns suit JavaScript, and match `plain` words."""

    word_end: str
    """What follows each word of a label as it is matched: a space, or nothing."""
    direction: str
    """Its second group is a key of `directions`, but for spaces."""
    round_place: str
    """What may stand on either side of a place's name, in a label that only goes there."""
    directions: dict[str, Direction]


class Words(Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    """A language's data file. Its words are compared with a story's in their `plain` form."""

    name: str
    has_spaces: bool
    """False where a word may be joined to the next, so that it is sought anywhere in a text."""
    commonest: list[str]
    """The words, or else the characters, by which the language is told from others."""
    before_direction: list[str]
    after_direction: list[str]
    """Any number of these may stand round a direction, as "go" and "to the" do in English."""
    round_place: list[str]
    """What else may stand round a place's name, as "into" and "the" do."""
    directions: dict[Direction, list[str]]
    """The first word of each is its name."""
    initials: dict[str, Direction]
    topics: dict[Topic, list[str]]
    """In a language with spaces, a * at either end of a word stands for any letters."""
    phrases: dict[str, str]
    """What the minimap says. `_web/minimap/words.ts` names them, and fills their {blanks}."""
    landmarks: dict[Landmark, list[str]]
    floors: tuple[str, str, str]
    """What a draft calls the ground floor, one above it, and one below."""

    def says(self, topic: Topic, text: str) -> bool:
        """Whether a word of the topic is anywhere in the text."""
        return self._topic_patterns[topic].search(self._spaced(text)) is not None

    def opens_with(self, topic: Topic, text: str) -> bool:
        """Whether the text starts with one. In German, Japanese and Korean a verb may come last."""
        return self._topic_patterns[topic].match(self._spaced(text)) is not None

    def says_only(self, topic: Topic, text: str) -> bool:
        """Whether the text is one word of the topic, and nothing else."""
        return self._topic_patterns[topic].fullmatch(self._spaced(text)) is not None

    def landmarks_in(self, name: str) -> list[Landmark]:
        words = self._spaced(name)
        return [kind for kind, pattern in self._landmark_patterns.items() if pattern.search(words)]

    def direction(self, label: str) -> Direction | None:
        """That of "North", "N" or "Go to the north", but none for a name such as "North Tower"."""
        words = self._spaced(label)
        phrase = self._direction_phrase.fullmatch(words)
        if direction := self._named(phrase[2] if phrase else words):
            return direction
        verb, _, initials = words.strip().rpartition(" ")
        return self.initials.get(initials) if not verb or verb in self.topics["movement"] else None

    def opening_direction(self, label: str) -> Direction | None:
        """That of "Go north to the mill". Without the verb, the word might be part of a name."""
        phrase = self._direction_phrase.match(self._spaced(label))
        if phrase is None:
            return None
        before, word, after = phrase.groups()
        verb = before if self.has_spaces else after
        return self._named(word) if verb or self.says("movement", word) else None

    def label_patterns(self) -> LabelPatterns:
        entries = [*self.before_direction, *self.after_direction, *self.round_place]
        entries += [*self.topics["movement"], *self._direction_words]
        return LabelPatterns(
            word_end=" " if self.has_spaces else "",
            direction=self._direction_phrase.pattern,
            round_place=f"(?:{self._any_of(entries)}){{0,{_MOST_FILLERS}}}",
            directions=self._by_word | self.initials,
        )

    def _named(self, word: str) -> Direction | None:
        """Spaces do not count, since "north-east" has one, and so has a styled "[N]orth"."""
        return self._by_word.get(word.replace(" ", ""))

    def _spaced(self, text: str) -> str:
        """The form in which texts are searched: a space ends each word, or there are none."""
        return f"{plain(text)} " if self.has_spaces else plain(text).replace(" ", "")

    def _any_of(self, entries: Iterable[str]) -> str:
        """A pattern that prefers the longest, so that "north east" is not read as "north"."""
        patterns = dict.fromkeys(map(self._pattern_of, entries))
        return "|".join(sorted(patterns, key=len, reverse=True))

    def _pattern_of(self, entry: str) -> str:
        words = self._spaced(entry)
        if entry.startswith("*"):
            return rf"\S*{words}"
        return rf"{words.rstrip()}\S* " if entry.endswith("*") else words

    def _anywhere(self, entries: Iterable[str]) -> re.Pattern[str]:
        start = r"\b" if self.has_spaces else ""
        return re.compile(f"{start}(?:{self._any_of(entries)})")

    @cached_property
    def _topic_patterns(self) -> dict[Topic, re.Pattern[str]]:
        return {topic: self._anywhere(entries) for topic, entries in self.topics.items()}

    @cached_property
    def _landmark_patterns(self) -> dict[Landmark, re.Pattern[str]]:
        return {kind: self._anywhere(entries) for kind, entries in self.landmarks.items()}

    @cached_property
    def _by_word(self) -> dict[str, Direction]:
        return {
            plain(word).replace(" ", ""): direction
            for direction, words in self.directions.items()
            for word in words
        }

    @cached_property
    def _direction_words(self) -> list[str]:
        return [word for words in self.directions.values() for word in words] + list(self._by_word)

    @cached_property
    def _direction_phrase(self) -> re.Pattern[str]:
        """Its groups are the words before a direction, that direction, and the words after it."""
        before, after = (
            f"(?:{self._any_of(entries)}){{0,{_MOST_FILLERS}}}"
            for entries in (self.before_direction, self.after_direction)
        )
        return re.compile(f"({before})({self._any_of(self._direction_words)})({after})")


@cache
def words_of(language: Language) -> Words:
    file = Path(__file__).with_name("data") / f"{language}.toml"
    return msgspec.toml.decode(file.read_bytes(), type=Words)
