"""Write a document back with its maps derived and everything else as it was."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import get_args

import numpy as np

from asciimap._formats import files, twee
from asciimap._formats.documents import load, loads
from asciimap._formats.files import StrPath
from asciimap._formats.hexgrid import write_grid
from asciimap._formats.reading import Reading
from asciimap._model.findings import Location, refusal, require_choice
from asciimap._model.grid import VOID
from asciimap._model.map import Map
from asciimap._model.walls import OneSided, settle
from asciimap._model.world import Document, Drawing, Passage, World

_LINE_BREAK = re.compile(r"\r\n|\r|\n")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;"})
_DEFAULT = Reading()


def derive(
    text: str, *, one_sided: OneSided = "keep", reset: bool = False, reading: Reading = _DEFAULT
) -> str:
    """A map or a story with its walls filled in. Legends give way to bare hex."""
    return derive_world(loads(text, reading=reading), one_sided, reset)


def derive_files(
    *paths: StrPath,
    one_sided: OneSided = "keep",
    reset: bool = False,
    write: bool = True,
    reading: Reading = _DEFAULT,
) -> list[Path]:
    """Rewrite files with their walls filled in, and return those that change.

    A map that would lose something, such as its legend, is passed over.
    """
    changes = rewrites(load(*paths, reading=reading), one_sided, reset)
    if write:
        save(changes, reading.encoding)
    return [Path(document.path) for document, _ in changes]


def rewrites(world: World, one_sided: OneSided, reset: bool) -> list[tuple[Document, str]]:
    """The documents that a rewrite changes, each with its new text."""
    world.require_sound()
    derived = (
        (d, derive_document(d, one_sided, reset, spare_sources=True)) for d in world.documents
    )
    return [(document, text) for document, text in derived if text != document.text]


def derive_world(world: World, one_sided: OneSided, reset: bool) -> str:
    """Every document, derived. Several make one story, in which plain maps are passages."""
    world.require_sound()
    if len(world.documents) == 1:
        return derive_document(world.documents[0], one_sided, reset)
    return "".join(
        as_passages([_settled(drawing.map, one_sided, reset) for drawing in document.drawings])
        if document.kind != "twee"
        else _with_last_break(derive_document(document, one_sided, reset).removeprefix("\ufeff"))
        for document in world.documents
    )


def save(changes: Iterable[tuple[Document, str]], encoding: str) -> None:
    """Replace documents' files with new text, in the encoding that they were read in."""
    contents = {}
    for document, text in changes:
        path = Path(document.path)
        if not files.holds(path, document.text.encode(encoding, errors="replace")):
            message = f"The file has just changed, or {encoding} would not keep its other bytes."
            remedy = "Try again, naming the exact encoding, such as utf-16-be for utf-16."
            raise refusal(Location(document.path), "cannot-write", message, remedy)
        contents[path] = text.encode(encoding)
    files.write_files(contents)


def derive_document(
    document: Document, one_sided: OneSided, reset: bool, *, spare_sources: bool = False
) -> str:
    """The document's text, derived. `spare_sources` leaves alone each map that would lose."""
    drawings = [d for d in document.drawings if not (spare_sources and d.precious)]
    maps = [_settled(drawing.map, one_sided, reset) for drawing in drawings]
    if document.kind == "map" and len(maps) > 1:
        return as_passages(maps)
    bodies = (
        (drawing.passage, redrawn(drawing, _grid_text(drawing, map)))
        for drawing, map in zip(drawings, maps, strict=True)
    )
    return with_bodies(document, bodies)


def as_passages(maps: Sequence[Map]) -> str:
    """Bare grids as Twee, which keeps several apart."""
    return "".join(twee.write_passage(map.name, "\n".join(map.rows()), "map") for map in maps)


def bare_grid(drawing: Drawing, map: Map) -> str:
    """The derived rows with `x` for void, in the line endings of the drawing's passage."""
    line_break = _LINE_BREAK.search(drawing.passage.body)
    return (line_break[0] if line_break else "\n").join(map.rows())


def redrawn(drawing: Drawing, grid: str) -> str:
    """The body of the drawing's passage with another grid in the drawing's place."""
    body = drawing.passage.body
    return "".join((body[: drawing.span.start], grid, body[drawing.span.stop :]))


def with_bodies(document: Document, bodies: Iterable[tuple[Passage, str]]) -> str:
    """The document's text with new bodies for some of its passages."""
    pieces, copied = [], 0
    for passage, body in sorted(bodies, key=lambda pair: pair[0].body_start):
        if body != passage.body:
            is_markup = document.kind == "html" and "script" not in passage.tags
            pieces += [document.text[copied : passage.body_start]]
            pieces += [body.translate(_ENTITIES) if is_markup else body]
            copied = passage.end
    return "".join((*pieces, document.text[copied:]))


def _with_last_break(text: str) -> str:
    return text if text.endswith("\n") else text + "\n"


def _settled(map: Map, one_sided: OneSided, reset: bool) -> Map:
    require_choice("one_sided", one_sided, get_args(OneSided))
    typed = map.typed & np.uint8(VOID) if reset else settle(map.typed, one_sided)
    return map if typed is map.typed else replace(map, typed=typed)


def _grid_text(drawing: Drawing, map: Map) -> str:
    if not drawing.is_grid:
        return bare_grid(drawing, map)
    *lines, last = write_grid(map)
    lines.append(last.rstrip())  # The span stops at the last visible character.
    if "\r" not in drawing.passage.body:
        return "\n".join(lines)
    breaks = _LINE_BREAK.findall(drawing.passage.body, drawing.span.start)[: len(lines) - 1]
    return "".join(line + end for line, end in zip(lines, [*breaks, ""], strict=True))
