"""A checksum inside a file that we write, which tells later whether someone has edited it."""

import re
import zlib

CHECKSUM_SLOT = "asciimap checksum 00000000"
"""A writer puts this in a comment, and `fill_in_checksum` completes it."""

PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"

Buffer = bytes | bytearray | memoryview

_STRETCH = 2**20
_CHECKSUM = re.compile(rb"asciimap checksum [0-9a-f]{8}")
_PNG_KEYWORD = b"Comment\0"
_PNG_END = b"\0\0\0\0IEND\xaeB`\x82"


def checksum_of(*pieces: Buffer) -> str:
    """CRLF counts as LF, since Git may change line breaks when it checks a file out."""
    checksum = 0
    for piece in (memoryview(each) for each in pieces):
        start = 0
        while start < len(piece):  # A story may be large, so only a stretch is copied at a time.
            end = start + _STRETCH
            if bytes(piece[end - 1 : end + 1]) == b"\r\n":
                end += 1
            checksum = zlib.crc32(bytes(piece[start:end]).replace(b"\r\n", b"\n"), checksum)
            start = end
    return f"{checksum:08x}"


def fill_in_checksum(data: bytes | bytearray) -> bytes:
    start = data.index(CHECKSUM_SLOT.encode())
    view = memoryview(data)  # This way it is copied only once.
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
    before, after = memoryview(data)[: found.start()], memoryview(data)[found.end() :]
    return found[0] == _filled_slot(before, CHECKSUM_SLOT.encode(), after)


def _filled_slot(*pieces: Buffer) -> bytes:
    return CHECKSUM_SLOT.replace("00000000", checksum_of(*pieces)).encode()
