"""What a terminal can show: its width, its colours and its characters."""

from itertools import groupby

from msgspec import Struct
from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style

from asciimap._model.findings import printable

Line = list[Segment]

DIM = Style(dim=True)
BOLD = Style(bold=True)


class Alphabet(Struct, frozen=True):
    junctions: str
    """By the walls that meet there, with the bits of `Side`."""
    floor: str
    route: str
    arrows: str
    blocks: str
    """For the overview: neither half, the upper, the lower, both."""
    signs: dict[str, str]
    strokes: str
    """For a path that runs north, northeast, east or southeast."""
    bends: str
    """For a path: the top left, top right, bottom left and bottom right corners."""
    path_arrows: str
    """Clockwise from north."""


_SHARED_SIGNS = {"secret": "?", "actor": "&", "path": "~", "ending": "END"}
_SHARED_SIGNS |= {"dead-link": "[x]", "orphan": "[!]"}


UNICODE = Alphabet(
    " ╴╷┐╶─┌┬╵┘│┤└┴├┼",
    "·",
    "•",
    "↑→↓←",
    " ▀▄█",
    {"door": "□", "locked": "■", "item": "♦", "stairs": "≡", "start": "⌂"} | _SHARED_SIGNS,
    "┆╱┄╲",
    "╭╮╰╯",
    "↑↗→↘↓↙←↖",
)
ASCII = Alphabet(
    " ++++-++++|+++++",
    ".",
    "*",
    "^>v<",
    " ###",
    {"door": "/", "locked": "%", "item": "!", "stairs": "=", "start": "$"} | _SHARED_SIGNS,
    ":/~\\",
    "..''",
    "^>>>v<<<",
)


class Screen(Struct, frozen=True):
    """What the terminal can show."""

    width: int
    color: bool
    alphabet: Alphabet
    axes: bool


def caption(words: str, screen: Screen, style: Style = BOLD) -> Line:
    words = displayable(words, screen)
    return [Segment(set_cell_size(words, min(cell_len(words), screen.width)), style)]


def displayable(words: str, screen: Screen) -> str:
    """A user's words, with nothing that acts on the terminal or that it cannot show."""
    words = printable(words)
    return words.encode("ascii", "replace").decode() if screen.alphabet is ASCII else words


def styled_line(characters: list[str], styles: list[Style | None]) -> Line:
    """One segment for each run of characters that have the same style."""
    runs = groupby(zip(characters, styles, strict=True), lambda pair: pair[1])
    return [Segment("".join(character for character, _ in run), style) for style, run in runs]


def on_paper(lines: list[Line], paper: Style) -> list[Line]:
    """The lines on a rectangle of one colour. Nothing is dim there, since it might not be read."""
    width = max(map(Segment.get_line_length, lines), default=0)
    padded = (Segment.adjust_line_length(line, width) for line in lines)
    return [list(Segment.apply_style(line, paper, Style(dim=False))) for line in padded]
