"""Stories published as HTML, by the Twine editor or a compiler."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from html import escape, unescape
from html.parser import HTMLParser
from itertools import accumulate

from msgspec import Struct
from msgspec.structs import replace

from asciimap._model.findings import Location, refusal
from asciimap._model.passage import USER_SCRIPT, Passage
from asciimap._model.text import Span, TextEdit, insertion

STORY_END = "</tw-storydata>"
_PASSAGE_ID = re.compile(r'<tw-passagedata[^<>]*? pid="([0-9]{1,9})"')


class _OpenElement(Struct, frozen=True):
    tag: str
    name: str
    tags: tuple[str, ...]
    start: int
    body_start: int
    position: str


def read_passages(text: str, path: str) -> list[Passage]:
    """The passages, with the story's attributes as `StoryTitle` and `StoryData`."""
    reader = _PageReader(text, path)
    try:
        reader.feed(text)
    except AssertionError:  # This is how html.parser reports a malformed declaration.
        reader.stories.clear()
    if len(reader.stories) != 1 or not reader.story_has_ended:
        found = "several stories" if len(reader.stories) > 1 else "no whole Twine 2 story"
        remedy = "In the Twine editor, open one story and choose Build, Publish to File."
        raise refusal(Location(path), "not-a-story", f"This page holds {found}.", remedy)
    (story,) = reader.stories
    start = reader.names_by_id.get(story.get("startnode", ""))
    counts = Counter(name.strip() for name in set(reader.names_by_id.values()))

    def trimmed(name: str) -> str:
        """The editor keeps spaces round a name. They go, unless they tell two passages apart."""
        return name.strip() if counts[name.strip()] < 2 else name

    data = {
        "ifid": story.get("ifid", "").upper(),
        "format": story.get("format"),
        "format-version": story.get("format-version"),
        "start": start and trimmed(start),
    }
    settings = {"StoryTitle": story.get("name", ""), "StoryData": json.dumps(data)}
    return [
        *(Passage(name, (), body, path, "html", 0, 0, 0) for name, body in settings.items()),
        *(replace(p, name=trimmed(p.name), typed_name=p.name) for p in reader.passages),
    ]


def split_archive(text: str) -> list[str]:
    """The stories in an archive from the Twine editor. Any other text has none."""
    if not text.lstrip("\ufeff \t\r\n").startswith("<tw-storydata"):
        return []
    *stories, _ = text.lstrip("\ufeff").split(STORY_END)
    return [story.lstrip() + STORY_END for story in stories]


def add_script_element(text: str, code: str) -> TextEdit:
    """Adds story JavaScript to a page whose compiler left out the element for it."""
    element = f'<script role="script" id="{USER_SCRIPT}" type="text/twine-javascript">'
    return insertion(text.rindex(STORY_END), f"{element}{code}</script>")


def add_passages(text: str, passages: Sequence[tuple[str, tuple[str, ...], str]]) -> TextEdit:
    """Adds passages to a page, given the name, the tags and the text of each."""
    last_id = max(map(int, _PASSAGE_ID.findall(text)), default=0) if passages else 0
    elements = (
        f'<tw-passagedata pid="{pid}" name="{escape(name)}" tags="{escape(" ".join(tags))}">'
        f"{escape(body)}</tw-passagedata>"
        for pid, (name, tags, body) in enumerate(passages, last_id + 1)
    )
    return insertion(text.rindex(STORY_END), "".join(elements))


def remove_passage(text: str, passage: Passage) -> TextEdit:
    return TextEdit(Span(passage.start, text.index(">", passage.end) + 1), "")


class _PageReader(HTMLParser):
    def __init__(self, text: str, path: str) -> None:
        super().__init__()
        self.text = text
        self.path = path
        self.line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        self.stories: list[dict[str, str]] = []
        self.story_has_ended = False
        self.names_by_id: dict[str, str] = {}
        self.passages: list[Passage] = []
        self.open_element: _OpenElement | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {key: value or "" for key, value in attrs}
        if tag == "tw-storydata":
            self.stories.append(attributes)
        elif tag == "tw-passagedata":
            name = attributes.get("name", "")
            self.names_by_id[attributes.get("pid", "")] = name
            self._open(
                tag, name, tuple(attributes.get("tags", "").split()), attributes.get("position", "")
            )
        elif tag == "script" and attributes.get("type") == "text/twine-javascript":
            self._open(tag, USER_SCRIPT, ("script",))

    def handle_endtag(self, tag: str) -> None:
        if tag == "tw-storydata":
            self.story_has_ended = True
        if self.open_element and self.open_element.tag == tag:
            element = self.open_element
            end = self._offset()
            body = self.text[element.body_start : end]
            if tag != "script":
                body = unescape(body)
            self.passages.append(
                Passage(
                    element.name,
                    element.tags,
                    body,
                    self.path,
                    "html",
                    element.start,
                    element.body_start,
                    end,
                    position=element.position,
                )
            )
            self.open_element = None

    def _open(self, tag: str, name: str, tags: tuple[str, ...], position: str = "") -> None:
        start = self._offset()
        body_start = start + len(self.get_starttag_text() or "")
        self.open_element = _OpenElement(tag, name, tags, start, body_start, position)

    def _offset(self) -> int:
        line, column = self.getpos()
        return self.line_starts[line - 1] + column
