"""What to call each room, so that no player reads "loc_k2" or "You are in Go Home"."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from itertools import chain, count, dropwhile, takewhile
from textwrap import shorten

from asciimap._draft.evidence import is_place_mark, prefix_of
from asciimap._draft.flow import Flow, arrivals_of
from asciimap._draft.wording import is_speech, key, parted, without_branch, without_number

_LONGEST_NAME = 36
_CODE = re.compile(r"[_$/\\|<>{}]|[a-z][A-Z](?<!Mc.)|[A-Za-z][.:]?\d|\w[:.]\w|^\S*[a-z]-[a-z]\S*$")
_CLAUSE_END = re.compile(r'[,;:(|.!?"“”]| [-–—] ')
_PART = re.compile(r"[,:/>_] *| - |(?<=[a-z])-(?=[a-z])")
_FEWEST_FILED = 3
"""A start that this many names share only says where they are filed."""
_OPENINGS = ("start", "begin", "beginning", "intro", "opening", "next", "continue")
"""What authors call a passage for its turn in the story, whatever place it shows."""


def name_rooms(flow: Flow, rooms: Sequence[str], taken: Set[str] = frozenset()) -> dict[str, str]:
    """For the places that they are."""
    namer = _Namer(flow, rooms)
    return _each_its_own({room: namer.place_names(room) for room in rooms}, taken)


def name_turns(flow: Flow, rooms: Sequence[str], taken: Set[str] = frozenset()) -> dict[str, str]:
    """For the turns of the tale that they are, on a chart."""
    namer = _Namer(flow, rooms)
    return _each_its_own({room: namer.turn_names(room) for room in rooms}, taken)


def _each_its_own(names_for: Mapping[str, Iterable[str]], taken: Set[str]) -> dict[str, str]:
    """By passage. No two rooms share a name, and none has another's passage or one in `taken`."""
    rooms = list(names_for)
    choices = {room: list(map(_capitalised, names_for[room])) for room in rooms}
    names = {room: room for room in rooms if choices[room][0] == room and room not in taken}
    used = {name.casefold() for name in (*taken, *names)}
    for room in (room for room in rooms if room not in names):
        numbered = (f"{choices[room][-1]} {number}" for number in count(2))
        names[room] = next(
            name
            for name in chain(choices[room], numbered)
            if name.casefold() not in used and (name == room or name not in choices)
        )
        used.add(names[room].casefold())
    return {room: names[room] for room in rooms}


class _Namer:
    def __init__(self, flow: Flow, rooms: Sequence[str]) -> None:
        self._signs, self._wording = flow.signs, flow.wording
        self._arrivals = arrivals_of(flow.steps)
        self._starts = Counter(room[: end.end()] for room in rooms for end in _PART.finditer(room))
        self._headings = Counter(self._signs.headings.get(room) for room in rooms)
        self._locations = Counter(self._signs.locations.get(room) for room in rooms)
        self._reached_by = defaultdict(set)
        for step in chain.from_iterable(flow.steps.values()):
            self._reached_by[key(step.label)].add(step.target)
        self._stems = Counter(map(without_number, rooms))

    def place_names(self, room: str) -> Iterator[str]:
        """The best first. There is always one."""
        wording = self._wording
        own = list(map(without_branch, self._without_filing(room)))
        stated = [name for name in self._stated(room) if self._is_fit(name)]
        labels = [step.label for step in self._arrivals[room] if step.label != room]
        called = _commonest(map(self._place_in_label, labels))
        is_first_part = own[0].endswith(" 1") and self._stems[without_number(room)] == 1
        says_more = stated or (called and " " not in own[0] and not own[0].istitle())
        is_telling = wording.mentions_place(own[0]) or not says_more
        if self._is_fit(own[0]) and is_telling and not is_first_part:
            yield from filter(self._is_fit, own)
        yield from stated
        readable = [self._readable(name, room) for name in own]
        own_words = set(key(readable[0]).split())
        yield from (name for name in called if not own_words.isdisjoint(key(name).split()))
        if wording.mentions_place(readable[0]):
            yield from readable
        yield from called
        yield from filter(self._is_fit, _commonest(map(self._proper_name, labels)))
        yield from filter(None, map(self._place_in, [room, *self._signs.first_sentences(room)]))
        yield from readable

    def turn_names(self, room: str) -> Iterator[str]:
        """The best first. A label is a name if no other passage is reached by it."""
        is_numbered = self._stems[without_number(room)] >= _FEWEST_FILED
        if not (_is_code(room) or is_numbered):
            yield room
        labels = _commonest(step.label.strip(" .") for step in self._arrivals[room])
        own_labels = [label for label in labels if len(self._reached_by[key(label)]) == 1]
        if not any(map(str.isalpha, room)):  # Even half a label says more than a number.
            own_labels += [shorten(each, _LONGEST_NAME, placeholder="…") for each in own_labels]
        for name in (*self._stated(room), *own_labels):
            if not _is_code(name) and len(name) <= _LONGEST_NAME and key(name) not in _OPENINGS:
                yield name
        yield from (self._readable(name, room) for name in self._without_filing(room))

    def _is_fit(self, name: str) -> bool:
        wording = self._wording
        return not (
            _is_code(name)
            or len(name) > _LONGEST_NAME
            or key(name) in _OPENINGS
            or (" " in name and wording.is_deed("movement", name))
            or wording.is_deed("action", name)
            or wording.says("presence", name)
        )

    def _without_filing(self, name: str) -> list[str]:
        """The ends of "Juno, Deck 5, Hangar" whose starts other rooms share, the shortest first."""
        ends = [end.end() for end in _PART.finditer(name) if end.end() < len(name)]
        shared = [end for end in ends if self._starts[name[:end]] >= _FEWEST_FILED]
        return [name[end:] for end in (*reversed(shared), 0)]

    def _stated(self, room: str) -> Iterator[str]:
        """By a heading or a variable that is this room's alone."""
        location, heading = self._signs.locations.get(room), self._signs.headings.get(room)
        if heading and self._headings[heading] == 1:
            heading = re.sub(r"^\W+|^\w+: |(?<![^\w)])[^\w)]+$", "", heading)
            yield heading.capitalize() if heading.isupper() else heading
        if location and self._locations[location] == 1:
            yield location

    def _place_in_label(self, label: str) -> str | None:
        """None for "Leave the shop", which names the place that is left."""
        return None if self._wording.is_deed("leaving", label) else self._place_in(label)

    def _place_in(self, text: str) -> str | None:
        """The "old mill" of "Go north to the old mill", or of "You are in an old mill, alone"."""
        wording = self._wording
        for clause in filter(wording.mentions_place, _CLAUSE_END.split(text)):
            words = clause.split()
            first = next((n for n, word in enumerate(words) if wording.mentions_place(word)), 0)
            before = takewhile(self._may_qualify, reversed(words[max(0, first - 2) : first]))
            after = list(takewhile(self._may_follow, words[first + 1 : first + 4]))
            while after and key(after[-1]) in wording.small_words:
                after.pop()
            name = re.sub(
                r"^\W+|(?<!\W)\W+$", "", " ".join([*[*before][::-1], words[first], *after])
            )
            if self._is_fit(name) and not wording.says("doorway", name.rpartition(" ")[2]):
                return name
        return None

    def _may_qualify(self, word: str) -> bool:
        wording = self._wording
        is_grammar = key(word) in wording.small_words or word.lower() in ("a", "an", "the")
        is_verb = wording.is_of_going(word) or wording.says_only("action", word)
        return wording.is_compass(word) or not (is_grammar or is_verb or not key(word))

    def _may_follow(self, word: str) -> bool:
        """As in "Hall of Kings", "Room 12" and "engine room entrance"."""
        is_part_of_name = word[0].isupper() or word.lstrip("#").isdigit() or word == "of"
        return is_part_of_name or self._wording.mentions_place(word)

    def _proper_name(self, label: str) -> str | None:
        """The "Tin Goose" of "Go to the Tin Goose". A single word may be any button's."""
        words = list(dropwhile(self._wording.is_of_going, label.split()))
        is_proper = all(w[0].isupper() or key(w) in self._wording.small_words for w in words)
        is_told_apart = len(words) > 1 or 0 < len(words) < len(label.split())
        return " ".join(words) if is_proper and is_told_apart and not is_speech(label) else None

    def _readable(self, name: str, room: str) -> str:
        prefix = prefix_of(name)
        if prefix and is_place_mark(prefix):
            name = name.removeprefix(prefix)
        words = re.sub(r"[-_:./\\|$]", " ", parted(name)).split()
        is_only_one = self._stems[without_number(room)] == 1 and len(without_number(room)) > 3
        if len(words) > 1 and words[-1].isdigit() and is_only_one:
            words.pop()
        if self._wording.is_deed("movement", name):
            words = list(dropwhile(self._wording.is_of_going, words)) or words
        return " ".join(words) or name


def _is_code(name: str) -> bool:
    return bool(_CODE.search(name)) or not key(name).strip("0123456789 ")


def _commonest(names: Iterable[str | None]) -> list[str]:
    """The longer first, of those that are as common."""
    counts = Counter(filter(None, names))
    return sorted(counts, key=lambda name: (-counts[name], -len(name)))


def _capitalised(name: str) -> str:
    return name[:1].upper() + name[1:]
