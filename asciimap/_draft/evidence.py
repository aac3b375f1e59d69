"""Gather the clues about each passage."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Set
from functools import cached_property

from asciimap._draft.clues import Clue
from asciimap._draft.flow import MOST_ROOMS_FOR_A_WAY, Flow, Leads, arrivals_of
from asciimap._draft.wording import is_speech, key
from asciimap._story.searches import strong_components

_PLACE_MARK = re.compile(r"(?:loc|location|rm|room|place|area|zone)s?", re.IGNORECASE)
_PREFIX = re.compile(r"([^\W_]+)(?:[-_:./]|(?<=[a-z])(?=[A-Z]))\S")
_LONGEST_NAME = 4
"""In words, less those such as "the"."""
_LONGEST_REFUSAL = 120
"""In characters."""
_FEWEST_KIN = 3
_NEARLY_ALL = 0.9

Findings = dict[Clue, object]
"""A clue is found if its value is true."""


def prefix_of(name: str) -> str | None:
    """The "loc" of "loc-barn", "loc_barn" or "locBarn"."""
    found = _PREFIX.match(name)
    return found[1] if found else None


def is_place_mark(word: str | None) -> bool:
    return _PLACE_MARK.fullmatch(word or "") is not None


class Evidence:
    """`steps` are those within play, with each variant merged into its original."""

    def __init__(self, flow: Flow, steps: Leads) -> None:
        self._flow, self._wording, self._signs = flow, flow.wording, flow.signs
        self._steps = {name: [s for s in steps[name] if s.target != name] for name in steps}
        self._arrivals = arrivals_of(self._steps)
        self._targets = {name: {s.target for s in self._steps[name]} for name in steps}
        self._sources = {name: {s.target for s in self._arrivals[name]} for name in steps}
        self._both_ways = {name: self._targets[name] & self._sources[name] for name in steps}
        self._on_compass = {
            end
            for name in steps
            for s in self._steps[name]
            if s.direction
            for end in (name, s.target)
        }
        self._circuit = strong_components({name: list(own) for name, own in self._targets.items()})
        self._reached = set(flow.reachable())
        self._heading_counts = Counter(self._signs.headings.get(name) for name in steps)
        self._location_counts = Counter(self._signs.locations.get(name) for name in steps)

    def about(self, name: str) -> set[Clue]:
        found = self._shape(name) | self._name(name) | self._labels(name) | self._text(name)
        return {Clue.ANY_PASSAGE, *(clue for clue, holds in found.items() if holds)}

    def from_neighbours(self, likely: Set[str]) -> Iterator[tuple[str, Clue]]:
        """`likely` are the passages that are places by their own clues."""
        named = set(filter(self._wording.names_a_place, self._steps))
        is_story_of_places = len(likely | named) >= len(self._steps) / 3
        moves_by_compass = len(likely & self._on_compass) > 2 / 3 * len(likely)
        places_offered = {name: len(targets & likely) for name, targets in self._targets.items()}
        for name, sources in self._sources.items():
            others = sum(len(self._targets[source]) - 1 for source in sources)
            places = sum(places_offered[source] - (name in likely) for source in sources)
            found: Findings = {
                Clue.AMONG_PLACES: others and places >= 2 / 3 * others,
                Clue.AMONG_OTHERS: others > 1 and places < others / 3,
                Clue.BETWEEN_PLACES: places_offered[name] > 1,
                Clue.BESIDE_PLACE: self._both_ways[name] & likely,
                Clue.JOINS_PLACES: len(self._both_ways[name] & likely) > 1,
                Clue.STORY_OF_PLACES: is_story_of_places,
                Clue.NAMED_LIKE_THE_REST: is_story_of_places and name in named,
                Clue.OFF_THE_COMPASS: moves_by_compass
                and name not in self._on_compass
                and self._targets[name] <= sources,
            }
            yield from ((name, clue) for clue, holds in found.items() if holds)
        for kin in self._kin.values():
            if len(kin) >= _FEWEST_KIN:
                places = len(kin & likely)
                for name in kin:
                    share = (places - (name in likely)) / (len(kin) - 1)
                    if share >= 0.5 or share <= 0.1:
                        yield name, Clue.KIN_ARE_PLACES if share >= 0.5 else Clue.KIN_ARE_NOT

    @cached_property
    def _kin(self) -> Mapping[str, set[str]]:
        """By each tag and each prefix that tells passages apart, those that have it."""
        kin = defaultdict(set)
        for name in self._steps:
            for mark in (*self._flow.story.passages[name].tags, prefix_of(name)):
                kin[mark].add(name)
        most = _NEARLY_ALL * len(self._steps)
        return {mark: names for mark, names in kin.items() if mark and len(names) <= most}

    def _shape(self, name: str) -> Findings:
        flow, steps = self._flow, self._steps[name]
        targets, sources, both_ways = (
            self._targets[name],
            self._sources[name],
            self._both_ways[name],
        )
        returns = both_ways | set(filter(flow.goes_back, targets))
        returns |= sources if flow.goes_back(name) else set()
        near = targets | {name}
        only_returns = targets <= sources and len(targets) < 2
        return {
            Clue.COMPASS_IN: any(step.direction for step in self._arrivals[name]),
            Clue.COMPASS_OUT: any(step.direction for step in steps),
            Clue.COMPASS_AND_BACK: any(step.direction for step in steps if step.target in returns)
            or any(step.direction for step in self._arrivals[name] if step.target in returns),
            Clue.COMPASS_STORY: name in self._on_compass
            and len(self._on_compass) >= _NEARLY_ALL * len(self._steps),
            Clue.TWO_WAY: both_ways,
            Clue.HUB: len(both_ways) > 1,
            Clue.NETWORK: len(both_ways) > 1
            and any(not self._both_ways[each] <= near for each in both_ways),
            Clue.CROSSING: len(targets) > 1 and len(sources) > 1,
            Clue.IN_CIRCUIT: any(self._circuit[each] == self._circuit[name] for each in targets),
            Clue.RETURNED_START: name == flow.start and both_ways,
            Clue.ONE_WAY_ON: len(targets) == 1,
            Clue.ONLY_BACK: not targets and flow.goes_back(name),
            Clue.ENDS: name in flow.endings,
            Clue.UNREACHED: name not in self._reached,
            Clue.COMMON_FATE: len(sources - returns) >= MOST_ROOMS_FOR_A_WAY > len(returns),
            Clue.SAME_CHOICES: len(targets) > 1
            and any(targets - {source} <= self._targets[source] for source in sources),
            Clue.SETS_AND_RETURNS: only_returns and flow.story.graph.page(name).effects,
            Clue.JUMPS_ON: steps and all(step.is_jump for step in steps),
            Clue.REFUSES: only_returns
            and self._signs.tells_of_barrier(name)
            and sum(map(len, self._signs.lines(name))) <= _LONGEST_REFUSAL,
        }

    def _name(self, name: str) -> Findings:
        wording, words = self._wording, key(name)
        tags, sources = self._flow.story.passages[name].tags, self._sources[name]
        is_numbered = words[-1:].isdigit()
        is_walked_to = self._both_ways[name] or any(step.direction for step in self._arrivals[name])
        is_errand = wording.is_deed("movement", name) and not (
            wording.mentions_place(name) or wording.tells_of_ways(name)
        )
        capitals = sum(word[0].isupper() for word in name.split())
        length = sum(word not in wording.small_words for word in words.split())
        return {
            Clue.PROPER_NAME: length > 1 and " " in name and capitals >= length,
            Clue.PLACE_NAME: wording.names_a_place(name),
            Clue.PLACE_IN_NAME: wording.mentions_place(name),
            Clue.PLACE_TAG: any(is_place_mark(tag) and tag in self._kin for tag in tags),
            Clue.PLACE_PREFIX: is_place_mark(prefix_of(name)),
            Clue.THING_NAME: wording.names_a_thing(name),
            Clue.DEED_NAME: self._is_deed(name) or is_errand,
            Clue.LONG_NAME: length > _LONGEST_NAME,
            Clue.PART_OF_NAME: not is_numbered
            and any(words.startswith(f"{key(s)} ") for s in sources),
            Clue.NUMBERED_SEQUEL: is_numbered and len(sources) < 2 and not is_walked_to,
        }

    def _labels(self, name: str) -> Findings:
        wording, arrivals = self._wording, self._arrivals[name]
        labels_in = {step.label for step in arrivals if step.label}
        labels_out = {step.label for step in self._steps[name]}
        by_name = {step.target for step in arrivals if key(step.label) == key(name)}
        return {
            Clue.GONE_TO: any(wording.is_deed("movement", label) for label in labels_in),
            Clue.GONE_BACK_TO: any(wording.says("going_back", label) for label in labels_in),
            Clue.CALLED_A_PLACE: any(map(wording.names_a_place, labels_in)),
            Clue.CALLED_BY_NAME: len(by_name) > 1,
            Clue.ONLY_DEEDS_LEAD: labels_in and all(map(self._is_deed, labels_in)),
            Clue.CALLED_A_THING: labels_in and all(map(wording.names_a_thing, labels_in)),
            Clue.THROUGH_DOOR: any(
                step.hint or (wording.says("doorway", step.label) and step.label != name)
                for step in arrivals
            ),
            Clue.LEFT: any(wording.is_deed("leaving", label) for label in labels_out),
            Clue.GOES_ON: any(wording.is_deed("movement", label) for label in labels_out),
        }

    def _text(self, name: str) -> Findings:
        wording, signs = self._wording, self._signs
        heading, location = signs.headings.get(name), signs.locations.get(name)
        has_own_heading = heading and self._heading_counts[heading] == 1
        has_own_location = location and self._location_counts[location] == 1
        opening = signs.first_sentences(name)
        return {
            Clue.OWN_LOCATION: has_own_location,
            Clue.NO_OWN_LOCATION: not location and len(self._location_counts) > _FEWEST_KIN,
            Clue.HEADING: has_own_heading,
            Clue.PLACE_HEADING: has_own_heading and wording.names_a_place(heading or ""),
            Clue.SAYS_WHERE: any(wording.says("presence", sentence) for sentence in opening),
            Clue.OPENS_WITH_PLACE: opening and wording.mentions_place(opening[0]),
            Clue.TELLS_OF_WAYS: any(map(wording.tells_of_ways, signs.lines(name))),
            Clue.TALK: any(sentence.lstrip()[0] in '"“„«「' for sentence in opening),
        }

    def _is_deed(self, text: str) -> bool:
        return is_speech(text) or self._wording.is_deed("action", text)
