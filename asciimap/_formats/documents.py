"""From paths and text to a world."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path, PurePath

from asciimap._formats import files, script, twee
from asciimap._formats.drawing import read_drawing
from asciimap._formats.files import StrPath
from asciimap._formats.reading import Reading
from asciimap._model.findings import (
    AsciimapError,
    Finding,
    Location,
    error,
    quote,
    refusal,
    warning,
)
from asciimap._model.limits import require_bytes
from asciimap._model.map import Map
from asciimap._model.world import Document, Drawing, Passage, World

_STARTS_AS_JSON = re.compile(r'\s*(\{\s*"|\[\s*(?:[{"]|\[\s*(?:-?\d+\s*,|")))')
_STARTS_AS_HTML = re.compile(r"\ufeff?\s*<(!doctype|html|tw-storydata|!--)", re.IGNORECASE)
_LEGEND_LINE = re.compile(r"\n[Ll]egend ?:\s{1,80}(?:room \S+ +[\"“]|door \S \S\s|//)")
_DEFAULT = Reading()


def load(*paths: StrPath, reading: Reading = _DEFAULT) -> World:
    """Read files, folders of Twee files, or `-` for standard input, as one world."""
    return load_files(_input_files(paths), reading)


def load_files(paths: Iterable[tuple[Path, bool]], reading: Reading) -> World:
    """Each path comes with whether it was named, rather than found in a folder."""
    documents: list[Document] = []
    searched: set[str] = set()
    size = 0
    for path, named in paths:
        data = files.read_bytes(path)
        name = files.name_of(path)
        require_bytes(size := size + len(data), Location(name))
        text = files.decode(data, name, reading.encoding)
        del data
        documents.append(read_document(text, name, reading))
        if not named:
            searched.add(name)
    return assemble(_without_built_copies(documents, searched))


def loads(text: str, *, name: str = "map", reading: Reading = _DEFAULT) -> World:
    """Read a map or a story from text. `name` stands for the file in messages."""
    require_bytes(len(text), Location(name))
    return assemble([read_document(text, name, reading)])


def assemble(documents: Sequence[Document]) -> World:
    documents = _with_stored_rooms(documents)
    maps = tuple(drawing.map for document in documents for drawing in document.drawings)
    if any(map.stairs for map in maps):
        from asciimap._model.stairs import link_stairs

        maps = link_stairs(maps)
    return World(tuple(documents), maps)


def read_document(text: str, path: str, reading: Reading) -> Document:
    suffix = PurePath(path).suffix.lower()
    named_twee = suffix in files.TWEE_SUFFIXES
    if suffix in (".html", ".htm") or (_STARTS_AS_HTML.match(text) and "<tw-storydata" in text):
        from asciimap._formats import published

        story = Document(path, text, "html", tuple(published.read_passages(text, path)))
        return _with_maps(story, reading)
    if twee.has_headers(text, named_twee=named_twee):
        story = Document(path, text, "twee", tuple(twee.read_passages(text, path)))
        return _with_maps(story, reading)
    try:
        return _read_plain(text, path, reading)
    except AsciimapError as failure:
        if named_twee and failure.findings[0].rule == "not-a-grid":
            return Document(path, text, "twee")  # Empty, or notes that compilers pass over.
        raise


def protect_story(target: Path, result: str) -> None:
    """Refuse to replace a Twee story with a result that is not a new version of it."""
    if target.suffix.lower() in files.TWEE_SUFFIXES and target.is_file():
        text = files.read_bytes(target).decode(errors="replace")
        old, new = ({p.name for p in twee.read_passages(t, "")} for t in (text, result))
        if len(old - new) > len(old & new) or _LEGEND_LINE.search(text):
            message = "The output would overwrite another story."
            remedy = "Give -o another name, or delete that file first."
            raise refusal(Location(str(target)), "overwrites-file", message, remedy)


def is_built(document: Document) -> bool:
    return any(p.is_code and script.has_block(p.body) for p in document.passages)


def _input_files(paths: Iterable[StrPath]) -> Iterator[tuple[Path, bool]]:
    """Each file once, however many of the paths lead to it."""
    seen = set()
    for path in files.expand(paths):
        found = [path]
        if is_folder := os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a long name)
            found = [f for f in files.walk(path) if f.suffix.lower() in files.TWEE_SUFFIXES]
            if not found:
                message = "This folder holds no .twee or .tw file."
                raise refusal(Location(str(path)), "no-map", message, "Name the map's file.")
        for file in found:
            if (real := os.path.realpath(file)) not in seen:
                seen.add(real)
                yield file, not is_folder


def _without_built_copies(documents: list[Document], searched: set[str]) -> list[Document]:
    """Leave out a merged build that a folder holds beside the sources that it came from."""
    built = {d.path for d in documents if d.path in searched and is_built(d)}
    if not built:
        return documents

    def signature(document: Document) -> set[str]:
        return {p.name for p in document.passages if p.is_map or p.name == "StoryData"}

    sources = set().union(*(signature(d) for d in documents if d.path not in built))
    return [d for d in documents if d.path not in built or sources.isdisjoint(signature(d))]


def _read_plain(text: str, path: str, reading: Reading) -> Document:
    bom = int(text.startswith("\ufeff"))
    name = "map" if path == files.STDIN else PurePath(path).stem
    whole = Passage(name, ("map",), text[bom:], Location(path, 1, 1), 1, bom, bom, len(text))
    if reading.format == "json" or (not reading.format and _STARTS_AS_JSON.match(whole.body)):
        from asciimap._formats.jsonmap import read_json

        span = slice(0, len(whole.body.rstrip()))
        maps = read_json(whole, whole.body)
        drawings = (Drawing(m, whole, span, is_grid=False, precious="its JSON") for m in maps)
        return Document(path, text, "map", drawings=tuple(drawings))
    drawing, findings = read_drawing(whole, reading)
    return Document(path, text, "map", drawings=(drawing,), findings=tuple(findings))


def _with_maps(story: Document, reading: Reading) -> Document:
    drawings: list[Drawing] = []
    findings: list[Finding] = []
    for passage in story.passages:
        if not passage.is_map:
            if ":" in passage.body and not passage.is_code and _LEGEND_LINE.search(passage.body):
                message = f"{quote(passage.name)} has a legend, but is not tagged map."
                findings.append(warning(passage.at, "untagged-map", message, "Add the tag: [map]"))
            continue
        try:
            drawing, noticed = read_drawing(passage, reading)
        except AsciimapError as failure:
            problem = failure.findings[0]
            if problem.rule != "not-a-grid":
                raise
            message = f"{problem.message} The passage {quote(passage.name)} is left alone."
            findings.append(problem._replace(severity="warning", message=message))
        else:
            drawings.append(drawing)
            findings += noticed
    return story._replace(drawings=tuple(drawings), findings=tuple(findings))


def _with_stored_rooms(documents: Sequence[Document]) -> Sequence[Document]:
    """Give the bare grids of a built story the rooms that its script remembers."""
    stored: dict[str, Map] = {}
    for passage in (p for document in documents for p in document.passages if p.is_code):
        if script.has_block(passage.body) and (text := script.stored_maps(passage.body)):
            from asciimap._formats.jsonmap import read_json

            stored |= {map.name: map for map in read_json(passage, text)}
    if not stored:
        return documents
    restored = []
    for document in documents:
        drawings, findings = list(document.drawings), list(document.findings)
        for number, drawing in enumerate(drawings):
            bare, full = drawing.map, stored.get(drawing.map.name)
            if full is None or drawing.has_legend:
                continue
            if full.rows() == bare.rows():
                drawings[number] = drawing._replace(map=replace(full, origin=bare.origin))
            elif full.rooms or full.doors or full.marks:
                message = "This grid was changed after it was built, so its rooms no longer fit it."
                remedy = "Make the change in the source, or give this map a legend again."
                findings.append(error(bare.origin.at, "edited-build", message, remedy))
        restored.append(document._replace(drawings=tuple(drawings), findings=tuple(findings)))
    return restored
