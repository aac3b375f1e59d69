"""Part the rooms into floors, by the links that go up and down."""

from collections import defaultdict
from collections.abc import Sequence

from asciimap._draft.connections import DraftedWay


def assign_floors(
    rooms: Sequence[str], connections: Sequence[DraftedWay], start: str | None
) -> dict[str, int]:
    """Each room's floor, where the start's is 0.

    Compass links keep their rooms on one floor, whatever else says. Then stairs count,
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


def floor_name(floor: int) -> str:
    if floor == 0:
        return "Ground floor"
    name = "Upper floor" if floor > 0 else "Lower floor"
    return name if abs(floor) == 1 else f"{name} {abs(floor)}"
