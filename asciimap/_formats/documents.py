"""From the text of one file to a document: its passages and its maps."""

import re
from collections.abc import Iterator, Sequence
from pathlib import PurePath

from msgspec.structs import replace

from asciimap._formats import detection
from asciimap._formats.maps import read_map, unreadable_map
from asciimap._formats.reading import Reading
from asciimap._formats.world import Document, MapSource, UnreadableMap
from asciimap._model.findings import AsciimapError, Finding, quote, warning
from asciimap._model.limits import require_cells_in_all
from asciimap._model.passage import MAP_TAG, Container, Passage
from asciimap._model.text import BYTE_ORDER_MARK, Span, as_name
from asciimap._syntax.entry import EntryNode
from asciimap._syntax.entry_parser import parse_entry
from asciimap._syntax.map import has_legend
from asciimap._syntax.twee import (
    HEADER_MARK,
    TWEE2_POSITION,
    parse_header,
    parse_twee,
    reparse_twee,
)

STDIN = "<stdin>"
"""The path of a document that came from standard input."""

_MAP_AS_WORD = re.compile(r"\[(?:[^\[\]]*[^\]\w.:-])?(map)(?![\w.:-])", re.IGNORECASE)


def read_document(
    text: str, path: str, reading: Reading, earlier: Document | None = None
) -> Document:
    """`earlier` is the same file before an edit. What has not changed is not parsed again."""
    if detection.is_script(path):
        script = Passage(path, ("script",), text, path, "plain", 0, 0, len(text))
        return Document(path, text, "plain", script=script)
    kind, passages = split_into_passages(text, path, earlier)
    if kind == "plain":
        return _read_plain_map(text, path, reading)
    story = Document(path, text, kind, tuple(passages))
    return _with_maps(story, reading, earlier.sources if earlier else ())


def split_into_passages(
    text: str, path: str, earlier: Document | None = None
) -> tuple[Container, list[Passage]]:
    if detection.is_page(text, path):
        from asciimap._formats.published import read_passages

        return "html", read_passages(text, path)
    if earlier and earlier.kind == "twee":
        passages = reparse_twee(text, path, earlier.text, earlier.passages)
    else:
        passages = parse_twee(text, path) if HEADER_MARK in text else []
    if detection.suffix_of(path) in detection.TWEE2_SUFFIXES:
        passages = [replace(p, name=TWEE2_POSITION.sub("", p.name).rstrip()) for p in passages]
    return ("twee", passages) if detection.is_twee(passages, path) else ("plain", [])


def _read_plain_map(text: str, path: str, reading: Reading) -> Document:
    start = 1 if text.startswith(BYTE_ORDER_MARK) else 0
    whole = Passage(
        name="map" if path == STDIN else as_name(PurePath(path).stem),
        tags=(MAP_TAG,),
        body=text[start:],
        path=path,
        container="plain",
        start=start,
        body_start=start,
        end=len(text),
    )
    try:
        sources = _read_json(whole) if detection.is_json(whole.body, reading) else None
        if sources is None:
            sources = [read_map(whole, reading)]
    except AsciimapError as failure:
        if detection.has_twee_suffix(path) and failure.findings[0].rule == "not-a-grid":
            return Document(path, text, "twee")  # Empty, or notes that compilers pass over.
        unreadable = unreadable_map(whole, reading, failure)
        return Document(path, text, "plain", unreadable=(unreadable,), findings=unreadable.errors)
    findings = tuple(finding for source in sources for finding in source.findings)
    return Document(path, text, "plain", sources=tuple(sources), findings=findings)


def _read_json(whole: Passage) -> list[MapSource]:
    from asciimap._formats.json_reader import read_json

    maps = read_json(whole, whole.body)
    return [MapSource(map, whole, "json", syntax=None, lost_in_hex="its JSON") for map in maps]


def _with_maps(story: Document, reading: Reading, earlier: Sequence[MapSource]) -> Document:
    # A map knows the lines that it is on, so one that has moved is built anew from its syntax.
    unmoved = {_identity(source.passage): source for source in earlier}
    sources: list[MapSource] = []
    unreadable: list[UnreadableMap] = []
    findings: list[Finding] = []
    cell_count = 0
    for passage in story.passages:
        if passage.is_prose:
            if problem := _missing_map_tag(passage):
                findings.append(problem)
            continue
        if passage.is_draft_record:
            findings += _entries_in_record(passage)
        if not passage.is_map:
            continue
        try:
            source = (unmoved and unmoved.get(_identity(passage))) or read_map(passage, reading)
        except AsciimapError as failure:
            problem = failure.findings[0]
            if problem.rule == "not-a-grid":
                message = f"{problem.message} The passage {quote(passage.name)} is left alone."
                findings.append(replace(problem, severity="warning", message=message))
            else:
                unreadable.append(unreadable_map(passage, reading, failure))
                findings += unreadable[-1].errors
        else:
            sources.append(replace(source, passage=passage))
            findings += source.findings
            cell_count += source.map.typed.size
            require_cells_in_all(cell_count, source.map.origin.at)
    return replace(
        story, sources=tuple(sources), unreadable=tuple(unreadable), findings=tuple(findings)
    )


def _identity(passage: Passage) -> tuple[int, str, str, str]:
    return passage.line, passage.header, passage.name, passage.body


def _entries_in_record(record: Passage) -> Iterator[Finding]:
    """The record ends a draft, so a legend's line that is added to the file lands in it."""
    for index, line in enumerate(record.body.split("\n")):
        if line[:1].isalpha() and isinstance(entry := parse_entry(line.rstrip()), EntryNode):
            message = "This entry does nothing here, in the record that draft keeps."
            at = record.locate_in_line(index, line.rstrip(), entry.span)
            yield warning(at, "untagged-map", message, "Move it up into a map's legend.")


def _missing_map_tag(passage: Passage) -> Finding | None:
    """A warning for a passage that seems meant as a map, but is not tagged as one."""
    if passage.header:
        may_mention_map = "[" in passage.header and MAP_TAG in passage.header.lower()
        name_end = parse_header(passage.header).name.end if may_mention_map else None
        found = _MAP_AS_WORD.search(passage.header, name_end) if name_end else None
        at = found and passage.locate_in_header(Span(*found.span(1)))
    else:
        at = passage.at if _MAP_AS_WORD.search(f"[{' '.join(passage.tags)}]") else None
    if at:
        message = f"{quote(passage.name)} is not read as a map, since its tag is mistyped."
        remedy = "Put tags in brackets straight after the name, parted by spaces: [map big]"
        return warning(at, "untagged-map", message, remedy)
    # Most passages have no colon, and are spared an entry in their cache.
    if ":" in passage.body and passage.parsed(has_legend):
        message = f"{quote(passage.name)} has a legend, but is not tagged map."
        return warning(passage.at, "untagged-map", message, "Add the tag: [map]")
    return None
