"""Rules about passages that a compiler or a story format would not take as the author meant."""

import json
from collections.abc import Iterator

from asciimap._checks.rules import finding
from asciimap._model.findings import Finding, quote
from asciimap._model.passage import USER_SCRIPT, Passage
from asciimap._model.text import Span
from asciimap._story.story import Story


def duplicate_names(story: Story) -> Iterator[Finding]:
    """`duplicate-map` and `duplicate-passage`."""
    if len(story.world.passages) == len(story.world.all_passages):
        return
    first: dict[str, Passage] = {}
    for passage in story.world.all_passages:
        earlier = first.setdefault(passage.name, passage)
        if earlier is passage or passage.name == USER_SCRIPT:
            continue
        where = f"at {earlier.path}:{earlier.line}" if earlier.header else f"in {earlier.path}"
        what = "map" if earlier.is_map else "passage"
        message = f"There is already a {what} {quote(passage.name)}, {where}."
        remedy = "Rename or delete one: Extwee keeps the first, and Tweego the last."
        if earlier.is_map or passage.is_map:
            yield finding("duplicate-map", story.locate_name(passage), message, remedy)
        elif story.maps:
            yield finding("duplicate-passage", story.locate_name(passage), message, remedy)


def bad_story_data(story: Story) -> Iterator[Finding]:
    passage = story.world.passages.get("StoryData")
    if passage is None or story.data or not story.maps:
        return
    try:
        if isinstance(json.loads(passage.body), dict):
            return
        at, problem = passage.at, "it is not an object in { }"
    except (ValueError, RecursionError) as failure:
        offset = min(getattr(failure, "pos", 0), len(passage.body.rstrip()))
        at = passage.locate(Span(offset, offset + 1))
        problem = getattr(failure, "msg", "it is too large")
    remedy = "Mend it, or Tweego will stop. Names and text go in double quotes."
    yield finding("bad-story-data", at, f"StoryData is not valid JSON: {problem}.", remedy)
