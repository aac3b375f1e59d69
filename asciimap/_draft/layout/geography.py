"""Where rooms lie from each other, by what their links and their names say."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations

from asciimap._draft.connections import DraftedWay
from asciimap._draft.layout.wings import RelativePosition
from asciimap._model.directions import STEPS, Direction
from asciimap._story.words.place_names import split_compass

Step = tuple[int, int]

_MOST_NAMESAKES = 9
"""A place, and one for each compass point. More are a numbered series, which says nothing."""


def step_of(way: DraftedWay) -> Step | None:
    """A way that leaves north, and is left by going west, leads to the northeast."""
    return _step_between(way.back_direction, way.direction)


def positions_by_links(
    numbers: Mapping[str, int], ways: Iterable[DraftedWay]
) -> Iterator[RelativePosition]:
    steps = [(way, step) for way in ways if (step := step_of(way))]
    between = Counter(frozenset((way.source, way.target)) for way, _ in steps)
    for way, step in steps:
        is_doubtful = way.is_one_way or between[frozenset((way.source, way.target))] > 1
        yield RelativePosition(numbers[way.source], numbers[way.target], step, is_doubtful)


def positions_by_names(rooms: Sequence[str]) -> Iterator[RelativePosition]:
    """A North Lawn lies north of the Lawn and the South Lawn, and northeast of the West Lawn."""
    namesakes = defaultdict(list)
    for room, name in enumerate(rooms):
        direction, rest = split_compass(name)
        namesakes[rest].append((room, direction))
    for family in (each for each in namesakes.values() if len(each) <= _MOST_NAMESAKES):
        for (one, one_direction), (other, other_direction) in combinations(family, 2):
            if step := _step_between(one_direction, other_direction):
                yield RelativePosition(one, other, step)


def _step_between(start: Direction | None, end: Direction | None) -> Step | None:
    """From one compass point to another. With no such point, it is the middle of the compass."""
    (x, y), (end_x, end_y) = (STEPS.get(each or "in", (0, 0)) for each in (start, end))
    step = (end_x > x) - (end_x < x), (end_y > y) - (end_y < y)
    return step if any(step) else None
