"""The map as it is seen and heard: the dock, small signs, the key, and the text's direction."""

import pytest

from tests.player import LINKS, story_formats
from tests.twine.living import SUGARCUBE, formats_of, publish
from tests.twine.viewer import DESKTOP, DOCK, FULL, PHONE, Viewer

pytestmark = pytest.mark.usefixtures("run")
in_chromium = pytest.mark.parametrize("any_page", ["chromium"], indirect=True)

LONG = "The cartographer's attic"
HOUSE = f"""
    :: Ground [map]
    HHHHHKKKK.
    HHHHHKKKKP
    HHHHHCCCC.
    LLLLL00SSS
    legend:
    room H "Great hall"
    room K "Kitchen"
    room C "Cell"
    room P "Pantry"
    room L "Library"
    room S "Shed"
    door H K
    door K P
    door H C locked="iron key"
    door H L
    door 4,3 east
    door 6,3 east
    path K up H down locked="iron key"
    path K south S north
    item K "iron key"
    stairs H "{LONG}"
    stairs K "Cellar"
    reveal L
    start H

    :: Above [map]
    A
    legend:
    room A "{LONG}"

    :: Below [map]
    VVV
    legend:
    room V "Cellar"
    """
PASSAGES = f"""
    :: Great hall
    [[Kitchen]]
    [[Climb->{LONG}]] {"The wind worries at the slates. " * 200}
    :: Kitchen
    [[Great hall]] [[Pantry]]
    :: Pantry
    [[Kitchen]]
    :: {LONG}
    [[Great hall]]
    :: Cell
    :: Library
    :: Shed
    :: Cellar
    """
TYPE_SIZE = (
    "part.getAttribute('font-size') * Math.hypot(part.getScreenCTM().a, part.getScreenCTM().b)"
)


def house(page, story_format=SUGARCUBE, size=DESKTOP, maps=HOUSE, **options):
    return Viewer(page, publish(story_format, maps, PASSAGES, **options), size)


@in_chromium
@pytest.mark.parametrize("story_format", formats_of("sugarcube"))
def test_a_dock_on_the_left_starts_beside_the_sidebar(any_page, story_format):
    viewer = house(any_page, story_format, dock="top-left")
    sidebar = any_page.evaluate("document.querySelector('#ui-bar').getBoundingClientRect().right")
    assert viewer.boxes(DOCK, ".panel")[0]["left"] >= sidebar > 100


@in_chromium
@pytest.mark.parametrize("story_format", story_formats())
def test_the_dock_keeps_its_size_and_its_place_after_the_story(any_page, story_format):
    viewer = house(any_page, story_format)
    before = viewer.boxes(DOCK, ".panel")
    viewer.follow("Climb")
    viewer.is_in(LONG)
    assert viewer.boxes(DOCK, ".panel") == before
    assert viewer.each(DOCK, ".caption", "part.scrollWidth <= part.clientWidth") == [True]
    assert viewer.each(DOCK, "[role=status]")[0].endswith("Exits: stairs down to Great hall.")

    in_order = f"""() => [...document.querySelectorAll("{DOCK}, {LINKS}")]
        .map((each) => each.localName === "ascii-map")"""
    *before_last, last = any_page.evaluate(in_order)
    assert before_last and last


def test_a_narrow_map_widens_for_its_longest_name(any_page):
    attic = f':: Above [map]\nA\nlegend:\nroom A "{LONG}"'
    viewer = Viewer(any_page, publish(SUGARCUBE, attic, f":: {LONG}\n<ascii-map></ascii-map>\n"))
    for host in (DOCK, "ascii-map:not([dock])"):
        assert viewer.each(host, ".caption", "part.scrollWidth <= part.clientWidth") == [True]


def test_letters_are_readable_and_names_outlast_zooming_out(any_page):
    viewer = house(any_page)
    viewer.follow("Kitchen", "Pantry")
    sizes = viewer.each(DOCK, ":is(.stairs, .door.locked, .lock, .item) text", TYPE_SIZE)
    assert len(sizes) >= 4 and min(sizes) > 10.9

    viewer.resize(PHONE)
    viewer.open_full_map()
    viewer.press(*"------")
    assert viewer.each(FULL, ".callout") == ["Pantry"]
    assert {"Great hall", "Kitchen", "Library"} <= set(
        viewer.each(FULL, ".label", "[...part.children].map((line) => line.textContent).join(' ')")
    )


@in_chromium
@pytest.mark.parametrize("theme", ["blueprint", "parchment"])
def test_the_key_explains_every_letter_and_every_kind_of_room(any_page, theme):
    viewer = house(any_page, theme=theme)
    viewer.follow("Kitchen", "Great hall", "Climb", "Great hall")
    viewer.open_full_map()
    assert set(viewer.each(FULL, ".key span")) >= {
        "Known, not visited",
        "Path to the same letter",
        "a path (locked, needs item 1)",
        "door (locked, needs item 1)",
        f"stairs up to {LONG}",
        "stairs down (unexplored)",
    }
    strokes = "getComputedStyle(part).stroke"
    assert viewer.each(FULL, ".key .known .walls", strokes) not in ([], ["none"])


def test_a_swipe_or_a_wheel_on_the_full_map_leaves_the_story_where_it_was(browser):
    page = browser.new_page(has_touch=True)
    viewer = house(page, size=PHONE)
    touches = page.context.new_cdp_session(page)

    def swipe(x, y, source):
        gesture = {"x": x, "y": y, "yDistance": -20 if y < 99 else -200, "speed": 4000}
        touches.send("Input.synthesizeScrollGesture", gesture | {"gestureSourceType": source})

    swipe(200, 300, "mouse")
    start = page.evaluate("scrollY")
    assert start > 0
    viewer.open_full_map()
    for part in (".caption", ".frame", "summary"):
        for source in ("touch", "mouse"):
            swipe(*viewer.middle(FULL, part), source)
    assert page.evaluate("scrollY") == start
    page.close()


def test_a_story_from_right_to_left_keeps_the_exits_in_order(any_page):
    kitchen, hall = "מטבח", "אולם"
    maps = HOUSE.replace("start H", f'name K "{kitchen}"\n    name L "{hall}"')
    viewer = house(any_page, maps=maps, script="document.documentElement.dir = 'rtl';")
    viewer.follow("Kitchen", "Great hall")
    viewer.open_full_map()
    any_page.evaluate(
        f"() => document.querySelector('{FULL}').shadowRoot.querySelector('.current span')"
        ".style.whiteSpace = 'nowrap'"
    )
    lefts = f"""["You", "Exits", "{kitchen}", "{hall}", "stairs"].map((word) => {{
        const range = new Range(), at = part.textContent.indexOf(word);
        range.setStart(part.firstChild, at), range.setEnd(part.firstChild, at + word.length);
        return range.getBoundingClientRect().left;
    }})"""
    (words,) = viewer.each(FULL, ".current span", lefts)
    assert words == sorted(words)
