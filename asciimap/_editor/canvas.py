"""One map while the editor works on it. A gesture may be several edit operations."""

from collections.abc import Callable, Iterable, Sequence
from itertools import count
from typing import Concatenate, ParamSpec

from asciimap._changes import cells, entries, grid, rooms
from asciimap._changes.editable import EditableMap
from asciimap._draft.glyphs import choose_glyphs
from asciimap._model.features import Room
from asciimap._model.findings import AsciimapError
from asciimap._model.grid import Box, Cell, Side
from asciimap._model.limits import require_editable
from asciimap._model.map import Map
from asciimap._syntax.entry import EntryNode
from asciimap._syntax.map import LegendLine
from asciimap._workspace.workspace import Edits, Workspace

_Arguments = ParamSpec("_Arguments")

_CORRIDOR = "0"


class Canvas:
    def __init__(self, workspace: Workspace, map_name: str) -> None:
        self.workspace = workspace
        self.name = map_name
        self.shift = Cell(0, 0)
        """How far the cells have moved, because the grid grew at its top or left."""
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
        edits = operation(self.workspace, self.name, *arguments, **options)
        self.workspace = self.workspace.with_edits(edits)

    def add_entry(self, text: str) -> None:
        self.apply(entries.add_entry, text)
        self.added = text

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
        drawn = self._make_space_for(self._cells_of(box))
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
        glyph = _CORRIDOR if room_line is None else self._glyph_of(room_line)
        self.apply(cells.paint_cells, self._make_space_for(painted), glyph)

    def erase(self, erased: Iterable[Cell]) -> None:
        editable = self.editable
        whole = Box(0, 0, editable.width, editable.height)
        self.apply(cells.erase_cells, [cell for cell in erased if whole.holds(cell)])

    def resize_room(self, room_line: int, box: Box) -> None:
        """The room takes no cell from another, so it may end up with a bite out of it."""
        glyph, map = self._glyph_of(room_line), self.map
        old = {map.cell(index) for index in map.cells_of(self.editable.room(glyph))}
        new = [cell for cell in self._cells_of(box) if cell in old or not map.is_passable(cell)]
        if not new:
            raise self.editable.refuse("The room would have no cells.", "Drag it over the void.")
        self.apply(cells.erase_cells, old - set(new))
        self.apply(cells.paint_cells, self._make_space_for(new), glyph)

    def move(self, selected: Sequence[Cell], dx: int, dy: int) -> None:
        passable = [cell for cell in selected if self.map.is_passable(cell)]
        if passable:
            targets = self._make_space_for([Cell(x + dx, y + dy) for x, y in passable])
            if len(targets) < len(passable):
                raise self._off_the_picture()
            self.apply(cells.move_cells, [Cell(x - dx, y - dy) for x, y in targets], dx, dy)

    def _off_the_picture(self) -> AsciimapError:
        return self.editable.refuse("That lies off the picture.", "Keep rooms inside its edges.")

    def _glyph_of(self, room_line: int) -> str:
        word = self.room_word(room_line)
        if len(word) != 1:
            raise self.editable.refuse("This room only names one cell.", "Give it a glyph.")
        return word

    def _cells_of(self, box: Box) -> list[Cell]:
        require_editable(box.width, box.height, self.editable.passage.at)
        return [Cell(box.x + x, box.y + y) for y in range(box.height) for x in range(box.width)]

    def _make_space_for(self, wanted: Sequence[Cell]) -> list[Cell]:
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
        self.shift = Cell(growth[Side.LEFT], growth[Side.TOP])
        return [Cell(x + self.shift.x, y + self.shift.y) for x, y in wanted]
