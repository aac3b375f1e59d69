"""Where the minimap puts the player in each passage."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Literal

import numpy as np
from msgspec import Struct

from asciimap._model.features import NO_ROOM, Position, Room
from asciimap._model.grid import Cell, Side, beyond, has_side
from asciimap._model.map import Map
from asciimap._story.room_links import corridor_passage
from asciimap._story.rooms import RoomGraph
from asciimap._story.story import Story
from asciimap._story.text import linkable


class Whereabouts(Struct, frozen=True):
    """As in `_web/minimap/data.ts`."""

    passage: str
    map: int
    x: int
    y: int
    kind: Literal["room", "scene", "highlight", "corridor"]
    exact: bool


def find_whereabouts(story: Story, *, assume_passages: bool) -> list[Whereabouts]:
    """The page drops the places of passages that it lacks, and adds the scenes that tags give."""
    places = [*_in_rooms(story, assume_passages), *_highlighted(story)]
    placed = {place.passage for place in places}
    return places + [p for p in _in_corridors(story, assume_passages) if p.passage not in placed]


def _in_rooms(story: Story, assume_passages: bool) -> Iterator[Whereabouts]:
    for position, room in story.rooms:
        own = _own_passages(story, room, assume_passages)
        scenes = story.passages_of(room)
        if assume_passages:
            scenes = [scene.name for scene in room.scenes]
        for name in dict.fromkeys([*own, *scenes]):
            kind: Literal["room", "scene"] = "room" if name in own else "scene"
            yield Whereabouts(name, position.map_index, *position.cell, kind, exact=False)


def _own_passages(story: Story, room: Room, assume_passages: bool) -> list[str]:
    if name := story.passage_of(room):
        return [name]
    return [room.passage, linkable(room.passage)] if assume_passages else []


def _highlighted(story: Story) -> Iterator[Whereabouts]:
    highlights = [
        (name, position)
        for name in story.displays
        for position in story.positions.get(name, ())
        if position.is_exact
    ]
    if not highlights:
        return
    passages = {(position.area, name) for name, position in highlights}
    passages |= {(at.area, own) for at, room in story.rooms if (own := story.passage_of(room))}
    passages_in_area = Counter(area for area, _ in passages)
    cells_of_passage = Counter((position.area, name) for name, position in highlights)

    def needs_dot(name: str, position: Position) -> bool:
        """A dot would cover the room's name, and says nothing unless its places are several."""
        is_shared = passages_in_area[position.area] > 1 or cells_of_passage[position.area, name] > 1
        return not position.room or is_shared

    for name, at in highlights:
        yield Whereabouts(name, at.map_index, *at.cell, "highlight", exact=needs_dot(name, at))


def _in_corridors(story: Story, assume_passages: bool) -> Iterator[Whereabouts]:
    """`scaffold` gives a passage to a corridor that forks. The player stands where they came in."""
    if not assume_passages and not any(" corridor " in name for name in story.passages):
        return
    graph = RoomGraph(story.maps)
    for map_index, map in enumerate(story.maps):
        if not map.rooms:
            continue
        entrances = defaultdict(list)
        for cell in _corridor_entrances(map):
            entrances[corridor_passage(graph, graph.area_at(map_index, cell))].append(cell)
        for name, cells in entrances.items():
            if assume_passages or name in story.passages:
                yield from (
                    Whereabouts(name, map_index, *cell, "corridor", exact=True) for cell in cells
                )


def _corridor_entrances(map: Map) -> list[Cell]:
    """The cells outside all rooms that a room, stairs or a path leads to."""
    in_room = map.room_numbers != NO_ROOM
    is_entrance = np.zeros(in_room.shape, bool)
    for side in Side:
        is_entrance |= beyond(in_room & has_side(map.exits, side.opposite), side, False)
    path_ends = (cell for path in map.paths for cell in (path.cell, path.far_cell))
    for cell in (*(stairs.cell for stairs in map.stairs), *path_ends):
        is_entrance[cell.yx] = True
    return [map.cell(index) for index in np.flatnonzero(is_entrance & ~in_room)]
