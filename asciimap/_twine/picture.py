"""A map as SVG in which each part can be shown or hidden alone.

`_web/minimap/picture.ts` toggles the classes, and the style sheet acts on them.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from asciimap._model.features import Actor, Door, Item, Mark, Room, Stairs, Way
from asciimap._model.grid import Cell
from asciimap._model.map import Map
from asciimap._model.secrets import is_hidden
from asciimap._render import icons
from asciimap._render.author_image import ImagePen
from asciimap._render.land.pen import LandPen
from asciimap._render.markup import element, number
from asciimap._render.scene import Sign, compose
from asciimap._render.scenery import Rectangle
from asciimap._story.rooms import RoomGraph
from asciimap._twine.chart_picture import PageChartPen
from asciimap._twine.image_fog import draw_fogged_image
from asciimap._twine.name_boxes import place_name_boxes, with_longest_names
from asciimap._twine.themes import PageThemes
from asciimap._twine.way_pictures import draw_door, draw_path, draw_stairs, is_always_walled

Spot = tuple[float, float, float]
"""The x and y of an icon's centre, and its size, in cells."""

_PLACE_FOR_NAME = element("g", class_="label")
_BACKDROP_CELLS = 200
"""How far the backdrop runs past the map, so that it fills a frame that is larger."""


def things_of(map: Map) -> list[Mark | Item]:
    """The marks and items that a player may come to see."""
    return [*map.marks, *(item for item in map.items if not item.secret)]


class LayeredPicture:
    def __init__(
        self, maps: Sequence[Map], map_index: int, themes: PageThemes, numbers: dict[str, str]
    ) -> None:
        self._maps, self._map_index, self._map = maps, map_index, maps[map_index]
        self._themes = themes
        scene = compose(with_longest_names(_with_doors_open(self._map)), themes.layout, numbers)
        plain_doors = [door for door in self._map.doors if _is_no_secret(self._map, door)]
        self._pen = themes.pen(replace(scene, doors=plain_doors))
        self._labels = place_name_boxes(self._pen)

    @property
    def extent(self) -> Rectangle:
        """The map with a margin of half a cell, and the paths that run past its edges."""
        pen, map = self._pen, self._map
        left, top, right, bottom = pen.overhang()
        return Rectangle(
            -pen.width / 2 - left,
            -pen.height / 2 - top,
            (map.width + 1) * pen.width + left + right,
            (map.height + 1) * pen.height + top + bottom,
        )

    def name_boxes(self) -> dict[int, Rectangle]:
        """By room number."""
        return {label.room_number: label.setting for label in self._labels}

    def actor_spots(self) -> list[Spot]:
        """For each room, a cell that is free of names and symbols, or else a corner of one."""
        map, scene = self._map, self._pen.scene
        taken = {symbol.cell for symbol in (*scene.symbols, *scene.path_tags)}
        taken |= {cell for plot in scene.plots for cell in plot.landmark_cells[1:]}
        boxes = defaultdict(list)
        for label in self._labels:
            boxes[label.room_number].append(label.box)

        def spot(room: Room) -> Spot:
            indices = map.cells_of(room)
            for cell in (map.cell(index) for index in indices):
                if cell not in taken and not any(box.holds(cell) for box in boxes[room.number]):
                    return cell.x + 0.5, cell.y + 0.5, 1
            corner = map.cell(indices[0]) if len(indices) else Cell(0, 0)
            return corner.x + 0.3, corner.y + 0.27, 0.62

        return [spot(room) for room in map.rooms]

    def svg(self, graph: RoomGraph, actors: Sequence[Actor]) -> str:
        """`actors` are those of all maps, since each may wander onto this one."""
        pen, map = self._pen, self._map
        contents: dict[int, list[str]] = defaultdict(list)
        for label in self._labels:
            contents[label.room_number].append(_PLACE_FOR_NAME)
        beneath, tiles = self._ground(graph)
        for room_number, drawn in self._emblems():
            contents[room_number].insert(0, drawn)
        paths = () if isinstance(pen, LandPen) else map.paths  # A land's roads lie beneath.
        ways: list[tuple[Way, str]] = [(path, draw_path(pen, path)) for path in paths]
        ways += [(door, draw_door(pen, map, door)) for door in map.doors if not door.is_gap]
        things = []

        # The scene lists the marks and then the items first, in the order of `things_of`.
        symbols = [symbol for symbol in pen.scene.symbols if symbol.sign.kind != "start"]
        drawings = {id(symbol): drawn for symbol, drawn in pen.symbols(symbols)}
        for index, symbol in enumerate(symbols):
            drawn = drawings[id(symbol)]
            if not symbol.stairs:
                names = {"data_label": symbol.sign.meaning, "data_index": index}
                things.append(element("g", drawn, class_="thing", **names))
            elif symbol.stairs.far_end:
                ways.append((symbol.stairs, draw_stairs(pen, symbol.stairs, drawn)))
            else:
                contents[map.room_numbers.item(symbol.cell.yx)].append(drawn)

        layers = [
            *self._rooms(contents),
            tiles,
            *(self._way(way, drawn, graph) for way, drawn in ways),
            *things,
        ]
        return self._framed(beneath, "".join(layers), "".join(self._actors(actors)))

    def _ground(self, graph: RoomGraph) -> tuple[str, str]:
        """What lies beneath the rooms, and what lies on their floors."""
        pen = self._pen
        if isinstance(pen, LandPen):
            return self._land(pen, graph), ""
        if isinstance(pen, ImagePen):
            return draw_fogged_image(pen, self._map_index), ""
        if isinstance(pen, PageChartPen):
            return "", ""
        bands = element("g", element("path") * self._themes.band_count, class_="bands")
        return bands, element("path", class_="tiles")

    def _emblems(self) -> Iterator[tuple[int, str]]:
        """A land's landmarks or a chart's badges, each with its room's number."""
        pen = self._pen
        if isinstance(pen, LandPen):
            yield from ((plot.room.number, pen.landmark(plot)) for plot in pen.scene.plots)
        elif isinstance(pen, PageChartPen):
            yield from pen.badges_by_room()

    def _land(self, pen: LandPen, graph: RoomGraph) -> str:
        """What lies beneath a land's places. The page makes the ground of the pieces that show."""
        country = (
            element(
                "g",
                pen.country_round(plot),
                class_="country",
                data_index=plot.room.number - 1,
                data_ground=pen.ground_round(plot),
            )
            for plot in pen.scene.plots
        )
        roads = (
            self._way(path, draw_path(pen, path), graph, pen.ground_along(path) or None)
            for path in self._map.paths
        )
        return "".join([pen.definitions(), pen.ground(""), *country, *roads])

    def _rooms(self, contents: dict[int, list[str]]) -> Iterator[str]:
        pen = self._pen
        floors, walls = pen.floors(), pen.walls_by_room()
        clearings = {plot.room.number for plot in pen.scene.plots if plot.is_clearing}
        for room_number, swatch in enumerate(self._themes.add_swatches(self._map)):
            parts = element("path", class_="floor", d=floors[room_number])
            if room_number not in clearings:
                parts += pen.wall_group(element("path", class_="walls", d=walls[room_number]))
            parts += "".join(contents[room_number])
            if room := self._map.room(room_number):
                names = {"data_room": room.name, "data_index": room.number - 1}
                yield element("g", parts, class_="room", data_swatch=swatch, **names)
            else:
                yield element("g", parts, class_="loose", data_swatch=swatch)

    def _way(self, way: Way, drawn: str, graph: RoomGraph, ground: str | None = None) -> str:
        index = graph.index_of(self._map_index, way)
        if index is None:
            return drawn
        connection = graph.connections[index]
        ends = (connection.near.position, connection.far.position)
        near, far = (_area_name(self._maps[end.map_index], end.cell) for end in ends)
        return element(
            "g",
            drawn,
            data_way=connection.kind,
            data_from=near,
            data_to=far,
            data_index=index,
            data_ground=ground,
            data_end=int(way.is_arrival) if isinstance(way, Stairs) else None,
        )

    def _actors(self, actors: Sequence[Actor]) -> Iterator[str]:
        for index, actor in enumerate(actors):
            sign = Sign("actor", actor.symbol, actor.label)
            icon = self._pen.placed(icons.icon(sign, self._pen.paints), 0, 0)
            yield element("g", icon, class_="actor", data_label=actor.label, data_index=index)

    def _framed(self, beneath: str, layers: str, actors: str) -> str:
        """Add the paths that the runtime fills in, which count in cells."""
        pen, box, ink = self._pen, self.extent, self._pen.paints.ink
        in_cells = f"scale({number(pen.width)} {number(pen.height)})"
        seen = element("path", transform=in_cells, fill="#fff", stroke="#fff", stroke_width=0.1)
        region = dict(zip(("x", "y", "width", "height"), box, strict=True))
        backdrop = box.inset(-float(_BACKDROP_CELLS * pen.width))
        is_over_image = isinstance(pen, ImagePen)
        player = {"transform": in_cells, "stroke_linecap": "round"}
        return element(
            "svg",
            element("mask", seen, id="seen", maskUnits="userSpaceOnUse", **region)
            + backdrop.drawn(class_="backdrop")
            + beneath
            + ("" if is_over_image else element("path", class_="underlay"))
            + element("path", class_="hinted", transform=in_cells)
            + element(
                "g", layers + actors, class_="layers over-image" if is_over_image else "layers"
            )
            + element("path", class_="player rim", stroke=ink, stroke_width=0.6, **player)
            + element("path", class_="player", stroke_width=0.42, **player),
            viewBox=" ".join(number(side) for side in box),
            aria_hidden="true",
        )


def _with_doors_open(map: Map) -> Map:
    """The map with a gap for each door that ever shows as one. The page walls it up as needed."""

    def opened(door: Door) -> Door:
        gate, is_wall = door.gate, is_always_walled(map, door)
        if gate.secret == is_wall and not (gate.secret_when or gate.present_when):
            return door
        return replace(
            door, gate=replace(gate, secret=is_wall, secret_when=None, present_when=None)
        )

    doors = tuple(opened(door) for door in map.doors)
    items = tuple(item for item in map.items if not item.secret)
    is_unchanged = doors == map.doors and items == map.items
    return map if is_unchanged else replace(map, doors=doors, items=items)


def _is_no_secret(map: Map, door: Door) -> bool:
    """A symbol or name makes way only for such a door. Otherwise its place would give it away."""
    return not (door.gate.present_when or door.is_gap or is_hidden(map, door))


def _area_name(map: Map, cell: Cell) -> str:
    room = map.room_at(cell)
    return room.name if room else str(cell)
