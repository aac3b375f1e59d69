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
    player: Position | None
    """Where the variable of `player at` says."""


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
    player = _player(story, state) if story else None
    if story and (state.visited or player):
        maps = _with_entered_rooms_found(maps, story, state, player)
    if not spoilers:
        maps = [conceal(map) for map in maps]
    actors = []
    for index, map in enumerate(maps):
        for actor in map.actors:
            position = story and position_named(story, state.read(actor.variable), index)
            if position and maps[position.map_index].is_passable(position.cell):
                room = maps[position.map_index].room_at(position.cell)
                actors.append((actor, replace(position, room=room)))
    return Moment(maps, actors, player)


def position_named(story: Story, value: object, own_map: int) -> Position | None:
    """Where the variable of an actor or of the player says: a room, or else a passage, or "x,y".

    `own_map` has the entry, and comes first. `_web/minimap/presence.ts` has the same rule, and
    both run `tests/cases/whereabouts.json`.
    """
    if not isinstance(value, str):
        return None
    name, map = value.strip(), story.maps[own_map]
    found = (
        [at for at, room in story.rooms if room.name == name]
        or story.positions.get(name)
        or [at for at, room in story.rooms if room.passage == name]
    )
    if found:
        return min(found, key=lambda position: position.map_index != own_map)
    cell = parse_cell(name)
    return Position(own_map, cell, map.room_at(cell)) if cell and map.is_passable(cell) else None


def _player(story: Story, state: GameState) -> Position | None:
    values = ((index, state.read(map.player)) for index, map in enumerate(story.maps) if map.player)
    return next(
        filter(None, (position_named(story, value, index) for index, value in values)), None
    )


def _with_entered_rooms_found(
    maps: list[Map], story: Story, state: GameState, player: Position | None
) -> list[Map]:
    """A secret room that the player has been in is no longer secret."""
    entered = {
        (position.map_index, room.number)
        for position, room in story.rooms
        if not state.visited.isdisjoint([room.passage, *story.passages_of(room)])
        or (player and player.area == position.area)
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
