"""The text that a parser reads, and where its strings stand in the story."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from msgspec.structs import replace

from asciimap._story.markup.expressions import (
    Constant,
    Expression,
    Quoted,
    Quoting,
    joined,
    text_of,
)

Version = tuple[int, ...]
"""Of a story format. It is empty where the story does not say."""

STRING = r"""(?<!\\)(?:"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+')"""
"""A pattern. An escaped quote opens none, or each in an unclosed string would be tried in turn."""
TEMPLATE = r"(?<!\\)`(?:[^`\\]|\\.)*+`"

_FIRST_GAP = 0xF0000
_GAP = re.compile("([\U000f0000-\U000ffffd])")
"""In printed text, a character of this private range stands for a piece that is not known."""


class Source:
    """The body of a passage."""

    def __init__(self, text: str, passage: str, version: Version) -> None:
        self.text = text
        self.passage = passage
        self.version = version
        self.strings: list[Quoted] = []
        self._last_searches: dict[str, tuple[int, int]] = {}
        """For each closer, from where it was last sought, and where it then came."""

    def string(self, value: str, start: int, end: int, *quoting: Quoting) -> Expression:
        """The string that is typed between two offsets."""
        quoted = Quoted(value, self.passage, start, self.text[start:end], quoting)
        self.strings.append(quoted)
        return quoted

    def within_link(self, string: Quoted) -> Quoted:
        """A string that turns out to be read as the target of a link is."""
        marked = replace(string, quoting=("link", *string.quoting))
        self.strings.append(marked)
        return marked

    def words(self, value: str) -> Expression:
        """A string whose place does not matter, such as a label."""
        return Constant(value)

    def find(self, closer: str, start: int, end: int) -> int:
        """As `str.find`. It remembers, so that many marks with one far closer take linear time."""
        since, at = self._last_searches.get(closer, (len(self.text), -1))
        if start < since or 0 <= at < start:
            at = self.text.find(closer, start)
            self._last_searches[closer] = start, at
        return at if at + len(closer) <= end else -1


class PrintedSource(Source):
    """Markup that the story's code puts together, as in `"[[Go|" + $room + "]]"`."""

    def __init__(self, pieces: Sequence[Expression], version: Version) -> None:
        texts = [text_of(piece) for piece in pieces]
        shown = [chr(_FIRST_GAP + n) if text is None else text for n, text in enumerate(texts)]
        super().__init__("".join(shown), "", version)
        self._pieces = pieces
        self._starts = [0, *accumulate(map(len, shown))]
        self.unused = {n: pieces[n] for n, text in enumerate(texts) if text is None}
        """The unknown pieces that no string has taken in. They may be markup themselves."""

    def string(self, value: str, start: int, end: int, *quoting: Quoting) -> Expression:
        """A string that lies within one typed piece is traced back to the story."""
        index = min(bisect_right(self._starts, start), len(self._pieces)) - 1
        piece, typed = self._pieces[index], self.text[start:end]
        if isinstance(piece, Quoted) and typed and end <= self._starts[index + 1]:
            # Escapes shift the offsets, but leave the repeats of a name in their order.
            earlier = self.text.count(typed, self._starts[index], start)
            *before, rest = piece.typed.split(typed, earlier + 1)
            if typed == piece.value:
                return Quoted(
                    value, piece.passage, piece.start, piece.typed, quoting + piece.quoting
                )
            if earlier < len(before):
                offset = piece.span.end - len(rest) - len(typed)
                return Quoted(value, piece.passage, offset, typed, quoting + piece.quoting)
        return self.words(value)

    def words(self, value: str) -> Expression:
        return joined([self._piece(part) for part in _GAP.split(value)]) if value else Constant("")

    def _piece(self, part: str) -> Expression:
        index = ord(part) - _FIRST_GAP if _GAP.fullmatch(part) else len(self._pieces)
        if index >= len(self._pieces):
            return Constant(part)
        self.unused.pop(index, None)
        return self._pieces[index]
