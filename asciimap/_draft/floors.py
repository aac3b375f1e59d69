"""Part the rooms into floors, by the links that go up and down and by their names."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from asciimap._draft.connections import DraftedWay
from asciimap._draft.wording import wording_of
from asciimap._model.languages import Language
from asciimap._story.searches import distances
from asciimap._story.words import words_of


def storey_of(name: str, language: Language) -> int:
    """1 for a room such as "Attic", -1 for one such as "Cellar", and otherwise 0."""
    wording = wording_of(language)
    if wording.names_a_thing(name):
        return 0
    return wording.says("upper_storey", name) - wording.says("lower_storey", name)


def assign_floors(
    storeys: Mapping[str, int], connections: Sequence[DraftedWay], start: str | None
) -> dict[str, int]:
    """Each room's floor, where the start's is 0. `storeys` has what each room's name says.

    An attic that the links leave on the start's floor is a climb from the room before it.
    """
    floors = _floors_by_links(list(storeys), connections, start)
    neighbours = defaultdict(list)
    for way in connections:
        neighbours[way.source].append(way.target)
        neighbours[way.target].append(way.source)
    steps = distances(neighbours, [start] if start else [])

    def with_climb(way: DraftedWay) -> DraftedWay:
        near, far = sorted((way.source, way.target), key=lambda room: steps.get(room, 0))
        rise = storeys[far] - storeys[near]
        if way.direction or way.back_direction or floors[far] or not (rise and storeys[far]):
            return way
        return replace(way, direction="up" if (rise > 0) == (far == way.target) else "down")

    return _floors_by_links(list(storeys), list(map(with_climb, connections)), start)


def _floors_by_links(
    rooms: Sequence[str], connections: Sequence[DraftedWay], start: str | None
) -> dict[str, int]:
    """Compass links keep their rooms on one floor, whatever else says. Then stairs count,
    and last the links that have no direction, which may turn out to be stairs too.
    """
    group = {room: [room] for room in rooms}
    floor = dict.fromkeys(rooms, 0)

    def trust(connection: DraftedWay) -> tuple[int, bool]:
        if connection.is_vertical:
            return 1, connection.is_one_way
        has_direction = connection.direction or connection.back_direction
        return (0 if has_direction else 2), connection.is_one_way

    for connection in sorted(connections, key=trust):
        source, target = connection.source, connection.target
        if group[source] is group[target]:
            continue
        rise = {"up": 1, "down": -1}[connection.bearing or ""] if connection.is_vertical else 0
        shift = floor[source] + rise - floor[target]
        kept, moved = group[source], group[target]
        if len(moved) > len(kept):
            kept, moved, shift = moved, kept, -shift
        for room in moved:
            floor[room] += shift
            group[room] = kept
        kept += moved

    # Rooms that nothing joins to the start have their own first room on floor 0.
    ground: dict[int, int] = {}
    for room in [start, *rooms] if start else rooms:
        ground.setdefault(id(group[room]), floor[room])
    return {room: floor[room] - ground[id(group[room])] for room in rooms}


def rooms_by_floor(floors: dict[str, int]) -> dict[int, list[str]]:
    """Floor 0 comes first, then those above it, then those below."""
    found = defaultdict(list)
    for room, floor in floors.items():
        found[floor].append(room)
    return {floor: found[floor] for floor in sorted(found, key=lambda n: (n < 0, abs(n)))}


def floor_name(floor: int, language: Language) -> str:
    ground, upper, lower = words_of(language).floors
    if floor == 0:
        return ground
    name = upper if floor > 0 else lower
    return name if abs(floor) == 1 else f"{name} {abs(floor)}"
