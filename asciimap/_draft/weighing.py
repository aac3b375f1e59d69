"""Work out which passages are rooms, when the author has not said, by adding up the clues."""

from collections.abc import Iterable

from msgspec import Struct

from asciimap._draft.clues import Clue
from asciimap._draft.evidence import Evidence
from asciimap._draft.flow import Flow
from asciimap._draft.play import steps_within_play
from asciimap._draft.variants import find_variants, merged

_CERTAIN = 3.0
"""The score at which a passage counts as one whole place."""
_LEAST_SHARE = 0.02
_MANY_PLACES = 5
_WALKED = {Clue.COMPASS_AND_BACK, Clue.COMPASS_IN, Clue.TWO_WAY}
"""A player moves among such places, and does not only pass through them."""
_IMPLIED = {
    Clue.NAMED_LIKE_THE_REST: Clue.PLACE_NAME,
    Clue.PLACE_NAME: Clue.PLACE_IN_NAME,
    Clue.JOINS_PLACES: Clue.BESIDE_PLACE,
    Clue.COMPASS_AND_BACK: Clue.COMPASS_IN,
}


class Verdict(Struct, frozen=True):
    clues: frozenset[Clue]

    @property
    def score(self) -> float:
        """The log odds that the passage is a place."""
        return _sum(self.clues)

    @property
    def is_place(self) -> bool:
        return self.score >= 0

    @property
    def telling_clues(self) -> frozenset[Clue]:
        """Less those that go without saying."""
        implied = (_IMPLIED[clue] for clue in self.clues & _IMPLIED.keys())
        return self.clues - {Clue.ANY_PASSAGE, *implied}


def weigh(flow: Flow) -> dict[str, Verdict]:
    """For each passage in play that is no variant of another, in the order of the story."""
    steps = steps_within_play(flow)
    steps = merged(steps, find_variants(flow, steps))
    evidence = Evidence(flow, steps)
    clues = {name: evidence.about(name) for name in steps}
    likely = {name for name, own in clues.items() if _sum(own) >= 0}
    for name, clue in evidence.from_neighbours(likely):
        clues[name].add(clue)
    return {name: Verdict(frozenset(own)) for name, own in clues.items()}


def make_a_world(flow: Flow, verdicts: dict[str, Verdict]) -> bool:
    """Whether the places are what the story is made of, and not a few settings in a long tale."""
    places = [verdict for verdict in verdicts.values() if verdict.is_place]
    walked = [place for place in places if not _WALKED.isdisjoint(place.clues)]
    is_mostly_places = 2 * len(places) > len(verdicts)
    is_walked = _amount(walked) >= _LEAST_SHARE * len(flow.passages)
    return len(places) > 1 and (is_mostly_places or is_walked or _amount(places) >= _MANY_PLACES)


def _amount(places: Iterable[Verdict]) -> float:
    """How many they are, where a doubtful one counts for less."""
    return sum(min(1.0, place.score / _CERTAIN) for place in places)


def _sum(clues: Iterable[Clue]) -> float:
    return round(sum(clue.weight for clue in clues), 6)  # The order of a set must not matter.
