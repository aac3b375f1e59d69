"""`asciimap check`."""

import json
import sys

import click

from asciimap._checks.rules import RULES
from asciimap._checks.run import check
from asciimap._cli import options
from asciimap._cli.output import emit, location_fields, say, show
from asciimap._formats.reading import Reading
from asciimap._formats.world import World
from asciimap._model.findings import Finding, counted, located_message
from asciimap._workspace.loading import load


@click.command("check", epilog=f"The rules: {', '.join(RULES)}.")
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
