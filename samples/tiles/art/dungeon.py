"""The dungeon: pale capstones on brick walls, over dark flagstones."""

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
    digits,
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

DARK = ramp("14111f 1f1b2e")
FLOOR = ramp("272438 312e45 3a374f 423f59 4e4b66")
CAP = ramp("57506b 837b8c 9c939c aca3a6 c9bfb8")
BRICK = ramp("2e2233 4a3340 62434a 775250 916759")
MOSS = ramp("2c4a3e 41694a 67904f")
WOOD = ramp("3b2329 63392e 8d5636 b57c45")
GOLD = ramp("6e3d24 b8742a e8ac36 fbdc62 fff8c9")
WATER = ramp("162c4a 1c4366 22587d 2f7796 6cbcc4")
RED = ramp("4a1730 75203a 9c2f42 c24a4a")
IRON = ramp("3c4259 6d7891 aab6c7")
FIRE = ramp("d9482b f78f2e ffd95a fffbe0")
BONE = ramp("8b8390 d8d0c0")
INKS = inks(
    kK=DARK, fFeEH=FLOOR, mMn=MOSS, uvwx=WOOD, ghGYZ=GOLD, pqrs=RED, iIJ=IRON, abcd=FIRE, oO=BONE
) | inks(**{"01234": CAP, "56789": BRICK})

SLABS = (
    [(0, 0, 16, 16)],
    [(0, 0, 8, 8), (8, 0, 8, 8), (0, 8, 8, 8), (8, 8, 8, 8)],
    [(0, 0, 16, 8), (0, 8, 10, 8), (10, 8, 6, 8)],
    [(0, 0, 9, 16), (9, 0, 7, 7), (9, 7, 7, 9)],
    [(0, 0, 6, 9), (6, 0, 10, 9), (0, 9, 16, 7)],
)


def slabs(boxes, name, tones):
    """Levels for stones laid as `boxes`: 0 in the joints, and lit along the top."""
    levels = np.zeros((16, 16), int)
    grain = noise(name)
    for (left, top, width, height), tone in zip(boxes, tones * 4, strict=False):
        stone = np.full((height - 1, width - 1), tone)
        stone -= grain[: height - 1, : width - 1] > 0.94
        stone[0, 1:-1] = tone + 1
        stone[[0, -1], [-1, 0]] = stone[-1, -1] = 1
        levels[top : top + height - 1, left : left + width - 1] = stone
        grain = np.roll(grain, (5, 7), (0, 1))
    return levels


def floors():
    plain = [
        shade(FLOOR, slabs(b, f"f{n}", [[2, 3], [3, 2, 2]][n % 2])) for n, b in enumerate(SLABS)
    ]
    crack = ".....f ....fH ...ff. ..fH.f .ff... fH.... f....."
    moss = "..mm.... .mMMm.m. mMnMMmMm .mMmmMm. ..m..m.."
    rubble = ".01..... 011f..0. .ff...ff ....01.. .....ff."
    details = ((0, crack, 4, 4), (1, moss, 4, 5), (2, rubble, 3, 2))
    return plain + [over(plain[n], sprite(p, INKS, x, y)) for n, p, x, y in details]


def wall_top(state, number=0):
    boxes = (
        [(0, 0, 16, 8), (0, 8, 8, 8), (8, 8, 8, 8)],
        [(0, 0, 7, 8), (7, 0, 9, 8), (0, 8, 16, 8)],
    )
    levels = np.maximum(slabs(boxes[number], f"cap{state}{number}", [3, 2, 3]), 1)
    edges = {N: Y, S: 15 - Y, W: X, E: 15 - X}
    for side, level in ((E, 1), (W, 4), (N, 4)):
        if not state & side:
            levels[edges[side] == 1] = level
    if not state & S:
        levels[13], levels[14], levels[15] = 4, 1, 0
    tile = shade(CAP, levels)
    for side in (N, W, E):
        if not state & side:
            tile[edges[side] == 0] = DARK[0]
    return tile


BRICKS = digits("""
    0000000000000000 1111110111111101 2222210222222102 0000000000000000
    4404444430444443 3203333320333332 2202232220222222 0000000000000000
    3333330444443303 2222220333332202 2221210232222102 0000000000000000
    2202222220222222 1101111110111111 0000000000000000 0000000000000000""")


def wall_side(state):
    """Bit 0 joins the left, and bit 1 the right."""
    levels = BRICKS.copy()
    if not state & 1:
        levels[1:14, 1] += levels[1:14, 1] > 0
    if not state & 2:
        levels[:, 14] = np.minimum(levels[:, 14], 1)
    tile = shade(BRICK, levels)
    tile[14], tile[15] = DARK
    for bit, column in ((1, 0), (2, 15)):
        if not state & bit:
            tile[:15, column] = DARK[0]
    return tile


def worn_sides():
    ivy = "mMMm.mMm.. .mnM.Mn... .Mm..mM... .mM...m... ..n...M... ..m....... ..M......."
    hole = "55555. 5kkkk5 5kKKk5 .8888."
    grate = ".011110. 0kIkIkI0 1kIkIkI1 1kikiki1 1kikiki1 02222220"
    details = ((ivy, 3, 1), (hole, 5, 7), (grate, 4, 6))
    return [over(wall_side(3), sprite(p, INKS, x, y)) for p, x, y in details]


SECRET = "..k... ..5k.. ...k.. ..k5.. .k.... .5k... ..k5k. ....k. ....k."
DOOR = """
    0123324442332210 1232kkkkkkkk2321 232kuvuvvuvuk232 11kuwvuwvuwvuk11
    32kvxwuxwuxwuk32 21kIIIIIIIIIik21 11kvwwuwwuwwuk11 32kvxwuxwuYGuk32
    21kvwwuwwughuk21 11kvwwuwwuwwuk11 32kIIIIIIIIIik32 21kvwvuwvuwvuk21
    21kuvvuvvuvvuk21 00kuuuuuuuuuuk00 kkkkkkkkkkkkkkkk KKKKKKKKKKKKKKKK"""
DOOR_FROM_ABOVE = """
    k44444444444444k k11111111111111k k00000000000000k k77775kxwk57777k
    k66665kxwk56666k kkkkkkkJIkkkkkkk KKKKKKkxwkKKKKKK ......kxwkK.....
    .....YkxwkGK.... .....hkxwkhK.... ......kxwkK..... ......kJIkK.....
    ......kxwkK..... ......kwvkK..... kkkkkkkkkkkkkkkk k44444444444444k"""


def water(state):
    depths = depth(state, 5)
    up, _ = facing(depths)
    glints = sprite(
        "aaa......... ............ ............ .......aaaa. "
        + "............ " * 4
        + "..aaa.......",
        INKS,
        2,
        3,
    )
    levels = np.where(glints[..., 3] > 0, 3, 2)
    levels = np.where(depths < 3, 4 - (noise("foam") > 0.6), levels)
    levels = np.where((up > 0.6) & (depths < 7), 1, levels)
    tile = shade(WATER, levels)
    tile = where((up > 0.6) & (depths < 5), shade(FLOOR, (X % 4 > 0) * 1), tile)
    kerb = shade(CAP, np.where((X % 8 == 3) | (Y % 8 == 3), 0, 1 - (depths < 1)))
    return where(depths > 0, where(depths < 2, kerb, tile))


def carpet(state):
    depths = depth(state, 0)
    lattice = (abs(X % 8 - 3.5) + abs(Y % 8 - 3.5)).astype(int)
    tile = shade(RED, np.select([lattice == 4, lattice == 1], [1, 3], 2))
    for limit, color in ((6, RED[1]), (5, GOLD[1]), (4, RED[2]), (3, RED[0])):
        tile = where(depths < limit, color, tile)
    return where(depths > 2, tile)


def coins():
    """Levels for coins strewn over each other, on a tile that wraps around."""
    levels = np.ones((16, 16), int)
    for x, y, shine in (
        *(
            (1, 0, 0),
            (9, 1, 0),
            (5, 5, 0),
            (13, 4, 0),
            (0, 9, 0),
            (8, 9, 0),
            (4, 13, 0),
            (12, 13, 0),
        ),
        *(
            (5, 1, 1),
            (13, 15, 0),
            (1, 4, 1),
            (9, 5, 1),
            (12, 9, 1),
            (3, 9, 0),
            (7, 12, 1),
            (0, 12, 1),
        ),
    ):
        coin = digits("02220 22322 12221 01110" if not shine else "03430 33333 12221 01110")
        rows, columns = np.nonzero(coin)
        levels[(rows + y) % 16, (columns + x) % 16] = coin[rows, columns]
    return levels


def gold(state):
    smooth = depth(state, 8)
    depths = smooth - ripple("0112210012211100") * 0.9
    up, left = facing(smooth)
    slope = np.where(depths < 5.5, np.round(up * 0.8 + left * 0.6), 0)
    tile = shade(GOLD, np.minimum(coins() + slope, np.maximum(coins(), 3)))
    tile = where(depths < 1.6, where(up < -0.3, DARK[1], GOLD[0]), tile)
    return where(depths > 0.6, tile)


def jewelled():
    ruby, emerald = ".sd. srrq .qp.", ".nd. nMMm .mm."
    return [
        over(gold(255), sprite(gem, INKS, x, y)) for gem, x, y in ((ruby, 4, 5), (emerald, 8, 8))
    ]


CHEST = """
    .kkkkkkkkkkkk. kxYxxxxxxxxYxk kwGwwwwwwwwGwk kwGwwwwwwwwGwk kvhvvvvvvvvhvk
    kGGGGGZYGGGGGk kuguukYGkuuguk kwGwwkGhkwwGwk kvhvvvkkvvvhvk kvhvvvvvvvvhvk
    kghhhhhhhhhhgk KkkkkkkkkkkkkK .KKKKKKKKKKKK."""
BARREL = """
    ...kkkkkk... .kkxxxxxxkk. kxwvwwvwwvxk kxwvwwvwwvwk kwxxxxxxxwvk kIwvwwvwvuik
    kwJJIIIIiiuk kxwvxwvwvuvk kxwvxwvwvuvk kIwvwwvwvuik kvJJIIIIiiuk KkvuwvuvuukK
    .KkkkkkkkkK. ..KKKKKKKK.."""
CRATE = """
    kkkkkkkkkkkk kxxxxxxxxxxk kxwwvwwvwwwk kxxxxxxxxxwk kuuuuuuuuuuk kxwwwwwwwwwk
    kwuvvvvvxxvk kwuvvvxxwuvk kwuvxxwuvvvk kwxxwuvvvvvk kwwwwwwwwwvk kkkkkkkkkkkk
    KKKKKKKKKKKK"""
STAIRS = """
    1222222222222221 2kkkkkkkkkkkkkk1 2k00kkkkkkkkkkk1 2k32kHkkkkkkkkk1
    2k32k10kkkkkkkk1 2k32k10kHEkkkkk1 2k32k10kHEkFfkk1 2k32k10kHEkFfkk1
    2k32k10kHEkFfkk1 2k32k10kHEkFfkk1 2k32k10kHEkFfkk1 2k32k10kHEkFfkk1
    2k32k10kHEkFfkk1 2k21k00kEekffkk1 1333333333333331 0000000000000000"""
BONES = """
    .OOOO....... OOOOOo...... OkOkOo...... OOoOOo...Oo. .OoOoK..OOo. .KKKK..Oo...
    ......Oo.... ....OOoK.... .....oK....."""
TORCH = """
    ....9a99.... ...99ba99... ..99abba99.. ..9abccba9.. ..9abddba9.. ..99acca99..
    ...9kJIk9... ....kIik.... .....wv..... ....kwvk.... .....Ii..... .....kk....."""
BANNER = """
    hGGGGGGGGh .pqqqqqqp. .qrrrrrrq5 .qsrYGrrq5 .qsYrrGrq5 .qsYrrGrq5 .qsrGhrrq5
    .qsrrrrrq5 .qrrqqrrq5 .qrq55qrq5 .Gq5...qG5"""
KNIGHT = """
    ....kssk.... ...kkrrkk... ..kJJJJIIk.. ..kJJJIIik.k ..kJkkkkikkJ ..kJIkkIikkJ
    .kkkIIIikkkJ kGGGkJJIIkkJ kGsrGkIIikGY kGrrGkhhkIIk kGrqGkIikkvk .kGGkIkIik..
    ..kkIikIik.. .KKkkkKkkkK. ..KKKKKKKK.."""


def draw():
    sides = [wall_side(state) for state in range(4)]
    props = (
        (CHEST, 2),
        (BARREL, 1),
        (CRATE, 2),
        (STAIRS, 0),
        (BONES, 4),
        (TORCH, 1),
        (BANNER, 1),
        (KNIGHT, 0),
    )
    return sheet(
        [*floors(), blank() + DARK[0]],
        [wall_top(state) for state in SIXTEEN],
        [*sides, *worn_sides(), *(wall_top(state, 1) for state in (17, 68, 85))],
        [over(side, sprite(SECRET, INKS, 5, 4)) for side in sides] + [sprite(DOOR, INKS)] * 4,
        [water(state) for state in TEMPLATES],
        [carpet(state) for state in TEMPLATES],
        [gold(state) for state in TEMPLATES] + jewelled(),
        [sprite(picture, INKS, top=top) for picture, top in props],
        [sprite(DOOR_FROM_ABOVE, INKS) if s == N | S else wall_top(s) for s in SIXTEEN],
    )
