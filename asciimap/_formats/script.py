"""The block of story JavaScript that `build` adds, and the maps that it remembers.

A built story holds bare grids. Their rooms and doors live on in this block, in
the JSON form, so the story can be checked, drawn and built again.
"""

import json
import re
from base64 import b64decode
from collections.abc import Mapping

import msgspec

from asciimap._formats.checksum import CHECKSUM_SLOT
from asciimap._model.images import Image, format_of

BEGIN = "// asciimap: begin generated minimap. Edit the maps and build again instead."
END = "/* asciimap: end generated minimap. */"

BLOCK = rf"// asciimap: begin generated(?s:.*?){re.escape(END)}\s*"
_BLOCK = re.compile(BLOCK)
_CONSTANT = r"^const {name} = JSON\.parse\((\".*\")\);\r?$"
_EDITION = re.compile(r'const edition = JSON\.parse\("(\d{1,15})"\);')

# Extwee expands $ patterns, compilers fill in {{names}}, and HTML ends a script at </script>.
_HAZARDS = b"$<>&{}"

# The author's passages may call this even if the code fails before it can define the real one.
_SPARE_API = """window.asciimap = window.asciimap || {
exits: function () { return { north: true, east: true, south: true, west: true }; }
};"""
_REPORT = (
    'console.error("asciimap: the minimap cannot start, and the story goes on without it.", error);'
)


def write_block(values: Mapping[str, bytes], code: str) -> str:
    """`code`, in a function where each value, given as JSON, is a constant.

    The author's script follows in the same element, so nothing may be thrown out of it.
    Extwee joins scripts with no line break between them. So the block opens with a
    line that a comment may swallow, and ends in a comment that swallows nothing.
    """
    constants = "".join(f"const {name} = {_literal(value)};\n" for name, value in values.items())
    body = f"{_SPARE_API}\ntry {{\n{constants}{code}}} catch (error) {{\n{_REPORT}\n}}"
    function = f';(function () {{\n"use strict";\n{body}\n}})();'
    return f"{BEGIN}\n// {CHECKSUM_SLOT}\n{function}\n{END}"


def _literal(value: bytes) -> str:
    """JavaScript for a JSON value, in ASCII that no compiler or page will act on."""
    string = json.dumps(value.decode()).encode()
    for hazard in _HAZARDS:
        string = string.replace(bytes([hazard]), rb"\u%04x" % hazard)
    return f"JSON.parse({string.decode()})"


def has_block(script: str) -> bool:
    return END in script


def without_block(script: str) -> str:
    # The line break keeps whatever followed the block out of a comment before it.
    return _BLOCK.sub(lambda block: "\n" if block.start() else "", script)


def with_block_blanked(script: str) -> str:
    """The author's own code, at the offsets that it has in the script."""
    return _BLOCK.sub(lambda block: " " * len(block[0]), script) if has_block(script) else script


def latest_edition(text: str) -> int:
    """Of two blocks in one story, that with the later edition runs. See `minimap/editions.ts`."""
    return max(map(int, _EDITION.findall(text)), default=0)


def stored_maps(script: str) -> str | None:
    """The JSON form of the maps that a script was built from."""
    return _constant("maps", script)


def stored_images(script: str) -> dict[int, Image]:
    """The images that a script was built with, by the index of their map."""
    try:
        urls = msgspec.json.decode(_constant("images", script) or "[]", type=list[str | None])
        files = [b64decode((url or "").partition(",")[2]) for url in urls]
    except ValueError:
        return {}
    return {n: Image(format, data) for n, data in enumerate(files) if (format := format_of(data))}


def _constant(name: str, script: str) -> str | None:
    blocks = _BLOCK.findall(script) if has_block(script) else []
    newest = max(blocks, key=latest_edition, default="")
    found = re.search(_CONSTANT.format(name=name), newest, re.MULTILINE)
    try:
        return str(json.loads(found[1])) if found else None
    except ValueError:
        return None
