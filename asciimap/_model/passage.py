"""A passage of a story: its text, and where that text stands in its file."""

from bisect import bisect_right
from collections.abc import Callable, Hashable
from typing import Any, Literal, TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from asciimap._model.findings import Location
from asciimap._model.text import Span, line_end, line_starts

Result = TypeVar("Result")

Container = Literal["twee", "html", "plain"]
"""What a passage is in: a Twee file, a published page, or a file that is all one map."""

MAP_TAG = "map"

DRAFT_RECORD_TAG = "asciimap-draft"
"""Of the passage in which `draft` notes what it has seen of the story."""

USER_SCRIPT = "twine-user-script"
"""The name given to a published page's story JavaScript, which is read as a passage."""


class Passage(Struct, frozen=True, eq=False):
    name: str
    tags: tuple[str, ...]
    body: str
    """As the author typed it, so without the escapes of a published page."""
    path: str
    container: Container
    start: int
    body_start: int
    end: int
    """`start`, `body_start` and `end` are offsets into the text of the file."""
    line: int = 0
    """The line of the header. Without one it is 0, and the body starts on line 1."""
    header: str = ""
    """The Twee header as typed, without its line break."""
    position: str = ""
    """In a page, its `x,y` in the Twine editor. Twee has that in the header."""
    typed_name: str = ""
    """In a page, the name with any spaces around it, which the Twine editor does not trim."""
    _parsed: dict[Hashable, Any] = field(default_factory=dict)

    @property
    def is_map(self) -> bool:
        return bool(self.tags) and MAP_TAG in map(str.lower, self.tags)

    @property
    def is_draft_record(self) -> bool:
        return DRAFT_RECORD_TAG in self.tags

    @property
    def is_code(self) -> bool:
        return "script" in self.tags or "stylesheet" in self.tags

    @property
    def is_private(self) -> bool:
        """Whether it has the tag by which Tweego leaves a passage out."""
        return "Twine.private" in self.tags

    @property
    def is_prose(self) -> bool:
        return not (self.tags and (self.is_map or self.is_code or self.is_draft_record))

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)

    @property
    def body_span(self) -> Span:
        return Span(self.body_start, self.end)

    @property
    def at(self) -> Location:
        """The header or, if the passage has none, its first line."""
        if self.header:
            return self.locate_in_header(Span(0, len(self.header.rstrip())))
        first_line = self.body[: line_end(self.body, 0)]
        return self.locate_in_line(0, first_line, Span(0, max(1, len(first_line))))

    def answers_to(self, target: str) -> bool:
        """Whether a link to this name, spaces and all, finds the passage."""
        if self.typed_name:
            return target == self.typed_name
        # The editor exports a space at a name's end as `\ `, and only some compilers keep it.
        return target == self.name or (target.rstrip() == self.name and "\\ " in self.header)

    def locate_in_header(self, span: Span) -> Location:
        return Location(self.path).in_line(self.line, self.header, span)

    def locate_in_line(self, index: int, text: str, span: Span) -> Location:
        """A span of one line of the body, given that line's index and its text."""
        named = self.name if self.container == "html" else None
        return Location(self.path, passage=named).in_line(self.line + 1 + index, text, span)

    def locate(self, span: Span) -> Location:
        """A span of the body, which may run over several lines."""
        starts = self.parsed(line_starts)
        first = bisect_right(starts, span.start) - 1
        last = bisect_right(starts, max(span.start, span.end - 1)) - 1
        next_start = starts[first + 1] if first + 1 < len(starts) else len(self.body)
        # Findings on one line share its text, since thousands of copies would fill the memory.
        text = self.parsed(_line_text, starts[first], next_start)
        at = self.locate_in_line(first, text, span.shifted(-starts[first]))
        return replace(at, end_line=at.line + last - first, end_column=span.end - starts[last] + 1)

    def parsed(self, parse: Callable[..., Result], *arguments: Hashable) -> Result:
        """`parse(body, *arguments)`, which runs only once, however often the passage moves."""
        key = (parse, *arguments)
        if key not in self._parsed:
            self._parsed[key] = parse(self.body, *arguments)
        result: Result = self._parsed[key]
        return result

    def moved(self, characters: int, lines: int) -> "Passage":
        """The same passage further down its file. It keeps what has been parsed from it."""
        if not characters and not lines:
            return self
        return replace(
            self,
            start=self.start + characters,
            body_start=self.body_start + characters,
            end=self.end + characters,
            line=self.line + lines,
        )


def _line_text(body: str, start: int, end: int) -> str:
    return body[start:end].rstrip("\r\n")
