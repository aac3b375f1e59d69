"""Rules about passages that a compiler or a story format would not take as the author meant."""

import json
import re
from collections.abc import Iterator

from asciimap._checks.rules import finding
from asciimap._model.findings import Finding, Location, quote
from asciimap._model.passage import USER_SCRIPT, Passage
from asciimap._model.text import Span
from asciimap._story.story import Story
from asciimap._syntax.twee import parse_header

_SPACE_IN_LINK = re.compile(r"[>|\[]\s|\s[<\]]")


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
            yield finding("duplicate-map", _locate_name(passage), message, remedy)
        elif story.maps:
            yield finding("duplicate-passage", _locate_name(passage), message, remedy)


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


def dead_links(story: Story) -> Iterator[Finding]:
    """A space around a link's target, in a format that takes it for part of the name."""
    if story.format.trims_link_targets or not story.maps:
        return
    for name, passage in story.passages.items():
        for link in story.links(name) if _SPACE_IN_LINK.search(passage.body) else ():
            typed = link.target_span.of(passage.body)
            target = story.passages.get(link.target)
            if (
                link.form is None
                and typed != link.target
                and target
                and not _is_named(target, typed)
            ):
                message = f"{story.format.name} looks for a passage {quote(typed)}, "
                message += "with the space, so this link leads nowhere."
                remedy = f"Write {story.format.write_link(link.label.strip(), link.target)}"
                yield finding("dead-link", passage.locate(link.target_span), message, remedy)


def _is_named(passage: Passage, typed: str) -> bool:
    """Whether a passage's name may end in the same space, as the Twine editor allows."""
    return typed.rstrip() == passage.name and (not passage.header or "\\ " in passage.header)


def _locate_name(passage: Passage) -> Location:
    if not passage.header:
        return passage.at
    return passage.locate_in_header(parse_header(passage.header).name)
