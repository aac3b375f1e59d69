"""What an update changes on a chart besides its rooms and ways: its endings and its orphans."""

from collections.abc import Iterator, Set

from asciimap._changes.editable import EditableMap
from asciimap._changes.entries import entry_additions, line_removals, token_removal
from asciimap._draft.chart.scenes import never_played, rooms_after
from asciimap._draft.chart.writing import ending_entries
from asciimap._draft.places import Places
from asciimap._draft.record import Record
from asciimap._model.map import Map
from asciimap._model.text import TextEdit, insertion
from asciimap._story.endings import find_endings
from asciimap._story.searches import reachable
from asciimap._story.story import Story
from asciimap._workspace.workspace import Workspace


def revise_chart(workspace: Workspace, name: str, places: Places, earlier: Record) -> Workspace:
    """Only what the story has changed since `earlier` is touched, so the author's entries stay."""
    story = Story(workspace.world)
    endings = find_endings(story)
    chart = EditableMap(workspace, name)
    map = workspace.world.map(name)
    adopted = _newly_in_reach(places, earlier)
    new_orphans = never_played(story, places) - earlier.keys()
    edits = list(_secrecy_edits(chart, map, hidden=new_orphans, shown=adopted & earlier.keys()))
    outgrown = {
        chart.line_number(ending.origin)
        for ending in map.endings
        if ending.passage not in endings and _leads_to_news(story, ending.passage, earlier)
    }
    edits += line_removals(chart, (line for line, _ in chart.entries if line.number in outgrown))
    workspace = workspace.with_edits(chart.edits(edits))

    new = {
        passage
        for room in map.rooms
        for passage in story.passages_of(room)
        if passage not in earlier or room.passage in adopted
    }
    new -= {ending.passage for ending in map.endings}
    chart = EditableMap(workspace, name)
    entries = ending_entries(story, [ending for ending in endings if ending in new])
    return workspace.with_edits(chart.edits(entry_additions(chart, entries)))


def _leads_to_news(story: Story, name: str, earlier: Record) -> bool:
    """Whether a passage now leads to one that is new, or its room has gained its first way on."""
    if name not in story.graph.pages:
        return False
    targets = {exit.target for exit in story.graph.exits_from(name)} & story.positions.keys()
    rooms = (story.main_passages.get(at.area) for at in story.positions.get(name, ()))
    had_no_way_on = any(room in earlier and not earlier[room].exits for room in rooms if room)
    return bool(targets) and (had_no_way_on or not earlier.keys() >= targets)


def _newly_in_reach(places: Places, earlier: Record) -> set[str]:
    """The rooms that the start leads to, and did not."""
    starts = [places.start] if places.start else []
    before = {name: list(entry.exits) for name, entry in earlier.items()}
    return reachable(rooms_after(places), starts) - reachable(before, starts)


def _secrecy_edits(
    chart: EditableMap, map: Map, *, hidden: Set[str], shown: Set[str]
) -> Iterator[TextEdit]:
    for room in map.rooms:
        if room.passage in hidden and not room.secret:
            line, entry = chart.line_of(room)
            yield insertion(line.start + entry.options_end, " secret")
        elif room.passage in shown and room.secret and not room.secret_when:
            line, entry = chart.line_of(room)
            yield from (token_removal(line, token) for token in entry.find_all("secret"))
