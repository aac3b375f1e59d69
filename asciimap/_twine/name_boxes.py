"""Where each room's name goes in the minimap. The page sets the type, to suit its scale."""

from msgspec.structs import replace

from asciimap._model.features import Room, RoomName
from asciimap._model.map import Map
from asciimap._render.labels import (
    COST_OF_TURNING,
    COST_OF_WRAPPING,
    Fit,
    Label,
    Slot,
    place_labels,
    wrap,
)
from asciimap._render.markup import ADVANCE
from asciimap._render.scenery import Rectangle
from asciimap._render.sheet import Sheet

# Sizes are for a cell of 25 units. This type is 11 pixels high when a cell is 27 pixels wide.
_TYPE_SIZE = 10.2
_LINE_HEIGHT = 11.0
_MARGIN = 5
_MARGIN_BY_A_SIGN = 14
_LEAST_DEPTH = 14
"""No margin leaves less than this, so that there is always space for one line."""

_COST_OF_SHORTENING = 5.8


def place_name_boxes(sheet: Sheet) -> list[Label[Rectangle]]:
    """A box for each room that has a free cell, clear of the signs of the scene's doors."""

    def fit(name: str, slot: Slot) -> Fit[Slot]:
        width, height = _size_inside_margins(sheet, slot)
        return Fit(_cost(name, width / sheet.scale, height / sheet.scale), slot)

    labels, _ = place_labels(sheet.scene, fit)
    return [
        Label(label.room_number, label.box, _inside_margins(sheet, label.setting))
        for label in labels
    ]


def with_longest_names(map: Map) -> Map:
    """The map with each room under the longest name that it may have, which its box must hold."""
    if not any(room.names for room in map.rooms):
        return map
    return replace(map, rooms=tuple(_with_longest_name(room) for room in map.rooms))


def _with_longest_name(room: Room) -> Room:
    longest = max([room.name, *(name.text for name in room.names)], key=len)
    return replace(room, names=(RoomName(longest),))


def _inside_margins(sheet: Sheet, slot: Slot) -> Rectangle:
    x, y, columns, rows = slot.box
    width, height = _size_inside_margins(sheet, slot)
    left = (x + columns / 2) * sheet.width - width / 2
    top = (y + rows / 2) * sheet.height - height / 2
    return Rectangle(round(left, 2), round(top, 2), round(width, 2), round(height, 2))


def _size_inside_margins(sheet: Sheet, slot: Slot) -> tuple[float, float]:
    margin = (_MARGIN_BY_A_SIGN if slot.crowded else _MARGIN) * sheet.scale
    least = _LEAST_DEPTH * sheet.scale
    width, height = slot.box.width * sheet.width, slot.box.height * sheet.height
    return max(width - margin, least), max(height - margin, least)


def _cost(name: str, width: float, height: float) -> float:
    for cost, along, across in ((0, width, height), (COST_OF_TURNING, height, width)):
        if lines := wrap(name, along / (_TYPE_SIZE * ADVANCE), int(across // _LINE_HEIGHT)):
            return cost + COST_OF_WRAPPING * (len(lines) - 1)
    # The longer the box, the more of the name is left, and the sooner all of it as one zooms in.
    return _COST_OF_SHORTENING + 200 / max(width, height * 0.7)
