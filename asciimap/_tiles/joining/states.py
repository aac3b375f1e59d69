"""A map's join states or rule names as data, with no tileset."""

import json
from collections.abc import Iterable, Mapping
from typing import get_args

import numpy as np
from msgspec import Struct

from asciimap._model.findings import NOWHERE, Finding, quote, refusal, warning
from asciimap._model.grid import VOID, Cell, Mask
from asciimap._model.map import Map
from asciimap._tiles.joining import cell_errors, joins, outline, text
from asciimap._tiles.joining.joins import Order, StateArray
from asciimap._tiles.joining.leaks import find_leaks
from asciimap._tiles.joining.rules import Rules, load_rules
from asciimap._tiles.joining.variation import NOTHING, Choices, Variant
from asciimap._workspace.files import StrPath


class States(Struct, frozen=True, eq=False):
    """A number for each cell. Public: `array`, `names`, `findings`, `to_csv()`, `to_json()`."""

    array: StateArray
    """Indexed `[y, x]`, with -1 where there is no tile."""
    findings: tuple[Finding, ...] = ()
    names: tuple[str, ...] | None = None
    """For outline rules, the tile that each number stands for."""
    about: Mapping[str, object] = {}
    """The entries of the JSON that say how the cells were joined."""

    def to_csv(self) -> str:
        words = text.numerals(self.array) if self.names is None else [*self.names, ""]
        return text.comma_rows(self.array, words, row_end="\n")

    def to_json(self) -> str:
        if self.names is None:
            words = text.numerals(self.array)
        else:
            words = [json.dumps(name) for name in self.names] + ["null"]
        height, width = self.array.shape
        head = {"version": text.JSON_VERSION, "width": width, "height": height, **self.about}
        return text.json_object(head, "states", text.json_rows(self.array, words)) + "\n"


def join(
    map: Map,
    kind: int = 47,
    *,
    glyphs: str | None = None,
    border: str | Iterable[str] = (),
    order: Order | None = None,
) -> States:
    """Join the cells typed as one of `glyphs`, or else the passable ones."""
    table = joins.state_table(kind)
    if order is not None:
        if kind != 16 or order not in get_args(Order):
            message = f"{quote(order)} is not an order for {kind} states."
            raise refusal(NOWHERE, "bad-option", message, "Use nesw or nwse, with --join 16.")
        table = bytes(joins.compact_number(state, order) for state in table)
    cells, findings = _select_cells(map, glyphs)
    states = joins.join_states(cells, cells, table, joins.parse_border(border))
    findings += cell_errors.misplaced(map, states, kind)
    about = {"join": kind, "order": order or "eight-bit"}
    return States(states, tuple(findings), about=about)


def classify(
    map: Map,
    rules: StrPath = "outline",
    *,
    glyphs: str | None = None,
    border: str | Iterable[str] = (),
    fill: Iterable[tuple[int, int]] = (),
    seed: int = 0,
) -> States:
    """Fill the outlines that `glyphs` draw, and name each cell's tile by a rules file."""
    return apply_rules(map, load_rules(rules), glyphs=glyphs, border=border, fill=fill, seed=seed)


def apply_rules(
    map: Map,
    rules: Rules,
    *,
    glyphs: str | None,
    border: str | Iterable[str],
    fill: Iterable[tuple[int, int]],
    seed: int,
) -> States:
    """Like `classify`, with rules that have been read already."""
    sides = joins.parse_border(border)
    fill_cells = [Cell(x, y) for x, y in fill]
    outline.require_fill_on_map(fill_cells, map)
    solid, findings = _select_cells(map, glyphs)
    parts = outline.flood(solid, sides, fill_cells)
    rule_numbers = outline.match_rules(parts, rules.table, sides)
    findings += rules.findings
    findings += find_leaks(solid, sides, fill_cells, map)
    findings += cell_errors.unmatched(map, rule_numbers, parts, rules.path)
    return States(_pick_names(rules, rule_numbers, seed), tuple(findings), names=rules.names)


def _pick_names(rules: Rules, rule_numbers: StateArray, seed: int) -> StateArray:
    """For each cell, one of its rule's tiles as a position in `rules.names`, or -1."""
    # Tiles count from 1 and NOTHING is 0, so a position is one less than its tile.
    tiles = {name: tile for tile, name in enumerate(rules.names, 1)}
    variants = {
        number: [Variant(tiles.get(tile.name, NOTHING), tile.weight) for tile in rule.tiles]
        for number, rule in enumerate(rules.rules)
    }
    picked = Choices(variants).pick(rule_numbers, seed=seed, salt="")
    return picked.astype(np.int16) - np.int16(1)


def _select_cells(map: Map, glyphs: str | None) -> tuple[Mask, list[Finding]]:
    """The cells that take part, and a warning if `glyphs` matches none."""
    if glyphs is None:
        return map.typed != VOID, []
    cells = joins.cells_of(map.glyphs, glyphs)
    if cells.any():
        return cells, []
    message = f"No cell is any of {quote(glyphs)}."
    remedy = 'Give --glyphs the characters of the map. Quote them, as in "#".'
    return cells, [warning(map.origin.at, "no-cells", message, remedy)]
