"""Where rooms lie, which style a draft has, and the drafting of a land."""

import re
from itertools import combinations, pairwise
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given

import asciimap
from asciimap._draft.connections import DraftedWay
from asciimap._draft.layout.rooms import lay_out
from asciimap._story.words.place_names import landmark_of, split_compass
from tests.draft.measures import count_tags, lying_as_said, measure, middles_of, without_labels
from tests.draft.stories import both_ways, story_of, without_record, world_of
from tests.draft.test_layout import STORIES, drafted, errors
from tests.support import picture, share_of_examples, write

ISLAND = (Path(__file__).parents[2] / "samples/island.twee").read_text()
LAWNS = [
    ("Gate", "North", "North Lawn"),
    ("North Lawn", "West", "Gate"),
    ("Gate", "South", "South Lawn"),
    ("South Lawn", "West", "Gate"),
    ("Gate", "West", "Wood"),
    ("Wood", "North", "Gate"),
    ("North Lawn", "North", "Wood"),
    ("South Lawn", "South", "Wood"),
    ("Wood", "East", "Wood"),
]


def land_of(story):
    return drafted(story, rooms="room", style="land")


def map_names(twee):
    return [map.name for map in asciimap.loads(twee).maps]


def chain(names):
    return [link for one, other in pairwise(names) for link in both_ways(one, "Go", other)]


@pytest.mark.parametrize("style", ["plan", "land"])
def test_a_way_that_bends_leads_to_a_corner_and_a_loop_is_not_drawn(style):
    twee = drafted(story_of(LAWNS), rooms="room", style=style)
    _, gate_x, gate_y = (middles := middles_of(twee))["Gate"]
    corners = {
        name: (np.sign(x - gate_x), np.sign(y - gate_y)) for name, (_, x, y) in middles.items()
    }
    assert corners == {"Gate": (0, 0), "North Lawn": (1, -1), "South Lawn": (1, 1), "Wood": (-1, 1)}
    assert not re.search(r"path (\w) \w+ \1\b", twee)


@pytest.mark.parametrize("style", ["plan", "land"])
@pytest.mark.parametrize("names", ["South Wing,East Wing,North Wing", "Ala sur,Ala este,Ala norte"])
def test_a_room_lies_where_its_name_says(style, names):
    links = [link for name in names.split(",") for link in both_ways("Hub", "Go", name)]
    middles = middles_of(drafted(story_of(links), rooms="room", style=style))
    south, east, north = (middles[name] for name in names.split(","))
    assert north[2] < east[2] < south[2]
    assert east[1] > max(north[1], south[1])


def test_a_small_land():
    links = [
        *both_ways("Farm", "East", "Mill"),
        ("Mill", "East", "Hill"),
        ("Hill", "West", "Mill"),
        ("Hill", "South", "Mill"),
    ]
    story = story_of(links)
    assert without_record(drafted(story, rooms="room")) == picture("""
        :: Around Farm [map]
        FFF..MMM..HHH
        FFF..MMM..HHH
        FFF..MMM..HHH
        legend:
        style land

        room F "Farm"
        room M "Mill"
        room H "Hill"

        path F east M west
        path M east H
        start F
        """)


@share_of_examples(0.15)
@given(STORIES)
def test_a_land_has_the_storys_ways_and_no_others(story):
    twee = land_of(story)
    found = measure(story, twee)
    assert (found.invented, found.dropped, errors(story, twee)) == (set(), set(), [])
    assert asciimap.draft(asciimap.loads(story), rooms="room", update=twee) == twee


def test_the_sample_lies_as_its_links_say_and_has_no_tags():
    twee = asciimap.draft(asciimap.loads(ISLAND))
    assert (set(lying_as_said(ISLAND, twee)), count_tags(twee)) == ({True}, 0)


def test_draft_says_why_it_chose_a_style_and_can_be_overruled(run):
    write("island.twee", ISLAND)
    assert 'style land, since places such as "Harbour"' in run("draft", "island.twee").stderr
    overruled = run("draft", "island.twee", "--style", "plan")
    assert ("style" in overruled.output, "\ndoor " in overruled.stdout) == (False, True)
    with pytest.raises(asciimap.AsciimapError, match="style cannot be"):
        asciimap.draft(asciimap.loads(ISLAND), style="atlas")


def test_a_world_that_no_grid_can_hold_is_a_land(run):
    pairs = combinations("ABCDEFG", 2)
    story = story_of([link for one, other in pairs for link in both_ways(one, "Go", other)])
    result = run("draft", write("story.twee", story), "--rooms", "room")
    assert "style land, since no door or corridor" in result.stderr
    assert count_tags(result.stdout) == 0


@pytest.mark.parametrize("by", ["tag", "prefix"])
def test_a_large_land_is_split_by_what_its_author_called_its_parts(by):
    regions = ("coast", "high_moor")
    names = [
        f"loc-{region}-{n}" if by == "prefix" else f"{n} {region}"
        for region in regions
        for n in range(21)
    ]
    story = story_of(chain(names))
    if by == "tag":
        story = re.sub(r"(coast|high_moor) \[room\]", r"\1 [room \1]", story)
    twee = land_of(story)
    assert map_names(twee) == ["Coast", "High moor" if by == "tag" else "High"]
    assert twee.count("\nstairs ") == 1


def test_a_large_land_with_no_such_names_is_split_by_its_roads():
    story = without_labels(world_of(110))
    twee = land_of(story)
    sizes = [len(map.rooms) for map in asciimap.loads(twee).maps]
    assert 5 <= min(sizes) <= max(sizes) <= 50
    assert twee.count("\nstairs ") <= 10
    found = measure(story, twee)
    assert (found.invented, found.dropped, errors(story, twee)) == (set(), set(), [])


def test_an_update_adds_to_a_land_as_a_land():
    links = [*both_ways("Farm", "East", "Mill")]
    first = land_of(story_of(links))
    grown = story_of([*links, *both_ways("Mill", "South", "Pond"), ("Mill", "Up", "Tower")])
    twee = asciimap.draft(asciimap.loads(grown), rooms="room", update=first)
    assert without_record(twee).partition("legend:")[0] == picture("""
        :: Around Farm [map]
        FFF..MMM..TTT
        FFF..MMM..TTT
        FFF..MMM..TTT
        .............
        .............
        .....PPP.....
        .....PPP.....
        .....PPP.....
        """)
    assert "path M south P north\npath M up T one-way" in twee
    with pytest.raises(asciimap.AsciimapError, match="is a land"):
        asciimap.draft(asciimap.loads(grown), rooms="room", update=first, style="plan")


@pytest.mark.parametrize(
    ("style", "row"),
    [("plan", [2, 2, 2, 1, 1, 1]), ("land", [2, 2, 2, 0, 0, 1, 1, 1]), ("chart", [1, 1, 1])],
)
def test_rooms_can_be_laid_out_with_no_story(style, row):
    way = DraftedWay("Hall", "Den", "west", "east", is_one_way=False)
    assert lay_out(["Hall", "Den"], [way], style).cells[0].tolist() == row


@pytest.mark.parametrize(
    ("name", "landmark"),
    [
        ("Forest hut", "house"),
        ("darkForest2", "forest"),
        ("Torre del bosque", "tower"),
        ("Tavern kitchen", "room"),
        ("Тёмный лес", "forest"),
        ("Portrait", None),
    ],
)
def test_what_a_name_says_that_a_place_is(name, landmark):
    assert landmark_of(name) == landmark


def test_the_compass_word_of_a_name():
    names = ["North of the House", "HouseSouthWest", "Puerta sur", "Pont sur Oise", "Westminster"]
    assert [split_compass(name)[0] for name in names] == ["north", "southwest", "south", None, None]
    assert split_compass(names[0])[1] == split_compass(names[1])[1] == "house"
