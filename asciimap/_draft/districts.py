"""Part a large land into maps: by its tags, by the first words of its names, or by its roads."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from heapq import heapify, heappop, heappush
from itertools import takewhile

from msgspec import Struct

from asciimap._draft.connections import DraftedWay

_MOST_PLACES_UNSPLIT = 40
_MOST_PLACES_OF_A_MAP = 50
_FEWEST_PLACES_OF_A_MAP = 5
_MOST_ROADS_CUT = 0.25
_LEAST_NAMED = 0.6
"""The shares of the roads that may leave a map, and of the places that a tag or word must cover."""
_WEIGHT_OF_A_CLIMB = 0.2

_WORD = re.compile(r"[A-Z]?[a-z]+|[^\W\d_]+")


class District(Struct, frozen=True):
    name: str | None
    """The tag or word that its places share, if they do."""
    rooms: list[str]


def find_districts(
    rooms: Sequence[str], ways: Sequence[DraftedWay], tags: Mapping[str, Collection[str]]
) -> list[District]:
    """`tags` are by room."""
    if len(rooms) <= _MOST_PLACES_UNSPLIT:
        return [District(None, list(rooms))]
    by_labels = (_by_labels(rooms, ways, labels) for labels in (tags, _first_words(rooms)))
    named = next(filter(None, by_labels), [District(None, list(rooms))])
    return [part for district in named for part in _by_roads(district, ways)]


def _first_words(rooms: Sequence[str]) -> dict[str, list[str]]:
    """After any that all names begin with, as "loc" in "loc-barn-loft"."""
    words = {room: _WORD.findall(room) for room in rooms}
    columns = zip(*words.values(), strict=False)
    shared = len(list(takewhile(lambda column: len(set(column)) == 1, columns)))
    return {room: own[shared : shared + 1] for room, own in words.items()}


def _by_labels(
    rooms: Sequence[str], ways: Sequence[DraftedWay], labels: Mapping[str, Collection[str]]
) -> list[District] | None:
    """None unless the labels mark out regions, which a tag such as "dark" does not."""
    counts = Counter(label for room in rooms for label in labels[room])
    useful = {
        label for label, n in counts.items() if _FEWEST_PLACES_OF_A_MAP <= n <= 0.8 * len(rooms)
    }
    label_of = {
        room: max(own, key=counts.__getitem__)
        for room in rooms
        if (own := [label for label in labels[room] if label in useful])
    }
    if len(label_of) < _LEAST_NAMED * len(rooms):
        return None
    neighbours = _neighbours(rooms, ways)
    queue = list(label_of)
    for room in queue:  # A place with no label joins the nearest that has one.
        for other in (other for other in neighbours[room] if other not in label_of):
            label_of[other] = label_of[room]
            queue.append(other)
    cut = sum(label_of.get(way.source) != label_of.get(way.target) for way in ways)
    if cut > _MOST_ROADS_CUT * len(ways):
        return None
    members = defaultdict(list)
    for room in rooms:
        members[label_of.get(room)].append(room)
    return [District(label and _as_title(label), own) for label, own in members.items()]


def _as_title(label: str) -> str:
    words = re.sub("[-_]+", " ", label).strip() or label
    return words[0].upper() + words[1:]


def _by_roads(district: District, ways: Sequence[DraftedWay]) -> Iterator[District]:
    """The district, or parts of it that are small enough."""
    if len(district.rooms) <= _MOST_PLACES_OF_A_MAP:
        yield district
        return
    order = {room: index for index, room in enumerate(district.rooms)}
    parts: list[list[str]] = []
    for cluster in sorted(_clusters(district.rooms, ways), key=len, reverse=True):
        is_scrap = len(cluster) < _FEWEST_PLACES_OF_A_MAP
        if is_scrap and parts and len(parts[-1]) + len(cluster) <= _MOST_PLACES_OF_A_MAP:
            parts[-1] += cluster
        else:
            parts.append(cluster)
    yield from (District(district.name, sorted(part, key=order.__getitem__)) for part in parts)


def _clusters(rooms: Sequence[str], ways: Sequence[DraftedWay]) -> list[list[str]]:
    """Join the two clusters that have the most roads between them for their size, over and over."""
    between = _neighbours(rooms, ways)
    members = {room: [room] for room in rooms}

    def candidate(one: str, other: str) -> tuple[float, str, str]:
        sizes = len(members[one]), len(members[other])
        return -between[one][other] / (min(sizes) * sum(sizes)), one, other

    queue = [candidate(one, other) for one in rooms for other in between[one] if one < other]
    heapify(queue)
    while queue:
        _, kept, gone = entry = heappop(queue)
        if kept not in members or gone not in members or entry != candidate(kept, gone):
            continue
        size = len(members[kept]) + len(members[gone])
        is_scrap = min(len(members[kept]), len(members[gone])) < _FEWEST_PLACES_OF_A_MAP
        if size > (_MOST_PLACES_OF_A_MAP if is_scrap else _MOST_PLACES_UNSPLIT):
            continue
        members[kept] += members.pop(gone)
        for other, weight in between.pop(gone).items():
            del between[other][gone]
            if other != kept:
                between[kept][other] = between[other][kept] = between[kept].get(other, 0) + weight
        for other in between[kept]:
            heappush(queue, candidate(kept, other))
    return list(members.values())


def _neighbours(rooms: Sequence[str], ways: Sequence[DraftedWay]) -> dict[str, dict[str, float]]:
    """With the weight of the road to each. A climb is the best place to cut."""
    neighbours: dict[str, dict[str, float]] = {room: {} for room in rooms}
    for way in (way for way in ways if way.source in neighbours and way.target in neighbours):
        weight = _WEIGHT_OF_A_CLIMB if way.is_vertical else 1
        neighbours[way.source][way.target] = neighbours[way.target][way.source] = weight
    return neighbours
