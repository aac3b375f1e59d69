"""Type a map as text; get walls, pictures, checks, a Twine minimap and tiled art.

The names in `__all__`, here and in `asciimap.tiles`, are the public API.
Everything else is private and may change. docs/python.md has examples.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"

__all__ = ["AsciimapError", "Finding", "Map", "Reading", "World", "derive", "load", "loads"]

if TYPE_CHECKING:
    from asciimap._formats.documents import load, loads
    from asciimap._formats.reading import Reading
    from asciimap._formats.rewrite import derive
    from asciimap._model.findings import AsciimapError, Finding
    from asciimap._model.map import Map
    from asciimap._model.world import World
else:
    # Imported on first use, so that each command loads only what it needs.
    _HOMES = {
        "AsciimapError": "_model.findings",
        "Finding": "_model.findings",
        "Map": "_model.map",
        "Reading": "_formats.reading",
        "World": "_model.world",
        "derive": "_formats.rewrite",
        "load": "_formats.documents",
        "loads": "_formats.documents",
    }

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
