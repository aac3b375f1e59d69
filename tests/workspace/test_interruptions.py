"""Someone saves a file, or kills the command, while it is writing."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import write
from tests.workspace.disk import backups, replace_text, snapshot, succeed

pytestmark = pytest.mark.usefixtures("sources")

KILLED_BUILD = """
import os, pathlib, sys, asciimap
replace, left = pathlib.Path.replace, [None] * int(sys.argv[1])
def replace_or_die(path, target):
    left.pop() if left else os._exit(9)
    replace(path, target)
pathlib.Path.replace = replace_or_die
asciimap.build("sources/story", output="out")
"""


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("derive -i grid.txt last.txt", "last.txt"),
        ("cut sources/water.png -o x.tsx", "x.png"),
        ("build sources/story -o out", "out/story.twee"),
    ],
)
def test_a_file_saved_while_others_are_replaced_is_left_alone(run, monkeypatch, command, name):
    write("last.txt", "00\n")
    replace = Path.replace

    def save_and_replace(path, target):
        write(name, "000\n")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", save_and_replace)
    result = run(*command.split())
    assert (result.exit_code, Path(name).read_text()) == (2, "000\n")
    assert f"{Path(name)}: error cannot-write: The file has just changed" in result.stderr
    assert not list(Path().rglob("*.tmp"))


def change_sources(old, new):
    for name in ("story.twee", "setup.js"):
        with Path("sources/story", name).open("a") as file:
            file.write(f"\n/* {new} */\n")
    replace_text("sources/story/maps.twee", old, new)


@pytest.mark.parametrize("is_first_build", [True, False])
@pytest.mark.parametrize("files_replaced", range(4))
def test_the_build_after_a_killed_one_knows_its_own_files(run, is_first_build, files_replaced):
    if not is_first_build:
        succeed(run, "build sources/story -o out")
    change_sources("Save point", "Shrine")
    assert subprocess.run([sys.executable, "-c", KILLED_BUILD, str(files_replaced)]).returncode == 9
    change_sources("Shrine", "Altar")
    succeed(run, "build sources/story -o out")
    succeed(run, "build sources/story -o new")
    assert not backups()
    out, new = (
        {name[4:]: data for name, data in snapshot().items() if name.startswith(folder)}
        for folder in ("out/", "new/")
    )
    assert out == new
