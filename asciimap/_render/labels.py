"""Where a room's name goes: in a rectangle wholly inside the room, or else in the key."""

import string
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import chain, count
from math import inf
from typing import Generic, TypeVar

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray
from rich.cells import cell_len, chop_cells, set_cell_size

from asciimap._model.features import NO_ROOM, OPEN, Room
from asciimap._model.findings import printable
from asciimap._model.grid import Box, Cell, Labels, Mask
from asciimap._model.limits import require_room_cells
from asciimap._model.regions import centres, runs
from asciimap._render.courses import word_of
from asciimap._render.lanes import is_shared
from asciimap._render.scene import Scene, Sign, Symbol

Setting = TypeVar("Setting")

# A cost is the number of cells off centre that it is worth moving to avoid.
COST_OF_WRAPPING = 0.2
COST_OF_TURNING = 3.0

_MOST_ROWS = 3
_SLOTS_TRIED = 10


class Slot(Struct, frozen=True):
    """Cells of one room with no wall or symbol among them."""

    box: Box
    crowded: bool
    """Whether the sign of a door or path reaches into it."""


class Fit(Struct, Generic[Setting], frozen=True):
    """How a name is set in a slot."""

    cost: float
    """In cells, and 0 at best. It is added to the slot's distance from the room's centre."""
    setting: Setting


class Label(Struct, Generic[Setting], frozen=True):
    room_number: int
    box: Box
    setting: Setting


def place_labels(
    scene: Scene, fit: Callable[[str, Slot], Fit[Setting] | None]
) -> tuple[list[Label[Setting]], list[Symbol]]:
    """The names that fit, and a tag for each room whose name goes to the key."""
    if not scene.map.rooms:
        return [], []
    left, top = scene.window.x, scene.window.y
    crowded, letters = _crowded(scene), _spare_letters(scene)
    marks = {mark.symbol for mark in scene.map.marks}
    labels, tags = [], []
    for room, boxes in _candidate_boxes(scene):
        best, least = None, inf
        name = printable(room.label)
        for distance, (x, y, width, height) in boxes:
            if distance >= least:
                break
            placed = Box(x + left, y + top, width, height)
            is_crowded = np.count_nonzero(crowded[y : y + height, x : x + width]) > 0
            fitted = fit(name, Slot(placed, bool(is_crowded)))
            if fitted and fitted.cost + distance < least:
                best, least = Label(room.number, placed, fitted.setting), fitted.cost + distance
        if best:
            labels.append(best)
            continue
        _, (x, y, width, height) = boxes[0] if boxes else (0, [*_middle_in_view(scene, room), 1, 1])
        cell = Cell(left + x + (width - 1) // 2, top + y + (height - 1) // 2)
        glyph = room.glyph if room.glyph and room.glyph not in marks else next(letters)
        tags.append(Symbol(cell, Sign("room", glyph, room.label)))
    return labels, tags


def wrap(text: str, columns: float, most_lines: int) -> list[str] | None:
    """Whole words in lines no wider than `columns`, or None if they do not fit."""
    lines: list[str] = []
    for word in text.split():
        if lines and cell_len(joined := f"{lines[-1]} {word}") <= columns:
            lines[-1] = joined
        elif cell_len(word) <= columns and len(lines) < most_lines:
            lines.append(word)
        else:
            return None
    return lines


def wrap_or_shorten(text: str, columns: int, most_lines: int) -> list[str]:
    """As `wrap`, but a long word is broken, and what is left over gives way to dots."""
    columns = max(columns, 2)
    words = " ".join(piece for word in text.split() for piece in chop_cells(word, columns))
    lines = wrap(words, columns, len(words)) or [""]
    if len(lines) > most_lines:
        rest = " ".join(lines[most_lines - 1 :])
        lines[most_lines - 1 :] = [set_cell_size(rest, columns - 2).rstrip() + ".."]
    return lines


def _candidate_boxes(scene: Scene) -> Iterator[tuple[Room, list[tuple[float, list[int]]]]]:
    """Each room in view, and boxes in it with their distances from its centre."""
    is_in_room = scene.room_numbers > NO_ROOM
    require_room_cells(int(np.count_nonzero(is_in_room)), scene.map.origin.at)
    ys, xs = np.nonzero(is_in_room)
    numbers = scene.room_numbers[ys, xs]
    centre_x, centre_y = centres(numbers, xs, ys)
    for plot in scene.plots:  # A name belongs in the middle of what the landmark leaves.
        centre_y[plot.room.number] += plot.landmark_rows / 2
    boxes = _free_boxes(scene)
    x, y, width, height, room = boxes
    distance = np.hypot(x + (width - 1) / 2 - centre_x[room], y + (height - 1) / 2 - centre_y[room])

    # A room of a million cells has a million boxes; the nearest and the largest are enough.
    is_worth_trying = np.zeros(len(room), bool)
    for badness in (distance, -width * height):
        order = np.lexsort((badness, room))
        rank_in_room = np.arange(len(order)) - np.searchsorted(room[order], room[order])
        is_worth_trying[order[rank_in_room < _SLOTS_TRIED]] = True
    tried = np.flatnonzero(is_worth_trying)
    tried = tried[np.argsort(distance[tried], kind="stable")]
    by_room = defaultdict(list)
    candidates = zip(distance[tried].tolist(), boxes[:4, tried].T.tolist(), strict=True)
    for number, candidate in zip(room[tried].tolist(), candidates, strict=True):
        by_room[number].append(candidate)
    for number in np.flatnonzero(np.bincount(numbers)).tolist():
        yield scene.map.rooms[number - 1], by_room[number]


def _middle_in_view(scene: Scene, room: Room) -> Cell:
    """Counted from the window's corner, the room's cell that is nearest to its centre."""
    window = scene.window
    ys, xs = np.divmod(scene.map.cells_of(room), scene.map.width)
    xs, ys = xs - window.x, ys - window.y
    in_view = (xs >= 0) & (xs < window.width) & (ys >= 0) & (ys < window.height)
    xs, ys = xs[in_view], ys[in_view]
    nearest = np.hypot(xs - xs.mean(), ys - ys.mean()).argmin()
    return Cell(int(xs[nearest]), int(ys[nearest]))


def _free_boxes(scene: Scene) -> NDArray[np.intp]:
    """The x, y, width, height and room of the longest strips of a few rows or columns."""
    free = scene.room_numbers.clip(NO_ROOM)
    symbols = (symbol.cell for symbol in (*scene.symbols, *scene.path_tags))
    landmarks = (cell for plot in scene.plots for cell in plot.landmark_cells)
    busy = chain(symbols, landmarks, [scene.highlight], scene.cells_on_route())
    for cell in busy:
        if cell and scene.window.holds(cell):
            free[cell.y - scene.window.y, cell.x - scene.window.x] = NO_ROOM
    across, down = scene.barriers()
    across, down = across[:-1], down[:, :-1]
    along_rows = _strips(free, across, down)
    # Columns become rows. Copies, since reading a transposed view is slow on a large map.
    free, across, down = free.T.copy(), down.T.copy(), across.T.copy()
    y, x, height, width, room = _strips(free, across, down)
    return np.concatenate([along_rows, [x, y, width, height, room]], axis=1)


def _strips(free: Labels, across: Mask, down: Mask) -> NDArray[np.intp]:
    strips = []
    band, breaks = free, down
    for height in range(1, min(_MOST_ROWS, len(free)) + 1):
        found = runs(band, breaks)
        strips.append([found.x, found.y, found.length, np.full(len(found.x), height), found.label])
        band = np.where((band[:-1] == free[height:]) & ~across[height:], band[:-1], 0)
        breaks = breaks[:-1] | down[height:]
    return np.concatenate(strips, axis=1)


def _crowded(scene: Scene) -> Mask:
    crowded = np.zeros(scene.room_numbers.shape, bool)
    for door in scene.doors:
        for cell in (door.cell, door.far_cell):
            if door.gate != OPEN and scene.window.holds(cell):
                crowded[cell.y - scene.window.y, cell.x - scene.window.x] = True
    for course in () if scene.plots else scene.courses:  # A road has its signs on itself.
        ports = [tag.port for tag in course.tags if word_of(tag.end)]
        has_words = word_of(course.path.near) or word_of(course.path.far)
        ports += [port for port in course.ports if has_words or is_shared(scene.map, port)]
        for port in ports:
            crowded[port.cell.y - scene.window.y, port.cell.x - scene.window.x] = True
    return crowded


def _spare_letters(scene: Scene) -> Iterator[str]:
    used = {room.glyph for room in scene.map.rooms} | {mark.symbol for mark in scene.map.marks}
    used |= {course.name for course in scene.courses}
    return (tag for tag in chain(string.ascii_letters, map(str, count(1))) if tag not in used)
