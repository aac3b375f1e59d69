"""From an image of templates to whole tilesets, in each engine's files."""

from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from asciimap._formats.checksum import add_png_checksum
from asciimap._formats.detection import suffix_of
from asciimap._model.findings import Finding, Location, quote, refusal
from asciimap._model.limits import require_pixels
from asciimap._tiles.cutting.corner_tiles import corner_sheet
from asciimap._tiles.cutting.dmi import Icon, write_dmi
from asciimap._tiles.cutting.icons import ImageFormat, read_icon
from asciimap._tiles.cutting.seams import check_seams
from asciimap._tiles.cutting.series import Series, check_replaced_states, cut_icon, find_series
from asciimap._tiles.exports.brushes import check_terrains
from asciimap._tiles.images import Pixels, Size, pack, write_png
from asciimap._tiles.joining.joins import states_of
from asciimap._tiles.tilesets import layouts
from asciimap._tiles.tilesets.padding import NO_PADDING, Padding
from asciimap._tiles.tilesets.sheets import Sheet, TerrainSet
from asciimap._workspace import files
from asciimap._workspace.guard import save_outputs
from asciimap._workspace.names import file_names
from asciimap._workspace.outputs import Export, Output


class Cut(Struct, frozen=True, eq=False):
    """The series cut from one image. Public: `kinds`, `findings`, `tiles()` and `save()`.

    `kinds` has each series' number of states, by its prefix. That of a plain image is "".
    """

    path: str
    icon: Icon
    series: list[Series]
    findings: tuple[Finding, ...]
    padding: Padding = NO_PADDING

    def __repr__(self) -> str:
        return f"<Cut {self.path!r}>"

    @property
    def kinds(self) -> dict[str, int]:
        """The kind of each series. That of a strip or a block is named ""."""
        return {series.name: series.kind for series in self.series}

    def tiles(self, series: str = "") -> dict[int, Pixels]:
        """Each state's RGBA pixels, in the first frame and direction."""
        return self._still_series()[series].still_tiles()

    def save(
        self, path: files.StrPath, *, layout: str | None = None, force: bool = False
    ) -> list[Path]:
        """Write a `.png`, `.dmi`, `.tsx` or `.tres` with what goes with it, or an `.html`."""
        return save_outputs(self.export(Path(path), layout=layout), [self.path], force=force)

    def export(self, path: Path, *, layout: str | None = None) -> Export:
        """The contents of `path`, and of the files that go with it. Nothing is written."""
        at = Location(str(path))
        suffix = suffix_of(path)
        if suffix not in (".png", ".tsx", ".tres", ".dmi", ".html"):
            message = f"A tileset cannot be written as {quote(path.name)}."
            raise refusal(at, "bad-output", message, "Name a .png, .tsx, .tres or .dmi file.")
        if layout is not None and suffix in (".dmi", ".html"):
            message = f"A {suffix} file has no layout to choose."
            raise refusal(at, "bad-layout", message, "Leave out --layout.")
        if suffix == ".dmi":
            dmi = add_png_checksum(write_dmi(cut_icon(self.icon, self.series), at))
            return Export([Output(path, dmi)], findings=[])
        if suffix == ".html":
            return Export([Output(path, self.playground())], findings=[])
        all_series = list(self._still_series().values())
        outputs = []
        findings = []
        for series, series_path in zip(all_series, _paths_for(all_series, path), strict=True):
            sheet = _lay_out(series, layout or "grid", name=series_path.stem, at=at)
            sheet = sheet.padded(self.padding, at)
            outputs += _sheet_outputs(sheet, series_path, is_named=series_path == path)
            if suffix != ".png":
                findings += check_terrains(sheet.terrains, series_path)
        return Export(outputs, findings)

    def playground(self) -> bytes:
        """The page in which to try the tiles."""
        # These are imported here so that a plain cut does not wait for them to load.
        from asciimap._tiles.cutting.demonstration import demonstration
        from asciimap._tiles.exports.playground import page

        title = Path(self.path).stem
        named = {name or title: series for name, series in self._still_series().items()}
        return page(demonstration(named, self.icon.size), title)

    def _still_series(self) -> dict[str, Series]:
        """One series for each name. A DMI may hold a second, for things on the move."""
        if not self.series:
            message = "Every series is left uncut, so there is no sheet to make."
            raise refusal(Location(self.path), "bad-join", message, "Give one of them a kind.")
        still = [series for series in self.series if not series.is_movement]
        moving = [series for series in self.series if series.is_movement]
        by_name: dict[str, Series] = {}
        for series in still + moving:
            by_name.setdefault(series.name, series)
        return by_name


def cut(
    path: files.StrPath,
    kind: int | None = None,
    *,
    series: Mapping[str, int | None] | None = None,
    format: ImageFormat | None = None,
    tile_size: tuple[int, int] | None = None,
    seam: tuple[int, int] | None = None,
    margin: int = 0,
    spacing: int = 0,
) -> Cut:
    """Cut the templates in an image. `series` gives some their own kind, or None for no cut."""
    data = files.read_bytes(path)
    at = Location(files.name_of(path))
    size = None if tile_size is None else Size(*tile_size)
    padding = Padding(margin, spacing)
    image = read_icon(data, at, format=format, tile_size=size, seam=seam, padding=padding)
    icon, whole = image.icon, image.whole
    found, findings = find_series(icon, at, default_kind=kind, kinds=series or {}, seam=seam)
    found = [replace(each, templates=replace(each.templates, whole=whole)) for each in found]
    findings += image.findings
    # A kind is named for its number of states.
    image_count = sum(each.kind * each.images_per_state for each in found)
    remedy = "Cut fewer or smaller tiles."
    require_pixels(icon.size.width * image_count, icon.size.height, at, remedy)
    for each in found:
        findings += check_seams(each.templates, each.kind, each.name, at)
        findings += check_replaced_states(icon, each, at)
    return Cut(at.path, icon, found, findings=tuple(dict.fromkeys(findings)), padding=padding)


def _paths_for(all_series: list[Series], path: Path) -> list[Path]:
    """A path for each series. If there are several, each adds its name, as in x-water.png."""
    if len(all_series) == 1:
        return [path]
    stems = [f"{path.stem}-{series.name}".removesuffix("-") for series in all_series]
    return [path.with_name(name) for name in file_names(stems, path.suffix)]


def _sheet_outputs(sheet: Sheet, path: Path, *, is_named: bool) -> list[Output]:
    """The sheet of a series, and the engine's tileset file if `path` names one."""
    image = add_png_checksum(write_png(sheet.pixels))
    suffix = suffix_of(path)
    if suffix == ".png":
        return [Output(path, image, is_named=is_named)]

    # These are imported here so that a plain sheet does not wait for the XML library to load.
    from asciimap._tiles.exports.godot import importable, write_tres
    from asciimap._tiles.exports.tiled import write_tsx

    image_path = path.with_suffix(".png")
    if suffix == ".tres":
        image_path = importable(image_path)
    write_tileset = write_tsx if suffix == ".tsx" else write_tres
    return [
        Output(path, write_tileset(sheet, image_path.name), is_named=is_named),
        Output(image_path, image, is_named=False),
    ]


def _lay_out(series: Series, layout: str, *, name: str, at: Location) -> Sheet:
    if layout == layouts.CORNERS:
        return corner_sheet(series.templates, name=name, terrain=series.name or name, at=at)
    rows = layouts.layout(layout, series.kind)
    in_reading_order = [state for row in rows for state in row]
    tiles = series.still_tiles()
    tile_size = series.templates.size
    laid_out = [None if state is None else tiles[state] for state in in_reading_order]
    # A state that a layout repeats is in the terrain set once.
    states = {in_reading_order.index(state): state for state in states_of(series.kind)}
    return Sheet(
        name=name,
        pixels=pack(laid_out, tile_size, columns=len(rows[0])),
        tile_size=tile_size,
        terrains=(TerrainSet(series.name or name, series.kind, states),),
        weights={},
    )
