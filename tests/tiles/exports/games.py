"""What a player does in the keep and the station, whichever engine runs them.

A game has `walk(direction)`, which holds an arrow key until the player stops and returns where its
front is, `put(x, y)`, `press_space()`, `file()`, `position()` and `bag()`.
"""

from tests.support import SAMPLES
from tests.tiles.levels.levels import objects

TILE = 16
SOURCES = {"keep": SAMPLES / "keep.twee", "station": SAMPLES / "station"}
FIRST_LEVELS = {"keep": "level", "station": "level-Halcyon Station"}


def write_levels(run, name, *formats):
    """The .tmj is always written, since the tests look up places in it."""
    for format in {"tmj", *formats}:
        flags = ["--tileset", "dungeon", "--expand", 3, "-o", f"level.{format}"]
        assert run("tile", SOURCES[name], *flags).exit_code == 0


def find(level, type, name):
    return next(each for each in objects(f"{level}.tmj", type) if each["name"] == name)


def middle(each, across=0, down=0):
    x, y = each["at"]
    return (x + across + 0.5) * TILE, (y + down + 0.5) * TILE


def play_the_keep(game):
    door, vault = find("level", "door", "Gallery to Vault"), find("level", "room", "Vault")
    assert game.walk("right") == door["x"]
    assert game.walk("down") == vault["y"] + vault["height"]
    assert game.walk("right") == door["x"]  # This is the wall beside it.

    game.put(*middle(find("level", "item", "brass key")))
    assert game.bag() == ["brass key"]
    # The Great Hall's door is not locked.
    hall_door = find("level", "door", "Great Hall to Gallery")
    game.put(*middle(hall_door, down=-1))
    assert game.walk("down") == vault["y"] + vault["height"]
    game.put(*middle(door, across=-2))
    assert game.walk("right") == vault["x"] + vault["width"]


def play_the_station(game):
    top, deeps = FIRST_LEVELS["station"], "level-The Deeps"
    door, bridge = find(top, "door", "Spine to Bridge"), find(top, "room", "Bridge")
    lift, foot = find(top, "stairs", "to Lift Foot"), find(deeps, "stairs", "to Ore Lift")
    assert game.walk("left") == find(top, "room", "Landing Bay")["x"]
    game.put(*middle(door, down=2))
    assert game.walk("up") == door["y"] + TILE
    secret = find(top, "door", "Crew Quarters to Stash")
    game.put(*middle(secret, down=-2))
    assert game.walk("down") == secret["y"]

    game.put(*middle(lift))
    game.press_space()
    assert game.file() == top
    game.put(*middle(find(top, "item", "power cell")))
    game.put(*middle(lift))
    game.press_space()
    assert (game.file(), game.position()) == (deeps, middle(foot))

    game.put(*middle(find(deeps, "item", "captain's badge")))
    game.put(*middle(foot))
    game.press_space()
    assert (game.file(), game.bag()) == (top, ["power cell", "captain's badge"])
    game.put(*middle(door, down=2))
    assert game.walk("up") == bridge["y"]


PLAYS = {"keep": play_the_keep, "station": play_the_station}
