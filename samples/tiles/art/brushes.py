"""What the drawings share. A tile is a 16×16 RGBA array, and alpha is all or nothing."""

import hashlib

import numpy as np
from PIL import ImageColor

SIZE = 16
Y, X = np.mgrid[:SIZE, :SIZE]
N, NE, E, SE, S, SW, W, NW = (1 << bit for bit in range(8))
TEMPLATES = (0, 17, 68, 85, 255)
SIXTEEN = [state for state in range(256) if not state & (NE | SE | SW | NW)]


def ramp(colors):
    """Colours from dark to light."""
    return np.array([ImageColor.getcolor(f"#{c}", "RGBA") for c in colors.split()], np.uint8)


def shade(colors, levels):
    return colors[np.clip(levels, 0, len(colors) - 1).astype(int)]


def blank():
    return np.zeros((SIZE, SIZE, 4), np.uint8)


def where(mask, tile, otherwise=0):
    return np.where(mask[..., None], tile, otherwise).astype(np.uint8)


def over(below, above):
    return where(above[..., 3] > 0, above, below)


def noise(name):
    """From 0 to 1 at each pixel, and the same on every machine."""
    digest = hashlib.shake_128(name.encode()).digest(SIZE * SIZE)
    return np.frombuffer(digest, np.uint8).reshape(SIZE, SIZE) / 256


def sprite(picture, inks, left=None, top=0):
    """A tile from rows of characters, centred unless told. `inks` pairs characters with colours."""
    rows = picture.split()
    left = (SIZE - len(rows[0])) // 2 if left is None else left
    tile = blank()
    for y, row in enumerate(rows, top):
        for x, character in enumerate(row, left):
            if character != ".":
                tile[y, x] = inks[character]
    return tile


def inks(**ramps):
    """`inks(abc=ramp)` gives a, b and c the first three colours of the ramp."""
    return {
        c: color for key, colors in ramps.items() for c, color in zip(key, colors, strict=False)
    }


def digits(picture):
    return np.array([[int(digit) for digit in row] for row in picture.split()])


def depth(state, radius):
    """Each pixel's distance from the sides and corners that a state leaves open."""
    gaps = {N: Y + 0.5, S: SIZE - Y - 0.5, W: X + 0.5, E: SIZE - X - 0.5}
    found = [np.full((SIZE, SIZE), 99.0), *(gaps[side] for side in gaps if not state & side)]
    for corner, upright, level in ((NW, N, W), (NE, N, E), (SW, S, W), (SE, S, E)):
        u, v = gaps[upright], gaps[level]
        if not state & (upright | level):
            rounded = radius - np.sqrt((radius - u) ** 2 + (radius - v) ** 2)
            found.append(np.where((u < radius) & (v < radius), rounded, 99))
        elif state & upright and state & level and not state & corner:
            found.append(np.sqrt(u**2 + v**2))
    return np.min(found, axis=0)


def facing(depths):
    """How far the nearest edge faces up and left, each from -1 to 1."""
    return np.gradient(depths)


def ripple(heights):
    """A wobble for edges that repeats with the tile, from 16 digits."""
    wave = np.array([int(digit) for digit in heights])
    return (wave[X] + wave[Y]) / 2


def bevel(stones):
    """Light the top left of each stone and darken its bottom right: -2 for a joint, -1, 0 or 1."""
    joint = (stones != np.roll(stones, -1, 0)) | (stones != np.roll(stones, -1, 1))
    lit = np.roll(joint, 1, 0) | np.roll(joint, 1, 1)
    dim = np.roll(joint, -1, 0) | np.roll(joint, -1, 1)
    return np.select([joint, lit & ~dim, dim & ~lit], [-2, 1, -1], 0)


def cobbles(centres):
    """The number of the nearest centre, on a tile that wraps around."""

    def gap(a, b):
        return np.minimum((a - b) % SIZE, (b - a) % SIZE)

    return np.argmin([gap(X, x) ** 2 + 1.5 * gap(Y, y) ** 2 for x, y in centres], axis=0)


def sheet(*rows):
    columns = max(map(len, rows))
    return np.vstack([np.hstack([*row, *[blank()] * (columns - len(row))]) for row in rows])
