"""The playground: one page that holds its art, its script and its map.

The script has no join rules of its own. It looks states and variants up in
tables that are worked out here, so the page cannot disagree with the PNG.
"""

import base64
import hashlib
import html
import json
import re
import shlex
import string

from asciimap._formats.checksum import CHECKSUM_SLOT, fill_in_checksum
from asciimap._model.findings import printable, refusal
from asciimap._model.grid import Side
from asciimap._model.map import Map
from asciimap._tiles import shipped
from asciimap._tiles.images import Size, write_png
from asciimap._tiles.joining import outline
from asciimap._tiles.joining.corners import CornerJoin, half_cell
from asciimap._tiles.joining.joins import ABSENT, STEPS, Toward
from asciimap._tiles.joining.variation import roll_key
from asciimap._tiles.tilesets.tileset import Layer, Tileset
from asciimap._tiles.tilesets.tiling import Tiling
from asciimap._web import built_file

_MOST_CELLS = 256 * 256
# Browsers leave a canvas blank if it is too large.
_LONGEST_CANVAS_SIDE = 16_384
_MOST_CANVAS_PIXELS = 8192**2


def page(tiling: Tiling, title: str) -> bytes:
    """The HTML of a playground that opens with this map and tileset."""
    require_playable(tiling.map, tiling.tileset)
    script = built_file("playground.js")
    data = json.dumps(_page_data(tiling, title), separators=(",", ":"))
    text = string.Template(built_file("playground.html")).substitute(
        title=html.escape(printable(title)),
        style=built_file("playground.css"),
        # With every < escaped, no name can close the script element that holds the data.
        data=data.replace("<", "\\u003c"),
        script=script,
        # The page's content security policy lets only the script with this hash run.
        script_hash=_base64(hashlib.sha256(script.encode()).digest()),
    )
    doctype, _, rest = text.partition("\n")
    return fill_in_checksum(f"{doctype}\n<!-- {CHECKSUM_SLOT} -->\n{rest}".encode())


def require_playable(map: Map, tileset: Tileset) -> None:
    """Refuse a map that is too large for a browser to draw or to rejoin quickly."""
    tile = tileset.tile_size
    canvas = Size(map.width * tile.width, map.height * tile.height)
    if (
        map.width * map.height > _MOST_CELLS
        or max(canvas.width, canvas.height) > _LONGEST_CANVAS_SIDE
        or canvas.width * canvas.height > _MOST_CANVAS_PIXELS
    ):
        message = (
            f"The map is {map.width:,} by {map.height:,} cells and {canvas} pixels. A page "
            f"takes {_MOST_CELLS:,} cells and {_MOST_CANVAS_PIXELS // 10**6} million pixels, "
            f"{_LONGEST_CANVAS_SIDE:,} on a side."
        )
        raise refusal(map.origin.at, "too-large", message, "Play with a part of it.")


def _page_data(tiling: Tiling, title: str) -> dict[str, object]:
    """Everything that the script knows about the map and its tileset.

    `_web/playground/data.ts` describes each field.
    """
    tileset = tiling.tileset
    sheet = tileset.sheet()
    rows = tiling.rows()
    # The art is left out, so that a drawing outlasts a change to the tiles.
    identity = json.dumps([title, tileset.name, rows])
    return {
        "tile": tileset.tile_size._asdict(),
        "sheet": f"data:image/png;base64,{_base64(write_png(sheet.pixels))}",
        "rows": rows,
        "id": hashlib.sha256(identity.encode()).hexdigest(),
        "glyphs": list(tileset.glyphs),
        "limits": {
            "cells": _MOST_CELLS,
            "side": _LONGEST_CANVAS_SIDE,
            "pixels": _MOST_CANVAS_PIXELS,
        },
        "flags": _flags(tiling),
        "brushes": _brushes(tileset),
        "fill": None if tiling.is_hollow else tiling.fill,
        "neighbours": [
            {"name": toward.name, "bit": toward, "dx": dx, "dy": dy}
            for toward, (dx, dy) in zip(Toward, STEPS, strict=True)
        ],
        "codes": {
            "absent": ABSENT,
            "outside": outline.OUTSIDE,
            "solid": outline.SOLID,
            "inside": outline.INSIDE,
        },
        "layers": [_layer_data(layer, tiling) for layer in tiling.layers],
    }


def _flags(tiling: Tiling) -> str | None:
    """The flags that paint the page's text alike. The tileset of a cut has no file to name."""
    if not tiling.tileset.sources:
        return None
    flags = ["--tileset", _shell_word(shipped.name_of(tiling.tileset.sources[0]))]
    if not any(" " in layer.glyphs for layer in tiling.layers):
        flags.append("--keep-spaces")
    if tiling.seed:
        flags += ["--seed", str(tiling.seed)]
    if tiling.border is not None:
        sides = [side.name.lower() for side in Side if side in tiling.border]
        flags += ["--border", ",".join(sides) or "none"]
    return " ".join(flags)


def _shell_word(text: str) -> str:
    """Quoted if need be. Windows knows only double quotes, so they are used where they are safe."""
    if re.fullmatch(r"[\w./-]+", text):
        return text
    return shlex.quote(text) if re.search(r'["$`!]', text) else f'"{text}"'


def _brushes(tileset: Tileset) -> list[dict[str, str]]:
    """A brush for each character, named after the topmost terrain that has it."""
    terrain_names = {}
    for layer in tileset.layers:
        for name, characters in layer.glyphs_by_terrain().items():
            terrain_names.update(dict.fromkeys(characters, name))

    # Text editors trim spaces, so a space is offered only if nothing else draws the same.
    glyphs = tileset.glyphs
    visible_glyphs = glyphs.replace(" ", "")
    if any(terrain_names.get(glyph) == terrain_names.get(" ") for glyph in visible_glyphs):
        glyphs = visible_glyphs

    # Brushes that draw nothing come first, and the others follow in the order of their layers.
    brushes = [{"glyph": glyph, "name": terrain_names.get(glyph, "empty")} for glyph in glyphs]
    names = (name for layer in tileset.layers for name in layer.glyphs_by_terrain())
    positions = {name: position for position, name in enumerate(names)}
    return sorted(brushes, key=lambda brush: positions.get(brush["name"], -1))


def _layer_data(layer: Layer, tiling: Tiling) -> dict[str, object]:
    choices = layer.choices
    data: dict[str, object] = {
        "name": layer.name,
        "kind": layer.kind,
        "glyphs": list(layer.glyphs),
        "joined": list(layer.joined),
        "isSide": layer.is_side,
        "hasRules": layer.rules is not None,
        "border": {side.name.lower(): side in layer.border for side in Side},
        "table": layer.rules.table.tolist() if layer.rules else list(layer.table),
        "shares": {state: choices.shares(state) for state in choices.variants},
    }
    if layer.corners:
        data["corners"] = _corner_data(layer.corners, tiling.tileset.tile_size)
    if choices.varies:
        data["rollKey"] = roll_key(tiling.seed, layer.name)
    return data


def _corner_data(join: CornerJoin, tile_size: Size) -> dict[str, object]:
    left, top = half_cell(*tile_size)
    return {
        "terrains": {glyph: n for n, glyphs in enumerate(join.glyphs, 1) for glyph in glyphs},
        "states": {",".join(map(str, corners)): n for n, corners in enumerate(join.drawn)},
        "missingState": join.missing_state,
        "shift": {"left": left, "top": top},
    }


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
