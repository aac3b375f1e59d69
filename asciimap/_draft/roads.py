"""The roads of a land: one between two places, however many links join them."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from asciimap._draft.connections import DraftedWay
from asciimap._model.directions import Direction


def as_roads(ways: Sequence[DraftedWay]) -> list[DraftedWay]:
    """Ways that differ only in their directions become one."""
    alike = defaultdict(list)
    for way in ways:
        first, last = sorted((way.source, way.target))
        directionless = replace(way, direction=None, back_direction=None, hint=None)
        alike[replace(directionless, source=first, target=last, is_one_way=False)].append(way)
    return [own[0] if len(own) == 1 else _merged(own) for own in alike.values()]


def _merged(ways: Sequence[DraftedWay]) -> DraftedWay:
    """An end that several directions leave by has none, which stands for any."""
    leaving: dict[str, set[Direction | None]] = defaultdict(set)
    for way in ways:
        leaving[way.source].add(way.direction)
        if not way.is_one_way:
            leaving[way.target].add(way.back_direction)
    first, is_one_way = ways[0], len(leaving) == 1
    direction, back_direction = (
        leaving[end].pop() if len(leaving[end]) == 1 else None
        for end in (first.source, first.target)
    )
    return replace(first, direction=direction, back_direction=back_direction, is_one_way=is_one_way)
