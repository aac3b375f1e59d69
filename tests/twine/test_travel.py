"""Travel by click, tap and keys, in every format."""

import pytest
from playwright.sync_api import expect

from tests.player import SETTLED, family, story_formats
from tests.support import picture
from tests.twine.living import SUGARCUBE, formats_of, play
from tests.twine.test_minimap import undo

pytestmark = pytest.mark.usefixtures("run")
each_format = pytest.mark.parametrize("story_format", story_formats())

RING = """
    :: Ring [map]
    AABB
    DDCC
    legend:
    room A "Attic"
    room B "Bay"
    room C "Cellar"
    room D "Den"
    scene C "Barrel"
    door A B
    door B C
    door C D
    door A D secret
    """
PASSAGES = """
    :: Attic
    [[East->Bay]]
    :: Bay
    [[Onward->Cellar]] [[Creep->Attic]] [[Run->Attic]]
    :: Cellar
    [[West->Den]] [[Look->Barrel]]
    :: Barrel
    [[Done->Cellar]]
    :: Den
    Snug.
    """
RECORD = "window.events = []; addEventListener('asciimap-travel', (e) => events.push(e.detail));"


@each_format
def test_clicks_and_keys_use_links_and_then_jump(browser, story_format):
    with play(browser, story_format, RING, PASSAGES, travel="visited", script=RECORD) as player:
        player.rooms("here", "Attic")
        player.click_room("Bay")
        player.rooms("here", "Bay")
        player.press("s")
        player.rooms("here", "Cellar")
        player.click("Look")
        player.pause()
        player.click_room("Attic")  # Not from a scene.
        player.click_room("Cellar")
        player.pause()
        player.press("ArrowLeft")
        player.rooms("here", "Den")
        player.pause()
        player.press("ArrowUp")  # The door there is secret.
        player.click_room("Attic")
        player.rooms("here", "Attic")
        player.ways("Attic>Bay", "Bay>Cellar", "Cellar>Den")
        assert player.page.evaluate("events.map((detail) => Object.values(detail))") == [
            ["east", "Bay", "Bay"],
            ["south", "Cellar", "Cellar"],
            [None, "Cellar", "Cellar"],
            ["west", "Den", "Den"],
            [None, "Attic", "Attic"],
        ]


def test_a_jump_finds_no_secret_but_a_walk_after_undo_does(browser):
    passages = PASSAGES.replace("Snug.", '<<link "Look">><<replace "#x">>[[Up->Attic]]<</replace>>')
    passages = passages.replace("<</replace>>", '<</replace>><</link>> <span id="x"></span>')
    with play(browser, SUGARCUBE, RING, passages, travel="visited") as player:
        for label in ("East", "Onward", "West"):
            player.click(label)
        player.rooms("here", "Den")
        player.click_room("Attic")
        player.rooms("here", "Attic")
        player.reload()
        player.ways("Attic>Bay", "Bay>Cellar", "Cellar>Den")
        undo(player, SUGARCUBE)
        player.click("Look")
        player.click("Up")
        player.ways("Attic>Bay", "Bay>Cellar", "Cellar>Den", "Attic>Den")


CODE_LINKS = {
    "sugarcube": '<<link "Go east">><<set $ran to true>><<goto "Bay">><</link>>',
    "harlowe": '(link: "Go east")[(set: $ran to true)(go-to: "Bay")]',
}


@pytest.mark.parametrize(
    ("story_format", "link"),
    [
        *((name, CODE_LINKS[family(name)]) for name in formats_of(*CODE_LINKS)),
        *((name, "[[On|Bay][$ran to true]]") for name in formats_of("sugarcube")),
    ],
)
def test_a_links_code_runs(browser, story_format, link):
    maps = RING + 'mark A ! "Ran" when $ran\n'
    passages = PASSAGES.replace("[[East->Bay]]", link)
    with play(browser, story_format, maps, passages, travel="links") as player:
        player.rooms("here", "Attic")
        player.click_room("Bay")
        player.rooms("here", "Bay")
        player.labels("Ran")


def test_nothing_moves_unless_it_is_asked_for_and_allowed(browser):
    passages = PASSAGES.replace(":: Cellar", ":: Cellar [no-travel]")
    with play(browser, SUGARCUBE, RING, passages) as player:
        page = player.page

        def stays_in(room, clicking):
            player.click_room(clicking)
            player.pause()
            player.rooms("here", room)

        stays_in("Attic", clicking="Bay")
        page.locator("ascii-map").evaluate("(map) => map.setAttribute('travel', 'visited')")
        page.evaluate("addEventListener('asciimap-travel', (e) => e.preventDefault(), {once: 1})")
        stays_in("Attic", clicking="Bay")
        player.click_room("Bay")
        player.click("Onward")
        stays_in("Cellar", clicking="Attic")
        page.evaluate("document.querySelector('[data-passage=Den]').hidden = true")
        stays_in("Cellar", clicking="Den")


def test_keys_work_anywhere_but_in_a_field_or_a_dialog(browser):
    passages = PASSAGES.replace("[[East->Bay]]", '[[East->Bay]] <<textbox "$name" "">>')
    with play(browser, SUGARCUBE, RING, passages, keys=True, dock=None) as player:
        page = player.page
        page.locator("#passages input").click()
        player.press("d")
        expect(page.locator("#passages input")).to_have_value("d")
        page.locator("#menu-item-restart a").click()
        player.press("d")
        page.locator("#restart-cancel").click()
        player.press("Control+d")
        assert page.evaluate("SugarCube.State.passage") == "Attic"
        player.press("d")
        player.reads("Onward Creep Run")


@pytest.mark.parametrize("story_format", formats_of("sugarcube", "harlowe", "chapbook", "snowman"))
def test_a_map_in_the_passage_keeps_the_keys(browser, story_format):
    passages = PASSAGES.replace(
        "\n    [[", '\n    <ascii-map travel="links"></ascii-map>\n\n    [['
    )
    with play(browser, story_format, RING, passages, dock=None) as player:
        player.press("d")
        player.pause()
        player.rooms("here", "Attic")
        player.page.locator(".frame").focus()
        for key, link in (("d", "Onward"), ("s", "Look")):
            player.press(key)
            player.page.get_by_text(link, exact=True).last.wait_for()
        player.press("a")
        player.reads("Snug.")


def test_a_tap_on_a_phone(browser):
    passages = PASSAGES.replace("[[East->Bay]]", "<ascii-map></ascii-map> [[East->Bay]]")
    with play(browser, SUGARCUBE, RING, passages, dock=None, travel="links") as player:
        phone = browser.new_page(has_touch=True, viewport={"width": 360, "height": 640})
        phone.goto(player.page.url)
        phone.locator("[data-room=Bay]").tap()
        expect(phone.get_by_text("Onward", exact=True)).to_be_visible()
        phone.close()


STAR = """
    :: Ground [map]
    AB..F
    HHH..
    HHH..
    legend:
    room H "Hall"
    room A "Armoury"
    room B "Buttery"
    room F "Folly"
    scene H "Clock"
    door H A
    door H B locked until $lever
    path H northeast F southwest
    stairs H "Loft"
    :: Upper [map]
    LL
    legend:
    room L "Loft"
    """
STAR_PASSAGES = """
    :: Hall
    [[Arms->Armoury]] [[Stroll->Folly]] [[Climb->Loft]] [[Look->Clock]]
    :: Armoury
    [[Leave->Hall]]
    :: Buttery
    [[Leave->Hall]]
    :: Folly
    [[Leave->Hall]]
    :: Loft
    [[Descend->Hall]]
    :: Clock
    Tick.<br>

    [[Done->Hall]]
    """


@each_format
def test_every_kind_of_way_takes_a_key_or_a_click(browser, story_format):
    passages = STAR_PASSAGES.replace("[[Arms", "[[Butter->Buttery]] [[Arms")
    with play(browser, story_format, STAR, passages, is_read=True, travel="links") as player:
        page, frame = player.page, player.page.locator("ascii-map .frame")
        player.rooms("here", "Hall")
        for _ in range(40):
            player.press("Tab")
            if frame.evaluate("(frame) => frame.matches(':focus')"):
                break
        for key, room in (("e", "Folly"), ("z", "Hall"), ("PageUp", "Loft"), ("PageDown", "Hall")):
            page.keyboard.press(key)  # At once, even during a fade.
            player.rooms("here", room)
        player.press("ArrowDown")
        player.is_told("There is no way in that direction.")
        player.press("ArrowUp")
        player.may_choose("Butter north", "Arms north")
        player.press("ArrowDown")
        player.press("Enter")
        player.rooms("here", "Armoury")
        player.press("s")
        player.rooms("here", "Hall")
        player.pause()
        player.click("Look")
        player.reads("Tick.")
        player.press("Enter")
        page.get_by_text("Stroll", exact=True).last.wait_for()
        player.settle()
        page.evaluate(SETTLED)
        page.locator("[data-way=stairs]").click(force=True)
        player.rooms("here", "Loft")


@pytest.mark.parametrize("story_format", formats_of("chapbook"))
def test_a_click_during_a_fade_is_not_lost(browser, story_format):
    with play(browser, story_format, RING, PASSAGES, travel="links") as player:
        player.page.evaluate(SETTLED)
        box = player.page.locator("[data-room=Attic]").bounding_box()
        player.click("East")
        player.rooms("here", "Bay")
        player.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        player.rooms("here", "Attic")


WAYS_BACK = {
    "sugarcube": ['<<back "Flee">>', "<<return>>", '<<link "Flee">><<goto "Attic">><</link>>'],
    "harlowe": [
        'A ladder.(click-goto: "ladder", "Attic")',
        '(link-reveal-goto: "Flee", "Attic")[(set: $x to 1)]',
        '(link-undo: "Flee")',
    ],
}


@pytest.mark.parametrize("story_format", formats_of(*WAYS_BACK))
def test_a_link_made_of_code_is_followed_whatever_its_label(browser, story_format):
    rooms = dict(zip(("Bay", "Cellar", "Den"), WAYS_BACK[family(story_format)], strict=True))
    passages = ":: Attic\n[[Bay]] [[Cellar]] [[Den]]\n"
    passages += "".join(f":: {room}\n{link}\n" for room, link in rooms.items())
    with play(browser, story_format, RING, passages, is_read=True, travel="links") as player:
        for room in rooms:
            player.pause()
            player.click(room)
            player.rooms("here", room)
            player.click_room("Attic")
            player.rooms("here", "Attic")


def test_the_player_chooses_between_links_that_differ(browser):
    links = "[[Run->Bay][$ran to true]] [[Dash->Bay][$ran to true]] [[Creep->Bay]]"
    maps = picture(RING) + 'mark A ! "Ran" when $ran\n'
    passages = PASSAGES.replace("[[East->Bay]]", links)
    with play(browser, SUGARCUBE, maps, passages, is_read=True, travel="links") as player:
        player.click_room("Bay")
        player.may_choose("Run east", "Creep east")
        player.press("Escape")
        player.displays(".choices button", "", [])
        player.press("d")
        player.page.locator(".choices button", has_text="Run").click()
        player.labels("Ran")


def test_the_pad_shows_the_ways_that_are_open_now(browser):
    passages = STAR_PASSAGES.replace("[[Arms->Armoury]]", "[[Butter->Buttery]]")

    def lit(*directions):
        player.displays(".pad [aria-disabled=false]", "data-direction", ["", *directions])

    with play(browser, SUGARCUBE, STAR, passages, is_read=True, pad=True) as player:
        lit("northeast", "up")
        player.set("lever", True)
        lit("north", "northeast", "up")
        player.page.evaluate("document.querySelector('[data-passage=Buttery]').remove()")
        lit("northeast", "up")
        player.set("lever", False)
        player.click_room("Buttery")
        player.is_told("The way is locked.")
        player.page.get_by_role("button", name="northeast").click()
        player.rooms("here", "Folly")
        lit("southwest")


@pytest.mark.parametrize("size", [(375, 667), (667, 375)])
def test_the_pad_hides_none_of_the_full_screen_map(browser, size):
    with play(browser, SUGARCUBE, STAR, STAR_PASSAGES, size=size, pad=True) as player:
        player.page.get_by_label("Full-screen map").click()
        pad = player.page.locator("dialog .pad").bounding_box()
        frame = player.page.locator("dialog .frame").bounding_box()
        is_beside = pad["x"] + pad["width"] <= frame["x"]
        is_below = pad["y"] >= frame["y"] + frame["height"]
        assert is_beside or is_below
        assert min(frame["width"], frame["height"]) > 200
