"""Find the passages that have been renamed since the last draft, and make the maps follow."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from asciimap._changes.editable import EditableMap
from asciimap._changes.entries import replace_text, set_option
from asciimap._changes.rename import rename_room
from asciimap._draft.fingerprints import match_fingerprints
from asciimap._draft.record import Record
from asciimap._model.findings import AsciimapError
from asciimap._model.text import TextEdit
from asciimap._story.story import Story
from asciimap._syntax.quoting import write_text
from asciimap._workspace.workspace import Workspace


def find_renames(story: Story, record: Record) -> dict[str, str]:
    """The new names, by the old."""
    gone = {name: entry.fingerprint for name, entry in record.items() if name not in story.passages}
    return match_fingerprints(story, gone, (name for name in story.passages if name not in record))


def follow_renames(workspace: Workspace, path: str, new_names: Mapping[str, str]) -> Workspace:
    """Only the maps in the file at `path` are edited."""
    sources = workspace.world.sources if new_names else ()
    for map in (source.map for source in sources if source.passage.path == path and source.legend):
        editable = EditableMap(workspace, map.name)
        workspace = workspace.with_edits(editable.edits(_mention_edits(editable, new_names)))
        for room in map.drawn_rooms:
            if room.passage in new_names and room.name == room.passage:
                word = room.glyph or room.name
                workspace = _rename_room(workspace, path, map.name, word, new_names[room.passage])
    return workspace


def _mention_edits(map: EditableMap, new_names: Mapping[str, str]) -> Iterator[TextEdit]:
    """For `passage=`, `scene` and `visited`."""
    for line, entry in map.entries:
        for token in entry.tokens:
            names_passage = token.role in ("passage_name", "visited") and token.type == "TEXT"
            if names_passage and token.value.strip() in new_names:
                yield replace_text(line, token, new_names[token.value.strip()])


def _rename_room(workspace: Workspace, path: str, map_name: str, word: str, name: str) -> Workspace:
    """A room keeps its old name if the new one is taken, or stairs in another file use the old."""
    with suppress(AsciimapError):
        edits = rename_room(workspace, map_name, word, name)
        if edits.keys() == {path}:
            return workspace.with_edits(edits)
    map = EditableMap(workspace, map_name)
    line, entry = map.line_of(map.room(word))
    return workspace.with_edits(map.edits(set_option(line, entry, "passage", write_text(name))))
