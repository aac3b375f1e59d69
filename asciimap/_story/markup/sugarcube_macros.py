"""What each of SugarCube's own macros does, after its `src/macro/macros`."""

import re
from collections.abc import Callable, Sequence

from msgspec import Struct

from asciimap._model.text import Span
from asciimap._story.markup.expressions import (
    PREVIOUS,
    TRUE,
    UNDEFINED,
    UNDO,
    UNKNOWN,
    Constant,
    Expression,
    Operation,
    Variable,
    operation,
    text_of,
)
from asciimap._story.markup.javascript import any_item, first, rendered
from asciimap._story.markup.nodes import (
    Arm,
    Block,
    Branch,
    Call,
    Include,
    Jump,
    Link,
    Node,
    Print,
    Stop,
    Unknown,
    Widget,
    assign,
    kept_up,
    timer,
)
from asciimap._story.markup.parsing import NO_LABEL

CHILD_TAGS = frozenset({"else", "elseif", "case", "default", "next", "option", "optionsfrom"})

CONTENTS = Variable("contents", "temporary")
"""In a widget, what stands between the tags of its call."""


class Argument(Struct, frozen=True):
    value: Expression
    link: Link | None = None
    """If it is written as one, in brackets. The value is then its target."""


class Section(Struct, frozen=True):
    """A tag, and what follows it up to the macro's next tag."""

    name: str
    arguments: Sequence[Argument]
    effects: Sequence[Node]
    """Of working out the arguments."""
    body: Sequence[Node]

    @property
    def values(self) -> list[Expression]:
        return [argument.value for argument in self.arguments]


_Builder = Callable[[Span, Sequence[Section]], Sequence[Node]]


def build_macro(span: Span, sections: Sequence[Section]) -> list[Node]:
    build = _BUILDERS.get(sections[0].name, _call)
    return [*(node for section in sections for node in section.effects), *build(span, sections)]


def _bodies(_: Span, sections: Sequence[Section]) -> list[Node]:
    return [node for section in sections for node in section.body]


def _if(span: Span, sections: Sequence[Section]) -> list[Node]:
    return [Branch(span, [Arm(first(each.values, TRUE), each.body) for each in sections])]


def _switch(span: Span, sections: Sequence[Section]) -> list[Node]:
    subject, *cases = sections

    def test(case: Section) -> Expression:
        matches = [operation("is", first(subject.values), value) for value in case.values]
        return operation("or", *matches) if matches else TRUE

    return [Branch(span, [Arm(test(case), case.body) for case in cases])]


def _for(span: Span, sections: Sequence[Section]) -> list[Node]:
    loop = sections[0]
    *variables, collection = loop.values or [UNKNOWN]
    values = [UNKNOWN, any_item(collection)][2 - len(variables) :]
    steps = [assign(span, place, value) for place, value in zip(variables, values, strict=False)]
    return [Unknown(span, [*steps, *loop.effects, *_bodies(span, sections)])]


def _link(span: Span, sections: Sequence[Section]) -> list[Node]:
    """`<<link>>` and `<<button>>`. Their body runs unseen, and they ignore a setter."""
    macro = sections[0]
    label, target = first(macro.values, NO_LABEL), None
    if macro.arguments and (link := macro.arguments[0].link):
        label, target = link.label, link.target
    elif len(macro.values) > 1 and not _is_option(macro.values[1:]):
        target = macro.values[1]
    body = _bodies(span, sections)
    return [Link(span, label, target, [Block(span, "silent", body)] if body else ())]


def _is_option(values: Sequence[Expression]) -> bool:
    return len(values) > 1 and text_of(values[0]) in ("class", "id")


def _revealing_link(span: Span, sections: Sequence[Section]) -> list[Node]:
    label = first(sections[0].values, NO_LABEL)
    return [Link(span, label, None, _bodies(span, sections), is_used_up=True)]


def _back(span: Span, sections: Sequence[Section]) -> list[Node]:
    macro = sections[0]
    label: Expression = Constant(macro.name.title())
    target: Expression = UNDO if macro.name == "back" else PREVIOUS
    if macro.arguments and (link := macro.arguments[0].link):
        is_label_alone = link.label == link.target
        return [Link(span, label if is_label_alone else link.label, link.target or target)]
    return [Link(span, first(macro.values, label), first(macro.values[1:], target))]


def _choice(span: Span, sections: Sequence[Section]) -> list[Node]:
    arguments = sections[0].arguments
    if arguments and arguments[0].link:
        return [arguments[0].link]
    target = first(sections[0].values)
    return [Link(span, first(sections[0].values[1:], target), target)]


def _actions(span: Span, sections: Sequence[Section]) -> list[Node]:
    return [each.link or Link(span, each.value, each.value) for each in sections[0].arguments]


def _input(span: Span, sections: Sequence[Section]) -> list[Node]:
    """A box or a list. Enter in a box goes to the passage that follows its first value."""
    macro, *options = sections
    values = macro.values[1:]
    choices = {
        "checkbox": values[:2],
        "radiobutton": values[:1],
        "cycle": [_option(each) for each in options],
        "listbox": [_option(each) for each in options],
    }.get(macro.name, [])
    nodes = _changes(span, macro.values[:1], operation("input", *choices))
    passages = [each for each in values[1:2] if text_of(each) != "autofocus"]
    if passages and macro.name in ("textbox", "numberbox"):
        nodes.append(Link(span, NO_LABEL, passages[0], is_typed=True))
    return nodes


def _option(option: Section) -> Expression:
    values = [value for value in option.values if text_of(value) != "selected"]
    return any_item(first(values)) if option.name == "optionsfrom" else first(values[::-1])


def _changes(span: Span, arguments: Sequence[Expression], value: Expression) -> list[Node]:
    """A macro sets a variable whose name it is given in quotes."""
    nodes = []
    for name in filter(None, map(text_of, arguments)):
        root, *keys = name[1:].replace("[", ".").split(".")
        if name[0] in "$_" and root.isidentifier():
            place: Variable | Operation = Variable(root, "story" if name[0] == "$" else "temporary")
            for key in keys:
                place = operation("get", place, UNKNOWN if "]" in key else Constant(key))
            nodes.append(assign(span, place, value))
    return nodes


def _call(span: Span, sections: Sequence[Section]) -> list[Node]:
    macro = sections[0]
    values = [
        operation("link", each.link.label, each.value) if each.link else each.value
        for each in macro.arguments
    ]
    call = Call(span, macro.name, values, _bodies(span, sections))
    return [call, *_changes(span, values, UNKNOWN)]


def _widget(span: Span, sections: Sequence[Section]) -> list[Node]:
    return [Widget(span, text_of(first(sections[0].values)) or "", _bodies(span, sections))]


def _rewrite(span: Span, sections: Sequence[Section]) -> list[Node]:
    """`<<replace>>` and its like show their body elsewhere, even from within a link."""
    clears = sections[0].name in ("replace", "remove")
    return [Block(span, "shown", _bodies(span, sections), first(sections[0].values), clears)]


def _timed(span: Span, sections: Sequence[Section]) -> list[Node]:
    waits = [_milliseconds(first(each.values or sections[0].values)) for each in sections]
    total = None if None in waits else sum(filter(None, waits))
    return [timer(span, total, _bodies(span, sections), repeats=sections[0].name == "repeat")]


def _milliseconds(time: Expression) -> float | None:
    found = re.fullmatch(r"(\d*\.?\d+)(m?)s", text_of(time) or "")
    return float(found[1]) * (1 if found[2] else 1000) if found else None


def library_macro(call: Call) -> Sequence[Node] | None:
    """What it does, if it is one of the custom macros that many stories copy in."""
    if call.name == "message":
        return [Link(call.span, first(call.arguments, Constant("Help")), None, call.body)]
    if call.name == "popup":
        return [rendered(call.span, first(call.arguments))]
    if call.name in ("liveblock", "lb"):
        return [kept_up(call.span, call.body)]
    return call.body if call.name == "fadein" else None


def _each(names: str, build: _Builder) -> dict[str, _Builder]:
    return dict.fromkeys(names.split(), build)


_BUILDERS: dict[str, _Builder] = {
    "if": _if,
    "switch": _switch,
    "for": _for,
    "choice": _choice,
    "actions": _actions,
    "widget": _widget,
    "do": lambda span, parts: [kept_up(span, _bodies(span, parts))],
    "stop": lambda span, _: [Stop(span)],
    "goto": lambda span, parts: [Jump(span, first(parts[0].values))],
    "unset": lambda span, parts: [assign(span, each, UNDEFINED) for each in parts[0].values],
    **_each("link button click", _link),
    **_each("linkappend linkprepend linkreplace", _revealing_link),
    **_each("back return", _back),
    **_each("replace append prepend remove", _rewrite),
    **_each("timed repeat", _timed),
    **_each("textbox numberbox textarea checkbox radiobutton cycle listbox", _input),
    **_each("include display", lambda span, parts: [Include(span, first(parts[0].values))]),
    **_each("print = -", lambda span, parts: [Print(span, first(parts[0].values))]),
    **_each("silent silently", lambda span, parts: [Block(span, "silent", _bodies(span, parts))]),
    **_each("set run nobr capture type done redo break continue", _bodies),
    **_each("addclass removeclass toggleclass copy", _bodies),
    **_each("audio cacheaudio masteraudio playlist createplaylist createaudiogroup track", _bodies),
    **_each("removeplaylist removeaudiogroup waitforaudio", _bodies),
}
