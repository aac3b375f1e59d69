"""Rules about what the maps have and the story lacks."""

import re
from collections import defaultdict
from collections.abc import Iterator

from asciimap._checks.links import has_hidden_links
from asciimap._checks.rules import finding
from asciimap._checks.story import Story
from asciimap._formats.script import without_block
from asciimap._model.findings import Finding, listing, quote
from asciimap._model.grid import Cell
from asciimap._model.map import Door, Stairs

_ON_EVERY_PAGE = {"PassageHeader", "PassageFooter", "StoryCaption", "StoryMenu", "PassageDone"}
_FURNITURE_TAGS = {"header", "footer"}
_CHAPBOOK_FURNITURE = re.compile(r"config\.(?:header|footer)")

# A search past this many scenes gives up and assumes that the author is right.
_FARTHEST = 200


def missing_passage(story: Story) -> Iterator[Finding]:
    walks_by_script = any(
        not display.is_explorer and "at=" in story.passages[name].body
        for name, displays in story.displays.items()
        for display in displays
    )
    if not story.passages or walks_by_script:
        return
    covered = {position.area for found in story.candidates.values() for position in found}
    lacking = [room for position, room in story.rooms if position.area not in covered]
    for room in lacking:
        message = f"There is no passage {quote(room.passage)} for this room."
        remedy = "Write it, name another with passage=, or run `asciimap scaffold`."
        yield finding("missing-passage", room.at, message, remedy)
    expected = {room.passage for room in lacking}
    for name in story.positions:
        for link in story.links(name):
            known = link.target in story.world.passages or link.target in expected
            if not known and link.side and not link.may_be_computed and "://" not in link.target:
                at = story.passages[name].locate(link.offset)
                message = f"There is no passage {quote(link.target)}."
                yield finding("missing-passage", at, message, "Write it, or mend the link.")


def missing_link(story: Story) -> Iterator[Finding]:
    if not story.candidates or _navigates_from_every_page(story):
        return
    at: dict[tuple[int, int | Cell], list[str]] = defaultdict(list)
    for name, found in story.candidates.items():
        for position in found:
            at[position.area].append(name)

    def passages(number: int, cell: Cell) -> list[str]:
        return at[number, int(story.maps[number].owners[cell.yx]) or cell]

    for number, map in enumerate(story.maps):
        ways: list[tuple[Door | Stairs, list[str]]]
        ways = [(door, passages(number, door.far_cell)) for door in map.doors]
        ways += [(s, passages(*s.landing[:2])) for s in map.stairs if s.landing and not s.arrival]
        for way, far in ways:
            near = passages(number, way.cell)
            crossings = [(near, far)] if way.gate.one_way else [(near, far), (far, near)]
            lacking = [
                f"from {quote(one[0])} to {quote(other[0])}"
                for one, other in crossings
                if one and other and one != other and not _may_lead(story, one, other)
            ]
            if lacking:
                what = "this door" if isinstance(way, Door) else "these stairs"
                message = f"No link leads through {what} {listing(lacking, 'or')}."
                yield finding("missing-link", way.at, message, "Add one, such as [[East|Target]].")


def _navigates_from_every_page(story: Story) -> bool:
    for name, passage in story.passages.items():
        is_furniture = name in _ON_EVERY_PAGE or not _FURNITURE_TAGS.isdisjoint(passage.tags)
        if (is_furniture or _CHAPBOOK_FURNITURE.search(passage.body)) and story.may_go_anywhere(
            name
        ):
            return True
    scripts = (p.body for p in story.world.passages.values() if "script" in p.tags)
    return any(has_hidden_links(without_block(script)) for script in scripts)


def _may_lead(story: Story, sources: list[str], targets: list[str]) -> bool:
    """Whether passages lead to others, directly or through scenes that are on no map."""
    queue, seen = list(sources), set(sources)
    for name in queue:
        onward = [link.target for link in story.links(name)]
        if not set(targets).isdisjoint(onward) or len(seen) > _FARTHEST:
            return True
        if story.may_go_anywhere(name):
            return True
        for target in onward:
            if target in story.passages and target not in story.candidates and target not in seen:
                seen.add(target)
                queue.append(target)
    return False
