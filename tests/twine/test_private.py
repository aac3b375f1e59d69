"""What is tagged Twine.private reaches no player, in a build or in a picture."""

import re
from pathlib import Path

import pytest

import asciimap
from tests.player import Player, extwee
from tests.support import write
from tests.twine.test_other_sources import MAP, PRIVATE, ROOMS, SETTINGS, SUGARCUBE, page

pytestmark = pytest.mark.usefixtures("run")

NOTE = ":: Zplan [notes Twine.private]\nZbutler did it.\n"
CODE = (
    ":: Zcheat [script Twine.private]\nZdebug();\n:: Zlook [stylesheet Twine.private]\n.Zshow{}\n"
)
CELLAR = ':: Zcellar [map Twine.private]\nC\nlegend:\nroom C "Zcrypt"\n'
PAGE = page(
    "Tale",
    {
        "Hall": "[[Gallery]]",
        "Zplan|notes Twine.private": "Zbutler did it.",
        "Gallery": "[[Hall]]",
        "Zcellar|map Twine.private": "0000",
        "Keep|map": "00",
    },
)


def secrets_in(text):
    return re.findall(r"\bZ(?!oom)[a-z]{3,}", text)


@pytest.mark.parametrize("line_break", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "files",
    [
        {"a.twee": NOTE + SETTINGS + CODE + ROOMS + MAP + CELLAR},
        {"a.twee": SETTINGS + ROOMS + MAP, "b.twee": "\ufeff" + NOTE + CELLAR + CODE},
        {"a.twee": SETTINGS + MAP, "b.tw2": NOTE + ROOMS + CODE + CELLAR},
        {"a.twee": ":: Other\n", "b.html": PAGE},
    ],
)
def test_a_merged_story_has_only_the_public_passages(files, line_break):
    for name, text in files.items():
        write(f"src/{name}", text.replace("\n", line_break))
    asciimap.build("src", output="out.twee", check=False)
    assert secrets_in(Path("out.twee").read_text("utf-8")) == []
    assert {"Hall", "Gallery", "Keep", "StoryData"} <= set(asciimap.load("out.twee").passages)


def test_extwee_publishes_nothing_private(browser):
    write("story.twee", NOTE + SETTINGS + CODE + ROOMS + MAP + CELLAR)
    asciimap.build("story.twee", output="out.twee", check=False)
    compiled = extwee("out.twee", SUGARCUBE)
    assert not re.search("Zplan|Zbutler|Zdebug|Zshow|Zcellar|Zcrypt", compiled.read_text("utf-8"))
    with Player(browser, compiled) as player:
        player.click("East")
        player.reads("West")


def test_a_page_has_only_the_public_passages():
    maps = write(
        "maps.twee", MAP + NOTE.replace("Zplan", "Zidea") + CELLAR.replace("cellar", "pit")
    )
    asciimap.build(write("story.html", PAGE), maps, output="out.html", check=False)
    assert secrets_in(Path("out.html").read_text("utf-8")) == []
    built = asciimap.load("out.html").all_passages
    assert [passage.name for passage in built if passage.is_prose][2:] == ["Hall", "Gallery"]


@pytest.mark.parametrize(
    ("story", "output"), [("s.twee", "o.twee"), ("s.twee", "o"), ("s.html", "o.html")]
)
def test_the_record_of_a_draft_is_not_published(run, story, output):
    write("s.twee", SETTINGS + ROOMS)
    write("s.html", page("Tale", {"Hall": "[[East|Gallery]]", "Gallery": "[[West|Hall]]"}))
    run("draft", story, "--all", "-o", "map.twee")
    assert any(passage.is_draft_record for passage in asciimap.load("map.twee").all_passages)
    asciimap.build(story, "map.twee", output=output)
    built = asciimap.load(output)
    assert built.maps and not any(passage.is_draft_record for passage in built.all_passages)


def test_a_story_that_starts_at_a_private_passage_is_refused(run):
    write("story.twee", SETTINGS + ROOMS.replace(":: Hall", ":: Hall [Twine.private]") + MAP)
    result = run("build", "story.twee", "-o", "out.twee")
    assert (result.exit_code, Path("out.twee").exists()) == (2, False)
    assert 'private-start: The story starts at "Hall"' in result.stderr


@pytest.mark.parametrize("flags", [["--width", "200"], ["-o", "pictures"]])
def test_pictures_show_what_is_private_only_with_spoilers(run, flags):
    def drawn(*more):
        result = run("render", "story.twee", *flags, *more)
        assert result.exit_code == 0, result.stderr
        return result.stdout + "".join(
            p.name + p.read_text("utf-8") for p in Path().glob("*/*.svg")
        )

    write("story.twee", SETTINGS + ROOMS + PRIVATE)
    assert secrets_in(drawn()) == []
    assert "Tower" in drawn()
    assert {"Zvault", "Zbelow", "Zcrypt", "Zbone"} <= set(secrets_in(drawn("--spoilers")))


@pytest.mark.parametrize("render", [asciimap.render_svg, asciimap.render_png, asciimap.render_text])
def test_a_picture_is_as_if_the_private_map_were_not_there(render):
    world = asciimap.loads(CELLAR + MAP)
    assert render(world) == render(asciimap.loads(MAP))
    with pytest.raises(asciimap.AsciimapError, match=r"is tagged Twine\.private.*--spoilers"):
        render(world, asciimap.View(map="Zcellar"))
