"""Replace files so that no failure leaves one half written, and no save is written over."""

import filecmp
import io
import os
import shutil
import stat
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec import Struct

from asciimap._model.findings import Location, refusal
from asciimap._workspace.files import explain_os_errors
from asciimap._workspace.outputs import ANY_PERMISSIONS

TEMPORARY_FILES = ".asciimap-????????????.tmp"
"""Matches what a killed run may leave behind."""

_STRETCH = 2**20
_NEW_FILE_MODE = 0o666
_WRITABLE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


class Replacement(Struct, frozen=True):
    path: Path
    old: bytes
    """What the file held when the job read it. A missing file counts as empty."""
    new: bytes | Path | None
    """A path is copied, and None deletes the file."""
    permissions: int = ANY_PERMISSIONS
    """The most that the file's mode may allow."""


def replace_files(replacements: Sequence[Replacement]) -> None:
    """Replace, in order, the files whose contents differ. Stop at one that someone has changed.

    Every new file is complete on disk before any old one is replaced, so a full
    disk, a read-only file or a kill leaves each original whole.
    """
    temporaries: dict[Path, Path] = {}
    try:
        for each in replacements:
            with explain_os_errors(each.path, "write"):
                if holds(each.path, each.new):
                    _limit_mode(each.path, each.permissions)
                elif isinstance(each.new, bytes) and each.path.exists() and not each.path.is_file():
                    each.path.write_bytes(each.new)  # A device or a pipe cannot be replaced.
                elif each.new is not None:
                    _require_unchanged(each)
                    target = _behind_links(each.path)
                    temporary = target.with_name(f".asciimap-{os.urandom(6).hex()}.tmp")
                    temporaries[each.path] = temporary
                    _write_temporary(temporary, target, each.new, each.permissions)
        for each in replacements:
            with explain_os_errors(each.path, "write"):
                if each.path in temporaries:
                    _require_unchanged(each)
                    temporaries[each.path].replace(_behind_links(each.path))
                elif each.new is None:
                    _require_unchanged(each)
                    each.path.unlink(missing_ok=True)
    finally:
        for temporary in temporaries.values():
            with suppress(OSError):
                temporary.unlink()


def holds(path: Path, data: bytes | Path | None) -> bool:
    """Whether a file exists with exactly these contents."""
    if data is None or not path.is_file():
        return False
    if isinstance(data, Path):
        return filecmp.cmp(path, data, shallow=False)
    if path.stat().st_size != len(data):
        return False
    with path.open("rb") as file:  # A story may be too large to hold twice.
        starts = range(0, len(data), _STRETCH)
        return all(file.read(_STRETCH) == data[start : start + _STRETCH] for start in starts)


def bytes_at(path: Path) -> bytes:
    """Empty unless a regular file is there."""
    return path.read_bytes() if path.is_file() else b""


def mode_of(path: Path) -> int:
    return stat.S_IMODE(path.stat().st_mode)


def _require_unchanged(replacement: Replacement) -> None:
    path, old = replacement.path, replacement.old
    if not (holds(path, old) if path.is_file() else old == b""):
        message = "The file has just changed, so it is left as it is."
        raise refusal(Location(str(path)), "cannot-write", message, "Try again.")


def _behind_links(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _limit_mode(path: Path, permissions: int) -> None:
    if excess := mode_of(path) & ANY_PERMISSIONS & ~permissions:
        with suppress(PermissionError):  # Some disks, such as memory sticks, have no modes.
            path.chmod(mode_of(path) - excess)


def _write_temporary(temporary: Path, target: Path, data: bytes | Path, permissions: int) -> None:
    exists = target.exists()
    # Renaming needs no permission on the file itself, so read-only is honoured by hand.
    if exists and not (mode_of(target) & _WRITABLE and os.access(target, os.W_OK)):
        raise PermissionError(0, "The file is read-only")
    mode = (mode_of(target) if exists else _NEW_FILE_MODE) & permissions
    temporary.parent.mkdir(parents=True, exist_ok=True)
    with open(temporary, "xb", opener=partial(os.open, mode=mode)) as file:
        if exists:
            temporary.chmod(mode)  # The umask is for new files only.
        with data.open("rb") if isinstance(data, Path) else io.BytesIO(data) as source:
            shutil.copyfileobj(source, file)
        file.flush()
        os.fsync(file.fileno())
