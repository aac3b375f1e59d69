"""One map while the editor works on it. A gesture may be several edit operations."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from typing import Concatenate, ParamSpec

from asciimap._changes import cells, entries, grid, rooms
from asciimap._changes.editable import EditableMap
from asciimap._draft.glyphs import choose_glyphs
from asciimap._editor.fields import changed_entry
from asciimap._editor.requests import Fields
from asciimap._model.features import Room
from asciimap._model.findings import AsciimapError
from asciimap._model.grid import Box, Cell, Side
from asciimap._model.limits import require_editable
from asciimap._model.map import Map
from asciimap._syntax.entry import EntryNode
from asciimap._syntax.map import LegendLine
from asciimap._workspace.workspace import Edits, Workspace

_Arguments = ParamSpec("_Arguments")

CORRIDOR = "0"


class Canvas:
    def __init__(self, workspace: Workspace, map_name: str) -> None:
        self.workspace = workspace
        self.name = map_name
        self.shift = Cell(0, 0)
        """How far the cells have moved, because the grid grew or shrank at its top or left."""
        self.added: str | None = None
        """The text of the last entry that was added."""

    @property
    def editable(self) -> EditableMap:
        return EditableMap(self.workspace, self.name)

    @property
    def map(self) -> Map:
        editable = self.editable
        if editable.map is None:
            raise editable.refuse("This map has no cells that can be read.", "Draw a room first.")
        return editable.map

    def apply(
        self,
        operation: Callable[Concatenate[Workspace, str, _Arguments], Edits],
        *arguments: _Arguments.args,
        **options: _Arguments.kwargs,
    ) -> None:
        self.apply_to(self.name, operation, *arguments, **options)

    def apply_to(
        self,
        map_name: str,
        operation: Callable[Concatenate[Workspace, str, _Arguments], Edits],
        *arguments: _Arguments.args,
        **options: _Arguments.kwargs,
    ) -> None:
        edits = operation(self.workspace, map_name, *arguments, **options)
        if any(edits.values()):
            self.workspace = self.workspace.with_edits(edits)

    def on(self, map_name: str) -> "Canvas":
        """Another map, to look at. What is done to it is not done to this canvas."""
        return Canvas(self.workspace, map_name)

    @contextmanager
    def turned_to(self, map_name: str) -> Iterator[None]:
        """Work on another map for a while."""
        own, self.name = self.name, map_name
        yield
        self.name = own

    def add_entry(self, text: str) -> None:
        self.apply(entries.add_entry, text)
        self.added = text

    def show_room(self, map_name: str, word: str) -> None:
        """Have the page turn to a room and select it, as it does with one that was added."""
        self.name = map_name
        line, entry = self.editable.line_of(self.editable.room(word))
        self.added = entry.span.of(line.text)

    def change_entry(self, line_number: int, changes: Fields) -> None:
        line, entry = self.entry_on(line_number)
        self.apply(entries.change_entry, line_number, changed_entry(entry, line.text, changes))

    def entry_on(self, line_number: int) -> tuple[LegendLine, EntryNode]:
        editable = self.editable
        for line, entry in editable.entries:
            if line.number == line_number:
                return line, entry
        raise editable.refuse(f"There is no entry on line {line_number}.", "Select one.")

    def room_word(self, line_number: int) -> str:
        """The glyph or the cell of the room on a line, which stays good when lines move."""
        _, entry = self.entry_on(line_number)
        place = entry.find("place") if entry.kind == "room" else None
        if place is None:
            raise self.editable.refuse(f"Line {line_number} is not a room.", "Select one.")
        return str(place.place)

    def room_at(self, cell: Cell) -> Room:
        room = self.map.room_at(cell) if self.map.contains(cell) else None
        if room is None:
            raise self.editable.refuse(f"There is no room at {cell}.", "Point at a room.")
        return room

    def draw_room(self, box: Box, name: str) -> None:
        drawn = self.make_space_for(self.cells_in(box))
        taken_names = {room.name for map in self.workspace.world.maps for room in map.rooms}
        numbered = (f"Room {number}" for number in count(1))
        name = name.strip() or next(each for each in numbered if each not in taken_names)
        editable = self.editable
        # Numbered rooms would all begin with R, so they take the alphabet in its order.
        wish = "" if name.startswith("Room ") else name
        glyph = choose_glyphs([wish], {*"".join(editable.rows), *editable.room_glyphs})[wish]
        self.apply(rooms.add_room, glyph, name, drawn)
        self.added = rooms.room_entry(glyph, name)

    def paint(self, painted: Sequence[Cell], room_line: int | None) -> None:
        glyph = CORRIDOR if room_line is None else self.glyph_of(room_line)
        self.apply(cells.paint_cells, self.make_space_for(painted), glyph)

    def erase(self, erased: Iterable[Cell]) -> None:
        editable = self.editable
        whole = Box(0, 0, editable.width, editable.height)
        self.apply(cells.erase_cells, [cell for cell in erased if whole.holds(cell)])

    def resize_room(self, room_line: int, box: Box) -> None:
        """The room takes no cell from another, so it may end up with a bite out of it."""
        glyph, map = self.glyph_of(room_line), self.map
        old = {map.cell(index) for index in map.cells_of(self.editable.room(glyph))}
        new = [cell for cell in self.cells_in(box) if cell in old or not map.is_passable(cell)]
        if not new:
            raise self.editable.refuse("The room would have no cells.", "Drag it over the void.")
        self.apply(cells.erase_cells, old - set(new))
        self.apply(cells.paint_cells, self.make_space_for(new), glyph)

    def move(self, selected: Sequence[Cell], dx: int, dy: int) -> None:
        passable = [cell for cell in selected if self.map.is_passable(cell)]
        if passable:
            targets = self.make_space_for_all([Cell(x + dx, y + dy) for x, y in passable])
            self.apply(cells.move_cells, [Cell(x - dx, y - dy) for x, y in targets], dx, dy)

    def cells_in(self, box: Box) -> list[Cell]:
        require_editable(box.width, box.height, self.editable.passage.at)
        return [Cell(box.x + x, box.y + y) for y in range(box.height) for x in range(box.width)]

    def make_space_for_all(self, wanted: Sequence[Cell]) -> list[Cell]:
        """As `make_space_for`, but it refuses to leave any out."""
        placed = self.make_space_for(wanted)
        if len(placed) < len(wanted):
            raise self._off_the_picture()
        return placed

    def make_space_for(self, wanted: Sequence[Cell]) -> list[Cell]:
        """Grow the grid to hold these cells, and say where they then are.

        A grid with a picture stays as it is, or that would slip under the rooms already traced.
        """
        editable = self.editable
        if editable.picture_entry and editable.height:
            wanted = list(filter(Box(0, 0, editable.width, editable.height).holds, wanted))
            if not wanted:
                raise self._off_the_picture()
        xs, ys = zip(*wanted, strict=True)
        growth = {
            Side.LEFT: max(0, -min(xs)),
            Side.TOP: max(0, -min(ys)),
            Side.RIGHT: max(0, max(xs) + 1 - max(1, editable.width)),
            Side.BOTTOM: max(0, max(ys) + 1 - max(1, editable.height)),
        }
        width = editable.width + growth[Side.LEFT] + growth[Side.RIGHT]
        height = editable.height + growth[Side.TOP] + growth[Side.BOTTOM]
        require_editable(width, height, editable.passage.at)
        if not editable.height:
            self.apply(grid.begin_grid)
        for side, amount in growth.items():
            if amount:
                self.apply(grid.grow, side, amount)
        dx, dy = growth[Side.LEFT], growth[Side.TOP]
        self.shift = Cell(self.shift.x + dx, self.shift.y + dy)
        return [Cell(x + dx, y + dy) for x, y in wanted]

    def glyph_of(self, room_line: int) -> str:
        word = self.room_word(room_line)
        if len(word) != 1:
            raise self.editable.refuse("This room only names one cell.", "Give it a glyph.")
        return word

    def _off_the_picture(self) -> AsciimapError:
        return self.editable.refuse("That lies off the picture.", "Keep rooms inside its edges.")
