"""Operations on whole passages: add, rename or retype a map, and add to the story."""

from collections import defaultdict
from collections.abc import Container, Mapping
from itertools import chain, count

from asciimap._changes.editable import EditableMap
from asciimap._formats.world import World
from asciimap._model.findings import Location, quote, refusal
from asciimap._model.passage import MAP_TAG, Passage
from asciimap._model.text import (
    LINE_BREAK,
    Span,
    TextEdit,
    difference,
    first_line_break,
    insertion,
    with_line_feeds,
)
from asciimap._story.markup.story_formats import is_map_argument
from asciimap._story.story import Story
from asciimap._syntax.twee import HEADER_MARK, parse_header, write_name, write_passage
from asciimap._workspace.workspace import Edits, Workspace


def taken_names(world: World) -> set[str]:
    """A map is a passage too, so it may not have the name of either."""
    return {*world.passages, *(map.name for map in world.maps)}


def unused_name(taken: Container[str], name: str) -> str:
    """The name itself for a new map, or else the nearest one that is free."""
    numbered = (f"{name} (map {number})" for number in count(2))
    return next(each for each in chain([name, f"{name} (map)"], numbered) if each not in taken)


def add_map(workspace: Workspace, path: str, name: str) -> Edits:
    """With a grid of one void cell, to grow from."""
    _require_free_name(workspace.world, name, Location(path))
    return add_passages(workspace, path, write_passage(name, ".", MAP_TAG))


def add_passages(workspace: Workspace, path: str, twee: str) -> Edits:
    """At the end of a file, which need not exist. A plain map becomes that file's first passage."""
    document = workspace.documents.get(path)
    text = document.text if document else ""
    line_break = first_line_break(text)
    edits = []
    if document and document.kind != "twee":
        whole = [source.passage for source in document.sources]
        whole += [unreadable.passage for unreadable in document.unreadable]
        if document.kind == "html" or any(source.syntax is None for source in document.sources):
            raise refusal(
                Location(path), "bad-edit", "This file cannot take passages.", "Use Twee."
            )
        EditableMap(workspace, whole[0].name).require_no_text()
        edits.append(insertion(whole[0].start, _header(whole[0].name) + line_break))
    ending = with_line_feeds(text[-4:])
    gap = "" if not text or ending.endswith("\n\n") else "\n" if ending.endswith("\n") else "\n\n"
    addition = f"{gap}{twee.rstrip()}\n".replace("\n", line_break)
    return {path: [*edits, insertion(len(text), addition)]}


def append_lines(workspace: Workspace, lines: Mapping[Passage, str], separator: str) -> Edits:
    """Put a line after the last text of each passage."""
    edits = defaultdict(list)
    for passage, line in lines.items():
        text = workspace.documents[passage.path].text
        body = passage.body.rstrip()
        end = passage.body_start + len(body) if body else passage.start + len(passage.header)
        addition = (separator if body else "\n") + line
        edits[passage.path].append(insertion(end, addition.replace("\n", first_line_break(text))))
    return edits


def rename_map(workspace: Workspace, map_name: str, name: str) -> Edits:
    """The passages that show it by its name follow."""
    map = EditableMap(workspace, map_name)
    if name == map_name:
        return {}
    _require_free_name(map.world, name, map.passage.at)
    if map.passage.container == "plain":
        own = insertion(0, _header(name) + map.line_break)
    else:
        own = rename_header(map.passage, name)
    story = Story(map.world)
    shown = [each.map_name for found in story.displays.values() for each in found]
    asked_for = (
        string
        for text in story.texts.values()
        for string in story.markup(text).strings
        if is_map_argument(string, text)
    )
    mentions = {each for each in (*shown, *asked_for) if each and each.value == map_name}
    if mentions and set(name) & set("\"'<>{}&\\`"):
        first = min(mention.passage for mention in mentions)
        raise map.refuse(f"{quote(first)} could not name it.", "Leave out quotes and brackets.")
    return map.edits([own], ((story.texts[m.passage], TextEdit(m.span, name)) for m in mentions))


def rename_header(passage: Passage, name: str) -> TextEdit:
    """The header lies before the body, so the edit's offsets within the body are negative."""
    span = parse_header(passage.header).name if passage.header else Span(0, 0)
    return TextEdit(span.shifted(passage.start - passage.body_start), write_name(name))


def retype_map(workspace: Workspace, map_name: str, text: str) -> Edits:
    """`text` has line feeds. What is the same in it keeps the line breaks that it has."""
    map = EditableMap(workspace, map_name)
    passage, text = map.passage, with_line_feeds(text)
    if passage.container == "twee" and any(
        line.lstrip("\ufeff").startswith(HEADER_MARK) for line in text.split("\n")
    ):
        raise map.refuse(
            f"A line that starts with {HEADER_MARK} would end the map.", "Add a floor instead."
        )
    if passage.end < len(workspace.documents[passage.path].text) and not text.endswith("\n"):
        text += "\n"  # Or the next passage's header would join the last line.
    edit = difference(with_line_feeds(passage.body), text)
    start, end = edit.span
    added = edit.text
    span = Span(_with_returns(passage.body, start), _with_returns(passage.body, end))
    is_last_line = passage.container == "twee" and passage.body_start == passage.start + len(
        passage.header
    )
    if is_last_line:  # The header ends the file, with no line break of its own.
        added = f"\n{added}"
    return map.edits([TextEdit(span, added.replace("\n", map.line_break))])


def _with_returns(text: str, offset: int) -> int:
    """From an offset in `with_line_feeds(text)` to the one in `text`."""
    for line_break in LINE_BREAK.finditer(text):
        if line_break.start() >= offset:
            break
        offset += len(line_break[0]) - 1
    return offset


def _header(name: str) -> str:
    return write_passage(name, "", MAP_TAG).rstrip()


def _require_free_name(world: World, name: str, at: Location) -> None:
    if not name or len(name.splitlines()) > 1:
        raise refusal(at, "bad-edit", "A name is one line of text.", "Type one.")
    if name in taken_names(world):
        raise refusal(
            at, "bad-edit", f"There is already a passage {quote(name)}.", "Choose another."
        )
