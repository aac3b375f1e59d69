"""Tiled reads our levels, and the guard knows them."""

from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import asciimap
from asciimap import tiles
from tests.support import SAMPLES, write
from tests.tiles.helpers import TILES, numbered_sheet, pixels, tiled, tileset
from tests.tiles.levels.levels import export, objects, read

FORMATS = ("tmx", "tmj", "tscn")
LEVELS = {
    "keep": [SAMPLES / "keep.twee", "--tileset", "dungeon", "--expand", 3],
    "deeps": [SAMPLES / "station", "--map", "The Deeps", "--tileset", "meadow", "--expand", 2],
    "dungeon": [TILES / "dungeon.txt", "--tileset", "dungeon"],
    "meadow": [TILES / "meadow.txt", "--tileset", "meadow"],
    "cave": [TILES / "cave.txt", "--tileset", "cave"],
}
AWKWARD = "<tw-storydata> & 'é' \\ [a] %b/c.d: asciimap checksum 00000000 \"q\""
AWKWARD_MAP = 'A\nlegend:\nroom A "{0}"\nitem A "{0}"'.format(
    AWKWARD.replace("\\", "\\\\").replace('"', '\\"')
)
FLOORS = ":: Up [map]\n#.@\n:: a/b [map]\n#..\n:: tiles [map]\n00\n"


def names():
    return sorted(path.name for path in Path().iterdir())


@pytest.mark.parametrize("name", LEVELS)
def test_tiled_draws_both_formats_like_our_png(run, name):
    for format in ("png", "tmj", "tmx"):
        assert run("tile", *LEVELS[name], "-o", f"é & co.{format}").exit_code == 0
    for format in ("tmj", "tmx"):
        tiled("tmxrasterizer", "--no-smoothing", f"é & co.{format}", f"{format}.png")
        assert np.array_equal(pixels("é & co.png"), pixels(f"{format}.png"))


def test_tiled_finds_the_same_level_in_both_formats(run):
    for format in ("tmj", "tmx"):
        level = export(run, AWKWARD_MAP, "--expand", 2, output=f"a.{format}")
        tiled("tiled", "--embed-tilesets", "--export-map", "json", level, f"{format}.json")
    from_tmj, from_tmx = read("tmj.json"), read("tmx.json")
    # Only the TMX file has a hidden layer of tiles for the item, which takes a layer's id.
    assert from_tmx["layers"].pop(-2)["name"] == "chest"
    from_tmx["layers"][-1]["id"] -= 1
    from_tmx["nextlayerid"] -= 1
    assert from_tmj == from_tmx
    assert [each["name"] for each in objects("tmx.json")] == [AWKWARD, AWKWARD]
    solid = next(tile for tile in read("tmx.json")["tilesets"][0]["tiles"] if "properties" in tile)
    assert solid["properties"] == [{"name": "solid", "type": "bool", "value": True}]
    [shape] = solid["objectgroup"]["objects"]
    assert [shape[key] for key in ("x", "y", "width", "height")] == [0, 0, 16, 16]


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("text", [AWKWARD_MAP, f":: A [map]\n00\n:: B [map]\n{AWKWARD_MAP}"])
def test_a_second_run_replaces_our_files_and_keeps_an_edited_one(run, format, text):
    export(run, text, "--expand", 2, output=f"é.{format}")
    before = names()
    export(run, text, "--expand", 3, tileset="meadow", output=f"é.{format}")
    assert names() == before

    # An editor drops the checksum when it saves.
    level = sorted(Path().glob(f"*.{format}"))[-1]
    edited = level.read_bytes().replace(b"asciimap checksum", b"saved")
    write(level, edited)
    export(run, text, "--expand", 2, output=f"é.{format}")
    assert Path(f"{level}.bak").read_bytes() == edited


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("other", ["a-tiles.png", "a-Up.{}"])
def test_a_file_that_the_user_did_not_name_is_not_replaced(run, format, other):
    path = write(other.format(format), "mine")
    result = run("tile", "--tileset", "dungeon", "-o", f"a.{format}", stdin=FLOORS)
    assert (result.exit_code, path.read_text(), names()) == (2, "mine", [path.name])


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        (["-o", "a.tmj"], ["a-Up.tmj", "a-a_b.tmj", "a-tiles-2.tmj", "a-tiles.png"]),
        (["-o", "a.png", "--map", "Up", "--map", "tiles"], ["a-Up.png", "a-tiles-2.png"]),
        (["-o", "a.json", "--map", "Up", "--map", "a/b"], ["a-Up.json", "a-a_b.json"]),
        (["-o", "a.png", "--map", "Up", "--map", "Up"], ["a.png"]),
    ],
)
def test_each_map_gets_a_file(run, flags, expected):
    for name in ("dungeon", "meadow"):
        result = run("tile", "--tileset", name, *flags, stdin=FLOORS)
        assert (result.exit_code, names()) == (0, expected), result.stderr


def test_only_a_passage_that_is_no_map_at_all_is_left_out_and_warned_of(run):
    story = FLOORS + ":: Notes [map]\nDraw the cellar here later.\n"
    result = run("tile", "--tileset", "dungeon", "-o", "a.png", stdin=story)
    assert (result.exit_code, names()) == (0, ["a-Up.png", "a-a_b.png", "a-tiles-2.png"])
    [warning] = result.stderr.splitlines()
    assert "Notes" in warning


def test_prose_does_not_count_as_a_second_map(run):
    story = ":: Up [map]\n#.@\n:: Notes [map]\nThe old floor is to go here.\n"
    assert run("tile", "--tileset", "dungeon", "--play", "a.html", stdin=story).exit_code == 0


PRIVATE = """\
:: Up [map]
A
legend:
room A "Hall"
stairs A "Spoiler"
:: Draft [map Twine.private]
B
legend:
room B "Spoiler"
"""


@pytest.mark.parametrize("more", ["", ":: Yard [map]\n00\n"], ids=["one map", "two maps"])
@pytest.mark.parametrize(
    "command", ["tile --tileset dungeon --expand 2 -o a.tmj", "convert --to json -o a.json"]
)
def test_a_private_map_is_left_out_unless_it_is_named(run, command, more):
    def written():
        return "".join(path.name + path.read_text() for path in Path().glob("a*.*[jn]"))

    result = run(*command.split(), stdin=PRIVATE + more)
    assert (result.exit_code, result.stderr.count('left out: "Draft"')) == (0, 1)
    assert [word in written() for word in ("Hall", "Spoiler", "Draft")] == [True, False, False]
    assert run(*command.split(), "--map", "Draft", stdin=PRIVATE + more).exit_code == 0
    assert "Spoiler" in written()


def test_a_story_whose_only_map_is_private_says_so(run):
    result = run("tile", "--tileset", "cave", "-o", "a.png", stdin=":: A [map Twine.private]\n#.")
    assert (result.exit_code, names()) == (2, [])
    assert "name it with --map" in result.stderr


@pytest.mark.parametrize(
    "flags",
    [
        ["--glyphs", "#"],
        ["--tileset", "dungeon", "--to", "json"],
        ["--tileset", "dungeon", "-o", "a.png", "--play", "a.html"],
    ],
)
def test_a_second_map_is_never_dropped_in_silence(run, flags):
    result = run("tile", *flags, "--map", "Up", "--map", "a/b", stdin=FLOORS)
    assert (result.exit_code, names()) == (2, [])
    assert "Several maps" in result.stderr


@pytest.mark.parametrize("format", FORMATS)
def test_python_writes_what_the_command_does(run, format):
    run("tile", SAMPLES / "station", "--tileset", "dungeon", "--expand", 2, "-o", f"cli/a.{format}")
    dungeon = tiles.load_tileset("dungeon")
    maps = asciimap.load(SAMPLES / "station").maps
    paths = tiles.save([tiles.Tiling(map, dungeon, expand=2) for map in maps], f"a.{format}")
    expected = {path.name: path.read_bytes() for path in Path("cli").iterdir()}
    assert {path.name: path.read_bytes() for path in paths} == expected


def test_an_edit_from_python_is_in_the_level(run):
    tiling = tiles.Tiling("#..", tiles.load_tileset("dungeon"))
    tiling.set(2, 0, "@")
    tiles.save(tiling, "a.tmj")
    assert [(each["type"], each["at"]) for each in objects("a.tmj")] == [("start", (2, 0))]


def test_levels_of_two_tilesets_cannot_share_a_sheet(run):
    tilings = [tiles.Tiling("#..", tiles.load_tileset(name)) for name in ("dungeon", "cave")]
    with pytest.raises(asciimap.AsciimapError, match="several tilesets"):
        tiles.save(tilings, "a.tmj")


def test_a_corner_set_lies_half_a_tile_off_and_its_cells_are_solid(run):
    path = tileset('[[terrain]]\nname = "water"\nglyphs = "~"\nlayout = "corners"\nsolid = true')
    for format in FORMATS:
        export(run, "_~_\n~~_", tileset=path, output=f"a.{format}")
    art, cells, _ = read("a.tmj")["layers"]
    assert (art["width"], art["offsetx"], art["offsety"]) == (4, -1, -1)
    assert np.array_equal(np.sign(cells["data"]), [0, 1, 0, 1, 1, 0])
    [solid] = read("a.tmj")["tilesets"][0]["tiles"]
    assert solid["id"] + 1 == max(cells["data"])
    assert "position = Vector2(-1, -1)\ntile_map_data" in Path("a.tscn").read_text()
    for format in ("tmj", "tmx"):
        tiled("tmxrasterizer", "--no-smoothing", f"a.{format}", f"{format}.png")
    assert np.array_equal(pixels("tmj.png"), pixels("tmx.png"))


def test_a_sheet_with_padding_keeps_its_tiles_in_place(run):
    write("sheet.png", numbered_sheet(3, 3, size=4))
    terrain = '[[terrain]]\nname = "floor"\nglyphs = "."\nlayout = "0 0 0"\n'
    bat = '[[object]]\nname = "bat"\nglyphs = "b"\nover = "."\nat = [2, 2]\n'
    write("set.toml", f'tile = 2\nmargin = 1\nspacing = 2\nsheet = "sheet.png"\n{terrain}{bat}')
    for format in ("png", "tmj", "tscn"):
        export(run, "...b\nb...", tileset="set.toml", output=f"a.{format}")
    tiled("tmxrasterizer", "--no-smoothing", "a.tmj", "theirs.png")
    assert np.array_equal(pixels("a.png"), pixels("theirs.png"))
    assert "region_rect = Rect2(5, 5, 2, 2)" in Path("a.tscn").read_text()
    assert pixels("a-tiles.png")[5, 5].tolist() == [2, 2, 0, 255]


def test_a_tmx_keeps_the_tile_layers_of_objects_but_hides_them(run):
    assert run("tile", "--tileset", "dungeon", "-o", "a.tmx", stdin=".C>@").exit_code == 0
    layers = {layer.get("name"): layer for layer in ElementTree.parse("a.tmx").iter("layer")}
    for x, name in enumerate(["chest", "stairs", "knight"], 1):
        numbers = [int(number) for number in layers[name].findtext("data").split(",")]
        assert (np.flatnonzero(numbers).tolist(), layers[name].get("visible")) == ([x], "0")
