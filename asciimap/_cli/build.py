"""`asciimap build`."""

from pathlib import Path
from typing import get_args

import click

from asciimap._cli import options
from asciimap._cli.output import report, say
from asciimap._cli.watch import watch as watch_files
from asciimap._formats.reading import Reading
from asciimap._model.languages import LANGUAGES, Language
from asciimap._render.theme import ThemeName
from asciimap._twine.build import Builder
from asciimap._twine.minimap import Corner, MinimapOptions, Travel

_DETAILS = """
Maps become bare hex grids, and one script holds the minimap, in one language, and the maps' rooms.
So an output can be checked, drawn or built again. The same sources always give the same bytes.

A folder mirrors the stories, scripts, styles, fonts, images, sound and video that Tweego reads. No
copy is readable by more users than its source. The script is 000-asciimap.twee, with ! in front if
one of your files would sort before it. A later build replaces or deletes only the files that
.asciimap-build lists.

A .tw2, .twee2 or .html story among the sources is written as Twee 3, with its positions, script
and stylesheet: old.tw2 becomes old.tw2.twee. A passage in a .twee file wins over one of the same
name there. Left out are earlier builds, pages that are no story, and compiled copies of this
story: pages with its title, one of its maps, or mostly its passages.

If two scripts are pasted into a story, the one that was built from a story holding the other runs,
or else the upper.
"""


@click.command("build", epilog=_DETAILS)
@options.paths_argument
@options.output_option(
    "A .twee file or a folder; an .html file for an .html story; or a .js file to paste.",
    required=True,
)
@click.option("--dock", type=click.Choice(get_args(Corner)), help="Add a minimap in this corner.")
@click.option(
    "--travel",
    type=click.Choice(get_args(Travel)),
    help="A click on a room follows the page's link to it or, with visited, also jumps there.",
)
@click.option("--keys", is_flag=True, help="Arrows and WASD travel from anywhere on the page.")
@click.option("--pad", is_flag=True, help="Add a compass pad that shows the ways open now.")
@options.theme_option
@click.option(
    "--language",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    help="That of the minimap's own words. The default is the legend's, or else English.",
)
@click.option("--no-check", is_flag=True, help="Build even if `check` finds errors.")
@options.ignore_option
@options.force_option
@options.watch_option
@options.reading_options
def command(
    paths: tuple[str, ...],
    output: Path,
    dock: Corner | None,
    travel: Travel | None,
    keys: bool,
    pad: bool,
    theme: ThemeName,
    language: Language | None,
    no_check: bool,
    ignore: list[str],
    force: bool,
    watch: bool,
    reading: Reading,
) -> None:
    """Check a Twine story and give it a live minimap. The sources never change.

    \b
    Examples:
      asciimap build src -o story.twee        (then compile with Extwee)
      asciimap build src -o built --watch     (then compile with Tweego)
      asciimap build story.html -o play.html --dock bottom-right
      asciimap build story.html map.twee -o play.html --dock bottom-right
      asciimap build map.twee -o map.js --dock bottom-right
    """

    minimap = MinimapOptions(dock, travel, keys, pad=pad, theme=theme, language=language)
    builder = Builder(
        target=output,
        options=minimap,
        check=not no_check,
        ignored=frozenset(ignore),
        force=force,
        reading=reading,
    )

    def run() -> None:
        report(builder.build(options.inputs(paths)))
        say(f"Built {output}")

    if watch:
        watch_files(paths, output, run)
    else:
        run()
