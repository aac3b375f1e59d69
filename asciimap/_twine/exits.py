"""The links that a scaffolded passage needs: to rooms, along corridors and paths, and up stairs."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from msgspec import Struct
from msgspec.structs import replace

from asciimap._model.features import OPEN, Gate, PathEnd, Room, Stairs
from asciimap._model.grid import Side
from asciimap._model.map import Map
from asciimap._story.areas import AreaGraph
from asciimap._story.story import linkable


class Exit(Struct, frozen=True):
    label: str
    target: str
    gate: Gate
    """All that stands in the way. A way into a secret room counts as secret."""
    is_loop: bool = False
    """True for a path back into its own room. No other link may lead to its own passage."""


class _Step(Struct, frozen=True):
    side: Side
    area: int
    gate: Gate


class ExitFinder:
    """A corridor between two rooms is one link. One that leads to more gets its own passage."""

    def __init__(self, map: Map, passage_names: Mapping[Room, str]) -> None:
        self._map = map
        self._passage_names = passage_names
        self._graph = AreaGraph(map)
        self._gates: dict[tuple[int, Side, int], Gate] = {}
        for door in map.doors:
            for cell, side in door.faces:
                near, far = self._graph.area_at(cell), self._graph.area_at(cell.toward(side))
                self._gates[near, side, far] = door.gate
        self._stairs: dict[int, list[Stairs]] = defaultdict(list)
        for stairs in map.stairs:
            self._stairs[self._graph.area_at(stairs.cell)].append(stairs)
        self._paths: dict[int, list[tuple[PathEnd, PathEnd, Gate]]] = defaultdict(list)
        for path in map.paths:
            for start, end in path.crossings:
                self._paths[self._graph.area_at(start.cell)].append((start, end, path.gate))
        self._steps: dict[int, list[_Step]] = {}
        self._junctions: dict[int, str] = {}
        """By area, the passage of each corridor that has been linked to."""

    def exits_of(self, area: int) -> Iterator[Exit]:
        """A second way on one side names where it goes, so that a player can tell them apart."""
        used_directions: set[str] = set()
        for first_step in self._steps_from(area):
            step = self._follow_corridor(area, first_step)
            if step is None:
                continue
            target = self._passage_name(step.area)
            label = step.side.compass.title()
            if step.side.compass in used_directions or not self._graph.is_room(area):
                label += f" to {target}"
            used_directions.add(step.side.compass)
            room = self._map.room(step.area) if self._graph.is_room(step.area) else None
            yield Exit(label, target, _into(room, step.gate))
        for start, end, gate in self._paths[area]:
            room = self._map.room_at(end.cell)
            target = self._passage_name(self._graph.area_at(end.cell))
            label = (start.direction or "path").title()
            if not start.direction or start.direction in used_directions:
                label += f" to {linkable(room.name) if room else target}"
            used_directions.add(start.direction or "")
            yield Exit(label, target, _into(room, gate), self._graph.area_at(end.cell) == area)
        for stairs in self._stairs[area]:
            if stairs.is_usable and stairs.far_end and (room := stairs.far_end.room):
                label = f"Stairs to {linkable(room.name)}"
                yield Exit(label, self._passage_names[room], _into(room, stairs.gate))

    def junctions(self) -> dict[str, list[Exit]]:
        """By passage, the corridors that `exits_of` has linked to, and any that those lead to."""
        found: dict[str, list[Exit]] = {}
        while len(found) < len(self._junctions):
            for area, name in list(self._junctions.items())[len(found) :]:
                found[name] = list(self.exits_of(area))
        return found

    def _follow_corridor(self, start: int, step: _Step) -> _Step | None:
        """The step as far as the one room that its corridor leads to, or None for a dead end."""
        if self._graph.is_room(step.area) or self._stairs[step.area]:
            return step
        # Three steps are enough to tell none, one and several apart, since only one leads back.
        onward = [other for other in self._steps_from(step.area)[:3] if other.area != start]
        if not onward:
            return None
        if len(onward) == 1 and self._graph.is_room(onward[0].area):
            return _Step(step.side, onward[0].area, step.gate.with_obstacles_of(onward[0].gate))
        return step

    def _passage_name(self, area: int) -> str:
        if self._graph.is_room(area):
            return self._passage_names[self._map.rooms[area - 1]]
        return self._junctions.setdefault(area, corridor_passage(self._map, area))

    def _steps_from(self, area: int) -> list[_Step]:
        """One step to each neighbour, clockwise from north, with secret ways last."""
        if area not in self._steps:
            steps = {
                there: _Step(side, there, self._gates.get((area, side, there), OPEN))
                for side in reversed(Side)
                for there in sorted(self._graph.open_neighbours(area, side))
            }
            self._steps[area] = sorted(steps.values(), key=lambda s: (s.gate.secret, -s.side))
        return self._steps[area]


def corridor_passage(map: Map, area: int) -> str:
    """The name of a corridor's passage, by which the minimap knows it too."""
    return f"{linkable(map.name)} corridor {area - len(map.rooms)}"


def _into(room: Room | None, gate: Gate) -> Gate:
    return replace(gate, secret=True) if room and room.secret else gate
