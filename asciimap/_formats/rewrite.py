"""Write a document back with its maps derived and everything else as it was."""

from collections.abc import Sequence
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
)
from asciimap._model.walls import OneSided, resolve_one_sided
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


def derive_world(world: World, policy: WallPolicy) -> str:
    """Every document, derived. Several make one story, in which plain maps are passages."""
    world.require_no_errors()
    if len(world.documents) == 1:
        (document,) = world.documents
        return derive_document(document, document.sources, policy)
    texts = []
    for document in world.documents:
        if document.kind == "twee":
            text = derive_document(document, document.sources, policy).removeprefix(BYTE_ORDER_MARK)
            texts.append(text if text.endswith("\n") else text + "\n")
        else:
            texts.append(as_passages([policy.apply(source.map) for source in document.sources]))
    return "".join(texts)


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
        return "it may be misread"
    return None


def derive_document(document: Document, sources: Sequence[MapSource], policy: WallPolicy) -> str:
    """The document's text, with these of its maps derived."""
    maps = [policy.apply(source.map) for source in sources]
    if document.kind == "plain" and len(maps) > 1:
        return as_passages(maps)
    edits = (
        replace_map(source, _derived_text(source, map))
        for source, map in zip(sources, maps, strict=True)
    )
    return apply_edits(document.text, edits)


def as_passages(maps: Sequence[Map]) -> str:
    """Bare grids as Twee, which keeps several apart."""
    return "".join(write_passage(map.name, "\n".join(map.rows()), MAP_TAG) for map in maps)


def bare_grid(source: MapSource, map: Map) -> str:
    """The derived rows with `x` for void, in the line breaks of the map's passage."""
    return first_line_break(source.passage.body).join(map.rows())


def replace_map(source: MapSource, text: str) -> TextEdit:
    """The edit to a document that puts `text` in the place of a map and its legend."""
    span = source.syntax.span if source.syntax else Span(0, len(source.passage.body.rstrip()))
    return in_document(source.passage, TextEdit(span, text))


def in_document(passage: Passage, edit: TextEdit) -> TextEdit:
    """An edit to a passage's body, as an edit to its document."""
    if passage.container != "html" or passage.name == USER_SCRIPT:
        return edit.shifted(passage.body_start)
    from html import escape  # Only pages need it, and start-up time counts.

    # A page holds the body escaped, so offsets differ and the whole body is written anew.
    body = apply_edits(passage.body, [edit])
    if body == passage.body:
        return TextEdit(Span(passage.end, passage.end), "")
    return TextEdit(passage.body_span, escape(body).replace("&#x27;", "&#39;"))


def _derived_text(source: MapSource, map: Map) -> str:
    if source.format != "hex" or source.syntax is None:
        return bare_grid(source, map)
    rows = list(write_grid(map))
    rows[-1] = rows[-1].rstrip()  # The map's span stops at its last visible character.
    syntax = source.syntax
    if "\r" not in syntax.text and not syntax.comments_in_grid:
        return "\n".join(rows)
    # What lies between two rows stays: a line break, and perhaps comments.
    gaps = [syntax.text[above.end : below.start] for above, below in pairwise(syntax.row_spans())]
    return "".join(row + gap for row, gap in zip(rows, [*gaps, ""], strict=True))
