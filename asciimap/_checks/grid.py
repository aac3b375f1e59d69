"""Rules about the typed grid."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from asciimap._checks.rules import ManyFindings, finding
from asciimap._model.features import NO_ROOM
from asciimap._model.findings import Finding, Remedy, counted, listing, quote
from asciimap._model.grid import ALL_SIDES, VOID, Side
from asciimap._model.map import Map
from asciimap._model.walls import one_sided


def one_sided_wall(map: Map) -> Iterator[ManyFindings]:
    if not (map.typed & np.uint8(ALL_SIDES)).any():
        return  # Derived walls have two sides.
    lone_walls = one_sided(map.walls)
    if any(room.glyph for room in map.rooms):  # A capital among rooms is undeclared-glyph's.
        is_capital = (map.glyphs >= ord("A")) & (map.glyphs <= ord("F"))
        lone_walls[is_capital & (map.room_numbers == NO_ROOM)] = 0
    cells = np.flatnonzero(lone_walls)

    def describe(index: np.intp) -> Finding:
        cell = map.cell(index)
        sides = [side for side in Side if lone_walls[cell.yx] & side]
        names = listing(side.name.lower() for side in sides)
        others = listing(str(cell.toward(side)) for side in sides)
        message = f"{cell} has a wall on its {names} that is missing from {others}."
        remedy = Remedy(
            terminal="Type it on both sides or neither, or derive with --one-sided mirror or drop.",
            browser="Type it on both sides, or on neither.",
        )
        return finding("one-sided-wall", map.locate(cell), message, remedy)

    yield ManyFindings(len(cells), (describe(index) for index in cells))


def ragged_row(map: Map) -> Iterator[ManyFindings]:
    lines = map.origin.lines
    widths = [len(line.rstrip()) for line in lines]
    tally = Counter(filter(None, widths))
    if len(tally) < 2 or _spaces_are_void(map):
        return
    usual = max(tally, key=lambda width: (tally[width], width))

    def describe(y: int) -> Finding:
        at = map.origin.locate(y, min(widths[y], usual), max(1, widths[y] - usual))
        message = f"This row is {counted(widths[y], 'cell')} wide, but the map is {usual}."
        return finding("ragged-row", at, message, "Look for a lost or doubled character.")

    ragged = (describe(y) for y, width in enumerate(widths) if width not in (0, usual))
    yield ManyFindings(tally.total() - tally[usual], ragged)


def trimmed_indent(map: Map) -> Iterator[Finding]:
    """For maps in stories alone; nothing trims a plain file."""
    for y, line in enumerate(map.origin.lines):
        if line[:1].isspace() and not line.isspace():
            message = (
                f"Compilers and Explorer strip leading spaces, which shifts {quote(map.name)}."
            )
            remedy = "Type x or . for the void at the start of each row."
            at = map.origin.locate(y, 0, len(line) - len(line.lstrip()))
            yield finding("trimmed-indent", at, message, remedy)
            return


def _spaces_are_void(map: Map) -> bool:
    if (map.glyphs == ord(" ")).any():
        return True
    has_other_void = ((map.typed == VOID) & (map.glyphs != 0)).any()
    return not has_other_void and any(line.endswith(" ") for line in map.origin.lines)
