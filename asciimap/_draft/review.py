"""What an author should look over in a draft: its closest calls, and the links it cannot follow."""

from typing import Literal

from msgspec import Struct

from asciimap._draft.places import Places
from asciimap._draft.weighing import Verdict
from asciimap._model.findings import Location, listing
from asciimap._story.story import Story
from asciimap._syntax.quoting import write_text

Role = Literal["room", "scene", "nothing"]

_DOUBT = 1.0
"""A passage whose score is nearer to nought than this might have gone either way."""
_MOST_DECISIONS = 6
_MOST_REASONS = 2


class Decision(Struct, frozen=True):
    passage: str
    role: Role
    reason: str
    """What follows "because"."""
    line: str
    """Of a legend, to overrule it."""
    room: str | None
    """The passage of the room that it is a scene of, or would be."""


class UnfollowedLink(Struct, frozen=True):
    passage: str
    label: str
    at: Location
    reason: str
    line: str | None
    """Of a legend, to draw the way. None if the passage is in no room."""


class Review(Struct, frozen=True):
    decisions: list[Decision] = []
    unfollowed: list[UnfollowedLink] = []


def review_draft(story: Story, places: Places) -> Review:
    verdicts = places.verdicts
    room_of = {scene: room for room, own in places.scenes.items() for scene in own}
    doubtful = [name for name, verdict in verdicts.items() if abs(verdict.score) < _DOUBT]
    closest = sorted(doubtful, key=lambda name: abs(verdicts[name].score))[:_MOST_DECISIONS]
    decisions = []
    for name in closest:
        reason = explain(verdicts[name])
        if name in places.scenes:
            before = next((move.source for move in places.moves if move.target == name), None)
            decisions.append(Decision(name, "room", reason, f"ignore {write_text(name)}", before))
        else:
            role: Role = "scene" if name in room_of else "nothing"
            line = f"room GLYPH {write_text(name)}"
            decisions.append(Decision(name, role, reason, line, room_of.get(name)))
    return Review(decisions, _unfollowed(story, places, room_of | {r: r for r in places.rooms}))


def explain(verdict: Verdict) -> str:
    """Its weightiest clues, and the weightiest on the other side."""
    clues = sorted(verdict.telling_clues, key=lambda clue: (-abs(clue.weight), clue.name))
    winning = [clue.reason for clue in clues if (clue.weight > 0) == verdict.is_place]
    losing = [clue.reason for clue in clues if (clue.weight > 0) != verdict.is_place]
    reason = listing(winning[:_MOST_REASONS]) if winning else "little shows that it is a place"
    return f"{reason}, though {losing[0]}" if losing else reason


def _unfollowed(story: Story, places: Places, room_of: dict[str, str]) -> list[UnfollowedLink]:
    """One for each place in the text, however many pages show it."""
    graph = story.graph
    found = {}
    for exit in graph.exits:
        reason = (
            "Its target is worked out in play." if exit.is_unknown else graph.problem_with(exit)
        )
        if reason and exit.target not in graph.pages:
            room = room_of.get(exit.source or "")
            line = room and f'path {write_text(places.name_of(room))} "ROOM"'
            link = UnfollowedLink(exit.passage, exit.label, graph.locate(exit), reason, line)
            found[exit.passage, exit.span] = link
    return list(found.values())
