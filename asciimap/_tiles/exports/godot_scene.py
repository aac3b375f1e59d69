"""A level as a scene of Godot 4.3 or later, which holds its own TileSet."""

import base64
import re
from collections import Counter
from collections.abc import Iterable, Iterator

import numpy as np

from asciimap._formats.checksum import CHECKSUM_SLOT
from asciimap._model.findings import Location, printable, refusal
from asciimap._tiles.exports import godot
from asciimap._tiles.exports.godot import string
from asciimap._tiles.joining.variation import NOTHING
from asciimap._tiles.levels.level import OBJECT_LAYER, Level, LevelObject, TileLayer
from asciimap._tiles.tilesets.objects import Property
from asciimap._tiles.tilesets.sheets import Sheet

_MOST_TILES_ON_A_SIDE = 2**15
"""A layer stores each coordinate in 16 bits with a sign."""

_NOT_IN_NODE_NAMES = re.compile(r'[.:@/"%]')

# These are the values of Godot's CanvasItem.TEXTURE_FILTER_NEAREST and TYPE_BOOL.
_NEAREST_PIXEL = 1
_TYPE_BOOL = 1


def write_tscn(level: Level, image_name: str) -> bytes:
    if max(level.width, level.height) > _MOST_TILES_ON_A_SIDE:
        message = (
            f"The level is {level.width:,} by {level.height:,} tiles, "
            f"and Godot stores {_MOST_TILES_ON_A_SIDE:,} on a side."
        )
        raise refusal(Location(level.name), "too-large", message, "Split it into smaller maps.")
    [root] = _node_names([level.name])
    _, *layer_names = _node_names([OBJECT_LAYER, *(layer.name for layer in level.layers)])
    sections = [
        # Format 4 lets an array of bytes be written in Base64.
        ["[gd_scene load_steps=4 format=4]", f"; {CHECKSUM_SLOT}"],
        *_tileset_sections(level.sheet, image_name),
        [f'[node name={string(root)} type="Node2D"]', f"texture_filter = {_NEAREST_PIXEL}"],
    ]
    for name, layer in zip(layer_names, level.layers, strict=True):
        sections.append(_layer_section(name, layer, level.sheet))
    sections.append([f'[node name="{OBJECT_LAYER}" type="Node2D" parent="."]'])
    object_names = _node_names(each.name for each in level.objects)
    for name, each in zip(object_names, level.objects, strict=True):
        sections += _object_sections(name, each, level.sheet)
    return godot.document(sections)


def _tileset_sections(sheet: Sheet, image_name: str) -> list[list[str]]:
    texture, atlas, tileset = godot.tileset_sections(sheet, image_name)
    declared = set(atlas)
    half_width, half_height = sheet.tile_size.width / 2, sheet.tile_size.height / 2
    # A shape's points count from the middle of its tile.
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    square = ", ".join(f"{x * half_width:g}, {y * half_height:g}" for x, y in corners)
    for tile in range(sheet.tile_count):
        row, column = divmod(tile, sheet.columns)
        key = f"{column}:{row}/0"
        if f"{key} = 0" not in declared:
            atlas.append(f"{key} = 0")
        if tile in sheet.solid:
            atlas.append(f"{key}/physics_layer_0/polygon_0/points = PackedVector2Array({square})")
            atlas.append(f"{key}/custom_data_0 = true")
    # Godot sets properties in order, and fits a source's tiles to the layers that exist by then.
    layers = [
        "physics_layer_0/collision_layer = 1",
        'custom_data_layer_0/name = "solid"',
        f"custom_data_layer_0/type = {_TYPE_BOOL}",
    ]
    return [texture, atlas, ['[sub_resource type="TileSet" id="TileSet_1"]', *layers, *tileset]]


def _layer_section(name: str, layer: TileLayer, sheet: Sheet) -> list[str]:
    ys, xs = np.nonzero(layer.tiles)
    rows, columns = np.divmod(layer.tiles[ys, xs].astype(np.intp) - 1, sheet.columns)
    # After the format's number, 0, each cell is six numbers of 16 bits: its x and y, the source,
    # the tile's column and row, and the alternative. The source and the alternative stay 0.
    cells = np.zeros((len(xs), 6), "<u2")
    cells[:, 0], cells[:, 1], cells[:, 3], cells[:, 4] = xs, ys, columns, rows
    data = base64.b64encode(bytes(2) + cells.tobytes()).decode()
    return [
        f'[node name={string(name)} type="TileMapLayer" parent="."]',
        "position = Vector2({}, {})".format(*layer.offset),
        f'tile_map_data = PackedByteArray("{data}")',
        'tile_set = SubResource("TileSet_1")',
    ]


def _object_sections(name: str, each: LevelObject, sheet: Sheet) -> Iterator[list[str]]:
    x, y, width, height = each.box
    # The name of a piece of metadata must be an identifier, so the user's keys are in a dictionary.
    entries = (f"{string(key)}: {_value(value)}" for key, value in each.properties.items())
    groups = f"groups=[{string(each.type)}]"
    yield [
        f'[node name={string(name)} type="Marker2D" parent="{OBJECT_LAYER}" {groups}]',
        f"position = Vector2({x + width / 2:.10g}, {y + height / 2:.10g})",
        f"metadata/name = {string(each.name)}",
        f"metadata/size = Vector2({width}, {height})",
        "metadata/properties = {" + ", ".join(entries) + "}",
    ]
    if each.tile != NOTHING:
        row, column = divmod(each.tile - 1, sheet.columns)
        margin, spacing = sheet.padding.margin, sheet.padding.spacing
        left, top = margin + column * (width + spacing), margin + row * (height + spacing)
        yield [
            f'[node name="picture" type="Sprite2D" parent={string(f"{OBJECT_LAYER}/{name}")}]',
            'texture = ExtResource("1")',
            "region_enabled = true",
            f"region_rect = Rect2({left}, {top}, {width}, {height})",
        ]


def _value(value: Property) -> str:
    return string(value) if isinstance(value, str) else str(value).lower()


def _node_names(names: Iterable[str]) -> list[str]:
    """Names that Godot allows, and that differ, as those of siblings must."""
    counts: Counter[str] = Counter()
    taken: dict[str, None] = {}
    for name in names:
        stem = _NOT_IN_NODE_NAMES.sub("_", printable(name)).strip() or "unnamed"
        unique = stem
        while unique in taken:
            counts[stem] += 1
            unique = f"{stem} {counts[stem] + 1}"
        taken[unique] = None
    return list(taken)
