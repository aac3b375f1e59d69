"""Read files into a workspace. This is the start of every job."""

import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from asciimap._formats.detection import (
    PAGE_SUFFIXES,
    has_twee_suffix,
    is_script,
    is_source,
    suffix_of,
)
from asciimap._formats.embedded import Embedded, set_aside
from asciimap._formats.reading import DEFAULT_READING, Reading
from asciimap._formats.world import World
from asciimap._model.findings import AsciimapError, Finding, Location, refusal
from asciimap._model.limits import require_bytes, require_page_bytes
from asciimap._workspace.files import StrPath, decode, name_of, read_bytes
from asciimap._workspace.images import ImageReader
from asciimap._workspace.search import expand, is_folder, walk
from asciimap._workspace.workspace import Workspace


class InputFile(Struct, frozen=True):
    path: Path
    is_named: bool
    """False for a file that was found in a folder."""


class InputTexts(Struct, frozen=True):
    texts: dict[str, str]
    """By path."""
    found_in_folders: set[str]
    embedded: dict[str, Embedded]
    """By the path of each page, what has been left out of its text."""


def load(*paths: StrPath, reading: Reading = DEFAULT_READING) -> World:
    """Read files, folders of Twee files, or `-` for standard input, as one world.

    A mistake in a legend, or a map that cannot be read, is kept in the world's `findings`,
    so that `check` can list them all. The other functions refuse such a world.
    """
    workspace = read_workspace(find_inputs(paths), reading)
    return world_of(ImageReader(paths).add_to(workspace))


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
        files = [path] if is_named else list(filter(is_source, walk(path)))
        if not is_named and not any(map(has_twee_suffix, files)):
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
    read = read_texts(inputs, reading.encoding)
    texts = {**read.texts, **(unsaved or {})}
    workspace = Workspace.from_texts(texts, reading, read.found_in_folders, earlier)
    pages = {p: replace(workspace.documents[p], embedded=e) for p, e in read.embedded.items()}
    return replace(workspace, documents={**workspace.documents, **pages})


def read_texts(inputs: Iterable[InputFile], encoding: str) -> InputTexts:
    read = InputTexts({}, set(), {})
    text_size = whole_size = 0
    for file in inputs:
        name = name_of(file.path)
        data = read_bytes(file.path)
        if suffix_of(name) in PAGE_SUFFIXES:
            whole_size += len(data)
            require_page_bytes(whole_size, Location(name))
            data, read.embedded[name] = set_aside(data)
        text_size += len(data)
        require_bytes(text_size, Location(name))
        try:
            read.texts[name] = decode(data, name, encoding)
        except AsciimapError:
            # A stray script need not stop the work on maps.
            if file.is_named or not is_script(file.path):
                raise
        if not file.is_named:
            read.found_in_folders.add(name)
    return read


def passed_over(failure: AsciimapError) -> Finding:
    """The warning for a file that cannot be read, and that the story may do without."""
    problem = failure.findings[0]
    message = f"{problem.message} No passage is taken from this file."
    return replace(problem, severity="warning", rule="left-out", message=message)
