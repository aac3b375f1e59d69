"""Doors, stairs and paths for the minimap, each in every look that it may have in play."""

from collections.abc import Callable

from msgspec.structs import replace

from asciimap._model.features import Door, Gate, Path, Stairs, Way
from asciimap._model.map import Map
from asciimap._model.secrets import secret_rooms_of
from asciimap._render import icons
from asciimap._render.markup import element
from asciimap._render.scene import Sign
from asciimap._render.shapes import Pen


def is_always_walled(map: Map, door: Door) -> bool:
    """A door that is always secret stays a wall, and so does a plain door of such a room."""
    if door.gate.secret:
        return not door.gate.secret_when
    return not door.is_gap and any(not room.secret_when for room in secret_rooms_of(map, door))


def draw_door(pen: Pen, map: Map, door: Door) -> str:
    is_walled = is_always_walled(map, door)

    def draw(gate: Gate) -> str:
        return pen.door(replace(door, gate=replace(gate, secret=True) if is_walled else gate))

    return _each_look(door, draw)


def draw_path(pen: Pen, path: Path) -> str:
    course = pen.courses[path]
    return _each_look(path, lambda gate: pen.course(replace(course, path=replace(path, gate=gate))))


def draw_stairs(pen: Pen, stairs: Stairs, icon: str) -> str:
    x, y = pen.centre(stairs.cell)
    lock = icons.icon(Sign("locked", "", ""), pen.paints)
    padlock = pen.placed(lock, x + 6 * pen.scale, y + 5 * pen.scale, 0.7)
    return _each_look(stairs, lambda gate: icon + padlock if gate.is_locked else icon)


def _each_look(way: Way, draw: Callable[[Gate], str]) -> str:
    """A group for each look. `paintWay` in `_web/minimap/picture.ts` shows one of them."""
    gate = way.gate
    if not (gate.is_locked or gate.secret_when):
        return element("g", draw(gate))
    secrecies = {"secret" if gate.secret else "plain": gate}
    if gate.secret_when:
        secrecies["plain"] = replace(gate, secret=False)
    looks = {}
    for secrecy, secret_gate in secrecies.items():
        looks[f"{secrecy} open"] = replace(secret_gate, keys=(), locked_when=None)
        if gate.is_locked:
            looks[f"{secrecy} locked"] = secret_gate
    return "".join(element("g", draw(look), data_look=name) for name, look in looks.items())
