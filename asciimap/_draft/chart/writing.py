"""Type up a chart: its grid, and a legend in the order of play."""

from collections.abc import Sequence

import numpy as np

from asciimap._draft.chart.arranging import Size, arrange_chart
from asciimap._draft.chart.scenes import never_played
from asciimap._draft.connections import DraftedWay
from asciimap._draft.flow import Flow
from asciimap._draft.glyphs import glyphs_by_passage
from asciimap._draft.naming import name_turns
from asciimap._draft.places import Places
from asciimap._draft.record import moves_of
from asciimap._draft.writing import named_room_entry, path_entry, scene_entries
from asciimap._model.grid import glyph_rows
from asciimap._render.labels import wrap
from asciimap._story.endings import find_endings
from asciimap._story.story import Story
from asciimap._syntax.quoting import write_text

_HEIGHT = 2
_WIDTHS = (3, 5, 7)
"""They are odd, so that a room has a middle cell for its arrows to line up on."""
_LETTERS_PER_CELL = 4


def write_chart(story: Story, places: Places, ways: Sequence[DraftedWay]) -> str:
    """The body of a map's passage. Rooms that no player can reach are secret, so none sees them."""
    ends = [(move.source, move.target) for way in ways for move in moves_of(way)]
    boxes = arrange_chart(
        {room: size_for(places.name_of(room)) for room in places.rooms}, ends, places.start
    )
    rooms = sorted(boxes, key=lambda room: (boxes[room].y, boxes[room].x))
    place = {room: index for index, room in enumerate(rooms)}
    glyphs = glyphs_by_passage({room: places.name_of(room) for room in rooms})
    width = max(box.x + box.width for box in boxes.values())
    height = max(box.y + box.height for box in boxes.values())
    grid = np.full((height, width), ord("."), np.uint32)
    for room, box in boxes.items():
        grid[box.slices] = ord(glyphs[room])

    endings = [name for name in find_endings(story) if not story.passages[name].is_private]
    secret = never_played(story, places)
    in_order = sorted(ways, key=lambda way: (place[way.source], place[way.target]))
    sections = [
        ["style chart"],
        [
            named_room_entry(glyphs[room], room, places.name_of(room))
            + (" secret" if room in secret else "")
            for room in rooms
        ],
        [entry for room in rooms for entry in scene_entries(glyphs[room], places.scenes[room])],
        [path_entry(way, glyphs) for way in in_order],
        ([f"start {glyphs[places.start]}"] if places.start else [])
        + ending_entries(story, endings),
    ]
    legend = "\n\n".join("\n".join(section) for section in sections if section)
    return "\n".join([*glyph_rows(grid), "legend:", legend])


def size_for(name: str) -> Size:
    """The narrowest that holds the name in two lines."""
    widths = (width for width in _WIDTHS if wrap(name, width * _LETTERS_PER_CELL - 1, 2))
    return next(widths, _WIDTHS[-1]), _HEIGHT


def ending_entries(story: Story, passages: Sequence[str]) -> list[str]:
    """Each has a label if its passage's name is not for a player to read."""
    distinct = {name.strip(): name for name in passages}  # As a legend reads them.
    return [
        f"ending {write_text(passage)}" + ("" if label == passage else f" {write_text(label)}")
        for passage, label in name_turns(Flow(story), [*distinct.values()]).items()
    ]
