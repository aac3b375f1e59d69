"""Tiled's JSON map. Its tileset is embedded, since Phaser loads no other kind."""

import json
from collections.abc import Mapping

from msgspec.structs import asdict

from asciimap._formats.checksum import CHECKSUM_SLOT, fill_in_checksum
from asciimap._tiles.exports import tiled
from asciimap._tiles.exports.texts import storable
from asciimap._tiles.images import Size
from asciimap._tiles.joining import text
from asciimap._tiles.levels.level import Level, LevelObject, TileLayer
from asciimap._tiles.tilesets.sheets import CornerSet, Sheet, TerrainSet
from asciimap._tiles.tilesets.traits import NO_TRAITS, Property, Shape

_SHOWN = {"x": 0, "y": 0, "opacity": 1, "visible": True}


def write_tmj(level: Level, image_name: str) -> bytes:
    head = {
        # JSON has no comments. Tiled and Phaser pass over a key that they do not know.
        "comment": CHECKSUM_SLOT,
        "type": "map",
        **tiled.map_attributes(level, layer_count=len(level.layers) + 1),
        "tilesets": [_tileset(level.sheet, image_name)],
    }
    layers = [_tile_layer(number, layer) for number, layer in enumerate(level.layers, 1)]
    layers.append(_object_layer(len(layers) + 1, level.objects))
    return fill_in_checksum((_with_list(head, "layers", ",\n".join(layers)) + "\n").encode())


def _tile_layer(number: int, layer: TileLayer) -> str:
    head = {"type": "tilelayer", **tiled.layer_attributes(number, layer), **_SHOWN}
    rows = text.comma_rows(layer.tiles, text.numerals(layer.tiles), row_end=",\n")
    return _with_list(head, "data", rows.removesuffix(",\n"))


def _object_layer(number: int, objects: tuple[LevelObject, ...]) -> str:
    head = {"type": "objectgroup", **tiled.object_layer_attributes(number), **_SHOWN}
    lines = (_json(_object(number, each)) for number, each in enumerate(objects, 1))
    return _with_list(head, "objects", ",\n".join(lines))


def _object(number: int, each: LevelObject) -> dict[str, object]:
    return {
        **tiled.object_attributes(number, each),
        "rotation": 0,
        "properties": _properties(each.properties),
    }


def _properties(properties: Mapping[str, Property]) -> list[dict[str, object]]:
    return [
        {"name": name, "type": tiled.PROPERTY_TYPES[type(value)], "value": value}
        for name, value in properties.items()
    ]


def _tileset(sheet: Sheet, image_name: str) -> dict[str, object]:
    size = Size.of(sheet.pixels)
    tileset: dict[str, object] = {
        "firstgid": 1,
        "name": sheet.name,
        "image": tiled.source(image_name),
        "imagewidth": size.width,
        "imageheight": size.height,
        "tilewidth": sheet.tile_size.width,
        "tileheight": sheet.tile_size.height,
        "tilecount": sheet.tile_count,
        "columns": sheet.columns,
        **asdict(sheet.padding),
        "tiles": [_tile(tile, each, sheet) for tile, each in tiled.described_tiles(sheet)],
        "wangsets": [_wangset(terrain) for terrain in sheet.terrains],
    }
    if any(sheet.offset):
        tileset["tileoffset"] = {"x": sheet.offset[0], "y": sheet.offset[1]}
    if sheet.properties:
        tileset["properties"] = _properties(sheet.properties)
    return tileset


def _tile(tile: int, attributes: Mapping[str, object], sheet: Sheet) -> dict[str, object]:
    entry = dict(attributes)
    traits = sheet.traits.get(tile, NO_TRAITS)
    if traits.properties:
        entry["properties"] = _properties(traits.properties)
    if traits.shapes:
        shapes = [_shape(number, each) for number, each in enumerate(traits.shapes, 1)]
        group = {"type": "objectgroup", "draworder": "index", "objects": shapes}
        entry["objectgroup"] = {**group, **_SHOWN}
    if traits.frames:
        entry["animation"] = tiled.frame_attributes(tile, sheet)
    return entry


def _shape(number: int, shape: Shape) -> dict[str, object]:
    entry = {**tiled.shape_attributes(number, shape), "rotation": 0, "visible": True}
    if shape.properties:
        entry["properties"] = _properties(shape.properties)
    if shape.kind in tiled.LINES:
        points = [{"x": tiled.rounded(x), "y": tiled.rounded(y)} for x, y in shape.points]
        entry[shape.kind] = points
    elif shape.kind != "rectangle":
        entry[shape.kind] = True
    return entry


def _wangset(terrain: TerrainSet | CornerSet) -> dict[str, object]:
    """The terrain set of a TSX file, in JSON's words."""
    element = tiled.terrain_set(terrain)
    colors = [
        {"name": color.get("name"), "color": color.get("color"), "tile": -1, "probability": 1}
        for color in element.iter("wangcolor")
    ]
    tiles = [
        {
            "tileid": int(tile.attrib["tileid"]),
            "wangid": [int(color) for color in tile.attrib["wangid"].split(",")],
        }
        for tile in element.iter("wangtile")
    ]
    return {**element.attrib, "tile": -1, "colors": colors, "wangtiles": tiles}


def _with_list(head: Mapping[str, object], key: str, items: str) -> str:
    return text.ending_in_list(_json(head), key, items)


def _json(value: object) -> str:
    return json.dumps(_storable(value), ensure_ascii=False)


def _storable(value: object) -> object:
    """The value with its text spelled as in a TMX file, so that both name things alike."""
    if isinstance(value, str):
        return storable(value)
    if isinstance(value, list):
        return [_storable(each) for each in value]
    if isinstance(value, dict):
        return {key: _storable(each) for key, each in value.items()}
    return value
