"""What the page needs to know of a world. `_web/minimap/data.ts` describes it."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from asciimap._formats.json_writer import describe_condition
from asciimap._model.conditions import Condition
from asciimap._model.directions import OPPOSITES
from asciimap._model.features import NO_ROOM, Item, Mark, Room
from asciimap._model.grid import Cell, Side, beyond, has_side
from asciimap._model.map import Map
from asciimap._model.regions import runs
from asciimap._render.scene import NO_CELL, key_numbers
from asciimap._render.scenery import Rectangle
from asciimap._story.climbs import climb_of
from asciimap._story.rooms import Connection, RoomGraph
from asciimap._story.story import Story
from asciimap._story.words import Phrases
from asciimap._twine.image_fog import sights_of
from asciimap._twine.page_data import describe_pages
from asciimap._twine.picture import LayeredPicture, things_of
from asciimap._twine.themes import PageThemes
from asciimap._twine.whereabouts import find_whereabouts

_Data = dict[str, object]


class DrawnWorld(Struct, frozen=True):
    """The part of the page's data that follows from the maps, themes and phrases alone."""

    views: list[_Data]
    ways: list[_Data]
    designs: _Data


class Drawings:
    """Draws a story's maps, and keeps the result for as long as they stay the same."""

    def __init__(self) -> None:
        self._last: tuple[object, DrawnWorld] | None = None

    def of(self, story: Story, maps_as_json: bytes, phrases: Phrases) -> DrawnWorld:
        themes = PageThemes(story.world, phrases)
        subject = (maps_as_json, themes.all, phrases)
        if self._last is None or self._last[0] != subject:
            self._last = subject, _draw(story.maps, themes)
        return self._last[1]


def describe_world(story: Story, drawing: DrawnWorld, *, assume_passages: bool) -> _Data:
    whereabouts = find_whereabouts(story, assume_passages=assume_passages)
    return {
        "views": drawing.views,
        "ways": _with_climbs(story, drawing.ways),
        "actors": [
            {"map": index, "label": a.label, "variable": a.variable, "shown": _when(a.shown_when)}
            for index, map in enumerate(story.maps)
            for a in map.actors
        ],
        "players": [
            {"map": index, "variable": map.player}
            for index, map in enumerate(story.maps)
            if map.player
        ],
        "whereabouts": whereabouts,
        "pages": describe_pages(story, whereabouts),
    }


def _draw(maps: Sequence[Map], themes: PageThemes) -> DrawnWorld:
    numbers = key_numbers(maps)
    graph = RoomGraph(maps)
    actors = [actor for map in maps for actor in map.actors]

    def view(map_index: int, map: Map) -> _Data:
        picture = LayeredPicture(maps, map_index, themes, numbers)
        rooms = zip(map.rooms, _thresholds(map), strict=True)
        boxes = picture.name_boxes()
        return {
            "svg": picture.svg(graph, actors),
            "cellWidth": themes.layout.block_width,
            "cellHeight": themes.layout.block_height,
            "extent": picture.extent._asdict(),
            "corners": _corners(map),
            "rooms": [_room(map, room, cells, boxes.get(room.number)) for room, cells in rooms],
            "things": [_thing(thing) for thing in things_of(map)],
            "reveals": [{"rooms": r.room_numbers, "when": _when(r.when)} for r in map.reveals],
            "actorSpots": picture.actor_spots() if actors else [],
        }

    views = [view(map_index, map) for map_index, map in enumerate(maps)]
    return DrawnWorld(
        views, [_way(connection) for connection in graph.connections], themes.describe()
    )


def _when(condition: Condition | None) -> object:
    """The lack of a condition always holds."""
    return describe_condition(condition) if condition else True


def _room(map: Map, room: Room, thresholds: list[Cell], name_box: Rectangle | None) -> _Data:
    return {
        "name": room.name,
        "hasWalls": room.glyph is not None,
        "secret": _when(room.secret_when) if room.secret else False,
        "names": [{"text": name.text, "when": _when(name.when)} for name in room.names],
        "tags": [tag.name for tag in room.tags],
        "middle": map.middle_of(room)._asdict() if len(map.cells_of(room)) else None,
        "thresholds": thresholds,
        "nameBox": name_box._asdict() if name_box else None,
    }


def _thing(thing: Mark | Item) -> _Data:
    kind, label = ("mark", thing.label) if isinstance(thing, Mark) else ("item", thing.name)
    return {"kind": kind, "label": label, "shown": _when(thing.shown_when), **thing.cell._asdict()}


def _way(connection: Connection) -> _Data:
    gate = connection.way.gate
    ends = [
        {"map": end.position.map_index, "direction": end.direction, **end.position.cell._asdict()}
        for end in (connection.near, connection.far)
    ]
    optional = {
        "oneWay": gate.one_way,
        "keys": gate.needed_keys,
        "locked": gate.locked_when and describe_condition(gate.locked_when),
        "secret": _when(gate.secret_when) if gate.secret else False,
        "present": gate.present_when and describe_condition(gate.present_when),
    }
    return {"kind": connection.kind, "ends": ends} | {k: v for k, v in optional.items() if v}


def _with_climbs(story: Story, ways: list[_Data]) -> list[_Data]:
    """The ways, with a direction at each end of the stairs that the story says lead up or down."""
    ways = list(ways)
    for index, connection in enumerate(story.room_graph.connections):
        if connection.kind == "stairs" and (climb := climb_of(story, connection)):
            near = replace(connection.near, direction=climb)
            far = replace(connection.far, direction=OPPOSITES[climb])
            ways[index] = _way(replace(connection, near=near, far=far))
    return ways


def _corners(map: Map) -> list[list[_Data]]:
    """By room number, the corners of the box round what it shows. One with no cells has none."""
    rows = runs(sights_of(map), background=NO_CELL)
    count = len(map.rooms) + 1
    lefts, tops = np.full((2, count), map.typed.size)
    rights, bottoms = np.full((2, count), -1)
    np.minimum.at(lefts, rows.label, rows.x)
    np.minimum.at(tops, rows.label, rows.y)
    np.maximum.at(rights, rows.label, rows.x + rows.length - 1)
    np.maximum.at(bottoms, rows.label, rows.y)
    return [
        [{"x": left, "y": top}, {"x": right, "y": bottom}] if left <= right else []
        for left, top, right, bottom in np.column_stack([lefts, tops, rights, bottoms]).tolist()
    ]


def _thresholds(map: Map) -> list[list[Cell]]:
    """For each room, its cells from which a step leaves it."""
    if not map.rooms:
        return []
    numbers = map.room_numbers
    leaves = np.zeros(map.typed.shape, bool)
    for side in Side:
        leaves |= has_side(map.exits, side) & (numbers != beyond(numbers, side, 0))
    ys, xs = np.nonzero(leaves & (numbers != NO_ROOM))
    thresholds: list[list[Cell]] = [[] for _ in map.rooms]
    for x, y, number in zip(xs.tolist(), ys.tolist(), numbers[ys, xs].tolist(), strict=True):
        thresholds[number - 1].append(Cell(x, y))
    return thresholds
