"""A map, and the things that its legend puts on it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from asciimap._model.color import Color
from asciimap._model.findings import NOWHERE, Location
from asciimap._model.grid import (
    VOID,
    Cell,
    Cells,
    Glyphs,
    Indices,
    Labels,
    Side,
    frozen,
    glyph_rows,
    hex_glyphs,
)
from asciimap._model.regions import centres, grouped
from asciimap._model.walls import enclose, mirrored, outline


class Room(NamedTuple):
    name: str
    passage: str
    glyph: str | None = None
    """None for a room that only names its cells and adds no walls."""
    color: Color | None = None
    secret: bool = False
    at: Location = NOWHERE


class Gate(NamedTuple):
    """What it takes to pass a door or stairs."""

    key: str | None = None
    secret: bool = False
    one_way: bool = False


class Door(NamedTuple):
    """An opening on one side of `cell`. A one-way door leads away from that cell."""

    cell: Cell
    side: Side
    gate: Gate = Gate()
    at: Location = NOWHERE

    @property
    def far_cell(self) -> Cell:
        return self.cell.toward(self.side)


class Landing(NamedTuple):
    """The other end of a flight of stairs."""

    map: int
    """Its map's position among the world's maps."""
    cell: Cell
    room: Room | None


class Stairs(NamedTuple):
    cell: Cell
    to: str
    gate: Gate = Gate()
    at: Location = NOWHERE
    landing: Landing | None = None
    """None until the maps are linked, and after that if no room is named `to`."""
    arrival: bool = False
    """True for the far end of a staircase, whose gate is that of its near end."""
    implied: bool = False
    """True for an arrival that has no entry of its own."""

    @property
    def is_usable(self) -> bool:
        """Whether they can be taken from this end."""
        return not (self.arrival and self.gate.one_way)


class Mark(NamedTuple):
    cell: Cell
    symbol: str
    label: str


class Item(NamedTuple):
    cell: Cell
    name: str
    at: Location = NOWHERE


class Origin(NamedTuple):
    """Where a map was typed, so that a finding can point at a cell."""

    at: Location
    lines: Sequence[str] = ()
    first_line: int = 0
    first_column: int = 0
    cell_size: tuple[int, int] = (1, 1)
    """Columns and lines from one cell to the next."""

    def locate(self, line: int, column: int) -> Location:
        """Where in the file a character of `lines` is. Both count from 0."""
        return Location(self.at.path, self.first_line + line, column + 1, self.lines[line])


@dataclass(frozen=True, eq=False, repr=False)
class Map:
    """A grid of cells. Public: `name`, `width`, `height` and `rows()`."""

    name: str
    typed: Cells
    glyphs: Glyphs
    origin: Origin
    rooms: tuple[Room, ...] = ()
    owners: Labels = field(default_factory=lambda: np.zeros((1, 1), np.int32))
    """For each cell, its room's position in `rooms` plus one, or 0."""
    inner_walls: tuple[tuple[Cell, Side], ...] = ()
    doors: tuple[Door, ...] = ()
    stairs: tuple[Stairs, ...] = ()
    marks: tuple[Mark, ...] = ()
    items: tuple[Item, ...] = ()
    start: Cell | None = None
    in_doubt: frozenset[Cell | str] = frozenset()
    """Cells, rooms and items named by entries that failed. Checks stay quiet about them."""

    def __post_init__(self) -> None:
        frozen(self.typed)
        # A map with no rooms pays no memory for them, and a view is read-only.
        object.__setattr__(self, "owners", np.broadcast_to(self.owners, self.typed.shape))

    def __repr__(self) -> str:
        return f"<Map {self.name!r} {self.width}x{self.height}>"

    @property
    def width(self) -> int:
        return int(self.typed.shape[1])

    @property
    def height(self) -> int:
        return int(self.typed.shape[0])

    def rows(self) -> list[str]:
        """The derived grid: a hex digit for each cell's walls, and `x` for void."""
        return glyph_rows(hex_glyphs(self.walls))

    @cached_property
    def walls(self) -> Cells:
        """The derived walls. A door is a gap, but a secret one is a wall."""
        cells = outline(self.typed)
        if self.rooms:
            walled = [number if room.glyph else 0 for number, room in enumerate(self.rooms, 1)]
            cells = enclose(cells, np.array([0, *walled], np.int32)[self.owners])
        for cell, side in self.inner_walls:
            self._set_edge(cells, cell, side, True)
        for door in self.doors:
            self._set_edge(cells, door.cell, door.side, door.gate.secret)
        return frozen(cells)

    @cached_property
    def exits(self) -> Cells:
        """For each cell, the sides that can be left by, locked and secret doors included."""
        exits = ~mirrored(self.walls) & np.uint8(15)
        exits[self.typed == VOID] = 0
        for door in self.doors:
            self._set_edge(exits, door.cell, door.side, True)
            if door.gate.one_way:
                exits[door.far_cell.yx] &= 15 ^ door.side.opposite
        return frozen(exits)

    @cached_property
    def room_cells(self) -> list[Indices]:
        """For each room, the flat indices of its cells in reading order."""
        if not self.rooms:
            return []
        owned = np.flatnonzero(self.owners)
        groups = grouped(self.owners.ravel()[owned], len(self.rooms) + 1)
        return [owned[group] for group in groups[1:]]

    @cached_property
    def middles(self) -> dict[int, Cell]:
        """For each room that has cells, by its number in `owners`, the one nearest its centre."""
        if not self.rooms:
            return {}
        ys, xs = np.nonzero(self.owners)
        owners = self.owners[ys, xs]
        centre_x, centre_y = centres(owners, xs, ys)
        order = np.lexsort((np.hypot(xs - centre_x[owners], ys - centre_y[owners]), owners))
        nearest = order[np.diff(owners[order], prepend=0) != 0]
        cells = map(Cell, xs[nearest].tolist(), ys[nearest].tolist())
        return dict(zip(owners[nearest].tolist(), cells, strict=True))

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell.x < self.width and 0 <= cell.y < self.height

    def is_passable(self, cell: Cell) -> bool:
        return self.contains(cell) and self.typed.item(cell.yx) != VOID

    def why_impassable(self, cell: Cell) -> str:
        if self.contains(cell):
            return f"{cell} is void"
        return f"{cell} is off the map, which runs from 0,0 to {self.width - 1},{self.height - 1}"

    def room_at(self, cell: Cell) -> Room | None:
        owner = self.owners.item(cell.yx)
        return self.rooms[owner - 1] if owner else None

    def cell(self, index: int | np.integer) -> Cell:
        """The cell at a flat index."""
        y, x = divmod(int(index), self.width)
        return Cell(x, y)

    def index(self, cell: Cell) -> int:
        return cell.y * self.width + cell.x

    def locate(self, cell: Cell) -> Location:
        """Where in its file a cell was typed."""
        origin, (columns, lines) = self.origin, self.origin.cell_size
        if not origin.lines:
            return origin.at
        return origin.locate(cell.y * lines, origin.first_column + cell.x * columns)

    def _set_edge(self, array: Cells, cell: Cell, side: Side, on: bool) -> None:
        for near, bit in ((cell, side), (cell.toward(side), side.opposite)):
            if self.is_passable(near):
                old = array.item(near.yx)
                array[near.yx] = old | bit if on else old & ~bit
