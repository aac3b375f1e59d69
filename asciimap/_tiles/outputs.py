"""Writing a result together with the files that go with it."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from asciimap._formats import files


def write_safely(contents: Mapping[Path, bytes], inputs: Iterable[str]) -> list[Path]:
    """Write all the files, or none if one of them is an input. Returns their paths."""
    files.protect(inputs, contents)
    files.write_files(contents)
    return list(contents)
