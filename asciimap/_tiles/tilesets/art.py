"""Take a terrain's tiles from its sheet, as its layout and variants direct."""

import re
from collections.abc import Callable, Iterator, Sequence

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from asciimap._model.findings import Location, listing, quote, refusal, suggest
from asciimap._tiles.images import Pixels, Size
from asciimap._tiles.joining.joins import states_of
from asciimap._tiles.joining.rules import Rules
from asciimap._tiles.joining.variation import Variant
from asciimap._tiles.tilesets import layouts, templates
from asciimap._tiles.tilesets.schema import DEFAULT_DURATION, ArtEntry
from asciimap._tiles.tilesets.tileset import Atlas, SourceSheet
from asciimap._tiles.tilesets.traits import NO_TRAITS, Frame
from asciimap._tiles.tilesets.turns import UNTURNED, Turn

Art = dict[str, list[Variant]]
"""The variants of each state or tile name, as a layout spells it."""

LocateKey = Callable[[str], Location]
"""Finds a key of the terrain in the tileset file."""

TEMPLATE_LAYOUTS = ("strip", *templates.BLOCKS)
NAMED_LAYOUTS = (*TEMPLATE_LAYOUTS, *layouts.NAMES)

_WORD = re.compile(r"(?P<state>[^*]+)(?:\*(?P<weight>[0-9]{1,6}(?:\.[0-9]{1,6})?))?")

_STRIP_LENGTHS = {13: 5, 15: 5, 16: 4, 47: 5, 82: 7, 161: 7, 256: 8}
"""How many tiles of a strip each kind uses."""


class _Word(Struct, frozen=True):
    """A word of a layout that is a picture. Its column and row count from the layout's corner."""

    column: int
    row: int
    state: str
    weight: float


class ArtReader(Struct, frozen=True, kw_only=True):
    """Copies the tiles that one entry points at into the atlas."""

    entry: ArtEntry
    source: SourceSheet
    sheet_name: str
    atlas: Atlas
    locate: LocateKey

    @property
    def sheet(self) -> Pixels:
        return self.source.tiles

    def animated(self, read: Callable[["ArtReader"], Art]) -> Art:
        """What `read` gives. It reads each later frame too, from where the entry says that is."""
        if self.entry.duration and not self.entry.frames:
            message = '"duration" has no effect without frames.'
            raise refusal(self.locate("duration"), "bad-tileset", message, "Remove it.")
        first = len(self.atlas.tiles)
        art = read(self)
        if not self.entry.frames:
            return art
        frames = [self.atlas.tiles[first:]]
        self.atlas.require_room(more_tiles=len(frames[0]) * len(self.entry.frames))
        for corner in self.entry.frames:
            reader = self._moved_to(corner)
            read(reader)
            frames.append(reader.atlas.tiles[1:])
        duration = self.entry.duration or DEFAULT_DURATION
        for tile, pictures in enumerate(zip(*frames, strict=True), first):
            if not all(np.array_equal(each, pictures[0]) for each in pictures):
                traits = self.atlas.traits.get(tile, NO_TRAITS)
                animation = tuple(Frame(each, duration) for each in pictures)
                self.atlas.traits[tile] = replace(traits, frames=animation)
        return art

    def _moved_to(self, corner: tuple[int, int]) -> "ArtReader":
        """A reader of one frame, with an atlas of its own. The variants move with the layout."""
        right, down = corner[0] - self._corner[0], corner[1] - self._corner[1]
        variants = tuple(
            replace(each, at=(each.at[0] + right, each.at[1] + down))
            for each in self.entry.variants
        )
        at = self.locate("frames")
        return replace(
            self,
            entry=replace(self.entry, at=corner, variants=variants),
            atlas=Atlas(self.atlas.tile_size, at),
            locate=lambda _key: at,
        )

    def implied_kind(self) -> int | None:
        """The kind that a named layout implies. A grid and a picture imply none."""
        name = self.entry.layout_name
        if name == "strip":
            return self._strip_templates(len(templates.STRIP), seam=None).natural_kind
        if name in templates.BLOCKS:
            return templates.BLOCKS[name].kind
        if name in ("nesw", "nwse"):
            return 16
        if name == "godot" and self._from_corner().shape[1] == 4:
            return 16
        if name in NAMED_LAYOUTS and name != "grid":
            return 47
        return None

    def for_kind(self, kind: int, seam: tuple[int, int] | None) -> Art:
        """The art for the states of a kind."""
        known = [str(state) for state in states_of(kind)]
        if self.entry.layout_name not in NAMED_LAYOUTS:
            return self.from_picture(known)
        tiles = self._from_named_layout(kind, seam)
        art = {str(state): [Variant(tile)] for state, tile in tiles.items()}
        return self._with_variants(art, known)

    def for_rules(self, rules: Rules, seam: tuple[int, int] | None) -> Art:
        """The art for the names in rules.

        A named layout holds the 47 states, so each name takes the state that its rule draws.
        """
        if self.entry.layout_name not in NAMED_LAYOUTS:
            return self.from_picture(rules.names)
        tiles = self._from_named_layout(47, seam)
        art = {name: [Variant(tiles[state])] for name, state in rules.drawn_states.items()}
        return self._with_variants(art, rules.names)

    def from_picture(self, known: Sequence[str], default_picture: str = "") -> Art:
        """The art for a layout that is a picture: rows of words, each perhaps with a weight."""
        if not self.entry.layout_name and not default_picture:
            message = f"Nothing says where on {self.sheet_name} each state is."
            remedy = (
                f'Add a layout, such as layout = "strip": {listing(NAMED_LAYOUTS, "or", most=12)}.'
            )
            raise refusal(self.locate("layout"), "bad-layout", message, remedy)
        art: Art = {}
        left, top = self._corner
        for word in self._words(self.entry.layout or default_picture):
            self._require_known(word.state, known, key="layout")
            tile = self._add_tile(left + word.column, top + word.row, word.state, key="layout")
            art.setdefault(word.state, []).append(Variant(tile, word.weight))
        return self._with_variants(art, known)

    @property
    def _corner(self) -> tuple[int, int]:
        """The column and row where the layout starts."""
        return self.entry.at or (0, 0)

    def _from_corner(self) -> Pixels:
        """The part of the sheet that is right of and below the layout's corner."""
        left, top = self._corner
        self._require_on_sheet(left, top, "The layout", key="at")
        return self.sheet[top:, left:]

    def _from_named_layout(self, kind: int, seam: tuple[int, int] | None) -> dict[int, int]:
        """Add the tile of each state to the atlas, and return their numbers by state."""
        name = self.entry.layout_name
        states = states_of(kind)
        if name in TEMPLATE_LAYOUTS:
            if name == "strip":
                drawn = self._strip_templates(_STRIP_LENGTHS[kind], seam)
            else:
                drawn = self._block_templates(seam)
            self.atlas.require_room(more_tiles=len(states))
            return {state: self.atlas.add(drawn.tile(state)) for state in states}

        tiles = self._from_corner()
        layout = layouts.layout(name, kind, self.locate("layout"), columns=tiles.shape[1])
        columns = len(layout[0])
        self._require_fit(columns, rows=len(layout))
        in_reading_order = [state for row in layout for state in row]
        numbers: dict[int, int] = {}
        left, top = self._corner
        for state in states:
            row, column = divmod(in_reading_order.index(state), columns)
            numbers[state] = self.atlas.take(self.source, left + column, top + row)
        return numbers

    def _strip_templates(self, length: int, seam: tuple[int, int] | None) -> templates.Templates:
        """The templates in at most `length` tiles. A variant to their right ends them early."""
        left, top = self._corner
        for variant in self.entry.variants:
            column, row = variant.at
            if row == top and column > left:
                length = min(length, column - left)
        strip = self._from_corner()[0, :length]
        for columns in range(len(templates.REQUIRED), len(templates.STRIP) + 1):
            self._refuse_larger_tiles(columns, rows=1)
        return templates.from_strip(strip, seam, self.locate("layout"))

    def _block_templates(self, seam: tuple[int, int] | None) -> templates.Templates:
        block = templates.BLOCKS[self.entry.layout_name]
        self._require_fit(block.columns, block.rows)
        return templates.from_block(block, self._from_corner(), seam, self.locate("layout"))

    def _with_variants(self, art: Art, known: Sequence[str]) -> Art:
        for variant in self.entry.variants:
            state = str(variant.state).lower()
            self._require_known(state, known, key="variants")
            column, row = variant.at
            tile = self._add_tile(column, row, state, key="variants", turn=variant.turn)
            art.setdefault(state, []).append(Variant(tile, variant.weight))
        return art

    def _words(self, picture: str) -> Iterator[_Word]:
        lines = [line for line in picture.lower().splitlines() if line.strip()]
        for row, line in enumerate(lines):
            for column, word in enumerate(line.split()):
                if word == "-":
                    continue
                found = _WORD.fullmatch(word)
                weight = float(found["weight"] or 1) if found else 0
                if not found or weight == 0:
                    message = f"{quote(word)} is not a state with a weight."
                    remedy = "Write a weight above 0 with no spaces, as in 255*3."
                    raise refusal(self.locate("layout"), "bad-layout", message, remedy)
                yield _Word(column, row, found["state"], weight)

    def _add_tile(
        self, column: int, row: int, state: str, *, key: str, turn: Turn = UNTURNED
    ) -> int:
        self._require_on_sheet(column, row, f"State {state}", key=key)
        return self.atlas.take(self.source, column, row, turn)

    def _require_known(self, word: str, known: Sequence[str], *, key: str) -> None:
        if word in known:
            return
        remedy = f"Its states are {listing(known)}."
        if word in NAMED_LAYOUTS:
            remedy = "That layout is for joins: give one, such as join = 47."
        elif not word.isdigit():
            remedy = suggest(word, [*known, *NAMED_LAYOUTS, layouts.CORNERS], remedy)
        what = "a layout, or a state" if word == self.entry.layout_name else "a state"
        message = f"{quote(word)} is not {what} of this terrain."
        raise refusal(self.locate(key), "bad-layout", message, remedy)

    def _require_on_sheet(self, column: int, row: int, what: str, *, key: str) -> None:
        rows, columns = self.sheet.shape[:2]
        if not (0 <= column < columns and 0 <= row < rows):
            message = (
                f"{what} is at column {column}, row {row}, but {self.sheet_name} ends at "
                f"column {columns - 1}, row {rows - 1} with tiles of {self.atlas.tile_size}."
            )
            remedy = "Correct its place or the tile size. Columns and rows count from 0."
            raise refusal(self.locate(key), "missing-state", message, remedy)

    def _require_fit(self, columns: int, rows: int) -> None:
        """Refuse a sheet that has no room for a layout of this many tiles."""
        self._refuse_larger_tiles(columns, rows)
        rows_left, columns_left = self._from_corner().shape[:2]
        if rows > rows_left or columns > columns_left:
            left, top = self._corner
            needed = self._in_pixels(left + columns, top + rows)
            message = (
                f"{self.sheet_name} is {self._sheet_size} pixels, "
                f"but its {self.entry.layout_name} layout needs {needed}."
            )
            remedy = "Correct the tile size, the layout or the join."
            raise refusal(self.locate("layout"), "bad-size", message, remedy)

    def _refuse_larger_tiles(self, columns: int, rows: int) -> None:
        """A sheet in the shape of its layout, but larger, most likely has larger tiles."""
        if self.entry.at is not None or self.entry.variants or self.entry.frames:
            return  # The author knows that the sheet holds more than this layout.
        factor = len(self.sheet) // rows
        if factor > 1 and self.sheet.shape[:2] == (rows * factor, columns * factor):
            message = (
                f"{self.sheet_name} is {self._sheet_size} pixels: a {self.entry.layout_name} "
                f"layout with tiles of {self._in_pixels(factor, factor)}, "
                f"not {self.atlas.tile_size}."
            )
            remedy = "Correct the tile size, or add at = [0, 0] if it is right."
            raise refusal(self.locate("layout"), "bad-size", message, remedy)

    @property
    def _sheet_size(self) -> Size:
        rows, columns = self.sheet.shape[:2]
        return self._in_pixels(columns, rows)

    def _in_pixels(self, columns: int, rows: int) -> Size:
        tile = self.atlas.tile_size
        return Size(columns * tile.width, rows * tile.height)
