"""Rules about a legend that could be read. Entries that fail are reported while reading."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from asciimap._checks.rules import finding
from asciimap._model.findings import Finding, Speller, quote
from asciimap._model.grid import Side, beyond
from asciimap._model.map import Map
from asciimap._model.regions import connect


def undeclared_glyph(map: Map) -> Iterator[Finding]:
    """A letter that reads as void, or a capital that reads as hex among lettered rooms."""
    declared = {room.glyph for room in map.rooms if room.glyph}
    if not declared and map.rooms:
        return
    loose = np.flatnonzero(map.owners == 0)
    codes, first, counts = np.unique(
        map.glyphs.ravel()[loose], return_index=True, return_counts=True
    )
    cells = {chr(code): map.cell(loose[index]) for code, index in zip(codes, first, strict=True)}
    voids = {g: n for g, n in zip(cells, counts, strict=True) if not map.is_passable(cells[g])}
    voids.pop("\0", None)
    # The commonest void is the background, even if it is a letter such as w.
    background = max(voids, key=voids.__getitem__, default="")
    speller = Speller(sorted(declared))
    for glyph, cell in cells.items():
        if glyph in voids:
            is_background = glyph == background and (glyph.islower() or glyph == "X")
            stray = glyph.isalnum() and glyph != "x" and not is_background
        else:
            stray = glyph.isupper() and bool(declared)
        if stray:
            meaning = "void" if glyph in voids else "a hex digit"
            message = f"{quote(glyph)} is not in the legend, so it reads as {meaning}."
            remedy = speller.suggest(glyph, f'Declare it: room {glyph} "Name"')
            yield finding("undeclared-glyph", map.locate(cell), message, remedy)


def unused_room(map: Map) -> Iterator[Finding]:
    for room, cells in zip(map.rooms, map.room_cells, strict=True):
        if not len(cells):
            message = f"{quote(room.name)} has no cells."
            remedy = f"Draw it with {room.glyph or 'a glyph'}, or remove the entry."
            yield finding("unused-room", room.at, message, remedy)


def split_room(map: Map) -> Iterator[Finding]:
    if not map.rooms:
        return
    owners = map.owners
    right, down = (owners == beyond(owners, side, 0) for side in (Side.RIGHT, Side.BOTTOM))
    _, firsts = connect(owners != 0, right, down)
    pieces = owners.ravel()[firsts].tolist()
    count = Counter(pieces)
    met: Counter[int] = Counter()
    for owner, first in zip(pieces, firsts, strict=True):
        met[owner] += 1
        if met[owner] == 2:
            cell = map.cell(first)
            message = f"{quote(map.rooms[owner - 1].name)} is in {count[owner]} pieces; "
            message += f"the second starts at {cell}."
            remedy = "Join them, or give each its own glyph."
            yield finding("split-room", map.locate(cell), message, remedy)
