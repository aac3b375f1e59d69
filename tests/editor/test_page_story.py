"""The page's text, findings, renames, drafts, preview and exports."""

import re

from PIL import Image
from playwright.sync_api import expect

from tests.editor.test_page_drawing import HOUSE

STORY = """\
:: StoryData
{"ifid": "D674C58C-DEFA-4F70-B7A2-27742230C0FC", "format": "SugarCube", "start": "Hall"}

:: Hall
[[East|Kitchen]]

:: Kitchen
[[West|Hall]]
"""


def test_the_text_and_the_picture_follow_each_other(edit):
    editor = edit({"map.twee": HOUSE})
    page = editor.page
    editor.click((3, 1))
    expect(page.locator(".line.selected")).to_have_text('room K "Kitchen"')
    expect(page.locator(".cell.selected")).to_have_text(["KK", "KK"])

    editor.text.focus()
    editor.press("Control+Home")
    expect(editor.field("Name")).to_have_value("Hall")
    editor.press("ArrowRight Shift+ArrowDown Shift+ArrowRight Shift+ArrowRight")
    expect(editor.details.get_by_role("heading")).to_have_text("Area 2 × 2")
    expect(page.locator(".overlay .area rect")).to_have_attribute("x", "1")

    editor.press("Control+End")
    page.keyboard.type('mark 3,1 ! "Stove"')
    expect(page.locator(".picture .mark")).to_be_visible()
    editor.press("Enter")
    page.keyboard.insert_text("start 9,9")
    expect(page.locator(".copy .fault.error")).to_have_text("9,9")
    editor.press("Backspace Backspace Backspace H Enter")
    expect(page.locator(".fault")).to_have_count(0)
    assert editor.saved() == HOUSE + 'mark 3,1 ! "Stove"\nstart H\n'


def test_a_finding_is_marked_and_fixed(edit):
    editor = edit({"map.twee": HOUSE.replace("door H K\n", "start H\n"), "story.twee": STORY})
    expect(editor.page.locator(".overlay .fault").first).to_be_visible()
    editor.page.get_by_role("button", name="Add the door").first.click()
    expect(editor.page.get_by_text("Nothing is wrong.")).to_be_visible()
    assert editor.saved() == HOUSE.replace("door", "start H\ndoor")

    editor.tool("Room")
    editor.drag((4, 0))
    editor.name("Yard")
    editor.press("Escape")
    editor.page.get_by_role("button", name="There is no passage").click()
    expect(editor.field("Name")).to_have_value("Yard")
    editor.button('Write the passage "Yard"')
    assert editor.saved("story.twee").startswith(STORY + "\n:: Yard\n")


def test_a_rename_shows_its_changes_first(edit):
    editor = edit({"map.twee": HOUSE, "story.twee": STORY})
    editor.click((3, 1))
    editor.fill("Name", "Galley")
    expect(editor.dialog.locator(".added")).to_have_text(
        ['+ room K "Galley"', "+ [[East|Galley]]", "+ :: Galley"]
    )
    editor.press("Escape")
    expect(editor.field("Name")).to_have_value("Kitchen")
    assert editor.saved("story.twee") == STORY

    editor.fill("Name", "Galley")
    editor.choose("Rename everywhere")
    assert editor.saved("story.twee") == STORY.replace("Kitchen", "Galley")
    assert editor.saved() == HOUSE.replace("Kitchen", "Galley")


def test_rooms_are_drafted_in(edit):
    story = STORY + "[[East|Yard]]\n\n:: Yard\n[[West|Kitchen]]\n"
    editor = edit({"map.twee": HOUSE, "story.twee": story})
    editor.button("Draft")
    expect(editor.dialog.locator(".chip")).to_have_text(["Yard"])
    editor.choose("Draft them in")
    expect(editor.page.locator(".picture [data-room=Yard]")).to_be_visible()
    maps, _ = editor.saved().split("\n:: asciimap draft record")
    assert maps == (
        """\
:: House [map]
HHKKYYY
HHKKYYY
legend:
room H "Hall"
room K "Kitchen"
room Y "Yard"
door H K
door K Y
"""
    )


def test_the_preview_walks_with_fog_and_flips_conditions(edit):
    text = HOUSE.replace("door H K", "door H K locked until $cook.awake\nstart H")
    editor = edit({"map.twee": text})
    editor.button("Preview")
    minimap = editor.page.frame_locator("iframe")
    expect(minimap.locator(".here[data-room=Hall]").first).to_be_visible()
    expect(minimap.locator(".hint[data-room=Kitchen]").first).to_be_visible()
    expect(minimap.locator("[data-way].locked")).to_have_count(1)
    way_out = editor.dialog.get_by_role("button", name="Kitchen")
    expect(way_out).to_contain_text("locked")

    editor.dialog.get_by_label("$cook.awake").check()
    expect(minimap.locator("[data-way].locked")).to_have_count(0)
    expect(way_out).not_to_contain_text("locked")
    way_out.click()
    expect(minimap.locator(".here[data-room=Kitchen]").first).to_be_visible()
    editor.button("Step back")
    expect(minimap.locator(".hint[data-room=Kitchen]").first).to_be_visible()
    assert editor.page.frames[1].evaluate("origin") == "null"
    editor.choose("Close")
    assert editor.saved() == text


def test_exports(edit, run):
    editor = edit({"map.twee": HOUSE})
    downloads = {}
    for kind in ["SVG", "PNG"]:
        editor.button("Export")
        editor.dialog.get_by_label("Theme").select_option("dark")
        with editor.page.expect_download() as download:
            editor.choose(f"Download {kind}")
        downloads[download.value.suggested_filename.lower()] = download.value.path()
    run("render", "map.twee", "-o", "command.svg")
    svg = downloads["house.svg"].read_text()
    assert svg == (editor.folder / "command.svg").read_text()
    with Image.open(downloads["house.png"]) as png:
        assert png.width == round(2 * float(re.search(r' width="([\d.]+)"', svg)[1]))
        assert len(png.getcolors(png.width * png.height)) > 10


def test_names_stay_text(edit):
    name = "</script><img src=x onerror=alert(1)>"
    text = HOUSE.replace("Kitchen", name).replace("House", "<img src=y>")
    editor = edit({"map.twee": text, "story.twee": STORY})
    editor.click((3, 1))
    expect(editor.details.get_by_role("heading")).to_have_text(f"Room {name}")
    expect(editor.page.get_by_role("region", name="Findings")).to_contain_text(name)
    editor.button("Preview")
    editor.dialog.get_by_role("button", name=name).click()
    minimap = editor.page.frame_locator("iframe")
    expect(minimap.locator(".caption")).to_contain_text(name)
    assert editor.page.locator("img").count() + minimap.locator("img").count() == 0
