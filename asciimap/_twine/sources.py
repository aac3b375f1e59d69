"""The files that a build reads, and where each belongs in a mirror of them."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from asciimap._formats import files
from asciimap._formats.files import StrPath
from asciimap._model.findings import Location, refusal

# Besides Twee, what Tweego turns into passages.
_ASSET_SUFFIXES = {
    *(".css", ".js", ".otf", ".ttf", ".woff", ".woff2"),
    *(".gif", ".jpeg", ".jpg", ".png", ".svg", ".tif", ".tiff", ".webp"),
    *(".aac", ".flac", ".m4a", ".mp3", ".oga", ".ogg", ".opus", ".wav", ".weba"),
    *(".mp4", ".ogv", ".webm", ".vtt"),
}


class Source(NamedTuple):
    path: Path
    relative: Path
    named: bool
    """On the command line, rather than found in a folder."""

    @property
    def is_story(self) -> bool:
        suffix = self.path.suffix.lower()
        return suffix not in _ASSET_SUFFIXES if self.named else suffix in files.TWEE_SUFFIXES


def find_sources(paths: Sequence[StrPath], output: Path) -> list[Source]:
    """Every file once, less whatever lies at or below the output."""
    named = files.expand(paths)
    folders = [Path(os.path.abspath(p if p.is_dir() else p.parent)) for p in named]  # noqa: PTH100
    # On Windows, folders on different drives have nothing in common.
    one_drive = len({folder.anchor for folder in folders}) == 1
    out = output.resolve()
    found: dict[Path, Source] = {}
    for path, folder in zip(named, folders, strict=True):
        prefix = folder.relative_to(os.path.commonpath(folders)) if one_drive else Path(folder.name)
        if not path.is_dir():
            found.setdefault(path.resolve(), Source(path, prefix / path.name, True))
            continue
        if path.resolve() == out:
            message = "The output is the folder of sources."
            raise refusal(
                Location(str(path)), "overwrites-input", message, "Give -o another folder."
            )
        holds_output = out.is_relative_to(path.resolve())
        for file in files.walk(path):
            if not (holds_output and file.resolve().is_relative_to(out)):
                found.setdefault(
                    file.resolve(), Source(file, prefix / file.relative_to(path), False)
                )
    return list(found.values())
