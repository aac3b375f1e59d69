"""Doors, walls, paths and stairs, made by pointing at the map."""

from asciimap._changes import entries
from asciimap._changes.rooms import word_for
from asciimap._editor.canvas import Canvas
from asciimap._editor.fields import read_fields
from asciimap._editor.requests import Fields
from asciimap._model.findings import quote
from asciimap._model.grid import BY_COMPASS, Cell, Side, parse_cell
from asciimap._model.neighbours import doorways
from asciimap._syntax.quoting import write_text


def toggle_edge(canvas: Canvas, cell: Cell, side: Side, kind: str) -> None:
    """`kind` is "door" or "wall". One of the other kind that is on the edge gives way."""
    map, editable = canvas.map, canvas.editable
    if not (map.is_passable(cell) and map.is_passable(cell.toward(side))):
        raise editable.refuse(f"A {kind} stands between two cells.", "Point at an inner edge.")
    faces = {(cell, side), (cell.toward(side), side.opposite)}
    door_lines = {editable.line_number(d.origin) for d in map.doors if (d.cell, d.side) in faces}
    found = []
    for line, entry in editable.entries:
        place, named_side = entry.find("place"), entry.find("side")
        if line.number in door_lines or (
            place and named_side and (place.place, named_side.side) in faces
        ):
            found.append((line.number, entry.kind))
    for line_number, _ in reversed(found):
        canvas.apply(entries.remove_entry, line_number)
    if any(found_kind == kind for _, found_kind in found):
        return
    if kind == "door":
        canvas.add_entry(door_entry(canvas, cell, side))
    elif canvas.map.exits.item(cell.yx) & side:
        canvas.add_entry(f"wall {cell} {side.compass}")


def door_entry(canvas: Canvas, cell: Cell, side: Side) -> str:
    """The entry names the two rooms if that puts the door on this edge, so it moves with them."""
    map = canvas.map
    near, far = map.room_at(cell), map.room_at(cell.toward(side))
    if near and far and doorways(map.room_numbers).get((near.number, far.number)) == (cell, side):
        return f"door {word_for(near)} {word_for(far)}"
    return f"door {cell} {side.compass}"


def turn_round(canvas: Canvas, line_number: int) -> None:
    """A door or a path."""
    line, entry = canvas.entry_on(line_number)
    old = read_fields(entry, line.text)
    cell = parse_cell(old.place or "")
    if entry.kind not in ("door", "path"):
        raise canvas.editable.refuse("Only a way can be turned round.", "Select one.")
    if cell and old.side:
        side = BY_COMPASS[old.side]
        changes = Fields(place=str(cell.toward(side)), side=side.opposite.compass)
    else:
        changes = Fields(place=old.to, to=old.place, way=old.far_way or "", far_way=old.way or "")
    canvas.change_entry(line_number, changes)


def connect(canvas: Canvas, cell: Cell, far_map: str, far_cell: Cell) -> None:
    """Join the rooms at two cells: by a path on one map, and by stairs between two."""
    near, far = canvas.room_at(cell), Canvas(canvas.workspace, far_map).room_at(far_cell)
    if far_map == canvas.name:
        canvas.add_entry(f"path {word_for(near)} {word_for(far)}")
        return
    require_stairs_can_find(canvas, near.name, far.name)
    canvas.add_entry(f"stairs {word_for(near)} {write_text(far.name)}")


def require_stairs_can_find(canvas: Canvas, near_name: str, far_name: str) -> None:
    maps = canvas.workspace.world.maps
    namesakes = [room for map in maps for room in map.rooms if room.name == far_name]
    # The two ends may share a name, since stairs never lead to the room that they start in.
    are_the_two_ends = len(namesakes) == 2 and near_name == far_name
    if len(namesakes) > 1 and not are_the_two_ends:
        message = f"Stairs find a room by its name, and several are called {quote(far_name)}."
        raise canvas.editable.refuse(message, "Rename one first.")
