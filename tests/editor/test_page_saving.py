"""Nothing is lost in the page: not to a reload, a stopped server, or a change on disk."""

import pytest
from playwright.sync_api import expect

from tests.editor.test_page_drawing import HOUSE

WITH_START = HOUSE + "start 0,0\n"


def place_start(editor):
    editor.tool("Start")
    editor.click((0, 0))


def test_a_change_on_disk_is_reloaded_and_a_clash_is_shown(edit):
    editor = edit({"map.twee": HOUSE})
    file = editor.folder / "map.twee"
    file.write_text(HOUSE.replace("Kitchen", "Galley"))
    expect(editor.page.locator(".picture [data-room=Galley]")).to_be_visible()

    place_start(editor)
    theirs = HOUSE.replace("Kitchen", "Scullery")
    file.write_text(theirs)
    expect(editor.page.get_by_role("alert")).to_contain_text("map.twee has changed on disk")
    assert editor.saved() == theirs
    editor.button("Compare")
    expect(editor.dialog).to_contain_text('-room K "Scullery"')
    editor.choose("Keep my version")
    expect(editor.page.get_by_role("alert")).to_be_empty()
    assert editor.saved() == WITH_START.replace("Kitchen", "Galley")


STORY = ":: Hall\n[[East->Kitchen]]\n\n:: Kitchen\n[[West->Hall]]\n"
PROSE = "A pot boils.\n"


@pytest.mark.parametrize("is_stopped", [False, True])
def test_a_mark_in_the_page_and_prose_saved_on_disk_are_both_kept(edit, is_stopped):
    editor = edit({"map.twee": HOUSE + STORY})
    place_start(editor)
    if is_stopped:
        editor.stop()
    (editor.folder / "map.twee").write_text(HOUSE + STORY + PROSE)
    if is_stopped:
        editor.start()
    expect(editor.page.locator(".toast")).to_contain_text("is back" if is_stopped else "Merged")
    expect(editor.page.get_by_role("alert")).to_be_empty()
    assert editor.saved() == WITH_START + STORY + PROSE
    editor.press("Control+z")
    assert editor.saved() == HOUSE + STORY + PROSE


def test_each_clashing_passage_is_asked_about_in_turn(edit):
    floors = [f":: {name} [map]\n00\n" for name in "ABC"]
    editor = edit({"map.twee": "".join(floors)})
    for name in "ABC":
        editor.button(name)
        editor.text.fill("000\n")
        editor.settle()
    (editor.folder / "map.twee").write_text("".join(floors).replace("00", "0"))
    editor.button("Compare")
    editor.dialog.get_by_role("button", name="Take the one on disk").click()
    editor.dialog.get_by_label("Do the same for 1 more passage", exact=True).check()
    editor.choose("Keep my version")
    expect(editor.page.locator(".toast")).to_contain_text("map.twee.bak")
    assert editor.saved() == ":: A [map]\n0\n:: B [map]\n000\n:: C [map]\n000\n"
    assert editor.saved("map.twee.bak") == ":: A [map]\n000\n:: B [map]\n0\n:: C [map]\n0\n"


def test_a_file_deleted_on_disk_is_not_called_saved(edit):
    editor = edit({"map.twee": HOUSE})
    expect(editor.page.locator(".save")).to_have_text("Saved")
    (editor.folder / "map.twee").unlink()
    expect(editor.page.get_by_role("alert")).to_contain_text("map.twee has been deleted on disk")
    expect(editor.page.locator(".save")).to_have_text("Save")
    editor.button("Leave it deleted")
    expect(editor.page.get_by_role("alert")).to_be_empty()
    editor.press("Control+z")
    assert editor.saved() == HOUSE


def half_type_in_the_kitchen(editor, label, text):
    editor.button("House")
    editor.tool("Select")
    editor.click((3, 0))
    editor.field(label).select_text()
    editor.page.keyboard.type(text)


@pytest.mark.parametrize(
    ("label", "text", "key", "line"),
    [
        ("Name", "Gall", "Enter", 'room K "Gall"'),
        ("Condition", "$lit", "Enter", 'room K "Kitchen" when $lit'),
        ("Scene tags", "cook", "Control+s", 'room K "Kitchen" tag=cook'),
        ("Name", "Gall", "Escape", 'room K "Kitchen"'),
    ],
)
def test_a_half_typed_field_survives_reloads(edit, label, text, key, line):
    editor = edit({"a.twee": ":: Cellar [map]\n00\n", "map.twee": HOUSE})
    half_type_in_the_kitchen(editor, label, text)
    for _ in range(2):
        editor.page.reload()
        expect(editor.field(label)).to_have_value(text)
        expect(editor.field(label)).to_be_focused()
    editor.press(key)
    assert editor.saved() == HOUSE.replace('room K "Kitchen"', line)
    editor.page.reload()
    editor.settle()
    assert editor.page.evaluate("localStorage.length") == 0


def test_a_half_typed_field_whose_room_has_gone_is_shown(edit):
    editor = edit({"map.twee": HOUSE})
    half_type_in_the_kitchen(editor, "Condition", "$lit and")
    editor.page.goto("about:blank")
    (editor.folder / "map.twee").write_text(HOUSE.replace("Kitchen", "Galley"))
    editor.page.goto(editor.address)
    expect(editor.page.get_by_role("alert")).to_contain_text("You were typing “$lit and”")


def test_work_survives_a_reload_and_a_stopped_server(edit):
    editor = edit({"map.twee": HOUSE})
    place_start(editor)
    editor.page.reload()
    expect(editor.page.locator(".picture .start")).to_be_visible()

    editor.stop()
    editor.text.focus()
    editor.press("Control+End")
    editor.page.keyboard.insert_text('item K "pan"\n')
    expect(editor.page.get_by_role("alert")).to_contain_text("The editor has stopped")
    assert (editor.folder / "map.twee").read_text() == HOUSE

    editor.start()
    expect(editor.page.locator(".picture .item")).to_be_visible()
    assert editor.saved() == WITH_START + 'item K "pan"\n'
    assert editor.page.evaluate("localStorage.length") == 0


def test_text_typed_while_stopped_does_not_replace_a_newer_file_unasked(edit):
    editor = edit({"map.twee": HOUSE})
    editor.stop()
    editor.text.fill(editor.text.input_value() + "start 0,0\n")
    theirs = HOUSE.replace("Kitchen", "Galley")
    (editor.folder / "map.twee").write_text(theirs)

    editor.start()
    expect(editor.page.get_by_role("alert")).to_contain_text("What you typed is not in the map")
    assert editor.saved() == theirs
    editor.button("Use what I typed")
    assert editor.saved() == WITH_START


def restart_in_a_new_tab(editor):
    """Gives both tabs. The old one stays open, but can no longer reach the editor."""
    old_tab = editor.page
    editor.stop()
    editor.open_tab()
    editor.start()
    return old_tab, editor.page


def type_at_the_end(editor, text):
    editor.text.fill(editor.text.input_value() + text)
    editor.settle()


def test_typing_in_an_old_tab_does_not_erase_the_work_of_a_new_one(edit):
    editor = edit({"map.twee": HOUSE})
    old_tab, new_tab = restart_in_a_new_tab(editor)
    place_start(editor)
    editor.switch_to(old_tab)
    type_at_the_end(editor, 'item K "pan"\n')

    editor.switch_to(new_tab)
    editor.stop()
    editor.start()
    expect(editor.page.get_by_role("alert")).to_contain_text("What you typed is not in the map")
    editor.button("Discard it")
    assert editor.saved() == WITH_START
    assert editor.page.evaluate("localStorage.length") == 0


def test_drawing_in_a_new_tab_does_not_erase_what_was_typed_in_an_old_one(edit):
    editor = edit({"map.twee": HOUSE})
    old_tab, new_tab = restart_in_a_new_tab(editor)
    editor.switch_to(old_tab)
    type_at_the_end(editor, 'item K "pan"\n')
    old_tab.close()
    editor.switch_to(new_tab)
    place_start(editor)

    editor.page.reload()
    editor.button("Use what I typed")
    assert editor.saved() == HOUSE + 'item K "pan"\n'


def test_what_was_typed_in_each_of_two_tabs_comes_back(edit):
    editor = edit({"a.twee": ":: Cellar [map]\n00\n", "house.twee": HOUSE})
    old_tab, new_tab = restart_in_a_new_tab(editor)
    editor.button("House")
    editor.stop()
    type_at_the_end(editor, "start 0,0\n")
    editor.switch_to(old_tab)
    editor.text.fill("000\n")
    editor.switch_to(new_tab)

    editor.start()
    editor.page.wait_for_function("() => localStorage.length === 1")  # Only the files are left.
    assert editor.saved("house.twee") == WITH_START
    assert editor.saved("a.twee") == ":: Cellar [map]\n000\n"


def test_work_in_a_file_that_has_gone_can_be_downloaded(edit):
    editor = edit({"a.twee": ":: Cellar [map]\n00\n", "house.twee": HOUSE})
    editor.button("House")
    place_start(editor)
    editor.stop()
    (editor.folder / "house.twee").unlink()

    editor.start()
    editor.page.reload()
    with editor.page.expect_download() as download:
        editor.button("Download it")
    assert download.value.path().read_text() == WITH_START


def test_work_that_another_browser_has_overtaken_can_be_downloaded(edit):
    editor = edit({"map.twee": HOUSE})
    place_start(editor)
    first_browser = editor.page
    editor.stop()
    editor.switch_to(editor.context.browser.new_page())
    editor.start()
    type_at_the_end(editor, 'item K "pan"\n')
    expect(editor.page.locator(".picture .item")).to_be_visible()
    editor.page.close()

    editor.switch_to(first_browser)
    for _ in range(2):  # The second visit finds both versions in the browser's storage.
        editor.page.goto("about:blank")
        editor.page.goto(editor.address)
        with editor.page.expect_download() as download:
            editor.button("Download it")
        assert download.value.path().read_text() == WITH_START

    editor.stop()
    editor.start()
    expect(editor.page.get_by_role("alert")).to_contain_text("could not be put back")
    assert editor.saved() == HOUSE + 'item K "pan"\n'


def test_a_published_story_is_left_alone(edit):
    story = (
        '<tw-storydata name="Tale" startnode="1" format="Harlowe" format-version="3.3.9">'
        '<tw-passagedata pid="1" name="Hall">[[East->Yard]]</tw-passagedata>'
        '<tw-passagedata pid="2" name="Yard">[[West->Hall]]</tw-passagedata></tw-storydata>'
    )
    editor = edit({"tale.html": story}, paths=["tale.html"])
    expect(editor.page.get_by_role("alert")).to_contain_text("tale.html is a published story")
    editor.button("Draft a map from the story")
    editor.choose("Draft them in")
    expect(editor.page.locator(".picture [data-room=Yard]")).to_be_in_viewport()
    assert editor.saved("tale.html") == story
    (map_file,) = editor.folder.glob("*.twee")
    assert '"Yard"' in map_file.read_text()
