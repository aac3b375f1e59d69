"""From a story to the passages of its map."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence, Set

from msgspec import Struct
from msgspec.structs import replace

from asciimap._changes.passages import taken_names, unused_name
from asciimap._draft.chart.scenes import chart_places
from asciimap._draft.chart.writing import write_chart
from asciimap._draft.connections import DraftedWay, Move, connect
from asciimap._draft.districts import find_districts
from asciimap._draft.floors import assign_floors, floor_name, rooms_by_floor
from asciimap._draft.flow import Flow
from asciimap._draft.glyphs import width_for
from asciimap._draft.guessing import guess_rooms
from asciimap._draft.layout.rooms import lay_out
from asciimap._draft.places import Places, find_places
from asciimap._draft.record import make_record, write_record
from asciimap._draft.roads import as_roads
from asciimap._draft.styles import StyleChoice, style_after_trying, style_by_names
from asciimap._draft.writing import write_floor
from asciimap._formats.world import World
from asciimap._model.features import STYLES, Style
from asciimap._model.findings import (
    NOWHERE,
    AsciimapError,
    Remedy,
    Speller,
    quote,
    refusal,
    require_choice,
)
from asciimap._model.limits import (
    require_charted_rooms,
    require_drafted_links,
    require_drafted_rooms,
)
from asciimap._model.passage import MAP_TAG, Passage
from asciimap._story.story import Story
from asciimap._syntax.twee import parse_header, write_passage

Progress = Callable[[int, int], None]
"""Told how much is done, and of how much."""

_ONE_CHOICE = Remedy(terminal="Give --rooms or --all.", browser="Choose one.")


class RoomChoice(Struct, frozen=True):
    """Which passages are rooms. With neither field set, it is worked out."""

    tag: str | None = None
    everything: bool = False


class Draft(Struct, frozen=True):
    twee: str
    places: Places
    map_names: list[str]
    style: StyleChoice


def choose_places(
    story: Story,
    choice: RoomChoice,
    known_rooms: Iterable[str] = (),
    known_scenes: Set[str] = frozenset(),
) -> Places:
    """The known rooms and scenes are on a map already, and stay so whatever the choice."""
    at = story.world.at
    if choice.tag is not None and choice.everything:
        message = "A tag for the rooms and taking every passage contradict each other."
        raise refusal(NOWHERE, "bad-option", message, _ONE_CHOICE)
    flow = Flow(story)
    if not flow.passages:
        raise refusal(at, "no-story", "There are no passages to draft a map from.", "Name a story.")
    if choice.tag is not None:
        chosen = story.passages_by_tag.get(choice.tag, [])
        if not chosen:
            advice = Speller(story.passages_by_tag).suggest(choice.tag, "Tag each room with it.")
            raise refusal(at, "no-places", f"No passage has the tag {quote(choice.tag)}.", advice)
    else:
        chosen = flow.reachable() if choice.everything else guess_rooms(flow)
    names = {*chosen, *known_rooms} - {"", *known_scenes}
    rooms = [name for name in flow.passages if name in names]
    if len(rooms) < (2 if choice == RoomChoice() else 1):
        message = "This story has no places that a player moves between and comes back to."
        remedy = Remedy(
            terminal="Give --style chart or --all, or tag the rooms and give --rooms TAG.",
            browser="In the Draft dialog, choose a chart, every passage, or those with a tag.",
        )
        raise refusal(at, "no-places", message, remedy)
    require_drafted_rooms(len(rooms), at)
    places = find_places(flow, rooms)
    require_drafted_links(len(places.moves), at)
    return places


def draft_maps(
    world: World, choice: RoomChoice, progress: Progress | None = None, style: Style | None = None
) -> Draft:
    """With no style, it chooses one."""
    require_choice("style", style, STYLES)
    story = Story(world)
    places, chosen = _choose_places_and_style(story, choice, style)
    connections = connect(places.moves)
    maps = _write_maps(story, places, connections, chosen.style, progress)
    if not style and chosen.style == "plan":
        better = style_after_trying(_as_twee(maps), places.rooms, len(connections))
        if better:
            chosen, maps = better, _write_maps(story, places, connections, better.style, progress)
    if story.language != "en":
        maps[next(iter(maps))] += f"\nlanguage {story.language}"
    twee = _as_twee(maps) + write_record(world, make_record(story, places, connections, earlier={}))
    return Draft(twee.removesuffix("\n"), places, list(maps), chosen)


def choose_chart_places(story: Story, choice: RoomChoice, drawn: Mapping[str, str]) -> Places:
    """`drawn` has the passages that are on a map already, each with its room's own passage."""
    if choice == RoomChoice() and story.graph.pages:
        places = chart_places(story, drawn)
    else:
        rooms = set(drawn.values())
        places = choose_places(story, choice, rooms, known_scenes=drawn.keys() - rooms)
        ends = dict.fromkeys((move.source, move.target) for move in places.moves)
        places = replace(places, moves=[Move(*each) for each in ends if each[0] != each[1]])
    if not places.rooms:
        message = "Every passage is private, or is named by an ignore entry."
        raise refusal(story.world.at, "no-places", message, "Leave some to draft a map from.")
    require_charted_rooms(len(places.rooms), len(places.moves), story.world.at)
    return places


def _choose_places_and_style(
    story: Story, choice: RoomChoice, style: Style | None
) -> tuple[Places, StyleChoice]:
    if style == "chart":
        return choose_chart_places(story, choice, {}), StyleChoice(style)
    try:
        places = choose_places(story, choice)
    except AsciimapError as failure:
        if style or choice != RoomChoice() or failure.findings[0].rule != "no-places":
            raise
        reason = "the story has no places that a player comes back to"
        return choose_chart_places(story, choice, {}), StyleChoice("chart", reason)
    return places, StyleChoice(style) if style else style_by_names(places.rooms)


def _write_maps(
    story: Story,
    places: Places,
    connections: Sequence[DraftedWay],
    style: Style,
    progress: Progress | None,
) -> dict[str, str]:
    """The body of each map's passage, by its name."""
    if style == "chart":
        name = unused_name(taken_names(story.world), "Map")
        return {name: write_chart(story, places, connections)}
    if style == "land":
        connections = as_roads(connections)
        parts = _districts(story, places, connections)
    else:
        parts = _floors(places, connections)
    part_of = {room: index for index, (_, rooms) in enumerate(parts) for room in rooms}
    stairs = _staircases([way for way in connections if part_of[way.source] != part_of[way.target]])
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

    maps: dict[str, str] = {}
    taken = taken_names(story.world)
    for index, (name, rooms) in enumerate(parts):
        own = [way for way in connections if part_of[way.source] == part_of[way.target] == index]
        floor = lay_out(
            rooms,
            own,
            style,
            widths=widths,
            editor_positions=positions,
            story_size=len(places.rooms),
            progress=advance,
        )
        own_stairs = [way for way in stairs if part_of[way.source] == index]
        free_name = unused_name({*taken, *maps}, name if len(parts) > 1 else "Map")
        maps[free_name] = write_floor(rooms, own, floor, own_stairs, places, style)
    return maps


def _floors(places: Places, connections: Sequence[DraftedWay]) -> list[tuple[str, list[str]]]:
    """The name and the rooms of each."""
    floors = assign_floors(places.rooms, connections, places.start)
    return [(floor_name(level), rooms) for level, rooms in rooms_by_floor(floors).items()]


def _districts(
    story: Story, places: Places, roads: Sequence[DraftedWay]
) -> list[tuple[str, list[str]]]:
    """The start's comes first. One with no name of its own is called after its busiest place."""
    tags = {room: story.passages[room].tags for room in places.rooms}
    traffic = Counter(end for road in roads for end in (road.source, road.target))
    districts = find_districts(places.rooms, roads, tags)
    return [
        (each.name or f"Around {max(each.rooms, key=traffic.__getitem__)}", each.rooms)
        for each in sorted(districts, key=lambda each: places.start not in each.rooms)
    ]


def _as_twee(maps: Mapping[str, str]) -> str:
    return "".join(write_passage(name, body, MAP_TAG) for name, body in maps.items())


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
