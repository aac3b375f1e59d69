"""Outlines: what lies inside them, and which rule matches each cell."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from asciimap._model.findings import refusal
from asciimap._model.grid import Cell, Labels, Mask
from asciimap._model.map import Map
from asciimap._model.regions import connect
from asciimap._tiles.joining.joins import Border, StateArray, edge, open_sides

OUTSIDE = 0
SOLID = 1
INSIDE = 2

Parts = NDArray[np.uint8]
"""Indexed `[y, x]`: `OUTSIDE`, `SOLID` or `INSIDE`."""

UNMATCHED = -2
"""Stands for the number of a rule, in a solid or inside cell that no rule matches."""


class Areas(Struct, frozen=True):
    """The connected areas of cells that are not solid."""

    numbers: Labels
    """Each cell's area, counted from 1. A solid cell has 0."""
    is_enclosed: Mask
    """By number, whether an area is cut off from the open sides of the map."""


def require_fill_on_map(fill: Sequence[Cell], map: Map) -> None:
    for cell in fill:
        if not map.contains(cell):
            message = f"Cannot fill: {map.why_impassable(cell)}."
            raise refusal(map.origin.at, "bad-fill", message, "Name a cell inside an outline.")


def flood(solid: Mask, border: Border, fill: Sequence[Cell]) -> Parts:
    """Fill the enclosed areas that hold a cell of `fill`, or all of them if it is empty.

    The map's edge encloses on the sides in `border`. The fill never runs diagonally.
    """
    areas = find_areas(solid, border)
    is_filled = areas.is_enclosed
    if fill:
        chosen = [areas.numbers[cell.yx] for cell in fill]
        is_filled = is_filled & np.isin(np.arange(len(is_filled)), chosen)
    part_of_area = np.where(is_filled, INSIDE, OUTSIDE).astype(np.uint8)
    part_of_area[0] = SOLID
    return part_of_area[areas.numbers]


def match_rules(parts: Parts, table: StateArray, border: Border) -> StateArray:
    """Look up the 3×3 cells around each cell in a `Rules.table`.

    Past a side in `border`, the map goes on as it was. Past any other side is outside.
    """
    padded = np.pad(parts, 1, "edge").astype(np.uint16)
    for side in open_sides(border):
        edge(padded, side)[:] = OUTSIDE
    # The nine cells are the digits of a number in base 3, so a row of three is a digit in base 27.
    rows = padded[:, :-2] * 9 + padded[:, 1:-1] * 3 + padded[:, 2:]
    rule_numbers: StateArray = table[rows[:-2] * 27**2 + rows[1:-1] * 27 + rows[2:]]
    return rule_numbers


def find_areas(solid: Mask, border: Border) -> Areas:
    empty = ~solid
    numbers, first_cells = connect(empty, rightward=empty, downward=empty)
    is_enclosed = np.ones(len(first_cells) + 1, bool)
    is_enclosed[0] = False
    is_enclosed[numbers[open_edges(solid.shape, border)]] = False
    return Areas(numbers, is_enclosed)


def open_edges(shape: tuple[int, ...], border: Border) -> Mask:
    """The cells along the sides of the map that are not in `border`."""
    edges = np.zeros(shape, bool)
    for side in open_sides(border):
        edge(edges, side)[:] = True
    return edges
