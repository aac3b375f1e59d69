"""A level as a scene of Godot 4.3 or later, which holds its own TileSet."""

import base64
import re
from collections import Counter
from collections.abc import Iterable, Iterator

import numpy as np

from asciimap._formats.checksum import CHECKSUM_SLOT
from asciimap._model.findings import Location, printable, refusal
from asciimap._tiles.exports import godot, godot_tiles
from asciimap._tiles.exports.godot_values import dictionary, string
from asciimap._tiles.joining.variation import NOTHING
from asciimap._tiles.levels.level import OBJECT_LAYER, Level, LevelObject, TileLayer
from asciimap._tiles.levels.solids import SOLID
from asciimap._tiles.tilesets.sheets import Sheet
from asciimap._tiles.tilesets.traits import NO_TRAITS, Shape

_MOST_TILES_ON_A_SIDE = 2**15
"""A layer stores each coordinate in 16 bits with a sign."""

_NOT_IN_NODE_NAMES = re.compile(r'[.:@/"%]')

_NEAREST_PIXEL = 1
"""The value of Godot's CanvasItem.TEXTURE_FILTER_NEAREST."""


def write_tscn(level: Level, image_name: str) -> bytes:
    if max(level.width, level.height) > _MOST_TILES_ON_A_SIDE:
        message = (
            f"The level is {level.width:,} by {level.height:,} tiles, "
            f"and Godot stores {_MOST_TILES_ON_A_SIDE:,} on a side."
        )
        raise refusal(Location(level.name), "too-large", message, "Split it into smaller maps.")
    [root] = _node_names([level.name])
    _, *layer_names = _node_names([OBJECT_LAYER, *(layer.name for layer in level.layers)])
    animated = {each.tile - 1 for each in level.objects} & level.sheet.first_frames.keys()
    sections = [
        # Format 4 lets an array of bytes be written in Base64.
        ["[gd_scene format=4]", f"; {CHECKSUM_SLOT}"],
        *_tileset_sections(level.sheet, image_name),
        *(each for tile in sorted(animated) for each in _animation_sections(tile, level.sheet)),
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
    tiles = godot_tiles.tile_lines(sheet)
    texture, atlas, tileset = godot.tileset_sections(sheet, image_name, tiles)
    # Godot sets properties in order, and fits a source's tiles to the layers that exist by then.
    layers = godot_tiles.layer_lines(sheet)
    return [texture, atlas, ['[sub_resource type="TileSet" id="TileSet_1"]', *layers, *tileset]]


def _animation_sections(tile: int, sheet: Sheet) -> Iterator[list[str]]:
    """The frames of an object's picture. The tile is numbered as on the sheet."""
    entries = []
    for number, frame in enumerate(sheet.traits[tile].frames, sheet.first_frames[tile]):
        yield [
            f'[sub_resource type="AtlasTexture" id="AtlasTexture_{number}"]',
            'atlas = ExtResource("1")',
            f"region = {_region(number, sheet)}",
        ]
        texture = f'SubResource("AtlasTexture_{number}")'
        entries.append(f'{{"duration": {godot_tiles.seconds(frame)}, "texture": {texture}}}')
    frames = ", ".join(entries)
    yield [
        f'[sub_resource type="SpriteFrames" id="SpriteFrames_{tile}"]',
        f'animations = [{{"frames": [{frames}], "loop": true, "name": &"default", "speed": 1.0}}]',
    ]


def _layer_section(name: str, layer: TileLayer, sheet: Sheet) -> list[str]:
    ys, xs = np.nonzero(layer.tiles)
    places = np.array([godot_tiles.place_of(tile, sheet) for tile in range(sheet.still_count)])
    columns, rows = places[layer.tiles[ys, xs] - 1].T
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
    groups = f"groups=[{string(each.type)}]"
    yield [
        f'[node name={string(name)} type="Marker2D" parent="{OBJECT_LAYER}" {groups}]',
        f"position = Vector2({x + width / 2:.10g}, {y + height / 2:.10g})",
        f"metadata/name = {string(each.name)}",
        f"metadata/size = Vector2({width}, {height})",
        f"metadata/properties = {dictionary(each.properties)}",
    ]
    path = f"{OBJECT_LAYER}/{name}"
    if each.tile != NOTHING:
        yield _picture_section(path, each.tile - 1, sheet)
    if polygons := _collision_polygons(each, sheet):
        yield [f'[node name="body" type="StaticBody2D" parent={string(path)}]']
        for number, polygon in enumerate(polygons, 1):
            parent = string(f"{path}/body")
            yield [
                f'[node name="shape {number}" type="CollisionPolygon2D" parent={parent}]',
                f"polygon = {polygon}",
            ]


def _picture_section(parent: str, tile: int, sheet: Sheet) -> list[str]:
    if tile in sheet.first_frames:
        type = "AnimatedSprite2D"
        lines = [f'sprite_frames = SubResource("SpriteFrames_{tile}")', 'autoplay = "default"']
    else:
        type = "Sprite2D"
        region = f"region_rect = {_region(tile, sheet)}"
        lines = ['texture = ExtResource("1")', "region_enabled = true", region]
    if any(sheet.offset):
        lines.append("offset = Vector2({}, {})".format(*sheet.offset))
    return [f'[node name="picture" type="{type}" parent={string(parent)}]', *lines]


def _region(tile: int, sheet: Sheet) -> str:
    row, column = divmod(tile, sheet.columns)
    width, height = sheet.tile_size
    margin, spacing = sheet.padding.margin, sheet.padding.spacing
    left, top = margin + column * (width + spacing), margin + row * (height + spacing)
    return f"Rect2({left}, {top}, {width}, {height})"


def _collision_polygons(each: LevelObject, sheet: Sheet) -> list[str]:
    """The shapes of an object's picture or, if it is solid and has none, its whole box."""
    is_solid = each.properties.get(SOLID)
    shapes = sheet.traits.get(each.tile - 1, NO_TRAITS).shapes
    if is_solid is False:
        return []
    if is_solid is True and not shapes:
        shapes = (Shape.rectangle(-sheet.offset[0], -sheet.offset[1], *sheet.tile_size),)
    return list(godot_tiles.polygons(shapes, sheet))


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
