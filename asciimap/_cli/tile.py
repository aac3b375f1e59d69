"""`asciimap tile`."""

import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import click
from msgspec import Struct

from asciimap._cli import options
from asciimap._cli.output import emit, report
from asciimap._cli.progress import progress_bar
from asciimap._formats.detection import suffix_of
from asciimap._formats.reading import Reading
from asciimap._model.findings import AsciimapError, Finding
from asciimap._tiles.joining import states
from asciimap._tiles.joining.joins import KINDS, Order
from asciimap._tiles.joining.rules import load_rules
from asciimap._tiles.levels.formats import LEVEL_FORMATS
from asciimap._tiles.tilesets import maps
from asciimap._tiles.tilesets.all_maps import read_all_maps
from asciimap._tiles.tilesets.retyping import Retyping
from asciimap._workspace.guard import write_outputs
from asciimap._workspace.outputs import Output

if TYPE_CHECKING:
    from asciimap._tiles.tilesets.tileset import Tileset

_FORMATS = ("csv", "json", "png", *LEVEL_FORMATS)

_STDOUT = Path("\0")
"""Stands for standard output among the paths of the outputs. No file can have this name."""

_DETAILS = """
A map of hex or rooms, or one read with --floor or --void, is painted with the tileset's `passable`
and `void`. Give --void if its void uses several of the tileset's characters. Its inner walls need
--expand, which turns W cells into W×(N+1)+1 tiles; --fill and the playground then count tiles.

Several --retype apply at once, so two can swap, and --inside comes after them. Spaces round a map
with no legend are cells if a terrain has the space or you give --keep-spaces. Empty lines at the
end or after a comment never are. With one --seed, editing a cell never reshuffles the rest.

--border replaces each terrain's own. Its sides, and terrains in `joins`, close outlines. A fill
never runs diagonally. --fill may be repeated, and --hollow is the default for a map of walls.
Leaks, near misses and hidden rules are reported.

If a sheet seems to have gaps, a warning suggests `margin` and `spacing`; `spacing = 0` silences
it. Exports keep the widest gaps, and fill them with the tiles' edges against seams.

It exits 1 if cells have no tile or a fill leaks: they are named, and the rest is written.
"""


class _Request(Struct, frozen=True):
    """The command's arguments."""

    path: str | None
    output: Path | None
    to: str | None
    tileset: str | None
    glyphs: str | None
    join: int | None
    order: Order | None
    rules: str | None
    fill: tuple[tuple[int, int], ...]
    hollow: bool
    border: tuple[str, ...]
    retype: tuple[str, ...]
    inside: str | None
    keep_spaces: bool
    seed: int
    scale: int
    play: Path | None
    expand: int | None
    map_names: tuple[str, ...]
    force: bool
    reading: Reading

    @property
    def format(self) -> str | None:
        """The format of the main output, from --to or else from the name given to -o."""
        suffix = suffix_of(self.output).removeprefix(".") if self.output else None
        if self.to and suffix in _FORMATS and suffix != self.to:
            raise click.UsageError(f"--to {self.to} contradicts -o {self.output}.")
        return self.to or suffix

    @property
    def uses_rules(self) -> bool:
        return self.rules is not None or bool(self.fill)

    @property
    def retyping(self) -> Retyping:
        characters: dict[str, str] = {}
        for pair in self.retype:
            # The new character is the last, so that either side may hold an equals sign.
            if len(pair) < 3 or pair[-2] != "=":
                raise click.UsageError(f'--retype takes OLD=NEW, such as "$*=o", not {pair!r}.')
            characters |= dict.fromkeys(pair[:-2], pair[-1])
        return Retyping(characters, self.inside, self.keep_spaces)

    @property
    def takes_several_maps(self) -> bool:
        """Each map gets a file that is named after -o."""
        return self.tileset is not None and self.output is not None and self.play is None

    def map_reader(self) -> maps.Reader:
        [path] = options.inputs([self.path] if self.path else [])
        # With this cache the input is parsed once for all its maps, and not once for each.
        return cache(maps.file_reader(path, self.reading))


class _Result(Struct, frozen=True):
    outputs: list[Output]
    inputs: Sequence[str]
    findings: Sequence[Finding]


@click.command("tile", epilog=_DETAILS)
@click.argument("path", required=False)
@options.output_option("Write to this file: .png, .tmx, .tmj, .tscn, .csv or .json.")
@click.option(
    "--to",
    type=click.Choice(_FORMATS, case_sensitive=False),
    help="The result's format, if -o does not show it.",
)
@click.option("--tileset", metavar="FILE", help="A TOML file, or dungeon, meadow or cave.")
@click.option("--glyphs", metavar="CHARS", help="Join these, not the passable cells.")
@click.option("--join", type=click.Choice(KINDS), help="How many states; 47 if unset.")
@click.option(
    "--order",
    type=click.Choice(get_args(Order), case_sensitive=False),
    help="Number 16 states from 0 to 15, with these sides as 1, 2, 4 and 8.",
)
@click.option("--rules", metavar="FILE", help="Name tiles by a rules file, or by: outline.")
@click.option(
    "--fill",
    type=options.Numbers("X,Y"),
    multiple=True,
    help="Fill the outline around this cell, not every one.",
)
@click.option("--hollow", is_flag=True, help="Fill none of the tileset's outlines.")
@click.option(
    "--border",
    metavar="SIDES",
    multiple=True,
    help="Join the map's edge: all, none, or sides such as left,right.",
)
@click.option(
    "--retype", metavar="OLD=NEW", multiple=True, help="Paint the map's characters OLD as NEW."
)
@click.option("--inside", metavar="CHAR", help="Paint the spaces inside the walls as this.")
@click.option("--keep-spaces", is_flag=True, help="Take the spaces round the map for cells.")
@click.option("--seed", type=int, default=0, metavar="N", help="Picks other variants.")
@click.option(
    "--scale", type=click.IntRange(1), default=1, metavar="N", help="Enlarge a PNG N times."
)
@click.option(
    "--play", metavar="PAGE", type=click.Path(path_type=Path), help="Write a page to edit it in."
)
@click.option(
    "--expand", type=int, metavar="N", help="Make each cell N×N tiles, with its walls and doors."
)
@click.option(
    "--map", "map_names", metavar="NAME", multiple=True, help="Only this map. May be repeated."
)
@options.force_option
@options.reading_options
def command(**arguments: Any) -> None:
    """Paint a map with a tileset, or print its join states.

    \b
    Examples:
      asciimap tile map.txt --tileset dungeon -o map.png --scale 2
      asciimap tile map.txt --tileset mine.toml -o map.tmx --play map.html
      asciimap tile story.twee --tileset dungeon --expand 3 -o level.tmj
      asciimap tile map.txt --glyphs "#" --join 47 --to csv
      asciimap tile level.txt --tileset cave --fill 3,8 -o level.png
    """
    request = _Request(**arguments)
    if len(set(request.map_names)) > 1 and not request.takes_several_maps:
        raise click.UsageError("Several maps need --tileset and -o, and cannot go with --play.")
    if request.tileset is None:
        _check_flags_without_tileset(request)
        result = _list_states(request)
    else:
        _check_flags_with_tileset(request)
        result = _paint(request, request.tileset)
    files = [output for output in result.outputs if output.path != _STDOUT]
    backups = write_outputs(files, result.inputs, force=request.force)
    for output in result.outputs:
        if output.path == _STDOUT and isinstance(output.data, bytes):
            emit(output.data)
    report([*result.findings, *backups])
    if any(finding.severity == "error" for finding in result.findings):
        sys.exit(1)


def _list_states(request: _Request) -> _Result:
    read = request.map_reader()
    rules = load_rules(request.rules or "outline") if request.uses_rules else None

    glyphs, border = request.glyphs, request.border
    [loaded] = _read_maps(request, read, glyphs)
    report(loaded.findings)
    inputs = list(loaded.sources)
    if rules is None:
        kind = request.join or (16 if request.order else 47)
        result = states.join(loaded.map, kind, glyphs=glyphs, border=border, order=request.order)
    else:
        inputs.append(rules.path)
        result = states.apply_rules(
            loaded.map, rules, glyphs=glyphs, border=border, fill=request.fill, seed=request.seed
        )
    text = result.to_json() if request.format == "json" else result.to_csv()
    return _Result([Output(request.output or _STDOUT, text.encode())], inputs, result.findings)


def _paint(request: _Request, tileset_name: str) -> _Result:
    # These load Pillow and msgspec, which a list of states does not need.
    from asciimap._tiles.exports import playground, saving
    from asciimap._tiles.tilesets.tileset_file import load_tileset
    from asciimap._tiles.tilesets.tiling import Tiling

    tileset = load_tileset(tileset_name)
    findings = list(tileset.findings)
    inputs = list(tileset.sources)
    tilings = []
    for loaded in _read_maps(request, request.map_reader(), tileset):
        # A map that is too large is refused here, before the work of joining it.
        if request.format == "png":
            saving.require_paintable(loaded.map, tileset, request.scale)
        if request.play:
            playground.require_playable(loaded.map, tileset)
        tiling = Tiling(
            loaded.map,
            tileset,
            seed=request.seed,
            border=request.border or None,
            fill=request.fill,
            hollow=request.hollow,
            expand=request.expand,
        )
        tilings.append(tiling)
        inputs += loaded.sources
        findings += loaded.findings
    if request.expand:
        findings = [finding for finding in findings if finding.rule != "inner-walls"]

    outputs: list[Output] = []
    if request.play:
        outputs += saving.export(tilings, request.play, "html").outputs
    if request.format is not None:
        path = request.output or _STDOUT
        with progress_bar("Painting") as progress:
            export = saving.export(
                tilings, path, request.format, scale=request.scale, progress=progress
            )
        outputs += export.outputs
        findings += export.findings
    findings += [finding for tiling in tilings for finding in tiling.findings]
    # What was noticed while reading a file comes with each of its maps.
    return _Result(outputs, inputs, list(dict.fromkeys(findings)))


def _read_maps(
    request: _Request, read: maps.Reader, terrain: "Tileset | str | None"
) -> list[maps.LoadedMap]:
    """The maps that --map names, or else all that the input has."""

    def read_map(name: str | None) -> maps.LoadedMap:
        reading, retyping = request.reading, request.retyping
        return maps.read_map(read, terrain, name=name, reading=reading, retyping=retyping)

    if request.map_names:
        return [read_map(name) for name in dict.fromkeys(request.map_names)]
    try:
        return [read_map(None)]
    except AsciimapError as failure:
        if failure.findings[0].rule != "several-maps" or not request.takes_several_maps:
            raise
    return read_all_maps(read(request.reading), read_map)


def _check_flags_without_tileset(request: _Request) -> None:
    if request.format in ("png", *LEVEL_FORMATS) or request.play or request.scale != 1:
        raise click.UsageError("A picture needs --tileset: dungeon, meadow, cave or a TOML file.")
    if request.hollow:
        raise click.UsageError("--hollow needs --tileset.")
    if request.expand is not None:
        raise click.UsageError("--expand needs --tileset.")
    if request.uses_rules and (request.join or request.order):
        raise click.UsageError("--rules and --fill cannot go with --join or --order.")


def _check_flags_with_tileset(request: _Request) -> None:
    for flag in ("glyphs", "join", "order", "rules"):
        if getattr(request, flag) is not None:
            raise click.UsageError(f"--{flag} cannot go with --tileset, which says that itself.")
    if request.format is None and request.play is None:
        raise click.UsageError("Say what to write: -o map.png, -o map.tmx or --play page.html.")
    if request.format == "csv":
        raise click.UsageError("CSV holds one layer. Give --to json, or --glyphs and no tileset.")
    if request.output is None and request.format in LEVEL_FORMATS:
        message = f"A level comes with other files, so it needs -o map.{request.format}."
        raise click.UsageError(message)
    if request.output is None and request.format == "png" and sys.stdout.isatty():
        raise click.UsageError("A terminal cannot show a PNG. Give -o map.png.")
    if request.output and request.output == request.play:
        raise click.UsageError("-o and --play name the same file.")
