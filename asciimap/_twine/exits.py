"""The links that a scaffolded passage needs: to rooms, along corridors and up stairs."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from asciimap._checks.plan import Plan
from asciimap._checks.story import Position, linkable
from asciimap._model.grid import Side
from asciimap._model.map import Gate, Map, Room, Stairs


class Exit(NamedTuple):
    label: str
    target: str
    gates: tuple[Gate, ...]


class _Step(NamedTuple):
    side: Side
    area: int
    gates: tuple[Gate, ...]


class Exits:
    """A corridor between two rooms is one link. One that leads to more gets its own passage."""

    def __init__(
        self, map: Map, positions: dict[str, Position], titles: Mapping[Room, str]
    ) -> None:
        self._map, self._titles, self._plan = map, titles, Plan(map, positions)
        self._gates: dict[tuple[int, Side, int], Gate] = {}
        for door in map.doors:
            near, far = (self._plan.area(cell) for cell in (door.cell, door.far_cell))
            self._gates[near, door.side, far] = self._gates[far, door.side.opposite, near] = (
                door.gate
            )
        self._stairs: dict[int, list[Stairs]] = defaultdict(list)
        for flight in map.stairs:
            self._stairs[self._plan.area(flight.cell)].append(flight)
        self._steps: dict[int, list[_Step]] = {}
        self._junctions: dict[int, str] = {}

    def of(self, area: int) -> Iterator[Exit]:
        """A second way on one side names where it goes, so that a player can tell them apart."""
        sides = set()
        for side, there, gates in self._steps_from(area):
            if there > len(self._map.rooms) and not self._stairs[there]:
                onward = self._steps_from(there)
                others = [step for step in onward[:3] if step.area != area]
                if not others:
                    continue
                if len(others) == 1 and others[0].area <= len(self._map.rooms):
                    there, gates = others[0].area, gates + others[0].gates
            target = self._title(there)
            is_plain = side not in sides and area <= len(self._map.rooms)
            yield Exit(side.compass.title() + f" to {target}" * (not is_plain), target, gates)
            sides.add(side)
        for flight in self._stairs[area]:
            if flight.is_usable and flight.landing and (room := flight.landing.room):
                yield Exit(f"Stairs to {linkable(room.name)}", self._titles[room], (flight.gate,))

    def junctions(self) -> dict[str, list[Exit]]:
        """The corridors that `of` has linked to, and any that those lead to."""
        found: dict[str, list[Exit]] = {}
        while len(found) < len(self._junctions):
            for area, title in list(self._junctions.items())[len(found) :]:
                found[title] = list(self.of(area))
        return found

    def _title(self, area: int) -> str:
        if area <= len(self._map.rooms):
            return self._titles[self._map.rooms[area - 1]]
        title = f"{linkable(self._map.name)} corridor {area - len(self._map.rooms)}"
        return self._junctions.setdefault(area, title)

    def _steps_from(self, area: int) -> list[_Step]:
        """One step to each neighbour, with secret ways last."""
        if area not in self._steps:
            steps = {
                there: _Step(side, there, (self._gates.get((area, side, there), Gate()),))
                for side in reversed(Side)
                for there in sorted(self._plan.open[area, side])
            }
            self._steps[area] = sorted(steps.values(), key=lambda s: (s.gates[0].secret, -s.side))
        return self._steps[area]
