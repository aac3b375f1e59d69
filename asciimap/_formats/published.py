"""Stories published as HTML, by the Twine editor or a compiler."""

import json
from html import unescape
from html.parser import HTMLParser
from itertools import accumulate

from asciimap._model.findings import Location, refusal
from asciimap._model.world import Passage

USER_SCRIPT = "twine-user-script"
"""The name given to the story's JavaScript, which is read as a passage tagged `script`."""


def read_passages(text: str, path: str) -> list[Passage]:
    """The passages, with the story's attributes as `StoryTitle` and `StoryData`."""
    reader = _Reader(text, path)
    try:
        reader.feed(text)
    except AssertionError:  # How html.parser reports a malformed declaration.
        reader.stories.clear()
    if len(reader.stories) != 1 or not reader.finished:
        found = "several stories" if len(reader.stories) > 1 else "no whole Twine 2 story"
        remedy = "In the Twine editor, open one story and choose Build, Publish to File."
        raise refusal(Location(path), "not-a-story", f"This page holds {found}.", remedy)
    ((story, at),) = reader.stories
    data = {"format": story.get("format"), "start": reader.names.get(story.get("startnode"))}
    return [
        Passage("StoryTitle", (), story.get("name", ""), at, at.line),
        Passage("StoryData", (), json.dumps(data), at, at.line),
        *reader.passages,
    ]


def with_script(text: str, code: str) -> str:
    """The page with story JavaScript, for a compiler that left out the element for it."""
    before, end, after = text.rpartition("</tw-storydata>")
    element = f'<script role="script" id="{USER_SCRIPT}" type="text/twine-javascript">'
    return f"{before}{element}{code}</script>{end}{after}"


class _Reader(HTMLParser):
    def __init__(self, text: str, path: str) -> None:
        super().__init__()
        self.text = text
        self.path = path
        self.line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        self.stories: list[tuple[dict[str, str], Location]] = []
        self.finished = False
        self.names: dict[str | None, str] = {}
        self.passages: list[Passage] = []
        self.open: tuple[str, Passage] | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {key: value or "" for key, value in attrs}
        line, column = self.getpos()
        at = Location(self.path, line, column + 1)
        if tag == "tw-storydata":
            self.stories.append((values, at))
            return
        if tag == "tw-passagedata":
            name, tags = values.get("name", ""), tuple(values.get("tags", "").split())
            self.names[values.get("pid", "")] = name
        elif tag == "script" and values.get("type") == "text/twine-javascript":
            name, tags = USER_SCRIPT, ("script",)
        else:
            return
        start, opening = self._offset(), self.get_starttag_text() or ""
        body_line = line + opening.count("\n")
        self.open = tag, Passage(name, tags, "", at, body_line, start, start + len(opening))

    def handle_endtag(self, tag: str) -> None:
        self.finished |= tag == "tw-storydata"
        if self.open and self.open[0] == tag:
            passage, end = self.open[1], self._offset()
            body = self.text[passage.body_start : end]
            body = body if tag == "script" else unescape(body)
            self.passages.append(passage._replace(body=body, end=end))
            self.open = None

    def _offset(self) -> int:
        line, column = self.getpos()
        return self.line_starts[line - 1] + column
