"""The entries of a legend as typed, before they are matched to a grid."""

from msgspec import Struct

from asciimap._model.color import Color
from asciimap._model.conditions import Condition
from asciimap._model.directions import Direction
from asciimap._model.features import Gate, Mention, Style
from asciimap._model.grid import Cell, Side
from asciimap._model.languages import Language
from asciimap._model.origins import EntryOrigin

Place = Cell | str
"""How an entry says where: a cell, or a room by its glyph or name."""


class RoomEntry(Struct, frozen=True):
    origin: EntryOrigin
    place: Place
    name: str
    color: Color | None = None
    passages: tuple[Mention, ...] = ()
    tags: tuple[Mention, ...] = ()
    secret: bool = False
    secret_when: Condition | None = None


class SceneEntry(Struct, frozen=True):
    origin: EntryOrigin
    place: str
    passages: tuple[Mention, ...]


class NameEntry(Struct, frozen=True):
    origin: EntryOrigin
    place: str
    text: str
    when: Condition | None = None


class DoorEntry(Struct, frozen=True):
    origin: EntryOrigin
    place: Place
    to: str | Side
    gate: Gate
    is_gap: bool = False


class PathEntry(Struct, frozen=True):
    origin: EntryOrigin
    place: Place
    direction: Direction | None
    to: Place
    far_direction: Direction | None
    gate: Gate


class WallEntry(Struct, frozen=True):
    origin: EntryOrigin
    place: Place
    side: Side
    when: Condition | None = None


class StairsEntry(Struct, frozen=True):
    origin: EntryOrigin
    place: Place
    to: str
    gate: Gate


class MarkEntry(Struct, frozen=True):
    origin: EntryOrigin
    place: Place
    symbol: str
    label: str
    shown_when: Condition | None = None


class ItemEntry(Struct, frozen=True):
    origin: EntryOrigin
    place: Place
    name: str
    secret: bool = False
    shown_when: Condition | None = None


class ActorEntry(Struct, frozen=True):
    origin: EntryOrigin
    symbol: str
    label: str
    variable: str
    shown_when: Condition | None = None


class RevealEntry(Struct, frozen=True):
    origin: EntryOrigin
    rooms: tuple[Mention, ...]
    when: Condition | None = None


class StartEntry(Struct, frozen=True):
    origin: EntryOrigin
    place: Place


class StyleEntry(Struct, frozen=True):
    origin: EntryOrigin
    style: Style


class PictureEntry(Struct, frozen=True):
    origin: EntryOrigin
    file: str


class PlayerEntry(Struct, frozen=True):
    origin: EntryOrigin
    variable: str


class EndingEntry(Struct, frozen=True):
    origin: EntryOrigin
    passage: str
    label: str | None = None


class IgnoreEntry(Struct, frozen=True):
    origin: EntryOrigin
    passages: tuple[str, ...]


class LanguageEntry(Struct, frozen=True):
    origin: EntryOrigin
    language: Language


class BrokenEntry(Struct, frozen=True):
    """A way or an item that could not be read, and whatever it seems to name."""

    origin: EntryOrigin
    names: tuple[Place, ...]


Entry = (
    RoomEntry
    | SceneEntry
    | NameEntry
    | DoorEntry
    | PathEntry
    | WallEntry
    | StairsEntry
    | MarkEntry
    | ItemEntry
    | ActorEntry
    | RevealEntry
    | StartEntry
    | StyleEntry
    | PictureEntry
    | PlayerEntry
    | EndingEntry
    | IgnoreEntry
    | LanguageEntry
    | BrokenEntry
)
