"""Which moves the story guards, and whether it shows the player a barrier or nothing at all."""

from collections import defaultdict
from collections.abc import Mapping, Sequence, Set

from msgspec.structs import replace

from asciimap._draft.conditions import (
    GuardReader,
    Route,
    any_of,
    exclude_each_other,
    is_known,
    known_part,
)
from asciimap._draft.connections import OPEN, Move
from asciimap._draft.flow import Flow, Lead, Leads, arrivals_of
from asciimap._model.conditions import ALWAYS, NEVER, Condition, GameState, negation
from asciimap._model.features import Gate
from asciimap._story.markup.expressions import TRUE, Constant, Expression, is_op, text_of
from asciimap._story.searches import distances, reachable

_MOST_ROUTES = 8
"""To one passage. Leaving the others out can only hide a way for longer."""
_LONGEST_CONDITION = 6
"""In tests. Nobody could read a longer one, and a secret way needs none to show once it is used."""


class Locks:
    """`room_of` has the passages of rooms and their variants. No route goes through `shared`."""

    def __init__(
        self, flow: Flow, steps: Leads, room_of: Mapping[str, str], shared: Set[str]
    ) -> None:
        self._flow, self._steps, self._room_of, self._shared = flow, steps, room_of, shared
        self._arrivals = arrivals_of(steps)
        sources = {name: [step.target for step in own] for name, own in self._arrivals.items()}
        self._before_rooms = reachable(sources, room_of)
        self._reader = GuardReader()
        self._starting_values = _starting_values(flow, room_of.keys())
        self._leaving = {name: self._own_routes(name) for name in steps}
        self._passages_of = defaultdict(list)
        for name, room in room_of.items():
            self._passages_of[room].append(name)

    def gates_from(self, room: str) -> dict[str, Gate]:
        """By the room that each leads to."""
        routes = self._routes_from(room)
        on_the_way = [name for name in routes if self._room_of.get(name, room) == room]
        gates = {}
        for target in routes.keys() & self._passages_of.keys() - {room}:
            refusals = self._refusals(target, room)
            let_in = tuple(map(negation, refusals))
            condition = any_of((*route, *let_in) for route in routes[target])
            known = known_part(condition)
            if self._holds_at_first(known, room):
                continue
            if known == NEVER or len(list(known.tests())) > _LONGEST_CONDITION:
                gates[target] = Gate(secret=True)
            elif refusals or any(self._tells_of_barrier(name, known) for name in on_the_way):
                gates[target] = Gate(locked_when=negation(known))
            else:
                gates[target] = Gate(secret=True, secret_when=negation(known))
        return gates

    def _own_routes(self, name: str) -> list[tuple[Lead, Route]]:
        """Less what guards several ways alike and holds at first, such as being alive."""
        routes = [(step, self._reader.route(step.guard)) for step in self._steps[name]]
        onward = [(step, route) for step, route in routes if step.target in self._before_rooms]
        if len({step.target for step, _ in onward}) < 2:
            return routes
        common = set.intersection(*(set(route) for _, route in onward))
        common = {c for c in common if not is_known(c) or self._holds_at_first(c, name)}
        return [(step, tuple(c for c in route if c not in common)) for step, route in routes]

    def _routes_from(self, room: str) -> dict[str, list[Route]]:
        """To each passage on the way to the next rooms, and to those rooms."""
        routes: dict[str, list[Route]] = defaultdict(list)
        queue: list[tuple[str, Route]] = [(room, ())]
        queue += [
            (variant, self._reader.route(step.guard))
            for variant in self._passages_of[room]
            for step in self._arrivals[variant]
            if variant != room and self._room_of.get(step.target, room) != room
        ]
        for name, route in queue:
            beyond = self._room_of.get(name, room)
            known = routes[name if beyond == room else beyond]
            if len(known) >= _MOST_ROUTES or any({*each} <= {*route} for each in known):
                continue
            known.append(route)
            if beyond == room:
                queue += [
                    (step.target, tuple(dict.fromkeys(route + more)))
                    for step, more in self._leaving[name]
                    if step.target not in self._shared
                ]
        return routes

    def _refusals(self, room: str, source: str) -> list[Condition]:
        """When a room's own passage sends the player back, or only says that the way is barred."""
        leaving = [(step, any_of([route])) for step, route in self._leaving[room]]
        refusals = [when for step, when in leaving if step.is_jump and step.target == source]
        onward = [when for step, when in leaving if step.target != source]
        says = self._flow.wording.says
        for guard, text in self._flow.signs.says_under(room):
            if guard != TRUE and says("barrier", text) and not says("presence", text):
                when = any_of([self._reader.route(guard)])
                is_all_it_says = self._says_only_under(room, when)
                if is_all_it_says and all(exclude_each_other(when, each) for each in onward):
                    refusals.append(when)
        return [when for when in refusals if when != ALWAYS]

    def _says_only_under(self, name: str, when: Condition) -> bool:
        """Whether a passage has no prose that is shown either way, as a room's description is."""
        return all(
            set(when.tests()) & set(any_of([self._reader.route(guard)]).tests())
            for guard, text in self._flow.signs.says_under(name)
            if len(text.split()) > 3
        )

    def _tells_of_barrier(self, name: str, opens: Condition) -> bool:
        """Whether a passage has something to say of the way while it is shut."""
        wording, signs, tests = self._flow.wording, self._flow.signs, set(opens.tests())

        def is_while_shut(route: Route) -> bool:
            when = any_of([route])
            is_about_it = not tests.isdisjoint(when.tests())
            return is_about_it and not exclude_each_other(when, negation(opens))

        guarded = [
            (step, route)
            for step, route in self._leaving[name]
            if any(not tests.isdisjoint(part.tests()) for part in route)
        ]
        if not guarded:
            return False
        is_at_door = name not in self._room_of or any(
            wording.says("doorway", step.label) for step, _ in guarded
        )
        for guard, text in signs.says_under(name):
            if guard == TRUE and is_at_door and wording.says("barrier", text):
                return True
            tells = wording.says("barrier", text) or wording.says("doorway", text)
            if guard != TRUE and tells and is_while_shut(self._reader.route(guard)):
                return True
        refusals = (step.target for step, route in guarded if is_while_shut(route))
        return any(map(signs.tells_of_barrier, refusals))

    def _holds_at_first(self, condition: Condition, room: str) -> bool:
        """A way that the story offers from the start gives nothing away."""
        variables = dict(self._starting_values)
        for test in condition.tests():
            if isinstance(test.value, bool | int | float):
                variables.setdefault(test.subject, type(test.value)())  # Unset is 0 or false.
        return GameState(variables, {self._flow.start, room}).satisfies(condition)


def with_gates(moves: Sequence[Move], locks: Locks, start: str | None) -> list[Move]:
    """A way has one gate for both directions: that of the side which the player comes to first."""
    gates = {room: locks.gates_from(room) for room in {move.source for move in moves}}
    following, freely = defaultdict(list), defaultdict(list)
    for move in moves:
        following[move.source].append(move.target)
        if move.target not in gates[move.source]:
            freely[move.source].append(move.target)
    steps, free_steps = (distances(each, [start] if start else []) for each in (following, freely))

    def lateness(room: str) -> tuple[float, float, str]:
        return free_steps.get(room, float("inf")), steps.get(room, float("inf")), room

    def gate_of(move: Move) -> Gate:
        ends = move.source, move.target
        near, far = sorted(ends, key=lateness) if move.source in following[move.target] else ends
        return gates[near].get(far, OPEN)

    return [replace(move, gate=gate_of(move)) for move in moves]


def _starting_values(flow: Flow, rooms: Set[str]) -> dict[str, object]:
    """What is set before the first page, and on the pages up to the first rooms."""
    graph = flow.story.graph
    following = {name: flow.following[name] for name in flow.steps.keys() - rooms}
    opening = [name for name in distances(following, [flow.start]) if name not in rooms]
    values: dict[str, object] = {}
    for page in (graph.opening, *map(graph.page, opening or [flow.start])):
        for effect in page.effects:
            if effect.guard == TRUE and (value := _value_of(effect.value)) is not None:
                values.setdefault(effect.variable.name, value)
    return values


def _value_of(expression: Expression) -> object:
    """None if it is not plain."""
    if isinstance(expression, Constant):
        return expression.value
    if is_op(expression, "array"):
        return list(map(_value_of, expression.operands))
    if is_op(expression, "object"):
        keys, values = expression.operands[::2], expression.operands[1::2]
        return dict(zip(map(text_of, keys), map(_value_of, values), strict=False))
    return None
