"""Write a folder that `build` owns only in part: it touches no file that it did not make."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from asciimap._formats import files
from asciimap._model.findings import Location, refusal

_HEADING = "# Made by asciimap build, which replaces or deletes these files and no others.\n"


def write_mirror(folder: Path, contents: Mapping[Path, bytes | Path], sources: list[Path]) -> None:
    """`contents` is by path within the folder."""
    manifest = folder / files.MANIFEST
    earlier = files.built_files(folder)
    stale = earlier - set(contents)
    files.protect(sources, [folder / path for path in (*contents, *stale)])
    for path, data in contents.items():
        if (
            path not in earlier
            and (folder / path).exists()
            and not files.holds(folder / path, data)
        ):
            message = "This file is in the way, and no build made it."
            remedy = "Move it, or give -o a folder of its own."
            raise refusal(Location(str(folder / path)), "overwrites-file", message, remedy)
    # The list grows first and shrinks last, so a build that is cut short forgets nothing.
    listed = {manifest: _manifest({*earlier, *contents})} if set(contents) - earlier else {}
    files.write_files(listed | {folder / path: data for path, data in contents.items()})
    for path in stale:
        _delete(folder, path)
    files.write_files({manifest: _manifest(set(contents))})


def _manifest(paths: set[Path]) -> bytes:
    lines = sorted(path.as_posix() + "\n" for path in paths)
    return "".join([_HEADING, *lines]).encode(errors="replace")


def _delete(folder: Path, path: Path) -> None:
    file = folder / path
    if file.is_file() and file.parent.resolve().is_relative_to(folder.resolve()):
        file.unlink()
        with suppress(OSError):  # The first folder that still holds something stops this.
            for parent in path.parents[:-1]:
                (folder / parent).rmdir()
