"""The cave, seen from the side: mossy rock that fades into darkness."""

import numpy as np
from brushes import (
    FLAT,
    JOINT,
    SIZE,
    SURROUNDED,
    TEMPLATES,
    N,
    Tile,
    X,
    Y,
    bevel,
    blank,
    cobbles,
    depth,
    digits,
    facing,
    inks,
    noise,
    over,
    ramp,
    shade,
    sheet,
    sprite,
    where,
)

from asciimap._tiles.tilesets.layouts import layout

AIR = ramp("1b2a41 1e2f47 22354e")
ROCK = ramp("17111f 261a2b 3d2838 5a3a44 7d524f a3735f c79c76")
MOSS = ramp("1d4a45 2a7350 4fa355 9bd465")
GEM = ramp("2f5fa8 3fa7d6 8fe3ec f0fffb")
CAP = ramp("8c2f5a d1507a f58fa0 f7e6cf")
WATER = ramp("1d5078 24709a 58b5cc c8f2f0")
WOOD = ramp("63392e 8d5636 c08a4c")
GOLD = ramp("b8742a e8ac36 fbdc62")
INKS = inks(
    {
        "klmnopq": ROCK,
        "efgh": MOSS,
        "ABCD": GEM,
        "abcd": CAP,
        "uvw": WOOD,
        "GHI": GOLD,
        "rst": WATER,
    }
)

STONES = cobbles([(3, 2), (11, 3), (6.5, 8), (14.5, 9), (2, 13), (10, 13.5)])

# The moss on top of the rock hangs down to this row in each column.
[MOSS_FRINGE] = digits("4543345654334433")

GEMS = """
    .A..
    ABA.
    .A.A
"""

GOLD_ORE = """
    G...
    .HG.
    ..G.
"""

FOSSIL = """
    .nnn..
    n...n.
    n.n.n.
    n..n..
    .nn..n
"""

SHORT_GRASS = """
    ...h........
    h..g....h...
    g.hg..h.g..h
    gfgf..g.gf.g
"""

TALL_GRASS = """
    ..h.......
    ..g..h....
    h.g..g...h
    f.gf.gh..g
    .fgf.fg.fg
"""

MUSHROOMS = """
    ..abba....
    .bcdbba...
    bcbbbdba..
    aaaaaaaa..
    ...dq..bc.
    ...dq.abba
    ...dq...d.
    ..gdqh..dg
"""

CRYSTALS = """
    ....D.....
    ...DCB....
    ...DCB....
    ...CCA..D.
    D..CBA.DCB
    CB.CBA.CBA
    CBACBAACBA
    .BABBAABA.
"""

STALACTITES = """
    kponmk.konk
    kponmk.komk
    .konk...kk.
    .komk......
    .komk......
    ..kk.......
    ..kk.......
"""

VINES = """
    fe..f..ef
    g...f...g
    fh..g..hf
    .f.hf...f
    .g..f...g
    hf..g....
    .f..h....
    .g.......
    .h.......
"""

RUNG = """
    wv......wv
    wwwwwwwwwv
    wvuuuuuuwv
    wv......wv
"""

COIN = """
    ..GGGG..
    .GIIIHG.
    GIIHHHHG
    GIHIGHHG
    GIHIGHHG
    GIHHHHGG
    .GHHHGG.
    ..GGGG..
"""


def backdrops() -> list[Tile]:
    """The far wall of the cave: plain, with one stone lighter, and with one darker."""
    stones = cobbles([(7.5, 7.5), (0, 1), (9, 15.5), (15.5, 9)])
    is_joint = bevel(stones) == JOINT
    return [
        shade(AIR, np.select([is_joint, stones == 0], [0, middle_stone], default=1))
        for middle_stone in (1, 2, 0)
    ]


def rock(state: int) -> Tile:
    smooth_depths = depth(state, radius=5)
    up, left = facing(smooth_depths)
    relief = bevel(STONES)

    # The rock darkens in steps away from its edge, and every third stone is a shade darker.
    darkness = np.digitize(smooth_depths, [5, 9, 13])
    is_deep = darkness == 3
    levels = 4 + relief - darkness
    levels[(STONES % 3 == 0) & (relief == FLAT) & ~is_deep] -= 1
    levels = np.where(is_deep, np.minimum(levels, 1), levels)

    # The joints cut notches into every edge but the top, and light falls from the left.
    depths = smooth_depths - np.where((relief == JOINT) & (up < 0.5), 0.9, 0)
    light = np.round(left * 0.8 + np.minimum(up, 0)).astype(int)
    levels += np.where(depths < 2.2, light, 0)
    tile = where(depths < 1, ROCK[0], shade(ROCK, levels))

    if not state & N:
        fringe = MOSS_FRINGE[X]
        is_shadow = (fringe + 1 == Y) & (depths >= 1)
        tile = where(is_shadow, ROCK[1], tile)
        moss = np.select(
            [smooth_depths < 1, fringe == Y, fringe - 1 == Y, Y < 2], [2, 0, 1, 3], default=2
        )
        moss[(Y == 0) | ((Y == 2) & (noise("moss") > 0.6))] = 3
        tile = where(fringe >= Y, shade(MOSS, moss), tile)
    return where(depths > 0, tile)


def buried_things() -> list[Tile]:
    return [
        over(rock(SURROUNDED), sprite(picture, INKS, left=5, top=5))
        for picture in (GEMS, GOLD_ORE, FOSSIL)
    ]


def water(state: int, frame: int = 0) -> Tile:
    """Only the surface has an edge, since rock holds the rest."""
    tile = shade(WATER, np.where(noise("bubbles") > 0.988, 1, 0))
    if state & N:
        return tile
    # The surface steps up and down by a pixel in every four, and is lightest at the top.
    below_surface = Y - 3 - ((X + 2 * frame) // 4 % 2)
    tile = where(below_surface < 5, shade(WATER, np.maximum(3 - below_surface, 1)), tile)
    return where(below_surface >= 0, tile)


def on_the_ground(picture: str) -> Tile:
    return sprite(picture, INKS, top=SIZE - len(picture.split()))


def draw() -> Tile:
    rocks = [
        [blank() if state is None else rock(state) for state in row] for row in layout("godot", 47)
    ]
    standing = [
        on_the_ground(picture) for picture in (SHORT_GRASS, TALL_GRASS, MUSHROOMS, CRYSTALS)
    ]
    hanging = [sprite(picture, INKS) for picture in (STALACTITES, VINES)]
    waters = [water(state) for state in TEMPLATES]
    return sheet(
        *rocks,
        buried_things() + backdrops(),
        standing + hanging,
        [*waters, sprite(RUNG * 4, INKS), sprite(COIN, INKS, top=4)],
        *([water(state, frame) for state in TEMPLATES] for frame in (1, 2, 3)),
    )
