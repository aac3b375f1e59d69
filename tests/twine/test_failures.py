"""Whatever fails in the minimap, the story plays on, the map goes, and the console says why."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from asciimap._twine import minimap
from asciimap._web import built_file
from tests.player import WEB, Player, story_formats, tsx
from tests.twine.living import SUGARCUBE, publish

MAPS = """
    :: Keep [map]
    HGV
    legend:
    room H "Hall"
    room G "Gallery"
    room V "Vault"
    door H G
    door G V locked until $lever
    """
PASSAGES = """
    :: Hall
    In the hall.

    [[Onward->Gallery]]
    :: Gallery
    In the gallery.

    [[Further->Vault]]
    :: Vault
    In the vault.

    [[Out->Hall]]
    """
OPTIONS = {"travel": "visited", "keys": True}
AUTHORS_SCRIPT = 'window.authorsExits = asciimap.exits("Keep", 0, 0);'
ONLY_EAST = {"north": False, "east": True, "south": False, "west": False}
each_format = pytest.mark.parametrize("story_format", story_formats())

FUNCTION = re.compile(
    r"^ *(?:export |private )?(?:function )?(?!(?:if|for|while|switch)\b)(?P<name>\w+)"
    r"(?:<.*>)?\((?:.*|\n(?: .*\n)+? *)\)(?:: .+)? \{$",
    re.MULTILINE,
)
# These stand on the boundary, or clean up after a failure. All that they call can fail.
SPARED = {
    *("attempt", "contained", "onStop", "stop", "hide", "setSpace", "createApi", "exits", "set"),
    *("connectedCallback", "disconnectedCallback", "attributeChangedCallback"),
}


@pytest.fixture(scope="module")
def faulty_bundle(tmp_path_factory):
    """The minimap, with each named function calling the page's `fault` before all else."""

    def with_fault(found):
        name = found["name"]
        return found[0] if name in SPARED else f'{found[0]} window.fault("{name}");'

    copy = tmp_path_factory.mktemp("faulty") / "web"
    shutil.copytree(WEB, copy, ignore=shutil.ignore_patterns("node_modules"))
    for path in [*copy.glob("minimap/**/*.ts"), *copy.glob("shared/*.ts")]:
        path.write_text(FUNCTION.sub(with_fault, path.read_text("utf-8")), "utf-8")
    tsx(copy / "bundler/bundle.ts", NODE_PATH=str(WEB / "node_modules"))
    bundle = (copy / "dist/minimap.js").read_text("utf-8")
    assert bundle.count("window.fault(") > 200
    return bundle


def with_bundle(monkeypatch, code):
    files = {"minimap.js": code}
    monkeypatch.setattr(minimap, "built_file", lambda name: files.get(name) or built_file(name))


@pytest.fixture
def play_until(browser, faulty_bundle, monkeypatch):
    """Once the named function has been called, it and every other function throws."""

    def play(story_format, function):
        fault = f"""window.fault = (name) => {{
            window.isBroken ||= name === "{function}";
            if (window.isBroken) throw new Error("injected");
        }};"""
        with_bundle(monkeypatch, fault + faulty_bundle)
        html = publish(story_format, MAPS, PASSAGES, script=AUTHORS_SCRIPT, **OPTIONS)
        return Survivor(browser, html)

    return play


class Survivor(Player):
    def is_in(self, room):
        expect(self.page.get_by_text(f"In the {room}.").filter(visible=True).last).to_be_visible()

    def stir(self):
        """Set off what the minimap listens for, other than a new passage."""
        self.settle()
        self.page.keyboard.press("ArrowUp")
        self.page.mouse.click(3, 3)
        self.page.set_viewport_size({"width": 900, "height": 650})
        self.page.emulate_media(color_scheme="dark")
        self.page.evaluate("""() => {
            const map = document.createElement("ascii-map");
            document.body.append(map);
            map.setAttribute("fog", "off");
            setTimeout(() => map.remove(), 100);
        }""")
        self.page.wait_for_timeout(200)

    def walks_round(self):
        for label, room in ("Onward", "gallery"), ("Further", "vault"), ("Out", "hall"):
            self.click(label)
            self.is_in(room)

    def finishes_without_map(self, cause):
        self.stir()
        self.walks_round()
        expect(self.page.locator("ascii-map:visible, dialog:modal")).to_have_count(0)
        assert self.page.locator("html").get_attribute("data-map-dock") is None
        assert self.page.evaluate("window.authorsExits.east") is True
        assert self.page.evaluate("asciimap.exits('Keep', 1, 0).west") is True
        # An error that was not caught would be here too.
        assert len(self.errors) == 1, self.errors
        report = self.errors.pop()
        assert report.startswith("asciimap: the minimap") and cause in report


@each_format
@pytest.mark.parametrize("function", ["readStoryData", "createWorld", "paint", "makeSpace"])
def test_a_failure_at_the_start(play_until, story_format, function):
    with play_until(story_format, function) as player:
        player.finishes_without_map("injected")


@each_format
def test_a_failure_as_the_player_moves(play_until, story_format):
    with play_until(story_format, None) as player:
        player.sees("Hall", ["Hall"])
        player.page.evaluate("addEventListener('click', () => { window.isBroken = true; })")
        player.walks_round()
        player.finishes_without_map("injected")


def test_a_failure_as_the_bundle_loads(browser, monkeypatch):
    refusal = "HTMLCanvasElement.prototype.getContext = undefined;"
    with_bundle(monkeypatch, refusal + built_file("minimap.js"))
    with Survivor(browser, publish(SUGARCUBE, MAPS, PASSAGES, script=AUTHORS_SCRIPT)) as player:
        player.finishes_without_map("getContext")


@pytest.mark.parametrize("function", ["onWheel", "onPress", "onPointer", "toward", "pointOut"])
def test_a_failure_in_the_full_screen_map_gives_the_page_back(play_until, function):
    with play_until(SUGARCUBE, function) as player:
        page = player.page
        page.get_by_role("button", name="Full-screen map").click()
        page.locator("dialog .choice").dispatch_event("click")
        page.mouse.move(300, 300)
        page.mouse.wheel(0, 100)
        page.mouse.click(300, 300)
        page.keyboard.press("ArrowUp")
        player.finishes_without_map("injected")
        page.get_by_text("Onward", exact=True).click()
        player.is_in("gallery")


def test_a_grid_game_keeps_its_walls_and_locks_after_a_failure(browser):
    html = publish(SUGARCUBE, MAPS, PASSAGES, script=AUTHORS_SCRIPT)
    with Survivor(browser, html) as player:
        page = player.page
        page.evaluate("() => { CanvasRenderingContext2D.prototype.measureText = undefined; }")
        player.finishes_without_map("measureText")
        assert page.evaluate("asciimap.exits('Keep', 0, 0)") == ONLY_EAST
        assert not page.evaluate("asciimap.exits('Keep', 1, 0).east")
        page.evaluate("setVariable('lever', true)")
        assert page.evaluate("asciimap.exits('Keep', 1, 0).east")


def test_a_lock_whose_variable_cannot_be_read_is_open(browser):
    with Survivor(browser, publish(SUGARCUBE, MAPS, PASSAGES)) as player:
        exits = player.page.evaluate("""() => {
            const get = () => { throw new Error("unreadable"); };
            Object.defineProperty(SugarCube.State.variables, "lever", { get });
            return asciimap.exits("Keep", 1, 0);
        }""")
        assert exits == ONLY_EAST | {"west": True}
        assert "unreadable" in player.errors.pop()


@pytest.mark.parametrize("story_format", ["sugarcube-1.0.35", "harlowe-1.2.4", "snowman-1.4.0"])
def test_a_version_that_is_too_old_still_plays(browser, story_format):
    with Survivor(browser, publish(story_format, MAPS, PASSAGES, script=AUTHORS_SCRIPT)) as player:
        player.walks_round()
        expect(player.page.locator("ascii-map")).to_have_count(0)
        assert player.page.evaluate("window.authorsExits") == ONLY_EAST
        assert "does not know this story format" in player.errors.pop()
