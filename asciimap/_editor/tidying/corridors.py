"""Corridors, and the ways that stand in for one when rooms leave it."""

from collections import defaultdict
from collections.abc import Collection

import numpy as np
from msgspec import Struct

from asciimap._editor.requests import Fields
from asciimap._editor.tidying.room_ways import (
    EntryKey,
    RoomKey,
    RoomWay,
    WayEntries,
    joined_obstacles,
    key_of,
)
from asciimap._model.features import NO_ROOM
from asciimap._model.findings import NOWHERE, quote, refusal
from asciimap._model.grid import VOID, Cell, Labels, Side
from asciimap._model.map import Map
from asciimap._model.neighbours import walkable_regions


class CorridorDoor(Struct, frozen=True):
    entry: EntryKey
    room: RoomKey
    side: Side
    """By which it leaves the room."""
    lets_out: bool
    lets_in: bool
    """Whether a player can leave the room by it, and enter."""
    obstacles: Fields


class Corridor(Struct, frozen=True):
    cells: frozenset[Cell]
    doors: tuple[CorridorDoor, ...]
    """There is at least one."""
    is_plain: bool
    """Whether it does nothing but join rooms, unlike a cave or a yard."""

    def ends_without(self, lost: Collection[CorridorDoor]) -> bool:
        """Whether it would be of no more use without these doors."""
        return self.is_plain and len(self.doors) - len(lost) < 2

    def bypasses(self, lost: Collection[CorridorDoor]) -> list[RoomWay]:
        """A way to each room that has lost its door, from one that has not."""
        kept = [door for door in self.doors if door not in lost] or list(self.doors)
        hub = min(kept, key=lambda d: (d.obstacles != Fields(), not (d.lets_in and d.lets_out)))
        return [_way_through(hub, door) for door in self.doors if door in lost and door != hub]


def find_corridors(entries: WayEntries) -> list[Corridor]:
    """Those that have a door to a room."""
    map = entries.editable.map
    if map is None or not map.doors:
        return []
    labels = corridor_labels(map)
    doors: dict[int, list[CorridorDoor]] = defaultdict(list)
    with_inner_doors = set()
    for door in map.doors:
        for cell, side in door.faces:
            room, label = map.room_at(cell), labels.item(cell.toward(side).yx)
            if label and (room is None or door.is_gap):
                with_inner_doors.add(label)
            elif label and room:
                is_start = cell == door.cell
                doors[label].append(
                    CorridorDoor(
                        entries.key_of(door),
                        key_of(entries.floor, room),
                        side,
                        lets_out=is_start or not door.gate.one_way,
                        lets_in=not (is_start and door.gate.one_way),
                        obstacles=entries.obstacles(door),
                    )
                )
    cells: dict[int, set[Cell]] = defaultdict(set)
    for index in np.flatnonzero(np.isin(labels, list(doors))):
        cells[labels.item(index)].add(map.cell(index))
    return [
        Corridor(
            frozenset(cells[label]),
            tuple(own),
            is_plain=label not in with_inner_doors and _is_narrow(cells[label]),
        )
        for label, own in doors.items()
    ]


def corridor_labels(map: Map) -> Labels:
    """For each cell its corridor's number, or 0."""
    is_corridor = (map.room_numbers == NO_ROOM) & (map.typed != VOID)
    if not is_corridor.any():
        return np.zeros(is_corridor.shape, np.int32)
    labels, _ = walkable_regions(map.exits, is_corridor)
    return labels


def _is_narrow(cells: set[Cell]) -> bool:
    return not any({(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= cells for x, y in cells)


def _way_through(hub: CorridorDoor, door: CorridorDoor) -> RoomWay:
    near, far = sorted((hub, door), key=lambda each: each.entry.index)
    if not (near.lets_out and far.lets_in):
        near, far = far, near
    if not (near.lets_out and far.lets_in):
        message = f"One-way doors keep {quote(near.room.name)} and {quote(far.room.name)} apart."
        raise refusal(NOWHERE, "bad-edit", message, "Turn one round, or delete it, first.")
    return RoomWay(
        near.room,
        far.room,
        near.side.compass,
        far.side.compass,
        is_one_way=not (far.lets_out and near.lets_in),
        obstacles=joined_obstacles(near.obstacles, far.obstacles, near.room, far.room),
        entry=door.entry,
    )
