"""How a land is drawn."""

import re
from typing import get_args
from xml.etree import ElementTree

import pytest

import asciimap
from asciimap import View
from asciimap._render.land.sprites import SPRITES
from asciimap._story.words.vocabulary import Landmark
from tests.render.test_themes import THEMES
from tests.support import write

LAND = """\
:: Vale [map]
FFF..VVV..TTT
FFF..VVV..TTT
FFF..VVV..TTT
.............
.............
.....CCC.....
.....CCC.....
.....CCC.....
legend:
style land
room F "Forest"
room V "Village"
room T "Tower"
path F east V west
path V east T west locked="iron key"
item F "iron key"
start V
room C "Cave" secret
path V south C north
"""
WITHOUT_SECRET = LAND.partition('room C "Cave"')[0].replace("CCC", "...")


def svg_of(text, **view):
    return asciimap.render_svg(asciimap.loads(text), View(**view))


def test_every_landmark_has_a_drawing():
    assert set(get_args(Landmark)) <= SPRITES.keys()


@pytest.mark.parametrize("theme", [*THEMES, "auto"])
def test_places_have_landmarks_and_no_walls_and_all_that_is_used_is_defined(theme):
    svg = svg_of(LAND, theme=theme, spoilers=True, route=("F", "T"))
    elements = list(ElementTree.fromstring(svg).iter())
    ids = [each.get("id") for each in elements if each.get("id")]
    used = {each.get("href")[1:] for each in elements if each.get("href")}
    assert used <= set(ids)
    assert {"forest", "town", "tower", "cave", "pine"} <= {name.split("-")[-1] for name in used}
    assert {each.get("d") for each in elements if each.get("class") == "walls"} == {""}


def test_a_secret_leaves_no_trace():
    assert svg_of(LAND) == svg_of(WITHOUT_SECRET)


def test_nothing_grows_on_a_place_or_a_road():
    country = re.search(r'class="country">(.*?)</g>', svg_of(LAND))[1]
    spots = [(int(x), int(y)) for x, y in re.findall(r"translate\((-?\d+) (-?\d+)\)", country)]
    assert len(spots) > 30
    assert [(x, y) for x, y in spots if 0 < x < 325 and 33 < y < 45] == []
    assert [(x, y) for x, y in spots if 0 < y < 75 and 0 < x < 325 and x % 125 < 75] == []


def test_rooms_that_touch_are_a_building():
    text = 'HHKK..W\nlegend:\nstyle land\nroom H "Hall"\nroom K "Den"\nroom W "Well"\ndoor H K'
    svg = svg_of(text)
    assert (svg.count('class="landmark"'), svg.count('class="door"')) == (1, 1)
    assert re.search(r'<path d="M[^"]+" class="walls"', svg)


@pytest.mark.parametrize(
    "view", [{"crop": (4, 1, 3, 2)}, {"block_width": 40, "block_height": 12}, {"grid": True}]
)
def test_any_view_of_it_can_be_drawn(view):
    assert 'data-room="Village"' in svg_of(LAND, **view)


def test_in_the_terminal(run):
    lines = run("render", write("vale.twee", LAND)).stdout.splitlines()
    top = next(n for n, line in enumerate(lines) if "╭" in line)
    assert lines[top + 1].startswith("│    ♠♣♠    │")
    assert re.search(r"├┄+┤.*Village.*├┄+■1┄+┤", lines[top + 3])
