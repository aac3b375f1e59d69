"""An update adds only what the story has gained, and follows renamed passages."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import asciimap
from asciimap._changes.rooms import delete_room
from asciimap._syntax.twee import write_name
from asciimap._workspace.workspace import Workspace
from tests.draft.stories import both_ways, story_of, without_record
from tests.draft.test_layout import STORIES, drafted
from tests.player import extwee
from tests.support import picture, write

STORY = picture("""
    :: StoryData
    {"start": "Hall"}
    :: Hall [room]
    Dust lies thick on every portrait. [[East->Kitchen]] [[Down->Cellar]]
    :: Kitchen [room]
    A pot still simmers over the embers, and nobody has come to stir it.
    [[West->Hall]] [[East->Larder]] [[Sniff]]
    :: Larder [room]
    Hams hang from iron hooks. [[West->Kitchen]]
    :: Cellar [room]
    Water drips somewhere in the dark. [[Up->Hall]]
    :: Sniff
    Onions, and something far worse. [[Kitchen]]
    """)
FIRST = drafted(STORY)


def updated(story, twee):
    return drafted(story, rooms="room", update=twee)


def without_line(twee, start):
    shorter, count = re.subn(rf"^{re.escape(start)}.*\n", "", twee, flags=re.MULTILINE)
    assert count == 1
    return shorter


def without_room(twee, name):
    workspace = Workspace.from_texts({"map.twee": twee})
    map = next(map for map in workspace.world.maps if name in [room.name for room in map.rooms])
    return workspace.with_edits(delete_room(workspace, map.name, name)).texts["map.twee"]


def added_lines(old, new):
    return [line for line in without_record(new).splitlines() if line not in old.splitlines()]


@pytest.mark.parametrize(
    "edited",
    [
        without_room(FIRST, "Larder"),
        without_room(FIRST, "Kitchen"),
        without_line(FIRST, "door K L"),
        without_line(FIRST, "scene"),
        without_line(FIRST, "stairs"),
        FIRST.replace("door K L", "door K L one-way"),
        re.sub(r":: Lower floor[^:]*:[^:]*", "", re.sub(r"stairs.*\n", "", FIRST)),
        FIRST[FIRST.index(":: asciimap") :],
    ],
    ids=["room", "middle room", "door", "scene", "stairs", "way back", "floor", "every floor"],
)
@pytest.mark.parametrize("line_break", ["\n", "\r\n"])
def test_what_the_author_deleted_stays_deleted(run, edited, line_break):
    assert edited != FIRST
    map = write("map.twee", edited.replace("\n", line_break))
    before = map.read_bytes()
    assert run("draft", write("s.twee", STORY), "-o", map, "--update").exit_code == 0
    assert map.read_bytes() == before


@settings(max_examples=30)
@given(STORIES, st.data())
def test_no_deleted_way_comes_back(story, data):
    lines = drafted(story).splitlines(keepends=True)
    is_way = re.compile("door|path|stairs").match
    edited = "".join(line for line in lines if not (is_way(line) and data.draw(st.booleans())))
    assert updated(story, edited) == edited


def test_what_is_gained_is_added_once_beside_what_was_deleted():
    story = STORY.replace("[[West->Kitchen]]", "[[West->Kitchen]] [[North->Yard]]")
    story += ":: Yard [room]\n[[South->Larder]]\n"
    new = updated(story, without_line(FIRST, "door K L"))
    assert "door L Y" in new and "door K L" not in new
    assert "Yard" not in without_record(updated(story, without_room(new, "Yard")))
    assert "Larder" not in without_record(updated(story, without_room(FIRST, "Larder")))


def test_a_reworded_link_is_no_gain_but_another_link_is():
    edited = without_line(FIRST, "door K L")
    assert added_lines(edited, updated(STORY.replace("East->Larder", "Larder"), edited)) == []
    story = STORY.replace("[[Sniff]]", "[[Sniff]] [[North->Larder]]")
    assert added_lines(edited, updated(story, edited)) == ["path K north L one-way"]


def test_a_map_with_no_record_gets_one():
    assert updated(STORY, without_record(FIRST)) == FIRST


def test_a_room_whose_line_is_deleted_comes_back_with_its_ways():
    new = updated(STORY, without_line(without_room(FIRST, "Larder"), '{"passage": "Larder"'))
    assert 'room L "Larder"' in new and "door K L\n" in new


def test_a_gain_on_the_map_of_another_file_waits_for_its_update(run):
    story = write("s.twee", story_of(both_ways("A", "East", "B"), rooms=["C"]))
    write("c.twee", ':: One [map]\nC\nlegend:\nroom C "C"\n')
    other = write("ab.twee", ':: Two [map]\nAB\nlegend:\nroom A "A"\nroom B "B"\n')
    run("draft", story, other, "-o", "c.twee", "--update")
    run("draft", story, "c.twee", "-o", other, "--update")
    assert "door A B" in other.read_text()


def test_the_record_is_no_part_of_the_story():
    def findings(twee):
        return [(f.rule, f.message) for f in asciimap.check(asciimap.loads(f"{STORY}\n{twee}"))]

    assert findings(FIRST) == findings(without_record(FIRST))
    assert "draft" not in without_record(drafted(f"{STORY}\n{FIRST}", all=True))


def test_a_line_added_to_the_end_of_a_draft_is_kept_and_reported():
    new = updated(STORY.replace("Hams", "Geese"), FIRST + 'mark H ! "Rug"\n')
    (finding,) = asciimap.loads(new).findings
    assert finding.at.excerpt == 'mark H ! "Rug"' and "Move it up" in finding.remedy


def test_the_record_survives_a_compiler(run):
    edited = without_room(FIRST, "Larder")
    story = STORY.replace('{"start"', '{"ifid": "D674C58C-DEFA-4F70-B7A2-27742230C0FC", "start"')
    page = extwee(write("all.twee", f":: StoryTitle\nInn\n{story}\n{edited}"), "sugarcube-2.31.1")
    new = asciimap.draft(asciimap.load(page), rooms="room", update=without_record(edited))
    assert "Larder" not in without_record(new)
    findings = asciimap.check(asciimap.load(page, write("map.twee", edited)))
    assert not [finding for finding in findings if "record" in finding.message]


@pytest.mark.parametrize("output", ["out.twee", "out"])
def test_a_build_leaves_the_record_out(run, output):
    assert run("build", write("s.twee", STORY), write("m.twee", FIRST), "-o", output).exit_code == 0
    text = Path("out/m.twee" if output == "out" else output).read_text()
    assert "Lower floor" in text and "fingerprint" not in text


def test_the_record_holds_nothing_that_twine_or_a_compiler_acts_on():
    story = STORY + f":: {write_name('[[a]] $$ <<b>> &amp; (c:)')} [room]\nOdd.\n"
    _, record = drafted(story).split("[asciimap-draft]")
    assert "amp" in record and set(record).isdisjoint("[]$<>&(")
    assert updated(story, drafted(story)) == drafted(story)


def test_renamed_passages_keep_their_rooms(run):
    def renamed(text):
        for old, new in {"Kitchen": "Galley", "Cellar": "Vault", "Sniff": "Smell"}.items():
            text = text.replace(old, new)
        return text

    edited = without_line(FIRST, "door K L").replace(
        "door H K", 'door H K locked until visited "Sniff"'
    )
    map = write("map.twee", edited)
    story = write("s.twee", renamed(STORY).replace("stir it", "taste it"))
    result = run("draft", story, "-o", map, "--update")
    assert without_record(map.read_text()) == without_record(renamed(edited))
    assert result.stderr.startswith('Followed 3 renames: "Cellar" to "Vault"')


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ('L "Larder"', 'L "Cold room" passage="Larder"', 'room L "Cold room" passage="Pantry"'),
        ('L "Larder"', 'L "Larder" passage="Larder"', 'room L "Pantry"'),
        ('K "Kitchen"', 'K "Pantry" passage="Kitchen"', 'room L "Larder" passage="Pantry"'),
    ],
)
def test_a_rename_respects_the_authors_names(old, new, expected):
    edited = FIRST.replace(old, new)
    assert added_lines(edited, updated(STORY.replace("Larder", "Pantry"), edited)) == [expected]


def test_a_deleted_room_stays_deleted_under_a_new_name():
    edited = without_room(FIRST, "Larder")
    assert added_lines(edited, updated(STORY.replace("Larder", "Pantry"), edited)) == []


@pytest.mark.parametrize(
    "story",
    [
        STORY.replace("Hams hang from iron hooks", "The shelves are bare"),
        STORY + ":: Copy\nHams hang from iron hooks.\n",
    ],
    ids=["other text", "two alike"],
)
def test_a_rename_is_not_guessed(story):
    new = updated(story.replace("Larder", "Pantry"), FIRST)
    assert 'room L "Larder"\n' in new and 'room P "Pantry"\n' in new
