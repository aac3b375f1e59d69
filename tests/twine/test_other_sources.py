"""Twee 2 files, published pages and private passages in a folder of sources."""

import json
import re
import shutil
from pathlib import Path

import pytest

import asciimap
from tests.player import Player, extwee, needs_tweego, tweego
from tests.support import picture, write

SUGARCUBE = "sugarcube-2.31.1"
IFID = "6B1F0C52-7A3E-4D19-9C84-2E5A7D90B3F2"
MAP = ':: Keep [map]\nHG\nlegend:\nroom H "Hall"\nroom G "Gallery"\ndoor H G\n'
SETTINGS = f':: StoryTitle\nTale\n:: StoryData\n{{"ifid": "{IFID}", "start": "Hall"}}\n'
ROOMS = ":: Hall\n[[East->Gallery]] <ascii-map></ascii-map>\n:: Gallery\n[[West->Hall]]\n"
NAMES = ["Gallery", "Hall", "Keep", "StoryData", "StoryTitle", "asciimap minimap"]
each_form = pytest.mark.parametrize("output", ["out.twee", "out"])


def page(title, passages, script="", style=""):
    """A story as the Twine editor publishes it. A name may be followed by `|tags`."""
    elements = ""
    for pid, (header, body) in enumerate(passages.items(), start=1):
        name, _, tags = header.partition("|")
        attributes = f'pid="{pid}" name="{name}" tags="{tags}" position="{pid}00,50"'
        elements += f"<tw-passagedata {attributes}>{body}</tw-passagedata>"
    return (
        f'<!DOCTYPE html><tw-storydata name="{title}" startnode="1" ifid="{IFID}" '
        'format="SugarCube" format-version="2.31.1">'
        f'<style role="stylesheet" id="twine-user-stylesheet" type="text/twine-css">{style}</style>'
        f'<script role="script" id="twine-user-script" type="text/twine-javascript">{script}'
        f"</script>{elements}</tw-storydata>"
    )


def build(output):
    """The rules of the warnings. There is no error."""
    findings = asciimap.build("src", output=output, ignore=["orphan-passage"])
    assert {finding.severity for finding in findings} <= {"warning"}
    return [finding.rule for finding in findings]


def text_of(output):
    """All that a compiler would read."""
    files = sorted(Path(output).rglob("[!.]*.*")) if Path(output).is_dir() else [Path(output)]
    return "\n".join(file.read_text(errors="replace") for file in files)


def names_in(output):
    text = text_of(output)
    in_twee = re.findall(r"^:: *(.*?) *(?:[\[{].*)?$", text, re.MULTILINE)
    return sorted(in_twee + re.findall(r'<tw-passagedata [^>]*name="(.*?)"', text))


@pytest.fixture
def story(run):
    write("src/story.twee", SETTINGS + MAP + ROOMS)


@each_form
@pytest.mark.usefixtures("story")
def test_twee2_files_reach_the_output(output):
    write("src/a.tw2", "::Attic [dusty cold] <10,20>\r\nBoxes\r\n::Loft <30.5,40>\r\nHay")
    write("src/b/c.twee2", ':: Cellar [map] <1,2>\n00\nlegend:\nmark 0,0 ! "Rat"\n')
    assert build(output) == []
    assert names_in(output) == sorted([*NAMES, "Attic", "Cellar", "Loft"])
    text = text_of(output)
    assert ':: Attic [dusty cold] {"position": "10,20"}\nBoxes\n' in text
    assert ':: Loft {"position": "30.5,40"}\nHay\n' in text
    assert ':: Cellar [map] {"position": "1,2"}\nbe\n' in text


@each_form
@pytest.mark.usefixtures("story")
def test_another_storys_page_adds_its_passages_and_replaces_none(output):
    passages = {"Hall": "Theirs", "Attic|dusty": "a &amp; &lt;b&gt;", "Loft": "Hay"}
    write("src/a.html", page("Annex", passages, script="annex()", style="p { top: 0 }"))
    assert build(output) == ["duplicate-passage"]
    assert names_in(output) == sorted(
        [*NAMES, "Attic", "Loft", "a.html script", "a.html stylesheet"]
    )
    text = text_of(output)
    assert ':: Attic [dusty] {"position": "200,50"}\na & <b>\n' in text
    assert "annex()" in text and "p { top: 0 }" in text
    assert "Theirs" not in text and "Annex" not in text


@each_form
@pytest.mark.usefixtures("story")
def test_the_twee2_that_a_story_was_converted_from_replaces_nothing(output):
    write("src/old.tw2", MAP.replace("HG", "GH") + ":: Hall <1,2>\nOlder\n:: Attic\nBoxes")
    assert build(output) == ["duplicate-passage"] * 2
    assert names_in(output) == sorted([*NAMES, "Attic"])
    assert "Older" not in text_of(output)


@pytest.mark.parametrize("compiler", [extwee, pytest.param(tweego, marks=needs_tweego)])
@pytest.mark.usefixtures("run")
def test_a_page_from_the_editor_and_a_map_in_twee_make_one_story(browser, compiler):
    passages = {"Hall": "[[East-&gt;Gallery]]", "Gallery": "Paintings"}
    editors = page("Tale", passages, "window.own = 1 // end", "body { top: 7px }")
    write("src/tale.html", editors)
    write("src/tale backup.html", editors)
    write("src/map.twee", MAP)
    output = "out.twee" if compiler is extwee else "out"
    asciimap.build("src", output=output, dock="top-left")
    html = compiler(output, SUGARCUBE)
    assert html.read_text().count('name="Gallery"') == 1 and IFID in html.read_text()
    with Player(browser, html) as player:
        player.click("East")
        player.sees("Gallery", ["Hall", "Gallery"])
        assert player.page.evaluate("[window.own, getComputedStyle(document.body).top]") == [
            1,
            "7px",
        ]


COPIES = {
    "current": page("Tale", {"Hall": "", "Gallery": "", "Keep|map": "00"}, "copy()"),
    "no maps": page("Tale", {"Hall": "", "Gallery": ""}, "copy()"),
    "old title": page("Draft", {"Hall": "", "Gallery": ""}, "copy()"),
    "old title and broken map": page("Draft", {"Keep|map": "H\nlegend:\nroom"}, "copy()"),
}


@each_form
@pytest.mark.parametrize("copy", COPIES)
@pytest.mark.usefixtures("story")
def test_a_compiled_copy_changes_nothing(output, copy):
    build(f"before/{output}")
    write("src/z.html", COPIES[copy])
    assert build(output) == []
    assert text_of(output) == text_of(f"before/{output}")


@each_form
@pytest.mark.usefixtures("story")
def test_a_page_compiled_from_an_earlier_build_changes_nothing(output):
    build("earlier.twee")
    html = extwee("earlier.twee", SUGARCUBE)
    write("src/story.twee", SETTINGS + MAP.replace("HG", "HGG") + ROOMS)
    build(f"before/{output}")
    shutil.copy(html, "src/index.html")
    shutil.copy("earlier.twee", "src/earlier.twee")
    assert build(output) == []
    assert text_of(output) == text_of(f"before/{output}")


@each_form
@pytest.mark.usefixtures("story")
def test_passages_that_only_a_stale_copy_has_are_named(run, output):
    write("src/old.html", page("Tale", {"Hall": "", "Attic": "Cut"}))
    result = run("build", "src", "-o", output)
    assert (result.exit_code, names_in(output)) == (0, NAMES)
    assert "left-out" in result.stderr and '"Attic"' in result.stderr


OTHER_FILES = {
    "about.html": ("<p>About the <b>author</p>", []),
    "empty.htm": ("", []),
    "empty.tw2": ("", []),
    "notes.tw2": ("Only notes.", []),
    "archive.html": (page("A", {}) + page("B", {}), ["left-out"]),
    "cut.html": (page("A", {})[:-20], ["left-out"]),
}
FAULTY_FILES = {
    "bad-encoding": b":: Caf\xe9\n",
    "bad-entry": ":: M [map]\n00\nlegend:\nrooom\n",
    "unknown-room": ':: M [map]\n00\nlegend:\nstairs 0,0 "Nowhere"\n',
    "bad-defaults": ":: MapDefaults\n{oops",
}


@each_form
@pytest.mark.parametrize("name", OTHER_FILES)
@pytest.mark.usefixtures("story")
def test_a_file_that_holds_no_story_stops_no_build(output, name):
    text, warnings = OTHER_FILES[name]
    write(f"src/{name}", text)
    assert build(output) == warnings
    assert set(NAMES) <= set(names_in(output))


@pytest.mark.parametrize("rule", FAULTY_FILES)
@pytest.mark.usefixtures("story")
def test_a_mistake_in_a_twee2_file_is_an_error_as_in_any_other(run, rule):
    write("src/old.tw2", FAULTY_FILES[rule])
    result = run("build", "src", "-o", "out.twee")
    assert result.exit_code and f"error {rule}" in result.output


@pytest.mark.usefixtures("run")
def test_a_named_page_is_built_alone():
    write("tale.html", page("Tale", {"Keep|map": "00"}))
    write("art/other.html", page("Other", {"Attic": ""}))
    write("art/old.tw2", ":: Loft\n")
    asciimap.build("tale.html", "art", output="play.html")
    assert names_in("play.html") == ["Keep"]


PRIVATE = picture("""
    :: Keep [map]
    HGVS
    legend:
    room H "Hall"
    room G "Gallery"
    room V "Zvault"
    room S "Study" passage="Zdraft"
    door H G
    door G V
    door V S locked until $lever or visited "Znote"
    scene H "Znote"
    reveal when not visited "Zdraft"
    stairs H "Zcrypt"
    stairs G "Tower"
    :: Above [map]
    T
    legend:
    room T "Tower"
    stairs T "Zvault"
    :: Zbelow [map Twine.private]
    CO
    legend:
    room C "Zcrypt"
    room O "Zossuary"
    door C O
    item C "Zbone"
    stairs O "Gallery"
    :: Zvault [Twine.private]
    :: Zdraft [Twine.private]
    :: Znote [Twine.private]
    {{display_map name="Keep" highlight="0,0"}}
    :: Tower
    """)


@pytest.mark.usefixtures("run")
def test_nothing_private_is_in_the_script(browser):
    write("src/story.twee", SETTINGS + ROOMS + PRIVATE)
    asciimap.build("src", output="out")
    script = Path("out/000-asciimap.twee").read_text()
    assert re.findall(r"\bZ[a-z]{4,}", script) == []
    assert all(name in script for name in ("Hall", "Study", "Tower"))
    built = asciimap.load("out")
    keep, above, _ = json.loads(asciimap.convert(built, "json"))["maps"]
    assert [stairs["to"] for stairs in keep["stairs"] + above["stairs"]] == ["Tower"]
    asciimap.build("src", output="out.twee")
    with Player(browser, extwee("out.twee", SUGARCUBE)) as player:
        player.sees("Hall", ["Hall"], hinted=["Gallery", "Unnamed room", "Study"])


@pytest.mark.usefixtures("run")
def test_a_story_whose_only_map_is_private_still_plays(browser):
    write("src/story.twee", SETTINGS + ROOMS + MAP.replace("[map]", "[map Twine.private]"))
    asciimap.build("src", output="out.twee", dock="top-left")
    with Player(browser, extwee("out.twee", SUGARCUBE)) as player:
        player.click("East")
        player.reads("West")
    assert "Gallery" not in text_of("out.twee").split(":: StoryTitle")[0]
