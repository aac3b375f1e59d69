"""An output with no room for a checksum is known by a record in the cache folder."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from tests.support import write
from tests.workspace.disk import backups, replace_text, succeed

pytestmark = pytest.mark.usefixtures("run")

STORY = ":: Start\nThe first wording.\n\n:: Cave [map]\n00\n"
each_command = pytest.mark.parametrize(
    "command",
    [
        "derive s.twee -o out",
        "convert s.twee --to hex -o out",
        "convert s.twee --to json -o out",
        "tile s.twee --to csv -o out",
    ],
)


def run_on_a_longer_cave(run, command):
    source = Path("s.twee")
    write(source, source.read_text().rstrip() + "0\n" if source.exists() else STORY)
    succeed(run, command)
    return Path("out").read_bytes()


@each_command
def test_an_edit_is_kept_though_the_source_is_saved_later(run, command):
    edited = run_on_a_longer_cave(run, command).replace(b"\n", b" (mine)\n", 2)
    write("out", edited.replace(b"Start (mine)", b"Start"))
    edited = Path("out").read_bytes()
    os.utime("out", (0, 0))
    run_on_a_longer_cave(run, command)
    assert backups() == {"out.bak": edited}


def test_an_edit_is_kept_when_the_source_is_standard_input(run):
    run("derive", "-o", "out.twee", stdin=STORY)
    replace_text("out.twee", "first", "second")
    run("derive", "-o", "out.twee", stdin=STORY)
    assert b"second" in backups()["out.twee.bak"]


@each_command
def test_losing_the_record_costs_one_backup(run, cache_folder, command):
    run_on_a_longer_cave(run, command)
    second = run_on_a_longer_cave(run, command)
    assert not backups()
    shutil.rmtree(cache_folder / "outputs")
    run_on_a_longer_cave(run, command)
    run_on_a_longer_cave(run, command)
    assert backups() == {"out.bak": second}


def test_a_cache_folder_that_cannot_be_written_stops_nothing(run, monkeypatch):
    monkeypatch.setenv("ASCIIMAP_CACHE", str(write("a file", "").absolute()))
    first = run_on_a_longer_cave(run, "derive s.twee -o out")
    run_on_a_longer_cave(run, "derive s.twee -o out")
    assert backups() == {"out.bak": first}


def test_a_file_that_was_rewritten_in_place_is_still_the_authors(run):
    succeed(run, f"derive -i {write('m.txt', '00')}")
    succeed(run, f"derive {write('other.txt', '000')} -o m.txt")
    assert backups() == {"m.txt.bak": b"be"}


@pytest.mark.skipif(sys.platform != "linux", reason="moves the cache folder as Linux does")
def test_the_record_is_in_the_users_cache_folder(run, monkeypatch, tmp_path):
    monkeypatch.delenv("ASCIIMAP_CACHE")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    run_on_a_longer_cave(run, "derive s.twee -o out")
    assert len(list(Path("cache/asciimap/outputs").iterdir())) == 1


def test_a_browser_needs_no_cache_folder(run, monkeypatch):
    run_on_a_longer_cave(run, "derive s.twee -o out")  # All is imported before the pretence.
    monkeypatch.setattr(sys, "platform", "emscripten")
    monkeypatch.setitem(sys.modules, "platformdirs", None)
    assert b"bae" in run_on_a_longer_cave(run, "derive s.twee -o out")
