"""Large and awkward inputs, made from a seed."""

import json
import random
import re
from base64 import b64encode
from itertools import pairwise

import numpy as np

from tests.site.stories import published


def text(mask, glyphs="x0"):
    """A row of text for each row of the mask: the first glyph where it is false."""
    rows = np.frombuffer(glyphs.encode(), np.uint8)[mask.view(np.uint8)]
    return np.pad(rows, ((0, 0), (0, 1)), constant_values=ord("\n")).tobytes().decode()


def cave(side):
    """Floor and void at random, seven cells to three."""
    return text(np.random.default_rng(1).random((side, side)) < 0.7)


def checkerboard(side):
    return np.add.outer(range(side), range(side)) % 2 == 0


def long_row(side):
    return np.ones((1, side * side), bool)


def spiral(side):
    """One corridor that winds from 0,0 to the middle."""
    passable = np.zeros((side, side), bool)
    for ring in range(0, side // 2, 2):
        far = side - 1 - ring
        passable[ring, max(ring - 2, 0) : far + 1] = passable[ring : far + 1, far] = True
        passable[far, ring : far + 1] = passable[ring + 2 : far + 1, ring] = True
    return passable


def maze(side):
    """A perfect maze in hex, dug depth first."""
    moves = [(0, -1, 8, 2), (1, 0, 4, 1), (0, 1, 2, 8), (-1, 0, 1, 4)]
    walls, stack, choose = [[15] * side for _ in range(side)], [(0, 0)], random.Random(1).choice
    while stack:
        x, y = stack[-1]
        inside = [m for m in moves if 0 <= x + m[0] < side and 0 <= y + m[1] < side]
        if undug := [m for m in inside if walls[y + m[1]][x + m[0]] == 15]:
            dx, dy, bit, opposite = choose(undug)
            walls[y][x] ^= bit
            walls[y + dy][x + dx] ^= opposite
            stack.append((x + dx, y + dy))
        else:
            stack.pop()
    return "".join("".join(f"{cell:x}" for cell in line) + "\n" for line in walls)


def story(passages, maps, rooms, words=0):
    """Maps of 3×2 rooms in a snake, every fifth door locked; a passage for each; then scenes."""
    data = {"ifid": "6B1F0C52-7A3E-4D19-9C84-2E5A7D90B3F3", "format": "SugarCube", "start": "R0.0"}
    data["format-version"] = "2.31.1"
    parts = [":: StoryTitle\nLarge\n", f":: StoryData\n{json.dumps(data)}\n"]
    prose = "The lamp gutters, and you go on. " * (words // 7)
    across = int(rooms**0.5)
    for number in range(maps):
        glyphs = [chr(0x4E00 + room) for room in range(rooms)]
        grid, legend = [], []
        for first in range(0, rooms, across):
            line = "".join(g * 3 for g in glyphs[first : first + across]).ljust(across * 3, ".")
            grid += [line[:: -1 if first // across % 2 else 1]] * 2
        for room, glyph in enumerate(glyphs):
            legend.append(f'room {glyph} "R{number}.{room}"')
            links = [f"[[Back->R{number}.{room - 1}]]"] * bool(room)
            if room + 1 < rooms:
                way = "South" if (room + 1) % across == 0 else ("East", "West")[room // across % 2]
                links.append(f"[[{way}->R{number}.{room + 1}]]")
                lock = f' locked="K{number}.{room}"' * (room % 5 == 0)
                legend.append(f"door {glyph} {glyphs[room + 1]}{lock}")
                legend += [f'item {glyph} "K{number}.{room}"'] * bool(lock)
            parts.append(f":: R{number}.{room}\n{prose}\n{' '.join(links)}\n")
        legend.append(f"start {glyphs[0]}")
        parts.append("\n".join([f":: M{number} [map]", *grid, "legend:", *legend, ""]))
    for scene in range(passages - maps * rooms):
        parts.append(f":: S{scene}\n{prose}\n[[On->S{max(scene - 1, 0)}]] [[Wake->R0.0]]\n")
    return "\n".join(parts)


def sparse(side, *, has_legend):
    """A small file for a large map: one long row, then one long column."""
    if not has_legend:
        return "0" * side + "\n0" * (side - 1) + "\n"
    grid = "A" + "0" * (side - 2) + "B" + "\n0" * (side - 1)
    entries = ['room A "Hall"', 'room B "Tower"', "door 0,0 east", f"door {side - 1},0 west"]
    return "\n".join([grid, "legend:", *entries, "start A", ""])


def blank_rows(count):
    return "HH\n" + "\n" * count + 'GG\nlegend:\nroom H "Hall"\nroom G "Gallery"\n'


def interlocked_rooms(side):
    """Two rooms that share every wall."""
    return text(checkerboard(side), "GH") + 'legend:\nroom H "Hall"\nroom G "Gallery"\ndoor G H\n'


def row_of_rooms(passages, kind=""):
    """A map with a room for each of the passages, and a door from each room to the next."""
    glyphs = [chr(0x4E00 + number) for number in range(len(passages))]
    rooms = [
        f'room {glyph} "R{ord(glyph)}" passage="{passage}"'
        for glyph, passage in zip(glyphs, passages, strict=True)
    ]
    doors = [f"door {one} {other} {kind}" for one, other in pairwise(glyphs)]
    lines = [":: M [map]", "".join(glyphs), "legend:", *rooms, *doors, f"start {glyphs[0]}"]
    return "\n".join(lines) + "\n"


def across_a_wall(story_format, links):
    """A story in which Hall holds the links, and Vault lies east of it behind a wall."""
    data = json.dumps({"format": story_format, "start": "Hall"})
    map = 'HV\nlegend:\nroom H "Hall"\nroom V "Vault"\nstart H'
    return f":: StoryData\n{data}\n:: M [map]\n{map}\n:: Vault\nDark.\n:: Hall\n{links}\n"


def illustrated_page(megabytes):
    """A published story that is nearly all images. An emoji makes its text four bytes wide."""
    image = b64encode(random.Random(1).randbytes(150_000)).decode()
    count = int(megabytes * 1e6) // len(image)
    twee = story(count, maps=1, rooms=25, words=160)
    pictures = iter(range(count))

    def illustrate(header):
        source = f"data:image/png;base64,{next(pictures, 0):04}{image}"
        return f'{header[0]}🕯 <img src="{source}">\n'

    return published(re.sub(r"(?m)^:: [RS]\d.*\n", illustrate, twee))


def places(count, entry):
    """Rooms that stand apart, each with paths to the east and the south, and one more entry."""
    across = int(count**0.5)
    glyphs = [chr(0x4E00 + room) for room in range(count)]
    grid, legend, passages = [], [entry], []
    for first in range(0, count, across):
        grid += ["...".join(glyph * 3 for glyph in glyphs[first : first + across])] * 2 + ["."] * 3
    for room, glyph in enumerate(glyphs):
        beside = [room + 1] if (room + 1) % across else []
        others = [other for other in (*beside, room + across) if other < count]
        legend.append(f'room {glyph} "R{room}"')
        legend += [f"path {glyph} {glyphs[other]}" for other in others]
        passages.append(f":: R{room}\n{' '.join(f'[[R{other}]]' for other in others)}")
    data = json.dumps({"format": "SugarCube", "start": "R0"})
    return "\n".join([":: StoryData", data, *passages, ":: M [map]", *grid, "legend:", *legend, ""])
