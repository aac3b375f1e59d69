"""Retype a map of walls with several tiles to a cell, so that its walls and doors have tiles.

With a size of 2, these two cells and the door between them become:

    #######
    #..#..#
    #..+..#
    #######
"""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import product

import numpy as np
from msgspec import Struct

from asciimap._model.conditions import NEW_GAME
from asciimap._model.features import NO_ROOM, Door
from asciimap._model.findings import NOWHERE, quote, refusal
from asciimap._model.grid import VOID, Box, Cell, Glyphs, Indices, Labels, Mask, Side, has_side
from asciimap._model.limits import require_cells
from asciimap._model.map import Map
from asciimap._model.origins import GridOrigin
from asciimap._tiles.joining.joins import cells_of
from asciimap._tiles.tilesets.maps import MapOfWalls
from asciimap._tiles.tilesets.objects import ExpansionGlyphs
from asciimap._tiles.tilesets.tileset import Tileset

LARGEST_SIZE = 64


class _Occupant(Struct, frozen=True):
    """An entry of the legend that stands in a cell."""

    type: str
    number: int
    """It counts the map's entries of that type, from 0."""
    cell: Cell
    is_shown: bool


class Expansion(Struct, frozen=True, eq=False, dict=True):
    """Each cell is `size` tiles square, with a line of tiles between cells and round the map."""

    source: Map
    size: int

    def __post_init__(self) -> None:
        if not 1 <= self.size <= LARGEST_SIZE:
            message = f"A cell cannot be expanded to {self.size} tiles across."
            raise refusal(NOWHERE, "bad-option", message, f"Give 1 to {LARGEST_SIZE}.")
        step = self.size + 1
        width, height = self.source.width * step + 1, self.source.height * step + 1
        require_cells(width, height, self.source.origin.at)

    def middle(self, cell: Cell) -> Cell:
        """The tile in the middle of a cell."""
        floor = self._floor(cell)
        return Cell(floor.x + self.size // 2, floor.y + self.size // 2)

    def opening(self, door: Door) -> Box:
        """A door's one tile, or the whole edge of a wall that comes and goes."""
        edge = self._edge(door)
        if door.is_gap:
            return edge
        return Box(edge.x + edge.width // 2, edge.y + edge.height // 2, 1, 1)

    @cached_property
    def places(self) -> dict[tuple[str, int], Cell]:
        """By type and number, the tile of each entry. Those in one cell stand round its middle."""
        half = self.size // 2
        # Of two tiles as near, the lower is better, since a wall's side may cover the top row.
        offsets = sorted(
            product(range(-half, self.size - half), repeat=2),
            key=lambda offset: (offset[0] ** 2 + offset[1] ** 2, abs(offset[1]), -offset[1]),
        )
        taken: Counter[Cell] = Counter()
        places = {}
        for each in self._occupants():
            dx, dy = offsets[taken[each.cell] % len(offsets)]
            taken[each.cell] += 1
            middle = self.middle(each.cell)
            places[each.type, each.number] = Cell(middle.x + dx, middle.y + dy)
        return places

    def room_numbers(self) -> Labels:
        """For each tile, its room. A tile between cells is in a room if they all are."""
        padded = np.pad(self.source.room_numbers, 1, constant_values=NO_ROOM)
        # A line is put between each two rows, and then, transposed, between each two columns.
        for _ in range(2):
            doubled = np.empty((2 * len(padded) - 1, padded.shape[1]), np.int32)
            doubled[::2] = padded
            doubled[1::2] = np.where(padded[:-1] == padded[1:], padded[1:], NO_ROOM)
            padded = doubled.T
        return padded[1:-1, 1:-1][self._stretch()]

    def typed_in(self, tileset: Tileset) -> Map:
        """The map in the tileset's characters, with a cell for each tile."""
        chosen = _require_glyphs(tileset)
        _require_map_of_walls(self.source, tileset)
        is_floor, is_wall = self._floors_and_walls()
        plan = np.full(is_floor.shape, ord(chosen.void), np.uint32)
        plan[is_floor] = ord(chosen.floor)
        plan[is_wall] = ord(chosen.wall)
        glyphs: Glyphs = (plan.astype(np.uint8) if tileset.glyphs.isascii() else plan)[
            self._stretch()
        ]
        for door in self.source.doors:
            if NEW_GAME.satisfies(door.gate.present_when):
                glyphs[self.opening(door).slices] = ord(_door_glyph(door, tileset) or chosen.floor)
        for each in self._occupants():
            tile = self.places[each.type, each.number]
            glyph = _object_glyph(each.type, tileset)
            if glyph and each.is_shown and glyphs[tile.yx] == ord(chosen.floor):
                glyphs[tile.yx] = ord(glyph)
        is_void = cells_of(glyphs, chosen.wall + chosen.void) & (glyphs != ord(chosen.floor))
        typed = np.where(is_void, np.uint8(VOID), np.uint8(0))
        return MapOfWalls(self.source.name, typed, glyphs, GridOrigin(self.source.origin.at))

    def _floors_and_walls(self) -> tuple[Mask, Mask]:
        """The plan at size 1, with its doors shut. Cells are at odd places, and edges between."""
        map = self.source
        is_floor = np.zeros((2 * map.height + 1, 2 * map.width + 1), bool)
        for dy, dx in product(range(3), repeat=2):
            is_floor[dy::2, dx::2][: map.height, : map.width] |= map.typed != VOID

        walls = map.walls.copy()
        for door in map.doors:
            walls[door.cell.yx] |= np.uint8(door.side)
        is_wall = np.zeros_like(is_floor)
        for side in Side:
            dx, dy = side.step
            has_wall = has_side(walls, side)
            # A wall covers its edge and the corner at each end of it.
            for along in (-1, 0, 1):
                x, y = (1 + dx, 1 + along) if dx else (1 + along, 1 + dy)
                is_wall[y::2, x::2][: map.height, : map.width] |= has_wall
        return is_floor, is_wall

    def _stretch(self) -> tuple[Indices, ...]:
        """The index that turns a plan at size 1 into one at this size."""
        places = [np.arange(2 * cells + 1) for cells in self.source.typed.shape]
        return np.ix_(*(each.repeat(np.where(each % 2, self.size, 1)) for each in places))

    def _occupants(self) -> Iterator[_Occupant]:
        map = self.source
        for number, stairs in enumerate(map.stairs):
            gate = stairs.gate
            is_shown = NEW_GAME.satisfies(gate.present_when) and not gate.is_secret_in(NEW_GAME)
            yield _Occupant("stairs", number, stairs.cell, is_shown)
        if map.start:
            yield _Occupant("start", 0, map.start, is_shown=True)
        for number, item in enumerate(map.items):
            is_shown = NEW_GAME.satisfies(item.shown_when) and not item.secret
            yield _Occupant("item", number, item.cell, is_shown)
        for number, mark in enumerate(map.marks):
            yield _Occupant("mark", number, mark.cell, NEW_GAME.satisfies(mark.shown_when))

    def _floor(self, cell: Cell) -> Box:
        step = self.size + 1
        return Box(cell.x * step + 1, cell.y * step + 1, self.size, self.size)

    def _edge(self, door: Door) -> Box:
        x, y, width, height = self._floor(door.cell)
        return {
            Side.TOP: Box(x, y - 1, width, 1),
            Side.RIGHT: Box(x + width, y, 1, height),
            Side.BOTTOM: Box(x, y + height, width, 1),
            Side.LEFT: Box(x - 1, y, 1, height),
        }[door.side]


def _require_map_of_walls(map: Map, tileset: Tileset) -> None:
    """Refuse a map that is typed as terrain: its walls are cells, and would turn into floor."""
    is_typed = ~cells_of(map.glyphs, " \0")
    if map.rooms or (map.typed[is_typed] == VOID).any():
        return
    used = [glyph for glyph in tileset.glyphs if (map.glyphs == ord(glyph)).any()]
    if len(used) > 1:
        message = "This map is typed in the tileset's characters, so it has no edges to expand."
        remedy = "Leave out --expand, or name its characters with --floor or --void."
        raise refusal(map.origin.at, "bad-option", message, remedy)


def _require_glyphs(tileset: Tileset) -> ExpansionGlyphs:
    if tileset.expansion_glyphs is None:
        message = f"The tileset {quote(tileset.name)} does not say what a floor and a wall are."
        remedy = 'Add this at its top, with your characters: expand = { floor = ".", wall = "#" }'
        raise refusal(NOWHERE, "bad-tileset", message, remedy)
    return tileset.expansion_glyphs


def _door_glyph(door: Door, tileset: Tileset) -> str | None:
    if door.is_gap:
        return None
    is_secret = door.gate.is_secret_in(NEW_GAME)
    glyphs = [
        kind.glyphs[0]
        for kind in tileset.objects
        if kind.type == "door" and bool(kind.properties.get("secret")) == is_secret
    ]
    return glyphs[0] if glyphs else _object_glyph("door", tileset)


def _object_glyph(type: str, tileset: Tileset) -> str | None:
    """The character of the tileset's first object of a type."""
    return next((kind.glyphs[0] for kind in tileset.objects if kind.type == type), None)
