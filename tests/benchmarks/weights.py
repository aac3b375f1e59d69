"""Fit the weights in `asciimap/_draft/clues.py` to the labelled stories that are for tuning.

Run it as `python -m tests.benchmarks.weights`, and copy what it prints. The neighbours' clues
depend on the other weights, so run it again until they settle.
"""

import numpy as np

from asciimap._draft.clues import Clue
from asciimap._draft.flow import Flow
from asciimap._draft.weighing import weigh
from tests.benchmarks.places import labelled, place_of

CLUES = list(Clue)
PLACE_WEIGHT = 2.0
"""A missing room misleads a player more than a room too many."""
TALE_WEIGHT = 0.15
"""A tale gets a chart whatever few of its passages are taken for places."""
PULL = 3.0
"""How hard each weight is drawn to its prior."""
PRIOR = 0.5
PRIORS = {
    Clue.ANY_PASSAGE: -2.0,
    Clue.COMPASS_IN: 1.5,
    Clue.COMPASS_AND_BACK: 2.5,
    Clue.COMPASS_STORY: 4.0,
    Clue.NETWORK: 3.0,
    Clue.COMMON_FATE: -1.5,
    Clue.REFUSES: -8.0,
    Clue.PLACE_NAME: 1.5,
    Clue.DEED_NAME: -2.0,
    Clue.OFF_THE_COMPASS: -2.5,
    Clue.PLACE_TAG: 3.0,
    Clue.NAMED_LIKE_THE_REST: 2.5,
}
"""For what settles the matter in a small story, which the labelled stories seldom are."""
LEAST = 0.2
"""No clue may count against what its reason says."""
PASSAGES_PER_STORY = 40
"""Each story counts as this many passages, so that no long one outweighs the rest."""


def examples(entries):
    """For each passage: which clues it has, whether it is a place, and how much it counts."""
    for entry in entries:
        verdicts, places = weigh(Flow(entry["story"])), place_of(entry)
        share = min(2.0, PASSAGES_PER_STORY / max(1, len(verdicts)))
        share *= 1 if entry["spatial"] else TALE_WEIGHT
        stood_for = {places.get(name) for name in verdicts if places.get(name) == name}
        for name, verdict in verdicts.items():
            is_place = places.get(name) == name
            if name not in places or is_place or places[name] in stood_for:
                has = [clue in verdict.clues for clue in CLUES]
                yield has, is_place, share * (PLACE_WEIGHT if is_place else 1)


def fit(rows):
    """Logistic regression, by projected gradient descent."""
    has, is_place, counts = (np.array(column, float) for column in zip(*rows, strict=True))
    signs = np.sign([clue.weight for clue in CLUES])
    priors = np.array([PRIORS.get(c, PRIOR * sign) for c, sign in zip(CLUES, signs, strict=True)])
    step = 1 / (np.linalg.norm(has.T * counts @ has, 2) / 4 + PULL)
    weights = priors
    for _ in range(4000):
        errors = 1 / (1 + np.exp(-has @ weights)) - is_place
        weights = weights - step * (has.T @ (counts * errors) + PULL * (weights - priors))
        weights = signs * np.maximum(signs * weights, LEAST)
    return dict(zip(CLUES, weights.round(1), strict=True))


if __name__ == "__main__":
    for clue, weight in fit(examples([*labelled("corpus"), *labelled("tuning")])).items():
        print(f"{clue.name} = {weight}")
