"""Real compilers and story formats, and a player who clicks through what they make."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import ROOT, missing, program

WEB = ROOT / "asciimap/_web"
NODE_MODULES = ROOT / "tests/node/node_modules"
NPM_FORMATS = NODE_MODULES / "story-formats/story-formats"
# Chapbook keeps the last page for a moment, while it fades out.
LINKS = ":is(a, tw-link, passage-link, #buttons button):not(.fade-out *)"
PASSAGES = ":is(#passages .passage, tw-passage, article, .passage-container):not(.fade-out *)"
THE_WEB = re.compile("^https?://")
FAMILIES = ("sugarcube", "harlowe", "chapbook", "snowman", "explorer")

SETTLED = """async () => {
    const frame = () => new Promise(requestAnimationFrame);
    const roots = [...document.querySelectorAll("ascii-map")].map((map) => map.shadowRoot);
    const isMoving = () => [document, ...roots].flatMap((root) => root.getAnimations())
        .some((each) => each.playState === "running" && each.effect.getTiming().iterations < 9);
    do {
        await frame(), await frame(), await frame();
    } while (isMoving());
}"""


def story_formats():
    """The four formats on npm, and every one in TWEEGO_PATH, by folder name."""
    shipped = ("sugarcube-2.31.1", "harlowe-3.1.0", "chapbook-1.2.0", "snowman-2.0.2")
    folders = [NPM_FORMATS / name for name in shipped]
    for place in filter(None, os.environ.get("TWEEGO_PATH", "").split(os.pathsep)):
        folders += sorted(path.parent for path in Path(place).glob("*/format.js"))
    return {folder.name: folder for folder in folders if folder.name.startswith(FAMILIES)}


def family(story_format):
    return next(name for name in FAMILIES if story_format.startswith(name))


def node_script(path):
    """The command that runs a script in node_modules."""
    if not (NODE_MODULES / path).exists():
        missing("`npm install` in tests/node")
    return [program("node"), NODE_MODULES / path]


def tsx(*arguments, **environment):
    """Run TypeScript in Node, and show its output if it fails."""
    runner = WEB / "node_modules/tsx/dist/cli.mjs"
    if not runner.exists():
        missing("`npm install` in asciimap/_web")
    command = [program("node"), runner, *arguments]
    result = subprocess.run(
        command, env=os.environ | environment, capture_output=True, encoding="utf-8"
    )
    assert result.returncode == 0, result.stdout + result.stderr


def extwee_command(twee, story_format, html):
    extwee = node_script("extwee/src/extwee.js")
    format_js = story_formats().get(story_format, NPM_FORMATS / story_format) / "format.js"
    return [*extwee, "-c", "-i", twee, "-o", html, "-s", format_js]


def extwee(twee, story_format):
    html = Path(twee).with_suffix(".html").resolve()
    subprocess.run(extwee_command(twee, story_format, html), check=True, capture_output=True)
    return html


needs_tweego = pytest.mark.skipif(
    not shutil.which("tweego"), reason="needs tweego, which no registry has"
)


def tweego(source, story_format):
    """A duplicate passage, of which Tweego only warns, fails the test."""
    html = Path("tweego.html").resolve()
    formats = {"TWEEGO_PATH": str(story_formats()[story_format].parent)}
    command = ["tweego", "-f", story_format, "-o", html, source]
    result = subprocess.run(command, env=os.environ | formats, capture_output=True, text=True)
    assert result.returncode == 0 and "Replacing" not in result.stderr, result.stderr
    return html


@contextmanager
def headless_chromium():
    """Headless Chromium, with no traffic of its own."""
    path = program("chromium", "chromium-browser", "google-chrome")
    flags = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=path, args=flags, chromium_sandbox=not is_root
        )
        yield chromium
        chromium.close()


class Player:
    def __init__(self, browser, html, width=1000, height=700, scale=1):
        self.context = browser.new_context(
            viewport={"width": width, "height": height}, device_scale_factor=scale
        )
        self.context.set_default_timeout(10_000)
        self.page = self.context.new_page()
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        # Explorer asks for web fonts. Answer here, so that nothing leaves the machine.
        self.context.route(THE_WEB, lambda route: route.fulfill(body=""))
        self.page.goto(html.as_uri())
        self._wait_for_start()

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        self.context.close()
        assert failure or self.errors == [], self.errors

    def reload(self):
        self.page.reload()
        self._wait_for_start()

    def _wait_for_start(self):
        """A story format runs the story's scripts some time after the page has loaded."""
        self.page.wait_for_function("() => window.asciimap !== undefined")
        self.settle()

    def settle(self):
        """Wait until a click would reach the story.

        SugarCube's loading screen covers its first passage for a moment. Chapbook 2 reports
        an error if it moves on in the middle of its own transition.
        """
        busy = "html[data-init], :active-view-transition"
        self.page.wait_for_function("(busy) => !document.querySelector(busy)", arg=busy)

    def click(self, label):
        links = self.page.locator(LINKS).get_by_text(label, exact=True)
        if label.lower() in ("north", "east", "south", "west"):  # Explorer shows these as arrows.
            links = links.or_(self.page.locator(f"#directionals button.{label.lower()}:enabled"))
        self.settle()
        links.last.dispatch_event("click")

    def click_room(self, name):
        """The click goes to a point, so the map must have stopped moving."""
        self.settle()
        self.page.evaluate(SETTLED)
        self.page.locator("ascii-map").last.locator(f"[data-room='{name}']").click(force=True)

    def reads(self, line):
        """Wait until the passage shows this line. Markdown may curl its apostrophes."""
        shows = r"""([passages, line]) => {
            const text = [...document.querySelectorAll(passages)].pop()?.innerText ?? "";
            const lines = text.replace(/[\u2018\u2019]/g, "'").split("\n");
            return lines.some((each) => each.trim() === line);
        }"""
        self.page.wait_for_function(shows, arg=[PASSAGES, line])

    def sees(self, here, seen, hinted=None, element="ascii-map"):
        """Wait until the minimap highlights one room and has lifted the fog from others."""
        minimap = self.page.locator(element).last

        def rooms(selector):
            names = "(rooms) => rooms.map((room) => room.dataset.room)"
            return set(minimap.locator(f"[data-room]{selector}").evaluate_all(names))

        expect(minimap.locator(".caption")).to_have_text(here)
        expect(minimap.locator("[data-room].seen")).to_have_count(len(seen))
        assert (rooms(".here"), rooms(".seen")) == ({here}, set(seen))
        if hinted is not None:
            expect(minimap.locator("[data-room]:visible")).to_have_count(len(seen) + len(hinted))
            assert rooms(":visible") == {*seen, *hinted}


def rest_fingers(page):
    """Fingers that lift while moving start a fling, and the next tap only ends that."""
    page.wait_for_timeout(200)
