"""The map shows what really happened, where the names of the passages visited do not tell."""

import json

import pytest

import asciimap
from asciimap._story.story import Story
from asciimap._twine.minimap import MinimapOptions, write_script
from asciimap._twine.page_data import describe_pages
from tests.player import family
from tests.support import picture
from tests.twine.house import BOUNCE, SAVING, SET
from tests.twine.living import SUGARCUBE, formats_of, play

pytestmark = pytest.mark.usefixtures("run")

GAOL = """
    :: Gaol [map]
    HCY
    legend:
    room H "Hall"
    room C "Cell"
    room Y "Yard"
    door H C locked="iron key"
    door C Y
    item H "iron key"
    """
CELL = ":: Cell\nDamp.\n"


def pages(passages, legend=""):
    text = picture(GAOL) + legend + "\n" + passages
    return {page.name: page for page in describe_pages(Story(asciimap.loads(text)), [])}


@pytest.mark.parametrize(
    ("passages", "legend", "going_round"),
    [
        (":: Hall\n[[Unlock->Cell]]\n" + CELL, "", []),
        (":: Hall\n[[Unlock->Cell]] [[Sneak in->Cell]]\n" + CELL, "", []),
        (":: Hall\n<<if $key>>[[Unlock->Cell]]<</if>> [[Faint->Cell]]\n" + CELL, "", ["Faint"]),
        (":: Hall\n[[East->Cell]] [[Faint->Cell]]\n" + CELL, "", ["Faint"]),
        (":: Hall\n[[Insult->Arrest]]\n:: Arrest\n[[Wake->Cell]]\n" + CELL, "", ["Wake"]),
        (":: Hall\n<<if $key>>[[Turn]]<</if>>\n:: Turn\n[[Enter->Cell]]\n" + CELL, "", []),
        (
            ":: Hall\n[[Arrest]]\n:: Arrest\n[[Wake->Cell]]\n:: Cell\n<<if $key>>[[Hall]]<</if>>",
            'scene H "Arrest"',
            ["Wake"],
        ),
        (
            ":: Hall\n<<if $key>>[[Turn]] [[Cell]]<</if>>\n:: Turn\n[[Enter->Cell]]\n" + CELL,
            'scene H "Turn"',
            [],
        ),
    ],
)
def test_which_exits_go_round_the_door(passages, legend, going_round):
    exits = (exit for page in pages(passages, legend).values() for exit in page.exits)
    assert [exit.label for exit in exits if exit.goes_round] == going_round


def test_nothing_of_a_private_passage_is_in_the_script():
    story = picture(GAOL) + picture("""
        player at $at
        :: Hall
        [[Cheat->Backstage]] <<include "Backstage">> <<set $at to "Backstage">>
        <<if visited("Backstage")>>[[Cell]]<</if>>
        :: Cell
        Damp.
        :: Backstage [Twine.private]
        [[Spoiler->Cell]]
        """)
    script = write_script(Story(asciimap.loads(story)), MinimapOptions())
    assert [word for word in ("Backstage", "Cheat", "Spoiler") if word in script] == []


@pytest.mark.parametrize("story_format", formats_of(*BOUNCE))
def test_one_playthrough_never_colours_another(browser, story_format):
    """Both have the history Hall, Cell, Hall."""
    name = family(story_format)
    bounce = BOUNCE[name].format(name="key", value='"Hall"')
    take_key = SET[name].format(name="key", value="true")
    take = {
        "sugarcube": f'<<link "Take">>{take_key}<</link>>',
        "harlowe": f'(link: "Take")[{take_key}]',
    }
    passages = (
        f":: Hall\n{take[name]} [[East->Cell]]\n:: Cell\n{bounce}[[West->Hall]]\n{SAVING[name]}"
    )

    def go_in_and_out(has_key):
        if has_key:
            player.click("Take")
        player.click("East")
        if has_key:
            player.rooms("here", "Cell")
            player.pause()
            player.click("West")
        player.pause()

    def restart():
        with player.page.expect_navigation():
            player.click("Again")
        player.rooms("seen", "Hall")

    with play(browser, story_format, GAOL, passages, is_read=True) as player:
        for has_key, seen in ((True, ["Hall", "Cell"]), (False, ["Hall"])):
            go_in_and_out(has_key)
            player.click("Store")
            restart()
            go_in_and_out(not has_key)
            player.rooms("seen", *(["Hall"] if has_key else ["Hall", "Cell"]))
            player.click("Restore")
            player.pause()
            player.rooms("seen", *seen)
            restart()


def test_a_room_that_only_asks_for_the_key_is_not_entered(browser):
    passages = """
        :: Hall
        [[East->Cell]]
        :: Cell
        <<if $hasKey>>Damp. [[East->Yard]]<<else>>It is locked.<</if>> [[West->Hall]]
        :: Yard
        Air.
        """
    with play(browser, SUGARCUBE, GAOL, passages, is_read=True) as player:
        player.page.get_by_text("East", exact=True).press("Enter")
        player.reads("It is locked. West")
        player.sees("Hall", ["Hall"], hinted=["Cell"])
        player.click("West")
        player.labels("iron key")
        player.set("hasKey", True)
        player.click("East")
        player.sees("Cell", ["Hall", "Cell"])
        player.labels()


@pytest.mark.parametrize("story_format", formats_of("sugarcube", "snowman"))
def test_a_passage_that_is_shown_without_being_recorded(browser, story_format):
    shows = {"sugarcube": "SugarCube.Engine.play", "snowman": "(window.story ?? Story).show"}
    show = shows[family(story_format)]
    passages = ":: Hall\nCold.\n:: Cell\n[[East->Yard]]\n:: Yard\nAir.\n"
    with play(browser, story_format, GAOL, passages) as player:
        player.page.evaluate(f"() => {{ {show}('Cell', true); }}")
        player.sees("Cell", ["Hall", "Cell"])
        player.click("East")
        player.sees("Yard", ["Hall", "Cell", "Yard"])


def test_secrets_stay_off_the_plan_until_their_door_is_found(browser):
    maps = """
        :: House [map]
        0S00T
        .R...
        legend:
        room S "Study"
        room T "Treasury"
        room R "Hole" secret
        door 1,0 west
        door 1,0 east secret
        door 3,0 east secret
        door S R secret until $found
        mark 2,0 X "Trap"
        mark 0,0 V "Vase"
        reveal when $plan
        """
    passages = ":: Study\n[[Crawl->Hole]]\n:: Hole\nDark.\n:: Treasury\nGold.\n"
    with play(browser, SUGARCUBE, maps, passages, travel="links") as player:
        player.set("plan", True)
        player.set("found", True)
        player.ways("Study>0,0", "Study>Hole")
        player.sees("Study", ["Study"], hinted=["Hole"])
        player.labels("Vase")
        player.displays("[data-to=Hole] [data-look]", "data-look", ["plain open"])
        player.click_room("Hole")
        player.rooms("here", "Hole")


@pytest.mark.parametrize("story_format", formats_of(*SET))
def test_the_player_is_where_the_variable_says(browser, story_format):
    def going_to(room):
        return SET[family(story_format)].format(name="at", value=json.dumps(room))

    passages = (
        f":: Morning\n{going_to('Hall')}\n[[On->Noon]]\n"
        f":: Noon\n{going_to('Cell')}\n[[On->Night]]\n"
        f":: Night\n{going_to('')}\n[[Wake->Yard]]\n:: Yard\nAir.\n"
    )
    maps = picture(GAOL) + "player at $at\n"
    with play(browser, story_format, maps, passages, is_read=True, travel="links") as player:
        player.sees("Hall", ["Hall"], hinted=["Cell"])
        player.click_room("Cell")
        player.sees("Cell", ["Hall", "Cell"])
        player.ways(kind=".locked")
        player.pause()
        player.click("On")
        player.reads("Wake")
        player.sees("Cell", ["Hall", "Cell"])
        player.click("Wake")
        player.sees("Yard", ["Hall", "Cell", "Yard"])
        if family(story_format) != "snowman":  # It starts afresh.
            player.reload()
            player.sees("Yard", ["Hall", "Cell", "Yard"])
        player.set("at", "Hall")
        player.rooms("here", "Hall")


def test_a_picture_marks_the_room_that_the_variable_names():
    world = asciimap.loads(picture(GAOL).replace('"Yard"', '"Yard" secret') + "player at $at\n")
    by_variable = asciimap.render_svg(world, asciimap.View(set={"at": "Yard"}))
    assert by_variable == asciimap.render_svg(
        world, asciimap.View(highlight=(2, 0), visited=["Yard"])
    )
