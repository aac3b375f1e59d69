"""Take a file or a floor out of a story."""

from collections import defaultdict

from msgspec.structs import replace

from asciimap._changes.editable import EditableMap
from asciimap._changes.entries import line_removals
from asciimap._changes.references import stairs_leading_to
from asciimap._model.text import TextEdit
from asciimap._site.floors import floors_in, with_workspace
from asciimap._site.stored import StoredStory, workspace_of
from asciimap._syntax.map import LegendLine
from asciimap._workspace.workspace import Edits, Workspace


def without_file(story: StoredStory, name: str) -> StoredStory:
    files = {each: text for each, text in story.files.items() if each != name}
    pictures = {each: data for each, data in story.pictures.items() if each != name}
    return replace(story, files=files, pictures=pictures)


def without_floor(story: StoredStory, name: str) -> StoredStory:
    """The stairs that lead to it go too."""
    workspace = workspace_of(story.files)
    workspace = workspace.with_edits(_stairs_removals(workspace, name))
    for floor in [floor for floor in floors_in(workspace) if floor.name == name][:1]:
        path = floor.passage.path
        workspace = workspace.with_edits({path: [floor.removal(workspace.documents[path])]})
    return replace(story, files=with_workspace(story.files, workspace))


def _stairs_removals(workspace: Workspace, name: str) -> Edits:
    floor = EditableMap(workspace, name)
    lines: dict[str, list[LegendLine]] = defaultdict(list)
    for room in floor.map.rooms if floor.map else ():
        for other, references in stairs_leading_to(floor, room):
            lines[other.passage.name] += [line for line, _ in references]
    edits: dict[str, list[TextEdit]] = defaultdict(list)
    for other_name in (each for each in lines if lines[each] and each != name):
        other = EditableMap(workspace, other_name)
        for path, found in other.edits(line_removals(other, lines[other_name])).items():
            edits[path] += found
    return edits
