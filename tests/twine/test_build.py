"""What `build` writes, and what it never touches."""

from pathlib import Path

import pytest

import asciimap
from tests.support import SAMPLES, write

KEEP = (SAMPLES / "keep.twee").read_text()
BARE = ":: Keep [map]\nxx9cxxxxx\nxx16x98cx\nba2aa226x\n"
PAGE = (
    '<!DOCTYPE html><script>"<tw-storydata>"</script>\n<tw-storydata name="T" startnode="1">'
    '<tw-passagedata pid="1" name="M" tags="map">0&amp;0\n000</tw-passagedata></tw-storydata>'
)


def tree(folder):
    paths = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_a_merged_file(run):
    write("src/a.twee", "\ufeffnotes\r\n" + KEEP.replace("\n", "\r\n").rstrip())
    write("src/b/c.tw", "\ufeffmore notes\n:: Hint [widget]\n")
    write("src/d.css", "::selection { color: red }")
    before = tree("src")
    assert run("build", "src", "-o", "out.twee").exit_code == 0
    script, rest = Path("out.twee").read_text().split("*/\n\n:: ", 1)
    assert script.startswith(":: asciimap minimap [script]\n")
    assert (
        ":: " + rest
        == BARE + "\n:: Hint [widget]\n\n:: d.css [stylesheet]\n ::selection { color: red }\n"
    )
    assert tree("src") == before


@pytest.mark.parametrize(("first", "second"), [("a.twee", "b.twee"), ("a", "b")])
def test_building_an_output_again_changes_nothing(run, first, second):
    run("build", SAMPLES / "station", "-o", f"one/{first}")
    assert run("build", f"one/{first}", "-o", f"two/{second}").exit_code == 0
    assert list(tree("one").values()) and sorted(tree("one").values()) == sorted(
        tree("two").values()
    )
    source, built = asciimap.load(SAMPLES / "station"), asciimap.load(f"one/{first}")
    assert asciimap.convert(built, "json") == asciimap.convert(source, "json")


def test_a_built_grid_that_was_edited_is_an_error(run):
    run("build", write("k.twee", KEEP), "-o", "out.twee")
    write("out.twee", Path("out.twee").read_text().replace("xx9cxxxxx", "xx9c0xxxx"))
    assert "error edited-build" in run("check", "out.twee").stdout


def test_errors_stop_a_build_unless_told_otherwise(run):
    write("s.twee", KEEP.replace('item H "brass key"', ""))
    result = run("build", "s.twee", "-o", "out.twee")
    assert (result.exit_code, Path("out.twee").exists()) == (1, False)
    assert "unobtainable-key" in result.stderr
    assert run("build", "s.twee", "-o", "a.twee", "--no-check").exit_code == 0
    assert run("build", "s.twee", "-o", "b.twee", "--ignore", "unobtainable-key").exit_code == 0


def test_a_mirror_deletes_its_own_stale_files_alone(run):
    write("src/keep.twee", KEEP)
    write("src/art/old/a.png", b"\x89\0")
    write("src/.git/config", "")
    write("out/mine.txt", "mine")
    run("build", "src", "-o", "out")
    assert tree("out")["art/old/a.png"] == b"\x89\0"
    assert tree("out")["keep.twee"] == BARE.encode()
    Path("src/art/old/a.png").rename("src/art/b.png")
    write("victim.txt", "")
    write("out/.asciimap-build", Path("out/.asciimap-build").read_text() + "../victim.txt\n")
    run("build", "src", "-o", "out")
    assert set(tree("out")) == {
        ".asciimap-build",
        "000-asciimap.twee",
        "art/b.png",
        "keep.twee",
        "mine.txt",
    }
    assert (Path("victim.txt").exists(), Path("out/art/old").exists()) == (True, False)


@pytest.mark.parametrize("output", ["src/out", "src/out.twee"])
def test_an_output_inside_the_sources_is_not_read_back(run, output):
    write("src/keep.twee", KEEP)
    run("build", "src", "-o", output)
    first = tree("src")
    assert run("build", "src", "-o", output).exit_code == 0
    assert tree("src") == first
    assert run("check", "--strict", "src").exit_code == 0


@pytest.mark.parametrize(
    ("source", "output"),
    [
        ("src", "src"),
        ("src", "src/more.twee"),
        ("src/keep.twee", "src"),
        ("src/keep.twee", "src/keep.twee"),
        ("src", "other"),
        ("src", "s.html"),
    ],
)
def test_no_slip_in_the_output_costs_a_file(run, source, output):
    write("src/keep.twee", KEEP)
    write("src/more.twee", ":: Chapter\nMonths of work")
    write("other/keep.twee", ":: Older\nMore work")
    before = tree(".")
    assert run("build", source, "-o", output).exit_code == 2
    assert tree(".") == before


def test_the_authors_files_beside_a_build_are_still_sources(run):
    write("src/keep.twee", KEEP)
    write("src/more/two.twee", ":: Two\n:: StoryInit\n")
    run("build", "src", "-o", "src/more")
    run("build", write("one.twee", ":: M [map]\n0\n:: StoryInit\n"), "-o", "src/adopted.twee")
    world = asciimap.load("src")
    assert [map.name for map in world.maps] == ["M", "Keep"]
    assert "Two" in world.passages


def test_a_page_that_no_build_made_is_kept(run):
    other = write("index.html", "<p>Mine</p>")
    assert run("build", write("s.html", PAGE), "-o", other).exit_code == 0
    assert Path("index.html.bak").read_text() == "<p>Mine</p>"


def test_a_page_changes_only_in_its_maps_and_script(run):
    write("s.html", PAGE)
    assert run("derive", "s.html").stdout == PAGE.replace("0&amp;0\n000", "d&amp;d\n3a6")
    run("build", "s.html", "-o", "out.html")
    out = Path("out.html").read_text()
    assert out.startswith(PAGE.replace("0&amp;0\n000", "dxd\n3a6").removesuffix("</tw-storydata>"))
    assert out.endswith("*/\n</script></tw-storydata>")


@pytest.mark.parametrize("page", ["<html></html>", PAGE + PAGE, PAGE[:-20]])
def test_a_page_must_hold_one_whole_story(run, page):
    assert "error not-a-story" in run("check", write("s.html", page)).stderr


@pytest.mark.parametrize("line_break", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("line", ["", "é", "“A” " * 3000], ids=["blank", "short", "long"])
def test_a_long_story_keeps_every_line(line, line_break):
    prose = ":: Long\n" + f"{line}\n" * (20_000 // (len(line) + 1)) + "End\n\n"
    write("a.twee", (prose + KEEP).replace("\n", line_break))
    asciimap.build("a.twee", output="out.twee")
    assert Path("out.twee").read_bytes().endswith(f"*/\n\n{prose}{BARE}".encode())


def test_a_map_that_is_also_tagged_as_a_script_is_built_as_a_map():
    write("a.twee", ":: M [map script]\n00\n")
    asciimap.build("a.twee", output="out.twee")
    assert Path("out.twee").read_text().endswith("*/\n\n:: M [map script]\nbe\n")
