"""Rules about the names and cells by which a story refers to its maps."""

import re
from collections.abc import Iterator

from asciimap._checks.rules import finding
from asciimap._checks.story import Story
from asciimap._model.findings import Finding, quote, suggest
from asciimap._model.grid import Cell
from asciimap._model.map import Map
from asciimap._model.places import COORDINATES

# Explorer reads each half with parseInt, which ignores whatever follows the digits.
_LOOSE_CELL = re.compile(r"\s*([-+]?[0-9]{1,9})[^,]*,\s*([-+]?[0-9]{1,9})")
_MOST_SUGGESTIONS = 50


def duplicate_map(story: Story) -> Iterator[Finding]:
    first: dict[str, Map] = {}
    in_stories = (d for doc in story.world.documents if doc.kind != "map" for d in doc.drawings)
    for map in (drawing.map for drawing in in_stories):
        if (earlier := first.setdefault(map.name, map)) is not map:
            at = earlier.origin.at
            message = f"There is already a map {quote(map.name)}, at {at.path}:{at.line}."
            remedy = "Rename one; compilers disagree about which to keep."
            yield finding("duplicate-map", map.origin.at, message, remedy)


def displayed_maps(story: Story) -> Iterator[Finding]:
    """`unknown-map` and `bad-highlight`."""
    maps = {map.name: map for map in story.maps}
    for name, displays in story.displays.items():
        passage = story.passages[name]
        for offset, shown, highlight, _ in displays:
            if shown is None:
                continue
            if shown not in maps:
                named = story.world.passages.get(shown)
                if not (named and named.is_map):  # If it is, not-a-grid has said why.
                    remedy = suggest(shown, maps, "Add a passage of that name, tagged map.")
                    remedy = "Tag that passage as a map." if named else remedy
                    message = f"There is no map named {quote(shown)}."
                    yield finding("unknown-map", passage.locate(offset), message, remedy)
            elif highlight and (problem := _highlight_problem(maps[shown], highlight)):
                message = f"On {quote(shown)}, {problem}."
                yield finding("bad-highlight", passage.locate(offset), message, COORDINATES)


def unknown_stairs(story: Story) -> Iterator[Finding]:
    lost = [(map, flight) for map in story.maps for flight in map.stairs if not flight.landing]
    names = [room.name for map in story.maps for room in map.rooms]
    for number, (_, flight) in enumerate(lost):
        known = [name for name in names if name != flight.to] if number < _MOST_SUGGESTIONS else []
        remedy = suggest(flight.to, known, "Name a room, and give all the story's files.")
        message = f"The stairs lead to {quote(flight.to)}, but no other room has that name."
        yield finding("unknown-room", flight.at, message, remedy)


def _highlight_problem(map: Map, highlight: str) -> str | None:
    found = _LOOSE_CELL.match(highlight)
    if found is None:
        return f"the highlight {quote(highlight)} is not x,y"
    cell = Cell(int(found[1]), int(found[2]))
    return None if map.is_passable(cell) else map.why_impassable(cell)
