"""What Harlowe's macros do, and how they attach to the hook that follows them."""

import re
from collections.abc import Sequence

from asciimap._model.text import Span
from asciimap._story.markup.elements import WHOLE_PAGE
from asciimap._story.markup.expressions import (
    FALSE,
    RESTART,
    TRUE,
    UNDO,
    UNKNOWN,
    Constant,
    Expression,
    Variable,
    is_op,
    operation,
    text_of,
)
from asciimap._story.markup.harlowe_code import Macro
from asciimap._story.markup.javascript import first
from asciimap._story.markup.nodes import (
    Arm,
    Block,
    Branch,
    Call,
    Include,
    Jump,
    Link,
    Node,
    Nodes,
    Print,
    Stop,
    Text,
    Unknown,
    assign,
    kept_up,
    timer,
    when,
)
from asciimap._story.markup.parsing import NO_LABEL

_CLICKS = re.compile(
    "link(?:replace|reveal|append|repeat|rerun)?"
    "|(?:click|mouseover|mouseout)(?:replace|append|prepend|rerun)?"
)
_MOVES = re.compile("(?:linkreveal|click|mouseover|mouseout)goto|(?:link|click|icon)undo")
_CONDITIONS = ("if", "unless", "elseif", "else")
_JUMPS = {"undo": UNDO, "loadgame": UNDO, "restart": RESTART, "reload": RESTART}
_RERUNS = ("show", "linkshow", "rerun")
_COMMANDS = frozenset({"goto", "redirect", "display", "print", "stop", *_RERUNS, *_JUMPS})
_ASSIGNMENTS = ("set", "put", "move", "unpack")
_INPUTS = ("dropdown", "cyclinglink", "seqlink", "sequencelink", "dialog", "alert")


class Changer(Node, frozen=True):
    """A macro, before it is known what follows it."""

    macro: Macro
    hooks: Nodes
    """Those among its arguments."""


class Hook(Node, frozen=True):
    body: Nodes
    is_hidden: bool


def marks_words(macro: Macro) -> bool:
    """Whether it makes a link of words that are written elsewhere."""
    return macro.name.startswith(("click", "mouse"))


def _marked(macro: Macro) -> str:
    """An ellipsis stands for words that are worked out."""
    if not marks_words(macro) or macro.hook in WHOLE_PAGE:
        return ""
    return macro.hook or text_of(first(macro.arguments)) or "…"


def link_target_index(macro: Macro) -> int | None:
    """For a macro that is the same as a link in brackets, which argument is its target."""
    return len(macro.arguments) - 1 if macro.name == "linkgoto" and macro.arguments else None


def attach(nodes: Nodes) -> list[Node]:
    """Give each run of changers the hook, link or command that follows it."""
    scope = _HookBody()
    chain: list[Changer | Print] = []
    for node in nodes:
        if chain and isinstance(node, Text) and node.text.strip() == "+":
            continue
        if isinstance(node, Link) and chain and chain[-1].span.end == node.span.start:
            scope.add(chain, node.span, [node])
        elif isinstance(node, Hook):
            body = [Unknown(node.span, node.body)] if node.is_hidden else node.body
            scope.add(chain, node.span, body)
        elif isinstance(node, Changer) and _is_changer(node.macro):
            if chain and isinstance(chain[0], Print):  # It is then the only one.
                scope.add_alone([chain.pop()])
            chain.append(node)
            continue
        else:
            changers = [each for each in chain if isinstance(each, Changer)]
            takes_changers = changers and (isinstance(node, Link) or _is_command(node))
            scope.add_alone([] if takes_changers else chain)
            if isinstance(node, Print):  # A variable may hold a changer, or true or false.
                chain = [node]
                continue
            scope.add(changers if takes_changers else [], node.span, _alone(node))
        chain = []
    scope.add_alone(chain)
    return scope.nodes


class _HookBody:
    """The nodes of one hook. `(else:)` answers the last hook in it that had a changer."""

    def __init__(self) -> None:
        self.nodes: list[Node] = []
        self._open_arms: list[Arm] = []

    def add_alone(self, chain: Sequence[Node]) -> None:
        self.nodes += [each for node in chain for each in _alone(node)]

    def add(self, chain: Sequence[Changer | Print], hook: Span, body: Nodes) -> None:
        if not chain:
            self.nodes += body
            return
        span = Span(chain[0].span.start, hook.end)
        macros = [each.macro for each in chain if isinstance(each, Changer)]
        for macro in reversed(macros):
            body = _changed(span, macro, body)
        tests = [each.value for each in chain if isinstance(each, Print)]
        tests += [_test(macro) for macro in macros if macro.name in _CONDITIONS]
        arm = Arm(tests[0] if len(tests) == 1 else operation("and", *tests), body)
        if any(macro.name.startswith("else") for macro in macros):
            self._open_arms.append(arm)
        else:
            self._open_arms = [arm]
            self.nodes.append(Branch(span, self._open_arms))


def _test(macro: Macro) -> Expression:
    if macro.name == "else":
        return TRUE
    test = first(macro.arguments)
    return operation("not", test) if macro.name == "unless" else test


def _is_command(node: Node) -> bool:
    return isinstance(node, Changer) and not _is_changer(node.macro)


def _is_changer(macro: Macro) -> bool:
    """One that we do not know is taken for a changer, which a hook that follows it will show."""
    name = macro.name
    is_move = name != "linkrevealgoto" and _MOVES.fullmatch(name)
    has_input = any(_bound(argument) for argument in macro.arguments)
    is_other = name in _COMMANDS or name in _ASSIGNMENTS or name.startswith("$")
    return not (is_other or is_move or has_input or macro.is_function)


def _changed(span: Span, macro: Macro, body: Nodes) -> Nodes:
    """A hook's body with one changer applied. Most changers only style it."""
    name, label = macro.name, first(macro.arguments, NO_LABEL)
    if name in ("replace", "append", "prepend") and macro.hook:
        return [Block(span, "shown", body, Constant(macro.hook), clears=name == "replace")]
    if name == "linkrevealgoto":
        return [Link(span, label, macro.arguments[-1] if macro.arguments else UNKNOWN, body)]
    if _CLICKS.fullmatch(name):
        is_used_up = not name.endswith(("repeat", "rerun"))
        return [Link(span, label, None, body, is_used_up, marks=_marked(macro))]
    if name in ("after", "live"):
        wait = first(macro.arguments, Constant(0))
        value = wait.value if isinstance(wait, Constant) else None
        time = None if isinstance(value, str) else value
        return [timer(span, time, body) if name == "after" else kept_up(span, body, time)]
    if name == "event":
        return [timer(span, 0, [when(span, first(macro.arguments), body)])]
    if name in ("more", "aftererror"):
        return [timer(span, None, [Unknown(span, body)])]
    if name in ("for", "loop"):
        item = operation("either", *macro.arguments[1:])
        return [Unknown(span, [assign(span, label, item), *body])]
    if name == "hidden" or name == "testfalse":
        return [Unknown(span, body)] if name == "hidden" else [when(span, FALSE, body)]
    return body


def _alone(node: Node) -> Nodes:
    """What a node does with no hook after it."""
    if not isinstance(node, Changer):
        return [node]
    span, macro = node.span, node.macro
    return [*macro.effects, *node.hooks, *_command(span, macro), *_input(span, macro)]


def _command(span: Span, macro: Macro) -> Nodes:
    name, value = macro.name, first(macro.arguments)
    if name in ("goto", "redirect") or name in _JUMPS:
        return [Jump(span, _JUMPS.get(name, value))]
    if name in _RERUNS:
        return [Unknown(span, runs_others=True)]
    if name == "stop":
        return [Stop(span)]
    if name == "display":
        return [Include(span, value)]
    if name == "linkstorylet":
        return [Link(span, NO_LABEL, UNKNOWN)]
    if _MOVES.fullmatch(name) and macro.arguments:
        target = UNDO if name.endswith("undo") else macro.arguments[-1]
        return [Link(span, value, target, marks=_marked(macro))]
    if name == "move":
        return [assign(span, each, _emptied(each)) for each in macro.arguments]
    if macro.is_function:
        return [Print(span, macro.value)]
    return [Call(span, name, macro.arguments)] if name.startswith("$") else []


def _emptied(place: Expression) -> Expression:
    """A variable that is moved from is 0 again. A part leaves its holder changed."""
    return Constant(0) if isinstance(place, Variable) else UNKNOWN


def _bound(argument: Expression) -> Expression | None:
    return argument.operands[0] if is_op(argument, "bind") else None


def _input(span: Span, macro: Macro) -> Nodes:
    """A variable that is bound to a box or a list has whatever the player gives it."""
    choices = macro.arguments[1:] if macro.name in _INPUTS else []
    places = filter(None, map(_bound, macro.arguments))
    return [assign(span, place, operation("input", *choices)) for place in places]
