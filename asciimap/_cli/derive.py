"""`asciimap derive`."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

import click

from asciimap._cli import options
from asciimap._cli.diff import unified_diff
from asciimap._cli.output import deliver, emit, report, say
from asciimap._formats.documents import STDIN
from asciimap._formats.embedded import put_back
from asciimap._formats.map_images import files_of
from asciimap._formats.reading import Reading
from asciimap._formats.rewrite import WallPolicy, derive_in_place, derive_world, reason_to_pass_over
from asciimap._formats.world import World
from asciimap._model.findings import Finding, quote
from asciimap._model.walls import OneSided
from asciimap._workspace.files import same_file
from asciimap._workspace.loading import load

_DETAILS = """
\b
The row be0, which was derived and then extended, becomes:
  bee  with --one-sided keep
  bef  with --one-sided mirror
  bae  with --one-sided drop, or --reset

Several inputs are printed as one story. A door becomes a gap, unless it is secret or absent in a
new game. Under --floor and --void no walls count as typed, and a void character that is a hex
digit becomes x. If a space is floor, those that end a row count only as far as the widest row.

An -o that names the input means --in-place. A rewrite keeps the byte-order mark, line endings,
permissions and symlinks, and leaves an unchanged file alone.

--in-place, --check and --diff pass over a map with a legend, in another format or bit order, or
with characters that --floor or --void would replace. Without --force they also pass over one that
may be misread. Zeros and derived digits are never doubted, nor is a wall typed on both its sides,
or now and then among zeros.
"""


@click.command("derive", epilog=_DETAILS)
@options.paths_argument
@options.output_option("Write to this file.")
@click.option("-i", "--in-place", is_flag=True, help="Rewrite the files; only cells change.")
@click.option("--check", is_flag=True, help="Write nothing; exit 1 if a file would change.")
@click.option("--diff", is_flag=True, help="Show what a rewrite changes.")
@click.option(
    "--one-sided",
    type=click.Choice(get_args(OneSided)),
    default="keep",
    show_default=True,
    help="What to do with an inner wall that only one cell has.",
)
@click.option("--reset", is_flag=True, help="Forget all typed walls.")
@options.force_option
@options.reading_options
def command(
    paths: tuple[str, ...],
    output: Path | None,
    in_place: bool,
    check: bool,
    diff: bool,
    one_sided: OneSided,
    reset: bool,
    force: bool,
    reading: Reading,
) -> None:
    """Fill in each cell's walls as a hex digit.

    \b
    Examples:
      asciimap derive map.txt
      asciimap derive --in-place story.twee
      asciimap derive --check --diff src
      asciimap derive --floor . cave.txt -o cave-hex.txt
    """
    if output and (in_place or check or diff):
        raise click.UsageError("-o cannot go with --in-place, --check or --diff.")
    if in_place and check:
        raise click.UsageError("--check writes nothing, so it cannot go with --in-place.")
    if in_place and "-" in (paths or ["-"]):
        raise click.UsageError("--in-place needs a file; it cannot rewrite standard input.")
    world = load(*options.inputs(paths), reading=reading)
    policy = WallPolicy(one_sided, reset)
    if output and len(world.paths) == 1 and world.paths != [STDIN]:
        in_place = same_file(output, world.paths[0])

    if not (in_place or check or diff):
        text = derive_world(world, policy, force=force)
        report(world.findings)
        deliver(_with_embedded(text, world), output, files_of(world), force=force)
        return

    changed = derive_in_place(world, policy, force=force)
    report([*world.findings, *_passed_over(world, force=force)])
    if in_place:
        from asciimap._workspace.deriving import save_texts

        save_texts(world, changed, reading.encoding)
    for document in (document for document in world.documents if document.path in changed):
        if diff:
            lines = unified_diff(document.path, document.text, changed[document.path])
            emit(_with_embedded("".join(lines), world))
        if in_place or check:
            say(f"{document.path}: {'walls derived' if in_place else 'walls would change'}")
    if check and changed:
        sys.exit(1)


def _with_embedded(text: str, world: World) -> bytes:
    return put_back(text.encode(errors="backslashreplace"), world.embedded)


def _passed_over(world: World, *, force: bool) -> Iterator[Finding]:
    for source in world.sources:
        if reason := reason_to_pass_over(source, force=force):
            message = f"{quote(source.map.name)} is passed over, since {reason}."
            remedy = "Plain `derive` prints it as hex."
            if not source.lost_in_hex:
                remedy = "Mend what is said above, or give --force."
            yield Finding(source.passage.at, "note", "source-map", message, remedy)
