"""`asciimap check`."""

import json
import sys
import textwrap

import click

from asciimap._checks.rules import RULES
from asciimap._checks.run import check
from asciimap._cli import options
from asciimap._cli.output import emit, location_fields, say, show
from asciimap._formats.reading import Reading
from asciimap._formats.world import World
from asciimap._model.findings import Finding, counted, located_message
from asciimap._workspace.loading import load

_DETAILS = """
Errors exit 1. A map that cannot be read exits 2, and the others are still checked. If a rule has
over 100 findings in a file, ten are listed unless you give --all.

Play starts at each `start` entry, or else at the story's first passage. A way with a condition
counts as one that can open. A jump, or a link that no door accounts for, counts as a teleport. An
entry with a mistake is taken to join what it names. On a map with no known way in, unreachable
measures from the largest part, and keys are not judged. With several starts, or past 300,000
steps, keys are assumed to come back through one-way doors.

A passage is on a map through its room, as a scene, or by a display_map highlight. A compass link
has a label such as "North", "Go north." or "N", but not "North Tower".

\b
A false alarm is worse than a miss, so these rules are quiet:
  link-through-wall, wrong-direction
    for a link with a condition, or to another map or none
  missing-link
    for a way through passages on no map, and where code may navigate:
    in the passage, a header, a footer, a sidebar or the story's JavaScript
  missing-passage
    in a file of maps alone, or a game that uses at=
  dead-link
    in a lone chapter with no start, StoryData or map
  orphan-passage
    for a room, or if some link cannot be followed
  unreachable, no-way-back
    on a chart
  ragged-row
    where spaces are the void
"""
# Click would break a rule's name at a hyphen.
_RULE_LIST = textwrap.fill(f"The rules: {', '.join(RULES)}.", 76, break_on_hyphens=False)


@click.command("check", epilog=f"{_DETAILS}\n\b\n{_RULE_LIST}")
@options.paths_argument
@click.option("--strict", is_flag=True, help="Exit 1 for warnings too.")
@options.ignore_option
@click.option(
    "--format", type=click.Choice(["text", "json"]), default="text", help="Of the findings."
)
@click.option(
    "--all", "list_all", is_flag=True, help="List every finding, even past 100 of a rule."
)
@options.reading_options
def command(
    paths: tuple[str, ...],
    strict: bool,
    ignore: list[str],
    format: str,
    list_all: bool,
    reading: Reading,
) -> None:
    """Find mistakes in a story, in its maps, and between the two.

    \b
    Examples:
      asciimap check src
      asciimap check story.twee --strict --ignore no-way-back
      asciimap check story.html --format json
    """
    world = load(*options.inputs(paths), reading=reading)
    findings = check(world, ignore=ignore, summarize=not list_all)
    errors = sum(finding.severity == "error" for finding in findings)
    if format == "json":
        emit(json.dumps(list(map(_as_json, findings)), indent=2) + "\n")
    else:
        show(findings, sys.stdout)
        tally = f"{counted(errors, 'error')}, {counted(len(findings) - errors, 'warning')}"
        say(f"Checked {_subject(world)}: {tally if findings else 'all is well'}.")
    if world.unreadable:
        sys.exit(2)
    if errors or (strict and findings):
        sys.exit(1)


def _subject(world: World) -> str:
    return counted(len(world.maps), "map") if world.maps else "the story, which has no map"


def _as_json(finding: Finding) -> dict[str, str | int]:
    return location_fields(finding.at) | {
        "severity": finding.severity,
        "rule": finding.rule,
        "message": f"{located_message(finding)} {finding.remedy}",
    }
