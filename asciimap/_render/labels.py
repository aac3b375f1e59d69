"""Where a room's name goes: in a rectangle wholly inside the room, or else in the key."""

import string
from collections.abc import Callable, Iterator
from itertools import chain, count
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray
from rich.cells import cell_len

from asciimap._model.findings import printable
from asciimap._model.grid import Cell, Labels, Mask
from asciimap._model.map import Gate
from asciimap._model.regions import grouped, runs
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
    boxes = _free_boxes(scene)
    crowded = _crowded(scene)
    by_area = grouped(boxes[:, 4].astype(np.int32), len(scene.colors))
    owned = np.flatnonzero(scene.areas > LOOSE)
    cells_by_area = grouped(scene.areas.ravel()[owned], len(scene.colors))
    labels, tags, letters = [], [], _spare_letters(scene)
    marks = {mark.symbol for mark in scene.map.marks}
    for area, room in enumerate(scene.map.rooms, LOOSE + 1):
        ys, xs = np.divmod(owned[cells_by_area[area]], scene.window.width)
        if not len(ys):
            continue
        x, y, width, height, _ = (own := boxes[by_area[area]]).T
        distance = np.hypot(x + (width - 1) / 2 - xs.mean(), y + (height - 1) / 2 - ys.mean())
        nearest = np.argsort(distance, kind="stable")[:_SLOTS_TRIED].tolist()
        largest = np.argsort(-width * height, kind="stable")[:_SLOTS_TRIED].tolist()
        options = []
        for index in dict.fromkeys(nearest + largest):
            box = Box(*own[index, :4].tolist())
            placed = box._replace(x=box.x + left, y=box.y + top)
            if fitted := fit(printable(room.name), Slot(placed, bool(crowded[box.slices].any()))):
                options.append((fitted[0] + distance[index], Label(area, placed, fitted[1])))
        if options:
            labels.append(min(options, key=lambda option: option[0])[1])
            continue
        x, y, width, height, _ = own[nearest[0]].tolist() if nearest else (xs[0], ys[0], 1, 1, 0)
        cell = Cell(int(left + x + (width - 1) // 2), int(top + y + (height - 1) // 2))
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
