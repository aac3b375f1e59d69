"""Run a passage's nodes without playing it: all arms of a branch are taken, each with its guard.

Includes and widgets are followed, and markup that code prints is read.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from asciimap._model.passage import Passage
from asciimap._model.text import Span
from asciimap._story.allowance import LIGHT_WORK
from asciimap._story.evaluation import LONGEST_TEXT, apply, as_string, constant_of, evaluate
from asciimap._story.guards import both, opposite
from asciimap._story.markup import nodes
from asciimap._story.markup.elements import WHOLE_PAGE
from asciimap._story.markup.expressions import (
    FALSE,
    TRUE,
    UNKNOWN,
    Constant,
    Expression,
    Operation,
    Variable,
    is_op,
    joined,
    operation,
    text_of,
    variables_in,
)
from asciimap._story.markup.nodes import Link, Nodes, walk
from asciimap._story.markup.parsing import NO_LABEL, plain_text
from asciimap._story.markup.sugarcube_macros import CONTENTS, library_macro
from asciimap._story.text import StoryText
from asciimap._story.values import Values, pieces_of

MOST_REPEATS = 500
"""How often one page follows the same include, widget or link."""


class Site(Struct, frozen=True):
    """Where on screen some nodes are shown."""

    within: frozenset[str] = frozenset()
    """The names of the elements round them all."""
    passage: str = ""
    since: int = 0
    """They are written in `passage`, whose own elements count from the offset `since`."""


class Scope(Struct, frozen=True):
    """Where some nodes stand, and under what guard they run."""

    passage: str
    guard: Expression = TRUE
    call: Span | None = None
    """Within a widget or printed markup, the macro in `passage` that led here."""
    arguments: Expression = UNKNOWN
    contents: "tuple[Nodes, Scope] | None" = None
    """What stands between the tags of the widget's call."""
    is_silent: bool = False
    is_delayed: bool = False
    is_on_every_page: bool = False
    is_unfollowed: bool = False
    """Whether it is within an `Unknown` node."""
    is_guess: bool = False
    """Whether all we know is that a macro or a script was given this markup, or this name."""
    site: Site = Site()
    """Only a game keeps it up."""

    def under(self, test: Expression) -> "Scope":
        return self if test is TRUE else replace(self, guard=both(self.guard, test))


class Offer(Struct, frozen=True):
    """A link on the page, or a jump. Its target is worked out, and its body has not run."""

    node: Link | nodes.Jump
    scope: Scope
    label: str
    target: Expression | None
    temporaries: Mapping[Variable, Expression] = {}


class Effect(Struct, frozen=True):
    variable: Variable
    value: Expression
    guard: Expression


class Prose(Struct, frozen=True):
    node: nodes.Text | nodes.Heading
    guard: Expression


Inner = Iterator[tuple[Nodes, Scope]]
"""The nodes within a node. Each list has been run by the time that the next is asked for."""


class Run:
    """One showing of a passage, or one click."""

    def __init__(self, story: StoryText, values: Values, on_screen: str | None) -> None:
        self.story = story
        self.values = values
        self.on_screen = on_screen
        self.variables: dict[Variable, Expression] = {}
        """Those that have been set."""
        self.offers: list[Offer] = []
        self.effects: list[Effect] = []
        self.prose: list[Prose] = []
        self.includes: list[Constant] = []
        self.is_open_ended = False
        """Whether it has a macro that we do not know, which might do anything."""
        self.work = 0
        """How many nodes it has run."""
        self.is_cut_short = False
        """Whether an include or a widget was within itself, or came too often."""
        self.targets: list[Expression] = []
        """What the passages to include were worked out from."""
        self._no_jump_yet: Expression = TRUE
        self._running: set[str] = set()
        self._repeats: Counter[str] = Counter()
        self._changes: list[dict[Variable, Expression]] = []
        """For each arm that we are in, what the variables that it has set were before."""

    def passage(self, passage: Passage) -> None:
        is_silent = self.story.format.unseen.includes(passage)
        site = Site(WHOLE_PAGE if passage.name == self.on_screen else frozenset(), passage.name)
        scope = Scope(passage.name, is_silent=is_silent, site=site)
        self._running = {passage.name}
        self._run(self.story.markup(passage).nodes, scope)

    def click(self, link: Offer, known: Mapping[Variable, Expression]) -> None:
        """Run the body of a link that another run offered."""
        self.variables |= {**known, **link.temporaries}
        if isinstance(link.node, Link):
            self._run(link.node.body, replace(link.scope, is_delayed=False))

    def _run(self, body: Nodes, scope: Scope) -> None:
        """It keeps its own stack, since includes may go a thousand deep."""
        stack = [self._each(body, scope)]
        while stack:
            inner = next(stack[-1], None)
            if inner is None:
                stack.pop()
            elif inner[1].guard is not FALSE:
                stack.append(self._each(*inner))

    def value(self, expression: Expression, scope: Scope) -> Expression:
        if isinstance(expression, Constant):
            return expression
        return evaluate(expression, lambda subject: self.look_up(subject, scope))

    def test(self, expression: Expression, span: Span, scope: Scope) -> Expression:
        """A guard keeps the story's variables as the author wrote them."""

        def known(subject: Variable | Operation) -> Expression:
            is_kept = isinstance(subject, Variable) and subject.scope == "story"
            return subject if is_kept else self.look_up(subject, scope)

        return evaluate(expression, known)

    def look_up(self, subject: Variable | Operation, scope: Scope) -> Expression:
        if isinstance(subject, Variable):
            return self.variables.get(subject, subject)
        if subject.op == "arguments":
            return scope.arguments
        if subject.op == "passage" and self.on_screen is not None:
            return Constant(self.on_screen)
        if subject.op == "tags" and (name := text_of(subject.operands[0])) in self.story.passages:
            return operation("array", *map(Constant, self.story.passages[name or ""].tags))
        return subject

    def _each(self, body: Nodes, scope: Scope) -> Inner:
        self.work += len(body)
        self.values.spend(len(body))
        for node in body:
            method = _METHODS.get(type(node))
            if method and (inner := getattr(self, method)(node, scope)):
                yield from inner

    def _prose(self, node: nodes.Text | nodes.Heading, scope: Scope) -> None:
        if not scope.is_silent:
            self.prose.append(Prose(node, scope.guard))

    def _link(self, node: Link, scope: Scope) -> None:
        if not scope.is_silent:
            label = self.value(node.label, scope)
            target = node.target and self.value(node.target, scope)
            if is_op(label, "link"):
                label, target = label.operands
            known = self.variables.items() if node.body else ()
            temporaries = {name: value for name, value in known if name.scope == "temporary"}
            self.offers.append(Offer(node, scope, self._label(label, scope), target, temporaries))

    def _label(self, label: Expression, scope: Scope) -> str:
        """A link whose target is its label shows the passage's name, even one in quotes."""
        name = label.operands[0] if is_op(label, "name or") else UNKNOWN
        return words_of_label(name if text_of(name) in self.story.passages else label)

    def _jump(self, node: nodes.Jump, scope: Scope) -> None:
        target = self.value(node.target, scope)
        self.offers.append(Offer(node, scope.under(self._no_jump_yet), "", target))
        if self.story.format.jump_ends_passage and not scope.is_delayed:
            self._no_jump_yet = both(self._no_jump_yet, opposite(scope.guard))

    def _stop(self, node: nodes.Stop, scope: Scope) -> None:
        """Only a game runs a timer more than once."""

    def _assignment(self, node: nodes.Assignment, scope: Scope) -> None:
        value = self.value(node.value, scope)
        self._set(node.variable, value, scope)
        # A header may set a temporary variable for the passage that follows it.
        if node.variable.scope != "temporary" or self.on_screen is None:
            self.effects.append(Effect(node.variable, value, scope.guard))

    def _set(self, variable: Variable, value: Expression, scope: Scope) -> None:
        if self._changes:
            self._changes[-1].setdefault(variable, self.look_up(variable, scope))
        self.variables[variable] = value

    def _arm(self, test: Expression, body: Nodes, scope: Scope) -> Inner:
        """What the body sets has its new value afterwards only if the test held."""
        self._changes.append({})
        yield body, scope.under(test)
        for variable, before in self._changes.pop().items():
            after, self.variables[variable] = self.variables[variable], before
            self._set(variable, self._merged(variable, test, after, before), scope)

    def _merged(
        self, variable: Variable, test: Expression, after: Expression, before: Expression
    ) -> Expression:
        return apply("if", test, after, before)

    def _branch(self, node: nodes.Branch, scope: Scope) -> Inner:
        none_yet: Expression = TRUE
        for arm, test in [(arm, self.test(arm.test, node.span, scope)) for arm in node.arms]:
            yield from self._arm(both(none_yet, test), arm.body, scope)
            none_yet = both(none_yet, opposite(test))

    def _unknown(self, node: nodes.Unknown, scope: Scope) -> Inner:
        """The body may have run already, so what it sets is in doubt from its start."""
        for inner in () if scope.is_unfollowed else walk(node.body):
            if isinstance(inner, nodes.Assignment):
                before = self.look_up(inner.variable, scope)
                self._set(inner.variable, operation("one of", before, UNKNOWN), scope)
        yield from self._arm(UNKNOWN, node.body, replace(scope, is_unfollowed=True))

    def _block(self, node: nodes.Block, scope: Scope) -> Inner:
        if node.kind == "every page":
            yield node.body, replace(scope, is_on_every_page=True)
        elif node.kind == "delayed":
            yield node.body, replace(scope, is_delayed=True)
        else:
            yield node.body, replace(scope, is_silent=node.kind == "silent")

    def _include(self, node: nodes.Include, scope: Scope) -> Inner:
        self.targets.append(self.value(node.target, scope))
        choices = list(self.values.targets(self.targets[-1], TRUE))
        for choice in choices:
            if not isinstance(choice.value, Constant):
                self._link(Link(node.span, NO_LABEL, UNKNOWN), scope)
                continue
            name = self.story.passage_called(as_string(choice.value.value)) or ""
            if name or not variables_in(node.target):
                self.includes.append(choice.value)
                self.is_open_ended |= not name
            # Passages that each include any of the others would be run in every order.
            if name in self.story.passages and (len(choices) == 1 or not self._repeats[name]):
                body = self.story.markup(self.story.passages[name]).nodes
                inner = replace(scope, passage=name, call=None)
                yield from self._follow(name, choice.guard, body, inner)

    def _follow(self, name: str, test: Expression, body: Nodes, scope: Scope) -> Inner:
        """Run an included passage, a widget or printed markup, but not within itself."""
        self._repeats[name] += 1
        if name in self._running or self._repeats[name] > MOST_REPEATS:
            self.is_open_ended = self.is_cut_short = True
            return
        self._running.add(name)
        yield from [(body, scope)] if test is TRUE else self._arm(test, body, scope)
        self._running.discard(name)

    def _call(self, node: nodes.Call, scope: Scope) -> Inner:
        arguments = [self.value(argument, scope) for argument in node.arguments]
        if node.name in self.story.widgets:
            inner = replace(
                scope,
                call=scope.call or node.span,
                arguments=operation("array", *arguments),
                contents=(node.body, scope),
            )
            offer_count = len(self.offers)
            widget = self.story.widgets[node.name]
            yield from self._follow(f"<<{node.name}>>", TRUE, widget.body, inner)
            # A widget that shows nothing may have kept a link for a script to show.
            links = [_as_markup(each) for each in arguments if _as_markup(each) is not each]
            if links and len(self.offers) == offer_count:
                shown = [nodes.Print(node.span, link) for link in links]
                yield [nodes.Unknown(node.span, shown)], replace(scope, is_silent=False)
            return
        if (known := library_macro(node)) is not None:
            yield known, scope
            return
        self.is_open_ended |= scope.passage in self.story.passages  # A script is read in full.
        self._guess_exits(node, arguments, replace(scope.under(UNKNOWN), is_guess=True))
        shown = [nodes.Print(node.span, _as_markup(argument)) for argument in node.arguments]
        yield [nodes.Unknown(node.span, [*shown, *node.body])], replace(scope, is_silent=False)

    def _guess_exits(self, node: nodes.Call, arguments: Sequence[Expression], scope: Scope) -> None:
        """The first argument that names no passage is taken for the label."""
        strings = [string for argument in arguments for string in _strings_in(argument)]
        targets = [each for each in strings if text_of(each) in self.story.playable]
        others = (each for each in strings if each not in targets and node.name)
        label = next(others, None)
        for target in targets:
            link = Link(node.span, label or target, target)
            self.offers.append(Offer(link, scope, words_of_label(link.label), target))

    def _print(self, node: nodes.Print, scope: Scope) -> Inner:
        if node.value == CONTENTS and scope.contents:
            body, outer = scope.contents
            yield body, replace(outer, guard=scope.guard, is_silent=scope.is_silent)
            return
        format = self.story.format
        inner = replace(scope, call=scope.call or node.span, is_guess=scope.is_unfollowed)
        value = self.value(node.value, scope)
        self.is_open_ended |= self.values.is_beyond_us(value) and not scope.is_unfollowed
        for choice in self.values.choices(value):
            pieces = pieces_of(choice.value)
            texts = [text_of(piece) or " " for piece in pieces]
            if len(pieces) > 1 and sum(map(len, texts)) > LONGEST_TEXT:
                self.is_open_ended = self.is_cut_short = True
                continue
            text = "".join(texts)
            if format.parser.may_be_markup(text):
                self.values.spend(len(text) // LIGHT_WORK)
                printed = format.parse_printed(pieces, self.story.version)
                yield from self._follow(f"[[{text}]]", choice.guard, printed, inner)
            elif len(pieces) > 1:
                parts = [nodes.Print(node.span, each) for each in pieces if not constant_of(each)]
                yield from self._follow(f"[[{pieces}]]", choice.guard, parts, inner)


def words_of_label(label: Expression) -> str:
    """A piece that is not known is shown as an ellipsis."""
    if isinstance(label, Constant):
        return plain_text(as_string(label.value))
    if is_op(label, "name or"):
        label = constant_of(label.operands[1]) or label.operands[0]
    pieces = map(constant_of, pieces_of(label))
    return plain_text("".join(as_string(each.value) if each else "…" for each in pieces))


def _as_markup(argument: Expression) -> Expression:
    """A macro may take a link without its brackets, as in `<<exit "North|Hall">>`."""
    text = text_of(argument) or ""
    is_link = ("|" in text or "->" in text) and "[[" not in text
    return joined([Constant("[["), argument, Constant("]]")]) if is_link else argument


def _strings_in(argument: Expression) -> Iterator[Expression]:
    """Those that it is, or that it holds as an array, an object or a link."""
    if is_op(argument, "array", "either", "name or", "link"):
        yield from (each for operand in argument.operands for each in _strings_in(operand))
    elif is_op(argument, "object"):
        yield from (each for operand in argument.operands[1::2] for each in _strings_in(operand))
    elif text_of(argument):
        yield argument


_METHODS: dict[type, str] = {
    nodes.Text: "_prose",
    nodes.Heading: "_prose",
    nodes.Link: "_link",
    nodes.Jump: "_jump",
    nodes.Stop: "_stop",
    nodes.Assignment: "_assignment",
    nodes.Branch: "_branch",
    nodes.Unknown: "_unknown",
    nodes.Block: "_block",
    nodes.Include: "_include",
    nodes.Call: "_call",
    nodes.Print: "_print",
}
