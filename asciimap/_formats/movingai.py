"""Moving AI benchmark maps: a four-line header, then a grid of terrain."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from asciimap._formats.hexgrid import read_grid
from asciimap._formats.reading import Reading
from asciimap._model.findings import Finding, Remedy, refusal, warning
from asciimap._model.limits import require_cells
from asciimap._model.map import Map
from asciimap._model.origins import GridOrigin

_HEADER = re.compile(
    r"\s*type\s+\w+\s+height\s+([0-9]{1,9})\s+width\s+([0-9]{1,9})\s+map[^\S\n]*\n\s*?(?=^.*\S)",
    re.IGNORECASE | re.MULTILINE,
)
_FIRST_LINE = re.compile(r"\s*type\s+octile\s*", re.IGNORECASE)
_PASSABLE = ".GS"
_WATER = "W"


def is_movingai(lines: Sequence[str]) -> bool:
    return _FIRST_LINE.fullmatch(lines[0]) is not None


def read_movingai(name: str, origin: GridOrigin, reading: Reading) -> tuple[Map, list[Finding]]:
    header = _HEADER.match("\n".join(line[:80] for line in origin.lines[:12]))
    if header is None:
        message = "A Moving AI map starts with the lines: type octile, height N, width N, map."
        raise refusal(
            origin.locate_row(0),
            "bad-header",
            message,
            Remedy(
                terminal="Mend it, or leave out --from.",
                browser="Mend it.",
            ),
        )
    height, width, skipped = int(header[1]), int(header[2]), header[0].count("\n")
    require_cells(width, height, origin.locate_row(0))
    grid = replace(origin, lines=origin.lines[skipped:], first_line=origin.line_of(skipped))
    terrain = Reading(floor=_PASSABLE) if reading.has_digits else reading
    map = read_grid(grid, terrain).to_map(name)
    if (map.width, map.height) != (width, height):
        message = (
            f"The header says {width} by {height}, but the grid is {map.width} by {map.height}."
        )
        raise refusal(origin.locate_row(0), "bad-header", message, "Check that the file is whole.")
    return map, _water_warnings(map) if reading.has_digits else []


def _water_warnings(map: Map) -> list[Finding]:
    """The format lets a traveller cross water from water. A cell here is passable or it is not."""
    is_water = map.glyphs == ord(_WATER)
    if not is_water.any():
        return []
    message = "Water (W) is read as void, though the format lets it be crossed from other water."
    remedy = Remedy(
        terminal=f"Give --floor {_WATER} to move on water alone, "
        f"or --floor {_PASSABLE}{_WATER} on both.",
        browser="To walk on it, type . in place of each W.",
    )
    return [warning(map.locate(map.cell(is_water.argmax())), "water-as-void", message, remedy)]
