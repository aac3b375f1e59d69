"""From rooms and corridors on the lattice to the cells of a map."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, pairwise
from math import ceil

import numpy as np
from msgspec import Struct

from asciimap._draft.layout.corridors import Line, Spot, spots_of
from asciimap._draft.layout.lattice import slots_of
from asciimap._model.features import NO_ROOM
from asciimap._model.grid import BY_STEP, Box, Cell, Labels, Side

ROOM_HEIGHT = 2


class Doorway(Struct, frozen=True):
    cell: Cell
    side: Side


class DrawnFloor(Struct, frozen=True):
    cells: Labels
    """A room's number from 1, a corridor's number counting down from -1, or 0 for void."""
    doorways: list[list[Doorway]]
    """For each line, its one door or the two at the ends of its corridor, facing the target."""


class _Scale:
    """How many cells each column, or each row, of spots takes."""

    def __init__(self, sizes: dict[int, int]) -> None:
        self.sizes = sizes
        lines = sorted(sizes)
        self.starts = dict(
            zip(lines, accumulate((sizes[n] for n in lines), initial=0), strict=False)
        )
        self.total = sum(sizes.values())

    def cells(self, first: int, count: int = 1) -> slice:
        last = first + count - 1
        return slice(self.starts[first], self.starts[last] + self.sizes[last])

    def around(self, first: int, count: int) -> slice:
        """As `cells`, with the channel on either side."""
        own = self.cells(first, count)
        before, after = self.sizes.get(first - 1, 0), self.sizes.get(first + count, 0)
        return slice(own.start - before, own.stop + after)

    def middle(self, line: int) -> int:
        return self.starts[line] + (self.sizes[line] - 1) // 2


def draw(boxes: Mapping[int, Box], widths: Mapping[int, int], lines: Sequence[Line]) -> DrawnFloor:
    """Rooms count from 0. `widths` holds the cells that each needs for its name."""
    rooms = {room: spots_of(box) for room, box in boxes.items()}
    columns, rows = _smallest_sizes(rooms, widths, lines)
    while True:
        scales = _Scale(columns), _Scale(rows)
        cells = np.zeros((scales[1].total, scales[0].total), np.int32)
        for room, box in rooms.items():
            cells[scales[1].cells(box.y, box.height), scales[0].cells(box.x, box.width)] = room + 1
        doorways = [
            _draw_line(cells, scales, line, -number) for number, line in enumerate(lines, 1)
        ]
        if not (_part_corridors(cells.T, scales[0]) | _part_corridors(cells, scales[1])):
            _fill_corners(cells, scales, rooms)
            return DrawnFloor(cells, doorways)


def _smallest_sizes(
    rooms: Mapping[int, Box], widths: Mapping[int, int], lines: Sequence[Line]
) -> tuple[dict[int, int], dict[int, int]]:
    """A line of spots takes no cells unless a room stands in it or a corridor runs along it."""
    spots = [spot for box in rooms.values() for spot in slots_of(box)]
    spots += [spot for line in lines for spot in line]
    columns = dict.fromkeys((x for x, _ in spots), 0)
    rows = dict.fromkeys((y for _, y in spots), 0)
    for (x, y), (next_x, _) in (step for line in lines for step in pairwise(line)):
        if x == next_x:
            columns[x] = 1
        else:
            rows[y] = 1
    for room, box in rooms.items():
        slots_across = (box.width + 1) // 2
        for x in range(box.x, box.x + box.width, 2):
            columns[x] = max(columns[x], 2, ceil(widths[room] / slots_across))
        rows.update(dict.fromkeys(range(box.y, box.y + box.height, 2), ROOM_HEIGHT))
    # An empty line between groups of rooms that no way joins keeps them apart.
    for sizes in (columns, rows):
        sizes.update(
            {n + 1: 1 for n in sorted(sizes)[:-1] if n + 1 not in sizes and n + 2 not in sizes}
        )
    return columns, rows


def _draw_line(
    cells: Labels, scales: tuple[_Scale, _Scale], line: Line, number: int
) -> list[Doorway]:
    across, down = scales
    source = cells.item(down.middle(line[0][1]), across.middle(line[0][0]))
    if len(line) == 3 and _is_straight(line):  # The source reaches across the channel to a door.
        x, y = line[1]
        cells[down.cells(y), across.cells(x)] = source
    corners = [spot for spot in line if across.sizes[spot[0]] and down.sizes[spot[1]]]
    walk = list(_walk([Cell(across.middle(x), down.middle(y)) for x, y in corners]))
    for cell in walk:
        if cells[cell.yx] == NO_ROOM:
            cells[cell.yx] = number
    return [
        Doorway(cell, BY_STEP[following.x - cell.x, following.y - cell.y])
        for cell, following in pairwise(walk)
        if cells[cell.yx] != cells[following.yx]
    ]


def _is_straight(line: Sequence[Spot]) -> bool:
    return line[0][0] == line[-1][0] or line[0][1] == line[-1][1]


def _walk(corners: Sequence[Cell]) -> Iterator[Cell]:
    cell = corners[0]
    yield cell
    for corner in corners[1:]:
        while cell != corner:
            dx, dy = np.sign([corner.x - cell.x, corner.y - cell.y]).tolist()
            cell = Cell(cell.x + dx, cell.y + dy)
            yield cell


def _part_corridors(cells: Labels, rows: _Scale) -> bool:
    """Widen each line of spots in which a corridor touches another below it. True if any did."""
    upper, lower = cells[:-1], cells[1:]
    touching = set(
        np.flatnonzero(((upper < 0) & (lower < 0) & (upper != lower)).any(axis=1)).tolist()
    )
    for line, start in rows.starts.items():
        if rows.sizes[line] and start + rows.sizes[line] - 1 in touching:
            rows.sizes[line] += 1
    return bool(touching)


def _fill_corners(cells: Labels, scales: tuple[_Scale, _Scale], rooms: Mapping[int, Box]) -> None:
    """A room that reaches across two channels takes the corner between them, and stays a box."""
    across, down = scales
    for room, box in rooms.items():
        near = cells[down.around(box.y, box.height), across.around(box.x, box.width)]
        ys, xs = np.nonzero(near == room + 1)
        hull = near[ys.min() : ys.max() + 1, xs.min() : xs.max() + 1]
        hull[hull == NO_ROOM] = room + 1
