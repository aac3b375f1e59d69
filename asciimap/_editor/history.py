"""Undo and redo. A step is kept as the edits that take it back."""

from collections.abc import Mapping, Set

from msgspec import Struct
from msgspec.structs import replace

from asciimap._editor.merge import merge_passages
from asciimap._model.grid import Cell
from asciimap._model.text import TextEdit, apply_edits, difference

Texts = Mapping[str, str]
"""By path. A file that is not there yet counts as empty."""


class ViewChange(Struct, frozen=True):
    """What the page must do to keep a change in sight, and its picture still."""

    from_map: str | None = None
    to_map: str | None = None
    shift: Cell = Cell(0, 0)
    """How far the cells moved, because the grid grew or shrank at its top or left."""

    def reversed(self) -> "ViewChange":
        return ViewChange(self.to_map, self.from_map, Cell(-self.shift.x, -self.shift.y))


NO_VIEW_CHANGE = ViewChange()

_Edits = dict[str, TextEdit]


class _UndoStep(Struct, frozen=True):
    edits: _Edits
    view: ViewChange
    made_for: Texts = {}
    """For each file that has since changed on disk, the text that the edits fit."""


class Undoing(Struct, frozen=True):
    """What an undo or a redo does."""

    texts: Texts = {}
    """The new text of each file that changes."""
    view: ViewChange = NO_VIEW_CHANGE
    overwritten: tuple[str, ...] = ()
    """The passages in which it also takes back a change that was made on disk."""


class History:
    def __init__(self) -> None:
        self._past: list[_UndoStep] = []
        self._future: list[_UndoStep] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def record(
        self, before: Texts, after: Texts, view: ViewChange, *, joins_last: bool = False
    ) -> None:
        if joins_last and self._past and not self._past[-1].made_for:
            before = {**before, **_applied(before, self._past.pop().edits)}
        if edits := _edits_between(after, before):
            self._past.append(_UndoStep(edits, view.reversed()))
        self._future.clear()

    def undo(self, texts: Texts) -> Undoing:
        return _take_step(texts, self._past, self._future)

    def redo(self, texts: Texts) -> Undoing:
        return _take_step(texts, self._future, self._past)

    def note_change_on_disk(self, before: Texts) -> None:
        """That change is no step. The steps before it are merged with it when they are undone."""
        for steps in (self._past, self._future):
            _pin_next_step(steps, before)

    def forget(self, paths: Set[str]) -> None:
        """Drop the steps in files that have gone, and any behind those."""
        for steps in (self._past, self._future):
            spoilt = [index for index, step in enumerate(steps) if not paths.isdisjoint(step.edits)]
            del steps[: spoilt[-1] + 1 if spoilt else 0]


def _take_step(texts: Texts, source: list[_UndoStep], other: list[_UndoStep]) -> Undoing:
    if not source:
        return Undoing()
    step = source.pop()
    start = {**texts, **step.made_for}
    end = _applied(start, step.edits)
    _pin_next_step(source, {path: end.get(path, start[path]) for path in step.made_for})
    merges = {
        path: merge_passages(start.get(path, ""), text, texts.get(path, ""))
        for path, text in end.items()
    }
    changed = {path: merge.text for path, merge in merges.items()}
    other.append(_UndoStep(_edits_between({**texts, **changed}, texts), step.view.reversed()))
    overwritten = (clash.passage or path for path in merges for clash in merges[path].clashes)
    return Undoing(changed, step.view, tuple(overwritten))


def _pin_next_step(steps: list[_UndoStep], texts: Texts) -> None:
    if steps:
        steps[-1] = replace(steps[-1], made_for={**texts, **steps[-1].made_for})


def _applied(texts: Texts, edits: _Edits) -> dict[str, str]:
    return {path: apply_edits(texts.get(path, ""), [edit]) for path, edit in edits.items()}


def _edits_between(start: Texts, end: Texts) -> _Edits:
    pairs = {path: (start.get(path, ""), end.get(path, "")) for path in (*start, *end)}
    return {path: difference(old, new) for path, (old, new) in pairs.items() if old != new}
