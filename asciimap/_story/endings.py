"""Which passages end a story."""

import re
from collections.abc import Iterator

from asciimap._story.exits import Exit
from asciimap._story.markup.expressions import RESTART, TRUE
from asciimap._story.searches import reachable
from asciimap._story.story import Story

_MENU = re.compile(
    r"(?:(?:main|game|start|title|pause) )?(?:inventory|inv|menu|help|credits|about|settings"
    r"|options|save|load|stats|status|journal|instructions|how to play|achievements|map|title"
    r"|hints?|notes|codex|glossary|quit)(?: screen| page)?"
)
_ENDING = re.compile(
    r"\b(?:the end|ending|game ?over|death|dead$|die|died|you win|win$|(?<!dead )end$|lose$)\b"
)
_LAST_WORDS = re.compile(r"\b(?:the end|game over|you (?:have )?(?:died|win|won|lose|lost))$")
_RESTART = re.compile(
    r"restart|replay|(?:play|try|start|begin) (?:\w+ )?again|start over|new game|main menu"
    r"|(?:back|return|go) to (?:the )?(?:start|beginning|title)|^again$"
)
_GOING_BACK = re.compile(r"\b(?:back|return|leave|retreat)\b")


def endings_of(story: Story) -> dict[str, str]:
    """The passages that end the game, each with what to call it.

    They are the legends' `ending` entries, if there are any. Otherwise they are worked out.
    """
    entries = [ending for map in story.maps for ending in map.endings]
    written = {ending.passage: ending.label or ending.passage for ending in entries}
    return written or {name: name for name in find_endings(story)}


def find_endings(story: Story) -> list[str]:
    """In the story's order, the passages from which a player can only stop or start over."""
    tale = _Tale(story)
    return [name for name in story.graph.pages if name in tale.played and tale.ends_at(name)]


class _Tale:
    def __init__(self, story: Story) -> None:
        graph = self.graph = story.graph
        self.start = story.start if story.start in graph.pages else next(iter(graph.pages), "")
        self.following = {
            name: [exit.target for exit in graph.exits_from(name) if exit.target in graph.pages]
            for name in graph.pages
        }
        self.played = reachable(self.following, [self.start])

    def ends_at(self, name: str) -> bool:
        if name == self.start or _MENU.fullmatch(_words(name)):
            return False
        exits = self.graph.exits_from(name)
        if not exits:
            return not self.graph.page(name).is_open_ended or self._says_so(name)
        return all(self._starts_over(name, exit) for exit in exits)

    def _starts_over(self, name: str, exit: Exit) -> bool:
        if exit.goal == RESTART or _RESTART.search(_words(exit.label)):
            return True
        if exit.target != self.start or exit.bearing:
            return False
        is_aside = name in self.following[self.start] or _GOING_BACK.search(_words(exit.label))
        return self._says_so(name) or not is_aside

    def _says_so(self, name: str) -> bool:
        if _ENDING.search(_words(name).rstrip(" 0123456789")):
            return True
        return any(_LAST_WORDS.search(_words(line)) for line in self._lines(name))

    def _lines(self, name: str) -> Iterator[str]:
        for prose in self.graph.page(name).prose:
            if prose.guard == TRUE:
                yield from prose.node.text.splitlines()


def _words(text: str) -> str:
    """In lower case and parted by spaces, even where the author wrote gameOver2."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z0-9])", " ", re.sub(r"<[^<>]*>", "", text))
    return " ".join(re.findall(r"[^\W_]+", spaced.lower()))
