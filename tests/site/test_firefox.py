"""The page's main uses, in Firefox: a drop, an edit, Play, Download, a reload, and Proof."""

import base64
import time
from pathlib import Path

import pytest

from tests.player import extwee
from tests.site.stories import FIRST, SECOND
from tests.site.twine import proof_of
from tests.site.visitor import DROP, TIME_TO_START, serve
from tests.support import write

MIDDLE_OF = """(label) => {
    const scope = document.querySelector("dialog") ?? document;
    const box = [...scope.querySelectorAll("button, a")].find((each) =>
        each.checkVisibility() && (each.ariaLabel ?? each.textContent) === label
    )?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
RENAME_GALLERY = """() => {
    const box = document.querySelector("#editor textarea");
    box.value = box.value.replace('"Gallery"', '"Attic" passage="Gallery"');
    box.dispatchEvent(new InputEvent("input", { bubbles: true }));
}"""
LABELS = "() => [...document.querySelectorAll('#editor svg text')].map((text) => text.textContent)"
CAPTION = (
    "() => document.querySelector('ascii-map')?.shadowRoot.querySelector('.caption')?.textContent"
)


def wait_for(find):
    deadline = time.monotonic() + TIME_TO_START / 1000
    while not (found := find()):
        assert time.monotonic() < deadline, "The page did not change as expected"
        time.sleep(0.2)
    return found


def press(page, label):
    page.mouse.click(*wait_for(lambda: page.evaluate(MIDDLE_OF, label)))


def see_room(page, name):
    wait_for(lambda: name in page.evaluate(LABELS))


@pytest.fixture
def page(firefox):
    page = firefox.new_page()
    page.set_viewport_size({"width": 1280, "height": 800})
    yield page
    page.close()


def test_a_story_is_dropped_edited_played_downloaded_kept_and_proofed(page, site):
    story = extwee(write("keep.twee", FIRST), "sugarcube-2.31.1")
    page.save_downloads_in(Path.cwd())
    with serve(site) as (address, _):
        page.goto(address)
        page.evaluate(DROP, [(story.name, base64.b64encode(story.read_bytes()).decode())])
        see_room(page, "Gallery")
        page.evaluate(RENAME_GALLERY)
        see_room(page, "Attic")

        press(page, "Play")
        (game,) = wait_for(page.frames)
        wait_for(lambda: game.evaluate(CAPTION) == "Hall")
        game.evaluate("() => document.querySelector('a[data-passage=Gallery]').click()")
        wait_for(lambda: game.evaluate(CAPTION) == "Attic")
        press(page, "Close")

        press(page, "Download")
        press(page, "map.twee")
        wait_for(lambda: any("Attic" in path.read_text() for path in Path().glob("Keep*.twee")))
        press(page, "Close")

        page.evaluate("() => history.back()")
        press(page, "Keep <&>")
        see_room(page, "Attic")

        page.goto(write("proof.html", proof_of(SECOND, page, address)).resolve().as_uri())
        if not page.other_tabs():  # Pop-ups are blocked.
            press(page, "Open its map")
        (opened,) = wait_for(page.other_tabs)
        wait_for(lambda: opened.evaluate("() => location.href") == address)
        press(opened, "Take it")
        see_room(opened, "Pantry")
        see_room(opened, "Attic")
