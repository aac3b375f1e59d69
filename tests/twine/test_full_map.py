"""The full-screen map, and the names on all maps."""

import pytest

from tests.player import story_formats
from tests.twine.living import SUGARCUBE, formats_of, publish
from tests.twine.viewer import DESKTOP, DOCK, FULL, INLINE, PHONE, PHONE_ON_ITS_SIDE, Viewer

pytestmark = pytest.mark.usefixtures("run")

LONG = "Antechamber of the Winter Queen"
MANOR = f"""
    :: Ground [map]
    HHHHLGGGGTTT
    HHHH.....TTT
    SSSS........
    legend:
    room H "Hall"
    room L "{LONG}"
    room G "Gallery"
    room T "Tower"
    room S "Shrine" secret
    name H "Haunted hall" when $diary
    door H L
    door L G
    door G T locked="iron key"
    door H S secret
    mark 0,0 F "Fireplace"
    mark 1,0 ! "Blaze" when $fire
    mark T B "Bell"
    item 0,1 "needle" secret
    item S "relic"
    actor W "Wraith" at $wraith
    stairs H "Cellar" one-way
    stairs T "Loft"
    start H

    :: Below [map]
    CCCVVV
    legend:
    room C "Cellar"
    room V "Vault"
    door C V

    :: Above [map]
    OOORRR
    legend:
    room O "Loft"
    room R "Roof"
    door O R
    reveal O when $plan
    """
PASSAGES = f"""
    :: Hall
    [[East->{LONG}]] [[Down->Cellar]]
    :: {LONG}
    [[West->Hall]] [[East->Gallery]]
    :: Gallery
    [[West->{LONG}]]
    :: Cellar
    Dark.
    :: Vault
    :: Tower
    :: Shrine
    :: Loft
    """
WITH_MAPS = PASSAGES.replace("\n    [[", "\n    <ascii-map></ascii-map>\n\n    [[")
HALL = "[data-room=Hall] .floor"
TYPE_SIZE = (
    "part.getAttribute('font-size') * Math.hypot(...['a', 'b'].map((n) => part.getScreenCTM()[n]))"
)


def manor(page, story_format=SUGARCUBE, size=DESKTOP, passages=PASSAGES, **options):
    return Viewer(page, publish(story_format, MANOR, passages, **options), size)


def set_variable(viewer, name, value):
    viewer.page.evaluate("(args) => setVariable(...args)", [name, value])
    viewer.press("Shift")


@pytest.mark.parametrize("story_format", story_formats())
def test_it_opens_travels_and_gives_the_focus_back(any_page, story_format):
    viewer = manor(any_page, story_format, size=PHONE, travel="links")
    viewer.open_full_map()
    (box,) = viewer.boxes(FULL, "dialog")
    assert (box["width"], box["height"]) == pytest.approx(PHONE, abs=16)
    viewer.press("ArrowRight")
    viewer.is_in(LONG, FULL)
    viewer.settle()
    viewer.press("Escape")
    viewer.wait_until(lambda: viewer.focused() == "Full-screen map")
    assert viewer.each(FULL, "dialog") == []

    viewer.press("Enter")
    viewer.click(FULL, HALL)
    viewer.is_in("Hall")
    assert viewer.each(FULL, "dialog") == []


@pytest.mark.parametrize("story_format", formats_of("sugarcube", "harlowe", "chapbook", "snowman"))
@pytest.mark.parametrize("any_page", ["chromium"], indirect=True)
def test_it_outlasts_the_passage_whose_map_opened_it(any_page, story_format):
    viewer = manor(any_page, story_format, passages=WITH_MAPS, dock=None, travel="links")
    viewer.open_full_map(INLINE)
    for room in (LONG, "Gallery"):
        viewer.press("d")
        viewer.is_in(room, FULL)
        viewer.settle()
    viewer.press_button("Close the map")
    viewer.wait_until(lambda: viewer.focused() == "Full-screen map")


def test_mouse_and_keys_pan_and_zoom(any_page):
    viewer = manor(any_page, travel="links")
    viewer.open_full_map()
    mouse = any_page.mouse

    def hall():
        viewer.settle()
        return (*viewer.middle(FULL, HALL), viewer.boxes(FULL, HALL)[0]["width"])

    x, y, width = hall()
    # A drag that starts and ends on a neighbour is no click on it.
    start = viewer.middle(FULL, ".view .hint .floor")
    mouse.move(*start)
    mouse.down()
    mouse.move(start[0] + 60, start[1] + 30)
    mouse.up()
    assert hall() == pytest.approx((x + 60, y + 30, width), abs=1)
    viewer.is_in("Hall")

    mouse.move(x + 60, y + 30)
    mouse.wheel(0, -150)
    viewer.wait_until(lambda: hall()[2] > width)
    assert hall() == pytest.approx((x + 60, y + 30, width * 1.4), abs=2)
    viewer.press("-")
    x, y, _ = hall()
    viewer.press("Shift+ArrowRight")
    assert hall() == pytest.approx((x - 80, y, width), abs=1)
    viewer.press_button("Zoom in")
    assert hall()[2] == pytest.approx(width * 1.4, abs=1)

    viewer.press_button("Show where you are")
    (frame_x, frame_y), (x, y, width) = viewer.middle(FULL, ".frame"), hall()
    assert abs(x - frame_x) < width / 4 and abs(y - frame_y) < width / 4


def test_fingers_pinch_and_a_tap_shows_a_whole_name(browser):
    page = browser.new_page(has_touch=True)
    viewer = manor(page, size=PHONE)
    viewer.follow("East")
    viewer.open_full_map()
    page.touchscreen.tap(*viewer.middle(FULL, ".here .floor"))
    assert viewer.each(FULL, ".tip") == [LONG]

    (before,), (x, y) = viewer.boxes(FULL, HALL), viewer.middle(FULL, ".frame")
    touches = page.context.new_cdp_session(page)
    for kind, reach in (("Start", 30), ("Move", 45), ("Move", 60), ("End", 0)):
        points = [{"id": n, "x": x + side * reach, "y": y} for n, side in enumerate((-1, 1))]
        event = {"type": f"touch{kind}", "touchPoints": points if reach else []}
        touches.send("Input.dispatchTouchEvent", event)
    viewer.settle()
    assert viewer.boxes(FULL, HALL)[0]["width"] == pytest.approx(2 * before["width"], rel=0.02)
    page.close()


def test_it_tells_only_what_the_player_knows(any_page):
    viewer = manor(any_page)
    set_variable(viewer, "wraith", "Tower")
    viewer.open_full_map()
    assert viewer.each(FULL, ".floors button") == []
    exits = "Exits: east (unexplored); stairs down (unexplored, one-way)."
    assert viewer.each(FULL, ".choice") == [f"Hall You are here. {exits} Here: Fireplace."]
    key = ["You are here", "Not explored", "Fireplace", "door", "stairs down (unexplored, one-way)"]
    assert sorted(viewer.each(FULL, ".key span")) == sorted(key)
    assert viewer.each(FULL, ".label text") == ["Hall"]
    any_page.mouse.move(*viewer.middle(FULL, ".view .hint .floor"))
    assert viewer.each(FULL, ".tip") == []
    # The view stops at the edge of what is known, and not at that of the whole map.
    viewer.press(*["ArrowRight"] * 12)
    (hint,) = viewer.boxes(FULL, ".view .hint .floor")
    assert viewer.middle(FULL, ".frame")[0] == pytest.approx(
        hint["right"] + hint["width"] / 2, abs=2
    )

    for name, value in {"wraith": "Hall", "fire": True, "diary": True, "plan": True}.items():
        set_variable(viewer, name, value)
    assert sorted(viewer.each(FULL, ".key span")) == sorted([*key, "Blaze", "Wraith"])
    here = f"Haunted hall You are here. {exits} Here: Fireplace, Blaze. Wraith is here."
    assert viewer.each(FULL, ".choice") == [here]
    assert viewer.each(FULL, ".floors button") == ["Ground", "Above"]
    viewer.click(FULL, ".floors :last-child")
    assert viewer.each(FULL, "[data-room]", "part.dataset.room") == ["Loft"]
    assert viewer.each(FULL, ".choice") == [
        "Loft Not visited. Exits: east (unexplored); stairs down (unexplored)."
    ]
    viewer.press_button("Show where you are")
    assert viewer.each(FULL, "[aria-pressed=true]") == ["Ground"]


def test_one_way_stairs_are_an_exit_at_one_end_only(any_page):
    viewer = manor(any_page)
    viewer.follow("Down")
    viewer.open_full_map()
    assert viewer.each(FULL, "[role=status]") == [
        "Map of Below. You are in Cellar. Exits: east (unexplored)."
    ]
    viewer.click(FULL, ".floors :first-child")
    assert viewer.each(FULL, ".choice") == [
        "Hall Exits: east (unexplored); stairs down to Cellar (one-way). Here: Fireplace."
    ]


def test_the_list_names_a_room_on_focus_and_travels_by_keys(any_page):
    viewer = manor(any_page, travel="visited")
    viewer.follow("East", "East")
    viewer.open_full_map()
    for _ in range(12):
        if not viewer.focused().startswith(LONG):
            viewer.press("Tab")
    assert viewer.each(FULL, ".tip") == [LONG]
    viewer.press("Tab", "Tab", "Tab", "Tab")
    assert viewer.focused() == "Go"
    viewer.press("Enter")
    viewer.is_in("Hall")


def test_names_are_never_small_and_stay_in_their_rooms(any_page):
    viewer = manor(any_page, size=PHONE, passages=WITH_MAPS)
    viewer.follow("East", "East")

    def check(host):
        sizes = viewer.each(host, ".label text", TYPE_SIZE)
        assert sizes and min(sizes) > 10.99
        widths = "[part, part.closest('.room').firstChild].map((each) => each.getBBox().width)"
        assert all(name <= room for name, room in viewer.each(host, ".label", widths))

    check(INLINE)
    assert viewer.each(INLINE, "[data-room=Gallery] .label") == ["Gallery"]
    assert viewer.each(INLINE, f"[data-room='{LONG}'] .label")[0] in ("A", "A…", "An…")
    any_page.mouse.move(*viewer.middle(INLINE, f"[data-room='{LONG}'] .floor"))
    assert viewer.each(INLINE, ".tip") == [LONG]
    viewer.open_full_map(INLINE)
    for keys in ("-", "======"):
        viewer.press(*keys)
        check(FULL)


@pytest.mark.parametrize(
    ("any_page", "theme"),
    [
        ("chromium", "dark"),
        ("chromium", "parchment"),
        ("firefox", "light"),
        ("firefox", "blueprint"),
    ],
    indirect=["any_page"],
)
def test_axe_finds_no_fault_and_targets_are_large(any_page, theme):
    viewer = manor(any_page, passages=WITH_MAPS, travel="visited", theme=theme)
    viewer.follow("East")
    set_variable(viewer, "plan", True)
    assert viewer.accessibility_faults() == []
    viewer.open_full_map()
    viewer.click(FULL, ".rooms :last-child .choice")
    assert viewer.each(FULL, ".go") == ["Go"]
    assert viewer.accessibility_faults() == []
    for size in (PHONE, PHONE_ON_ITS_SIDE):
        viewer.resize(size)
        for box in viewer.boxes(FULL, "button, summary"):
            assert min(box["width"], box["height"]) >= 44 and box["right"] <= size[0]


@pytest.mark.parametrize(("motion", "slides"), [("no-preference", True), ("reduce", False)])
@pytest.mark.parametrize("host", [DOCK, INLINE])
def test_a_move_is_eased_unless_the_player_asks_otherwise(browser, motion, slides, host):
    page = browser.new_page(reduced_motion=motion)
    narrow = ":: Style [stylesheet]\n    ascii-map { --map-width: 200px }\n    "
    viewer = manor(page, passages=WITH_MAPS + narrow)
    viewer.follow("East")
    animations = """async (host) => {
        SugarCube.Engine.play("Gallery");
        await Promise.resolve();
        return [...document.querySelectorAll(host)].pop().shadowRoot.getAnimations().length;
    }"""
    assert bool(page.evaluate(animations, host)) == slides
    page.close()


@pytest.mark.parametrize(("start", "captions"), [("start C", ["Below"]), ("", [])])
@pytest.mark.parametrize("any_page", ["chromium"], indirect=True)
def test_a_title_page_shows_the_map_of_the_start_or_nothing(any_page, start, captions):
    maps = MANOR.replace("start H", "").replace("door C V", f"door C V\n    {start}")
    title = "\n    :: Title\n    [[Begin->Cellar]]"
    viewer = Viewer(any_page, publish(SUGARCUBE, maps, title + PASSAGES))
    assert viewer.each(DOCK, ".caption") == captions
    assert viewer.each(DOCK, "[data-room]") == []
    viewer.follow("Begin")
    viewer.is_in("Cellar")
