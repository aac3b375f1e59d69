"""Which passages end a story."""

import re
from collections.abc import Set

from asciimap._story.exits import Exit
from asciimap._story.markup.expressions import RESTART, TRUE
from asciimap._story.searches import distances, reachable
from asciimap._story.story import Story
from asciimap._story.words import Topic, plain, words_of

_CLOSING_PAGES = (
    "the end",
    "end",
    "fin",
    "game over",
    "end game",
    "last page",
    "thanks",
    "thank you",
)
"""Names that say only that the game is over, and not how it turned out."""
_LONGEST_CLOSING_PAGE = 100
"""In characters. A last page that is no longer has no room to tell how the story turned out."""
_MANY_OUTCOMES = 4
_CLOSING_LINES = 3
_LONGEST_CLOSING_LINE = 40
"""A passage may say that it is an ending in one of its last lines, if that is no longer."""


def endings_of(story: Story) -> dict[str, str]:
    """The passages that end the game, each with what to call it.

    They are the legends' `ending` entries, if there are any. Otherwise they are worked out.
    """
    entries = [ending for map in story.maps for ending in map.endings]
    written = {ending.passage: ending.label or ending.passage for ending in entries}
    return written or {name: name for name in find_endings(story)}


def find_endings(story: Story) -> list[str]:
    """In the story's order, the passages from which a player can only stop or start over.

    Where several outcomes lead on to one closing page, such as "The End", they are the endings.
    """
    tale = _Tale(story)
    last = {name for name in tale.played if tale.stops_at(name)}
    endings = {name for name in last if not tale.is_menu(name)}
    for page in last:
        sources = tale.preceding[page]
        outcomes = {name for name in sources if tale.leads_only_to(name, page)}
        if not (tale.is_menu(page) or tale.only_closes(page, outcomes)):
            outcomes = set(filter(tale.is_named_as_ending, outcomes if len(outcomes) > 1 else ()))
        endings |= outcomes
        if sources == outcomes:
            endings.discard(page)
    return [name for name in story.graph.pages if name in endings and name != tale.start]


def is_menu(story: Story, name: str) -> bool:
    """Whether a passage is named as a page beside the story is, such as "Credits"."""
    return any(words_of(each).says_only("menu", _spaced(name)) for each in (story.language, "en"))


class _Tale:
    def __init__(self, story: Story) -> None:
        self._story, self._graph = story, story.graph
        # Many who write in another language still say "Game over" and "Restart".
        self._languages = [words_of(story.language), words_of("en")]
        pages = story.graph.pages
        self.start = story.start if story.start in pages else next(iter(pages), "")
        self._exits = {
            name: [exit for exit in story.graph.exits_from(name) if exit.target != name]
            for name in pages
        }
        self._following = {
            name: {exit.target for exit in exits if exit.target and exit.target in pages}
            for name, exits in self._exits.items()
        }
        self._depths = distances(self._following, [self.start] if pages else [])
        """How many clicks each passage is from the start."""
        self._on_every_page = {exit.target for exit in story.graph.exits_on_every_page}
        sources = {exit.passage for exit in story.graph.exits_on_every_page}
        self._moving_scripts = [script for script in story.scripts if script.name in sources]
        self._script_strings = {
            string.value for each in self._moving_scripts for string in story.markup(each).strings
        }
        self.played = self._find_played()
        self.preceding: dict[str, set[str]] = {name: set() for name in pages}
        for name in self.played:
            for target in self._following[name]:
                self.preceding[target].add(name)

    def stops_at(self, name: str) -> bool:
        """A second try from an earlier passage is no way on, if this one is clearly an ending."""
        exits = self._exits[name]
        others = [exit for exit in exits if not self._starts_over(name, exit)]
        is_clear = len(others) < len(exits) or self._says_it_ends(name)
        if name == self.start or (self.is_menu(name) and others):
            return False
        if is_clear or (exits and all(self._is_blind_menu(exit.target) for exit in exits)):
            return all(self._leads_back_or_aside(name, exit) for exit in others)
        is_aside = name in self._on_every_page
        is_unwritten = not self._story.passages[name].body.strip()
        goes_on = self._graph.exits_from(name) or self._script_may_go_on(name)
        return not (goes_on or is_aside or is_unwritten)

    def leads_only_to(self, name: str, target: str) -> bool:
        onward = {exit.target for exit in self._exits[name] if not self._starts_over(name, exit)}
        return onward == {target} and not self.is_menu(name)

    def only_closes(self, name: str, outcomes: Set[str]) -> bool:
        """Whether a last page leaves the outcome to the passages that lead straight to it.

        If a link announces it by name, it is a last scene on which the branches meet.
        """
        is_short = len("".join(self._lines(name))) <= _LONGEST_CLOSING_PAGE
        is_closing = _spaced(name) in _CLOSING_PAGES or (is_short and self._last_lines_end(name))
        is_announced = any(exit.label == name for each in outcomes for exit in self._exits[each])
        return (
            len(outcomes) > 1
            if is_closing
            else len(outcomes) >= _MANY_OUTCOMES and not is_announced
        )

    def is_menu(self, name: str) -> bool:
        return is_menu(self._story, name)

    def is_named_as_ending(self, name: str) -> bool:
        return self._tells_of_ending(_spaced(name))

    def _script_may_go_on(self, name: str) -> bool:
        """A script that moves the player may do so when a passage calls it, or by its tag."""
        is_tagged = not self._script_strings.isdisjoint(self._story.passages[name].tags)
        return bool(self._moving_scripts) and (is_tagged or self._graph.page(name).is_open_ended)

    def _find_played(self) -> set[str]:
        """A link that we cannot follow may lead to any passage that has links of its own."""
        played = set(self._depths)
        may_go_anywhere = any(exit.is_unknown for exit in self._graph.exits)
        entries = [
            name
            for name, targets in self._following.items()
            if (may_go_anywhere or name in self._on_every_page)
            and (targets or self.is_named_as_ending(name))
        ]
        return played | reachable(self._following, entries)

    def _starts_over(self, name: str, exit: Exit) -> bool:
        if exit.goal == RESTART:
            return True
        if self._says("restart", exit.label) or self._says("ending", exit.label):
            return self._leads_back_or_aside(name, exit) and (
                exit.target == self.start or len(self._exits[name]) == 1 or self._says_it_ends(name)
            )
        # Otherwise the start may be a hub, and this a walk back to it.
        is_beside_start = name in self._following[self.start]
        is_walk = exit.bearing or is_beside_start or self._says("going_back", exit.label)
        return exit.target == self.start and not is_walk and len(self._following[name]) == 1

    def _leads_back_or_aside(self, name: str, exit: Exit) -> bool:
        if exit.kind == "back":
            return True
        if exit.target is None or exit.target not in self._following or exit.bearing:
            return False
        depth = self._depths.get(name, len(self._depths))
        return self.is_menu(exit.target) or self._depths.get(exit.target, depth) < depth

    def _is_blind_menu(self, name: str | None) -> bool:
        """Whether it is a menu that leads nowhere but to the start."""
        if name is None or name not in self._following or not self.is_menu(name):
            return False
        return name != self.start and {self.start}.issuperset(self._following[name])

    def _lines(self, name: str) -> list[str]:
        """Those that it always shows."""
        prose = "".join(p.node.text for p in self._graph.page(name).prose if p.guard == TRUE)
        return [words for line in prose.splitlines() if (words := plain(line))]

    def _says_it_ends(self, name: str) -> bool:
        return self.is_named_as_ending(name) or self._last_lines_end(name)

    def _last_lines_end(self, name: str) -> bool:
        last = self._lines(name)[-_CLOSING_LINES:]
        return any(
            self._tells_of_ending(line) for line in last if len(line) <= _LONGEST_CLOSING_LINE
        )

    def _tells_of_ending(self, text: str) -> bool:
        is_last_word = any(words.says_only("last_word", text) for words in self._languages)
        return is_last_word or self._says("ending", text)

    def _says(self, topic: Topic, text: str) -> bool:
        return any(words.says(topic, text) for words in self._languages)


def _spaced(name: str) -> str:
    """Its words without its numbers, even where the author wrote gameOver2."""
    return plain(re.sub(r"(?<=[a-z])(?=[A-Z])|\d+", " ", name))
