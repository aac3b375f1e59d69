"""Prove that an image can be shown, and take out what a camera has noted in it."""

import io
import struct
import warnings

import PIL.Image
from PIL import ImageOps
from PIL.ExifTags import Base

from asciimap._model.images import Image, ImageProblem
from asciimap._model.limits import MAX_IMAGE_PIXELS

PILLOW_ERRORS = (OSError, SyntaxError, ValueError, EOFError, IndexError, struct.error)
"""What Pillow raises for a broken file."""

_QUALITY = 90
_DAMAGED = ImageProblem("is damaged or cut short", "Save or copy it again.")
_TOO_MANY_PIXELS = ImageProblem(
    f"is over the limit of {MAX_IMAGE_PIXELS // 10**6} million pixels", "Scale it down."
)


def fit_to_publish(image: Image) -> Image | ImageProblem:
    """A photograph says where it was taken and which way is up, so it is saved anew, upright.

    Any other image stays as it is, byte for byte.
    """
    try:
        with warnings.catch_warnings(action="ignore"):
            decoded = PIL.Image.open(io.BytesIO(image.data), formats=[image.format])
            if decoded.width * decoded.height > MAX_IMAGE_PIXELS:
                return _TOO_MANY_PIXELS
            decoded.load()
            if not (decoded.getexif() or "xmp" in decoded.info):
                return image
            upright, file = _upright(decoded), io.BytesIO()
            colors = ("icc_profile", "transparency")
            kept = {key: decoded.info[key] for key in colors if key in decoded.info}
            upright.save(file, image.format, quality=_QUALITY, **kept)
            return Image(image.format, file.getvalue())
    except PIL.Image.DecompressionBombError:
        return _TOO_MANY_PIXELS
    except PILLOW_ERRORS:
        return _DAMAGED


def _upright(photograph: PIL.Image.Image) -> PIL.Image.Image:
    """A copy with no notes. They go first, since Pillow fails to write odd ones back."""
    bare = photograph.copy()
    bare.info.clear()
    bare.getexif()[Base.Orientation] = photograph.getexif().get(Base.Orientation)
    return ImageOps.exif_transpose(bare)
