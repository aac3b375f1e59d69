"""One map of a workspace, as the operations see it: its syntax, and its model if it has one."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property
from itertools import chain

from asciimap._formats.world import World
from asciimap._model.features import Room
from asciimap._model.findings import AsciimapError, quote, refusal
from asciimap._model.grid import parse_cell
from asciimap._model.map import Map
from asciimap._model.origins import EntryOrigin
from asciimap._model.passage import Passage
from asciimap._model.rooms import rooms_by_word
from asciimap._model.text import TextEdit, first_line_break
from asciimap._syntax.entry import EntryNode
from asciimap._syntax.map import LegendLine, parse_map
from asciimap._workspace.workspace import Edits, Workspace

PassageEdit = tuple[Passage, TextEdit]
"""An edit whose span counts within the body of the passage."""

_CELLS_OR_VOID_ALONE = re.compile(r"[0-9a-fA-FxX.#\r\n]*|[\WxX_]*")


class EditableMap:
    """It need not be readable as a map: a grid that is still all void can be painted."""

    def __init__(self, workspace: Workspace, name: str) -> None:
        self.workspace = workspace
        self.world = workspace.world
        self.passage = _find_passage(self.world, name)
        self.map: Map | None = None
        self.has_plain_grid = workspace.reading.has_digits
        is_surely_grid = False
        for source, map in zip(self.world.sources, self.world.maps, strict=True):
            if source.passage is self.passage:
                if source.syntax is None:
                    raise self.refuse("A map in JSON cannot be edited.", "Edit its source.")
                self.map = map
                self.has_plain_grid &= source.format == "hex"
                is_surely_grid = not source.is_doubtful
        self.syntax = self.passage.parsed(parse_map, workspace.reading.comment_marks)
        self.line_break = first_line_break(workspace.documents[self.passage.path].text)
        # Erasing cells can leave a grid that is all void, or whose walls make no sense.
        self.may_be_text = not (
            is_surely_grid
            or self.entries
            or _CELLS_OR_VOID_ALONE.fullmatch(self.syntax.text, *self.syntax.grid)
        )
        self.has_ellipses = bool(self.map and self.map.origin.lines_with_ellipses)
        self.has_plain_grid &= not (self.may_be_text or self.has_ellipses)

    def require_no_text(self) -> None:
        if self.may_be_text:
            message = f"{quote(self.passage.name)} is not surely a grid, so it is left alone."
            remedy = "Take the text out of it. If it is a grid, type a line legend: below it."
            raise self.refuse(message, remedy)

    @property
    def rows(self) -> list[str]:
        """Refuses a maze drawing and the like, in which a character is not a cell."""
        self.require_no_text()
        if self.has_ellipses:
            message = "This grid has … for three dots, so it cannot be redrawn."
            raise self.refuse(message, "In the map's text, type ... in its place.")
        if not self.has_plain_grid:
            message = "Only a grid of hex digits and room glyphs can be redrawn."
            raise self.refuse(message, "Convert the map to hex first.")
        return self.syntax.rows

    @cached_property
    def width(self) -> int:
        return max((len(row.rstrip()) for row in self.rows), default=0)

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def entries(self) -> list[tuple[LegendLine, EntryNode]]:
        return self.syntax.legend.entries if self.syntax.legend else []

    @property
    def picture_entry(self) -> tuple[LegendLine, EntryNode] | None:
        return next(((line, e) for line, e in self.entries if e.kind == "picture"), None)

    @cached_property
    def room_glyphs(self) -> set[str]:
        places = (entry.find("place") for _, entry in self.entries if entry.kind == "room")
        return {place.value for place in places if place and place.type != "CELL"}

    @cached_property
    def void(self) -> str:
        """The visible character that the author uses most for void."""
        typed = Counter("".join(self.rows)).most_common()
        usual = [character for character, _ in typed if not character.isalnum() or character == "x"]
        choices = [*usual, "." if self.syntax.legend else "x", *"x.-_#"]
        return next(c for c in choices if c not in self.room_glyphs and is_paintable(c))

    def room(self, word: str) -> Room:
        """The room that has this glyph or name, or that is at this `X,Y`."""
        rooms = rooms_by_word(self.map.rooms) if self.map else {}
        if self.map and (cell := parse_cell(word)) and self.map.contains(cell):
            room = self.map.room_at(cell)
        else:
            room = rooms.get(word)
        if room is None:
            raise self.refuse(f"This map has no room {quote(word)}.", "Give its glyph or name.")
        return room

    def line_number(self, origin: EntryOrigin) -> int:
        """Of one of this map's entries, within its text."""
        return origin.at.line - self.passage.line - 1

    def line_of(self, room: Room) -> tuple[LegendLine, EntryNode]:
        """The line that declares a room."""
        number = self.line_number(room.origin)
        for line, entry in self.entries:
            if line.number == number:
                return line, entry
        raise self.refuse(f"{quote(room.name)} has no sound entry to edit.", "Mend the legend.")

    def refuse(self, message: str, remedy: str) -> AsciimapError:
        return refusal(self.passage.at, "bad-edit", message, remedy)

    def edits(self, own: Iterable[TextEdit], elsewhere: Iterable[PassageEdit] = ()) -> Edits:
        """Edits to this map's body, and to other passages, as edits to the workspace."""
        by_path = defaultdict(list)
        for passage, edit in [*((self.passage, edit) for edit in own), *elsewhere]:
            if passage.container == "html":
                message = "A published story cannot be edited."
                raise refusal(
                    passage.at, "bad-edit", message, "Edit its source, or export it as Twee."
                )
            by_path[passage.path].append(edit.shifted(passage.body_start))
        return dict(by_path)


def is_paintable(glyph: str) -> bool:
    """A colon is not, since two at the start of a row would begin a passage."""
    return len(glyph) == 1 and glyph.isprintable() and not glyph.isspace() and glyph != ":"


def _find_passage(world: World, name: str) -> Passage:
    passages = chain(
        (source.passage for source in world.sources if source.map.name == name),
        (unreadable.passage for unreadable in world.unreadable if unreadable.passage.name == name),
        (passage for passage in world.all_passages if passage.name == name and passage.is_map),
    )
    passage = next(passages, None)
    if passage is None:
        raise refusal(world.at, "unknown-map", f"There is no map named {quote(name)}.", "Add it.")
    return passage
