"""The entries that list passages: a room's scenes, and those that a draft ignores."""

from asciimap._changes import entries
from asciimap._editor.canvas import Canvas
from asciimap._editor.fields import changed_entry, read_fields
from asciimap._editor.requests import Fields


def unlist_passage(canvas: Canvas, passage: str) -> None:
    """On every floor, it is no longer a scene and no longer ignored."""
    for source in canvas.workspace.world.sources:
        if source.legend is None or source.passage.container == "html":
            continue
        texts: dict[int, str | None] = {}
        for line, entry in canvas.on(source.map.name).editable.entries:
            passages = read_fields(entry, line.text).passages or []
            own = 1 if entry.kind == "room" else 0  # A room's first passage is no scene.
            if entry.kind != "ending" and passage in passages[own:]:
                kept = passages[:own] + [each for each in passages[own:] if each != passage]
                changes = Fields(passages=kept)
                texts[line.number] = changed_entry(entry, line.text, changes) if kept else None
        canvas.apply_to(source.map.name, entries.change_entries, texts)
