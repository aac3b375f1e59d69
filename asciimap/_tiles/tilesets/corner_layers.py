"""The layers of a corner set, whether it is a Tiled terrain set or a terrain's own 16 tiles."""

from collections.abc import Iterator, Mapping, Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from asciimap._model.findings import quote, refusal
from asciimap._tiles.joining.corners import CornerJoin, Corners
from asciimap._tiles.joining.variation import NOTHING, Choices, Variant
from asciimap._tiles.tilesets.art import ArtReader, LocateKey
from asciimap._tiles.tilesets.layouts import CORNER_NUMBERS
from asciimap._tiles.tilesets.schema import TerrainEntry, TilesetEntry, VariantEntry
from asciimap._tiles.tilesets.tileset import Atlas, CornerTerrain, Layer, SourceSheet

CornerArt = Mapping[Corners, Sequence[Variant]]

_UNUSED_KEYS = ("join", "joins", "border", "cut", "rules", "side")


class CornerSetEntry(Struct, frozen=True):
    """A corner set of a Tiled tileset, as far as a tileset file uses it."""

    name: str
    terrains: Sequence[int]
    """Their positions in the tileset file."""
    tiles: Mapping[Corners, Sequence[VariantEntry]]

    def layers(
        self, entry: TilesetEntry, sheets: Mapping[str, SourceSheet], atlas: Atlas
    ) -> Iterator[Layer]:
        assert entry.sheet is not None, "It is the Tiled tileset's image."
        sheet = sheets[entry.sheet]
        art: dict[Corners, list[Variant]] = {}
        for corners, variants in self.tiles.items():
            for variant in variants:
                tile = atlas.take(sheet, *variant.at, variant.turn)
                art.setdefault(corners, []).append(Variant(tile, variant.weight))
        return _layers(self.name, [entry.terrain[number] for number in self.terrains], art, atlas)


def layers_from_layout(terrain: TerrainEntry, reader: ArtReader) -> Iterator[Layer]:
    """For a terrain with the 16 tiles of the `corners` layout, and perhaps variants."""
    refuse_unused_keys(terrain, reader.locate)
    picture = "\n".join(" ".join(map(str, row)) for row in CORNER_NUMBERS)
    entry = msgspec.structs.replace(reader.entry, layout=picture)
    states = [str(number) for number in range(16)]
    tiles = replace(reader, entry=entry).animated(lambda each: each.from_picture(states))
    art = {Corners.from_number(int(number)): variants for number, variants in tiles.items()}
    return _layers(terrain.name, [terrain], art, reader.atlas)


def _layers(
    name: str, terrains: Sequence[TerrainEntry], art: CornerArt, atlas: Atlas
) -> Iterator[Layer]:
    """The layer of the art, and then one for each terrain that says whether it is solid."""
    drawn = sorted(art)
    glyphs = [terrain.glyphs for terrain in terrains]
    yield Layer(
        name=name,
        glyphs="".join(glyphs),
        choices=Choices({state: art[corners] for state, corners in enumerate(drawn)}),
        corners=CornerJoin(names=[each.name for each in terrains], glyphs=glyphs, drawn=drawn),
    )
    # A tile of the art lies on four cells, so it cannot tell an engine which of them is solid.
    # Transparent tiles on the cells themselves do that.
    for number, terrain in enumerate(terrains, 1):
        if terrain.solid is not None:
            yield Layer(
                name=f"{terrain.name} cells",
                glyphs=terrain.glyphs,
                choices=Choices({0: [Variant(atlas.add(atlas.tiles[NOTHING].copy()))]}),
                solid=terrain.solid,
                stands_for=CornerTerrain(name, number),
            )


def refuse_unused_keys(terrain: TerrainEntry, locate: LocateKey) -> None:
    keys = _UNUSED_KEYS if terrain.has_own_art else (*_UNUSED_KEYS, "variants")
    for key in keys:
        if getattr(terrain, key):
            message = f"{quote(key)} has no effect in a corner set."
            raise refusal(locate(key), "bad-tileset", message, "Remove it.")
