"""How long the minimap takes to repaint after a move, in Chromium."""

import contextlib
import json
import statistics
from itertools import pairwise

from tests.benchmarks import measure
from tests.benchmarks.measure import Cost, Goal
from tests.player import headless_chromium
from tests.twine.living import SUGARCUBE, play

COLUMNS, ROWS = 25, 20
CONDITIONS = 200
FRAME = Cost(seconds=0.016, megabytes=0)

UNTIMED_WALK = """(moves) => {
    for (const [turn, passage] of moves) {
        setVariable("v" + (turn - 1), 4);
        SugarCube.Engine.play(passage);
    }
}"""

# The story shows the passage, and the minimap repaints in the microtask that follows.
# Asking for its size then makes the browser apply the styles and lay it out.
TIMED_WALK = """async (moves) => {
    for (const [turn, passage] of moves) {
        setVariable("v" + (turn - 1), 4);
        SugarCube.Engine.play(passage);
        performance.mark("moved");
        await Promise.resolve();
        const root = document.querySelector("ascii-map").shadowRoot;
        root.querySelector("svg").getBoundingClientRect();
        performance.mark("repainted");
        if (root.querySelector(".here").dataset.room !== passage) throw new Error("Not repainted");
        await new Promise(requestAnimationFrame);
    }
}"""


def winding_rooms():
    """Each room's name and glyph in the order of a walk, which turns at the end of each row."""
    for y in range(ROWS):
        for x in range(COLUMNS) if y % 2 == 0 else reversed(range(COLUMNS)):
            yield f"R{y * COLUMNS + x}", glyph(x, y)


def glyph(x, y):
    return chr(0x4E00 + y * COLUMNS + x)


def world():
    rooms = list(winding_rooms())
    lines = [":: Floor [map]"]
    lines += ["".join(glyph(x, y) * 2 for x in range(COLUMNS)) for y in range(ROWS)]
    lines += ["legend:", *(f'room {symbol} "{name}"' for name, symbol in rooms)]
    for index, ((_, near), (_, far)) in enumerate(pairwise(rooms)):
        lines.append(f"door {near} {far} {gate(index) if index < CONDITIONS else ''}")
    return "\n".join([*lines, ""])


def gate(number):
    kind = ["locked until", "secret until", "when"][number % 3]
    return f"{kind} $v{number} > 3 and not $rain"


def open_story(browser, is_docked):
    names = [name for name, _ in winding_rooms()]
    element, dock = ("", "bottom-right") if is_docked else ("<ascii-map></ascii-map>", None)
    passages = "".join(f":: {name}\n{element}Quiet.\n" for name in names)
    return play(browser, SUGARCUBE, world(), passages, dock=dock)


def walk(player, moves):
    """The median time of these moves, each of which is its turn and its passage."""
    browser = player.page.context.browser
    browser.start_tracing(page=player.page, categories=["blink.user_timing"])
    player.page.evaluate(TIMED_WALK, moves)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    microseconds = "tts" if measure.clock is measure.cpu_time else "ts"
    starts, ends = (
        sorted(event[microseconds] for event in events if event["name"] == mark)
        for mark in ("moved", "repainted")
    )
    times = [(end - start) / 1e6 for start, end in zip(starts, ends, strict=True)]
    return Cost(statistics.median(times), megabytes=0)


def goals(folder):
    moves = list(enumerate(name for name, _ in winding_rooms()))[1:]
    with (
        headless_chromium() as browser,
        contextlib.chdir(folder),
        open_story(browser, is_docked=True) as docked,
        open_story(browser, is_docked=False) as in_passages,
    ):
        # The last hundred moves have the longest history and the most rooms drawn.
        for player in (in_passages, docked):
            player.page.evaluate(UNTIMED_WALK, moves[:-100])
        stretches = [moves[first:][:20] for first in range(-100, 0, 20)]
        turns = [(walk(in_passages, each), walk(docked, each)) for each in stretches]
    ours, dock = sorted(turns, key=lambda turn: turn[0].seconds / turn[1].seconds)[2]
    name = "A move among 500 rooms and 200 conditions"
    yield Goal(f"{name}, in the dock", dock, "one frame", FRAME, 1)
    yield Goal(f"{name}, in each passage", ours, "in the dock", dock, 1.5)
