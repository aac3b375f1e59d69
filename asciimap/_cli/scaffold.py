"""`asciimap scaffold`."""

import re
from pathlib import Path
from typing import get_args

import click

from asciimap._checks.rules import without_ignored
from asciimap._cli import options
from asciimap._cli.output import emit, report, say
from asciimap._formats.map_images import files_of
from asciimap._formats.reading import Reading
from asciimap._story.markup.story_formats import StoryFormatName
from asciimap._twine.scaffold import make_scaffold
from asciimap._workspace.files import read_bytes
from asciimap._workspace.guard import write_outputs
from asciimap._workspace.outputs import Output

_IFID = re.compile(r'"ifid": "([-0-9A-F]{36})"')


@click.command("scaffold")
@options.paths_argument
@options.output_option("Write to this new file.")
@click.option(
    "--story-format",
    type=click.Choice(get_args(StoryFormatName), case_sensitive=False),
    help="Whose link syntax to use: the story's own if unset, and SugarCube for a new story.",
)
@options.ignore_option
@options.force_option
@options.reading_options
def command(
    paths: tuple[str, ...],
    output: Path | None,
    story_format: StoryFormatName | None,
    ignore: list[str],
    force: bool,
    reading: Reading,
) -> None:
    """Print a passage with compass links for each room that has none.

    Given only a map, print a whole story.

    \b
    Examples:
      asciimap scaffold keep.txt --story-format harlowe -o src/story.twee
      asciimap scaffold src -o src/new-rooms.twee
    """
    world = options.read_world(paths, reading)
    scaffold = make_scaffold(world, story_format, _earlier_ifid(output))
    report(without_ignored(scaffold.warnings, ignore))
    if not scaffold.twee:
        say("No room lacks a passage.")
    elif output is None:
        emit(scaffold.twee)
    else:
        story = Output(output, scaffold.twee.encode(), is_source=True)
        report(write_outputs([story], files_of(world), force=force))


def _earlier_ifid(output: Path | None) -> str | None:
    """With the identifier that an earlier run chose, running again gives the same story."""
    if output is None or not output.is_file():
        return None
    found = _IFID.search(read_bytes(output).decode(errors="replace"))
    return found[1] if found else None
