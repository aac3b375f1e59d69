"""Type a map as text; get walls, pictures, checks, a Twine minimap and tiled art.

The names in `__all__`, here and in `asciimap.tiles`, are the public API.
Everything else is private and may change. docs/python.md has examples.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"

__all__ = [
    "AsciimapError",
    "Finding",
    "ListedExit",
    "Map",
    "Reading",
    "Solution",
    "View",
    "World",
    "build",
    "check",
    "convert",
    "derive",
    "derive_files",
    "draft",
    "edit",
    "links",
    "load",
    "loads",
    "render_png",
    "render_svg",
    "render_text",
    "route",
    "scaffold",
    "solve",
]

if TYPE_CHECKING:
    from asciimap._checks.run import check
    from asciimap._draft.api import draft
    from asciimap._editor.api import edit
    from asciimap._formats.conversion import convert
    from asciimap._formats.reading import Reading
    from asciimap._formats.world import World
    from asciimap._model.findings import AsciimapError, Finding
    from asciimap._model.map import Map
    from asciimap._render.pictures import View, render_png, render_svg, render_text
    from asciimap._story.listing import ListedExit, links
    from asciimap._story.play.solving import Solution, solve
    from asciimap._story.routes import route
    from asciimap._twine.build import build
    from asciimap._twine.scaffold import scaffold
    from asciimap._workspace.deriving import derive, derive_files
    from asciimap._workspace.loading import load, loads
else:
    # Imported on first use, so that each command loads only what it needs.
    _HOMES = {
        "AsciimapError": "_model.findings",
        "Finding": "_model.findings",
        "ListedExit": "_story.listing",
        "Map": "_model.map",
        "Reading": "_formats.reading",
        "Solution": "_story.play.solving",
        "View": "_render.pictures",
        "World": "_formats.world",
        "build": "_twine.build",
        "check": "_checks.run",
        "convert": "_formats.conversion",
        "derive": "_workspace.deriving",
        "derive_files": "_workspace.deriving",
        "draft": "_draft.api",
        "edit": "_editor.api",
        "links": "_story.listing",
        "load": "_workspace.loading",
        "loads": "_workspace.loading",
        "render_png": "_render.pictures",
        "render_svg": "_render.pictures",
        "render_text": "_render.pictures",
        "route": "_story.routes",
        "scaffold": "_twine.scaffold",
        "solve": "_story.play.solving",
    }

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
