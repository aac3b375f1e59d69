"""Rearranging a map in the page, and the slips that a hurried author makes."""

from playwright.sync_api import expect

from tests.editor.test_page_drawing import HOUSE
from tests.editor.test_page_story import STORY
from tests.editor.test_tidying import FLOORS

YARD = STORY + "[[East|Yard]]\n\n:: Yard\n[[West|Kitchen]]\n"
CORNERS = {
    "Alcove": "You are in a cupboard.",
    "Nook": "It is a small dark room.",
    "Study": "You enter a small dark room.",
}
"""More and more like places, so that a draft doubts one of them however its clues are weighed."""
DOUBTFUL = YARD.replace(
    "[[East|Kitchen]]",
    '[[East|Kitchen]] <<link "Run" $to>><</link>>' + "".join(f" [[{name}]]" for name in CORNERS),
) + "".join(f"\n:: {name}\n{text}\n[[Hall]]\n" for name, text in CORNERS.items())


def double_click(editor, x, y):
    """The second click comes after the first one's reply."""
    editor.page.mouse.move(x, y)
    for count in (1, 2):
        editor.page.mouse.down(click_count=count)
        editor.page.mouse.up(click_count=count)
        editor.settle()


def test_a_draft_is_tidied(edit):
    editor = edit({"story.twee": YARD})
    editor.button("Draft a map from the story")
    editor.choose("Draft them in")
    expect(editor.page.get_by_role("radio", name="Select")).to_be_checked()
    drafted = editor.text.input_value()
    editor.drag((7, 0), (8, 3))
    assert "path K east Y west" in editor.text.input_value()
    editor.button("Merge into…")
    editor.choose("Kitchen")
    expect(editor.field("Name")).to_have_value("Kitchen")
    assert 'scene K "Yard"' in editor.text.input_value()
    editor.button("Split out…")
    editor.choose("Yard")
    editor.button("Select nothing")
    editor.button("Arrange as a land")
    assert "style land" in editor.text.input_value()
    editor.button("Arrange as a plan")
    assert sorted(editor.text.input_value().split()) == sorted(drafted.split())


def test_one_click_overrules_a_decision_of_the_draft(edit):
    editor = edit({"story.twee": DOUBTFUL})
    editor.button("Draft")
    editor.choose("Draft them in")
    expect(editor.details).to_contain_text("The link “Run” could not be followed.")
    choices = editor.details.locator(".decision").get_by_role("group").first
    name = choices.get_attribute("aria-label")
    for role, entry in [("Nothing", "ignore"), ("Room", f"room {name[0]}"), ("Scene", "scene H")]:
        choices.get_by_role("button", name=role).click()
        expect(choices.get_by_role("button", pressed=True)).to_have_text(role)
        entries = editor.text.input_value().splitlines()
        assert [line for line in entries if name in line] == [f'{entry} "{name}"']
    editor.button("Undo")
    expect(choices.get_by_role("button", pressed=True)).to_have_text("Room")


def test_floors_and_stairs(edit):
    editor = edit({"map.twee": FLOORS})
    editor.click((2, 0))
    editor.button("Move to floor…")
    editor.choose("Upstairs")
    expect(editor.field("Name")).to_have_value("Kitchen")
    expect(editor.page.locator(".below [data-room=Hall]")).to_be_visible()
    expect(editor.page.locator(".below [data-room=Kitchen]")).to_have_count(0)
    editor.click((0, 0))
    expect(editor.details.get_by_role("heading")).to_have_text("Stairs to Hall")
    editor.button("Turn it round")
    assert 'stairs L "Hall" one-way' in editor.text.input_value()
    editor.press("v Escape")
    editor.button("Move this floor down")
    expect(editor.page.locator(".floor-tabs button")).to_have_text(["Upstairs", "Ground"])
    editor.button("Delete this floor")
    editor.choose("Delete the floor")
    assert editor.saved() == ':: Ground [map]\nHH\nlegend:\nroom H "Hall"\nlanguage de\n'


def test_floors_are_joined_and_rooms_are_swapped_and_merged(edit):
    editor = edit({"map.twee": FLOORS})
    editor.button("Upstairs")
    editor.button("Join this floor to another")
    editor.choose("Ground")
    expect(editor.page.locator(".floor-tabs button")).to_have_text(["Ground"])
    editor.tool("Select")
    editor.drag((2, 0), (4, 1))
    assert editor.text.input_value().startswith("HHkk.\nLL..K\n")
    editor.tool("Area")
    editor.drag((0, 0), (1, 1))
    editor.button("Merge into…")
    editor.choose("Kennel")
    assert editor.text.input_value().startswith("kk.\n..K\n")


def test_a_road_that_runs_under_a_place_is_not_picked_for_it(edit):
    grid = "HHH..KKK\n" * 3
    legend = 'legend:\nstyle land\nroom H "Hill"\nroom K "Keep"\npath H K\n'
    editor = edit({"map.twee": f":: Isle [map]\n{grid}{legend}"})
    for x, heading in [(1, "Room Hill"), (1.5, "Room Hill"), (2, "Room Hill"), (3.5, "Path")]:
        editor.click((x, 1))
        expect(editor.details.get_by_role("heading")).to_contain_text(heading)


def test_slips_do_no_harm(edit):
    text = ":: House [map]\nHKVW\nlegend:\n" + 'room H "Hall"\nroom K "Kitchen"\ndoor H K\n'
    editor = edit({"map.twee": text})
    fixes = editor.page.get_by_role("button", name="as a room")
    editor.page.locator(".finding .quiet").first.click()
    editor.press("x")
    expect(editor.page.get_by_role("radio", name="Area")).to_be_checked()
    editor.drag((0, 2), (1, 2))
    editor.press("Delete")
    expect(editor.page.locator(".toast")).to_have_text("There is nothing here to delete.")
    assert editor.saved() == text

    box = fixes.first.bounding_box()
    double_click(editor, box["x"] + 20, box["y"] + 10)
    expect(fixes).to_have_count(1)
    editor.tool("Room")
    double_click(editor, *editor.point((0, 1)))
    editor.name("Shed")
    assert editor.saved().count("room ") == 4


def test_a_rename_asks_about_other_strings_and_is_saved(edit):
    extra = '<<set $last to "Kitchen">> <<if previous() is "Kitchen">>Back<</if>>\n'
    extra += '<<set $job to "Kitchen">>\n'
    editor = edit({"map.twee": HOUSE, "story.twee": STORY + extra})
    editor.click((3, 1))
    editor.field("Name").fill("Galley")
    editor.press("Control+s")
    boxes = editor.dialog.locator(".unsure")
    expect(boxes).to_have_count(2)
    expect(boxes.filter(has_text="$job").last.get_by_role("checkbox")).not_to_be_checked()
    boxes.first.locator("mark").click()
    editor.choose("Rename everywhere")
    expect(editor.page.get_by_role("button", name="Saved")).to_be_visible()
    renamed = (STORY + extra).replace("Kitchen", "Galley", 4)
    assert (editor.folder / "story.twee").read_text() == renamed


def test_a_room_of_a_published_story_is_renamed_with_no_fuss(edit):
    page = (
        '<tw-storydata name="S" startnode="1" format="SugarCube" format-version="2.37.3">'
        '<tw-passagedata pid="1" name="Hall">[[Kitchen]]</tw-passagedata>'
        '<tw-passagedata pid="2" name="Kitchen">[[Hall]]</tw-passagedata></tw-storydata>'
    )
    editor = edit({"s.html": page, "map.twee": HOUSE}, paths=["s.html", "map.twee"])
    editor.click((3, 1))
    editor.fill("Name", "Galley")
    expect(editor.page.locator("dialog, .toast.error")).to_have_count(0)
    assert editor.saved() == HOUSE.replace('"Kitchen"', '"Galley" passage="Kitchen"')


def test_a_finding_plays_its_walk(edit):
    story = STORY + "[[Down|Pit]] [[Win]]\n\n:: Pit\n[[Wait|Pit]]\n\n:: Win\nThe end.\n"
    maps = HOUSE + 'stairs K "Pit" one-way\nending "Win"\n\n'
    maps += ':: Cellar [map]\nP\nlegend:\nroom P "Pit"\n'
    editor = edit({"map.twee": maps, "story.twee": story})
    editor.page.locator(".finding .quiet", has_text="can reach no ending").first.click()
    expect(editor.page.locator(".hint")).to_have_text("Step 2 of 3: Hall → Kitchen")
    expect(editor.page.locator(".trail")).to_have_attribute("d", "M0.5 0.5h0L2.5 0.5h0")
    expect(editor.page.locator(".hint")).to_contain_text("Step 3 of 3")
    expect(editor.page.locator(".picture [data-room=Pit]")).to_be_visible()
    editor.click((0, 0))
    expect(editor.page.locator(".walker")).to_have_count(0)


def test_a_phone_held_sideways_gives_the_map_its_height(edit):
    editor = edit({"map.twee": HOUSE}, viewport={"width": 740, "height": 360}, is_mobile=True)
    assert editor.page.locator(".frame").bounding_box()["height"] > 300
    for part in (editor.page.get_by_role("radio", name="Start"), editor.field("Name")):
        expect(part).to_be_in_viewport(ratio=1)
    editor.page.set_viewport_size({"width": 360, "height": 740})
    expect(editor.page.locator(".picture [data-room=Kitchen]")).to_be_in_viewport(ratio=1)
