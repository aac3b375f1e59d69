"""The files that a command refuses to replace."""

import os
import subprocess
from pathlib import Path

import pytest

import asciimap
from asciimap import tiles
from tests.support import COMMAND, write
from tests.workspace.disk import (
    STORY,
    WORK,
    assert_refused,
    backups,
    replace_text,
    snapshot,
    succeed,
)

pytestmark = pytest.mark.usefixtures("sources")

POND = "sources/pond.txt --tileset sources/pond.toml"
# Each is a command that lacks only its last word, the target's name, and an input of it.
WRITERS = [
    ("derive grid.txt -o", "t.txt", None),  # An -o that names its input means --in-place.
    ("convert grid.txt --to hex -o", "t.txt", "grid.txt"),
    ("convert grid.txt --to maze -o", "t.txt", "grid.txt"),
    ("convert grid.txt --to json -o", "t.twee", "grid.txt"),
    ("render grid.txt -o", "t.txt", "grid.txt"),
    ("render grid.txt -o", "t.svg", "grid.txt"),
    ("render grid.txt -o", "t.png", "grid.txt"),
    ("render grid.txt --svg -o", "t.twee", "grid.txt"),
    ("build sources/story/maps.twee --no-check -o", "t.twee", "sources/story/maps.twee"),
    ("build sources/page.html -o", "t.html", "sources/page.html"),
    ("scaffold sources/story/maps.twee -o", "t.twee", "sources/story/maps.twee"),
    ("draft sources/page.html --all -o", "t.twee", "sources/page.html"),
    ("tile grid.txt -o", "t.csv", "grid.txt"),
    (f"tile {POND} --to json -o", "t.twee", "sources/pond.toml"),
    (f"tile {POND} -o", "t.png", "sources/grass.png"),
    (f"tile {POND} -o", "t.tmx", "sources/pond.txt"),
    (f"tile {POND} --play", "t.twee", "sources/water.png"),
    ("cut sources/water.png -o", "t.png", "sources/water.png"),
    ("cut sources/water.png -o", "t.tsx", "sources/water.png"),
    ("cut sources/water.png -o", "t.tres", "sources/water.png"),
    ("cut sources/water.png -o", "t.dmi", "sources/water.png"),
    ("cut sources/water.png --play", "t.twee", "sources/water.png"),
]
each_writer = pytest.mark.parametrize(("command", "name"), [row[:2] for row in WRITERS])


def save_pond(path, **options):
    tileset = tiles.load_tileset("sources/pond.toml")
    tiling = tiles.Tiling(tiles.load_map("sources/pond.txt", tileset), tileset)
    return tiles.save(tiling, path, **options)


def save_water(path, **options):
    return tiles.cut("sources/water.png").save(path, **options)


def build_story(path, **options):
    return asciimap.build("sources/story/maps.twee", output=path, check=False, **options)


def build_page(path, **options):
    return asciimap.build("sources/page.html", output=path, **options)


FUNCTIONS = [
    (build_story, "t.twee", "sources/story/maps.twee"),
    (build_page, "t.html", "sources/page.html"),
    *((save_pond, f"t.{end}", "sources/pond.txt") for end in ("png", "tmx", "json", "html")),
    *(
        (save_water, f"t.{end}", "sources/water.png")
        for end in ("png", "tsx", "tres", "dmi", "html")
    ),
]


@each_writer
def test_work_is_refused_until_forced(run, command, name):
    for data, word in WORK.values():
        write(name, data)
        assert_refused(run, f"{command} {name}", f"{name}: error overwrites-file", word, "--force")
    succeed(run, f"{command} {name} --force")
    assert Path(name).read_bytes() != data
    assert not backups()


@pytest.mark.parametrize(("function", "name"), [row[:2] for row in FUNCTIONS])
def test_a_function_refuses_work_until_forced(function, name):
    for data, word in WORK.values():
        write(name, data)
        before = snapshot()
        with pytest.raises(asciimap.AsciimapError, match=f"overwrites-file.*{word}"):
            function(name)
        assert snapshot() == before
    function(name, force=True)
    assert Path(name).read_bytes() != data


@each_writer
def test_an_empty_file_and_the_same_output_are_replaced_quietly(run, command, name):
    write(name, "")
    succeed(run, f"{command} {name}")
    first = snapshot()
    succeed(run, f"{command} {name}")
    assert first[name] and snapshot() == first
    assert not backups()


@pytest.mark.parametrize(("command", "name", "input"), [row for row in WRITERS if row[2]])
def test_not_even_force_overwrites_an_input_under_another_name(run, command, name, input):
    os.link(input, name)
    assert_refused(run, f"{command} {name} --force", "overwrites-input")


@pytest.mark.parametrize(("function", "name", "input"), FUNCTIONS)
def test_no_function_overwrites_an_input(function, name, input):
    os.link(input, name)
    before = snapshot()
    with pytest.raises(asciimap.AsciimapError, match="overwrites-input"):
        function(name, force=True)
    assert snapshot() == before


@pytest.mark.parametrize(
    ("command", "input"),
    [
        ("convert - --to json -o grid.txt", "grid.txt"),
        ("derive -o grid.txt", "grid.txt"),
        ("render - -o grid.txt", "grid.txt"),
        ("scaffold - -o sources/story/maps.twee", "sources/story/maps.twee"),
        ("build - --no-check -o sources/story/maps.twee", "sources/story/maps.twee"),
        ("tile - --to csv -o grid.txt", "grid.txt"),
        ("tile - --tileset dungeon --play grid.txt", "grid.txt"),
        ("cut - -o sources/water.tsx", "sources/water.png"),
    ],
)
def test_standard_input_is_an_input(command, input):
    before = snapshot()
    with Path(input).open("rb") as file:
        arguments = [*COMMAND, *command.split(), "--force"]
        result = subprocess.run(arguments, stdin=file, capture_output=True, text=True)
    assert result.returncode == 2
    assert "overwrites-input" in result.stderr
    assert snapshot() == before


@pytest.mark.parametrize(
    "command",
    [
        "cut sources/water.png -o y.tsx --play y.png",
        "cut sources/water.png -o y.tres --play sources/../y.png",
        "cut sources/turf.dmi -o y.png --play y-road.png",
        f"tile {POND} -o y.tmx --play y-tiles.tsx",
        f"tile {POND} -o y.tmx --play y-tiles.png",
    ],
)
def test_not_even_force_writes_two_outputs_to_one_file(run, command):
    assert_refused(run, f"{command} --force", "overwrites-output")


@pytest.mark.parametrize(
    ("command", "unnamed"),
    [
        ("cut sources/water.png -o grass.tsx", "grass.png"),
        ("cut sources/water.png -o grass.tres", "grass.png"),
        ("cut sources/turf.dmi -o x.png", "x-road.png"),
        ("cut sources/turf.dmi -o x.tsx", "x-road.png"),
        ("cut sources/turf.dmi -o x.tsx", "x-road.tsx"),
        (f"tile {POND} -o l.tmx", "l-tiles.png"),
        (f"tile {POND} -o l.tmx", "l-tiles.tsx"),
        ("render sources/story -o pictures", "pictures/Keep.svg"),
        ("build sources/story -o out", "out/setup.js"),
    ],
)
def test_a_file_that_was_not_named_is_refused_until_forced(run, command, unnamed):
    art = Path("sources/grass.png").read_bytes()
    for data in (b"<svg>My notes</svg>", art):
        write(unnamed, data)
        assert_refused(run, command, f"{Path(unnamed)}: error overwrites-file", "did not name")
    succeed(run, f"{command} --force")
    assert Path(unnamed).read_bytes() != art


def test_one_refusal_stops_every_output(run):
    write("story.twee", STORY)
    write("x.tsx", "An edited tileset, which would be backed up.")
    assert_refused(run, "cut sources/water.png -o x.tsx --play story.twee", '"Start"')


@pytest.mark.parametrize("command", ["build", "derive"])
def test_a_passage_written_in_an_output_is_not_moved_aside(run, command):
    succeed(run, f"{command} sources/story -o out.twee")
    replace_text("out.twee", ":: Vault", ":: Cellar\nNew work.\n\n:: Vault")
    assert_refused(run, f"{command} sources/story -o out.twee", 'lacks, such as "Cellar"')


def test_another_story_is_refused_however_many_passage_names_it_shares(run):
    shared = "".join(f":: Room {number}\n" for number in range(20)) + ":: Cave [map]\nbe\n"
    write("book1.twee", shared + ":: Finale\n")
    write("book2.twee", shared)
    assert_refused(run, "derive book2.twee -o book1.twee", '"Finale"')


def test_a_scaffold_that_has_been_written_in_is_refused(run):
    command = "scaffold sources/story/maps.twee -o story.twee"
    succeed(run, command)
    write("story.twee", Path("story.twee").read_bytes() + b"Months of work.\n")
    assert_refused(run, command, "a story that differs")
