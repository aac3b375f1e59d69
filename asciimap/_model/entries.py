"""The entries of a legend as typed, before they are matched to a grid."""

from typing import NamedTuple

from asciimap._model.color import Color
from asciimap._model.findings import Location
from asciimap._model.grid import Cell, Side
from asciimap._model.map import Gate


class Place(NamedTuple):
    """A cell, or a room by its glyph or name."""

    what: Cell | str
    at: Location


class RoomEntry(NamedTuple):
    at: Location
    place: Place
    name: str
    color: Color | None = None
    passage: str | None = None
    secret: bool = False


class DoorEntry(NamedTuple):
    at: Location
    place: Place
    to: Place | Side
    gate: Gate


class WallEntry(NamedTuple):
    at: Location
    place: Place
    side: Side


class StairsEntry(NamedTuple):
    at: Location
    place: Place
    to: Place
    gate: Gate


class MarkEntry(NamedTuple):
    at: Location
    place: Place
    symbol: str
    label: str


class ItemEntry(NamedTuple):
    at: Location
    place: Place
    name: str


class StartEntry(NamedTuple):
    at: Location
    place: Place


class BrokenEntry(NamedTuple):
    """A door, stairs or item that could not be read, and whatever it seems to name."""

    at: Location
    names: tuple[Cell | str, ...]


Entry = (
    RoomEntry
    | DoorEntry
    | WallEntry
    | StairsEntry
    | MarkEntry
    | ItemEntry
    | StartEntry
    | BrokenEntry
)
