"""The story graph as a draft needs it: between the passages that a player can be in."""

from collections import Counter
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from asciimap._draft import labels
from asciimap._draft.signs import Signs
from asciimap._draft.wording import wording_of
from asciimap._model.directions import Direction
from asciimap._story.endings import endings_of
from asciimap._story.markup.expressions import RESTART, TRUE, Expression, Quoted
from asciimap._story.searches import reachable
from asciimap._story.story import Story

MOST_ROOMS_FOR_A_WAY = 3
"""A passage that more rooms than this lead to is a menu or a turn of the plot, and not a way."""


class Lead(Struct, frozen=True):
    target: str
    label: str
    direction: Direction | None
    hint: Direction | None
    guard: Expression = TRUE
    is_jump: bool = False


Leads = dict[str, list[Lead]]
"""By the passage that they leave."""


def arrivals_of(steps: Leads) -> Leads:
    """The steps turned round: by the passage that they come to, with their source as `target`."""
    arrivals: Leads = {name: [] for name in steps}
    for name, found in steps.items():
        for step in found:
            arrivals[step.target].append(replace(step, target=name))
    return arrivals


class Flow:
    def __init__(self, story: Story) -> None:
        self.story = story
        self.wording = wording_of(story.language)
        graph = story.graph
        self.passages = list(graph.pages)
        """Those that a player can be in, in the order of the story."""
        self.start = story.start if story.start in graph.pages else next(iter(self.passages), "")
        self.steps: Leads = {name: [] for name in self.passages}
        self.on_every_page = set()
        """The passages that a sidebar, a footer or a much used widget or include links to."""
        exits = [e for e in graph.exits if e.target in graph.pages and e.goal != RESTART]
        sources = Counter(goal for goal, _ in {(e.goal, e.source) for e in exits})
        for exit in exits:
            target = exit.target or ""
            is_in_widget = isinstance(exit.goal, Quoted) and exit.goal.passage != exit.passage
            most = max(MOST_ROOMS_FOR_A_WAY, 0 if is_in_widget else len(self.passages) // 3)
            if exit.source is None or (isinstance(exit.goal, Quoted) and sources[exit.goal] > most):
                self.on_every_page.add(target)
            elif exit.source in self.steps:
                direction, hint = labels.read_label(exit.label, target, story.language)
                step = Lead(target, exit.label, direction, hint, exit.guard, exit.kind == "jump")
                self.steps[exit.source].append(step)
        self.steps = {name: list(dict.fromkeys(steps)) for name, steps in self.steps.items()}

    @cached_property
    def following(self) -> dict[str, list[str]]:
        return {name: [step.target for step in steps] for name, steps in self.steps.items()}

    @cached_property
    def endings(self) -> set[str]:
        return set(endings_of(self.story))

    @cached_property
    def ignored(self) -> set[str]:
        return {name for map in self.story.maps for name in map.ignored}

    @cached_property
    def signs(self) -> Signs:
        return Signs(self.story)

    def reachable(self) -> list[str]:
        """The passages that a player can get to, in the order of the story."""
        found = reachable(self.following, [self.start, *self.on_every_page])
        return [name for name in self.passages if name in found]

    def goes_back(self, name: str) -> bool:
        """Whether a passage has a link to whichever one the player came from."""
        return any(exit.kind == "back" for exit in self.story.graph.exits_from(name))
