"""Lay rooms out as a chart: in the order of play, from the top down."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate

from asciimap._draft.chart.ordering import Node, Row, rows_of
from asciimap._draft.chart.ranks import Following, assign_ranks
from asciimap._draft.chart.spacing import assign_middles
from asciimap._model.grid import Box
from asciimap._story.searches import reachable

Size = tuple[int, int]
"""A width and a height, in cells."""

GAP = 2
"""The fewest rows of void between two rows of rooms."""

_NARROWEST_SHELF = 19
"""As many cells as a terminal of 80 columns shows at full size."""


def arrange_chart(
    sizes: Mapping[str, Size], ways: Iterable[tuple[str, str]], start: str | None = None
) -> dict[str, Box]:
    """A box for each room, on a grid that begins at 0,0. No two touch.

    Each way leads from one room to another, so one that leads both ways is given twice.
    """
    following: dict[str, list[str]] = {room: [] for room in sorted(sizes, key=lambda r: r != start)}
    for source, target in dict.fromkeys(ways):
        if source != target:
            following[source].append(target)
    return _shelved([_arrange_part(part, sizes) for part in _parts(following)])


def _parts(following: Following) -> Iterator[Following]:
    """The groups of rooms that no way joins to another group."""
    joined = {room: list(targets) for room, targets in following.items()}
    for room, targets in following.items():
        for target in targets:
            joined[target].append(room)
    place = {room: index for index, room in enumerate(following)}
    done: set[str] = set()
    for room in following:
        if room not in done:
            part = reachable(joined, [room])
            done |= part
            yield {each: following[each] for each in sorted(part, key=place.__getitem__)}


def _arrange_part(following: Following, sizes: Mapping[str, Size]) -> dict[str, Box]:
    ranks = assign_ranks(following)
    arrows = [
        (room, target)
        for room in ranks
        for target in following[room]
        if ranks[room] < ranks[target] or room not in following[target]  # Or one line is both.
    ]
    rows = rows_of(ranks, arrows)
    middles = assign_middles(rows, {room: sizes[room][0] for room in following})
    left = min(x - (sizes[node.room][0] // 2 if node.room else 0) for node, x in middles.items())
    boxes, top = {}, 0
    for row in rows:
        rooms = {node.room: middles[node] for node in row if node.room}
        for room, x in rooms.items():
            boxes[room] = Box(x - sizes[room][0] // 2 - left, top, *sizes[room])
        top += max(sizes[room][1] for room in rooms) + _gap_below(row, middles)
    return boxes


def _gap_below(row: Row, middles: Mapping[Node, int]) -> int:
    """Enough rows for the arrows that must run sideways past each other, at two to a row."""
    lines: dict[Node, list[int]] = defaultdict(list)
    for node in row:
        # One line has all the choices of a room, or all the lone arrows that meet at one.
        owner = node.below[0] if len(node.below) == 1 else node
        lines[owner] += [middles[each] for each in (node, *node.below)]
    spans = [(min(xs), max(xs)) for xs in lines.values() if min(xs) < max(xs)]
    changes = sorted(change for left, right in spans for change in ((left, 1), (right + 1, -1)))
    most_at_once = max(accumulate(change for _, change in changes), default=0)
    return max(GAP, most_at_once // 2 + 1 + (most_at_once > 1))


def _shelved(parts: list[dict[str, Box]]) -> dict[str, Box]:
    """The first part on top, and the others in rows beneath it, the tallest first."""
    boxes: dict[str, Box] = {}
    if not parts:
        return boxes
    first, *others = parts
    area = sum((width + 1) * (height + GAP) for width, height in map(_size_of, others))
    shelf_width = max(_size_of(first)[0], _NARROWEST_SHELF, int(area**0.5))
    boxes |= first
    x, top, bottom = shelf_width, 0, _size_of(first)[1]
    for part in sorted(others, key=lambda part: -_size_of(part)[1]):
        width, height = _size_of(part)
        if x + width > shelf_width:
            x, top = 0, bottom + GAP
        boxes |= {room: box._replace(x=box.x + x, y=box.y + top) for room, box in part.items()}
        x, bottom = x + width + 1, max(bottom, top + height)
    return boxes


def _size_of(part: Mapping[str, Box]) -> Size:
    boxes = part.values()
    return max(box.x + box.width for box in boxes), max(box.y + box.height for box in boxes)
