"""The list that marks a folder which `build` wrote, and says which files in it are ours."""

from collections.abc import Iterable
from pathlib import Path

from asciimap._workspace.files import read_text

MANIFEST = ".asciimap-build"

_HEADING = "# Made by asciimap build, which replaces or deletes these files and no others.\n"


def read_manifest(folder: Path) -> dict[Path, set[str]]:
    """By its path within the folder, each listed file's checksums.

    While a build is under way, a file that changes has two. In release 40853f0's lists, the
    checksum is empty.
    """
    if not (folder / MANIFEST).exists():
        return {}
    listed: dict[Path, set[str]] = {}
    for line in read_text(folder / MANIFEST).splitlines()[1:]:
        name, _, checksum = line.partition("\t")
        path = Path(name)
        if name and not path.anchor and ".." not in path.parts:
            listed.setdefault(path, set()).add(checksum)
    return listed


def write_manifest(checksums: Iterable[tuple[Path, str]]) -> bytes:
    lines = sorted({f"{path.as_posix()}\t{checksum}\n" for path, checksum in checksums})
    return "".join([_HEADING, *lines]).encode(errors="replace")
