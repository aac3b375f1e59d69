"""Delete a map, and change the order of maps."""

from collections import defaultdict

from asciimap._changes.editable import EditableMap
from asciimap._changes.entries import line_removals
from asciimap._changes.references import stairs_leading_to
from asciimap._model.passage import Passage
from asciimap._model.text import BYTE_ORDER_MARK, Span, TextEdit, with_line_feeds
from asciimap._syntax.map import LegendLine
from asciimap._workspace.workspace import Edits, Workspace


def remove_stairs_to(workspace: Workspace, map_name: str) -> Edits:
    """The entries on other maps."""
    floor = EditableMap(workspace, map_name)
    lines: dict[str, list[LegendLine]] = defaultdict(list)
    for room in floor.map.rooms if floor.map else ():
        for other, references in stairs_leading_to(floor, room):
            lines[other.passage.name] += [line for line, _ in references]
    edits: dict[str, list[TextEdit]] = defaultdict(list)
    for other_name in (each for each in lines if lines[each] and each != map_name):
        other = EditableMap(workspace, other_name)
        for path, found in other.edits(line_removals(other, lines[other_name])).items():
            edits[path] += found
    return edits


def delete_map(workspace: Workspace, map_name: str) -> Edits:
    map = EditableMap(workspace, map_name)
    _require_twee(map, "Delete the file instead.")
    start = _text_span(workspace, map.passage).start
    return {map.passage.path: [TextEdit(Span(start, map.passage.end), "")]}


def swap_maps(workspace: Workspace, map_name: str, other_name: str) -> Edits:
    """Each takes the other's place, which may be in another file."""
    maps = [EditableMap(workspace, name) for name in dict.fromkeys((map_name, other_name))]
    edits = defaultdict(list)
    for map, other in zip(maps, maps[::-1], strict=True):
        _require_twee(map, "Rename the floor, which makes its file Twee.")
        text = _text_span(workspace, other.passage).of(workspace.texts[other.passage.path])
        if other.line_break != map.line_break:
            text = with_line_feeds(text).replace("\n", map.line_break)
        edits[map.passage.path].append(TextEdit(_text_span(workspace, map.passage), text))
    return edits


def _text_span(workspace: Workspace, passage: Passage) -> Span:
    """Without the file's byte-order mark, or the blank lines that follow."""
    text = passage.span.of(workspace.texts[passage.path])
    start = passage.start + text.startswith(BYTE_ORDER_MARK)
    return Span(start, passage.start + len(text.rstrip("\r\n")))


def _require_twee(map: EditableMap, remedy_for_plain: str) -> None:
    if map.passage.container == "html":
        raise map.refuse("A published story cannot be edited.", "Edit its source.")
    if map.passage.container == "plain":
        raise map.refuse("This floor is a whole file of its own.", remedy_for_plain)
