"""Images, sounds and fonts that a published story holds in base 64.

They can be nearly all of a large page, and no job needs to read them. As text they would also
take up to four bytes for each character. So they are set aside before the page is decoded,
with a short name in the place of each, and put back in whatever is written from it.
`_web/site/embedded.ts` does the same before Python sees a page that is dropped.
"""

import re
from collections.abc import Mapping
from hashlib import sha256

from asciimap._formats.script import BLOCK

Embedded = Mapping[bytes, memoryview]
"""What has been set aside, by the name that stands in its place."""

_SMALLEST_PAGE = 4 * 2**20
"""A smaller one is read as it is."""

# The script of an earlier build is passed over, since the maps' pictures are read from it.
_FILE = re.compile(rf"{BLOCK}|;base64,(?P<file>[A-Za-z0-9+/=]{{256,}})".encode())
_NAME = re.compile(rb"asciimapEmbedded[0-9a-f]{32}")


def set_aside(page: bytes) -> tuple[bytes, Embedded]:
    if len(page) < _SMALLEST_PAGE:
        return page, {}
    view, embedded = memoryview(page), {}
    pieces: list[bytes | memoryview] = []
    copied = 0
    for found in _FILE.finditer(page):
        if found.lastgroup:
            start, end = found.span("file")
            name = b"asciimapEmbedded" + sha256(view[start:end]).hexdigest()[:32].encode()
            embedded[name] = view[start:end]
            pieces += [view[copied:start], name]
            copied = end
    return (b"".join([*pieces, view[copied:]]) if embedded else page), embedded


def put_back(data: bytes, embedded: Embedded) -> bytes:
    return _NAME.sub(lambda name: embedded.get(name[0], name[0]), data) if embedded else data
