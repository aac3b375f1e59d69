"""The files that an editor was given. This is the only part of it that touches the disk."""

import os
from collections.abc import Mapping, Sequence
from itertools import chain, count
from pathlib import Path, PurePath

from asciimap._formats.checksum import checksum_of
from asciimap._formats.detection import PAGE_SUFFIXES, is_source, suffix_of
from asciimap._formats.embedded import Embedded
from asciimap._model.findings import Location, refusal
from asciimap._model.images import IMAGE_SUFFIXES, Image
from asciimap._workspace.files import StrPath, encode
from asciimap._workspace.guard import write_backup
from asciimap._workspace.images import ImageReader
from asciimap._workspace.loading import InputFile, read_texts
from asciimap._workspace.names import file_names
from asciimap._workspace.replacing import Replacement, replace_files
from asciimap._workspace.search import expand, is_folder, walk

_Version = tuple[int, int, int]


class Project:
    def __init__(self, paths: Sequence[StrPath], encoding: str) -> None:
        self.paths = expand(paths)
        self.encoding = encoding
        self.home = _home_for_maps(self.paths)
        """Where a first map goes. It need not exist yet."""
        if self.home not in self.paths and not any(map(is_folder, self.paths)):
            self.paths.append(self.home)
        self.images = ImageReader(self.paths)
        self.texts: dict[str, str] = {}
        """As last read or written."""
        self.embedded: dict[str, Embedded] = {}
        """For each page, what is left out of its text."""
        self.found_in_folders: set[str] = set()
        self._versions: dict[str, _Version] = {}
        self.reread()

    @property
    def identifier(self) -> str:
        """The same whenever the same files are edited."""
        return checksum_of(b"\0".join(os.fsencode(path.resolve()) for path in self.paths))

    def reread(self) -> set[str]:
        """Returns the paths whose text has changed, or that have come or gone."""
        files = self._files()
        versions = {str(file.path): _version(file.path) for file in files}
        stale = [f for f in files if versions[str(f.path)] != self._versions.get(str(f.path))]
        fresh = read_texts(stale, self.encoding)
        self.embedded |= fresh.embedded
        texts = {path: fresh.texts.get(path, self.texts.get(path, "")) for path in versions}
        changed = {
            path for path in {*texts, *self.texts} if texts.get(path) != self.texts.get(path)
        }
        self.texts, self._versions = texts, versions
        self.found_in_folders = {str(file.path) for file in files if not file.is_named}
        return changed

    def save(self, texts: Mapping[str, str]) -> None:
        """Refuses if a file is no longer as it was read, or has since been made."""
        replacements = [
            Replacement(
                Path(path),
                old=encode(self.texts[path], path, self.encoding) if path in self.texts else b"",
                new=encode(text, path, self.encoding),
            )
            for path, text in texts.items()
        ]
        replace_files(replacements)
        self.texts = {**self.texts, **texts}

    def back_up(self, path: str, text: str) -> str:
        """Keep another version of a file beside it. Returns the name that it was given."""
        return write_backup(Path(path), encode(text, path, self.encoding)).name

    def place_for_image(self, folder: PurePath, wish: str, image: Image) -> Path:
        """A path that is free, or that holds this image already."""
        wished = PurePath(wish)
        suffix = wished.suffix if suffix_of(wish) in IMAGE_SUFFIXES else f".{image.format}"
        (name,) = file_names([wished.stem], suffix)
        names = chain([name], (f"{PurePath(name).stem}-{n}{suffix}" for n in count(2)))
        return next(
            path
            for path in (Path(folder, each) for each in names)
            if not os.path.lexists(path) or self.images.read(str(path), path.name) == image
        )

    def save_image(self, path: Path, image: Image) -> None:
        if not path.exists():
            replace_files([Replacement(path, old=b"", new=image.data)])

    def _files(self) -> list[InputFile]:
        found: dict[str, InputFile] = {}
        for path in self.paths:
            if is_folder(path):
                files = [InputFile(f, is_named=False) for f in walk(path) if is_source(f)]
            else:
                files = [InputFile(path, is_named=True)] if path.exists() else []
            for file in files:
                found.setdefault(os.path.realpath(file.path), file)
        return list(found.values())


def _home_for_maps(paths: Sequence[Path]) -> Path:
    """A file that is yet to be made, a folder's map.twee, the last file, or one beside a page."""
    for path in paths:
        if suffix_of(path) in PAGE_SUFFIXES and not path.exists():
            message = "There is no such page, and a new map is not made as one."
            raise refusal(Location(str(path)), "cannot-read", message, "Check the name.")
    writable = [path for path in paths if suffix_of(path) not in PAGE_SUFFIXES]
    choices = [path for path in writable if not path.exists()]
    choices += [path / "map.twee" for path in writable if is_folder(path)]
    choices += writable[::-1]
    return choices[0] if choices else paths[0].with_name(f"{paths[0].stem}-map.twee")


def _version(path: Path) -> _Version:
    status = path.stat()
    return status.st_mtime_ns, status.st_size, status.st_ino
