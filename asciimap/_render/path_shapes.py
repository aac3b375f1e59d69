"""A path's course as SVG: its line or its tags, and its signs."""

from collections.abc import Sequence
from itertools import pairwise
from math import atan2, degrees, dist, hypot

from asciimap._render import icons
from asciimap._render.courses import Course, Tag, word_of
from asciimap._render.lanes import Point, Port, Step, is_shared, reverse, step_between
from asciimap._render.markup import element, number, text, text_width
from asciimap._render.paints import Paints
from asciimap._render.scene import Sign
from asciimap._render.sheet import XY, Sheet

# Measures for a cell of 25 units.
_LINE = 1.8
_CASING = 7.0
_BEND = 11.0
_WORD_SIZE = 6.5
_SIGN_SPACING = 9.5
_TAG_FROM_WALL = 6.5
_REACH_INSIDE = 7.0


def draw_course(sheet: Sheet, course: Course, line: str | None = None) -> str:
    """It owes nothing to any other course, so that it can be shown alone.

    `line` takes the place of the usual one.
    """
    is_on_route = course.path in sheet.scene.route_paths
    if course.tags:
        return "".join(_tag(sheet, course, tag) for tag in course.tags)
    points = line_of(sheet, course)
    # The route draws its own line.
    parts = [] if is_on_route else [line or _line(sheet, course, points)]
    for end, port in zip((course.path.near, course.path.far), course.ports, strict=True):
        if word := word_of(end):
            parts.append(sheet.placed(draw_word(sheet, word, port.step), *_at(sheet, port.point)))
    gate_signs = sheet.scene.gate_signs(course.path.gate)
    signs = draw_signs(sheet.paints, gate_signs, _at(sheet, course.sign_heading))
    if signs:
        parts.append(sheet.placed(signs, *_at(sheet, course.points[course.sign_at])))
    return "".join(parts)


def line_of(sheet: Sheet, course: Course) -> list[XY]:
    """The ends and bends of a line."""
    points = course.points
    start, finish = (_end_at(sheet, port, is_bridge=len(points) == 1) for port in course.ports)
    turns = pairwise(step_between(one, other) for one, other in pairwise(points))
    bends = [points[n] for n, (before, after) in enumerate(turns, 1) if before != after]
    return [start, *(_at(sheet, point) for point in bends), finish]


def _end_at(sheet: Sheet, port: Port, *, is_bridge: bool) -> XY:
    """Where rooms touch, a line reaches a little into its own, to show which that is."""
    on_wall = _at(sheet, port.point)
    if not is_shared(sheet.scene.map, port) and not is_bridge:
        return on_wall
    return toward(on_wall, sheet.centre(port.cell), _REACH_INSIDE * sheet.scale)


def rounded(sheet: Sheet, points: Sequence[XY]) -> str:
    """Path data, without its first `M`, for a line through the points with its bends rounded."""
    data = spelled(points[0])
    last = len(points) - 2
    for index, bend in enumerate(points[1:-1], 1):
        before, after = points[index - 1], points[index + 1]
        # Two bends share the stretch between them, and an end keeps a little of its own straight.
        space_before = dist(before, bend) * (0.75 if index == 1 else 0.5)
        space_after = dist(bend, after) * (0.75 if index == last else 0.5)
        radius = min(_BEND * sheet.scale, space_before, space_after)
        start, finish = toward(bend, before, radius), toward(bend, after, radius)
        data += f"L{spelled(start)}Q{spelled(bend)} {spelled(finish)}"
    return f"{data}L{spelled(points[-1])}"


def _line(sheet: Sheet, course: Course, points: Sequence[XY]) -> str:
    paints, casing = sheet.paints, ""
    if len(course.points) > 1:
        # The casing cuts a gap in any line beneath. It stops short, so as not to cut the walls.
        start, finish = (
            toward(_at(sheet, port.point), _at(sheet, port.outside), 6 * sheet.scale)
            for port in course.ports
        )
        inner = [start, *points[1:-1], finish]
        stroke = {"stroke": paints.background, "stroke_width": _CASING * sheet.scale}
        casing = element("path", class_="casing", d="M" + rounded(sheet, inner), **stroke)
    dashes = (
        f"{number(4 * sheet.scale)} {number(3 * sheet.scale)}" if course.path.gate.secret else None
    )
    stroke = {"stroke": paints.wall, "stroke_width": _LINE * sheet.scale}
    line = element(
        "path", class_="line", d="M" + rounded(sheet, points), stroke_dasharray=dashes, **stroke
    )
    dot = element("circle", r=2.6, fill=paints.wall)
    dots = "".join(sheet.placed(dot, *end) for end in (points[0], points[-1]))
    return element("g", casing + line, fill="none") + dots


def _tag(sheet: Sheet, course: Course, tag: Tag) -> str:
    port, gate = tag.port, course.path.gate
    heading = _at(sheet, port.step)
    theme, paints = sheet.scene.theme, sheet.paints
    if course.path in sheet.scene.route_paths:
        drawn = icons.path_tag(course.name, paints, theme.highlight, theme.ink_on(theme.highlight))
    else:
        drawn = icons.icon(Sign("path", course.name, ""), paints)
    if gate.one_way:
        # The arrow points out of the room that the path leads from, and into the other.
        turn = turn_to(heading if tag.is_near else _at(sheet, reverse(port.step)))
        drawn = _badge(paints, Sign("one-way", "", ""), f"{turn} translate(9.5)") + drawn
    if gate.secret:
        drawn += _badge(paints, Sign("secret", "", ""), "translate(-6.5 6)")
    if gate.is_locked:
        drawn += _badge(paints, Sign("locked", "", ""), "translate(6.5 6)")
    word = word_of(tag.end)
    if tag.is_outside:
        start, finish = _at(sheet, port.point), _at(sheet, port.outside)
        stroke = {"stroke": paints.wall, "stroke_width": _LINE * sheet.scale}
        stub = element("path", class_="line", d=f"M{spelled(start)}L{spelled(finish)}", **stroke)
        plate = sheet.placed(draw_word(sheet, word, port.step), *start) if word else ""
        return stub + plate + sheet.placed(drawn, *finish, class_="end")
    if word:
        # It goes on the side of the tag that is away from the wall.
        where = f"translate({-3 * port.step[0]} {-10 if port.step[1] > 0 else 10}) scale(.85)"
        drawn = element("g", draw_word(sheet, word, (0, 1)), transform=where) + drawn
    x, y = sheet.centre(port.cell)
    x += port.step[0] * (sheet.width / 2 - _TAG_FROM_WALL * sheet.scale)
    y += port.step[1] * (sheet.height / 2 - _TAG_FROM_WALL * sheet.scale)
    return sheet.placed(drawn, x, y, 0.8, class_="end")


def _badge(paints: Paints, sign: Sign, where: str) -> str:
    kind = "lock" if sign.kind == "locked" else None
    return element("g", icons.icon(sign, paints), class_=kind, transform=f"{where} scale(.6)")


def draw_word(sheet: Sheet, word: str, step: Step) -> str:
    """A plate that lies along the wall, as a door's sign does."""
    paints, word = sheet.paints, sheet.translations.get(word, word)
    width = text_width(word, _WORD_SIZE) + 5
    box = {"x": -width / 2, "y": -4.5, "width": width, "height": 9, "rx": 4.5}
    plate = element("rect", fill=paints.paper, stroke=paints.ink, stroke_width=1, **box)
    turn = "rotate(-90)" if step[0] else None
    return element("g", plate + text(word, 0, -0.3, _WORD_SIZE, fill=paints.ink), transform=turn)


def draw_signs(paints: Paints, signs: Sequence[Sign], heading: XY) -> str:
    """The signs in a row along the line, with the arrow foremost."""
    parts = []
    for place, sign in enumerate(signs):
        shift = ((len(signs) - 1) / 2 - place) * _SIGN_SPACING / hypot(*heading)
        where = f"translate({spelled((heading[0] * shift, heading[1] * shift))})"
        where += " scale(.8)" if len(signs) > 1 else ""
        where += f" {turn_to(heading)}" if sign.kind == "one-way" else ""
        kind = "lock" if sign.kind == "locked" else None
        parts.append(element("g", icons.icon(sign, paints), class_=kind, transform=where))
    return "".join(parts)


def _at(sheet: Sheet, point: Point) -> XY:
    return point[0] * sheet.width / 2, point[1] * sheet.height / 2


def turn_to(heading: XY) -> str:
    """The transform for a shape that is drawn pointing right."""
    return f"rotate({number(degrees(atan2(heading[1], heading[0])) % 360)})"


def toward(start: XY, goal: XY, distance: float) -> XY:
    share = distance / dist(start, goal)
    return start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share


def spelled(point: XY) -> str:
    return f"{number(point[0])} {number(point[1])}"
