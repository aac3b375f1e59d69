"""Part the places into maps, name each, and lay it out."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from asciimap._changes.passages import taken_names, unused_name
from asciimap._draft.chart.writing import write_chart
from asciimap._draft.connections import DraftedWay
from asciimap._draft.districts import find_districts
from asciimap._draft.floors import assign_floors, floor_name, rooms_by_floor, storey_of
from asciimap._draft.glyphs import width_for
from asciimap._draft.layout.rooms import lay_out
from asciimap._draft.places import Places
from asciimap._draft.roads import as_roads
from asciimap._draft.writing import write_floor
from asciimap._model.features import Style
from asciimap._model.passage import MAP_TAG, Passage
from asciimap._model.progress import Progress
from asciimap._story.markup.parsing import plain_text
from asciimap._story.story import Story
from asciimap._story.text import linkable
from asciimap._syntax.twee import parse_header, write_passage

_LONGEST_TITLE = 60


def write_maps(
    story: Story,
    places: Places,
    connections: Sequence[DraftedWay],
    style: Style,
    progress: Progress | None,
) -> dict[str, str]:
    """The body of each map's passage, by its name."""
    if style == "chart":
        name = unused_name(taken_names(story.world), _name_of_whole(story, places))
        return {name: write_chart(story, places, connections)}
    if style == "land":
        connections = as_roads(connections)
        parts = _districts(story, places, connections)
    else:
        parts = _floors(story, places, connections)
    part_of = {room: index for index, (_, rooms) in enumerate(parts) for room in rooms}
    stairs = _staircases([way for way in connections if part_of[way.source] != part_of[way.target]])
    symbols = Counter([places.start, *(end for way in stairs for end in (way.source, way.target))])
    widths = {room: width_for(places.name_of(room), symbols[room]) for room in places.rooms}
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
    taken, whole = taken_names(story.world), _name_of_whole(story, places)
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
        free_name = unused_name({*taken, *maps}, name if len(parts) > 1 else whole)
        maps[free_name] = write_floor(rooms, own, floor, own_stairs, places, style)
    return maps


def _name_of_whole(story: Story, places: Places) -> str:
    """The story's title, or else the place where it starts."""
    title = plain_text(story.title)[:_LONGEST_TITLE].strip()
    return linkable(title) if title else _around(places, places.start or places.rooms[0])


def _around(places: Places, room: str) -> str:
    return linkable(f"Around {places.name_of(room)}")


def _floors(
    story: Story, places: Places, connections: Sequence[DraftedWay]
) -> list[tuple[str, list[str]]]:
    """The name and the rooms of each."""
    storeys = {room: storey_of(places.name_of(room), story.language) for room in places.rooms}
    floors = rooms_by_floor(assign_floors(storeys, connections, places.start))
    return [(floor_name(level, story.language), rooms) for level, rooms in floors.items()]


def _districts(
    story: Story, places: Places, roads: Sequence[DraftedWay]
) -> list[tuple[str, list[str]]]:
    """The start's comes first. One with no name of its own is called after its busiest place."""
    tags = {room: story.passages[room].tags for room in places.rooms}
    traffic = Counter(end for road in roads for end in (road.source, road.target))
    districts = find_districts(places.rooms, roads, tags)
    return [
        (each.name or _around(places, max(each.rooms, key=traffic.__getitem__)), each.rooms)
        for each in sorted(districts, key=lambda each: places.start not in each.rooms)
    ]


def as_twee(maps: Mapping[str, str]) -> str:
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
