"""What a draft calls its rooms, its floors and its map."""

import pytest

import asciimap
from tests.draft.stories import both_ways, story_of

HALL = ":: Start\nYou are in a hall. [[{label}->{passage}]] [[East->Study]]\n"
REST = ":: Study\n[[West->Start]]\n:: {passage}\n{text}\n[[South->Start]]\n"


def maps_of(story, **options):
    return asciimap.loads(asciimap.draft(asciimap.loads(story), **options)).maps


def names(story, **options):
    return {room.passage: room.name for map in maps_of(story, **options) for room in map.rooms}


@pytest.mark.parametrize(
    ("passage", "label", "text", "name"),
    [
        ("loc_k2", "North", "!Scullery\nIt is damp.", "Scullery"),
        ("CBridgeA", "Go north to the old bridge", "", "Old bridge"),
        ("r7", "North", "You are in a dusty library, alone.", "Dusty library"),
        ("engineRoom", "North", "", "Engine Room"),
        ("loc-barn", "North", "", "Barn"),
        ("Go to the Tin Goose", "North", "", "Tin Goose"),
        ("Kitchen", "North", "!Chapter Two\nIt is damp.", "Kitchen"),
    ],
)
def test_a_room_is_named_from_the_story(passage, label, text, name):
    story = (HALL + REST).format(passage=passage, label=label, text=text)
    assert names(story)[passage] == name


def test_a_location_variable_names_rooms_and_places_the_player():
    rooms = {"a1": "Yard", "a2": "Forge", "a3": "Stable"}
    story = story_of([*both_ways("a1", "North", "a2"), *both_ways("a1", "East", "a3")])
    for passage, name in rooms.items():
        story = story.replace(f"{passage} [room]\n", f'{passage}\n<<set $location to "{name}">>\n')
    assert names(story) == rooms
    assert "\nplayer at $location\n" in asciimap.draft(asciimap.loads(story))


def test_no_two_rooms_share_a_name():
    story = story_of([*both_ways("hall_a", "North", "hall_b")]).replace("[room]\n", "\n!Hall\n")
    assert len(set(names(story).values())) == 2


def test_a_map_is_named_for_its_story():
    story = story_of(both_ways("Hall", "North", "Study"))
    assert [map.name for map in maps_of(f":: StoryTitle\nThe Will\n{story}")] == ["The Will"]
    assert [map.name for map in maps_of(story)] == ["Around Hall"]


def test_a_room_is_on_the_floor_that_its_name_says():
    rooms = ["Downstairs bathroom", "Attic", "Cellar"]
    links = [link for room in rooms for link in ((room, "Hall", "Hall"), ("Hall", room, room))]
    maps = maps_of(story_of(links, ["Hall"]))
    assert {frozenset(room.name for room in map.rooms) for map in maps} == {
        frozenset({"Hall", "Downstairs bathroom"}),
        frozenset({"Attic"}),
        frozenset({"Cellar"}),
    }


def test_a_chart_calls_a_numbered_passage_by_the_choice_that_leads_to_it():
    story = ":: Start\n[[Stay->p1]] [[Sail->p2]] [[Tell the truth]]\n:: p1\nSo.\n:: p2\nOh.\n"
    story += ":: Tell the truth\nAh.\n"
    assert list(names(story).values()) == ["Start", "Stay", "Sail", "Tell the truth"]
    assert [ending.label for ending in maps_of(story)[0].endings][:2] == ["Stay", "Sail"]


def test_a_long_choice_is_cut_to_name_a_passage_that_has_only_a_number():
    story = ":: Start\n[[Wait for the firemen to come and tell us what to do->7]] [[Flee]]\n"
    assert names(story + ":: 7\nSo.\n:: Flee\nOh.\n")["7"] == "Wait for the firemen to come and…"


def test_a_draft_records_a_language_whose_directions_it_reads():
    story = ":: Start\nDu bist in der Halle und es ist kalt. [[Norden->Turm]] [[Osten->Hof]]\n"
    story += ":: Turm\nDas ist der Turm. [[Süden->Start]]\n:: Hof\n[[Westen->Start]]\n"
    twee = asciimap.draft(asciimap.loads(story))
    assert "\nlanguage de\n" in twee
    assert asciimap.check(asciimap.loads(story + twee)) == []
