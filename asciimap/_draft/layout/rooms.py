"""Lay out the rooms of one map, in any style."""

from collections.abc import Mapping, Sequence

from asciimap._draft.chart.arranging import arrange_chart
from asciimap._draft.chart.writing import size_for
from asciimap._draft.connections import DraftedWay
from asciimap._draft.glyphs import width_for
from asciimap._draft.layout.floor import Advance, Floor, floor_without_doors, lay_out_floor
from asciimap._draft.layout.groups import EditorPositions
from asciimap._draft.layout.land import lay_out_land
from asciimap._draft.record import moves_of
from asciimap._model.features import Style


def lay_out(
    rooms: Sequence[str],
    ways: Sequence[DraftedWay],
    style: Style,
    *,
    widths: Mapping[str, int] | None = None,
    editor_positions: EditorPositions | None = None,
    story_size: int | None = None,
    progress: Advance = lambda done: None,
) -> Floor:
    """The cells of these rooms, of which there is at least one, and the doors of their ways.

    Each way joins two of the rooms, and a chart starts at the first. `widths` holds the cells that
    each needs across, which are otherwise those for its name. `story_size` counts the rooms of all
    the maps that are being laid out: the fewer they are, the more care each gets.
    """
    if style == "chart":
        ends = [(move.source, move.target) for way in ways for move in moves_of(way)]
        boxes = arrange_chart({room: size_for(room) for room in rooms}, ends, start=rooms[0])
        return floor_without_doors([boxes[room] for room in rooms], len(ways))
    lay_out_map = lay_out_land if style == "land" else lay_out_floor
    widths = widths or {room: width_for(room) for room in rooms}
    size = story_size or len(rooms)
    return lay_out_map(rooms, ways, widths, editor_positions or {}, size, progress)
