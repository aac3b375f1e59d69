"""The tokens, in any legend, that refer to a room."""

from collections.abc import Iterator

from asciimap._changes.editable import EditableMap
from asciimap._model.features import Room
from asciimap._model.rooms import rooms_by_word
from asciimap._syntax.entry import Token
from asciimap._syntax.map import LegendLine

Reference = tuple[LegendLine, Token]


def lines_that_name(map: EditableMap, room: Room) -> Iterator[Reference]:
    """Where the room's own legend uses its glyph or its name as a place."""
    rooms = rooms_by_word(map.map.rooms) if map.map else {}
    for line, entry in map.entries:
        # The far end of stairs may be on any map, so `stairs_leading_to` finds those.
        roles = ("place",) if entry.kind == "stairs" else ("place", "to")
        for token in entry.tokens if entry.kind != "room" else ():
            if token.role in roles and token.type != "CELL" and rooms.get(token.value) is room:
                yield line, token


def stairs_leading_to(
    map: EditableMap, room: Room
) -> Iterator[tuple[EditableMap, list[Reference]]]:
    """Each map that has entries for stairs to the room, with the names in those entries."""
    for other in map.world.maps:
        file_lines = {
            stairs.origin.at.line
            for stairs in other.stairs
            if stairs.has_entry and stairs.far_end and stairs.far_end.room is room
        }
        if file_lines:
            editable = EditableMap(map.workspace, other.name)
            names = (
                (line, entry.find("to"))
                for line, entry in editable.entries
                if editable.passage.line + 1 + line.number in file_lines
            )
            yield editable, [(line, token) for line, token in names if token]
