"""A folder that `build` writes keeps every source, and loses nobody's edit."""

import builtins
import io
import os
from pathlib import Path

import pytest

from tests.support import write
from tests.workspace.disk import assert_refused, backups, replace_text, snapshot, succeed

pytestmark = pytest.mark.usefixtures("sources")

BUILD = "build sources/story -o out"
MIRROR = [".asciimap-build", "000-asciimap.twee", "maps.twee", "setup.js", "story.twee"]


def names_in(folder):
    return sorted(path.name for path in Path(folder).iterdir())


def change_case(path, name):
    path = Path(path)
    path.rename(path.with_name(name))
    if name not in names_in(path.parent):
        pytest.skip("needs a rename that changes only case, which Wine 8 ignores")


@pytest.fixture
def disk_that_ignores_case(run, monkeypatch):
    """Make out/ behave as on Windows: any spelling finds a file, and only a rename respells it."""
    root = Path.cwd() / "out"
    real_listdir, real_replace = os.listdir, os.replace

    def stored(path):
        if not isinstance(path, str | Path) or not Path(path).absolute().is_relative_to(root):
            return path
        found = root
        for part in Path(path).absolute().relative_to(root).parts:
            try:
                spellings = {name.casefold(): name for name in real_listdir(found)}
            except OSError:
                spellings = {}
            found /= spellings.get(part.casefold(), part)
        return found

    def ignoring_case(function):
        return lambda path, *args, **options: function(stored(path), *args, **options)

    def replace(source, target):
        existing = Path(stored(target))
        real_replace(stored(source), existing)
        real_replace(existing, existing.with_name(Path(target).name))

    for name in (
        "stat",
        "lstat",
        "access",
        "chmod",
        "unlink",
        "mkdir",
        "rmdir",
        "listdir",
        "scandir",
    ):
        monkeypatch.setattr(os, name, ignoring_case(getattr(os, name)))
    for module in (io, builtins):
        monkeypatch.setattr(module, "open", ignoring_case(module.open))
    for name in ("replace", "rename"):
        monkeypatch.setattr(os, name, replace)


@pytest.mark.usefixtures("disk_that_ignores_case")
@pytest.mark.parametrize("text", ["It is empty.", "It is full."])
def test_a_source_renamed_in_case_survives_on_a_disk_that_ignores_case(run, text):
    succeed(run, BUILD)
    assert Path("out/STORY.twee").samefile("out/story.twee")
    replace_text("sources/story/story.twee", "It is empty.", text)
    change_case("sources/story/story.twee", "Story.twee")
    change_case("sources/story/setup.js", "SETUP.js")
    for _ in range(2):
        succeed(run, BUILD)
        assert names_in("out") == [*MIRROR[:2], "SETUP.js", "Story.twee", "maps.twee"]
        assert text in Path("out/Story.twee").read_text()
        assert "candles" in Path("out/SETUP.js").read_text()


@pytest.mark.usefixtures("disk_that_ignores_case")
def test_a_folder_renamed_in_case_survives_on_a_disk_that_ignores_case(run):
    write("sources/story/extra/end.twee", ":: End\nThe end.\n")
    succeed(run, BUILD)
    change_case("sources/story/extra", "Extra")
    write("sources/story/Extra/end.twee", ":: End\nA new end.\n")
    succeed(run, BUILD)
    assert "A new end." in Path("out/Extra/end.twee").read_text()
    assert not backups()


def test_a_renamed_source_leaves_no_old_copy(run):
    succeed(run, BUILD)
    change_case("sources/story/story.twee", "Story.twee")
    succeed(run, BUILD)
    assert names_in("out") == [*MIRROR[:2], "Story.twee", "maps.twee", "setup.js"]


@pytest.mark.parametrize(
    ("name", "words"),
    [("story.twee", "empty"), ("setup.js", "candles"), ("000-asciimap.twee", "use strict")],
)
def test_an_edited_file_is_kept(run, name, words):
    succeed(run, BUILD)
    written = snapshot()
    replace_text(f"out/{name}", words, "my edit")
    edited = Path("out", name).read_bytes()
    assert f"kept as {name}.bak" in succeed(run, BUILD)
    assert snapshot() == written | {f"out/{name}.bak": edited}


def test_an_edited_file_is_kept_when_its_source_is_deleted(run):
    succeed(run, BUILD)
    write("out/setup.js", "// Mine.")
    Path("sources/story/setup.js").unlink()
    succeed(run, BUILD)
    assert backups() == {"out/setup.js.bak": b"// Mine."}
    assert not Path("out/setup.js").exists()


def test_only_what_a_compiler_reads_is_copied(run):
    for name in ("story.twee.bak", "story.twee~", "plot.docx", "todo.txt", "art.psd", "site.html"):
        write(f"sources/story/{name}", "The butler did it.")
    write("sources/story/Cover.PNG", b"\0")
    succeed(run, BUILD)
    assert names_in("out") == sorted([*MIRROR, "Cover.PNG"])


def test_files_that_no_build_made_stay(run):
    write("out/notes.twee", ":: Notes\nMine.\n")
    succeed(run, BUILD)
    succeed(run, BUILD)
    assert names_in("out") == sorted([*MIRROR, "notes.twee"])
    write("sources/story/notes.twee", ":: Notes\nOthers.\n")
    assert_refused(run, BUILD, "notes.twee: error overwrites-file", "did not name")


@pytest.mark.parametrize("name", ["000-asciimap.twee", "000-ASCIIMAP.twee"])
def test_a_source_may_have_the_name_of_our_script(run, name):
    succeed(run, BUILD)
    source = write(f"sources/story/{name}", ":: Prologue\nMine.\n")
    succeed(run, BUILD)
    assert Path("out", name).read_bytes() == source.read_bytes()
    assert "generated minimap" in Path("out/!000-asciimap.twee").read_text()
    source.unlink()
    succeed(run, BUILD)
    assert names_in("out") == MIRROR
