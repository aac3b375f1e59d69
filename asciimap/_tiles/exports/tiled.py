"""Tiled's files: a TSX tileset with its terrain sets, and a TMX map."""

from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element, indent, tostring

from msgspec.structs import asdict

from asciimap._formats.checksum import CHECKSUM_SLOT, fill_in_checksum
from asciimap._tiles.exports.brushes import marker_color
from asciimap._tiles.exports.texts import storable
from asciimap._tiles.images import Size
from asciimap._tiles.joining import text
from asciimap._tiles.joining.corners import NO_TERRAIN
from asciimap._tiles.joining.joins import SIDES, Toward
from asciimap._tiles.joining.variation import NOTHING
from asciimap._tiles.levels.level import OBJECT_LAYER, Level, LevelObject, TileLayer
from asciimap._tiles.tilesets.sheets import CornerSet, Sheet, TerrainSet
from asciimap._tiles.tilesets.traits import NO_TRAITS, ColorProperty, Property, Shape

_VERSION = "1.8"

PROPERTY_TYPES = {bool: "bool", int: "int", float: "float", str: "string", ColorProperty: "color"}

LINES = ("polygon", "polyline")
"""The shapes that Tiled stores as a list of points."""

# Tiled numbers the colours of a terrain set from 1. It drops a tile that has no colour at all,
# so what is not joined has a colour too.
_NO_COLOR = 0
_JOINED = 1
_NOT_JOINED = 2


def write_tsx(sheet: Sheet, image_name: str) -> bytes:
    root = _element(
        "tileset",
        version=_VERSION,
        name=sheet.name,
        tilewidth=sheet.tile_size.width,
        tileheight=sheet.tile_size.height,
        **{key: pixels for key, pixels in asdict(sheet.padding).items() if pixels},
        tilecount=sheet.tile_count,
        columns=sheet.columns,
    )
    if any(sheet.offset):
        root.append(_element("tileoffset", x=sheet.offset[0], y=sheet.offset[1]))
    if sheet.properties:
        root.append(_properties(sheet.properties))
    size = Size.of(sheet.pixels)
    root.append(_element("image", source=source(image_name), width=size.width, height=size.height))
    root.extend([_tile(tile, attributes, sheet) for tile, attributes in described_tiles(sheet)])
    if sheet.terrains:
        wangsets = _element("wangsets")
        wangsets.extend([terrain_set(terrain) for terrain in sheet.terrains])
        root.append(wangsets)
    return _document(root)


def write_tmx(level: Level, tileset_name: str) -> bytes:
    # Version 0.1 wrote coins and chests as layers of tiles, and programs look for them there.
    tile_layers = [*level.layers, *level.object_pictures]
    layers = [_layer(number, layer) for number, layer in enumerate(tile_layers, 1)]
    if level.objects:
        group = _element("objectgroup", **object_layer_attributes(len(layers) + 1))
        group.extend([_object(number, each) for number, each in enumerate(level.objects, 1)])
        layers.append(group)
    root = _element("map", **map_attributes(level, layer_count=len(layers)))
    root.append(_element("tileset", firstgid=1, source=source(tileset_name)))
    root.extend(layers)
    return _document(root)


def map_attributes(level: Level, layer_count: int) -> dict[str, object]:
    """This and the three functions after it give what XML and JSON say in the same words."""
    return {
        "version": _VERSION,
        "width": level.width,
        "height": level.height,
        "tilewidth": level.sheet.tile_size.width,
        "tileheight": level.sheet.tile_size.height,
        "orientation": "orthogonal",
        "renderorder": "right-down",
        "infinite": False,
        "nextlayerid": layer_count + 1,
        "nextobjectid": len(level.objects) + 1,
    }


def layer_attributes(number: int, layer: TileLayer) -> dict[str, object]:
    height, width = layer.tiles.shape
    attributes = {"id": number, "name": layer.name, "width": width, "height": height}
    if any(layer.offset):
        attributes["offsetx"], attributes["offsety"] = layer.offset
    if not layer.is_visible:
        attributes["visible"] = False
    return attributes


def object_layer_attributes(number: int) -> dict[str, object]:
    return {"id": number, "name": OBJECT_LAYER, "draworder": "index"}


def object_attributes(number: int, each: LevelObject) -> dict[str, object]:
    attributes = {"id": number, "name": each.name, "type": each.type, **each.box._asdict()}
    if each.tile == NOTHING:
        # Tiled would draw the outline of a visible one into pictures of the map.
        return {**attributes, "visible": False}
    # Tiled places an object that has a picture by its bottom left corner.
    return {**attributes, "y": each.box.y + each.box.height, "gid": each.tile, "visible": True}


def _layer(number: int, layer: TileLayer) -> Element:
    rows = text.comma_rows(layer.tiles, text.numerals(layer.tiles), row_end=",\n")
    data = _element("data", encoding="csv")
    data.text = "\n" + rows.removesuffix(",\n") + "\n"
    element = _element("layer", **layer_attributes(number, layer))
    element.append(data)
    return element


def _object(number: int, each: LevelObject) -> Element:
    element = _element("object", **object_attributes(number, each))
    if each.properties:
        element.append(_properties(each.properties))
    return element


def _properties(properties: Mapping[str, Property]) -> Element:
    element = _element("properties")
    for name, value in properties.items():
        spelled = str(value).lower() if isinstance(value, bool) else value
        kind = PROPERTY_TYPES[type(value)]
        element.append(_element("property", name=name, type=kind, value=spelled))
    return element


def described_tiles(sheet: Sheet) -> Iterator[tuple[int, dict[str, object]]]:
    """The number and the attributes of each tile of which there is something to say."""
    for tile in sorted({*sheet.weights, *sheet.traits}):
        traits = sheet.traits.get(tile, NO_TRAITS)
        attributes: dict[str, object] = {"id": tile}
        if traits.type:
            attributes["type"] = traits.type
        if tile in sheet.weights:
            attributes["probability"] = sheet.weights[tile]
        if len(attributes) > 1 or traits.frames or traits.properties or traits.shapes:
            yield tile, attributes


def frame_attributes(tile: int, sheet: Sheet) -> list[dict[str, int]]:
    frames = enumerate(sheet.traits[tile].frames, sheet.first_frames[tile])
    return [{"tileid": number, "duration": frame.duration} for number, frame in frames]


def shape_attributes(number: int, shape: Shape) -> dict[str, object]:
    """A line's own place is the tile's corner, so that its points need no change."""
    box = (0, 0, 0, 0) if shape.kind in LINES else map(rounded, shape.bounds)
    place = dict(zip(("x", "y", "width", "height"), box, strict=True))
    return {"id": number, "name": shape.name, "type": shape.type, **place}


def rounded(pixels: float) -> float:
    return round(pixels) if pixels == round(pixels) else round(pixels, 4)


def _tile(tile: int, attributes: Mapping[str, object], sheet: Sheet) -> Element:
    element = _element("tile", **attributes)
    traits = sheet.traits.get(tile, NO_TRAITS)
    if traits.properties:
        element.append(_properties(traits.properties))
    if traits.shapes:
        group = _element("objectgroup", draworder="index")
        group.extend([_shape(number, each) for number, each in enumerate(traits.shapes, 1)])
        element.append(group)
    if traits.frames:
        animation = _element("animation")
        animation.extend([_element("frame", **each) for each in frame_attributes(tile, sheet)])
        element.append(animation)
    return element


def _shape(number: int, shape: Shape) -> Element:
    element = _element("object", **shape_attributes(number, shape))
    if shape.properties:
        element.append(_properties(shape.properties))
    if shape.kind in LINES:
        points = " ".join(f"{rounded(x)},{rounded(y)}" for x, y in shape.points)
        element.append(_element(shape.kind, points=points))
    elif shape.kind != "rectangle":
        element.append(_element(shape.kind))
    return element


def terrain_set(terrain: TerrainSet | CornerSet) -> Element:
    """A terrain set, which Tiled's files still call by its old name."""
    if isinstance(terrain, CornerSet):
        return _corner_wangset(terrain)
    has_corners = terrain.kind != 16
    set_type = "mixed" if has_corners else "edge"
    wangset = _element("wangset", name=terrain.name, type=set_type, tile=-1)
    for name, color in ((terrain.name, "#3fa7d6"), (f"not {terrain.name}", "#ee6352")):
        wangset.append(_element("wangcolor", name=name, color=color, tile=-1, probability=1))
    for tile, state in sorted(terrain.states.items()):
        wangid = _wangid(state, has_corners=has_corners)
        wangset.append(_element("wangtile", tileid=tile, wangid=wangid))
    return wangset


def _corner_wangset(terrain: CornerSet) -> Element:
    names = list(terrain.terrain_names)
    if any(NO_TERRAIN in corners for corners in terrain.corners.values()):
        names.append(f"not {terrain.name}")
    wangset = _element("wangset", name=terrain.name, type="corner", tile=-1)
    for number, name in enumerate(names):
        color = "#" + bytes(round(255 * level) for level in marker_color(number)).hex()
        wangset.append(_element("wangcolor", name=name, color=color, tile=-1, probability=1))
    for tile, corners in sorted(terrain.corners.items()):
        nw, ne, sw, se = (len(names) if each == NO_TERRAIN else each for each in corners)
        wangid = ",".join(f"{_NO_COLOR},{color}" for color in (ne, se, sw, nw))
        wangset.append(_element("wangtile", tileid=tile, wangid=wangid))
    return wangset


def _wangid(state: int, *, has_corners: bool) -> str:
    """The colour towards each neighbour. Tiled goes clockwise from north, as `Toward` does."""
    colors = []
    for toward in Toward:
        is_side = toward.value & SIDES
        if not is_side and not has_corners:
            colors.append(_NO_COLOR)
        elif state & toward.value:
            colors.append(_JOINED)
        else:
            colors.append(_NOT_JOINED)
    return ",".join(map(str, colors))


def source(file_name: str) -> str:
    """A file's name for a `source`. Tiled takes a bare name with a colon in it for a URL."""
    return f"./{file_name}" if ":" in file_name else file_name


def _element(tag: str, /, **attributes: object) -> Element:
    return Element(tag, {key: _attribute(value) for key, value in attributes.items()})


def _attribute(value: object) -> str:
    return str(int(value)) if isinstance(value, bool) else storable(str(value))


def _document(root: Element) -> bytes:
    indent(root, " ")
    head = f'<?xml version="1.0" encoding="UTF-8"?>\n<!-- {CHECKSUM_SLOT} -->\n'
    return fill_in_checksum(f"{head}{tostring(root, 'unicode')}\n".encode())
