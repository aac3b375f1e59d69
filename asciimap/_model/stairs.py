"""Join the maps of a story by their stairs."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from asciimap._model.grid import Cell
from asciimap._model.legend import SpareCells
from asciimap._model.map import Gate, Landing, Map, Stairs


def link_stairs(maps: Sequence[Map]) -> tuple[Map, ...]:
    """Give each flight its landing, and the map that it lands on a matching arrival.

    A name means the room on the same map if there is one, and otherwise the
    first map's. Two flights that name each other's rooms are one staircase.
    """
    if not any(map.stairs for map in maps):
        return tuple(maps)
    named: dict[str, dict[int, int]] = defaultdict(dict)
    declared: dict[tuple[int, int, str], Stairs] = {}
    for number, map in enumerate(maps):
        for room, cells in enumerate(map.room_cells):
            if len(cells):
                named[map.rooms[room].name].setdefault(number, room)
        for flight in map.stairs:
            declared[number, int(map.owners[flight.cell.yx]) - 1, flight.to] = flight

    spare = [SpareCells(map, _symbol_cells(map)) for map in maps]
    linked: list[list[Stairs]] = [[] for _ in maps]
    flights = [(number, flight) for number, map in enumerate(maps) for flight in map.stairs]
    for number, flight in sorted(flights, key=lambda pair: _is_hidden(maps[pair[0]], pair[1])):
        map = maps[number]
        room_here = map.room_at(flight.cell)
        own = number, int(map.owners[flight.cell.yx]) - 1
        choices = [place for place in named[flight.to].items() if place != own]
        if not choices:
            linked[number].append(flight)
            continue
        far, room = min(choices, key=lambda place: place[0] != number)
        name_here = room_here.name if room_here else map.name
        twin = declared.get((far, room, name_here))
        cell = twin.cell if twin else spare[far].take(room)
        if twin is None:
            back = Landing(number, flight.cell, room_here)
            linked[far].append(Stairs(cell, name_here, flight.gate, flight.at, back, True, True))
        elif _is_far_end(flight.gate, twin.gate, is_later=own > (far, room)):
            flight = flight._replace(gate=twin.gate, arrival=True)
        linked[number].append(flight._replace(landing=Landing(far, cell, maps[far].rooms[room])))
    return tuple(replace(map, stairs=tuple(own)) for map, own in zip(maps, linked, strict=True))


def _is_far_end(gate: Gate, twin: Gate, is_later: bool) -> bool:
    """Of two entries for one staircase, the one with a lock or the like speaks for both."""
    return (is_later and not gate.one_way) if gate == twin else gate == Gate()


def _symbol_cells(map: Map) -> set[Cell]:
    cells = {mark.cell for mark in map.marks} | {item.cell for item in map.items}
    return cells | {flight.cell for flight in map.stairs} | ({map.start} if map.start else set())


def _is_hidden(map: Map, flight: Stairs) -> bool:
    room = map.room_at(flight.cell)
    return flight.gate.secret or bool(room and room.secret)
