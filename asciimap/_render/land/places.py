"""The rooms of a land, and what their names say that they are."""

import numpy as np
from msgspec import Struct

from asciimap._model.features import Room
from asciimap._model.grid import VOID, Box, Cell, Side, beyond
from asciimap._model.map import Map
from asciimap._story.words.place_names import landmark_of
from asciimap._story.words.vocabulary import Landmark


class Plot(Struct, frozen=True):
    """Where a room lies in a land."""

    room: Room
    box: Box
    landmark: Landmark | None
    is_clearing: bool
    """It fills its box and stands apart. Any other room is a building, and keeps its walls."""

    @property
    def landmark_rows(self) -> int:
        """Those at the top that can be spared. With none, the landmark stands on the upper edge."""
        return min(2, (self.box.height - 1) // 2) if self.is_clearing else 0

    @property
    def landmark_cells(self) -> list[Cell]:
        x, y, width, _ = self.box
        return [Cell(x + dx, y + dy) for dy in range(self.landmark_rows) for dx in range(width)]


def is_land(map: Map) -> bool:
    """The author's own picture takes the place of ours."""
    return map.style == "land" and map.picture is None


def find_plots(map: Map) -> list[Plot]:
    """For each room that has cells, if the map is a land."""
    if not is_land(map):
        return []
    built = _rooms_with_walls(map)
    plots = []
    for room in map.drawn_rooms:
        ys, xs = np.divmod(map.cells_of(room), map.width)
        box = Box(int(xs.min()), int(ys.min()), int(np.ptp(xs)) + 1, int(np.ptp(ys)) + 1)
        is_clearing = room.number not in built and len(xs) == box.width * box.height
        plots.append(Plot(room, box, landmark_of(room.label), is_clearing))
    return plots


def _rooms_with_walls(map: Map) -> set[int]:
    """A secret neighbour does not count, or a room's look would give it away."""
    numbers = map.room_numbers
    is_floor = (map.typed != VOID) & ~map.cells_in(room for room in map.rooms if room.secret)
    built = {numbers.item(cell.yx) for cell, side in map.inner_walls if _is_inner(map, cell, side)}
    for side in Side:
        touches = beyond(is_floor, side, False) & (beyond(numbers, side, 0) != numbers)
        built.update(numbers[touches].tolist())
    return built


def _is_inner(map: Map, cell: Cell, side: Side) -> bool:
    other = cell.toward(side)
    return map.contains(other) and map.room_at(other) is map.room_at(cell)
