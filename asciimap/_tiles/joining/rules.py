"""Rules files: ordered 3×3 pictures, of which the first that matches names a cell's tile."""

from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from lark import Token, UnexpectedCharacters, UnexpectedToken
from msgspec import Struct

from asciimap._model.findings import AsciimapError, Finding, Location, quote, refusal, warning
from asciimap._model.text import with_line_feeds
from asciimap._syntax.grammar import parser, terminated
from asciimap._tiles import shipped
from asciimap._tiles.joining.joins import ABSENT, STEPS, StateArray, state_table
from asciimap._tiles.joining.outline import INSIDE, OUTSIDE, SOLID, UNMATCHED
from asciimap._workspace import files

NO_TILE = "-"
_MOST_RULES = 20_000
"""No file needs more, since there are only 19,683 ways to fill 3×3 cells."""

# What each symbol matches, as a range of OUTSIDE, SOLID and INSIDE.
_OUTSIDE_ONLY = slice(OUTSIDE, OUTSIDE + 1)
_SOLID_ONLY = slice(SOLID, SOLID + 1)
_ANY = slice(OUTSIDE, INSIDE + 1)
_MATCHES = {
    ".": _OUTSIDE_ONLY,
    "o": _OUTSIDE_ONLY,
    "#": _SOLID_ONLY,
    "s": _SOLID_ONLY,
    "i": slice(INSIDE, INSIDE + 1),
    "x": slice(SOLID, INSIDE + 1),
    "?": _ANY,
    "_": _ANY,
}
_LOOKALIKES = str.maketrans("İıſ", "iis")
"""The grammar ignores case, which also lets in the Turkish i and the long s."""

_SYMBOL_REMEDY = "Use . for outside, # solid, i inside, x solid or inside, and ? any."
_SHAPE_REMEDY = 'A rule is a line such as "top:", then three rows of three cells.'


class RuleTile(Struct, frozen=True):
    name: str
    weight: float


class Rule(Struct, frozen=True):
    tiles: tuple[RuleTile, ...]
    picture: str
    """Nine symbols in reading order."""
    at: Location

    def drawn_state(self) -> int:
        """The one of the 47 states in which each neighbour that cannot be outside is joined."""
        neighbourhood = 0
        for bit, (dx, dy) in enumerate(STEPS):
            symbol = self.picture[(1 + dy) * 3 + (1 + dx)]
            if _MATCHES[symbol] not in (_OUTSIDE_ONLY, _ANY):
                neighbourhood |= 1 << bit
        return state_table(47)[neighbourhood]


class Rules(Struct, frozen=True, eq=False, dict=True):
    path: str
    rules: tuple[Rule, ...]

    @cached_property
    def table(self) -> StateArray:
        """The first rule to match each 3×3 picture, whose nine cells are digits in base 3."""
        # The table has an axis for each of the nine cells, so that a rule is one block of it.
        table = np.full((3,) * 9, UNMATCHED, np.int16)
        # The fifth axis is the middle cell, which needs no rule if it is outside.
        table[:, :, :, :, OUTSIDE] = ABSENT
        # Earlier rules are written last, so that they win.
        for number, rule in reversed(list(enumerate(self.rules))):
            table[tuple(_MATCHES[symbol] for symbol in rule.picture)] = number
        return table.ravel()

    @cached_property
    def drawn_states(self) -> dict[str, int]:
        """For each tile's name, the one of the 47 states that its first rule draws."""
        states: dict[str, int] = {}
        for rule in self.rules:
            for tile in rule.tiles:
                if tile.name != NO_TILE and tile.name not in states:
                    states[tile.name] = rule.drawn_state()
        return states

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The names of the tiles, in order of their first use."""
        return tuple(self.drawn_states)

    @cached_property
    def findings(self) -> list[Finding]:
        used = set(self.table.tolist())
        message = "This rule never applies: earlier ones match all that it does."
        return [
            warning(rule.at, "hidden-rule", message, "Move it above the more general rule.")
            for number, rule in enumerate(self.rules)
            if number not in used
        ]


def load_rules(name: files.StrPath, folder: Path = Path()) -> Rules:
    """Read a rules file in `folder`, or a shipped one."""
    path = shipped.find(name, folder, ".rules")
    return parse_rules(files.read_text(path), str(path))


def parse_rules(text: str, path: str) -> Rules:
    text = terminated(with_line_feeds(text))
    lines = text.split("\n")
    # Counting colons refuses a huge file before it is parsed. Some may be in comments.
    if text.count(":") > _MOST_RULES * 2:
        message = f"There are more than {_MOST_RULES:,} rules."
        raise refusal(Location(path), "too-large", message, "Use ? and x to merge some.")
    try:
        trees: list[Any] = parser("rules", "rules").parse(text).children
    except (UnexpectedCharacters, UnexpectedToken) as failure:
        raise _syntax_error(failure, path, lines) from None
    if not 0 < len(trees) <= _MOST_RULES:
        message = f"There are {len(trees):,} rules, where 1 to {_MOST_RULES:,} are allowed."
        raise refusal(Location(path), "bad-rule", message, _SHAPE_REMEDY)
    return Rules(path, tuple(_read_rule(tree, path, lines) for tree in trees))


def _read_rule(tree: Any, path: str, lines: list[str]) -> Rule:
    *choices, top, middle, bottom = tree.children
    first_name = choices[0].children[0]
    at = Location(path, first_name.line, first_name.column, lines[first_name.line - 1])
    tiles = tuple(_read_tile(*choice.children) for choice in choices)
    if any(tile.weight == 0 for tile in tiles):
        raise refusal(at, "bad-rule", "A weight is 0.", "Raise it, or remove that tile.")
    picture = "".join([*top.children, *middle.children, *bottom.children])
    return Rule(tiles, picture.translate(_LOOKALIKES).lower(), at)


def _read_tile(name: Token, weight: Token | None) -> RuleTile:
    if weight is None:
        return RuleTile(name.lower(), weight=1)
    return RuleTile(name.lower(), weight=float(weight.removeprefix("*")))


def _syntax_error(
    failure: UnexpectedCharacters | UnexpectedToken, path: str, lines: list[str]
) -> AsciimapError:
    """Say what is wrong in the author's terms, judging by what the parser expected next."""
    line = lines[failure.line - 1]
    at = Location(path, failure.line, failure.column, line)
    rest = line[failure.column - 1 :].split("//")[0].strip()
    expected = failure.interactive_parser.accepts()  # type: ignore[no-untyped-call]
    if isinstance(failure, UnexpectedToken) and failure.token.type == "$END":
        message, remedy = "The file ends before this rule has its three rows.", _SHAPE_REMEDY
    elif "CELL" in expected and rest.endswith(":"):
        message, remedy = "The rule above has fewer than three rows.", _SHAPE_REMEDY
    elif "CELL" in expected and rest:
        message, remedy = f"{quote(rest[0])} is not a cell of a rule.", _SYMBOL_REMEDY
    elif "CELL" in expected:
        message, remedy = "This row has fewer than three cells.", _SHAPE_REMEDY
    elif "_COLON" in expected and not rest:
        message, remedy = "The names of the tiles need a colon after them.", _SHAPE_REMEDY
    elif "NAME" in expected:
        message = f"{quote(rest)} is not a tile's name, or a weight such as *3."
        remedy = f"{_SHAPE_REMEDY} A comment starts with //."
    else:
        message, remedy = f"The line should end before {quote(rest)}.", _SHAPE_REMEDY
    return refusal(at, "bad-rule", message, remedy)
