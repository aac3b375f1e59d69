"""Drafting a branching tale as a chart, and adding to one."""

import random
from itertools import combinations

import pytest

import asciimap
from asciimap._draft.chart.arranging import arrange_chart
from asciimap._render.chart.arrows import box_at
from tests.draft.stories import without_record
from tests.support import SAMPLES, picture

TALE = picture("""
    :: Start
    [[Open it]] [[Burn it]] [[Credits]]
    :: Open it
    [[Reply]] [[Ignore]]
    :: Burn it
    [[Regret]]
    :: Reply
    She answers. [[Play again|Start]]
    :: Ignore
    [[Regert]]
    :: Regret
    Too late.
    :: Credits
    By me. [[Back|Start]]
    :: Lost
    Never sent.
    """)


def draft(story, **options):
    return asciimap.draft(asciimap.loads(story), **options)


def chart(story, twee):
    return asciimap.loads(f"{story}\n{twee}").maps[0]


def boxes(map):
    return {room.name: box_at(map, map.middle_of(room)) for room in map.rooms}


def test_a_tale_gets_a_chart_with_no_flag():
    assert without_record(draft(TALE)) == picture("""
        :: Around Start [map]
        ....SSS..
        ....SSS..
        .........
        .........
        ..OOO.BBB
        ..OOO.BBB
        .........
        .........
        RRR.III..
        RRR.III..
        .........
        .........
        LLL......
        LLL......
        legend:
        style chart

        room S "Start"
        room O "Open it"
        room B "Burn it"
        room R "Reply"
        room I "Ignore"
        room L "Lost" secret

        scene B "Regret"

        path S O one-way
        path S B one-way
        path O R one-way
        path O I one-way

        start S
        ending "Reply"
        ending "Regret"
        """)


def test_endings_whose_names_differ_by_a_space_are_one_entry():
    passages = {"Start": "[[a-&gt;End]] [[b-&gt;End ]]", "End": "So.", "End ": "Oh."}
    page = '<tw-storydata name="S" startnode="1" format="Harlowe" format-version="3.3.9">'
    for pid, (name, text) in enumerate(passages.items(), 1):
        page += f'<tw-passagedata pid="{pid}" name="{name}" tags="">{text}</tw-passagedata>'
    twee = asciimap.draft(asciimap.loads(page + "</tw-storydata>", name="s.html"))
    assert len(asciimap.loads(twee).maps[0].endings) == twee.count("\nending ") == 1


def test_the_sample_is_what_draft_writes():
    story, _, body = (
        (SAMPLES / "lighthouse.twee").read_text("utf-8").partition(":: The Last Lamp [")
    )
    assert without_record(draft(story)).partition("\n")[2] == body.partition("\n")[2]


def test_all_still_makes_a_room_of_every_passage_in_reach():
    names = {"Start", "Open it", "Burn it", "Reply", "Ignore", "Regret", "Credits"}
    for style, expected in ((None, "plan"), ("chart", "chart")):
        map = chart(TALE, draft(TALE, all=True, style=style))
        assert (map.style, set(boxes(map))) == (expected, names)


def test_a_story_of_places_can_be_charted():
    story = ":: Start\n[[North|Hall]]\n:: Hall\n[[South|Start]] [[East|Den]]\n:: Den\n[[West|Hall]]"
    map = chart(story, draft(story, style="chart"))
    assert (map.style, len(map.paths), len(map.doors)) == ("chart", 2, 0)


@pytest.mark.parametrize("story", [":: Start\nHi.", ":: A\n[[B]]\n:: B\n[[C]]\n:: C\n[[A]]"])
def test_a_story_with_no_choices_is_one_scene(story):
    assert len(chart(story, draft(story, style="chart")).rooms) == 1


def test_a_private_passage_is_left_out():
    story = TALE.replace(":: Regret", ":: Regret [Twine.private]")
    assert "Regret" not in draft(story)


def test_an_update_carries_the_tale_on_and_moves_nothing():
    first = draft(TALE)
    assert draft(TALE, update=first) == first
    story = TALE.replace("Too late.", "[[Confess]] [[Lost]]").replace("[[Regert]]", "[[Silence]]")
    story += ":: Confess\nForgiven.\n:: Silence\nYears pass.\n:: Stray\nNotes.\n"
    second = draft(story, update=first)
    old, new = chart(TALE, first), chart(story, second)

    shift = boxes(new)["Start"].x - boxes(old)["Start"].x
    assert all(
        boxes(new)[name] == box._replace(x=box.x + shift) for name, box in boxes(old).items()
    )
    assert boxes(new)["Confess"].y > boxes(new)["Burn it"].y + 2
    assert (new.style, new.doors) == ("chart", ())
    assert {ending.passage for ending in new.endings} == {"Reply", "Confess", "Silence", "Lost"}
    assert [room.name for room in new.rooms if room.secret] == ["Stray"]
    assert [f.rule for f in asciimap.check(asciimap.loads(story + second))] == ["orphan-passage"]
    assert draft(story, update=second) == second


def test_an_update_keeps_the_endings_that_the_author_chose():
    edited = draft(TALE).replace('ending "Reply"', 'ending "Open it" "Read"')
    assert draft(TALE, update=edited) == edited


@pytest.mark.parametrize("seed", range(20))
def test_any_rooms_are_arranged_apart_with_the_start_on_top(seed):
    choose = random.Random(seed)
    sizes = {f"Room {n}": (choose.randint(1, 6), choose.randint(1, 3)) for n in range(25)}
    ways = [tuple(choose.choices(list(sizes), k=2)) for _ in range(choose.randint(0, 50))]
    found = arrange_chart(sizes, ways, "Room 7")
    assert {room: box[2:] for room, box in found.items()} == sizes
    assert found["Room 7"].y == 0 <= min(box.x for box in found.values())
    for a, b in combinations(found.values(), 2):
        assert (
            max(
                a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height
            )
            > 0
        )


@pytest.mark.parametrize("seed", range(10))
def test_a_tree_runs_down_the_page_and_never_crosses(seed):
    choose = random.Random(seed)
    ways = [(str(choose.randrange(n)), str(n)) for n in range(1, 40)]
    found = arrange_chart({str(n): (3, 2) for n in range(40)}, ways, "0")
    assert all(found[source].y < found[target].y for source, target in ways)
    for (a, b), (c, d) in combinations(ways, 2):
        if found[a].y == found[c].y:
            assert (found[a].x - found[c].x) * (found[b].x - found[d].x) >= 0
