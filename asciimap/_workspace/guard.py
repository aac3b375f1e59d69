"""The write guard: what happens to a file that is in the way of an output.

The same bytes, or our own output with no edit since      replaced
An input, or another output of the run                    refused, even with --force
A story or a legend that the output would lack,
or someone else's file that the user did not name         refused
Anything else                                             kept as NAME.bak, then replaced
"""

import os
import sys
import warnings
from collections.abc import Iterable, Sequence, Set
from itertools import count
from pathlib import Path

from asciimap._formats.checksum import checksum_of, has_checksum, is_unedited
from asciimap._model.findings import Finding, Location, Remedy, listing, quote, refusal, warning
from asciimap._workspace.contents import read_contents
from asciimap._workspace.files import StrPath, explain_os_errors, file_identity
from asciimap._workspace.outputs import Export, Output
from asciimap._workspace.record import record_checksum, recorded_checksums
from asciimap._workspace.replacing import Replacement, bytes_at, holds, mode_of, replace_files


def write_outputs(
    outputs: Sequence[Output], inputs: Iterable[StrPath], *, force: bool = False
) -> list[Finding]:
    """Write all the outputs, or refuse and change nothing. Returns a warning for each backup."""
    paths = [output.path for output in outputs]
    require_separate(paths, inputs)
    replacements = []
    findings = []
    for output in outputs:
        path = output.path
        with explain_os_errors(path, "write"):
            old = b"" if holds(path, output.data) else bytes_at(path)
            if old and not force and not _is_our_own(output, old):
                _require_replaceable(output, old)
                backup = _backup_path(path, old, set(paths))
                replacements.append(Replacement(backup, b"", old, mode_of(path)))
                findings.append(_kept_backup(path, backup))
        replacements.append(Replacement(path, old, output.data, output.permissions))
    replace_files(replacements)
    for output in outputs:
        if output.checksums is None and isinstance(output.data, bytes):
            record_checksum(output.path, checksum_of(output.data))
    return findings


def save_outputs(export: Export, inputs: Iterable[StrPath], *, force: bool) -> list[Path]:
    """For a function that returns its paths: findings and backups are told through `warnings`."""
    for finding in [*export.findings, *write_outputs(export.outputs, inputs, force=force)]:
        warnings.warn(str(finding), stacklevel=3)
    return [output.path for output in export.outputs]


def write_backup(path: Path, data: bytes) -> Path:
    """Keep another version of a file beside it, under the name that is returned."""
    with explain_os_errors(path, "write"):
        backup = _backup_path(path, data, outputs=set())
        replace_files([Replacement(backup, b"", data, mode_of(path))])
    return backup


def require_separate(outputs: Sequence[Path], inputs: Iterable[StrPath]) -> None:
    """No output is an input, and no two are one file. Not even --force overrides this."""
    input_files = {file_identity(path) for path in inputs} - {None}
    taken = set()
    for path in outputs:
        if file_identity(path) in input_files:
            message = "The output would overwrite this input."
            raise refusal(Location(str(path)), "overwrites-input", message, "Give another name.")
        real_path = os.path.realpath(path)
        if sys.platform in ("win32", "darwin"):  # Their disks usually ignore case.
            real_path = real_path.casefold()
        if real_path in taken:
            message = "Two outputs would both be written to this file."
            remedy = "Give one of them another name."
            raise refusal(Location(str(path)), "overwrites-output", message, remedy)
        taken.add(real_path)


def _earlier_checksums(output: Output) -> Set[str]:
    return recorded_checksums(output.path) if output.checksums is None else output.checksums


def _is_our_own(output: Output, old: bytes) -> bool:
    return checksum_of(old) in _earlier_checksums(output) or is_unedited(old)


def _require_replaceable(output: Output, old: bytes) -> None:
    if not (output.is_named or has_checksum(old) or _earlier_checksums(output)):
        message = "This file is in the way of an output, and you did not name it."
    elif isinstance(output.data, bytes) and (lost := _lost_work(output, old, output.data)):
        message = f"This file holds {lost}."
    else:
        return
    remedy = Remedy(
        terminal="Give the output another name or, to lose this file, give --force.",
        browser="Move that file away, and try again.",
    )
    raise refusal(Location(str(output.path)), "overwrites-file", message, remedy)


def _lost_work(output: Output, old_data: bytes, new_data: bytes) -> str | None:
    """Describes the story or the legend that the output would lack, if there is one."""
    old, new = read_contents(old_data), read_contents(new_data)
    kept = set(new.passage_names)
    if lost := [name for name in old.passage_names if name not in kept]:
        examples = listing(map(quote, lost[:2]))
        return f"a story with passages that the output lacks, such as {examples}"
    if old.legends - new.legends:
        return "a map with a legend that differs from any in the output"
    if old.is_story and (output.is_source or not old.passage_names):
        return "a story that differs from the output"
    return None


def _backup_path(path: Path, old: bytes, outputs: Set[Path]) -> Path:
    """`NAME.bak`, or `NAME.2.bak` and so on, since an earlier backup may be the only copy."""
    names = (f"{path.name}.bak" if n == 1 else f"{path.name}.{n}.bak" for n in count(1))
    backups = (backup for backup in map(path.with_name, names) if backup not in outputs)
    # A link may lead to the very file that is about to be replaced.
    backups = (backup for backup in backups if not backup.is_symlink())
    return next(backup for backup in backups if not backup.exists() or holds(backup, old))


def _kept_backup(path: Path, backup: Path) -> Finding:
    message = f"This file may hold work of yours, so it is kept as {backup.name}."
    remedy = "Take what you need from that copy, then delete it."
    return warning(Location(str(path)), "kept-backup", message, remedy)
