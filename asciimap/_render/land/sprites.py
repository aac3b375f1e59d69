"""The little drawings of a land. Each stands on 0,0, and is at most 44 units wide and 32 high."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import asdict

from asciimap._render.land.palette import Palette
from asciimap._render.markup import element
from asciimap._render.paints import Paint


class Copy(Struct, frozen=True):
    """Another sprite, as a part of this one."""

    name: str
    x: float
    y: float
    size: float = 1


Part = tuple[str, str] | Copy
"""Path data, after its colour in the palette or else "stroke", "faint" or "shade"."""

_WAVES = "M-20 0q2.5-3 5 0t5 0 5 0 5 0 5 0 5 0 5 0 5 0"

# What grows or stands in the country.
_SMALL: dict[str, list[Part]] = {
    "tree": [
        ("stroke", "M0 0v-6"),
        ("leaf", "M-3-4a4 4 0 0 1-2.6-7 5.7 5.7 0 0 1 11.2 0 4 4 0 0 1-2.6 7z"),
        ("shade", "M-2-4q6-1 6.5-8l1.1 1a4 4 0 0 1-2.6 7z"),
    ],
    "pine": [
        ("stroke", "M0 0v-4"),
        ("pine", "M0-18 3.5-12H2l3 4.5H3l3.5 4.5h-13L-3-7.5h-2L-2-12h-1.5z"),
        ("shade", "M0-18 3.5-12H2l3 4.5H3l3.5 4.5H1z"),
    ],
    "peak": [
        ("stone", "M-14 0-7-11l2 1L0-20l6 10 2-1 6 11"),
        ("plaster", "M0-20-3.5-13l2.5-1 1.5 2.5L2-14l2.2 1z"),
        ("shade", "M0-20l6 10 2-1 6 11H4L1-7l1.5-4z"),
    ],
    "knoll": [
        ("grass", "M-12 0C-7-3-5-9 0-9S7-3 12 0"),
        ("faint", "M3-6l-1 2M5.5-4l-1 2M8-2l-1 1.5"),
    ],
    "tuft": [("faint", "M0 0v-4M-1.5 0l-2-3M1.5 0l2-3")],
    "reeds": [("faint", "M-7 0H7M-4 2h6M0 0v-8M-2 0l-2-6M2 0l2-6")],
    "rock": [("stone", "M-5 0-4-4 0-6 4-4 5 0z"), ("shade", "M0-6 4-4 5 0H1z")],
    "dune": [("sand", "M-10 0Q-4-2-1-6 4-5 10 0"), ("shade", "M-1-6Q4-5 10 0H1q1-3-2-6z")],
    "crop": [("road", "M-10 0-6-8H10L6 0z"), ("faint", "M-6 0l4-8M-2 0l4-8M2 0l4-8")],
    "grave": [("stone", "M-3 0v-6a3 3 0 0 1 6 0v6z"), ("stroke", "M0-7v4M-1.3-5.6h2.6")],
    "cottage": [
        ("plaster", "M-6 0v-6H6v6z"),
        ("roof", "M-7.5-6-4.5-11.5h9L7.5-6z"),
        ("line", "M-1 0v-3.5h2V0z"),
    ],
    "turret": [
        ("stone", "M-4.5 0v-16h-1v-5h2.7v2H-1v-2h2v2h1.8v-2h2.7v5h-1V0z"),
        ("shade", "M2 0v-16h2.5V0z"),
        ("stroke", "M0-13v3"),
    ],
    "flower": [("faint", "M0 0v-4"), ("roof", "M-1.5-5a1.5 1.5 0 1 0 3 0 1.5 1.5 0 1 0-3 0")],
}

# One for each `Landmark`, and some for places that are none of those.
_LANDMARKS: dict[str, list[Part]] = {
    "house": [
        ("stone", "M5-17v-7h3.5v7z"),
        ("plaster", "M-11 0v-11h22V0z"),
        ("roof", "M-14-11l5-10H9l5 10z"),
        ("shade", "M-11-11h22v2h-22z"),
        ("line", "M-2 0v-5a2 2 0 0 1 4 0v5z"),
        ("road", "M-8.5-7h3.5v3.5h-3.5zM5-7h3.5v3.5H5z"),
    ],
    "room": [
        ("stone", "M-9 0v-14a9 9 0 0 1 18 0V0z"),
        ("roof", "M-5.5 0v-13.5a5.5 5.5 0 0 1 11 0V0z"),
        ("stroke", "M-12 0h24M0 0v-19M2.5-8v1"),
    ],
    "castle": [
        ("stroke", "M0-24v-8"),
        ("roof", "M0-32l7 2-7 2z"),
        Copy("turret", 0, -4),
        ("stone", "M-12 0v-13h4v2h3v-2h3.5v2h3v-2H5v2h3v-2h4V0z"),
        Copy("turret", -14, 0),
        Copy("turret", 14, 0),
        ("line", "M-3 0v-4.5a3 3 0 0 1 6 0V0z"),
    ],
    "tower": [
        ("plaster", "M-7 0-4.5-20h9L7 0z"),
        ("shade", "M2-20h2.5L7 0H3z"),
        ("road", "M-3.5-20v-5h7v5z"),
        ("roof", "M-6-25 0-32l6 7zM-6-8l.6-4.5H5.4L6-8z"),
        ("stroke", "M-6.5-20h13M0-20v-5"),
        ("line", "M-1.5 0v-3a1.5 1.5 0 0 1 3 0v3z"),
        Copy("rock", -11, 0),
    ],
    "temple": [
        ("plaster", "M-4 0v-9h19v9zM-13 0v-18h9V0z"),
        ("roof", "M-4-9v-7h16l5 7zM-14.5-18l6-13 6 13z"),
        ("line", "M-10.5 0v-4a2 2 0 0 1 4 0v4z"),
        ("stroke", "M-8.5-14v3M1-6v3M6-6v3M11-6v3"),
    ],
    "graveyard": [Copy("pine", 13, -2, 1.2), Copy("grave", -12, 0, 1.3), Copy("grave", 0, 0, 2)],
    "ruin": [
        ("stone", "M-14 0v-18h5V0zM-3 0v-18h5V0zM9 0v-8l2-3 3 2v9z"),
        ("stone", "M-16-18v-4.5H2l3 2-1 2.5z"),
        ("shade", "M-11 0v-18h2V0zM0 0v-18h2V0z"),
        ("stroke", "M-17 0h34"),
    ],
    "cave": [
        ("stone", "M-19 0l4-11 6-3 4-7 10 1 4 7 6 3 4 10z"),
        ("shade", "M5-20l4 7 6 3 4 10H9z"),
        ("line", "M-7 0q0-12 7-12T7 0z"),
    ],
    "bridge": [
        ("water", "M-10 1v-10h20V1z"),
        ("stone", "M-20 1v-10q20-12 40 0V1H9a9 9 0 0 0-18 0z"),
        ("stroke", "M-20-13q20-12 40 0M-20-9v-6M20-9v-6M-10-13.5v-4M10-13.5v-4M0-15v-4"),
    ],
    "gate": [
        ("stone", "M-8 0v-16H8V0H5v-7a5 5 0 0 0-10 0v7z"),
        Copy("turret", -11, 0, 1.1),
        Copy("turret", 11, 0, 1.1),
    ],
    "harbour": [
        ("stroke", "M0-7v-24"),
        ("plaster", "M1.5-10v-17Q12-20 12-10zM-1.5-10v-14L-11-10z"),
        ("roof", "M-15-8h30l-5 8h-20zM0-31l-6 1.5L0-28z"),
        ("water", _WAVES + "q-20 6-40 0"),
    ],
    "well": [
        ("stroke", "M-6-7v-11M6-7v-11M0-17v6"),
        ("stone", "M-8 0v-8H8v8z"),
        ("faint", "M-8-4H8M-3-8v4M3-8v4M0-4v4"),
        ("roof", "M-10-16l4-7H6l4 7z"),
    ],
    "camp": [
        ("plaster", "M-18 0-5-20 8 0z"),
        ("line", "M-9 0l4-10 4 10z"),
        ("stroke", "M-7-23l2 3 2-3M10 0h9"),
        ("roof", "M14.5-1q-6-3 0-11 6 8 0 11z"),
    ],
    "town": [
        ("plaster", "M-3-6v-15h7v15z"),
        ("roof", "M-4.5-21l5-9 5 9z"),
        Copy("cottage", -12, -3, 1.2),
        Copy("cottage", 12, -3, 1.2),
        Copy("cottage", 0, 1, 1.2),
    ],
    "farm": [
        ("roof", "M-17 0v-11l3-6 6-3 6 3 3 6V0z"),
        ("plaster", "M-12 0v-8h8v8z"),
        ("stroke", "M-12 0l8-8M-12-8l8 8"),
        ("road", "M4 0q0-13 7-13T18 0z"),
        ("faint", "M9-8l-1 4M13-7l1 4"),
    ],
    "marsh": [
        ("water", "M-19-3q3-6 16-5t20 2q5 5-10 7T-19-3z"),
        Copy("reeds", -8, -3, 1.8),
        Copy("reeds", 8, -2, 1.4),
    ],
    "water": [
        Copy("pine", 12, -10),
        ("water", "M-20-6q1-8 13-8t16 2 11 6Q19 1 4 1T-20-6z"),
        ("faint", "M-12-7q2-2 4 0t4 0M2-4q2-2 4 0t4 0"),
    ],
    "shore": [
        ("road", "M-14-1q12-11 28 0z"),
        ("stroke", "M0-5q3-8 1-17"),
        ("leaf", "M1-22q-8-3-12 5 6-4 12-5-2-8-10-7 6 2 10 7 3-8 11-6-7 1-11 6 9-2 12 6-5-5-12-6z"),
        ("water", _WAVES + "q-20 6-40 0"),
    ],
    "mountain": [Copy("peak", 9, -1, 1), Copy("peak", -3, 0, 1.45)],
    "hill": [Copy("tree", 8, -11, 0.9), Copy("knoll", 8, -2, 1.2), Copy("knoll", -5, 0, 1.4)],
    "forest": [Copy("pine", -11, -1, 1.25), Copy("pine", 11, -1, 1.35), Copy("tree", 0, 1, 1.6)],
    "meadow": [
        Copy("tree", -5, 0, 1.4),
        Copy("flower", 8, 0, 1.3),
        Copy("flower", 14, -2, 1.3),
        Copy("tuft", -16, 0),
    ],
    "flag": [
        ("stroke", "M-3-2v-23"),
        ("roof", "M-3-25q4-2 7 0t8 0l-3 4 3 4q-5 2-8 0t-7 0z"),
        Copy("rock", -3, 0, 1.1),
        Copy("tuft", 7, 0),
    ],
    "cairn": [
        Copy("rock", 0, -12, 1),
        Copy("rock", 0, -6, 1.4),
        Copy("rock", -5, 0, 1.3),
        Copy("rock", 5, 0, 1.3),
        Copy("tuft", 14, 0),
    ],
    "road": [
        ("stroke", "M0 0v-25"),
        ("road", "M-4-23H9l4 3-4 3H-4zM4-15H-9l-4 3 4 3H4z"),
        Copy("tuft", 6, 0),
    ],
}

SPRITES = _SMALL | _LANDMARKS


def define_sprites(names: Iterable[str], palette: Palette[Paint], id_prefix: str) -> str:
    """These, and those that they are made of."""
    needed = dict.fromkeys(names)
    needed |= {p.name: None for name in needed for p in SPRITES[name] if isinstance(p, Copy)}
    paints = {name: {"fill": paint} for name, paint in asdict(palette).items()}
    paints["stroke"] = {"fill": "none"}
    paints["faint"] = {"fill": "none", "stroke": palette.faint}
    paints["shade"] = {"fill": "#000", "opacity": 0.18, "stroke": "none"}

    def draw(part: Part) -> str:
        if isinstance(part, Copy):
            where = f"translate({part.x} {part.y}) scale({part.size})"
            return element("use", href=f"#{id_prefix}{part.name}", transform=where)
        paint, data = part
        return element("path", d=data, **paints[paint])

    line = {"stroke_width": 0.8, "stroke_linejoin": "round", "stroke_linecap": "round"}
    return "".join(
        element("g", "".join(map(draw, SPRITES[n])), id=id_prefix + n, stroke=palette.line, **line)
        for n in sorted(needed)
    )
