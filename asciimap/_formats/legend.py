"""The lines of a legend."""

import re
from collections.abc import Iterable
from typing import Any

from lark import Token, Tree, UnexpectedCharacters, UnexpectedToken

from asciimap._formats.grammar import parser
from asciimap._model import entries
from asciimap._model.color import COLOR_REMEDY, parse_color
from asciimap._model.entries import Entry, Place
from asciimap._model.findings import (
    AsciimapError,
    Finding,
    Location,
    Speller,
    listing,
    quote,
    refusal,
    suggest,
)
from asciimap._model.grid import BY_NAME, Cell, Side
from asciimap._model.map import Gate
from asciimap._model.places import parse_cell

_Option = tuple[str, Any]

_ESCAPED = re.compile(r'\\(["\\])')
_NAMES = re.compile(r'"([^"]+)"?|([0-9]+,[0-9]+)|(?<!\S)(\S)(?!\S)')
_WORD = re.compile(r'[^\s="]+=?|\S+')

_KEYWORDS = {
    "_ROOM": ["room"],
    "_DOOR": ["door"],
    "_WALL": ["wall"],
    "_STAIRS": ["stairs"],
    "_MARK": ["mark"],
    "_ITEM": ["item"],
    "_START": ["start"],
    "_COLOR": ["color="],
    "_PASSAGE": ["passage="],
    "_LOCKED": ["locked="],
    "_SECRET": ["secret"],
    "_ONE_WAY": ["one-way"],
    "SIDE": list(BY_NAME),
}
_VALUES = {
    "GLYPH": "a room's glyph",
    "CELL": "a cell such as 3,1",
    "SYMBOL": "a one-character symbol",
    "COLOR": "a colour",
    "TEXT": "text in double quotes",
}
_EXAMPLES = {
    "room": 'room H "Great Hall" color=#3fa7d6',
    "door": 'door H G locked="brass key", or door 3,1 east',
    "wall": "wall 3,1 east",
    "stairs": 'stairs H "Cellar"',
    "mark": 'mark 3,1 S "Save point"',
    "item": 'item H "brass key"',
    "start": "start H",
}


def read_legend(lines: Iterable[Location]) -> tuple[list[Entry], list[Finding]]:
    """The entries, and an error for each line that is not one. Each line is its excerpt."""
    found: list[Entry] = []
    findings: list[Finding] = []
    for line in lines:
        try:
            if entry := _read_entry(line):
                found.append(entry)
        except AsciimapError as failure:
            findings.extend(failure.findings)
            found += _salvage(line)
    return found, findings


def _salvage(line: Location) -> list[Entry]:
    """What a mistyped line was meant to be, so that one slip raises no other alarms."""
    first, *rest = line.excerpt.split(None, 1)
    kind = Speller(_EXAMPLES).nearest(first)
    names = ["".join(parts) for parts in _NAMES.findall("".join(rest))]
    if kind == "room" and names and len(names[0]) == 1:
        return [entries.RoomEntry(line, Place(names[0], line), names[min(1, len(names) - 1)])]
    if kind in ("door", "stairs", "item"):
        named = (parse_cell(name) or name for name in names[kind == "item" :])
        return [entries.BrokenEntry(line, tuple(named))]
    return []


def _read_entry(line: Location) -> Entry | None:
    try:
        tree = parser("legend", "entry").parse(line.excerpt)
    except (UnexpectedCharacters, UnexpectedToken) as failure:
        ended = isinstance(failure, UnexpectedToken) and failure.token.type == "$END"
        offset = len(line.excerpt.rstrip()) if ended else failure.pos_in_stream or 0
        accepted = failure.interactive_parser.accepts()  # type: ignore[no-untyped-call]
        raise _explain(line, offset, accepted) from None
    entry: Entry | None = _Builder(line).build(tree)
    return entry


def _explain(line: Location, offset: int, accepted: set[str]) -> AsciimapError:
    keywords = [word for name, words in _KEYWORDS.items() if name in accepted for word in words]
    accepted = {"SYMBOL", "TEXT"} if "SYMBOL" in accepted else accepted
    values = [value for name, value in _VALUES.items() if name in accepted]
    expected = listing(values + keywords, "or") or "the end of the line"
    example = _EXAMPLES.get(line.excerpt.split()[0].lower(), _EXAMPLES["room"])
    remedy = f"For example: {example}"
    word = _WORD.match(line.excerpt, offset)
    if word is None:
        message = f"The entry ends too soon: expected {expected}."
    elif word[0][0] in '"“' and "TEXT" in accepted:
        message, remedy = "This quote is never closed.", 'End the text with ".'
    else:
        message = f"Expected {expected}, not {quote(word[0])}."
        remedy = suggest(
            word[0], keywords, "Start a comment with //" if word[0][0] in "#;" else remedy
        )
    return refusal(line._replace(column=offset + 1), "bad-entry", message, remedy)


def _unquote(token: Token) -> str:
    if token.type != "TEXT":
        return str(token)
    return _ESCAPED.sub(r"\1", token[1:-1]) if "\\" in token else token[1:-1]


class _Builder:
    """Each method builds the value of the rule in legend.lark that has its name."""

    def __init__(self, line: Location) -> None:
        self.path, self.line, _, self.excerpt = line
        self.at = self._at(len(self.excerpt) - len(self.excerpt.lstrip()))

    def build(self, node: Tree[Token] | Token | None) -> Any:
        """As Lark's Transformer would, but quicker and with our errors unwrapped."""
        if not isinstance(node, Tree):
            return node
        return getattr(self, node.data)(*map(self.build, node.children))

    def entry(self, entry: Entry | None) -> Entry | None:
        return entry

    def room(self, place: Place, name: Place, *options: _Option) -> Entry:
        return entries.RoomEntry(self.at, place, str(name.what), **dict(options))

    def door(self, place: Place, to: Place | Side, *kinds: _Option) -> Entry:
        return entries.DoorEntry(self.at, place, to, Gate(**dict(kinds)))

    side_door = door

    def wall(self, place: Place, side: Side) -> Entry:
        return entries.WallEntry(self.at, place, side)

    def stairs(self, place: Place, to: Place, *kinds: _Option) -> Entry:
        return entries.StairsEntry(self.at, place, to, Gate(**dict(kinds)))

    def mark(self, place: Place, symbol: str, label: Place) -> Entry:
        return entries.MarkEntry(self.at, place, symbol, str(label.what))

    def item(self, place: Place, name: Place) -> Entry:
        return entries.ItemEntry(self.at, place, str(name.what))

    def start(self, place: Place) -> Entry:
        return entries.StartEntry(self.at, place)

    def locked(self, key: Place) -> _Option:
        return "key", key.what

    def secret(self) -> _Option:
        return "secret", True

    def one_way(self) -> _Option:
        return "one_way", True

    def passage(self, name: Place) -> _Option:
        return "passage", name.what

    def color(self, token: Token) -> _Option:
        if color := parse_color(_unquote(token)):
            return "color", color
        message = f"{quote(_unquote(token))} is not a colour."
        raise refusal(self._locate(token), "bad-entry", message, COLOR_REMEDY)

    def name(self, token: Token) -> Place:
        return Place(_unquote(token), self._locate(token))

    def text(self, token: Token) -> Place:
        if not (text := _unquote(token).strip()):
            raise refusal(self._locate(token), "bad-entry", "The name is empty.", "Type one.")
        return Place(text, self._locate(token))

    def symbol(self, token: Token) -> str:
        if len((symbol := _unquote(token)).removesuffix("\ufe0f")) != 1:
            message = f"A symbol is one character, not {quote(symbol)}."
            raise refusal(self._locate(token), "bad-entry", message, "Put words in the label.")
        return symbol

    def cell(self, token: Token) -> Place:
        x, y = (int(part.strip()) for part in token.split(","))
        return Place(Cell(x, y), self._locate(token))

    def side(self, token: Token) -> Side:
        return next(side for name, side in BY_NAME.items() if re.match(name, token, re.IGNORECASE))

    def _locate(self, token: Token) -> Location:
        return self._at(token.start_pos or 0)

    def _at(self, offset: int) -> Location:
        return Location(self.path, self.line, offset + 1, self.excerpt)
