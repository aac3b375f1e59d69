"""Parse a Tiled tileset. Nothing here knows of our own tileset files."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

import numpy as np
from msgspec import Struct

from asciimap._model.findings import AsciimapError, Finding, Location, quote, refusal, warning
from asciimap._model.limits import MAX_TSX_BYTES, MAX_TSX_TILES
from asciimap._tiles.images import Pixels, Size
from asciimap._tiles.joining.joins import Toward
from asciimap._tiles.tilesets.padding import WIDEST_PADDING, Padding
from asciimap._tiles.tilesets.schema import LARGEST_TILE

NO_COLOR = 0
"""Tiled numbers the colours of a terrain set from 1."""

_MOST_COLORS = 254
_LAST_TILE = 2**28
_GREATEST_PROBABILITY = 1_000_000
_SAVE_AGAIN = "Open it in Tiled 1.5 or later, and save it again."

Colors = tuple[int, ...]
"""A tile's colour towards each neighbour, in the order of `Toward`."""


class TiledTerrainSet(Struct, frozen=True):
    name: str
    type: str
    """`corner`, `edge` or `mixed`."""
    color_names: Sequence[str]
    tiles: Mapping[int, Colors]
    """By the tile's number on the sheet."""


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


class _Parser(Struct, frozen=True):
    at: Location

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
        return TiledTileset(
            at=self.at,
            image=image.attrib["source"],
            image_size=self._image_size(image),
            transparent_color=self._transparent_color(image),
            tile_size=Size(
                self._integer(root, "tilewidth", 1, LARGEST_TILE),
                self._integer(root, "tileheight", 1, LARGEST_TILE),
            ),
            padding=Padding(
                self._integer(root, "margin", 0, WIDEST_PADDING, default="0"),
                self._integer(root, "spacing", 0, WIDEST_PADDING, default="0"),
            ),
            probabilities={
                self._integer(tile, "id", 0, _LAST_TILE): self._probability(tile)
                for tile in root.iterfind("tile[@probability]")
            },
            terrain_sets=terrain_sets,
            findings=list(self._ignored_settings(root)),
        )

    def _terrain_set(self, element: Element) -> TiledTerrainSet:
        name = element.get("name", "")
        if "type" not in element.attrib:
            message = f"The terrain set {quote(name)} is in the form of Tiled 1.4 or earlier."
            raise refusal(self.at, "bad-tsx", message, _SAVE_AGAIN)
        if element.get("type") not in ("corner", "edge", "mixed"):
            raise self._bad_value(element, "type", "corner, edge or mixed")
        names = self._color_names(element.findall("wangcolor"))
        tiles = {}
        for tile in element.iterfind("wangtile"):
            words = tile.get("wangid", "").split(",")
            colors = [_whole_number(word, 0, len(names)) for word in words]
            if len(colors) != len(Toward) or None in colors:
                raise self._bad_value(tile, "wangid", f"eight numbers from 0 to {len(names)}")
            tiles[self._integer(tile, "tileid", 0, _LAST_TILE)] = tuple(map(int, words))
        return TiledTerrainSet(name, element.attrib["type"], names, tiles)

    def _old_terrain_set(self, root: Element) -> TiledTerrainSet:
        """Before version 1.5, a tileset had one corner set, with its colours numbered from 0."""
        names = self._color_names(root.findall("terraintypes/terrain"))
        tiles = {}
        for tile in root.iterfind("tile[@terrain]"):
            words = tile.attrib["terrain"].split(",")
            last = len(names) - 1
            if len(words) != 4 or any(
                _whole_number(word, 0, last) is None for word in words if word
            ):
                raise self._bad_value(tile, "terrain", f"four numbers from 0 to {last}")
            nw, ne, sw, se = (int(word) + 1 if word else NO_COLOR for word in words)
            colors: Colors = (NO_COLOR, ne, NO_COLOR, se, NO_COLOR, sw, NO_COLOR, nw)
            tiles[self._integer(tile, "id", 0, _LAST_TILE)] = colors
        return TiledTerrainSet("Terrains", "corner", names, tiles)

    def _color_names(self, elements: list[Element]) -> list[str]:
        if len(elements) > _MOST_COLORS:
            message = f"A terrain set is over the limit of {_MOST_COLORS} colours."
            raise refusal(self.at, "too-large", message, "Split it in Tiled.")
        return [element.get("name", "") for element in elements]

    def _image_size(self, image: Element) -> Size | None:
        if "width" not in image.attrib or "height" not in image.attrib:
            return None
        width = self._integer(image, "width", 0, _LAST_TILE)
        return Size(width, self._integer(image, "height", 0, _LAST_TILE))

    def _transparent_color(self, image: Element) -> bytes | None:
        if "trans" not in image.attrib:
            return None
        digits = image.attrib["trans"].removeprefix("#")
        if not re.fullmatch("[0-9a-fA-F]{6}", digits):
            raise self._bad_value(image, "trans", "a colour such as ff00ff")
        return bytes.fromhex(digits)

    def _probability(self, tile: Element) -> float:
        try:
            probability = float(tile.attrib["probability"])
        except ValueError:
            probability = math.nan
        if not 0 <= probability <= _GREATEST_PROBABILITY:
            raise self._bad_value(tile, "probability", f"from 0 to {_GREATEST_PROBABILITY:,}")
        return probability

    def _ignored_settings(self, root: Element) -> Iterator[Finding]:
        offset = root.find("tileoffset")
        if offset is not None and set(offset.attrib.values()) - {"0"}:
            message = "The tileset's drawing offset is ignored: each tile is drawn on its cell."
            yield warning(self.at, "ignored-setting", message, "Set it to 0 in Tiled.")

    def _integer(self, element: Element, key: str, least: int, most: int, default: str = "") -> int:
        number = _whole_number(element.get(key, default), least, most)
        if number is None:
            raise self._bad_value(element, key, f"a whole number from {least} to {most:,}")
        return number

    def _bad_value(self, element: Element, key: str, expected: str) -> AsciimapError:
        value = quote(element.attrib[key]) if key in element.attrib else "missing"
        message = f"The {key} of a <{element.tag}> is {value}, but must be {expected}."
        return refusal(self.at, "bad-tsx", message, "Correct it, or save the tileset from Tiled.")


def _whole_number(text: str, least: int, most: int) -> int | None:
    if re.fullmatch(" *[0-9]{1,9} *", text) and least <= int(text) <= most:
        return int(text)
    return None
