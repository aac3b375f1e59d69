"""BYOND's DMI: a PNG whose description lists named states, with directions and frames."""

import re
from collections.abc import Iterator

import numpy as np
from msgspec import Struct

from asciimap._model.findings import AsciimapError, Location, counted, quote, refusal
from asciimap._model.limits import require_pixels
from asciimap._tiles.images import Picture, Pixels, Size, pack, split, write_png

Settings = tuple[tuple[str, str], ...]
"""Keys and values in order and as written, so that those unknown to us survive."""

LEGACY_SIGNATURE = b"\x04DMI"
"""The start of version 3, which is no PNG. See formats/DMI.md in 20kdc/byond-data-docs."""
_BEGIN = "# BEGIN DMI"
_END = "# END DMI"
_DEFAULT_TILE_LENGTH = 32
_NUMBER = re.compile(r"[0-9]{1,9}")
_ESCAPE = re.compile(r'\\(["\\])')


class IconState(Struct, frozen=True):
    name: str
    """As written between its quotes: escapes are kept, and each character is a byte."""
    settings: Settings
    images: Pixels
    """Indexed `[frame, direction]`."""

    @property
    def is_movement(self) -> bool:
        """Whether BYOND shows this state, not its namesake, while the thing is moving."""
        return dict(self.settings).get("movement", "0") != "0"


class Icon(Struct, frozen=True):
    size: Size
    states: tuple[IconState, ...]
    header: Settings = ()
    """The settings of the whole file, other than its version and size."""


def is_dmi(picture: Picture) -> bool:
    return _BEGIN in (picture.description or "")


def readable_name(name: str) -> str:
    """A state's name as its author typed it."""
    raw = _ESCAPE.sub(r"\1", name).encode("latin-1", "replace")
    return raw.decode(errors="replace")


def read_dmi(picture: Picture, at: Location) -> Icon:
    header, named_settings = _parse_description(picture, at)
    version = dict(header).get("version", "")
    if not version.startswith("4."):
        # Every known DMI in a PNG is 4.0. Writing another as 4.0 might lose what it adds.
        message = f"This DMI file's version is {quote(version)}, and only version 4 is known."
        raise refusal(at, "bad-dmi", message, "Save its templates as a strip, in a PNG file.")
    size = Size(
        _number(header, "width", at, default=_DEFAULT_TILE_LENGTH),
        _number(header, "height", at, default=_DEFAULT_TILE_LENGTH),
    )
    # The states take their images from the sheet in reading order, frame by frame.
    sheet = split(picture.pixels, size)
    rows, columns = sheet.shape[:2]
    states = []
    used = 0
    for name, settings in named_settings:
        if len(name) < 2 or not (name.startswith('"') and name.endswith('"')):
            raise _damaged(at, f"the name {quote(name)} is not in quotes")
        frames = _number(settings, "frames", at, default=1)
        directions = _number(settings, "dirs", at, default=1)
        if directions not in (1, 4, 8):
            raise _damaged(at, f"state {name} has {directions} directions, not 1, 4 or 8")
        count = frames * directions
        if used + count > rows * columns:
            room = counted(rows * columns, "image")
            raise _damaged(at, f"it has room for {room} of {size}, too few for state {name}")
        numbers = np.arange(used, used + count).reshape(frames, directions)
        images = sheet[numbers // columns, numbers % columns]
        states.append(IconState(name[1:-1], settings, images))
        used += count
    others = [(key, value) for key, value in header if key not in ("version", "width", "height")]
    return Icon(size, tuple(states), header=tuple(others))


def write_dmi(icon: Icon, at: Location) -> bytes:
    images = [image for state in icon.states for frame in state.images for image in frame]
    require_pixels(icon.size.width * len(images), icon.size.height, at, "Split the file.")
    size = (("width", str(icon.size.width)), ("height", str(icon.size.height)))
    lines = [_BEGIN, "version = 4.0", *_indented(size + icon.header)]
    for state in icon.states:
        lines += [f'state = "{state.name}"', *_indented(state.settings)]
    return write_png(pack(images, icon.size), "\n".join([*lines, _END, ""]))


def _indented(settings: Settings) -> Iterator[str]:
    return (f"\t{key} = {value}" for key, value in settings)


def _parse_description(
    picture: Picture, at: Location
) -> tuple[Settings, list[tuple[str, Settings]]]:
    """The settings of the whole file, and each state's name, still in quotes, with its settings."""
    if not is_dmi(picture):
        message = "This PNG has no DMI description; an image editor may have dropped it."
        raise refusal(at, "bad-dmi", message, "Use the original, or give --from strip.")
    _, _, after_begin = (picture.description or "").partition(_BEGIN)
    body, end, _ = after_begin.partition(f"\n{_END}")
    if not end:
        raise _damaged(at, f"its description stops before {quote(_END)}")
    header: list[tuple[str, str]] = []
    states = []
    current = header
    for line in body.split("\n"):
        key, equals, value = (part.strip(" \t\r") for part in line.partition("="))
        if not equals:
            if key:
                raise _damaged(at, f"its description holds the line {quote(key)}")
        elif key == "state":
            current = []
            states.append((value, current))
        else:
            current.append((key, value))
    return tuple(header), [(name, tuple(settings)) for name, settings in states]


def _number(settings: Settings, key: str, at: Location, *, default: int) -> int:
    """A setting that must be a whole number above 0."""
    value = dict(settings).get(key, str(default))
    if not _NUMBER.fullmatch(value) or int(value) == 0:
        raise _damaged(at, f"it gives {key} as {quote(value)}")
    return int(value)


def _damaged(at: Location, cause: str) -> AsciimapError:
    message = f"This DMI file is damaged: {cause}."
    return refusal(at, "bad-dmi", message, "Open it in Dream Maker and save it again.")
