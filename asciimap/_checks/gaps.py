"""Rules about what the maps have and the story lacks."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from msgspec import Struct

from asciimap._checks.rules import finding
from asciimap._model.features import Area, Room
from asciimap._model.findings import Finding, Location, Remedy, listing, quote
from asciimap._story.rooms import Connection
from asciimap._story.story import Story

_FARTHEST = 200
"""A search past this many passages gives up, and assumes that the author is right."""


def missing_passage(story: Story) -> Iterator[Finding]:
    displays = (display for found in story.displays.values() for display in found)
    if not story.passages or any(display.sets_position for display in displays):
        return
    unwritten = [room for position, room in story.rooms if position.area not in story.main_passages]
    for room in unwritten:
        message = f"There is no passage {quote(room.passage)} for this room."
        remedy = Remedy(
            terminal="Write it, name another with passage=, or run `asciimap scaffold`.",
            browser="Write that passage, or select the room and give it another.",
        )
        yield finding("missing-passage", locate_passage(room), message, remedy)


def locate_passage(room: Room) -> Location:
    """Where a room's entry names its own passage."""
    return room.origin.locate("name" if room.passage == room.name else "passage_name")


class MissingLink(Struct, frozen=True):
    source: str
    target: str
    twee: str
    """The link to write in the source."""


def missing_link(story: Story) -> Iterator[Finding]:
    for connection, links in ways_without_links(story):
        ends = (f"from {quote(link.source)} to {quote(link.target)}" for link in links)
        additions = (f"{link.twee} to {quote(link.source)}" for link in links)
        message = f"No link leads through {connection.description} {listing(ends, 'or')}."
        yield finding(
            "missing-link", connection.way.origin.at, message, f"Add {listing(additions)}."
        )


def ways_without_links(story: Story) -> Iterator[tuple[Connection, list[MissingLink]]]:
    if not story.positions:
        return
    passages: dict[Area, list[str]] = defaultdict(list)
    for name, positions in story.positions.items():
        for position in positions:
            passages[position.area].append(name)

    search = _LinkSearch(story)
    for connection in story.room_graph.connections:
        links = []
        for start, end in connection.crossings:
            sources, targets = passages[start.position.area], passages[end.position.area]
            if sources and targets and sources != targets and not search.may_lead(sources, targets):
                label = (
                    start.direction.title() if start.direction else f"Take the {connection.kind}"
                )
                twee = story.format.write_link(label, targets[0])
                links.append(MissingLink(sources[0], targets[0], twee))
        if links:
            yield connection, links


class _Onward(Struct, frozen=True):
    """Where one passage leads."""

    targets: set[str]
    off_the_map: list[str]
    """The targets that are passages on no map."""
    is_open_ended: bool


class _LinkSearch:
    """Reads each passage's links once, since thousands of doors may ask about the same passage."""

    def __init__(self, story: Story) -> None:
        self._story = story
        self._onward_from = cache(self._read_onward)
        self._targets_on_every_page = {exit.target for exit in story.graph.exits_on_every_page}

    def may_lead(self, sources: list[str], targets: list[str]) -> bool:
        """Whether passages lead to others, directly or through passages that are on no map."""
        queue = list(sources)
        seen = set(queue)
        for name in queue:
            onward = self._onward_from(name)
            if not onward.targets.isdisjoint(targets) or onward.is_open_ended:
                return True
            if max(len(seen), len(onward.off_the_map)) > _FARTHEST:
                return True
            queue += [target for target in onward.off_the_map if target not in seen]
            seen.update(onward.off_the_map)
        if self._story.graph.surroundings.is_open_ended:
            return True
        return not self._targets_on_every_page.isdisjoint(targets)

    def _read_onward(self, name: str) -> _Onward:
        story = self._story
        page = story.graph.page(name)
        targets = {exit.target for exit in page.exits if exit.target}
        off_the_map = [t for t in targets if t in story.passages and t not in story.positions]
        goes_back = any(exit.kind == "back" for exit in page.exits)
        return _Onward(targets, off_the_map, page.is_open_ended or goes_back)
