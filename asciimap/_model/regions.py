"""Runs and connected regions of a grid, with no Python loop over cells."""

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from asciimap._model.grid import Indices, Labels, Mask
from asciimap._model.limits import require_runs


class Runs(Struct, frozen=True):
    """Horizontal stretches of one label, in reading order. Each field has one entry a run."""

    y: Indices
    x: Indices
    length: Indices
    label: Labels


def runs(labels: NDArray[np.integer], breaks: Mask | None = None, *, background: int = 0) -> Runs:
    """The runs of every label but `background`. A cell set in `breaks` starts a new run."""
    # A story has many small maps, on which the number of calls to NumPy is all that counts.
    starts = np.empty(labels.size + 1, bool)
    flat_labels = labels.ravel()
    starts[1:-1] = flat_labels[1:] != flat_labels[:-1]
    starts[:: labels.shape[1]] = True
    if breaks is not None:
        starts[:-1] |= breaks.ravel()
    require_runs(int(np.count_nonzero(starts)) - 1)
    (bounds,) = starts.nonzero()
    label = flat_labels[bounds[:-1]].astype(np.int32, copy=False)
    kept = label != background
    first, end = bounds[:-1][kept], bounds[1:][kept]
    y, x = np.divmod(first, labels.shape[1])
    return Runs(y, x, end - first, label[kept])


def rectangles(labels: NDArray[np.integer], *, background: int = 0) -> NDArray[np.intp]:
    """Runs, stacked where they match. Each row is a label, an x, a y, a width and a height."""
    found = runs(labels, background=background)
    order = np.lexsort((found.y, found.length, found.x, found.label))
    y, x, width, label = found.y[order], found.x[order], found.length[order], found.label[order]
    # Within a stack, y rises in step with the position in these arrays.
    is_top = is_first(label, x, width, y - np.arange(len(y)))
    height = np.bincount(is_top.cumsum())[1:]
    return np.array([label[is_top], x[is_top], y[is_top], width[is_top], height]).T


def is_first(*columns: NDArray[np.integer]) -> Mask:
    """Of the rows of a sorted table, those that differ from the row before."""
    result = np.zeros(len(columns[0]), bool)
    result[:1] = True
    for column in columns:
        result[1:] |= column[1:] != column[:-1]
    return result


def grouped(labels: Labels, count: int) -> list[Indices]:
    """For each label below `count`, the positions in a flat array that have it, ascending."""
    order = np.argsort(labels, kind="stable")
    bounds = np.searchsorted(labels[order], np.arange(count + 1)).tolist()
    return [order[bounds[label] : bounds[label + 1]] for label in range(count)]


def centres(labels: Labels, xs: Indices, ys: Indices) -> NDArray[np.float64]:
    """The mean x and the mean y of each label, given the label, x and y of some cells."""
    sizes = np.bincount(labels).clip(1)
    return np.array([np.bincount(labels, xs) / sizes, np.bincount(labels, ys) / sizes])


def connect(inside: Mask, rightward: Mask, downward: Mask) -> tuple[Labels, Indices]:
    """Number the connected regions of `inside` from 1, in reading order.

    `rightward[y, x]` joins a cell to the one on its right and `downward[y, x]`
    to the one below; their last column and row are ignored. Returns each cell's
    region, 0 outside, and the flat index of each region's first cell.
    """
    starts = inside.copy()
    starts[:, 1:] &= ~(inside[:, :-1] & rightward[:, :-1])
    require_runs(int(np.count_nonzero(starts)))
    run = np.cumsum(starts, dtype=np.int32).reshape(inside.shape)
    run[~inside] = 0
    links = inside[:-1] & inside[1:] & downward[:-1]
    # Two runs that lie along each other need only their first link.
    links[:, 1:] &= ~links[:, :-1] | starts[:-1, 1:] | starts[1:, 1:]
    first = np.flatnonzero(starts)
    root = roots(len(first) + 1, run[:-1][links], run[1:][links])
    is_root = root == np.arange(len(root))
    number = np.cumsum(is_root, dtype=np.int32) - np.int32(1)
    return number[root][run], first[is_root[1:]]


def roots(count: int, one: Labels, other: Labels) -> Labels:
    """For each of `count` nodes, the lowest node that the given links join it to.

    Each round hooks every root to its lowest neighbour and flattens the trees,
    so the rounds grow with the logarithm of the size, even on a spiral.
    """
    root = np.arange(count, dtype=np.int32)
    while (apart := one != other).any():
        one, other = one[apart], other[apart]
        np.minimum.at(root, np.maximum(one, other), np.minimum(one, other))
        while not np.array_equal(higher := root[root], root):
            root = higher
        one, other = root[one], root[other]
    return root
