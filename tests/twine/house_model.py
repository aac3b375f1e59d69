"""What a player of house.twee may know, by the rules in docs/minimap.md and docs/maps.md.

The legend is written out again here, with Python for its conditions, so that this oracle shares
no code with asciimap.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple


def always(game):
    return True


def never(game):
    return False


def is_hot(game):
    return (game.get("heat") or 0) > 3


def carries(game, thing):
    return thing in (game.get("bag") or [])


class Way(NamedTuple):
    kind: str
    start: str
    end: str
    one_way: bool = False
    key: str | None = None
    is_present: Callable = always
    is_locked: Callable = never
    is_secret: Callable = never

    @property
    def name(self):
        return f"{'-'.join(sorted([self.start, self.end]))} {self.kind}"

    def leads(self, source, target):
        if (source, target) == (self.start, self.end):
            return True
        return not self.one_way and (target, source) == (self.start, self.end)


HOUSE = {"Porch", "Hall", "Kitchen", "Study", "Nook", "Garden", "Crypt", "Vault", "Bunker"}
ROOF = {"Attic", "Tank", "Loft"}
MAIN_PASSAGES = {room: room for room in HOUSE | ROOF} | {"Porch": "Front step"}
SCENES = {"Doormat": "Porch", "Clock": "Hall", "Floor plan": "Hall", "Pantry": "Kitchen"}
ROOM_OF_PASSAGE = {passage: room for room, passage in MAIN_PASSAGES.items()} | SCENES
ROOM_OF_CELL = {"7,2": "Nook"}
NO_TRAVEL = {"Garden"}

WAYS = [
    Way("door", "Porch", "Hall"),
    Way("door", "Hall", "Kitchen", key="key"),
    Way("door", "Hall", "Study", is_locked=lambda game: not game.get("lever")),
    Way("door", "Kitchen", "Vault", is_locked=lambda game: not game.get("lever")),
    Way("path", "Kitchen", "Bunker"),
    Way("door", "Study", "Nook", is_secret=always),
    Way("door", "Hall", "Nook", is_present=is_hot),
    Way("path", "Kitchen", "Garden", one_way=True),
    Way("path", "Garden", "Porch", is_present=lambda game: (game.get("cook") or {}).get("awake")),
    Way("path", "Garden", "Garden"),
    Way("path", "Garden", "Hall", one_way=True),
    Way("path", "Porch", "Crypt", is_secret=lambda game: not game.get("lever")),
    Way("path", "Nook", "Crypt"),
    Way("stairs", "Study", "Attic", is_secret=lambda game: not carries(game, "ladder")),
    Way("door", "Attic", "Tank"),
    Way("door", "Tank", "Loft", is_locked=lambda game: game.get("mood") == "angry"),
    Way("path", "Loft", "Attic", one_way=True),
]
# The links that bring the player into a room by none of its ways.
GOING_ROUND = {"Come round", "Tumble down the hatch", "Sleepwalk"}
ITEMS = [
    ("Porch", "key", lambda game: not any(way.key == "key" for way in game.passed_ways)),
    ("Kitchen", "candle", lambda game: not carries(game, "candle")),
]
MARKS = [
    ("Hall", "Fire", lambda game: is_hot(game) or game.get("mood") == "angry"),
    ("Garden", "Well", always),
    ("Loft", "Bats", lambda game: not game.has_visited("Dream")),
]
SET_ON_ARRIVAL = {
    "Doormat": {"ghost": "Clock"},
    "Clock": {"lever": True},
    "Pantry": {"bag": ["candle"]},
    "Dream": {"diary": True},
}


class Visit(NamedTuple):
    passage: str
    way: Way | None = None
    """The one that the player really came by."""
    is_bounced: bool = False
    met_a_lock: bool = False
    was_let_in: bool = False
    """Whether that lock opened while they stood before it."""

    @property
    def is_refused(self):
        return self.is_bounced or (self.met_a_lock and not self.was_let_in)


@dataclass
class Game:
    can_bounce: bool
    history: list[Visit] = field(default_factory=lambda: [Visit("Front step")])
    variables: dict = field(default_factory=dict)

    def go(self, passage, label=None):
        """With no link's label, it is a jump on the map."""
        target = ROOM_OF_PASSAGE.get(passage)
        is_walk = label and label not in GOING_ROUND and target != self.here
        way = next((way for way in WAYS if is_walk and way.leads(self.here, target)), None)
        if passage == "Bunker" and self.can_bounce and not self.get("lever"):
            self.history += [Visit(passage, is_bounced=True), Visit("Kitchen")]
        else:
            met_a_lock = passage == "Vault" and not self.get("lever")
            self.history.append(Visit(passage, way, met_a_lock=met_a_lock))
        self.variables.update(SET_ON_ARRIVAL.get(passage, {}))

    def set(self, variables, *, is_rewound=False):
        """`is_rewound` says that all since the arrival in this passage has been taken back."""
        self.variables.update(variables)
        last = self.history[-1]
        was_let_in = bool(self.get("lever")) or (last.was_let_in and not is_rewound)
        self.history[-1] = last._replace(was_let_in=was_let_in)

    def get(self, name):
        return self.variables.get(name)

    def has_visited(self, passage):
        return any(visit.passage == passage for visit in self.history)

    @property
    def passage(self):
        return self.history[-1].passage

    @property
    def visits_to_rooms(self):
        return [
            visit
            for visit in self.history
            if visit.passage in ROOM_OF_PASSAGE and not visit.is_refused
        ]

    @property
    def here(self):
        """A passage that is on no map leaves the player in the last room."""
        return ROOM_OF_PASSAGE[self.visits_to_rooms[-1].passage]

    @property
    def seen(self):
        return {ROOM_OF_PASSAGE[visit.passage] for visit in self.visits_to_rooms}

    @property
    def passed_ways(self):
        return [visit.way for visit in self.history if visit.way]

    @property
    def secret_rooms(self):
        secret = {"Nook"} if self.get("diary") else {"Nook", "Crypt"}
        return secret - self.seen

    @property
    def known(self):
        revealed = set()
        if self.has_visited("Floor plan"):
            revealed |= (HOUSE & self._reached_openly()) - self.secret_rooms
        if self.get("diary"):
            revealed.add("Loft")
        return revealed - self.seen

    def name_of(self, room):
        if room == "Study" and is_hot(self) and not self.get("lever"):
            return "Ruin"
        if room == "Study" and self.get("diary"):
            return "Den"
        return room

    def is_locked(self, way):
        return way not in self.passed_ways if way.key else way.is_locked(self)

    def may_know(self, way):
        """Whether the way is there, and neither it nor a room at its ends is still a secret."""
        return way.is_present(self) and not self._is_hidden(way)

    def _is_hidden(self, way):
        if way.is_secret not in (always, never) and not way.is_secret(self):
            return False  # It has been found, wherever it leads.
        is_secret = way.is_secret(self) and way not in self.passed_ways
        return is_secret or bool({way.start, way.end} & self.secret_rooms)

    def _reached_openly(self):
        open_ways = [way for way in WAYS if not self._is_hidden(way)]
        reached = list(self.seen)
        for room in reached:
            others = (HOUSE | ROOF).difference(reached)
            reached += [other for other in others if any(w.leads(room, other) for w in open_ways)]
        return set(reached)

    def is_drawn(self, way, rooms):
        """Whether it shows on a map where these rooms are seen or known."""
        if way.kind == "path" and way.one_way:
            return self.may_know(way) and way.start in rooms
        return self.may_know(way) and (way.start in rooms or way.end in rooms)

    def can_follow(self, label, passage):
        """Whether a fair story would offer this link. Only a plain secret can be stumbled on."""
        target = ROOM_OF_PASSAGE.get(passage, self.here)
        if label in GOING_ROUND or passage == "Vault":
            return True
        return target == self.here or any(
            way.leads(self.here, target)
            and way.is_present(self)
            and not way.is_locked(self)
            and (way.is_secret is always or not way.is_secret(self))
            for way in WAYS
        )

    def jump_targets(self):
        """The visited rooms on this map to which the player knows an open way."""
        if self.passage != MAIN_PASSAGES[self.here] or self.passage in NO_TRAVEL:
            return set()
        open_ways = [way for way in WAYS if self.may_know(way) and not self.is_locked(way)]
        reached = [self.here]
        for room in reached:
            others = self.seen.difference(reached)
            reached += [other for other in others if any(w.leads(room, other) for w in open_ways)]
        return set(reached[1:]) & self.floor

    @property
    def floor(self):
        return HOUSE if self.here in HOUSE else ROOF

    def view(self):
        """All that the minimap should display."""
        seen, known = self.seen & self.floor, self.known & self.floor
        ways = [way for way in WAYS if self.is_drawn(way, seen | known)]
        beyond = {
            room
            for way in ways
            if way.kind != "stairs" and self.is_drawn(way, seen)
            for room in (way.start, way.end)
        }
        return {
            "caption": [self.name_of(self.here)],
            "here": [self.here],
            "seen": seen,
            "known": known,
            "hint": beyond - seen - known,
            "drawn": seen | known | beyond,
            "names": [self.name_of(room) for room in seen | known],
            "ways": [way.name for way in ways],
            "locked": [way.name for way in ways if self.is_locked(way)],
            "labels": self._labels(seen, known),
        }

    def _labels(self, seen, known):
        labels = [label for room, label, holds in ITEMS if room in seen and holds(self)]
        labels += [label for room, label, holds in MARKS if room in seen | known and holds(self)]
        place = self.get("ghost")
        haunted = (ROOM_OF_PASSAGE | ROOM_OF_CELL).get(place, place)
        if haunted in seen:
            labels.append(f"Ghost in {haunted}")
        return labels
