"""From a story to the passages of its map."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Sequence, Set

from msgspec import Struct
from msgspec.structs import replace

from asciimap._changes.passages import taken_names, unused_name
from asciimap._draft.connections import DraftedWay, connect
from asciimap._draft.floors import assign_floors, floor_name, rooms_by_floor
from asciimap._draft.flow import Flow
from asciimap._draft.glyphs import width_for
from asciimap._draft.guessing import guess_rooms
from asciimap._draft.layout.floor import lay_out_floor
from asciimap._draft.places import Places, find_places
from asciimap._draft.record import make_record, write_record
from asciimap._draft.writing import write_floor
from asciimap._formats.world import World
from asciimap._model.findings import NOWHERE, Speller, quote, refusal
from asciimap._model.limits import require_drafted_links, require_drafted_rooms
from asciimap._model.passage import MAP_TAG, Passage
from asciimap._story.story import Story
from asciimap._syntax.twee import parse_header, write_passage

Progress = Callable[[int, int], None]
"""Told how much is done, and of how much."""


class RoomChoice(Struct, frozen=True):
    """Which passages are rooms. With neither field set, it is worked out."""

    tag: str | None = None
    everything: bool = False


class Draft(Struct, frozen=True):
    twee: str
    places: Places
    map_names: list[str]


def choose_places(
    story: Story,
    choice: RoomChoice,
    known_rooms: Iterable[str] = (),
    known_scenes: Set[str] = frozenset(),
) -> Places:
    """The known rooms and scenes are on a map already, and stay so whatever the choice."""
    at = story.world.at
    if choice.tag is not None and choice.everything:
        raise refusal(
            NOWHERE, "bad-option", "--rooms and --all contradict each other.", "Give one."
        )
    flow = Flow(story)
    if not flow.passages:
        raise refusal(at, "no-story", "There are no passages to draft a map from.", "Name a story.")
    if choice.tag is not None:
        chosen = story.passages_by_tag.get(choice.tag, [])
        if not chosen:
            remedy = Speller(story.passages_by_tag).suggest(choice.tag, "Tag each room with it.")
            raise refusal(at, "no-places", f"No passage has the tag {quote(choice.tag)}.", remedy)
    else:
        chosen = flow.reachable() if choice.everything else guess_rooms(flow)
    names = {*chosen, *known_rooms} - {"", *known_scenes}
    rooms = [name for name in flow.passages if name in names]
    if len(rooms) < (2 if choice == RoomChoice() else 1):
        message = "This story has no places that a player moves between and comes back to."
        remedy = "Give --all to map every passage, or tag the rooms and give --rooms TAG."
        raise refusal(at, "no-places", message, remedy)
    require_drafted_rooms(len(rooms), at)
    places = find_places(flow, rooms)
    require_drafted_links(len(places.moves), at)
    return places


def draft_maps(world: World, choice: RoomChoice, progress: Progress | None = None) -> Draft:
    story = Story(world)
    places = choose_places(story, choice)
    connections = connect(places.moves)
    floors = assign_floors(places.rooms, connections, places.start)
    stairs = _staircases([way for way in connections if floors[way.source] != floors[way.target]])
    symbols = Counter([places.start, *(end for way in stairs for end in (way.source, way.target))])
    widths = {room: width_for(room, symbols[room]) for room in places.rooms}
    positions = {
        room: at for room in places.rooms if (at := _editor_position(story.passages[room]))
    }
    done = 0.0

    def advance(share: float) -> None:
        nonlocal done
        done += share
        if progress:
            progress(int(done), len(connections))

    passages = {}
    taken = taken_names(world)
    by_floor = rooms_by_floor(floors)
    for level, rooms in by_floor.items():
        own = [way for way in connections if floors[way.source] == floors[way.target] == level]
        floor = lay_out_floor(rooms, own, widths, positions, len(places.rooms), advance)
        own_stairs = [way for way in stairs if floors[way.source] == level]
        name = unused_name(taken, floor_name(level) if len(by_floor) > 1 else "Map")
        passages[name] = write_floor(rooms, own, floor, own_stairs, places)
    if story.language != "en":
        passages[next(iter(passages))] += f"\nlanguage {story.language}"
    twee = "".join(write_passage(name, body, MAP_TAG) for name, body in passages.items())
    twee += write_record(world, make_record(story, places, connections, earlier={}))
    return Draft(twee.removesuffix("\n"), places, list(passages))


def _staircases(connections: Sequence[DraftedWay]) -> list[DraftedWay]:
    """Two rooms have one staircase at most. It is one-way only if no link at all leads back."""
    by_ends: dict[frozenset[str], DraftedWay] = {}
    for way in connections:
        ends = frozenset((way.source, way.target))
        first = by_ends.setdefault(ends, way)
        if not way.is_one_way or way.source != first.source:
            by_ends[ends] = replace(first, is_one_way=False)
    return list(by_ends.values())


def _editor_position(passage: Passage) -> tuple[float, float] | None:
    """Where the passage lies in the Twine editor."""
    position = passage.position
    try:
        if "{" in passage.header and (metadata := parse_header(passage.header).metadata):
            position = json.loads(metadata.of(passage.header))["position"]
        x, y = (float(int(float(number))) for number in position.split(","))
    except (ValueError, KeyError, AttributeError, OverflowError, RecursionError):
        return None
    return (x, y) if max(abs(x), abs(y)) < 1e9 else None
