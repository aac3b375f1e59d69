"""The minimap, compiled by real compilers and played in a real browser."""

import gzip
import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

import asciimap
from asciimap._web import built_file
from tests.player import Player, extwee, family, story_formats
from tests.support import SAMPLES, picture, write

ODD = '$\' $$ [[x]] {{y}} </script> "é" 🏰'
MAPS = picture(f"""
    :: Keep [map]
    HHGGVV
    SS..TT
    legend:
    room H "Hall"
    room G {json.dumps(ODD, ensure_ascii=False)}
    room V "Abbot's Sun-Room"
    room T "Tower"
    room S "Shrine" secret
    door H G
    door G V locked="key"
    door V T
    door H S
    item H "key"
    stairs V "Crypt"
    start H

    :: Below [map]
    CC
    legend:
    room C "Crypt"
    """)
SUN_ROOM = "Abbot's Sun-Room"
SUGARCUBE = "sugarcube-2.31.1"
each_format = pytest.mark.parametrize("story_format", story_formats())


def keep(story_format):
    """A scaffolded story, with a scene that is on no map and scripts on either side of ours."""
    story = asciimap.scaffold(asciimap.loads(MAPS), story_format=family(story_format))
    arrow = "|" if family(story_format) == "explorer" else "->"
    if story_format.startswith("snowman-3"):  # A scaffold is for Snowman 2, whose links are <a>.
        story = story.replace("<a ", "<tw-link ").replace("</a>", "</tw-link>")
    element = "" if family(story_format) == "explorer" else "<ascii-map></ascii-map>\n\n"
    hall = re.search(r":: Hall\n(?:(?:.+\n)+--\n)?", story)[0]  # With Chapbook's variables.
    story = story.replace(hall, f"{hall}{element}[[Doze{arrow}Dream]]\n\n")
    return story + f":: Dream\n[[Wake{arrow}Hall]]\n:: Own [script]\nwindow.own = 1; // end\n"


def built(story, story_format, **options):
    asciimap.build(write("src/story.twee", story).parent, output="built.twee", **options)
    return extwee("built.twee", story_format)


def undo(player, story_format):
    """False for a format that has no undo."""
    name = family(story_format)
    player.settle()
    if name == "sugarcube":
        player.page.click("#history-backward")
    elif name == "harlowe":
        player.page.locator("tw-icon.undo, tw-icon[alt=Undo]").last.dispatch_event("click")
    elif name == "chapbook":
        player.page.evaluate("engine.state.set('trail', engine.state.get('trail').slice(0, -1))")
    return name in ("sugarcube", "harlowe", "chapbook")


@each_format
@pytest.mark.usefixtures("run")
def test_a_walk_through_the_keep(browser, story_format):
    with Player(browser, built(keep(story_format), story_format, dock="bottom-right")) as player:
        page = player.page
        player.sees("Hall", ["Hall"], hinted=[ODD])
        if family(story_format) != "explorer":
            player.sees("Hall", ["Hall"], hinted=[ODD], element="ascii-map:not([dock])")
        assert page.evaluate("window.own") == 1
        assert page.locator("ascii-map[dock] .secret:visible").count() == 0

        player.click("Doze")
        expect(page.get_by_text("Wake", exact=True)).to_be_attached()
        player.sees("Hall", ["Hall"])
        player.click("Wake")
        player.click("South")
        player.sees("Shrine", ["Hall", "Shrine"], hinted=[ODD])
        assert page.locator("ascii-map[dock] .secret:visible").count() == 1
        player.click("North")
        player.sees("Hall", ["Hall", "Shrine"])
        player.click("East")
        player.sees(ODD, ["Hall", "Shrine", ODD], hinted=[SUN_ROOM])
        spoken = f"Map of Keep. You are in {ODD}. Exits: west to Hall; east (unexplored, locked)."
        expect(page.get_by_role("img", name=spoken, exact=True)).to_be_attached()
        if family(story_format) in (
            "sugarcube",
            "chapbook",
            "snowman",
        ):  # The others curl or strip.
            expect(page.locator("#passages, #page, tw-passage, #main")).to_contain_text(
                "$$ [[x]] {{y}} </script>"
            )
        player.click("East")
        player.sees(SUN_ROOM, ["Hall", "Shrine", ODD, SUN_ROOM], hinted=["Tower"])
        box = page.locator("ascii-map[dock]").bounding_box()
        assert (box["x"] + box["width"], box["y"] + box["height"]) == pytest.approx(
            (988, 688), abs=20
        )
        player.click("Stairs to Crypt")
        player.sees("Crypt", ["Crypt"], hinted=[])

        if undo(player, story_format):
            player.sees(SUN_ROOM, ["Hall", "Shrine", ODD, SUN_ROOM])
            undo(player, story_format)
            player.sees(ODD, ["Hall", "Shrine", ODD], hinted=[SUN_ROOM])
            player.reload()
            player.sees(ODD, ["Hall", "Shrine", ODD], hinted=[SUN_ROOM])
        else:  # These formats start afresh.
            player.reload()
            player.sees("Hall", ["Hall"], hinted=[ODD])


@pytest.mark.parametrize(
    "story_format", [f for f in story_formats() if family(f) in ("sugarcube", "harlowe")]
)
@pytest.mark.usefixtures("run")
def test_the_fog_follows_save_load_and_restart(browser, story_format):
    controls = {
        "sugarcube": """:: PassageFooter
            <<link "Store">><<run Save.slots.save(0)>><</link>>
            <<link "Restore">><<run Save.browser ? Save.browser.slot.load(0).then(Engine.show) : Save.slots.load(0)>><</link>>
            <<link "Again">><<run Engine.restart()>><</link>>""",  # noqa: E501
        "harlowe": """:: Foot [footer]
            (link: "Store")[(if: (save-game: "a"))[]] (link: "Restore")[(load-game: "a")]
            (link: "Again")[(reload:)]""",
    }
    story = keep(story_format) + controls[family(story_format)]
    with Player(browser, built(story, story_format, dock="top-left")) as player:
        player.click("East")
        player.sees(ODD, ["Hall", ODD])
        player.click("Store")
        player.click("East")
        player.sees(SUN_ROOM, ["Hall", ODD, SUN_ROOM])
        player.click("Restore")
        player.sees(ODD, ["Hall", ODD])
        player.click("Again")
        player.sees("Hall", ["Hall"])


@pytest.mark.usefixtures("run")
def test_a_published_page_needs_no_compiler(browser):
    published = extwee(write("story.twee", keep(SUGARCUBE).replace("$", "")), SUGARCUBE)
    asciimap.build(published, output="once.html", dock="top-right")
    asciimap.build("once.html", output="twice.html", dock="top-right")
    assert Path("once.html").read_bytes() == Path("twice.html").read_bytes()
    assert asciimap.check(asciimap.load("once.html")) == []
    with Player(browser, Path("twice.html").resolve()) as player:
        player.click("South")
        player.sees("Shrine", ["Hall", "Shrine"])
        assert player.page.evaluate("window.own") == 1


@each_format
@pytest.mark.skipif(not shutil.which("tweego"), reason="needs tweego, which no registry has")
@pytest.mark.usefixtures("run")
def test_tweego_compiles_the_mirror(browser, story_format, monkeypatch):
    asciimap.build(write("src/s.twee", keep(story_format)).parent, output="built", dock="top-left")
    monkeypatch.setenv("TWEEGO_PATH", str(story_formats()[story_format].parent))
    subprocess.run(["tweego", "-f", story_format, "-o", "s.html", "built"], check=True)
    with Player(browser, Path("s.html").resolve()) as player:
        player.click("East")
        player.sees(ODD, ["Hall", ODD], hinted=[SUN_ROOM])


@pytest.mark.parametrize("story_format", [f for f in story_formats() if family(f) != "explorer"])
@pytest.mark.usefixtures("run")
def test_attributes_survive_the_story_format(browser, story_format):
    element = '<ascii-map name="Keep" at="4,1" seen="0,0 2,0">'
    story = keep(story_format).replace("<ascii-map>", element)
    with Player(browser, built(story, story_format)) as player:
        player.sees("Tower", ["Hall", ODD, "Tower"], hinted=[SUN_ROOM])


@pytest.fixture
def grid_game(run, browser):
    story = picture("""
        :: StoryTitle
        Grid
        :: StoryData
        {"ifid": "6B1F0C52-7A3E-4D19-9C84-2E5A7D90B3F2", "start": "Start"}
        :: Start
        <ascii-map name="Cave" at="0,0" seen=""></ascii-map>
        :: Cave [map]
        """)
    story += "0" * 80 + "\n" + "0x\n" * 40 + "legend:\ndoor 1,0 east one-way\ndoor 0,0 south secret"
    with Player(browser, built(story, SUGARCUBE), width=360, height=640) as player:
        yield player.page


def test_exits(grid_game):
    def exits(*args):
        found = grid_game.evaluate("(args) => asciimap.exits('Cave', ...args)", args)
        return [side for side, is_open in found.items() if is_open]

    assert [exits(0, 0), exits(1, 0), exits(2, 0), exits(5, 5), exits(-1, 99)] == [
        ["east"],
        ["east", "west"],
        ["east"],
        [],
        [],
    ]
    assert exits(0, 0, {"secrets": True}) == ["east", "south"]


def test_a_grid_game_sets_its_own_fog(grid_game):
    minimap = grid_game.locator("ascii-map")
    expect(minimap.locator(".hinted")).to_have_attribute("d", "M1,0h1v1h-1z")
    minimap.evaluate(
        "(map) => { map.setAttribute('seen', '0,0 1,0'); map.setAttribute('at', '2,0'); }"
    )
    expect(minimap.locator("mask path")).to_have_attribute(
        "d", "M0,0h1v1h-1zM1,0h1v1h-1zM2,0h1v1h-1z"
    )
    expect(minimap.locator(".hinted")).to_have_attribute("d", "M3,0h1v1h-1z")
    minimap.evaluate("(map) => map.setAttribute('fog', 'off')")
    expect(minimap.locator(".loose")).to_have_css("mask-image", "none")


@pytest.mark.parametrize("at", ["0,0", "40,0", "79,0", "0,40"])
def test_the_player_stays_in_view_on_a_phone(grid_game, at):
    grid_game.emulate_media(reduced_motion="reduce")
    minimap = grid_game.locator("ascii-map")
    minimap.evaluate("(map, at) => map.setAttribute('at', at)", at)
    expect(minimap.locator(".view svg")).to_be_visible()
    dot, frame = (minimap.locator(part).first.bounding_box() for part in (".player", ".frame"))
    assert 0 <= frame["x"] < dot["x"] < frame["x"] + frame["width"] <= 360
    assert frame["y"] < dot["y"] < frame["y"] + frame["height"]


@pytest.mark.usefixtures("run")
def test_fog_off_keeps_secrets_and_properties_restyle(browser):
    story = keep(SUGARCUBE).replace("<ascii-map>", '<ascii-map fog="off">')
    story += ":: Style [stylesheet]\nascii-map { --map-here: rgb(1, 2, 3); }\n"
    with Player(browser, built(story, SUGARCUBE)) as player:
        player.sees("Hall", ["Hall"], hinted=[ODD, SUN_ROOM, "Tower"])
        expect(player.page.locator(".here .floor")).to_have_css("fill", "rgb(1, 2, 3)")


@pytest.mark.usefixtures("run")
def test_a_corridor_is_seen_from_its_room(browser):
    map = 'A00B\nlegend:\nroom A "Attic"\nroom B "Bay"\ndoor 0,0 east\ndoor 3,0 west'
    story = asciimap.scaffold(asciimap.loads(map))
    with Player(browser, built(story, SUGARCUBE, dock="top-right")) as player:
        player.sees("Attic", ["Attic"], hinted=["Bay"])
        expect(player.page.locator("mask path")).to_have_attribute("d", "M1,0h1v1h-1zM2,0h1v1h-1z")


@pytest.mark.usefixtures("run")
def test_the_station_can_be_won(browser):
    asciimap.build(SAMPLES / "station", output="built.twee")
    way = (
        "south South East East South go_down South East East West South East West North West North"
    )
    way += " Ride_up North north East South East south"
    with Player(browser, extwee("built.twee", SUGARCUBE)) as player:
        for label in way.split():
            player.click(label.replace("_", " "))
        expect(player.page.get_by_text("You have won.", exact=True)).to_be_visible()
        expect(player.page.locator(".here")).to_have_attribute("data-room", "Seed Vault")


def test_the_runtime_is_small():
    shipped = "".join(map(built_file, ("minimap.js", "minimap.css", "minimap-page.css")))
    assert len(gzip.compress(shipped.encode())) < 40_000


@pytest.mark.parametrize("hazard", ["$", "{{", "</script", "<script", "<style", "<link", "\n::"])
def test_the_runtime_holds_nothing_that_a_compiler_or_a_format_would_damage(hazard):
    assert hazard not in built_file("minimap.js").lower()


@pytest.mark.parametrize("story_format", [f for f in story_formats() if f.startswith("snowman-3")])
def test_the_fog_follows_undo_and_redo_in_snowman_3(browser, story_format):
    with Player(browser, built(keep(story_format), story_format, dock="top-right")) as player:
        player.click("South")
        player.page.get_by_title("Undo").click()
        player.sees("Hall", ["Hall"])
        player.page.get_by_title("Redo").click()
        player.sees("Shrine", ["Hall", "Shrine"])
