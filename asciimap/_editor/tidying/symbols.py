"""Keep what is placed by `X,Y` on the map when its cell goes."""

from collections.abc import Callable, Iterator, Mapping

from asciimap._changes import entries
from asciimap._changes.editable import EditableMap
from asciimap._editor.canvas import Canvas
from asciimap._editor.fields import changed_entry
from asciimap._editor.requests import Fields
from asciimap._model.grid import Cell, Side

_SYMBOL_KINDS = ("mark", "item", "start", "stairs")

Places = Mapping[Cell, Cell | str | None]
"""For each cell, where its symbols go: to a cell, to a room by its word, or off the map."""


def move_symbols(canvas: Canvas, places: Places) -> None:
    texts: dict[int, str | None] = {}
    for line, entry in canvas.editable.entries:
        token = entry.find("place") if entry.kind in _SYMBOL_KINDS else None
        if token and isinstance(cell := token.place, Cell) and cell in places:
            place = places[cell]
            changes = Fields(place=str(place))
            texts[line.number] = changed_entry(entry, line.text, changes) if place else None
    canvas.apply(entries.change_entries, texts)


def edge_entries(editable: EditableMap) -> Iterator[tuple[int, Cell, Side]]:
    """The line, the cell and the side of each wall, and of each door that names its edge."""
    for line, entry in editable.entries:
        place, side = entry.find("place"), entry.find("side")
        if place and side and isinstance(place.place, Cell):
            yield line.number, place.place, side.side


def remove_walls(canvas: Canvas, is_gone: Callable[[Cell, Side], bool]) -> None:
    editable = canvas.editable
    walls = {line.number for line, entry in editable.entries if entry.kind == "wall"}
    gone = [n for n, cell, side in edge_entries(editable) if n in walls and is_gone(cell, side)]
    canvas.apply(entries.change_entries, dict.fromkeys(gone))
