"""The maps in a story's files, as things to compare and to move from file to file."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from asciimap._changes.passages import add_passages
from asciimap._formats.assembly import assemble, is_built
from asciimap._formats.published import remove_passage
from asciimap._formats.world import Document
from asciimap._model.passage import Passage
from asciimap._model.text import BYTE_ORDER_MARK, TextEdit, with_line_feeds
from asciimap._site.stored import HOME, StoredStory, Texts, workspace_of
from asciimap._story.text import MAP_SETTINGS
from asciimap._syntax.twee import write_passage
from asciimap._workspace.workspace import Workspace


class Floor(Struct, frozen=True, eq=False):
    """A map, or a passage that goes with the maps: their settings, or the record of a draft."""

    passage: Passage
    room_passages: frozenset[str] = frozenset()
    rows: tuple[str, ...] = ()
    is_built: bool = False
    """Whether a build has made a bare grid of it. It then has no legend to edit."""

    @property
    def name(self) -> str:
        return self.passage.name

    @property
    def text(self) -> str:
        return with_line_feeds(self.passage.body).rstrip().lstrip("\n")

    @property
    def twee(self) -> str:
        if header := self.passage.header.lstrip(BYTE_ORDER_MARK):
            return f"{header}\n{self.text}\n\n"
        return write_passage(self.name, self.text, *self.passage.tags)

    def is_version_of(self, other: "Floor") -> bool:
        """A floor that has been renamed is known by its rooms or, if it has none, by its grid."""
        if self.name == other.name or self.room_passages & other.room_passages:
            return True
        return bool(self.rows) and not self.room_passages and self.rows == other.rows

    def removal(self, document: Document) -> TextEdit:
        if document.kind == "html":
            return remove_passage(document.text, self.passage)
        return TextEdit(self.passage.span, "")


def floors_in(workspace: Workspace) -> list[Floor]:
    return [floor for document in workspace.documents.values() for floor in floors_of(document)]


def floors_of(document: Document) -> Iterator[Floor]:
    # Put together, the bare grids of a build have their rooms back.
    sources = {source.passage: source for source in assemble([document]).sources}
    if document.kind == "plain":
        passages = [*sources, *(unreadable.passage for unreadable in document.unreadable)]
    else:
        passages = [p for p in document.passages if _goes_with_maps(p)]
    for passage in passages:
        if source := sources.get(passage):
            rooms = frozenset(room.passage for room in source.map.rooms)
            is_bare = bool(rooms) and not source.legend and is_built(document)
            yield Floor(passage, rooms, tuple(source.map.rows()), is_bare)
        else:
            yield Floor(passage)


def typed_in_twine(floors: Iterable[Floor]) -> list[Floor]:
    return [floor for floor in floors if floor.passage.container == "html" and not floor.is_built]


def with_floors_added(workspace: Workspace, floors: Iterable[Floor]) -> Workspace:
    twee = "".join(floor.twee for floor in floors)
    return workspace.with_edits(add_passages(workspace, HOME, twee)) if twee else workspace


def with_workspace(files: Texts, workspace: Workspace) -> Texts:
    """The files, with those of the workspace laid over them, less any that is now blank."""
    return {name: text for name, text in (files | workspace.texts).items() if text.strip()}


def with_maps_out_of_page(story: StoredStory) -> StoredStory:
    """Earlier releases left the maps in the published page, as well as copying them to Twee."""
    workspace = workspace_of(story.files)
    floors = floors_in(workspace)
    typed = typed_in_twine(floors)
    if not typed:
        return story
    copied = {floor.name for floor in floors if floor not in typed}
    path = typed[0].passage.path
    workspace = workspace.with_edits({path: [f.removal(workspace.documents[path]) for f in typed]})
    workspace = with_floors_added(workspace, (f for f in typed if f.name not in copied))
    twine_maps = {floor.name: floor.text for floor in typed}
    return StoredStory(story.title, with_workspace(story.files, workspace), twine_maps)


def _goes_with_maps(passage: Passage) -> bool:
    """The page's editor cannot change the maps' settings, so published ones stay where they are."""
    is_settings = passage.name in MAP_SETTINGS and passage.container == "twee"
    return passage.is_map or passage.is_draft_record or is_settings
