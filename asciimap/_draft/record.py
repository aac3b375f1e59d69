"""What the story held when it was last drafted, so that an update can tell what it has gained.

The record is a passage beside the maps, since Twine and the compilers keep nothing but passages'
names, tags and text. Each of its lines is an `Entry` in JSON.
"""

import json
import re
from collections.abc import Iterable, Iterator, Mapping

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from asciimap._changes.passages import add_passages, taken_names, unused_name
from asciimap._draft.connections import DraftedWay, Move
from asciimap._draft.fingerprints import fingerprints_of
from asciimap._draft.places import Places
from asciimap._formats.world import World
from asciimap._model.passage import DRAFT_RECORD_TAG, Passage
from asciimap._model.text import Span, TextEdit, first_line_break, with_line_feeds
from asciimap._story.story import Story
from asciimap._syntax.twee import write_passage
from asciimap._workspace.workspace import Workspace

_NAME = "asciimap draft record"
_NOTE = "What draft has already seen. Delete a line, and the next update adds that passage again."
_NO_DIRECTION = "any"
_UNSAFE = re.compile(r"[\[\]$<>&(\x85\u2028\u2029]")
"""What Twine, a compiler or a story format might act on. In an entry, only a name can hold it."""


class Entry(Struct, frozen=True, omit_defaults=True):
    passage: str
    room: bool = False
    """False for a scene."""
    exits: dict[str, str] = {}
    """By the room that they lead to, their directions with spaces between."""
    fingerprint: str = ""


Record = Mapping[str, Entry]
"""By passage."""


def make_record(
    story: Story, places: Places, connections: Iterable[DraftedWay], earlier: Record
) -> Record:
    """What `earlier` says of passages that are no rooms just now is kept, as they may be again."""
    rooms = set(places.rooms)
    exits: dict[str, dict[str, list[str]]] = {room: {} for room in rooms}
    for move in (move for way in connections for move in moves_of(way)):
        exits[move.source].setdefault(move.target, []).append(move.direction or _NO_DIRECTION)
    scenes = (scene for found in places.scenes.values() for scene in found)
    names = sorted({*rooms, *scenes, *story.positions, *earlier} & story.passages.keys())
    fingerprints = fingerprints_of(story, names)
    record = {}
    for name in names:
        old = earlier.get(name, Entry(name))
        own = {
            target: directions
            for target, directions in old.exits.items()
            if target in story.passages and not {name, target} <= rooms
        }
        own |= {target: " ".join(sorted(found)) for target, found in exits.get(name, {}).items()}
        is_room = old.room or name in rooms
        record[name] = Entry(name, is_room, dict(sorted(own.items())), fingerprints[name])
    return record


def moves_of(way: DraftedWay) -> list[Move]:
    forward = Move(way.source, way.target, way.direction)
    back = Move(way.target, way.source, way.back_direction)
    return [forward] if way.is_one_way else [forward, back]


def recorded_moves(record: Record) -> Iterator[tuple[str, str, str | None]]:
    """The source, target and direction of each. A room with no line of its own has none."""
    for source, entry in record.items():
        for target in entry.exits.keys() & record.keys():
            for direction in entry.exits[target].split():
                yield source, target, None if direction == _NO_DIRECTION else direction


def with_new_names(record: Record, new_names: Mapping[str, str]) -> Record:
    entries = (
        replace(
            entry,
            passage=new_names.get(name, name),
            exits={new_names.get(target, target): each for target, each in entry.exits.items()},
        )
        for name, entry in record.items()
    )
    return {entry.passage: entry for entry in entries}


def read_record(world: World, path: str) -> Record:
    """That of the file at `path`, or else the story's. A line that is no entry is passed over."""
    passage = _last_record(p for p in world.all_passages if p.path == path)
    passage = passage or _last_record(world.all_passages)
    entries = filter(None, map(_entry_of, _lines_of(passage))) if passage else ()
    return {entry.passage: entry for entry in entries}


def write_record(world: World, record: Record) -> str:
    """As a new passage of Twee."""
    name = unused_name(taken_names(world), _NAME)
    return write_passage(name, "\n".join(_as_lines(record)), DRAFT_RECORD_TAG)


def with_record(workspace: Workspace, path: str, record: Record) -> Workspace:
    """It replaces the record of the file at `path`, or becomes that file's last passage."""
    document = workspace.documents[path]
    old = _last_record(document.passages)
    if old is None:
        twee = write_record(workspace.world, record)
        return workspace.with_edits(add_passages(workspace, path, twee))
    end = old.start + len(old.span.of(document.text).rstrip("\r\n"))
    authors_lines = [line for line in _lines_of(old) if line != _NOTE and not _entry_of(line)]
    lines = [old.header, *_as_lines(record), *authors_lines]
    text = first_line_break(document.text).join(lines)
    return workspace.with_edits({path: [TextEdit(Span(old.start, end), text)]})


def _last_record(passages: Iterable[Passage]) -> Passage | None:
    records = [passage for passage in passages if passage.is_draft_record]
    return records[-1] if records else None


def _lines_of(passage: Passage) -> list[str]:
    return [line.rstrip() for line in with_line_feeds(passage.body).split("\n") if line.strip()]


def _entry_of(line: str) -> Entry | None:
    try:
        return msgspec.json.decode(line.encode(errors="replace"), type=Entry)
    except (msgspec.DecodeError, RecursionError):
        return None


def _as_lines(record: Record) -> list[str]:
    lines = (json.dumps(msgspec.to_builtins(each), ensure_ascii=False) for each in record.values())
    escaped = (_UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", line) for line in lines)
    return [_NOTE, *escaped]
