"""Rename a room and, if asked, its passage."""

import json
import re
from collections.abc import Collection, Iterable, Iterator

from msgspec import Struct

from asciimap._changes.editable import EditableMap, PassageEdit
from asciimap._changes.entries import entry_additions, replace_text, set_option
from asciimap._changes.passages import rename_header
from asciimap._changes.references import lines_that_name, stairs_leading_to
from asciimap._changes.rooms import word_for
from asciimap._model.features import Room
from asciimap._model.findings import quote
from asciimap._model.passage import Passage
from asciimap._model.text import LINE_BREAK, Span, TextEdit
from asciimap._story.markup.expressions import Quoted
from asciimap._story.mentions import find_mentions, values_of_variable
from asciimap._story.story import Story
from asciimap._story.text import linkable
from asciimap._syntax.entry import EntryNode
from asciimap._syntax.quoting import write_text
from asciimap._workspace.workspace import Edits, Workspace

_START = re.compile(r'"start"\s*:\s*("(?:[^"\\]|\\.)*")')


def rename_room(
    workspace: Workspace,
    map_name: str,
    room: str,
    name: str,
    *,
    with_passage: bool = False,
    also: Collection[int] | None = None,
) -> Edits:
    """Entries and stairs that name the room follow. It keeps its passage either way.

    `with_passage` gives that passage the new name too, in every reference in every file.
    `also` picks from `unsure_strings` by index. Without it, the likely ones are picked.
    """
    map = EditableMap(workspace, map_name)
    target, name = map.room(room), name.strip()
    _require_free_name(map, target, name)
    line, entry = map.line_of(target)
    named = [(line, token) for token in entry.tokens if token.role == "name"]
    named += [
        (line, token) for line, token in lines_that_name(map, target) if token.value != target.glyph
    ]
    own = [replace_text(line, token, name) for line, token in named]
    elsewhere = [
        (other.passage, replace_text(line, token, name))
        for other, references in stairs_leading_to(map, target)
        for line, token in references
    ]
    story = Story(map.world)
    passage = story.passage_of(target)
    strings: dict[Quoted, str] = {}
    if with_passage or passage != target.name:  # Or an actor's variable still names the passage.
        strings = dict.fromkeys(_rooms_of_actors(story, target), name)
    if any(story.texts[string.passage].container == "html" for string in strings):
        return _relabel(map, target, name)
    if not (passage and with_passage and linkable(name) != passage):
        if passage and not with_passage and len(entry.find_all("passage")) == (passage == name):
            own += set_option(
                line, entry, "passage", None if passage == name else write_text(passage)
            )
        return map.edits(own, [*elsewhere, *_respelt(story, strings)])
    unsure = enumerate(unsure_strings(story, target))
    picked = (each.string for n, each in unsure if (each.is_likely if also is None else n in also))
    strings |= dict.fromkeys([*find_mentions(story, passage).references, *picked], linkable(name))
    elsewhere += _rename_passage(map, story, passage, linkable(name), target)
    edits = map.edits(own, [*elsewhere, *_respelt(story, strings)])
    _require_same_exits(
        map, story, Story(workspace.with_edits(edits).world), passage, linkable(name)
    )
    return edits


def _relabel(map: EditableMap, room: Room, name: str) -> Edits:
    """A published story has the room's name in a variable, so only what players read can change."""
    for line, _ in reversed(list(lines_that_name(map, room))):
        entry = line.content
        if isinstance(entry, EntryNode) and entry.kind == "name" and not entry.condition:
            return map.edits(replace_text(line, each, name) for each in entry.find_all("label"))
    return map.edits(entry_additions(map, [f"name {word_for(room)} {write_text(name)}"]))


class UnsureString(Struct, frozen=True):
    string: Quoted
    is_likely: bool


def unsure_strings(story: Story, room: Room) -> list[UnsureString]:
    """Those that equal the name of a room's passage, and that only the author can judge."""
    mentions = find_mentions(story, story.passage_of(room) or room.passage)
    of_actors = set(_rooms_of_actors(story, room))
    found = [UnsureString(string, is_likely=True) for string in mentions.likely]
    found += [UnsureString(string, is_likely=False) for string in mentions.others]
    return [each for each in found if each.string not in of_actors]


def _rooms_of_actors(story: Story, room: Room) -> Iterator[Quoted]:
    for variable in (variable for map in story.maps for variable in map.room_variables):
        yield from values_of_variable(story, variable, room.name)


def _respelt(story: Story, names: dict[Quoted, str]) -> Iterable[PassageEdit]:
    """Of two readings of one string, the later counts."""
    edits = {
        (string.passage, string.start): (
            story.texts[string.passage],
            TextEdit(string.span, story.format.spell(name, string.quoting)),
        )
        for string, name in names.items()
    }
    return edits.values()


def _require_same_exits(map: EditableMap, before: Story, after: Story, old: str, new: str) -> None:
    """The story is read again, so that no link breaks in a way that we did not foresee."""
    working = {(e.source, e.target) for e in after.graph.exits if not e.fault}
    for exit in before.graph.exits:
        ends = tuple(new if end == old else end for end in (exit.source, exit.target))
        if ends not in working and not (exit.fault or exit.is_guess):
            message = f"A link in {quote(exit.passage)} would no longer lead to that passage."
            raise map.refuse(message, "Choose a plainer name, or rename only the room.")


def _require_free_name(map: EditableMap, room: Room, name: str) -> None:
    """Entries and stairs find a room by its name, so a shared one could send them elsewhere."""
    if not name or LINE_BREAK.search(name):
        raise map.refuse("A name is one line of text.", "Type one.")
    on_this_map = map.map.rooms if map.map else ()
    is_taken = any(name in (other.name, other.glyph) for other in on_this_map if other is not room)
    namesakes = (other for each in map.world.maps for other in each.rooms if other is not room)
    leads_there = any(
        stairs.to in (name, room.name) for each in map.world.maps for stairs in each.stairs
    )
    if is_taken or (leads_there and any(other.name == name for other in namesakes)):
        raise map.refuse(f"Another room is already called {quote(name)}.", "Choose another name.")


def _rename_passage(
    map: EditableMap, story: Story, old: str, new: str, renamed_room: Room
) -> Iterator[PassageEdit]:
    if new in map.world.passages:
        raise map.refuse(f"There is already a passage {quote(new)}.", "Choose another name.")
    passage = story.passages[old]
    yield passage, rename_header(passage, new)
    if story_data := map.world.passages.get("StoryData"):
        yield from _rename_start(story_data, old, new)
    yield from _follow_in_legends(map, story, old, new, renamed_room)


def _rename_start(story_data: Passage, old: str, new: str) -> Iterator[PassageEdit]:
    found = _START.search(story_data.body)
    if found and found[1] in (json.dumps(old), json.dumps(old, ensure_ascii=False)):
        yield story_data, TextEdit(Span(*found.span(1)), json.dumps(new, ensure_ascii=False))
    elif not found and old == "Start" and "{" in story_data.body:  # It was the start by its name.
        offset = story_data.body.index("{") + 1
        comma = "," if '"' in story_data.body else ""
        entry = f'"start": {json.dumps(new, ensure_ascii=False)}{comma}'
        yield story_data, TextEdit(Span(offset, offset), entry)


def _follow_in_legends(
    map: EditableMap, story: Story, old: str, new: str, renamed_room: Room
) -> Iterator[PassageEdit]:
    """Every room that had the passage still has it, and scenes and conditions follow too."""
    for source, other_map in zip(map.world.sources, map.world.maps, strict=True):
        if source.legend is None:
            continue
        editable = EditableMap(map.workspace, other_map.name)
        for line, entry in editable.entries:
            for token in entry.tokens:
                is_passage = token.role in ("passage_name", "visited") and token.type == "TEXT"
                if is_passage and token.value.strip() == old:
                    yield editable.passage, replace_text(line, token, new)
        for room in other_map.rooms:
            if room is not renamed_room and story.passage_of(room) == old:
                line, entry = editable.line_of(room)
                if not entry.find("passage"):
                    edits = set_option(line, entry, "passage", write_text(new))
                    yield from ((editable.passage, edit) for edit in edits)
