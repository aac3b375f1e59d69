"""Keep private passages, and their names, out of the minimap and of pictures."""

from collections.abc import Set
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from asciimap._formats.assembly import assemble
from asciimap._formats.world import MapSource
from asciimap._model.conditions import Condition
from asciimap._model.features import Position, Room
from asciimap._model.origins import EntryOrigin
from asciimap._story.story import Story
from asciimap._story.text import linkable

_NO_NAME = "Unnamed room"
_FEATURES = ("rooms", "doors", "stairs", "paths", "marks", "items", "actors", "reveals")
"""The fields of a map whose entries may have conditions."""


def without_private_passages(story: Story) -> Story:
    """The story as its players may know it: no passage or map that is private, nor its name.

    A room whose passage is private keeps its cells, since the grid is published anyway.
    """
    world = story.world
    private = {p.name for p in world.all_passages if p.is_private}
    if not private:
        return story
    private_maps = {
        index for index, source in enumerate(world.sources) if source.passage.is_private
    }
    hidden_stairs = {
        (map.name, end.cell, end.to)
        for map in world.maps
        for end in map.stairs
        if end.far_end and _is_hidden(end.far_end, private, private_maps)
    }

    def public(source: MapSource) -> MapSource:
        map = source.map
        rooms = tuple(_public_room(room, private) for room in map.rooms)
        stairs = tuple(s for s in map.stairs if (map.name, s.cell, s.to) not in hidden_stairs)
        endings = tuple(e for e in map.endings if not _is_private(e.passage, private))
        ignored = tuple(name for name in map.ignored if not _is_private(name, private))
        map = replace(map, rooms=rooms, stairs=stairs, endings=endings, ignored=ignored)
        features = {name: _public_conditions(getattr(map, name), private) for name in _FEATURES}
        return replace(source, map=replace(map, **features))

    documents = [
        replace(
            document,
            passages=tuple(p for p in document.passages if not p.is_private),
            sources=tuple(public(s) for s in document.sources if not s.passage.is_private),
        )
        for document in world.documents
    ]
    world = assemble(documents)
    # Stairs that lead nowhere may still name a room of a private map.
    maps = (replace(m, stairs=tuple(s for s in m.stairs if s.far_end)) for m in world.maps)
    return Story(replace(world, maps=tuple(maps)))


def _is_hidden(position: Position, private: Set[str], private_maps: Set[int]) -> bool:
    if position.map_index in private_maps:
        return True
    return position.room is not None and _is_private(position.room.passage, private)


def _public_room(room: Room, private: Set[str]) -> Room:
    room = replace(room, scenes=tuple(s for s in room.scenes if s.name not in private))
    if not _is_private(room.passage, private):
        return room
    name = _NO_NAME if _is_private(room.name, private) else room.name
    return replace(room, name=name, passage=_NO_NAME)


def _public_conditions(value: Any, private: Set[str]) -> Any:
    """A feature or a tuple of them, in which no `visited` at any depth names a private passage."""
    match value:
        case Condition(op="visited") if value.subject in private:
            return replace(value, subject=_NO_NAME)
        case Struct() if not isinstance(value, EntryOrigin):
            parts = asdict(value).items()
            return replace(value, **{name: _public_conditions(p, private) for name, p in parts})
        case tuple() if type(value) is tuple:  # A named one, such as a cell, holds no condition.
            return tuple(_public_conditions(part, private) for part in value)
    return value


def _is_private(name: str, private: Set[str]) -> bool:
    return name in private or linkable(name) in private
