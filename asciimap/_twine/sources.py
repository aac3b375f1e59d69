"""Read the files of a build, and note where each belongs in a mirror of them."""

import os
import stat
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Literal

from msgspec import Struct

from asciimap._formats.detection import (
    PAGE_SUFFIXES,
    TWEE2_SUFFIXES,
    TWEE_SUFFIXES,
    has_twee_suffix,
    is_script,
    suffix_of,
)
from asciimap._formats.documents import STDIN
from asciimap._formats.reading import Reading
from asciimap._model.findings import AsciimapError, Finding, Location, Remedy, refusal
from asciimap._workspace.files import StrPath, explain_os_errors, name_of, read_text
from asciimap._workspace.loading import InputFile, passed_over, read_workspace
from asciimap._workspace.outputs import ANY_PERMISSIONS
from asciimap._workspace.replacing import mode_of
from asciimap._workspace.search import expand, walk
from asciimap._workspace.workspace import Workspace

Form = Literal["merged", "page", "mirror", "script"]
"""What a build writes: one Twee file, one published page, a folder, or the script alone."""

CODE_TAGS = {".js": "script", ".css": "stylesheet"}
"""The tag of the passage that each kind of file becomes."""

# Besides stories, what Tweego turns into passages.
_ASSET_SUFFIXES = {
    *(".css", ".js", ".otf", ".ttf", ".woff", ".woff2"),
    *(".gif", ".jpeg", ".jpg", ".png", ".svg", ".tif", ".tiff", ".webp"),
    *(".aac", ".flac", ".m4a", ".mp3", ".oga", ".ogg", ".opus", ".wav", ".wave", ".weba"),
    *(".mp4", ".ogv", ".webm", ".vtt"),
}


class SourceFile(Struct, frozen=True):
    path: Path
    relative: Path
    """Its path within a mirror."""
    is_named: bool
    """False for a file that was found in a folder."""

    @property
    def name(self) -> str:
        """Its path in a workspace."""
        return name_of(self.path)

    @property
    def is_asset(self) -> bool:
        """Whether it is a script, a stylesheet, a font or a piece of media."""
        return suffix_of(self.path) in _ASSET_SUFFIXES

    @property
    def permissions(self) -> int:
        """What a copy may allow: no more to other users than the file and its subfolders do."""
        allowed = ANY_PERMISSIONS
        if self.name != STDIN:
            subfolders = self.path.absolute().parents[: len(self.relative.parts) - 1]
            for path in (self.path, *subfolders):
                with explain_os_errors(path, "read"):
                    allowed &= mode_of(path)
        return allowed | stat.S_IRWXU


class Sources(Struct, frozen=True):
    """All that a build needs, in memory, but for the images and sounds that it only copies."""

    files: Sequence[SourceFile]
    workspace: Workspace
    code: Mapping[str, str]
    """The text of the scripts and stylesheets, by path. Only a merged story needs them."""
    warnings: Sequence[Finding] = ()
    """About the files that could not be read, and that the story may do without."""


def read_sources(
    files: Sequence[SourceFile], reading: Reading, form: Form, earlier: Workspace | None = None
) -> Sources:
    stories = [InputFile(file.path, file.is_named) for file in files if _is_story(file)]
    workspace = read_workspace(stories, reading, earlier=earlier)
    warnings = []
    # A page is built from that page alone.
    for file in filter(_may_be_story, files if form != "page" else ()):
        try:
            text = read_text(file.path, reading.encoding)
            if has_twee_suffix(file.path) or "<tw-storydata" in text:
                workspace = workspace.with_texts({file.name: text})
        except AsciimapError as failure:
            if has_twee_suffix(file.path):
                raise
            warnings.append(passed_over(failure))
    documents = workspace.documents
    in_order = {file.name: documents[file.name] for file in files if file.name in documents}
    found_in_folders = {file.name for file in files if not file.is_named}
    code = {
        file.name: read_text(file.path, reading.encoding)
        for file in files
        if form == "merged" and suffix_of(file.path) in CODE_TAGS
    }
    return Sources(files, Workspace(in_order, reading, found_in_folders), code, warnings)


def find_sources(paths: Sequence[StrPath], output: Path) -> list[SourceFile]:
    """Every file once, less whatever lies at or below the output."""
    named = expand(paths)
    folders = [Path(os.path.abspath(p if p.is_dir() else p.parent)) for p in named]  # noqa: PTH100
    # On Windows, folders on different drives have nothing in common.
    on_one_drive = len({folder.anchor for folder in folders}) == 1
    found: dict[Path, SourceFile] = {}
    for path, folder in zip(named, folders, strict=True):
        prefix = (
            folder.relative_to(os.path.commonpath(folders)) if on_one_drive else Path(folder.name)
        )
        if not path.is_dir():
            found.setdefault(path.resolve(), SourceFile(path, prefix / path.name, is_named=True))
            continue
        for file in _files_in(path, output.resolve()):
            relative = prefix / file.relative_to(path)
            found.setdefault(file.resolve(), SourceFile(file, relative, is_named=False))
    return list(found.values())


def _files_in(folder: Path, output: Path) -> Iterator[Path]:
    if folder.resolve() == output:
        message = "The output is the folder of sources."
        raise refusal(
            Location(str(folder)),
            "overwrites-input",
            message,
            Remedy(
                terminal="Give -o another folder.",
                browser="Choose another folder.",
            ),
        )
    holds_output = output.is_relative_to(folder.resolve())
    for file in walk(folder):
        if not (holds_output and file.resolve().is_relative_to(output)):
            yield file


def _is_story(file: SourceFile) -> bool:
    if file.is_named:
        return not file.is_asset or is_script(file.path)
    return suffix_of(file.path) in TWEE_SUFFIXES or is_script(file.path)


def _may_be_story(file: SourceFile) -> bool:
    """Whether it is one of a folder's files that Tweego reads, but that may be anything."""
    return not file.is_named and suffix_of(file.path) in PAGE_SUFFIXES + TWEE2_SUFFIXES
