"""Find the gap through which an outline leaks.

The method is to plug every cell that might be a gap. A *pocket* is an area that the
plugs cut off from the outside, with its plugs, and the gap is the plug at its *mouth*.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from msgspec import Struct

from asciimap._model.findings import Finding, error, warning
from asciimap._model.grid import Cell, Labels, Mask, Side, beyond
from asciimap._model.map import Map
from asciimap._model.regions import runs
from asciimap._tiles.joining.joins import SIDES_NEXT_TO, Border, Toward, join_states
from asciimap._tiles.joining.outline import find_areas, open_edges

_GAP_WIDTHS = (1, 2, 4, 8)
"""The widths of gap to look for, in turn."""
_SMALLEST_POCKET = 4
"""A gap that closes off fewer cells than this is taken for a dent."""
_MOST_WARNINGS = 20
_NO_BORDER: Border = frozenset()

_FACING_A_GAP = (
    Toward.NW | Toward.NE,
    Toward.NE | Toward.SE,
    Toward.SE | Toward.SW,
    Toward.SW | Toward.NW,
)
"""Two solid corners on one side of a cell. The pinch is between them, and not in that cell."""


def _count_arcs(neighbourhood: int) -> int:
    """How many separate stretches of solid there are in the ring around a cell."""
    # Two solid sides touch each other diagonally, so the corner between them is no break.
    for corner, sides in SIDES_NEXT_TO.items():
        if neighbourhood & sides == sides:
            neighbourhood |= corner
    # An arc starts at each solid neighbour that follows an empty one, going clockwise.
    follows_solid = (neighbourhood << 1) | (neighbourhood >> 7)
    return (neighbourhood & ~follows_solid).bit_count()


def _is_pinch(neighbourhood: int) -> bool:
    """Whether filling an empty cell would link two separate solids."""
    return _count_arcs(neighbourhood) > 1 and neighbourhood not in _FACING_A_GAP


# Tables for `join_states`, with an entry for each neighbourhood.
_ARC_COUNTS = bytes(map(_count_arcs, range(256)))
_NEIGHBOUR_COUNTS = bytes(map(int.bit_count, range(256)))
_PINCHES = bytes(map(_is_pinch, range(256)))


class _Pockets(Struct, frozen=True):
    numbers: Labels
    """Each cell's pocket, counted from 1. A solid or outside cell has 0."""
    mouths: Mask
    """The plugs that face the outside."""


def find_leaks(solid: Mask, border: Border, fill: Sequence[Cell], map: Map) -> Iterator[Finding]:
    """An error for each cell of `fill` that fills nothing. With none, warnings for likely gaps."""
    if not fill:
        for gap in _likely_gaps(solid, border):
            message = f"The outline has a gap at {gap}, so the area behind it is not filled."
            remedy = "Close it. If it is meant to be open, say what to fill with --fill X,Y."
            yield warning(map.locate(gap), "leaking-outline", message, remedy)
        return
    areas = find_areas(solid, border)
    for start in fill:
        if solid[start.yx]:
            message = f"Cannot fill from {start}, which is on the outline."
            yield error(map.locate(start), "bad-fill", message, "Name a cell inside it.")
        elif not areas.is_enclosed[areas.numbers[start.yx]]:
            gap = _nearest(_exits(solid, border, start), start)
            message = f"The fill from {start} leaks out at {gap}."
            remedy = "Close the outline, or let the map's edge close it with --border."
            yield error(map.locate(gap), "leaking-outline", message, remedy)


def _likely_gaps(solid: Mask, border: Border) -> list[Cell]:
    """Cells that would each close an area.

    Only a cell beside the loose end of a line counts. That tells a forgotten
    cell from a narrow passage between thick walls.
    """
    loose_ends = solid & (join_states(solid, solid, _NEIGHBOUR_COUNTS, border) <= 2)
    loose_ends &= join_states(solid, solid, _ARC_COUNTS, border) <= 1
    plugs = join_states(~solid, solid, _PINCHES, _NO_BORDER) > 0
    plugs &= join_states(plugs, loose_ends, _NEIGHBOUR_COUNTS, _NO_BORDER) > 0
    if not plugs.any():
        return []
    pockets = _find_pockets(solid, plugs, border)
    sizes = np.bincount(pockets.numbers[~plugs], minlength=pockets.numbers.max() + 1)
    is_large = sizes >= _SMALLEST_POCKET
    y, x = np.nonzero(pockets.mouths & is_large[pockets.numbers])
    # A pocket may have several mouths, and only its first is reported.
    _, first_mouths = np.unique(pockets.numbers[y, x], return_index=True)
    return [Cell(int(x[i]), int(y[i])) for i in np.sort(first_mouths)[:_MOST_WARNINGS]]


def _exits(solid: Mask, border: Border, start: Cell) -> Mask:
    """The narrowest gaps that let a fill out or, if all are wide, where it leaves the map."""
    pinches = join_states(~solid, solid, _PINCHES, border) > 0
    for width in _GAP_WIDTHS:
        plugs = pinches | _gaps_in_rows(solid, width) | _gaps_in_rows(solid.T, width).T
        pockets = _find_pockets(solid, plugs, border)
        own_pocket = pockets.numbers[start.yx]
        if own_pocket != 0:
            in_pocket: Mask = pockets.numbers == own_pocket
            return pockets.mouths & in_pocket
    areas = find_areas(solid, border).numbers
    in_area: Mask = areas == areas[start.yx]
    return open_edges(solid.shape, border) & in_area


def _find_pockets(solid: Mask, plugs: Mask, border: Border) -> _Pockets:
    areas = find_areas(solid | plugs, border)
    outside = (areas.numbers > 0) & ~areas.is_enclosed[areas.numbers]
    faces_outside = open_edges(solid.shape, border)
    for side in Side:
        faces_outside |= beyond(outside, side, outside=False)
    return _Pockets(find_areas(solid | outside, border).numbers, mouths=plugs & faces_outside)


def _gaps_in_rows(solid: Mask, width: int) -> Mask:
    """The empty cells in runs of at most `width` that have a solid cell at both ends."""
    empty = runs((~solid).astype(np.int32))
    is_gap = (empty.length <= width) & (empty.x > 0) & (empty.x + empty.length < solid.shape[1])
    gaps = np.zeros(solid.shape, bool)
    gaps[~solid] = np.repeat(is_gap, empty.length)
    return gaps


def _nearest(cells: Mask, start: Cell) -> Cell:
    y, x = np.nonzero(cells)
    nearest = np.argmin(abs(x - start.x) + abs(y - start.y))
    return Cell(int(x[nearest]), int(y[nearest]))
