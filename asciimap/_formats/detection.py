"""The one place that decides which format a file, or a map within it, is in."""

import re
from collections.abc import Sequence
from pathlib import PurePath

from asciimap._formats import amazeing, maze, movingai
from asciimap._formats.reading import MapFormat, Reading
from asciimap._model.passage import Passage
from asciimap._syntax.map import parse_map
from asciimap._syntax.twee import HEADER_MARK

TWEE_SUFFIXES = (".twee", ".tw")
TWEE2_SUFFIXES = (".twee2", ".tw2")
PAGE_SUFFIXES = (".html", ".htm")

_STARTS_AS_JSON = re.compile(r'\s*(\{\s*"|\[\s*(?:[{"]|\[\s*(?:-?\d+\s*,|")))')
_STARTS_AS_HTML = re.compile(r"\ufeff?\s*<(!doctype|html|tw-storydata|!--)", re.IGNORECASE)
_LIKE_CELLS = re.compile(r"(?:[0-9a-fA-F]{2}|0)[0-9a-fA-FxX: ]*")
_WORD = re.compile(r"[^\W\d_]{3,}|[^\W\x00-\x7f]{2}")
_SAMPLE_LENGTH = 4096


def suffix_of(path: str | PurePath) -> str:
    return PurePath(path).suffix.lower()


def has_twee_suffix(path: str | PurePath) -> bool:
    return suffix_of(path) in TWEE_SUFFIXES + TWEE2_SUFFIXES


def is_script(path: str | PurePath) -> bool:
    return suffix_of(path) == ".js"


def is_source(path: str | PurePath) -> bool:
    """Whether a file that lies in a folder of a story is read as part of it."""
    return has_twee_suffix(path) or is_script(path)


def is_page(text: str, path: str) -> bool:
    """Whether a file is meant as a published story."""
    return suffix_of(path) in PAGE_SUFFIXES or holds_published_story(text)


def holds_published_story(text: str) -> bool:
    return _STARTS_AS_HTML.match(text) is not None and "<tw-storydata" in text


def is_twee(passages: Sequence[Passage], path: str) -> bool:
    """Whether what parsed as passages is a story, and not a grid whose void is the colon."""
    if has_twee_suffix(path):
        return bool(passages)
    return any(map(_is_real_passage, passages))


def is_json(text: str, reading: Reading) -> bool:
    if reading.format:
        return reading.format == "json"
    return _STARTS_AS_JSON.match(text) is not None


def detect_map_format(rows: Sequence[str], reading: Reading) -> MapFormat:
    if reading.format:
        return reading.format
    if movingai.is_movingai(rows):
        return "movingai"
    if maze.is_maze(rows):
        return "maze"
    return "a-maze-ing" if amazeing.is_amazeing(rows) else "hex"


def _is_real_passage(passage: Passage) -> bool:
    if any(character.isalnum() for tag in passage.tags for character in tag):
        return True
    rest = passage.header.partition(HEADER_MARK)[2][:_SAMPLE_LENGTH].rstrip()
    if not rest or HEADER_MARK in rest or rest.startswith(":") or rest.endswith(":"):
        return False
    if rest[0] in " \t" and not _LIKE_CELLS.fullmatch(rest.lstrip()):
        return True
    # A name that could be cells, such as B2, is told by the words or links under it.
    sample = parse_map(f"{rest}\n{passage.body[:_SAMPLE_LENGTH]}")
    text = sample.grid.of(sample.text).lower()
    return "[[" in text or any(len(set(word) - set("abcdefx")) > 1 for word in _WORD.findall(text))
