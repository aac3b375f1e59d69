"""`asciimap derive`."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

import click

from asciimap._cli import options
from asciimap._cli.output import emit, report, say
from asciimap._formats import files
from asciimap._formats.documents import load
from asciimap._formats.reading import Reading
from asciimap._formats.rewrite import derive_world, rewrites, save
from asciimap._model.findings import Finding, quote
from asciimap._model.walls import OneSided
from asciimap._model.world import Document, World

_LINE = re.compile(r"[^\n]*\n|[^\n]+")


@click.command("derive")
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
@options.reading_options
def command(
    paths: tuple[str, ...],
    output: Path | None,
    in_place: bool,
    check: bool,
    diff: bool,
    one_sided: OneSided,
    reset: bool,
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
    sources = [document.path for document in world.documents]
    in_place |= bool(output and len(sources) == 1 and files.same_file(output, sources[0]))

    if not (in_place or check or diff):
        files.protect(sources, [output] if output else [])
        text = derive_world(world, one_sided, reset)
        report(world.findings)
        emit(text, output)
        return

    changes = rewrites(world, one_sided, reset)
    report([*world.findings, *_passed_over(world)])
    if in_place:
        save(changes, reading.encoding)
    for document, text in changes:
        if diff:
            emit("".join(_diff(document, text)))
        if in_place or check:
            say(f"{document.path}: {'walls derived' if in_place else 'walls would change'}")
    if check and changes:
        sys.exit(1)


def _passed_over(world: World) -> Iterator[Finding]:
    for drawing in world.drawings:
        if drawing.precious:
            name = quote(drawing.map.name)
            message = f"{name} is passed over, since a rewrite would lose {drawing.precious}."
            remedy = "Plain `derive` prints it as hex."
            yield Finding(drawing.passage.at, "note", "source-map", message, remedy)


def _diff(document: Document, text: str) -> Iterator[str]:
    """A unified diff. Lines pair up one to one, where difflib's search takes quadratic time."""
    old, new = _LINE.findall(document.text), _LINE.findall(text)
    hunks: list[range] = []
    for number, (before, after) in enumerate(zip(old, new, strict=True)):
        if before != after:
            start = hunks.pop().start if hunks and hunks[-1].stop >= number - 3 else number - 3
            hunks.append(range(max(start, 0), min(number + 4, len(old))))
    yield f"--- {document.path}\n+++ {document.path}\n"
    for hunk in hunks:
        yield f"@@ -{hunk.start + 1},{len(hunk)} +{hunk.start + 1},{len(hunk)} @@\n"
        for number in hunk:
            pair = old[number], new[number]
            for sign, line in zip(" " if pair[0] == pair[1] else "-+", pair, strict=False):
                ending = "" if line.endswith("\n") else "\n\\ No newline at end of file\n"
                yield sign + line + ending
