"""The tilesets and rules that come with the package."""

import os
from pathlib import Path

from asciimap._formats.files import StrPath
from asciimap._model.findings import Location, listing, refusal, suggest

DATA = Path(__file__).with_name("data")


def names(suffix: str) -> list[str]:
    return sorted(path.stem for path in DATA.glob(f"*{suffix}"))


def find(name: StrPath, folder: Path, suffix: str) -> Path:
    """The user's file of this name or, failing that, ours. Ours are named without a suffix."""
    text = os.fspath(name)
    if os.path.isfile(path := folder / text) or not text.isalnum():  # noqa: PTH113 (long names)
        return path
    if text.lower() in (known := names(suffix)):
        return DATA / f"{text.lower()}{suffix}"
    remedy = suggest(text, known, f"Name a {suffix} file, or {listing(known, 'or')}.")
    message = "There is no such file, and nothing built in has this name."
    raise refusal(Location(text), "cannot-read", message, remedy)
