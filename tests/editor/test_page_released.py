"""Unsaved work that commit 06e298a left in a browser must always come back.

`STORED` is its storage after a start was placed in `SAVED`, the editor was stopped, and an item
was typed. Never regenerate it.
"""

import json
import zlib
from pathlib import Path

from playwright.sync_api import expect

from tests.editor.test_page_drawing import HOUSE

STORED = Path(__file__).parents[1] / "released/06e298a/browser/editor.json"
STORY = ":: Hall\n[[East->Kitchen]]\n:: Kitchen\n[[West->Hall]]\n"
SAVED = HOUSE + STORY
WORKED = HOUSE + 'start 0,0\nitem K "pan"\n' + STORY


def open_with_the_stored_work(edit, text):
    editor = edit({"map.twee": text})
    project = f"{zlib.crc32(bytes(editor.folder.resolve())):08x}"
    records = json.loads(STORED.read_text().replace("PROJECT", project))
    editor.page.evaluate("records => { Object.assign(localStorage, records) }", records)
    editor.page.reload()
    expect(editor.page.locator(".picture .item")).to_be_visible()
    return editor


def test_drawn_and_typed_work_comes_back(edit):
    editor = open_with_the_stored_work(edit, SAVED)
    expect(editor.page.get_by_role("alert")).to_be_empty()
    assert editor.saved() == WORKED


def test_if_the_file_has_changed_since_each_difference_is_asked_about(edit):
    editor = open_with_the_stored_work(edit, SAVED + "A pot boils.\n")
    editor.button("Compare")
    editor.dialog.get_by_role("button", name="Keep my version").click()
    expect(editor.dialog).to_contain_text("-A pot boils.")
    editor.choose("Take the one on disk")
    assert editor.saved() == WORKED + "A pot boils.\n"
