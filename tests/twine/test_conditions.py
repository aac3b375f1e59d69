"""The minimap follows the story's variables and scenes, in every format."""

import pytest
from playwright.sync_api import expect

from tests.player import family
from tests.twine.living import SUGARCUBE, formats_of, play
from tests.twine.test_minimap import undo

pytestmark = pytest.mark.usefixtures("run")

HOUSE = """
    :: House [map]
    KKHHSS..
    KKHHSS..
    ..PP...C
    legend:
    room P "Porch"
    room H "Hall"
    room K "Kitchen" tag=kitchen
    room S "Study"
    room C "Crypt" secret until $diary
    scene H "Clock"
    name S "Den" when $diary
    door P H
    door H K locked="key"
    door H S locked until $lever
    path K south C west when $npc.cook.awake
    item H "key"
    item H "coin" secret
    item K "candle" until $bag has "candle"
    mark H ! "Fire" when $heat > 3 and not $rain
    actor G "Ghost" at $ghost
    reveal when visited "Plan"
    stairs H "Attic" secret until $ladder
    start P

    :: Roof [map]
    AA
    legend:
    room A "Attic"
    """
PASSAGES = """
    :: Porch
    [[North->Hall]] [[Read->Plan]]
    :: Plan
    [[Back->Porch]]
    :: Hall
    [[West->Kitchen]] [[Look->Clock]] [[Rummage->Pantry]] [[Climb->Attic]]
    :: Clock
    [[Back->Hall]]
    :: Kitchen
    [[East->Hall]]
    :: Pantry [kitchen]
    [[Out->Kitchen]]
    :: Attic
    Dust.
    """
WITH_VARIABLES = formats_of("sugarcube", "harlowe", "chapbook", "snowman")


@pytest.mark.parametrize("story_format", WITH_VARIABLES)
def test_the_map_follows_variables_with_no_new_passage(browser, story_format):
    with play(browser, story_format, HOUSE, PASSAGES) as player:
        player.set("ghost", "Clock")
        player.ways("Porch>Hall")
        player.labels()
        player.click("North")
        player.labels("Ghost", "key")
        player.displays("[data-in]", "data-in", ["Hall"])
        player.ways("Hall>Kitchen", "Hall>Study", kind=".locked")

        player.set("lever", True)
        player.set("heat", 4)
        player.set("ghost", "Attic")
        player.set("ladder", True)
        player.ways("Hall>Kitchen", kind=".locked")
        player.ways("Hall>Attic", kind="[data-way=stairs]")
        player.labels("Fire", "key")

        player.click("Rummage")
        player.rooms("here", "Kitchen")
        player.ways(kind=".locked")
        player.labels("Fire", "candle")
        player.set("bag", ["candle"])
        player.set("rain", True)
        player.set("npc", {"cook": {"awake": True}})
        player.labels()
        player.rooms("hint", "Study")
        player.set("diary", True)
        player.rooms("hint", "Crypt", "Study")
        player.ways("Kitchen>Crypt", kind="[data-way=path]")

        player.click("Out")
        player.click("East")
        player.click("Climb")
        player.displays("[data-in]", "data-in", ["Attic"])
        spoken = "Map of Roof. You are in Attic. Exits: stairs down to Hall. Ghost is here."
        expect(player.page.get_by_role("img", name=spoken, exact=True)).to_be_attached()


@pytest.mark.parametrize("story_format", [*WITH_VARIABLES, *formats_of("explorer")])
def test_a_plan_reveals_the_house_but_not_its_secrets_or_items(browser, story_format):
    with play(browser, story_format, HOUSE, PASSAGES) as player:
        player.rooms("known")
        player.click("Read")
        player.rooms("known", "Hall", "Kitchen", "Study")
        player.rooms("hint")
        player.labels()
        player.ways("Porch>Hall", "Hall>Kitchen", "Hall>Study")
        spoken = "Map of House. You are in Porch. Exits: north to Hall."
        tree = player.page.locator("ascii-map").aria_snapshot()
        assert spoken in tree and "Crypt" not in tree and "candle" not in tree


def test_a_room_takes_the_last_name_that_holds(browser):
    names = 'name A "Cell" when $a\n    name A "Home" when $b\n'
    maps = f'\n    AAA\n    legend:\n    room A "Room"\n    {names}'
    with play(browser, SUGARCUBE, maps, ":: Room\nQuiet.\n") as player:
        player.displays(".label, .caption", "", ["Room", "Room"])
        player.set("b", True)
        player.set("a", True)
        player.displays(".label, .caption", "", ["Home", "Home"])
        player.set("b", False)
        player.displays(".label, .caption", "", ["Cell", "Cell"])
        player.rooms("here", "Room")


LEVERS = {
    "sugarcube": '<<link "Pull">><<set $state to {lever: true}>><</link>>',
    "harlowe": '(link: "Pull")[(set: $state to (dm: "lever", true))]',
}


@pytest.mark.parametrize("story_format", formats_of(*LEVERS))
def test_a_lever_follows_undo_and_reload(browser, story_format):
    maps = HOUSE.replace("$lever", "$state.lever")
    passages = PASSAGES.replace(":: Clock\n", f":: Clock\n    {LEVERS[family(story_format)]}\n")
    with play(browser, story_format, maps, passages) as player:
        player.click("North")
        player.click("Look")
        player.click("Pull")
        player.ways("Hall>Kitchen", kind=".locked")
        player.click("Back")
        player.reads("West Look Rummage Climb")
        player.reload()
        player.ways("Hall>Kitchen", kind=".locked")
        undo(player, story_format)
        player.ways("Hall>Kitchen", "Hall>Study", kind=".locked")


def test_a_conditional_door_is_a_wall_while_it_is_shut(browser):
    maps = """
        :: Flat [map]
        AB
        C.
        legend:
        room A "A"
        room B "B"
        room C "C"
        door A B when $door
        door A C secret until $found
        """
    with play(browser, SUGARCUBE, maps, ":: A\nQuiet.\n") as player:

        def walls():
            """Whether the middles of the east and south sides are drawn."""
            test = "(path) => [[25, 12], [12, 25]].map(([x, y]) => path.isPointInStroke({x, y}))"
            return player.page.locator("[data-room=A] .walls").evaluate(test)

        def exits():
            found = player.page.evaluate("asciimap.exits('Flat', 0, 0)")
            return [side for side, is_open in found.items() if is_open]

        player.rooms("here", "A")
        assert (walls(), exits()) == ([True, True], [])
        player.set("door", True)
        player.ways("A>B")
        assert (walls(), exits()) == ([False, True], ["east"])
        player.set("found", True)
        player.ways("A>B", "A>C")
        assert (walls(), exits()) == ([False, False], ["east", "south"])
        assert player.page.locator(".secret:visible").count() == 0


def test_a_conditional_wall_leaves_no_door_behind(browser):
    maps = ":: Flat [map]\n00\nlegend:\nwall 0,0 east until $blasted\n"
    with play(browser, SUGARCUBE, maps, ":: A\nQuiet.\n") as player:
        is_wall = "document.querySelector('ascii-map').shadowRoot.querySelector('.walls')"
        is_wall += ".isPointInStroke({x: 25, y: 12})"
        player.page.wait_for_function(is_wall)
        player.set("blasted", True)
        player.page.wait_for_function(f"!{is_wall}")
        player.ways()
        assert player.page.evaluate("asciimap.exits('Flat', 0, 0).east")
