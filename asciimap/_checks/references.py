"""Rules about the names and cells by which a story refers to its maps."""

import re
from collections.abc import Iterator

from asciimap._checks.rules import finding
from asciimap._model.findings import Finding, Speller, quote
from asciimap._model.grid import COORDINATES, Cell
from asciimap._model.map import Map
from asciimap._model.text import Span
from asciimap._story.markup.expressions import Quoted
from asciimap._story.story import Story

# Explorer reads each half with parseInt, which ignores whatever follows the digits.
_LOOSE_CELL = re.compile(r"\s*([-+]?[0-9]{1,9})[^,]*,\s*([-+]?[0-9]{1,9})")


def displayed_maps(story: Story) -> Iterator[Finding]:
    """`unknown-map` and `bad-highlight`."""
    speller = Speller(story.map_indices)
    unreadable = {map.passage.name for map in story.world.unreadable}
    for name, displays in story.displays.items():
        passage = story.passages[name]
        for display in displays:
            shown, cell = display.map_name, display.cell
            if shown is None or shown.value in unreadable:
                continue
            if shown.value in story.map_indices:
                map = story.maps[story.map_indices[shown.value]]
                if cell and (problem := _highlight_problem(map, cell.value)):
                    message = f"On {quote(map.name)}, {problem}."
                    yield finding(
                        "bad-highlight", passage.locate(_with_quotes(cell)), message, COORDINATES
                    )
                continue
            namesake = story.world.passages.get(shown.value)
            if namesake is None:
                remedy = speller.suggest(shown.value, "Add a passage of that name, tagged map.")
            elif not namesake.is_map:
                remedy = "Tag that passage as a map."
            else:
                continue  # not-a-grid has said why it is no map.
            message = f"There is no map named {quote(shown.value)}."
            yield finding("unknown-map", passage.locate(_with_quotes(shown)), message, remedy)


def unknown_stairs(story: Story) -> Iterator[Finding]:
    speller = Speller(room.name for map in story.maps for room in map.rooms)
    in_unreadable_maps = {name for map in story.world.unreadable for name in map.names}
    for stairs in (stairs for map in story.maps for stairs in map.stairs):
        if stairs.far_end or stairs.to in in_unreadable_maps:
            continue
        message = f"The stairs lead to {quote(stairs.to)}, but no other room has that name."
        if stairs.to in story.map_indices:
            remedy = "That is a map; name one of its rooms."
        else:
            remedy = speller.suggest(stairs.to, "Name a room, and give all the story's files.")
        yield finding("unknown-room", stairs.origin.locate("to"), message, remedy)


def _with_quotes(value: Quoted) -> Span:
    return Span(value.span.start - 1, value.span.end + 1)


def _highlight_problem(map: Map, highlight: str) -> str | None:
    found = _LOOSE_CELL.match(highlight)
    if found is None:
        return f"the highlight {quote(highlight)} is not x,y"
    cell = Cell(int(found[1]), int(found[2]))
    return None if map.is_passable(cell) else map.why_impassable(cell)
