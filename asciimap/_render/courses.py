"""How each path is drawn: as a line through the void, or as a tag at each end."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence, Set
from itertools import count, product
from math import dist
from string import ascii_lowercase

from msgspec import Struct

from asciimap._model.directions import STEPS
from asciimap._model.features import OPEN, Path, PathEnd
from asciimap._model.grid import Box, Cell
from asciimap._model.map import Map
from asciimap._render.lanes import (
    HEADINGS,
    Lanes,
    Point,
    Port,
    Step,
    centre_of,
    is_shared,
    moved,
    reverse,
    step_between,
)


class _Effort(Struct, frozen=True):
    """How far to go for a line. In a plan a long one is clutter, but a land is made of them."""

    reach: int
    """How many cells along its room's wall an end may move, to get out of another's way."""
    most_cost: float
    most_detour: float
    tries: int
    """For the whole map. The more paths there are, the sooner the search for each gives up."""


_IN_A_PLAN = _Effort(reach=2, most_cost=90, most_detour=30, tries=60_000)
_IN_A_LAND = _Effort(reach=5, most_cost=300, most_detour=70, tries=600_000)
_ATTEMPTS_FOR_A_LAND = 4
"""Each one starts with the roads that the last could not fit in."""
_MOST_ROADS_TO_RETRY = 120

# Costs, in steps of half a cell.
_COST_OF_MOVING = 3.0
_COST_OF_A_CORNER = 5.0

_FEWEST_TRIES, _MOST_TRIES = 200, 10_000

_BESIDE = {step: [other for other in HEADINGS if dist(other, step) == 1] for step in HEADINGS}
"""For each of the eight places round a cell's edge, the two next to it."""


class LineRules(Struct, frozen=True):
    """What a medium can show as a line."""

    margin: int = 2
    """How many half cells outside the window it may run."""
    allows: Callable[[Path], bool] | None = None
    slants_freely: bool = True
    """If not, a line runs diagonally only if one of its ends does."""


class Tag(Struct, frozen=True):
    end: PathEnd
    is_near: bool
    port: Port
    is_outside: bool
    """Whether it stands at `port.outside`, or else in `port.cell`."""


class Course(Struct, frozen=True):
    """It has either points or tags."""

    path: Path
    points: tuple[Point, ...] = ()
    """From the near room's wall to the far one's. It is one point if the rooms touch there."""
    ports: tuple[Port, ...] = ()
    """The near and far ends of the line."""
    sign_at: int = 0
    """The index of the point for its lock and other signs."""
    tags: tuple[Tag, ...] = ()
    """For the ends that are in the window."""
    name: str = ""
    """What its tags say."""

    @property
    def sign_heading(self) -> Step:
        """Which way the line runs at its signs."""
        if len(self.points) == 1:
            return self.ports[0].step
        return step_between(self.points[self.sign_at - 1], self.points[self.sign_at])


def word_of(end: PathEnd) -> str:
    """The end's direction if it is up, down, in or out, which a line cannot point in."""
    return end.direction if end.direction and end.direction not in STEPS else ""


def plan_courses(map: Map, window: Box, rules: LineRules, busy: Set[Cell]) -> list[Course]:
    """A course for each path that has an end in the window. Tags avoid `busy` cells."""
    paths = [path for path in map.paths if window.holds(path.cell) or window.holds(path.far_cell)]
    if not paths:
        return []
    # Short paths go first, since they have the fewest ways round.
    order = sorted(range(len(paths)), key=lambda n: dist(paths[n].cell, paths[n].far_cell))
    attempts = []
    is_worth_retrying = map.style == "land" and len(paths) <= _MOST_ROADS_TO_RETRY
    for _ in range(_ATTEMPTS_FOR_A_LAND if is_worth_retrying else 1):
        planner = _Planner(map, window, rules, paths, busy)
        lines = {index: planner.line(paths[index]) for index in order}
        failed = [
            index for index in order if not lines[index] and planner.may_be_line(paths[index])
        ]
        attempts.append((len(failed), planner, lines))
        if not failed:
            break
        order = failed + [index for index in order if index not in failed]
    _, planner, lines = min(attempts, key=lambda attempt: attempt[0])
    return [lines[index] or planner.tags(path) for index, path in enumerate(paths)]


def overhang(courses: Sequence[Course], window: Box) -> tuple[int, int, int, int]:
    """How many half cells the courses run past the window's left, top, right and bottom."""
    left, top = 2 * window.x, 2 * window.y
    right, bottom = left + 2 * window.width, top + 2 * window.height
    points = [(left, top), (right, bottom)]
    for course in courses:
        points += course.points
        points += [tag.port.outside for tag in course.tags if tag.is_outside]
    xs, ys = zip(*points, strict=True)
    return left - min(xs), top - min(ys), max(xs) - right, max(ys) - bottom


class _Planner:
    def __init__(
        self, map: Map, window: Box, rules: LineRules, paths: list[Path], busy: Set[Cell]
    ) -> None:
        self.map, self.window, self.rules = map, window, rules
        self.is_land = map.style == "land"
        self.effort = _IN_A_LAND if self.is_land else _IN_A_PLAN
        self.tries = min(_MOST_TRIES, max(_FEWEST_TRIES, self.effort.tries // len(paths)))
        glyphs = {room.glyph for room in map.rooms}  # A room may be shown by its glyph.
        self.names = (name for name in _tag_names() if name not in glyphs)
        self.tag_places: Counter[tuple[Cell, Step]] = Counter()
        self.busy = set(busy)
        self.lanes = Lanes(map, window, rules.margin)
        for door in map.doors:
            self.lanes.taken[moved(centre_of(door.cell), door.side.step)] = None
        for end in (end for path in paths for end in (path.near, path.far)):
            if end.direction in STEPS:
                step = STEPS[end.direction]
                self.lanes.wanted.add(moved(moved(centre_of(end.cell), step), step))

    def may_be_line(self, path: Path) -> bool:
        is_in_window = self.window.holds(path.cell) and self.window.holds(path.far_cell)
        is_allowed = self.rules.allows is None or self.rules.allows(path)
        return is_in_window and is_allowed

    def line(self, path: Path) -> Course | None:
        distance, effort = 2 * dist(path.cell, path.far_cell), self.effort
        if not self.may_be_line(path) or distance > effort.most_cost:
            return None
        starts, goals = self._free_ports(path.near), self._free_ports(path.far)
        if self.map.room_at(path.cell) is self.map.room_at(path.far_cell):
            # A loop must come back by another port than the one that it leaves by.
            starts = [port for port in starts if self.lanes.is_void(port.outside)][:1]
            goals = [port for port in goals if starts and port.outside != starts[0].outside]
        elif course := self._bridge(path, starts, goals):
            return course
        most_cost = min(effort.most_cost, 1.5 * distance + effort.most_detour)
        may_slant = self.rules.slants_freely or any(all(port.step) for port in (*starts, *goals))
        points = self.lanes.search(starts, goals, most_cost, self.tries, may_slant=may_slant)
        if not points or len(set(points)) < len(points):
            return None
        uncrossed = [n for n in range(1, len(points) - 1) if points[n] not in self.lanes.taken]
        sign_at = min(uncrossed or [1], key=lambda index: _unfitness_for_signs(points, index))
        if path.gate != OPEN and not uncrossed:  # Its signs would seem to be the other line's.
            return None
        self.lanes.take(points)
        if path.gate != OPEN:
            self.lanes.taken[points[sign_at]] = None
        start = next(port for port in starts if [port.point, port.outside] == points[:2])
        goal = next(port for port in goals if [port.outside, port.point] == points[-2:])
        return Course(path, tuple(points), (start, goal), sign_at)

    def tags(self, path: Path) -> Course:
        tags = []
        for end, is_near in ((path.near, True), (path.far, False)):
            if self.window.holds(end.cell):
                outer = self._outer_tag_port(end)
                port = outer or self._inner_tag_port(end)
                tags.append(Tag(end, is_near, port, is_outside=outer is not None))
        return Course(path, tags=tuple(tags), name=next(self.names))

    def _bridge(self, path: Path, starts: list[Port], goals: list[Port]) -> Course | None:
        """A line across the wall or the corner that the two rooms share, if they share one."""
        if word_of(path.near) or word_of(path.far):
            return None
        facing = {(port.point, reverse(port.step)): port for port in reversed(goals)}
        for start in starts:
            goal = facing.get((start.point, start.step))
            if goal and start.outside == centre_of(goal.cell):
                self.lanes.take([start.point])
                return Course(path, (start.point,), (start, goal))
        return None

    def _outer_tag_port(self, end: PathEnd) -> Port | None:
        """A port with enough clear void beyond it for a tag on a stub."""
        lanes = self.lanes
        for port in self._free_ports(end):
            beside = (moved(port.outside, step) for step in HEADINGS)
            crowding = [p for p in beside if p in lanes.taken and lanes.is_void(p)]
            if lanes.is_void(port.outside) and port.outside not in lanes.taken and not crowding:
                lanes.take([port.point, port.outside])
                return port
        return None

    def _inner_tag_port(self, end: PathEnd) -> Port:
        """The best place in the room: clear of other tags, doors and symbols, and the right way."""
        wanted = STEPS.get(end.direction) if end.direction else None

        def cost(place: tuple[Cell, Step]) -> float:
            cell, step = place
            beside = _BESIDE[step]
            total = dist(cell, end.cell)
            total += 100 * self.tag_places[cell, step]
            total += 20 * sum(self.tag_places[cell, other] for other in beside)
            total += 18 if moved(centre_of(cell), step) in self.lanes.taken else 0
            total += 3 * sum(moved(centre_of(cell), other) in self.lanes.taken for other in beside)
            total += 8 * dist(step, wanted) if wanted else 0
            total += 5 if self._leads_within_room(cell, step) else 0
            return total + (3 if cell in self.busy else 0)

        cell, step = min(product(self._cells_near(end.cell), HEADINGS), key=cost)
        self.tag_places[cell, step] += 1
        self.busy.add(cell)
        return Port(cell, moved(centre_of(cell), step), step)

    def _free_ports(self, end: PathEnd) -> list[Port]:
        """Where the end may leave its room in its direction, with the best first."""
        any_way = HEADINGS if self.is_land and self.rules.slants_freely else HEADINGS[::2]
        steps = [STEPS[end.direction]] if end.direction in STEPS else any_way
        ports: dict[tuple[Point, Step], Port] = {}
        for cell, step in product(self._cells_near(end.cell), steps):
            if self._leads_within_room(cell, step):
                continue
            point, cost = moved(centre_of(cell), step), self._cost_of_leaving(end, cell, step)
            ports[point, step] = Port(cell, point, step, cost)
            for along in () if all(step) else (step[::-1], reverse((step[1], step[0]))):
                corner = Port(cell, moved(point, along), step, cost + _COST_OF_A_CORNER)
                if not is_shared(self.map, corner):  # There it could be either room's.
                    ports.setdefault((corner.point, step), corner)
        free = (port for port in ports.values() if port.point not in self.lanes.taken)
        return sorted(free, key=lambda port: port.cost)

    def _cost_of_leaving(self, end: PathEnd, cell: Cell, step: Step) -> float:
        """A road looks best if it points at the middle of its place."""
        room = self.map.room_at(cell)
        if not (self.is_land and room) or end.direction in STEPS:
            return _COST_OF_MOVING * dist(cell, end.cell)
        across, down = step_between(self.map.middle_of(room), cell)
        return abs(across * step[1] - down * step[0])

    def _cells_near(self, cell: Cell) -> list[Cell]:
        """The cell, then others of its room that are in a straight line from it."""
        cells = [cell]
        for step in HEADINGS[::2]:
            other = cell
            for _ in range(self.effort.reach):
                other = Cell(*moved(other, step))
                if not (self.window.holds(other) and self._share_a_room(cell, other)):
                    break
                cells.append(other)
        return sorted(cells, key=lambda other: dist(other, cell))

    def _leads_within_room(self, cell: Cell, step: Step) -> bool:
        beyond = Cell(*moved(cell, step))
        return self.map.contains(beyond) and self._share_a_room(cell, beyond)

    def _share_a_room(self, one: Cell, other: Cell) -> bool:
        room = self.map.room_at(one)
        return room is not None and room is self.map.room_at(other)


def _unfitness_for_signs(points: Sequence[Point], index: int) -> float:
    """Signs look best near the middle of a line, where it is straight."""
    before, point, after = points[index - 1 : index + 2]
    is_straight = step_between(before, point) == step_between(point, after)
    return abs(index - (len(points) - 1) / 2) + (0 if is_straight else 3)


def _tag_names() -> Iterator[str]:
    """From a to z, then aa, ab and so on. Capitals would be taken for compass points."""
    for length in count(1):
        yield from map("".join, product(ascii_lowercase, repeat=length))
