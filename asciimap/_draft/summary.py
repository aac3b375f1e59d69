"""Tell an author what a draft decided, and how to overrule it."""

from collections.abc import Iterable, Sequence

from asciimap._draft.drafting import Draft, RoomChoice
from asciimap._draft.update import Update
from asciimap._model.findings import counted, listing, quote

_MOST_NAMES = 12


def describe_draft(draft: Draft, passages: Iterable[str], choice: RoomChoice) -> list[str]:
    """`passages` are all that a player may be shown."""
    places = draft.places
    scenes = [scene for found in places.scenes.values() for scene in found]
    placed = {*places.rooms, *scenes}
    left_out = [name for name in passages if name not in placed]
    count = counted(len(places.rooms), "room")
    lines = [f"Drew {count} on {_names(draft.map_names)}: {_names(places.rooms)}."]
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
    if choice == RoomChoice():
        lines.append("To choose the rooms yourself, tag them and give --rooms TAG, or give --all.")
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
    if renames := [f"{quote(old)} to {quote(new)}" for old, new in update.new_names.items()]:
        lines.append(
            f"Followed {counted(len(renames), 'rename')}: {listing(renames, most=_MOST_NAMES)}."
        )
    return lines


def _names(names: Sequence[str]) -> str:
    return listing(map(quote, names), most=_MOST_NAMES)
