"""Edit a staircase from either of its ends, though only one of them may have an entry."""

from msgspec.structs import replace

from asciimap._changes import entries
from asciimap._changes.editable import EditableMap
from asciimap._editor.canvas import Canvas
from asciimap._editor.fields import write_entry
from asciimap._editor.requests import Fields
from asciimap._editor.tidying.room_ways import key_of, staircases_of
from asciimap._editor.tidying.story_directions import StoryDirections
from asciimap._editor.tidying.way_writing import require_stairs_can_be_written, write_ways
from asciimap._editor.ways import require_stairs_can_find
from asciimap._model.features import Stairs
from asciimap._syntax.entry import EntryNode
from asciimap._syntax.map import LegendLine


def arrivals(editable: EditableMap) -> dict[int, Stairs]:
    """The ends that have no entry, each under a number below 0 that stands in for a line."""
    all_stairs = editable.map.stairs if editable.map else ()
    sources = zip(editable.world.sources, editable.world.maps, strict=True)
    with_legends = {map.name for source, map in sources if source.legend}
    found = [each for each in all_stairs if not each.has_entry and each.far_map in with_legends]
    return {-number: stairs for number, stairs in enumerate(found, 1)}


def end_on(editable: EditableMap, line_number: int) -> Stairs | None:
    """The end of a whole staircase that a line stands for, if it does."""
    own = (each for each in (editable.map.stairs if editable.map else ()) if each.has_entry)
    found = (s for s in own if s.far_end and editable.line_number(s.origin) == line_number)
    return arrivals(editable).get(line_number) or next(found, None)


def far_entry(editable: EditableMap, arrival: Stairs) -> tuple[str, LegendLine, EntryNode]:
    """The map that has the entry for these stairs, and that entry."""
    far = Canvas(editable.workspace, arrival.far_map or "")
    return far.name, *far.entry_on(far.editable.line_number(arrival.origin))


def change_arrival(canvas: Canvas, line_number: int, changes: Fields) -> None:
    """To be given a place of its own, it needs an entry of its own."""
    arrival = _require_end(canvas, line_number)
    count = len(arrivals(canvas.editable))
    floor, line, _ = far_entry(canvas.editable, arrival)
    with canvas.turned_to(floor):
        canvas.change_entry(line.number, replace(changes, place=None, to=None))
    if changes.place:
        room = canvas.room_at(arrival.cell)
        if not (arrival.far_end and arrival.far_end.room):
            message = "These stairs start outside any room, so this end cannot be moved."
            raise canvas.editable.refuse(message, "Move their other end into a room.")
        require_stairs_can_find(canvas, room.name, arrival.to)
        canvas.add_entry(write_entry(Fields(kind="stairs", place=changes.place, to=arrival.to)))
        if len(arrivals(canvas.editable)) >= count:
            message = "Stairs cannot be dragged out of their room."
            raise canvas.editable.refuse(message, "Delete them, and draw new ones.")


def remove(canvas: Canvas, line_number: int) -> None:
    """Both entries go, if it has two."""
    end = _require_end(canvas, line_number)
    far = canvas.on(end.far_map or "")
    far_cell = end.far_end and end.far_end.cell
    twins = (s for s in far.map.stairs if s.cell == far_cell and s.far_map == canvas.name)
    lines = {(canvas.name, line_number)} if end.has_entry else set()
    lines |= {
        (far.name, far.editable.line_number(twin.origin))
        for twin in twins
        if twin.has_entry and twin.far_end and twin.far_end.cell == end.cell
    }
    for floor, number in sorted(lines, reverse=True):
        canvas.apply_to(floor, entries.remove_entry, number)


def turn_round(canvas: Canvas, line_number: int) -> None:
    """Their entry goes to the other end, since stairs lead away from it."""
    end = _require_end(canvas, line_number)
    near = key_of(canvas.name, canvas.room_at(end.cell))
    if not (end.far_map and end.far_end and end.far_end.room):
        message = "These stairs start outside any room, so they cannot be turned round."
        raise canvas.editable.refuse(message, "Move their other end into a room.")
    ends = {near, key_of(end.far_map, end.far_end.room)}
    ways, _ = staircases_of(canvas.workspace, near)
    turned = [replace(w.turned_round(), entry=None) for w in ways if {w.near, w.far} == ends]
    require_stairs_can_be_written(canvas, turned)
    remove(canvas, line_number)
    write_ways(canvas, turned, set(), StoryDirections(canvas.workspace))


def _require_end(canvas: Canvas, line_number: int) -> Stairs:
    end = end_on(canvas.editable, line_number)
    if end is None:
        raise canvas.editable.refuse("Those stairs are no longer there.", "Select them again.")
    return end
