"""The story graph as the minimap gets it. `_web/minimap/data.ts` describes each field."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Literal

from msgspec import Struct

from asciimap._formats.json_writer import describe_condition
from asciimap._model.conditions import Condition
from asciimap._model.directions import Direction
from asciimap._story.exits import Exit, Page
from asciimap._story.guards import LegendGuard, dotted_name
from asciimap._story.markup.expressions import TRUE, Constant, Expression, Operation, text_of
from asciimap._story.moments import position_named
from asciimap._story.running import Effect
from asciimap._story.story import Story
from asciimap._twine.crossings import Crossings
from asciimap._twine.whereabouts import Whereabouts


class ExitData(Struct, frozen=True, omit_defaults=True, rename="camel"):
    label: str = ""
    target: str | None = None
    kind: Literal["jump", "timed", "back"] | None = None
    direction: Direction | None = None
    when: object = True
    goes_round: bool = False
    outcome: int = 0
    player_at: str | None = None


class PageData(Struct, frozen=True, omit_defaults=True, rename="camel"):
    name: str
    exits: list[ExitData]
    is_open_ended: bool = False
    refuses_when: object = None
    player_at: str | None = None


def describe_pages(story: Story, whereabouts: Sequence[Whereabouts]) -> list[PageData]:
    """`story` has no private passages. An exit that names one is left out, label and all."""
    if not story.maps:
        return []
    describer = _Describer(story, Crossings(story, whereabouts))
    return [describer.page(name, page) for name, page in story.graph.pages.items()]


class _Describer:
    def __init__(self, story: Story, crossings: Crossings) -> None:
        self._story = story
        self._crossings = crossings
        self._player_variables = {map.player for map in story.maps if map.player}
        self._outcomes: dict[Hashable, int] = {(): 0}

    def page(self, name: str, page: Page) -> PageData:
        published = self._story.passages
        working = (e for e in page.exits if not e.fault and (not e.target or e.target in published))
        refusal = self._crossings.refusal_without_key(name)
        return PageData(
            name=name,
            exits=[self._exit(name, exit) for exit in working],
            is_open_ended=page.is_open_ended,
            refuses_when=refusal and self._when(refusal),
            player_at=self._player_at(page.effects) if page.effects else None,
        )

    def _exit(self, page: str, exit: Exit) -> ExitData:
        bearing, effects = exit.bearing, exit.effects
        return ExitData(
            label=exit.label,
            target=exit.target,
            kind=_kind(exit),
            direction=bearing.direction if bearing else None,
            when=exit.guard is TRUE or self._when(exit.condition),
            goes_round=self._crossings.goes_round(page, exit),
            outcome=self._outcome(effects) if effects else 0,
            player_at=self._player_at(effects) if effects else None,
        )

    def _outcome(self, effects: Iterable[Effect]) -> int:
        """The same number for effects that read alike."""
        meaning = tuple((e.variable, _meaning(e.value), _meaning(e.guard)) for e in effects)
        return self._outcomes.setdefault(meaning, len(self._outcomes))

    def _when(self, guard: LegendGuard) -> object:
        """None if we cannot tell, or if telling would name a passage that is not published."""
        if not isinstance(guard, Condition):
            return True if guard is None else None
        asked = (test.subject for test in guard.tests() if test.op == "visited")
        is_public = all(name in self._story.passages for name in asked)
        return describe_condition(guard) if is_public else None

    def _player_at(self, effects: Iterable[Effect]) -> str | None:
        """The room or the passage that these effects surely put in the variable of `player at`."""
        sets = [each for each in effects if dotted_name(each.variable) in self._player_variables]
        name = text_of(sets[-1].value) if sets and sets[-1].guard is TRUE else None
        return name if name and position_named(self._story, name, 0) else None


def _kind(exit: Exit) -> Literal["jump", "timed", "back"] | None:
    if exit.kind == "link":
        return None
    return "timed" if exit.is_delayed else exit.kind


def _meaning(expression: Expression) -> Hashable:
    """An expression without the places of its strings, so that two that read alike are equal."""
    if isinstance(expression, Operation):
        is_known = expression.op != "unknown"
        return (expression.op, *map(_meaning, expression.operands)) if is_known else object()
    return repr(expression.value) if isinstance(expression, Constant) else expression
