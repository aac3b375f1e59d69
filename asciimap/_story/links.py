"""The links in a passage's body, and whether its story format is sure to show them."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from html import unescape

from msgspec import Struct

from asciimap._model.patterns import lazy_pattern
from asciimap._model.text import Span
from asciimap._story.formats import ANY_FORMAT, STRING, LinkForm, StoryFormat
from asciimap._story.headings import Heading, read_heading
from asciimap._story.markup import Scanner

_BRACKETS = lazy_pattern(r"\[\[(?!\[)([^\]\n]{1,500})\](?:\[[^\n]{0,500}?\])?\]")
_COMPUTED = lazy_pattern(r"\$\w|^_\w|\w\(.*\)|`|<%|\{\{|<<|^setup\.")


class Link(Struct, frozen=True):
    span: Span
    label: str
    target: str
    """Without any spaces around it."""
    target_span: Span
    """The target as typed: with those spaces, or with its quotes."""
    form: LinkForm | None = None
    """None for a link in `[[brackets]]`."""

    @property
    def heading(self) -> Heading | None:
        return read_heading(self.label)

    @property
    def is_plain(self) -> bool:
        return self.form is None or self.form.is_plain

    @property
    def may_be_computed(self) -> bool:
        return _COMPUTED.search(self.target) is not None


class Stretches:
    """Spans that may overlap, and a quick test for whether an offset is in one."""

    def __init__(self, spans: Iterable[Span]) -> None:
        self._starts: list[int] = []
        self._ends: list[int] = []
        for start, end in sorted(spans):
            if self._ends and start <= self._ends[-1]:
                self._ends[-1] = max(self._ends[-1], end)
            else:
                self._starts.append(start)
                self._ends.append(end)

    def __contains__(self, offset: int) -> bool:
        index = bisect_right(self._starts, offset) - 1
        return index >= 0 and offset < self._ends[index]


def read_links(body: str, format: StoryFormat) -> list[Link]:
    text = without_comments(body, format)
    links = [_bracket_link(found) for found in _BRACKETS.finditer(text)]
    if '"' in text or "'" in text or "img[" in text:  # Most passages need no other pattern.
        for form in format.link_forms:
            links += [_form_link(found, form) for found in re.finditer(form.pattern, text)]
    return links


def read_jumps(body: str, format: StoryFormat) -> list[Link]:
    """The macros and calls that go to a named passage. Each has the label of a link around it."""
    text = without_comments(body, format)
    jumps: dict[Span, Link] = {}
    for pattern in format.jumps:
        for found in re.finditer(pattern, text):
            has_label = bool(found.groupdict().get("label"))
            jump = _form_link(found, LinkForm(pattern, is_plain=False, has_label=has_label))
            jumps.setdefault(jump.target_span, jump)
    return list(jumps.values())


def read_includes(body: str, format: StoryFormat) -> list[str]:
    text = without_comments(body, format)
    found = (each for pattern in format.includes for each in re.finditer(pattern, text))
    return [unquote(each["target"]) for each in found]


def passage_references(body: str, format: StoryFormat, name: str) -> list[Span]:
    """Where links, macros and calls name a passage. A span has no quotes or spaces around it."""
    typed = {link.target_span for link in read_links(body, format) if link.target == name}
    for pattern in (*format.jumps, *format.includes, *format.other_references):
        found = re.finditer(pattern, body)
        typed |= {Span(*each.span("target")) for each in found if unquote(each["target"]) == name}
    spans = []
    for span in sorted(typed):
        text = span.of(body)
        if text.strip() == name:
            start = span.start + text.index(name)
            spans.append(Span(start, start + len(name)))
        else:
            spans.append(Span(span.start + 1, span.end - 1))
    return spans


def conditional_stretches(body: str, format: StoryFormat) -> Stretches:
    """Where a macro, a hook or a quotation may keep a link from being shown."""
    return Stretches(_scan(_without_links(body, format), format.scanners))


def every_page_stretches(body: str, format: StoryFormat) -> Stretches:
    """The lines that put something on every page, as Chapbook's `config.footer.left:` does."""
    pattern = format.code_for_every_page
    lines = re.finditer(f"(?:{pattern}).*", body) if pattern else ()
    return Stretches(Span(*line.span()) for line in lines)


def has_hidden_links(body: str) -> bool:
    """Whether macros or scripts of any format may lead to more passages than the links do."""
    text = _without_links(body, ANY_FORMAT)
    return re.search(ANY_FORMAT.navigation, text, re.IGNORECASE) is not None


def quoted_strings(body: str) -> list[str]:
    """Every string in quotes, since a macro or a script may go to a passage of that name."""
    return [unquote(string) for string in re.findall(STRING, _without_links(body, ANY_FORMAT))]


def without_comments(body: str, format: StoryFormat) -> str:
    """The body with its comments blanked, so that offsets hold."""
    return _blanked(body, _comments(body, format))


def unquote(string: str) -> str:
    return re.sub(r"\\(.)", r"\1", string[1:-1])


def _comments(body: str, format: StoryFormat) -> list[Span]:
    """A comment that is never closed is just text."""
    # One character is the quickest to rule out.
    closers = {start: end for start, end in format.comments if start[0] in body and start in body}
    spans = []
    offset = 0
    while closers and (
        opening := re.compile("|".join(map(re.escape, closers))).search(body, offset)
    ):
        closer = closers[opening[0]]
        end = body.find(closer, opening.end())
        if end < 0:
            del closers[opening[0]]
        else:
            offset = end + len(closer)
            spans.append(Span(opening.start(), offset))
    return spans


def _bracket_link(found: re.Match[str]) -> Link:
    """Twine's order: the last `->`, then the first `<-`, then the bar."""
    inside = found[1]
    if "<-" in inside and "->" not in inside:
        target, _, label = inside.partition("<-")
        target_start = found.start(1)
    else:
        label, _, target = inside.rpartition("->" if "->" in inside else "|")
        target_start = found.end(1) - len(target)
    target_span = Span(target_start, target_start + len(target))
    return Link(Span(*found.span()), label or target, target.strip(), target_span)


def _form_link(found: re.Match[str], form: LinkForm) -> Link:
    groups = {name: text for name, text in found.groupdict().items() if text is not None}
    target_group = next(name for name in ("bare_target", "target", "label") if name in groups)
    target = (
        groups[target_group] if target_group == "bare_target" else unquote(groups[target_group])
    )
    label = unquote(groups["label"]) if "label" in groups else groups.get("text", target)
    label = unescape(label) if form.has_label else ""
    return Link(Span(*found.span()), label, target, Span(*found.span(target_group)), form)


def _without_links(body: str, format: StoryFormat) -> str:
    """The body with its comments and plain links blanked, which leaves its other markup."""
    text = without_comments(body, format)
    links = read_links(text, format)
    return _blanked(text, sorted(link.span for link in links if link.is_plain))


def _scan(text: str, scanners: Iterable[Scanner]) -> list[Span]:
    return [span for scanner in scanners for span in scanner(text)]


def _blanked(text: str, spans: list[Span]) -> str:
    """`spans` are in order, and may overlap."""
    pieces = []
    copied = 0
    for start, end in spans:
        if end > copied:
            pieces += [text[copied:start], " " * (end - max(start, copied))]
            copied = end
    return "".join([*pieces, text[copied:]])
