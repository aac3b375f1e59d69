"""Add what a story has gained to maps that their author has edited, and move nothing."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from asciimap._draft.additions import MapEditor
from asciimap._draft.chart.updating import revise_chart
from asciimap._draft.connections import DraftedWay, Move, connect
from asciimap._draft.drafting import RoomChoice, choose_chart_places, choose_places
from asciimap._draft.existing import ExistingWays, part_of
from asciimap._draft.flow import Flow
from asciimap._draft.naming import name_rooms
from asciimap._draft.places import Places
from asciimap._draft.record import (
    Record,
    make_record,
    moves_of,
    read_record,
    recorded_moves,
    with_new_names,
    with_record,
)
from asciimap._draft.renames import find_renames, follow_renames
from asciimap._draft.siting import site_rooms
from asciimap._model.features import Position, Style
from asciimap._model.findings import Finding, Remedy, quote, refusal, warning
from asciimap._story.story import Story
from asciimap._workspace.workspace import Workspace


class Update(Struct, frozen=True):
    workspace: Workspace
    dropped_rooms: list[str]
    """Those that an `ignore` entry names."""
    new_rooms: list[str]
    new_scenes: list[str]
    new_ways: list[DraftedWay]
    new_names: dict[str, str]
    """Of the passages that were renamed, by their old names."""
    leftovers: list[Finding]
    """What the maps have and the story no longer does."""


def update_maps(
    workspace: Workspace, path: str, choice: RoomChoice, style: Style | None = None
) -> Update:
    """Only the maps in the file at `path` are edited, and a new floor goes there too."""
    workspace.world.require_no_errors()
    _require_style(workspace, path, style)
    record = read_record(workspace.world, path)
    new_names = find_renames(Story(workspace.world), record)
    record = with_new_names(record, new_names)
    renamed = follow_renames(workspace, path, new_names)
    editor = MapEditor(renamed, path)
    dropped_rooms = editor.drop_ignored_rooms()
    story = editor.story
    places = places_for_update(story, choice, record)
    connections = connect(places.moves)

    drafted_rooms = {name for name, entry in record.items() if entry.room}
    lacking = [room for room in places.rooms if room not in story.positions]
    new_rooms = [room for room in lacking if room not in drafted_rooms]
    deleted_rooms = drafted_rooms.intersection(lacking)
    drawable = [way for way in connections if deleted_rooms.isdisjoint((way.source, way.target))]
    names = {room: places.name_of(room) for room in new_rooms}
    taken = {room.name for _, room in story.rooms}
    if not taken.isdisjoint(names.values()):
        names = name_rooms(Flow(story), new_rooms, taken)
    editor.add_rooms(site_rooms(story, editor.editable, names, drawable))
    new_scenes = editor.add_scenes(
        {
            room: [scene for scene in found if scene not in story.positions and scene not in record]
            for room, found in places.scenes.items()
        }
    )
    new_ways = _add_missing_ways(editor, _gained_ways(story, drawable, record))
    leftovers = list(_leftovers(editor.story, places))
    revised = editor.workspace
    for map in (editor.story.maps[index] for index in editor.editable):
        if map.style == "chart":
            revised = revise_chart(revised, map.name, places, earlier=record)
    record = make_record(story, *_settled(editor, places, connections, record), earlier=record)
    return Update(
        with_record(revised, path, record),
        dropped_rooms,
        new_rooms,
        new_scenes,
        new_ways,
        new_names if renamed.texts != workspace.texts else {},
        leftovers,
    )


def _require_style(workspace: Workspace, path: str, style: Style | None) -> None:
    """An update moves nothing, so it cannot change a style."""
    maps = [source.map for source in workspace.documents[path].sources]
    if style and maps and all(map.style != style for map in maps):
        message = f"{quote(maps[0].name)} is a {maps[0].style}, and an update keeps it so."
        remedy = Remedy(
            terminal=f"Leave out --style, or draft a {style} without --update.",
            browser="To change its style, choose Arrange.",
        )
        raise refusal(maps[0].origin.at, "bad-option", message, remedy)


def record_maps(workspace: Workspace, path: str, choice: RoomChoice) -> Workspace:
    """Take the maps for finished: no update will add what the story has and they lack."""
    story = Story(workspace.world)
    places = places_for_update(story, choice, {})
    record = make_record(story, places, connect(places.moves), earlier={})
    return with_record(workspace, path, record)


def places_for_update(story: Story, choice: RoomChoice, record: Record) -> Places:
    """A deleted room still counts as one, or the links through it would seem to be a new way."""
    own_passages = set(story.main_passages.values())
    scenes = set(story.positions) - own_passages
    rooms = own_passages | {name for name, entry in record.items() if entry.room}
    if story.maps and all(map.style == "chart" for map in story.maps):
        drawn = {
            name: story.main_passages.get(at[0].area, name) for name, at in story.positions.items()
        }
        return choose_chart_places(story, choice, drawn | {room: room for room in rooms})
    return choose_places(story, choice, known_rooms=rooms, known_scenes=scenes)


def _gained_ways(story: Story, connections: list[DraftedWay], record: Record) -> list[DraftedWay]:
    recorded = set(recorded_moves(record))
    moves = [move for way in connections for move in moves_of(way)]
    old_counts = Counter((source, target) for source, target, _ in recorded)
    new_counts = Counter((move.source, move.target) for move in moves)
    existing = ExistingWays(story)

    def is_gained(move: Move) -> bool:
        ends = move.source, move.target
        if (*ends, move.direction) in recorded:
            return False
        # A link that has only been reworded does not join rooms that the author has parted.
        return new_counts[ends] > old_counts[ends] or existing.joins(*ends)

    parts = []
    for way in connections:
        forward, *back = map(is_gained, moves_of(way))
        parts.append(part_of(way, forward=forward, back=any(back)))
    return [part for part in parts if part]


def _settled(
    editor: MapEditor, places: Places, connections: list[DraftedWay], record: Record
) -> tuple[Places, list[DraftedWay]]:
    """Less what is new on the maps of other files, which is left for an update of those."""
    elsewhere = set(filter(editor.is_in_another_file, places.rooms))
    scenes = {room: found for room, found in places.scenes.items() if room not in elsewhere}
    gained = _gained_ways(editor.story, connections, record) if elsewhere else []
    waiting = {
        frozenset((way.source, way.target))
        for way in _missing_ways(editor.story, gained)
        if way.source in elsewhere
    }
    settled = [way for way in connections if frozenset((way.source, way.target)) not in waiting]
    return replace(places, scenes=scenes), settled


def _add_missing_ways(editor: MapEditor, connections: list[DraftedWay]) -> list[DraftedWay]:
    """It goes round until nothing is new, since a path one way may call for a path back."""
    missing = _missing_ways(editor.story, connections)
    added = dict.fromkeys(way for way in missing if editor.open_way_back(way))
    if added:
        missing = _missing_ways(editor.story, connections)
    while new := editor.add_ways(way for way in missing if way not in added):
        added |= dict.fromkeys(new)
        missing = _missing_ways(editor.story, connections)
    return list(added)


def _missing_ways(story: Story, connections: list[DraftedWay]) -> list[DraftedWay]:
    return [way for way in map(ExistingWays(story).missing_part, connections) if way]


def _leftovers(story: Story, places: Places) -> Iterator[Finding]:
    remedy = "It is kept. Delete it from the map if it is gone for good."
    for position, room in story.rooms:
        if position.area not in story.main_passages:
            message = f"The story no longer has the passage {quote(room.passage)}."
            yield warning(room.origin.locate("name"), "not-in-story", message, remedy)
        for scene in (scene for scene in room.scenes if scene.name not in story.passages):
            message = f"The story no longer has the scene {quote(scene.name)}."
            yield warning(scene.at, "not-in-story", message, remedy)

    def passage(position: Position) -> str | None:
        return story.main_passages.get(position.area)

    moves = {(move.source, move.target) for move in places.moves}
    for connection in story.room_graph.connections:
        ends = [(passage(a.position), passage(b.position)) for a, b in connection.crossings]
        source, target = ends[0]
        if source and target and source != target and moves.isdisjoint(ends):
            message = f"The story no longer has a link through {connection.description}, "
            message += f"between {quote(source)} and {quote(target)}."
            yield warning(connection.way.origin.at, "not-in-story", message, remedy)
