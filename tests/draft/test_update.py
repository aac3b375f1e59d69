"""`draft --update`."""

from pathlib import Path

import pytest
from hypothesis import given, settings

import asciimap
from tests.draft.measures import links_of, measure
from tests.draft.stories import both_ways, story_of, without_record, world_of
from tests.draft.test_layout import STORIES, drafted
from tests.support import picture, write

EDITED = picture("""
    :: Manor [map]
    HHHHKK
    HHHH..
    ..WW..
    legend:
    // The old part.
    room H "Great hall" passage="Hall" color=red
    room K "Kitchen"
    room W "Well"
    door H K locked until $key // heavy
    door H W
    mark 1,1 ! "Rug"
    """)
LINKS = [
    *both_ways("Hall", "East", "Kitchen"),
    *both_ways("Kitchen", "East", "Larder"),
    ("Larder", "Down", "Cellar"),
    ("Cellar", "Up", "Larder"),
    ("Larder", "Go", "Hall"),
]


def test_it_adds_what_is_new_and_lists_what_is_gone(run):
    story = story_of(LINKS).replace("Kitchen [room]\n", "Kitchen [room]\n[[Sniff]]\n")
    write("src/s.twee", story + ":: Sniff\n[[Kitchen]]")
    map = write("src/map.twee", EDITED.replace("\n", "\r\n"))
    result = run("draft", "src", "-o", map, "--update")
    assert without_record(map.read_bytes().decode()).replace("\r\n", "|") == picture("""
        :: Manor [map]
        HHHHKKLLL
        HHHH..LLL
        ..WW.....
        legend:
        // The old part.
        room H "Great hall" passage="Hall" color=red
        room K "Kitchen"
        room W "Well"
        room L "Larder"
        door H K locked until $key // heavy
        door H W
        door K L
        mark 1,1 ! "Rug"
        scene K "Sniff"
        stairs L "Cellar"
        path L H one-way

        :: Lower floor [map]
        CCC
        CCC
        legend:
        room C "Cellar"
        """).replace("\n", "|")
    assert 'no longer has the passage "Well"' in result.stderr
    assert 'Added 2 rooms: "Larder" and "Cellar".' in result.stderr
    before = map.read_bytes()
    assert "nothing that the map lacks" in run("draft", "src", "-o", map, "--update").stderr
    assert map.read_bytes() == before


def cells_by_room(twee):
    """Each room's cells, counted from the first cell of the first room of its map."""
    found = {}
    for map in asciimap.loads(twee).maps:
        origin = map.cell(map.cells_of(map.rooms[0])[0])
        for room in map.rooms:
            cells = (map.cell(index) for index in map.cells_of(room))
            found[room.name] = map.name, {(x - origin.x, y - origin.y) for x, y in cells}
    return found


@settings(max_examples=40)
@given(STORIES)
def test_an_update_moves_nothing_and_completes_the_map(story):
    links = links_of(story)
    old = drafted(story_of(links[: len(links) // 2 + 1]))
    new = drafted(story, rooms="room", update=old)
    assert cells_by_room(old).items() <= cells_by_room(new).items()
    found = measure(story, new)
    assert (found.invented, found.dropped) == (set(), set())
    findings = asciimap.check(asciimap.loads(f"{story}\n{new}"))
    assert [str(finding) for finding in findings if finding.severity == "error"] == []
    assert drafted(story, rooms="room", update=new) == new


def test_a_way_back_is_added_beside_a_one_way_path():
    links = [("A", "East", "B"), ("A", "Up", "B"), ("B", "East", "A"), ("B", "Up", "A")]
    new = drafted(story_of(links), rooms="room", update=drafted(story_of(links[:3])))
    assert "path B up A one-way" in new


def test_hundreds_of_new_rooms():
    story = world_of(300)
    new = drafted(story, rooms="room", update=drafted(story_of(links_of(story)[:10])))
    found = measure(story, new)
    assert (found.invented, found.dropped) == (set(), set())
    assert found.pairs_joined > 0.7 * found.pairs


def test_one_update_is_enough_when_each_new_path_calls_for_another():
    links = [*both_ways("A", "East", "B"), ("A", "South", "B"), *both_ways("A", "Northeast", "B")]
    new = drafted(story_of(links), rooms="room", update=drafted(story_of(links[:2])))
    assert drafted(story_of(links), rooms="room", update=new) == new


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_a_draft_is_read_back_in_the_encoding_of_its_story(run, encoding):
    story, flags = Path("s.twee"), ("--encoding", encoding)
    links = both_ways("Hall", "East", "Café")
    story.write_text(story_of(links), encoding)
    run("draft", story, "-o", "map.twee", *flags)
    story.write_text(story_of([*links, *both_ways("Café", "East", "Étude")]), encoding)
    result = run("draft", story, "-o", "map.twee", "--update", *flags)
    assert result.stderr.startswith('Added 1 room: "Étude".')
    assert run("check", story, "map.twee", *flags).exit_code == 0


@pytest.mark.parametrize(
    ("rows", "entry", "expected"),
    [
        ("HK", "door H K one-way // why", ["door H K // why"]),
        ("H0K", "door 0,0 east\ndoor 1,0 east one-way", ["door 0,0 east", "door 1,0 east"]),
        ("H.K", "path H east K one-way", ["path H east K"]),
        (
            "H.K",
            "path H up K one-way\npath H east K one-way",
            ["path H up K one-way", "path H east K"],
        ),
        (
            "H.K",
            "path H east K secret one-way",
            ["path H east K secret one-way", "path K west H one-way"],
        ),
    ],
)
def test_a_new_link_back_opens_a_plain_one_way(rows, entry, expected):
    map = f':: M [map]\n{rows}\nlegend:\nroom H "Hall"\nroom K "Kitchen"\n{entry}\n'
    world = asciimap.loads(story_of(both_ways("Hall", "East", "Kitchen")))
    assert without_record(asciimap.draft(world, update=map)).splitlines()[5:] == expected
