"""A tileset: layers that turn a map's characters into states, and states into tiles."""

from collections.abc import Container, Mapping, Sequence
from functools import cached_property

import numpy as np
from msgspec import Struct

from asciimap._model.findings import Finding, Location
from asciimap._model.grid import Glyphs, Side, beyond
from asciimap._model.limits import require_pixels
from asciimap._tiles.images import Pixels, Size
from asciimap._tiles.joining import joins
from asciimap._tiles.joining.corners import CornerJoin
from asciimap._tiles.joining.joins import Border, StateArray, Toward
from asciimap._tiles.joining.rules import Rules
from asciimap._tiles.joining.variation import NOTHING, Choices
from asciimap._tiles.tilesets.objects import ExpansionGlyphs, ObjectKind
from asciimap._tiles.tilesets.padding import NO_PADDING, Padding
from asciimap._tiles.tilesets.sheets import CornerSet, Sheet, TerrainSet, pack_with_frames
from asciimap._tiles.tilesets.traits import Property, Traits
from asciimap._tiles.tilesets.turns import UNTURNED, Turn

FULL_SIDE_STATES = ("alone", "left", "right", "both")
"""Where a wall's side meets more wall."""

SIDE_STATES = (*FULL_SIDE_STATES, *(f"low-{name}" for name in FULL_SIDE_STATES))
"""A low side leaves the floor of a narrow passage in view. A state is a position in this."""

# Wall diagonally above means that the cell beside is wall too: its top, or else its side.
_WALL_ON_LEFT = (Toward.W | Toward.NW).value
_WALL_ON_RIGHT = (Toward.E | Toward.NE).value


def _side_state(neighbourhood: int) -> int:
    left = neighbourhood & _WALL_ON_LEFT
    right = neighbourhood & _WALL_ON_RIGHT
    if left and right:
        return SIDE_STATES.index("both")
    if left:
        return SIDE_STATES.index("left")
    if right:
        return SIDE_STATES.index("right")
    return SIDE_STATES.index("alone")


def _is_narrow(neighbourhood: int) -> bool:
    """Whether a cell below a wall is in a passage one cell high, or at the mouth of one."""

    def is_wall(toward: Toward) -> bool:
        return bool(neighbourhood & toward.value)

    return (
        is_wall(Toward.S)
        or (is_wall(Toward.SW) and not is_wall(Toward.W))
        or (is_wall(Toward.SE) and not is_wall(Toward.E))
    )


def _side_table(drawn: Container[int]) -> bytes:
    """A narrow passage takes the low side if that is among the states that are drawn."""
    table = bytearray()
    for neighbourhood in range(256):
        state = _side_state(neighbourhood)
        low_state = state + len(FULL_SIDE_STATES)
        table.append(low_state if low_state in drawn and _is_narrow(neighbourhood) else state)
    return bytes(table)


_ALWAYS_STATE_0 = bytes(256)


class WallGlyphs(Struct, frozen=True):
    """The characters in which a map of walls is retyped, so that the tileset can paint it."""

    passable: str
    void: str


class CornerTerrain(Struct, frozen=True):
    """A terrain of a corner set, by the name of the set's layer and its number there."""

    layer: str
    number: int


class Layer(Struct, frozen=True, eq=False, kw_only=True, dict=True):
    """A terrain, or the sides of one that is a two-part wall."""

    name: str
    glyphs: str
    choices: Choices
    joined: str = ""
    """The characters that count as neighbours."""
    kind: int | None = None
    """None for a side, a terrain with rules, and a terrain that does not join."""
    border: Border = frozenset()
    rules: Rules | None = None
    """If set, a state is the number of a rule."""
    corners: CornerJoin | None = None
    """If set, its tiles lie on the corners of the cells, with a row and a column more."""
    is_side: bool = False
    """If set, it is drawn below its glyphs, in the cells that are not `joined`."""
    solid: bool | None = None
    """True if its tiles stop a player, and False if they open a way over solid layers below."""
    stands_for: CornerTerrain | None = None
    """If set, it is invisible, and only says whether that terrain's cells are solid."""
    is_object: bool = False
    """If set, it holds the pictures of the kind of object that has its name."""

    @cached_property
    def table(self) -> bytes:
        """The state for each of the 256 neighbourhoods."""
        if self.is_side:
            return _side_table(self.choices.variants)
        return joins.state_table(self.kind) if self.kind else _ALWAYS_STATE_0

    def join(self, glyphs: Glyphs) -> StateArray:
        """Each cell's state, for a layer that has no rules."""
        if self.corners:
            return self.corners.join(glyphs)
        members = joins.cells_of(glyphs, self.glyphs)
        joined = joins.cells_of(glyphs, self.joined)
        if self.is_side:
            members = beyond(members, Side.TOP, outside=False) & ~joined
        return joins.join_states(members, joined, self.table, self.border)

    def glyphs_by_terrain(self) -> dict[str, str]:
        """The terrains that it draws, with their characters. Some layers only add to another."""
        if self.corners:
            return dict(zip(self.corners.names, self.corners.glyphs, strict=True))
        return {} if self.is_side or self.stands_for else {self.name: self.glyphs}

    def describe(self, state: int) -> str:
        """A state as a layout spells it."""
        if self.rules:
            return " ".join(tile.name for tile in self.rules.rules[state].tiles)
        return SIDE_STATES[state] if self.is_side else str(state)


class Tileset(Struct, frozen=True, eq=False, kw_only=True, dict=True):
    """Terrains and their art. Public: `name`, `tile_size`, `glyphs` and `findings`."""

    name: str
    tile_size: Size
    layers: tuple[Layer, ...]
    tiles: Sequence[Pixels]
    """The first is `NOTHING`, and transparent."""
    traits: Mapping[int, Traits] = {}
    """By position in `tiles`."""
    offset: tuple[int, int] = (0, 0)
    """How many pixels right of and below its cell an engine draws each tile."""
    properties: Mapping[str, Property] = {}
    padding: Padding = NO_PADDING
    """The widest that its sheets have, which a sheet for an engine is given too."""
    blank: str = ""
    """The characters that draw nothing."""
    wall_glyphs: WallGlyphs | None = None
    objects: tuple[ObjectKind, ...] = ()
    expansion_glyphs: ExpansionGlyphs | None = None
    sources: tuple[str, ...] = ()
    """The files that it was read from, which no output may replace."""
    findings: tuple[Finding, ...] = ()

    def __repr__(self) -> str:
        return f"<Tileset {self.name!r} of {[layer.name for layer in self.layers]}>"

    @cached_property
    def glyphs(self) -> str:
        """Every character that a map may hold. A space is always one."""
        drawn = "".join(layer.glyphs for layer in self.layers)
        drawn += "".join(kind.glyphs for kind in self.objects)
        return "".join(dict.fromkeys(f"{drawn}{self.blank} "))

    def terrains(self) -> tuple[TerrainSet | CornerSet, ...]:
        """The layers that join, with their tiles numbered as on the sheet."""
        terrains: list[TerrainSet | CornerSet] = []
        for layer in self.layers:
            states = {
                variant.tile - 1: state
                for state, variants in layer.choices.variants.items()
                for variant in variants
                if variant.tile != NOTHING
            }
            if layer.kind:
                terrains.append(TerrainSet(layer.name, layer.kind, states))
            elif layer.corners:
                corners = {tile: layer.corners.drawn[state] for tile, state in states.items()}
                terrains.append(CornerSet(layer.name, layer.corners.names, corners))
        return tuple(terrains)

    def sheet(self) -> Sheet:
        """All the tiles but `NOTHING` on one sheet, where each has a number one less than here."""
        weights = {}
        for layer in self.layers:
            for variants in layer.choices.variants.values():
                for variant in variants:
                    if variant.tile != NOTHING:
                        weights[variant.tile - 1] = variant.weight
        traits = {tile - 1: each for tile, each in self.traits.items()}
        at = Location(self.name)
        pixels, first_frames = pack_with_frames(self.tiles[1:], traits, self.tile_size, at)
        return Sheet(
            name=self.name,
            pixels=pixels,
            tile_size=self.tile_size,
            terrains=self.terrains(),
            weights={tile: weight for tile, weight in weights.items() if weight != 1},
            traits=traits,
            first_frames=first_frames,
            offset=self.offset,
            properties=self.properties,
        )


class SourceSheet(Struct, frozen=True):
    """A sheet that tiles are taken from."""

    tiles: Pixels
    """Indexed `[row, column]`."""
    traits: Mapping[tuple[int, int], Traits] = {}
    """By column and row. Only the image of a Tiled tileset has any."""


class Atlas:
    """Collects the tiles of a tileset, and numbers them."""

    def __init__(self, tile_size: Size, at: Location) -> None:
        self.tile_size = tile_size
        self._at = at
        transparent = np.broadcast_to(np.uint8(0), (tile_size.height, tile_size.width, 4))
        self.tiles: list[Pixels] = [transparent]
        self.traits: dict[int, Traits] = {}
        self.taken: set[tuple[int, int]] = set()
        """The columns and rows whose traits were taken."""

    def require_room(self, more_tiles: int) -> None:
        """Refuse before making tiles that would be too many for one sheet."""
        width = self.tile_size.width * (len(self.tiles) + more_tiles)
        require_pixels(width, self.tile_size.height, self._at, "Use fewer or smaller tiles.")

    def add(self, tile: Pixels) -> int:
        """Keep a tile, and return its number."""
        # The transparent tile is not on the sheet, so the count already allows for this one.
        self.require_room(more_tiles=0)
        self.tiles.append(tile)
        return len(self.tiles) - 1

    def take(self, sheet: SourceSheet, column: int, row: int, turn: Turn = UNTURNED) -> int:
        """Keep a tile of a sheet with its traits, and return its number."""
        number = self.add(turn.pixels(sheet.tiles[row, column]))
        if traits := sheet.traits.get((column, row)):
            self.traits[number] = turn.traits(traits, self.tile_size)
            self.taken.add((column, row))
        return number
