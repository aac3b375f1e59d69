"""Move the places of a land from slot to slot, until its roads are short and true, and few cross.

It is simulated annealing in which a place weighs all the slots near it at once.
"""

from collections.abc import Mapping
from random import Random

import numpy as np
from numpy.typing import NDArray

from asciimap._draft.layout.groups import Group
from asciimap._draft.layout.wings import RelativePosition
from asciimap._model.grid import Box

Slots = NDArray[np.complex128]
"""A slot is x + yj. Its parts are whole numbers, so sums and products are exact."""
Costs = NDArray[np.float64]

# Costs, in the length of a road between neighbouring slots.
_WRONG_WAY = 20.0
_ASKEW = 3.5
_CROSSING = 4.0
_PASSING_OVER = 4.0
_SLANT = 0.15
_PULL_TO_MIDDLE = 0.04

# How much each source counts, where a two-way link is 1.
_DOUBTFUL, _NAME, _HINT = 0.5, 0.7, 0.15

_FIRST_TEMPERATURE, _LAST_TEMPERATURE = 6.0, 0.4
_NEARBY = np.array([complex(x, y) for x in range(-2, 3) for y in range(-2, 3)])
_DECIMALS = 3
"""Rounding keeps the last digits, which differ between machines, out of every decision."""


class Spreader:
    def __init__(self, group: Group, boxes: Mapping[int, Box]) -> None:
        count = len(group.rooms)
        self.slots: Slots = np.array([complex(boxes[n].x, boxes[n].y) for n in range(count)])
        self._neighbours = [np.array([tie.room for tie in own], int) for own in group.ties]
        pairs = [(room, t.room) for room, own in enumerate(group.ties) for t in own]
        roads = np.array([pair for pair in pairs if pair[0] < pair[1]], int).reshape(-1, 2)
        self._other_roads = [roads[(roads != room).all(axis=1)].T for room in range(count)]
        self._wishes: list[list[tuple[int, complex, float]]] = [[] for _ in range(count)]
        """For each place, the others that it should lie a certain way from, and how much."""
        for position in group.by_links:
            self._wish(position, _DOUBTFUL if position.is_doubtful else 1)
        for position in group.by_names:
            self._wish(position, _NAME)
        for room, own in enumerate(group.ties):
            for tie in own:
                if tie.hint and not tie.is_binding and room < tie.room:
                    self._wish(RelativePosition(room, tie.room, tie.hint), _HINT)

    def anneal(self, rounds: int, seed: int) -> None:
        """It never leaves things worse. `Random.random` gives the same numbers in every Python."""
        random = Random(seed).random
        first, first_cost = self.slots.copy(), self.cost()
        for done in range(rounds):
            heat = _FIRST_TEMPERATURE * (_LAST_TEMPERATURE / _FIRST_TEMPERATURE) ** (done / rounds)
            for room in range(len(self.slots)):
                options, costs = self._options(room)
                odds = np.round(np.exp((costs.min() - costs) / heat), _DECIMALS).cumsum()
                self.slots[room] = options[np.searchsorted(odds, random() * odds[-1], "right")]
        self.descend()
        if self.cost() >= first_cost:
            self.slots = first

    def cost(self) -> float:
        rooms = range(len(self.slots))
        return round(sum(self._costs(room, self.slots[[room]]).item() for room in rooms), _DECIMALS)

    def descend(self) -> None:
        """Move each place to its best slot, a few times over."""
        for _ in range(3):
            before = self.slots.copy()
            for room in range(len(self.slots)):
                options, costs = self._options(room)
                self.slots[room] = options[costs.argmin()]
            if (before == self.slots).all():
                return

    def _wish(self, position: RelativePosition, weight: float) -> None:
        step = complex(*position.step)
        self._wishes[position.target].append((position.source, step, weight))
        self._wishes[position.source].append((position.target, -step, weight))

    def _options(self, room: int) -> tuple[Slots, Costs]:
        """Its own slot, and the free ones near that or amid its neighbours."""
        here, neighbours = self.slots[room], self.slots[self._neighbours[room]]
        amid = np.round(neighbours.mean()) if len(neighbours) else here
        near = {*(here + _NEARBY).tolist(), *(amid + _NEARBY).tolist()} - set(self.slots.tolist())
        options = np.array([here, *sorted(near, key=lambda slot: (slot.imag, slot.real))])
        return options, self._costs(room, options)

    def _costs(self, room: int, options: Slots) -> Costs:
        """Of all that the place has a part in, if it stood in each of these slots."""
        here, ends = options[:, None], self.slots[self._neighbours[room]]
        roads = ends - here
        lengths = abs(roads)
        costs = (lengths**1.5 + _SLANT * (roads.real * roads.imag != 0)).sum(axis=1)
        others = np.delete(self.slots, room)
        costs += _PULL_TO_MIDDLE * abs(options - others.mean()) ** 1.5 if len(others) else 0
        for other, step, weight in self._wishes[room]:
            costs += weight * _cost_of_lying(options - self.slots[other], step)
        starts, finishes = self.slots[self._other_roads[room]]
        costs += _PASSING_OVER * _passes_over(starts, finishes, here).sum(axis=1)
        here, ends = here[:, :, None], ends[:, None]
        costs += _PASSING_OVER * _passes_over(here, ends, others).sum(axis=(1, 2))
        costs += _CROSSING * _cross(here, ends, starts, finishes).sum(axis=(1, 2))
        rounded: Costs = np.round(costs, _DECIMALS)
        return rounded


def _cost_of_lying(offsets: Slots, step: complex) -> Costs:
    """For a place that lies these ways from another, and should lie along `step`."""
    turned = offsets * step.conjugate()
    along, aside = turned.real, abs(turned.imag)
    is_diagonal = bool(step.real and step.imag)
    is_wrong = along <= (aside if is_diagonal else 0)
    askew = (aside > 0) * (0.3 if is_diagonal else 1) + 1.0 * (aside > along) + 2.0 * (along < 0)
    costs: Costs = _WRONG_WAY * is_wrong + _ASKEW * askew
    return costs


def _passes_over(start: Slots, end: Slots, place: Slots) -> NDArray[np.bool_]:
    """Whether a straight road would run through a place, or graze it."""
    road = end - start
    seen = (place - start) * road.conjugate()
    length_squared = road.real**2 + road.imag**2
    is_between = (seen.real > 0) & (seen.real < length_squared)
    result: NDArray[np.bool_] = is_between & (6 * seen.imag**2 < length_squared)
    return result


def _cross(start: Slots, end: Slots, other_start: Slots, other_end: Slots) -> NDArray[np.bool_]:
    def straddles(one: Slots, other: Slots, first: Slots, second: Slots) -> NDArray[np.bool_]:
        line = (other - one).conjugate()
        return ((first - one) * line).imag * ((second - one) * line).imag < 0

    return straddles(start, end, other_start, other_end) & straddles(
        other_start, other_end, start, end
    )
