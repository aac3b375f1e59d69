"""Every flag that writes, against every kind of file: its bytes stay, unless they were ours."""

import io
import shutil
import zipfile
from pathlib import Path

import click
import pytest

from asciimap._cli.group import cli
from tests.support import ROOT, write
from tests.workspace.disk import WORK, backups, snapshot, succeed

pytestmark = pytest.mark.usefixtures("sources")

POND = "tile sources/pond.txt --tileset sources/pond.toml"
FLOORS = "tile floors.twee --tileset dungeon"
WRITERS = {
    ("derive", "--output"): ["derive grid.txt -o t.txt", "derive sources/story -o t.twee"],
    ("derive", "--in-place"): ["derive -i t.txt", "derive -i t.twee"],
    ("convert", "--output"): [f"convert grid.txt --to {to} -o t" for to in ("hex", "maze", "json")],
    ("render", "--output"): [f"render grid.txt -o t{end}" for end in (".txt", ".svg", ".png", "")],
    ("draft", "--output"): ["draft sources/page.html --all -o t.twee"],
    ("scaffold", "--output"): ["scaffold sources/story/maps.twee -o t.twee"],
    ("build", "--output"): [
        *(f"build sources/story -o t{end}" for end in (".twee", ".js", "")),
        "build sources/page.html -o t.html",
    ],
    ("tile", "--output"): [
        *(f"tile grid.txt -o t.{end}" for end in ("csv", "json")),
        *(f"{POND} -o t.{end}" for end in ("png", "tmx", "tmj", "tscn", "json")),
        *(f"{FLOORS} -o t.{end}" for end in ("png", "json")),
    ],
    ("tile", "--play"): [f"{POND} --play t.html"],
    ("cut", "--output"): [
        *(f"cut sources/water.png -o t.{end}" for end in ("png", "tsx", "tres", "dmi")),
        "cut sources/turf.dmi -o t.png",
    ],
    ("cut", "--play"): ["cut sources/water.png --play t.html"],
}
REWRITERS = WRITERS["derive", "--in-place"]
COMMANDS = [line for lines in WRITERS.values() for line in lines if line not in REWRITERS]

# What each command needs in order to run, if a map's file is not enough.
ARGUMENTS = {
    "build": "sources/story -o built.twee",
    "convert": "grid.txt --to hex",
    "cut": "sources/water.png -o sheet.png",
    "draft": "sources/page.html --all",
    "route": "grid.txt 0,0 1,1",
    "tile": "grid.txt --to csv",
}


def word_document():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(zipfile.ZipInfo("word/document.xml"), "<w:t>Chapter one</w:t>")
    return file.getvalue()


FILES = {
    **{kind: data for kind, (data, _) in WORK.items()},
    "notes": b"Remember to give the cook a name.\n",
    "blank lines": b"\n\n",
    "Word document": word_document(),
    "JSON": b'{"name": "my-game", "version": "1.0.0"}\n',
    "CSV": b"name,room\ncook,Kitchen\n",
    "script": b"window.score = 0;\n",
    "web page": b"<!doctype html><p>My site</p>",
    "drawing": b'<svg xmlns="http://www.w3.org/2000/svg" class="asciimap"><path/></svg>',
    "photo": (ROOT / "tests/released/sources/grass.png").read_bytes(),
    "false checksum": b"<!-- asciimap checksum 00000000 -->\nMine.\n",
}


@pytest.fixture(autouse=True)
def floors():
    write("floors.twee", ":: Cellar [map]\n00\n:: Attic [map]\n0\n")


def files():
    return {name: data for name, data in snapshot().items() if data is not None}


def files_written_by(run, *arguments):
    before = files()
    run(*arguments)
    return {name for name, data in files().items() if before.get(name) != data}


def writing_flags(run, name):
    """The flags that take a path, and any other that is seen to make the command write."""
    context = click.Context(cli)
    arguments = [name, *ARGUMENTS.get(name, "grid.txt").split()]
    usual = files_written_by(run, *arguments)
    for option in cli.get_command(context, name).params:
        flag = max(option.opts, key=len)
        if not isinstance(option, click.Option) or flag == "--watch":
            continue
        write("grid.txt", "00\n00\n")
        values = [] if option.is_flag else [f"{name}{flag}.twee"] * option.nargs
        takes_path = isinstance(option.type, click.Path)
        if takes_path or files_written_by(run, *arguments, flag, *values) - usual:
            yield name, flag


def test_no_flag_that_writes_is_missing_here(run, monkeypatch):
    monkeypatch.setattr("asciimap._cli.edit.edit", lambda *paths, **options: False)
    names = cli.list_commands(click.Context(cli))
    assert {flag for name in names for flag in writing_flags(run, name)} == set(WRITERS)


def assert_survives(run, command, name, data):
    write(name, data)
    before = files()
    result = run(*command.split())
    if result.exit_code:
        assert (result.exit_code, files()) == (2, before), result.stderr
    elif Path(name).read_bytes() != data:
        assert backups() == {f"{name}.bak": data}
        assert f"kept as {Path(name).name}.bak" in result.stderr
        Path(f"{name}.bak").unlink()


@pytest.mark.parametrize("has_run_before", [False, True], ids=["first run", "later run"])
@pytest.mark.parametrize("command", COMMANDS)
def test_the_bytes_of_any_file_in_the_way_stay_on_disk(run, cache_folder, command, has_run_before):
    names = sorted(files_written_by(run, *command.split()))
    ours = {name: Path(name).read_bytes() for name in names}
    targets = [name for name in names if not name.endswith(".asciimap-build")]
    assert targets
    for target in targets:
        for data in [*FILES.values(), ours[target] + b"\nMy own line.\n"]:
            for name in names:
                write(name, ours[name]) if has_run_before else Path(name).unlink(missing_ok=True)
            if not has_run_before:
                shutil.rmtree(cache_folder / "outputs", ignore_errors=True)
            assert_survives(run, command, target, data)


@pytest.mark.parametrize("command", [*REWRITERS, "draft sources/page.html --update -o t.twee"])
def test_a_rewrite_leaves_alone_any_file_that_holds_no_map_for_it(run, command):
    name = command.split()[-1]
    for kind, data in FILES.items():
        write(name, data)
        run(*command.split())
        assert Path(name).read_bytes() == data, kind


@pytest.mark.parametrize("command", COMMANDS)
def test_our_own_output_gives_way_to_any_other_with_no_backup(run, command):
    for name in files_written_by(run, *command.split()):
        if Path(name).parent == Path():
            succeed(run, f"convert floors.twee --to json -o {name}")
            assert "Cellar" in Path(name).read_text()
    assert "kept-backup" not in succeed(run, command)
    assert not backups()
