"""Tell a story's sources from the copies of it that lie in the same folders."""

from collections.abc import Sequence, Set

from msgspec.structs import replace

from asciimap._formats.assembly import is_built
from asciimap._formats.detection import TWEE_SUFFIXES, suffix_of
from asciimap._formats.world import Document
from asciimap._model.findings import quote, warning
from asciimap._model.passage import USER_SCRIPT, Passage

_Mark = tuple[str, str]


def choose_sources(documents: Sequence[Document], found_in_folders: Set[str]) -> list[Document]:
    """The documents in their order, less the copies.

    A folder's pages and Twee 2 files are optional, since only Tweego reads them.
    They add passages to the story, but replace none.
    """
    documents = _without_builds(documents, found_in_folders)
    documents = [
        d if d.path in found_in_folders else _yielding_maps(d, documents) for d in documents
    ]
    optional = [
        d
        for d in documents
        if d.path in found_in_folders and suffix_of(d.path) not in TWEE_SUFFIXES
    ]
    if not optional:
        return list(documents)
    optional_paths = {document.path for document in optional}
    chosen = {d.path: d for d in documents if d.path not in optional_paths}
    marks = {mark for document in chosen.values() for mark in _story_marks(document)}
    names = {name for document in chosen.values() for name in _names(document)}
    # A page may have been compiled from Twee 2, and a built page from another page.
    for document in sorted(optional, key=lambda d: (d.kind == "html", is_built(d))):
        if document.kind != "html" or not _is_copy(document, marks, names):
            chosen[document.path] = _as_optional(document, names)
            marks |= _story_marks(document)
            names |= _names(document)
    return [chosen[document.path] for document in documents if document.path in chosen]


def _yielding_maps(page: Document, documents: Sequence[Document]) -> Document:
    """A page cannot be edited, so a map of the same name in a Twee file stands in for its own."""
    if page.kind != "html":
        return page
    in_twee = (p for d in documents if d.kind == "twee" for p in d.passages)
    names = {p.name for p in in_twee if p.is_map or p.is_draft_record}
    replaced = tuple(
        p for p in page.passages if (p.is_map or p.is_draft_record) and p.name in names
    )
    return replace(
        page,
        passages=tuple(p for p in page.passages if p not in replaced),
        sources=tuple(s for s in page.sources if s.passage not in replaced),
        unreadable=tuple(map for map in page.unreadable if map.passage not in replaced),
        findings=tuple(f for f in page.findings if f.at.passage not in {p.name for p in replaced}),
        replaced=replaced,
    )


def _without_builds(documents: Sequence[Document], found_in_folders: Set[str]) -> list[Document]:
    """Less the Twee that an earlier build made from the others."""
    twee = [document for document in documents if document.kind != "html"]
    builds = {d.path for d in twee if d.path in found_in_folders and is_built(d)}
    if not builds:
        return list(documents)
    marks = {mark for d in twee if d.path not in builds for mark in _story_marks(d)}
    return [d for d in documents if d.path not in builds or marks.isdisjoint(_story_marks(d))]


def _story_marks(document: Document) -> set[_Mark]:
    """What two documents share only if one is a copy of the other."""
    marks = {("passage", source.map.name) for source in document.sources}
    for passage in document.passages:
        if passage.is_map or (passage.name == "StoryData" and document.kind == "twee"):
            marks.add(("passage", passage.name))
        elif passage.name == "StoryTitle":
            marks.add(("title", passage.body.strip()))
    return marks


def _names(document: Document) -> set[str]:
    names = {passage.name for passage in document.passages} - {USER_SCRIPT}
    return names | {source.map.name for source in document.sources}


def _is_copy(page: Document, marks: Set[_Mark], names: Set[str]) -> bool:
    """A copy that has no map and an old title is still known by most of its passages."""
    own = [p.name for p in page.passages if not p.is_code and not _is_page_setting(p)]
    shared = sum(name in names for name in own)
    return shared > len(own) / 2 or not marks.isdisjoint(_story_marks(page))


def _is_page_setting(passage: Passage) -> bool:
    """A page has its title and settings as attributes, so those passages take up no text."""
    return passage.container == "html" and not passage.end


def _as_optional(document: Document, taken_names: Set[str]) -> Document:
    findings = list(document.findings)
    for passage in document.passages:
        if passage.name in taken_names and not _is_page_setting(passage):
            message = f"Another file has a passage {quote(passage.name)}, so this one is left out."
            remedy = "Rename or delete one of them."
            findings.append(warning(passage.at, "duplicate-passage", message, remedy))
    passages = [passage for passage in document.passages if passage.name not in taken_names]
    return replace(
        document,
        passages=tuple(passages),
        sources=tuple(s for s in document.sources if s.map.name not in taken_names),
        findings=tuple(findings),
        is_optional=True,
    )
