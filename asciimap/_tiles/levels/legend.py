"""The objects that a map's legend gives a level."""

from collections.abc import Iterator, Mapping
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from asciimap._model.conditions import negation
from asciimap._model.features import Door, Stairs
from asciimap._model.grid import Box, Cell
from asciimap._model.regions import rectangles
from asciimap._tiles.images import Size
from asciimap._tiles.levels.level import LevelObject
from asciimap._tiles.levels.properties import Values, gate_values, properties, room_values
from asciimap._tiles.tilesets.tiling import Tiling


class LegendObjects:
    """The legend's entries in pixels, whether or not the map is expanded."""

    def __init__(self, tiling: Tiling, file_names: Mapping[str, str]) -> None:
        """`file_names` has the file of each map that is written in the same run."""
        self._file_names = file_names
        self._expansion = tiling.expansion
        self._map = tiling.expansion.source if tiling.expansion else tiling.map
        self._tile: Size = tiling.tileset.tile_size

    @cached_property
    def room_rectangles(self) -> NDArray[np.intp]:
        """Every engine can test a point against a rectangle, whatever the room's shape."""
        if not self._map.rooms:
            return np.empty((0, 5), np.intp)
        numbers = self._expansion.room_numbers() if self._expansion else self._map.room_numbers
        return rectangles(numbers)

    def __iter__(self) -> Iterator[LevelObject]:
        map = self._map
        yield from self._rooms()
        yield from (self._door(door) for door in map.doors)
        yield from (self._stairs(stairs, number) for number, stairs in enumerate(map.stairs))
        yield from self._path_ends()
        for number, mark in enumerate(map.marks):
            values: Values = {"symbol": mark.symbol, "present_when": mark.shown_when}
            yield self._in_cell(mark.label or mark.symbol, "mark", number, mark.cell, values)
        for number, item in enumerate(map.items):
            values = {"secret": item.secret, "present_when": item.shown_when}
            yield self._in_cell(item.name, "item", number, item.cell, values)
        if map.start:
            yield self._in_cell("start", "start", 0, map.start, {})

    def _rooms(self) -> Iterator[LevelObject]:
        for number, *tiles in self.room_rectangles.tolist():
            room = self._map.rooms[number - 1]
            box = self._in_pixels(Box(*tiles))
            yield LevelObject(room.name, "room", box, properties(room_values(room)))

    def _door(self, door: Door) -> LevelObject:
        if self._expansion:
            box = self._in_pixels(self._expansion.opening(door))
        else:
            # The edge between two cells has no tile, so the door lies half on each.
            box = self._in_pixels(Box(*door.cell, 1, 1))
            dx, dy = door.side.step
            box = box._replace(x=box.x + dx * box.width // 2, y=box.y + dy * box.height // 2)
        near, far = self._room_name(door.cell), self._room_name(door.far_cell)
        name = f"{near or door.cell} to {far or door.far_cell}"
        values: Values = {"from": near, "to": far, "direction": door.side.compass}
        if door.is_gap and door.gate.present_when:
            values = {**values, "present_when": negation(door.gate.present_when)}
            return LevelObject(name, "wall", box, properties(values))
        return LevelObject(name, "door", box, properties({**values, **gate_values(door.gate)}))

    def _stairs(self, stairs: Stairs, number: int) -> LevelObject:
        values: Values = {"to": stairs.to, "usable": stairs.is_usable, **gate_values(stairs.gate)}
        if stairs.far_end:
            values = {
                **values,
                "to_map": stairs.far_map,
                "to_file": self._file_names.get(stairs.far_map or self._map.name),
                **self._destination(stairs.far_end.cell),
            }
        return self._in_cell(f"to {stairs.to}", "stairs", number, stairs.cell, values)

    def _path_ends(self) -> Iterator[LevelObject]:
        """A path is not drawn. Each end from which it can be taken says where it leads."""
        for path in self._map.paths:
            for near, far in path.crossings:
                to = self._room_name(far.cell)
                values: Values = {
                    "room": self._room_name(near.cell),
                    "to": to,
                    "direction": near.direction,
                    **self._destination(far.cell),
                    **gate_values(path.gate),
                }
                box = self._middle(near.cell)
                yield LevelObject(f"to {to or far.cell}", "path", box, properties(values))

    def _in_cell(
        self, name: str, type: str, number: int, cell: Cell, values: Values
    ) -> LevelObject:
        """`number` counts the map's entries of that type."""
        tile = self._expansion.places[type, number] if self._expansion else cell
        values = {"room": self._room_name(cell), **values}
        return LevelObject(name, type, self._in_pixels(Box(*tile, 1, 1)), properties(values))

    def _destination(self, cell: Cell) -> Values:
        box = self._middle(cell)
        return {"to_x": box.x + box.width // 2, "to_y": box.y + box.height // 2}

    def _middle(self, cell: Cell) -> Box:
        tile = self._expansion.middle(cell) if self._expansion else cell
        return self._in_pixels(Box(*tile, 1, 1))

    def _room_name(self, cell: Cell) -> str | None:
        room = self._map.room_at(cell) if self._map.contains(cell) else None
        return room.name if room else None

    def _in_pixels(self, tiles: Box) -> Box:
        width, height = self._tile
        return Box(tiles.x * width, tiles.y * height, tiles.width * width, tiles.height * height)
