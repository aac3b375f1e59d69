"""Undo and redo. A step is kept as the edits that take it back."""

from collections.abc import Mapping, Set

from msgspec import Struct

from asciimap._model.grid import Cell
from asciimap._model.text import TextEdit, apply_edits, difference

Texts = Mapping[str, str]
"""By path. A file that is not there yet counts as empty."""


class ViewChange(Struct, frozen=True):
    """What the page must do to keep a change in sight, and its picture still."""

    from_map: str | None = None
    to_map: str | None = None
    shift: Cell = Cell(0, 0)
    """How far the cells moved, because the grid grew at its top or left."""

    def reversed(self) -> "ViewChange":
        return ViewChange(self.to_map, self.from_map, Cell(-self.shift.x, -self.shift.y))


NO_VIEW_CHANGE = ViewChange()

_Edits = dict[str, TextEdit]


class _Step(Struct, frozen=True):
    edits: _Edits
    view: ViewChange


class History:
    def __init__(self) -> None:
        self._past: list[_Step] = []
        self._future: list[_Step] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def record(
        self, before: Texts, after: Texts, view: ViewChange, *, joins_last: bool = False
    ) -> None:
        if joins_last and self._past:
            before = {**before, **_applied(before, self._past.pop().edits)}
        if edits := _edits_between(after, before):
            self._past.append(_Step(edits, view.reversed()))
        self._future.clear()

    def undo(self, texts: Texts) -> tuple[dict[str, str], ViewChange]:
        """The new text of each file that changes, and where to see that."""
        return _travel(texts, self._past, self._future)

    def redo(self, texts: Texts) -> tuple[dict[str, str], ViewChange]:
        return _travel(texts, self._future, self._past)

    def forget(self, paths: Set[str]) -> None:
        """Once a file has changed on disk, steps in it no longer fit, nor any behind those."""
        for steps in (self._past, self._future):
            spoilt = [index for index, step in enumerate(steps) if not paths.isdisjoint(step.edits)]
            del steps[: spoilt[-1] + 1 if spoilt else 0]


def _travel(
    texts: Texts, source: list[_Step], other: list[_Step]
) -> tuple[dict[str, str], ViewChange]:
    if not source:
        return {}, NO_VIEW_CHANGE
    step = source.pop()
    edits, view = step.edits, step.view
    changed = _applied(texts, edits)
    other.append(_Step(_edits_between({**texts, **changed}, texts), view.reversed()))
    return changed, view


def _applied(texts: Texts, edits: _Edits) -> dict[str, str]:
    return {path: apply_edits(texts.get(path, ""), [edit]) for path, edit in edits.items()}


def _edits_between(start: Texts, end: Texts) -> _Edits:
    pairs = {path: (start.get(path, ""), end.get(path, "")) for path in (*start, *end)}
    return {path: difference(old, new) for path, (old, new) in pairs.items() if old != new}
