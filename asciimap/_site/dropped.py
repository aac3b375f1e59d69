"""Find the stories in the files that an author has dropped on the page."""

import re
from collections.abc import Mapping
from pathlib import PurePath

from msgspec.structs import replace

from asciimap._formats.checksum import checksum_of
from asciimap._formats.detection import TWEE_SUFFIXES, is_page, suffix_of
from asciimap._formats.published import STORY_END, split_archive
from asciimap._formats.script import has_block, without_block
from asciimap._formats.world import Document, World
from asciimap._model.findings import NOWHERE, AsciimapError, Location, refusal
from asciimap._model.images import format_of
from asciimap._model.limits import require_bytes_in_browser
from asciimap._site.messages import FoundStory
from asciimap._site.stored import Texts, without_code
from asciimap._story.story import Story
from asciimap._workspace.files import decode
from asciimap._workspace.names import file_names
from asciimap._workspace.workspace import Workspace

_WHAT_TO_DROP = "Drop a story published from Twine, an archive of your library, or Twee files."
_SCRIPT = re.compile(r"<script\b.*?(?:</script|\Z)", re.DOTALL)
_MAP_SUFFIXES = ("", ".txt", ".map", ".json", *TWEE_SUFFIXES)
"""Of the files that may be a map with no legend. Numbers in any other are no grid."""


def find_stories(dropped: Mapping[str, bytes]) -> list[FoundStory]:
    """One story, unless an archive holds more."""
    require_bytes_in_browser(sum(map(len, dropped.values())), NOWHERE)
    pictures = {_plain_name(name): data for name, data in dropped.items() if format_of(data)}
    others = {name: data for name, data in dropped.items() if not format_of(data)}
    texts = {_plain_name(name): _text_of(name, data) for name, data in others.items()}
    return [replace(story, pictures=pictures) for story in _stories_in(texts)]


def _stories_in(texts: Texts) -> list[FoundStory]:
    for name, text in texts.items():
        if is_page(text, name):
            _require_whole(name, text)
        _refuse_own_script(name, text)
    for name, text in texts.items():
        if archived := split_archive(text):
            others = {other: texts[other] for other in texts if other != name}
            return [_archived_story(story, others) for story in archived]
    return [_story_of(texts)]


def _require_whole(name: str, text: str) -> None:
    """A story's format may follow its passages, so having all of those is not enough."""
    if split_archive(text):
        is_whole = "<" not in text.rpartition(STORY_END)[2]
    else:
        _, story_end, rest = text.rpartition(STORY_END)
        is_whole = not story_end or "</html>" in _SCRIPT.sub("", rest.lower())
    if not is_whole:
        remedy = "Publish or download it again, and drop it once that has finished."
        raise refusal(Location(name), "not-a-story", f"{name} is cut off before its end.", remedy)


def _refuse_own_script(name: str, text: str) -> None:
    if suffix_of(name) == ".js" and has_block(text) and not without_block(text).strip():
        message = f"{name} is the minimap's script, and this page makes that itself."
        raise refusal(Location(name), "not-a-story", message, "Drop the story without it.")


def _is_story_or_map(document: Document) -> bool:
    if document.kind != "plain":
        return bool(document.passages)
    has_map_suffix = suffix_of(document.path) in _MAP_SUFFIXES
    return any(has_map_suffix or source.legend for source in document.sources)


def _plain_name(name: str) -> str:
    path = PurePath(name)
    (plain,) = file_names([path.stem], path.suffix)
    return plain


def _text_of(name: str, data: bytes) -> str:
    try:
        return decode(data, name)
    except AsciimapError:
        message = f"{name} is not a story, or is not saved as UTF-8."
        raise refusal(Location(name), "not-a-story", message, _WHAT_TO_DROP) from None


def _archived_story(text: str, other_files: Texts) -> FoundStory:
    world = Workspace.from_texts({"story.html": text}).world
    (name,) = file_names([Story(world).title or "story"], ".html")
    return FoundStory(_identifier_of(world), PurePath(name).stem, {name: text, **other_files})


def _story_of(files: Texts) -> FoundStory:
    workspace = Workspace.from_texts(without_code(files))
    for name, document in workspace.documents.items():
        if not _is_story_or_map(document):
            raise refusal(Location(name), "not-a-story", f"{name} is not a story.", _WHAT_TO_DROP)
    if sum(document.kind == "html" for document in workspace.documents.values()) > 1:
        raise refusal(NOWHERE, "not-a-story", "These are several stories.", "Drop one at a time.")
    world = workspace.world
    title = Story(world).title or PurePath(next(iter(files), "story")).stem
    return FoundStory(_identifier_of(world), title, files)


def _identifier_of(world: World) -> str | None:
    """Twine gives each story an IFID, which stays when the story is renamed."""
    story = Story(world)
    mark = str(story.data.get("ifid") or "").upper() or story.title
    return checksum_of(mark.encode(errors="replace")) if mark else None
