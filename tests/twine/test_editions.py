"""A new script that is pasted beside an old one gives one minimap, the newer."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from asciimap._formats.script import BEGIN, END
from tests.player import Player, extwee
from tests.site.stories import FIRST, MAP
from tests.support import ROOT, write


def pasted(*scripts):
    return FIRST + "\n:: Story JavaScript [script]\n" + "\n".join(scripts)


def script_for(run, story, hall, corner):
    write("story.twee", story)
    write("map.twee", MAP.replace('"Hall"', f'"{hall}" passage="Hall"'))
    assert run("build", "story.twee", "map.twee", "-o", "map.js", "--dock", corner).exit_code == 0
    return Path("map.js").read_text()


@pytest.mark.parametrize("order", ["new old", "old new", "new new", "new released"])
def test_only_the_newer_script_runs(run, browser, order):
    old = script_for(run, FIRST, "Old Hall", "top-left")
    new = script_for(run, pasted(old), "New Hall", "bottom-right")
    built = (ROOT / "tests/released/06e298a/written/story.twee").read_text()
    released = built[built.index(BEGIN) : built.index(END) + len(END)]
    scripts = {"old": old, "new": new, "released": released}
    story = write("both.twee", pasted(*(scripts[name] for name in order.split())))
    with Player(browser, extwee(story, "sugarcube-2.31.1")) as player:
        expect(player.page.locator("ascii-map")).to_have_attribute("dock", "bottom-right")
        player.click("Go north")
        player.sees("Gallery", {"New Hall", "Gallery"})
