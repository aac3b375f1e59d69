"""Write a folder that `build` owns only in part: it touches no file that it did not make."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from asciimap._formats.checksum import checksum_of
from asciimap._model.findings import Finding
from asciimap._workspace.files import StrPath, explain_os_errors, same_file
from asciimap._workspace.guard import write_outputs
from asciimap._workspace.manifest import MANIFEST, read_manifest, write_manifest
from asciimap._workspace.outputs import Output
from asciimap._workspace.replacing import TEMPORARY_FILES, Replacement, bytes_at, replace_files


class MirroredFile(Struct, frozen=True):
    path: Path
    """Within the folder."""
    data: bytes | Path
    """A path is a file to copy."""
    permissions: int
    """The most that its mode may allow."""


def write_mirror(
    folder: Path, files: Sequence[MirroredFile], inputs: Iterable[StrPath], *, force: bool
) -> list[Finding]:
    listed = read_manifest(folder)
    earlier = [(path, checksum) for path in listed for checksum in listed[path]]
    current = [(file.path, _checksum(file.data)) for file in files]
    # The manifest goes first and lists both builds, so a build that is killed disowns no file.
    manifest, of_both = folder / MANIFEST, write_manifest([*earlier, *current])
    outputs = [Output(manifest, of_both, checksums={checksum_of(bytes_at(manifest))})]

    old_names = _renamed_in_case(folder, listed, [file.path for file in files])
    for path, old_name in old_names.items():
        listed[path] = listed.pop(old_name) | listed.get(path, set())
    outputs += [
        Output(
            folder / file.path,
            file.data,
            is_named=False,
            checksums=listed.pop(file.path, set()),
            permissions=file.permissions,
        )
        for file in files
    ]
    stale = [path for path in listed if _is_inside(folder, path)]
    outputs += [Output(folder / path, None, checksums=listed[path]) for path in stale]

    warnings = write_outputs(outputs, inputs, force=force)
    for path, old_name in old_names.items():
        (folder / old_name).replace(folder / path)
    replace_files([Replacement(manifest, of_both, write_manifest(current))])
    _tidy(folder, [output.path for output in outputs], stale)
    return warnings


def _tidy(folder: Path, paths: Sequence[Path], stale: Sequence[Path]) -> None:
    """Delete what a killed build left half written, and the folders that are now empty."""
    for parent in {path.parent for path in paths}:
        for temporary in parent.glob(TEMPORARY_FILES):
            temporary.unlink(missing_ok=True)
    for path in stale:
        with suppress(OSError):  # The first folder that still holds something stops this.
            for parent in path.parents[:-1]:
                (folder / parent).rmdir()


def _renamed_in_case(folder: Path, listed: Iterable[Path], paths: list[Path]) -> dict[Path, Path]:
    """On a disk that ignores case, the listed name of each file that is now spelt otherwise."""
    # The spellings are compared as text, since on Windows paths that differ in case are equal.
    spellings = {str(path) for path in paths}
    gone = {str(path).casefold(): path for path in listed if str(path) not in spellings}
    pairs = ((path, gone.get(str(path).casefold())) for path in paths)
    return {new: old for new, old in pairs if old and same_file(folder / old, folder / new)}


def _is_inside(folder: Path, path: Path) -> bool:
    """Whether a listed file is still there, and not behind a link that leads elsewhere."""
    file = folder / path
    return file.is_file() and file.parent.resolve().is_relative_to(folder.resolve())


def _checksum(data: bytes | Path) -> str:
    if isinstance(data, bytes):
        return checksum_of(data)
    with explain_os_errors(data, "read"):
        return checksum_of(data.read_bytes())
