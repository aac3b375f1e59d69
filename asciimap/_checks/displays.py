"""Rules about the names and cells by which a story refers to its maps."""

import re
from collections.abc import Iterator

from asciimap._checks.rules import finding
from asciimap._checks.story import Story
from asciimap._model.findings import Finding, Speller, quote
from asciimap._model.grid import Cell
from asciimap._model.map import Map
from asciimap._model.places import COORDINATES
from asciimap._model.world import Passage

# Explorer reads each half with parseInt, which ignores whatever follows the digits.
_LOOSE_CELL = re.compile(r"\s*([-+]?[0-9]{1,9})[^,]*,\s*([-+]?[0-9]{1,9})")


def duplicate_map(story: Story) -> Iterator[Finding]:
    """A map that has the name of another map, or of any other passage."""
    first: dict[str, Passage] = {}
    for passage in (p for document in story.world.documents for p in document.passages):
        earlier = first.setdefault(passage.name, passage)
        if earlier is not passage and (earlier.is_map or passage.is_map):
            what, at = "map" if earlier.is_map else "passage", earlier.at
            message = f"There is already a {what} {quote(passage.name)}, at {at.path}:{at.line}."
            remedy = "Rename or delete one; compilers disagree about which to keep."
            yield finding("duplicate-map", passage.at, message, remedy)


def displayed_maps(story: Story) -> Iterator[Finding]:
    """`unknown-map` and `bad-highlight`."""
    maps = {map.name: map for map in story.maps}
    speller = Speller(maps)
    for name, displays in story.displays.items():
        passage = story.passages[name]
        for offset, shown, highlight, _ in displays:
            if shown is None:
                continue
            if shown not in maps:
                named = story.world.passages.get(shown)
                if not (named and named.is_map):  # If it is, not-a-grid has said why.
                    remedy = speller.suggest(shown, "Add a passage of that name, tagged map.")
                    remedy = "Tag that passage as a map." if named else remedy
                    message = f"There is no map named {quote(shown)}."
                    yield finding("unknown-map", passage.locate(offset), message, remedy)
            elif highlight and (problem := _highlight_problem(maps[shown], highlight)):
                message = f"On {quote(shown)}, {problem}."
                yield finding("bad-highlight", passage.locate(offset), message, COORDINATES)


def unknown_stairs(story: Story) -> Iterator[Finding]:
    speller = Speller(room.name for map in story.maps for room in map.rooms)
    maps = {map.name for map in story.maps}
    for flight in (flight for map in story.maps for flight in map.stairs if not flight.landing):
        message = f"The stairs lead to {quote(flight.to)}, but no other room has that name."
        remedy = speller.suggest(flight.to, "Name a room, and give all the story's files.")
        remedy = "That is a map; name one of its rooms." if flight.to in maps else remedy
        yield finding("unknown-room", flight.at, message, remedy)


def _highlight_problem(map: Map, highlight: str) -> str | None:
    found = _LOOSE_CELL.match(highlight)
    if found is None:
        return f"the highlight {quote(highlight)} is not x,y"
    cell = Cell(int(found[1]), int(found[2]))
    return None if map.is_passable(cell) else map.why_impassable(cell)
