"""The meadow: grass, a sandy shore, cart tracks, and what stands on them."""

from typing import NamedTuple

import numpy as np
from brushes import (
    SIXTEEN_STATES,
    SIZE,
    SURROUNDED,
    TEMPLATES,
    E,
    N,
    S,
    Tile,
    W,
    X,
    Y,
    blank,
    depth,
    facing,
    inks,
    noise,
    over,
    ramp,
    ripple,
    shade,
    sheet,
    sprite,
    where,
)

GRASS = ramp("4a8548 5c9a4c 6cab50 86c05a")
LEAF = ramp("1c3a36 27543f 377344 519549 7fb955")
WATER = ramp("2f6b9e 3884b5 48a0c6 7ccbdb e2f6ef")
SAND = ramp("8a6a45 b08d58 cfae70 e2c78a f0dfae")
WOOD = ramp("3b2329 63392e 8d5636 b57c45 d3a25e")
STONE = ramp("4b4e63 7b8090 a6aab0 d4d4cd")
ROOF = ramp("6b2a35 a33f3b c95c45 e58557")
WHEAT = ramp("a9762f d1a03c ebc456 f9e58c")
PETAL = ramp("fdf6e8 f6d04d e9738c")
INKS = inks(
    {
        "efgh": GRASS,
        "klmno": LEAF,
        "ABCDE": WATER,
        "STUVW": SAND,
        "uvwxy": WOOD,
        "GHIJ": STONE,
        "pqrs": ROOF,
        "abc": PETAL,
    }
)

TUFT = """
    h...h
    f.h.f
    .fff.
"""

DAISIES = """
    .a......
    aba.....
    .a....a.
    .e...aba
    ......a.
    ......e.
"""

CLOVER = """
    ...c...
    ..cbc..
    ...c...
    c..e...
    e.....c
    ......e
"""

WAVE = """
    .CDC.....
    C...C....
    .........
    .........
    ......CC.
"""

SMALL_WAVE = """
    ...CC..
    .......
    CDDC...
    ....CC.
"""

LILY = """
    .nno..
    nnnnc.
    mnn.n.
    AmmnA.
    .AAA..
"""

BRIDGE_RAIL = """
    uyxuuuuuuuuuuuuu
    uxwyyyyyyyyyyyyy
    uwvwwwwwwwwwwwww
    uuuuuuuuuuuuuuuu
"""

FENCE_RAILS = """
    yyyyyyyy
    vvvvvvvv
    ........
    xxxxxxxx
    vvvvvvvv
    ........
    eeeeeeee
"""

FENCE_FROM_ABOVE = """
    xve
    xve
    xve
    xve
    xve
"""

FENCE_POST = """
    .vv.
    vyxv
    vxwv
    vxwv
    vxwv
    vxwv
    vxwv
    vxwv
    uwvu
    eeee
"""

TRUNK = """
    ....uvvu....
    .eeeuwvueee.
    eeeuwwvvueee
    .eeeeeeeeee.
"""

PINE = """
    ......kk......
    .....konk.....
    .....knmk.....
    ....konmlk....
    ...konnmmlk...
    ...kkmllllk...
    ...konnmmlk...
    ..konnnmmllk..
    .konnmnmlmllk.
    .kkmlllllllkk.
    ..konnnmmllk..
    .konnnnmmmllk.
    konmnmmlmllllk
    .kkkkkvukkkkk.
    ..eeeuwvueee..
    ...eeeeeeee...
"""

HOUSE = """
    ..........GGG...
    ..ppppppppGIGp..
    .pssssssssGHGsp.
    .psrrsrrsrrsrrp.
    prqqrqqrqqrqqrqp
    psrrsrrsrrsrrsrp
    prqqrqqrqqrqqrqp
    pqqqqqqqqqqqqqqp
    pppppppppppppppp
    .uTTTTTTTTTTTTu.
    .uWuuuWWWvvvWVu.
    .uWDCuWWvxwwvVu.
    .uWCBuWWvxwbvVu.
    .uVVVVVVvwwwvUue
    .GHIHHIHvwwwvHGe
    .eeeeeeeeeeeeeee
"""

ROCK = """
    ...GGGG.....
    ..GJJIIG....
    .GJJIIIHG...
    .GJIIIHHG...
    GIIIIHHHGGG.
    GIHIHHHGJIHG
    GHHHHHGGIHHG
    eGGGGGGeGGGe
    .eeeeeeeeee.
"""


class Clump(NamedTuple):
    """A ball of leaves."""

    x: float
    y: float
    radius: float


def turf(name: str) -> Tile:
    """Plain grass, with dark blades two pixels high and a few specks of sun."""
    tips = noise(name) > 0.975
    levels = np.full((SIZE, SIZE), 2)
    levels[tips | np.roll(tips, 1, axis=0)] -= 1
    levels[noise(f"{name} sun") > 0.98] += 1
    return shade(GRASS, levels)


def grasses() -> list[Tile]:
    plain = [turf(f"turf{number}") for number in range(4)]
    return [
        *plain,
        over(plain[0], sprite(TUFT, INKS, left=3, top=4)),
        over(plain[1], sprite(TUFT, INKS, left=9, top=10)),
        over(plain[2], sprite(DAISIES, INKS, left=4, top=5)),
        over(plain[3], sprite(CLOVER, INKS, left=5, top=4)),
    ]


def water(state: int, frame: int = 0) -> Tile:
    """From the outside in: a rim of grass, sand, foam, and water that deepens."""
    smooth_depths = depth(state, radius=8)
    depths = smooth_depths - ripple("0011221100112110") * 0.7
    up, _ = facing(smooth_depths)
    tide = 0.5 * frame
    bands = [depths < 3.6 + tide, depths < 4.8 + tide, depths < 6.6 + tide / 2]
    tile = shade(WATER, np.select(bands, [4, 3, 2], default=1))
    tile = where(depths < 2.7, shade(SAND, np.where(depths < 1.9, 3, 2)), tile)
    # The far bank casts a shadow.
    tile = where((up > 0.5) & (depths < 1.4), SAND[0], tile)
    tile = where(depths < 0.5, GRASS[0], tile)
    return where(depths > -0.4, tile)


def open_waters(frame: int) -> list[Tile]:
    plain = water(SURROUNDED)
    return [
        over(plain, sprite(WAVE, INKS, left=2 + frame, top=3)),
        over(plain, sprite(SMALL_WAVE, INKS, left=7 - frame, top=9)),
        over(plain, sprite(LILY, INKS, left=5, top=6)),
    ]


def waters(frame: int) -> list[Tile]:
    return [water(state, frame) for state in TEMPLATES] + open_waters(frame)


def road(state: int) -> Tile:
    smooth_depths = depth(state, radius=8)
    depths = smooth_depths - ripple("0110012100110121") * 0.6
    up, _ = facing(smooth_depths)
    levels = np.where(depths < 3.7, 2, 3)
    # A pebble is a light pixel with its shadow below it.
    grit = noise("grit")
    pebbles = grit > 0.965
    levels[pebbles] += 1
    levels[np.roll(pebbles, 1, axis=0)] -= 1
    levels[grit < 0.04] -= 1
    verge = np.where(up > 0.3, 1, 2)
    tile = shade(SAND, np.where(depths < 2.6, verge, levels))
    tile = where(depths < 1.6, GRASS[1], tile)
    return where(depths > 0.9, tile)


def bridge(state: int) -> Tile:
    """Planks lie across the way that it runs."""
    if state & (N | S) and not state & (E | W):
        return bridge(E | W).swapaxes(0, 1)
    levels = np.choose(X % 4, [4, 3, 3, 2])
    levels[noise("planks") > 0.93] -= 1
    tile = shade(WOOD, levels)
    if not state & N:
        tile = over(tile, sprite(BRIDGE_RAIL, INKS, top=0))
    if not state & S:
        tile = over(tile, sprite(BRIDGE_RAIL, INKS, top=12))
    return tile


def wheat(state: int) -> Tile:
    depths = depth(state, radius=3)
    # A stalk is four pixels high and lightest at its ear. Neighbouring stalks are staggered.
    below_ear = (Y + X // 2 % 2 * 2 + X // 8) % 4
    levels = 3 - below_ear
    levels[(X % 2 == 0) & (below_ear > 1)] += 1
    levels[(X % 2 == 1) & (below_ear < 2)] -= 1
    soil = shade(SAND, np.where(noise("soil") > 0.7, 1, 0))
    tile = where(depths < 2.5 + X % 2, soil, shade(WHEAT, levels))
    return where(depths > 1, tile)


def fence(state: int) -> Tile:
    rails = {
        W: sprite(FENCE_RAILS, INKS, left=0, top=6),
        E: sprite(FENCE_RAILS, INKS, left=8, top=6),
        N: sprite(FENCE_FROM_ABOVE, INKS, left=7, top=0),
        S: sprite(FENCE_FROM_ABOVE, INKS, left=7, top=11),
    }
    tile = blank()
    for side, rail in rails.items():
        if state & side:
            tile = over(tile, rail)
    return over(tile, sprite(FENCE_POST, INKS, left=6, top=3))


def tree(*clumps: Clump) -> Tile:
    """Balls of leaves, lit from the top left. Later ones lie in front."""
    # Where there are no leaves, the level is -1, which shades as the dark outline.
    levels = np.full((SIZE, SIZE), -1)
    for x, y, radius in clumps:
        is_inside = np.sqrt((X - x) ** 2 + (Y - y) ** 2) < radius
        light = 2.7 - ((X - x) * 0.6 + (Y - y) * 1.2) / radius - (y - 5) * 0.12
        light += (noise("leaves") - 0.5) * 0.9
        levels = np.where(is_inside, np.clip(np.round(light), 1, 4), levels)
    crown = np.pad(levels >= 0, 1)
    crown_and_outline = crown[2:, 1:-1] | crown[:-2, 1:-1] | crown[1:-1, 2:] | crown[1:-1, :-2]
    return over(sprite(TRUNK, INKS, top=12), where(crown_and_outline, shade(LEAF, levels)))


def draw() -> Tile:
    trees = [
        tree(Clump(7.5, 4.5, 4), Clump(4.5, 8, 3.8), Clump(10.5, 8, 3.8), Clump(7.5, 8.5, 3.6)),
        tree(Clump(6, 4.5, 3.7), Clump(10, 5.5, 3.6), Clump(4.5, 8.5, 3.2), Clump(9.5, 9, 3.4)),
        sprite(PINE, INKS),
    ]
    return sheet(
        grasses(),
        waters(frame=0),
        [road(state) for state in SIXTEEN_STATES],
        [bridge(state) for state in SIXTEEN_STATES],
        [wheat(state) for state in TEMPLATES],
        [fence(state) for state in SIXTEEN_STATES],
        [*trees, sprite(HOUSE, INKS), sprite(ROCK, INKS, top=5)],
        waters(frame=1),
        waters(frame=2),
    )
