"""The editor's main jobs in Firefox. The other page tests use Chromium."""

from tests.editor import test_page_drawing
from tests.editor.test_page_drawing import HOUSE
from tests.editor.test_page_story import STORY
from tests.editor.test_page_tidying import YARD


def test_drawing_by_mouse_and_by_keyboard(edit_in_firefox):
    editor = edit_in_firefox({}, paths=["map.twee"])
    editor.drag((0, 0), (2, 1))
    editor.name("Hall")
    editor.press("ArrowRight ArrowRight ArrowRight Space ArrowDown Space")
    editor.name("Den")
    editor.tool("Door")
    editor.click((2.4, 0))
    editor.fill("Key", "pin")
    editor.button("Add a floor")
    editor.choose("Add")
    editor.shows(".below [data-room=Hall]")
    editor.drag((0, 0), (1, 0))
    editor.name("Loft")
    editor.tool("Stairs")
    editor.drag((0, 0), (3, 1))
    assert editor.saved() == (
        """\
:: Ground floor [map]
AAAB
AAAB
legend:
room A "Hall"
room B "Den"
door A B locked="pin"

:: Floor 2 [map]
AA
legend:
room A "Loft"
stairs A "Den"
"""
    )
    editor.press("Control+z")
    assert "stairs" not in editor.source()


def test_pan_and_zoom(edit_in_firefox):
    test_page_drawing.test_pan_and_zoom(edit_in_firefox)


def test_typing_and_unsaved_work_outlive_the_editor(edit_in_firefox):
    editor = edit_in_firefox({"map.twee": HOUSE})
    editor.click_on("textarea", "The map's text")
    editor.press("Control+End")
    editor.type('mark K ! "Pot"')
    editor.shows(".picture .mark")
    editor.settle()
    editor.stop()
    editor.start()
    editor.shows(".picture .mark")
    assert editor.saved() == HOUSE + 'mark K ! "Pot"'


def test_a_draft_is_tidied_and_renamed(edit_in_firefox):
    editor = edit_in_firefox({"story.twee": YARD})
    editor.button("Draft a map from the story")
    editor.choose("Draft them in")
    editor.drag((7, 0), (8, 3))
    assert "path K east Y west" in editor.source()
    editor.fill("Name", "Lawn")
    editor.choose("Rename everywhere")
    editor.button("Select nothing")
    editor.button("Arrange as a plan")
    assert "door K Y" in editor.saved()
    assert editor.saved("story.twee") == YARD.replace("Yard", "Lawn")


def test_a_finding_is_fixed_and_the_map_is_walked(edit_in_firefox):
    editor = edit_in_firefox({"map.twee": HOUSE.replace("door H K", "start H"), "s.twee": STORY})
    editor.button("Add the door")
    assert editor.saved() == HOUSE.replace("door", "start H\ndoor")
    editor.button("Preview")
    editor.shows("dialog iframe")
    editor.wait_for("() => document.querySelector('dialog').textContent.includes('Kitchen')")
    editor.choose("Close")
