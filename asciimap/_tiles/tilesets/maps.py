"""Read a map for tiling, whether it is typed in a tileset's characters or is a map of walls."""

import string
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

import numpy as np
from msgspec import Struct, structs
from msgspec.structs import replace

from asciimap._formats.reading import DEFAULT_READING, Reading
from asciimap._formats.world import World
from asciimap._model.findings import NOWHERE, AsciimapError, Finding, refusal
from asciimap._model.grid import VOID, Glyphs
from asciimap._model.map import Map
from asciimap._model.walls import outline
from asciimap._story.exporting import world_to_export
from asciimap._syntax.map import MapNode
from asciimap._tiles.joining.joins import cells_of
from asciimap._tiles.tilesets.retyping import Retyping
from asciimap._tiles.tilesets.spaces import with_outer_spaces
from asciimap._workspace import files
from asciimap._workspace.loading import find_inputs, loads, read_texts, world_of
from asciimap._workspace.workspace import Workspace

if TYPE_CHECKING:
    from asciimap._tiles.tilesets.tileset import Tileset

Reader = Callable[[Reading], World]
"""Parses the same input each time that it is called, in the way that it is told."""

_AS_TYPED = Retyping()

_NEVER_PROSE = string.digits + string.punctuation
"""These are passable in a terrain map, like the tileset's own characters.

The map reader refuses a grid that has no passable cell, and a row that spells a word. Without
these, a map with a mistyped character could be refused as no map, and the slip never named.
"""


class MapOfWalls(Map, frozen=True):
    """A map whose void is all typed as rock, so that what the rock encloses is open ground."""

    @classmethod
    def of(cls, map: Map) -> "MapOfWalls":
        return cls(**structs.asdict(map))


class LoadedMap(Struct, frozen=True):
    map: Map
    findings: tuple[Finding, ...]
    """What was noticed while reading."""
    sources: tuple[str, ...]
    """The files that were read, which no output may replace."""
    syntax: MapNode | None = None
    """The map's text, if each of its characters is a cell."""


def load_map(
    path: files.StrPath,
    terrain: "Tileset | str",
    *,
    name: str | None = None,
    reading: Reading = DEFAULT_READING,
    retype: Mapping[str, str] | None = None,
    inside: str | None = None,
    keep_spaces: bool = False,
) -> Map:
    """Read a map whose characters are terrain: those of a tileset, or those in a string.

    The dictionary `retype` turns the map's own characters into those.
    Enclosed spaces become `inside`.
    With `keep_spaces`, the spaces around the grid are cells even if no terrain draws them.
    """
    read = file_reader(path, reading)
    retyping = Retyping(retype or {}, inside, keep_spaces)
    return read_map(read, terrain, name=name, reading=reading, retyping=retyping).map


def file_reader(path: files.StrPath, reading: Reading) -> Reader:
    """A reader for a file, a folder or a wildcard. The files are read now, and only once."""
    read = read_texts(find_inputs([path]), reading.encoding)
    return lambda reading: world_of(
        Workspace.from_texts(read.texts, reading, read.found_in_folders)
    )


def text_reader(text: str, name: str) -> Reader:
    return lambda reading: loads(text, name=name, reading=reading)


def read_map(
    read: Reader,
    terrain: "Tileset | str | None",
    *,
    name: str | None,
    reading: Reading,
    retyping: Retyping = _AS_TYPED,
) -> LoadedMap:
    """Read the map as terrain if it is typed as terrain, and otherwise as a map of walls."""
    if not retyping.is_empty:
        return _read_retyped(read, terrain, name, reading, retyping)
    if terrain is None:
        return _choose_map(read(reading), name)
    if not reading.has_digits:
        # --floor or --void was given, which says that this is a map of walls.
        return _retyped(_choose_map(read(reading), name), terrain)

    known = terrain if isinstance(terrain, str) else terrain.glyphs
    try:
        as_terrain = _choose_map(read(replace(reading, floor=known + _NEVER_PROSE)), name)
    except AsciimapError as failure:
        if failure.findings[0].rule == "several-maps":
            raise
        as_walls = _try_as_walls(read, name, reading)
        if as_walls is None:
            raise
        return _retyped(as_walls, terrain)

    map = as_terrain.map
    if isinstance(terrain, str) or (cells_of(map.glyphs, known).all() and not map.rooms):
        return _with_spaces(as_terrain, terrain)
    as_walls = _try_as_walls(read, map.name, reading)
    if as_walls is not None and _is_wall_map(as_walls.map, terrain):
        return _retyped(as_walls, terrain)
    # It is terrain with a slip in it, and `Tiling` will name the unknown characters.
    return as_terrain


def _read_retyped(
    read: Reader,
    terrain: "Tileset | str | None",
    name: str | None,
    reading: Reading,
    retyping: Retyping,
) -> LoadedMap:
    """To retype a map's characters is to say that they are terrain."""
    if terrain is None or not reading.has_digits:
        message = "--retype, --inside and --keep-spaces are for terrain, not a map of walls."
        remedy = "Give --tileset or --glyphs, and neither --floor nor --void."
        raise refusal(NOWHERE, "bad-option", message, remedy)
    known = terrain if isinstance(terrain, str) else terrain.glyphs
    if not isinstance(terrain, str):
        retyping.require_known(known)
    floor = known + "".join(retyping.characters) + _NEVER_PROSE
    loaded = _choose_map(read(replace(reading, floor=floor)), name)
    loaded = _with_spaces(loaded, terrain, retyping)
    map, findings = retyping.apply(loaded.map)
    return replace(loaded, map=map, findings=(*loaded.findings, *findings))


def _with_spaces(
    loaded: LoadedMap, terrain: "Tileset | str", retyping: Retyping = _AS_TYPED
) -> LoadedMap:
    """Take in the spaces around the grid if that is asked for, or if a terrain will draw them."""
    drawn = terrain if isinstance(terrain, str) else "".join(each.glyphs for each in terrain.layers)
    are_cells = retyping.keeps_spaces or retyping.characters.get(" ", " ") in drawn
    if loaded.syntax is None or not are_cells:
        return loaded
    return replace(loaded, map=with_outer_spaces(loaded.map, loaded.syntax))


def _choose_map(world: World, name: str | None) -> LoadedMap:
    paths = tuple(document.path for document in world.documents)
    world, notes = world_to_export(world, name)
    map = world.map(name)
    source = world.sources[world.maps.index(map)]
    syntax = source.syntax if source.format == "hex" else None
    return LoadedMap(map, (*world.findings, *notes), paths, syntax)


def _try_as_walls(read: Reader, name: str | None, reading: Reading) -> LoadedMap | None:
    try:
        return _choose_map(read(reading), name)
    except AsciimapError:
        return None


def _is_wall_map(map: Map, tileset: "Tileset") -> bool:
    """Whether a map that also reads as walls was meant that way.

    A map of walls may happen to type its void in one of the tileset's characters.
    A terrain map with a slip in it uses several of them.
    """
    if map.rooms:
        return True
    # These do not count, so that a map of walls still reads after its tileset gains an object.
    objects = "".join(kind.glyphs for kind in tileset.objects if kind.over)
    known = [glyph for glyph in tileset.glyphs if glyph not in objects]
    used = [glyph for glyph in known if (map.glyphs == ord(glyph)).any()]
    return len(used) <= 1


def _retyped(loaded: LoadedMap, terrain: "Tileset | str") -> LoadedMap:
    """A map of walls in the tileset's characters for passable and void, if it has them."""
    if isinstance(terrain, str) or terrain.wall_glyphs is None:
        return loaded
    map = loaded.map
    passable = np.uint32(ord(terrain.wall_glyphs.passable))
    void = np.uint32(ord(terrain.wall_glyphs.void))
    glyphs: Glyphs = np.where(map.typed == VOID, void, passable)

    findings = loaded.findings
    outer_walls = outline(map.typed & np.uint8(VOID))
    if not np.array_equal(map.walls, outer_walls):
        message = "Walls between two passable cells are not drawn, since a tile is a whole cell."
        message += " Give --expand 3 to draw them."
        findings = (*findings, Finding(map.origin.at, "note", "inner-walls", message))
    return LoadedMap(MapOfWalls.of(structs.replace(map, glyphs=glyphs)), findings, loaded.sources)
