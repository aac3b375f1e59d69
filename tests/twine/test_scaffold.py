"""Scaffolded passages. test_minimap.py compiles and plays them."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import asciimap
from tests.model.test_conditions import MANOR
from tests.player import FAMILIES
from tests.strategies import legend_maps
from tests.support import SAMPLES, picture, write

STORY_RULES = {"link-through-wall", "wrong-direction", "missing-passage", "missing-link"}


@pytest.mark.parametrize(("name", "joint"), [("Harlowe", "->"), ("Explorer", "|"), ("Other", "|")])
def test_only_the_missing_rooms_in_the_storys_syntax(run, name, joint):
    story = f':: StoryData\n{{"format": "{name}"}}\n:: Gallery\n:: Vault\n'
    printed = run("scaffold", write("s.twee", story), SAMPLES / "keep.twee").stdout
    assert printed.startswith(":: Great Hall\n")
    assert printed.endswith(f"[[South{joint}Gallery]]\n\n")
    assert printed.count("::") == 1


def test_corridors_are_followed():
    text = 'A00\nx0B\nlegend:\nroom A "Attic"\nroom B "Bay"\ndoor 0,0 east\ndoor 2,1 north secret'
    assert asciimap.scaffold(asciimap.loads(text)).endswith(
        picture("""
        :: Attic
        Attic

        [[East->Bay]] <!-- secret -->

        :: Bay
        Bay

        [[North->Attic]] <!-- secret -->

        """)
    )


def test_a_corridor_to_several_rooms_gets_a_passage_and_keeps_each_lock():
    story = asciimap.scaffold(
        asciimap.loads(
            picture("""
            :: Hall [map]
            LL.CC
            00000
            ..H..
            legend:
            room L "Library"
            room C "Crypt"
            room H "Hall"
            door 2,2 north
            door 0,0 south
            door 4,0 south locked="key"
            item L "key"
            start H
            """)
        )
    )
    assert asciimap.check(asciimap.loads(story)) == []
    assert story.endswith(
        picture("""
        :: Hall
        Hall

        [[North->Hall (map) corridor 1]]

        :: Hall (map) corridor 1
        A corridor

        [[North to Library->Library]]
        <<if $hasKey>>[[North to Crypt->Crypt]]<</if>>
        [[South to Hall->Hall]]

        """)
    )


@pytest.mark.parametrize("sample", ["cave.txt", "keep.twee", "station/maps.twee"])
@pytest.mark.parametrize("story_format", FAMILIES)
def test_a_lone_map_becomes_a_clean_story(sample, story_format):
    source = asciimap.load(SAMPLES / sample)
    story = asciimap.loads(asciimap.scaffold(source, story_format=story_format))
    # The station's conditions read variables, which are left for the author to set.
    unset = ["unknown-variable", "never-opens", "unreachable-ending"]
    assert asciimap.check(story, ignore=unset if "station" in sample else []) == []
    assert [map.rows() for map in story.maps] == [map.rows() for map in source.maps]
    assert asciimap.scaffold(story) == ""


@given(legend_maps(), st.sampled_from(FAMILIES))
def test_scaffolded_links_never_break_a_rule(text, story_format):
    story = asciimap.scaffold(asciimap.loads(text), story_format=story_format)
    assert not [f for f in asciimap.check(asciimap.loads(story)) if f.rule in STORY_RULES]


def test_it_never_overwrites(run):
    assert run("scaffold", SAMPLES / "keep.twee", "-o", write("s.twee", ":: Mine")).exit_code == 2


def test_a_way_into_a_secret_room_has_a_comment():
    text = picture("""
        HS.T
        legend:
        room H "Hall"
        room S "Shrine" secret
        room T "Tomb" secret
        door H S
        stairs H "Tomb"
        """)
    story = asciimap.scaffold(asciimap.loads(text))
    assert "[[East->Shrine]] <!-- secret -->\n[[Stairs to Tomb->Tomb]] <!-- secret -->\n" in story
    assert "[[West->Hall]]\n" in story and "[[Stairs to Hall->Hall]]\n" in story


def test_two_floors_that_each_have_stairs_draw_a_warning(run):
    floor = ':: {0} [map]\nSH\nlegend:\nroom S "Stairs"\nroom H "{0} hall"\ndoor S H\n'
    result = run("scaffold", write("m.twee", floor.format("Upper") + floor.format("Lower")))
    assert (result.exit_code, result.stdout.count(":: Stairs\n")) == (0, 1)
    assert "m.twee:10:8: warning shared-passage" in result.stderr
    assert '2 rooms on "Upper" and "Lower" share the passage "Stairs"' in result.stderr


def test_rooms_that_are_given_one_passage_on_purpose_draw_no_warning(run):
    text = 'AB\nlegend:\nroom A "Attic" passage="Dark"\nroom B "Bay" passage="Dark"\ndoor A B'
    assert run("scaffold", write("m.txt", text)).stderr == ""


@pytest.mark.parametrize("line_break", ["\n", "\r\n"])
@pytest.mark.parametrize("legend", ["", 'legend:\n// Mind the well.\nroom 0,0 "Well"\n'])
def test_a_lone_map_keeps_all_that_is_around_it(run, legend, line_break):
    kept = [
        "Notes for chapter one.\n",
        ":: StoryTitle\nThe Well\n",
        ':: Cave [big map] {"position":"10,20"}\n',
        legend,
        ":: Style [stylesheet]\np { top: 0 }\n",
        ":: Draft [map]\nTo be drawn, some rainy day.\n",
        ':: MapDefaults\n{"color": "red"}\n',
    ]
    text = "\ufeff" + "".join([*kept[:3], "00\n", *kept[3:]]).replace("\n", line_break)
    assert run("scaffold", write("m.twee", text), "-o", "story.twee").exit_code == 0
    story = Path("story.twee").read_bytes().decode()
    assert [story.count(part) for part in kept if part] == [1] * len(list(filter(None, kept)))
    assert run("check", "story.twee").exit_code == 0


def test_a_map_beside_other_passages_is_not_copied(run):
    printed = run("scaffold", write("m.twee", ":: Intro\nHello\n"), SAMPLES / "keep.twee").stdout
    assert printed.startswith(":: Great Hall") and "Intro" not in printed and "[map]" not in printed


MAZE = picture("""
    +--+--+--+
    |S  *   E|
    +--+--+--+
    """)


@pytest.mark.parametrize(
    "legend", ["", 'legend:\nroom 1,0 "Well"\nmark 0,0 ! "Draught"\n', "legend:\nstart 2,0\n"]
)
def test_a_maze_keeps_its_marks_and_its_start(legend):
    def features(world):
        (map,) = json.loads(asciimap.convert(world, "json"))["maps"]
        return map["marks"], map["start"], map["walls"]

    maze = asciimap.loads(MAZE + legend)
    assert features(maze)[0]
    assert features(asciimap.loads(asciimap.scaffold(maze))) == features(maze)


def test_running_again_needs_no_flag_until_the_story_is_edited(run):
    command = ("scaffold", SAMPLES / "keep.twee", "-o", "story.twee")
    run(*command)
    first = Path("story.twee").read_bytes()
    assert (run(*command).exit_code, Path("story.twee").read_bytes()) == (0, first)
    edited = first + b"A day's writing.\n"
    write("story.twee", edited)
    assert (run(*command).exit_code, Path("story.twee").read_bytes()) == (2, edited)
    assert (run(*command, "--force").exit_code, Path("story.twee").read_bytes()) == (0, first)


@pytest.mark.parametrize("is_new_story", [True, False])
def test_running_again_with_the_output_among_the_sources_changes_nothing(run, is_new_story):
    write("src/keep.twee", (SAMPLES / "keep.twee").read_text() + ("" if is_new_story else ":: A"))
    command = ("scaffold", "src", "-o", "src/more.twee")
    run(*command)
    first = Path("src/more.twee").read_bytes()
    assert (run(*command).exit_code, Path("src/more.twee").read_bytes()) == (0, first)


@pytest.mark.parametrize("story_format", FAMILIES)
def test_paths_scenes_and_conditions_are_scaffolded(story_format):
    story = asciimap.scaffold(
        asciimap.loads(MANOR + "path P in P out\n"), story_format=story_format
    )
    world = asciimap.loads(story)
    rules = {finding.rule for finding in asciimap.check(world)}
    assert rules - {"never-opens"} == {"unknown-variable", "unknown-passage"}
    assert world.passages["Kitchen"].tags == ("kitchen",)
    assert "Southeast" in world.passages["Kitchen"].body
    assert "Kitchen" not in world.passages["Crypt"].body
    assert all(word in world.passages["Porch"].body for word in ("In", "Out"))
    is_guarded = any(exit.condition for exit in asciimap.links(world) if exit.source == "Hall")
    assert is_guarded != ("<!-- has a condition in the legend -->" in world.passages["Hall"].body)
    assert "Hall" in world.passages["Grandfather clock"].body
    assert asciimap.scaffold(world) == ""
