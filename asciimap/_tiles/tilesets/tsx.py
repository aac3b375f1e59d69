"""Parse a Tiled tileset. Nothing here knows of our own tileset files."""

import re
from collections.abc import Iterator, Mapping, Sequence
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from asciimap._model.findings import Finding, Location, listing, quote, refusal, warning
from asciimap._model.limits import MAX_TSX_BYTES, MAX_TSX_TILES
from asciimap._tiles.images import Pixels, Size
from asciimap._tiles.joining.joins import Toward
from asciimap._tiles.tilesets.padding import WIDEST_PADDING, Padding
from asciimap._tiles.tilesets.schema import LARGEST_TILE
from asciimap._tiles.tilesets.traits import LARGEST_INTEGER, NO_TRAITS, Frame, Property, Traits
from asciimap._tiles.tilesets.tsx_values import PROPERTY_TYPES, ValueReader, type_of, whole_number
from asciimap._tiles.tilesets.turns import Turn, allowed_turns

NO_COLOR = 0
"""Tiled numbers the colours of a terrain set from 1."""

_MOST_COLORS = 254
_LAST_TILE = 2**28
_GREATEST_PROBABILITY = 1_000_000
_SAVE_AGAIN = "Open it in Tiled 1.5 or later, and save it again."
_UNUSED_SETTINGS = {
    "class": "the tileset's class",
    "objectalignment": "the object alignment",
    "tilerendersize": "the tile render size",
    "fillmode": "the fill mode",
    "backgroundcolor": "the background colour",
}

Colors = tuple[int, ...]
"""A tile's colour towards each neighbour, in the order of `Toward`."""


class TiledTerrainSet(Struct, frozen=True):
    name: str
    type: str
    """`corner`, `edge` or `mixed`."""
    color_names: Sequence[str]
    tiles: Mapping[int, Colors]
    """By the tile's number on the sheet."""


class TiledTile(Struct, frozen=True):
    traits: Traits
    """All but its frames, whose pixels are not known yet."""
    frames: Sequence[tuple[int, int]]
    """The number and the duration of each."""


class TiledTileset(Struct, frozen=True):
    at: Location
    image: str
    """Its path from the folder of the tileset."""
    image_size: Size | None
    """The size that the image had when the tileset was saved."""
    transparent_color: bytes | None
    tile_size: Size
    padding: Padding
    probabilities: Mapping[int, float]
    terrain_sets: Sequence[TiledTerrainSet]
    tiles: Mapping[int, TiledTile]
    offset: tuple[int, int]
    turns: Sequence[Turn]
    """Those that the artist allows."""
    properties: Mapping[str, Property]
    findings: Sequence[Finding]

    def prepare(self, image: Pixels) -> Pixels:
        """Its image, with the transparent colour taken out. Refuses one of another width."""
        size = Size.of(image)
        if self.image_size and self._columns(self.image_size) not in (0, self._columns(size)):
            message = (
                f"The image was {self.image_size} pixels when the tileset was saved, and is {size} "
                "now, so its tiles have other numbers."
            )
            remedy = "Open the tileset in Tiled, let it adjust the tiles, and save it."
            raise refusal(self.at, "bad-tsx", message, remedy)
        if self.transparent_color is None:
            return image
        is_transparent = (image[..., :3] == list(self.transparent_color)).all(axis=-1)
        return np.where(is_transparent[..., np.newaxis], np.uint8(0), image)

    def traits(self, sheet: Pixels) -> dict[tuple[int, int], Traits]:
        """By column and row, for the tiles that have any. `sheet` is indexed `[row, column]`."""
        rows, columns = sheet.shape[:2]

        def frame(number: int, duration: int) -> Frame:
            self.require_tile(number, rows * columns, "An animation")
            return Frame(sheet[divmod(number, columns)], duration)

        traits = {}
        for number, tile in self.tiles.items():
            row, column = divmod(number, columns)
            # Tiled keeps what it knew of tiles that were cropped from the image.
            if row < rows and (tile.frames or tile.traits != NO_TRAITS):
                frames = tuple(frame(*each) for each in tile.frames)
                traits[column, row] = replace(tile.traits, frames=frames)
        return traits

    def require_tile(self, number: int, count: int, user: str) -> None:
        if number >= count:
            message = f"{user} has tile {number}, but the image ends at tile {count - 1}."
            remedy = "Open the tileset in Tiled, and check its image and its tile size."
            raise refusal(self.at, "bad-tsx", message, remedy)

    def _columns(self, image_size: Size) -> int:
        return self.padding.tiles_along(image_size.width, self.tile_size.width)


def parse_tsx(data: bytes, at: Location) -> TiledTileset:
    return _Parser(at).tileset(_parse_xml(data, at))


def _parse_xml(data: bytes, at: Location) -> Element:
    if len(data) > MAX_TSX_BYTES:
        message = f"This Tiled tileset is over the limit of {MAX_TSX_BYTES >> 20} MiB."
        raise refusal(at, "too-large", message, "Split it in Tiled.")
    if data.lstrip().startswith(b"{"):
        message = "This is JSON, and only Tiled's XML is read."
        raise refusal(at, "bad-tsx", message, "Save it from Tiled as a .tsx file.")

    def refuse_declarations(
        _name: str, _system: str | None, _public: str | None, has_declarations: bool
    ) -> None:
        if has_declarations:
            message = "This file has XML declarations of its own, which Tiled never writes."
            raise refusal(at, "bad-tsx", message, _SAVE_AGAIN)

    # Expat opens no other file. With no declarations, there is no entity for it to expand either.
    builder = TreeBuilder()
    parser = expat.ParserCreate()
    parser.StartDoctypeDeclHandler = refuse_declarations
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    try:
        parser.Parse(data, True)
    except expat.ExpatError as failure:
        where = Location(at.path, failure.lineno, failure.offset + 1)
        message = f"This is not XML: {expat.ErrorString(failure.code)}."
        raise refusal(where, "bad-tsx", message, _SAVE_AGAIN) from None
    except (LookupError, ValueError):
        message = "This file declares an encoding that cannot be read."
        raise refusal(at, "bad-tsx", message, _SAVE_AGAIN) from None
    root = builder.close()
    if root.tag != "tileset":
        message = f"This is a {quote(root.tag)}, not a Tiled tileset."
        remedy = "Name a .tsx file. Tiled can export a tileset that is embedded in a map."
        raise refusal(at, "bad-tsx", message, remedy)
    return root


class _Parser(ValueReader, frozen=True):
    def tileset(self, root: Element) -> TiledTileset:
        image = root.find("image")
        if image is None or not image.get("source"):
            message = "This tileset has no one image that holds all its tiles."
            remedy = 'In Tiled, make one that is "Based on Tileset Image".'
            raise refusal(self.at, "bad-tsx", message, remedy)
        if root.find("grid[@orientation='isometric']") is not None:
            message = "This tileset is isometric, and a map's cells are rectangles."
            raise refusal(self.at, "bad-tsx", message, "Use an orthogonal tileset.")
        marked_tiles = root.findall("wangsets/wangset/wangtile") + root.findall("tile[@terrain]")
        if len(marked_tiles) > MAX_TSX_TILES:
            message = f"Its terrain sets are over the limit of {MAX_TSX_TILES:,} tiles."
            raise refusal(self.at, "too-large", message, "Split it in Tiled.")
        terrain_sets = [self._terrain_set(each) for each in root.iterfind("wangsets/wangset")]
        if root.find("terraintypes") is not None:
            terrain_sets.append(self._old_terrain_set(root))
        size = Size(
            self.integer(root, "tilewidth", 1, LARGEST_TILE),
            self.integer(root, "tileheight", 1, LARGEST_TILE),
        )
        findings = []
        if left_out := dict.fromkeys(_left_out(root, size)):
            message = f"Levels leave out {listing(left_out, most=20)}."
            remedy = "If your game needs any of that, set it in the engine."
            findings.append(warning(self.at, "ignored-setting", message, remedy))
        return TiledTileset(
            at=self.at,
            image=image.attrib["source"],
            image_size=self._image_size(image),
            transparent_color=self._transparent_color(image),
            tile_size=size,
            padding=Padding(
                self.integer(root, "margin", 0, WIDEST_PADDING, default="0"),
                self.integer(root, "spacing", 0, WIDEST_PADDING, default="0"),
            ),
            probabilities={
                self.integer(tile, "id", 0, _LAST_TILE): self.number(
                    tile, "probability", 0, _GREATEST_PROBABILITY
                )
                for tile in root.iterfind("tile[@probability]")
            },
            terrain_sets=terrain_sets,
            tiles={
                self.integer(tile, "id", 0, _LAST_TILE): self._tile(tile)
                for tile in root.iterfind("tile")
            },
            offset=self._offset(root),
            turns=_turns(root, size),
            properties=self.properties(root),
            findings=findings,
        )

    def _terrain_set(self, element: Element) -> TiledTerrainSet:
        name = element.get("name", "")
        if "type" not in element.attrib:
            message = f"The terrain set {quote(name)} is in the form of Tiled 1.4 or earlier."
            raise refusal(self.at, "bad-tsx", message, _SAVE_AGAIN)
        if element.get("type") not in ("corner", "edge", "mixed"):
            raise self.bad_value(element, "type", "corner, edge or mixed")
        names = self._color_names(element.findall("wangcolor"))
        tiles = {}
        for tile in element.iterfind("wangtile"):
            words = tile.get("wangid", "").split(",")
            colors = [whole_number(word, 0, len(names)) for word in words]
            if len(colors) != len(Toward) or None in colors:
                raise self.bad_value(tile, "wangid", f"eight numbers from 0 to {len(names)}")
            tiles[self.integer(tile, "tileid", 0, _LAST_TILE)] = tuple(map(int, words))
        return TiledTerrainSet(name, element.attrib["type"], names, tiles)

    def _old_terrain_set(self, root: Element) -> TiledTerrainSet:
        """Before version 1.5, a tileset had one corner set, with its colours numbered from 0."""
        names = self._color_names(root.findall("terraintypes/terrain"))
        tiles = {}
        for tile in root.iterfind("tile[@terrain]"):
            words = tile.attrib["terrain"].split(",")
            last = len(names) - 1
            if len(words) != 4 or any(
                whole_number(word, 0, last) is None for word in words if word
            ):
                raise self.bad_value(tile, "terrain", f"four numbers from 0 to {last}")
            nw, ne, sw, se = (int(word) + 1 if word else NO_COLOR for word in words)
            colors: Colors = (NO_COLOR, ne, NO_COLOR, se, NO_COLOR, sw, NO_COLOR, nw)
            tiles[self.integer(tile, "id", 0, _LAST_TILE)] = colors
        return TiledTerrainSet("Terrains", "corner", names, tiles)

    def _color_names(self, elements: list[Element]) -> list[str]:
        if len(elements) > _MOST_COLORS:
            message = f"A terrain set is over the limit of {_MOST_COLORS} colours."
            raise refusal(self.at, "too-large", message, "Split it in Tiled.")
        return [element.get("name", "") for element in elements]

    def _image_size(self, image: Element) -> Size | None:
        if "width" not in image.attrib or "height" not in image.attrib:
            return None
        width = self.integer(image, "width", 0, _LAST_TILE)
        return Size(width, self.integer(image, "height", 0, _LAST_TILE))

    def _transparent_color(self, image: Element) -> bytes | None:
        if "trans" not in image.attrib:
            return None
        digits = image.attrib["trans"].removeprefix("#")
        if not re.fullmatch("[0-9a-fA-F]{6}", digits):
            raise self.bad_value(image, "trans", "a colour such as ff00ff")
        return bytes.fromhex(digits)

    def _tile(self, element: Element) -> TiledTile:
        frames = [
            (
                self.integer(frame, "tileid", 0, _LAST_TILE),
                self.integer(frame, "duration", 0, LARGEST_INTEGER),
            )
            for frame in element.iterfind("animation/frame")
        ]
        shapes = tuple(self.shape(each) for each in element.iterfind("objectgroup/object"))
        traits = Traits(properties=self.properties(element), shapes=shapes, type=type_of(element))
        return TiledTile(traits, frames)

    def _offset(self, root: Element) -> tuple[int, int]:
        element = root.find("tileoffset")
        if element is None:
            return 0, 0
        x, y = (self.integer(element, key, -_LAST_TILE, _LAST_TILE, default="0") for key in "xy")
        return x, y


def _turns(root: Element, size: Size) -> list[Turn]:
    horizontal, vertical, rotate = (
        root.find(f"transformations[@{key}='1']") is not None
        for key in ("hflip", "vflip", "rotate")
    )
    return allowed_turns(horizontal=horizontal, vertical=vertical, rotate=rotate, size=size)


def _left_out(root: Element, size: Size) -> Iterator[str]:
    """Name what the tileset has and a level will not."""
    for element in root.iterfind(".//properties/property[@type]"):
        if (type := element.attrib["type"]) not in PROPERTY_TYPES:
            yield f"the {type} property {quote(element.get('name', ''))}"
    for element in (*root.iter("wangset"), *root.iter("wangcolor"), *root.iter("terrain")):
        name = quote(element.get("name", ""))
        if element.find("properties") is not None or "class" in element.attrib:
            yield f"the class and properties of {name}"
        if element.get("probability", "1") != "1":
            yield f"the probability of the terrain {name}"
    if root.find("tile/objectgroup/properties") is not None:
        yield "the properties of a tile's collision layer"
    if root.find("tile/objectgroup/object/capsule") is not None:
        yield "the round ends of capsules"
    if root.find("transformations[@rotate='1']") is not None and size.width != size.height:
        yield "quarter turns, since the tiles are not square"
    yield from (words for key, words in _UNUSED_SETTINGS.items() if key in root.attrib)
