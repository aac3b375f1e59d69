"""Combine two versions of a file, passage by passage."""

from collections.abc import Set
from itertools import chain, count

from msgspec import Struct

from asciimap._model.text import BYTE_ORDER_MARK, LINE_BREAK, first_line_break, with_line_feeds
from asciimap._syntax.twee import parse_twee

_OPENING = ""
"""Stands for the text before the first passage. That is the whole of a file that is not Twee."""


class Clash(Struct, frozen=True):
    """A passage that both sides have changed, and not alike. A side that lacks it is empty."""

    passage: str
    mine: str
    theirs: str


class Merge(Struct, frozen=True):
    text: str
    clashes: tuple[Clash, ...] = ()


def merge_passages(
    base: str | None, mine: str, theirs: str, take_theirs: Set[str] = frozenset()
) -> Merge:
    """Both began as `base`. If that is not known, every passage in which they differ clashes.

    A passage that clashes is mine, unless `take_theirs` names it. The order of the passages and
    the kind of line break are theirs.
    """
    if base == mine:
        return Merge(theirs)
    if base == theirs:
        return Merge(mine)
    found = LINE_BREAK.search(theirs) or LINE_BREAK.search(mine)
    line_break = found[0] if found else "\n"
    if line_break != first_line_break(mine):
        mine = LINE_BREAK.sub(line_break, mine)

    old_passages = _by_name(base or "")
    my_passages, their_passages = _by_name(mine), _by_name(theirs)
    pieces, clashes = [], []
    for name in _in_order(list(my_passages), list(their_passages)):
        my_text, their_text = my_passages.get(name, ""), their_passages.get(name, "")
        old = None if base is None else _wording(old_passages.get(name, ""))
        if _wording(my_text) in (old, _wording(their_text)):
            pieces.append(their_text)
        elif _wording(their_text) == old:
            pieces.append(_ending_like(my_text, their_text))
        else:
            clashes.append(Clash(name, my_text, their_text))
            pieces.append(their_text if name in take_theirs else _ending_like(my_text, their_text))
    return Merge(_join(pieces, line_break), tuple(clashes))


def _by_name(text: str) -> dict[str, str]:
    """The whole text, in pieces. A second passage called Hall is `Hall (2)`."""
    passages = parse_twee(text, "")
    pieces = {_OPENING: text[: passages[0].start] if passages else text}
    for passage in passages:
        names = chain([passage.name], (f"{passage.name} ({number})" for number in count(2)))
        pieces[next(name for name in names if name not in pieces)] = passage.span.of(text)
    return pieces


def _in_order(mine: list[str], theirs: list[str]) -> list[str]:
    """Their names, with each that only I have after the one that it follows in mine."""
    followers: dict[str, list[str]] = {name: [] for name in theirs}
    last_shared = _OPENING
    for name in mine:
        if name in followers:
            last_shared = name
        else:
            followers[last_shared].append(name)
    return [each for name in theirs for each in (name, *followers[name])]


def _wording(text: str) -> str:
    """Without what a text editor may change by itself, or when a passage is added after this."""
    return with_line_feeds(text).removeprefix(BYTE_ORDER_MARK).rstrip("\n")


def _ending_like(text: str, model: str) -> str:
    """With the blank lines that part `model` from the next passage."""
    if not (text and model):
        return text
    return text.rstrip("\r\n") + model[len(model.rstrip("\r\n")) :]


def _join(pieces: list[str], line_break: str) -> str:
    """What was last in its file may have no line break, and a header must start a line."""
    *others, last = [piece for piece in pieces if piece] or [""]
    ended = (
        piece if piece == BYTE_ORDER_MARK or piece.endswith(("\r", "\n")) else piece + line_break
        for piece in others
    )
    return "".join([*ended, last])
