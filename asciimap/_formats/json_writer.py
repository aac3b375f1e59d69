"""Write maps in their JSON form, for game engines and for the minimap."""

import re
from collections.abc import Sequence
from typing import Any

import msgspec
import numpy as np
from msgspec import UNSET, UnsetType

from asciimap._formats import json_schema as schema
from asciimap._model.conditions import Condition
from asciimap._model.features import Gate, Path, Room, Stairs
from asciimap._model.grid import VOID
from asciimap._model.map import Map
from asciimap._model.neighbours import RoomExit, room_exits

_NUMBER_LIST = re.compile(rb"\[\n[-\d,\s]+\]")


def write_json(maps: Sequence[Map]) -> str:
    """Indented, with each row of numbers on one line."""
    text = msgspec.json.format(compact_json(maps))
    return _NUMBER_LIST.sub(lambda row: row[0].translate(None, b" \n"), text).decode() + "\n"


def compact_json(maps: Sequence[Map]) -> bytes:
    file = schema.File("asciimap", schema.VERSION, [_describe_map(map) for map in maps])
    return msgspec.json.encode(file)


def describe_condition(condition: Condition) -> schema.Condition:
    if condition.op in ("not", "and", "or"):
        parts = [describe_condition(part) for part in condition.parts]
        return schema.Condition(condition.op, of=parts)
    if condition.op == "visited":
        return schema.Condition(condition.op, passage=condition.subject)
    value = UNSET if condition.value is None else condition.value
    return schema.Condition(condition.op, condition.subject, value)


def _describe_map(map: Map) -> schema.Map:
    void = map.typed == VOID
    exits = room_exits(map)
    actors = [schema.Actor(a.symbol, a.label, a.variable, _when(a.shown_when)) for a in map.actors]
    reveals = [schema.Reveal(list(each.room_numbers), _when(each.when)) for each in map.reveals]
    return schema.Map(
        name=map.name,
        width=map.width,
        height=map.height,
        walls=np.where(void, -1, map.walls.astype(np.int8)).tolist(),
        cells=np.where(void, -1, map.room_numbers).tolist(),
        exits=map.exits.tolist(),
        rooms=[_describe_room(room, exits[room.number]) for room in map.rooms],
        doors=[
            schema.Door(*door.cell, door.side.compass, door.is_gap or UNSET, **_gate(door.gate))
            for door in map.doors
        ],
        stairs=[_describe_stairs(stairs) for stairs in map.stairs if stairs.has_entry],
        marks=[schema.Mark(*m.cell, m.symbol, m.label, _when(m.shown_when)) for m in map.marks],
        items=[
            schema.Item(*item.cell, item.name, item.secret or UNSET, _when(item.shown_when))
            for item in map.items
        ],
        start=schema.Point(*map.start) if map.start else None,
        paths=[_describe_path(path) for path in map.paths] or UNSET,
        actors=actors or UNSET,
        reveals=reveals or UNSET,
        style=UNSET if map.style == "plan" else map.style,
        picture=map.picture.name if map.picture else UNSET,
        player=map.player or UNSET,
        endings=[schema.Ending(ending.passage, ending.label) for ending in map.endings] or UNSET,
        ignored=list(map.ignored) or UNSET,
        language=map.language or UNSET,
    )


def _describe_room(room: Room, exits: list[RoomExit]) -> schema.Room:
    return schema.Room(
        room.name,
        room.passage,
        room.glyph,
        str(room.color) if room.color else None,
        room.secret,
        [schema.RoomExit(exit.direction, exit.to.name if exit.to else None) for exit in exits],
        secret_when=_when(room.secret_when),
        scenes=[scene.name for scene in room.scenes] or UNSET,
        tags=[tag.name for tag in room.tags] or UNSET,
        names=[schema.RoomName(name.text, _when(name.when)) for name in room.names] or UNSET,
    )


def _describe_stairs(stairs: Stairs) -> schema.Stairs:
    far, far_map = stairs.far_end, stairs.far_map
    landing = schema.Landing(*far.cell, far_map) if far and far_map is not None else None
    return schema.Stairs(*stairs.cell, stairs.to, landing, **_gate(stairs.own_gate))


def _describe_path(path: Path) -> schema.Path:
    far = schema.PathEnd(*path.far.cell, path.far.direction)
    return schema.Path(*path.near.cell, far, path.near.direction, **_gate(path.gate))


def _gate(gate: Gate) -> dict[str, Any]:
    """The gate of one entry, which names one key at most."""
    return {
        "locked": gate.keys[0] if gate.keys else None,
        "secret": gate.secret,
        "one_way": gate.one_way,
        "locked_when": _when(gate.locked_when),
        "secret_when": _when(gate.secret_when),
        "when": _when(gate.present_when),
    }


def _when(condition: Condition | None) -> schema.Condition | UnsetType:
    return describe_condition(condition) if condition else UNSET
