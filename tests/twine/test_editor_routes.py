"""The two ways in for an author who writes in the Twine editor and keeps the map apart."""

from pathlib import Path

import pytest

import asciimap
from tests.player import Player, extwee, family, story_formats
from tests.support import picture, write

MAP = picture("""
    :: Keep <&> [map]
    HV
    legend:
    room H "Hall"
    room V "Vault" tag=vault
    door H V
    """)
STORY = picture("""
    :: StoryTitle
    Keep
    :: StoryData
    {"ifid": "6B1F0C52-7A3E-4D19-9C84-2E5A7D90B3F5", "start": "Hall"}
    :: Hall
    [[Open|Chest]]
    :: Vault
    [[West|Hall]]
    :: Chest [vault]
    [[Close|Vault]]
    """)
PAGE = (
    '<tw-storydata name="T" startnode="7" format="{}" format-version="{}">'
    '<tw-passagedata pid="7" name="Hall"></tw-passagedata></tw-storydata>'
)
each_format = pytest.mark.parametrize("story_format", story_formats())


def story_for(story_format):
    return STORY if family(story_format) == "explorer" else STORY.replace("|", "->")


@each_format
def test_a_published_story_takes_its_map_from_another_file(run, browser, story_format):
    page = extwee(write("story.twee", story_for(story_format)), story_format)
    before = page.read_bytes()
    result = run("build", page, write("map.twee", MAP), "-o", "play.html", "--dock", "top-left")
    assert (result.exit_code, page.read_bytes()) == (0, before)
    assert [room.name for room in asciimap.load("play.html").map("Keep <&>").rooms] == [
        "Hall",
        "Vault",
    ]
    with Player(browser, Path("play.html").resolve()) as player:
        player.click("Open")
        player.sees("Vault", ["Hall", "Vault"])


@each_format
def test_a_pasted_script_knows_passages_that_its_build_never_saw(run, browser, story_format):
    assert run("build", write("map.twee", MAP), "-o", "map.js", "--dock", "top-left").exit_code == 0
    story = story_for(story_format) + ":: Code [script]\n" + Path("map.js").read_text()
    with Player(browser, extwee(write("story.twee", story), story_format)) as player:
        player.sees("Hall", ["Hall"], hinted=["Vault"])
        player.click("Open")
        player.sees("Vault", ["Hall", "Vault"])


def test_a_script_is_built_again_with_no_flag_and_never_loses_an_authors(run):
    for name in ("Vault", "Safe"):
        result = run("build", write("map.twee", MAP.replace("Vault", name)), "-o", "map.js")
        assert (result.exit_code, "backup" in result.stderr) == (0, False)
    run("build", "map.twee", "-o", write("mine.js", "window.mine = 1;"))
    assert Path("mine.js.bak").read_text() == "window.mine = 1;"


def test_a_file_of_maps_cannot_bring_a_script_into_a_page(run):
    page, map = write("s.html", PAGE.format("", "")), write("m.twee", MAP + ":: Code [script]\n")
    assert 'cannot add "Code"' in run("build", page, map, "-o", "play.html").stderr


@pytest.mark.parametrize(
    ("name", "version", "is_supported"),
    [
        ("Harlowe", "1.2.4", False),
        ("SugarCube", "1.0.35", False),
        ("Snowman", "1.5.0", False),
        ("Paperthin", "1.0.0", False),
        ("Chapbook", "1.2.3", True),
        ("SugarCube", "2.37.3", True),
        ("SugarCube", "2.37.9", True),
        ("SugarCube", "2.38.0", False),
        ("SugarCube", "2.13.0", True),
        ("SugarCube", "2.9.0", False),
        ("SugarCube", "2", True),
        ("SugarCube", "", True),
        ("SugarCube 2 (local/offline)", "", True),
        ("SugarCube 1 (local/offline)", "", False),
        ("Harlowe", "4.0.0-unstable", False),
        ("Harlowe 3 to JSON", "0.0.6", False),
        ("Chapbook", "3.0.0", False),
        ("Snowman", "3.0.0", True),
        ("snowman", "4.0.0", False),
        ("Explorer", "0.9.0", False),
    ],
)
def test_a_format_that_is_not_supported_is_named(run, name, version, is_supported):
    page = write("s.html", PAGE.format(name, version))
    result = run("build", page, write("map.twee", MAP), "-o", "play.html", "--no-check")
    named = f"{name} {version}".strip()
    is_warned_of = f'"{named}" is not supported' in " ".join(result.stderr.split())
    assert (result.exit_code, is_warned_of) == (0, not is_supported)
