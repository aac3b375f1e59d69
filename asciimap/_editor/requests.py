"""The requests that the page may send. The page's `protocol.ts` is generated from these types.

An operation changes the map that its request names, and begins one if there is none. Its cells
may lie past any edge of the grid, which then grows. A room is given by the line of its entry.
"""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from asciimap._model.features import Style
from asciimap._model.grid import Compass
from asciimap._model.languages import Language
from asciimap._render.theme import ThemeName

LONGEST_LINE = 10_000

Coordinate = Annotated[int, Meta(ge=-100_000, le=100_000)]
Length = Annotated[int, Meta(ge=1, le=100_000)]
Point = tuple[Coordinate, Coordinate]
Points = Annotated[list[Point], Meta(min_length=1)]
Rectangle = tuple[Coordinate, Coordinate, Length, Length]
Line = Annotated[str, Meta(pattern=r"\A[^\r\n]*\Z", max_length=LONGEST_LINE)]
"""Text that must not break the line on which it is written."""
Role = Literal["room", "scene", "nothing"]


class Fields(Struct, frozen=True, rename="camel", omit_defaults=True, forbid_unknown_fields=True):
    """An entry of a legend, as a form. A field that is absent is left as it is."""

    kind: Line | None = None
    """The entry's first word, such as room or door."""
    place: Line | None = None
    """A cell as x,y, or a room's glyph or name."""
    to: Line | None = None
    side: Compass | Literal[""] | None = None
    way: Line | None = None
    """The direction in which a path leaves its first room."""
    far_way: Line | None = None
    text: Line | None = None
    """The name of a room, an item or a picture's file, or else the entry's label."""
    symbol: Line | None = None
    variable: Line | None = None
    style: Style | None = None
    language: Language | None = None
    color: Line | None = None
    passages: list[Line] | None = None
    """A room's `passage=` options, or the passages of a `scene`, `ending` or `ignore`."""
    tags: list[Line] | None = None
    rooms: list[Line] | None = None
    """The rooms of a `reveal`."""
    locked: bool | None = None
    key: Line | None = None
    secret: bool | None = None
    one_way: bool | None = None
    condition: Line | None = None
    """With its first word, as in `until $lever`."""


def _snake_case(class_name: str) -> str:
    return "".join(f"_{c.lower()}" if c.isupper() else c for c in class_name).lstrip("_")


class Message(Struct, tag=_snake_case, rename="camel", kw_only=True):
    """Its `type` is the name of its class."""


class DrawRoom(Message):
    box: Rectangle
    name: Line = ""


class Paint(Message):
    """With no room, it paints a corridor."""

    cells: Points
    room: int | None = None


class Erase(Message):
    cells: Points


class ResizeRoom(Message):
    room: int
    box: Rectangle


class Move(Message):
    """Whatever is placed on the cells moves with them."""

    cells: Points
    dx: Coordinate
    dy: Coordinate


class DeleteRoom(Message):
    room: int


class SwapRooms(Message):
    """Each takes the other's cells."""

    room: int
    other: int


class MoveToFloor(Message):
    """Moves the room, or else those in the box. Ways between the floors are then stairs."""

    floor: str
    room: int | None = None
    box: Rectangle | None = None


class MergeRoom(Message):
    """Makes the room, or else those in the box, scenes of another, which gets all that they had."""

    into: int
    room: int | None = None
    box: Rectangle | None = None


class SplitScene(Message):
    """Gives one of the room's scenes a room of its own."""

    room: int
    passage: Line


class SetRole(Message):
    """Makes a passage a room, a scene, or nothing, which drafts then ignore."""

    passage: Line
    role: Role
    beside: str | None = None
    """A passage of the room that it should be a scene of, or lie next to."""


class Arrange(Message):
    """Lays out again the rooms in the box or, with none, the whole floor."""

    box: Rectangle | None = None
    style: Style | None = None


class RenameRoom(Message):
    room: int
    name: Line
    with_passage: bool = False
    also: list[int] | None = None
    """Which of the reply's `unsure` strings to rename too. If unset, the likely ones."""


class ToggleEdge(Message):
    """Puts a door or a wall on an edge, or takes away the one that is there."""

    cell: Point
    side: Compass
    kind: Literal["door", "wall"]


class Connect(Message):
    """A path between two rooms of one map, or stairs to a room of another."""

    cell: Point
    to_map: str
    to_cell: Point


class AddEntry(Message):
    """A second `start` moves the first."""

    fields: Fields


class ChangeEntry(Message):
    """Only the given fields change. An empty one is removed."""

    line: int
    fields: Fields


class RemoveEntry(Message):
    line: int


class TurnRound(Message):
    """Makes a door, a path or stairs lead the other way."""

    line: int


class InsertLine(Message):
    axis: Literal["row", "column"]
    at: Coordinate


class DeleteLine(Message):
    axis: Literal["row", "column"]
    at: Coordinate


class AddFloor(Message):
    name: Line


class RenameFloor(Message):
    name: Line


class DeleteFloor(Message):
    """The stairs that lead to it go too."""


class JoinFloor(Message):
    """Moves all that is on the floor to another, and deletes it."""

    floor: str


class MoveFloor(Message):
    """Swaps the floor with the one above it, or below."""

    to: Literal["up", "down"]


class ReplaceText(Message):
    """Gives the map a whole new text."""

    text: str
    goes_on: bool = False
    """Typing that goes on is one step to undo."""


class Fix(Message):
    finding: int
    """Its index among the state's findings."""


class Draft(Message):
    """Drafts the rooms that the story has and the maps lack, or a whole first map."""

    tag: str | None = None
    all: bool = False
    style: Style | None = None
    """For a first map. Without one, the draft chooses."""


CellOperation = DrawRoom | Paint | Erase | ResizeRoom | Move | SwapRooms | DeleteRoom | Arrange
"""After each of these the grid is trimmed, and the other floors keep in line with it."""

Operation = (
    CellOperation
    | MoveToFloor
    | MergeRoom
    | SplitScene
    | SetRole
    | RenameRoom
    | ToggleEdge
    | Connect
    | AddEntry
    | ChangeEntry
    | RemoveEntry
    | TurnRound
    | InsertLine
    | DeleteLine
    | AddFloor
    | RenameFloor
    | DeleteFloor
    | JoinFloor
    | MoveFloor
    | ReplaceText
    | Fix
    | Draft
)


class Viewing(Message, kw_only=True):
    map: str | None = None
    """The map to describe in the reply. With none, it is the first."""
    theme: ThemeName = "dark"


class UnsavedFile(Struct, frozen=True, rename="camel"):
    path: str
    text: str
    base: str
    """The checksum of the saved text that the work began from."""
    run: str = ""
    """Identifies the run of the editor that holds the work."""
    revert: tuple[int, int, str] | None = None
    """Where in `text` the work starts and ends, and what the saved text has there."""


class Open(Viewing):
    pass


class Edit(Viewing):
    revision: int
    """That of the state which the page shows. A stale edit is refused."""
    operation: Operation
    picture_first: bool = False
    """Lets the reply be a `DrawnReply`, which does not wait for the story to be checked."""


class Undo(Viewing):
    pass


class Redo(Viewing):
    pass


class Save(Viewing):
    pass


class Restore(Viewing):
    """Hands back what the page kept of the unsaved files, after the editor was stopped."""

    files: list[UnsavedFile]


class Resolve(Viewing):
    """Settles all the clashes of a file."""

    revision: int
    """That of the state whose clashes the author saw."""
    path: str
    from_disk: list[str]
    """The passages to take from the disk. The others keep the editor's version."""


class CloseDeleted(Viewing):
    """Lets a file that has been deleted on disk go."""

    path: str


class AddPicture(Viewing):
    """Lays an image under the map, and begins a map if there is none."""

    name: Line
    data: bytes
    width: Length
    height: Length
    """In pixels, as the browser shows it."""


class ReadPicture(Viewing):
    """The image that lies under the map."""


class Poll(Viewing):
    """Takes in what has changed on disk."""

    revision: int


class ListChanges(Viewing):
    """The lines that an operation would change, in every file."""

    operation: Operation


class DescribeStory(Viewing):
    """What forms can offer."""


class ReviewDraft(Viewing):
    """The decisions of a draft that might have gone either way."""


class ListRoles(Viewing):
    """What each of these passages is on the maps."""

    passages: list[str]


class DrawFloor(Viewing):
    """Another floor's picture, to show faintly."""


class Export(Viewing):
    spoilers: bool = False


class Preview(Viewing):
    """The real minimap's script, and what the maps' conditions ask about."""


class ListExits(Viewing):
    """Where a player in a passage could go, by the maps alone."""

    passage: str
    variables: dict[str, Any] = {}
    """Dotted names are flat here."""
    visited: list[str] = []


StateRequest = Open | Edit | Undo | Redo | Save | Restore | Resolve | CloseDeleted | AddPicture
"""Each of these is answered with the state."""

Query = (
    Poll
    | ListChanges
    | DescribeStory
    | ReviewDraft
    | ListRoles
    | DrawFloor
    | ReadPicture
    | Export
    | Preview
    | ListExits
)
"""Each of these has a reply of its own. None changes anything but `Poll`."""

Request = StateRequest | Query
