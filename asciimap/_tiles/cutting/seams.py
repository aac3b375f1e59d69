"""Find quadrants that will be spliced together but do not meet."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from asciimap._model.findings import Finding, Location, counted, listing, warning
from asciimap._tiles.images import Pixels
from asciimap._tiles.joining.joins import states_of
from asciimap._tiles.tilesets.templates import NE, NW, SE, SW, Quadrant, Templates

_Levels = NDArray[np.int16]

_VISIBLE_STEP = 32
"""The least difference in a channel, of 255, that shows as a break."""
_GRAIN_FACTOR = 2
"""In rough art, a break must also be this many times the usual step along the cut."""
_BROKEN_SHARE = 0.3
"""The part of a seam whose colours must break. Less than that is texture."""
_HALF_OPAQUE = 127

_ADJACENT_QUADRANTS = ((NW, NE), (SW, SE), (NW, SW), (NE, SE))


def check_seams(templates: Templates, kind: int, prefix: str, at: Location) -> Iterator[Finding]:
    """A warning for each quadrant that fails to meet those to its right or below it."""
    if min(templates.seam.x, templates.seam.y) == 0:
        return  # Tiles one pixel wide or high have nothing to splice.
    for first, second in _ADJACENT_QUADRANTS:
        for template, breaks in _open_seams(templates, kind, first, second).items():
            others = listing(f"{prefix}{other}" for other in breaks)
            message = (
                f"The {first} quadrant of {prefix}{template} does not meet the {second} quadrant "
                f"of {others}: the cut breaks in up to {counted(max(breaks.values()), 'pixel')}."
            )
            remedy = "Draw the templates alike along the cut, or move it with --cut X,Y."
            yield warning(at, "open-seam", message, remedy)


def _open_seams(
    templates: Templates, kind: int, first: Quadrant, second: Quadrant
) -> dict[int, dict[int, int]]:
    """The number of broken pixels, by the template of `first` and then by that of `second`."""
    spliced = {
        (templates.source(state, first), templates.source(state, second))
        for state in states_of(kind)
    }
    seams: dict[int, dict[int, int]] = {}
    for one, other in sorted(spliced):
        broken = _count_broken_pixels(templates, one, other, first, second)
        if broken:
            seams.setdefault(one, {})[other] = broken
    return seams


def _count_broken_pixels(
    templates: Templates, one: int, other: int, first: Quadrant, second: Quadrant
) -> int:
    """How many pixels break where `first` of one template meets `second` of another.

    A pixel is sound if it runs on across the cut, or if either template has the
    same step there itself, as it does where a line of mortar lies along the cut.
    Of several frames and directions, the worst counts.
    """
    # Each of these lines is indexed `[..., pixel along the cut, channel]`.
    one_before, one_after = _beside_cut(templates, one, first, second)
    other_before, other_after = _beside_cut(templates, other, first, second)
    steps = np.minimum.reduce(
        [
            abs(one_before - other_after),
            abs(one_after - other_after),
            abs(one_before - other_before),
        ]
    )
    seam_length = steps.shape[-2]

    steps_along_cut = abs(np.diff([one_before, other_after], axis=-2)).max(axis=-1)
    grain = float(np.median(steps_along_cut)) if steps_along_cut.size else 0
    breaks_color = steps.max(axis=-1) > max(_VISIBLE_STEP, _GRAIN_FACTOR * grain)
    broken_colors = int(breaks_color.sum(axis=-1).max())
    if broken_colors > _BROKEN_SHARE * seam_length:
        return broken_colors
    # A jump in the outline shows, however short it is.
    breaks_outline = steps[..., 3] > _HALF_OPAQUE
    return int(breaks_outline.sum(axis=-1).max())


def _beside_cut(
    templates: Templates, template: int, first: Quadrant, second: Quadrant
) -> tuple[_Levels, _Levels]:
    """A template's last line of pixels in one quadrant, and its first in the next."""
    before = templates.seam.part(templates.drawn[template], first)
    after = templates.seam.part(templates.drawn[template], second)
    side_by_side = first.vertical is second.vertical
    if side_by_side:
        return _premultiplied(before[..., :, -1, :]), _premultiplied(after[..., :, 0, :])
    return _premultiplied(before[..., -1, :, :]), _premultiplied(after[..., 0, :, :])


def _premultiplied(line: Pixels) -> _Levels:
    """Each colour scaled by its alpha, so that the colour of what is transparent does not count."""
    levels = line.astype(np.int16)
    levels[..., :3] = line[..., :3] * (line[..., 3:] / 255)
    return levels
