"""What someone does in the playground, by mouse and by touch."""

import shlex
from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.player import rest_fingers
from tests.support import write
from tests.tiles.exports.test_playground import assert_as_python_paints, canvas, centre, text
from tests.tiles.helpers import TILES, pixels, tileset

ROOM = ["######", "#....#", "#....#", "######"]
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def phone(width=360, height=640):
    return {"viewport": {"width": width, "height": height}, "has_touch": True, "is_mobile": True}


class Mouse:
    def __init__(self, page):
        self.page = page

    def down(self, x, y):
        self.move(x, y)
        self.page.mouse.down()

    def move(self, x, y):
        self.page.mouse.move(*centre(self.page, x, y))

    def up(self):
        self.page.mouse.up()

    def press(self, selector):
        self.page.click(selector)

    def drag(self, first, *others):
        self.down(*first)
        for cell in others:
            self.move(*cell)
        self.up()


class Finger(Mouse):
    def __init__(self, page):
        super().__init__(page)
        self.screen = page.context.new_cdp_session(page)

    def touch(self, type, *points):
        """Send the points that are down, and wait until the page has had them."""
        points = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self.screen.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": points})
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")

    def down(self, x, y):
        self.touch("touchStart", centre(self.page, x, y))

    def move(self, x, y):
        self.touch("touchMove", centre(self.page, x, y))

    def up(self):
        rest_fingers(self.page)
        self.touch("touchEnd")

    def press(self, selector):
        self.page.tap(selector)


@pytest.fixture(params=[Mouse, Finger])
def start(request, play):
    """Open a map, on a desktop with a mouse or on a phone with a finger."""

    def open_map(rows=ROOM, flags="--tileset dungeon"):
        device = phone() if request.param is Finger else {}
        path = write("room.txt", "\n".join(rows) + "\n")
        page = play("tile", path, *shlex.split(flags), **CLIPBOARD, **device)
        return page, request.param(page)

    return open_map


def reload(page):
    page.reload()
    page.wait_for_selector("#brushes label")


def copy(page, content):
    page.evaluate("text => navigator.clipboard.writeText(text)", content)


def width(page):
    return page.locator("#map").bounding_box()["width"]


def test_a_reload_keeps_the_drawing_until_it_is_reset(start):
    page, hand = start()
    hand.drag((1, 1), (2, 1))
    reload(page)
    assert text(page)[1] == "###..#"
    assert "Your drawing is back" in page.inner_text("#notice")
    assert_as_python_paints(page, "dungeon")
    hand.press("#reset")
    reload(page)
    assert (text(page), page.inner_text("#notice")) == (ROOM, "")


DRAWN = ["######", "###..#", "#....#", "######"]


@pytest.fixture
def drawn(play):
    page = play("tile", write("room.txt", "\n".join(ROOM)), "--tileset", "dungeon", **CLIPBOARD)
    Mouse(page).drag((1, 1), (2, 1))
    return page


@pytest.mark.parametrize("button", ["#paste", "#clear", "#reset"])
def test_undo_reaches_back_past_a_reload(drawn, button):
    copy(drawn, "~~\n")
    drawn.click(button)
    expect(drawn.locator("#text")).not_to_have_value("\n".join(DRAWN) + "\n")
    reload(drawn)
    drawn.click("#undo")
    assert text(drawn) == DRAWN


def test_an_undo_straight_after_a_reload_takes_back_one_stroke_and_can_be_redone(drawn):
    Mouse(drawn).drag((4, 2))
    latest = text(drawn)
    reload(drawn)
    drawn.click("#undo")
    assert text(drawn) == DRAWN
    reload(drawn)
    drawn.click("#redo")
    assert text(drawn) == latest != DRAWN


def second_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    tab.wait_for_selector("#brushes label")
    return tab


def expect_rows(page, rows):
    expect(page.locator("#text")).to_have_value("\n".join(rows) + "\n")


def test_two_tabs_work_on_one_drawing(drawn):
    other = second_tab(drawn)
    Mouse(other).drag((4, 2))
    expect_rows(drawn, ["######", "###..#", "#...##", "######"])
    Mouse(drawn).drag((1, 2))
    expect_rows(other, ["######", "###..#", "##..##", "######"])
    reload(other)
    for _ in range(2):
        other.click("#undo")
    expect_rows(drawn, DRAWN)


def test_what_another_tab_draws_during_a_stroke_is_one_undo_away(drawn):
    other = second_tab(drawn)
    Mouse(drawn).down(1, 2)
    other.fill("#text", "~~")
    drawn.wait_for_function("() => Object.values(localStorage).includes('~~\\n')")
    Mouse(drawn).up()
    assert text(drawn)[2] == "##...#"
    drawn.click("#undo")
    assert text(drawn) == ["~~"]


def test_text_that_is_no_map_yet_survives_a_reload(drawn):
    drawn.fill("#text", "##\n#Z")
    reload(drawn)
    assert (text(drawn), '"Z"' in drawn.inner_text("#text-problem")) == (["##", "#Z"], True)


def test_the_history_of_the_largest_map_fits_the_storage(play):
    page = play("tile", write("big.txt", ("." * 256 + "\n") * 256), "--tileset", "dungeon")
    page.focus("#map")
    for _ in range(5):
        page.keyboard.press("Space")
    stored = page.evaluate("Object.values(localStorage).join('').length")
    assert (page.inner_text("#notice"), 200_000 < stored < 300_000) == ("", True)


def test_an_old_page_keeps_its_drawing_when_its_history_makes_way(play, run):
    def open_map(width):
        run("tile", write("a.txt", "." * width), "--tileset", "dungeon", "--play", "page.html")
        reload(page)
        return text(page), page.is_enabled("#undo")

    page = play("tile", write("a.txt", "."), "--tileset", "dungeon")
    for width in (2, 3, 4, 5):
        open_map(width)
        Mouse(page).drag((0, 0))
    assert [open_map(3), open_map(2)] == [(["#.."], True), (["#."], False)]


def test_a_drawing_that_commit_06e298a_stored_comes_back(play):
    stored = Path(__file__).parents[2] / "released/06e298a/browser/playground.json"
    page = play("tile", write("room.txt", "....\n....\n"), "--tileset", "dungeon")
    page.evaluate("text => { Object.assign(localStorage, JSON.parse(text)) }", stored.read_text())
    reload(page)
    assert text(page) == ["###.", "...."]
    page.click("#clear")
    reload(page)
    page.click("#undo")
    assert text(page) == ["###.", "...."]


def test_a_drawing_is_not_laid_over_another_map(play, run):
    page = play("tile", write("room.txt", "...\n"), "--tileset", "dungeon")
    Mouse(page).drag((0, 0))
    run("tile", write("room.txt", "..~\n"), "--tileset", "dungeon", "--play", "page.html")
    reload(page)
    assert text(page) == ["..~"]


def test_a_drawing_that_the_tileset_no_longer_fits_is_shown_as_text(play, run):
    terrain = '[[terrain]]\nname = "wall"\nglyphs = "{}"'
    page = play("tile", write("room.txt", "__\n"), "--tileset", tileset(terrain.format("#")))
    Mouse(page).drag((0, 0))
    run("tile", "room.txt", "--tileset", tileset(terrain.format("W")), "--play", "page.html")
    reload(page)
    assert (text(page), 'no terrain for "#"' in page.inner_text("#notice")) == (["#_"], True)


def test_a_browser_without_storage_says_so(play):
    page = play("tile", write("room.txt", "...\n"), "--tileset", "dungeon")
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw 1 }})")
    reload(page)
    Mouse(page).drag((0, 0))
    assert (text(page), "does not keep" in page.inner_text("#notice")) == (["#.."], True)


def test_a_larger_map_is_pasted_and_painted_on(start):
    page, hand = start(flags="--tileset dungeon --seed 5")
    copy(page, (TILES / "dungeon.txt").read_text().replace("\n", "\r\n"))
    hand.press("#paste")
    page.wait_for_function("() => document.getElementById('map').width === 30 * 16")
    page.locator("#viewport").scroll_into_view_if_needed()
    hand.drag((25, 12), (27, 12))
    assert text(page)[12][25:28] == "###"
    assert_as_python_paints(page, "dungeon", seed=5)
    hand.press("#undo")
    hand.press("#undo")
    assert text(page) == ROOM
    assert_as_python_paints(page, "dungeon", seed=5)


def test_a_map_is_pasted_by_keys_or_typed(start):
    page, _ = start()
    copy(page, "#~\n#\n")
    page.keyboard.press("Control+v")
    assert text(page) == ["#~", "# "]
    page.fill("#text", "#")
    page.keyboard.type("~~\n.")
    assert text(page) == ["#~~", "."]
    assert_as_python_paints(page, "dungeon")


def test_a_text_that_is_no_map_changes_nothing(start):
    page, _ = start()
    before = canvas(page)
    page.fill("#text", "##\n#Z")
    assert 'no terrain for "Z", at 1,1' in page.inner_text("#text-problem")
    assert np.array_equal(canvas(page), before) and page.is_disabled("#undo")


def test_a_drag_from_a_wall_paints_and_a_click_on_one_erases(start):
    page, hand = start()
    hand.drag((0, 1), (2, 1))
    hand.drag((5, 2))
    assert text(page) == ["######", "###..#", "#.....", "######"]


def test_typing_a_character_chooses_its_brush(start):
    page, hand = start()
    page.keyboard.press("~")
    hand.drag((1, 1))
    size = width(page)
    page.keyboard.press("=")
    assert (page.input_value("#brushes :checked"), width(page)) == ("=", size)
    hand.drag((3, 2), (4, 2))
    assert text(page) == ["######", "#~...#", "#..==#", "######"]


def test_plus_zooms_though_it_is_a_door(play):
    page = play("tile", write("room.txt", "\n".join(ROOM)), "--tileset", "dungeon")
    page.focus("#map")
    size = width(page)
    page.keyboard.press("+")
    assert (width(page) > size, text(page)) == (True, ROOM)


@pytest.mark.parametrize("key", ["~", "Space", "Delete", "Shift+ArrowRight"])
def test_a_key_brings_back_a_cursor_that_is_out_of_view_before_it_paints(play, key):
    rows = ["#." * 20] * 20
    page = play("tile", write("room.txt", "\n".join(rows)), "--tileset", "dungeon")
    page.focus("#map")
    for _ in range(5):
        page.keyboard.press("+")
    expect(page.locator("#cursor")).not_to_be_in_viewport()
    page.keyboard.press(key)
    expect(page.locator("#cursor")).to_be_in_viewport()
    assert text(page) == rows
    page.keyboard.press(key)
    assert text(page) != rows


def test_a_key_paints_nothing_after_the_mouse_has_left_the_map(play):
    page = play("tile", write("room.txt", "\n".join(ROOM)), "--tileset", "dungeon")
    page.click("#zoom-out")
    page.focus("#map")
    Mouse(page).move(5, 2)
    Mouse(page).move(6, 2)
    page.keyboard.press("Delete")
    assert (text(page), page.inner_text("#status")[:3]) == (ROOM, "5,2")


def test_a_swipe_from_outside_the_map_and_a_tap_on_a_notice_paint_nothing(play):
    page = play("tile", write("room.txt", "\n".join(ROOM)), "--tileset", "dungeon", **phone())
    finger = Finger(page)
    finger.drag((2, -1), (2, 1), (2, 2))
    assert text(page) == ROOM

    finger.press("#clear")
    cleared = text(page)
    page.reload()
    for _ in range(3):
        finger.press("#zoom-in")
    notice, board = (page.locator(each).bounding_box() for each in ("#notice", "#map"))
    assert board["y"] + board["height"] > notice["y"] + notice["height"] / 2
    finger.press("#notice")
    assert (text(page), page.text_content("#notice")) == (cleared, "")


def test_text_that_is_refused_is_not_copied(play):
    page = play("tile", write("room.txt", "\n".join(ROOM)), "--tileset", "dungeon", **CLIPBOARD)
    page.click("#copy")
    expect(page.locator("#copy")).to_have_text("Copied")
    page.fill("#text", "#Z#")
    expect(page.locator("#copy")).to_have_text("Copy")
    page.click("#copy")
    expect(page.locator("#copy")).to_have_text("Not a map")
    assert page.evaluate("navigator.clipboard.readText()").split() == ROOM


def test_the_command_keeps_the_edges_that_were_erased_to_spaces(play, run):
    path = tileset('[[terrain]]\nname = "wall"\nglyphs = "#"')
    page = play("tile", write("room.txt", "###\n###\n###"), "--tileset", path)
    page.fill("#text", "   \n # \n   \n")
    write("map.txt", page.input_value("#text"))
    assert run(*shlex.split(page.input_value("#command"))[1:]).exit_code == 0
    assert np.array_equal(canvas(page), pixels("map.png"))


def test_undo_during_a_drag_takes_back_that_drag(start):
    page, hand = start()
    hand.drag((4, 1))
    hand.down(1, 2)
    hand.move(2, 2)
    page.keyboard.press("Control+z")
    hand.move(4, 2)
    hand.up()
    assert text(page) == ["######", "#...##", "#....#", "######"]
    page.keyboard.press("Control+y")
    assert text(page) == ["######", "#...##", "###..#", "######"]


@pytest.mark.parametrize(
    ("start", "rows", "flags"),
    [
        (Mouse, ROOM, "--tileset dungeon --seed -3"),
        (Finger, ["", ".#..#.", ".####."], "--tileset cave --border left,bottom"),
        (Mouse, ROOM, "--tileset meadow --border none"),
        (Finger, ["#######", "#..#..#", "#######"], "--tileset cave --fill 4,1"),
        (Mouse, ["xxxx", "x00x", "xxxx"], "--tileset cave"),
        (Finger, ["WWWW", "W  W", "WWWW"], "--tileset dungeon --retype W=# --inside ."),
        (Mouse, ["#_#"], "--tileset 'my $et.toml'"),
    ],
    indirect=["start"],
)
def test_the_copied_command_paints_the_copied_map_alike(start, run, rows, flags):
    tileset('[[terrain]]\nname = "wall"\nglyphs = "#"').rename("my $et.toml")
    page, hand = start(rows, flags)
    copied = []
    for button in ("#copy", "#copy-command"):
        hand.press(button)
        page.locator(button, has_text="Copied").wait_for()
        copied.append(page.evaluate("navigator.clipboard.readText()"))
    Path("map.txt").write_text(copied[0])
    assert run(*shlex.split(copied[1])[1:]).exit_code == 0
    assert np.array_equal(canvas(page), pixels("map.png"))


def test_a_pinch_zooms_and_paints_nothing(play):
    page = play("tile", write("room.txt", "\n".join(ROOM)), "--tileset", "dungeon", **phone())
    finger = Finger(page)
    finger.drag((4, 1))
    page.tap("#undo")
    size = width(page)
    (x, y), second = centre(page, 2, 2), centre(page, 3, 2)
    finger.touch("touchStart", (x, y))
    finger.touch("touchMove", (x - 20, y))
    finger.touch("touchStart", (x - 20, y), second)
    finger.touch("touchMove", (x - 60, y), (second[0] + 60, y))
    finger.touch("touchEnd", (x - 60, y))
    finger.up()
    assert width(page) > size * 2
    assert (text(page), page.is_enabled("#redo")) == (ROOM, True)
    finger.drag((2, 1))
    assert text(page)[1] == "#.#..#"


def test_zoom_keeps_the_place(start):
    page, hand = start(["." * 41] * 41)
    for _ in range(3):
        hand.press("#zoom-in")
    middle = centre(page, 20, 20)
    hand.press("#scroll")
    hand.drag((24, 25), (20, 20))
    assert centre(page, 24, 25) == pytest.approx(middle, abs=1)
    size = width(page)
    hand.press("#zoom-in")
    assert width(page) > size
    assert centre(page, 24, 25) == pytest.approx(middle, abs=2)
    hand.press("#fit")
    assert centre(page, 20, 20) == pytest.approx(middle, abs=1)
    assert page.is_disabled("#undo")


def test_the_wheel_zooms_at_the_pointer_and_the_keys_keep_their_cell_in_view(play):
    page = play("tile", write("room.txt", ("." * 20 + "\n") * 20), "--tileset", "dungeon")
    place, size = centre(page, 18, 18), width(page)
    page.mouse.move(*place)
    for _ in range(3):
        page.mouse.wheel(0, -150)
    page.wait_for_function(f"() => document.getElementById('map').clientWidth > {size * 2.5}")
    assert centre(page, 18, 18) == pytest.approx(place, abs=2)
    page.focus("#map")
    for _ in range(18):
        page.keyboard.press("ArrowUp")
    top = page.locator("#viewport").bounding_box()["y"]
    assert page.locator("#cursor").bounding_box()["y"] == pytest.approx(top, abs=1)


@pytest.mark.parametrize("size", [(320, 568), (360, 640), (640, 360)])
def test_the_map_and_its_controls_fit_a_phone(play, size):
    page = play("tile", TILES / "dungeon.txt", "--tileset", "dungeon", **phone(*size))
    for control in page.locator("#editor button, #editor label, #map").all():
        box = control.bounding_box()
        assert 0 <= box["x"] <= size[0] - box["width"], control
        assert 0 <= box["y"] <= size[1] - box["height"], control
    assert page.evaluate("document.documentElement.scrollWidth") == size[0]
    assert page.locator("#viewport").bounding_box()["height"] > size[1] / 3
