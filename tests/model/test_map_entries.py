"""The entries that are about a whole map: style, picture, player, ending and ignore."""

import json

import pytest

import asciimap
from asciimap._changes.rename import rename_room
from asciimap._editor.fields import read_fields, write_entry
from asciimap._formats.json_writer import write_json
from asciimap._story.private import without_private_passages
from asciimap._story.story import Story
from asciimap._syntax.entry_parser import parse_entry
from asciimap._workspace.workspace import Workspace

ENTRIES = [
    "style land",
    'picture "island.png"',
    "player at $location",
    'ending "Harbour" "Away on the tide"',
    'ending "Drowned"',
    'ignore "Debug room" "Drowned"',
]
ISLAND = ':: Island [map]\nT.H\nlegend:\nroom T "Tavern"\nroom H "Harbour"\npath T H\n'
MAP = ISLAND + "\n".join(ENTRIES)
STORY = f"""{MAP}

:: StoryData
{{"format": "SugarCube", "start": "Tavern"}}

:: Tavern
<<set $location to "Harbour">> [[Harbour]] [[Drowned]]

:: Harbour
[[Tavern]]

:: Drowned

:: Debug room
"""


def test_they_go_to_json_and_back():
    text = write_json(asciimap.loads(MAP).maps)
    assert dict(list(json.loads(text)["maps"][0].items())[-5:]) == {
        "style": "land",
        "picture": "island.png",
        "player": "location",
        "endings": [
            {"passage": "Harbour", "label": "Away on the tide"},
            {"passage": "Drowned", "label": None},
        ],
        "ignored": ["Debug room", "Drowned"],
    }
    assert write_json(asciimap.loads(text).maps) == text


def test_a_plan_says_nothing_of_its_style():
    plain, said = (asciimap.loads(ISLAND + entry).maps for entry in ("", "STYLE Plan"))
    assert write_json(plain) == write_json(said)


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        ("style lands", 'Did you mean "land"?'),
        ("style", "expected plan, land or chart"),
        ("style land\nstyle chart", "already has a style"),
        ("picture island.png", 'picture "island.png"'),
        ("player $location", "player at $location"),
        ('ending "A"\nending "A" "B"', 'already has the ending "A"'),
        ('ignore ""', "The name is empty"),
    ],
)
def test_a_mistake_is_explained(run, tmp_path, entries, message):
    (tmp_path / "map.twee").write_text(ISLAND + entries)
    assert message in run("check", "map.twee").output


def test_check_knows_their_passages_and_variables(run, tmp_path):
    mistyped = STORY.replace("at $location", "at $place").replace('"Drowned"', '"Drownd"')
    (tmp_path / "story.twee").write_text(mistyped)
    output = run("check", "story.twee").output
    assert (output.count("unknown-passage"), output.count("unknown-variable")) == (2, 1)


def test_they_follow_a_renamed_passage():
    workspace = Workspace.from_texts({"story.twee": STORY})
    edits = rename_room(workspace, "Island", "H", "Quay", with_passage=True)
    assert workspace.with_edits(edits).documents["story.twee"].text == STORY.replace(
        "Harbour", "Quay"
    )


def test_a_private_passage_is_neither_an_ending_nor_named():
    world = asciimap.loads(STORY.replace(":: Drowned", ":: Drowned [Twine.private]"))
    assert "Drowned" not in write_json(without_private_passages(Story(world)).maps)


@pytest.mark.parametrize("line", ENTRIES)
def test_the_editor_writes_what_it_read(line):
    assert write_entry(read_fields(parse_entry(line), line)) == line
