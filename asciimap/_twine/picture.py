"""A map as SVG in which each room, door and flight of stairs can be shown or hidden alone."""

from collections import defaultdict
from dataclasses import replace

from asciimap._model.grid import Cell
from asciimap._model.map import Door, Map, Stairs
from asciimap._model.secrets import is_hidden
from asciimap._model.world import World
from asciimap._render.labels import place_labels
from asciimap._render.markup import FONT, element, number
from asciimap._render.scene import LOOSE, compose
from asciimap._render.shapes import Pen
from asciimap._render.theme import INK, Theme, ink_on


def draw_layers(world: World, index: int, theme: Theme, numbers: dict[str, str]) -> str:
    """minimap.js toggles the classes, and minimap.css acts on them."""
    map = world.maps[index]
    # Any door to a secret room stays a wall, lest the gap give the room away.
    if any(room.secret for room in map.rooms):
        doors = (d._replace(gate=d.gate._replace(secret=is_hidden(map, d))) for d in map.doors)
        map = replace(map, doors=tuple(doors))
    pen = Pen(compose(map, theme, numbers))
    scene = pen.scene

    def ends(way: Door | Stairs, far_map: int, far: Cell) -> dict[str, object]:
        near, beyond = area_name(map, way.cell), area_name(world.maps[far_map], far)
        return {
            "data_ends": f"{index}:{near} {far_map}:{beyond}",
            "data_from": f"{near} {beyond}" if isinstance(way, Door) else near,
            "data_secret": "yes" if is_hidden(map, way) else None,
        }

    contents: dict[int, list[str]] = defaultdict(list)
    for label in place_labels(scene, pen.fit)[0]:
        contents[label.area].append(pen.label(label))
    ways = [pen.door(door, **ends(door, index, door.far_cell)) for door in map.doors]
    symbols = [symbol for symbol in scene.symbols if symbol.sign.kind != "start"]
    for symbol, drawn in pen.symbols(symbols):
        if (flight := symbol.stairs) and flight.landing:
            ways.append(element("g", drawn, class_="flight", **ends(flight, *flight.landing[:2])))
        else:
            contents[int(scene.areas[symbol.cell.yx])].append(drawn)

    layers = []
    for area, (floor, walls) in enumerate(zip(pen.floors(), pen.walls_by_area(), strict=True)):
        color = scene.colors[area]
        parts = [element("path", class_="floor", d=floor)]
        parts += [pen.wall_group(element("path", class_="walls", d=walls)), *contents[area]]
        style = f"--floor:{color};--ink:{ink_on(color)}"
        if area == LOOSE:
            layers.append(element("g", "".join(parts), class_="loose", style=style))
        elif area > LOOSE:
            room = {"data_room": map.rooms[area - LOOSE - 1].name, "data_area": area - LOOSE}
            layers.append(element("g", "".join(parts), class_="room", style=style, **room))
    return element("div", _framed(pen, "".join(layers + ways)), class_="view")


def area_name(map: Map, cell: Cell) -> str:
    """As `areaAt` in minimap.js: a room's number, or a cell outside all rooms."""
    return str(map.owners[cell.yx] or cell)


def _framed(pen: Pen, layers: str) -> str:
    """Add the paths that the runtime fills in, which count in cells."""
    map, theme = pen.scene.map, pen.scene.theme
    in_cells = f"scale({number(pen.width)} {number(pen.height)})"
    box = (
        -pen.width / 2,
        -pen.height / 2,
        (map.width + 1) * pen.width,
        (map.height + 1) * pen.height,
    )
    seen = element("path", transform=in_cells, fill="#fff", stroke="#fff", stroke_width=0.1)
    region = dict(zip(("x", "y", "width", "height"), box, strict=True))
    player = {"transform": in_cells, "stroke_linecap": "round"}
    return element(
        "svg",
        element("mask", seen, id="seen", maskUnits="userSpaceOnUse", **region)
        + element("path", class_="hinted", transform=in_cells)
        + layers
        + element("path", class_="player rim", stroke=INK, stroke_width=0.6, **player)
        + element("path", class_="player", stroke_width=0.42, **player),
        viewBox=" ".join(number(side) for side in box),
        aria_hidden="true",
        font_family=FONT,
        font_weight="bold",
        text_anchor="middle",
        style=f"--wall:{theme.wall};--highlight:{theme.highlight};"
        f"--highlight-ink:{ink_on(theme.highlight)}",
    )
