"""The files that a tiled map is saved as.

`export` works out their contents and touches nothing. `save` then writes them in one call.
"""

from collections.abc import Sequence
from pathlib import Path

from asciimap._formats.checksum import add_png_checksum
from asciimap._formats.detection import suffix_of
from asciimap._model.findings import NOWHERE, Location, quote, refusal
from asciimap._model.limits import require_pixels, require_tiles_as_text
from asciimap._model.map import Map
from asciimap._model.progress import Progress
from asciimap._tiles.exports import painting
from asciimap._tiles.exports.brushes import check_terrains
from asciimap._tiles.exports.playground import page
from asciimap._tiles.images import write_png
from asciimap._tiles.joining import text
from asciimap._tiles.levels.formats import LEVEL_FORMATS
from asciimap._tiles.tilesets.tileset import Tileset
from asciimap._tiles.tilesets.tiling import Tiling
from asciimap._workspace import files
from asciimap._workspace.guard import save_outputs
from asciimap._workspace.names import file_names
from asciimap._workspace.outputs import Export, Output


def _no_progress(done: int, steps: int) -> None:
    """Stands in when the caller does not follow the progress."""


def save(
    tiling: Tiling | Sequence[Tiling],
    path: files.StrPath,
    *,
    scale: int = 1,
    progress: Progress = _no_progress,
    force: bool = False,
) -> list[Path]:
    """Write a `.png`, a `.tmx`, `.tmj` or `.tscn` level, a `.json` of states or an `.html` page.

    Of several tilings, each is written to a file that has its map's name added.
    `progress(done, steps)` is called as it goes.
    """
    tilings = [tiling] if isinstance(tiling, Tiling) else list(tiling)
    path = Path(path)
    if not tilings:
        raise refusal(Location(str(path)), "no-map", "There is no map.", "Give at least one.")
    format = suffix_of(path).removeprefix(".")
    exported = export(tilings, path, format, scale=scale, progress=progress)
    inputs = [each.map.origin.at.path for each in tilings]
    inputs += [source for each in tilings for source in each.tileset.sources]
    return save_outputs(exported, inputs, force=force)


def export(
    tilings: Sequence[Tiling],
    path: Path,
    format: str,
    *,
    scale: int = 1,
    progress: Progress = _no_progress,
) -> Export:
    """A file for each map, then the files that go with them, which the maps share."""
    if scale != 1 and format != "png":
        raise refusal(NOWHERE, "bad-option", "Only a PNG can be scaled.", "Leave out --scale.")
    if format in LEVEL_FORMATS:
        return _levels(tilings, path, format, progress)
    if format == "png":
        contents = [_png(tiling, scale, progress) for tiling in tilings]
    elif format == "json":
        contents = [_json(tiling).encode() for tiling in tilings]
    elif format == "html":
        contents = [page(tiling, tiling.map.name) for tiling in tilings]
    else:
        message = f"A tiled map cannot be written as {quote(path.name)}."
        remedy = "Name a .png, .tmx, .tmj, .tscn or .json file."
        raise refusal(Location(str(path)), "bad-output", message, remedy)
    return Export(_map_outputs(tilings, contents, path), [])


def require_paintable(map: Map, tileset: Tileset, scale: int) -> None:
    """Refuse a picture that would be too large."""
    if scale < 1:
        raise refusal(NOWHERE, "bad-option", f"The scale is {scale}.", "Give 1 or more.")
    width = map.width * tileset.tile_size.width * scale
    height = map.height * tileset.tile_size.height * scale
    require_pixels(width, height, map.origin.at, "Lower --scale, or write a .tmx file.")


def _png(tiling: Tiling, scale: int, progress: Progress) -> bytes:
    require_paintable(tiling.map, tiling.tileset, scale)
    layers = (tiles for _, tiles in tiling.tile_layers())
    stacks = painting.blend(layers, tiling.tileset.tiles, shape=(tiling.height, tiling.width))
    return add_png_checksum(painting.paint(stacks, scale, progress))


def _levels(tilings: Sequence[Tiling], path: Path, format: str, progress: Progress) -> Export:
    # These are imported here so that other formats do not wait for the XML library to load.
    from asciimap._tiles.exports import godot
    from asciimap._tiles.exports.godot_scene import write_tscn
    from asciimap._tiles.exports.godot_tiles import check_shapes
    from asciimap._tiles.exports.tiled import write_tmx, write_tsx
    from asciimap._tiles.exports.tiled_json import write_tmj
    from asciimap._tiles.levels.building import build_level
    from asciimap._tiles.levels.solids import Solids

    if any(each.tileset is not tilings[0].tileset for each in tilings):
        message = "Levels that are saved together share a sheet, but these have several tilesets."
        raise refusal(Location(str(path)), "bad-option", message, "Give them all the same one.")
    # The sheet is not named map.png, because the map's own picture is likely to be.
    sheet_path = path.parent / f"{path.stem}-tiles.png"
    if format == "tscn":
        sheet_path = godot.importable(sheet_path)
    tileset_path = path.parent / f"{path.stem}-tiles.tsx"
    referred_to = tileset_path.name if format == "tmx" else sheet_path.name
    write = {"tmx": write_tmx, "tmj": write_tmj, "tscn": write_tscn}[format]

    solids = Solids(tilings[0].tileset, follows_shapes=format == "tscn")
    paths = _map_paths(tilings, path)
    names = {each.map.name: file.name for each, file in zip(tilings, paths, strict=True)}
    contents = []
    findings = []
    for tiling in tilings:
        level, level_findings = build_level(tiling, solids, names, progress)
        contents.append(write(level, referred_to))
        findings += level_findings
    outputs = _map_outputs(tilings, contents, path)
    if format == "tscn":
        findings += check_shapes(solids.sheet, Location(str(path)))
    if format == "tmx":
        tileset = write_tsx(solids.sheet, sheet_path.name)
        outputs.append(Output(tileset_path, tileset, is_named=False))
    image = add_png_checksum(write_png(solids.sheet.pixels))
    outputs.append(Output(sheet_path, image, is_named=False))
    return Export(outputs, [*findings, *check_terrains(solids.sheet.terrains, path)])


def _map_paths(tilings: Sequence[Tiling], path: Path) -> list[Path]:
    """One map goes to `path`. Of several, the map Cellar goes to level-Cellar.png for level.png."""
    if len(tilings) == 1:
        return [path]
    # The first name is that of the sheet, which no map may take.
    names = ["tiles", *(tiling.map.name for tiling in tilings)]
    _, *endings = file_names(names, path.suffix)
    return [path.parent / f"{path.stem}-{ending}" for ending in endings]


def _map_outputs(tilings: Sequence[Tiling], contents: Sequence[bytes], path: Path) -> list[Output]:
    # JSON holds no checksum, so an earlier run's file must not be refused on another computer.
    is_named = len(tilings) == 1 or suffix_of(path) == ".json"
    return [
        Output(each, data, is_named=is_named)
        for each, data in zip(_map_paths(tilings, path), contents, strict=True)
    ]


def _json(tiling: Tiling) -> str:
    require_tiles_as_text(tiling.map.typed.size * len(tiling.layers), tiling.map.origin.at)
    layers = []
    for layer, states in zip(tiling.layers, tiling.states().values(), strict=True):
        head: dict[str, object] = {"name": layer.name, "join": layer.kind}
        if layer.rules:
            head["rules"] = [layer.describe(number) for number in range(len(layer.rules.rules))]
        if layer.corners:
            head["corners"] = [layer.corners.name_corners(each) for each in layer.corners.drawn]
        rows = text.json_rows(states, text.numerals(states))
        layers.append(text.json_object(head, "states", rows))
    head = {"version": text.JSON_VERSION, "width": tiling.width, "height": tiling.height}
    return text.json_object(head, "layers", ",\n".join(layers)) + "\n"
