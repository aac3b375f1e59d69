"""What the page is told. The page's `protocol.ts` is generated from these types.

Lines count from 0 within the text of a map. Columns count code points from 0.
"""

from typing import Literal

from msgspec import Struct

from asciimap._editor.requests import Fields, Role, UnsavedFile
from asciimap._model.conditions import Value
from asciimap._model.findings import Severity
from asciimap._model.grid import Cell


class Reply(Struct, frozen=True, rename="camel"):
    """A reply, or a part of one."""


class TextRange(Reply, frozen=True):
    line: int
    column: int
    end_line: int
    end_column: int


class EntryState(Reply, frozen=True):
    line: int
    """Below 0 for the end of stairs that have an entry only at their other end."""
    fields: Fields
    cells: list[Cell]
    """The cell of a symbol, both cells of an edge, or a path's two ends."""
    rooms: list[int]
    """The lines of the rooms that it names or lies in."""


class RoomState(Reply, frozen=True):
    line: int
    """Of its entry."""
    name: str
    color: str
    """As it is drawn, even if the entry gives none."""
    passage: str | None
    """Its own passage, if the story has it."""
    can_rename_passage: bool
    """Whether that passage has the room's name, and is not in a published story."""


class MapState(Reply, frozen=True):
    name: str
    path: str
    text: str
    """The grid and the legend, with line feeds alone."""
    row_lines: list[int]
    """The line of each row. A comment may lie between two."""
    width: int
    height: int
    is_drawable: bool
    """False for a maze drawing and the like, whose legend can still be edited."""
    svg: str | None
    """As `render --spoilers` draws it. Null if the text is no map, or is all void."""
    image: str | None
    """The checksum of the author's image, if the map has one. The SVG leaves that out."""
    cell_size: tuple[int, int]
    """Cell x,y of the SVG starts at x times the first, y times the second."""
    cells: list[list[int]]
    """By row and column: a position in `rooms` from 1, 0 for a corridor, -1 for void."""
    rooms: list[RoomState]
    entries: list[EntryState]


class WalkStep(Reply, frozen=True):
    passage: str
    map: str | None
    """Null, as the cell is, for a passage that has no one place on a map."""
    cell: Cell | None


class FindingState(Reply, frozen=True):
    severity: Severity
    rule: str
    message: str
    remedy: str
    where: str
    """A file, and perhaps a line, as in story.twee:12."""
    map: str | None
    """The map that it concerns."""
    cells: list[Cell]
    """The cells to mark on that map."""
    range: TextRange | None
    """Null unless the fault lies in the text of that map."""
    walk: list[WalkStep]
    """The passages by which a player comes to the fault."""
    fix: str | None
    """What one click would do, where the remedy is certain."""


class PassageClash(Reply, frozen=True):
    passage: str
    """Empty for the text before the first passage, and for a file that is not Twee."""
    diff: list[str]
    """From the version on disk to the editor's. Each line starts with -, + or a space."""
    missing_from: Literal["disk", "editor"] | None
    """The side that has deleted or renamed the passage."""


class FileClash(Reply, frozen=True):
    """The passages of a file that have changed both on disk and in the editor."""

    path: str
    passages: list[PassageClash]


class State(Reply, frozen=True):
    """All that the page shows."""

    revision: int
    project: str
    """Identifies the files being edited, for the page to keep unsaved work under."""
    floors: list[str]
    """The maps' names. Each lies above the one before it."""
    map: MapState | None
    below: str
    """Changes whenever the floor below that map does."""
    findings: list[FindingState]
    has_story: bool
    draft: str
    """Changes whenever the story is drafted. It is empty if it never was."""
    read_only: list[str]
    """The published pages, which are never changed."""
    unsaved: list[UnsavedFile]
    clashes: list[FileClash]
    deleted: list[str]
    """The files that have gone from the disk, and that saving would make again."""
    can_undo: bool
    can_redo: bool
    shift: Cell
    """How far the cells moved because the grid grew or shrank at its top or left."""
    added: int | None
    """The line of the entry that the request added."""
    restored: list[str]
    """The paths of the files that a `restore` took back."""
    notice: str | None
    """What happened, where that is worth saying."""


class StateReply(Reply, frozen=True):
    state: State


class DrawnReply(Reply, frozen=True):
    """The edit is made, and this is the floor's new picture. `open` gives the new state."""

    svg: str
    added: int | None
    notice: str | None
    """`added` and `notice` belong in that state."""


class PollReply(Reply, frozen=True):
    state: State | None
    """Null if it is still at the revision that the page has."""


class LineChange(Reply, frozen=True):
    path: str
    line: int
    """Within the file, from 1."""
    before: str
    after: str


class UnsureLine(Reply, frozen=True):
    """A string that equals a renamed passage's name, and may or may not mean that passage."""

    path: str
    line: int
    before: str
    string: str
    after: str
    is_likely: bool


class ChangesReply(Reply, frozen=True):
    changes: list[LineChange]
    unsure: list[UnsureLine]


class StoryReply(Reply, frozen=True):
    passages: list[str]
    variables: list[str]
    tags: list[str]
    unmapped: list[str]
    """The rooms that `draft` would add."""


class DraftDecision(Reply, frozen=True):
    passage: str
    role: Role
    reason: str
    """What follows "because"."""
    line: str
    """Of a legend, to overrule it."""
    room: str | None
    """The passage of the room that it is a scene of, or would be."""


class UnfollowedLinkState(Reply, frozen=True):
    passage: str
    label: str
    reason: str
    line: str | None
    """Of a legend, to draw the way."""


class ReviewReply(Reply, frozen=True):
    decisions: list[DraftDecision]
    unfollowed: list[UnfollowedLinkState]


class RolesReply(Reply, frozen=True):
    roles: list[Role]


class FloorReply(Reply, frozen=True):
    svg: str | None


class PictureReply(Reply, frozen=True):
    url: str | None
    """A data URL."""


class ExportReply(Reply, frozen=True):
    svg: str
    file_name: str


TrialValue = Value | tuple[Value | None, ...] | None


class PreviewVariable(Reply, frozen=True):
    name: str
    values: list[TrialValue]
    """Those that are worth trying, besides leaving it unset."""
    passages: dict[str, str]
    """For the variable of `player at`, the passage of each room by the room's name."""


class PreviewReply(Reply, frozen=True):
    script: str
    """The real minimap."""
    passages: list[str]
    """Every passage that the script gives a place."""
    start: str
    variables: list[PreviewVariable]
    visited: list[str]
    """The passages that a condition asks about."""


class PreviewExit(Reply, frozen=True):
    label: str
    target: str
    is_locked: bool
    is_secret: bool


class ExitsReply(Reply, frozen=True):
    exits: list[PreviewExit]


class Problem(Reply, frozen=True):
    rule: str
    message: str
    remedy: str


class Refusal(Reply, frozen=True):
    """The reply to any request that cannot be met. Nothing has changed."""

    error: Problem
