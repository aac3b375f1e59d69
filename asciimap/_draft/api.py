"""The public way to a draft."""

from asciimap._draft.drafting import RoomChoice, draft_maps
from asciimap._formats.world import World
from asciimap._model.features import Style
from asciimap._workspace.workspace import Workspace

_MAP_PATH = "<map>"


def draft(
    world: World,
    *,
    rooms: str | None = None,
    all: bool = False,
    update: str | None = None,
    style: Style | None = None,
) -> str:
    """Twee for the maps of a story: its rooms, and the ways that its links make between them.

    `rooms` takes the passages with that tag as rooms, and `all` every one that can be reached.
    `update` is the text of an earlier draft, which comes back with what is new added to it.
    `style` overrules the style that would be chosen. An update keeps that of its maps.
    """
    choice = RoomChoice(rooms, all)
    if update is None:
        return draft_maps(world, choice, style=style).twee
    from asciimap._draft.update import update_maps

    workspace = Workspace.from_world(world).with_texts({_MAP_PATH: update})
    return update_maps(workspace, _MAP_PATH, choice, style).workspace.documents[_MAP_PATH].text
