"""Join the maps of a story by their stairs."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from asciimap._model.features import NO_ROOM, OPEN, Position, Room, Stairs
from asciimap._model.grid import Cell
from asciimap._model.map import Map
from asciimap._model.spare_cells import SpareCells


def link_stairs(maps: Sequence[Map]) -> tuple[Map, ...]:
    """Give each stairs entry its far end, and add the ends that have no entry of their own.

    A name means the room on the same map if there is one, and otherwise the
    first map's. Two entries that name each other's rooms are one staircase.
    """
    linker = _Linker(maps)
    entries = [(index, stairs) for index, map in enumerate(maps) for stairs in map.stairs]
    # Hidden stairs choose their cells last, so that leaving them out moves nothing else.
    entries.sort(key=lambda entry: _is_hidden(maps[entry[0]], entry[1]))
    for map_index, stairs in entries:
        linker.link(map_index, stairs)
    return tuple(
        replace(map, stairs=tuple(ends)) if ends else map
        for map, ends in zip(maps, linker.ends, strict=True)
    )


class _Linker:
    def __init__(self, maps: Sequence[Map]) -> None:
        self.maps = maps
        self.ends: list[list[Stairs]] = [[] for _ in maps]
        self.spare_cells = [SpareCells(map, _cells_with_symbols(map)) for map in maps]
        self.rooms_by_name: dict[str, dict[int, Room]] = defaultdict(dict)
        """For each name, the first room that has it on each map, by the map's index."""
        self.entries: dict[tuple[int, int, str], Stairs] = {}
        """By the map's index, the room's number and the name that the stairs lead to."""
        for index, map in enumerate(maps):
            for room in map.drawn_rooms:
                self.rooms_by_name[room.name].setdefault(index, room)
            for stairs in map.stairs:
                self.entries[index, map.room_numbers.item(stairs.cell.yx), stairs.to] = stairs

    def link(self, map_index: int, stairs: Stairs) -> None:
        map = self.maps[map_index]
        near = Position(map_index, stairs.cell, map.room_at(stairs.cell))
        destination = self._destination(near, stairs.to)
        if destination is None:
            self.ends[map_index].append(stairs)
            return
        far_index, far_room = destination
        near_name = near.room.name if near.room else map.name
        twin = self.entries.get((far_index, far_room.number, near_name))
        if twin is None:
            far_cell = self.spare_cells[far_index].take(far_room)
            arrival = Stairs(
                far_cell,
                near_name,
                stairs.gate,
                stairs.origin,
                far_end=near,
                far_map=map.name,
                is_arrival=True,
                has_entry=False,
            )
            self.ends[far_index].append(arrival)
        else:
            far_cell = twin.cell
            near_number = near.room.number if near.room else NO_ROOM
            is_later = (map_index, near_number) > (far_index, far_room.number)
            stairs = _joined(stairs, twin, is_later)
        far_end = Position(far_index, far_cell, far_room)
        self.ends[map_index].append(
            replace(stairs, far_end=far_end, far_map=self.maps[far_index].name)
        )

    def _destination(self, near: Position, name: str) -> tuple[int, Room] | None:
        rooms = self.rooms_by_name[name]
        own = rooms.get(near.map_index)
        if own is not None and own is not near.room:
            return near.map_index, own
        return next(((index, room) for index, room in rooms.items() if room is not near.room), None)


def _joined(stairs: Stairs, twin: Stairs, is_later: bool) -> Stairs:
    """One of two entries for a staircase, with the kinds of both."""
    own, other = stairs.gate, twin.gate
    if own.one_way and other.one_way:  # Each leads away from its own end, so neither arrives.
        return replace(stairs, gate=own.with_obstacles_of(other))
    if own.one_way != other.one_way:
        is_arrival = other.one_way
    elif own != other and OPEN in (own, other):
        is_arrival = own == OPEN
    else:
        is_arrival = is_later
    if not is_arrival:
        return replace(stairs, gate=own.with_obstacles_of(other))
    return replace(
        stairs,
        gate=other.with_obstacles_of(own),
        own_gate=OPEN if own == other else own,
        is_arrival=True,
    )


def _cells_with_symbols(map: Map) -> set[Cell]:
    cells = {mark.cell for mark in map.marks}
    cells |= {item.cell for item in map.items}
    cells |= {stairs.cell for stairs in map.stairs}
    if map.start:
        cells.add(map.start)
    return cells


def _is_hidden(map: Map, stairs: Stairs) -> bool:
    room = map.room_at(stairs.cell)
    return stairs.gate.secret or bool(room and room.secret)
