"""Pair a story's moves between rooms into the ways that a map can draw."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from asciimap._model.directions import OPPOSITES, Direction
from asciimap._model.features import Gate
from asciimap._model.grid import BY_COMPASS, Side

OPEN = Gate()


class Move(Struct, frozen=True):
    """The player can go from one room to another. Rooms are known by their passages' names."""

    source: str
    target: str
    direction: Direction | None = None
    hint: Direction | None = None
    """Where the target had best lie, by a label such as "Left" or "North Tower"."""
    gate: Gate = OPEN
    """A move and its way back have the same."""


class DraftedWay(Struct, frozen=True):
    """One way on the map. A one-way connection leads from `source`."""

    source: str
    target: str
    direction: Direction | None
    """In which it leaves the source, if the story says."""
    back_direction: Direction | None
    """In which it leaves the target."""
    is_one_way: bool
    hint: Direction | None = None
    gate: Gate = OPEN

    @property
    def bearing(self) -> Direction | None:
        """Where the target lies from the source, if both ends agree."""
        implied = OPPOSITES[self.back_direction] if self.back_direction else None
        if self.direction and implied and self.direction != implied:
            return None
        return self.direction or implied

    @property
    def sides(self) -> tuple[Side | None, Side | None]:
        """The sides of the source and of the target that it must leave by."""
        return BY_COMPASS.get(self.direction or ""), BY_COMPASS.get(self.back_direction or "")

    @property
    def may_be_door(self) -> bool:
        """Whether a door or a corridor could draw it, unlike a diagonal or a climb."""
        directions = filter(None, (self.direction, self.back_direction))
        return all(each in BY_COMPASS for each in directions)

    @property
    def is_vertical(self) -> bool:
        return self.bearing in ("up", "down")


def connect(moves: Iterable[Move]) -> list[DraftedWay]:
    """Every move is in exactly one connection, but for a repeat and one that stays in its room."""
    by_ends: dict[tuple[str, str], list[Move]] = defaultdict(list)
    for move in moves:
        by_ends[move.source, move.target].append(move)
    connections: list[DraftedWay] = []
    done = set()
    for (source, target), forward in by_ends.items():
        if source != target and (target, source) not in done:
            back = by_ends.get((target, source), [])
            connections += _pair(_distinct(forward), _distinct(back))
            done.add((source, target))
    return connections


def _distinct(moves: list[Move]) -> list[Move]:
    """One move for each direction. One with no direction adds nothing to those that have one."""
    by_direction = {move.direction: move for move in sorted(moves, key=lambda m: bool(m.hint))}
    directions = by_direction.keys() - {None}
    if directions and directions <= {"up", "down"}:
        # A path that climbs is not the way in or out, so such a link needs a path of its own.
        doorways = (move for move in moves if move.hint in ("in", "out"))
        by_direction |= {move.hint: replace(move, direction=move.hint) for move in doorways}
    return [move for move in by_direction.values() if move.direction or len(by_direction) == 1]


def _pair(forward: list[Move], back: list[Move]) -> Iterator[DraftedWay]:
    """Moves in opposite directions pair up first, and then any that one way could draw."""
    for fits in (_are_opposite, _fit_one_way):
        for move in list(forward):
            if answer := next((other for other in back if fits(move, other)), None):
                forward.remove(move)
                back.remove(answer)
                hint = move.hint or (OPPOSITES[answer.hint] if answer.hint else None)
                directions = move.direction, answer.direction
                yield DraftedWay(move.source, move.target, *directions, False, hint, move.gate)
    for move in forward + back:
        yield DraftedWay(move.source, move.target, move.direction, None, True, move.hint, move.gate)


def _are_opposite(move: Move, other: Move) -> bool:
    return move.direction is not None and OPPOSITES[move.direction] == other.direction


def _fit_one_way(move: Move, other: Move) -> bool:
    """A compass move is kept from a climb or a diagonal, with which it could be no door."""
    if move.direction is None or other.direction is None:
        return True
    return (move.direction in BY_COMPASS) == (other.direction in BY_COMPASS)
