"""Finding, reading and safely replacing files."""

import filecmp
import glob
import io
import os
import re
import shutil
import stat
import sys
from collections.abc import Iterable, Iterator, Mapping, Set
from contextlib import contextmanager, suppress
from pathlib import Path

from asciimap._model.findings import NOWHERE, Location, quote, refusal
from asciimap._model.limits import MAX_BYTES, require_bytes
from asciimap._model.world import count_lines

StrPath = str | os.PathLike[str]

STDIN = "<stdin>"
TWEE_SUFFIXES = (".twee", ".tw")
MANIFEST = ".asciimap-build"
"""Marks a folder that `build` wrote, and lists the files in it that are ours."""

_UNSAFE_IN_NAME = re.compile(r'[\x00-\x1f\x7f-\x9f\ud800-\udfff<>:"/\\|?*]')
_DEVICE_NAME = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)\s*(\.|$)", re.IGNORECASE)


def expand(paths: Iterable[StrPath]) -> list[Path]:
    """The paths, with wildcards expanded: Windows shells leave that to the program."""
    found: list[Path] = []
    for path in (os.fspath(path) for path in paths):
        matches = [] if os.path.lexists(path) else sorted(glob.glob(path, recursive=True))  # noqa: PTH207
        found.extend(map(Path, matches or [path]))
    return found


def walk(folder: Path, built: Set[Path] = frozenset()) -> Iterator[Path]:
    """The files below a folder in lexical order, less hidden ones and those of earlier builds."""
    with _explained(folder, "read"):
        children = sorted(folder.iterdir())
    for child in children:
        if child.name.startswith(".") or child.name == "node_modules" or child in built:
            continue
        if child.is_file():
            yield child
        elif child.is_dir() and not _is_loop(child):
            listed = {child / path for path in built_files(child)}
            yield from walk(child, {*built, *listed} if listed else built)


def built_files(folder: Path) -> set[Path]:
    """What a folder's manifest lists, by path within the folder."""
    lines = read_text(folder / MANIFEST).splitlines() if (folder / MANIFEST).exists() else []
    paths = (Path(line) for line in lines[1:] if line)
    return {path for path in paths if not path.anchor and ".." not in path.parts}


def name_of(path: StrPath) -> str:
    """A path as messages show it."""
    return STDIN if os.fspath(path) == "-" else os.fspath(path)


def read_bytes(path: StrPath) -> bytes:
    """A file's bytes, or standard input's for `-`."""
    if os.fspath(path) == "-":
        data = sys.stdin.buffer.read(MAX_BYTES + 1)
        require_bytes(len(data), Location(STDIN))
        return data
    at = Location(os.fspath(path))
    with _explained(path, "read"), Path(path).open("rb") as file:
        require_bytes(size := os.fstat(file.fileno()).st_size, at)
        data = file.read(size or MAX_BYTES + 1)  # A pipe or a device has no size.
    require_bytes(len(data), at)
    return data


def decode(data: bytes, path: str, encoding: str = "utf-8") -> str:
    """The text of a file. A byte-order mark stays in it, so that a rewrite keeps it."""
    remedy = "Save it as UTF-8, or name its encoding, such as --encoding cp1252 or utf-16."
    try:
        text = data.decode(encoding)
    except LookupError:
        message = f"{quote(encoding)} is not a text encoding."
        raise refusal(NOWHERE, "bad-encoding", message, "Try utf-8, utf-16 or cp1252.") from None
    except UnicodeError as failure:
        before = data[: getattr(failure, "start", 0)].decode("latin-1")
        at = Location(path, count_lines(before) + 1, len(before) - before.rfind("\n"))
        what = "binary data or in another encoding" if b"\0" in data else "in another encoding"
        message = f"This is not {encoding.upper()} text; it is {what}."
        raise refusal(at, "bad-encoding", message, remedy) from None
    if (nul := text.find("\0")) >= 0:
        at = Location(path, count_lines(text, 0, nul) + 1, nul - text.rfind("\n", 0, nul))
        message = "This is binary data, or text in another encoding: it holds a zero byte."
        raise refusal(at, "binary-data", message, remedy)
    return text


def read_text(path: StrPath, encoding: str = "utf-8") -> str:
    """The text of a file that will not be rewritten."""
    return decode(read_bytes(path), os.fspath(path), encoding).removeprefix("\ufeff")


def same_file(one: StrPath, other: StrPath) -> bool:
    try:
        return Path(one).samefile(other)
    except OSError:
        return False


def protect(sources: Iterable[StrPath], targets: Iterable[StrPath]) -> None:
    """Refuse to write over an input, under whatever name."""
    inputs = {_identity(source) for source in sources} - {None}
    for target in targets:
        if _identity(target) in inputs:
            message = "The output would overwrite this input."
            remedy = "Give -o another name."
            raise refusal(Location(os.fspath(target)), "overwrites-input", message, remedy)


def write_files(contents: Mapping[Path, bytes | Path]) -> None:
    """Replace the files whose contents differ. A path is copied.

    Every new file is complete on disk before any old one is replaced, so a full
    disk, a read-only file or a kill leaves each original whole.
    """
    staged: dict[Path, tuple[Path, Path]] = {}
    try:
        for path, data in contents.items():
            with _explained(path, "write"):
                if isinstance(data, bytes) and path.exists() and not path.is_file():
                    path.write_bytes(data)  # A device or a pipe cannot be replaced.
                elif not holds(path, data):
                    target = Path(os.path.realpath(path))
                    draft = target.with_name(f".asciimap-{os.urandom(6).hex()}.tmp")
                    staged[path] = draft, target
                    _write_draft(draft, target, data)
        for path, (draft, target) in staged.items():
            with _explained(path, "write"):
                draft.replace(target)
    finally:
        for draft, _ in staged.values():
            with suppress(OSError):
                draft.unlink()


def write_safely(contents: Mapping[Path, bytes], inputs: Iterable[StrPath]) -> list[Path]:
    """Write all the files, or none if one of them is an input. Returns their paths."""
    protect(inputs, contents)
    write_files(contents)
    return list(contents)


def holds(path: Path, data: bytes | Path) -> bool:
    """Whether a file exists with exactly these contents."""
    if isinstance(data, Path):
        return path.is_file() and filecmp.cmp(path, data, shallow=False)
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data


def file_names(names: Iterable[str], suffix: str) -> list[str]:
    """A distinct file name for each name, valid on Windows too."""
    taken: dict[str, str] = {}
    for name in names:
        stem = _UNSAFE_IN_NAME.sub("_", name).encode()[:120].decode(errors="ignore")
        stem = stem.strip(". ") or "map"
        stem = f"_{stem}" if _DEVICE_NAME.match(stem) else stem
        unique, number = stem, 1
        while unique.casefold() in taken:
            number += 1
            unique = f"{stem}-{number}"
        taken[unique.casefold()] = unique + suffix
    return list(taken.values())


def _write_draft(draft: Path, target: Path, data: bytes | Path) -> None:
    mode = stat.S_IMODE(target.stat().st_mode) if target.exists() else None
    # Renaming needs no permission on the file itself, so honour read-only by hand.
    if mode is not None and not (mode & 0o222 and os.access(target, os.W_OK)):
        raise PermissionError(0, "The file is read-only")
    draft.parent.mkdir(parents=True, exist_ok=True)
    with draft.open("xb") as file:
        if mode is not None:
            draft.chmod(mode)
        with data.open("rb") if isinstance(data, Path) else io.BytesIO(data) as source:
            shutil.copyfileobj(source, file)
        file.flush()
        os.fsync(file.fileno())


def _identity(path: StrPath) -> tuple[int, int] | None:
    try:
        status = Path(path).stat()
    except OSError:
        return None
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None


def _is_loop(folder: Path) -> bool:
    return folder.is_symlink() and any(same_file(folder, up) for up in folder.absolute().parents)


@contextmanager
def _explained(path: StrPath, verb: str) -> Iterator[None]:
    try:
        yield
    except OSError as failure:
        if isinstance(failure, FileNotFoundError):
            remedy = "Check the name, and the folder that you are in."
        elif isinstance(failure, IsADirectoryError):
            remedy = "Name a file."
        elif verb == "write":
            remedy = "The file is as it was. Check its permissions and the free disk space."
        else:
            remedy = "Check the name and the file's permissions."
        message = f"Cannot {verb} it: {failure.strerror}."
        raise refusal(Location(os.fspath(path)), f"cannot-{verb}", message, remedy) from None
