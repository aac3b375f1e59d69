"""Lay dropped files over the story that the page has stored. No map is lost, and none doubled."""

from collections import defaultdict
from collections.abc import Sequence, Set

from msgspec import Struct

from asciimap._formats.assembly import is_built
from asciimap._formats.script import without_block
from asciimap._formats.world import Document
from asciimap._model.text import TextEdit, with_line_feeds
from asciimap._site.floors import (
    Floor,
    floors_in,
    floors_of,
    typed_in_twine,
    with_floors_added,
    with_workspace,
)
from asciimap._site.messages import Answers, ForeignMaps, Question, RivalMaps
from asciimap._site.stored import StoredStory, Texts, workspace_of
from asciimap._story.story import Story
from asciimap._story.text import MAP_SETTINGS, linkable
from asciimap._twine.conversion import styles_of
from asciimap._workspace.workspace import Workspace


class _Rivals(Struct, frozen=True):
    """The floors of each side of which the other side has a different version."""

    stored: list[Floor]
    dropped: list[Floor]


def merge(story: StoredStory, dropped: Texts, answers: Answers) -> StoredStory | Question:
    old, new = workspace_of(story.files), workspace_of(dropped)
    old_floors, new_floors = floors_in(old), floors_in(new)
    foreign = _foreign_files(old, new)
    if foreign and not answers.takes_foreign_maps:
        return ForeignMaps(foreign)

    typed = {floor.name: floor.text for floor in typed_in_twine(new_floors)}
    mine, theirs = _changed_floors(old_floors, new_floors, story.twine_maps)
    rivals = _find_rivals(mine, theirs)
    if rivals.dropped and answers.prefer is None:
        return RivalMaps([f.name for f in rivals.stored], [f.name for f in rivals.dropped])
    losers = rivals.stored if answers.prefer == "dropped" else rivals.dropped
    winners = [f for f in (*mine, *theirs) if f not in losers and not f.passage.is_draft_record]
    # A record tells what its own maps have seen, so it goes with them.
    has_new_maps = not foreign and not (rivals.dropped and answers.prefer == "stored")
    winners += (has_new_maps and _records(theirs)) or _records(old_floors)

    outdated = _outdated_files(old, new)
    files = {name: text for name, text in story.files.items() if name not in outdated}
    # Another story's map.twee is no version of this one's, so its floors go after those here.
    files |= dropped | {name: files[name] for name in foreign if name in files}
    return StoredStory(story.title, _with_floors(files, winners), typed or story.twine_maps)


def is_own_build(story: StoredStory, dropped: Texts) -> bool:
    """Whether the drop is the story with its minimap, and has nothing that is new or changed."""
    new = workspace_of(dropped)
    floors = floors_in(new)
    if not any(floor.is_built for floor in floors) or typed_in_twine(floors):
        return False
    old = workspace_of(story.files)
    only_builds = all(map(is_built, new.documents.values()))
    if not (only_builds and old.world.maps):
        return False
    # A build leaves out some of Twee, such as private passages, but keeps all of a page.
    if _page_code(old):
        return (_prose(new), _page_code(new)) == (_prose(old), _page_code(old))
    return _prose(new) <= _prose(old)


def _page_code(workspace: Workspace) -> list[str]:
    """For each published page, the author's own scripts and styles, without their spacing."""
    pages = (document for document in workspace.documents.values() if document.kind == "html")
    return ["".join("".join(_code_of(page)).split()) for page in pages]


def _code_of(page: Document) -> list[str]:
    return [*(without_block(passage.body) for passage in page.code_passages), styles_of(page)]


def _prose(workspace: Workspace) -> set[tuple[str, str]]:
    passages = Story(workspace.world).passages
    return {(name, with_line_feeds(passage.body).strip()) for name, passage in passages.items()}


def _foreign_files(old: Workspace, new: Workspace) -> list[str]:
    """The dropped files of maps, most of whose rooms the stored story knows nothing of."""
    if not old.documents:
        return []
    old_floors = floors_in(old)
    known = {*old.world.passages, *new.world.passages}
    known |= {passage for floor in old_floors for passage in floor.room_passages}
    foreign = []
    for name, document in new.documents.items():
        floors = [floor for floor in floors_of(document) if floor.rows]
        if not floors or any(p.is_prose and p.name not in MAP_SETTINGS for p in document.passages):
            continue
        if rooms := {room for floor in floors for room in floor.room_passages}:
            fits = sum(room in known or linkable(room) in known for room in rooms) > len(rooms) / 2
        else:
            fits = any(floor.is_version_of(other) for floor in floors for other in old_floors)
        foreign += [] if fits else [name]
    return foreign


def _changed_floors(
    old: Sequence[Floor], new: Sequence[Floor], twine_maps: dict[str, str]
) -> tuple[list[Floor], list[Floor]]:
    """Each side's floors, less those that must yield with no question asked.

    A map from Twine yields to the other side if it is still as it was last dropped.
    A story that has no map in Twine any longer takes none away.
    """
    typed = typed_in_twine(new)
    unchanged = {floor.name for floor in typed if twine_maps.get(floor.name) == floor.text}
    superseded = twine_maps.items() - {(name, twine_maps[name]) for name in unchanged}
    mine = [floor for floor in old if not (typed and (floor.name, floor.text) in superseded)]
    theirs = [floor for floor in new if not (floor in typed and floor.name in unchanged)]
    if any(floor.passage.is_map and not floor.is_built for floor in (*mine, *theirs)):
        return [f for f in mine if not f.is_built], [f for f in theirs if not f.is_built]
    # A built map cannot leave its page, so it goes when the page is replaced.
    return [f for f in mine if not (f.is_built and any(t.is_built for t in theirs))], theirs


def _find_rivals(mine: Sequence[Floor], theirs: Sequence[Floor]) -> _Rivals:
    alike = {(f.name, f.text) for f in mine} & {(f.name, f.text) for f in theirs}
    mine, theirs = (
        [f for f in side if (f.name, f.text) not in alike and not f.passage.is_draft_record]
        for side in (mine, theirs)
    )
    return _Rivals(
        stored=[floor for floor in mine if any(map(floor.is_version_of, theirs))],
        dropped=[floor for floor in theirs if any(map(floor.is_version_of, mine))],
    )


def _records(floors: Sequence[Floor]) -> list[Floor]:
    return [floor for floor in floors if floor.passage.is_draft_record]


def _outdated_files(old: Workspace, new: Workspace) -> set[str]:
    new_names = {passage.name for passage in new.world.all_passages}
    has_page = any(document.kind == "html" for document in new.documents.values())
    documents = old.documents.items()
    return {name for name, document in documents if _is_outdated(document, new_names, has_page)}


def _is_outdated(document: Document, new_names: Set[str], drop_has_page: bool) -> bool:
    """A file may come back under another name, as story (1).html does from a second download."""
    if document.kind == "html" and drop_has_page:
        return True
    floors = {floor.passage for floor in floors_of(document)}
    names = [passage.name for passage in document.passages if passage not in floors]
    return sum(name in new_names for name in names) > len(names) / 2


def _with_floors(files: Texts, floors: Sequence[Floor]) -> Texts:
    """The files with just these floors. Each takes the place of any that has its name."""
    waiting = {floor.name: floor for floor in reversed(floors)}
    workspace = workspace_of(files)
    edits = defaultdict(list)
    for path, document in workspace.documents.items():
        present = list(floors_of(document))
        for floor in present:
            winner = waiting.get(floor.name)
            if winner and (document.kind != "html" or (floor.is_built and winner.is_built)):
                del waiting[floor.name]
                if winner.text != floor.text:
                    text = winner.twee if document.kind == "twee" else f"{winner.text}\n"
                    edits[path].append(TextEdit(floor.passage.span, text))
            elif not _is_namesake(floor, present):
                edits[path].append(floor.removal(document))
    homeless = (
        floor for floor in floors if waiting.get(floor.name) is floor and not floor.is_built
    )
    return with_workspace(files, with_floors_added(workspace.with_edits(edits), homeless))


def _is_namesake(floor: Floor, floors: Sequence[Floor]) -> bool:
    """Of two with one name in a file, neither is a version of the other. `check` reports them."""
    return any(other.name == floor.name for other in floors[: floors.index(floor)])
