"""Match a legend's entries to a grid: the pass from typed words to rooms and doors."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from msgspec.structs import replace

from asciimap._model.conditions import negation
from asciimap._model.entries import (
    ActorEntry,
    BrokenEntry,
    DoorEntry,
    EndingEntry,
    Entry,
    IgnoreEntry,
    ItemEntry,
    LanguageEntry,
    MarkEntry,
    PathEntry,
    PictureEntry,
    Place,
    PlayerEntry,
    RevealEntry,
    StairsEntry,
    StartEntry,
    StyleEntry,
    WallEntry,
)
from asciimap._model.features import (
    Actor,
    Door,
    Ending,
    Gate,
    Item,
    Mark,
    Mention,
    Path,
    PathEnd,
    Reveal,
    Room,
    Stairs,
    Style,
)
from asciimap._model.findings import (
    AsciimapError,
    Finding,
    Location,
    quote,
    refusal,
)
from asciimap._model.grid import COORDINATES, Cell, Side
from asciimap._model.languages import Language
from asciimap._model.map import Map
from asciimap._model.neighbours import doorways
from asciimap._model.origins import EntryOrigin
from asciimap._model.paths import path_end
from asciimap._model.rooms import RoomFinder, add_rooms
from asciimap._model.spare_cells import SpareCells


def apply_legend(grid: Map, entries: Sequence[Entry]) -> tuple[Map, list[Finding]]:
    """The map with every entry that fits it, and an error for each one that does not."""
    with_rooms, room_errors = add_rooms(grid, entries)
    complete, feature_errors = add_features(with_rooms, entries)
    return complete, room_errors + feature_errors


def add_features(map: Map, entries: Sequence[Entry]) -> tuple[Map, list[Finding]]:
    """Add everything but the rooms, which the map already has."""
    builder = _FeatureBuilder(map, entries)
    secret_names = {room.name for room in map.rooms if room.secret}

    def order(entry: Entry) -> int:
        """Stairs choose their cells last, and hidden ones last of all, so they move nothing."""
        if not isinstance(entry, StairsEntry):
            return 0
        return 2 if entry.gate.secret or entry.to in secret_names else 1

    errors: list[Finding] = []
    for entry in sorted(entries, key=order):
        try:
            builder.add(entry)
        except AsciimapError as failure:
            errors += failure.findings
            builder.put_in_doubt(entry)
    return builder.finished_map(), errors


def _refuse_second(first: object, what: str, origin: EntryOrigin) -> None:
    if first is not None:
        raise refusal(origin.at, "bad-entry", f"The map already has {what}.", "Keep one.")


class _FeatureBuilder:
    """Collects the features of a map, one entry at a time."""

    def __init__(self, map: Map, entries: Sequence[Entry]) -> None:
        self.map = map
        self.finder = RoomFinder(map.rooms)
        cells_with_symbols = {
            entry.place
            for entry in entries
            if isinstance(entry, MarkEntry | ItemEntry | StartEntry | StairsEntry)
            and isinstance(entry.place, Cell)
        }
        self.spare_cells = SpareCells(map, cells_with_symbols)
        self.edges_with_lasting_walls = {
            frozenset((entry.place, entry.place.toward(entry.side)))
            for entry in entries
            if isinstance(entry, WallEntry) and entry.when is None and isinstance(entry.place, Cell)
        }
        self.inner_walls: list[tuple[Cell, Side]] = []
        self.doors: dict[frozenset[Cell], Door] = {}
        self.stairs: list[Stairs] = []
        self.paths: list[Path] = []
        self.actors: list[Actor] = []
        self.reveals = list(map.reveals)
        self.marks = list(map.marks)
        self.items: list[Item] = []
        self.start: Cell | None = None
        self.style: Style | None = None
        self.picture: Mention | None = None
        self.player: str | None = None
        self.endings: dict[str, Ending] = {}
        self.ignored: list[str] = []
        self.language: Language | None = None
        self.in_doubt: set[Place] = set()

    def finished_map(self) -> Map:
        return replace(
            self.map,
            inner_walls=tuple(self.inner_walls),
            doors=tuple(self.doors.values()),
            stairs=tuple(self.stairs),
            paths=tuple(self.paths),
            actors=tuple(self.actors),
            reveals=tuple(self.reveals),
            marks=tuple(self.marks),
            items=tuple(self.items),
            start=self.start or self.map.start,
            style=self.style or self.map.style,
            picture=self.picture,
            player=self.player,
            endings=tuple(self.endings.values()),
            ignored=tuple(dict.fromkeys(self.ignored)),
            language=self.language,
            in_doubt=frozenset(self.in_doubt),
        )

    def add(self, entry: Entry) -> None:
        match entry:
            case BrokenEntry():
                self.put_in_doubt(entry)
            case DoorEntry():
                self._add_door(entry)
            case PathEntry():
                self._add_path(entry)
            case WallEntry():
                self._add_wall(entry)
            case ActorEntry(origin, symbol, label, variable, shown_when):
                self.actors.append(Actor(symbol, label, variable, shown_when, origin))
            case RevealEntry(_, rooms, when):
                numbers = tuple(self._room(room.name, room.at).number for room in rooms)
                self.reveals.append(Reveal(numbers, when))
            case StairsEntry(origin, place, to, gate):
                cell = self._cell(place, origin)
                self.stairs.append(Stairs(cell, to, gate, origin, own_gate=gate))
            case MarkEntry(origin, place, symbol, label, shown_when):
                self.marks.append(
                    Mark(self._cell(place, origin), symbol, label, shown_when, origin)
                )
            case ItemEntry(origin, place, name, secret, shown_when):
                self.items.append(Item(self._cell(place, origin), name, secret, shown_when, origin))
            case _:
                self._add_about_the_map(entry)

    def _add_about_the_map(self, entry: Entry) -> None:
        match entry:
            case StartEntry(origin, place):
                _refuse_second(self.start, "a start", origin)
                self.start = self._cell(place, origin)
            case StyleEntry(origin, style):
                _refuse_second(self.style, "a style", origin)
                self.style = style
            case PictureEntry(origin, file):
                _refuse_second(self.picture, "a picture", origin)
                self.picture = Mention(file, origin.locate("name"))
            case PlayerEntry(origin, variable):
                _refuse_second(self.player, "a variable for the player", origin)
                self.player = variable
            case EndingEntry(origin, passage, label):
                _refuse_second(self.endings.get(passage), f"the ending {quote(passage)}", origin)
                self.endings[passage] = Ending(passage, label, origin)
            case IgnoreEntry(_, passages):
                self.ignored += passages
            case LanguageEntry(origin, language):
                _refuse_second(self.language, "a language", origin)
                self.language = language

    def put_in_doubt(self, entry: Entry) -> None:
        """Note what a failed entry names, so that its absence raises no further alarms."""
        match entry:
            case ItemEntry():
                named: Iterable[Place] = [entry.name]
            case DoorEntry() | StairsEntry() | PathEntry():
                named = [end for end in (entry.place, entry.to) if not isinstance(end, Side)]
            case BrokenEntry():
                named = entry.names
            case _:
                named = []
        for place in named:
            room = self.finder.by_word.get(place) if isinstance(place, str) else None
            self.in_doubt.add(room.name if room else place)

    def _room(self, word: str, at: Location) -> Room:
        if word not in self.finder.by_word:
            raise self.finder.refuse(word, at)
        return self.finder.by_word[word]

    def _named_room(self, word: str, origin: EntryOrigin, role: str) -> Room:
        return self.finder.by_word.get(word) or self._room(word, origin.locate(role))

    def _drawn_room(self, word: str, origin: EntryOrigin, role: str) -> Room:
        room = self._named_room(word, origin, role)
        if not len(self.map.cells_of(room)):
            message = f"{quote(room.name)} has no cells."
            remedy = "Draw its glyph in the grid."
            raise refusal(origin.locate(role), "outside-map", message, remedy)
        return room

    def _cell(self, place: Place, origin: EntryOrigin) -> Cell:
        if not isinstance(place, Cell):
            return self.spare_cells.take(self._drawn_room(place, origin, "place"))
        if not self.map.is_passable(place):
            message = f"{self.map.why_impassable(place)}."
            raise refusal(origin.locate("place"), "outside-map", message, COORDINATES)
        return place

    def _add_path(self, entry: PathEntry) -> None:
        origin = entry.origin
        if isinstance(entry.place, Cell) or isinstance(entry.to, Cell):  # As JSON gives them.
            cell, far_cell = self._cell(entry.place, origin), self._cell(entry.to, origin)
        else:
            near = self._drawn_room(entry.place, origin, "place")
            far = self._drawn_room(entry.to, origin, "to")
            cell = path_end(self.map, near, entry.direction, far)
            far_cell = path_end(self.map, far, entry.far_direction, near)
        ends = PathEnd(cell, entry.direction), PathEnd(far_cell, entry.far_direction)
        self.paths.append(Path(*ends, entry.gate, origin))

    def _add_wall(self, entry: WallEntry) -> None:
        cell = self._cell(entry.place, entry.origin)
        edge = frozenset((cell, cell.toward(entry.side)))
        if entry.when is None:
            self.inner_walls.append((cell, entry.side))
        elif (
            self.map.exits.item(cell.yx) & entry.side and edge not in self.edges_with_lasting_walls
        ):
            # A wall that comes and goes is a gap that is there whenever the wall is not.
            gate = Gate(present_when=negation(entry.when))
            self._add_edge(Door(cell, entry.side, gate, entry.origin, is_gap=True))
        else:
            message = "A wall always stands on this edge."
            remedy = "For a way that opens, write a door with a condition."
            raise refusal(entry.origin.locate("side"), "impossible-door", message, remedy)

    def _add_door(self, entry: DoorEntry) -> None:
        if isinstance(entry.to, Side):
            cell, side = self._named_edge(entry, entry.to)
        else:
            cell, side = self._edge_between_rooms(entry, entry.to)
        self._add_edge(Door(cell, side, entry.gate, entry.origin, entry.is_gap))

    def _add_edge(self, door: Door) -> None:
        earlier = self.doors.setdefault(frozenset((door.cell, door.far_cell)), door)
        if earlier.gate != door.gate or (door.gate.one_way and earlier.cell != door.cell):
            message = f"The door on line {earlier.origin.at.line} already stands here."
            remedy = "Keep one, or place the second with: door X,Y SIDE"
            raise refusal(door.origin.at, "impossible-door", message, remedy)

    def _named_edge(self, entry: DoorEntry, side: Side) -> tuple[Cell, Side]:
        cell = self._cell(entry.place, entry.origin)
        if not self.map.is_passable(cell.toward(side)):
            message = f"The door leads nowhere: {self.map.why_impassable(cell.toward(side))}."
            remedy = "Put it on a side that faces another cell."
            raise refusal(entry.origin.locate("side"), "impossible-door", message, remedy)
        return cell, side

    def _edge_between_rooms(self, entry: DoorEntry, to: str) -> tuple[Cell, Side]:
        near = self._named_room(str(entry.place), entry.origin, "place")
        far = self._named_room(to, entry.origin, "to")
        if (near.number, far.number) not in self._doorways:
            message = f"{quote(near.name)} and {quote(far.name)} share no wall."
            remedy = "Draw them side by side, or join them with a path or stairs."
            raise refusal(entry.origin.at, "impossible-door", message, remedy)
        return self._doorways[near.number, far.number]

    @cached_property
    def _doorways(self) -> dict[tuple[int, int], tuple[Cell, Side]]:
        return doorways(self.map.room_numbers)
