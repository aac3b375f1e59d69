"""The author's own image, which a map's `picture` entry names."""

import re
from base64 import b64encode

from msgspec import Struct

from asciimap._model.findings import Finding, Location, error, quote

IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")

_SIGNATURES = {
    "png": re.compile(rb"\x89PNG\r\n\x1a\n"),
    "jpeg": re.compile(rb"\xff\xd8\xff"),
    "webp": re.compile(rb"RIFF....WEBP", re.DOTALL),
}


class Image(Struct, frozen=True):
    format: str
    """As in its media type: png, jpeg or webp."""
    data: bytes

    @property
    def data_url(self) -> str:
        return f"data:image/{self.format};base64,{b64encode(self.data).decode()}"


class ImageProblem(Struct, frozen=True):
    """Why a file cannot be a map's picture."""

    reason: str
    """It completes a sentence that begins with the file's name."""
    remedy: str
    rule: str = "bad-picture"

    def as_finding(self, name: str, at: Location) -> Finding:
        return error(at, self.rule, f"The picture {quote(name)} {self.reason}.", self.remedy)


NOT_READ = ImageProblem(
    "cannot be found, since this map was not read from a file",
    "Save the map beside its picture, and name that file.",
    "missing-picture",
)
NOT_BUILT_IN = ImageProblem(
    "is missing from this built story", "Build it again from its source.", "missing-picture"
)


def format_of(data: bytes) -> str | None:
    """Only the content counts, since a download often has the wrong suffix."""
    return next((name for name, start in _SIGNATURES.items() if start.match(data)), None)
