"""A whole map as an SVG document, with its title and key."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import ceil

from msgspec import Struct

from asciimap._formats.checksum import CHECKSUM_SLOT, checksum_of, fill_in_checksum
from asciimap._model.grid import Box
from asciimap._render import icons
from asciimap._render.author_image import ImagePen, define_image
from asciimap._render.chart.shapes import ChartPen
from asciimap._render.labels import place_labels
from asciimap._render.land.pen import LandPen
from asciimap._render.land.places import is_land
from asciimap._render.markup import as_text, element, number, text
from asciimap._render.route_shapes import draw_route
from asciimap._render.scene import Scene, Sign
from asciimap._render.scenery import Rectangle, Scenery, scenery_of
from asciimap._render.shapes import Pen
from asciimap._render.theme import Theme

# Measures for a cell of 25 units.
_GAP = 15
_EMBLEM = 12
_KEY_SIZE = 9.5
_KEY_ROW = 20
_KEY_INDENT = 22

_MOST_DECORATED = 5_000
"""Rectangles of floor. With more, the bands and tiles would take too long to paint."""

_FOLLOW_COLOR_SCHEME = (
    "@media (prefers-color-scheme:light){"
    ".asciimap .when-light{display:inline}.asciimap .when-dark{display:none}}"
)


class Drawing(Struct, frozen=True):
    """A scene in its theme, less the background, which may have to be larger than `page`."""

    scenery: Scenery
    extent: Box
    """The cells that are drawn. Grid lines may go on past the map."""
    ground: list[str]
    """Floors and walls, and all that lies round them."""
    features: list[str]
    """What lies on the ground, such as doors, symbols and names."""
    captions: list[str]
    """The title and the key."""
    page: Rectangle

    def on_page(self, page: Rectangle) -> str:
        scenery = self.scenery
        layers = [
            page.drawn(class_="background", fill=scenery.theme.background),
            scenery.shade(page) + scenery.border(page),
            element("defs", scenery.patterns()),
            *self.ground,
            *self.features,
            *self.captions,
        ]
        return "\n".join(filter(None, layers))


def draw_svg(scene: Scene, *, grid: bool, heading: bool, in_light: Scene | None = None) -> str:
    """`in_light` takes the scene's place for a viewer who prefers a light colour scheme."""
    drawing = lay_out(scene, grid=grid, heading=heading)
    if in_light:
        light = lay_out(in_light, grid=grid, heading=heading)
        page = _covering(drawing.page, light.page)
        light_font = in_light.theme.face.family
        hidden = {"class_": "when-light", "display": "none", "font_family": light_font}
        content = [
            element("style", _FOLLOW_COLOR_SCHEME),
            element("g", drawing.on_page(page), class_="when-dark"),
            element("g", light.on_page(page), **hidden),
        ]
    else:
        page = drawing.page
        content = [drawing.on_page(page)]
    head = [f"<!-- {CHECKSUM_SLOT} -->", element("title", as_text(scene.map.name))]
    head += filter(None, [define_image(scene)])
    document = svg_element("\n".join(["", *head, *content, ""]), page, scene.theme)
    return fill_in_checksum(f"{document}\n".encode()).decode()


def svg_element(content: str, page: Rectangle, theme: Theme) -> str:
    return element(
        "svg",
        content,
        xmlns="http://www.w3.org/2000/svg",
        class_="asciimap",
        role="img",
        viewBox=" ".join(map(str, page)),
        width=page.width,
        height=page.height,
        font_family=theme.face.family,
        font_weight="bold",
        text_anchor="middle",
    )


def lay_out(scene: Scene, *, grid: bool, heading: bool) -> Drawing:
    theme, window, is_chart = scene.theme, scene.window, scene.map.style == "chart"
    pen = _pen_for(scene)
    scenery = scenery_of(theme, pen.paints, f"{theme.name}-{checksum_of(repr(theme).encode())}-")
    labels, tags = place_labels(scene, pen.fit)
    extent = window
    if grid and window == (0, 0, scene.map.width, scene.map.height):
        columns, rows = int(theme.grid_columns), int(theme.grid_rows)
        extent = Box(0, 0, max(window.width, columns), max(window.height, rows))

    left, top = extent.x * pen.width, extent.y * pen.height
    width, bottom = extent.width * pen.width, top + extent.height * pen.height
    paths: list[str]
    if isinstance(pen, LandPen):
        ground, paths = [*_land(pen), _grid(pen, extent) if grid else ""], []
    elif isinstance(pen, ImagePen):
        ground, paths = _image_ground(pen, extent, grid=grid), []
    else:
        ground, paths = plan_ground(pen, scenery, extent, grid=grid), list(_paths_off_route(pen))
    features = [
        *paths,
        *(pen.door(door) for door in scene.doors if not scene.gate_signs(door.gate)),
        *(() if is_chart else draw_route(pen)),
        *(pen.path(c.path) for c in scene.courses if c.path in scene.route_paths),
        *(pen.door(door) for door in scene.doors if scene.gate_signs(door.gate)),
        *(drawn for _, drawn in pen.symbols([*scene.symbols, *tags])),
        *(pen.label(label) for label in labels),
        *pen.badges(),
    ]
    past_left, past_top, past_right, past_bottom = pen.overhang()
    left, width = left - past_left, past_left + width + past_right
    top, bottom = top - past_top, bottom + past_bottom
    gap, margin = scenery.gap * pen.scale, scenery.margin * pen.scale
    captions = []
    if heading:
        title, width, top = _heading(pen, scenery, left, top - gap, width)
        captions.append(title)
    if signs := scene.key(tags):
        key, width, bottom = _key(pen, scenery, signs, left, bottom + gap, width)
        captions.append(key)

    x, y = round(left - margin), round(top - margin)
    page = Rectangle(x, y, ceil(left + width + margin - x), ceil(bottom + margin - y))
    return Drawing(scenery, extent, ground, features, captions, page)


def _pen_for(scene: Scene) -> Pen:
    if scene.map.picture:
        return ImagePen(scene)
    if is_land(scene.map):
        return LandPen(scene)
    return ChartPen(scene) if scene.map.style == "chart" else Pen(scene)


def _image_ground(pen: ImagePen, extent: Box, *, grid: bool) -> list[str]:
    lines = [_grid(pen, extent) if grid else "", pen.outlines(), *_paths_off_route(pen)]
    return [pen.image(), *pen.regions(), *_floors(pen, ()), *lines]


def plan_ground(pen: Pen, scenery: Scenery, extent: Box, *, grid: bool) -> list[str]:
    """The layers that lie beneath paths, doors, the route and symbols."""
    floors = pen.floors()
    is_chart = pen.scene.map.style == "chart"
    bands, tiles = ("", "") if is_chart else _decoration(pen, scenery, "".join(floors))
    x, y, width, height = extent
    area = Rectangle(x * pen.width, y * pen.height, width * pen.width, height * pen.height)
    backdrop = area.inset(-2.0 * pen.scale).drawn(class_="dots", fill=scenery.fill("backdrop"))
    return [
        "" if grid else backdrop,
        bands,
        *_floors(pen, floors),
        _grid(pen, extent) if grid else tiles,
        pen.wall_group(element("path", d=pen.walls(), class_="walls")),
    ]


def _land(pen: LandPen) -> list[str]:
    """Roads end beneath the places."""
    plots = pen.scene.plots
    ground = "".join([*map(pen.ground_round, plots), *map(pen.ground_along, pen.courses)])
    return [
        pen.definitions(),
        pen.ground(ground),
        element("g", "".join(map(pen.country_round, plots)), class_="country"),
        *_paths_off_route(pen),
        *_floors(pen, pen.floors()),
        pen.wall_group(element("path", d=pen.walls(), class_="walls")),
        *map(pen.landmark, plots),
    ]


def _paths_off_route(pen: Pen) -> Iterator[str]:
    return (pen.path(c.path) for c in pen.scene.courses if c.path not in pen.scene.route_paths)


def _covering(one: Rectangle, other: Rectangle) -> Rectangle:
    left, top = min(one.x, other.x), min(one.y, other.y)
    right = max(one.x + one.width, other.x + other.width)
    bottom = max(one.y + one.height, other.y + other.height)
    return Rectangle(left, top, right - left, bottom - top)


def _decoration(pen: Pen, scenery: Scenery, ground: str) -> tuple[str, str]:
    """The bands that go beneath the floor and the tiles that go on it. `ground` is all floor."""
    if ground.count("M") > _MOST_DECORATED:
        return "", ""
    uncut = _uncut_part(pen)
    name = f"ground-{checksum_of(f'{ground}{uncut}'.encode())}"
    shapes = element("path", id=name, d=ground) + element("clipPath", uncut.drawn(), id=f"{name}-c")
    bands = "".join(
        element("use", href=f"#{name}", y=band.drop * pen.scale or None, **scenery.stroke_of(band))
        for band in scenery.bands()
    )
    return (
        element("defs", shapes)
        + element("g", bands, class_="bands", fill="none", clip_path=f"url(#{name}-c)"),
        element(
            "use",
            class_="tiles",
            href=f"#{name}",
            fill=scenery.fill("tiles"),
            pointer_events="none",
        ),
    )


def _uncut_part(pen: Pen) -> Rectangle:
    """Where bands may lie. One along the edge of a crop would look like the end of the map."""
    map, (x, y, width, height) = pen.scene.map, pen.scene.window
    left, top = x or -1, y or -1
    right = x + width if x + width < map.width else map.width + 1
    bottom = y + height if y + height < map.height else map.height + 1
    return Rectangle(
        left * pen.width, top * pen.height, (right - left) * pen.width, (bottom - top) * pen.height
    )


def _heading(
    pen: Pen, scenery: Scenery, left: float, bottom: float, width: float
) -> tuple[str, float, float]:
    """The title and the emblem, how wide the picture must be, and where they begin."""
    theme, name, size = pen.scene.theme, pen.scene.map.name, scenery.heading_size * pen.scale
    middle = bottom - size / 2
    drawn = text(name, left, middle, size, class_="title", fill=theme.text, text_anchor="start")
    needed = theme.face.width(name, size)
    if pen.scene.map.style != "chart" and (emblem := scenery.emblem()):  # A chart has no north.
        needed += (_GAP + 2 * _EMBLEM) * pen.scale
        x = left + max(width, needed) - _EMBLEM * pen.scale
        drawn += pen.placed(emblem, x, middle - 2 * pen.scale, class_="emblem")
    return drawn, max(width, needed), bottom - size


def _floors(pen: Pen, floors: Sequence[str]) -> Iterator[str]:
    scene = pen.scene
    for room_number, data in enumerate(floors):
        if data:
            room, color = scene.map.room(room_number), scene.colors[room_number]
            kind = "floor room" if room else "floor"
            yield element("path", class_=kind, data_room=room and room.name, fill=color, d=data)
    if cell := scene.highlight:
        corner = {"x": float(cell.x * pen.width), "y": float(cell.y * pen.height)}
        size = {"width": float(pen.width), "height": float(pen.height)}
        yield element("rect", class_="highlight", fill=scene.theme.highlight, **corner, **size)


def _grid(pen: Pen, box: Box) -> str:
    left, top = number(box.x * pen.width), number(box.y * pen.height)
    width, height = number(box.width * pen.width), number(box.height * pen.height)
    lines = [f"M{left} {number((box.y + y) * pen.height)}h{width}" for y in range(box.height + 1)]
    lines += [f"M{number((box.x + x) * pen.width)} {top}v{height}" for x in range(box.width + 1)]
    stroke = {"stroke": pen.scene.theme.text, "stroke_width": pen.scale, "stroke_opacity": 0.2}
    return element("path", class_="grid", fill="none", d="".join(lines), **stroke)


def _key(
    pen: Pen, scenery: Scenery, signs: Sequence[Sign], left: float, top: float, width: float
) -> tuple[str, float, float]:
    """The key in as many columns as fit, how wide the picture must be, and where it ends."""
    ink, face, scale = pen.scene.theme.text, pen.scene.theme.face, pen.scale
    size = _KEY_SIZE * face.enlargement
    widths = [(face.width(sign.meaning, size) + _KEY_INDENT + _GAP) * scale for sign in signs]
    for columns in range(min(len(signs), int(width // min(widths)) + 1), 0, -1):
        rows = ceil(len(signs) / columns)
        spans = [max(widths[first : first + rows]) for first in range(0, len(signs), rows)]
        if (needed := sum(spans) - _GAP * scale) <= width:
            break
    lefts = list(accumulate(spans, initial=left))
    entries = []
    for index, sign in enumerate(signs):
        column, row = divmod(index, rows)
        meaning = text(sign.meaning, 14, 0, size, fill=ink, text_anchor="start", font_weight=400)
        drawn = element("g", _key_icon(pen, scenery, sign), transform="scale(.9)") + meaning
        x, y = lefts[column] + 8 * scale, top + (row + 0.5) * _KEY_ROW * scale
        entries.append(pen.placed(drawn, x, y))
    bottom = top + rows * _KEY_ROW * scale
    return element("g", "\n".join(entries), class_="key"), max(width, needed), bottom


def _key_icon(pen: Pen, scenery: Scenery, sign: Sign) -> str:
    theme = pen.scene.theme
    if sign.kind == "room":
        return icons.room_tag(sign.text, theme.text)
    if sign.kind == "door":
        stroke = {"stroke": theme.text, "stroke_width": theme.wall_width}
        wall = element("path", d="M0-13v6.5M0 13v-6.5", **stroke)
        return element("g", wall + scenery.door(theme.text), transform="scale(.8)")
    return icons.icon(sign, pen.paints)
