"""What a passage is made of, in the same terms for every story format."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

from asciimap._model.text import Span
from asciimap._story.markup.expressions import (
    UNKNOWN,
    Constant,
    Expression,
    Quoted,
    Variable,
    is_op,
    operation,
    variables_in,
)


class Node(Struct, frozen=True, eq=False):
    span: Span


Nodes = Sequence[Node]


class Text(Node, frozen=True):
    """Prose, with whatever styling it has."""

    text: str


class Heading(Node, frozen=True):
    """The span is the mark that opens it. Its words follow as nodes of their own."""

    text: str


class Comment(Node, frozen=True):
    pass


class Verbatim(Node, frozen=True):
    """Text in which markup means nothing."""


class Link(Node, frozen=True):
    """Anything that the player can click."""

    label: Expression
    target: Expression | None = None
    """None if the click only runs the body, which may hold a jump."""
    body: Nodes = ()
    is_used_up: bool = False
    """Whether the first click removes it."""
    fault: str = ""
    """Why the story format makes no working link of it, as the end of a sentence."""
    marks: str = ""
    """The words, or the `?name` of the hook, that it makes a link of if they are on screen."""
    is_typed: bool = False
    """Whether it is a text box, in which the player presses Enter."""


class Jump(Node, frozen=True):
    target: Expression


class Include(Node, frozen=True):
    target: Expression


class Print(Node, frozen=True):
    """Shows a value. A string is read as markup."""

    value: Expression


class Arm(Struct, frozen=True, eq=False):
    test: Expression
    body: Nodes


class Branch(Node, frozen=True):
    """Runs the first arm whose test holds."""

    arms: Sequence[Arm]


class Assignment(Node, frozen=True):
    variable: Variable
    value: Expression
    """Of the whole variable, even where the author set one part of it."""
    is_in_place: bool = False
    """Whether it changes an array or an object, which another variable may hold too."""


class Call(Node, frozen=True):
    """A macro or a function that the format lacks. It may be one of the story's widgets."""

    name: str
    arguments: Sequence[Expression]
    body: Nodes = ()


class Widget(Node, frozen=True):
    name: str
    body: Nodes


class Block(Node, frozen=True):
    """Runs its body unseen, seen though within a silent block, after a wait, or on every page."""

    kind: Literal["silent", "shown", "delayed", "every page"]
    body: Nodes
    into: Expression | None = None
    """The name of the element that shows the body, if that is not where it is written."""
    clears: bool = False
    """Whether it first empties that element."""
    milliseconds: float | None = None
    """How long it waits, if that is known."""
    repeats: bool = False
    """Whether it then waits again."""


class Stop(Node, frozen=True):
    """Ends the timer that it is in."""


class Unknown(Node, frozen=True):
    """Code that we do not follow, such as a loop. Its body may run any number of times."""

    body: Nodes = ()
    runs_others: bool = False
    """Whether it may run other parts of its passage, as Harlowe's `(rerun:)` does."""


class MapDisplay(Node, frozen=True):
    """Explorer's `display_map`, or `<ascii-map>`. A missing or computed attribute is None."""

    map_name: Quoted | None
    cell: Quoted | None
    """Explorer's `highlight`, or the element's `at`."""
    is_explorer: bool
    sets_position: bool = False
    """Whether the element has `at`, even a computed one, as in a game on a grid."""


class Markup(Struct, frozen=True, eq=False):
    """A parsed passage."""

    nodes: Nodes
    strings: Sequence[Quoted]
    """Every string in its code and every target of a link."""
    displays: list[MapDisplay]
    includes: list[Include]
    is_plain: bool
    """Whether it is only prose and links with fixed words, so that there is nothing to run."""


def is_plain(node: Node) -> bool:
    if isinstance(node, Link):
        is_fixed = isinstance(node.label, Constant) and isinstance(node.target, Quoted)
        return is_fixed and not (node.body or node.fault)
    return isinstance(node, Text | Heading)


def assign(span: Span, place: Expression, value: Expression, is_in_place: bool = False) -> Node:
    """`place` is a variable, or a part of one at any depth."""
    while is_op(place, "get", "item"):
        holder, key = place.operands
        if place.op == "item":
            key = operation("position", key)
        place, value, is_in_place = holder, operation("put", holder, key, value), True
    if isinstance(place, Variable):
        return Assignment(span, place, value, is_in_place)
    changes = [Assignment(span, each, UNKNOWN) for each in variables_in(place)]
    return Unknown(
        span, changes or [Assignment(span, Variable("", "temporary"), value, is_in_place)]
    )


def when(span: Span, test: Expression, body: Nodes) -> Branch:
    return Branch(span, [Arm(test, body)])


def timer(span: Span, milliseconds: float | None, body: Nodes, repeats: bool = False) -> Block:
    repeats = repeats and not any(isinstance(node, Jump | Stop) for node in body)
    return Block(span, "delayed", body, milliseconds=milliseconds, repeats=repeats)


def kept_up(span: Span, body: Nodes, milliseconds: float | None = 0) -> Block:
    """What is shown again and again, each time in the place of the last."""
    once = timer(span, milliseconds, body, repeats=True)
    anew = Block(span, "shown", body, Constant(f"#kept-up-{span.start}"), clears=True)
    return timer(span, milliseconds, [anew], repeats=True) if once.repeats else once


def walk(nodes: Nodes) -> Iterator[Node]:
    """The nodes and all within them, in the order of the text."""
    waiting = list(reversed(nodes))
    while waiting:
        node = waiting.pop()
        yield node
        if isinstance(node, Branch):
            waiting += reversed([inner for arm in node.arms for inner in arm.body])
        elif isinstance(node, Link | Call | Widget | Block | Unknown):
            waiting += reversed(node.body)


def assigned_in(nodes: Nodes) -> Iterator[Variable]:
    return (node.variable for node in walk(nodes) if isinstance(node, Assignment))


def expressions_in(node: Node) -> Sequence[Expression]:
    """Its own, and not those of the nodes within it."""
    match node:
        case Link(label=label, target=target):
            return [label, target] if target else [label]
        case Jump(target=value) | Include(target=value) | Print(value=value):
            return [value]
        case Assignment(value=value):
            return [value]
        case Branch(arms=arms):
            return [arm.test for arm in arms]
        case Call(arguments=arguments):
            return arguments
    return []
