"""A map with no story as a game: the player walks between rooms, and picks up every key."""

from collections import defaultdict

from asciimap._model.findings import NOWHERE
from asciimap._story.play.games import Doubt, Move, Options, State
from asciimap._story.room_links import RoomLink, RoomLinks
from asciimap._story.searches import reachable
from asciimap._story.story import Story


class MapGame:
    """A state has the number of a passage, and then 1 for each key that the player holds."""

    unseen: Doubt | None = None
    work = 0

    def __init__(self, story: Story) -> None:
        maps = story.maps
        names = {(at.map_index, room.number): room.passage for at, room in story.rooms}
        finder = RoomLinks(maps, names)
        self._links: dict[str, list[RoomLink]] = defaultdict(list)
        for area, name in names.items():
            self._links[name] += finder.links_from(area)
        self._rooms = list(self._links)
        self._links |= finder.junctions()
        self._names = list(self._links)
        self._numbers = {name: number for number, name in enumerate(self._names)}
        links = [link for found in self._links.values() for link in found]
        self._keys = sorted({key for link in links for key in link.gate.needed_keys})
        self._items: dict[str, set[str]] = defaultdict(set)
        for index, map in enumerate(maps):
            for item in map.items:
                for name in finder.passages_that_pass(index, item.cell):
                    self._items[name].add(item.name)
        starts = (finder.passages_that_pass(n, m.start) for n, m in enumerate(maps) if m.start)
        self._first = next((name for found in starts for name in found), self._names[0])
        self._at = story.world.at if maps else NOWHERE

    def start(self) -> State:
        return self._arrive((0, *(0 for _ in self._keys)), self._first)

    def passage(self, state: State) -> str:
        return self._names[state[0]]

    def options(self, state: State) -> Options:
        held = {key for key, is_held in zip(self._keys, state[1:], strict=True) if is_held}
        moves = []
        for link in self._links[self.passage(state)]:
            if held.issuperset(link.gate.needed_keys):
                is_up_to_story = link.gate.locked_when or link.gate.present_when
                doubt = Doubt("script", self._at) if is_up_to_story else None
                moves.append(Move(self._arrive(state, link.target), link.label, True, doubt))
        return Options(moves)

    def locked_rooms(self) -> list[str]:
        """Those just behind a lock, to which there is no way without a key."""
        following = {
            name: [link.target for link in links if not link.gate.needed_keys]
            for name, links in self._links.items()
        }
        free = reachable(following, [self._first])
        links = (link for found in self._links.values() for link in found)
        behind = {link.target for link in links if link.gate.needed_keys}
        return [name for name in self._rooms if name in behind - free]

    def gains(self, state: State) -> State:
        return state[1:]

    def progress(self, state: State) -> int:
        return sum(state[1:])

    def merged(self, one: State, other: State) -> State:
        return tuple(map(max, one, other))

    def _arrive(self, state: State, name: str) -> State:
        pairs = zip(self._keys, state[1:], strict=True)
        return self._numbers[name], *(int(has or key in self._items[name]) for key, has in pairs)
