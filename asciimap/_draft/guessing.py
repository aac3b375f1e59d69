"""Work out which passages are rooms, when the author has not said."""

from collections import defaultdict
from collections.abc import Set

from asciimap._draft import labels
from asciimap._draft.flow import MOST_ROOMS_FOR_A_WAY, Flow, Leads, arrivals_of
from asciimap._draft.play import steps_within_play
from asciimap._draft.variants import find_variants, merged
from asciimap._story.searches import strong_components

_FEWEST_PLACES_TO_BE_SURE = 3
_LEAST_SHARE_OF_STORY = 0.5
"""Weak signs of places count only where they hold for this share of the passages in play."""


def guess_rooms(flow: Flow) -> list[str]:
    """The passages that a player comes back to or moves between, in the order of the story.

    A branching tale has none, even if a few of its choices loop.
    """
    steps = steps_within_play(flow)
    variants = find_variants(steps)
    start = variants.get(flow.start, flow.start)
    playable = {variants.get(name, name) for name in flow.reachable() if name in steps}
    links = _Links(merged(steps, variants))
    compass_rooms = _ends_of_compass_links(links.steps)
    rooms = {name for name in playable if links.is_room(name)} | compass_rooms
    if start in playable and links.may_be_place(start) and links.both_ways(start) & rooms:
        rooms.add(start)
    named = {name for name in playable if labels.names_a_place(name) and not labels.is_going(name)}
    if len(named) >= max(_FEWEST_PLACES_TO_BE_SURE, _LEAST_SHARE_OF_STORY * len(playable)):
        rooms |= named
    near = links.places_near(rooms) & playable
    is_sure = links.go_by_compass(compass_rooms, playable)
    is_sure = is_sure or len(near & named) >= _FEWEST_PLACES_TO_BE_SURE
    if not (is_sure or links.make_a_world(rooms, playable)):
        return []
    rooms |= named & {start}
    return [name for name in flow.passages if name in rooms or name in near]


class _Links:
    def __init__(self, steps: Leads) -> None:
        self.steps = steps
        self.arrivals = arrivals_of(steps)
        self.targets = {name: {s.target for s in steps[name]} - {name} for name in steps}
        self.sources = {name: {s.target for s in self.arrivals[name]} - {name} for name in steps}
        self.circuit = strong_components({name: list(own) for name, own in self.targets.items()})
        self._deeds_and_things = {
            name for name in steps if labels.is_action(name) or labels.names_a_thing(name)
        }

    def may_be_place(self, name: str) -> bool:
        return name not in self._deeds_and_things

    def both_ways(self, name: str) -> set[str]:
        return self.targets[name] & self.sources[name]

    def is_called_a_place(self, name: str) -> bool:
        """By its name, or by a link such as "Go to the Drum"."""
        is_goal = any(labels.is_movement(step.label) for step in self.arrivals[name])
        return labels.names_a_place(name) or is_goal

    def is_room(self, name: str) -> bool:
        """Whether the player can come back to it, and it is more than a scene."""
        onward, sources = (
            {other for other in linked[name] if self.circuit[other] == self.circuit[name]}
            for linked in (self.targets, self.sources)
        )
        if not onward or not self.may_be_place(name):
            return False
        if self.is_called_a_place(name):
            return True
        if all(labels.is_action(step.label) for step in self.arrivals[name]):
            return False
        neighbours = list(filter(self.may_be_place, self.both_ways(name)))
        return len(neighbours) > 1 or (len(onward) > 1 and len(sources) > 1)

    def go_by_compass(self, compass_rooms: Set[str], playable: Set[str]) -> bool:
        """Whether compass links are more than one choice in a tale, such as "Head north"."""
        can_return = any(
            step.direction and self.circuit[name] == self.circuit[step.target]
            for name in compass_rooms
            for step in self.steps[name]
        )
        is_much_of_story = len(compass_rooms) >= max(1, _LEAST_SHARE_OF_STORY * len(playable))
        return can_return or is_much_of_story or len(compass_rooms) > _FEWEST_PLACES_TO_BE_SURE

    def make_a_world(self, rooms: Set[str], playable: Set[str]) -> bool:
        """Whether these are the places of a story, and not loops among its choices."""
        beside = {other for room in rooms for other in self.both_ways(room)}
        if len(rooms | beside) < _LEAST_SHARE_OF_STORY * len(playable):
            return False
        # In any language, one can walk back the way that one came.
        walkable = sum(not rooms.isdisjoint(self.both_ways(room)) for room in rooms)
        return any(map(labels.names_a_place, rooms)) or walkable >= max(2, len(rooms) / 2)

    def places_near(self, rooms: Set[str]) -> set[str]:
        """Those that are visited once, such as a porch, up to two links from another place."""
        found = set(rooms)
        queue = list(rooms)
        crossed: set[str] = set()
        for room in queue:
            near = self.targets[room] | self.sources[room]
            for between in near - found - crossed:
                crossed.add(between)
                near = near | self.targets[between] | self.sources[between]
            new = [name for name in near - found if labels.names_a_place(name)]
            found.update(new)
            queue += new
        return found


def _ends_of_compass_links(steps: Leads) -> set[str]:
    """Up and down count only beside true compass links, or where they answer each other."""
    moves = [(name, step) for name, found in steps.items() for step in found if step.direction]
    pairs = {(name, step.target) for name, step in moves}
    has_compass = any(step.direction not in ("up", "down") for _, step in moves)
    sources = defaultdict(set)
    for name, step in moves:
        sources[step.target].add(name)
    ends = set()
    for name, step in moves:
        # Several rooms share a passage that says "You can't go that way", and it leads nowhere.
        is_refusal = not steps[step.target] and len(sources[step.target]) > MOST_ROOMS_FOR_A_WAY
        if (has_compass or (step.target, name) in pairs) and not is_refusal:
            ends |= {name, step.target}
    return ends
