"""Tell an author what a draft decided, and how to overrule it."""

from collections.abc import Sequence

from asciimap._draft.drafting import Draft, RoomChoice
from asciimap._draft.review import Review
from asciimap._draft.update import Update
from asciimap._model.findings import counted, listing, quote

_MOST_NAMES = 12
_MOST_LINKS = 5


def headline_of(draft: Draft) -> str:
    rooms = list(map(draft.places.name_of, draft.places.rooms))
    return f"Drew {counted(len(rooms), 'room')} on {_names(draft.map_names)}: {_names(rooms)}."


def describe_draft(draft: Draft, choice: RoomChoice) -> list[str]:
    places, left_out = draft.places, draft.left_out
    scenes = [scene for found in places.scenes.values() for scene in found]
    lines = [headline_of(draft)]
    if draft.style.reason:
        lines.append(
            f"Chose the style {draft.style.style}, since {draft.style.reason}. "
            "To choose another, give --style."
        )
    if scenes:
        lines.append(
            f"Took {counted(len(scenes), 'passage')} for scenes in them: {_names(scenes)}."
        )
    if left_out:
        count = counted(len(left_out), "passage")
        kinds = "menus" if draft.style.style == "chart" else "menus and endings"
        lines.append(f"Left out {count}, such as {kinds}: {_names(left_out)}.")
    if draft.style.style == "chart":
        lines.append("To see dead links and orphans marked, give render --spoilers, or use edit.")
    if places.shared:
        lines.append(f"Many rooms lead to {_names(places.shared)}, so those links are not drawn.")
    lines += _describe_review(draft.review)
    if choice == RoomChoice():
        lines.append("To choose the rooms yourself, tag them and give --rooms TAG, or give --all.")
    return lines


def _describe_review(review: Review) -> list[str]:
    lines = []
    if review.decisions:
        lines.append("These were close calls. To overrule one, add its line to a legend.")
    for decision in review.decisions:
        role = {"room": "a room", "scene": "a scene", "nothing": "left out"}[decision.role]
        lines += [f"  {quote(decision.passage)} is {role}, because {decision.reason}."]
        lines += [f"    {decision.line}"]
    if review.unfollowed:
        lines.append(f"Could not follow {counted(len(review.unfollowed), 'link')}:")
    for link in review.unfollowed[:_MOST_LINKS]:
        lines.append(f"  {quote(link.label)} in {quote(link.passage)}. {link.reason}")
        lines += [f"    {link.line}"] if link.line else []
    if len(review.unfollowed) > _MOST_LINKS:
        lines.append("  The links command lists the rest.")
    return lines


def describe_update(update: Update) -> list[str]:
    return describe_changes(update) or ["The story has gained nothing that the map lacks."]


def describe_changes(update: Update) -> list[str]:
    ways = [f"{quote(way.source)} to {quote(way.target)}" for way in update.new_ways]
    additions = (
        ("room", list(map(quote, update.new_rooms))),
        ("scene", list(map(quote, update.new_scenes))),
        ("way", ways),
    )
    lines = [
        f"Added {counted(len(added), noun)}: {listing(added, most=_MOST_NAMES)}."
        for noun, added in additions
        if added
    ]
    if update.dropped_rooms:
        lines.append(f"Removed what the legend ignores: {_names(update.dropped_rooms)}.")
    if renames := [f"{quote(old)} to {quote(new)}" for old, new in update.new_names.items()]:
        lines.append(
            f"Followed {counted(len(renames), 'rename')}: {listing(renames, most=_MOST_NAMES)}."
        )
    return lines


def _names(names: Sequence[str]) -> str:
    return listing(map(quote, names), most=_MOST_NAMES)
