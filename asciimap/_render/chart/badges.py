"""What a chart says of its rooms: the start, the endings and, to the author, the faults."""

from collections.abc import Iterator

from asciimap._model.features import Room
from asciimap._model.map import Map
from asciimap._render.scene import Badge, Sign
from asciimap._story.orphans import find_orphans
from asciimap._story.story import Story


def badges_of(map: Map, for_author: Story | None = None) -> list[Badge]:
    """Only a chart has any. Dead links and orphans are marked only if the story is given."""
    if map.style != "chart":
        return []
    return [*_start_and_endings(map), *(_faults(for_author, map) if for_author else ())]


def _start_and_endings(map: Map) -> Iterator[Badge]:
    if map.start and (room := map.room_at(map.start)):
        yield Badge(room, Sign("start", "", "Start"))
    endings = {ending.passage: ending.label or ending.passage for ending in map.endings}
    for room in map.drawn_rooms:
        passages = [room.passage, *(scene.name for scene in room.scenes)]
        if names := [endings[passage] for passage in passages if passage in endings]:
            caption = ", ".join(name for name in names if name != room.label)
            yield Badge(room, Sign("ending", "", "Ending"), caption)


def _faults(story: Story, map: Map) -> list[Badge]:
    graph, orphans = story.graph, set(find_orphans(story))

    def faults_of(room: Room) -> Iterator[Badge]:
        if story.passage_of(room) in orphans:
            yield Badge(room, Sign("orphan", "", "Nothing leads here"))
        exits = (exit for name in story.passages_of(room) for exit in graph.exits_from(name))
        if dead := dict.fromkeys(exit.target or "" for exit in exits if graph.problem_with(exit)):
            yield Badge(room, Sign("dead-link", "", "Dead link"), ", ".join(dead))

    return [badge for room in map.drawn_rooms for badge in faults_of(room)]
