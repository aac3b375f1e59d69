"""A file that a job wants to write."""

from collections.abc import Set
from pathlib import Path

from msgspec import Struct

from asciimap._model.findings import Finding

ANY_PERMISSIONS = 0o777


class Output(Struct, frozen=True):
    path: Path
    data: bytes | Path | None
    """A path is copied, and None deletes the file."""
    is_named: bool = True
    """False if the job chose the path, as for the image beside a tileset."""
    is_source: bool = False
    """True for a story that the user is meant to write in."""
    checksums: Set[str] | None = None
    """Of what we wrote at this path before, for a job that keeps its own record."""
    permissions: int = ANY_PERMISSIONS
    """The most that the file's mode may allow."""


class Export(Struct, frozen=True):
    outputs: list[Output]
    findings: list[Finding]
    """Warnings of what the format cannot hold."""
