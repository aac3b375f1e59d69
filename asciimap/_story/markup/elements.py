"""The stretches of a passage that have a name, by which code can find them on screen."""

import re
from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct

from asciimap._model.text import Span

WHOLE_PAGE = frozenset({".passage", "#passages", "#story", "?passage", "?page"})
"""The names of the elements that the story formats put round every passage."""

_TAG = re.compile(r"<(/?)(\w+)((?:\s[^<>]{0,2000})?)>")
_NAMES = re.compile(r"""\s(id|class)\s*=\s*(?:"([^"]*)"|'([^']*)'|([\w-]+))""")
_STYLED = re.compile(r"@@((?:[#.][\w-]+;?\s*)*)")
_BRACKET = re.compile(r"(?:\|([\w-]+)[>)])?\[|(\])(?:[<(]([\w-]+)\|)?")


class Element(Struct, frozen=True):
    name: str
    """As code asks for it: `#id`, `.class`, or Harlowe's `?hook`."""
    content: Span


def elements_in(text: str) -> list[Element]:
    return [*_tags(text), *_styled(text), *hooks_in(text)]


def _tags(text: str) -> Iterator[Element]:
    opened: dict[str, list[re.Match[str]]] = defaultdict(list)
    for tag in _TAG.finditer(text):
        if not tag[1]:
            opened[tag[2]].append(tag)
        elif opened[tag[2]]:
            opening = opened[tag[2]].pop()
            for kind, *values in _NAMES.findall(opening[3]):
                names = ("#" + n if kind == "id" else "." + n for n in "".join(values).split())
                yield from (Element(name, Span(opening.end(), tag.start())) for name in names)


def _styled(text: str) -> Iterator[Element]:
    """SugarCube's `@@#id;.class;text@@`."""
    opened = []
    for mark in _STYLED.finditer(text):
        if mark[1].rstrip().endswith(";"):
            opened.append(mark)
        elif opened:
            opening = opened.pop()
            names = re.findall(r"[#.][\w-]+", opening[1])
            yield from (Element(name, Span(opening.end(), mark.start())) for name in names)


def hooks_in(text: str) -> Iterator[Element]:
    """Harlowe's `|name>[text]` and `[text]<name|`."""
    opened = []
    for mark in _BRACKET.finditer(text):
        if not mark[2]:
            opened.append(mark)
        elif opened:
            opening = opened.pop()
            if name := opening[1] or mark[3]:
                yield Element(f"?{name.lower()}", Span(opening.end(), mark.start()))
