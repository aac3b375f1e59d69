"""What the words of a name, a label or a sentence are about, in a story's language."""

import re
from functools import cache, lru_cache

from asciimap._model.directions import STEPS
from asciimap._model.languages import Language
from asciimap._story.words import Topic, Words, plain, words_of

_JOINT = re.compile(r"(?<=[a-zà-ÿ])(?=[A-Z0-9])|(?<=[0-9])(?!st|nd|rd|th)(?=[A-Za-z]{3})")
_GOING: tuple[Topic, ...] = ("movement", "going_back", "upward", "downward")
_SPEECH = re.compile(r"""[?!？！][^\w?!？！]*$|^\s*["“„«「]""")


def parted(name: str) -> str:
    """With spaces where the author wrote engineRoom2."""
    return _JOINT.sub(" ", name)


@lru_cache(maxsize=1 << 16)
def words_in(text: str) -> str:
    """In lower case, and parted by single spaces."""
    return plain(parted(text))


def key(name: str) -> str:
    """The same for names that differ only in case, punctuation or a leading "The"."""
    return words_in(name).removeprefix("the ")


def without_number(name: str) -> str:
    """The `key` of "Kitchen", given "Kitchen2"."""
    return re.sub(r"(?: \d{1,2}){1,5}[a-z]?$", "", key(name))


def without_branch(name: str) -> str:
    """The "Hall" of "2 Hall" or "(B)Hall", where the start says in which part of the plot it is."""
    return re.sub(r"^(?:\(\w{1,4}\)|\d{1,2}[A-Za-z]?[ ._:-])\W*(?=[^\W\d]{3})", "", name)


def is_speech(text: str) -> bool:
    return _SPEECH.search(text) is not None


class Wording:
    """English counts too, since many who write in another language name their passages in it."""

    def __init__(self, language: Language) -> None:
        self._languages: list[Words] = [words_of(each) for each in dict.fromkeys((language, "en"))]
        self.small_words = {
            plain(word)
            for words in self._languages
            if words.has_spaces
            for word in (*words.commonest, *words.round_place)
        }
        """Such as "the" and "of"."""
        self._compass = {
            plain(word)
            for words in self._languages
            for direction in STEPS
            for word in words.directions[direction]
        }
        self._words_of_going = {
            plain(word)
            for words in self._languages
            for own in (words.before_direction, words.round_place, *words.directions.values())
            for word in own
        }

    def says(self, topic: Topic, text: str) -> bool:
        return any(words.says(topic, words_in(text)) for words in self._languages)

    def says_only(self, topic: Topic, text: str) -> bool:
        return any(words.says_only(topic, words_in(text)) for words in self._languages)

    def is_deed(self, topic: Topic, text: str) -> bool:
        """Whether its verb is of the topic. In some languages the verb comes last."""
        last = words_in(text).rpartition(" ")[2]
        return any(
            words.opens_with(topic, words_in(text))
            or (words.name != "English" and words.says(topic, last))
            for words in self._languages
        )

    def is_of_going(self, word: str) -> bool:
        """Such as "walk", "back", "north", "into" or "the"."""
        return plain(word) in self._words_of_going or any(
            self.says_only(topic, word) for topic in _GOING
        )

    def is_compass(self, word: str) -> bool:
        return plain(word) in self._compass

    def mentions_place(self, text: str) -> bool:
        return self.says("place", text) or any(
            words.landmarks_in(words_in(text)) for words in self._languages
        )

    def names_a_place(self, name: str) -> bool:
        """Such as "Kitchen", "Room 12" or "Hall of Kings", but not "Kitchen knife"."""
        return (
            self.mentions_place(self._main_noun(name))
            and not self.names_a_thing(name)
            and not self.is_deed("action", name)
        )

    def names_a_thing(self, name: str) -> bool:
        return self.says("thing", self._main_noun(name))

    def tells_of_ways(self, text: str) -> bool:
        return self.says("doorway", text) or not self._compass.isdisjoint(words_in(text).split())

    def _main_noun(self, name: str) -> str:
        """The last word before any such as "of", less numbers and directions."""
        noun = ""
        for word in words_in(name).split():
            is_small = word in self.small_words or (len(word) < 3 and word.isascii())
            if word.isdigit() or word in self._compass or (is_small and not noun):
                continue
            if is_small and not self.says_only("movement", noun):
                break
            noun = "" if is_small else word
        return noun


@cache
def wording_of(language: Language) -> Wording:
    return Wording(language)
