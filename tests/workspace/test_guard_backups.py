"""An output that someone has edited is kept, and one that nobody has is simply replaced."""

import json
import shutil
from pathlib import Path

import pytest

import asciimap
from asciimap import tiles
from tests.support import write
from tests.tiles.cutting.icons import icon, series
from tests.tiles.helpers import tiled
from tests.workspace.disk import backups, replace_text, snapshot, succeed, touch_up

pytestmark = pytest.mark.usefixtures("sources")

TILE = "tile sources/pond.txt --tileset sources/pond.toml"
WATER = "cut sources/water.png"
TURF = "cut sources/turf.dmi"


def replacing(old, new):
    return lambda path: replace_text(path, old, new)


def touch_up_keeping_comment(path):
    touch_up(path, keep_comment=True)


reword = replacing("It is empty.", "It is full.")
add_layer = replacing("</map>", '<objectgroup id="9" name="Coins"/></map>')
add_property = replacing("</tileset>", "<properties/></tileset>")
add_physics = replacing("[resource]\n", "[resource]\nphysics_layer_0/collision_layer = 1\n")
add_heading = replacing("<body>", "<body><h1>Mine</h1>")
# Inkscape starts a file with an XML declaration, and gives each attribute a line.
save_from_inkscape = replacing("<svg xmlns=", '<?xml version="1.0"?>\n<svg\n   xmlns=')

# Each is a command, one of the files that it writes, and an edit to that file.
EDITS = [
    ("build sources/story -o b.twee", "b.twee", reword),
    ("build sources/page.html -o b.html", "b.html", reword),
    ("build sources/story -o out", "out/story.twee", reword),
    ("derive sources/story -o d.twee", "d.twee", reword),
    (f"{TILE} -o l.tmx", "l.tmx", add_layer),
    (f"{TILE} -o l.tmx", "l-tiles.tsx", add_property),
    (f"{TILE} -o l.tmx", "l-tiles.png", touch_up),
    (f"{TILE} -o l.png", "l.png", touch_up),
    (f"{TILE} --play p.html", "p.html", add_heading),
    (f"{WATER} -o x.png", "x.png", touch_up),
    (f"{WATER} -o x.png", "x.png", touch_up_keeping_comment),
    (f"{WATER} -o x.dmi", "x.dmi", touch_up),
    (f"{WATER} -o x.tsx", "x.tsx", add_property),
    (f"{WATER} -o x.tsx", "x.png", touch_up),
    (f"{WATER} -o é&'.tsx", "é&'.png", touch_up),
    (f"{WATER} -o x.tres", "x.tres", add_physics),
    (f"{WATER} --play p.html", "p.html", add_heading),
    (f"{TURF} -o x.png", "x-water.png", touch_up),
    (f"{TURF} -o x.tsx", "x-water.png", touch_up),
    (f"{TURF} -o x.tres", "x-road.tres", add_physics),
    ("render sources/story -o k.svg", "k.svg", save_from_inkscape),
    ("render sources/story -o pictures", "pictures/Keep.svg", save_from_inkscape),
]
each_edit = pytest.mark.parametrize(("command", "name", "edit"), EDITS)
each_command = pytest.mark.parametrize("command", dict.fromkeys(row[0] for row in EDITS))


def change_sources():
    replace_text("sources/story/story.twee", "A key lies", "A key glints")
    replace_text("sources/story/maps.twee", "Save point", "Shrine")
    replace_text("sources/page.html", "A key lies", "A key glints")
    write("sources/pond.txt", "...\n.~.\n")
    touch_up("sources/water.png")
    write("sources/turf.dmi", icon(*series("road"), *series("water")))


def outputs():
    return {name: data for name, data in snapshot().items() if not name.startswith("sources")}


@each_edit
def test_an_edit_is_kept_with_a_warning(run, command, name, edit):
    succeed(run, command)
    written = snapshot()
    edit(name)
    edited = Path(name).read_bytes()
    assert f"{Path(name)}: warning kept-backup" in succeed(run, command)
    assert snapshot() == written | {f"{name}.bak": edited}


@each_edit
def test_force_keeps_no_backup(run, command, name, edit):
    succeed(run, command)
    written = snapshot()
    edit(name)
    assert "kept-backup" not in succeed(run, f"{command} --force")
    assert snapshot() == written


@each_command
def test_a_rerun_after_the_sources_changed_keeps_no_backup(run, command):
    succeed(run, command)
    before = outputs()
    change_sources()
    assert "kept-backup" not in succeed(run, command)
    assert outputs() != before
    assert not backups()


@each_command
def test_the_line_breaks_of_a_windows_checkout_are_no_edit(run, command):
    succeed(run, command)
    for name, data in outputs().items():
        if data and not data.startswith(b"\x89PNG"):
            write(name, data.replace(b"\n", b"\r\n"))
    change_sources()
    succeed(run, command)
    assert not backups()


def test_a_map_and_a_tileset_that_tiled_saved_are_kept(run):
    succeed(run, f"{TILE} -o l.tmx")
    tiled("tiled", "--export-map", "tmx", "l.tmx", "saved.tmx")
    tiled("tiled", "--export-tileset", "tsx", "l-tiles.tsx", "saved.tsx")
    tiled("tiled", "--export-map", "json", "l.tmx", "loaded.json")
    layers = json.loads(Path("loaded.json").read_text())["layers"]
    assert [layer["name"] for layer in layers] == ["grass", "water"]
    saved = {
        "l.tmx.bak": Path("saved.tmx").replace("l.tmx").read_bytes(),
        "l-tiles.tsx.bak": Path("saved.tsx").replace("l-tiles.tsx").read_bytes(),
    }
    change_sources()
    succeed(run, f"{TILE} -o l.tmx")
    assert backups() == saved


def test_a_tileset_that_godot_saved_is_kept_and_its_sheet_replaced(run):
    succeed(run, f"{WATER} -o x.tres")
    replace_text("x.tres", 'path="x.png"', 'path="res://art/x.png"')
    change_sources()
    succeed(run, f"{WATER} -o x.tres")
    assert list(backups()) == ["x.tres.bak"]


def test_an_earlier_backup_is_never_overwritten(run):
    command = "build sources/story -o b.twee"
    succeed(run, command)
    edits = {}
    for backup in ("b.twee.bak", "b.twee.2.bak", "b.twee.3.bak"):
        replace_text("b.twee", "It is empty.", f"This is for {backup}.")
        edits[backup] = Path("b.twee").read_bytes()
        assert f"kept as {backup}." in succeed(run, command)
    assert backups() == edits


def test_a_backup_avoids_the_name_of_another_output(run):
    succeed(run, f"{TILE} -o l.tmx")
    add_layer("l.tmx")
    succeed(run, f"{TILE} -o l.tmx --play l.tmx.bak")
    assert "Coins" in Path("l.tmx.2.bak").read_text()


def test_an_older_draft_with_the_same_passages_is_kept(run):
    draft = write("draft.twee", ":: Start\nThe first wording.\n\n:: Cave [map]\n00\n").read_bytes()
    shutil.copy("draft.twee", "final.twee")
    replace_text("final.twee", "first", "second")
    succeed(run, "derive final.twee -o draft.twee")
    assert backups() == {"draft.twee.bak": draft}


def test_functions_tell_of_a_backup():
    asciimap.build("sources/story", output="b.twee")
    reword("b.twee")
    assert [f.rule for f in asciimap.build("sources/story", output="b.twee")] == ["kept-backup"]

    water = tiles.cut("sources/water.png")
    water.save("x.tsx")
    touch_up("x.png")
    with pytest.warns(UserWarning, match=r"kept as x\.png\.bak"):
        assert water.save("x.tsx") == [Path("x.tsx"), Path("x.png")]
