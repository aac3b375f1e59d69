"""Let two rooms change places."""

import numpy as np

from asciimap._editor.canvas import Canvas
from asciimap._editor.tidying.detaching import Detachment
from asciimap._editor.tidying.repainting import repaint
from asciimap._editor.tidying.room_ways import key_of
from asciimap._editor.tidying.story_directions import StoryDirections
from asciimap._editor.tidying.way_writing import write_ways


def swap_rooms(canvas: Canvas, glyph: str, other_glyph: str) -> None:
    """Each takes the other's cells, and keeps its own ways and all that is in it."""
    one, other = canvas.editable.room(glyph), canvas.editable.room(other_glyph)
    if one is other or not all(len(canvas.map.cells_of(room)) for room in (one, other)):
        raise canvas.editable.refuse("It takes two rooms with cells to swap.", "Choose another.")
    numbers = canvas.map.room_numbers
    layout = np.select([numbers == other.number, numbers == one.number], [1, 2])
    ys, xs = layout.nonzero()
    story = StoryDirections(canvas.workspace)
    detachment = Detachment(canvas, {key_of(canvas.name, room) for room in (one, other)})
    detachment.erase_corridors(canvas)
    repaint(canvas, [one, other], layout[ys.min() :, xs.min() :], gap=0)
    write_ways(canvas, detachment.ways, detachment.entries, story)
