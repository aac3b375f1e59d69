"""What a Godot TileSet says of each tile: its weight, frames, collision and custom data."""

from collections.abc import Iterable, Iterator, Mapping

from asciimap._model.findings import Finding, Location, warning
from asciimap._tiles.exports.godot_values import dictionary, number, string, type_number, value
from asciimap._tiles.levels.solids import SOLID
from asciimap._tiles.tilesets.sheets import Sheet
from asciimap._tiles.tilesets.traits import NO_TRAITS, Frame, Property, Shape, Traits


def place_of(tile: int, sheet: Sheet) -> tuple[int, int]:
    """A tile's column and row. Godot wants an animated one to be the first of its frames."""
    row, column = divmod(sheet.first_frames.get(tile, tile), sheet.columns)
    return column, row


def seconds(frame: Frame) -> float:
    """Tiled stops at a frame that has no duration. Godot refuses one, so it gets a long one."""
    return frame.duration / 1000 or 1e9


def tile_lines(sheet: Sheet) -> Iterator[str]:
    """Declare every tile of a level's sheet."""
    data_layers = {name: index for index, name in enumerate(_data_types(sheet))}
    for tile in range(sheet.still_count):
        place = "{}:{}".format(*place_of(tile, sheet))
        traits = sheet.traits.get(tile, NO_TRAITS)
        for index, frame in enumerate(traits.frames):
            yield f"{place}/animation_frame_{index}/duration = {seconds(frame)}"
        yield f"{place}/0 = 0"
        if tile in sheet.weights:
            yield f"{place}/0/probability = {value(float(sheet.weights[tile]))}"
        if any(sheet.offset):
            right, down = sheet.offset
            yield f"{place}/0/texture_origin = Vector2i({-right}, {-down})"
        for index, polygon in enumerate(polygons(traits.shapes, sheet)):
            yield f"{place}/0/physics_layer_0/polygon_{index}/points = {polygon}"
        for name, data in _custom_data(traits).items():
            yield f"{place}/0/custom_data_{data_layers[name]} = {value(data)}"


def layer_lines(sheet: Sheet) -> Iterator[str]:
    """The TileSet's own lines, which the tiles need."""
    yield "physics_layer_0/collision_layer = 1"
    for index, (name, type) in enumerate(_data_types(sheet).items()):
        yield f"custom_data_layer_{index}/name = {string(name)}"
        yield f"custom_data_layer_{index}/type = {type}"
    if sheet.properties:
        yield f"metadata/properties = {dictionary(sheet.properties)}"


def polygons(shapes: Iterable[Shape], sheet: Sheet) -> Iterator[str]:
    """Godot counts their points from the middle of the cell."""
    left = sheet.offset[0] - sheet.tile_size.width / 2
    top = sheet.offset[1] - sheet.tile_size.height / 2
    for shape in shapes:
        if shape.has_area:
            points = (f"{number(left + x)}, {number(top + y)}" for x, y in shape.outline())
            yield f"PackedVector2Array({', '.join(points)})"


def check_shapes(sheet: Sheet, at: Location) -> Iterator[Finding]:
    """Warn of what Godot's tiles have no place for."""
    shapes = [shape for traits in sheet.traits.values() for shape in traits.shapes]
    if not all(shape.has_area for shape in shapes):
        message = "Collision shapes that are lines or points are left out of a Godot scene."
        yield warning(at, "ignored-setting", message, "Draw them as polygons in Tiled.")
    if any(shape.name or shape.type or shape.properties for shape in shapes):
        message = "The names and properties of collision shapes are left out of a Godot scene."
        yield warning(at, "ignored-setting", message, "Give them to the tile in Tiled.")


def _custom_data(traits: Traits) -> Mapping[str, Property]:
    return {"type": traits.type, **traits.properties} if traits.type else traits.properties


def _data_types(sheet: Sheet) -> dict[str, int]:
    """The name and the type of each layer of custom data."""
    values: dict[str, list[Property]] = {SOLID: [True]}
    for traits in sheet.traits.values():
        for name, data in _custom_data(traits).items():
            values.setdefault(name, []).append(data)
    return {name: type_number(each) for name, each in values.items()}
