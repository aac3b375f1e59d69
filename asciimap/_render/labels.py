"""Where a room's name goes: in a rectangle wholly inside the room, or else in the key."""

import string
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import chain, count
from math import inf
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray
from rich.cells import cell_len

from asciimap._model.findings import printable
from asciimap._model.grid import Cell, Labels, Mask
from asciimap._model.map import Gate
from asciimap._model.regions import centres, runs
from asciimap._render.scene import LOOSE, Box, Scene, Sign, Symbol

Setting = TypeVar("Setting")

_MOST_ROWS = 3
_SLOTS_TRIED = 10


class Slot(NamedTuple):
    """Cells of one room with no wall or symbol among them."""

    box: Box
    crowded: bool
    """Whether a door's sign reaches into it."""


class Label(NamedTuple, Generic[Setting]):
    area: int
    box: Box
    setting: Setting


def place_labels(
    scene: Scene, fit: Callable[[str, Slot], tuple[float, Setting] | None]
) -> tuple[list[Label[Setting]], list[Symbol]]:
    """The names that fit, and a tag for each room whose name goes to the key.

    `fit` sets a name in a slot, and gives a cost in cells that is weighed
    against the slot's distance from the middle of the room.
    """
    if not scene.map.rooms:
        return [], []
    left, top = scene.window[:2]
    crowded, letters = _crowded(scene), _spare_letters(scene)
    marks = {mark.symbol for mark in scene.map.marks}
    labels, tags = [], []
    for area, first, boxes in _choices(scene):
        room = scene.map.rooms[area - LOOSE - 1]
        best, least = None, inf
        for distance, box in boxes:
            if distance >= least:
                break
            placed = Box(box.x + left, box.y + top, box.width, box.height)
            fitted = fit(printable(room.name), Slot(placed, bool(crowded[box.slices].any())))
            if fitted and fitted[0] + distance < least:
                best, least = Label(area, placed, fitted[1]), fitted[0] + distance
        if best:
            labels.append(best)
            continue
        x, y, width, height = boxes[0][1] if boxes else (*first, 1, 1)
        cell = Cell(left + x + (width - 1) // 2, top + y + (height - 1) // 2)
        glyph = room.glyph if room.glyph and room.glyph not in marks else next(letters)
        tags.append(Symbol(cell, Sign("room", glyph, room.name)))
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


def _choices(scene: Scene) -> Iterator[tuple[int, Cell, list[tuple[float, Box]]]]:
    """For each room in view: its area, its first cell, and boxes by distance from its centre."""
    owned = np.flatnonzero(scene.areas > LOOSE)
    ys, xs = np.divmod(owned, scene.window.width)
    areas = scene.areas.ravel()[owned]
    centre_x, centre_y = centres(areas, xs, ys)
    boxes = _free_boxes(scene)
    x, y, width, height, area = boxes.T
    distance = np.hypot(x + (width - 1) / 2 - centre_x[area], y + (height - 1) / 2 - centre_y[area])

    # A room of a million cells has a million boxes; the nearest and the largest are enough.
    worth_trying = np.zeros(len(boxes), bool)
    for merit in (distance, -width * height):
        order = np.lexsort((merit, area))
        rank = np.arange(len(order)) - np.searchsorted(area[order], area[order])
        worth_trying[order[rank < _SLOTS_TRIED]] = True
    order = np.flatnonzero(worth_trying)
    order = order[np.argsort(distance[order], kind="stable")]
    by_area = defaultdict(list)
    for far, (*box, owner) in zip(distance[order].tolist(), boxes[order].tolist(), strict=True):
        by_area[owner].append((far, Box(*box)))
    for owner, first in zip(
        *(a.tolist() for a in np.unique(areas, return_index=True)), strict=True
    ):
        yield owner, Cell(int(xs[first]), int(ys[first])), by_area[owner]


def _free_boxes(scene: Scene) -> NDArray[np.intp]:
    """Rows of x, y, width, height and area: the longest strips of a few rows or columns."""
    free = np.where(scene.areas > LOOSE, scene.areas, 0)
    busy = chain((s.cell for s in scene.symbols), [scene.highlight], *scene.route)
    for cell in busy:
        if cell and scene.window.holds(cell):
            free[cell.y - scene.window.y, cell.x - scene.window.x] = 0
    across, down = scene.barriers()
    across, down = across[:-1], down[:, :-1]
    upright = _strips(free.T, down.T, across.T)[:, [1, 0, 3, 2, 4]]
    return np.concatenate([_strips(free, across, down), upright])


def _strips(free: Labels, across: Mask, down: Mask) -> NDArray[np.intp]:
    strips = []
    band, breaks = free, down
    for height in range(1, min(_MOST_ROWS, len(free)) + 1):
        y, x, length, area = runs(band, breaks)
        strips.append(np.column_stack([x, y, length, np.full(len(x), height), area]))
        band = np.where((band[:-1] == free[height:]) & ~across[height:], band[:-1], 0)
        breaks = breaks[:-1] | down[height:]
    return np.concatenate(strips)


def _crowded(scene: Scene) -> Mask:
    crowded = np.zeros(scene.areas.shape, bool)
    for door in scene.doors:
        for cell in (door.cell, door.far_cell):
            if door.gate != Gate() and scene.window.holds(cell):
                crowded[cell.y - scene.window.y, cell.x - scene.window.x] = True
    return crowded


def _spare_letters(scene: Scene) -> Iterator[str]:
    used = {room.glyph for room in scene.map.rooms} | {mark.symbol for mark in scene.map.marks}
    return (tag for tag in chain(string.ascii_letters, map(str, count(1))) if tag not in used)
