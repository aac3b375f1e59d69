"""Where a story's code and links name a passage."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from asciimap._story.guards import variable_called
from asciimap._story.markup.expressions import (
    HISTORY,
    PASSAGE,
    PREVIOUS,
    Constant,
    Expression,
    Quoted,
    is_op,
    parts_of,
)
from asciimap._story.markup.javascript import any_item
from asciimap._story.markup.nodes import Include, Jump, Link, Node, expressions_in, walk
from asciimap._story.story import Story


class Mentions(Struct, frozen=True):
    references: list[Quoted]
    """The strings that surely mean the passage."""
    likely: list[Quoted]
    """Those that a macro which we do not know is given."""
    others: list[Quoted]
    """The rest that equal its name, and may be anything."""


def find_mentions(story: Story, name: str) -> Mentions:
    def named(values: Iterable[Expression]) -> set[Quoted]:
        strings = (value for value in values if isinstance(value, Quoted))
        return {each for each in strings if name in (each.value.strip(), each.typed.strip())}

    graph = story.graph
    exits = [exit for exit in graph.exits if exit.target == name]
    nodes = list(_all_nodes(story))
    targets = [node.target for node in nodes if isinstance(node, Link | Jump | Include)]
    references = named(exit.goal for exit in exits if not exit.is_guess)
    references |= named(graph.include_names)
    references |= named(
        value for target in filter(None, targets) for value in _values(story, target)
    )
    code = [each for node in nodes for each in expressions_in(node)]
    code += [exit.guard for exit in graph.exits]  # A widget's arguments are filled in there.
    parts = [part for expression in code for part in parts_of(expression)]
    asked_about = (
        part.operands[0]
        for part in parts
        if is_op(part, "visits", "was in", "lookup", "tags") and part.operands
    )
    references |= named(value for each in asked_about for value in _values(story, each))
    for subject, string in _comparisons(parts):
        if named([string]) and _holds_passages(story, subject, name, references):
            references |= named([string])
    likely = named(exit.goal for exit in exits if exit.is_guess)
    strings = named(s for text in story.texts.values() for s in story.markup(text).strings)
    return Mentions(*_apart(references, likely, strings))


def values_of_variable(story: Story, dotted_name: str, value: str) -> list[Quoted]:
    """The strings by which a variable is given a value, or is compared with it."""
    place = variable_called(dotted_name)
    nodes = _all_nodes(story)
    parts = [part for node in nodes for each in expressions_in(node) for part in parts_of(each)]
    compared = (string for subject, string in _comparisons(parts) if subject == place)
    found = (*_values(story, place), *compared)
    return [each for each in found if isinstance(each, Quoted) and each.value.strip() == value]


def _all_nodes(story: Story) -> Iterator[Node]:
    """Those that can never run too, and those of the markup that strings hold."""
    for markup in map(story.markup, story.texts.values()):
        yield from walk(markup.nodes)
        for string in markup.strings:
            if story.format.parser.may_be_markup(string.value):
                yield from walk(story.format.parse_printed([string], story.version))


def _values(story: Story, expression: Expression) -> Iterator[Expression]:
    return (choice.value for choice in story.graph.values.choices(expression))


def _comparisons(parts: Iterable[Expression]) -> Iterator[tuple[Expression, Quoted]]:
    """Each string that is compared with something, after that thing."""
    for part in parts:
        if is_op(part, "is", "equals", "has"):
            left, right = part.operands
            left = any_item(left) if part.op == "has" else left
            if isinstance(right, Quoted):
                yield left, right
            elif isinstance(left, Quoted):
                yield right, left
            elif part.op == "has" and is_op(part.operands[0], "array"):
                items = part.operands[0].operands
                yield from ((right, item) for item in items if isinstance(item, Quoted))


def _holds_passages(story: Story, subject: Expression, name: str, references: set[Quoted]) -> bool:
    """A name that is typed nowhere is one that the story kept from `passage()`."""
    if any(part in (PASSAGE, PREVIOUS, HISTORY) for part in parts_of(subject)):
        return True
    return any(
        value in references or value == PREVIOUS or value == Constant(name)
        for value in _values(story, subject)
    )


def _apart(*groups: set[Quoted]) -> Iterator[list[Quoted]]:
    """Each place in the text once, in the first group that has it, with its fullest quoting."""
    taken: set[tuple[str, int]] = set()
    for group in groups:
        by_place = {(s.passage, s.start): s for s in sorted(group, key=lambda s: len(s.quoting))}
        yield [by_place[place] for place in sorted(by_place.keys() - taken)]
        taken |= by_place.keys()
