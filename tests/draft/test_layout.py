"""What a draft looks like, and that it has the story's ways and no others."""

import os
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

import asciimap
from tests.draft.measures import measure, without_labels
from tests.draft.stories import both_ways, story_of, without_record, world_of
from tests.support import COMMAND, picture, write

LABELS = ["North", "East", "South", "West"] * 3 + ["Go"] * 6
LABELS += ["Up", "Down", "Northeast", "Southwest", "Left", "In", "Take the east door"]
ROOMS = st.integers(0, 9).map("Room {}".format)
LINKS = st.tuples(ROOMS, st.sampled_from(LABELS), ROOMS)
STORIES = st.lists(
    LINKS.map(lambda link: [link]) | LINKS.map(lambda link: both_ways(*link)),
    min_size=1,
    max_size=16,
).map(lambda groups: story_of([link for group in groups for link in group]))


def drafted(story, **options):
    return asciimap.draft(asciimap.loads(story), **(options or {"rooms": "room", "style": "plan"}))


def errors(story, twee):
    findings = asciimap.check(asciimap.loads(f"{story}\n{twee}"))
    return [str(f) for f in findings if f.rule not in ("unreachable", "no-way-back")]


def test_a_small_house():
    links = [
        *both_ways("Porch", "North", "Hall"),
        *both_ways("Hall", "West", "Kitchen"),
        ("Hall", "East", "Study"),
        ("Study", "Climb down the ladder", "Cellar"),
        ("Cellar", "Up", "Study"),
        ("Kitchen", "Southeast", "Porch"),
    ]
    assert without_record(drafted(story_of(links))) == picture("""
        :: Ground floor [map]
        KKKHHHSSS
        KKKHHHSSS
        ...PPP...
        ...PPP...
        legend:
        room K "Kitchen"
        room H "Hall"
        room S "Study"
        room P "Porch"

        door K H
        door H S one-way
        door H P

        path K southeast P one-way
        stairs S "Cellar"
        start P

        :: Lower floor [map]
        CCC
        CCC
        legend:
        room C "Cellar"
        """)


@given(STORIES)
def test_nothing_is_invented_or_dropped_and_check_agrees(story):
    twee = drafted(story)
    found = measure(story, twee)
    assert (found.invented, found.dropped, errors(story, twee)) == (set(), set(), [])


def test_a_hub_grows_to_give_each_room_a_door():
    story = story_of([link for n in range(10) for link in both_ways("Hall", "Go", f"Room {n}")])
    twee = drafted(story)
    assert (twee.count("\ndoor "), "0" in twee.partition("legend")[0]) == (10, False)


def test_left_and_right_and_the_editors_positions_are_followed():
    story = story_of([("Hall", "Turn left", "Annex"), ("Hall", "Turn right", "Bay")])
    assert drafted(story).splitlines()[1] == "AAAHHHBBB"
    story = story_of([("Annex", "Go", "Hall"), ("Hall", "Go", "Bay")])
    for name, y in (("Bay", 100), ("Hall", 300), ("Annex", 500)):
        story = story.replace(f"{name} [room]", f'{name} [room] {{"position":"100,{y}"}}')
    assert drafted(story).splitlines()[1:7:2] == ["BBB", "HHH", "AAA"]


@pytest.mark.parametrize("relabel", [str, without_labels])
def test_more_rooms_than_letters(relabel):
    story = relabel(world_of(200))
    twee = drafted(story)
    found = measure(story, twee)
    assert (found.invented, found.dropped, errors(story, twee)) == (set(), set(), [])
    assert found.pairs_joined >= 0.85 * found.pairs


@pytest.mark.usefixtures("run")
def test_the_same_story_gives_the_same_bytes_in_any_process():
    path = write("s.twee", without_labels(world_of(40)))
    environments = (os.environ | {"PYTHONHASHSEED": seed} for seed in "123")
    drafts = {subprocess.check_output([*COMMAND, "draft", path], env=each) for each in environments}
    assert len(drafts) == 1


def test_real_game_worlds(corpus):
    stories = [path.read_text() for path in corpus.glob("zones/*.twee")]
    assert len(stories) == 18
    found = []
    for story in stories:
        twee = drafted(story, style="plan")
        found.append(measure(story, twee))
        assert (found[-1].invented, found[-1].dropped, errors(story, twee)) == (set(), set(), [])
    assert sum(f.compass_links_drawn for f in found) >= 0.965 * sum(f.compass_links for f in found)


def test_a_way_in_beside_a_climb_has_its_own_path():
    story = story_of(
        [("A", "Southeast", "C"), ("C", "East", "B"), ("A", "Up", "B"), ("A", "In", "B")]
    )
    twee = drafted(story)
    assert ("path A in B one-way" in twee, errors(story, twee)) == (True, [])
