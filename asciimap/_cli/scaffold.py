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

_DETAILS = """
A key becomes a variable that its room sets, and a locked or conditional way a guarded link. You
get a comment to finish for a secret with no condition, a key in a passage that you wrote, and any
lock in Explorer. A corridor between two rooms is one link, and one that leads to more gets a
passage. Rooms with one name share a passage, even across maps, unless one has passage=.

A whole story keeps the input's maps, tags, positions, marks, notes, title, scripts and
stylesheets. A map with no rooms gets one for each cell. format-version is set low, since Tweego
takes any later one with the same first number; for Chapbook 1, change it to 1.0.0.

A link cannot hold [ ] { } < > | $ & " \\ `, an arrow, ://, /*, /% or spare spaces, so a room's
passage has its name without them. A room with a special passage's name, such as StoryInit, has
"StoryInit room". Where a plain link would still be dead or misread, as for ~Attic in SugarCube,
engine_room in Harlowe, *Star* in Chapbook or Sun-Room in Snowman, it is written in a form that
works.
"""


@click.command("scaffold", epilog=_DETAILS)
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
