"""Read every public map of an input, where some may be typed as terrain and others as walls."""

from collections.abc import Callable

from msgspec.structs import replace

from asciimap._formats.world import World
from asciimap._model.findings import AsciimapError
from asciimap._tiles.tilesets.maps import LoadedMap


def read_all_maps(as_walls: World, read_map: Callable[[str], LoadedMap]) -> list[LoadedMap]:
    """`read_map` reads one by its name. `as_walls` may lack those that are typed as terrain."""
    names = [passage.name for passage in as_walls.all_passages if passage.is_map]
    names += [map.name for map in as_walls.maps]
    names += [map.passage.name for map in as_walls.unreadable]
    private = {passage.name for passage in as_walls.all_passages if passage.is_private}
    maps = []
    for name in dict.fromkeys(name for name in names if name not in private):
        try:
            maps.append(read_map(name))
        except AsciimapError as failure:
            # A passage that is tagged as a map and is none has its warning among the findings.
            if failure.findings[-1].rule not in ("unknown-map", "no-map"):
                raise

    # Reading a map of walls warns that the maps of terrain are no grids, though they are read too.
    warned_by_all = set(as_walls.findings).intersection(*(each.findings for each in maps))
    for index, each in enumerate(maps):
        findings = [f for f in each.findings if f.rule != "not-a-grid" or f in warned_by_all]
        maps[index] = replace(each, findings=tuple(findings))
    return maps
