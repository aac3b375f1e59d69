"""The game in samples/games is played in real Phaser 3 and 4."""

import base64
from pathlib import Path
from urllib.parse import unquote

import numpy as np
import pytest

from tests.player import NODE_MODULES
from tests.support import SAMPLES, missing, write
from tests.tiles.exports.games import FIRST_LEVELS, PLAYS, write_levels
from tests.tiles.helpers import numbered_sheet, pixels, png, with_gaps
from tests.tiles.levels.levels import export

SCENE = "game.scene.scenes[0]"


class PhaserGame:
    """Frames are stepped by hand, so that a walk takes no real time."""

    def __init__(self, page):
        self.page = page
        page.wait_for_function(f"{SCENE}?.player && game.loop.frame > 2")
        page.evaluate("game.loop.stop(); window.now = game.loop.now")

    def step(self, frames):
        self.page.evaluate(
            "frames => { while (frames--) game.headlessStep(now += 1000 / 60, 1000 / 60) }", frames
        )

    def walk(self, direction):
        self.page.keyboard.down(f"Arrow{direction.title()}")
        self.step(300)
        self.page.keyboard.up(f"Arrow{direction.title()}")
        self.step(2)
        side = {"up": "top", "down": "bottom"}.get(direction, direction)
        return self.page.evaluate(f"{SCENE}.player.body.{side}")

    def put(self, x, y):
        self.page.evaluate(f"{SCENE}.player.body.reset({x}, {y})")
        self.step(3)

    def press_space(self):
        self.page.keyboard.press("Space")
        self.step(2)
        self.page.wait_for_function(
            f"game.headlessStep(now += 17, 17), {SCENE}.sys.isActive() && !!{SCENE}.player.body"
        )

    def file(self):
        return self.page.evaluate(f"{SCENE}.arrival.file").removesuffix(".tmj")

    def position(self):
        return tuple(self.page.evaluate(f"[{SCENE}.player.x, {SCENE}.player.y]"))

    def bag(self):
        return self.page.evaluate("[...bag]")

    def picture(self):
        address = self.page.evaluate("game.step(now += 17, 17), game.canvas.toDataURL()")
        return pixels(base64.b64decode(address.partition(",")[2]))


@pytest.fixture(params=["phaser", "phaser4"])
def open_game(request, browser):
    library = NODE_MODULES / request.param / "dist/phaser.min.js"
    if not library.exists():
        missing("`npm install` in tests/node")
    errors = []

    def open_game(level):
        code = (SAMPLES / "games/phaser-game.js").read_text("utf-8")
        code = code.replace("level.tmj", f"{level}.tmj")
        write("phaser.js", library.read_bytes())
        write("game.html", f'<body><script src="phaser.js"></script><script>{code}</script>')
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto("http://level.test/game.html")
        return PhaserGame(page)

    with browser.new_context() as context:
        # Every request is answered from this folder, and none reaches a network.
        context.route(
            "http://level.test/*",
            lambda route: route.fulfill(path=unquote(Path(route.request.url).name)),
        )
        yield open_game
    assert errors == []


@pytest.mark.parametrize("name", PLAYS)
def test_walls_and_locks_hold_and_keys_open(run, open_game, name):
    write_levels(run, name, "png")
    game = open_game(FIRST_LEVELS[name])
    if name == "keep":
        assert np.array_equal(game.picture(), pixels("level.png"))
    PLAYS[name](game)


@pytest.mark.parametrize("open_game", ["phaser4"], indirect=True)
def test_phaser_4_animates_the_water(run, open_game):
    export(run, "@~~")
    game = open_game("level")
    pictures = set()
    for _ in range(4):
        game.step(24)
        pictures.add(game.picture()[:16, 16:48].tobytes())
    assert len(pictures) > 1


def test_a_sheet_with_gaps_is_drawn_like_our_png(run, open_game):
    write("sheet.png", png(with_gaps(pixels(numbered_sheet(12, 4, size=16)), 16, 1, 2)))
    write(
        "set.toml",
        'tile = 16\nmargin = 1\nspacing = 2\nsheet = "sheet.png"\n'
        '[[terrain]]\nname = "floor"\nglyphs = ".#"\nat = [10, 1]\n'
        '[[terrain]]\nname = "wall"\nglyphs = "#"\nlayout = "godot"\n'
        '[[object]]\nname = "start"\nglyphs = "@"\nover = "."\nat = [2, 2]\n',
    )
    for format in ("png", "tmj"):
        export(run, "###.#\n##@.#\n.####", tileset="set.toml", output=f"level.{format}")
    assert np.array_equal(open_game("level").picture()[:48, :80], pixels("level.png"))
