"""Scanners for the stretches of a passage that a story format may not show as they stand.

Each makes one pass over a body in which links and comments are blanked, and yields spans.
formats.py says which scanners belong to which format.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator

from asciimap._model.patterns import lazy_pattern
from asciimap._model.text import Span

Scanner = Callable[[str], Iterator[Span]]

_SUGARCUBE_TAG = lazy_pattern(r"<<(/?)(?!nobr|capture)(\w+)")
_SUGARCUBE_LINK_OPENING = lazy_pattern(r"<<(?:link|button)\s*>>")
_HARLOWE_NAME = lazy_pattern(r"\(([$\w-]+):")
_HARLOWE_TOKEN = lazy_pattern(r"""[()"']""")
_HARLOWE_STRING = lazy_pattern(r""""(?:[^"\\]|\\.){0,2000}"|'(?:[^'\\\n]|\\.){0,500}'""")
_HARLOWE_HIDERS = lazy_pattern(
    "if|unless|else(if)?|hidden|live|event|more|after|for|loop|replace|append|prepend"
    r"|(link|click|mouseover|mouseout)\w*|\$\w+"
)
_HARLOWE_ATTACHER = lazy_pattern(r"\$\w+(?= )|\|\w+\)|\[=+")
_CHAPBOOK_MODIFIER = lazy_pattern(r"^\[(\w[^\n]*)\][^\S\n]*$", re.MULTILINE)
_HANDLEBARS_BLOCK = lazy_pattern(r"\{\{([#^/])(?!display_map)")
_VISIBLE = lazy_pattern(r"\S|\Z")


def between(opening: str, closing: str) -> Scanner:
    """A scanner for what stands between two marks. A mark with no partner is only text."""
    marks = re.compile(f"{re.escape(opening)}|{re.escape(closing)}")

    def scan(text: str) -> Iterator[Span]:
        starts: list[int] = []
        for mark in marks.finditer(text):
            if starts and mark[0] == closing:
                yield Span(starts.pop(), mark.end())
            elif mark[0] == opening:
                starts.append(mark.start())

    return scan


def sugarcube_arguments(text: str) -> Iterator[Span]:
    """The inside of a macro, unless all that it holds is the link that it shows."""
    for span in between("<<", ">>")(text):
        if not _SUGARCUBE_LINK_OPENING.fullmatch(text, *span):
            yield span


def sugarcube_containers(text: str) -> Iterator[Span]:
    """From `<<name>>` to `<</name>>`, or to the older `<<endname>>`."""
    starts: dict[str, list[int]] = defaultdict(list)
    for tag in _SUGARCUBE_TAG.finditer(text):
        slash, name = tag.groups()
        is_closing = bool(slash)
        if not slash and name.startswith("end") and starts[name.removeprefix("end")]:
            is_closing, name = True, name.removeprefix("end")
        if not is_closing:
            shown_link = _SUGARCUBE_LINK_OPENING.match(text, tag.start())
            starts[name].append(shown_link.end() if shown_link else tag.end())
        elif starts[name]:
            yield Span(starts[name].pop(), tag.start())


def harlowe_name(typed: str) -> str:
    """Harlowe ignores case, hyphens and underscores in a macro's name."""
    return typed.lower().replace("-", "").replace("_", "")


def harlowe_macros(text: str) -> Iterator[Span]:
    """The inside of a macro, and the link that one such as `(if:)` is attached to."""
    starts: list[tuple[int, str | None]] = []
    macro_depth = offset = 0
    while token := _HARLOWE_TOKEN.search(text, offset):
        offset = token.end()
        if token[0] == "(":
            opening = _HARLOWE_NAME.match(text, token.start())
            starts.append((token.start(), harlowe_name(opening[1]) if opening else None))
            macro_depth += 1 if opening else 0
        elif token[0] != ")":
            if macro_depth and (string := _HARLOWE_STRING.match(text, token.start())):
                offset = string.end()
        elif starts:
            start, name = starts.pop()
            if name:
                macro_depth -= 1
                is_combined = text[max(0, start - 4) : start].rstrip().endswith("+")
                may_hide = is_combined or _HARLOWE_HIDERS.fullmatch(name)
                yield Span(start, _end_of_blanks(text, offset) if may_hide else offset)


def harlowe_attachments(text: str) -> Iterator[Span]:
    """What directly follows a variable or a hidden hook's name, and all after an unclosed hook."""
    for found in _HARLOWE_ATTACHER.finditer(text):
        yield Span(found.start(), len(text) if found[0][0] == "[" else found.end() + 1)


def chapbook_modifiers(text: str) -> Iterator[Span]:
    """A modifier, such as `[align center; if open]`, holds until the next one."""
    modifiers = list(_CHAPBOOK_MODIFIER.finditer(text))
    ends = [modifier.start() for modifier in modifiers[1:]] + [len(text)]
    for modifier, end in zip(modifiers, ends, strict=False):
        parts = (part.strip().lower() for part in modifier[1].split(";"))
        if not all(part.startswith(("cont", "align")) for part in parts):
            yield Span(modifier.start(), end)


def snowman_blocks(text: str) -> Iterator[Span]:
    """The text between two `<% %>` that open and close a block of JavaScript."""
    depth = start = 0
    for code in between("<%", "%>")(text):
        if depth <= 0:
            depth, start = 0, code.start
        depth += text.count("{", *code) - text.count("}", *code)
        yield Span(start, code.end)


def handlebars_blocks(text: str) -> Iterator[Span]:
    """From `{{#name}}` to `{{/name}}`."""
    starts: list[int] = []
    for tag in _HANDLEBARS_BLOCK.finditer(text):
        if tag[1] != "/":
            starts.append(tag.start())
        elif starts:
            yield Span(starts.pop(), tag.end())


def _end_of_blanks(text: str, offset: int) -> int:
    visible = _VISIBLE.search(text, offset)
    return visible.start() if visible else offset
