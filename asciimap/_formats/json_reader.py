"""Read maps from their JSON form."""

import re
from collections.abc import Iterator

import msgspec
import numpy as np
from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from asciimap._formats import json_schema as schema
from asciimap._model import entries
from asciimap._model.color import parse_color
from asciimap._model.conditions import Condition
from asciimap._model.entries import Entry
from asciimap._model.features import NO_ROOM, Gate, Mention, Reveal, Room, RoomName
from asciimap._model.findings import AsciimapError, Location, Remedy, quote, refusal
from asciimap._model.grid import ALL_SIDES, BY_COMPASS, VOID, hex_glyphs
from asciimap._model.legend import add_features
from asciimap._model.limits import require_cells
from asciimap._model.map import Map
from asciimap._model.origins import EntryOrigin, GridOrigin
from asciimap._model.passage import Passage
from asciimap._model.text import Span

_REMEDY = Remedy(
    terminal="`asciimap convert --to json` shows the form; docs/formats.md describes it.",
    browser="Use the map's Twee, or JSON that asciimap wrote.",
)
_DEEPEST_CONDITION = 110
"""A little deeper than the longest condition that a legend may hold."""


def read_json(passage: Passage, text: str) -> list[Map]:
    """The maps in `text`, which stands in the passage. `exits` and `landing` are derived anew."""
    at = passage.at
    try:
        version = msgspec.json.decode(text, type=schema.Header).version
        if version != schema.VERSION:
            message = (
                f"This is version {version} of the JSON form; we read version {schema.VERSION}."
            )
            raise refusal(at, "bad-json", message, "Upgrade asciimap.")
        maps = msgspec.json.decode(text, type=schema.File).maps
    except (msgspec.DecodeError, UnicodeError, RecursionError) as failure:
        if offset := re.search(r"\(byte (\d+)\)", str(failure)):
            start = len(text.encode()[: int(offset[1])].decode(errors="ignore"))
            at = passage.locate(Span(start, start + 1))
        raise refusal(at, "bad-json", f"This is not our JSON form. {failure}.", _REMEDY) from None
    return [_MapReader(data, at).map() for data in maps]


def _without_walls_in_gaps(map: Map) -> Map:
    """`walls` shows a new game, so it may hold a wall that comes and goes. That is no typed one."""
    faces = [face for door in map.doors if door.is_gap for face in door.faces]
    if not faces:
        return map
    cells = map.typed.copy()
    for cell, side in faces:
        cells[cell.yx] &= ALL_SIDES ^ side
    return replace(map, typed=cells, glyphs=hex_glyphs(cells))


class _MapReader:
    def __init__(self, data: schema.Map, at: Location) -> None:
        self.data = data
        self.at = at
        self.origin = EntryOrigin(at)

    def map(self) -> Map:
        data = self.data
        self._require_grid_sizes()
        walls = np.array(data.walls, np.int8)
        room_numbers = np.array(data.cells or np.minimum(walls, NO_ROOM), np.int32)
        if ((room_numbers < 0) != (walls < 0)).any():
            raise self._refuse("`cells` and `walls` disagree about where the void (-1) is")
        if (walls < 0).all():
            raise self._refuse("no cell is passable")
        cells = np.where(walls < 0, VOID, walls).astype(np.uint8)
        with_rooms = Map(
            data.name,
            cells,
            hex_glyphs(cells),
            GridOrigin(self.at),
            rooms=tuple(self._room(number, room) for number, room in enumerate(data.rooms, 1)),
            room_numbers=room_numbers.clip(NO_ROOM),
            reveals=tuple(self._reveal(reveal) for reveal in data.reveals or ()),
        )
        # Each entry gets an origin of its own, which tells it from another that is just like it.
        distinct = [replace(entry, origin=EntryOrigin(self.at)) for entry in self._entries()]
        complete, errors = add_features(with_rooms, distinct)
        if errors:
            raise AsciimapError(*errors)
        return _without_walls_in_gaps(complete)

    def _require_grid_sizes(self) -> None:
        data = self.data
        require_cells(data.width, data.height, self.at)
        grids = (("walls", data.walls, ALL_SIDES), ("cells", data.cells, len(data.rooms)))
        for key, rows, highest in grids:
            if rows is None:
                continue
            if len(rows) != data.height or any(len(row) != data.width for row in rows):
                raise self._refuse(f"`{key}` is not {data.height} rows of {data.width} numbers")
            if max(map(max, rows)) > highest:
                raise self._refuse(f"`{key}` holds a number over {highest}")

    def _room(self, number: int, room: schema.Room) -> Room:
        color = parse_color(room.color) if room.color else None
        if room.color and not color:
            raise self._refuse(f"{quote(room.color)} is not a colour")
        return Room(
            number,
            room.name,
            room.passage or room.name,
            room.glyph,
            color,
            room.secret,
            self.origin,
            secret_when=self._condition(room.secret_when),
            scenes=tuple(Mention(name, self.at) for name in room.scenes or ()),
            tags=tuple(Mention(tag, self.at) for tag in room.tags or ()),
            names=tuple(
                RoomName(name.text, self._condition(name.when)) for name in room.names or ()
            ),
        )

    def _reveal(self, reveal: schema.Reveal) -> Reveal:
        if max(reveal.rooms, default=0) > len(self.data.rooms):
            raise self._refuse(f"`reveals` holds a number over {len(self.data.rooms)}")
        return Reveal(tuple(reveal.rooms), self._condition(reveal.when))

    def _entries(self) -> Iterator[Entry]:
        data, origin, condition = self.data, self.origin, self._condition
        for door in data.doors:
            side = BY_COMPASS[door.side]
            yield entries.DoorEntry(origin, door.cell, side, self._gate(door), bool(door.gap))
        for stairs in data.stairs:
            yield entries.StairsEntry(origin, stairs.cell, stairs.to, self._gate(stairs))
        for path in data.paths or ():
            gate = self._gate(path)
            yield entries.PathEntry(origin, path.cell, path.way, path.to.cell, path.to.way, gate)
        for mark in data.marks:
            yield entries.MarkEntry(
                origin, mark.cell, mark.symbol, mark.label, condition(mark.when)
            )
        for item in data.items:
            secret = bool(item.secret)
            yield entries.ItemEntry(origin, item.cell, item.name, secret, condition(item.when))
        for actor in data.actors or ():
            when = condition(actor.when)
            yield entries.ActorEntry(origin, actor.symbol, actor.label, actor.variable, when)
        yield from self._entries_about_the_map()

    def _entries_about_the_map(self) -> Iterator[Entry]:
        data, origin = self.data, self.origin
        if data.start:
            yield entries.StartEntry(origin, data.start.cell)
        if data.style:
            yield entries.StyleEntry(origin, data.style)
        if data.picture:
            yield entries.PictureEntry(origin, data.picture)
        if data.player:
            yield entries.PlayerEntry(origin, data.player)
        for ending in data.endings or ():
            yield entries.EndingEntry(origin, ending.passage, ending.label)
        if data.ignored:
            yield entries.IgnoreEntry(origin, tuple(data.ignored))
        if data.language:
            yield entries.LanguageEntry(origin, data.language)

    def _gate(self, way: schema.Gated) -> Gate:
        return Gate(
            (way.locked,) if way.locked else (),
            way.secret,
            way.one_way,
            locked_when=self._condition(way.locked_when),
            secret_when=self._condition(way.secret_when),
            present_when=self._condition(way.when),
        )

    def _condition(self, data: schema.Condition | UnsetType) -> Condition | None:
        return None if data is UNSET else self._read_condition(data, depth=0)

    def _read_condition(self, data: schema.Condition, depth: int) -> Condition:
        if depth > _DEEPEST_CONDITION:
            raise self._refuse("a condition is nested too deeply")
        if data.op in ("and", "or", "not"):
            if data.of is not UNSET and (data.op != "not" or len(data.of) == 1):
                parts = tuple(self._read_condition(part, depth + 1) for part in data.of)
                return Condition(data.op, parts=parts)
        elif data.op == "visited":
            if data.passage is not UNSET:
                return Condition(data.op, data.passage)
        elif data.variable and data.op == "true":
            return Condition(data.op, data.variable)
        elif data.variable and data.value is not UNSET:
            return Condition(data.op, data.variable, data.value)
        raise self._refuse(f"a condition with the op {quote(data.op)} lacks what that op needs")

    def _refuse(self, problem: str) -> AsciimapError:
        message = f"In the map {quote(self.data.name)}, {problem}."
        return refusal(self.at, "bad-json", message, _REMEDY)
