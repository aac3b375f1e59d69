"""Take a file or a floor out of a story."""

from msgspec.structs import replace

from asciimap._changes.floors import remove_stairs_to
from asciimap._site.floors import floors_in, with_workspace
from asciimap._site.stored import StoredStory, workspace_of


def without_file(story: StoredStory, name: str) -> StoredStory:
    files = {each: text for each, text in story.files.items() if each != name}
    pictures = {each: data for each, data in story.pictures.items() if each != name}
    return replace(story, files=files, pictures=pictures)


def without_floor(story: StoredStory, name: str) -> StoredStory:
    """The stairs that lead to it go too."""
    workspace = workspace_of(story.files)
    workspace = workspace.with_edits(remove_stairs_to(workspace, name))
    for floor in [floor for floor in floors_in(workspace) if floor.name == name][:1]:
        path = floor.passage.path
        workspace = workspace.with_edits({path: [floor.removal(workspace.documents[path])]})
    return replace(story, files=with_workspace(story.files, workspace))
