"""The story graph as `links` shows it to an author."""

from typing import Any

import msgspec
from msgspec import Struct

from asciimap._formats.json_writer import describe_condition
from asciimap._formats.world import World
from asciimap._model.conditions import Condition
from asciimap._model.findings import Location
from asciimap._story.exits import Exit, ExitKind
from asciimap._story.guards import LegendGuard
from asciimap._story.story import Story


class ListedExit(Struct, frozen=True):
    """One way out of a passage, as the player meets it."""

    source: str | None
    """The passage on screen. None for an exit on every page."""
    target: str | None
    """None for a way back, for a target that cannot be worked out, and for a broken link."""
    kind: ExitKind
    label: str
    condition: dict[str, Any] | None
    """In the legend's JSON form, or `{"op": "unknown"}`. None if it is always there."""
    at: Location
    problem: str | None
    """Why it leads nowhere, if it does."""


def links(world: World) -> list[ListedExit]:
    """Every exit of a story, with its includes and widgets followed. It needs no map."""
    story = Story(world)
    return [listed(story, exit) for exit in distinct_exits(story)]


def distinct_exits(story: Story) -> list[Exit]:
    """Two exits that differ only in what a listing leaves out count once."""
    found = {
        (e.source, e.target, e.kind, e.label, e.condition, e.passage, e.span): e
        for e in story.graph.exits
    }
    return list(found.values())


def listed(story: Story, exit: Exit) -> ListedExit:
    return ListedExit(
        source=exit.source,
        target=None if exit.fault else exit.target,
        kind=exit.kind,
        label=exit.label,
        condition=_as_json(exit.condition),
        at=story.graph.locate(exit),
        problem=story.graph.problem_with(exit),
    )


def _as_json(guard: LegendGuard) -> dict[str, Any] | None:
    if isinstance(guard, Condition):
        return dict(msgspec.to_builtins(describe_condition(guard)))
    return {"op": guard} if guard else None
