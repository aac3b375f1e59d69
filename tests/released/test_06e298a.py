"""What commit 06e298a wrote must always open: scenes, paths, conditions, objects and a draft.

It ran each of `COMMANDS` in the folder of that name. Never regenerate or edit those files.
"""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

import asciimap
from tests.tiles.helpers import pixels, tiled
from tests.workspace.disk import backups, succeed

COMMANDS = [
    "build sources/station -o written/story.twee --dock top-right --travel visited",
    "build sources/station -o written/mirror",
    "build sources/page.html sources/mill.twee -o written/page.html --dock top-right",
    "convert sources/station --to json -o written/station.json",
    "convert sources/mill.twee --to json -o written/mill.json",
    "render sources/mill.twee -o written/mill.svg",
    "draft sources/station/story.twee -o written/draft.twee",
    "convert written/draft.twee --to json -o written/draft.json",
    "tile sources/pond.txt --tileset sources/pond.toml -o written/pond.tmx",
    "tile sources/mill.twee --tileset sources/pond.toml --expand 2 -o written/level.tmj",
]
BUILDS = {"story.twee": "station.json", "mirror": "station.json", "page.html": "mill.json"}
MAPS = {f"written/{name}": expected for name, expected in BUILDS.items()} | {
    "sources/station": "station.json",
    "written/station.json": "station.json",
    "sources/mill.twee": "mill.json",
    "written/draft.twee": "draft.json",
}


@pytest.fixture(autouse=True)
def copy_of_the_files(run):
    shutil.copytree(Path(__file__).with_name("06e298a"), ".", dirs_exist_ok=True)


def maps_in(path):
    return json.loads(asciimap.convert(asciimap.load(path), "json"))


def stored(name):
    return json.loads(Path("written", name).read_text("utf-8"))


@pytest.mark.parametrize(("path", "expected"), MAPS.items())
def test_the_map_opens_with_its_whole_legend(path, expected):
    assert maps_in(path) == stored(expected)
    assert not asciimap.load(path).findings


@pytest.mark.parametrize(("name", "expected"), BUILDS.items())
def test_a_build_can_be_checked_and_built_again(run, name, expected):
    succeed(run, f"check written/{name}")
    succeed(run, f"build written/{name} -o {name} --dock top-right")
    assert maps_in(name) == stored(expected)
    files = sorted(Path(name).iterdir()) if name == "mirror" else [Path(name)]
    assert sum(file.read_text("utf-8").count("begin generated") for file in files) == 1


@pytest.mark.parametrize("command", [COMMANDS[n] for n in (0, 1, 2, 5, 8)])
def test_an_output_with_a_checksum_is_still_known_as_our_own(run, command):
    succeed(run, command)
    assert backups() == {}


def test_a_draft_keeps_its_rooms_and_gains_a_new_one(run):
    story = Path("sources/station/story.twee")
    text = story.read_text("utf-8").replace(":: Airlock\n", ":: Airlock\n[[Up->Roof]]\n")
    story.write_text(f"{text}\n:: Roof\n[[Down->Airlock]]\n", "utf-8")
    succeed(run, f"{COMMANDS[6]} --update")

    def room_names(world):
        return {room["name"] for map in world["maps"] for room in map["rooms"]}

    assert room_names(maps_in("written/draft.twee")) >= {*room_names(stored("draft.json")), "Roof"}


def test_a_tileset_with_objects_paints_the_same_level(run):
    Path("new").mkdir()
    succeed(run, COMMANDS[9].replace("written/", "new/"))
    level = json.loads(Path("new/level.tmj").read_text("utf-8"))
    assert level["layers"] == stored("level.tmj")["layers"]


def test_tiled_draws_the_objects_as_we_do(run):
    tiled("tmxrasterizer", "written/pond.tmx", "by-tiled.png")
    succeed(run, "tile sources/pond.txt --tileset sources/pond.toml -o by-us.png")
    assert np.array_equal(pixels("by-tiled.png"), pixels("by-us.png"))
