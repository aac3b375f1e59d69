"""Add and delete a room. A room is known by its glyph, its name or an `X,Y`."""

from collections.abc import Iterable, Iterator

from asciimap._changes.cells import cell_edits
from asciimap._changes.editable import EditableMap, PassageEdit
from asciimap._changes.entries import entry_additions, line_removals, token_removal
from asciimap._changes.references import lines_that_name, stairs_leading_to
from asciimap._model.features import Room
from asciimap._model.findings import quote
from asciimap._model.grid import Cell
from asciimap._syntax.entry import EntryNode
from asciimap._syntax.map import LegendLine
from asciimap._syntax.quoting import write_glyph, write_text
from asciimap._workspace.workspace import Edits, Workspace


def add_room(
    workspace: Workspace, map_name: str, glyph: str, name: str, cells: Iterable[Cell] = ()
) -> Edits:
    map = EditableMap(workspace, map_name)
    if glyph in map.room_glyphs or any(glyph in row for row in map.rows):
        raise map.refuse(f"{quote(glyph)} is already in use on this map.", "Choose another glyph.")
    if not name.strip():
        raise map.refuse("The name is empty.", "Type one.")
    entry = room_entry(glyph, name.strip())
    return map.edits(
        [*cell_edits(map, dict.fromkeys(cells, glyph)), *entry_additions(map, [entry])]
    )


def room_entry(glyph: str, name: str) -> str:
    return f"room {write_glyph(glyph)} {write_text(name)}"


def word_for(room: Room) -> str:
    """How an entry names a room."""
    return write_glyph(room.glyph) if room.glyph else write_text(room.name)


def delete_room(
    workspace: Workspace, map_name: str, room: str, *, has_moved: bool = False
) -> Edits:
    """With it go its cells, all that is in it, and the doors and stairs that lead to it.

    A room that only names a cell leaves that cell, and what is placed there by `X,Y`.
    Stairs to a room that `has_moved` to another map stay, since they find it there by its name.
    """
    map = EditableMap(workspace, map_name)
    target = map.room(room)
    cells = set(_cells_of(map, target)) if target.glyph else set()
    own_line, _ = map.line_of(target)
    lines = [own_line, *_lines_at(map, cells)]
    shortenings = []
    for line, token in lines_that_name(map, target):
        if _reveals_others(line, target):
            shortenings.append(token_removal(line, token))
        else:
            lines.append(line)
    elsewhere: list[PassageEdit] = []
    for other_map, stairs in () if has_moved else stairs_leading_to(map, target):
        stairs_lines = [line for line, _ in stairs]
        if other_map.passage is map.passage:
            lines += stairs_lines
        else:
            elsewhere += [
                (other_map.passage, edit) for edit in line_removals(other_map, stairs_lines)
            ]
    erasures = cell_edits(map, dict.fromkeys(cells, map.void)) if cells else ()
    return map.edits([*erasures, *shortenings, *line_removals(map, lines)], elsewhere)


def _reveals_others(line: LegendLine, room: Room) -> bool:
    entry = line.content
    if not isinstance(entry, EntryNode) or entry.kind != "reveal":
        return False
    return any(token.value not in (room.glyph, room.name) for token in entry.find_all("place"))


def _cells_of(map: EditableMap, room: Room) -> list[Cell]:
    return [map.map.cell(index) for index in map.map.cells_of(room)] if map.map else []


def _lines_at(map: EditableMap, cells: set[Cell]) -> Iterator[LegendLine]:
    """The entries that are placed on one of these cells, and the doors that open on one."""
    for line, entry in map.entries:
        for cell in (token.place for token in entry.tokens if token.type == "CELL"):
            side = entry.find("side") if entry.kind == "door" else None
            if cell in cells or (
                side and isinstance(cell, Cell) and cell.toward(side.side) in cells
            ):
                yield line
