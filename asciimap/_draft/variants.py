"""Passages such as "Kitchen2" and "Hall again", which show a place that has a passage already."""

from collections import defaultdict
from collections.abc import Mapping

from msgspec.structs import replace

from asciimap._draft import labels
from asciimap._draft.flow import Lead, Leads, arrivals_of


def find_variants(steps: Leads) -> dict[str, str]:
    """Each variant, with the passage that it is a variant of."""
    by_key = {labels.key(name): name for name in reversed(steps) if labels.key(name)}
    arrivals = arrivals_of(steps)
    variants = {}
    numbered = defaultdict(list)
    for name in steps:
        keys = [key for key in labels.shorter_names(name) if key != labels.key(name)]
        original = next((by_key[key] for key in keys if key in by_key), None)
        if original and not _lie_apart(steps, arrivals, name, original):
            variants[name] = original
        elif (key := labels.without_number(name)) != labels.key(name) and key in by_key:
            numbered[by_key[key]].append(name)
    for original, names in numbered.items():
        is_row = _are_walked_between(steps, {original, *names})
        if not (is_row or any(_lie_apart(steps, arrivals, name, original) for name in names)):
            variants |= dict.fromkeys(names, original)
    return {name: original for name, original in variants.items() if original not in variants}


def merged(steps: Leads, variants: Mapping[str, str]) -> Leads:
    """The steps, as if each variant were a part of its original."""
    result: Leads = {name: [] for name in steps if name not in variants}
    for name, found in steps.items():
        result[variants.get(name, name)] += [
            replace(step, target=variants[step.target]) if step.target in variants else step
            for step in found
        ]
    return result


def _lie_apart(steps: Leads, arrivals: Leads, name: str, original: str) -> bool:
    """Whether the compass parts the two, or a passage offers them as different places to go."""
    exits = {step.direction: step.target for step in steps[original] if step.direction}
    for step in steps[name]:
        usual_target = exits.get(step.direction, step.target) if step.direction else step.target
        if step.direction and (step.target == original or step.target != usual_target):
            return True
    ways_in = {step.target: step for step in arrivals[original]}
    for step in arrivals[name]:
        if step.target == original:
            if step.direction:
                return True
        elif step.target in ways_in and _differ(step, ways_in[step.target], name):
            return True
    return False


def _differ(to_variant: Lead, to_original: Lead, name: str) -> bool:
    """A hall that lists "Bedroom" and "Bedroom 2" leads to two bedrooms."""
    if to_variant.direction and to_original.direction:
        return to_variant.direction != to_original.direction
    is_numbered = labels.without_number(name) != labels.key(name)
    texts = {labels.key(to_variant.label), labels.key(to_original.label)} - {""}
    return is_numbered and len(texts) == 2


def _are_walked_between(steps: Leads, family: set[str]) -> bool:
    """Whether the player goes to and fro among namesakes, as from "Cave" to "Cave 2"."""
    inner = [
        (name, step)
        for name in family
        for step in steps[name]
        if step.target in family and step.target != name
    ]
    pairs = {(name, step.target) for name, step in inner}
    return any(step.direction or (step.target, name) in pairs for name, step in inner)
