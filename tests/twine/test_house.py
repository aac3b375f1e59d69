"""One story plays alike in every format, and its map shows just what the player may know."""

import copy
import os
import random
import re
from collections import Counter

import pytest

from tests.twine.house import (
    BOUNCE,
    FORMATS,
    SAVING,
    SOURCE,
    SWITCHES,
    Visitor,
    compile_house,
    story,
)
from tests.twine.house_model import HOUSE, MAIN_PASSAGES, ROOF, ROOM_OF_PASSAGE, Game

STEPS = 80
# Each format takes walks of its own. ASCIIMAP_WALKS=20 searches harder.
WALKS = int(os.environ.get("ASCIIMAP_WALKS", "1"))


@pytest.fixture(scope="module", params=FORMATS)
def story_format(request):
    return request.param


@pytest.fixture(scope="module")
def html(story_format, tmp_path_factory):
    return compile_house(story_format, tmp_path_factory.mktemp("house"))


@pytest.fixture
def visitor(browser, html, story_format):
    with Visitor(browser, html, story_format) as visitor:
        yield visitor


def test_only_the_lines_that_set_variables_differ():
    def other_lines(story_format):
        sets_a_variable = r"^$|<<goto |\(go-to: |<<set |\(set: |\.state\.|<% s\.|^\w+: |^--$"
        lines = story(story_format).splitlines()
        return [line for line in lines if not re.search(sets_a_variable, line)]

    assert len({story(name) for name in FORMATS}) == 4
    assert all(other_lines(name) == other_lines(FORMATS[0]) for name in FORMATS)


def test_the_map_follows_the_story(visitor):
    visitor.shows(here=["Porch"], hint=["Hall"], ways=["Hall-Porch door"], labels=["key"])
    visitor.follow("Lift the mat", "Doormat")
    visitor.shows(here=["Porch"], labels=["key"])  # The ghost is now in the hall, under the fog.
    visitor.follow("Drop it", "Front step")
    visitor.follow("Go in", "Hall")
    visitor.shows(labels=["key", "Ghost in Hall"], locked=["Hall-Kitchen door", "Hall-Study door"])
    visitor.follow("Wind the clock", "Clock")
    visitor.shows(here=["Hall"], locked=["Hall-Kitchen door"], hint=["Crypt", "Kitchen", "Study"])
    visitor.follow("Step back", "Hall")
    visitor.follow("Read the plan", "Floor plan")
    visitor.shows(
        known=["Bunker", "Garden", "Kitchen", "Study", "Vault"],
        labels=["key", "Ghost in Hall", "Well"],
    )
    visitor.follow("Step back", "Hall")

    visitor.follow("West", "Kitchen")
    visitor.switch("ghost", "Tank")
    visitor.shows(locked=[], labels=["candle", "Well"])
    visitor.follow("Rummage", "Pantry")
    visitor.switch("heat", 4)
    visitor.shows(here=["Kitchen"], labels=["Fire", "Well"])
    visitor.follow("Step back", "Kitchen")
    visitor.follow("East", "Hall")
    visitor.follow("East", "Study")
    visitor.shows(caption=["Study"], known=["Bunker", "Garden", "Vault"])
    visitor.follow("Doze", "Dream")
    visitor.shows(here=["Study"], caption=["Den"], known=["Bunker", "Crypt", "Garden", "Vault"])
    visitor.switch("lever", False)
    visitor.shows(caption=["Ruin"], locked=["Hall-Study door", "Kitchen-Vault door"])

    visitor.follow("Wake", "Study")
    visitor.switch("bag", ["ladder"])
    visitor.follow("Climb", "Attic")
    visitor.follow("East", "Tank")
    visitor.shows(seen=["Attic", "Tank"], known=["Loft"], labels=["Ghost in Tank"])


def test_travel_follows_links_and_jumps_only_by_open_ways(visitor):
    def stays_in(room, clicking):
        visitor.click_room(clicking)
        visitor.page.wait_for_timeout(200)
        visitor.shows(here=[room])

    visitor.travel("Hall", "Hall")
    visitor.switch("lever", True)
    visitor.press("ArrowRight", "Study")
    visitor.switch("lever", False)
    visitor.shows(locked=["Hall-Kitchen door", "Hall-Study door"])
    stays_in("Study", clicking="Porch")
    visitor.switch("lever", True)
    visitor.shows(locked=["Hall-Kitchen door"])
    visitor.travel("Porch", "Front step")
    visitor.follow("Lift the mat", "Doormat")
    stays_in("Porch", clicking="Study")  # Not from a scene.
    visitor.follow("Drop it", "Front step")
    visitor.press("w", "Hall")
    visitor.press("a", "Kitchen")
    visitor.switch("cook", {"awake": True})
    visitor.travel("Garden", "Garden")
    stays_in("Garden", clicking="Study")  # Not from a passage tagged no-travel.


@pytest.mark.parametrize("walk", range(WALKS))
def test_a_random_walk_shows_what_the_player_may_know(visitor, walk):
    chance = random.Random(f"{visitor.family} {walk}")
    game = Game(can_bounce=visitor.family in BOUNCE)
    actions = {move: 14, move_by_the_map: 12, change_a_variable: 10, jump: 3, undo: 3, reload: 1}
    if visitor.family in SAVING:
        actions |= {SavedGame().save_restart_or_load: 4}
    for _ in range(STEPS):
        (action,) = chance.choices(list(actions), list(actions.values()))
        action(visitor, game, chance)
        print(action.__name__, game.passage, game.variables)  # A failure shows the way to it.
        visitor.shows(**game.view())
        spoken = visitor.page.locator("ascii-map").aria_snapshot()
        unnamed_rooms = (HOUSE | ROOF) - game.seen - game.known
        assert [word for word in (*unnamed_rooms, "coin") if word in spoken] == []


def links_from(passage):
    body = re.search(rf"^:: {passage}( \[.*\])?\n((.+\n)+)", SOURCE, re.MULTILINE)[2]
    return re.findall(r"\[\[(.*?)->(.*?)\]\]", body)


def choose_link(game, chance):
    """Prefer the least visited passage, so that a short walk gets far."""
    links = [link for link in links_from(game.passage) if game.can_follow(*link)]
    visits = Counter(visit.passage for visit in game.history)
    weights = [1 / (1 + visits[target]) ** 2 for _, target in links]
    return chance.choices(links, weights)[0] if links else None


def move(visitor, game, chance):
    if link := choose_link(game, chance):
        label, target = link
        game.go(target, label)
        visitor.follow(label, game.passage)


def move_by_the_map(visitor, game, chance):
    """Click the room if it is on show, and otherwise choose from the list that Enter opens."""
    if not (link := choose_link(game, chance)):
        return
    label, target = link
    room = ROOM_OF_PASSAGE.get(target)
    rivals = [each for each in links_from(game.passage) if ROOM_OF_PASSAGE.get(each[1]) == room]
    can_click = room != game.here and room in game.view()["drawn"]
    game.go(target, label)
    if can_click:
        visitor.travel(room, game.passage, choosing=label if len(rivals) > 1 else None)
    else:
        visitor.choose_by_keys(label, game.passage)


def jump(visitor, game, chance):
    linked = {ROOM_OF_PASSAGE.get(target) for _, target in links_from(game.passage)}
    if rooms := sorted(game.jump_targets() - linked):
        room = chance.choice(rooms)
        game.go(MAIN_PASSAGES[room])
        visitor.travel(room, game.passage)


def change_a_variable(visitor, game, chance):
    switches = [each for each in SWITCHES if game.get(each[0]) != each[1]]
    if game.passage == "Bunker":  # Without the lever, a reload would send the player out.
        switches = [each for each in switches if each[0] != "lever"]
    ((name, value),) = chance.choices(
        switches, [4 if name == "lever" else 1 for name, _ in switches]
    )
    visitor.switch(name, value)
    game.set({name: value})


# Each format has its own idea of which variables an undo or a reload keeps. The map must follow
# whichever they are, so the model asks the format for them. It keeps the history by itself.


def undo(visitor, game, chance):
    if visitor.family != "snowman" and len(game.history) > 1 and not game.history[-2].is_bounced:
        game.history.pop()
        visitor.undo(game.passage)
        game.set(visitor.variables(), is_rewound=visitor.family != "chapbook")


def reload(visitor, game, chance):
    if visitor.family == "snowman":  # It starts afresh.
        game.history = Game(game.can_bounce).history
    visitor.resume(game.passage)
    game.set(visitor.variables(), is_rewound=visitor.family != "chapbook")


class SavedGame:
    """One slot, which outlasts a restart."""

    def __init__(self):
        self.history = None

    def save_restart_or_load(self, visitor, game, chance):
        choice = chance.choice(["save", "restart", "load", "load"]) if self.history else "save"
        if choice == "save":
            visitor.click("Store")
            self.history = copy.copy(game.history)
            return
        if choice == "restart":
            game.history = Game(game.can_bounce).history
            visitor.restart()
        else:
            game.history = copy.copy(self.history)
            visitor.follow("Restore", game.passage)
        game.set(visitor.variables(), is_rewound=True)
