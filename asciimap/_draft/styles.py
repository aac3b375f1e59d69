"""Choose the style of a draft, and say why."""

from collections.abc import Sequence

from msgspec import Struct

from asciimap._model.features import Style
from asciimap._model.findings import counted, listing, quote
from asciimap._model.grid import Box
from asciimap._render.courses import LineRules, plan_courses
from asciimap._story.words.place_names import landmark_of
from asciimap._workspace.workspace import Workspace

_INDOORS_OR_OUT = ("cave", "bridge", "gate", "well")
"""A dungeon or a ship may have these too."""
_FEWEST_OUTDOORS, _LEAST_OUTDOORS = 3, 1 / 3
_MOST_TAGGED, _MOST_TAGGED_INDOORS = 0.01, 0.1
"""The share of a plan's ways that may be lettered tags. Indoors, a land is the last resort."""
_MOST_PATHS = 200
"""With more, a plan is surely past those shares, and counting its tags would take long."""


class StyleChoice(Struct, frozen=True):
    style: Style
    reason: str | None = None
    """What follows "since". There is none if the author chose."""


def style_by_names(rooms: Sequence[str]) -> StyleChoice:
    outdoors = _outdoors(rooms)
    needed = max(_FEWEST_OUTDOORS, len(_indoors(rooms)) + 1, _LEAST_OUTDOORS * len(rooms))
    if len(outdoors) >= needed:
        examples = listing(map(quote, outdoors[:3]))
        return StyleChoice("land", f"places such as {examples} lie under the open sky")
    return StyleChoice("plan", "its rooms fit wall to wall, and few are named as lying outdoors")


def style_after_trying(plan: str, rooms: Sequence[str], way_count: int) -> StyleChoice | None:
    """A land, if the Twee of the plan shows that no grid can hold this world."""
    paths = plan.count("\npath ")
    # "Room 1" to "Room 99" are placeholders, and say as much as one name does.
    kinds_of_room = {room.rstrip("0123456789") for room in _indoors(rooms)}
    is_indoors = len(kinds_of_room) > max(1, len(_outdoors(rooms)))
    share = _MOST_TAGGED_INDOORS if is_indoors else _MOST_TAGGED
    if paths <= share * way_count:
        return None
    if paths <= _MOST_PATHS and _count_tagged(plan) <= share * way_count:
        return None
    return StyleChoice("land", f"no door or corridor of a plan could draw {counted(paths, 'way')}")


def _count_tagged(twee: str) -> int:
    return sum(
        bool(course.tags)
        for map in Workspace.from_texts({"plan.twee": twee}).world.maps
        for course in plan_courses(map, Box(0, 0, map.width, map.height), LineRules(), set())
    )


def _indoors(rooms: Sequence[str]) -> list[str]:
    return [room for room in rooms if landmark_of(room) == "room"]


def _outdoors(rooms: Sequence[str]) -> list[str]:
    """A whole building that is one place, such as a tavern, is seen from outside."""
    return [room for room in rooms if landmark_of(room) not in (None, "room", *_INDOORS_OR_OUT)]
