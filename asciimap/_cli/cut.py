"""`asciimap cut`."""

from pathlib import Path
from typing import get_args

import click

from asciimap._cli import options
from asciimap._cli.output import report, say
from asciimap._formats.detection import suffix_of
from asciimap._model.findings import listing
from asciimap._tiles.cutting.cutting import Cut, cut
from asciimap._tiles.cutting.icons import ImageFormat
from asciimap._tiles.joining.joins import KINDS
from asciimap._tiles.tilesets import layouts
from asciimap._workspace.guard import write_outputs
from asciimap._workspace.outputs import Output
from asciimap._workspace.search import expand

_DETAILS = """
With --tile, templates may fill several rows, and may have --margin and --spacing. Where a block
has no inner corners, its middle stands in. The layout corners ignores --join and refuses --cut.

A .tsx or .tres comes with a PNG of the same name. Tiled's terrain sets get a second colour, since
it drops tiles that have none.

In a DMI file, a series is the states with one prefix, such as water0, water17, water68 and
water85. Each is cut in place, in all directions and frames; a template with only one serves for
all. Movement states are their own series. Other states stay as they are unless --join names them.

A cut series starts with an unnumbered state: yours, or a copy of 0 (255 for 13 and 15 states).
Cutting again replaces the earlier cut, and warns of changed pixels. As sheets, each series gets a
file such as x-water.png, of its first frame and direction.
"""


@click.command("cut", epilog=_DETAILS)
@click.argument("image")
@options.output_option("A .png sheet, a Tiled .tsx, a Godot 4 .tres or a BYOND .dmi.")
@click.option(
    "--join",
    "joins",
    metavar="[SERIES=]N",
    multiple=True,
    help=f"{listing(map(str, KINDS), 'or')} states; by default, what the templates suit. "
    "A series of a DMI file can have its own, or none.",
)
@click.option(
    "--layout",
    type=click.Choice((*layouts.NAMES, layouts.CORNERS), case_sensitive=False),
    help="The order of the sheet; by default, a grid of ascending states. "
    "corners makes a corner set, or dual grid, of 16 tiles.",
)
@click.option(
    "--from",
    "format",
    type=click.Choice(get_args(ImageFormat), case_sensitive=False),
    help="The image's format. A strip and a DMI file are recognised; a block is not.",
)
@click.option("--tile", type=options.Numbers("W,H"), help="A tile's size, if it is not square.")
@click.option("--margin", default=0, metavar="N", help="Pixels round the tiles, in and out.")
@click.option("--spacing", default=0, metavar="N", help="Pixels between the tiles, in and out.")
@click.option("--cut", "seam", type=options.Numbers("X,Y"), help="Cut here, not at the centre.")
@click.option(
    "--play", metavar="PAGE", type=click.Path(path_type=Path), help="Write a page to try it in."
)
@options.force_option
def command(
    image: str,
    output: Path | None,
    joins: tuple[str, ...],
    layout: str | None,
    format: ImageFormat | None,
    tile: tuple[int, int] | None,
    margin: int,
    spacing: int,
    seam: tuple[int, int] | None,
    play: Path | None,
    force: bool,
) -> None:
    """Cut a whole tileset from a few template tiles.

    IMAGE is a strip of five tiles: alone, joined up and down, joined left and
    right, a cross, and surrounded.

    \b
    Examples:
      asciimap cut water.png -o sheet.png --layout godot
      asciimap cut water.png -o pond.tsx --play pond.html
      asciimap cut block.png --from rpgmaker -o grass.tres
      asciimap cut turf.dmi -o joined.dmi --join road=16 --join lava=none
    """
    if output is None and play is None:
        raise click.UsageError("Say what to write: -o FILE, --play PAGE or both.")
    if output and output == play:
        raise click.UsageError("-o and --play name the same file.")
    images = expand([image])
    if len(images) > 1:
        raise click.UsageError(f"{image!r} matches {len(images)} files; name one.")
    path = str(images[0])
    default_kind, kinds = _parse_joins(joins)
    result = cut(
        path,
        default_kind,
        series=kinds,
        format=format,
        tile_size=tile,
        seam=seam,
        margin=margin,
        spacing=spacing,
    )

    outputs: list[Output] = []
    findings = list(result.findings)
    if output:
        export = result.export(output, layout=layout)
        outputs += export.outputs
        findings += export.findings
    if play:
        outputs.append(Output(play, result.playground()))
    backups = write_outputs(outputs, [path], force=force)

    report([*findings, *backups])
    summary = _summary(result, layout if output else None)
    say(f"{listing(str(written.path) for written in outputs)}: {summary}")
    has_more_images = any(series.images_per_state > 1 for series in result.series)
    if has_more_images and output and suffix_of(output) != ".dmi":
        say("A sheet holds the first frame and direction only; a .dmi file keeps them all.")


def _parse_joins(joins: tuple[str, ...]) -> tuple[int | None, dict[str, int | None]]:
    """From the values of --join, the kind for all series and the kinds for named ones."""
    numbers = {str(kind): kind for kind in KINDS}
    default_kind = None
    kinds: dict[str, int | None] = {}
    for text in joins:
        name, equals, word = text.rpartition("=")
        word = word.strip().lower()
        if equals and word == "none":
            kinds[name] = None
        elif word not in numbers:
            known = listing(numbers, "or")
            message = f"{text!r} is not {known}, or the like of water=47 or water=none."
            raise click.BadParameter(message, param_hint="--join")
        elif equals:
            kinds[name] = numbers[word]
        else:
            default_kind = numbers[word]
    return default_kind, kinds


def _summary(result: Cut, layout: str | None) -> str:
    if layout == layouts.CORNERS:
        return f"a corner set, in tiles of {result.icon.size}"
    parts = [
        f"{kind} states of {name}" if name else f"{kind} states"
        for name, kind in result.kinds.items()
    ]
    return f"{listing(parts) or 'nothing cut'}, in tiles of {result.icon.size}"
