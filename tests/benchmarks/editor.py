"""How soon the editor shows an edit, and how its whole reply grows with the story."""

import statistics
from contextlib import closing
from itertools import cycle

from tests.benchmarks import inputs
from tests.benchmarks.measure import (
    Cost,
    Goal,
    Growth,
    asciimap,
    call,
    median_turn,
    process,
    seconds_of,
)
from tests.editor.client import Client
from tests.editor.driver import Driver
from tests.player import headless_chromium
from tests.support import write

EDITS = 40

# From the click or the key until the new picture is in the page, styled and laid out.
START_WATCHING = """() => {
    window.secondsToPicture = new Promise((resolve) => {
        let start;
        const options = { capture: true, once: true };
        for (const type of ["pointerup", "input"])
            addEventListener(type, () => (start ??= performance.now()), options);
        const picture = document.querySelector(".picture");
        new MutationObserver((_, observer) => {
            observer.disconnect();
            picture.getBoundingClientRect();
            resolve((performance.now() - start) / 1000);
        }).observe(picture, { childList: true, subtree: true });
    });
}"""
SELECT_COLOR = """(box) => {
    const start = box.value.indexOf('"R0.7"') + '"R0.7"'.length;
    box.focus();
    box.setSelectionRange(start, box.value.indexOf("\\n", start));
}"""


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
    with headless_chromium() as browser:
        yield from edits_in_browser(browser, folder)
        yield first_edit(browser, folder)


def edits_in_browser(browser, folder):
    story = write(folder / "edited.twee", inputs.story(1000, maps=1, rooms=100, words=160))
    build_it = asciimap("build", story, "-o", folder / "edited-built.twee")
    with closing(Driver(browser, folder, [story])) as page:
        for kind, edit in edits_by_hand(page).items():
            ours, peer = median_turn(edit, lambda: process(build_it, repeats=1), repeats=15)
            yield Goal(f"Editor, 100 rooms in 1,000 passages: {kind}", ours, "build", peer, 0.1)


def first_edit(browser, folder):
    story = write(folder / "edited.html", inputs.illustrated_page(megabytes=100))
    turns = []
    for _ in range(3):
        with closing(Driver(browser, folder, [story])) as page:
            first, *later = (edits_by_hand(page)["a wall"]() for _ in range(10))
        turns.append((first, sorted(later)[len(later) // 2]))
    ours, peer = sorted(turns, key=lambda turn: turn[0].seconds / turn[1].seconds)[1]
    return Goal("Editor, a 100 MB page: the first edit", ours, "a later edit", peer, 2)


def edits_by_hand(page):
    """Each makes an edit that can be made over and over, and gives the time to its picture."""
    strokes, colors = cycle(["Erase", "Corridor"]), cycle(["red", "teal"])

    def timed(action):
        page.page.evaluate(START_WATCHING)
        action()
        seconds = page.page.evaluate("window.secondsToPicture")
        page.settle()
        return Cost(seconds, megabytes=0)

    def click(tool, cell):
        page.tool(tool)
        return timed(lambda: page.click(cell))

    def type_color():
        page.text.evaluate(SELECT_COLOR)
        return timed(lambda: page.page.keyboard.insert_text(f" color={next(colors)}"))

    return {
        "a wall": lambda: click("Wall", (0.5, 1)),
        "a stroke": lambda: click(next(strokes), (4, 0)),
        "typing": type_color,
    }


def growth(folder):
    small, large = editor(folder, 1000, 100), editor(folder, 10_000, 1000)
    for kind in small:
        costs = (median_cost_with_memory(edits[kind]) for edits in (small, large))
        yield Growth("An edit in the editor", kind, *costs)
