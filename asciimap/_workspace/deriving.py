"""The public ways to derive walls: in text, and in files."""

from collections.abc import Mapping
from pathlib import Path

from asciimap._formats.embedded import put_back
from asciimap._formats.reading import DEFAULT_READING, Reading
from asciimap._formats.rewrite import WallPolicy, derive_in_place, derive_world
from asciimap._formats.world import Document, World
from asciimap._model.findings import Location, refusal
from asciimap._model.walls import OneSided
from asciimap._workspace.files import StrPath, decode, encode, read_bytes
from asciimap._workspace.loading import load, loads
from asciimap._workspace.replacing import Replacement, replace_files


def derive(
    text: str,
    *,
    one_sided: OneSided = "keep",
    reset: bool = False,
    reading: Reading = DEFAULT_READING,
) -> str:
    """A map or a story with its walls filled in. Legends give way to bare hex."""
    return derive_world(loads(text, reading=reading), WallPolicy(one_sided, reset))


def derive_files(
    *paths: StrPath,
    one_sided: OneSided = "keep",
    reset: bool = False,
    write: bool = True,
    force: bool = False,
    reading: Reading = DEFAULT_READING,
) -> list[Path]:
    """Rewrite files with their walls filled in, and return those that change.

    A map that would lose something, such as its legend, is passed over.
    So is one that may be misread, unless `force` is set.
    If `write` is false, nothing is written, and the files that would change are returned.
    """
    world = load(*paths, reading=reading)
    changed = derive_in_place(world, WallPolicy(one_sided, reset), force=force)
    if write:
        save_texts(world, changed, reading.encoding)
    return [Path(path) for path in changed]


def save_texts(world: World, texts: Mapping[str, str], encoding: str) -> None:
    """Replace some of a world's files with new text, in the encoding that they were read in."""
    replacements = [
        Replacement(
            Path(document.path),
            old=_as_read(document, encoding),
            new=_as_file(texts[document.path], document, encoding),
        )
        for document in world.documents
        if document.path in texts
    ]
    replace_files(replacements)


def _as_file(text: str, document: Document, encoding: str) -> bytes:
    return put_back(encode(text, document.path, encoding), document.embedded)


def _as_read(document: Document, encoding: str) -> bytes:
    """Refuses if the same text would be written as other bytes than the file has."""
    expected, found = _as_file(document.text, document, encoding), read_bytes(document.path)
    if found != expected and decode(found, document.path, encoding) == document.text:
        message = "This encoding would not keep the file's other bytes."
        remedy = "Name the exact encoding, such as utf-16-be for utf-16."
        raise refusal(Location(document.path), "cannot-write", message, remedy)
    return expected
