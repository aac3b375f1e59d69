"""Whether the minimap is known to work in a story's format."""

import re
from collections.abc import Iterator

from asciimap._model.findings import Finding, listing, quote, warning
from asciimap._story.story import Story

_KNOWN_VERSIONS = {
    "SugarCube": ((2, 13), (2, 37)),
    "Harlowe": ((2, 1), (3, 3)),
    "Chapbook": ((1, 2), (2, 3)),
    "Snowman": ((2, 0), (3, 0)),
    "Explorer": ((1, 0), (1, 0)),
}
"""The oldest and the newest in which it has been played. A patch counts as the same version."""


def unsupported_format(story: Story) -> Iterator[Finding]:
    name = str(story.data.get("format") or "")
    version = str(story.data.get("format-version") or "")
    known_name = story.named_format.name if story.named_format else ""
    # Early versions of Twine wrote no version, and a name such as "SugarCube 2 (local/offline)".
    if not name or (known_name in _KNOWN_VERSIONS and _is_known(known_name, version or name)):
        return
    message = f"The story format {quote(f'{name} {version}'.strip())} is not supported, "
    message += "so the story may play without its minimap."
    choices = [known_name] if known_name in _KNOWN_VERSIONS else _KNOWN_VERSIONS
    remedy = f"The minimap is known to work in {listing(map(_describe, choices))}."
    yield warning(story.world.passages["StoryData"].at, "unsupported-format", message, remedy)


def _is_known(name: str, version: str) -> bool:
    """Only the numbers that are given count, so "2" is known if any version 2 is."""
    numbers = tuple(int(number) for number in re.findall(r"\d{1,9}", version)[:2])
    oldest, newest = (limit[: len(numbers)] for limit in _KNOWN_VERSIONS[name])
    return oldest <= numbers <= newest


def _describe(name: str) -> str:
    oldest, newest = (f"{major}.{minor}" for major, minor in _KNOWN_VERSIONS[name])
    return f"{name} {oldest}" if oldest == newest else f"{name} {oldest} to {newest}"
