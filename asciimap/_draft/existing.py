"""Which of a story's connections its maps already have, by a way of any kind."""

from msgspec.structs import replace

from asciimap._draft.connections import DraftedWay
from asciimap._model.directions import Direction
from asciimap._model.grid import BY_COMPASS
from asciimap._story.bearings import may_mean
from asciimap._story.rooms import AreaKey, Step
from asciimap._story.story import Story


def part_of(way: DraftedWay, *, forward: bool, back: bool) -> DraftedWay | None:
    """The connection in only those of its directions that are asked for."""
    if back and not way.is_one_way:
        way_back = DraftedWay(way.target, way.source, way.back_direction, None, True, gate=way.gate)
        return way if forward else way_back
    return replace(way, back_direction=None, is_one_way=True) if forward else None


class ExistingWays:
    def __init__(self, story: Story) -> None:
        self._story = story
        self._graph = story.room_graph
        self._reached: dict[tuple[str, Direction | None], set[AreaKey]] = {}

    def missing_part(self, way: DraftedWay) -> DraftedWay | None:
        """The connection, or the one direction of it, that cannot be taken on the maps."""
        has_forward = self._leads(way.source, way.direction, way.target)
        has_back = way.is_one_way or self._leads(way.target, way.back_direction, way.source)
        return part_of(way, forward=not has_forward, back=not has_back)

    def joins(self, source: str, target: str) -> bool:
        return self._leads(source, None, target)

    def _leads(self, source: str, direction: Direction | None, target: str) -> bool:
        if direction and direction not in BY_COMPASS and self._leaps_between(target, source):
            # Beside a path, a corridor is not taken to be the way that climbs or runs diagonally.
            return any(may_mean(direction, way) for way in self._leaps_between(source, target))
        if (source, direction) not in self._reached:
            self._reached[source, direction] = self._reach(source, direction)
        return not self._reached[source, direction].isdisjoint(self._areas(target))

    def _leaps_between(self, source: str, target: str) -> list[Direction | None]:
        """The direction of each path or staircase."""
        ends = self._areas(target)
        steps = (step for start in self._areas(source) for step in self._graph.leaps_from(start))
        return [step.direction for step in steps if step.area in ends]

    def _reach(self, source: str, direction: Direction | None) -> set[AreaKey]:
        """Directly, or through corridors and rooms that have no passage."""
        queue = [area for start in self._areas(source) for area in self._onward(start, direction)]
        seen = set(queue)
        for area in queue:
            has_passage = self._graph.room(area) and area in self._story.main_passages
            onward = set() if has_passage else self._onward(area, None) - seen
            queue += onward
            seen |= onward
        return seen

    def _onward(self, area: AreaKey, direction: Direction | None) -> set[AreaKey]:
        return {step.area for step in self._graph.steps_from(area) if _may_go(step, direction)}

    def _areas(self, passage: str) -> list[AreaKey]:
        return [self._graph.area_of(at) for at in self._story.positions.get(passage, ())]


def _may_go(step: Step, direction: Direction | None) -> bool:
    if step.is_on_grid:
        return direction not in BY_COMPASS or direction == step.direction
    return direction is None or may_mean(direction, step.direction)
