"""The shortest way between two places."""

from array import array
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from asciimap._model.findings import FindingsError, error, quote
from asciimap._model.grid import Cell, Side
from asciimap._model.map import Map
from asciimap._model.places import Spot, find_spot, parse_cell
from asciimap._model.world import World

STAIRS = ">"

_LETTERS = {side.step: side.compass[0].upper() for side in Side}
_UNSEEN, _SOURCE, _GOAL = -1, -2, -3


class Leg(NamedTuple):
    """The part of a route between two flights of stairs."""

    map: int
    xs: list[int]
    ys: list[int]

    @property
    def cells(self) -> list[Cell]:
        return list(map(Cell, self.xs, self.ys))


def route(world: World, start: str, goal: str, *, map: str | None = None) -> str | None:
    """A shortest way as `NESW` letters, with `>` for stairs, or None if there is none.

    A place is `"X,Y"` or the name or symbol of a room, mark or item. Locked and
    secret doors let the route through; one-way doors do so in one direction.
    """
    legs = find_route(world.select(), start, goal, preferred_map(world, map))
    return None if legs is None else spell(legs)


def no_route(
    world: World, start: str, goal: str, remedy: str = "`asciimap check` tells what is cut off."
) -> FindingsError:
    message = f"There is no way from {quote(start)} to {quote(goal)}."
    return FindingsError(error(world.at, "no-route", message, remedy))


def preferred_map(world: World, name: str | None) -> int | None:
    """The position of the named map, or of the only one."""
    chosen = world.select(name)
    return world.maps.index(chosen[0]) if len(chosen) == 1 else None


def spell(legs: Sequence[Leg]) -> str:
    steps = (zip(np.diff(leg.xs).tolist(), np.diff(leg.ys).tolist(), strict=True) for leg in legs)
    return STAIRS.join("".join(map(_LETTERS.__getitem__, leg)) for leg in steps)


def find_route(
    maps: Sequence[Map], start: str, goal: str, preferred: int | None
) -> list[Leg] | None:
    # A named end tells which map a cell at the other end is on.
    named = [find_spot(maps, word, preferred) for word in (start, goal) if not parse_cell(word)]
    if preferred is None and named:
        source, target = (
            find_spot(maps, word, named[0].map if parse_cell(word) else None)
            for word in (start, goal)
        )
    else:
        source, target = (find_spot(maps, word, preferred) for word in (start, goal))
    bases = [0, *accumulate(map.typed.size for map in maps)]
    path = _search(maps, bases, source, target)
    return None if path is None else _legs(maps, bases, path)


def _search(maps: Sequence[Map], bases: list[int], source: Spot, target: Spot) -> list[int] | None:
    """Breadth first over the cells of all maps, numbered one map after another."""
    kinds, moves = _moves(maps, bases)
    previous = array("i", [_UNSEEN]) * bases[-1]
    for cell in target.cells:
        previous[bases[target.map] + cell] = _GOAL
    queue = array("i", [bases[source.map] + cell for cell in source.cells])
    for cell in queue:
        if previous[cell] == _GOAL:
            return [cell]
        previous[cell] = _SOURCE
    for cell in queue:
        for move in moves[kinds[cell]]:
            neighbour = cell + move
            state = previous[neighbour]
            if state == _UNSEEN:
                previous[neighbour] = cell
                queue.append(neighbour)
            elif state == _GOAL:
                path = [neighbour, cell]
                while (cell := previous[cell]) != _SOURCE:
                    path.append(cell)
                return path[::-1]
    return None


def _moves(maps: Sequence[Map], bases: list[int]) -> tuple["array[int]", list[tuple[int, ...]]]:
    """Each cell's kind, and for each kind what its moves add to the cell's number."""
    kinds = array("i")
    moves: list[tuple[int, ...]] = []
    for map in maps:
        kinds.frombytes((map.exits + np.int32(len(moves))).tobytes())
        offsets = {side: map.index(Cell(*side.step)) for side in Side}
        moves += [tuple(offsets[side] for side in Side if exits & side) for exits in range(16)]
    for map, base in zip(maps, bases, strict=False):
        for flight in map.stairs:
            if (far := flight.landing) and flight.is_usable:
                cell = base + map.index(flight.cell)
                jump = bases[far.map] + maps[far.map].index(far.cell) - cell
                moves.append((*moves[kinds[cell]], jump))
                kinds[cell] = len(moves) - 1
    return kinds, moves


def _legs(maps: Sequence[Map], bases: list[int], path: list[int]) -> list[Leg]:
    cells = np.array(path)
    on = np.searchsorted(bases, cells, side="right") - 1
    ys, xs = np.divmod(cells - np.array(bases)[on], np.array([map.width for map in maps])[on])
    jumps = (np.diff(on) != 0) | (abs(np.diff(xs)) + abs(np.diff(ys)) != 1)
    # Stairs may also join two neighbours that have a wall between them.
    feet = [bases[n] + map.index(s.cell) for n, map in enumerate(maps) for s in map.stairs]
    for step in np.flatnonzero(np.isin(cells[:-1], feet) & ~jumps).tolist():
        side = next(s for s in Side if s.step == (xs[step + 1] - xs[step], ys[step + 1] - ys[step]))
        jumps[step] = not maps[on[step]].exits[ys[step], xs[step]] & side
    ends = [0, *(np.flatnonzero(jumps) + 1).tolist(), len(path)]
    return [Leg(int(on[a]), xs[a:b].tolist(), ys[a:b].tolist()) for a, b in pairwise(ends)]
