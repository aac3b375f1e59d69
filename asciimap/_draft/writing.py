"""Type up a floor as an author would: its grid, and a legend in reading order."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from msgspec.structs import replace

from asciimap._changes.rooms import room_entry
from asciimap._draft.connections import DraftedWay
from asciimap._draft.glyphs import glyphs_by_passage
from asciimap._draft.layout.drawing import Doorway
from asciimap._draft.layout.floor import Floor
from asciimap._draft.places import Places
from asciimap._model.conditions import Condition, negation
from asciimap._model.features import NO_ROOM, Style
from asciimap._model.grid import Labels, glyph_rows
from asciimap._model.neighbours import doorways
from asciimap._syntax.condition import write_condition
from asciimap._syntax.quoting import write_text

_LONGEST_LINE = 100


def write_floor(
    rooms: Sequence[str],
    connections: Sequence[DraftedWay],
    floor: Floor,
    stairs: Sequence[DraftedWay],
    places: Places,
    style: Style,
) -> str:
    """The body of a map's passage. `stairs` are those that are entered on this floor."""
    room_numbers = floor.cells.clip(NO_ROOM)
    numbers, first_cells = np.unique(room_numbers, return_index=True)
    first_cell = {rooms[n - 1]: at for n, at in zip(numbers, first_cells, strict=True) if n}
    in_order = sorted(rooms, key=first_cell.__getitem__)
    glyphs = glyphs_by_passage({room: places.name_of(room) for room in in_order})

    def reading_order(connection: DraftedWay) -> list[int]:
        return sorted(
            first_cell.get(room, floor.cells.size)
            for room in (connection.source, connection.target)
        )

    ways = sorted(
        zip(connections, floor.doorways, strict=True), key=lambda way: reading_order(way[0])
    )
    door_writer = _DoorWriter(room_numbers, glyphs, first_cell)
    sections = [
        [] if style == "plan" else [f"style {style}"],
        [named_room_entry(glyphs[room], room, places.name_of(room)) for room in in_order],
        [entry for room in in_order for entry in scene_entries(glyphs[room], places.scenes[room])],
        [entry for way, doors in ways if doors for entry in door_writer.entries(way, doors)],
        [path_entry(way, glyphs) for way, doors in ways if not doors]
        + [
            stairs_entry(way, glyphs[way.source], places.name_of(way.target))
            for way in sorted(stairs, key=reading_order)
        ]
        + ([f"start {glyphs[places.start]}"] if places.start in glyphs else [])
        + ([f"player at ${places.player_variable}"] if places.player_variable else []),
    ]
    code_points = np.array([ord("."), *(ord(glyphs[room]) for room in rooms)], np.uint32)
    grid = np.where(floor.cells < 0, np.uint32(ord("0")), code_points[room_numbers])
    legend = "\n\n".join("\n".join(section) for section in sections if section)
    return "\n".join([*glyph_rows(grid), "legend:", legend])


def named_room_entry(glyph: str, passage: str, name: str) -> str:
    return room_entry(glyph, name) + ("" if name == passage else f" passage={write_text(passage)}")


def ignore_entries(passages: Sequence[str]) -> list[str]:
    return [f"ignore {write_text(passage)}" for passage in dict.fromkeys(passages)]


def scene_entries(place: str, scenes: Sequence[str]) -> list[str]:
    lines: list[str] = []
    for scene in map(write_text, scenes):
        if lines and len(lines[-1]) + len(scene) < _LONGEST_LINE:
            lines[-1] += f" {scene}"
        else:
            lines.append(f"scene {place} {scene}")
    return lines


def path_entry(way: DraftedWay, places: Mapping[str, str]) -> str:
    """`places` holds the word for each room: its glyph, or its name in quotes."""
    words = ["path", places[way.source], way.direction, places[way.target], way.back_direction]
    return " ".join(filter(None, words)) + kind_of(way)


def stairs_entry(way: DraftedWay, place: str, room_name: str) -> str:
    return f"stairs {place} {write_text(room_name)}{kind_of(way)}"


def kind_of(way: DraftedWay) -> str:
    """What follows the ends of a door, a path or stairs."""
    gate = way.gate
    words = " one-way" if way.is_one_way else ""
    if gate.locked_when:
        return f"{words} locked{_while(gate.locked_when)}"
    return f"{words} secret{_while(gate.secret_when)}" if gate.secret else words


def _while(condition: Condition | None) -> str:
    return f" until {write_condition(negation(condition))}" if condition else ""


class _DoorWriter:
    def __init__(
        self, room_numbers: Labels, glyphs: Mapping[str, str], first_cell: Mapping[str, int]
    ) -> None:
        self.room_numbers = room_numbers
        self.glyphs = glyphs
        self.first_cell = first_cell
        self.automatic = doorways(room_numbers)

    def entries(self, way: DraftedWay, doors: Sequence[Doorway]) -> Iterator[str]:
        """A one-way corridor has its one-way door at the far end, so that it traps nobody.

        A lock or a secret is on both its doors, since the player may come from either side.
        """
        *earlier, last = doors
        cell, side = last.cell, last.side
        gate = kind_of(replace(way, is_one_way=False))
        yield from (f"door {door.cell} {door.side.compass}{gate}" for door in earlier)
        pair = self.room_numbers.item(cell.yx), self.room_numbers.item(cell.toward(side).yx)
        automatic = None if earlier else self.automatic.pop(pair, None)
        if automatic and automatic[1] is side:
            del self.automatic[pair[::-1]]  # A second door between the two needs its own cell.
            ends = [way.source, way.target]
            if not way.is_one_way:
                ends.sort(key=self.first_cell.__getitem__)
            yield f"door {self.glyphs[ends[0]]} {self.glyphs[ends[1]]}{kind_of(way)}"
        else:
            yield f"door {cell} {side.compass}{kind_of(way)}"
