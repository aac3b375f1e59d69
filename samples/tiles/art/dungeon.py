"""The dungeon: pale capstones on brick walls, over dark flagstones."""

from itertools import cycle
from typing import NamedTuple

import dungeon_sprites as sprites
import numpy as np
from brushes import (
    SIXTEEN_STATES,
    SIZE,
    SURROUNDED,
    TEMPLATES,
    E,
    Levels,
    N,
    S,
    Tile,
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
    {
        "kK": DARK,
        "fFeEH": FLOOR,
        "mMn": MOSS,
        "uvwx": WOOD,
        "ghGYZ": GOLD,
        "pqrs": RED,
        "iIJ": IRON,
        "abcd": FIRE,
        "oO": BONE,
        "01234": CAP,
        "56789": BRICK,
    }
)


class Slab(NamedTuple):
    """A stone, with the joints to its right and below it."""

    left: int
    top: int
    width: int
    height: int


FLOOR_PATTERNS = (
    [Slab(0, 0, 16, 16)],
    [Slab(0, 0, 8, 8), Slab(8, 0, 8, 8), Slab(0, 8, 8, 8), Slab(8, 8, 8, 8)],
    [Slab(0, 0, 16, 8), Slab(0, 8, 10, 8), Slab(10, 8, 6, 8)],
    [Slab(0, 0, 9, 16), Slab(9, 0, 7, 7), Slab(9, 7, 7, 9)],
    [Slab(0, 0, 6, 9), Slab(6, 0, 10, 9), Slab(0, 9, 16, 7)],
)
CAP_PATTERNS = (
    [Slab(0, 0, 16, 8), Slab(0, 8, 8, 8), Slab(8, 8, 8, 8)],
    [Slab(0, 0, 7, 8), Slab(7, 0, 9, 8), Slab(0, 8, 16, 8)],
)

# Each coin is given by its top left corner. Later ones lie on earlier ones.
LOWER_COINS = ((1, 0), (9, 1), (5, 5), (13, 4), (0, 9), (8, 9), (4, 13), (12, 13))
UPPER_COINS = ((5, 1), (13, 15), (1, 4), (9, 5), (12, 9), (3, 9), (7, 12), (0, 12))
SHINY_COINS = {(5, 1), (1, 4), (9, 5), (12, 9), (7, 12), (0, 12)}


def paving(slabs: list[Slab], *, noise_name: str, tones: list[int]) -> Levels:
    """Levels for stones that take the tones in turn: 0 in the joints, and lit along the top."""
    levels = np.zeros((SIZE, SIZE), int)
    grain = noise(noise_name)
    for slab, tone in zip(slabs, cycle(tones)):
        height, width = slab.height - 1, slab.width - 1
        stone = np.full((height, width), tone)
        stone[grain[:height, :width] > 0.94] -= 1
        stone[0, 1:-1] = tone + 1
        # Every corner but the top left is worn.
        stone[0, -1] = stone[-1, 0] = stone[-1, -1] = 1
        levels[slab.top : slab.top + height, slab.left : slab.left + width] = stone
        # Moving the grain keeps two stones from having the same specks.
        grain = np.roll(grain, (5, 7), axis=(0, 1))
    return levels


def floors() -> list[Tile]:
    plain = []
    for number, slabs in enumerate(FLOOR_PATTERNS):
        tones = [2, 3] if number % 2 == 0 else [3, 2, 2]
        plain.append(shade(FLOOR, paving(slabs, noise_name=f"f{number}", tones=tones)))
    return [
        *plain,
        over(plain[0], sprite(sprites.CRACK, INKS, left=4, top=4)),
        over(plain[1], sprite(sprites.MOSS_PATCH, INKS, left=4, top=5)),
        over(plain[2], sprite(sprites.RUBBLE, INKS, left=3, top=2)),
    ]


def wall_top(state: int, pattern: int = 0) -> Tile:
    levels = paving(CAP_PATTERNS[pattern], noise_name=f"cap{state}{pattern}", tones=[3, 2, 3])
    levels = np.maximum(levels, 1)
    # Light falls from the top left, and catches the front edge too.
    if not state & E:
        levels[:, 14] = 1
    if not state & W:
        levels[:, 1] = 4
    if not state & N:
        levels[1] = 4
    if not state & S:
        levels[13], levels[14], levels[15] = 4, 1, 0
    tile = shade(CAP, levels)
    # The front has no outline, since the wall's side goes on below it.
    for side, outline in ((N, Y == 0), (W, X == 0), (E, X == 15)):
        if not state & side:
            tile[outline] = DARK[0]
    return tile


def wall_side(*, joins_left: bool, joins_right: bool) -> Tile:
    levels = digits(sprites.BRICK_LEVELS)
    if not joins_left:
        # The bricks at the left end catch the light, but their mortar does not.
        levels[(X == 1) & (levels > 0)] += 1
    if not joins_right:
        levels[:, 14] = np.minimum(levels[:, 14], 1)
    tile = shade(BRICK, levels)
    tile[14], tile[15] = DARK[0], DARK[1]
    if not joins_left:
        tile[:15, 0] = DARK[0]
    if not joins_right:
        tile[:15, 15] = DARK[0]
    return tile


def lowered(side: Tile, rows: list[int]) -> Tile:
    """Only these rows of a side, for a passage one cell high. The floor shows below them."""
    tile = blank()
    tile[: len(rows)] = side[rows]
    return tile


def worn_sides() -> list[Tile]:
    plain = wall_side(joins_left=True, joins_right=True)
    return [
        over(plain, sprite(sprites.IVY, INKS, left=3, top=1)),
        over(plain, sprite(sprites.HOLE, INKS, left=5, top=7)),
        over(plain, sprite(sprites.GRATE, INKS, left=4, top=6)),
    ]


def door_top(state: int) -> Tile:
    """A door in a wall that runs north to south is seen from above. Any other is in the side."""
    if state == N | S:
        return sprite(sprites.DOOR_FROM_ABOVE, INKS)
    return wall_top(state)


def water(state: int, frame: int = 0) -> Tile:
    """A pool with a stone kerb. Its far wall shows, and casts a shadow on the water."""
    depths = depth(state, radius=5)
    up, _ = facing(depths)
    is_far_edge = up > 0.6
    is_glint = sprite(sprites.GLINTS, INKS, left=2 + frame, top=3)[..., 3] > 0
    foam = np.where(noise("foam") > 0.6 - 0.15 * frame, 3, 4)
    levels = np.select([is_far_edge & (depths < 7), depths < 3, is_glint], [1, foam, 3], default=2)
    far_wall = shade(FLOOR, np.where(X % 4 == 0, 0, 1))
    tile = where(is_far_edge & (depths < 5), far_wall, shade(WATER, levels))
    is_joint = (X % 8 == 3) | (Y % 8 == 3)
    kerb = shade(CAP, np.where(is_joint | (depths < 1), 0, 1))
    tile = where(depths < 2, kerb, tile)
    return where(depths > 0, tile)


def carpet(state: int) -> Tile:
    """A pattern of diamonds inside a striped border."""
    depths = depth(state, radius=0)
    diamonds = (abs(X % 8 - 3.5) + abs(Y % 8 - 3.5)).astype(int)
    tile = shade(RED, np.select([diamonds == 4, diamonds == 1], [1, 3], default=2))
    for stripe_depth, color in ((6, RED[1]), (5, GOLD[1]), (4, RED[2]), (3, RED[0])):
        tile = where(depths < stripe_depth, color, tile)
    return where(depths > 2, tile)


def coins() -> Levels:
    """Levels for coins strewn over each other, on a tile that wraps around."""
    levels = np.ones((SIZE, SIZE), int)
    for x, y in LOWER_COINS + UPPER_COINS:
        is_shiny = (x, y) in SHINY_COINS
        coin = digits(sprites.SHINY_COIN_LEVELS if is_shiny else sprites.DULL_COIN_LEVELS)
        rows, columns = np.nonzero(coin)
        levels[(rows + y) % SIZE, (columns + x) % SIZE] = coin[rows, columns]
    return levels


def gold(state: int) -> Tile:
    """A heap of coins, whose slopes are lit from the top left."""
    smooth_depths = depth(state, radius=8)
    depths = smooth_depths - ripple("0112210012211100") * 0.9
    up, left = facing(smooth_depths)
    light = np.where(depths < 5.5, np.round(up * 0.8 + left * 0.6), 0)
    # Only the glint of a shiny coin may take the lightest colour.
    lightest = np.maximum(coins(), 3)
    tile = shade(GOLD, np.minimum(coins() + light, lightest))
    outline = where(up < -0.3, DARK[1], GOLD[0])
    tile = where(depths < 1.6, outline, tile)
    return where(depths > 0.6, tile)


def gold_with_jewels() -> list[Tile]:
    plain = gold(SURROUNDED)
    return [
        over(plain, sprite(sprites.RUBY, INKS, left=4, top=5)),
        over(plain, sprite(sprites.EMERALD, INKS, left=8, top=8)),
    ]


def props() -> list[Tile]:
    return [
        sprite(sprites.CHEST, INKS, top=2),
        sprite(sprites.BARREL, INKS, top=1),
        sprite(sprites.CRATE, INKS, top=2),
        sprite(sprites.STAIRS, INKS),
        sprite(sprites.BONES, INKS, top=4),
        sprite(sprites.TORCH, INKS, top=1),
        sprite(sprites.BANNER, INKS, top=1),
        sprite(sprites.KNIGHT, INKS),
    ]


def draw() -> Tile:
    darkness = blank() + DARK[0]
    sides = [
        wall_side(joins_left=False, joins_right=False),
        wall_side(joins_left=True, joins_right=False),
        wall_side(joins_left=False, joins_right=True),
        wall_side(joins_left=True, joins_right=True),
    ]
    other_tops = [wall_top(state, pattern=1) for state in (N | S, E | W, N | E | S | W)]
    secret_doors = [over(side, sprite(sprites.SECRET_CRACK, INKS, left=5, top=4)) for side in sides]
    doors = [sprite(sprites.DOOR, INKS) for _ in sides]
    low_sides = [lowered(side, [0, 4, 5, 7, 8, 9, 14]) for side in sides]
    low_secret_doors = [lowered(side, [0, 4, 5, 7, 8, 9, 14]) for side in secret_doors]
    low_doors = [lowered(door, [0, 1, 3, 5, 7, 8, 10, 13]) for door in doors]
    return sheet(
        [*floors(), darkness],
        [wall_top(state) for state in SIXTEEN_STATES],
        sides + worn_sides() + other_tops + low_sides,
        secret_doors + doors + low_secret_doors + low_doors,
        [water(state) for state in TEMPLATES],
        [carpet(state) for state in TEMPLATES],
        [gold(state) for state in TEMPLATES] + gold_with_jewels(),
        props(),
        [door_top(state) for state in SIXTEEN_STATES],
        *([water(state, frame) for state in TEMPLATES] for frame in (1, 2)),
    )
