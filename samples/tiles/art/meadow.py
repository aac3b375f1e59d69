"""The meadow: grass, a sandy shore, cart tracks, and what stands on them."""

import numpy as np
from brushes import (
    SIXTEEN,
    TEMPLATES,
    E,
    N,
    S,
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
    efgh=GRASS, klmno=LEAF, ABCDE=WATER, STUVW=SAND, uvwxy=WOOD, GHIJ=STONE, pqrs=ROOF, abc=PETAL
)


def grasses():
    def turf(name):
        seeds = noise(name) > 0.975
        blades = seeds | np.roll(seeds, 1, 0)
        return shade(GRASS, 2 - blades + (noise(f"{name} sun") > 0.98))

    tuft = "h...h f.h.f .fff."
    daisies = ".a...... aba..... .a....a. .e...aba ......a. ......e."
    clover = "...c... ..cbc.. ...c... c..e... e.....c ......e"
    details = ((tuft, 3, 4), (tuft, 9, 10), (daisies, 4, 5), (clover, 5, 4))
    plain = [turf(f"turf{number}") for number in range(4)]
    return plain + [
        over(t, sprite(p, INKS, x, y)) for t, (p, x, y) in zip(plain, details, strict=True)
    ]


def water(state):
    depths = depth(state, 8) - ripple("0011221100112110") * 0.7
    up, _ = facing(depth(state, 8))
    tile = shade(WATER, np.select([depths < 3.6, depths < 4.8, depths < 6.6], [4, 3, 2], 1))
    tile = where(depths < 2.7, shade(SAND, np.where(depths < 1.9, 3, 2)), tile)
    tile = where((up > 0.5) & (depths < 1.4), SAND[0], tile)
    return where(depths > -0.4, where(depths < 0.5, GRASS[0], tile))


def open_waters():
    waves = (".CDC..... C...C.... ......... ......... ......CC.", "...CC.. ....... CDDC... ....CC.")
    lily = ".nno.. nnnnc. mnn.n. AmmnA. .AAA.."
    details = ((waves[0], 2, 3), (waves[1], 7, 9), (lily, 5, 6))
    return [over(water(255), sprite(p, INKS, x, y)) for p, x, y in details]


def road(state):
    depths = depth(state, 8) - ripple("0110012100110121") * 0.6
    up, _ = facing(depth(state, 8))
    grit = noise("grit")
    pebbles = grit > 0.965
    levels = 3 - (depths < 3.7) - np.roll(pebbles, 1, 0) + pebbles - (grit < 0.04)
    levels = np.where(depths < 2.6, np.where(up > 0.3, 1, 2), levels)
    return where(depths > 0.9, where(depths < 1.6, GRASS[1], shade(SAND, levels)))


def bridge(state):
    """Planks lie across the way that it runs."""
    if state & (N | S) and not state & (E | W):
        return bridge(E | W).swapaxes(0, 1)
    tile = shade(WOOD, np.choose(X % 4, [4, 3, 3, 2]) - (noise("planks") > 0.93))
    for side, rows in ((N, slice(0, 4)), (S, slice(12, 16))):
        if not state & side:
            rail = "uyxuuuuuuuuuuuuu uxwyyyyyyyyyyyyy uwvwwwwwwwwwwwww uuuuuuuuuuuuuuuu"
            tile[rows] = sprite(rail, INKS)[:4]
    return tile


def wheat(state):
    depths = depth(state, 3)
    stalks = (Y + X // 2 % 2 * 2 + X // 8) % 4
    tile = shade(WHEAT, 3 - stalks + (X % 2 == 0) * (stalks > 1) - (X % 2) * (stalks < 2))
    soil = shade(SAND, (noise("soil") > 0.7) * 1)
    return where(depths > 1, where(depths < 2.5 + X % 2, soil, tile))


def fence(state):
    tile = blank()
    rails = sprite("yyyyyyyy vvvvvvvv ........ xxxxxxxx vvvvvvvv ........ eeeeeeee", INKS, 0, 6)
    for side, part in (
        (W, rails),
        (E, np.roll(rails, 8, 1)),
        (N, sprite("xve " * 5, INKS, 7, 0)),
        (S, sprite("xve " * 5, INKS, 7, 11)),
    ):
        if state & side:
            tile = over(tile, part)
    return over(tile, sprite(".vv. vyxv " + "vxwv " * 6 + "uwvu eeee", INKS, 6, 3))


def tree(clumps):
    """Balls of leaves, lit from the top left. Later ones lie in front."""
    levels = np.full((16, 16), -1)
    for x, y, radius in clumps:
        reach = np.sqrt((X - x) ** 2 + (Y - y) ** 2) / radius
        light = 2.7 - ((X - x) * 0.6 + (Y - y) * 1.2) / radius - (y - 5) * 0.12
        light += (noise("leaves") - 0.5) * 0.9
        levels = np.where(reach < 1, np.clip(np.round(light), 1, 4), levels)
    crown = np.pad(levels >= 0, 1)
    rim = crown[2:, 1:-1] | crown[:-2, 1:-1] | crown[1:-1, 2:] | crown[1:-1, :-2]
    trunk = sprite("....uvvu.... .eeeuwvueee. eeeuwwvvueee .eeeeeeeeee.", INKS, top=12)
    return over(trunk, where(rim, shade(LEAF, levels)))


PINE = """
    ......kk...... .....konk..... .....knmk..... ....konmlk.... ...konnmmlk... ...kkmllllk...
    ...konnmmlk... ..konnnmmllk.. .konnmnmlmllk. .kkmlllllllkk. ..konnnmmllk.. .konnnnmmmllk.
    konmnmmlmllllk .kkkkkvukkkkk. ..eeeuwvueee.. ...eeeeeeee..."""
HOUSE = """
    ..........GGG... ..ppppppppGIGp.. .pssssssssGHGsp. .psrrsrrsrrsrrp. prqqrqqrqqrqqrqp
    psrrsrrsrrsrrsrp prqqrqqrqqrqqrqp pqqqqqqqqqqqqqqp pppppppppppppppp .uTTTTTTTTTTTTu.
    .uWuuuWWWvvvWVu. .uWDCuWWvxwwvVu. .uWCBuWWvxwbvVu. .uVVVVVVvwwwvUue .GHIHHIHvwwwvHGe
    .eeeeeeeeeeeeeee"""
ROCK = """
    ...GGGG..... ..GJJIIG.... .GJJIIIHG... .GJIIIHHG... GIIIIHHHGGG. GIHIHHHGJIHG
    GHHHHHGGIHHG eGGGGGGeGGGe .eeeeeeeeee."""


def draw():
    trees = [
        tree([(7.5, 4.5, 4), (4.5, 8, 3.8), (10.5, 8, 3.8), (7.5, 8.5, 3.6)]),
        tree([(6, 4.5, 3.7), (10, 5.5, 3.6), (4.5, 8.5, 3.2), (9.5, 9, 3.4)]),
        sprite(PINE, INKS),
    ]
    return sheet(
        grasses(),
        [water(state) for state in TEMPLATES] + open_waters(),
        [road(state) for state in SIXTEEN],
        [bridge(state) for state in SIXTEEN],
        [wheat(state) for state in TEMPLATES],
        [fence(state) for state in SIXTEEN],
        [*trees, sprite(HOUSE, INKS), sprite(ROCK, INKS, top=5)],
    )
