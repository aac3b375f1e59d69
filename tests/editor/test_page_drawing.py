"""Drawing in the page by mouse, by touch and by keyboard, down to the saved bytes."""

from playwright.sync_api import expect

from asciimap._model.directions import DIRECTIONS

HOUSE = """\
:: House [map]
HHKK
HHKK
legend:
room H "Hall"
room K "Kitchen"
door H K
"""


def test_two_floors_from_nothing(edit):
    editor = edit({}, paths=["map.twee"])
    expect(editor.page.get_by_text("Draw your first room")).to_be_visible()
    editor.drag((0, 0), (2, 1))
    editor.name("Hall")
    editor.drag((3, 0), (4, 1))
    editor.name("Kitchen")
    editor.tool("Door")
    editor.click((2.4, 0))
    editor.field("Locked").check()
    editor.fill("Key", "brass key")
    editor.tool("Item")
    editor.click((0, 1))
    editor.name("brass key")
    editor.tool("Start")
    editor.click((0, 0))
    assert not (editor.folder / "map.twee").exists()

    editor.button("Add a floor")
    editor.dialog.get_by_label("Name").fill("Upstairs")
    editor.choose("Add")
    expect(editor.page.locator(".below [data-room=Hall]")).to_be_visible()
    editor.drag((0, 0), (1, 0))
    editor.name("Attic")
    editor.tool("Stairs")
    editor.drag((0, 0), (4, 1))
    editor.button("Select nothing")
    editor.fill("Name", "Roof")
    editor.button("Ground floor")
    editor.click((1, 1))
    editor.choose("Attic")
    assert editor.saved() == (
        """\
:: Ground floor [map]
AAABB
AAABB
legend:
room A "Hall"
room B "Kitchen"
door A B locked="brass key"
item 0,1 "brass key"
start 0,0
stairs A "Attic"

:: Roof [map]
AA
legend:
room A "Attic"
stairs A "Kitchen"
"""
    )

    # Undo shows the floor that it changes.
    editor.press("Control+z Control+z")
    expect(editor.page.get_by_role("button", name="Upstairs")).to_have_attribute(
        "aria-current", "true"
    )


def test_shaping_rooms(edit):
    editor = edit({"map.twee": HOUSE})

    def assert_grid(rows):
        assert editor.text.input_value().split("\nlegend:")[0].split() == rows.split()

    editor.click((3, 1))
    editor.drag((3.5, 1.5), (4.5, 2.5))
    assert_grid("HHKKK HHKKK ..KKK")
    editor.tool("Paint")
    editor.drag((0, 1), (0, 2))
    editor.tool("Erase")
    editor.drag((4, 0), (4, 1))
    assert_grid("HHKK. HHKK. H.KKK")
    editor.tool("Corridor")
    editor.drag((0, 2), (2, 2))
    assert_grid("HHKK. HHKK. H0KKK")

    # The grid grows at its left, and the picture stays where it is.
    corner = editor.point((0, 0))
    editor.tool("Paint")
    editor.drag((0, 0), (-1, 0))
    assert_grid("HHHKK. .HHKK. .H0KKK")
    assert editor.point((1, 0)) == corner
    editor.button("Undo")
    assert editor.point((0, 0)) == corner

    editor.tool("Area")
    editor.drag((0, 0), (4, 2))
    editor.drag((0, 0), (0, 1))
    assert_grid("HHKK. HHKK. H0KKK")  # The grid trims itself, and the picture has moved.
    assert editor.point((0, -1)) == corner
    editor.tool("Select")
    editor.press("v Escape")
    editor.drag((3, 1), (4, 1))
    assert editor.saved() == HOUSE.replace("HHKK\nHHKK", "HH.KK.\nHH.KK.\nH0.KKK").replace(
        "door H K", "path H east K west"
    )

    while editor.page.get_by_role("button", name="Undo").is_enabled():
        editor.button("Undo")
    assert editor.saved() == HOUSE
    editor.button("Redo")
    assert_grid("HHKKK HHKKK ..KKK")


def test_ways_symbols_and_their_forms(edit):
    story = ":: Hall\n<<set $lever to true>>[[Kitchen]]\n\n:: Kitchen\n\n:: Clock [hall]\n"
    editor = edit({"map.twee": HOUSE.replace("\n", "\r\n"), "story.twee": story})
    editor.click((0, 1))
    editor.button("Teal")
    editor.fill("Scenes", "Clock")
    editor.fill("Scenes", "Kitchen")
    editor.button("Remove Kitchen")
    editor.fill("Scene tags", "hall")
    for label, offered in [("Scenes", "Clock"), ("Condition", "$lever")]:
        options = editor.field(label).evaluate("input => [...input.list.options].map(o => o.value)")
        assert offered in options

    editor.tool("Path")
    editor.drag((0, 1), (3, 1))
    way = editor.details.get_by_label("Leaves by")
    way.select_option("south")
    assert way.evaluate("select => [...select.options].map(o => o.value)") == ["", *DIRECTIONS]
    editor.field("Secret").check()
    editor.field("When or until").select_option("until")
    editor.fill("Condition", "$lever >")
    expect(editor.field("Condition")).to_have_attribute("aria-invalid", "true")
    editor.fill("Condition", "$lever")
    editor.tool("Wall")
    editor.drag((2, 1), (3, 1))
    editor.tool("Door")
    editor.click((1.4, 0))
    editor.tool("Mark")
    editor.click((2, 0))
    editor.name("Stove")
    editor.tool("Actor")
    editor.click((2, 1))
    editor.name("Cook")
    editor.fill("Is at", "$cook")
    editor.tool("Select")
    editor.drag((2, 0), (3, 0))
    assert editor.saved() == (
        """\
:: House [map]
HHKK
HHKK
legend:
room H "Hall" color=#15806f tag=hall
room K "Kitchen"
scene H "Clock"
path H south K secret until $lever
wall 2,1 east
mark 3,0 "!" "Stove"
actor "@" "Cook" at $cook
"""
    ).replace("\n", "\r\n")
    assert (editor.folder / "story.twee").read_text() == story


def test_a_path_is_selected_by_its_line(edit):
    text = """\
:: Farm [map]
H...B
.....
.....
W...S
legend:
room H "House"
room B "Barn"
room W "Well"
room S "Shed"
path H Nowhere
path H east B west
path H south W north
path W south S south
"""
    editor = edit({"map.twee": text})
    selected = editor.page.locator(".line.selected")
    for cell, entry in [
        ((2, 0.1), "path H east B west"),
        ((0, 2), "path H south W north"),
        ((2, 4), "path W south S south"),
        ((0, 0), 'room H "House"'),
    ]:
        editor.click(cell)
        expect(selected).to_have_text(entry)
    editor.click((2, 2))
    expect(selected).to_have_count(0)
    editor.click((2, 0))
    editor.press("Delete")
    assert editor.saved() == text.replace("path H east B west\n", "")


def test_a_stroke_made_before_the_last_reply_lands_where_it_was_drawn(edit):
    editor = edit({"map.twee": HOUSE})
    editor.tool("Paint")
    strokes = [
        [editor.point(cell) for cell in cells] for cells in [[(0, 0), (-1, -1)], [(3, 1), (4, 1)]]
    ]
    held = []
    editor.page.route("**/api", lambda route: held.append(route))
    for start, end in strokes:
        editor.page.mouse.move(*start)
        editor.page.mouse.down()
        editor.page.mouse.move(*end)
        editor.page.mouse.up()
    editor.page.unroute_all()
    editor.settle()
    assert editor.saved() == HOUSE.replace("HHKK\nHHKK", "HH....\n.HHKK.\n.HHKKK")


def test_a_late_reply_leaves_alone_a_field_that_is_being_typed_in(edit):
    editor = edit({"map.twee": HOUSE})
    editor.details.get_by_role("button", name="Door").click()
    held = []
    editor.page.route("**/api", lambda route: held.append(route))
    editor.field("Locked").check()  # Its reply puts "key" in the Key field.
    editor.field("Key").fill("brass key")
    editor.page.unroute_all()
    editor.settle()
    editor.press("Enter")
    assert editor.saved() == HOUSE.replace("door H K", 'door H K locked="brass key"')


def test_by_keyboard_alone(edit):
    editor = edit({}, paths=["map.twee"])
    editor.press("r Space ArrowRight ArrowDown Space")
    editor.name("Hall")
    editor.press("ArrowRight Space ArrowUp Space")
    editor.name("Stair")
    editor.press("Shift+ArrowRight")
    editor.press("d Space ArrowLeft Space")
    expect(editor.page.locator(".place")).to_have_text("1,0 · Hall")
    editor.press("Tab Tab Tab Tab Tab Tab Tab Space")  # Past the zoom and two buttons, to Secret.
    editor.press("t ArrowLeft Enter m ArrowDown Enter Escape Delete")
    editor.press("e Space ArrowRight Escape")
    assert editor.saved() == (
        """\
:: Ground floor [map]
AABB
AABB
legend:
room A "Hall"
room B "Stair"
door B A secret
start 0,0
"""
    )


def test_by_touch_on_a_phone(edit):
    phone = {"viewport": {"width": 375, "height": 700}, "has_touch": True, "is_mobile": True}
    editor = edit({"map.twee": HOUSE}, color_scheme="dark", **phone)
    assert editor.page.evaluate("document.documentElement.scrollWidth") == 375
    editor.page.get_by_role("radio", name="Room").tap()
    editor.touch([(0, 2), (1, 2), (2, 2)])
    editor.fill("Name", "Yard")
    editor.page.get_by_role("radio", name="Door").tap()
    editor.touch([(0, 1), (0, 1.5), (0, 2)])

    # Two fingers zoom, and do not draw.
    editor.page.get_by_role("radio", name="Erase").tap()
    width = editor.point((1, 0))[0] - editor.point((0, 0))[0]
    editor.touch([(1, 1), (0.5, 1), (0, 1)], [(2, 1), (2.5, 1), (3, 1)])
    assert editor.point((1, 0))[0] - editor.point((0, 0))[0] > 2 * width

    expect(editor.text).to_be_hidden()
    editor.page.get_by_role("button", name="Text").tap()
    expect(editor.text).to_be_visible()
    editor.page.get_by_role("button", name="Save").tap()
    editor.settle()
    assert (editor.folder / "map.twee").read_text() == (
        """\
:: House [map]
HHKK
HHKK
AAA.
legend:
room H "Hall"
room K "Kitchen"
room A "Yard"
door H K
door H A
"""
    )


def test_pan_and_zoom(edit):
    editor = edit({"map.twee": HOUSE})
    fitted = editor.point((0, 0))
    goal = editor.point((2, 0))
    editor.drag((-2, 0), (-1, 0), (0, 0))
    assert abs(editor.point((0, 0))[0] - goal[0]) < 1
    width = editor.point((1, 0))[0] - editor.point((0, 0))[0]
    editor.button("Zoom in")
    assert editor.point((1, 0))[0] - editor.point((0, 0))[0] > width
    editor.button("Show the whole map")
    assert editor.point((0, 0)) == fitted
    assert editor.saved() == HOUSE
