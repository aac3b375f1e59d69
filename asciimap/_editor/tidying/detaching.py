"""Take rooms off their doors, corridors and paths, so that they can be put somewhere else."""

from collections.abc import Set

from asciimap._changes import cells, rooms
from asciimap._editor.canvas import Canvas
from asciimap._editor.tidying.corridors import find_corridors
from asciimap._editor.tidying.room_ways import EntryKey, RoomKey, RoomWay, WayEntries, key_of
from asciimap._editor.tidying.symbols import move_symbols, remove_walls
from asciimap._editor.tidying.way_writing import write_entries


class Detachment:
    """What joins some rooms of one floor to the rest of it, and to each other."""

    def __init__(self, canvas: Canvas, leaving: Set[RoomKey]) -> None:
        entries = WayEntries(canvas.editable)
        self._floor = canvas.name
        self.direct_ways = [way for way in entries.between_rooms() if {way.near, way.far} & leaving]
        self._lost_doors = {
            corridor: lost
            for corridor in find_corridors(entries)
            if (lost := [door for door in corridor.doors if door.room in leaving])
        }
        self._dead_ends = [c for c, lost in self._lost_doors.items() if c.ends_without(lost)]

    @property
    def ways(self) -> list[RoomWay]:
        bypasses = (corridor.bypasses(lost) for corridor, lost in self._lost_doors.items())
        return self.direct_ways + [way for found in bypasses for way in found]

    @property
    def entries(self) -> set[EntryKey]:
        doors = [door for lost in self._lost_doors.values() for door in lost]
        doors += [door for corridor in self._dead_ends for door in corridor.doors]
        return {door.entry for door in doors} | {way.entry for way in self.direct_ways if way.entry}

    def erase_corridors(self, canvas: Canvas) -> None:
        """Those that would lead nowhere. What lies in one goes to a room that it led to."""
        places = {cell: each.doors[0].room.word for each in self._dead_ends for cell in each.cells}
        with canvas.turned_to(self._floor):
            move_symbols(canvas, places)
            remove_walls(canvas, lambda cell, _: cell in places)
            if places:
                canvas.apply(cells.erase_cells, places)


def delete_room(canvas: Canvas, word: str) -> None:
    """With it go the corridors that led only to it."""
    room = canvas.editable.room(word)
    if room.glyph:
        detachment = Detachment(canvas, {key_of(canvas.name, room)})
        detachment.erase_corridors(canvas)
        write_entries(canvas, [], detachment.entries)
    canvas.apply(rooms.delete_room, word)
