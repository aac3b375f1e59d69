"""Turn the characters of someone's own level into those of a tileset."""

from collections.abc import Mapping

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from asciimap._model.findings import NOWHERE, Finding, listing, quote, refusal, warning
from asciimap._model.map import Map
from asciimap._tiles.joining.joins import cells_of
from asciimap._tiles.joining.outline import find_areas


class Retyping(Struct, frozen=True):
    characters: Mapping[str, str] = {}
    """What each of the map's characters becomes. All change at once, so two can swap."""
    inside: str | None = None
    """What a space becomes if no path of spaces leads from it to the map's edge."""
    keeps_spaces: bool = False
    """Whether the spaces around the grid are cells even if no terrain draws them."""

    def __post_init__(self) -> None:
        for glyph in [*self.characters, *self.new_glyphs]:
            if len(glyph) != 1:
                message = f"{quote(glyph)} is not one character."
                raise refusal(NOWHERE, "bad-option", message, "A cell holds one.")

    @property
    def new_glyphs(self) -> list[str]:
        glyphs = list(self.characters.values())
        return glyphs if self.inside is None else [*glyphs, self.inside]

    @property
    def is_empty(self) -> bool:
        return not self.new_glyphs and not self.keeps_spaces

    def require_known(self, known: str) -> None:
        """Refuse a new character that the tileset lacks, even if the map would not come to it."""
        for glyph in self.new_glyphs:
            if glyph not in known:
                message = f"The tileset has no terrain for {quote(glyph)}."
                remedy = f"Choose {listing(map(quote, known), 'or', most=24)}."
                raise refusal(NOWHERE, "unassigned-character", message, remedy)

    def apply(self, map: Map) -> tuple[Map, list[Finding]]:
        glyphs = map.glyphs.astype(np.uint32)
        for old, new in self.characters.items():
            glyphs[cells_of(map.glyphs, old)] = ord(new)
        findings = []
        if self.inside is not None:
            is_space = cells_of(glyphs, " ")
            areas = find_areas(~is_space, border=frozenset())
            is_inside = areas.is_enclosed[areas.numbers]
            glyphs[is_inside] = ord(self.inside)
            if is_space.any() and not is_inside.any():
                message = "Every space is open to the map's edge, so none is inside."
                remedy = "Close the gap in the outer wall, or leave out --inside."
                findings.append(warning(map.origin.at, "nothing-inside", message, remedy))
        return replace(map, glyphs=glyphs), findings
