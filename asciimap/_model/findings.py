"""What asciimap has to say about its input, and where."""

import re
from collections.abc import Collection, Iterable
from functools import cached_property
from typing import Literal

from msgspec import Struct

from asciimap._model.text import Span

Severity = Literal["error", "warning", "note"]

# Controls, line separators, bidirectional overrides, and what XML forbids.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_LONGEST_QUOTE = 60
_MOST_COMPARISONS = 20_000


class Location(Struct, frozen=True):
    """A range in a file. Lines and columns count from 1, and line 0 means the whole file."""

    path: str
    line: int = 0
    column: int = 0
    excerpt: str = ""
    """The text of the line on which the range starts."""
    end_line: int = 0
    end_column: int = 0
    """Just past the last character of the range. 0 if only the start is known."""
    passage: str | None = None
    """Set in a published page, where lines and columns count within this passage."""

    def __str__(self) -> str:
        return f"{self.path}:{self.line}:{self.column}" if self.line else self.path

    def in_line(self, line: int, text: str, span: Span) -> "Location":
        """A span of a line that is in the same file, or passage of a page, as this range."""
        return Location(self.path, line, span.start + 1, text, line, span.end + 1, self.passage)


NOWHERE = Location("asciimap")
"""The location of a problem with the arguments rather than with a file."""


class Remedy(Struct, frozen=True):
    """What to do, where that depends on who is told. Only `terminal` may name a flag or a command.

    A remedy that suits everybody is a plain string.
    """

    terminal: str
    browser: str
    """For the editor and the page. It names their own buttons, or what to change in the text."""


class Finding(Struct, frozen=True):
    """One thing that is wrong, and what to do about it. `str()` gives the command's line."""

    at: Location
    severity: Severity
    rule: str
    message: str
    remedy: str = ""
    walk: tuple[str, ...] = ()
    """The passages that a player goes through in order to see it, if it takes playing."""
    _browser_remedy: str | None = None

    @property
    def browser_remedy(self) -> str:
        return self.remedy if self._browser_remedy is None else self._browser_remedy

    def __str__(self) -> str:
        line = f"{self.at}: {self.severity} {self.rule}: {located_message(self)} {self.remedy}"
        return printable(line.rstrip())


def located_message(finding: Finding) -> str:
    """The message, after the name of its passage if a line number alone would not find it."""
    if finding.at.passage is None:
        return finding.message
    return f"In the passage {quote(finding.at.passage)}: {finding.message}"


class AsciimapError(Exception):
    """Input that cannot be read or a request that cannot be met."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__(*findings)
        self.findings = findings

    def __str__(self) -> str:
        return "\n".join(map(str, self.findings))


class FindingsError(AsciimapError):
    """The input was read, and the answer is no. The command line exits 1 for it, not 2."""


def make_finding(
    at: Location, severity: Severity, rule: str, message: str, remedy: str | Remedy
) -> Finding:
    if isinstance(remedy, Remedy):
        return Finding(at, severity, rule, message, remedy.terminal, _browser_remedy=remedy.browser)
    return Finding(at, severity, rule, message, remedy)


def error(at: Location, rule: str, message: str, remedy: str | Remedy) -> Finding:
    return make_finding(at, "error", rule, message, remedy)


def warning(at: Location, rule: str, message: str, remedy: str | Remedy) -> Finding:
    return make_finding(at, "warning", rule, message, remedy)


def refusal(at: Location, rule: str, message: str, remedy: str | Remedy) -> AsciimapError:
    """The exception for a single error."""
    return AsciimapError(error(at, rule, message, remedy))


def require_choice(argument: str, value: str | None, choices: Collection[str]) -> None:
    """Refuse a Python caller's argument that Click would have refused as a flag. None passes."""
    if value is not None and value not in choices:
        message = f"{argument} cannot be {quote(str(value))}."
        raise refusal(NOWHERE, "bad-option", message, f"Use {listing(choices, 'or')}.")


def printable(text: str) -> str:
    """Spell out the characters that would act on a terminal or break a picture."""
    if text.isprintable():
        return text
    return _UNPRINTABLE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def quote(text: str) -> str:
    """A user's text as a message shows it."""
    return f'"{text}"' if len(text) <= _LONGEST_QUOTE else f'"{text[:_LONGEST_QUOTE]}..."'


def listing(words: Iterable[str], conjunction: str = "and", most: int = 8) -> str:
    """`a, b and c`, cut short after `most`."""
    shown = list(words)
    if len(shown) > most:
        shown[most:] = [f"{len(shown) - most:,} more"]
    if len(shown) < 2:
        return "".join(shown)
    return f"{', '.join(shown[:-1])} {conjunction} {shown[-1]}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


class Speller:
    """Finds the known word nearest to a mistyped one.

    It gives up after many comparisons, so that thousands of mistakes among
    thousands of names do not take quadratic time.
    """

    def __init__(self, known: Iterable[str]) -> None:
        self._known = list(known)
        self._comparisons = 0

    @cached_property
    def _spellings(self) -> dict[str, str]:
        return {word.casefold(): word for word in self._known}

    def nearest(self, word: str) -> str | None:
        from difflib import get_close_matches

        if self._comparisons > _MOST_COMPARISONS:
            return None
        self._comparisons += len(self._spellings)
        near = get_close_matches(word.casefold()[:_LONGEST_QUOTE], self._spellings, n=1)
        return self._spellings[near[0]] if near else None

    def suggest(self, word: str, otherwise: str) -> str:
        near = self.nearest(word)
        return f"Did you mean {quote(near)}?" if near and near != word else otherwise


def suggest(word: str, known: Iterable[str], otherwise: str) -> str:
    """A remedy that names the nearest known word, if one is near."""
    return Speller(known).suggest(word, otherwise)
