"""The directions that the story's links give, which a map must keep however it is rearranged."""

from collections import defaultdict
from functools import cached_property

from asciimap._editor.tidying.room_ways import RoomKey
from asciimap._model.directions import Direction
from asciimap._story.story import Story
from asciimap._workspace.workspace import Workspace


class StoryDirections:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace

    def between(self, near: RoomKey, far: RoomKey) -> list[Direction] | None:
        """Of the links from one room to the other. None if no link joins them either way."""
        forward, back = (near.name, far.name), (far.name, near.name)
        if forward not in self._by_ends and back not in self._by_ends:
            return None
        return [each for each in self._by_ends.get(forward, ()) if each]

    @cached_property
    def _by_ends(self) -> dict[tuple[str, str], list[Direction | None]]:
        story = Story(self._workspace.world)
        rooms = {name: at.room.name for name, at in story.sole_positions.items() if at.room}
        found = defaultdict(list)
        for exit in story.graph.exits:
            if exit.source in rooms and exit.target in rooms:
                direction = exit.bearing.direction if exit.bearing else None
                found[rooms[exit.source], rooms[exit.target]].append(direction)
        return dict(found)
