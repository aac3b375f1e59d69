"""What a tileset file may say. Users store these files, so keys are only ever added."""

from typing import Annotated

import msgspec

from asciimap._tiles.images import Size
from asciimap._tiles.tilesets.padding import WIDEST_PADDING, Padding
from asciimap._tiles.tilesets.turns import UNTURNED, Turn

VERSION = 1
DEFAULT_DURATION = 250
LARGEST_TILE = 4096

_Index = Annotated[int, msgspec.Meta(ge=0, le=1_000_000)]
_Gap = Annotated[int, msgspec.Meta(ge=0, le=WIDEST_PADDING)]
# Text may hold anything but control characters.
_Text = Annotated[str, msgspec.Meta(min_length=1, pattern=r"\A[^\x00-\x1f\x7f]*\Z")]
_Glyph = Annotated[str, msgspec.Meta(min_length=1, max_length=1)]


class _Strict(msgspec.Struct, forbid_unknown_fields=True, frozen=True, kw_only=True):
    """An entry in which an unknown key is an error."""


class VariantEntry(_Strict, frozen=True):
    at: tuple[_Index, _Index]
    state: int | str = 0
    weight: Annotated[float, msgspec.Meta(gt=0, le=1_000_000)] = 1

    @property
    def turn(self) -> Turn:
        return UNTURNED


class TiledVariant(VariantEntry, frozen=True, kw_only=True):
    """One that is taken from Tiled, which may be flipped or turned. No file can say this."""

    tiled_turn: Turn

    @property
    def turn(self) -> Turn:
        return self.tiled_turn


class ArtEntry(_Strict, frozen=True, kw_only=True):
    """Where on a sheet the tiles of a terrain, or of its side, are."""

    sheet: _Text | None = None
    at: tuple[_Index, _Index] | None = None
    layout: str | None = None
    variants: tuple[VariantEntry, ...] = ()
    frames: Annotated[tuple[tuple[_Index, _Index], ...], msgspec.Meta(max_length=255)] = ()
    """Where the layout starts in each frame after the first."""
    duration: Annotated[int, msgspec.Meta(ge=1, le=1_000_000)] | None = None

    @property
    def layout_name(self) -> str:
        """The layout in the form in which it is compared with the named ones."""
        return (self.layout or "").strip().lower()


class TerrainEntry(ArtEntry, frozen=True, kw_only=True):
    name: _Text
    glyphs: _Text
    set: _Text | None = None
    join: int | None = None
    joins: tuple[str, ...] = ()
    border: str | tuple[str, ...] = ()
    cut: tuple[int, int] | None = None
    rules: _Text | None = None
    side: ArtEntry | None = None
    margin: _Gap | None = None
    spacing: _Gap | None = None
    solid: bool | None = None
    """False is more than unset: it opens a way over the solid terrains below, as a bridge does."""

    @property
    def has_own_art(self) -> bool:
        """Whether it says where its tiles are. If not, a Tiled tileset may say so."""
        return any(key is not None for key in (self.sheet, self.at, self.layout, self.rules))


class ObjectEntry(ArtEntry, frozen=True, kw_only=True):
    name: _Text
    glyphs: _Text
    type: _Text | None = None
    over: _Glyph | None = None
    properties: dict[str, bool | int | float | str] = {}

    @property
    def has_picture(self) -> bool:
        return any((self.sheet, self.at, self.layout, self.variants, self.frames))


class ExpandEntry(_Strict, frozen=True):
    floor: _Glyph | None = None
    wall: _Glyph | None = None
    void: _Glyph | None = None


class TilesetEntry(_Strict, frozen=True, kw_only=True):
    version: int = VERSION
    tiled_tileset: _Text | None = msgspec.field(default=None, name="from")
    # Bounds on an int in this union crash msgspec 0.23.
    tile: int | tuple[int, int] | None = None
    sheet: _Text | None = None
    margin: _Gap | None = None
    spacing: _Gap | None = None
    blank: _Text = " "
    passable: _Glyph | None = None
    void: _Glyph | None = None
    terrain: Annotated[tuple[TerrainEntry, ...], msgspec.Meta(min_length=1, max_length=256)]
    object: Annotated[tuple[ObjectEntry, ...], msgspec.Meta(max_length=256)] = ()
    expand: ExpandEntry = ExpandEntry()

    @property
    def tile_size(self) -> Size:
        assert self.tile is not None, "It is in the file, or has been taken from Tiled's."
        return Size(self.tile, self.tile) if isinstance(self.tile, int) else Size(*self.tile)

    def padding_of(self, sheet: str) -> Padding | None:
        """A sheet's padding, from a terrain that names it or else from the top, if any is given."""
        entries: list[TerrainEntry | TilesetEntry] = [
            terrain for terrain in self.terrain if terrain.sheet == sheet
        ]
        for entry in [*entries, self]:
            if entry.margin is not None or entry.spacing is not None:
                return Padding(entry.margin or 0, entry.spacing or 0)
        return None
