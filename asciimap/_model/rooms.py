"""Match a legend's rooms to a grid, with their scenes and their other names."""

from collections.abc import Iterable, Sequence

import numpy as np
from msgspec.structs import replace

from asciimap._model.entries import Entry, NameEntry, Place, RoomEntry, SceneEntry
from asciimap._model.features import NO_ROOM, Room, RoomName
from asciimap._model.findings import (
    AsciimapError,
    Finding,
    Location,
    Speller,
    error,
    quote,
    refusal,
)
from asciimap._model.grid import COORDINATES, Cell
from asciimap._model.map import Map


def room_glyphs(entries: Iterable[Entry]) -> str:
    """The characters that the legend declares as rooms."""
    places = (entry.place for entry in entries if isinstance(entry, RoomEntry))
    return "".join(place for place in places if isinstance(place, str) and len(place) == 1)


def rooms_by_word(rooms: Sequence[Room]) -> dict[str, Room]:
    """The room that each word means in an entry. A glyph beats a name, and the first name wins."""
    by_name = {room.name: room for room in reversed(rooms)}
    return by_name | {room.glyph: room for room in rooms if room.glyph}


class RoomFinder:
    """Finds the room that an entry names, or explains that there is none."""

    def __init__(self, rooms: Sequence[Room]) -> None:
        self.by_word = rooms_by_word(rooms)
        self._speller = Speller(self.by_word)

    def refuse(self, word: str, at: Location) -> AsciimapError:
        declare = f'Declare it: room {word if len(word) == 1 else "GLYPH"} "Name"'
        remedy = self._speller.suggest(word, declare)
        return refusal(at, "unknown-room", f"This map has no room {quote(word)}.", remedy)


def add_rooms(grid: Map, entries: Sequence[Entry]) -> tuple[Map, list[Finding]]:
    declared: dict[Place, Room] = {}
    errors = []
    for entry in (entry for entry in entries if isinstance(entry, RoomEntry)):
        if problem := _room_problem(grid, entry, declared):
            errors.append(problem)
        else:
            declared[entry.place] = _new_room(len(declared) + 1, entry)
    rooms = list(declared.values())
    errors += _add_scenes_and_names(rooms, entries)
    if not rooms:
        return grid, errors
    number_by_glyph = np.full(int(grid.glyphs.max()) + 1, NO_ROOM, np.int32)
    for room in rooms:
        if room.glyph and ord(room.glyph) < len(number_by_glyph):
            number_by_glyph[ord(room.glyph)] = room.number
    room_numbers = number_by_glyph[grid.glyphs]
    for place, room in declared.items():
        if isinstance(place, Cell):
            room_numbers[place.yx] = room.number
    return replace(grid, rooms=tuple(rooms), room_numbers=room_numbers), errors


def _new_room(number: int, entry: RoomEntry) -> Room:
    return Room(
        number=number,
        name=entry.name,
        passage=entry.passages[0].name if entry.passages else entry.name,
        glyph=entry.place if isinstance(entry.place, str) else None,
        color=entry.color,
        secret=entry.secret,
        origin=entry.origin,
        secret_when=entry.secret_when,
        scenes=entry.passages[1:],
        tags=entry.tags,
    )


def _add_scenes_and_names(rooms: list[Room], entries: Sequence[Entry]) -> list[Finding]:
    """Replaces rooms in the list with fuller ones, and returns the errors."""
    additions = [entry for entry in entries if isinstance(entry, SceneEntry | NameEntry)]
    finder = RoomFinder(rooms if additions else ())
    errors: list[Finding] = []
    for entry in additions:
        if entry.place not in finder.by_word:
            errors += finder.refuse(entry.place, entry.origin.locate("place")).findings
            continue
        index = finder.by_word[entry.place].number - 1
        room = rooms[index]
        if isinstance(entry, SceneEntry):
            rooms[index] = replace(room, scenes=room.scenes + entry.passages)
        else:
            rooms[index] = replace(room, names=(*room.names, RoomName(entry.text, entry.when)))
    return errors


def _room_problem(grid: Map, entry: RoomEntry, declared: dict[Place, Room]) -> Finding | None:
    place = entry.place
    if isinstance(place, str):
        if len(place) != 1 or place.isspace():
            message = f"A room's glyph is one visible character, not {quote(place)}."
            remedy = 'Write it like this: room H "Great Hall"'
            return error(entry.origin.locate("place"), "bad-entry", message, remedy)
        earlier = declared.get(place)
    elif not grid.is_passable(place):
        message = f"{grid.why_impassable(place)}."
        return error(entry.origin.locate("place"), "outside-map", message, COORDINATES)
    else:
        earlier = declared.get(place) or declared.get(chr(grid.glyphs[place.yx]))
    if earlier is None:
        return None
    message = f"{place} already belongs to {quote(earlier.name)}, on line {earlier.origin.at.line}."
    remedy = "Give each room its own glyph or cell."
    return error(entry.origin.locate("place"), "bad-entry", message, remedy)
