import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from asciimap import tiles
from asciimap._tiles.exports import painting
from tests.support import ROOT, write
from tests.tiles.helpers import TILES, pixels, png, tiled

SAMPLES = {
    "dungeon": ["--tileset", "dungeon"],
    "meadow": ["--tileset", "meadow"],
    "cave": ["--tileset", "cave", "--border", "left,right,bottom"],
    "pond": ["--tileset", TILES / "pond.toml"],
}
TWO_LAYERS = """
tile = [6, 5]
sheet = "sheet.png"
[[terrain]]
name = "<below> & \\"co\\""
glyphs = "#."
layout = "0 0 0"
[[terrain]]
name = "above"
glyphs = "#"
layout = "nesw"
"""


def assert_picture_is_current(name, made):
    path = ROOT / "docs" / "images" / f"tiles-{name}.png"
    if os.environ.get("ASCIIMAP_REGENERATE"):
        write(path, Path(made).read_bytes())
    assert np.array_equal(pixels(path), pixels(made)), "stale; run with ASCIIMAP_REGENERATE=1"


@pytest.mark.parametrize("name", SAMPLES)
def test_the_pictures_in_the_docs_are_current(run, name):
    result = run("tile", TILES / f"{name}.txt", *SAMPLES[name], "--scale", 2, "-o", "a.png")
    assert (result.exit_code, result.output) == (0, "")
    assert_picture_is_current(name, "a.png")


def test_the_pictures_of_cutting_are_current(run):
    run("cut", TILES / "water.png", "--layout", "godot", "-o", "sheet.png")
    for name, source in (("strip", TILES / "water.png"), ("sheet", "sheet.png")):
        assert_picture_is_current(
            name, write("big.png", png(pixels(source).repeat(4, axis=0).repeat(4, axis=1)))
        )


def test_the_art_is_what_its_program_draws(tmp_path):
    subprocess.run([sys.executable, "-B", TILES / "art" / "draw.py", tmp_path], check=True)
    drawn = list(tmp_path.rglob("*.png"))
    assert len(drawn) == 6
    for path in drawn:
        assert np.array_equal(pixels(path), pixels(ROOT / path.relative_to(tmp_path))), path.name


@pytest.mark.parametrize("name", ["dungeon", "meadow", "cave"])
def test_the_built_in_tilesets_have_a_tile_for_everything(name):
    loaded = tiles.load_tileset(name)
    random = np.random.default_rng(0)
    for glyph in loaded.glyphs.strip():
        grid = random.choice([glyph, "."], (60, 60), p=[0.6, 0.4])
        findings = tiles.Tiling("\n".join(map("".join, grid)) + ".", loaded).findings
        assert [finding for finding in findings if finding.severity == "error"] == []


@pytest.mark.parametrize("name", SAMPLES)
def test_tiled_draws_our_tmx_like_our_png(run, name):
    for output in ("ours.png", "my maps/é & co.tmx"):
        run("tile", TILES / f"{name}.txt", *SAMPLES[name], "--seed", 5, "-o", output)
    Path("my maps").rename("moved")
    tiled("tmxrasterizer", "--no-smoothing", "moved/é & co.tmx", "theirs.png")
    assert np.array_equal(pixels("ours.png"), pixels("theirs.png"))


@pytest.mark.parametrize(("alphas", "tolerance"), [([0, 255, 255, 255], 0), (range(128, 256), 3)])
def test_tiled_agrees_on_art_of_many_colours(run, monkeypatch, alphas, tolerance):
    monkeypatch.setattr(painting, "_BAND_BYTES", 1000)
    random = np.random.default_rng(2)
    colors = random.integers(0, 256, (20, 24, 3))
    write("sheet.png", png(np.dstack([colors, random.choice(alphas, (20, 24))])))
    write("set.toml", TWO_LAYERS)
    write("map.txt", "\n".join(map("".join, random.choice(["#", ".", " "], (12, 12)))))
    for output in ("ours.png", "map.tmx"):
        run("tile", "map.txt", "--tileset", "set.toml", "-o", output)
    tiled("tmxrasterizer", "--no-smoothing", "map.tmx", "theirs.png")
    with Image.open("ours.png") as image:
        assert image.mode == "RGBA"
    assert abs(pixels("ours.png").astype(int) - pixels("theirs.png")).max() <= tolerance


def test_tiled_loads_the_terrain_sets_of_a_map(run):
    run("tile", TILES / "meadow.txt", *SAMPLES["meadow"], "-o", "map.tmx")
    tiled("tiled", "--export-tileset", "json", "map-tiles.tsx", "loaded.json")
    sets = json.loads(Path("loaded.json").read_text())["wangsets"]
    sizes = {each["name"]: len(each["wangtiles"]) for each in sets}
    assert sizes == {"water": 47 + 3, "road": 16, "bridge": 16, "wheat": 47, "fence": 16}


def test_scale_repeats_each_pixel(run):
    arguments = ("tile", TILES / "pond.txt", *SAMPLES["pond"], "--to", "png")
    small, large = (pixels(run(*arguments, "--scale", n).stdout_bytes) for n in (1, 3))
    assert np.array_equal(small.repeat(3, 0).repeat(3, 1), large)


def test_progress_counts_up_to_the_end(run):
    steps = []
    tiling = tiles.Tiling(("#." * 50 + "\n") * 100, tiles.load_tileset("dungeon"))
    tiles.save(tiling, "a.png", scale=2, progress=lambda *step: steps.append(step))
    assert len(steps) > 1
    assert steps == [(done + 1, len(steps)) for done in range(len(steps))]


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("-o a.png --scale 1000", "over the limit of 256 million"),
        ("-o a.jpg", "Name a .png, .tmx, .tmj"),
        ("-o a.tmx --scale 2", "Only a PNG"),
        ("--to tmx", "needs -o"),
        ("--to csv", "--to json"),
        ("", "Say what to write"),
        ("-o a.png --join 16", "cannot go with --tileset"),
        ("-o a.png --fill 0,0", "nothing to fill"),
    ],
)
def test_what_cannot_be_written_is_explained(run, flags, words):
    result = run("tile", "--tileset", "dungeon", *flags.split(), stdin="#.\n.#")
    assert (result.exit_code, list(Path().iterdir())) == (2, [])
    assert words in result.stderr
