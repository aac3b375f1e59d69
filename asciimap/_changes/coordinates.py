"""Keep every `X,Y` that names a cell of a map pointing at that cell when it moves."""

import re
from collections.abc import Callable, Iterator

from asciimap._changes.editable import EditableMap, PassageEdit
from asciimap._changes.entries import line_removals
from asciimap._model.grid import Cell, parse_cell
from asciimap._model.text import Span, TextEdit
from asciimap._story.story import Story

Movement = Callable[[Cell], Cell | None]
"""Where each cell goes, or None if it is deleted."""

_NUMBER = re.compile(r"-?[0-9]+")


def follow_in_legend(map: EditableMap, move: Movement) -> Iterator[TextEdit]:
    """An entry whose cell is deleted goes too."""
    deleted = []
    for line, entry in map.entries:
        cells = [(token, token.place) for token in entry.tokens if token.type == "CELL"]
        moves = [(token, cell, move(cell)) for token, cell in cells if isinstance(cell, Cell)]
        if any(moved is None for _, _, moved in moves):
            deleted.append(line)
            continue
        for token, cell, moved in moves:
            yield from _renumber(
                map.syntax.text, token.span.shifted(line.start), cell, moved or cell
            )
    yield from line_removals(map, deleted)


def follow_in_story(map: EditableMap, move: Movement) -> Iterator[PassageEdit]:
    """The `highlight` and `at` of the passages that show the map."""
    story = Story(map.world)
    for name, displays in story.displays.items():
        passage = story.passages[name]
        for display in displays:
            is_of_map = display.map_name and display.map_name.value == map.passage.name
            cell = parse_cell(display.cell.value) if is_of_map and display.cell else None
            if display.cell and cell and passage.container != "html":
                edits = _renumber(passage.body, display.cell.span, cell, move(cell) or cell)
                yield from ((passage, edit) for edit in edits)


def _renumber(text: str, span: Span, old: Cell, new: Cell) -> Iterator[TextEdit]:
    """Only the numbers that change are replaced, so the spaces between them stay."""
    for typed, before, after in zip(_NUMBER.finditer(text, *span), old, new, strict=True):
        if before != after:
            yield TextEdit(Span(*typed.span()), str(after))
