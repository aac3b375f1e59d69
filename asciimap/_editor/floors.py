"""The maps that the editor offers, readable or not, and their pictures."""

from msgspec.structs import replace

from asciimap._formats.world import Document, World
from asciimap._model.conditions import NEW_GAME
from asciimap._model.findings import AsciimapError
from asciimap._model.map import Map
from asciimap._model.passage import Passage
from asciimap._model.states import in_state
from asciimap._render.chart.badges import badges_of
from asciimap._render.scene import Scene, compose, key_numbers
from asciimap._render.theme import ThemeName, choose_theme
from asciimap._story.story import Story


def floor_passages(world: World) -> dict[str, Passage]:
    """By name, in the order of the files. A map that is still all void is among them."""
    found: dict[str, Passage] = {}
    for document in world.documents:
        for passage in floors_of(document):
            found.setdefault(passage.name, passage)
    return found


def floors_of(document: Document) -> list[Passage]:
    if document.kind != "plain":
        return [passage for passage in document.passages if passage.is_map]
    readable = [source.passage for source in document.sources if source.syntax]
    return readable + [unreadable.passage for unreadable in document.unreadable]


def scene_of(world: World, map: Map, theme_name: ThemeName) -> Scene:
    """The map's scene with its secrets shown. It is drawn even while the story has mistakes."""
    try:
        theme = choose_theme(world, theme_name, {})
    except AsciimapError:  # A broken MapDefaults is among the findings.
        theme = choose_theme(World((), ()), theme_name, {})
    # The page draws an author's image itself, so that no edit has to send it again.
    shown = in_state(replace(map, image=None), NEW_GAME, spoilers=True)
    return compose(shown, theme, key_numbers(world.maps), badges=badges_of(shown, Story(world)))
