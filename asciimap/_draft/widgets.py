"""SugarCube's widgets, which many stories write their exits with."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from asciimap._story.formats import FORMATS, STRING
from asciimap._story.links import read_jumps, read_links, unquote, without_comments
from asciimap._story.story import Story

_SUGARCUBE = FORMATS["sugarcube"]
_DEFINITION = re.compile(r"""<<widget\s+["']?([\w-]+)((?:(?!<</?widget\b)[\s\S])*+)""")
_CALL = re.compile(rf"<<([\w-]+)((?:[^\S\n]*+(?:{STRING}|[^\s\"'<>]++))*+)")
_ARGUMENT = re.compile(rf"{STRING}|[^\s\"']+")
_LEADS_TO_ARGUMENT = re.compile(
    r"(?:\[\[|<<(?:link|button|goto)\b|data-passage|Engine\.play)[^\n]{0,200}?[_$]args"
)


class Exit(NamedTuple):
    label: str
    target: str


class Widget(NamedTuple):
    own_exits: list[Exit]
    """Those that it shows wherever it is called."""
    leads_to_argument: bool


class Call(NamedTuple):
    widget: str
    arguments: list[str]


def find_widgets(story: Story) -> dict[str, Widget]:
    """By name."""
    widgets = {}
    for name in story.passages_by_tag.get("widget", ()):
        text = without_comments(story.passages[name].body, _SUGARCUBE)
        for widget_name, body in _DEFINITION.findall(text):
            links = [*read_links(body, _SUGARCUBE), *read_jumps(body, _SUGARCUBE)]
            exits = [Exit(link.label, link.target) for link in links]
            widgets[widget_name] = Widget(exits, bool(_LEADS_TO_ARGUMENT.search(body)))
    return widgets


def read_calls(body: str) -> list[Call]:
    """Every macro in a passage, whether or not it is a widget."""
    return [
        Call(name, [unquote(a) if a[0] in "\"'" else a for a in _ARGUMENT.findall(arguments)])
        for name, arguments in _CALL.findall(without_comments(body, _SUGARCUBE))
    ]


def exits_in_arguments(call: Call, story: Story) -> Iterator[Exit]:
    """As in `<<exit "North" "Hall">>`. The first argument that names no passage is the label."""
    label = next((each for each in call.arguments if each not in story.passages), None)
    yield from (Exit(label or each, each) for each in call.arguments if each in story.passages)
