"""Reading a file, and explaining why it cannot be read or written."""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from asciimap._formats.detection import PAGE_SUFFIXES, suffix_of
from asciimap._formats.documents import STDIN
from asciimap._model.findings import NOWHERE, Location, Remedy, quote, refusal
from asciimap._model.limits import MAX_BYTES, MAX_PAGE_BYTES, require_bytes, require_page_bytes
from asciimap._model.text import BYTE_ORDER_MARK, count_lines, line_start

StrPath = str | os.PathLike[str]


def name_of(path: StrPath) -> str:
    """A path as messages show it."""
    return STDIN if os.fspath(path) == "-" else os.fspath(path)


def read_bytes(path: StrPath) -> bytes:
    """A file's bytes, or standard input's for `-`. A published story may be larger than others."""
    at = Location(name_of(path))
    is_page = suffix_of(at.path) in PAGE_SUFFIXES
    require, most = (require_page_bytes, MAX_PAGE_BYTES) if is_page else (require_bytes, MAX_BYTES)
    if at.path == STDIN:
        data = sys.stdin.buffer.read(most + 1)
    else:
        with explain_os_errors(path, "read"), Path(path).open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            require(size, at)
            data = file.read(size or most + 1)  # A pipe or a device has no size.
    require(len(data), at)
    return data


def decode(data: bytes, path: str, encoding: str = "utf-8") -> str:
    """The text of a file. A byte-order mark stays in it, so that a rewrite keeps it."""
    remedy = Remedy(
        terminal="Save it as UTF-8, or name its encoding, such as --encoding cp1252 or utf-16.",
        browser="Save it as UTF-8 in your text editor.",
    )
    try:
        text = data.decode(encoding)
    except LookupError:
        message = f"{quote(encoding)} is not a text encoding."
        raise refusal(NOWHERE, "bad-encoding", message, "Try utf-8, utf-16 or cp1252.") from None
    except UnicodeError as failure:
        at = _locate_end(data[: getattr(failure, "start", 0)].decode("latin-1"), path)
        what = "binary data or in another encoding" if b"\0" in data else "in another encoding"
        message = f"This is not {encoding.upper()} text; it is {what}."
        raise refusal(at, "bad-encoding", message, remedy) from None
    if b"\0" in data and "\0" in text:  # Bytes are much quicker to search.
        message = "This is binary data, or text in another encoding: it holds a zero byte."
        raise refusal(_locate_end(text[: text.index("\0")], path), "binary-data", message, remedy)
    return text


def encode(text: str, path: StrPath, encoding: str) -> bytes:
    """The bytes of a file that is to be read in the same encoding as its story."""
    try:
        return text.encode(encoding)
    except UnicodeEncodeError as failure:
        message = f"{encoding} has no way to write {quote(text[failure.start])}."
        remedy = "Take it out, or save your files as UTF-8."
        raise refusal(Location(os.fspath(path)), "cannot-write", message, remedy) from None


def read_text(path: StrPath, encoding: str = "utf-8") -> str:
    """The text of a file that will not be rewritten."""
    data = read_bytes(path)
    require_bytes(len(data), Location(name_of(path)))
    return decode(data, os.fspath(path), encoding).removeprefix(BYTE_ORDER_MARK)


def require_existing(path: Path) -> None:
    with explain_os_errors(path, "read"):
        path.lstat()


def file_identity(path: StrPath) -> tuple[int, int] | None:
    """What is the same for one regular file under all its names, even as standard input."""
    try:
        status = os.fstat(sys.stdin.fileno()) if name_of(path) == STDIN else Path(path).stat()
    except (OSError, ValueError):
        return None
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None


def same_file(one: StrPath, other: StrPath) -> bool:
    try:
        return Path(one).samefile(other)
    except OSError:
        return False


@contextmanager
def explain_os_errors(path: StrPath, verb: str) -> Iterator[None]:
    """`verb` is "read" or "write"."""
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


def _locate_end(text: str, path: str) -> Location:
    """The character that follows the given start of a file."""
    return Location(path, count_lines(text) + 1, len(text) - line_start(text, len(text)) + 1)
