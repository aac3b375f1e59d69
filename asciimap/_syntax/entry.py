"""The syntax of one line of a legend. grammars/legend.lark defines it."""

import re
from itertools import takewhile

from msgspec import Struct

from asciimap._model.conditions import Condition
from asciimap._model.directions import DIRECTIONS, Direction
from asciimap._model.features import STYLES, Style
from asciimap._model.grid import BY_NAME, Cell, Side
from asciimap._model.languages import LANGUAGES, Language
from asciimap._model.text import Span
from asciimap._syntax.quoting import read_text

_VALUE_TYPES = {
    *("BOOLEAN", "CELL", "COLOR", "DIRECTION", "GLYPH", "LANGUAGE_CODE", "NUMBER", "ORDERING"),
    *("SIDE", "STYLE_NAME", "SYMBOL", "TAG", "TEXT", "VARIABLE"),
}


class Token(Struct, frozen=True):
    role: str
    """What the token is in its entry, such as "place" or "key": its rule in the grammar."""
    type: str
    """What it looks like, such as "CELL" or "TEXT": its terminal in the grammar."""
    text: str
    """As typed."""
    span: Span
    """Within its line."""

    @property
    def is_keyword(self) -> bool:
        """Whether it is a fixed word, which its type alone tells."""
        return self.type not in _VALUE_TYPES

    @property
    def value(self) -> str:
        """The text, without any quotes and escapes."""
        if self.type == "OPEN_TEXT":
            return self.text[1:]
        if self.type != "TEXT":
            return self.text
        return read_text(self.text)

    @property
    def place(self) -> Cell | str:
        """The cell that the token names, or else its value."""
        if self.type != "CELL":
            return self.value
        x, y = self.text.split(",")
        return Cell(int(x.strip()), int(y.strip()))

    @property
    def side(self) -> Side:
        # The grammar ignores case as `re` does, which takes a few letters that lower() does not.
        return next(side for name, side in BY_NAME.items() if re.match(name, self.text, re.I))

    @property
    def direction(self) -> Direction:
        typed = self.text.replace("-", "")
        return next(word for word in DIRECTIONS if re.fullmatch(word, typed, re.I))

    @property
    def style(self) -> Style:
        return next(style for style in STYLES if re.fullmatch(style, self.text, re.I))

    @property
    def language(self) -> Language:
        return next(code for code in LANGUAGES if re.fullmatch(code, self.text, re.I))


class EntryNode(Struct, frozen=True):
    """An entry. Its spacing and its comment are what lies between and around its tokens."""

    tokens: tuple[Token, ...]
    condition: Condition | None = None
    """What must hold. `until` is read as `when not`."""

    @property
    def kind(self) -> str:
        """The first word, in lower case."""
        return self.tokens[0].type.lower()

    @property
    def span(self) -> Span:
        return Span(self.tokens[0].span.start, self.tokens[-1].span.end)

    @property
    def options_end(self) -> int:
        """Where another option can go, which is before any condition."""
        *_, last = takewhile(lambda token: token.role != "condition", self.tokens)
        return last.span.end

    def find_all(self, role: str) -> list[Token]:
        return [token for token in self.tokens if token.role == role]

    def find(self, role: str) -> Token | None:
        """The token with this role. If an option is repeated, the last one counts."""
        return next((token for token in reversed(self.tokens) if token.role == role), None)


class Mistake(Struct, frozen=True):
    """Why a line is not an entry."""

    tokens: tuple[Token, ...]
    """The whole line, split loosely into words."""
    found: Token | None
    """The word at fault, or None if the line ends too soon."""
    expected: frozenset[str]
    """The terminals that could have stood there."""
    is_too_long: bool = False

    @property
    def span(self) -> Span:
        return Span(self.tokens[0].span.start, self.tokens[-1].span.end)
