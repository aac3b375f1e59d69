"""Which passages become rooms and scenes."""

import json
from pathlib import Path

import pytest

import asciimap
from tests.draft.measures import ways_of
from tests.draft.stories import without_record
from tests.support import SAMPLES, picture, write

MANOR = picture("""
    :: StoryData
    {"format": "SugarCube", "start": "Title"}
    :: StoryMenu
    [[Inventory]]
    :: Inventory
    <<return>>
    :: Title
    [[Begin->Porch]] [[Credits]]
    :: Credits
    [[Title]]
    :: Porch
    [[Knock]]
    :: Knock
    [[Hall]]
    :: Hall
    [[Kitchen]] [[Grandfather clock]] [[Talk to the butler]] <<include "Hall exits">>
    :: Hall exits
    <<link "Go west">><<set $x to 1>><<goto "Ossuary">><</link>>
    :: Grandfather clock
    [[Hall]]
    :: Talk to the butler
    [[Ask about the will]] [[Hall]]
    :: Ask about the will
    [[Talk to the butler]]
    :: Kitchen
    [[Hall]] [[Eat the pie]]
    :: Eat the pie
    You die. [[Play again->Title]]
    :: Ossuary
    [[Back->Hall]]
    """)
TALE = ":: Start\n[[Fight]] [[Flee]]\n:: Fight\n[[Again?->Start]]\n:: Flee\n[[Hide]]\n:: Hide\n"


def rooms_and_scenes(twee):
    maps = json.loads(asciimap.convert(asciimap.loads(twee), "json"))["maps"]
    return {room["name"]: room.get("scenes", []) for map in maps for room in map["rooms"]}


def test_places_scenes_menus_and_endings(run):
    result = run("draft", write("s.twee", MANOR))
    assert rooms_and_scenes(result.stdout) == {
        "Porch": ["Knock"],
        "Hall": ["Grandfather clock", "Talk to the butler", "Ask about the will"],
        "Kitchen": [],
        "Ossuary": [],
    }
    _, walks, _ = ways_of(result.stdout)
    assert {(a, b) for a, _, b in walks if "Porch" in (a, b)} == {("Porch", "Hall")}
    assert ("Hall", "West", "Ossuary") in walks
    assert "start P" in result.stdout
    assert all(words in result.stderr for words in ("4 rooms", '"Eat the pie"', "--rooms TAG"))
    assert asciimap.check(asciimap.loads(MANOR + result.stdout)) == []


@pytest.mark.parametrize(
    "link",
    [
        '(link: "Go north")[(set: $x to 1)(go-to: "Attic")]',
        '(link-goto: "North", "Attic")',
        '(click-goto: "north door", "Attic")',
        "{link to: 'Attic', label: 'North'}",
        '<a data-passage="Attic">North</a>',
        "[[Attic<-Take the door to the north]]",
    ],
)
def test_links_made_by_macros(link):
    twee = asciimap.draft(asciimap.loads(f":: Start\n{link}\n:: Attic\n[[Start]]"))
    assert ways_of(twee)[1] == {("Start", "North", "Attic"), ("Attic", "South", "Start")}


def test_a_branching_tale_gets_advice_and_no_plan(run):
    result = run("draft", write("s.twee", TALE), "-o", "map.twee", "--style", "plan")
    assert (result.exit_code, "--all" in result.stderr, Path("map.twee").exists()) == (
        2,
        True,
        False,
    )
    assert set(rooms_and_scenes(run("draft", "s.twee", "--all").stdout)) == {
        "Start",
        "Fight",
        "Flee",
        "Hide",
    }


def test_the_station_gets_the_rooms_that_its_own_map_has():
    drawn = asciimap.load(SAMPLES / "station").maps
    twee = asciimap.draft(asciimap.load(SAMPLES / "station/story.twee"))
    drafted = asciimap.loads(twee).maps
    assert {r.passage for map in drafted for r in map.rooms} == {
        r.passage for map in drawn for r in map.rooms
    }


def test_rooms_by_tag(run):
    story = MANOR.replace(":: Hall\n", ":: Hall [place]\n").replace(":: Porch", ":: Porch [place]")
    path = write("s.twee", story)
    assert set(rooms_and_scenes(run("draft", path, "--rooms", "place").stdout)) == {"Hall", "Porch"}
    assert 'Did you mean "place"?' in run("draft", path, "--rooms", "places").stderr


def test_it_runs_again_in_the_storys_folder_and_keeps_an_edited_map(run):
    story = write("src/s.twee", MANOR)
    assert [run("draft", "src", "-o", "src/map.twee").exit_code for _ in range(2)] == [0, 0]
    map = write(
        "src/map.twee",
        edited := Path("src/map.twee").read_text().replace("\nroom", "\n// mine\nroom"),
    )
    result = run("draft", "src", "-o", map)
    assert (result.exit_code, "--update" in result.stderr, map.read_text()) == (2, True, edited)
    assert run("draft", story, "-o", story, "--force").exit_code == 2
    for flags in ([], ["--update"]):
        assert run("draft", "src", "-o", story, *flags).exit_code == 2
    assert story.read_text() == MANOR


def drafted(story):
    return without_record(asciimap.draft(asciimap.loads(story)))


@pytest.mark.parametrize(
    "back",
    [
        "<<return>>",
        '<<back "Leave">>',
        "[[Leave|previous()]]",
        '(link-undo: "Leave")',
        '(link-goto: "Leave", (history:)\'s last)',
        "{back link}",
    ],
)
def test_a_back_link_is_a_way_out(back):
    story = f":: Start\n[[North->Study]] [[East->Vault]]\n:: Study\n{back}\n:: Vault\n"
    assert [line for line in drafted(story).splitlines() if "one-way" in line] == [
        "door s V one-way"
    ]


def test_one_compass_choice_makes_no_places_of_a_tale():
    story = TALE.replace("[[Flee]]", "[[Flee]] [[Head north->Lost]]") + ":: Lost\n[[Despair]]\n"
    assert "style chart" in drafted(story + ":: Despair\n")


def test_exits_written_with_widgets_are_followed():
    story = picture("""
        :: Widgets [widget]
        <<widget "exit">><<link _args[0] _args[1]>><</link>><</widget>>
        <<widget "descend">>[[Down->Cellar]]<</widget>>
        <<widget "bar">>[[Satchel]]<</widget>>
        <<widget "say">>_args[0]<</widget>>
        :: Start
        <<exit "North" "Study">> <<bar>> <<say "Cellar">>
        :: Study
        <<exit 'South' Start>> <<exit "East" "Vault">> <<bar>>
        :: Vault
        <<exit "West" "Study">> <<descend>> <<bar>>
        :: Cellar
        [[Up->Vault]] <<bar>>
        :: Satchel
        <<return>>
        """)
    plain = picture("""
        :: Start
        [[North->Study]]
        :: Study
        [[South->Start]] [[East->Vault]]
        :: Vault
        [[West->Study]] [[Down->Cellar]]
        :: Cellar
        [[Up->Vault]]
        """)
    assert drafted(story) == drafted(plain)


def test_a_widget_gives_its_links_once_however_often_it_is_called():
    story = f":: W [widget]\n<<widget a>>{'[[North->Study]]' * 300}<</widget>>\n"
    story += f":: Start\n{'<<a>>' * 300}\n:: Study\n[[South->Start]]\n"
    assert rooms_and_scenes(drafted(story)) == {"Start": [], "Study": []}


def test_a_link_in_a_chapbook_footer_is_no_scene():
    story = ':: Start\nconfig.footer.left: "[[Diary]]"\n--\n[[North->Study]]\n'
    story += ":: Study\n[[South->Start]]\n:: Diary\n{back link}\n"
    assert rooms_and_scenes(drafted(story)) == {"Start": [], "Study": []}


@pytest.mark.parametrize("name", ["map.png", "map.SVG", "map.html"])
def test_a_draft_is_not_saved_as_another_kind_of_file(run, name):
    result = run("draft", write("story.twee", MANOR), "-o", name)
    assert (result.exit_code, "-o map.twee" in result.stderr) == (2, True)
    assert not Path(name).exists()
