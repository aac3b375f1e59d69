"""Delete a floor, or move it up or down among the others."""

from msgspec.structs import replace

from asciimap._changes import entries, floors
from asciimap._editor.canvas import Canvas
from asciimap._editor.floors import floor_passages
from asciimap._model.text import BYTE_ORDER_MARK

_ABOUT_THE_STORY = ("ignore", "language", "player")
"""The kinds of entry that hold for every floor, whichever one has them."""


def delete_floor(canvas: Canvas) -> None:
    """The canvas turns to a floor beside it, which takes over what it said of the whole story."""
    heir = _floor_beside(canvas, -1) or _floor_beside(canvas, 1)
    if heir:
        had = {entry.kind for _, entry in canvas.on(heir).editable.entries} - {"ignore"}
        own = canvas.editable.entries
        kept = [line.text.strip() for line, e in own if e.kind in set(_ABOUT_THE_STORY) - had]
        if kept:
            canvas.apply_to(heir, entries.add_entries, kept)
    canvas.apply(floors.remove_stairs_to)
    canvas.apply(floors.delete_map)
    # An empty file would be read as a map with no cells.
    documents = canvas.workspace.documents.items()
    with_text = {path: each for path, each in documents if each.text.strip(BYTE_ORDER_MARK)}
    canvas.workspace = replace(canvas.workspace, documents=with_text)
    canvas.name = heir or canvas.name


def move_floor(canvas: Canvas, step: int) -> None:
    other = _floor_beside(canvas, step)
    if other is None:
        message = f"This is already the {'top' if step > 0 else 'bottom'} floor."
        raise canvas.editable.refuse(message, "Move another.")
    canvas.apply(floors.swap_maps, other)


def _floor_beside(canvas: Canvas, step: int) -> str | None:
    names = list(floor_passages(canvas.workspace.world))
    index = names.index(canvas.name) + step if canvas.name in names else -1
    return names[index] if 0 <= index < len(names) else None
