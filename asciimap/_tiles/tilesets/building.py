"""From the entries of a tileset file, with its sheets and rules, to a `Tileset`."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import chain

from msgspec import Struct
from msgspec.structs import asdict, replace

from asciimap._model.findings import Finding, Location, listing, quote, refusal, suggest, warning
from asciimap._tiles.joining.joins import parse_border, require_kind
from asciimap._tiles.joining.rules import NO_TILE, Rules
from asciimap._tiles.joining.variation import NOTHING, Choices, Variant
from asciimap._tiles.tilesets import corner_layers, layouts, objects, templates
from asciimap._tiles.tilesets.art import NAMED_LAYOUTS, TEMPLATE_LAYOUTS, Art, ArtReader, LocateKey
from asciimap._tiles.tilesets.padding import Padding
from asciimap._tiles.tilesets.parsing import TilesetSource
from asciimap._tiles.tilesets.schema import ArtEntry, TerrainEntry, TilesetEntry
from asciimap._tiles.tilesets.tileset import (
    FULL_SIDE_STATES,
    SIDE_STATES,
    Atlas,
    Layer,
    SourceSheet,
    Tileset,
    WallGlyphs,
)
from asciimap._tiles.tilesets.traits import Property

_ANY_TERRAIN = "*"


class TilesetFiles(Struct, frozen=True):
    """Everything that was read for a tileset."""

    source: TilesetSource
    entry: TilesetEntry
    sheets: Mapping[str, SourceSheet]
    """Each by its name as the tileset file writes it."""
    padding: Padding
    """The widest that the sheets have."""
    rules: Mapping[str, Rules]
    """The rules in each rules file, likewise."""
    paths: tuple[str, ...]
    findings: Sequence[Finding]
    corner_sets: Sequence[corner_layers.CornerSetEntry]
    """Those that are taken from a Tiled tileset, like the next two."""
    offset: tuple[int, int]
    properties: Mapping[str, Property]


def build_tileset(name: str, contents: TilesetFiles) -> Tileset:
    entry = objects.with_floors_under_objects(contents.entry, contents.source)
    contents = replace(contents, entry=entry)
    object_kinds = objects.object_kinds(entry, contents.source)
    atlas = Atlas(contents.entry.tile_size, Location(contents.source.path))
    layers: dict[str, Layer] = {}
    for layer, locate in chain(_terrain_layers(contents, atlas), _object_layers(contents, atlas)):
        if layer.name in layers:
            message = f"Two layers are named {quote(layer.name)}."
            raise refusal(locate("name"), "bad-tileset", message, "Rename one.")
        layers[layer.name] = layer
    findings = [finding for rules in contents.rules.values() for finding in rules.findings]
    findings += _check_cut_terrains(contents)
    # An artist's animation or shape is kept though no terrain uses it, to be placed in the engine.
    for sheet in contents.sheets.values():
        for place in sorted(sheet.traits.keys() - atlas.taken):
            atlas.take(sheet, *place)
    return Tileset(
        name=name,
        tile_size=atlas.tile_size,
        layers=tuple(layers.values()),
        tiles=atlas.tiles,
        traits=atlas.traits,
        offset=contents.offset,
        properties=contents.properties,
        padding=contents.padding,
        blank=contents.entry.blank,
        wall_glyphs=_wall_glyphs(contents.entry, contents.source),
        objects=object_kinds,
        expansion_glyphs=objects.expansion_glyphs(entry, contents.source),
        sources=contents.paths,
        findings=tuple(dict.fromkeys([*contents.findings, *findings])),
    )


def _check_cut_terrains(contents: TilesetFiles) -> Iterator[Finding]:
    """A tile that is spliced from four cannot have what Tiled says of each."""
    for number, terrain in enumerate(contents.entry.terrain):
        sheet = terrain.sheet or contents.entry.sheet
        if sheet is None or terrain.layout_name not in TEMPLATE_LAYOUTS:
            continue
        block = templates.BLOCKS.get(terrain.layout_name)
        columns, rows = (block.columns, block.rows) if block else (len(templates.STRIP), 1)
        left, top = terrain.at or (0, 0)
        places = contents.sheets[sheet].traits
        if any(0 <= x - left < columns and 0 <= y - top < rows for x, y in places):
            message = (
                f"{quote(terrain.name)} is cut from templates, so its tiles lack "
                "the animations, properties and shapes that those have in Tiled."
            )
            at = contents.source.locate("layout", number)
            yield warning(at, "ignored-setting", message, "Give it frames and solid here.")


def _terrain_layers(contents: TilesetFiles, atlas: Atlas) -> Iterator[tuple[Layer, LocateKey]]:
    corner_sets = {number: each for each in contents.corner_sets for number in each.terrains}
    for number, terrain in enumerate(contents.entry.terrain):
        locate = partial(contents.source.locate, terrain=number)
        if number in corner_sets:
            corner_layers.refuse_unused_keys(terrain, locate)
            # All the terrains of a corner set are drawn together, in the place of the first.
            if number != corner_sets[number].terrains[0]:
                continue
            layers = corner_sets[number].layers(contents.entry, contents.sheets, atlas)
        else:
            layers = _TerrainBuilder(terrain, contents, atlas, locate).layers()
        for layer in layers:
            yield layer, locate


def _object_layers(contents: TilesetFiles, atlas: Atlas) -> Iterator[tuple[Layer, LocateKey]]:
    """An object's picture is painted like a terrain that does not join, above all the others."""
    for number, each in enumerate(contents.entry.object):
        if not each.has_picture:
            continue
        locate = partial(contents.source.locate_in_object, number=number)
        if each.layout_name in (*NAMED_LAYOUTS, layouts.CORNERS):
            remedy = 'Remove it, or list variants, as in layout = "0 0 0".'
            raise refusal(locate("layout"), "bad-layout", "An object does not join.", remedy)
        art = {key: getattr(each, key) for key in ArtEntry.__struct_fields__}
        terrain = TerrainEntry(name=each.name, glyphs=each.glyphs, **art)
        for layer in _TerrainBuilder(terrain, contents, atlas, locate).layers():
            yield replace(layer, is_object=True), locate


class _TerrainBuilder(Struct, frozen=True):
    """Makes the layers of one terrain, and adds their tiles to the atlas."""

    terrain: TerrainEntry
    contents: TilesetFiles
    atlas: Atlas
    locate: LocateKey

    def layers(self) -> Iterator[Layer]:
        if self.terrain.layout_name == layouts.CORNERS:
            reader = self._art_reader(self.terrain, self.locate)
            yield from corner_layers.layers_from_layout(self.terrain, reader)
            return
        layer = self._main_layer()
        yield layer
        if self.terrain.side is not None:
            yield self._side_layer(self.terrain.side, layer)

    def _main_layer(self) -> Layer:
        terrain = self.terrain
        reader = self._art_reader(terrain, self.locate)
        rules = None if terrain.rules is None else self.contents.rules[terrain.rules]
        kind = terrain.join
        if kind is None and rules is None:
            kind = reader.implied_kind()
        self._refuse_unused_keys(kind)

        if rules is not None:
            art = reader.animated(lambda each: each.for_rules(rules, terrain.cut))
            choices = _choices_by_rule(rules, art)
        elif kind is not None:
            require_kind(kind, self.locate("join"))
            art = reader.animated(lambda each: each.for_kind(kind, terrain.cut))
            choices = Choices({int(state): variants for state, variants in art.items()})
        else:
            # A terrain that does not join has the one state 0.
            art = reader.animated(lambda each: each.from_picture(["0"], default_picture="0"))
            choices = Choices({0: art.get("0", [])})
        return Layer(
            name=terrain.name,
            glyphs=terrain.glyphs,
            choices=choices,
            border=parse_border(terrain.border, self.locate("border")),
            joined=terrain.glyphs + "".join(self._glyphs_of(name) for name in terrain.joins),
            kind=kind,
            rules=rules,
            solid=terrain.solid,
        )

    def _side_layer(self, side: ArtEntry, top: Layer) -> Layer:
        # The keys of a side have the same names as its terrain's, so errors point at `side`.
        reader = self._art_reader(side, lambda _key: self.locate("side"))
        default_picture = " ".join(FULL_SIDE_STATES)
        art = reader.animated(lambda each: each.from_picture(SIDE_STATES, default_picture))
        walls = [terrain for terrain in self.contents.entry.terrain if terrain.side is not None]
        return Layer(
            name=f"{top.name} side",
            glyphs=top.glyphs,
            choices=Choices({SIDE_STATES.index(state): art[state] for state in art}),
            border=top.border,
            joined="".join(wall.glyphs for wall in walls),
            is_side=True,
        )

    def _art_reader(self, entry: ArtEntry, locate: LocateKey) -> ArtReader:
        sheet = entry.sheet or self.terrain.sheet or self.contents.entry.sheet
        if sheet is None:
            remedy = 'Add sheet = "tiles.png" to it, or at the top of the file for all terrains.'
            raise refusal(locate("sheet"), "missing-sheet", "This terrain has no sheet.", remedy)
        return ArtReader(
            entry=entry,
            source=self.contents.sheets[sheet],
            sheet_name=sheet,
            atlas=self.atlas,
            locate=locate,
        )

    def _glyphs_of(self, name: str) -> str:
        glyphs = {terrain.name: terrain.glyphs for terrain in self.contents.entry.terrain}
        if name == _ANY_TERRAIN and name not in glyphs:
            return "".join(glyphs.values())
        if name not in glyphs:
            remedy = suggest(name, glyphs, f"Name {listing(map(quote, glyphs), 'or')}.")
            message = f"There is no terrain {quote(name)} to join."
            raise refusal(self.locate("joins"), "unknown-terrain", message, remedy)
        return glyphs[name]

    def _refuse_unused_keys(self, kind: int | None) -> None:
        """A key that would do nothing is a mistake, and a later release could give it a meaning."""
        terrain = self.terrain
        if terrain.join is not None and terrain.rules is not None:
            key, reason = "join", "beside rules"
        elif terrain.joins and kind is None and terrain.rules is None:
            key, reason = "joins", "without a join"
        elif terrain.cut is not None and terrain.layout_name not in TEMPLATE_LAYOUTS:
            key, reason = "cut", "without a layout of templates, such as strip"
        elif terrain.margin is not None and terrain.sheet is None:
            key, reason = "margin", "in a terrain that names no sheet"
        elif terrain.spacing is not None and terrain.sheet is None:
            key, reason = "spacing", "in a terrain that names no sheet"
        else:
            return
        message = f"{quote(key)} has no effect {reason}."
        raise refusal(self.locate(key), "bad-tileset", message, "Remove it.")


def _choices_by_rule(rules: Rules, art: Art) -> Choices:
    """The variants of each rule. A rule that names a tile with no art gets none."""
    art = art | {NO_TILE: [Variant(NOTHING)]}
    totals = {name: sum(variant.weight for variant in art[name]) for name in art}
    variants = {}
    for number, rule in enumerate(rules.rules):
        if all(tile.name in art for tile in rule.tiles):
            # The weight that a rule gives to a name is shared among that name's variants.
            variants[number] = [
                Variant(variant.tile, tile.weight * variant.weight / totals[tile.name])
                for tile in rule.tiles
                for variant in art[tile.name]
            ]
    return Choices(variants)


def _wall_glyphs(entry: TilesetEntry, source: TilesetSource) -> WallGlyphs | None:
    if entry.passable is None and entry.void is None:
        return None
    glyphs = WallGlyphs(passable=entry.passable or " ", void=entry.void or " ")
    for key, glyph in asdict(glyphs).items():
        objects.require_terrain(glyph, entry, source.locate(key))
    return glyphs
