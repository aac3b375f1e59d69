"""A world's maps at one moment of a game, for a still picture."""

import json
from collections.abc import Iterable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from asciimap._formats.world import World
from asciimap._model.conditions import GameState
from asciimap._model.features import Actor, Position, Room
from asciimap._model.findings import NOWHERE, quote, refusal
from asciimap._model.grid import parse_cell
from asciimap._model.map import Map
from asciimap._model.secrets import conceal
from asciimap._model.states import in_state
from asciimap._story.story import Story


class Moment(Struct, frozen=True):
    maps: list[Map]
    """With their conditions settled and, but for spoilers, their secrets removed."""
    actors: list[tuple[Actor, Position]]
    """Those who can be seen. A position that is not exact means anywhere in its room."""


def parse_setting(text: str) -> tuple[str, object]:
    """`NAME=VALUE`, where the value is JSON or else plain text. A name alone is set to true."""
    name, has_value, value = text.partition("=")
    if not name.strip().removeprefix("$"):
        message = f"{quote(text)} names no variable."
        raise refusal(NOWHERE, "bad-option", message, "Write NAME=VALUE, such as heat=4.")
    if value.strip().lower() in ("true", "false"):
        value = value.lower()
    try:
        return name.strip(), json.loads(value) if has_value else True
    except (ValueError, RecursionError):
        return name.strip(), value


def game_state(variables: Mapping[str, object], visited: Iterable[str]) -> GameState:
    """A variable's name may have its `$`, and dots for the parts of an object."""
    nested: dict[str, object] = {}
    for name, value in variables.items():
        *parents, last = name.removeprefix("$").split(".")
        holder = nested
        for parent in parents:
            inner = holder.get(parent)
            copy = dict(inner) if isinstance(inner, Mapping) else {}
            holder[parent] = copy
            holder = copy
        holder[last] = list(value) if isinstance(value, tuple | set | frozenset) else value
    return GameState(nested, frozenset(visited))


def moment_of(world: World, state: GameState, *, spoilers: bool) -> Moment:
    story = Story(world) if state.visited or state.variables else None
    maps = [in_state(map, state, spoilers=spoilers) for map in world.maps]
    if story and state.visited:
        maps = _with_entered_rooms_found(maps, story, state)
    if not spoilers:
        maps = [conceal(map) for map in maps]
    actors = []
    for index, map in enumerate(maps):
        for actor in map.actors:
            where = state.read(actor.variable)
            position = (
                _find(story, index, where.strip()) if story and isinstance(where, str) else None
            )
            if position and maps[position.map_index].is_passable(position.cell):
                room = maps[position.map_index].room_at(position.cell)
                actors.append((actor, replace(position, room=room)))
    return Moment(maps, actors)


def _with_entered_rooms_found(maps: list[Map], story: Story, state: GameState) -> list[Map]:
    """A secret room that the player has been in is no longer secret."""
    entered = {
        (position.map_index, room.number)
        for position, room in story.rooms
        if not state.visited.isdisjoint([room.passage, *story.passages_of(room)])
    }

    def found(map_index: int, room: Room) -> Room:
        return replace(room, secret=False) if (map_index, room.number) in entered else room

    def with_found_rooms(index: int, map: Map) -> Map:
        stairs = (
            replace(each, far_end=replace(end, room=found(end.map_index, end.room)))
            if (end := each.far_end) and end.room
            else each
            for each in map.stairs
        )
        return replace(map, rooms=tuple(found(index, r) for r in map.rooms), stairs=tuple(stairs))

    return [with_found_rooms(index, map) for index, map in enumerate(maps)]


def _find(story: Story, own_map: int, where: str) -> Position | None:
    """Where an actor's variable says: "x,y" on their own map, a room's name or a passage's."""
    if cell := parse_cell(where):
        return Position(own_map, cell, room=None)
    rooms = [at for at, room in story.rooms if room.name == where]
    rooms = (
        rooms or story.positions.get(where) or [at for at, r in story.rooms if r.passage == where]
    )
    return min(rooms, key=lambda position: position.map_index != own_map, default=None)
