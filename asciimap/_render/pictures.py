"""The public way to a picture: a world and a view in; text, SVG or PNG out."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import groupby

from msgspec import Struct
from msgspec.structs import asdict, replace
from rich.style import Style

from asciimap._formats.world import World
from asciimap._model.features import Path
from asciimap._model.findings import (
    AsciimapError,
    FindingsError,
    Remedy,
    error,
    quote,
    refusal,
)
from asciimap._model.grid import COORDINATES, VOID, Box, Cell
from asciimap._model.map import Map
from asciimap._model.progress import Progress
from asciimap._render.chart.badges import badges_of
from asciimap._render.scene import Scene, compose, key_numbers
from asciimap._render.screen import ASCII, DIM, UNICODE, Line, Screen, caption, on_paper
from asciimap._render.svg import draw_svg
from asciimap._render.terminal import draw_text
from asciimap._render.theme import ThemeName, choose_theme
from asciimap._story.moments import game_state, moment_of
from asciimap._story.play.solving import solve_story
from asciimap._story.private import without_private_passages
from asciimap._story.routes import PATH, Leg, find_route, no_route, preferred_map, route_through
from asciimap._story.story import Story

_NARROWEST = 10

_SHOW_SECRETS = Remedy(terminal="Give --spoilers to draw it.", browser='Tick "Show secrets".')


class View(Struct, frozen=True, kw_only=True):
    """What to draw and how. Each field is the flag of `asciimap render` with that name."""

    map: str | None = None
    highlight: tuple[int, int] | None = None
    crop: tuple[int, int, int, int] | None = None
    route: tuple[str, str] | None = None
    solve: str | None = None
    spoilers: bool = False
    set: Mapping[str, object] = {}
    visited: Sequence[str] = ()
    as_typed: bool = False
    theme: ThemeName = "dark"
    grid: bool = False
    color: str | None = None
    highlight_color: str | None = None
    border_color: str | None = None
    block_width: float | None = None
    block_height: float | None = None

    def __hash__(self) -> int:
        """`set` and `visited` are left out, since a dict or a list has no hash."""
        fields = asdict(self)
        return hash(tuple(fields[name] for name in fields if name not in ("set", "visited")))


_DEFAULT = View()


def render_svg(world: World, view: View = _DEFAULT) -> str:
    """One map as an SVG document."""
    _visible(world, view).map(view.map)
    return next(to_svgs(world, view))[1]


def render_png(world: World, view: View = _DEFAULT, *, scale: int = 2) -> bytes:
    """One map as a PNG file's contents. Needs the `png` extra."""
    return to_png(world, view, scale, lambda _done, _steps: None)


def render_text(
    world: World,
    view: View = _DEFAULT,
    *,
    width: int = 80,
    ascii: bool = False,
    axes: bool = False,
    ansi: bool = False,
) -> str:
    """The terminal preview of every map, or of the view's. `ansi` adds colour codes."""
    lines = to_lines(world, view, Screen(width, ansi, ASCII if ascii else UNICODE, axes))
    return "".join(
        "".join(s.style.render(s.text) if ansi and s.style else s.text for s in line).rstrip(" ")
        + "\n"
        for line in lines
    )


def to_svgs(world: World, view: View) -> Iterator[tuple[str, str]]:
    """The name and the SVG document of the view's map, or of each."""
    world = _visible(world, view)
    in_light = scenes(world, replace(view, theme="light")) if view.theme == "auto" else None
    for index, scene in enumerate(scenes(world, view)):
        scene.map.require_image()
        light = in_light[index] if in_light else None
        svg = draw_svg(scene, grid=view.grid, heading=_has_names(world), in_light=light)
        yield scene.map.name, svg


def to_png(world: World, view: View, scale: int, progress: Progress) -> bytes:
    from asciimap._render.png import draw_png  # It imports Pillow, which is slow to load.

    world = _visible(world, view)
    scene = _only_scene(world, view)
    return draw_png(scene, scale, progress, grid=view.grid, heading=_has_names(world))


def to_lines(world: World, view: View, screen: Screen) -> Iterator[Line]:
    world = _visible(world, view)
    screen = replace(screen, width=max(screen.width, _NARROWEST))
    for number, scene in enumerate(scenes(world, view)):
        if number:
            yield []
        lines = [caption(scene.map.name, screen)] if _has_names(world) else []
        lines += draw_text(scene, screen)
        if picture := scene.map.picture:
            lines.append(caption(f"Over {picture.name}, which SVG and PNG show", screen, DIM))
        theme = scene.theme
        # The dark theme keeps the terminal's own background. The others bring their paper.
        if screen.color and theme.name != "dark":
            lines = on_paper(lines, Style(color=theme.text.hex, bgcolor=theme.background.hex))
        yield from lines


def scenes(world: World, view: View) -> list[Scene]:
    """A scene for the view's map, or for each. A highlight or a crop needs a single map."""
    chosen = [world.map(view.map)] if view.highlight or view.crop else world.select(view.map)
    overrides = {
        "color": view.color,
        "highlightColor": view.highlight_color,
        "borderColor": view.border_color,
        "blockWidth": view.block_width,
        "blockHeight": view.block_height,
    }
    theme = choose_theme(world, view.theme, overrides)
    visited = [view.visited] if isinstance(view.visited, str) else view.visited
    moment = moment_of(world, game_state(view.set, visited), spoilers=view.spoilers)
    shown, player = moment.maps, moment.player
    drawn = [
        index
        for index, map in enumerate(world.maps)
        if map in chosen and shown[index].typed.min() < VOID
    ]
    if not drawn:
        raise refusal(world.at, "no-map", "Every room is secret.", _SHOW_SECRETS)
    numbers = key_numbers(shown)
    story = Story(world)
    legs = _solved(story, shown, view.solve) if view.solve else _route(world, shown, view)
    return [
        compose(
            shown[index],
            theme,
            numbers,
            window=_window(world.maps[index], view),
            highlight=_highlight(world.maps[index], shown[index], view)
            or (player.cell if player and player.map_index == index else None),
            route=[leg.cells for leg in legs if leg.map_index == index],
            route_paths=_paths_taken(shown[index], index, legs),
            actors=[(actor, at) for actor, at in moment.actors if at.map_index == index],
            as_typed=view.as_typed,
            badges=badges_of(shown[index], story if view.spoilers else None),
        )
        for index in drawn
    ]


def _visible(world: World, view: View) -> World:
    """The world less what is private, unless the view has spoilers."""
    if view.spoilers:
        return world
    chosen = world.select(view.map)
    public = without_private_passages(Story(world)).world
    if {map.name for map in chosen}.isdisjoint(map.name for map in public.maps):
        message = f"{quote(chosen[0].name)} is tagged Twine.private."
        raise refusal(chosen[0].origin.at, "no-map", message, _SHOW_SECRETS)
    return public


def _only_scene(world: World, view: View) -> Scene:
    world.map(view.map)
    return scenes(world, view)[0]


def _has_names(world: World) -> bool:
    """Whether the maps' names are worth showing. A lone file's name is not."""
    return len(world.maps) > 1 or any(document.kind != "plain" for document in world.documents)


def _window(map: Map, view: View) -> Box | None:
    if view.crop is None:
        return None
    x, y, width, height = view.crop
    if not map.contains(Cell(x, y)):
        raise refusal(map.origin.at, "bad-crop", f"{map.why_impassable(Cell(x, y))}.", COORDINATES)
    if min(width, height) < 1:
        raise refusal(map.origin.at, "bad-crop", "The crop is empty.", "Make W and H at least 1.")
    return Box(x, y, min(width, map.width - x), min(height, map.height - y))


def _highlight(map: Map, shown: Map, view: View) -> Cell | None:
    if view.highlight is None:
        return None
    cell = Cell(*view.highlight)
    if not map.is_passable(cell):
        raise refusal(map.origin.at, "bad-highlight", f"{map.why_impassable(cell)}.", COORDINATES)
    if not shown.is_passable(cell):
        message = f"{cell} is in a secret room."
        raise refusal(map.origin.at, "bad-highlight", message, _SHOW_SECRETS)
    return cell


def _solved(story: Story, shown: Sequence[Map], goal: str) -> list[Leg]:
    """The walk that `solve` gives, through those of its rooms that are drawn."""
    (solution,) = solve_story(story, goal)
    if not solution.steps and solution.status != "found":
        message = f"No walk to {quote(goal)} was found."
        raise FindingsError(
            error(
                story.world.at,
                "no-route",
                message,
                Remedy(
                    terminal="`asciimap solve` says why.",
                    browser="The findings say why.",
                ),
            )
        )
    by_room = {room.passage: [at] for at, room in story.rooms}  # For a map with no story.
    names = [name for step in solution.steps for name in (step.passage, step.target)]
    found = (story.positions.get(name) or by_room.get(name, []) for name in names)
    drawn = (at for each in found for at in each[:1] if shown[at.map_index].is_passable(at.cell))
    rooms = (replace(at, room=shown[at.map_index].room_at(at.cell)) for at in drawn)
    return route_through(shown, [at for at, _ in groupby(rooms)])


def _route(world: World, shown: list[Map], view: View) -> list[Leg]:
    if view.route is None:
        return []
    preferred = preferred_map(world, view.map)
    problem: AsciimapError = no_route(world, *view.route)
    try:
        # Spoilers draw every wall that may stand, but a route may still pass one that can go.
        if legs := find_route(world.maps if view.spoilers else shown, *view.route, preferred):
            return legs
    except AsciimapError as failure:  # One end may itself be a secret.
        problem = failure
    with suppress(AsciimapError):
        if find_route(world.maps, *view.route, preferred):
            remedy = Remedy(
                terminal="There is a secret one; give --spoilers.",
                browser='There is a secret one. Tick "Show secrets".',
            )
            if any(map.is_conditional for map in world.maps):
                remedy = Remedy(
                    terminal="There is one that is not shown; give --spoilers or --set.",
                    browser='There is one that is not shown. Tick "Show secrets".',
                )
            problem = no_route(world, *view.route, remedy)
    raise problem


def _paths_taken(map: Map, map_index: int, legs: list[Leg]) -> list[Path | None]:
    """For each leg on this map, the path that leads to it, if one does."""
    paths = {
        (start.cell, finish.cell): path
        for path in map.paths[::-1]
        for start, finish in path.crossings
    }
    return [
        paths[legs[number - 1].cells[-1], leg.cells[0]] if leg.arrival == PATH else None
        for number, leg in enumerate(legs)
        if leg.map_index == map_index
    ]
