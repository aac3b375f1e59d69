"""From a tiled map to a `Level`."""

from collections.abc import Callable, Iterable, Iterator, Mapping

import numpy as np
from msgspec.structs import replace

from asciimap._model.findings import Finding, warning
from asciimap._model.grid import Box
from asciimap._model.limits import MAX_LEVEL_OBJECTS, require_tiles_as_text
from asciimap._tiles.joining.corners import half_cell
from asciimap._tiles.joining.joins import cells_of
from asciimap._tiles.joining.variation import NOTHING, TileArray
from asciimap._tiles.levels.legend import LegendObjects
from asciimap._tiles.levels.level import Level, LevelObject, TileLayer
from asciimap._tiles.levels.solids import SOLID, Solids
from asciimap._tiles.tilesets.tiling import Tiling
from asciimap._tiles.tilesets.traits import NO_TRAITS


def build_level(
    tiling: Tiling,
    solids: Solids,
    file_names: Mapping[str, str],
    progress: Callable[[int, int], None],
) -> tuple[Level, list[Finding]]:
    """`progress` is told how many layers are done, and how many there are.

    `file_names` has the file of each map that stairs can lead to.
    """
    map, glyphs = tiling.map, tiling.glyphs
    typed_layers = [each for each in tiling.layers if cells_of(glyphs, each.glyphs).any()]
    require_tiles_as_text(glyphs.size * len(typed_layers), map.origin.at)

    layers: dict[str, TileArray] = {}
    for done, (name, tiles) in enumerate(tiling.tile_layers(), 1):
        if tiles.any() and (opened := solids.with_openings(name, tiles, glyphs)).any():
            layers[name] = opened
        progress(done, len(tiling.layers))

    legend = LegendObjects(tiling, file_names)
    typed = sum(int(cells_of(glyphs, kind.glyphs).sum()) for kind in tiling.tileset.objects)
    count = typed + len(legend.room_rectangles)
    objects: list[LevelObject] = []
    pictures: dict[str, TileArray] = {}
    findings = []
    if count > MAX_LEVEL_OBJECTS:
        message = (
            f"The level would have {count:,} objects, over the limit of {MAX_LEVEL_OBJECTS:,}, "
            "so it has none. Their pictures are layers of tiles."
        )
        findings.append(warning(map.origin.at, "too-many-objects", message, "Split the map."))
    else:
        names = [each.name for each in tiling.layers if each.is_object and each.name in layers]
        pictures = {name: layers.pop(name) for name in names}
        objects = _merged(list(_typed_objects(tiling, pictures)), legend)

    left, top = half_cell(*tiling.tileset.tile_size)
    offsets = {each.name: (-left, -top) if each.corners else (0, 0) for each in tiling.layers}
    level = Level(
        name=map.name,
        width=tiling.width,
        height=tiling.height,
        sheet=solids.sheet,
        layers=tuple(TileLayer(name, tiles, offsets[name]) for name, tiles in layers.items()),
        objects=tuple(_with_solid_doors(objects)),
        object_pictures=tuple(
            TileLayer(name, tiles, is_visible=False) for name, tiles in pictures.items()
        ),
    )
    return level, findings


def _typed_objects(tiling: Tiling, pictures: Mapping[str, TileArray]) -> Iterator[LevelObject]:
    """An object for each cell that holds the character of one."""
    width, height = tiling.tileset.tile_size
    for kind in tiling.tileset.objects:
        for y, x in np.argwhere(cells_of(tiling.glyphs, kind.glyphs)).tolist():
            tile = pictures[kind.name].item(y, x) if kind.name in pictures else NOTHING
            box = Box(x * width, y * height, width, height)
            of_tile = tiling.tileset.traits.get(tile, NO_TRAITS).properties
            yield LevelObject(kind.name, kind.type, box, {**of_tile, **kind.properties}, tile)


def _merged(typed: list[LevelObject], legend: Iterable[LevelObject]) -> list[LevelObject]:
    """An entry of the legend and a typed object of its type on its tile are one object."""
    objects = list(typed)
    unnamed = {(each.type, each.box): index for index, each in enumerate(typed)}
    for entry in legend:
        index = unnamed.pop((entry.type, entry.box), None)
        if index is None:
            objects.append(entry)
        else:
            properties = {**typed[index].properties, **entry.properties}
            objects[index] = replace(entry, properties=properties, tile=typed[index].tile)
    return objects


def _with_solid_doors(objects: Iterable[LevelObject]) -> Iterator[LevelObject]:
    """A locked or secret door stops the player, unless the tileset says otherwise."""
    for each in objects:
        is_shut = each.properties.get("locked") or each.properties.get("secret")
        if each.type == "door" and is_shut:
            yield replace(each, properties={SOLID: True, **each.properties})
        else:
            yield each
