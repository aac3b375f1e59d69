"""Passages such as "Kitchen2" and "Hall (dark)", which show a place that has a passage already."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import combinations

from msgspec.structs import replace

from asciimap._draft.flow import Flow, Lead, Leads, arrivals_of
from asciimap._draft.wording import key, without_branch, without_number
from asciimap._story.evaluation import as_string
from asciimap._story.guards import both
from asciimap._story.markup.expressions import FALSE

_MOST_ADDED_WORDS = 3
_MOST_TWINS = 4
"""A label that stands for more passages than this picks among outcomes."""


def find_variants(flow: Flow, steps: Leads) -> dict[str, str]:
    """Each variant, with the passage that it is a variant of."""
    family = _Families(flow, steps)
    variants: dict[str, str] = {}
    finders = (
        family.showing_another,
        family.named_for_another,
        family.numbered,
        family.twins,
        family.in_other_branches,
        family.in_one_location,
    )
    for find in finders:
        for name, original in find():
            if name not in variants and _root(variants, original) != name:
                variants[name] = original
    return {name: _root(variants, name) for name in variants}


def merged(steps: Leads, variants: Mapping[str, str]) -> Leads:
    """The steps, as if each variant were a part of its original."""
    result: Leads = {name: [] for name in steps if name not in variants}
    for name, found in steps.items():
        result[variants.get(name, name)] += [
            replace(step, target=variants[step.target]) if step.target in variants else step
            for step in found
        ]
    return result


def _root(variants: dict[str, str], name: str) -> str:
    """It shortens the chain that it follows, so that a long row is walked only once."""
    chain = []
    while name in variants:
        chain.append(name)
        name = variants[name]
    variants |= dict.fromkeys(chain, name)
    return name


class _Families:
    """Each way to find variants gives pairs of a variant and its original."""

    def __init__(self, flow: Flow, steps: Leads) -> None:
        self._flow, self._steps = flow, steps
        self._arrivals = arrivals_of(steps)
        self._targets = {name: {step.target for step in steps[name]} for name in steps}
        self._by_key = {key(name): name for name in reversed(steps) if key(name)}

    def showing_another(self) -> Iterator[tuple[str, str]]:
        """As "Drop the spade" includes the shed that links to it."""
        for name in self._steps:
            for included in self._flow.story.graph.page(name).includes:
                original = as_string(included.value)
                if name in self._targets.get(original, ()) and not self._lie_apart(name, original):
                    yield name, original

    def named_for_another(self) -> Iterator[tuple[str, str]]:
        for name in self._steps:
            keys = [each for each in self._shorter_names(name) if each != key(name)]
            original = next((self._by_key[each] for each in keys if each in self._by_key), None)
            if original and not self._lie_apart(name, original):
                yield name, original

    def numbered(self) -> Iterator[tuple[str, str]]:
        """With no passage of the bare name, those that follow one another are one place."""
        families = defaultdict(list)
        for name in self._steps:
            if (bare := without_number(name)) != key(name):
                families[bare].append(name)
        for bare, names in families.items():
            original = self._by_key.get(bare)
            if self._are_walked_between({*names, original or names[0]}):
                continue
            if original is None:
                own = set(names)
                for name in names:
                    following = [s.target for s in self._steps[name] if s.target in own - {name}]
                    yield from ((each, name) for each in following if len(set(following)) == 1)
            elif not any(self._lie_apart(name, original) for name in names):
                yield from ((name, original) for name in names)

    def in_other_branches(self) -> Iterator[tuple[str, str]]:
        families = defaultdict(list)
        for name in sorted(self._steps, key=lambda name: (len(name), name)):
            families[key(without_branch(name))].append(name)
        for original, *names in families.values():
            if not self._are_walked_between({original, *names}):
                marked = (name for name in names if without_branch(name) != name)
                yield from ((n, original) for n in marked if not self._lie_apart(n, original))

    def twins(self) -> Iterator[tuple[str, str]]:
        """One link leads to the grotto or, with no lamp, to darkness. A refusal is no place."""
        for source, steps in self._steps.items():
            by_label = defaultdict(list)
            for step in steps:
                if key(step.label) and source in self._targets[step.target] - {step.target}:
                    by_label[step.direction or key(step.label)].append(step)
            for alike in (each for each in by_label.values() if len(each) <= _MOST_TWINS):
                for one, other in combinations(alike, 2):
                    if one.target != other.target and both(one.guard, other.guard) == FALSE:
                        yield from self._as_twins(one.target, other.target)

    def in_one_location(self) -> Iterator[tuple[str, str]]:
        """The variable may name a whole district, in which the player walks from place to place."""
        families = defaultdict(list)
        for name, location in self._flow.signs.locations.items():
            if name in self._steps:
                families[location].append(name)
        for location, names in families.items():
            original = max(names, key=lambda n: (key(n) == key(location), len(self._arrivals[n])))
            places = {name for name in names if self._flow.wording.names_a_place(name)}
            if not self._are_walked_between(places):
                yield from ((n, original) for n in names if not self._lie_apart(n, original))

    def _as_twins(self, one: str, other: str) -> Iterator[tuple[str, str]]:
        def fullness(name: str) -> tuple[bool, int]:
            return self._flow.wording.names_a_place(name), len(self._targets[name])

        original, name = sorted((one, other), key=fullness, reverse=True)
        if not self._flow.signs.tells_of_barrier(name) and not self._lie_apart(name, original):
            yield name, original

    def _shorter_names(self, name: str) -> Iterator[str]:
        """What "Hall (dark)", "Hall again" or "Back in the hall" may be a variant of."""
        yield key(re.sub(r"[(\[].{0,200}[)\]]$", "", name))
        wording, words = self._flow.wording, key(name).split()
        for count in range(1, min(len(words), _MOST_ADDED_WORDS + 1)):
            last, first = " ".join(words[-count:]), words[:count]
            if wording.says_only("another_time", last) or words[-count] in ("with", "without"):
                yield " ".join(words[:-count])
            if wording.says_only("going_back", first[0]) and all(map(wording.is_of_going, first)):
                yield " ".join(words[count:])

    def _lie_apart(self, name: str, original: str) -> bool:
        """Whether the compass parts the two, or a passage offers them as different places to go."""
        exits = {step.direction: step.target for step in self._steps[original] if step.direction}
        for step in self._steps[name]:
            usual_target = exits.get(step.direction, step.target) if step.direction else step.target
            is_elsewhere = without_branch(step.target) != without_branch(usual_target)
            if step.direction and (step.target == original or is_elsewhere):
                return True
        ways_in = {step.target: step for step in self._arrivals[original]}
        for step in self._arrivals[name]:
            if step.target == original:
                if step.direction:
                    return True
            elif step.target in ways_in and _differ(step, ways_in[step.target], name):
                return True
        return False

    def _are_walked_between(self, family: set[str]) -> bool:
        """Whether the player goes to and fro among namesakes, as from "Cave" to "Cave 2"."""
        return any(
            step.direction or name in self._targets[step.target]
            for name in family
            for step in self._steps[name]
            if step.target in family and step.target != name
        )


def _differ(to_variant: Lead, to_original: Lead, name: str) -> bool:
    """A hall that lists "Bedroom" and "Bedroom 2" at once leads to two bedrooms."""
    if to_variant.direction and to_original.direction:
        return to_variant.direction != to_original.direction
    texts = {key(to_variant.label), key(to_original.label)} - {""}
    are_offered_together = both(to_variant.guard, to_original.guard) != FALSE
    return without_number(name) != key(name) and len(texts) == 2 and are_offered_together
