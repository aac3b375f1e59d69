"""Unsaved work as the browser keeps it, so that a later run can merge it with the files."""

from asciimap._editor.requests import UnsavedFile
from asciimap._formats.checksum import checksum_of
from asciimap._model.text import difference


def unsaved_file(path: str, text: str, base: str | None, run: str) -> UnsavedFile:
    """`base` is the saved text that the work began from, if that is known."""
    if base is None:
        return UnsavedFile(path, text, "", run)
    edit = difference(text, base)
    return UnsavedFile(path, text, _checksum(base), run, (*edit.span, edit.text))


def base_of(file: UnsavedFile, on_disk: str) -> str | None:
    """The text that the work began from. The first release kept only its checksum."""
    if file.base == _checksum(on_disk):
        return on_disk
    if file.revert is None:
        return None
    start, end, replacement = file.revert
    return file.text[:start] + replacement + file.text[end:]


def _checksum(text: str) -> str:
    return checksum_of(text.encode(errors="replace"))
