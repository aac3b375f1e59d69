"""`asciimap scaffold`."""

from pathlib import Path
from typing import get_args

import click

from asciimap._cli import options
from asciimap._cli.output import emit, say
from asciimap._formats.reading import Reading
from asciimap._model.findings import Location, refusal
from asciimap._twine.scaffold import StoryFormat, scaffold


@click.command("scaffold")
@options.paths_argument
@options.output_option("Write to this new file.")
@click.option(
    "--story-format",
    type=click.Choice(get_args(StoryFormat), case_sensitive=False),
    help="Whose link syntax to use: the story's own if unset, and SugarCube for a new story.",
)
@options.reading_options
def command(
    paths: tuple[str, ...], output: Path | None, story_format: StoryFormat | None, reading: Reading
) -> None:
    """Print a passage with compass links for each room that has none.

    Given only a map, print a whole story.

    \b
    Examples:
      asciimap scaffold keep.txt --story-format harlowe -o src/story.twee
      asciimap scaffold src -o src/new-rooms.twee
    """
    # Authors write in scaffolded files, so running the same command again must not wipe one.
    if output and output.is_file() and output.stat().st_size:
        message = "This file already exists, and may hold your writing."
        raise refusal(Location(str(output)), "overwrites-file", message, "Give -o a new name.")
    if passages := scaffold(options.read_world(paths, reading), story_format=story_format):
        emit(passages, output)
    else:
        say("No room lacks a passage.")
