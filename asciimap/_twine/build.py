"""The build hook: bare grids and one script, in whatever form the story is compiled from."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import get_args

from asciimap._checks.run import check_story
from asciimap._checks.story import Story
from asciimap._formats import files, script, twee
from asciimap._formats.documents import load_files
from asciimap._formats.files import StrPath
from asciimap._formats.reading import Reading
from asciimap._formats.rewrite import as_passages, bare_grid, redrawn, with_bodies
from asciimap._model.findings import (
    Finding,
    FindingsError,
    Location,
    refusal,
    require_choice,
)
from asciimap._model.world import Document, Passage, World, with_line_feeds
from asciimap._twine.minimap import Corner, write_script
from asciimap._twine.mirror import write_mirror
from asciimap._twine.sources import Source, find_sources

_SCRIPT_PASSAGE = "asciimap minimap"
# Tweego reads files in lexical order, and authors' scripts may call ours at once.
_SCRIPT_FILE = Path("000-asciimap.twee")
_CODE_TAGS = {".js": "script", ".css": "stylesheet"}
_PAGES = (".html", ".htm")
_DEFAULT = Reading()


def build(
    *paths: StrPath,
    output: StrPath,
    dock: Corner | None = None,
    check: bool = True,
    ignore: Iterable[str] = (),
    reading: Reading = _DEFAULT,
) -> list[Finding]:
    """Write the story with its minimap to a `.twee` file, an `.html` file or a folder.

    Returns the warnings. Errors raise `AsciimapError`, and then nothing is written.
    """
    require_choice("dock", dock, get_args(Corner))
    target = Path(output)
    sources = find_sources(paths, target)
    inputs = [source.path for source in sources]
    files.protect(inputs, [target])
    world = load_files([(s.path, s.named) for s in sources if s.is_story], reading)
    if not world.maps:
        world.select()  # For its error.
    story = Story(world)
    findings = check_story(story, ignore) if check else list(world.findings)
    if check and any(finding.severity == "error" for finding in findings):
        raise FindingsError(*findings)

    code = write_script(story, dock)
    suffix = "" if target.is_dir() else target.suffix.lower()
    if suffix in _PAGES or any(document.kind == "html" for document in world.documents):
        page = _page(world, code, suffix)
        _require_ours(target)
        files.write_files({target: page.encode()})
    elif suffix in files.TWEE_SUFFIXES:
        _require_ours(target)
        files.write_files({target: _merged(world, sources, code, reading)})
    elif target.is_file() or suffix == ".txt":
        message = "The output is a .twee file, an .html file or a folder."
        raise refusal(Location(str(target)), "bad-option", message, "Give -o another name.")
    else:
        write_mirror(target, dict(_mirrored(world, sources, code)), inputs)
    bodies = (
        script.without_block(p.body) if p.is_code else p.body for p in world.passages.values()
    )
    if not dock and not any("ascii-map" in body for body in bodies):
        remedy = "Type <ascii-map></ascii-map> in a passage, or give --dock bottom-right."
        findings.append(
            Finding(world.at, "note", "no-minimap", "Nothing shows the minimap.", remedy)
        )
    return findings


def _compiled(document: Document, more: Sequence[tuple[Passage, str]] = ()) -> str:
    """The document with bare grids, and without the script of an earlier build."""
    if document.kind == "map":
        return as_passages([drawing.map for drawing in document.drawings])
    bodies = {d.passage: redrawn(d, bare_grid(d, d.map)) for d in document.drawings}
    for passage in document.passages:
        if passage.is_code and script.has_block(passage.body):
            rest = script.without_block(passage.body)
            whole = document.kind == "twee" and not rest.strip()
            bodies[passage._replace(body_start=passage.start) if whole else passage] = rest
    return with_bodies(document, (bodies | dict(more)).items())


def _merged(world: World, sources: Sequence[Source], code: str, reading: Reading) -> bytes:
    documents = {document.path: document for document in world.documents}
    parts = [twee.write_passage(_SCRIPT_PASSAGE, code, "script")]
    for source in sources:
        if tag := _CODE_TAGS.get(source.path.suffix.lower()):
            text = files.read_text(source.path, reading.encoding)
            parts.append(twee.write_passage(source.relative.as_posix(), text, tag))
        elif (document := documents.get(files.name_of(source.path))) and document.kind == "map":
            parts.append(_compiled(document))
        elif document and document.passages:
            # A byte-order mark or notes before the first header would join the last file.
            parts.append(_compiled(document)[document.passages[0].start :])
    texts = (with_line_feeds(part).encode().rstrip(b"\n") for part in parts)
    return b"\n".join(text + b"\n" for text in texts if text)


def _mirrored(
    world: World, sources: Sequence[Source], code: str
) -> Iterator[tuple[Path, bytes | Path]]:
    documents = {document.path: document for document in world.documents}
    for source in sources:
        if not source.is_story:
            yield source.relative, source.path
        elif document := documents.get(files.name_of(source.path)):
            path = source.relative
            if path.suffix.lower() not in files.TWEE_SUFFIXES:
                path = path.with_name(f"{path.name}.twee")  # Or Tweego would pass over it.
            yield path, _compiled(document).encode()
    yield _SCRIPT_FILE, twee.write_passage(_SCRIPT_PASSAGE, code, "script").encode()


def _page(world: World, code: str, suffix: str) -> str:
    from asciimap._formats import published

    document = world.documents[0]
    if len(world.documents) > 1 or document.kind != "html" or suffix not in _PAGES:
        message = "One published .html story builds to .html, and Twee to .twee or a folder."
        remedy = "Match -o to the input. Tweego or Extwee compiles Twee to HTML."
        raise refusal(world.at, "bad-option", message, remedy)
    if published.USER_SCRIPT not in world.passages:
        return published.with_script(_compiled(document), f"{code}\n")
    own = world.passages[published.USER_SCRIPT]
    return _compiled(document, [(own, f"{code}\n{script.without_block(own.body)}")])


def _require_ours(target: Path) -> None:
    """A slip such as `-o src/chapter1.twee` must not cost a chapter."""
    if target.is_file():
        data = files.read_bytes(target)
        if script.END.encode() not in data and (b"::" in data or b"<" in data):
            message = "The output would overwrite a story or a page that no build made."
            remedy = "Give -o another name, or delete that file first."
            raise refusal(Location(str(target)), "overwrites-file", message, remedy)
