"""The things that a legend puts on a map."""

from functools import cached_property
from typing import Literal, get_args

from msgspec import Struct

from asciimap._model.color import Color
from asciimap._model.conditions import Condition, GameState, combined
from asciimap._model.directions import Direction
from asciimap._model.findings import NOWHERE, Location
from asciimap._model.grid import Cell, Side
from asciimap._model.origins import NO_ORIGIN, EntryOrigin

NO_ROOM = 0
"""In place of a room's number, for a cell that is in no room."""

Style = Literal["plan", "land", "chart"]
"""Rooms that share walls; places joined by roads; or scenes in the order of play."""
STYLES: tuple[Style, ...] = get_args(Style)


class Mention(Struct, frozen=True):
    """A name that an entry gives among others, such as one of its passages."""

    name: str
    at: Location = NOWHERE


class RoomName(Struct, frozen=True):
    """What the player calls a room."""

    text: str
    when: Condition | None = None


class Room(Struct, frozen=True):
    number: int
    """The rooms of a map count from 1, in the order of its legend."""
    name: str
    passage: str
    glyph: str | None = None
    """None for a room that only names its cells and adds no walls."""
    color: Color | None = None
    secret: bool = False
    origin: EntryOrigin = NO_ORIGIN
    secret_when: Condition | None = None
    """If there is one, the room is secret only while it holds."""
    scenes: tuple[Mention, ...] = ()
    """More passages that take place in the room."""
    tags: tuple[Mention, ...] = ()
    """So does every passage that has one of these."""
    names: tuple[RoomName, ...] = ()
    """The last that holds wins."""

    @property
    def label(self) -> str:
        """The name to draw: the last one that has no condition, or else the legend's."""
        return next((name.text for name in self.names[::-1] if not name.when), self.name)


Area = tuple[int, int | Cell]
"""A map's index, and a room's number or a cell that is in no room."""


class Position(Struct, frozen=True):
    """A cell on one of a world's maps."""

    map_index: int
    cell: Cell
    room: Room | None
    is_exact: bool = True
    """False if anywhere in the room is meant, and `cell` is only its middle."""

    @property
    def area(self) -> Area:
        return self.map_index, self.room.number if self.room else self.cell


class Gate(Struct, frozen=True):
    """What it takes to pass a door, stairs or a path."""

    keys: tuple[str, ...] = ()
    """All are needed. There are two only on stairs that have a lock at each end."""
    secret: bool = False
    one_way: bool = False
    locked_when: Condition | None = None
    """If there is one, the way is locked exactly while it holds, with or without a key."""
    secret_when: Condition | None = None
    """If there is one, a secret way is secret only while it holds."""
    present_when: Condition | None = None
    """If there is one, the way is there only while it holds."""

    @property
    def is_locked(self) -> bool:
        """Whether it is ever locked."""
        return bool(self.keys or self.locked_when)

    @property
    def needed_keys(self) -> tuple[str, ...]:
        """The items that a player must hold. A lock with a condition is the story's to open."""
        return () if self.locked_when else self.keys

    def is_secret_in(self, state: GameState) -> bool:
        return self.secret and state.satisfies(self.secret_when)

    def with_obstacles_of(self, other: "Gate") -> "Gate":
        """This gate with the other's lock, secrecy and conditions. Its direction stays its own."""
        gates = (self, other)
        needed_keys = self.needed_keys + other.needed_keys
        locked_when = combined("or", self.locked_when, other.locked_when)
        is_always_secret = any(gate.secret and not gate.secret_when for gate in gates)
        secret_when = combined("or", self.secret_when, other.secret_when)
        return Gate(
            keys=tuple(dict.fromkeys(needed_keys or self.keys + other.keys)),
            secret=self.secret or other.secret,
            one_way=self.one_way,
            locked_when=None if needed_keys else locked_when,
            secret_when=None if is_always_secret else secret_when,
            present_when=combined("and", self.present_when, other.present_when),
        )


OPEN = Gate()


class Door(Struct, frozen=True, dict=True):
    """An opening on one side of `cell`. A one-way door leads away from that cell."""

    cell: Cell
    side: Side
    gate: Gate = OPEN
    origin: EntryOrigin = NO_ORIGIN
    is_gap: bool = False
    """True for a `wall` that has a condition. While that wall is gone, nothing is drawn."""

    @cached_property
    def far_cell(self) -> Cell:
        return self.cell.toward(self.side)

    @property
    def faces(self) -> tuple[tuple[Cell, Side], tuple[Cell, Side]]:
        """Each of the two cells, with the side of it that the door is on."""
        return (self.cell, self.side), (self.far_cell, self.side.opposite)


class Stairs(Struct, frozen=True):
    """One end of a staircase."""

    cell: Cell
    to: str
    gate: Gate = OPEN
    """What it takes to pass, by the entries at both ends."""
    origin: EntryOrigin = NO_ORIGIN
    own_gate: Gate = OPEN
    """The part of `gate` that only this end's entry gives."""
    far_end: Position | None = None
    """None until the maps are linked, and after that if no room is named `to`."""
    far_map: str | None = None
    """The name of the map that `far_end` is on."""
    is_arrival: bool = False
    """True at one end of each staircase, so that it counts once. One-way stairs end here."""
    has_entry: bool = True
    """False for an end that is there only because the other end's entry leads to it."""

    @property
    def is_usable(self) -> bool:
        """Whether they can be taken from this end."""
        return not (self.is_arrival and self.gate.one_way)


class PathEnd(Struct, frozen=True):
    cell: Cell
    direction: Direction | None
    """In which the path leaves the room at this end, if the entry says."""


class Path(Struct, frozen=True):
    """A way between rooms of one map that is no door. A one-way path leads away from `near`."""

    near: PathEnd
    far: PathEnd
    gate: Gate = OPEN
    origin: EntryOrigin = NO_ORIGIN

    @property
    def cell(self) -> Cell:
        return self.near.cell

    @property
    def far_cell(self) -> Cell:
        return self.far.cell

    @property
    def crossings(self) -> list[tuple[PathEnd, PathEnd]]:
        """From which end to which it can be taken."""
        forward, back = (self.near, self.far), (self.far, self.near)
        return [forward] if self.gate.one_way else [forward, back]


Way = Door | Stairs | Path


class Mark(Struct, frozen=True):
    cell: Cell
    symbol: str
    label: str
    shown_when: Condition | None = None
    origin: EntryOrigin = NO_ORIGIN


class Item(Struct, frozen=True):
    cell: Cell
    name: str
    secret: bool = False
    """A secret item counts for `check`, and is never shown to the player."""
    shown_when: Condition | None = None
    origin: EntryOrigin = NO_ORIGIN


class Actor(Struct, frozen=True):
    """Someone who moves."""

    symbol: str
    label: str
    variable: str
    """It holds a room's name, a passage's name or "x,y"."""
    shown_when: Condition | None = None
    origin: EntryOrigin = NO_ORIGIN


class Ending(Struct, frozen=True):
    """A passage that ends the game."""

    passage: str
    label: str | None = None
    """What the player calls it, if that is not the passage's name."""
    origin: EntryOrigin = NO_ORIGIN


class Reveal(Struct, frozen=True):
    """Makes rooms known to a player who has not been there."""

    room_numbers: tuple[int, ...]
    """With none, it is all of the map but its secrets."""
    when: Condition | None = None
