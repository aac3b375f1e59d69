"""What a story's own JavaScript may do behind our back."""

import re

from asciimap._formats.script import with_block_blanked
from asciimap._story.markup.expressions import Variable, is_op
from asciimap._story.markup.nodes import Assignment, Call, Unknown, walk
from asciimap._story.markup.scripts import changes_by_other_names
from asciimap._story.play.games import Doubt
from asciimap._story.story import Story


class Scripted:
    def __init__(self, story: Story) -> None:
        self.variables: set[Variable] = set()
        """Those that a function or a handler may change at any time."""
        self.unseen: Doubt | None = None
        """The first code that might change any variable, or go anywhere."""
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
        if (
            names := changes_by_other_names(
                with_block_blanked(passage.body), story.format.parser.dialect
            )
        ) is not None:
            self.variables |= set(map(Variable, names))
            self.unseen = self.unseen or Doubt("script", passage.at)
        for string in markup.strings if is_script else ():
            if re.fullmatch(r"\$\w+", string.value):
                self.variables.add(Variable(string.value[1:]))
        for node in walk(markup.nodes):
            if is_script and isinstance(node, Unknown):
                inner = (each for each in walk(node.body) if isinstance(each, Assignment))
                self.variables.update(each.variable for each in inner)
            if not self.unseen and (self._is_undefined(node) or _may_change_another(node)):
                self.unseen = Doubt("script", passage.locate(node.span))

    def _is_undefined(self, node: object) -> bool:
        if not isinstance(node, Call) or not node.name or node.name in self._story.widgets:
            return False
        return node.name.removesuffix("()").rpartition(".")[2] not in self._defined


def _may_change_another(node: object) -> bool:
    """A temporary variable may hold the very object that a story variable does."""
    is_temporary = isinstance(node, Assignment) and node.variable.scope == "temporary"
    return isinstance(node, Assignment) and is_temporary and is_op(node.value, "put")
