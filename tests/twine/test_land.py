"""A land in the minimap."""

import pytest
from playwright.sync_api import expect

import asciimap
from tests.player import Player
from tests.render.test_land import LAND, WITHOUT_SECRET
from tests.twine.test_minimap import SUGARCUBE, built

pytestmark = pytest.mark.usefixtures("run")

OPEN_LAND = LAND.replace(' locked="iron key"', "")


def story_in(land):
    story = asciimap.scaffold(asciimap.loads(land))
    return built(story, SUGARCUBE, check=False, dock="top-right")


def test_the_country_comes_into_view_with_its_place(browser):
    with Player(browser, story_in(OPEN_LAND)) as player:
        minimap = player.page.locator("ascii-map")
        player.sees("Village", ["Village"], ["Forest", "Tower"])
        expect(minimap.locator(".country:visible")).to_have_count(1)
        expect(minimap.locator(".landmark:visible")).to_have_count(1)
        assert minimap.locator(".ground").get_attribute("d").count("M") == 3
        player.click("West")
        player.sees("Forest", ["Village", "Forest"], ["Tower"])
        expect(minimap.locator(".country:visible")).to_have_count(2)


def test_neither_the_shore_nor_the_trees_make_way_for_a_secret(browser):
    def country_in(land):
        with Player(browser, story_in(land)) as player:
            minimap = player.page.locator("ascii-map")
            player.sees("Village", ["Village"])
            trees = minimap.locator(".country:visible").inner_html()
            return minimap.locator(".ground").get_attribute("d"), trees

    assert country_in(LAND) == country_in(WITHOUT_SECRET)
