"""The shape of the JSON form. docs/formats.md describes it.

A key whose default is UNSET is left out when it has nothing to say.
"""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from asciimap._model.conditions import Operator, Value
from asciimap._model.directions import Direction
from asciimap._model.features import Style
from asciimap._model.grid import Cell, Compass
from asciimap._model.languages import Language

VERSION = 1

Name = Annotated[str, Meta(min_length=1)]
Symbol = Annotated[str, Meta(min_length=1, max_length=2)]
Size = Annotated[int, Meta(gt=0)]
Rows = list[list[Annotated[int, Meta(ge=-1, lt=2**31 - 1)]]]


class Strict(Struct, forbid_unknown_fields=True):
    pass


class Condition(Strict):
    op: Operator
    variable: Name | UnsetType = UNSET
    value: Value | UnsetType = UNSET
    passage: str | UnsetType = UNSET
    of: list["Condition"] | UnsetType = UNSET


class Point(Strict):
    x: int
    y: int

    @property
    def cell(self) -> Cell:
        return Cell(self.x, self.y)


class Gated(Point, kw_only=True):
    locked: Name | None = None
    secret: bool = False
    one_way: bool = False
    locked_when: Condition | UnsetType = UNSET
    secret_when: Condition | UnsetType = UNSET
    when: Condition | UnsetType = UNSET


class Door(Gated):
    side: Compass
    gap: bool | UnsetType = UNSET


class Landing(Point):
    map: str


class Stairs(Gated):
    to: Name
    landing: Landing | None = None


class PathEnd(Point):
    way: Direction | None = None


class Path(Gated):
    to: PathEnd
    way: Direction | None = None


class Mark(Point):
    symbol: Symbol
    label: str
    when: Condition | UnsetType = UNSET


class Item(Point):
    name: Name
    secret: bool | UnsetType = UNSET
    when: Condition | UnsetType = UNSET


class Actor(Strict):
    symbol: Symbol
    label: str
    variable: Name
    when: Condition | UnsetType = UNSET


class Reveal(Strict):
    rooms: list[Size]
    when: Condition | UnsetType = UNSET


class Ending(Strict):
    passage: Name
    label: Name | None = None


class RoomName(Strict):
    text: Name
    when: Condition | UnsetType = UNSET


class RoomExit(Strict):
    way: str
    to: str | None


class Room(Strict):
    name: Name
    passage: Name | None = None
    glyph: Annotated[str, Meta(min_length=1, max_length=1)] | None = None
    color: str | None = None
    secret: bool = False
    exits: list[RoomExit] = []
    secret_when: Condition | UnsetType = UNSET
    scenes: list[Name] | UnsetType = UNSET
    tags: list[Name] | UnsetType = UNSET
    names: list[RoomName] | UnsetType = UNSET


class Map(Strict):
    name: str
    width: Size
    height: Size
    walls: Rows
    cells: Rows | None = None
    exits: Rows | None = None
    rooms: list[Room] = []
    doors: list[Door] = []
    stairs: list[Stairs] = []
    marks: list[Mark] = []
    items: list[Item] = []
    start: Point | None = None
    paths: list[Path] | UnsetType = UNSET
    actors: list[Actor] | UnsetType = UNSET
    reveals: list[Reveal] | UnsetType = UNSET
    style: Style | UnsetType = UNSET
    picture: Name | UnsetType = UNSET
    player: Name | UnsetType = UNSET
    endings: list[Ending] | UnsetType = UNSET
    ignored: list[Name] | UnsetType = UNSET
    language: Language | UnsetType = UNSET


class Header(Struct):
    format: Literal["asciimap"]
    version: int


class File(Header):
    maps: list[Map]
