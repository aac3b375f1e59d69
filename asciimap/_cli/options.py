"""Flags that mean the same in every command."""

import functools
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, get_args

import click

from asciimap._cli.output import report
from asciimap._formats.reading import MapFormat, Reading
from asciimap._formats.world import World
from asciimap._workspace.loading import load

Callback = Callable[..., None]

paths_argument = click.argument("paths", nargs=-1, metavar="[PATH]...")
map_option = click.option("--map", "map_name", metavar="NAME", help="Only the map of this name.")
ignore_option = click.option(
    "--ignore",
    metavar="RULE",
    multiple=True,
    callback=lambda _ctx, _param, values: [rule for value in values for rule in value.split(",")],
    help="Silence a rule; `check --help` lists them. May be repeated.",
)
force_option = click.option(
    "--force", is_flag=True, help="Overwrite files that would otherwise be refused or backed up."
)
watch_option = click.option("--watch", is_flag=True, help="Do it again on each save.")


def theme_option(command: Callback) -> Callback:
    # This is imported here because most commands draw nothing, and start-up time counts.
    from asciimap._render.theme import ThemeName

    choice = click.Choice(get_args(ThemeName))
    option = click.option("--theme", type=choice, default="dark", help="The look; dark if unset.")
    return option(command)


def output_option(help: str, *, required: bool = False) -> Callable[[Callback], Callback]:
    """`-o`, as a `Path`, or None for standard output."""

    def to_path(_ctx: click.Context, _param: click.Parameter, value: str | None) -> Path | None:
        if required and value == "-":
            raise click.BadParameter("name a file; this command does not print its result.")
        return None if value in (None, "-") else Path(value or "")

    return click.option(
        "-o",
        "--output",
        type=click.Path(readable=False),
        metavar="OUT",
        help=help,
        required=required,
        callback=to_path,
    )


class Numbers(click.ParamType):  # type: ignore[type-arg]  # Not generic in Click 8.2.
    """Whole numbers with commas between them, as many as the name has parts."""

    def __init__(self, name: str) -> None:
        self.name = name

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> tuple[int, ...]:
        try:
            numbers = tuple(int(part) for part in value.split(","))
        except ValueError:
            numbers = ()
        if len(numbers) != len(self.name.split(",")):
            self.fail(f"{value!r} is not {self.name} in whole numbers.", param, ctx)
        return numbers


def reading_options(command: Callback) -> Callback:
    """The flags that say how to read maps, passed on as `reading`."""

    @click.option("--floor", metavar="CHARS", help="Exactly these characters are passable.")
    @click.option("--void", metavar="CHARS", help="Exactly these characters are void.")
    @click.option(
        "--from",
        "from_",
        type=click.Choice(get_args(MapFormat)),
        help="The maps' format, if it is not recognised.",
    )
    @click.option("--bits", metavar="ORDER", help="The sides in a digit, high bit first: trbl.")
    @click.option(
        "--encoding", metavar="NAME", default="utf-8", help="Of the input; UTF-8 if unset."
    )
    @click.option(
        "--comment",
        metavar="MARK",
        multiple=True,
        help="Skip a map's lines that start with this; A...B skips a block.",
    )
    @functools.wraps(command)
    def with_reading(
        floor: str | None,
        void: str | None,
        from_: MapFormat | None,
        bits: str | None,
        encoding: str,
        comment: tuple[str, ...],
        **others: Any,
    ) -> None:
        order = bits and bits.lower()
        reading = Reading(
            floor=floor, void=void, format=from_, bits=order, encoding=encoding, comment=comment
        )
        command(reading=reading, **others)

    return with_reading


def inputs(paths: Sequence[str]) -> Sequence[str]:
    """The paths, or standard input if there are none and something is piped in."""
    if not paths and sys.stdin.isatty():
        raise click.UsageError("Name a map file or a story, or pipe one in.")
    return paths or ["-"]


def read_world(paths: Sequence[str], reading: Reading) -> World:
    """Load the input and pass on its warnings. Refuse a map that has mistakes."""
    world = load(*inputs(paths), reading=reading)
    world.require_no_errors()
    report(world.findings)
    return world
