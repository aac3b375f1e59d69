"""A copy that we make can be read by nobody who could not read the original."""

import os
from pathlib import Path

import pytest

from tests.support import write
from tests.workspace.disk import succeed

pytestmark = [
    pytest.mark.usefixtures("sources"),
    pytest.mark.skipif(os.name != "posix", reason="needs POSIX modes"),
]

BUILD = "build sources/story -o out"


@pytest.fixture(autouse=True)
def usual_umask():
    earlier = os.umask(0o022)
    yield
    os.umask(earlier)


def mode(path):
    return Path(path).stat().st_mode & 0o777


def test_a_backup_and_the_file_that_it_keeps_stay_private(run):
    write("notes.txt", "My diary.").chmod(0o600)
    succeed(run, "render grid.txt -o notes.txt")
    assert (mode("notes.txt.bak"), mode("notes.txt")) == (0o600, 0o600)


@pytest.mark.parametrize("is_first_build", [True, False])
@pytest.mark.parametrize(
    ("source", "copies"),
    [
        ("setup.js", ["setup.js"]),
        ("story.twee", ["story.twee"]),
        ("maps.twee", ["000-asciimap.twee", "maps.twee"]),
        ("art", ["art/a.png"]),
    ],
)
def test_a_mirror_is_as_private_as_its_sources(run, is_first_build, source, copies):
    write("sources/story/art/a.png", b"\0")
    for path in Path("sources/story").rglob("*"):
        path.chmod(0o755 if path.is_dir() else 0o644)
    if not is_first_build:
        succeed(run, BUILD)
    Path("sources/story", source).chmod(0o700 if source == "art" else 0o600)
    succeed(run, BUILD)
    modes = {p.relative_to("out").as_posix(): mode(p) for p in Path("out").rglob("*.*")}
    assert sorted(name for name in modes if modes[name] == 0o600) == copies
    assert set(modes.values()) == {0o600, 0o644}


def test_the_copy_of_a_read_only_source_can_be_replaced(run):
    Path("sources/story/setup.js").chmod(0o444)
    succeed(run, BUILD)
    assert mode("out/setup.js") == 0o644
