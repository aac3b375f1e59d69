"""Add, change and remove the entries of a legend. An entry is known by its line's number."""

from collections.abc import Iterable, Iterator, Mapping
from difflib import SequenceMatcher

from asciimap._changes.editable import EditableMap
from asciimap._formats.entry_mistakes import explain_mistake
from asciimap._model.findings import AsciimapError, Location, quote
from asciimap._model.text import LINE_BREAK, Span, TextEdit, insertion
from asciimap._syntax.entry import EntryNode, Mistake, Token
from asciimap._syntax.entry_parser import parse_entry
from asciimap._syntax.map import LegendLine
from asciimap._syntax.quoting import write_text
from asciimap._workspace.workspace import Edits, Workspace


def add_entry(workspace: Workspace, map_name: str, text: str) -> Edits:
    """It goes after the last entry of its kind, or else at the end, in a new legend if need be."""
    map = EditableMap(workspace, map_name)
    return map.edits(entry_additions(map, [text]))


def add_entries(workspace: Workspace, map_name: str, texts: Iterable[str]) -> Edits:
    map = EditableMap(workspace, map_name)
    return map.edits(entry_additions(map, texts))


def change_entries(workspace: Workspace, map_name: str, texts: Mapping[int, str | None]) -> Edits:
    """As `change_entry` for each line's number. An entry with no text is removed."""
    if not texts:
        return {}
    map = EditableMap(workspace, map_name)
    edits = list(line_removals(map, [_line(map, n) for n, text in texts.items() if text is None]))
    for number, text in texts.items():
        edits += _line_changes(map, _line(map, number), text) if text is not None else []
    return map.edits(edits)


def change_entry(workspace: Workspace, map_name: str, line_number: int, text: str) -> Edits:
    """Make an entry mean what `text` does. Tokens that mean the same stay as they were typed."""
    return change_entries(workspace, map_name, {line_number: text})


def remove_entry(workspace: Workspace, map_name: str, line_number: int) -> Edits:
    """Its comment goes with it, and so does the `legend:` line if nothing else is left."""
    map = EditableMap(workspace, map_name)
    return map.edits(line_removals(map, [_line(map, line_number)]))


def entry_additions(map: EditableMap, texts: Iterable[str]) -> Iterator[TextEdit]:
    map.require_no_text()
    legend = map.syntax.legend
    if legend is None:
        yield insertion(map.syntax.grid.end, f"{map.line_break}legend:")
    last_lines = {entry.kind: line for line, entry in map.entries}
    visible = [line for line in legend.lines if line.text.strip()] if legend else []
    for text in texts:
        line = last_lines.get(_parse(map, text).kind) or (visible[-1] if visible else None)
        if line:
            indent = line.text[: len(line.text) - len(line.text.lstrip())]
            yield insertion(line.span.end, map.line_break + indent + text)
        else:
            yield insertion(
                (legend.heading if legend else map.syntax.grid).end, map.line_break + text
            )


def line_removals(map: EditableMap, lines: Iterable[LegendLine]) -> Iterator[TextEdit]:
    """Each line goes with the line break before it, so a file with no last one stays so."""
    spans = {line.span for line in lines}
    legend = map.syntax.legend
    if (
        legend
        and spans
        and all(line.span in spans or not line.text.strip() for line in legend.lines)
    ):
        spans.add(legend.heading)
    for start, end in sorted(spans):
        line_break = 2 if map.syntax.text.endswith("\r\n", 0, start) else 1
        yield TextEdit(Span(max(0, start - line_break), end), "")


def token_removal(line: LegendLine, token: Token) -> TextEdit:
    """The token goes with the space before it."""
    start = len(line.text[: token.span.start].rstrip())
    return TextEdit(Span(start, token.span.end).shifted(line.start), "")


def replace_text(line: LegendLine, token: Token, text: str) -> TextEdit:
    """Put other text between a token's quotes, which stay curly if they were."""
    is_curly = token.text.startswith("“") and not set(text) & set("”\\")
    return TextEdit(token.span.shifted(line.start), f"“{text}”" if is_curly else write_text(text))


def set_option(line: LegendLine, entry: EntryNode, role: str, value: str | None) -> list[TextEdit]:
    """Give an option such as `color=` this value, written as it should stand, or remove it."""
    tokens = entry.tokens
    places = [index for index, token in enumerate(tokens) if token.role == role]
    if value is None:
        spans = (Span(tokens[index - 1].span.end, tokens[index + 1].span.end) for index in places)
        edits = [TextEdit(span, "") for span in spans]
    elif places:  # Of several passages the first is the room's own; of several colours, the last.
        place = places[0] if role == "passage" else places[-1]
        edits = [TextEdit(tokens[place + 1].span, value)]
    else:
        edits = [insertion(entry.options_end, f" {role}={value}")]
    return [edit.shifted(line.start) for edit in edits]


def _line(map: EditableMap, number: int) -> LegendLine:
    for line in map.syntax.legend.lines if map.syntax.legend else ():
        if line.number == number:
            return line
    raise map.refuse(f"The legend has no line {number}.", "Choose one of its entries.")


def _parse(map: EditableMap, text: str) -> EntryNode:
    entry = None if LINE_BREAK.search(text) else parse_entry(text)
    if isinstance(entry, Mistake):
        raise AsciimapError(explain_mistake(entry, Location(map.passage.path, excerpt=text)))
    if entry is None:
        raise map.refuse(f"{quote(text)} is not one entry.", "Give an entry on one line.")
    return entry


def _line_changes(map: EditableMap, line: LegendLine, text: str) -> list[TextEdit]:
    new = _parse(map, text)
    if not isinstance(line.content, EntryNode):
        whole = line.content.span if line.content else Span(0, 0)
        return [TextEdit(whole.shifted(line.start), new.span.of(text))]
    return [edit.shifted(line.start) for edit in _token_edits(line.content, new, text)]


def _token_edits(old: EntryNode, new: EntryNode, new_text: str) -> Iterator[TextEdit]:
    matcher = SequenceMatcher(None, _meanings(old), _meanings(new), autojunk=False)
    for change, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        if change == "equal":
            continue
        # A change takes in the space before its tokens, which a deletion must remove.
        is_swap = change == "replace"
        old_span = _span_of(old, old_start, old_end, with_space=not is_swap)
        new_span = _span_of(new, new_start, new_end, with_space=not is_swap)
        yield TextEdit(old_span, new_span.of(new_text))


def _span_of(entry: EntryNode, start: int, end: int, *, with_space: bool) -> Span:
    """The tokens from `start` up to `end`, which may be none."""
    tokens = entry.tokens
    first = tokens[start - 1].span.end if with_space and start else tokens[start].span.start
    return Span(first, tokens[end - 1].span.end if end > start else first)


def _meanings(entry: EntryNode) -> list[object]:
    """For each token, what stays the same however it is spelt."""
    meanings: list[object] = []
    for token in entry.tokens:
        if token.type == "SIDE":
            meanings.append(token.side)
        else:
            meanings.append(
                (
                    token.type if token.is_keyword else token.role,
                    None if token.is_keyword else token.place,
                )
            )
    return meanings
