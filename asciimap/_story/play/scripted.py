"""What a story's own JavaScript may do behind our back."""

import re
from collections.abc import Iterable, Set

from asciimap._formats.script import with_block_blanked
from asciimap._story.markup.expressions import Quoted, Variable, is_op
from asciimap._story.markup.nodes import Assignment, Call, Unknown, assigned_in, walk
from asciimap._story.markup.scripts import changes_by_other_names, find_navigation_hook
from asciimap._story.play.games import Doubt
from asciimap._story.story import Story


class Scripted:
    def __init__(self, story: Story) -> None:
        self.variables: set[Variable] = set()
        """Those that a function or a handler may change at any time."""
        self.unseen: Doubt | None = None
        """The first code that might change any variable, or go anywhere."""
        self.redirects: Doubt | None = None
        """The first code that may send the player elsewhere than a link says."""
        self._story = story
        self._defined = {
            word
            for each in story.scripts
            for word in re.findall(r"[\w$-]+", with_block_blanked(each.body))
        }
        for name in story.texts:
            self._look_through(name)

    def _look_through(self, name: str) -> None:
        story = self._story
        passage, is_script = story.texts[name], name not in story.passages
        markup = story.markup(passage)
        if markup.is_plain:
            return
        text, dialect = with_block_blanked(passage.body), story.format.parser.dialect
        if (names := changes_by_other_names(text, dialect)) is not None:
            self.variables |= set(map(Variable, names))
            self.unseen = self.unseen or Doubt("script", passage.at)
        if hook := find_navigation_hook(text, dialect):
            self.redirects = self.redirects or Doubt("script", passage.locate(hook))
        for string in markup.strings if is_script else ():
            self.variables.update(self._changed_by(string))
        nodes = list(walk(markup.nodes))
        copies = {n.variable for n in nodes if isinstance(n, Assignment) and _is_copy(n)}
        for node in nodes:
            if is_script and isinstance(node, Unknown):
                self.variables.update(assigned_in(node.body))
            if not self.unseen and (self._is_undefined(node) or _reaches_further(node, copies)):
                self.unseen = Doubt("script", passage.locate(node.span))

    def _changed_by(self, string: Quoted) -> Iterable[Variable]:
        """A script may hand the format a variable's name, or markup to run."""
        format = self._story.format
        if re.fullmatch(r"\$\w+", string.value):
            return [Variable(string.value[1:])]
        is_markup = format.parser.may_be_markup(string.value)
        return assigned_in(format.parse_printed([string], self._story.version) if is_markup else ())

    def _is_undefined(self, node: object) -> bool:
        if not isinstance(node, Call) or not node.name or node.name in self._story.widgets:
            return False
        return node.name.removesuffix("()").rpartition(".")[2] not in self._defined


def _is_copy(node: Assignment) -> bool:
    """Whether it gives a variable what another holds."""
    value = node.value
    while is_op(value, "get", "item"):
        value = value.operands[0]
    return isinstance(value, Variable) or is_op(value, "arguments")


def _reaches_further(node: object, copies: Set[Variable]) -> bool:
    """A temporary variable or a copy may hold the very object that a story variable does."""
    if isinstance(node, Assignment) and node.is_in_place:
        return node.variable.scope == "temporary" or node.variable in copies
    return isinstance(node, Unknown) and node.runs_others
