"""`asciimap convert`."""

from pathlib import Path
from typing import get_args

import click

from asciimap._cli import options
from asciimap._cli.output import deliver, report
from asciimap._formats.conversion import Target, convert
from asciimap._formats.map_images import files_of
from asciimap._formats.reading import Reading
from asciimap._story.exporting import world_to_export

_DETAILS = """
Hex is the derived grid, with x for void, and always in the order trbl. A maze drawing has walls
and marks but no rooms, and each wall has two sides. Several grids or drawings are written as Twee
passages.

On reading, --floor and --void overrule a Moving AI map's terrain. A --comment line may be
indented, and messages still give the file's own line numbers.
"""


@click.command("convert", epilog=_DETAILS)
@options.paths_argument
@click.option("--to", type=click.Choice(get_args(Target)), required=True, help="The form to write.")
@options.output_option("Write to this file.")
@options.map_option
@options.force_option
@options.reading_options
def command(
    paths: tuple[str, ...],
    to: Target,
    output: Path | None,
    map_name: str | None,
    force: bool,
    reading: Reading,
) -> None:
    """Write maps as bare hex, a maze drawing or JSON.

    \b
    Examples:
      asciimap convert maze.txt --to hex
      asciimap convert grid.txt --bits lbrt --to maze
      asciimap convert story.twee --to json -o world.json
    """
    world = options.read_world(paths, reading)
    exported, notes = world_to_export(world, map_name)
    report(notes)
    deliver(convert(exported, to, map=map_name), output, files_of(world), force=force)
