"""The story graph: every page of a story, with its exits."""

from collections import defaultdict
from functools import cached_property

from asciimap._model.findings import Location, quote
from asciimap._story.allowance import Allowance
from asciimap._story.evaluation import as_string
from asciimap._story.exits import Exit, Page, PageReader
from asciimap._story.markup.expressions import (
    Constant,
    Expression,
    Quoted,
    Variable,
    text_of,
)
from asciimap._story.text import StoryText
from asciimap._story.values import Values


class StoryGraph:
    def __init__(self, story: StoryText) -> None:
        self._story = story
        # A target may be in a variable, and what is assigned to those takes a reading to find.
        first = _Reading(story, {})
        self._reading = first.again() if first.uses_variables else first
        self.pages = self._reading.pages
        """By name and in the story's order, the passages that are more than a part of others."""
        self.surroundings = self._reading.surroundings
        """What is shown or run with every page, scripts included."""
        self.opening = self._reading.opening
        """What runs once, before the first page."""

    def page(self, name: str) -> Page:
        return self._reading.page(name)

    def exits_from(self, name: str) -> list[Exit]:
        """Less those that are on every page."""
        return [exit for exit in self.page(name).exits if exit.source is not None]

    @cached_property
    def exits(self) -> list[Exit]:
        return [exit for page in self._all_pages for exit in page.exits]

    @cached_property
    def include_names(self) -> list[Constant]:
        return [name for page in self._all_pages for name in page.includes]

    @property
    def included(self) -> set[str]:
        return {as_string(name.value) for name in self.include_names}

    @property
    def missing_includes(self) -> list[Quoted]:
        names = (name for name in self.include_names if isinstance(name, Quoted))
        return [name for name in names if not self._story.passage_called(name.value)]

    @cached_property
    def exits_on_every_page(self) -> list[Exit]:
        return [exit for exit in self.exits if exit.source is None]

    @cached_property
    def assigned(self) -> dict[Variable, list[Expression]]:
        """Every value that the story gives to each of its variables."""
        return self._reading.assigned()

    @cached_property
    def values(self) -> Values:
        return Values(self._story, self.assigned)

    @property
    def _all_pages(self) -> list[Page]:
        return [self.opening, *self.pages.values(), self.surroundings]

    def problem_with(self, exit: Exit) -> str | None:
        """Why it leads nowhere, if it does."""
        story = self._story
        target = story.world.passages.get(exit.target or "")
        if target is None:
            return None if exit.target is None else f"There is no passage {quote(exit.target)}."
        if target.is_private and not story.texts[exit.passage].is_private:
            return f"{quote(target.name)} is tagged Twine.private, so it is not published."
        return f"{story.format.name} breaks this link: {exit.fault}." if exit.fault else None

    def locate(self, exit: Exit) -> Location:
        return self._story.texts[exit.passage].locate(exit.span)

    def locate_target(self, exit: Exit) -> Location:
        """Where the target's name is typed, or else the exit."""
        if isinstance(exit.goal, Quoted):
            return self._story.locate(exit.goal)
        return self.locate(exit)


class _Reading:
    """One reading of a whole story."""

    def __init__(
        self,
        story: StoryText,
        assigned: dict[Variable, list[Expression]],
        settled: dict[str, Page] | None = None,
    ) -> None:
        self._story = story
        self._values = Values(story, assigned, Allowance(story))
        self._settled = settled or {}
        """The pages that depend on no variable's values."""
        self._read = dict(self._settled)
        format = story.format
        around = [*story.special(format.before_every_page), *story.special(format.after_every_page)]
        self._reader = PageReader(story, self._values)
        self.opening = self._reader.read(story.special(format.at_start), story.start)
        self.surroundings = self._reader.read([*story.scripts, *around], None)
        self.pages = self._find_pages()

    @property
    def uses_variables(self) -> bool:
        return self._values.lookups > 0

    def again(self) -> "_Reading":
        return _Reading(self._story, self.assigned(), self._settled)

    def assigned(self) -> dict[Variable, list[Expression]]:
        found = defaultdict(list)
        for page in (self.opening, self.surroundings, *self._read.values()):
            for effect in (*page.effects, *page.click_effects):
                found[effect.variable].append(effect.value)
        return dict(found)

    def page(self, name: str) -> Page:
        if name not in self._read:
            lookups = self._values.lookups
            passage = self._story.passages[name]
            self._read[name] = self._reader.read_plain(passage) or self._reader.read(
                [passage], name
            )
            if self._values.lookups == lookups:
                self._settled[name] = self._read[name]
        return self._read[name]

    def _find_pages(self) -> dict[str, Page]:
        """Parts of other passages are put off, so that a chain of includes is run only once."""
        story = self._story
        includes = (node for p in story.passages.values() for node in story.markup(p).includes)
        parts = {text_of(node.target) for node in includes}
        found: set[str] = set()
        entered = {story.start}
        included: set[str] = set()

        def note(page: Page) -> list[str]:
            targets = [e.target for e in page.exits if e.target and e.target in story.playable]
            for name in page.includes:
                included.add(as_string(name.value))
            entered.update(targets)
            return targets

        firsts = [story.start, *note(self.opening), *note(self.surroundings)]
        for first in [*firsts, *sorted(story.playable, key=parts.__contains__)]:
            is_shown = first in story.playable and (first in entered or first not in included)
            queue = [first] if is_shown else []
            for name in queue:
                if name not in found:
                    found.add(name)
                    queue += note(self.page(name))
        shown = found - (included - entered)
        return {name: self.page(name) for name in story.playable if name in shown}
