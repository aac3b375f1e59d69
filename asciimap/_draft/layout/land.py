"""Lay out a land: places that stand apart, with space between them for the roads."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate

from asciimap._draft.connections import DraftedWay
from asciimap._draft.layout.floor import Advance, Floor, floor_without_doors
from asciimap._draft.layout.groups import EditorPositions, Group, find_groups
from asciimap._draft.layout.lattice import side_by_side
from asciimap._draft.layout.spreading import Spreader
from asciimap._model.grid import Box

PLACE_HEIGHT = 3
"""The top row is for the place's landmark, and the others for its name and symbols."""
GAP = 2
"""The cells between two places, through which three roads can run."""

_MOST_TRIES = 3
_ROOMS_TIMES_TRIES = 80
_MOST_ROUNDS = 50
_ROOMS_TIMES_ROUNDS = 2500
_MOST_ROOMS_TO_ANNEAL = 150
"""In a larger story, places only move to where they are better off at once."""
_MOST_ROADS_TO_SPREAD = 150
"""A group with more is a tangle whatever is done, and would take long."""
_ROADS_OF_A_PLAIN_PLACE = 8
_TALLEST_PLACE = 9


def lay_out_land(
    rooms: Sequence[str],
    ways: Sequence[DraftedWay],
    widths: Mapping[str, int],
    editor_positions: EditorPositions,
    story_size: int,
    progress: Advance,
) -> Floor:
    """As `lay_out_floor`, but every way is a path."""
    slots = []
    for group in find_groups(rooms, ways, editor_positions):
        slots.append(_best_slots(group, story_size))
        progress(len(group.ways))
    boxes = side_by_side(slots)
    roads = Counter(end for way in ways for end in (way.source, way.target))
    sizes = {room: _size(widths[room], roads[room]) for room in rooms}
    gap = GAP + _extra_gap(boxes, ways)
    columns = _middles([(boxes[room].x, sizes[room][0]) for room in rooms], gap)
    rows = _middles([(boxes[room].y, sizes[room][1]) for room in rooms], gap)
    places = [
        Box(x - (width - 1) // 2, y - (height - 1) // 2, width, height)
        for x, y, (width, height) in zip(columns, rows, sizes.values(), strict=True)
    ]
    return floor_without_doors(places, len(ways))


def _best_slots(group: Group, story_size: int) -> dict[str, Box]:
    wings = group.wings()
    if len(group.ways) > _MOST_ROADS_TO_SPREAD:
        boxes = group.arranged(wings, 0, 1, with_doors=False)
        return {group.rooms[room]: box for room, box in boxes.items()}
    tries = max(1, min(_MOST_TRIES, _ROOMS_TIMES_TRIES // story_size))
    rounds = min(_MOST_ROUNDS, _ROOMS_TIMES_ROUNDS // story_size)
    spreaders = []
    for seed in range(tries):
        spreaders.append(Spreader(group, group.arranged(wings, seed, tries, with_doors=False)))
        spreaders[-1].descend()
        if story_size <= _MOST_ROOMS_TO_ANNEAL:
            spreaders[-1].anneal(rounds, seed)
    slots = min(spreaders, key=Spreader.cost).slots
    return {
        room: Box(int(slot.real), int(slot.imag), 1, 1)
        for room, slot in zip(group.rooms, slots, strict=True)
    }


def _size(width: int, roads: int) -> tuple[int, int]:
    """A hub grows, so that each of its roads has somewhere to leave it."""
    growth = max(0, roads - _ROADS_OF_A_PLAIN_PLACE + 5) // 6
    return width + growth, min(_TALLEST_PLACE, PLACE_HEIGHT + growth)


def _extra_gap(slots: Mapping[str, Box], ways: Sequence[DraftedWay]) -> int:
    """Roads that pass other places need lanes of their own."""
    ends = ((slots[way.source], slots[way.target]) for way in ways)
    passed = sum(max(abs(one.x - other.x), abs(one.y - other.y)) - 1 for one, other in ends)
    return min(3, passed // len(slots))


def _middles(places: Sequence[tuple[int, int]], gap: int) -> list[int]:
    """Along one axis, the middle cell of each place, given its line of slots and its size."""
    sizes = dict.fromkeys(range(max(line for line, _ in places) + 1), 0)
    for line, size in places:
        sizes[line] = max(size, sizes[line])
    starts = list(accumulate((size + gap for size in sizes.values()), initial=0))
    return [starts[line] + (sizes[line] - 1) // 2 for line, _ in places]
