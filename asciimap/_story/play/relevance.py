"""What a state must keep: only the variables and visits that some guard or target depends on."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Set

from asciimap._story.evaluation import as_string, constant_of, entries_of
from asciimap._story.markup.expressions import (
    UNKNOWN,
    Constant,
    Expression,
    Operation,
    Variable,
    is_op,
    text_of,
)
from asciimap._story.markup.nodes import Link, walk
from asciimap._story.markup.parsing import plain_text
from asciimap._story.play.unsettled import object_of
from asciimap._story.running import Effect, words_of_label
from asciimap._story.story import Story

Keys = tuple[str, ...]
"""The way to one part of an object. With none, it is the whole."""

_DEEPEST = 6
_MOST_VISITS = 20
_COMPARISONS = ("is", "equals", "<", "<=", ">", ">=")


class Relevance:
    def __init__(self, story: Story, also: Iterable[Expression] = ()) -> None:
        """`also` are tests that will be asked of each state, besides the story's own."""
        graph = story.graph
        self.parts: dict[Variable, set[Keys]] = defaultdict(set)
        self.visits: dict[str, int] = {}
        """By passage, the count of visits past which no test tells a difference."""
        self._uncounted: set[str] = set()
        self._effects: dict[Variable, list[tuple[Effect, str | None]]] = defaultdict(list)
        self._waiting: list[tuple[Variable, Keys]] = []
        self._sought = {
            link.marks: _squeezed(words_of_label(link.label)) for link in _marking(story)
        }
        """By what a link marks, the words that it then has."""
        pages = [(None, graph.opening), *graph.pages.items(), (None, graph.surroundings)]
        for name, page in pages:
            for effect in (*page.effects, *page.click_effects):
                self._effects[effect.variable].append((effect, name))
            for expression in (*{exit.guard for exit in page.exits}, *page.targets):
                self._need(expression, (), name)
            for prose in page.prose if self._sought else ():
                text = _squeezed(prose.node.text)
                if any(words in text for words in self._sought.values()):
                    self._need(prose.guard, (), name)
        for test in also:
            self._need(test, (), None)
        for variable, keys in self._waiting:
            for effect, name in self._effects[variable]:
                if _may_set(effect.value, variable, keys):
                    self._need(effect.guard, (), name)
                    self._need(effect.value, keys, name)
        self.visits = {name: n for name, n in self.visits.items() if name not in self._uncounted}

    def trimmed(self, variable: Variable, value: Expression) -> Expression:
        """The value, with each part of an object that nothing depends on made unknown."""
        return _trimmed(value, self.parts[variable])

    def sought_in(self, prose: list[str], elements: Set[str]) -> frozenset[str]:
        """The words and hooks on a screen that some link looks for."""
        text = _squeezed("".join(prose)) if self._sought else ""
        return frozenset(
            mark for mark in self._sought if mark in elements or _squeezed(mark) in text
        )

    def _need(self, expression: Expression, keys: Keys, on_screen: str | None) -> None:
        if isinstance(expression, Variable):
            keys = keys[:_DEEPEST]
            if keys not in self.parts[expression]:
                self.parts[expression].add(keys)
                self._waiting.append((expression, keys))
        elif isinstance(expression, Operation) and not self._need_visits(expression, on_screen):
            for part, inner_keys in _parts_needed(expression, keys):
                self._need(part, inner_keys, on_screen)

    def _need_visits(self, test: Operation, on_screen: str | None) -> bool:
        """Whether it is about the visits to one passage, and so needs nothing else."""
        subject, limit = test, 0
        if test.op in _COMPARISONS and is_op(test.operands[0], "visits"):
            number = test.operands[1].value if isinstance(test.operands[1], Constant) else None
            subject, limit = test.operands[0], number if type(number) is int else _MOST_VISITS
        elif test.op in ("+", "-", "*", "/", "%", *_COMPARISONS):  # It may tell any two apart.
            counts = (each.operands[0] for each in test.operands if is_op(each, "visits"))
            self._uncounted.update(filter(None, map(text_of, counts)))
        name = text_of(subject.operands[0]) if is_op(subject, "visits", "was in") else None
        if name is None:
            return False
        if limit >= _MOST_VISITS:
            self._uncounted.add(name)
        limit += subject.op == "was in" and on_screen in (name, None)
        self.visits[name] = max(self.visits.get(name, 1), limit + 1)
        return True


def _marking(story: Story) -> Iterator[Link]:
    for markup in map(story.markup, story.passages.values()):
        for node in () if markup.is_plain else walk(markup.nodes):
            if isinstance(node, Link) and node.marks not in ("", "…"):
                yield node


def _squeezed(prose: str) -> str:
    return "".join(plain_text(prose).split())


def _key(expression: Expression) -> str | None:
    key = constant_of(expression)
    return key.value if key and isinstance(key.value, str) and key.value != "length" else None


def _parts_needed(expression: Operation, keys: Keys) -> Iterator[tuple[Expression, Keys]]:
    operands = expression.operands
    if expression.op in ("get", "item") and (key := _key(operands[1])):
        yield operands[0], (key, *keys)
    elif expression.op == "if":
        yield from ((operands[0], ()), (operands[1], keys), (operands[2], keys))
    elif expression.op == "put" and keys and (key := _key(operands[1])):
        yield operands[0], keys
        yield from [(operands[2], keys[1:])] if key == keys[0] else []
    else:
        yield from ((operand, ()) for operand in operands)


def _may_set(value: Expression, variable: Variable, keys: Keys) -> bool:
    """False where an assignment is to another part of the same object."""
    while keys and is_op(value, "put") and _key(value.operands[1]) not in (None, keys[0]):
        value = value.operands[0]
    return value != variable


def _trimmed(value: Expression, needed: set[Keys]) -> Expression:
    entries = None if () in needed else entries_of(value)
    if entries is None:
        return value
    inner = {
        key: {keys[1:] for keys in needed if keys[0] == key} for key in map(as_string, entries)
    }
    return object_of(
        {
            key: _trimmed(each, inner[key]) if inner[key] else UNKNOWN
            for key, each in entries.items()
        }
    )
