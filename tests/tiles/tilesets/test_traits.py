"""Frames, properties, shapes, flips and turns, from a tileset to Tiled's files."""

from itertools import product

import numpy as np
import pytest

from asciimap import tiles
from tests.support import write
from tests.tiles.helpers import AROUND, numbered_sheet, pixels, png, tiled, tileset
from tests.tiles.levels.levels import export, objects, read
from tests.tiles.test_fuzz import mutants, reads_some_and_refuses_some
from tests.tiles.tilesets.artist import MAP, TSX, write_artists_tileset
from tests.tiles.tilesets.test_corner_sets import random_map
from tests.tiles.tilesets.test_tiled_tilesets import terrain_set


def tile_at(level, layer, x):
    """What the tileset of a one-row level says of a cell's tile."""
    [data] = [each["data"] for each in level["layers"] if each["name"] == layer]
    return next((each for each in level["tilesets"][0]["tiles"] if each["id"] == data[x] - 1), {})


def picture_of(level, number):
    sheet = level["tilesets"][0]
    row, column = divmod(number, sheet["columns"])
    size = sheet["tilewidth"]
    return pixels(sheet["image"])[row * size :, column * size :][:size, :size]


def frames(level, tile):
    """The column and row on a numbered sheet, and the duration, of each frame."""
    return [
        (*picture_of(level, each["tileid"])[0, 0, :2].tolist(), each["duration"])
        for each in tile.get("animation", [])
    ]


def values(owner):
    return {each["name"]: each["value"] for each in owner.get("properties", [])}


def as_tiled_reads(path):
    tiled("tiled", "--embed-tilesets", "--export-map", "json", path, "theirs.json")
    return read("theirs.json")


@pytest.mark.parametrize("format", ["tmx", "tmj"])
def test_tiled_finds_what_the_artist_made(run, format):
    level = as_tiled_reads(export(run, MAP, tileset=write_artists_tileset(), output=f"a.{format}"))
    [sheet] = level["tilesets"]
    assert (sheet["tileoffset"], values(sheet)) == ({"x": 2, "y": -3}, {"author": "Me"})
    lava = tile_at(level, "lava", 0)
    assert (lava["type"], frames(level, lava)) == ("lava", [(0, 0, 100), (1, 1, 300)])
    assert [(each["type"], each["value"]) for each in lava["properties"]] == [
        ("int", -3),
        ("color", "#ff00ff00"),
        ("bool", True),
        ("string", "one\ntwo"),
        ("float", 0.5),
    ]
    rectangle, triangle, ellipse = tile_at(level, "ledge", 1)["objectgroup"]["objects"]
    assert [rectangle[key] for key in ("x", "y", "width", "height")] == [0, 8, 16, 8]
    assert [(each["x"], each["y"]) for each in triangle["polygon"]] == [(1, 1), (7, 1), (1, 7)]
    assert (ellipse["ellipse"], ellipse["x"], ellipse["width"]) == (True, 10, 6)
    assert tile_at(level, "ledge", 2) == {}  # The ladder opens a way over it.
    assert {"spare": "yes"} in map(values, sheet["tiles"])
    assert objects("theirs.json")[0]["properties"] == {"fuel": 9}


@pytest.mark.parametrize(
    ("old", "new", "output", "words"),
    [
        ('"damage" type="int"', '"damage" type="class"', "a.tmj", 'class property "damage"'),
        ('name="art"', 'objectalignment="top"', "a.tmx", "the object alignment"),
        ("<polygon", "<polyline", "a.tscn", "lines or points"),
        ('<object id="1"', '<object name="step"', "a.tscn", "names and properties"),
    ],
)
def test_what_is_left_out_is_named(run, old, new, output, words):
    for text, count in ((TSX, 0), (TSX.replace(old, new), 1)):
        result = run("tile", "--tileset", write_artists_tileset(text), "-o", output, stdin=MAP)
        assert (result.exit_code, result.stderr.count("ignored-setting")) == (0, count)
    assert words in result.stderr


def test_templates_cannot_pass_on_what_tiled_says_of_them(run):
    write_artists_tileset()
    write("a.toml", 'from = "art.tsx"\n[[terrain]]\nname = "a"\nglyphs = "#"\nlayout = "strip"')
    assert "is cut from" in run("tile", "--tileset", "a.toml", "-o", "a.tmj", stdin="#").stderr


def test_a_damaged_tileset_raises_only_our_error(run):
    def save(text):
        tiling = tiles.Tiling(MAP, tiles.load_tileset(write_artists_tileset(text)))
        return tiling.tileset.sheet()

    assert reads_some_and_refuses_some(save, mutants(TSX, 150))


def write_turnable_set(type, wangids, transformations):
    """A tile has a bright pixel towards each neighbour of its first colour, and a shape on it."""
    art = np.full((3, 3 * len(wangids), 4), (0, 0, 0, 255), np.uint8)
    described = ""
    for number, wangid in enumerate(wangids):
        bright = [
            (1 + dx, 1 + dy) for (dx, dy), color in zip(AROUND, wangid, strict=True) if color == 1
        ]
        for x, y in bright:
            art[y, 3 * number + x] = 255
        shapes = "".join(f'<object x="{x}" y="{y}" width="1" height="1"/>' for x, y in bright)
        described += f'<tile id="{number}"><objectgroup>{shapes}</objectgroup></tile>'
    write("art.png", png(art))
    write(
        "art.tsx",
        f'<tileset tilewidth="3" tileheight="3"><image source="art.png"/>{described}'
        f"<transformations {transformations}/>"
        f"<wangsets>{terrain_set(type, 'ab', dict(enumerate(wangids)))}</wangsets></tileset>",
    )
    return write("set.toml", 'from = "art.tsx"\nblank = "_"\n[[terrain]]\nname = "a"\nglyphs = "#"')


def on_sides(*words):
    return [[color for side in word for color in (int(side), 0)] for word in words]


@pytest.mark.parametrize(
    ("transformations", "drawn"),
    [
        ('rotate="1"', "2222 1222 1122 1212 1112 1111"),
        ('hflip="1" vflip="1"', "2222 1222 2122 1122 1212 2121 1112 1121 1111"),
    ],
)
def test_flips_and_turns_draw_the_states_that_a_set_lacks(run, transformations, drawn):
    text = random_map("#_")
    every_state = on_sides(*product("12", repeat=4))
    export(run, text, tileset=write_turnable_set("edge", every_state, ""), output="whole.png")
    path = write_turnable_set("edge", on_sides(*drawn.split()), transformations)
    export(run, text, tileset=path, output="turned.png")
    assert np.array_equal(pixels("turned.png"), pixels("whole.png"))

    level = read(export(run, text, tileset=path))
    for tile in level["tilesets"][0]["tiles"]:
        shapes = sorted([each["y"], each["x"]] for each in tile["objectgroup"]["objects"])
        assert shapes == np.argwhere(picture_of(level, tile["id"])[..., 0]).tolist()

    write_turnable_set("edge", on_sides(*drawn.split()), 'rotate="0"')
    assert "missing-state" in run("tile", "map.twee", "--tileset", path, "-o", "a.png").stderr


def test_a_corner_set_turns_too(run):
    def paint(words, transformations):
        wangids = [[0, *each[:-1]] for each in on_sides(*words)]
        path = write_turnable_set("corner", wangids, transformations)
        return pixels(export(run, random_map("#_"), tileset=path, output="a.png"))

    six = ["2222", "1222", "1122", "1212", "1112", "1111"]
    assert np.array_equal(paint(six, 'rotate="1"'), paint(product("12", repeat=4), ""))


def test_frames_move_a_layout_and_its_variants(run):
    path = tileset("""
        [[terrain]]
        name = "water"
        glyphs = "~"
        at = [1, 0]
        layout = "strip"
        variants = [{ at = [9, 1], state = 0, weight = 1000000 }]
        frames = [[1, 1], [2, 2]]
        duration = 80
    """)
    level = read(export(run, "~_~~~", tileset=path))
    assert frames(level, tile_at(level, "water", 0)) == [(9, 1, 80), (9, 2, 80), (10, 3, 80)]
    assert frames(level, tile_at(level, "water", 3)) == [(3, 0, 80), (3, 1, 80), (4, 2, 80)]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("frames = [[0, 4]]", "set.toml:7:1: error missing-state"),
        ("frames = [0, 1]", "Write frames = [[1, 0], [2, 0]]"),
        ("duration = 5", "no effect without frames"),
    ],
)
def test_a_mistake_in_frames_is_named(run, line, words):
    path = tileset(f'[[terrain]]\nname = "a"\nglyphs = "~"\n{line}')
    assert words in run("tile", "--tileset", path, "-o", "a.png", stdin="~").stderr


@pytest.mark.parametrize("name", ["dungeon", "meadow", "cave"])
def test_the_shipped_water_moves(run, name):
    level = read(export(run, ".~.", tileset=name))
    water = tile_at(level, "water", 1)
    first, second, *_ = (picture_of(level, each["tileid"]) for each in water["animation"])
    assert np.array_equal(first, picture_of(level, water["id"]))
    assert not np.array_equal(first, second)


def write_talker(properties):
    write("sheet.png", numbered_sheet(1, 1))
    terrain = '[[terrain]]\nname = "a"\nglyphs = "."\n'
    talker = f'[[object]]\nname = "b"\nglyphs = "@"\nproperties = {{ {properties} }}'
    return write("set.toml", f'tile = 2\nsheet = "sheet.png"\n{terrain}{talker}')


@pytest.mark.parametrize("format", ["tmx", "tmj"])
def test_a_property_keeps_its_line_breaks_and_tabs(run, format):
    path = write_talker(r'says = "Halt!\r\n\tWho goes?\n"')
    as_tiled_reads(export(run, ".@", tileset=path, output=f"a.{format}"))
    assert objects("theirs.json")[0]["properties"] == {"says": "Halt!\r\n\tWho goes?\n"}


def test_a_property_that_no_level_can_hold_is_named_with_the_reason(run):
    result = run("tile", "--tileset", write_talker(r'icon = "art\bat"'), "-o", "a.tmj", stdin=".")
    assert '"icon" holds the control character U+0008' in result.stderr
