"""Read files into a workspace. This is the start of every job."""

import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from asciimap._formats.detection import TWEE2_SUFFIXES, has_twee_suffix, suffix_of
from asciimap._formats.reading import DEFAULT_READING, Reading
from asciimap._formats.world import World
from asciimap._model.findings import AsciimapError, Finding, Location, refusal
from asciimap._model.limits import require_bytes
from asciimap._workspace.files import StrPath, decode, name_of, read_bytes
from asciimap._workspace.search import expand, is_folder, walk
from asciimap._workspace.workspace import Workspace


class InputFile(NamedTuple):
    path: Path
    is_named: bool
    """False for a file that was found in a folder."""


class _Files(NamedTuple):
    texts: dict[str, str]
    found_in_folders: set[str]
    warnings: dict[str, Finding]
    """By path, why a file was passed over."""


def load(*paths: StrPath, reading: Reading = DEFAULT_READING) -> World:
    """Read files, folders of Twee files, or `-` for standard input, as one world."""
    return world_of(read_workspace(find_inputs(paths), reading))


def loads(text: str, *, name: str = "map", reading: Reading = DEFAULT_READING) -> World:
    """Read a map or a story from text. `name` stands for the file in messages."""
    require_bytes(len(text), Location(name))
    return world_of(Workspace.from_texts({name: text}, reading))


def world_of(workspace: Workspace) -> World:
    """Refuses input in which no map can be read. If one can, the others become findings."""
    world = workspace.world
    if not world.maps:
        world.require_readable()
    return world


def find_inputs(paths: Iterable[StrPath]) -> Iterator[InputFile]:
    """Each file once, however many of the paths lead to it."""
    seen = set()
    for path in expand(paths):
        is_named = not is_folder(path)
        files = [path] if is_named else list(filter(has_twee_suffix, walk(path)))
        if not files:
            message = "This folder holds no .twee or .tw file."
            raise refusal(Location(str(path)), "no-map", message, "Name the map's file.")
        for file in files:
            real_path = os.path.realpath(file)
            if real_path not in seen:
                seen.add(real_path)
                yield InputFile(file, is_named)


def read_workspace(
    inputs: Iterable[InputFile],
    reading: Reading,
    unsaved: Mapping[str, str] | None = None,
    earlier: Workspace | None = None,
) -> Workspace:
    """`unsaved` holds text by path, to use in place of those files or as well as them."""
    texts, found_in_folders, warnings = _read_files(inputs, reading.encoding)
    workspace = Workspace.from_texts(
        {**texts, **(unsaved or {})}, reading, found_in_folders, earlier
    )
    documents = dict(workspace.documents)
    for path, warning in warnings.items():
        documents[path] = replace(documents[path], findings=(warning,))
    return replace(workspace, documents=documents)


def read_texts(inputs: Iterable[InputFile], encoding: str) -> tuple[dict[str, str], set[str]]:
    """The text of each file by its path, and the paths that were found in folders."""
    texts, found_in_folders, _ = _read_files(inputs, encoding)
    return texts, found_in_folders


def passed_over(failure: AsciimapError) -> Finding:
    """The warning for a file that cannot be read, and that the story may do without."""
    problem = failure.findings[0]
    message = f"{problem.message} No passage is taken from this file."
    return problem._replace(severity="warning", message=message)


def _read_files(inputs: Iterable[InputFile], encoding: str) -> _Files:
    """A folder's Twee 2 file is optional, so one that cannot be read counts as empty."""
    files = _Files({}, set(), {})
    total_size = 0
    for path, is_named in inputs:
        name = name_of(path)
        try:
            data = read_bytes(path)
            total_size += len(data)
            files.texts[name] = decode(data, name, encoding)
        except AsciimapError as failure:
            is_optional = not is_named and suffix_of(path) in TWEE2_SUFFIXES
            if not is_optional or failure.findings[0].at.path != name:
                raise
            files.texts[name] = ""
            files.warnings[name] = passed_over(failure)
        require_bytes(total_size, Location(name))
        if not is_named:
            files.found_in_folders.add(name)
    return files
