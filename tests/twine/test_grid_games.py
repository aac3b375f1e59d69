"""The samples of games on a grid, played as they are."""

import re

import pytest

from tests.player import family
from tests.support import SAMPLES
from tests.twine.living import SUGARCUBE, formats_of, play

pytestmark = pytest.mark.usefixtures("run")

CAVE = """
    :: Cave [map]
    xxxx
    x000
    x00x
    legend:
    door 1,1 south secret
    door 2,1 east locked until $lever
    """
TITLE = ":: Title\n[[Begin->Walk]]\n"


def recipe(story_format):
    """The passages and the story JavaScript of a sample."""
    twee = (SAMPLES / f"games/grid-{family(story_format)}.twee").read_text("utf-8")
    passages, _, script = twee[twee.index("::") :].partition(":: Grid script [script]\n")
    return TITLE + passages, script


def is_at(player, cell, seen):
    x, y = cell
    squares = "".join(f"M{each}h1v1h-1z" for each in seen.split())
    for element in ("ascii-map[dock]", "ascii-map:not([dock])"):
        player.displays(".player.rim", "d", [f"M{x}.5 {y}.5h0"], element)
        assert player.page.locator(element).last.locator("mask path").get_attribute("d") == squares
    player.pause()


@pytest.mark.parametrize("story_format", formats_of("sugarcube", "harlowe"))
def test_the_recipe_walks_by_links_keys_and_clicks(browser, story_format):
    passages, script = recipe(story_format)
    with play(browser, story_format, CAVE, passages, script=script, keys=True) as player:
        player.displays(".frame.fog", "role", ["img"])
        player.ways()
        player.click("Begin")
        is_at(player, (1, 1), "1,1")
        assert (
            player.page.get_by_text(re.compile("^(North|South|West)$"))
            .locator("visible=true")
            .count()
            == 0
        )
        player.click("East")
        is_at(player, (2, 1), "1,1 2,1")
        player.press("d")  # It is locked.
        player.press("s")
        is_at(player, (2, 2), "1,1 2,1 2,2")
        dot = player.page.locator("ascii-map[dock] .player.rim").bounding_box()
        player.page.mouse.click(dot["x"] - 20, dot["y"] + dot["height"] / 2)
        is_at(player, (1, 2), "1,1 2,1 2,2 1,2")
        player.ways("2,1>3,1")


def test_a_secret_door_appears_when_it_is_crossed(browser):
    passages = ':: Walk\n<ascii-map at="1,2" seen="1,1 2,1 2,2 1,2"></ascii-map>\n'
    with play(browser, SUGARCUBE, CAVE, passages) as player:
        player.ways("2,1>3,1")
        game = player.page.locator("ascii-map:not([dock])")
        game.evaluate("(map) => map.setAttribute('at', '1,1')")
        player.ways("2,1>3,1", "1,1>1,2")
