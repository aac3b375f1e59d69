"""Which passages end a story."""

import pytest

import asciimap
from asciimap._story.endings import endings_of
from asciimap._story.story import Story

OPENING = ":: Start\n[[Road]]\n:: Road\n[[Last]] [[Ford]]\n:: Ford\n[[Road]] [[Last]]\n"


def endings(twee):
    return endings_of(Story(asciimap.loads(twee)))


@pytest.mark.parametrize(
    "last",
    [
        "They lived on.",
        "[[Play again|Start]]",
        "[[Noch einmal|Start]]",
        "<<link 'Again'>><<run Engine.restart()>><</link>>",
        "You died.\n[[Try again|Road]]",
    ],
)
def test_a_passage_that_stops_or_starts_over_is_an_ending(last):
    assert list(endings(f"{OPENING}:: Last\n{last}")) == ["Last"]


@pytest.mark.parametrize(
    "last",
    [
        "[[Road]]",
        "[[Raod]]",
        "[[North|Start]]",
        "<<return>>",
        "<<goto `setup.next()`>>",
        "[[Start over|Start]] [[Go on|Beyond]]\n:: Beyond\n[[Ford]]",
    ],
)
def test_a_passage_that_may_lead_on_is_none(last):
    assert not endings(f"{OPENING}:: Last\n{last}")


@pytest.mark.parametrize(
    ("script", "last", "is_ending"),
    [
        ("setup.cheer = () => alert(1)", ":: Last\n<<run setup.cheer()>>", True),
        ("setup.next = () => Engine.play(pick())", ":: Last\n<<run setup.next()>>", False),
        ("if (tags().includes('timed')) Engine.play(pick())", ":: Last [timed]\nWait.", False),
        ("if (tags().includes('timed')) Engine.play(pick())", ":: Last [red]\nDone.", True),
    ],
)
def test_only_a_script_that_moves_the_player_may_lead_on(script, last, is_ending):
    data = ':: StoryData\n{"format": "SugarCube"}\n'
    assert ("Last" in endings(f"{data}:: Code [script]\n{script}\n{OPENING}{last}")) == is_ending


def test_menus_and_orphans_are_no_endings():
    twee = ":: Start\n[[Credits]] [[Go]]\n:: Credits\nBy me.\n:: Go\nDone.\n:: Notes to self\nHm."
    assert list(endings(twee)) == ["Go"]


def test_the_legend_has_the_last_word():
    map = ':: Map [map]\nR\nlegend:\nroom R "Road"\nending "Ford" "Drowned"\nending "Road"\n'
    assert endings(f"{OPENING}:: Last\nDone.\n{map}") == {"Ford": "Drowned", "Road": "Road"}


@pytest.mark.parametrize(("page", "text"), [("The End", "Bye."), ("p9", "Thanks for playing.")])
def test_outcomes_that_share_a_closing_page_are_the_endings(page, text):
    twee = f":: Start\n[[Wed]] [[Flee]]\n:: Wed\n[[{page}]]\n:: Flee\n[[{page}]]\n:: {page}\n{text}"
    assert list(endings(twee)) == ["Wed", "Flee"]


@pytest.mark.parametrize(("link", "found"), [("On->Dawn", [*"ABCD"]), ("Dawn", ["Dawn"])])
def test_many_outcomes_share_a_last_page_unless_they_announce_it(link, found):
    outcomes = "".join(f":: {name}\n[[{link}]]\n" for name in "ABCD")
    assert list(endings(f":: Start\n[[A]] [[B]] [[C]] [[D]]\n{outcomes}:: Dawn\nSun.")) == found


def test_an_ending_is_read_in_the_language_of_the_story():
    last = "Vous êtes mort dans la forêt.\n[[Réessayer|Road]]"
    map = ':: Map [map]\nR\nlegend:\nroom R "Road"\nlanguage fr\n'
    assert list(endings(f"{OPENING}:: Last\n{last}\n{map}")) == ["Last"]
