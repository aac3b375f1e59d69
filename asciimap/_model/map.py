"""A map: a grid of cells, its features, and the walls that follow from both."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np
from msgspec import Struct, field
from msgspec.structs import force_setattr

from asciimap._model.conditions import NEW_GAME, Condition
from asciimap._model.features import (
    NO_ROOM,
    Actor,
    Door,
    Ending,
    Item,
    Mark,
    Mention,
    Path,
    Reveal,
    Room,
    Stairs,
    Style,
    Way,
)
from asciimap._model.findings import AsciimapError, Finding, Location
from asciimap._model.grid import (
    ALL_SIDES,
    VOID,
    Cell,
    Cells,
    Glyphs,
    Indices,
    Labels,
    Mask,
    Side,
    frozen,
    glyph_rows,
    hex_glyphs,
)
from asciimap._model.images import Image, ImageProblem
from asciimap._model.languages import Language
from asciimap._model.limits import require_room_cells
from asciimap._model.origins import GridOrigin
from asciimap._model.regions import centres, grouped, is_first
from asciimap._model.walls import enclose, mirrored, outline


class Map(Struct, frozen=True, eq=False, dict=True, weakref=True):
    """A grid of cells. Public: `name`, `width`, `height` and `rows()`."""

    name: str
    typed: Cells
    """The walls that the author typed as digits."""
    glyphs: Glyphs
    origin: GridOrigin
    rooms: tuple[Room, ...] = ()
    room_numbers: Labels = field(default_factory=lambda: np.full((1, 1), NO_ROOM, np.int32))
    """For each cell, the number of its room."""
    inner_walls: tuple[tuple[Cell, Side], ...] = ()
    doors: tuple[Door, ...] = ()
    stairs: tuple[Stairs, ...] = ()
    paths: tuple[Path, ...] = ()
    marks: tuple[Mark, ...] = ()
    items: tuple[Item, ...] = ()
    actors: tuple[Actor, ...] = ()
    reveals: tuple[Reveal, ...] = ()
    start: Cell | None = None
    style: Style = "plan"
    picture: Mention | None = None
    """The file of the author's image, which is stretched over the grid."""
    image: Image | ImageProblem | None = None
    """What came of reading that file."""
    player: str | None = None
    """The variable that says which room the player is in, without its `$`."""
    endings: tuple[Ending, ...] = ()
    ignored: tuple[str, ...] = ()
    """The passages that `draft` makes no room of."""
    language: Language | None = None
    """That of the whole story. One of its maps is enough to say so."""
    in_doubt: frozenset[Cell | str] = frozenset()
    """Cells, rooms and items named by entries that failed. Checks stay quiet about them."""

    def __post_init__(self) -> None:
        frozen(self.typed)
        # As a broadcast view the array is read-only, and takes no memory if there are no rooms.
        view = np.broadcast_to(self.room_numbers, self.typed.shape)
        force_setattr(self, "room_numbers", view)

    def __repr__(self) -> str:
        return f"<Map {self.name!r} {self.width}x{self.height}>"

    @cached_property
    def width(self) -> int:
        return int(self.typed.shape[1])

    @cached_property
    def height(self) -> int:
        return int(self.typed.shape[0])

    def rows(self) -> list[str]:
        """The derived grid: a hex digit for each cell's walls, and `x` for void."""
        return glyph_rows(hex_glyphs(self.walls))

    @cached_property
    def walls(self) -> Cells:
        """The derived walls. A door is a gap, unless it is secret or absent in a new game."""
        cells = outline(self.typed)
        if self.rooms:
            walled_rooms = [room.number if room.glyph else NO_ROOM for room in self.rooms]
            cells = enclose(cells, np.array([NO_ROOM, *walled_rooms], np.int32)[self.room_numbers])
        for cell, side in self.inner_walls:
            for near, near_side in ((cell, side), (cell.toward(side), side.opposite)):
                if self.is_passable(near):
                    _set_side(cells, near, near_side, to=True)
        for door in self.doors:
            is_there = NEW_GAME.satisfies(door.gate.present_when)
            is_wall = not is_there or door.gate.is_secret_in(NEW_GAME)
            for cell, side in door.faces:
                _set_side(cells, cell, side, to=is_wall)
        return frozen(cells)

    @cached_property
    def exits(self) -> Cells:
        """For each cell, the sides that can be left by, through any door that may ever open."""
        exits = ~mirrored(self.walls) & np.uint8(ALL_SIDES)
        exits[self.typed == VOID] = 0
        for door in self.doors:
            _set_side(exits, door.cell, door.side, to=True)
            _set_side(exits, door.far_cell, door.side.opposite, to=not door.gate.one_way)
        return frozen(exits)

    @property
    def ways(self) -> tuple[Way, ...]:
        return (*self.doors, *self.stairs, *self.paths)

    @property
    def room_variables(self) -> list[str]:
        """The variables that say where someone is: each actor's, and the player's."""
        return [actor.variable for actor in self.actors] + ([self.player] if self.player else [])

    @cached_property
    def has_secret_rooms(self) -> bool:
        return any(room.secret for room in self.rooms)

    @cached_property
    def is_conditional(self) -> bool:
        """Whether a still picture of it may depend on the state of a game."""
        far_rooms = (stairs.far_end.room for stairs in self.stairs if stairs.far_end)
        leads_to_changing_room = any(
            room and (room.secret_when or room.names) for room in far_rooms
        )
        return leads_to_changing_room or bool(self.conditions())

    @property
    def image_finding(self) -> Finding | None:
        if self.picture and isinstance(self.image, ImageProblem):
            at = self.picture.at if self.picture.at.line else self.origin.at
            return self.image.as_finding(self.picture.name, at)
        return None

    def require_image(self) -> Image | None:
        """Refuses if the map has a picture that cannot be shown."""
        if finding := self.image_finding:
            raise AsciimapError(finding)
        return self.image if isinstance(self.image, Image) else None

    def conditions(self) -> list[Condition]:
        found: list[Condition | None] = []
        for way in self.ways:
            found += [way.gate.locked_when, way.gate.secret_when, way.gate.present_when]
        for room in self.rooms:
            found += [room.secret_when, *(name.when for name in room.names)]
        found += [mark.shown_when for mark in self.marks]
        found += [item.shown_when for item in self.items]
        found += [actor.shown_when for actor in self.actors]
        found += [reveal.when for reveal in self.reveals]
        return [condition for condition in found if condition]

    def room(self, number: int) -> Room | None:
        return None if number == NO_ROOM else self.rooms[number - 1]

    def room_at(self, cell: Cell) -> Room | None:
        return self.room(self.room_numbers.item(cell.yx))

    def cells_of(self, room: Room) -> Indices:
        """The flat indices of a room's cells, in reading order."""
        return self._cells_by_room[room.number]

    def cells_in(self, rooms: Iterable[Room]) -> Mask:
        """Which cells belong to any of these rooms."""
        is_chosen = np.zeros(len(self.rooms) + 1, bool)
        is_chosen[[room.number for room in rooms]] = True
        return is_chosen[self.room_numbers]

    @cached_property
    def drawn_rooms(self) -> list[Room]:
        """The rooms that have cells."""
        return [room for room in self.rooms if len(self.cells_of(room))]

    def middle_of(self, room: Room) -> Cell:
        """The cell of a drawn room that is nearest to its centre."""
        return self._middles[room.number]

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell.x < self.width and 0 <= cell.y < self.height

    def is_passable(self, cell: Cell) -> bool:
        return self.contains(cell) and self.typed.item(cell.yx) != VOID

    def why_impassable(self, cell: Cell) -> str:
        if self.contains(cell):
            return f"{cell} is void"
        return f"{cell} is off the map, which runs from 0,0 to {self.width - 1},{self.height - 1}"

    def cell(self, index: int | np.integer) -> Cell:
        """The cell at a flat index."""
        y, x = divmod(int(index), self.width)
        return Cell(x, y)

    def index(self, cell: Cell) -> int:
        """The flat index of a cell."""
        return cell.y * self.width + cell.x

    def locate(self, cell: Cell) -> Location:
        """Where in its file a cell was typed."""
        return self.origin.locate_cell(cell)

    @cached_property
    def _cells_by_room(self) -> list[Indices]:
        in_rooms = self._cells_in_rooms()
        groups = grouped(self.room_numbers.ravel()[in_rooms], len(self.rooms) + 1)
        return [in_rooms[group] for group in groups]

    @cached_property
    def _middles(self) -> dict[int, Cell]:
        ys, xs = np.divmod(self._cells_in_rooms(), self.width)
        numbers = self.room_numbers[ys, xs]
        centre_x, centre_y = centres(numbers, xs, ys)
        distances = np.hypot(xs - centre_x[numbers], ys - centre_y[numbers])
        by_room_then_distance = np.lexsort((distances, numbers))
        nearest = by_room_then_distance[is_first(numbers[by_room_then_distance])]
        cells = map(Cell, xs[nearest].tolist(), ys[nearest].tolist())
        return dict(zip(numbers[nearest].tolist(), cells, strict=True))

    def _cells_in_rooms(self) -> Indices:
        is_in_room = self.room_numbers != NO_ROOM
        require_room_cells(int(np.count_nonzero(is_in_room)), self.origin.at)
        return np.flatnonzero(is_in_room)


def _set_side(cells: Cells, cell: Cell, side: Side, *, to: bool) -> None:
    """Set or clear one bit of a passable cell."""
    old = cells.item(cell.y, cell.x)
    cells[cell.y, cell.x] = old | side if to else old & ~side
