"""Fill in a tileset file's entries from the Tiled tileset that its `from` names."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from asciimap._model.findings import AsciimapError, listing, quote, refusal, suggest
from asciimap._tiles.joining.corners import NO_TERRAIN, Corners
from asciimap._tiles.joining.joins import SIDES, Toward, states_of
from asciimap._tiles.tilesets.corner_layers import CornerSetEntry
from asciimap._tiles.tilesets.parsing import TilesetSource
from asciimap._tiles.tilesets.schema import TerrainEntry, TiledVariant, TilesetEntry, VariantEntry
from asciimap._tiles.tilesets.tsx import NO_COLOR, Colors, TiledTerrainSet, TiledTileset
from asciimap._tiles.tilesets.turns import UNTURNED, Turn

_NO_LAYOUT = "-"
"""A picture of no tiles, for a terrain whose tiles are all listed as variants."""


class _Tile(Struct, frozen=True, order=True):
    number: int
    turn: Turn


class _TerrainSet(Struct, frozen=True):
    """One of Tiled's, with flipped and turned tiles where it has none that is drawn so."""

    name: str
    type: str
    color_names: Sequence[str]
    tiles: Mapping[_Tile, Colors]

    @classmethod
    def completing(cls, drawn: TiledTerrainSet, turns: Iterable[Turn]) -> "_TerrainSet":
        tiles = {_Tile(number, UNTURNED): colors for number, colors in drawn.tiles.items()}
        for turn in turns:
            present = set(tiles.values())
            for number, colors in drawn.tiles.items():
                if (turned := turn.neighbours(colors)) not in present:
                    tiles[_Tile(number, turn)] = turned
        return cls(drawn.name, drawn.type, drawn.color_names, tiles)


class Imported(Struct, frozen=True):
    entry: TilesetEntry
    corner_sets: list[CornerSetEntry]


class Importer(Struct, frozen=True):
    entry: TilesetEntry
    source: TilesetSource
    tiled: TiledTileset
    columns: int
    rows: int

    def terrains(self) -> Imported:
        """The entry, in which each terrain that names a colour now lists its tiles."""
        terrains = list(self.entry.terrain)
        corner_sets = []
        for position, colors in self._colors_by_set().items():
            drawn = self.tiled.terrain_sets[position]
            terrain_set = _TerrainSet.completing(drawn, self.tiled.turns)
            if terrain_set.type == "corner":
                corner_sets.append(self._corner_set(terrain_set, colors))
            else:
                for number, terrain in self._joined_terrains(terrain_set, colors).items():
                    terrains[number] = terrain
        return Imported(replace(self.entry, terrain=tuple(terrains)), corner_sets)

    def _colors_by_set(self) -> dict[int, dict[int, int]]:
        """For each terrain set in use, the colour of each of its terrains, by their positions."""
        colors: dict[int, dict[int, int]] = {}
        for number, terrain in enumerate(self.entry.terrain):
            if not terrain.has_own_art:
                position = self._choose_set(terrain, number)
                color = self.tiled.terrain_sets[position].color_names.index(terrain.name) + 1
                if color in colors.get(position, {}).values():
                    message = f"Two terrains are named {quote(terrain.name)}."
                    remedy = "Give one of them the characters of both."
                    raise refusal(
                        self.source.locate("name", number), "bad-tileset", message, remedy
                    )
                colors.setdefault(position, {})[number] = color
        return colors

    def _choose_set(self, terrain: TerrainEntry, number: int) -> int:
        """Of the sets that have the terrain's colour, the first that has most of the others."""
        sets = dict(enumerate(self.tiled.terrain_sets))
        if terrain.set is not None:
            names = [each.name for each in sets.values()]
            self._require_known(terrain.set, names, "terrain set", key="set", number=number)
            sets = {position: each for position, each in sets.items() if each.name == terrain.set}
        names = [name for each in sets.values() for name in each.color_names]
        self._require_known(terrain.name, names, "terrain", key="name", number=number)
        wanted = {each.name for each in self.entry.terrain}
        return max(
            (position for position in sets if terrain.name in sets[position].color_names),
            key=lambda position: len(wanted.intersection(sets[position].color_names)),
        )

    def _require_known(
        self, name: str, names: Sequence[str], what: str, *, key: str, number: int
    ) -> None:
        if name in names:
            return
        remedy = "It has no terrain sets. Add one in Tiled, or give this terrain at or layout."
        if names:
            known = listing(map(quote, dict.fromkeys(names)), "or", most=20)
            remedy = suggest(name, names, f"Name {known}.")
        message = f"{self.entry.tiled_tileset} has no {what} {quote(name)}."
        raise refusal(self.source.locate(key, number), "unknown-terrain", message, remedy)

    def _corner_set(self, terrain_set: _TerrainSet, colors: Mapping[int, int]) -> CornerSetEntry:
        terrain_numbers = {color: number for number, color in enumerate(colors.values(), 1)}
        terrain_numbers[NO_COLOR] = NO_TERRAIN
        corner_colors = {tile: _at_corners(each) for tile, each in terrain_set.tiles.items()}
        is_all_colored = all(NO_COLOR not in each for each in corner_colors.values())
        if len(terrain_set.color_names) == 2 and is_all_colored:
            # If only one of two colours is named, the other is what lies round it.
            terrain_numbers = {1: NO_TERRAIN, 2: NO_TERRAIN} | terrain_numbers
        tiles: dict[Corners, list[_Tile]] = {}
        for tile, at_corners in corner_colors.items():
            if all(color in terrain_numbers for color in at_corners):
                corners = Corners(*(terrain_numbers[color] for color in at_corners))
                tiles.setdefault(corners, []).append(tile)
        for number, color in colors.items():
            if not any(terrain_numbers[color] in corners for corners in tiles):
                raise self._no_tiles_error(number)
        return CornerSetEntry(
            name=terrain_set.name or self.entry.terrain[min(colors)].name,
            terrains=list(colors),
            tiles={corners: self._variants(numbers) for corners, numbers in tiles.items()},
        )

    def _joined_terrains(
        self, terrain_set: _TerrainSet, colors: Mapping[int, int]
    ) -> dict[int, TerrainEntry]:
        """The terrains of an edge or a mixed set. Each is drawn against one other colour."""
        first, *others = colors.values()
        backgrounds = {color: _background(terrain_set, color, first) for color in colors.values()}
        is_first_ground = any(backgrounds[color] == first for color in others)
        terrains = {}
        for number, color in colors.items():
            terrain = self.entry.terrain[number]
            if terrain.join is not None:
                message = '"join" has no effect in a terrain from Tiled.'
                raise refusal(
                    self.source.locate("join", number), "bad-tileset", message, "Remove it."
                )
            kind: int | None = _kind(terrain_set)
            tiles = _tiles_by_state(terrain_set, color, backgrounds[color])
            if color == first and is_first_ground:
                # The others have its edges drawn on their own tiles, so it needs only plain ones.
                plain = _tiles_by_state(terrain_set, color, background=color)
                kind, tiles = None, {0: [tile for each in plain.values() for tile in each]}
            variants = [each for state in tiles for each in self._variants(tiles[state], state)]
            # A tile that the file adds by hand is better than a turned one.
            listed = {str(each.state) for each in terrain.variants}
            variants = [v for v in variants if v.turn == UNTURNED or str(v.state) not in listed]
            if not variants and not terrain.variants:
                raise self._no_tiles_error(number)
            terrains[number] = replace(
                terrain, join=kind, layout=_NO_LAYOUT, variants=(*variants, *terrain.variants)
            )
        return terrains

    def _variants(self, tiles: Iterable[_Tile], state: int = 0) -> list[VariantEntry]:
        """Tiles that are alike. One with a probability of 0 is used only if all are so."""
        weights = {tile: self.tiled.probabilities.get(tile.number, 1) for tile in sorted(tiles)}
        if not any(weights.values()):
            weights = dict.fromkeys(weights, 1)
        variants: list[VariantEntry] = []
        for tile, weight in weights.items():
            self.tiled.require_tile(tile.number, self.columns * self.rows, "A terrain set")
            row, column = divmod(tile.number, self.columns)
            if weight > 0:
                at = column, row
                variants.append(TiledVariant(at, state, weight, tiled_turn=tile.turn))
        return variants

    def _no_tiles_error(self, number: int) -> AsciimapError:
        name = self.entry.terrain[number].name
        message = f"{self.entry.tiled_tileset} has no tile that can draw {quote(name)}."
        remedy = "Mark its tiles in Tiled, or add the terrain that they border on to this file."
        return refusal(self.source.locate("name", number), "missing-state", message, remedy)


def _at_corners(colors: Colors) -> list[int]:
    """In the order of `Corners`."""
    toward = dict(zip(Toward, colors, strict=True))
    return [toward[corner] for corner in (Toward.NW, Toward.NE, Toward.SW, Toward.SE)]


def _kind(terrain_set: _TerrainSet) -> int:
    return 16 if terrain_set.type == "edge" else 47


def _background(terrain_set: _TerrainSet, color: int, first: int) -> int:
    """The colour against which most states are drawn. In a tie, the file's first terrain wins."""
    beside = {other for colors in terrain_set.tiles.values() if color in colors for other in colors}
    candidates = [each for each in (first, *sorted(beside), NO_COLOR) if each != color]
    return max(candidates, key=lambda each: len(_tiles_by_state(terrain_set, color, each)))


def _tiles_by_state(
    terrain_set: _TerrainSet, color: int, background: int
) -> dict[int, list[_Tile]]:
    """The tiles that have only these two colours, by the state in which they show the first."""
    kind = _kind(terrain_set)
    tiles: dict[int, list[_Tile]] = {}
    for tile, colors in terrain_set.tiles.items():
        counted = colors[::2] if kind == 16 else colors
        if {color, background}.issuperset(counted):
            state = _state(colors, color) & SIDES if kind == 16 else _state(colors, color)
            if state in states_of(kind):
                tiles.setdefault(state, []).append(tile)
    return tiles


def _state(colors: Colors, color: int) -> int:
    return sum(1 << bit for bit, each in enumerate(colors) if each == color)
