"""What a tileset says of levels: its objects, and the characters of an expanded map."""

import math
import re
from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from asciimap._model.findings import Location, quote, refusal
from asciimap._tiles.tilesets.parsing import TilesetSource
from asciimap._tiles.tilesets.schema import TilesetEntry
from asciimap._tiles.tilesets.traits import LARGEST_INTEGER, Property

_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]")
"""Any but a tab or a line break."""


class ObjectKind(Struct, frozen=True):
    """Each cell typed with one of `glyphs` is an object of the level."""

    name: str
    type: str
    glyphs: str
    properties: Mapping[str, Property]
    over: str | None
    """The character of its floor, unless the terrains list its characters themselves."""


class ExpansionGlyphs(Struct, frozen=True):
    """The characters in which an expanded map is typed."""

    floor: str
    wall: str
    void: str


def with_floors_under_objects(entry: TilesetEntry, source: TilesetSource) -> TilesetEntry:
    """The same tileset, where each terrain that has an object's floor has the object too."""
    terrains = list(entry.terrain)
    for number, each in enumerate(entry.object):
        if each.over is None:
            continue
        require_terrain(each.over, entry, source.locate_in_object("over", number))
        for index, terrain in enumerate(entry.terrain):
            if each.over in terrain.glyphs:
                terrains[index] = replace(terrain, glyphs=terrains[index].glyphs + each.glyphs)
    return replace(entry, terrain=tuple(terrains))


def object_kinds(entry: TilesetEntry, source: TilesetSource) -> tuple[ObjectKind, ...]:
    kinds: dict[str, ObjectKind] = {}
    for number, each in enumerate(entry.object):
        if each.name in kinds:
            message = f"Two objects are named {quote(each.name)}."
            at = source.locate_in_object("name", number)
            raise refusal(at, "bad-tileset", message, "Rename one.")
        for key, value in each.properties.items():
            _require_storable(key, value, source.locate_in_object("properties", number))
        kinds[each.name] = ObjectKind(
            each.name, each.type or each.name, each.glyphs, each.properties, each.over
        )
    return tuple(kinds.values())


def expansion_glyphs(entry: TilesetEntry, source: TilesetSource) -> ExpansionGlyphs | None:
    """None if the tileset does not say what a floor and a wall are."""
    for glyph in (entry.expand.floor, entry.expand.wall, entry.expand.void):
        if glyph is not None:
            require_terrain(glyph, entry, source.locate("expand"))
    floor = entry.expand.floor or entry.passable
    wall = entry.expand.wall or entry.void
    if floor is None or wall is None:
        return None
    return ExpansionGlyphs(floor, wall, void=entry.expand.void or entry.void or " ")


def require_terrain(glyph: str, entry: TilesetEntry, at: Location) -> None:
    if glyph not in " " + entry.blank + "".join(terrain.glyphs for terrain in entry.terrain):
        message = f"No terrain has the character {quote(glyph)}."
        raise refusal(at, "unassigned-character", message, "Name one from a terrain's glyphs.")


def _require_storable(key: str, value: Property, at: Location) -> None:
    if not key:
        raise refusal(at, "bad-tileset", "A property has no name.", "Give it one.")
    if found := _CONTROL_CHARACTER.search(f"{key}{value}"):
        message = (
            f"The property {quote(key)} holds the control character U+{ord(found[0]):04X}, "
            "which a level cannot store."
        )
        remedy = "Remove it, or put text that holds a backslash in 'single quotes'."
        raise refusal(at, "bad-tileset", message, remedy)
    is_too_large = isinstance(value, int) and abs(value) > LARGEST_INTEGER
    if is_too_large or (isinstance(value, float) and not math.isfinite(value)):
        message = f"A level cannot hold the number in {quote(key)}."
        raise refusal(at, "bad-tileset", message, "Give a smaller one, or put it in quotes.")
