"""The rules that the minimap has too. `tests/web/minimap` runs the same files of cases."""

import json

import msgspec
import pytest

import asciimap
from asciimap._formats.json_writer import describe_condition
from asciimap._model.color import rgb
from asciimap._render.colors import contrast, mix, readable_on
from asciimap._story.moments import game_state, position_named
from asciimap._story.story import Story
from asciimap._syntax.entry_parser import parse_entry
from tests.support import ROOT

CONDITIONS = json.loads((ROOT / "tests/cases/conditions.json").read_text("utf-8"))
COLORS = json.loads((ROOT / "tests/cases/colors.json").read_text("utf-8"))
WHEREABOUTS = json.loads((ROOT / "tests/cases/whereabouts.json").read_text("utf-8"))


@pytest.mark.parametrize("case", CONDITIONS["cases"], ids=lambda case: case["text"])
def test_a_condition(case):
    condition = parse_entry(f"reveal when {case['text']}").condition
    assert (
        msgspec.json.decode(msgspec.json.encode(describe_condition(condition))) == case["condition"]
    )
    state = game_state(CONDITIONS["variables"], CONDITIONS["visited"])
    assert state.satisfies(condition) == case["holds"]


@pytest.mark.parametrize("case", COLORS, ids=lambda case: f"{case['ink']} on {case['behind']}")
def test_a_colour_on_another(case):
    behind, ink, mixed, readable = (
        rgb(int(case[key][1:], 16)) for key in ("behind", "ink", "mixed", "readable")
    )
    assert round(contrast(ink, behind), 2) == case["contrast"]
    assert (mix(behind, ink, 0.2), readable_on(behind, [ink])) == (mixed, readable)


@pytest.mark.parametrize("case", WHEREABOUTS["cases"], ids=lambda case: case["name"])
def test_where_a_variable_says(case):
    text = ""
    for index, rooms in enumerate(WHEREABOUTS["floors"]):
        text += f":: Floor {index} [map]\nKLM\nlegend:\n"
        for glyph, names in zip("KLM", rooms, strict=True):
            text += f'room {glyph} "{names["room"]}" passage="{names["passage"]}"\n'
    passages = {names["passage"] for rooms in WHEREABOUTS["floors"] for names in rooms}
    story = Story(asciimap.loads(text + "".join(f":: {name}\nText.\n" for name in passages)))
    at = position_named(story, case["value"], case["ownMap"])
    assert (at and {"map": at.map_index, "x": at.cell.x}) == case["found"]
