"""`asciimap render`."""

import os
from pathlib import Path
from typing import Any

import click
from rich.segment import SegmentLines

from asciimap._cli import options
from asciimap._cli.console import open_console
from asciimap._cli.output import deliver, report, say
from asciimap._cli.progress import paused, progress_bar
from asciimap._cli.watch import watch as watch_files
from asciimap._formats.detection import suffix_of
from asciimap._formats.map_images import files_of
from asciimap._formats.reading import Reading
from asciimap._formats.world import World
from asciimap._render import pictures
from asciimap._render.pictures import View
from asciimap._render.screen import ASCII, UNICODE, Screen
from asciimap._render.unknown_names import unknown_names
from asciimap._story.moments import parse_setting
from asciimap._workspace.guard import write_outputs
from asciimap._workspace.names import file_names
from asciimap._workspace.outputs import Output

_DETAILS = """
\b
To draw a later moment of the game:
  --set lever                $lever is true
  --set heat=4               a number: a value is JSON if it can be, else text
  --set ghostRoom=Kitchen    an actor is drawn once its variable is set
  --set npc.cook.awake=false a part of an object
  --set bag.candle           $bag has "candle"
  --visited Crypt            also shows a secret room with that passage

A room whose name does not fit shows its glyph, and the name goes to the key. An item and the locks
that it opens share a number. A route keeps to the map as shown.

A path is a line through the void, up to one cell outside the grid. In SVG a secret one is dashed,
and up, down, in and out are written on the wall. A path becomes two matching tags, such as ~a, if
a room blocks it, if its line would be long or tangled, or if --crop cuts off an end. Leave void
between rooms to give lines space.

In the terminal, cells narrow to fit. A map's picture is left out, and a path is tagged if it goes
up, down, in or out, or its signs do not fit. Piped text is 80 columns wide unless --width or
COLUMNS says otherwise. Without colour, as when piped or under NO_COLOR, a dot marks each cell.
"""


@click.command("render", epilog=_DETAILS)
@options.paths_argument
@options.output_option("A .svg, .png or .txt file, or a folder for an SVG of each map.")
@click.option("--svg", is_flag=True, help="Draw SVG instead of text.")
@options.map_option
@click.option("--highlight", type=options.Numbers("X,Y"), help="Mark this cell.")
@click.option("--crop", type=options.Numbers("X,Y,W,H"), help="Draw only these cells.")
@click.option("--route", nargs=2, metavar="FROM TO", help="Draw a shortest way.")
@click.option("--solve", metavar="GOAL", help="Draw the walk to this passage or room.")
@click.option(
    "--spoilers", is_flag=True, help="Draw all that is secret, conditional or private too."
)
@click.option(
    "--set", "settings", multiple=True, metavar="NAME=VALUE", help="Give a story variable a value."
)
@click.option("--visited", multiple=True, metavar="PASSAGE", help="Count a passage as visited.")
@click.option("--as-typed", is_flag=True, help="Draw only the typed walls, as Explorer does.")
@click.option("--axes", is_flag=True, help="Text: number the rows and columns.")
@click.option("--ascii", is_flag=True, help="Text: use ASCII characters only.")
@click.option(
    "--width", type=click.IntRange(10), help="Text: columns to use; the terminal's if unset."
)
@click.option("--grid", is_flag=True, help="SVG: draw grid lines.")
@options.theme_option
@click.option("--color", metavar="CSS", help="Of cells outside rooms.")
@click.option("--highlight-color", metavar="CSS", help="Of the highlight and the route.")
@click.option("--border-color", metavar="CSS", help="SVG: of walls.")
@click.option("--block-width", type=float, metavar="N", help="SVG: a cell's width; 25 if unset.")
@click.option("--block-height", type=float, metavar="N", help="SVG: a cell's height; 25 if unset.")
@click.option(
    "--scale", type=click.IntRange(1), default=2, help="PNG: enlarge this many times; 2 if unset."
)
@options.force_option
@options.watch_option
@options.reading_options
def command(
    paths: tuple[str, ...],
    output: Path | None,
    svg: bool,
    map_name: str | None,
    settings: tuple[str, ...],
    axes: bool,
    ascii: bool,
    width: int | None,
    scale: int,
    force: bool,
    watch: bool,
    reading: Reading,
    **view_flags: Any,
) -> None:
    """Preview maps in the terminal, or draw them as SVG or PNG.

    \b
    Examples:
      asciimap render map.txt --axes --highlight 4,2
      asciimap render story.twee --map Keep -o keep.svg
      asciimap render story.twee --theme light -o pictures/
      asciimap render story.twee --set lever=true --visited Cellar
      asciimap render map.txt --watch
    """
    view = View(map=map_name, set=dict(map(parse_setting, settings)), **view_flags)
    suffix = suffix_of(output) if output and not output.is_dir() else ""
    if output and suffix not in ("", ".svg", ".png", ".txt") and not svg:
        raise click.UsageError("-o takes a .svg, .png or .txt file, or a folder.")

    def draw() -> None:
        if watch and not output and not svg:
            click.clear()
        world = options.read_world(paths, reading)
        if view.set or view.visited:
            report(unknown_names(world, view.set, view.visited))
        if output and _is_folder(output):
            _write_folder(world, view, output, force=force)
            return
        console = open_console(width)
        result: str | bytes
        if suffix == ".png":
            with progress_bar("Painting") as progress:
                result = pictures.to_png(world, view, scale, progress)
        elif svg or suffix == ".svg":
            result = pictures.render_svg(world, view)
        elif output or not console.color_system or os.environ.get("NO_COLOR"):
            result = pictures.render_text(world, view, width=console.width, ascii=ascii, axes=axes)
        else:
            screen = Screen(
                console.width, color=True, alphabet=ASCII if ascii else UNICODE, axes=axes
            )
            lines = SegmentLines(pictures.to_lines(world, view, screen), new_lines=True)
            with paused():
                console.print(lines)
            return
        deliver(result, output, files_of(world), force=force)

    if watch:
        watch_files(paths, output, draw)
    else:
        draw()


def _is_folder(output: Path) -> bool:
    return output.is_dir() or not (output.suffix or output.exists())


def _write_folder(world: World, view: View, folder: Path, *, force: bool) -> None:
    drawn = list(pictures.to_svgs(world, view))
    names = file_names((map_name for map_name, _ in drawn), ".svg")
    outputs = [
        Output(folder / name, document.encode(), is_named=False)
        for name, (_, document) in zip(names, drawn, strict=True)
    ]
    report(write_outputs(outputs, files_of(world), force=force))
    for output in outputs:
        say(f"Wrote {output.path}")
