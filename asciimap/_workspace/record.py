"""The checksum of what we last wrote at each path, kept in the user's cache folder.

It proves a file to be ours when its format has no room for a checksum. Each path has a file of
its own, so commands that run at once need no lock. No job fails for want of this record.
"""

import hashlib
import os
import sys
from contextlib import suppress
from pathlib import Path


def recorded_checksums(path: Path) -> set[str]:
    """Empty if we are not known to have written there."""
    with suppress(OSError):
        if entry := _entry_for(path):
            return {entry.read_text("ascii", errors="replace")}
    return set()


def record_checksum(path: Path, checksum: str) -> None:
    with suppress(OSError):
        if entry := _entry_for(path):
            entry.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            entry.write_text(checksum, "ascii")


def _entry_for(path: Path) -> Path | None:
    if sys.platform == "emscripten":  # Files in a browser do not outlast the page.
        return None
    from platformdirs import user_cache_dir

    cache = os.environ.get("ASCIIMAP_CACHE") or user_cache_dir("asciimap", appauthor=False)
    real_path = os.path.normcase(os.path.realpath(path))
    return Path(cache, "outputs", hashlib.sha256(os.fsencode(real_path)).hexdigest())
