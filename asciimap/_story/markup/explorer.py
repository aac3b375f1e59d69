"""Explorer's markup: links, and then a Handlebars template."""

import re
from functools import partial
from typing import ClassVar

from asciimap._model.text import Span
from asciimap._story.markup.expressions import Constant, Expression, Variable, text_of
from asciimap._story.markup.javascript import Dialect, first
from asciimap._story.markup.nodes import Link, MapDisplay, Node, Unknown, assign
from asciimap._story.markup.parsing import LONGEST_LINK, Parser, Reader

_LINK = re.compile(rf"\[\[([^|\]]{{1,{LONGEST_LINK}}}+)\|?([^\]]{{0,{LONGEST_LINK}}}+)\]\]")
_HELPER = re.compile(r"\{\{#?\s*(\w+)([^{}]{0,2000})\}\}")


def _named(name: Expression) -> Expression:
    return Variable(text_of(name) or "")


DIALECT = Dialect(
    variable=lambda name: Variable(name, "script"),
    functions={"this.get": lambda given: _named(first(given))},
    commands={"this.set": lambda span, given: assign(span, _named(first(given)), first(given[1:]))},
)


class ExplorerParser(Parser):
    dialect = DIALECT
    signs = re.compile(r"\{\{#?\s*(?:display_map|set|script|type|if|unless|audio|playaudio)\b")
    target_attributes = ("data-passage-name",)

    def parse(self) -> list[Node]:
        """Explorer makes buttons of the links before it reads anything else, even comments."""
        nodes: list[Node] = []
        start = 0
        for found in _LINK.finditer(self.text):
            target = Span(*found.span(2 if found[2] else 1))
            name = self.source.string(target.of(self.text), *target, "link")
            nodes += self.scan(start, found.start())
            nodes.append(Link(Span(*found.span()), self.words(found[1]), name))
            start = found.end()
        return nodes + self.scan(start, len(self.text))

    def read_helper(self, start: int, end: int) -> Node | None:
        found = _HELPER.match(self.text, start, end)
        if found is None:
            return None
        span, attributes = Span(*found.span()), self.attributes(*found.span(2))
        if found[1] == "display_map":
            name, cell = (
                self.fixed_attribute(attributes.get(key)) for key in ("name", "highlight")
            )
            return MapDisplay(span, name, cell, is_explorer=True)
        if found[1] == "script" and (whole := self.enclosed(start, end, found[0], "{{/script}}")):
            return self.script().block(whole, span.end, whole.end - len("{{/script}}"))
        values = {key: Constant(at.of(self.text)) for key, at in attributes.items()}
        changes = [assign(span, Variable(key), value) for key, value in values.items()]
        return Unknown(span, changes if found[1] == "set" else ())

    readers: ClassVar[dict[str, Reader]] = {
        "{{!": partial(Parser.comment, opener="{{!", closer="}}"),
        "{{": read_helper,
        "<": Parser.html,
        "#": Parser.heading,
    }


def write_link(label: str, target: str) -> str:
    return f"[[{label}|{target}]]"
