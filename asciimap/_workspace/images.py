"""Read the images that maps name, from inside the paths that the user gave and nowhere else."""

import os
import stat
from collections.abc import Iterable
from pathlib import Path, PureWindowsPath

from msgspec.structs import replace

from asciimap._formats.documents import STDIN
from asciimap._formats.map_images import image_path
from asciimap._model.findings import suggest
from asciimap._model.images import NOT_READ, Image, ImageProblem, format_of
from asciimap._model.limits import MAX_IMAGE_BYTES
from asciimap._workspace.files import StrPath, name_of
from asciimap._workspace.search import expand, is_folder
from asciimap._workspace.workspace import Workspace

TOO_LARGE = ImageProblem(
    f"is over the limit of {MAX_IMAGE_BYTES >> 20} MiB",
    "Scale it down, or save it as JPEG or WebP.",
)
_OUTSIDE = ImageProblem(
    "lies outside the folders that you gave, so it is not read",
    "Copy it beside the map's file, and give just its name.",
)
_NOT_AN_IMAGE = ImageProblem("is not a PNG, JPEG or WebP image", "Save it as one of those.")


class ImageReader:
    """It decodes a file again only once that has changed."""

    def __init__(self, paths: Iterable[StrPath]) -> None:
        """A path that is a file stands for the folder that holds it."""
        given = (path for path in expand(paths) if name_of(path) != STDIN)
        folders = (path if is_folder(path) else path.parent for path in given)
        self._folders = {Path(os.path.realpath(folder)) for folder in folders}
        self._known: dict[Path, tuple[object, Image | ImageProblem]] = {}

    def add_to(self, workspace: Workspace) -> Workspace:
        """The workspace with its maps' images. It is the same object if none has changed."""
        images = {
            (document.path, picture.name): self.read(document.path, picture.name)
            for document in workspace.documents.values()
            for source in document.sources
            if (picture := source.map.picture)
        }
        return workspace if images == workspace.images else replace(workspace, images=images)

    def read(self, map_path: str, name: str) -> Image | ImageProblem:
        """`name` is what a `picture` entry in that file says."""
        if map_path == STDIN:
            return NOT_READ
        if PureWindowsPath(name).anchor:  # Such as /, C: or \\host, whatever the system.
            return _OUTSIDE
        try:
            path = Path(os.path.realpath(image_path(map_path, name)))
            if not any(map(path.is_relative_to, self._folders)):
                return _OUTSIDE
            return self._read_file(path) if path.exists() else _missing(path)
        except OSError as failure:
            return ImageProblem(f"cannot be read: {failure.strerror}", "Check the file.")
        except ValueError:  # No file's name can hold a zero byte.
            return _NOT_AN_IMAGE

    def _read_file(self, path: Path) -> Image | ImageProblem:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            return _NOT_AN_IMAGE
        if status.st_size > MAX_IMAGE_BYTES:
            return TOO_LARGE
        version = status.st_mtime_ns, status.st_size, status.st_ino
        if path not in self._known or self._known[path][0] != version:
            self._known[path] = version, image_from(path.read_bytes())
        return self._known[path][1]


def image_from(data: bytes) -> Image | ImageProblem:
    if len(data) > MAX_IMAGE_BYTES:
        return TOO_LARGE
    format = format_of(data)
    if format is None:
        return _NOT_AN_IMAGE
    try:
        from asciimap._workspace.image_decoding import fit_to_publish
    except ModuleNotFoundError:
        # Pyodide has no Pillow. There `_web/editor/image-files.ts` has done the same already.
        return Image(format, data)
    return fit_to_publish(Image(format, data))


def _missing(path: Path) -> ImageProblem:
    neighbours = sorted(each.name for each in path.parent.glob("*"))
    remedy = suggest(path.name, neighbours, "Put it beside the map, or drop it on the editor.")
    return ImageProblem("is missing", remedy, "missing-picture")
