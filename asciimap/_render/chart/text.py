"""A chart as characters: its arrows and, where it is too wide to draw, a list of its rooms."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rich.style import Style

from asciimap._model.grid import Side
from asciimap._render.courses import Course
from asciimap._render.labels import wrap_or_shorten
from asciimap._render.lanes import Point, reverse
from asciimap._render.path_text import arrow, column_of
from asciimap._render.scene import Scene
from asciimap._render.screen import BOLD, DIM, Alphabet, Line, Screen, caption, displayable
from asciimap._render.terminal_key import key_lines, sign_text

_SIDES = {side.step: side for side in Side}
_UPRIGHT = Side.TOP | Side.BOTTOM
_MOST_LINES = 20
"""For one room of the list."""


def arrow_characters(
    courses: Sequence[Course], pitch: int, alphabet: Alphabet
) -> Iterator[tuple[int, int, str]]:
    """The row, column and character of each piece. Where two cross, the upright one is on top."""
    pieces: dict[Point, set[int]] = defaultdict(set)
    for course in courses:
        sides: dict[Point, int] = defaultdict(int)
        for (x, y), (next_x, next_y) in pairwise(_characters_along(course.points, pitch)):
            side = _SIDES[next_x - x, next_y - y]
            sides[x, y] |= side
            sides[next_x, next_y] |= side.opposite
        for place, own in list(sides.items())[1:-1]:
            pieces[place].add(own)
    for (column, row), found in pieces.items():
        joined = 0
        for own in found:
            joined |= own
        is_crossing = found == {_UPRIGHT, Side.LEFT | Side.RIGHT}
        yield row, column, alphabet.junctions[_UPRIGHT if is_crossing else joined]
    for course in courses:
        for port in course.ports[course.path.gate.one_way :]:
            if port.point in (course.points[0], course.points[-1]):
                x, y = port.point
                yield y, column_of(x, pitch), arrow(reverse(port.step), alphabet)


def list_rooms(scene: Scene, screen: Screen) -> list[Line]:
    """Each room in reading order, with its badges and the rooms that it leads to."""
    map = scene.map
    notes = defaultdict(list)
    for badge in scene.badges:
        notes[badge.room.number].append(f"{sign_text(badge.sign, screen)} {badge.caption}".strip())
    targets = defaultdict(list)
    for start, finish in (crossing for path in map.paths for crossing in path.crossings):
        if target := map.room_at(finish.cell):
            targets[map.room_numbers.item(start.cell.yx)].append(target.label)

    def wrapped(words: str, indent: str, style: Style) -> list[Line]:
        lines = wrap_or_shorten(displayable(words, screen), screen.width - len(indent), _MOST_LINES)
        return [caption(indent + line, screen, style) for line in lines]

    lines = []
    in_view = (room for room in map.drawn_rooms if scene.window.holds(map.middle_of(room)))
    for room in sorted(in_view, key=lambda room: map.cells_of(room)[0]):
        lines += wrapped(" ".join([room.label, *notes[room.number]]), "", BOLD)
        for name in targets[room.number]:
            lines += wrapped(f"{screen.alphabet.arrows[1]} {name}", "  ", Style())
    lines += key_lines(list(dict.fromkeys(badge.sign for badge in scene.badges)), screen)
    return lines + wrapped("The chart is too wide to draw here. Give --crop or --svg.", "", DIM)


def _characters_along(points: Sequence[Point], pitch: int) -> Iterator[Point]:
    """The column and row of each."""
    column = column_of(points[0][0], pitch)
    yield column, points[0][1]
    for x, y in points[1:]:
        goal = column_of(x, pitch)
        step = 1 if goal > column else -1
        yield from ((each, y) for each in range(column + step, goal, step))
        yield goal, y
        column = goal
