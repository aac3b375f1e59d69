"""How long the page that needs no install takes to start. It runs if ASCIIMAP_SITE is set."""

import os
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.measure import Cost, median_turn
from tests.player import headless_chromium
from tests.site.stories import published
from tests.site.visitor import TIME_TO_START, Visitor, serve

ROOT = Path(__file__).parents[2]
STOCK_FILES = {
    "index.html": b"""<script>
        new Worker("worker.js", { type: "module" }).onmessage = () => document.write("<p>Started");
    </script>""",
    "worker.js": b'await (await import("./pyodide.mjs")).loadPyodide(); postMessage("started");',
}


def times_to_start():
    """Ours and stock Pyodide's. Each is a first visit, to a server on this machine."""
    if "ASCIIMAP_SITE" not in os.environ:
        return
    with TemporaryDirectory() as scratch, headless_chromium() as browser:
        stock, story = Path(scratch, "stock"), Path(scratch, "story.html")
        write_stock_pyodide(stock)
        story.write_text(published((ROOT / "samples/station/story.twee").read_text()))

        def see_map(visitor):
            visitor.drop(story)
            visitor.page.locator("#editor .overlay").wait_for(timeout=TIME_TO_START)
            visitor.floors.first.wait_for(timeout=TIME_TO_START)

        def see_start(visitor):
            visitor.page.get_by_text("Started").wait_for(timeout=TIME_TO_START)

        yield median_turn(
            lambda: time_visit(browser, os.environ["ASCIIMAP_SITE"], see_map),
            lambda: time_visit(browser, stock, see_start),
            repeats=5,
        )


def write_stock_pyodide(folder):
    sys.path.append(str(ROOT / ".ci"))
    from build_site import PYODIDE, npm_package, write_files

    write_files(folder, npm_package(PYODIDE, folder.parent) | STOCK_FILES)


def time_visit(browser, folder, finish):
    with serve(folder) as (address, _):
        visitor = Visitor(browser, "about:blank")
        start = time.perf_counter()
        visitor.page.goto(address)
        finish(visitor)
        seconds = time.perf_counter() - start
        visitor.context.close()
    return Cost(seconds, 0)
