"""File names made from users' text."""

import re
from collections.abc import Iterable

_UNSAFE_CHARACTER = re.compile(r'[\x00-\x1f\x7f-\x9f\ud800-\udfff<>:"/\\|?*]')
# Microsoft's "Naming Files, Paths, and Namespaces" and CPython's ntpath.isreserved list these,
# but for COM0 and LPT0. Those are renamed to be safe.
_DEVICE_NAME = re.compile(
    r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³])\s*(\.|$)", re.IGNORECASE
)
_LONGEST_STEM = 120
"""In bytes."""


def file_names(names: Iterable[str], suffix: str) -> list[str]:
    """A distinct file name for each name, valid on Windows too."""
    taken: dict[str, str] = {}
    for name in names:
        stem = _UNSAFE_CHARACTER.sub("_", name).encode()[:_LONGEST_STEM].decode(errors="ignore")
        stem = stem.strip(". ") or "map"
        if _DEVICE_NAME.match(stem):
            stem = f"_{stem}"
        unique, number = stem, 1
        while unique.casefold() in taken:
            number += 1
            unique = f"{stem}-{number}"
        taken[unique.casefold()] = unique + suffix
    return list(taken.values())
