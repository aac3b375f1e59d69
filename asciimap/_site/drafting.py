"""Bring a story's map up to date with a drop, and say what the drop has changed."""

from contextlib import suppress

from msgspec.structs import replace

from asciimap._changes.passages import add_passages
from asciimap._draft.drafting import RoomChoice, draft_maps
from asciimap._draft.summary import describe_changes, headline_of
from asciimap._draft.update import record_maps, update_maps
from asciimap._editor.requests import Draft
from asciimap._model.findings import AsciimapError, counted, listing, quote
from asciimap._site.floors import floors_in, with_workspace
from asciimap._site.stored import HOME, StoredStory, workspace_of
from asciimap._story.story import Story
from asciimap._story.text import MAP_SETTINGS
from asciimap._workspace.workspace import Workspace

_MOST_NAMES = 5
_BUILT = "This story's map was built into it, and cannot be edited. Drop the map's Twee to edit it."


def with_record(story: StoredStory, asked: Draft) -> StoredStory:
    """For a story that is about to be replaced: what its maps lack now is not a gain."""
    workspace = workspace_of(story.files)
    path = _file_of_maps(workspace)
    if path and not _has_record(workspace):
        with suppress(AsciimapError):
            workspace = record_maps(workspace, path, RoomChoice(asked.tag, asked.all))
    return replace(story, files=with_workspace(story.files, workspace))


def with_draft(story: StoredStory, asked: Draft) -> tuple[StoredStory, list[str]]:
    """With what to tell the author. A story that cannot be drafted is opened all the same."""
    workspace = workspace_of(story.files)
    try:
        workspace, notices = _draft(workspace, asked, is_map_from_twine=bool(story.twine_maps))
    except AsciimapError as failure:
        problem, *_ = failure.findings
        if not floors_in(workspace):
            return story, [problem.message]
        is_usual = problem.rule == "no-places"
        return story, [] if is_usual else [f"Nothing was added to the map. {problem.message}"]
    return replace(story, files=with_workspace(story.files, workspace)), notices


def describe_losses(old: StoredStory, new: StoredStory) -> list[str]:
    """Twee that is cut off, or an older version, shows only in what it lacks."""
    before, after = (Story(workspace_of(each.files).world).passages for each in (old, new))
    gone = [quote(name) for name in before if name not in after]
    names = listing(gone, most=_MOST_NAMES) if gone else ""
    return [f"This version lacks {counted(len(gone), 'passage')}: {names}."] if gone else []


def _draft(
    workspace: Workspace, asked: Draft, *, is_map_from_twine: bool
) -> tuple[Workspace, list[str]]:
    choice = RoomChoice(asked.tag, asked.all)
    floors = [floor for floor in floors_in(workspace) if floor.name not in MAP_SETTINGS]
    passages = Story(workspace.world).passages
    if any(floor.is_built for floor in floors):
        return workspace, [_BUILT]
    if not passages:
        return workspace, []
    if not floors:
        draft = draft_maps(workspace.world, choice, style=asked.style)
        return workspace.with_edits(add_passages(workspace, HOME, draft.twee)), [headline_of(draft)]
    path = _file_of_maps(workspace)
    # A map that came inside its story is as new as the story, which has gained nothing since.
    is_inside = is_map_from_twine or any(passage.path == path for passage in passages.values())
    if path is None or (is_inside and not _has_record(workspace)):
        return workspace, []
    update = update_maps(_with_record_in(workspace, path), path, choice)
    return update.workspace, describe_changes(update)


def _with_record_in(workspace: Workspace, path: str) -> Workspace:
    """A drop may have moved the maps to another file than their record's."""
    strays = [
        f for f in floors_in(workspace) if f.passage.is_draft_record and f.passage.path != path
    ]
    for record in strays[:1]:
        document = workspace.documents[record.passage.path]
        workspace = workspace.with_edits({document.path: [record.removal(document)]})
        workspace = workspace.with_edits(add_passages(workspace, path, record.twee))
    return workspace


def _file_of_maps(workspace: Workspace) -> str | None:
    """The first Twee file with a map or, if every map has been deleted, with their record."""
    passages = [p for p in workspace.world.all_passages if p.container == "twee"]
    found = [p for p in passages if p.is_map] + [p for p in passages if p.is_draft_record]
    return found[0].path if found else None


def _has_record(workspace: Workspace) -> bool:
    return any(passage.is_draft_record for passage in workspace.world.all_passages)
