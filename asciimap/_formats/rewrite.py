"""Write a document back with its maps derived and everything else as it was."""

from collections.abc import Sequence
from html import escape
from itertools import pairwise
from typing import get_args

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from asciimap._formats.hexgrid import write_grid
from asciimap._formats.world import Document, MapSource, World
from asciimap._model.findings import require_choice
from asciimap._model.grid import VOID
from asciimap._model.map import Map
from asciimap._model.passage import MAP_TAG, USER_SCRIPT, Passage
from asciimap._model.text import (
    BYTE_ORDER_MARK,
    Span,
    TextEdit,
    apply_edits,
    first_line_break,
    line_end,
)
from asciimap._model.walls import OneSided, resolve_one_sided
from asciimap._syntax.map import MapNode
from asciimap._syntax.twee import write_passage


class WallPolicy(Struct, frozen=True):
    """What `derive` does with the walls that are already typed."""

    one_sided: OneSided = "keep"
    reset: bool = False

    def __post_init__(self) -> None:
        require_choice("one_sided", self.one_sided, get_args(OneSided))

    def apply(self, map: Map) -> Map:
        if self.reset:
            return replace(map, typed=map.typed & np.uint8(VOID))
        typed = resolve_one_sided(map.typed, self.one_sided)
        return map if typed is map.typed else replace(map, typed=typed)


def derive_world(world: World, policy: WallPolicy, *, force: bool = False) -> str:
    """Every document, derived. Several make one story, in which plain maps are passages.

    A passage that is not surely a grid stays as it is, unless `force` is set.
    """
    world.require_no_errors()

    def derived(document: Document) -> str:
        is_wanted = force or document.kind == "plain"
        sources = [source for source in document.sources if is_wanted or not source.is_doubtful]
        return derive_document(document, sources, policy)

    if len(world.documents) == 1:
        return derived(world.documents[0])
    notes, passages = [], []
    for document in world.documents:
        if document.kind == "twee":
            # Notes above a file's first header would join the last passage of the file before.
            text = derived(document)
            start = document.passages[0].start if document.passages else len(text)
            notes.append(text[:start].removeprefix(BYTE_ORDER_MARK))
            passages.append(text[start:])
        else:
            passages.append(as_passages([policy.apply(s.map) for s in document.sources]))
    texts = filter(None, [*notes, *passages])
    return "".join(text if text.endswith("\n") else text + "\n" for text in texts)


def derive_in_place(world: World, policy: WallPolicy, *, force: bool) -> dict[str, str]:
    """By path, the new text of each document that changes. No map loses anything."""
    world.require_no_errors()
    changed = {}
    for document in world.documents:
        sources = [s for s in document.sources if not reason_to_pass_over(s, force=force)]
        text = derive_document(document, sources, policy)
        if text != document.text:
            changed[document.path] = text
    return changed


def reason_to_pass_over(source: MapSource, *, force: bool) -> str | None:
    """Why a map must not be rewritten in place, if it must not."""
    if source.lost_in_hex:
        return f"a rewrite would lose {source.lost_in_hex}"
    if source.is_doubtful and not force:
        return "it is not surely a grid"
    return None


def derive_document(document: Document, sources: Sequence[MapSource], policy: WallPolicy) -> str:
    """The document's text, with these of its maps derived."""
    maps = [policy.apply(source.map) for source in sources]
    if document.kind == "plain" and len(maps) > 1:
        return as_passages(maps)
    edits = (_derived(source, map) for source, map in zip(sources, maps, strict=True))
    return apply_edits(document.text, edits)


def as_passages(maps: Sequence[Map]) -> str:
    """Bare grids as Twee, which keeps several apart."""
    return "".join(write_passage(map.name, "\n".join(map.rows()), MAP_TAG) for map in maps)


def bare_grid(source: MapSource, map: Map) -> str:
    """What a built story has for a map: derived rows with `x` for void, if it is surely a grid."""
    body = source.passage.body
    if source.is_doubtful:
        return _span_with_fences(source).of(body)
    return first_line_break(body).join(map.rows())


def replace_map(source: MapSource, text: str) -> TextEdit:
    """The edit to a document that puts `text` in the place of a map, its legend and its fences."""
    return in_document(source.passage, TextEdit(_span_with_fences(source), text))


def in_document(passage: Passage, edit: TextEdit) -> TextEdit:
    """An edit to a passage's body, as an edit to its document."""
    if passage.container != "html" or passage.name == USER_SCRIPT:
        return edit.shifted(passage.body_start)
    # A page holds the body escaped, so offsets differ and the whole body is written anew.
    body = apply_edits(passage.body, [edit])
    if body == passage.body:
        return TextEdit(Span(passage.end, passage.end), "")
    return TextEdit(passage.body_span, escape(body).replace("&#x27;", "&#39;"))


def _span_with_fences(source: MapSource) -> Span:
    body, syntax = source.passage.body, source.syntax
    if syntax is None:
        return Span(0, len(body.rstrip()))
    if not syntax.fences:
        return syntax.span
    opening, closing = syntax.fences
    return Span(opening.start, max(syntax.span.end, line_end(body, closing.start)))


def _derived(source: MapSource, map: Map) -> TextEdit:
    """The edit to a document that puts derived rows in the place of a map and its legend."""
    syntax = source.syntax
    if syntax is None:
        return replace_map(source, bare_grid(source, map))
    text = _derived_rows(syntax, map) if source.format == "hex" else bare_grid(source, map)
    for fence in syntax.fences:
        if syntax.grid.end < fence.start < syntax.span.end:  # It stands above the legend.
            text += first_line_break(syntax.text) + fence.of(syntax.text).rstrip()
    return in_document(source.passage, TextEdit(syntax.span, text))


def _derived_rows(syntax: MapNode, map: Map) -> str:
    rows = list(write_grid(map))
    rows[-1] = rows[-1].rstrip()  # The map's span stops at its last visible character.
    if "\r" not in syntax.text and not syntax.comments_in_grid:
        return "\n".join(rows)
    # What lies between two rows stays: a line break, and perhaps comments.
    gaps = [syntax.text[above.end : below.start] for above, below in pairwise(syntax.row_spans())]
    return "".join(row + gap for row, gap in zip(rows, [*gaps, ""], strict=True))
