"""Read a tileset file and every file that it names. `building` does the rest, in memory."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from asciimap._formats.detection import suffix_of
from asciimap._model.findings import AsciimapError, Finding, Location, quote, refusal
from asciimap._tiles import shipped
from asciimap._tiles.images import Pixels, read_png
from asciimap._tiles.joining.rules import Rules, load_rules
from asciimap._tiles.tilesets.building import TilesetFiles, build_tileset
from asciimap._tiles.tilesets.corner_layers import CornerSetEntry
from asciimap._tiles.tilesets.padding import NO_PADDING, Padding, check_padding, split_padded
from asciimap._tiles.tilesets.parsing import TilesetSource, parse_tileset
from asciimap._tiles.tilesets.schema import TilesetEntry
from asciimap._tiles.tilesets.tileset import SourceSheet, Tileset
from asciimap._tiles.tilesets.traits import Property
from asciimap._workspace import files

if TYPE_CHECKING:
    from asciimap._tiles.tilesets.importing import Imported


def load_tileset(name: files.StrPath) -> Tileset:
    """Read a tileset file, or one of ours: `dungeon`, `meadow` or `cave`."""
    path = shipped.find(name, Path(), ".toml")
    if suffix_of(path) in (".png", ".tsx", ".tres", ".dmi"):
        message = "A tileset is a TOML file that says which characters take which tiles."
        remedy = "Write one that names a sheet."
        if suffix_of(path) == ".tsx":
            remedy = f"Write one that starts with from = {quote(path.name)}."
        raise refusal(Location(str(path)), "bad-tileset", message, remedy)
    source = TilesetSource(files.read_text(path), str(path))
    entry = parse_tileset(source)

    reader = _SheetReader(path.parent)
    corner_sets: list[CornerSetEntry] = []
    if entry.tiled_tileset is not None:
        imported = reader.import_tiled(entry.tiled_tileset, entry, source)
        entry, corner_sets = imported.entry, imported.corner_sets
    for sheet, named_at in _sheets_in_use(entry, source):
        reader.read(sheet, entry, named_at)

    rules: dict[str, Rules] = {}
    for terrain in entry.terrain:
        if terrain.rules is not None and terrain.rules not in rules:
            rules[terrain.rules] = load_rules(_portable(terrain.rules), path.parent)

    contents = TilesetFiles(
        source=source,
        entry=entry,
        sheets=reader.sheets,
        padding=max(reader.paddings, key=Padding.total, default=NO_PADDING),
        rules=rules,
        paths=(
            str(path),
            *reader.paths,
            *(each.path for each in rules.values()),
        ),
        findings=reader.findings,
        corner_sets=corner_sets,
        offset=reader.offset,
        properties=reader.properties,
    )
    try:
        return build_tileset(path.stem, contents)
    except AsciimapError as failure:
        # A sheet that was divided wrongly is the likely cause, so its warning is not lost.
        raise AsciimapError(*reader.findings, *failure.findings) from None


def _sheets_in_use(entry: TilesetEntry, source: TilesetSource) -> Iterator[tuple[str, Location]]:
    """Each sheet that a terrain, a side or an object draws from, and where the file names it."""
    for number, terrain in enumerate(entry.terrain):
        if terrain.sheet is not None:
            yield terrain.sheet, source.locate("sheet", terrain=number)
        elif entry.sheet is not None:
            yield entry.sheet, source.locate("sheet")
        if terrain.side is not None and terrain.side.sheet is not None:
            yield terrain.side.sheet, source.locate("side", terrain=number)
    for number, each in enumerate(entry.object):
        if each.sheet is not None:
            yield each.sheet, source.locate_in_object("sheet", number)
        elif each.has_picture and entry.sheet is not None:
            yield entry.sheet, source.locate("sheet")


class _SheetReader:
    """Reads the sheets of one tileset file, each once, and keeps what it noticed."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._images: dict[Path, Pixels] = {}
        self.sheets: dict[str, SourceSheet] = {}
        self.offset = (0, 0)
        self.properties: Mapping[str, Property] = {}
        self.paddings: list[Padding] = []
        self.paths: list[str] = []
        self.findings: list[Finding] = []

    def read(self, sheet: str, entry: TilesetEntry, named_at: Location) -> None:
        if sheet in self.sheets:
            return
        path = self._folder / _portable(sheet)
        image = self._image(path, named_at, "Give its path from the folder of the tileset file.")
        padding, at = entry.padding_of(sheet), Location(str(path))
        tiles = split_padded(image, entry.tile_size, padding or NO_PADDING, at)
        self.sheets[sheet] = SourceSheet(tiles)
        self.paddings.append(padding or NO_PADDING)
        self.findings += check_padding(image, entry.tile_size, padding, at)

    def import_tiled(self, name: str, entry: TilesetEntry, source: TilesetSource) -> "Imported":
        """Read a Tiled tileset and its image, and fill in the entry from them."""
        # These are imported here so that other tilesets do not wait for the XML library to load.
        from asciimap._tiles.tilesets.importing import Importer
        from asciimap._tiles.tilesets.tsx import parse_tsx

        path = self._folder / _portable(name)
        remedy = "Give its path from the folder of the tileset file."
        data = self._bytes(path, "Tiled tileset", source.locate("from"), remedy)
        tiled = parse_tsx(data, Location(str(path)))
        sheet = (Path(_portable(name)).parent / _portable(tiled.image)).as_posix()
        remedy = "Put the image there, or open the tileset in Tiled and find it."
        image = tiled.prepare(self._image(self._folder / sheet, tiled.at, remedy))
        tiles = split_padded(image, tiled.tile_size, tiled.padding, tiled.at)
        self.sheets[sheet] = SourceSheet(tiles, tiled.traits(tiles))
        self.offset, self.properties = tiled.offset, tiled.properties
        self.paddings.append(tiled.padding)
        self.findings += tiled.findings
        entry = replace(entry, tile=tiled.tile_size, sheet=sheet)
        rows, columns = tiles.shape[:2]
        return Importer(entry, source, tiled, columns=columns, rows=rows).terrains()

    def _image(self, path: Path, named_at: Location, remedy: str) -> Pixels:
        if path not in self._images:
            data = self._bytes(path, "sheet", named_at, remedy)
            self._images[path] = read_png(data, Location(str(path))).pixels
        return self._images[path]

    def _bytes(self, path: Path, what: str, named_at: Location, remedy: str) -> bytes:
        # The path is made absolute so that a file named "-" is not taken for standard input.
        absolute = path.absolute()
        self.paths.append(str(absolute))
        try:
            return files.read_bytes(absolute)
        except AsciimapError as failure:
            message = f"The {what} is {absolute}. {failure.findings[0].message}"
            raise refusal(named_at, "missing-sheet", message, remedy) from None


def _portable(path: str) -> str:
    """A path typed on Windows, in a form that works everywhere."""
    return path.replace("\\", "/")
