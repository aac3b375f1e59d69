"""A story as the page stores it. `_web/site/storage.ts` adds what Python has no use for."""

from msgspec import Struct

from asciimap._formats.detection import suffix_of
from asciimap._twine.sources import CODE_TAGS
from asciimap._workspace.workspace import Workspace

Texts = dict[str, str]
"""The text of each of a story's files, by its name."""

HOME = "map.twee"
"""Where the maps go that have no other file."""


class StoredStory(Struct, frozen=True, rename="camel"):
    title: str
    files: Texts
    twine_maps: dict[str, str] = {}
    """The text of each map that was typed in Twine, as it was last dropped, by its name."""
    pictures: dict[str, bytes] = {}
    """Each image file, in base 64, by its name."""


def without_code(files: Texts) -> Texts:
    """Scripts and stylesheets are of use to a build alone."""
    return {name: text for name, text in files.items() if suffix_of(name) not in CODE_TAGS}


def workspace_of(files: Texts) -> Workspace:
    return Workspace.from_texts({name: text for name, text in without_code(files).items() if text})
