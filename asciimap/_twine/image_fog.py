"""The author's image in the minimap, and the part of it that each room uncovers.

`_web/minimap/image.ts` lifts the fog from those parts.
"""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from asciimap._model.features import NO_ROOM
from asciimap._model.grid import VOID, Labels, Side, beyond
from asciimap._model.limits import require_image_bytes_in_all
from asciimap._model.map import Map
from asciimap._render.author_image import ImagePen
from asciimap._render.markup import element
from asciimap._render.scene import NO_CELL

_FARTHEST_SIGHT = 32
"""In cells. Void that is farther than this from every room stays in the fog."""
_SOFTNESS = 6
"""Of the fog's edge, for a cell of 25 units."""


def image_urls(maps: Sequence[Map]) -> list[str | None]:
    """For each map, its image as a data URL."""
    images = [map.require_image() for map in maps]
    size = 0
    for map, image in zip(maps, images, strict=True):
        size += len(image.data) if image else 0
        require_image_bytes_in_all(size, map.origin.at)
    return [image.data_url if image else None for image in images]


def sights_of(map: Map) -> Labels:
    """For each cell, the number of the room from which the player sees it.

    Over an image, the void goes to the nearest room, so that all is uncovered in the end.
    A secret room gets none of it, or a large patch of fog would say where to search.
    """
    is_void = map.typed == VOID
    if not map.picture:
        return np.where(is_void, NO_CELL, map.room_numbers)
    is_secret = map.cells_in(room for room in map.rooms if room.secret)
    sights = np.where(is_void | is_secret, NO_ROOM, map.room_numbers)
    for _ in range(_FARTHEST_SIGHT):
        before = sights
        for side in Side:
            sights = np.where(sights == NO_ROOM, beyond(before, side, NO_ROOM), sights)
        if sights.all():
            break
    return np.where(is_void, np.where(sights == NO_ROOM, NO_CELL, sights), map.room_numbers)


def draw_fogged_image(pen: ImagePen, map_index: int) -> str:
    """An image that the page fills in, behind a mask that starts by hiding all of it."""
    whole, name = pen.whole_grid._asdict(), f"image-{map_index}"
    _, *sights = ImagePen(replace(pen.scene, room_numbers=sights_of(pen.scene.map))).floors()
    # Half of a blur falls outside its shape, on what is unseen. Only the inner half is kept.
    inward = element("feFuncA", type="linear", slope=2.2, intercept=-1.15)
    soften = (
        element("feGaussianBlur", stdDeviation=_SOFTNESS * pen.scale)
        + element("feComponentTransfer", inward)
        + element("feComposite", in2="SourceGraphic", operator="in")
    )
    soft = {"fill": "#fff", "filter": f"url(#{name}-edge)"}
    uncovered = element("path", class_="charted", opacity=0.5, **soft)
    uncovered += element("path", class_="uncovered", **soft)
    definitions = (
        element("filter", soften, id=f"{name}-edge")
        + element("mask", uncovered, id=name, maskUnits="userSpaceOnUse", **whole)
        + "".join(element("path", class_="sight", d=data) for data in sights)
    )
    return element("defs", definitions) + element(
        "image", preserveAspectRatio="none", mask=f"url(#{name})", **whole
    )
