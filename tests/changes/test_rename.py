"""A rename finds every reference by the format's own rules, and offers what it cannot judge."""

import pytest

from asciimap import AsciimapError
from asciimap._changes.passages import rename_map
from asciimap._changes.rename import rename_room, unsure_strings
from asciimap._story.story import Story
from asciimap._workspace.workspace import Workspace

MAP = ':: M [map]\nH\nlegend:\nroom H "Hall"\nactor G "Ghost" at $ghost.room\n'
WIDGET = '<<widget "way">><<if visited(_args[1])>>[[_args[0]|_args[1]]]<</if>><</widget>>'


def story(story_format, body, script=""):
    twee = f':: StoryData\n{{"format": "{story_format}"}}\n:: Hall\n:: W [widget]\n{WIDGET}\n'
    return Workspace.from_texts(
        {"m.twee": MAP, "a.js": script, "s.twee": f"{twee}:: Start\n{body}"}
    )


def renamed(workspace, name="Ann's Room", **options):
    edits = rename_room(workspace, "M", "H", name, **{"with_passage": True} | options)
    return workspace.with_edits(edits)


@pytest.mark.parametrize(
    ("story_format", "before", "after"),
    [
        ("SugarCube", '<<way "Hall" "Hall">>', '<<way "Hall" "Ann\'s Room">>'),
        ("SugarCube", "<<goto Hall>>", '<<goto "Ann\'s Room">>'),
        ("SugarCube", "<a data-passage='Hall'>In</a>", "<a data-passage='Ann&#x27;s Room'>In</a>"),
        ("SugarCube", "<<= '[[In|Hall]]'>>", "<<= '[[In|Ann\\'s Room]]'>>"),
        ("SugarCube", '<<= "<<goto \\"Hall\\">>">>', '<<= "<<goto \\"Ann\'s Room\\">>">>'),
        ("SugarCube", '<<if previous() is "Hall">><</if>>', None),
        ("SugarCube", '<<switch passage()>><<case "Hall">><</switch>>', None),
        ("SugarCube", '<<if ["Hall"].includes(previous())>><</if>>', None),
        ("SugarCube", '<<if false>><<include "Hall">><</if>>', None),
        ("SugarCube", '<<set $to to "Hall">>[[On|$to]]<<if $to is "Hall">><</if>>', None),
        ("SugarCube", '<<set $ghost to {room: "Hall"}>><<if $ghost.room is "Hall">><</if>>', None),
        ("Harlowe", '(if: (history:) contains "Hall")[]', None),
        ("Harlowe", '(if: (history:)\'s last is "Hall")[] (if: (visited: "Hall"))[]', None),
        ("Harlowe", '(goto: (either: "Hall", "Start"))', None),
        ("Chapbook", '[if trail.includes("Hall")]\n{embed passage: "Hall"}', None),
        ("Snowman", '<% if (hasVisited("Hall")) story.show("Hall") %>', None),
    ],
)
def test_a_reference_follows(story_format, before, after):
    text = renamed(story(story_format, before)).world.passages["Start"].body
    assert text == (after or before.replace("Hall", "Ann's Room"))


def test_a_script_file_follows():
    script = 'onkeyup = () => { if (hasVisited("%s")) Engine.play("%s"); log("Hall"); };'
    after = renamed(story("SugarCube", "", script % ("Hall", "Hall")), "Den", also=[0])
    assert after.texts["a.js"] == script % ("Den", "Den")


def test_other_strings_are_offered_and_left_unless_ticked():
    body = '<<fade "%s">><<set $title to "%s">> The "Hall".'
    before = story("SugarCube", body % ("Hall", "Hall"))
    offered = unsure_strings(Story(before.world), before.world.map().rooms[0])
    assert [each.is_likely for each in offered] == [True, False]
    for also, names in [(None, ("Den", "Hall")), ([], ("Hall", "Hall")), ([1], ("Hall", "Den"))]:
        assert renamed(before, "Den", also=also).world.passages["Start"].body == body % names


def test_a_rename_that_would_break_a_link_is_refused():
    with pytest.raises(AsciimapError, match='A link in "Start" would no longer lead'):
        renamed(story("SugarCube", '<<goto `"Ha" + "ll"`>>'))


def test_a_script_follows_a_renamed_map():
    script = 'function look() { return asciimap.exits("%s", 0, 0), "M"; }'
    before = story("SugarCube", "", script % "M")
    assert before.with_edits(rename_map(before, "M", "Keep")).texts["a.js"] == script % "Keep"
