"""The signs in SVG. Each is drawn round 0,0 for a cell of 25 units, and differs in shape."""

from asciimap._render.markup import element, text, text_width
from asciimap._render.paints import Paint, Paints
from asciimap._render.scene import Sign

CELL = 25
_FAULT = "#d1242f"

RADIUS = 9.6
"""A symbol keeps within this distance of 0,0, across and down."""


def icon(sign: Sign, paints: Paints) -> str:
    """Any sign but a plain door, whose look is the theme's."""
    ink, paper, gold, edged = paints.ink, paints.paper, paints.gold, edge(paints)
    match sign.kind:
        case "room":
            return room_tag(sign.text, paints.wall)
        case "mark":
            plate = element("circle", r=7.5, fill=ink, stroke=paper, stroke_width=1.2)
            return plate + _lettering(sign.text, 0, 10, 11, paper)
        case "actor":
            pin = "M0 9-5.4 2.6A7 7 0 1 1 5.4 2.6z"
            plate = element("path", d=pin, fill=paper, **edged)
            return plate + _lettering(sign.text, -1.8, 10, 10, ink)
        case "path":
            return path_tag(sign.text, paints, paper, ink)
        case "item":
            gem = element("path", d="M0-8.5 8.5 0 0 8.5-8.5 0z", fill=gold, **edged)
            return gem + _lettering(sign.text, 0, 9.5, 9, ink)
        case "start":
            star = "M0-8.5 2.5-2.9 8.5-2.3 4 1.8 5.3 7.7 0 4.7-5.3 7.7-4 1.8-8.5-2.3-2.5-2.9z"
            return element("path", d=star, fill=paper, **edged)
        case "stairs":
            return _signpost(sign.text, paints) if sign.is_outdoors else _stairs(sign.text, paints)
        case "locked":
            shackle = "M-3-2v-2a3 3 0 0 1 6 0v2"
            return (
                element("path", d=shackle, fill="none", stroke=ink, stroke_width=3.6)
                + element("path", d=shackle, fill="none", stroke=gold, stroke_width=1.5)
                + element("rect", x=-5.3, y=-2.7, width=10.6, height=9, rx=1.5, fill=gold, **edged)
                + _lettering(sign.text, 1.8, 9.5, 9, ink)
            )
        case "secret":
            plate = element("circle", r=5.6, fill=paper, **edged)
            return plate + _lettering("?", 0, 9, 9, ink)
        case "one-way":
            return element("path", d="M-4-5 5.5 0-4 5z", fill=paper, **edged)
    return _badge(sign, paints)


def _badge(sign: Sign, paints: Paints) -> str:
    """A flag on gold for an ending. A fault is on red: a cross, or an exclamation mark."""
    if sign.kind == "ending":
        flag = element("path", d="M-3.8-5.2h8.6l-2.2 3 2.2 3h-7v4.8h-1.6z", fill=paints.ink)
        return element("circle", r=9, fill=paints.gold, **edge(paints)) + flag
    shape = "M-3.4-3.4l6.8 6.8m0-6.8-6.8 6.8" if sign.kind == "dead-link" else "M0-4.4v5M0 4.4v0"
    stroke = {"stroke": paints.paper, "stroke_width": 2.2, "stroke_linecap": "round"}
    plate = element("circle", r=9, fill=_FAULT, **edge(paints))
    return plate + element("path", d=shape, **stroke)


def _stairs(letter: str, paints: Paints) -> str:
    plate = element("rect", x=-8.5, y=-8.5, width=17, height=17, rx=2.5, fill=paints.ink)
    steps = element("path", d="M-6.5 6.5v-3h3.5v-3h3.2v-3.3h3.1v-3.4h3.2v12.7z", fill=paints.paper)
    return plate + steps + (text(letter, -3.9, -3.9, 9.5, fill=paints.gold) if letter else "")


def _signpost(letter: str, paints: Paints) -> str:
    outline = "M-8-8H4l5 5-5 5H0v7h-3V2h-5z"
    post = element("path", d=outline, fill=paints.gold, **edge(paints))
    return post + (text(letter, -1, -3.4, 9.5, fill=paints.ink) if letter else "")


def room_tag(glyph: str, color: Paint) -> str:
    return _lettering(glyph, 0, 11, 20, color)


def path_tag(name: str, paints: Paints, fill: Paint, lettering: Paint) -> str:
    plate = element("path", d="M-7.5 0-4-6.3H4L7.5 0 4 6.3H-4z", fill=fill, **edge(paints))
    return plate + _lettering(name, 0, 9, 10.5, lettering)


def edge(paints: Paints) -> dict[str, object]:
    """The outline that sets a sign off from any floor."""
    return {"stroke": paints.ink, "stroke_width": 1.2, "stroke_linejoin": "round"}


def _lettering(words: str, middle: float, size: float, room: float, fill: Paint) -> str:
    """Centred text, made smaller if it would be wider than `room`."""
    size *= min(1.0, room / max(text_width(words, size), 1))
    return text(words, 0, middle, size, fill=fill)
