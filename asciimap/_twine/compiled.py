"""The forms that a built story takes: bare grids and our script, as text in memory."""

from collections.abc import Iterable, Iterator, Sequence, Set
from pathlib import Path

from msgspec.structs import replace

from asciimap._formats import script
from asciimap._formats.checksum import fill_in_checksum
from asciimap._formats.detection import TWEE2_SUFFIXES, TWEE_SUFFIXES, suffix_of
from asciimap._formats.embedded import put_back
from asciimap._formats.rewrite import as_passages, bare_grid, replace_map
from asciimap._formats.world import Document, World
from asciimap._model.findings import quote, refusal
from asciimap._model.passage import USER_SCRIPT, Passage
from asciimap._model.text import (
    Span,
    TextEdit,
    apply_edits,
    as_name,
    edited_pieces,
    with_line_feeds,
)
from asciimap._syntax.twee import write_passage
from asciimap._twine.conversion import as_twee3, stylesheets_of
from asciimap._twine.sources import CODE_TAGS, Sources
from asciimap._workspace.mirror import MirroredFile
from asciimap._workspace.outputs import ANY_PERMISSIONS

_SCRIPT_PASSAGE = "asciimap minimap"
_SCRIPT_FILE = "000-asciimap.twee"
_END_OF_SCRIPT = "\n;"
"""Extwee joins scripts with no line break, so a last comment would swallow the next one's start."""


def merged_story(sources: Sources, code: str) -> bytes:
    """One Twee file with the public passages, scripts and stylesheets, and our script first."""
    documents = {document.path: document for document in sources.workspace.world.documents}
    code_passages = (p for d in documents.values() for p in d.code_passages if not p.is_private)
    scripts = list(filter(_is_own_script, code_passages))
    script_count = len(scripts) + sum(suffix_of(path) == ".js" for path in sources.code)
    ending = _END_OF_SCRIPT if script_count > 1 else ""
    parts: list[Iterable[str]] = [[write_passage(_SCRIPT_PASSAGE, code, "script")]]
    for file in sources.files:
        if file.name in sources.code:
            text, tag = sources.code[file.name], CODE_TAGS[suffix_of(file.path)]
            body = _ended(text, ending) if tag == "script" else text
            parts.append([write_passage(as_name(file.relative.as_posix()), body, tag)])
        elif file.name in documents:
            document = documents[file.name]
            parts.append(_compiled(document, _unpublished(document), ending))

    story = bytearray()
    for pieces in parts:
        for piece in pieces:
            story += with_line_feeds(piece).encode()
        while story.endswith(b"\n"):
            del story[-1]
        story += b"\n\n"
    del story[-1]
    return fill_in_checksum(story)


def mirrored_story(sources: Sources, code: str) -> list[MirroredFile]:
    """A file for each source that Tweego reads, and one for our script.

    Private passages stay, since Tweego leaves them out itself.
    """
    documents = {document.path: document for document in sources.workspace.world.documents}
    files = []
    script_permissions = ANY_PERMISSIONS
    for file in sources.files:
        document = documents.get(file.name)
        if document is None:
            if file.is_asset:
                files.append(MirroredFile(file.relative, file.path, file.permissions))
            continue
        if document.sources:  # Our script repeats the maps.
            script_permissions &= file.permissions
        records = {passage for passage in document.passages if passage.is_draft_record}
        text = _before_passages(document) + "".join(_compiled(document, records))
        if document.passages and not text.strip():
            continue  # All that it held was an earlier build's script, or a draft's record.
        path = file.relative
        if suffix_of(path) not in TWEE_SUFFIXES:
            path = path.with_name(f"{path.name}.twee")  # Tweego goes by a file's suffix.
        files.append(MirroredFile(path, text.encode(), file.permissions))
    our_script = fill_in_checksum(write_passage(_SCRIPT_PASSAGE, code, "script").encode())
    script_path = _first_name([file.path for file in files])
    return [*files, MirroredFile(script_path, our_script, script_permissions)]


def published_story(world: World, page: Document, code: str) -> bytes:
    """A published page, with our script before the author's, and the maps of any other files."""
    from asciimap._formats.published import add_passages, add_script_element, remove_passage

    own = next((passage for passage in page.passages if passage.name == USER_SCRIPT), None)
    if own is None:
        script_edit = add_script_element(page.text, f"{code}\n")
    else:
        script_edit = TextEdit(own.body_span, f"{code}\n{script.without_block(own.body)}")
    others = [_without(d, _unpublished(d)) for d in world.documents if d is not page]
    left_out = _unpublished(page)
    removed = [remove_passage(page.text, passage) for passage in (*page.replaced, *left_out)]
    grids = _grid_edits(_without(page, left_out))
    added = add_passages(page.text, [p for document in others for p in _for_page(document)])
    text = apply_edits(page.text, [*grids, script_edit, *removed, added])
    return fill_in_checksum(put_back(text.encode(), page.embedded))


def story_script(code: str) -> bytes:
    """Our script alone, to paste into Story JavaScript."""
    return fill_in_checksum(f"{code}\n".encode())


def _unpublished(document: Document) -> set[Passage]:
    return {p for p in document.passages if p.is_private or p.is_draft_record}


def _without(document: Document, left_out: Set[Passage]) -> Document:
    """The document less some passages. They are still in its text."""
    return replace(
        document,
        passages=tuple(passage for passage in document.passages if passage not in left_out),
        sources=tuple(source for source in document.sources if source.passage not in left_out),
    )


def _for_page(document: Document) -> Iterator[tuple[str, tuple[str, ...], str]]:
    """The name, tags and text of each passage that a file of maps adds to a page."""
    for source in document.sources:
        yield source.map.name, source.passage.tags, with_line_feeds(bare_grid(source, source.map))
    maps = {source.passage for source in document.sources}
    for passage in (passage for passage in document.passages if passage not in maps):
        if passage.is_code or passage.name in ("StoryTitle", "StoryData"):
            message = f"A file of maps cannot add {quote(passage.name)} to a published story."
            remedy = "Move it into the story, or give only the files that hold maps."
            raise refusal(passage.at, "bad-option", message, remedy)
        yield passage.name, passage.tags, with_line_feeds(passage.body).strip()


def _compiled(document: Document, left_out: Set[Passage], script_ending: str = "") -> Iterator[str]:
    """A document's passages as Twee 3, with bare grids and without an earlier build's script."""
    if document.kind == "plain":
        yield as_passages([source.map for source in document.sources])
        return
    kept = _without(document, left_out)
    if _needs_converting(document):
        yield _converted(kept, script_ending)
        return
    cuts = [Span(0, len(_before_passages(document))), *(passage.span for passage in left_out)]
    edits = [
        *(TextEdit(span, "") for span in cuts),
        *_grid_edits(kept),
        *_script_edits(kept, script_ending),
    ]
    yield from edited_pieces(document.text, edits)


def _script_edits(document: Document, ending: str) -> Iterator[TextEdit]:
    maps = {source.passage for source in document.sources}
    for passage in (passage for passage in document.code_passages if passage not in maps):
        if _is_own_script(passage):
            yield TextEdit(passage.body_span, _ended(script.without_block(passage.body), ending))
        elif script.has_block(passage.body):
            yield TextEdit(passage.span, "")


def _before_passages(document: Document) -> str:
    """A file's notes. In a merged story they would join the last passage of the file before."""
    if document.kind != "twee" or _needs_converting(document):
        return ""
    return document.text[: document.passages[0].start] if document.passages else document.text


def _grid_edits(document: Document) -> Iterator[TextEdit]:
    return (replace_map(source, bare_grid(source, source.map)) for source in document.sources)


def _needs_converting(document: Document) -> bool:
    is_twee2 = document.kind == "twee" and suffix_of(document.path) in TWEE2_SUFFIXES
    return is_twee2 or document.kind == "html"


def _converted(document: Document, script_ending: str = "") -> str:
    """A page or a Twee 2 file as Twee 3, with bare grids."""
    grids = {source.passage: bare_grid(source, source.map) for source in document.sources}
    parts = []
    for passage in document.passages:
        if "script" not in passage.tags:
            parts.append(as_twee3(passage, grids.get(passage, passage.body), document))
        elif _is_own_script(passage):
            body = _ended(script.without_block(passage.body), script_ending)
            parts.append(as_twee3(passage, body, document))
    if document.kind == "html":
        parts += stylesheets_of(document)
    return "".join(parts)


def _ended(code: str, ending: str) -> str:
    """The script with `ending` after its last line, unless an earlier build has put it there."""
    text = code.rstrip()
    if with_line_feeds(text).endswith(ending):
        return code
    return text + ending + code[len(text) :]


def _is_own_script(passage: Passage) -> bool:
    return "script" in passage.tags and bool(script.without_block(passage.body).strip())


def _first_name(paths: Sequence[Path]) -> Path:
    """A name for our script that Tweego reads first, since an author's may call it at once."""
    names = [path.parts[0] for path in paths]
    # Tweego sorts by bytes. Other compilers may ignore case.
    first = min([*names, *map(str.lower, names)], default=None)
    if first is None or first > _SCRIPT_FILE:
        return Path(_SCRIPT_FILE)
    # An exclamation mark sorts before every other visible character, and a space before that.
    rest = first.lstrip(" !")
    prefix = first.removesuffix(rest) + "!" if rest else " " * (len(first) + 1)
    return Path(prefix + _SCRIPT_FILE)
