"""`asciimap edit`."""

import click

from asciimap._cli import options
from asciimap._cli.output import emit, say
from asciimap._cli.progress import finish
from asciimap._editor.api import edit
from asciimap._formats.reading import Reading


@click.command("edit")
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="Listen on this port.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@options.reading_options
def command(paths: tuple[str, ...], port: int | None, no_browser: bool, reading: Reading) -> None:
    """Draw maps in a browser, and keep them as text. A file that does not exist is begun.

    \b
    Examples:
      asciimap edit map.twee
      asciimap edit src
      asciimap edit story.html
    """
    if "-" in paths:
        raise click.UsageError("edit needs a file or a folder; it cannot save to standard input.")
    unsaved = edit(*paths, port=port, open_browser=not no_browser, ready=_announce, reading=reading)
    if unsaved:
        say("Your browser keeps the unsaved work. Run the same command to go on with it.")
    # Only Ctrl-C ends the editor, so the exit status is that of any interrupted command.
    raise KeyboardInterrupt


def _announce(address: str) -> None:
    finish()
    emit(f"{address}\n")
    say("The editor is at that address, for this computer alone. Ctrl-C stops it.")
