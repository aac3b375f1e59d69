"""Answers that change nothing: for forms, for a rename's warning, and for the preview."""

from collections.abc import Iterator
from contextlib import suppress
from difflib import SequenceMatcher

from msgspec.structs import replace

from asciimap._changes.rename import unsure_strings
from asciimap._draft.drafting import RoomChoice
from asciimap._draft.update import places_for_update
from asciimap._editor import requests
from asciimap._editor.canvas import Canvas
from asciimap._editor.replies import (
    ExitsReply,
    LineChange,
    PreviewExit,
    PreviewReply,
    PreviewVariable,
    StoryReply,
    TrialValue,
    UnsureLine,
)
from asciimap._formats.world import World
from asciimap._model.conditions import Condition
from asciimap._model.findings import AsciimapError
from asciimap._model.states import in_state
from asciimap._model.text import LINE_BREAK
from asciimap._render.theme import ThemeName
from asciimap._story.moments import game_state
from asciimap._story.room_links import RoomLinks
from asciimap._story.story import Story
from asciimap._story.text import MAP_SETTINGS, linkable
from asciimap._twine.minimap import MinimapOptions, write_script
from asciimap._twine.whereabouts import find_whereabouts
from asciimap._workspace.workspace import Workspace

_CONTEXT = 40
"""How many characters are shown on each side of a string."""


def describe_story(world: World) -> StoryReply:
    story = Story(world)
    unmapped: list[str] = []
    with suppress(AsciimapError):  # A story that has no places has none to add.
        places = places_for_update(story, RoomChoice(), {})
        unmapped = [room for room in places.rooms if room not in story.positions]
    return StoryReply(
        passages=list(story.passages),
        variables=sorted(each.name for each in story.graph.assigned if each.scope == "story"),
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


def unsure_lines(workspace: Workspace, request: requests.ListChanges) -> Iterator[UnsureLine]:
    if not (isinstance(request.operation, requests.RenameRoom) and request.map):
        return
    canvas, story = Canvas(workspace, request.map), Story(workspace.world)
    room = canvas.editable.room(canvas.room_word(request.operation.room))
    for unsure in unsure_strings(story, room):
        at, typed = story.locate(unsure.string), unsure.string.typed
        before, after = at.excerpt[: at.column - 1], at.excerpt[at.column - 1 + len(typed) :]
        yield UnsureLine(
            at.path, at.line, before[-_CONTEXT:], typed, after[:_CONTEXT], unsure.is_likely
        )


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
        for variable in map.room_variables:
            values.setdefault(variable, {}).update(dict.fromkeys(room_names))
    players = {map.player for map in story.maps}
    passages = {room.name: room.passage for _, room in story.rooms}
    shown = [map for map in story.maps if map.name == map_name]
    starts = (map.room_at(map.start) for map in (*shown, *story.maps) if map.start)
    firsts = (room for map in (*shown, *story.maps) for room in map.drawn_rooms)
    start = next(filter(None, starts), None) or next(firsts, None)
    return PreviewReply(
        script=write_script(story, MinimapOptions(assume_passages=True, theme=theme)),
        passages=[place.passage for place in find_whereabouts(story, assume_passages=True)],
        start=start.passage if start else "",
        variables=[
            PreviewVariable(
                name=name, values=list(found), passages=passages if name in players else {}
            )
            for name, found in values.items()
        ],
        visited=list(visited),
    )


def describe_exits(world: World, request: requests.ListExits) -> ExitsReply:
    state = game_state(request.variables, request.visited)
    maps = [in_state(map, state) for map in _maps_alone(world).maps]
    rooms = {
        (index, room.number): room for index, map in enumerate(maps) for room in map.drawn_rooms
    }
    finder = RoomLinks(maps, {area: room.passage for area, room in rooms.items()})
    exits = []
    for area, room in rooms.items():
        found = list(finder.links_from(area))  # This also finds the junctions.
        exits += found if request.passage in (room.passage, linkable(room.passage)) else []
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
        replace(document, passages=tuple(p for p in document.passages if p.name in MAP_SETTINGS))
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
