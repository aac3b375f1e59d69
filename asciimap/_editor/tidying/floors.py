"""Delete a floor, join it to another, or move it up or down among the others."""

from collections.abc import Set

from msgspec.structs import replace

from asciimap._changes import entries, floors
from asciimap._editor.canvas import Canvas
from asciimap._editor.floors import floor_passages
from asciimap._editor.tidying.relocating import move_to_floor
from asciimap._editor.tidying.space import drawn_cells, rooms_in
from asciimap._model.text import BYTE_ORDER_MARK

_ABOUT_THE_STORY = {"ignore", "language", "player"}
"""The kinds of entry that hold for every floor, whichever one has them."""
_ABOUT_THE_DRAWING = {"style", "picture"}
_ONE_TO_A_FLOOR = {"language", "player"}


def delete_floor(canvas: Canvas) -> None:
    """The canvas turns to a floor beside it, which takes over what it said of the whole story."""
    _remove(canvas, _floor_beside(canvas, -1) or _floor_beside(canvas, 1), _ABOUT_THE_STORY)


def join_floor(canvas: Canvas, other: str) -> None:
    """The other floor gets its rooms, and what else it holds, such as actors and endings."""
    glyphs = [room.glyph for room in rooms_in(canvas.map, None) if room.glyph]
    if glyphs:
        move_to_floor(canvas, glyphs, other)
    editable = canvas.editable
    if not glyphs or drawn_cells(editable) or editable.room_glyphs:
        message = "Only a floor of rooms and their corridors can be joined to another."
        raise editable.refuse(message, "Select its rooms, and move those.")
    _remove(canvas, other, {entry.kind for _, entry in editable.entries} - _ABOUT_THE_DRAWING)


def _remove(canvas: Canvas, heir: str | None, bequeathed_kinds: Set[str]) -> None:
    if heir:
        had = {entry.kind for _, entry in canvas.on(heir).editable.entries} & _ONE_TO_A_FLOOR
        own = canvas.editable.entries
        kept = [line.text.strip() for line, entry in own if entry.kind in bequeathed_kinds - had]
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
