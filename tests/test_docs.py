"""The docs' examples run, their links lead somewhere, and their pictures come from samples/."""

import io
import os
import re
import shlex
import shutil

import pytest
from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

import asciimap
from asciimap import View, tiles
from asciimap._render.theme import THEMES
from tests.player import SETTLED, Player, extwee, family
from tests.support import ROOT, SAMPLES, assert_current, write

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
IMAGES = ROOT / "docs/images"
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
regenerating = pytest.mark.skipif(
    not os.environ.get("ASCIIMAP_REGENERATE"),
    reason="screenshots depend on the machine's fonts; ASCIIMAP_REGENERATE=1 takes them again",
)


def blocks(page, *languages):
    found = re.findall(r"^```(\w+)\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)
    return [(language, code) for language, code in found if language in languages]


@pytest.mark.parametrize(
    "page", [p for p in PAGES if blocks(p, "sh", "python")], ids=lambda p: p.name
)
def test_examples_run(run, page):
    shutil.copytree(SAMPLES, "samples")
    for language, code in blocks(page, "sh", "python"):
        if language == "python":
            exec(code, {})
            continue
        for line in code.splitlines():
            name, *args = shlex.split(re.sub(r"\s+# .*", "", line))
            result = run(*args)
            assert (name, result.exit_code) == ("asciimap", 0), (line, result.stderr)


@each_page
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.is_file()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def test_the_sample_is_shown_as_it_is():
    assert ("text", (SAMPLES / "keep.twee").read_text()) in blocks(ROOT / "docs/maps.md", "text")


def test_the_finding_is_shown_as_check_prints_it(run):
    write("keep.twee", (SAMPLES / "keep.twee").read_text().replace("item H", "item V"))
    assert ("text", run("check", "keep.twee").stdout) in blocks(ROOT / "docs/check.md", "text")


def test_the_map_defaults_apply():
    [(_, defaults)] = blocks(ROOT / "docs/maps.md", "twee")
    world = asciimap.loads(f"{defaults}:: Cave [map]\n00\n")
    assert asciimap.check(world) == []
    assert asciimap.render_svg(world, View()) == asciimap.render_svg(
        asciimap.loads(":: Cave [map]\n00\n"),
        View(highlight_color="gold", block_width=32, block_height=32),
    )


def test_the_readme_lists_every_page():
    table = PAGES[0].read_text("utf-8").partition("## Manual")[2]
    assert [page.name for page in PAGES[1:] if f"](docs/{page.name})" not in table] == []


def test_every_picture_is_shown():
    text = "".join(page.read_text("utf-8") for page in PAGES)
    assert [path.name for path in IMAGES.iterdir() if f"images/{path.name})" not in text] == []


def test_the_public_api_is_the_documented_one():
    maps_part, _, tiles_part = (ROOT / "docs/python.md").read_text("utf-8").partition("## Tiles")
    documented = re.findall(r"^- `(\w+)", maps_part, re.MULTILINE)
    assert sorted(documented) == sorted(asciimap.__all__)
    assert all(getattr(asciimap, name).__doc__ for name in documented)
    assert [name for name in tiles.__all__ if not re.search(rf"`{name}[`(]", tiles_part)] == []


@pytest.mark.parametrize(
    ("name", "view"),
    [
        ("station.svg", View(map="Halcyon Station", spoilers=True)),
        (
            "deeps.svg",
            View(map="The Deeps", theme="light", grid=True, route=("Lift Foot", "Reactor")),
        ),
        *((f"theme-{name}.svg", View(map="The Deeps", theme=name)) for name in THEMES),
    ],
)
def test_pictures_are_current(name, view):
    assert_current(IMAGES / name, asciimap.render_svg(asciimap.load(SAMPLES / "station"), view))


def test_the_picture_of_the_chart_is_current():
    svg = asciimap.render_svg(asciimap.load(SAMPLES / "lighthouse.twee"))
    assert_current(IMAGES / "chart.svg", svg)


def test_the_picture_of_the_land_is_current():
    twee = asciimap.draft(asciimap.load(SAMPLES / "island.twee"))
    land = asciimap.loads(twee.replace(":: Map ", ":: Gull Rock "))
    assert_current(IMAGES / "land.svg", asciimap.render_svg(land, View(theme="parchment")))


def test_the_picture_of_the_keep_is_current():
    keep = asciimap.load(SAMPLES / "keep.twee")
    assert_current(IMAGES / "keep.svg", asciimap.render_svg(keep, View()))


def test_the_picture_of_a_draft_is_current():
    maps = asciimap.loads(asciimap.draft(asciimap.load(SAMPLES / "station/story.twee")))
    assert_current(IMAGES / "draft.svg", asciimap.render_svg(maps, View(map="Ground floor")))


@pytest.mark.usefixtures("run")
@pytest.mark.parametrize("story_format", ["sugarcube-2.31.1", "harlowe-3.1.0"])
def test_the_grid_game_plays(browser, story_format):
    game = (SAMPLES / f"games/grid-{family(story_format)}.twee").read_text("utf-8")
    data = '{"ifid": "6B1F0C52-7A3E-4D19-9C84-2E5A7D90B3F4", "start": "Walk"}'
    cave = (SAMPLES / "cave.txt").read_text()
    write("s.twee", f"{game}:: StoryTitle\nCave\n:: StoryData\n{data}\n:: Cave [map]\n{cave}")
    assert asciimap.build("s.twee", output="built.twee") == []
    with Player(browser, extwee("built.twee", story_format)) as player:
        player.click("East")
        player.page.get_by_role("img", name="You are in cell 2,1.").wait_for()
        player.click("South")
        spoken = "You are in cell 2,2. Exits: north; east (unexplored); south (unexplored); west"
        player.page.get_by_role("img", name=spoken).wait_for()


@regenerating
def test_screenshots_of_a_story_that_gains_its_map(browser, run):
    shutil.copytree(SAMPLES, "samples")
    (_, commands), *_ = blocks(PAGES[0], "sh")
    for line in commands.splitlines():
        assert run(*shlex.split(line)[1:]).exit_code == 0
    with Player(browser, extwee("built.twee", "sugarcube-2.31.1"), 375, 540, scale=1.5) as player:

        def save(name):
            player.page.mouse.move(0, 100)
            player.page.evaluate(SETTLED)
            player.page.screenshot(path=IMAGES / name, animations="disabled")

        for label in ("North", "West", "North", "East", "South"):
            player.click(label)
        player.page.get_by_role("button", name="Village").click()
        save("story-with-map.png")
        player.page.get_by_label("Full-screen map").click()
        save("story-full-map.png")

        shutil.copy("samples/island.twee", "island.twee")
        player.page.goto(extwee("island.twee", "sugarcube-2.31.1").as_uri())
        player.page.locator(".passage").wait_for()
        player.page.evaluate("SugarCube.Engine.play('Village')")
        player.settle()
        save("story.png")


@regenerating
@pytest.mark.usefixtures("run")
def test_screenshot_of_the_minimap(browser):
    asciimap.build(SAMPLES / "station", output="built.twee")
    with Player(browser, extwee("built.twee", "sugarcube-2.31.1"), 1200, 700, scale=1.5) as player:
        for label in (
            "south",
            "South",
            "East",
            "East",
            "The quarters",
            "floor panel",
            "North",
            "East",
            "East",
        ):
            player.click(label)
        assert player.page.locator(".here").get_attribute("data-room") == "Garden"
        box = player.page.locator(".passage").bounding_box()
        clip = {
            "x": box["x"] - 24,
            "y": box["y"] - 20,
            "width": box["width"] + 48,
            "height": box["height"] + 44,
        }
        player.page.screenshot(path=IMAGES / "minimap.png", clip=clip, animations="disabled")


@regenerating
@pytest.mark.usefixtures("run")
def test_screenshot_of_the_full_screen_map(browser):
    asciimap.build(SAMPLES / "station", output="built.twee")
    with Player(browser, extwee("built.twee", "sugarcube-2.31.1"), 1200, 660, scale=1.25) as player:
        for label in ("south", "South", "East", "East", "The quarters", "floor panel"):
            player.click(label)
        for label in ("North", "East", "East"):
            player.click(label)
        player.page.get_by_label("Full-screen map").last.click()
        assert player.page.locator("dialog .caption").inner_text() == "Garden"
        player.page.mouse.move(0, 0)
        player.page.screenshot(path=IMAGES / "full-map.png", animations="disabled")


@regenerating
def test_screenshot_of_the_terminal(browser):
    world = asciimap.load(SAMPLES / "station")
    console = Console(record=True, width=100, file=io.StringIO())
    console.print(
        Text.from_ansi(asciimap.render_text(world, View(map="The Deeps"), width=100, ansi=True))
    )
    frame = (
        "<pre style='display:inline-block;margin:0;padding:16px;background:#0b0c16;color:#e4e2f2;"
    )
    frame += 'font:14px/16px "DejaVu Sans Mono"\'>{code}</pre>'
    page = browser.new_page()
    page.set_content(console.export_html(theme=MONOKAI, inline_styles=True, code_format=frame))
    assert "Crystal Cavern" in page.inner_text("pre")
    page.locator("pre").screenshot(path=IMAGES / "terminal.png")
    page.close()
