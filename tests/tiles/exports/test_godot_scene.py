"""Real Godot 4 loads our scenes, and plays the game in samples/games."""

import os
from contextlib import chdir
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

from asciimap._cli.group import cli
from tests.support import SAMPLES, write
from tests.tiles.exports.games import FIRST_LEVELS, PLAYS, write_levels
from tests.tiles.exports.godot import import_project, running_godot
from tests.tiles.exports.test_level_files import AWKWARD, AWKWARD_MAP, LEVELS
from tests.tiles.helpers import TILES, numbered_sheet, pixels
from tests.tiles.levels.levels import drawn, export, objects, solid_tiles
from tests.tiles.tilesets.artist import MAP, write_artists_tileset

QUOTE = "" if os.name == "nt" else '"'
"""Windows has no file names with one."""


def solid_cells(godot, height, width, within=(7.3, 8.6)):
    """The point is off centre, since one on the seam between two polygons is in neither."""
    points = [(16 * x + within[0], 16 * y + within[1]) for y, x in np.ndindex(height, width)]
    # Godot reads a line of limited length.
    parts = (godot("are_solid", points[at : at + 50]) for at in range(0, len(points), 50))
    return np.concatenate(list(parts)).reshape(height, width)


def write_scenes(run):
    for name in PLAYS:
        write_levels(run, name, "tscn")
    for name, arguments in LEVELS.items():
        for output in (f".other/{name}.png", f".other/{name}.tmj", f"{name}.tscn"):
            run("tile", *arguments, "-o", output)

    export(run, MAP, tileset=write_artists_tileset(), output="art.tscn")
    export(run, AWKWARD_MAP, "--expand", 2, output=f"a{QUOTE}b.tscn")
    assert run("cut", TILES / "water.png", "-o", f"c{QUOTE}d.tres").exit_code == 0

    write("sheet.png", numbered_sheet(4, 4, size=16))
    write(
        "set.toml",
        'tile = 16\nsheet = "sheet.png"\nblank = "_"\n'
        '[[terrain]]\nname = "water"\nglyphs = "~="\nlayout = "corners"\nsolid = true\n'
        '[[terrain]]\nname = "bridge"\nglyphs = "="\nsolid = false\n',
    )
    export(run, "~~=~~____\n_~=~_____\n_________", tileset="set.toml", output="corners.tscn")


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """An import takes seconds, so one project holds the scenes of all these tests."""
    folder = tmp_path_factory.mktemp("godot")
    with chdir(folder):
        write_scenes(lambda *args: CliRunner().invoke(cli, list(map(str, args))))
        import_project()
    return folder


@pytest.fixture
def godot(project, monkeypatch):
    monkeypatch.chdir(project)
    with running_godot() as godot:
        yield godot


@pytest.mark.parametrize("name", PLAYS)
def test_walls_and_locks_hold_and_keys_open(godot, name):
    code = (SAMPLES / "games/godot-game.gd").read_text("utf-8")
    write("game.gd", code.replace("level.tscn", f"{FIRST_LEVELS[name]}.tscn"))
    godot("start")
    PLAYS[name](godot)


def test_a_scene_has_the_pixels_the_walls_and_the_objects_of_the_other_formats(godot):
    for name in LEVELS:
        godot("open", f"{name}.tscn")
        ours, solid = pixels(f".other/{name}.png"), solid_tiles(f".other/{name}.tmj")
        godot("picture", ours.shape[1], ours.shape[0])
        assert np.array_equal(pixels("by-godot.png"), ours), name
        for number, each in enumerate(objects(f".other/{name}.tmj")):
            marker = f'get_node("objects").get_child({number})'
            x, y = each["at"]
            centre = [x * 16 + each["width"] / 2, y * 16 + each["height"] / 2]
            parts = ("position.x", "position.y", "get_groups()", 'get_meta("properties")')
            answers = [godot("ask", f"{marker}.{part}") for part in parts]
            assert answers == [*centre, [each["type"]], each["properties"]]
            solid[int(y), int(x)] |= each["properties"].get("solid", False)
        assert drawn(solid_cells(godot, *solid.shape)) == drawn(solid), name


def test_what_the_artist_made_and_awkward_names_reach_godot(godot):
    godot("open", "art.tscn")
    layer = 'get_node("lava")'
    lava = f"{layer}.get_cell_tile_data(Vector2i(0, 0))"
    keys = ("type", "damage", "hot", "note", "speed")
    data = [godot("ask", f'{lava}.get_custom_data("{key}")') for key in keys]
    assert data == ["lava", -3, True, "one\ntwo", 0.5]
    assert godot("ask", f'{lava}.get_custom_data("glow").to_html()') == "00ff00ff"
    assert godot("ask", f"[{lava}.probability, {lava}.texture_origin]") == [0.25, "(-2, 3)"]
    atlas = f"{layer}.tile_set.get_source(0)"
    frame = f"({layer}.get_cell_atlas_coords(Vector2i(0, 0)), 1)"
    assert godot("ask", f"{atlas}.get_tile_animation_frame_duration{frame}") == pytest.approx(0.3)
    x, y = (godot("ask", f"{atlas}.get_tile_texture_region{frame}.position.{n}") for n in "xy")
    assert pixels("art-tiles.png")[y, x].tolist() == [1, 1, 0, 255]
    assert godot("ask", f'{layer}.tile_set.get_meta("properties")') == {"author": "Me"}
    assert godot("ask", 'get_node("objects/torch/picture").is_playing()')

    # The ledge's rectangle, triangle, ellipse and gap; the same by the ladder; the torch.
    ledge = [(8, 12), (2, 2), (13, 3), (8, 5)]
    places = [(16 * cell + x, y) for cell in (1, 2) for x, y in ledge] + [(56, 8), (50, 8)]
    solid = godot("are_solid", [(x + 2, y - 3) for x, y in places])
    assert drawn([solid]) == "###.....#.\n"

    godot("open", f"a{QUOTE}b.tscn")
    markers = [f'get_node("objects").get_child({number})' for number in range(2)]
    assert [godot("ask", f'{each}.get_meta("name")') for each in markers] == [AWKWARD] * 2
    allowed = "<tw-storydata> & 'é' \\ [a] _b_c_d_ asciimap checksum 00000000 _q_"
    assert [godot("ask", f"{each}.name") for each in markers] == [allowed, f"{allowed} 2"]
    cut = f"ResourceLoader.load('res://c{QUOTE}d.tres').get_source(0)"
    assert godot("ask", f"[{cut}.get_tiles_count(), {cut}.texture.get_width()]") == [47, 128]


def test_a_corner_terrain_collides_where_it_is_typed_and_where_it_is_painted_later(godot):
    godot("open", "corners.tscn")
    for within in [(2, 2), (14, 2), (2, 14), (14, 14)]:
        assert drawn(solid_cells(godot, 3, 9, within)) == "##.##....\n.#.#.....\n.........\n"
    godot("paint", "water", [(7, 1), (8, 1), (7, 2), (8, 2)], 0)
    assert solid_cells(godot, 3, 9)[1, 7]


def test_a_level_too_wide_for_godot_is_refused(run):
    result = run("tile", write("a.txt", "#." * 16385), "--tileset", "dungeon", "-o", "a.tscn")
    assert (result.exit_code, Path("a.tscn").exists()) == (2, False)
    assert "32,768" in result.stderr
