"""The links that a scaffolded passage needs: to rooms, along corridors and paths, and up stairs."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from asciimap._model.features import Gate, Room
from asciimap._model.grid import Cell
from asciimap._model.map import Map
from asciimap._story.rooms import AreaKey, RoomGraph, Step
from asciimap._story.text import linkable


class RoomLink(Struct, frozen=True):
    label: str
    target: str
    gate: Gate
    """All that stands in the way. A way into a secret room counts as secret."""
    is_loop: bool = False
    """True for a path back into its own room. No other link may lead to its own passage."""


class RoomLinks:
    """A corridor between two rooms is one link. One that leads to more gets its own passage."""

    def __init__(self, maps: Sequence[Map], passage_names: Mapping[AreaKey, str]) -> None:
        """`passage_names` has every room that has cells."""
        self._graph = RoomGraph(maps)
        self._passage_names = passage_names
        self._grid_steps: dict[AreaKey, list[Step]] = {}
        self._junctions: dict[AreaKey, str] = {}
        """The passage of each corridor that has been linked to."""

    def links_from(self, area: AreaKey) -> Iterator[RoomLink]:
        """A second way on one side names where it goes, so that a player can tell them apart."""
        graph = self._graph
        used_directions: set[str | None] = {None}
        followed = (self._follow_corridor(area, step) for step in self._steps_on_grid(area))
        for step in (*filter(None, followed), *graph.leaps_from(area)):
            room = graph.room(step.area)
            if step.kind == "stairs" and room is None:
                continue
            target = self._passage_name(step.area)
            label = (step.direction or step.kind or "").title()
            if step.direction in used_directions or (step.is_on_grid and not graph.room(area)):
                label += f" to {linkable(room.name) if room and not step.is_on_grid else target}"
            used_directions.add(step.direction)
            is_loop = step.kind == "path" and step.area == area
            yield RoomLink(label, target, _into(room, step.gate), is_loop)

    def junctions(self) -> dict[str, list[RoomLink]]:
        """By passage, the corridors that have been linked to, and any that those lead to."""
        found: dict[AreaKey, list[RoomLink]] = {}
        while len(found) < len(self._junctions):
            for area in list(self._junctions)[len(found) :]:
                found[area] = list(self.links_from(area))
        return {self._junctions[area]: found[area] for area in sorted(found, key=lambda a: a[0])}

    def passages_that_pass(self, map_index: int, cell: Cell) -> list[str]:
        """Those from which a cell can be walked to with no key. Ask for `junctions` first."""
        area = self._graph.area_at(map_index, cell)
        if self._graph.room(area) or area in self._junctions:
            return [self._passage_name(area)]
        steps = (step for step in self._steps_on_grid(area) if not step.gate.needed_keys)
        return [self._passage_name(step.area) for step in steps if self._graph.room(step.area)]

    def _follow_corridor(self, start: AreaKey, step: Step) -> Step | None:
        """The step as far as the one room that its corridor leads to, or None for a dead end."""
        graph = self._graph
        if graph.room(step.area) or graph.leaps_from(step.area):
            return step
        # Three steps are enough to tell none, one and several apart, since only one leads back.
        onward = [other for other in self._steps_on_grid(step.area)[:3] if other.area != start]
        if len(onward) == 1 and graph.room(onward[0].area):
            gate = step.gate.with_obstacles_of(onward[0].gate)
            return replace(step, area=onward[0].area, gate=gate)
        return step if onward else None

    def _passage_name(self, area: AreaKey) -> str:
        if self._graph.room(area):
            return self._passage_names[area]
        return self._junctions.setdefault(area, corridor_passage(self._graph, area))

    def _steps_on_grid(self, area: AreaKey) -> list[Step]:
        """One step to each neighbour, clockwise from north, with secret ways last."""
        if area not in self._grid_steps:
            steps = [step for step in self._graph.steps_from(area) if step.is_on_grid]
            kept = {step.area: step for step in steps}
            distinct = (step for step in steps if kept[step.area] is step)
            self._grid_steps[area] = sorted(distinct, key=lambda step: step.gate.secret)
        return self._grid_steps[area]


def corridor_passage(graph: RoomGraph, area: AreaKey) -> str:
    """The name of a corridor's passage, by which the minimap knows it too."""
    map = graph.maps[area[0]]
    return f"{linkable(map.name)} corridor {area[1] - len(map.rooms)}"


def _into(room: Room | None, gate: Gate) -> Gate:
    return replace(gate, secret=True) if room and room.secret else gate
