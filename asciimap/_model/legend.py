"""Match a legend's entries to a grid: the pass from typed words to rooms and doors."""

from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import replace
from functools import cached_property

import numpy as np

from asciimap._model.entries import (
    BrokenEntry,
    DoorEntry,
    Entry,
    ItemEntry,
    MarkEntry,
    Place,
    RoomEntry,
    StairsEntry,
    StartEntry,
    WallEntry,
)
from asciimap._model.findings import AsciimapError, Finding, Speller, error, quote, refusal
from asciimap._model.grid import Cell, Side, beyond
from asciimap._model.map import Door, Item, Map, Mark, Room, Stairs
from asciimap._model.places import COORDINATES
from asciimap._model.regions import runs


def room_glyphs(entries: Sequence[Entry]) -> str:
    """The characters that the legend declares as rooms."""
    places = (entry.place.what for entry in entries if isinstance(entry, RoomEntry))
    return "".join(what for what in places if isinstance(what, str) and len(what) == 1)


def apply_legend(bare: Map, entries: Sequence[Entry]) -> tuple[Map, list[Finding]]:
    """The map with every entry that fits it, and an error for each one that does not."""
    findings: list[Finding] = []
    roomed = _with_rooms(bare, [e for e in entries if isinstance(e, RoomEntry)], findings)
    return furnish(roomed, entries, findings), findings


def furnish(roomed: Map, entries: Sequence[Entry], findings: list[Finding]) -> Map:
    """Add everything but the rooms, which the map already has."""
    furnisher = _Furnisher(roomed, entries)
    secrets = {room.name for room in roomed.rooms if room.secret}

    def turn(entry: Entry) -> int:
        """Stairs choose their cells last, and hidden ones last of all, so they move nothing."""
        if not isinstance(entry, StairsEntry):
            return 0
        return 2 if entry.gate.secret or entry.to.what in secrets else 1

    for entry in sorted(entries, key=turn):
        try:
            furnisher.add(entry)
        except AsciimapError as failure:
            findings.extend(failure.findings)
            furnisher.doubt(entry)
    return furnisher.result()


class SpareCells:
    """Hands out cells for symbols, from a room's bottom right so that its label has space."""

    def __init__(self, map: Map, taken: Set[Cell]) -> None:
        self._map, self._taken = map, taken
        self._free: dict[int, Iterator[Cell]] = {}

    def take(self, room: int) -> Cell:
        """In a full room, symbols share the last cell."""
        cells = self._map.room_cells[room]
        if room not in self._free:
            backwards = (self._map.cell(index) for index in cells[::-1])
            self._free[room] = (cell for cell in backwards if cell not in self._taken)
        return next(self._free[room], self._map.cell(cells[-1]))


def _with_rooms(bare: Map, entries: Sequence[RoomEntry], findings: list[Finding]) -> Map:
    by_place: dict[Cell | str, RoomEntry] = {}
    for entry in entries:
        if problem := _room_problem(bare, entry, by_place):
            findings.append(problem)
        else:
            by_place[entry.place.what] = entry
    if not by_place:
        return bare
    rooms = []
    table = np.zeros(int(bare.glyphs.max()) + 1, np.int32)
    for number, (what, entry) in enumerate(by_place.items(), 1):
        glyph = what if isinstance(what, str) else None
        passage = entry.passage or entry.name
        rooms.append(Room(entry.name, passage, glyph, entry.color, entry.secret, entry.at))
        if glyph and ord(glyph) < len(table):
            table[ord(glyph)] = number
    owners = table[bare.glyphs]
    for number, what in enumerate(by_place, 1):
        if isinstance(what, Cell):
            owners[what.yx] = number
    return replace(bare, rooms=tuple(rooms), owners=owners)


def _room_problem(
    bare: Map, entry: RoomEntry, declared: dict[Cell | str, RoomEntry]
) -> Finding | None:
    what, at = entry.place
    if isinstance(what, str):
        if len(what) != 1 or what.isspace():
            message = f"A room's glyph is one visible character, not {quote(what)}."
            return error(at, "bad-entry", message, 'Write it like this: room H "Great Hall"')
        earlier = declared.get(what)
    elif not bare.is_passable(what):
        return error(at, "outside-map", f"{bare.why_impassable(what)}.", COORDINATES)
    else:
        earlier = declared.get(what) or declared.get(chr(bare.glyphs[what.yx]))
    if earlier is None:
        return None
    message = f"{what} already belongs to {quote(earlier.name)}, on line {earlier.at.line}."
    return error(at, "bad-entry", message, "Give each room its own glyph or cell.")


class _Furnisher:
    def __init__(self, map: Map, entries: Sequence[Entry]) -> None:
        self.map = map
        self.numbers = {room.name: n for n, room in reversed(list(enumerate(map.rooms)))}
        self.numbers |= {room.glyph: n for n, room in enumerate(map.rooms) if room.glyph}
        self.speller = Speller(self.numbers)
        taken = {
            entry.place.what
            for entry in entries
            if isinstance(entry, MarkEntry | ItemEntry | StartEntry | StairsEntry)
            and isinstance(entry.place.what, Cell)
        }
        self.spare = SpareCells(map, taken)
        self.inner_walls: list[tuple[Cell, Side]] = []
        self.doors: dict[frozenset[Cell], Door] = {}
        self.stairs: list[Stairs] = []
        self.marks = list(map.marks)
        self.items: list[Item] = []
        self.start: Cell | None = None
        self.in_doubt: set[Cell | str] = set()

    def result(self) -> Map:
        return replace(
            self.map,
            inner_walls=tuple(self.inner_walls),
            doors=tuple(self.doors.values()),
            stairs=tuple(self.stairs),
            marks=tuple(self.marks),
            items=tuple(self.items),
            start=self.start or self.map.start,
            in_doubt=frozenset(self.in_doubt),
        )

    def add(self, entry: Entry) -> None:
        match entry:
            case BrokenEntry():
                self.doubt(entry)
            case DoorEntry():
                self._add_door(entry)
            case WallEntry(_, place, side):
                self.inner_walls.append((self._cell(place), side))
            case StairsEntry(_, place, to, gate):
                self.stairs.append(Stairs(self._cell(place), str(to.what), gate, to.at))
            case MarkEntry(_, place, symbol, label):
                self.marks.append(Mark(self._cell(place), symbol, label))
            case ItemEntry(at, place, name):
                self.items.append(Item(self._cell(place), name, at))
            case StartEntry(at, place):
                if self.start:
                    raise refusal(at, "bad-entry", "The map already has a start.", "Keep one.")
                self.start = self._cell(place)

    def doubt(self, entry: Entry) -> None:
        match entry:
            case ItemEntry():
                named: Iterable[Cell | str] = [entry.name]
            case DoorEntry() | StairsEntry():
                named = [end.what for end in (entry.place, entry.to) if isinstance(end, Place)]
            case BrokenEntry():
                named = entry.names
            case _:
                named = []
        for what in named:
            number = self.numbers.get(what) if isinstance(what, str) else None
            self.in_doubt.add(what if number is None else self.map.rooms[number].name)

    def _room(self, place: Place) -> int:
        name = str(place.what)
        if name not in self.numbers:
            declare = f'Declare it: room {name if len(name) == 1 else "GLYPH"} "Name"'
            message = f"This map has no room {quote(name)}."
            raise refusal(place.at, "unknown-room", message, self.speller.suggest(name, declare))
        return self.numbers[name]

    def _cell(self, place: Place) -> Cell:
        if isinstance(place.what, Cell):
            if not self.map.is_passable(place.what):
                message = f"{self.map.why_impassable(place.what)}."
                raise refusal(place.at, "outside-map", message, COORDINATES)
            return place.what
        room = self._room(place)
        if not len(self.map.room_cells[room]):
            message = f"{quote(self.map.rooms[room].name)} has no cells."
            raise refusal(place.at, "outside-map", message, "Draw its glyph in the grid.")
        return self.spare.take(room)

    def _add_door(self, entry: DoorEntry) -> None:
        if isinstance(entry.to, Side):
            cell, side = self._cell(entry.place), entry.to
            if not self.map.is_passable(cell.toward(side)):
                message = f"The door leads nowhere: {self.map.why_impassable(cell.toward(side))}."
                remedy = "Put it on a side that faces another cell."
                raise refusal(entry.at, "impossible-door", message, remedy)
        else:
            rooms = self._room(entry.place), self._room(entry.to)
            if rooms not in self._doorways:
                one, other = (quote(self.map.rooms[room].name) for room in rooms)
                message = f"{one} and {other} share no wall."
                remedy = "Draw them side by side, or join them with stairs."
                raise refusal(entry.at, "impossible-door", message, remedy)
            cell, side = self._doorways[rooms]
        door = Door(cell, side, entry.gate, entry.at)
        earlier = self.doors.setdefault(frozenset((cell, door.far_cell)), door)
        if earlier.gate != door.gate or (door.gate.one_way and earlier.cell != cell):
            message = f"The door on line {earlier.at.line} already stands here."
            remedy = "Keep one, or place the second with: door X,Y SIDE"
            raise refusal(entry.at, "impossible-door", message, remedy)

    @cached_property
    def _doorways(self) -> dict[tuple[int, int], tuple[Cell, Side]]:
        """For rooms that touch, the middle of their longest wall; the upper left on a tie."""
        owners = self.map.owners
        walls = []
        for side in (Side.BOTTOM, Side.RIGHT):
            near, far = owners, beyond(owners, side, 0)
            if side is Side.RIGHT:
                near, far = near.T, far.T
            shared = np.where((far != 0) & (near != far), near, 0)
            found = runs(shared, breaks=far != beyond(far, Side.LEFT, 0))
            columns = (*found, far[found.y, found.x])
            for across, along, length, one, other in zip(
                *(c.tolist() for c in columns), strict=True
            ):
                middle = along + (length - 1) // 2
                y, x = (across, middle) if side is Side.BOTTOM else (middle, across)
                walls.append((-length, y, x, side, one - 1, other - 1))
        doorways = {}
        for _, y, x, side, one, other in sorted(walls, reverse=True):
            doorways[one, other] = Cell(x, y), side
            doorways[other, one] = Cell(x, y).toward(side), side.opposite
        return doorways
