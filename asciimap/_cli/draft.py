"""`asciimap draft`."""

from pathlib import Path

import click
from msgspec.structs import replace

from asciimap._checks.rules import require_rules, without_ignored
from asciimap._cli import options
from asciimap._cli.output import deliver, report, say
from asciimap._cli.progress import progress_bar
from asciimap._draft.drafting import RoomChoice, draft_maps
from asciimap._draft.summary import describe_draft, describe_update
from asciimap._draft.update import update_maps
from asciimap._formats.detection import PAGE_SUFFIXES, suffix_of
from asciimap._formats.reading import Reading
from asciimap._model.features import STYLES, Style
from asciimap._model.findings import AsciimapError, Location, refusal
from asciimap._workspace.deriving import save_texts
from asciimap._workspace.files import encode, same_file
from asciimap._workspace.loading import InputFile, find_inputs, read_workspace
from asciimap._workspace.workspace import Workspace

_SUFFIXES_OF_OTHER_KINDS = (".png", ".svg", ".js", ".json", *PAGE_SUFFIXES)


@click.command("draft")
@options.paths_argument
@options.output_option("Write the maps to this Twee file.")
@click.option("--rooms", "tag", metavar="TAG", help="The rooms are the passages with this tag.")
@click.option("--all", "everything", is_flag=True, help="Every passage in reach is a room.")
@click.option("--style", type=click.Choice(STYLES), help="Overrule the style it would choose.")
@click.option("--update", is_flag=True, help="Add what is new to the maps in OUT; move nothing.")
@options.ignore_option
@options.force_option
@options.reading_options
def command(
    paths: tuple[str, ...],
    output: Path | None,
    tag: str | None,
    everything: bool,
    style: Style | None,
    update: bool,
    ignore: list[str],
    force: bool,
    reading: Reading,
) -> None:
    """Draw the map of a story that has none. The story never changes.

    \b
    Examples:
      asciimap draft story.html -o map.twee
      asciimap draft src -o src/map.twee --rooms room
      asciimap draft src -o src/map.twee --update
    """
    if update and output is None:
        raise click.UsageError("--update needs the file of maps to add to: -o map.twee.")
    if output and suffix_of(output) in _SUFFIXES_OF_OTHER_KINDS:
        raise click.UsageError(
            f"A draft is Twee, and not {output.suffix}. Give -o map.twee, "
            "then use render, convert or build on that."
        )
    require_rules(ignore)
    choice = RoomChoice(tag, everything)
    inputs = [
        file
        for file in find_inputs(options.inputs(paths))
        # The maps may be kept in the story's folder, but are no part of the story.
        if not (output and same_file(file.path, output) and (update or not file.is_named))
    ]
    if update and output and output.exists():
        workspace = read_workspace([*inputs, InputFile(output, is_named=True)], reading)
        _update(workspace, str(output), choice, style, ignore)
        return

    world = read_workspace(inputs, reading).world
    with progress_bar("Drafting") as progress:
        draft = draft_maps(world, choice, progress, style)
    # The file will be read together with the story, so it needs the story's encoding.
    result = encode(draft.twee, output, reading.encoding) if output else draft.twee
    try:
        deliver(result, output, world.paths, force=force)
    except AsciimapError as failure:
        problem, *_ = failure.findings
        if problem.rule != "overwrites-file":
            raise
        remedy = f"To add to a map, give --update. {problem.remedy}"
        raise AsciimapError(replace(problem, remedy=remedy)) from None
    for line in describe_draft(draft, choice):
        say(line)


def _update(
    workspace: Workspace, path: str, choice: RoomChoice, style: Style | None, ignore: list[str]
) -> None:
    document = workspace.documents[path]
    has_record = any(passage.is_draft_record for passage in document.passages)
    if document.kind != "twee" or not (document.sources or document.unreadable or has_record):
        message = "--update adds to a Twee file of maps, and this is not one."
        raise refusal(Location(path), "bad-option", message, "Give -o the file that draft wrote.")
    update = update_maps(workspace, path, choice, style)
    texts = {path: update.workspace.documents[path].text}
    save_texts(workspace.world, texts, workspace.reading.encoding)
    report(without_ignored(update.leftovers, ignore))
    for line in describe_update(update):
        say(line)
