"""`asciimap links`."""

import json
from collections.abc import Iterator
from itertools import groupby

import click

from asciimap._cli import options
from asciimap._cli.output import emit, location_fields, say
from asciimap._formats.reading import Reading
from asciimap._model.conditions import Condition
from asciimap._model.findings import counted, printable, quote, refusal
from asciimap._story.exits import Exit
from asciimap._story.listing import ListedExit, distinct_exits, listed
from asciimap._story.story import Story
from asciimap._syntax.condition import write_condition
from asciimap._workspace.loading import load


@click.command("links")
@options.paths_argument
@click.option("--format", type=click.Choice(["text", "json"]), default="text", help="Of the list.")
@options.reading_options
def command(paths: tuple[str, ...], format: str, reading: Reading) -> None:
    """List where each passage leads, and what could not be followed.

    Includes and widgets are followed. The story needs no map.

    \b
    Examples:
      asciimap links story.html
      asciimap links src --format json
    """
    story = Story(load(*options.inputs(paths), reading=reading))
    if not story.passages:
        raise refusal(story.world.at, "no-story", "There are no passages.", "Name a story.")
    exits = distinct_exits(story)
    if format == "json":
        emit(json.dumps([_as_json(listed(story, exit)) for exit in exits], indent=2) + "\n")
        return
    emit("".join(f"{printable(line)}\n" for line in _lines(story, exits)))
    summary = f"Read {counted(len(story.passages), 'passage')} as {story.format.name}: "
    summary += counted(len(exits), "exit")
    if unknown := sum(exit.is_unknown for exit in exits):
        summary += f", {unknown:,} of which could not be followed"
    say(f"{summary}.")


def _as_json(exit: ListedExit) -> dict[str, object]:
    keys = ("source", "target", "kind", "label", "condition", "problem")
    return {key: getattr(exit, key) for key in keys} | location_fields(exit.at)


def _lines(story: Story, exits: list[Exit]) -> Iterator[str]:
    for source, own in groupby(sorted(exits, key=lambda e: e.source is None), lambda e: e.source):
        yield "On every page" if source is None else source
        yield from (f"  {_describe(story, exit)}" for exit in own)


def _describe(story: Story, exit: Exit) -> str:
    label = "(no click)" if exit.kind == "jump" else quote(exit.label) if exit.label else "(link)"
    notes = []
    if isinstance(exit.condition, Condition):
        notes.append(f"when {write_condition(exit.condition)}")
    elif exit.condition:
        notes.append("perhaps")
    problem = story.graph.problem_with(exit)
    if problem or exit.is_unknown:
        at = story.graph.locate(exit)
        where = f"line {at.line} of {quote(at.passage)}" if at.passage else str(at)
        notes.append(f"{problem or 'Could not be followed.'} ({where})")
    target = "(back)" if exit.kind == "back" else "?" if exit.target is None else exit.target
    return "  ".join([f"{label} -> {target}", *notes])
