"""Answers that change nothing: for forms, for a rename's warning, and for the preview."""

import re
from collections.abc import Iterator
from contextlib import suppress
from difflib import SequenceMatcher

from msgspec.structs import replace

from asciimap._draft.drafting import Choice, choose_places
from asciimap._editor import requests
from asciimap._editor.replies import (
    ExitsReply,
    LineChange,
    PreviewExit,
    PreviewReply,
    PreviewVariable,
    StoryReply,
    TrialValue,
)
from asciimap._formats.world import World
from asciimap._model.conditions import Condition
from asciimap._model.findings import AsciimapError
from asciimap._model.states import in_state
from asciimap._model.text import LINE_BREAK
from asciimap._render.theme import ThemeName
from asciimap._story.moments import game_state
from asciimap._story.story import Story, linkable
from asciimap._twine.exits import ExitFinder
from asciimap._twine.minimap import MinimapOptions, write_script
from asciimap._twine.places import find_places
from asciimap._workspace.workspace import Workspace

_SET_VARIABLE = re.compile(
    r"\$([^\W\d]\w*)"
    r"|\b(?:s|story\.state)\.([^\W\d]\w*)"
    r"|^([^\W\d][\w.]*)(?: \(.*\))?:.*\n(?=(?:.*\n){0,50}?--)",
    re.MULTILINE,
)
"""As SugarCube and Harlowe, Snowman, and the top of a Chapbook passage write one."""


def describe_story(world: World) -> StoryReply:
    story = Story(world)
    found = (match for p in story.passages.values() for match in _SET_VARIABLE.findall(p.body))
    unmapped: list[str] = []
    with suppress(AsciimapError):  # A story that has no places has none to add.
        rooms = set(story.main_passages.values())
        places = choose_places(story, Choice(), rooms, known_scenes=set(story.positions) - rooms)
        unmapped = [room for room in places.rooms if room not in story.positions]
    return StoryReply(
        passages=list(story.passages),
        variables=sorted({"".join(groups) for groups in found}),
        tags=sorted(story.passages_by_tag),
        unmapped=unmapped,
    )


def changed_lines(before: Workspace, after: Workspace) -> Iterator[LineChange]:
    for path, text in after.texts.items():
        old_text = before.texts.get(path, "")
        if text == old_text:
            continue
        old, new = LINE_BREAK.split(old_text), LINE_BREAK.split(text)
        if len(old) == len(new):  # As after a rename, which needs no search for what has moved.
            stretches = [(n, n + 1, n, n + 1) for n, line in enumerate(old) if line != new[n]]
        else:
            changes = SequenceMatcher(None, old, new).get_opcodes()
            stretches = [(a, b, c, d) for change, a, b, c, d in changes if change != "equal"]
        for start, end, new_start, new_end in stretches:
            removed, added = "\n".join(old[start:end]), "\n".join(new[new_start:new_end])
            yield LineChange(path=path, line=start + 1, before=removed, after=added)


def describe_preview(world: World, map_name: str | None, theme: ThemeName) -> PreviewReply:
    story = _maps_alone(world)
    values: dict[str, dict[TrialValue, None]] = {}
    visited: dict[str, None] = {}
    room_names = [room.name for _, room in story.rooms]
    for map in story.maps:
        for test in (test for condition in map.conditions() for test in condition.tests()):
            if test.op == "visited":
                visited[test.subject] = None
            else:
                values.setdefault(test.subject, {}).update(dict.fromkeys(_values_to_try(test)))
        for actor in map.actors:
            values.setdefault(actor.variable, {}).update(dict.fromkeys(room_names))
    shown = [map for map in story.maps if map.name == map_name]
    starts = (map.room_at(map.start) for map in (*shown, *story.maps) if map.start)
    firsts = (room for map in (*shown, *story.maps) for room in map.drawn_rooms)
    start = next(filter(None, starts), None) or next(firsts, None)
    return PreviewReply(
        script=write_script(story, MinimapOptions(assume_passages=True, theme=theme)),
        passages=[place.passage for place in find_places(story, assume_passages=True)],
        start=start.passage if start else "",
        variables=[
            PreviewVariable(name=name, values=list(found)) for name, found in values.items()
        ],
        visited=list(visited),
    )


def describe_exits(world: World, request: requests.ListExits) -> ExitsReply:
    state = game_state(request.variables, request.visited)
    maps = [in_state(map, state) for map in _maps_alone(world).maps]
    ends = (stairs.far_end for map in maps for stairs in map.stairs)
    rooms = [
        *(room for map in maps for room in map.rooms),
        *(end.room for end in ends if end and end.room),
    ]
    passages = {room: room.passage for room in rooms}
    exits = []
    for map in maps:
        finder = ExitFinder(map, passages)
        by_room = [(room, list(finder.exits_of(room.number))) for room in map.drawn_rooms]
        for room, found in by_room:
            if request.passage in (room.passage, linkable(room.passage)):
                exits += found
        exits += finder.junctions().get(request.passage, [])
    return ExitsReply(
        exits=[
            PreviewExit(
                label=exit.label,
                target=exit.target,
                is_locked=exit.gate.is_locked,
                is_secret=exit.gate.secret,
            )
            for exit in exits
        ]
    )


def _maps_alone(world: World) -> Story:
    """The preview walks the maps by their own ways, whatever the story's passages say."""
    world.require_no_errors()
    world.require_maps()
    documents = (
        replace(document, passages=tuple(p for p in document.passages if p.name == "MapDefaults"))
        for document in world.documents
    )
    return Story(World(tuple(documents), world.maps))


def _values_to_try(test: Condition) -> list[TrialValue]:
    """Enough to make the test hold, and to make it fail."""
    value = test.value
    if test.op == "true":
        return [True]
    if test.op == "has":
        return [(value,)]
    if test.op == "is" or not isinstance(value, int | float):
        return [value]
    return [value - 1, value, value + 1]
