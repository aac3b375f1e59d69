"""Small stories in any format, and what their minimaps display."""

import json

from playwright.sync_api import TimeoutError as PlaywrightTimeout

import asciimap
from asciimap._story.story import Story
from asciimap._twine.minimap import MinimapOptions, write_script
from tests.player import Player, extwee, family, story_formats
from tests.support import picture, write

IFID = "6B1F0C52-7A3E-4D19-9C84-2E5A7D90B3F2"
SUGARCUBE = "sugarcube-2.31.1"

# Story JavaScript that lets a test change a variable with no click and no new passage.
SETTERS = {
    "sugarcube": "State.variables[name] = value",
    "harlowe": "State.variables[name] = value",
    "chapbook": "engine.state.set(name, value)",
    "snowman": "(window.story?.state ?? Story.store)[name] = value",
    "explorer": "",
}

DISPLAYED = """([element, selector, attribute]) => {
    const root = [...document.querySelectorAll(element)].pop()?.shadowRoot;
    const parts = [...(root?.querySelectorAll(selector) ?? [])];
    const name = (part) => attribute.split(" ").map((each) => part.getAttribute(each)).join(">");
    const displayed = parts.filter((part) => part.getClientRects().length > 0);
    return displayed.map((part) => (attribute ? name(part) : part.textContent)).sort();
}"""


def formats_of(*families):
    return [name for name in story_formats() if family(name) in families]


def play(browser, story_format, maps, passages, *, size=(1000, 700), **options):
    return Watcher(browser, publish(story_format, maps, passages, **options), *size)


def publish(story_format, maps, passages, *, script="", is_read=False, **options):
    """Put the maps' script in a story that starts at the first passage.

    Unless `is_read`, the script is built from the maps alone.
    """
    options = MinimapOptions(**{"dock": "bottom-right", "assume_passages": True, **options})
    world = asciimap.loads(picture(maps))
    world.require_no_errors()
    text = picture(passages)
    if family(story_format) == "explorer":
        text = text.replace("->", "|")
    start = text.splitlines()[0].removeprefix(":: ")
    if is_read:
        data = json.dumps({"start": start, "format": family(story_format)})
        world = asciimap.loads(f":: StoryData\n{data}\n{picture(maps)}\n{text}")
    setter = SETTERS[family(story_format)]
    twee = (
        f":: StoryTitle\nTale\n:: StoryData\n{json.dumps({'ifid': IFID, 'start': start})}\n{text}"
        f":: Script [script]\n{write_script(Story(world), options)}\n"
        f"window.setVariable = (name, value) => {{ {setter}; }};\n{script}\n"
    )
    return extwee(write("story.twee", twee), story_format)


class Watcher(Player):
    def set(self, name, value):
        self.page.evaluate("(args) => setVariable(...args)", [name, value])

    def displays(self, selector, attribute, expected, element="ascii-map"):
        """Wait until the parts that are displayed have these attributes, or else this text."""
        arguments = [element, selector, attribute]
        matches = f"([a, wanted]) => JSON.stringify(({DISPLAYED})(a)) === JSON.stringify(wanted)"
        try:
            self.page.wait_for_function(matches, arg=[arguments, sorted(expected)], timeout=5000)
        except PlaywrightTimeout:
            assert self.page.evaluate(DISPLAYED, arguments) == sorted(expected)

    def rooms(self, kind, *expected):
        self.displays(f"[data-room].{kind}", "data-room", expected)

    def ways(self, *expected, kind=""):
        self.displays(f"[data-way]{kind}", "data-from data-to", expected)

    def labels(self, *expected):
        self.displays("[data-label]", "data-label", expected)

    def is_told(self, text):
        self.displays(".notice p", "", [text])

    def may_choose(self, *labels):
        self.displays(".choices button", "", [*labels, "Cancel"])

    def pause(self):
        """Give the story time to do what it should not."""
        self.page.wait_for_timeout(250)

    def press(self, key):
        self.settle()
        self.page.keyboard.press(key)
