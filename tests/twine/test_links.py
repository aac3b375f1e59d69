"""Every link that `scaffold` writes, clicked in a real browser, however its rooms are named."""

import json
import random
from string import ascii_letters

import pytest
from playwright.sync_api import expect

import asciimap
from asciimap._story.text import linkable
from tests.player import Player, extwee, family, story_formats
from tests.support import write

PLAIN_NAMES = [
    *("engine_room", "*Star* room", "A // B // C", "Abbot's cell", "''Twas ''here", "Sun-Room"),
    *("Up -- and --- down", "1. Cellar", "2nd floor", "101", "#1 Dock", "Hall (west)"),
    "(sorry: no)",
    *("~~Old~~ mill", "🏰 Keep", "_a_ __b__", "x^^2^^", "Wait... what?", "?hook", "50% off"),
    *("@@Den@@", "a@b.example", "www.den.example", "= Bay =", "Ward: B"),
    *("Café, 東", "setup.den", "+ Nook!"),
]  # fmt: skip
RENAMED = {
    "StoryTitle": "StoryTitle room",
    "StoryInit": "StoryInit room",
    'The "Inn" & [Yard]': "The Inn Yard",
    "Deck://7": "Deck 7",
    "/* Attic */ /% Loft %/": "Attic */ Loft %/",
    "Two  spaces": "Two spaces",
    " Padded ": "Padded",
}


def random_names(seed, count):
    pieces = [*"ab1 _*~^#=()/'-.:;!?%@+,", "//", "''", "--", "~~", "**", "é", "🙂"]
    choose = random.Random(seed).choices
    return [linkable("".join(choose(pieces, k=7))) for _ in range(count)]


def street(names):
    """The rooms in a row. Each has a door to the next, and one to the corridor below them."""
    glyphs = [letter for letter in ascii_letters if letter not in "abcdefxABCDEFX"] + [*"ABCDEF"]
    lines = [":: Street [map]", "".join(glyphs[: len(names)]), "0" * len(names), "legend:"]
    for x, name in enumerate(names):
        lines += [f"room {glyphs[x]} {json.dumps(name, ensure_ascii=False)}", f"door {x},0 south"]
    lines += [f"door {x},0 east" for x in range(len(names) - 1)]
    return "\n".join(lines)


def walk_the_street(browser, story_format, names):
    """`names` has the passage that each room should get."""
    story = asciimap.scaffold(asciimap.loads(street(names)), story_format=family(story_format))
    assert asciimap.check(asciimap.loads(story)) == []
    assert asciimap.scaffold(asciimap.loads(story)) == ""
    if family(story_format) == "chapbook":  # Its fades would take most of the test's time.
        story += ':: Quick [script]\nengine.state.set("config.body.transition.name", "none");\n'
    asciimap.build(write("story.twee", story), output="built.twee", dock="bottom-right")
    rooms = list(names)
    with Player(browser, extwee("built.twee", story_format)) as player:

        def go(label, room):
            player.click(label)
            player.reads(" ".join(room.split()))
            expect(player.page.locator(".here")).to_have_attribute("data-room", room.strip())

        for room in rooms[1:]:
            go("East", room)
        for room in reversed(rooms):
            player.click("South")
            player.reads("A corridor")
            go(f"North to {names[room]}", room)
            if room != rooms[0]:
                go("West", rooms[rooms.index(room) - 1])


@pytest.mark.parametrize("story_format", story_formats())
@pytest.mark.usefixtures("run")
def test_every_link_arrives_and_reads_as_typed(browser, story_format):
    names = {name: name for name in PLAIN_NAMES + random_names(seed=11, count=8)}
    walk_the_street(browser, story_format, names | RENAMED)
