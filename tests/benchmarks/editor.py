"""How soon the editor answers an edit, and how that grows with the story."""

import statistics
from itertools import cycle

from tests.benchmarks import inputs
from tests.benchmarks.measure import Cost, Goal, Growth, call, seconds_of
from tests.editor.client import Client
from tests.support import write

SOON_ENOUGH = Cost(0.050, megabytes=0)
EDITS = 40


def editor(folder, passages, rooms):
    """Edits that can be made over and over."""
    story = inputs.story(passages, maps=1, rooms=rooms, words=160)
    client = Client(write(folder / f"edited-{passages}.twee", story))
    text = client.state["map"]["text"]
    texts = cycle([text.replace('"R0.7"', f'"R0.7" color={color}') for color in ("red", "teal")])
    corner = {"cells": [[0, 0]]}
    strokes = cycle([("erase", corner), ("paint", corner | {"room": client.line_of("room")})])

    def stroke():
        operation, fields = next(strokes)
        client.edit(operation, **fields)

    return {
        "a wall": lambda: client.edit("toggle_edge", cell=[0, 0], side="east", kind="wall"),
        "a stroke": stroke,
        "typing": lambda: client.edit("replace_text", text=next(texts)),
    }


def median_cost(edit):
    return Cost(statistics.median(seconds_of(edit) for _ in range(EDITS)), megabytes=0)


def median_cost_with_memory(edit):
    return Cost(median_cost(edit).seconds, call(edit).megabytes)


def goals(folder):
    for kind, edit in editor(folder, passages=1000, rooms=100).items():
        ours = median_cost(edit)
        name = f"The editor answers {kind}, with 100 rooms and 1,000 passages"
        yield Goal(name, ours, "50 ms", SOON_ENOUGH, 1, note=f"{ours.seconds * 1000:.0f} ms")


def growth(folder):
    small, large = editor(folder, 1000, 100), editor(folder, 10_000, 1000)
    for kind in small:
        costs = (median_cost_with_memory(edits[kind]) for edits in (small, large))
        yield Growth("An edit in the editor", kind, *costs)
