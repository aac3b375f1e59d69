"""What a picture shows, worked out once for both the terminal and SVG."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, cycle
from string import ascii_lowercase
from typing import Literal, get_args

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from asciimap._model.color import Color
from asciimap._model.features import Actor, Door, Gate, Item, Path, PathEnd, Position, Room, Stairs
from asciimap._model.grid import VOID, Box, Cell, Cells, Labels, Mask, Side, has_side
from asciimap._model.map import Map
from asciimap._model.spare_cells import SpareCells
from asciimap._model.walls import mirrored
from asciimap._render.chart.arrows import plan_arrows
from asciimap._render.courses import Course, LineRules, plan_courses
from asciimap._render.land.places import Plot, find_plots, is_land
from asciimap._render.room_colors import floor_colors
from asciimap._render.theme import Theme

Kind = Literal[
    "start",
    "actor",
    "mark",
    "stairs",
    "door",
    "one-way",
    "secret",
    "locked",
    "item",
    "room",
    "path",
    "ending",
    "dead-link",
    "orphan",
]
"""In the order of the key."""

NO_CELL = -1
"""In place of a room's number, for void."""

_KEY_ORDER = get_args(Kind)
_BADGE_COLORS = {"ending": 1, "start": 2}
"""Which of a theme's colours a room has on a chart. All others have the first."""


class Sign(Struct, frozen=True):
    """A symbol, and its line in the key."""

    kind: Kind
    text: str
    meaning: str
    is_outdoors: bool = False
    """Stairs in a land are a signpost."""


class Symbol(Struct, frozen=True):
    cell: Cell
    sign: Sign
    stairs: Stairs | None = None


class Badge(Struct, frozen=True):
    """A sign on the edge of a chart's room."""

    room: Room
    sign: Sign
    caption: str = ""


class Scene(Struct, frozen=True, eq=False, dict=True):
    """Arrays cover `window` alone; cells keep their places on the whole map."""

    map: Map
    theme: Theme
    window: Box
    room_numbers: Labels
    walls: Cells
    """Each wall is on both of its sides."""
    doors: list[Door]
    symbols: list[Symbol]
    key_numbers: dict[str, str]
    """The number that ties an item to the doors that it unlocks."""
    highlight: Cell | None
    route: Sequence[Sequence[Cell]]
    route_paths: Sequence[Path | None]
    """For each leg of the route, the path by which it is reached, if it is by a path."""
    line_rules: LineRules
    badges: Sequence[Badge] = ()
    whole: "Scene | None" = None
    """The scene of which this one is a part."""

    def part(self, window: Box) -> "Scene":
        """The floors and walls of a smaller window."""
        within = window._replace(x=window.x - self.window.x, y=window.y - self.window.y).slices
        arrays = {"room_numbers": self.room_numbers[within], "walls": self.walls[within]}
        return replace(self, window=window, whole=self, **arrays)

    @cached_property
    def colors(self) -> list[Color]:
        """By room number, so the first is for the cells that are in no room."""
        if self.whole:
            return self.whole.colors
        colors = floor_colors(self.map, [self.theme])[0]
        for badge in self.badges:
            if badge.sign.kind in _BADGE_COLORS and not badge.room.color:
                colors[badge.room.number] = self.theme.rooms[_BADGE_COLORS[badge.sign.kind]]
        return colors

    @cached_property
    def courses(self) -> list[Course]:
        if self.map.style == "chart":
            return plan_arrows(self.map, self.window)
        busy = {symbol.cell for symbol in self.symbols}
        return plan_courses(self.map, self.window, self.line_rules, busy)

    @cached_property
    def plots(self) -> list[Plot]:
        """The rooms of a land that are in the window. Other styles have none."""
        in_view = set(np.unique(self.room_numbers).tolist()) if is_land(self.map) else set()
        return [plot for plot in find_plots(self.map) if plot.room.number in in_view]

    @property
    def path_tags(self) -> list[Symbol]:
        """The tags of paths that stand inside rooms."""
        return [
            Symbol(tag.port.cell, Sign("path", course.name, ""))
            for course in self.courses
            for tag in course.tags
            if not tag.is_outside
        ]

    @property
    def across(self) -> Mask:
        """`[y, x]`: a wall runs along the top of that cell. It has one extra row."""
        return _edges(self.walls, Side.TOP, Side.BOTTOM)

    @property
    def down(self) -> Mask:
        """`[y, x]`: a wall runs along the left of that cell. It has one extra column."""
        return _edges(self.walls.T, Side.LEFT, Side.RIGHT).T

    def cells_on_route(self) -> Iterator[Cell]:
        """Those of its legs, and those that it crosses to reach the line of a path."""
        if self.map.style == "chart":  # Its arrows show the route.
            return
        yield from chain(*self.route)
        for course in self.courses:
            if course.points and course.path in self.route_paths:
                ends = course.path.cell, course.path.far_cell
                for end, port in zip(ends, course.ports, strict=True):
                    first, last = sorted((end, port.cell))
                    for x in range(first.x, last.x + 1):
                        yield from (Cell(x, y) for y in range(first.y, last.y + 1))

    @cached_property
    def route_cells(self) -> set[Cell]:
        return set(self.cells_on_route())

    def room_number_at(self, cell: Cell) -> int:
        return self.room_numbers.item(cell.y - self.window.y, cell.x - self.window.x)

    def barriers(self) -> tuple[Mask, Mask]:
        """`across` and `down`, with every door shut."""
        across, down = self.across, self.down
        for door in self.doors:
            x, y = max(door.cell, door.far_cell)
            edges = across if door.cell.x == door.far_cell.x else down
            edges[y - self.window.y, x - self.window.x] = True
        return across, down

    def gate_signs(self, gate: Gate) -> list[Sign]:
        signs = [Sign("one-way", "", "One-way")] if gate.one_way else []
        if gate.secret:
            signs.append(Sign("secret", "", "Secret"))
        signs += [Sign("locked", self.key_numbers[key], f"Locked: {key}") for key in gate.keys]
        if gate.is_locked and not gate.keys:
            signs.append(Sign("locked", "", "Locked"))
        return signs

    def path_signs(self, path: Path) -> list[Sign]:
        """On a chart, the heads of an arrow say which way it leads."""
        signs = self.gate_signs(path.gate)
        return [sign for sign in signs if sign.kind != "one-way" or self.map.style != "chart"]

    def key(self, tags: Sequence[Symbol]) -> list[Sign]:
        """Every sign in the picture that does not explain itself, once."""
        signs = [symbol.sign for symbol in (*self.symbols, *tags)]
        signs += [badge.sign for badge in self.badges]
        for door in self.doors:
            signs += self.gate_signs(door.gate) or [Sign("door", "", "Door")]
        for course in self.courses:
            if course.tags:
                signs.append(Sign("path", course.name, _describe_path(self.map, course.path)))
            else:
                signs += self.path_signs(course.path)
        useful = dict.fromkeys(sign for sign in signs if sign.meaning != sign.text)
        return sorted(
            useful, key=lambda sign: (_KEY_ORDER.index(sign.kind), len(sign.text), sign.text)
        )


def key_numbers(maps: Sequence[Map]) -> dict[str, str]:
    """A number for each item and lock, the same on every map."""
    items = [item.name for map in maps for item in map.items]
    locks = [key for map in maps for door in map.doors for key in door.gate.keys]
    locks += [key for map in maps for path in map.paths for key in path.gate.keys]
    return {name: str(number) for number, name in enumerate(dict.fromkeys(items + locks), 1)}


def compose(
    map: Map,
    theme: Theme,
    numbers: dict[str, str],
    *,
    window: Box | None = None,
    highlight: Cell | None = None,
    route: Sequence[Sequence[Cell]] = (),
    route_paths: Sequence[Path | None] = (),
    actors: Sequence[tuple[Actor, Position]] = (),
    as_typed: bool = False,
    badges: Sequence[Badge] = (),
) -> Scene:
    if map.picture:  # The author's image takes the place of all that a style would draw.
        map, badges = replace(map, style="plan"), ()
    window = window or Box(0, 0, map.width, map.height)
    is_void = map.typed[window.slices] == VOID
    doors = [door for door in map.doors if window.holds(door.cell) or window.holds(door.far_cell)]
    symbols = _symbols(map, numbers)
    symbols += _actor_symbols(map, actors, {symbol.cell for symbol in symbols})
    if as_typed and map.paths:
        map = replace(map, paths=())
    return Scene(
        map=map,
        theme=theme,
        window=window,
        room_numbers=np.where(is_void, np.int32(NO_CELL), map.room_numbers[window.slices]),
        walls=mirrored(map.typed if as_typed else map.walls)[window.slices],
        doors=[] if as_typed else doors,
        symbols=[symbol for symbol in symbols if window.holds(symbol.cell)],
        key_numbers=numbers,
        highlight=highlight if highlight and window.holds(highlight) else None,
        route=() if map.style == "chart" else route,
        route_paths=route_paths,
        line_rules=LineRules(),
        badges=[badge for badge in badges if window.holds(map.middle_of(badge.room))],
    )


def _symbols(map: Map, numbers: dict[str, str]) -> list[Symbol]:
    symbols = [Symbol(mark.cell, Sign("mark", mark.symbol, mark.label)) for mark in map.marks]
    symbols += [Symbol(i.cell, Sign("item", numbers[i.name], _describe_item(i))) for i in map.items]
    if map.start and map.style != "chart" and not any(mark.cell == map.start for mark in map.marks):
        symbols.append(Symbol(map.start, Sign("start", "", "Start")))
    for stairs, letter in zip(map.stairs, cycle(ascii_lowercase), strict=False):
        text = letter if len(map.stairs) > 1 else ""
        sign = Sign("stairs", text, _describe_stairs(stairs), is_land(map))
        symbols.append(Symbol(stairs.cell, sign, stairs))
    return symbols


def _actor_symbols(
    map: Map, actors: Sequence[tuple[Actor, Position]], taken: set[Cell]
) -> list[Symbol]:
    spare_cells = SpareCells(map, taken | {at.cell for _, at in actors if at.is_exact})
    symbols = []
    for actor, at in actors:
        cell = spare_cells.take(at.room) if at.room and not at.is_exact else at.cell
        symbols.append(Symbol(cell, Sign("actor", actor.symbol, actor.label)))
    return symbols


def _describe_item(item: Item) -> str:
    return f"{item.name} (secret)" if item.secret else item.name


def _describe_stairs(stairs: Stairs) -> str:
    return _with_notes(f"{'To' if stairs.is_usable else 'From'} {stairs.to}", stairs.gate)


def _describe_path(map: Map, path: Path) -> str:
    def describe(end: PathEnd) -> str:
        room = map.room_at(end.cell)
        place = room.label if room else str(end.cell)
        return f"{place}, {end.direction}" if end.direction else place

    return _with_notes(f"{describe(path.near)} - {describe(path.far)}", path.gate)


def _with_notes(way: str, gate: Gate) -> str:
    notes = [f"locked: {key}" for key in gate.keys]
    if gate.is_locked and not gate.keys:
        notes.append("locked")
    if gate.secret:
        notes.append("secret")
    if gate.one_way:
        notes.append("one-way")
    return f"{way} ({', '.join(notes)})" if notes else way


def count_wall_lines(walls: Cells) -> int:
    """The number of straight stretches of wall, each of which SVG draws as one line."""
    count = 0
    for edges in (_edges(walls, Side.TOP, Side.BOTTOM), _edges(walls.T, Side.LEFT, Side.RIGHT)):
        count += int(np.count_nonzero(edges) - np.count_nonzero(edges[:, 1:] & edges[:, :-1]))
    return count


def _edges(walls: Cells, before: Side, after: Side) -> Mask:
    # Laid out in memory as `walls` is, since copying between layouts is slow on a large map.
    edges = np.zeros_like(walls, bool, shape=(walls.shape[0] + 1, walls.shape[1]))
    edges[:-1] = has_side(walls, before)
    edges[1:] |= has_side(walls, after)
    return edges
