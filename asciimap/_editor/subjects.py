"""What a finding is about: a passage, a map, and cells on that map."""

from bisect import bisect_right
from functools import cache

from msgspec import Struct

from asciimap._changes.editable import EditableMap
from asciimap._editor.floors import floor_passages
from asciimap._editor.map_state import cells_by_line
from asciimap._model.findings import Finding, Location
from asciimap._model.grid import Cell
from asciimap._model.passage import Passage
from asciimap._story.story import Story
from asciimap._workspace.workspace import Workspace


class Subject(Struct, frozen=True):
    passage: Passage | None = None
    """Whose text is at fault."""
    line: int = -1
    """Within its body, from 0. The header is -1."""
    map_name: str | None = None
    cells: tuple[Cell, ...] = ()


class SubjectFinder:
    def __init__(self, workspace: Workspace, story: Story) -> None:
        self.workspace = workspace
        self.story = story
        self._floors = floor_passages(workspace.world)
        self.editable = cache(lambda name: EditableMap(workspace, name))
        self._cells_by_line = cache(lambda name: cells_by_line(self.editable(name)))

    def subject_of(self, finding: Finding) -> Subject:
        passage = self._passage_at(finding.at)
        if passage is None:
            return Subject()
        line = finding.at.line - passage.line - 1
        if self._floors.get(passage.name) is passage:
            return Subject(
                passage, line, passage.name, self._cells_at(passage.name, line, finding.at)
            )
        positions = self.story.positions.get(passage.name)
        if not positions:
            return Subject(passage, line)
        first = positions[0]
        return Subject(passage, line, self.story.maps[first.map_index].name, (first.cell,))

    def _passage_at(self, at: Location) -> Passage | None:
        document = self.workspace.documents.get(at.path)
        if document is None or not at.line:
            return None
        if document.kind == "plain":
            return next((p for p in self._floors.values() if p.path == at.path), None)
        if document.kind == "html":
            return next((p for p in document.passages if p.name == at.passage), None)
        index = bisect_right(document.passages, at.line, key=lambda passage: passage.line)
        return document.passages[index - 1] if index else None

    def _cells_at(self, map_name: str, line: int, at: Location) -> tuple[Cell, ...]:
        editable = self.editable(map_name)
        y = editable.syntax.row_at_line(line)
        if editable.has_plain_grid and y is not None:
            return tuple(Cell(x, y) for x in range(at.column - 1, at.end_column - 1))
        return tuple(self._cells_by_line(map_name).get(line, ()))
