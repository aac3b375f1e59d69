"""`asciimap solve`."""

import json
import sys
from collections.abc import Iterator

import click
import msgspec

from asciimap._cli import options
from asciimap._cli.output import emit, location_fields
from asciimap._cli.progress import progress_bar
from asciimap._formats.reading import Reading
from asciimap._model.findings import counted, printable, quote
from asciimap._story.play.games import Cause
from asciimap._story.play.solving import Solution, solve_story
from asciimap._story.story import Story

_MARKS: dict[Cause | None, str] = {
    "chance": " (needs luck)",
    "typing": " (needs the right answer)",
    "script": " (if a script allows it)",
}


@click.command("solve")
@options.paths_argument
@click.option("--to", metavar="PASSAGE", help="The way to this passage or room, not the endings.")
@click.option("--format", type=click.Choice(["text", "json"]), default="text", help="Of the walks.")
@options.reading_options
def command(paths: tuple[str, ...], to: str | None, format: str, reading: Reading) -> None:
    """Print the fewest clicks to each ending, or prove that there is no way.

    It exits 1 if a goal is impossible.

    \b
    Examples:
      asciimap solve story.html
      asciimap solve src --to Vault --format json
    """
    story = Story(options.read_world(paths, reading))
    with progress_bar("Solving") as progress:
        solutions = solve_story(story, to, progress)
    if format == "json":
        emit(json.dumps(list(map(_as_json, solutions)), indent=2) + "\n")
    else:
        emit("\n".join("".join(f"{printable(line)}\n" for line in _lines(s)) for s in solutions))
    if any(solution.status == "impossible" for solution in solutions):
        sys.exit(1)


def _as_json(solution: Solution) -> object:
    return msgspec.to_builtins(solution) | {"at": solution.at and location_fields(solution.at)}


def _lines(solution: Solution) -> Iterator[str]:
    goal, clicks = quote(solution.goal), counted(len(solution.steps), "click")
    if solution.status == "impossible":
        yield f"{goal} cannot be reached."
    elif solution.status == "found":
        yield f"{goal}, in {clicks}{'' if solution.is_shortest else ' (fewer may do)'}"
    else:
        at = solution.at
        where = f"line {at.line} of {quote(at.passage)}" if at and at.passage else at
        yield f"{goal} may be within reach. {solution.reason} ({where})"
    here = None
    for number, step in enumerate(solution.steps, 1):
        choice = f"choose {quote(step.label)}" if step.label else "follow the link with no words"
        mark = _MARKS.get(step.doubt, "")
        if step.doubt == "typing" and not step.label:
            choice, mark = "type in the box and press Enter", ""
        sentence = (
            choice[0].upper() + choice[1:]
            if step.passage == here
            else f"In {step.passage}, {choice}"
        )
        wait = ", then wait" if step.waits else ""
        yield f"{number:>4}. {sentence}{wait}{mark}"
        here = step.passage
