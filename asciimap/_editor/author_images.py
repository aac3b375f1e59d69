"""An image that the author drops on the editor, to trace rooms over."""

from pathlib import PurePath

from asciimap._changes import entries, grid, passages
from asciimap._changes.editable import EditableMap
from asciimap._editor import requests
from asciimap._editor.canvas import Canvas
from asciimap._editor.floors import floor_passages
from asciimap._editor.history import ViewChange
from asciimap._editor.operations import Outcome, carry_out
from asciimap._editor.session import Session
from asciimap._model.findings import NOWHERE, AsciimapError
from asciimap._model.grid import Side
from asciimap._model.images import Image, ImageProblem
from asciimap._model.limits import require_editable
from asciimap._story.story import Story
from asciimap._syntax.quoting import write_text
from asciimap._workspace.images import image_from

_CELLS_ALONG = 24
"""An image's longer side. More would trace finer, but the minimap would show less at a time."""
_TRACE_ROOMS = "Trace rooms over it with the Room tool."
_FIT_ROOMS = (
    "Drag each room to its place on it. To trace anew, delete this floor and drop it again."
)


def add_picture(session: Session, request: requests.AddPicture) -> Outcome:
    """Copies the image to the map's folder, and lays it under the map. Undo leaves the copy."""
    image = image_from(request.data)
    if isinstance(image, ImageProblem):
        raise AsciimapError(image.as_finding(request.name, NOWHERE))
    canvas = _canvas_for(session, request)
    folder = PurePath(canvas.editable.passage.path).parent
    path = session.project.place_for_image(folder, request.name, image)
    entry = f"picture {write_text(path.name)}"
    if canvas.editable.picture_entry:
        line, _ = canvas.editable.picture_entry
        canvas.apply(entries.change_entry, line.number, entry)
    else:
        _grow_to_shape(canvas, request.width, request.height)
        canvas.add_entry(entry)
    session.project.save_image(path, image)
    session.change(canvas.workspace, ViewChange(request.map, canvas.name, canvas.shift))
    advice = _FIT_ROOMS if canvas.editable.room_glyphs else _TRACE_ROOMS
    notice = f"{path.name} is kept with your map. {advice}"
    return Outcome(session.workspace, canvas.name, notice=notice)


def image_of(session: Session, editable: EditableMap) -> Image | None:
    """It goes by the entry, since a grid with no room yet is no map."""
    name = editable.picture_entry[1].find("name") if editable.picture_entry else None
    image = editable.map.image if editable.map else None
    if name and not editable.map:
        image = session.project.images.read(editable.passage.path, name.value)
    return image if isinstance(image, Image) else None


def _canvas_for(session: Session, request: requests.AddPicture) -> Canvas:
    """A first floor is named for its story, or else for its image."""
    workspace, world = session.workspace, session.workspace.world
    name = request.map or next(iter(floor_passages(world)), None)
    if name is None:
        title = Story(world).title or PurePath(request.name).stem.capitalize()
        wish = " ".join("".join(c if c.isalnum() else " " for c in title).split()) or "Map"
        name = passages.unused_name(passages.taken_names(world), wish)
        workspace = carry_out(workspace, session.home, None, requests.AddFloor(name)).workspace
    return Canvas(workspace, name)


def _grow_to_shape(canvas: Canvas, image_width: int, image_height: int) -> None:
    """Add void at the right and the bottom, so that the image is not distorted."""
    if not canvas.editable.height:
        canvas.apply(grid.begin_grid)
    width, height = canvas.editable.width, canvas.editable.height
    cells_per_pixel = max(
        _CELLS_ALONG / max(image_width, image_height), width / image_width, height / image_height
    )
    columns = max(width, round(image_width * cells_per_pixel))
    rows = max(height, round(image_height * cells_per_pixel))
    require_editable(columns, rows, canvas.editable.passage.at)
    for side, amount in ((Side.RIGHT, columns - width), (Side.BOTTOM, rows - height)):
        if amount:
            canvas.apply(grid.grow, side, amount)
