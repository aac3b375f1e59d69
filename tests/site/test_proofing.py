"""Build, Proof in Twine opens the page with the story."""

import shutil
from pathlib import Path

from playwright.sync_api import expect

from tests.player import NPM_FORMATS
from tests.site.stories import FIRST, SECOND
from tests.site.test_page import type_in_map
from tests.site.twine import proof_of
from tests.site.visitor import TIME_TO_START, Visitor, serve
from tests.support import write

REPLACE_DOCUMENT = "(html) => { document.open(); document.write(html); document.close(); }"


def open_from(proof, author):
    """Playwright allows pop-ups, so the page opens with no click."""
    with author.context.expect_page(lambda page: page.opener() is not None) as opened:
        proof()
    author.page = opened.value
    author.page.on("pageerror", lambda error: author.errors.append(str(error)))
    author.page.locator("dialog").wait_for(timeout=TIME_TO_START)


def test_proof_brings_the_story_from_a_browser_and_then_from_the_app(browser, site):
    first, second = (
        text.replace("SugarCube", "Harlowe").replace("2.31.1", "3.1.0") for text in (FIRST, SECOND)
    )
    shutil.copytree(NPM_FORMATS / "harlowe-3.1.0", "twine/story-formats/harlowe-3.1.0")
    write("twine/index.html", "<title>Twine</title>")
    with serve(site) as (address, _), serve(Path("twine").resolve()) as (twine_address, _):
        author = Visitor(browser, twine_address)
        twine = author.page
        in_browser, in_app = (proof_of(text, twine, address) for text in (first, second))
        sent = []
        author.context.on("request", lambda r: sent.append(f"{r.method} {r.url}"))

        open_from(lambda: twine.evaluate(REPLACE_DOCUMENT, in_browser), author)
        question = author.page.locator("dialog")
        expect(question).to_contain_text(twine.evaluate("origin"))
        expect(question).to_contain_text("Keep <&>")
        author.press("Take it")
        author.sees_room("Gallery")
        type_in_map(author, '"Gallery"', '"Long Room" passage="Gallery"')
        author.sees_room("Long Room")
        author.press("Play")  # In the format that Twine's window has sent along.
        game = author.page.frame_locator("dialog iframe")
        expect(game.locator("ascii-map .caption").last).to_have_text("Hall", timeout=30_000)

        first_tab, scratch_file = author.page, write("proof.html", in_app).resolve()
        from_app = author.context.new_page()
        open_from(lambda: from_app.goto(scratch_file.as_uri()), author)
        expect(author.page.locator("dialog")).to_contain_text("no web address")
        author.press("Take it")
        author.sees_room("Pantry")
        author.sees_room("Long Room")
        assert first_tab.is_closed()

        assert author.errors == []
        hosts = tuple(f"GET {each}" for each in (address, twine_address, "file:", "blob:", "data:"))
        assert [each for each in sent if not each.startswith(hosts) or "Hall" in each] == []
        author.context.close()


def test_a_story_that_the_author_declines_is_not_taken(browser, site):
    with serve(site) as (address, _):
        author = Visitor(browser, f"{address}licences.txt")
        proof = write("proof.html", proof_of(FIRST, author.page, address)).resolve()
        sender = author.page
        open_from(lambda: sender.goto(proof.as_uri()), author)
        expect(author.page.locator("dialog")).to_contain_text("Take this story?")
        author.close_dialog()
        # Drops take their turns, so the story would be open before this one is refused.
        author.drop(write("notes.html", "<p>Notes"))
        author.is_told("holds no whole Twine 2 story")
        expect(author.page.locator("#stored")).to_be_hidden()
        expect(author.page.locator("#editor")).to_be_hidden()
        author.context.close()
