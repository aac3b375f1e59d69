"""A checksum inside a file that we write, which tells later whether someone has edited it."""

import re
import zlib

CHECKSUM_SLOT = "asciimap checksum 00000000"
"""A writer puts this in a comment, and `fill_in_checksum` completes it."""

PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"

_CHECKSUM = re.compile(rb"asciimap checksum [0-9a-f]{8}")
_PNG_KEYWORD = b"Comment\0"
_PNG_END = b"\0\0\0\0IEND\xaeB`\x82"


def checksum_of(data: bytes | bytearray) -> str:
    """CRLF counts as LF, since Git may change line breaks when it checks a file out."""
    if b"\r" in data:
        data = data.replace(b"\r\n", b"\n")
    return f"{zlib.crc32(data):08x}"


def fill_in_checksum(data: bytes | bytearray) -> bytes:
    start = data.index(CHECKSUM_SLOT.encode())
    view = memoryview(data)  # A story may be large, and this way it is copied only once.
    return b"".join([view[:start], _filled_slot(data), view[start + len(CHECKSUM_SLOT) :]])


def add_png_checksum(png: bytes) -> bytes:
    """The comment goes last, since some readers of DMI files look at the first text only."""
    comment = png_chunk(b"tEXt", _PNG_KEYWORD + _filled_slot(png))
    return png.removesuffix(_PNG_END) + comment + _PNG_END


def png_chunk(kind: bytes, data: bytes) -> bytes:
    return len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4)


def has_checksum(data: bytes) -> bool:
    return _CHECKSUM.search(data) is not None


def is_unedited(data: bytes) -> bool:
    """Whether a file has a checksum that still fits it."""
    found = _CHECKSUM.search(data)
    if found is None:
        return False
    if data.startswith(PNG_SIGNATURE):
        comment = png_chunk(b"tEXt", _PNG_KEYWORD + found[0])
        return found[0] == _filled_slot(data.replace(comment, b""))
    return found[0] == _filled_slot(data.replace(found[0], CHECKSUM_SLOT.encode(), 1))


def _filled_slot(data: bytes | bytearray) -> bytes:
    return CHECKSUM_SLOT.replace("00000000", checksum_of(data)).encode()
