"""The story in house.twee, in any format that has variables, and a player who reads its map."""

import json
import re
from pathlib import Path

from playwright.sync_api import TimeoutError as PlaywrightTimeout

import asciimap
from tests.player import Player, extwee, family, story_formats
from tests.support import write

FORMATS = [name for name in story_formats() if family(name) != "explorer"]

SOURCE = Path(__file__).with_name("house.twee").read_text("utf-8")
SWITCH_LINES = re.search(r"^:: Switches\n(.*?\n)\n", SOURCE, re.DOTALL | re.MULTILINE)[1]
SWITCHES = [
    (name, json.loads(value)) for name, value in re.findall(r"switch (\w+) (.*)", SWITCH_LINES)
]

# How each format sets a variable as a passage opens.
SET = {
    "sugarcube": "<<set ${name} to {value}>>",
    "harlowe": "(set: ${name} to {value})",
    "chapbook": "{name}: {value}\n--",
    "snowman": "<% s.{name} = {value} %>",
}
# How each format sets a variable on a click, with no new passage.
SWITCH = {
    "sugarcube": '<<link "{label}">><<set ${name} to {value}>><</link>>',
    "harlowe": '(link-repeat: "{label}")[(set: ${name} to {value})]',
    "chapbook": """<a onclick='engine.state.set("{name}", {value})'>{label}</a>""",
    "snowman": "<a onclick='if (window.story) story.state.{name} = {value};"
    " else Story.store.{name} = {value}'>{label}</a>",
}
# How a passage sends the player on unless a variable is true, in the formats that can.
BOUNCE = {
    "sugarcube": "<<if !${name}>><<goto {value}>><</if>>",
    "harlowe": "(unless: ${name} is true)[(go-to: {value})]",
}
# Links on every page that save, load and restart, in the formats that have saved games.
SAVING = {
    "sugarcube": """:: PassageFooter
<<link "Store">><<run Save.slots.save(0)>><</link>>
<<link "Restore">><<run Save.browser ? Save.browser.slot.load(0).then(Engine.show) : Save.slots.load(0)>><</link>>
<<link "Again">><<run Engine.restart()>><</link>>
""",  # noqa: E501
    "harlowe": """:: Foot [footer]
(link-repeat: "Store")[(if: (save-game: "a"))[]] (link: "Restore")[(load-game: "a")]
(link: "Again")[(reload:)]
""",
}
# How story JavaScript asks the format itself for a variable.
READ = {
    "sugarcube": "State.variables[name]",
    "harlowe": "State.variables[name]",
    "chapbook": "engine.state.get(name)",
    "snowman": "(window.story?.state ?? Story.store)[name]",
}

# All that the docked map displays, in the shape of `house_model.Game.view`.
VIEW = """() => {
    const root = document.querySelector("ascii-map")?.shadowRoot;
    const list = (selector, describe) =>
        [...(root?.querySelectorAll(selector) ?? [])]
            .filter((part) => part.getClientRects().length > 0)
            .map(describe)
            .sort();
    const room = (part) => part.dataset.room;
    const way = (part) => [part.dataset.from, part.dataset.to].sort().join("-") + " " + part.dataset.way;
    const label = ({dataset}) => dataset.label + (dataset.in ? " in " + dataset.in : "");
    const text = (part) => part.textContent;
    return {
        caption: list(".caption", text),
        here: list("[data-room].here", room),
        seen: list("[data-room].seen", room),
        known: list("[data-room].known", room),
        hint: list("[data-room].hint", room),
        drawn: list("[data-room]", room),
        names: list(".label", text),
        ways: list("[data-way]", way),
        locked: list("[data-way].locked", way),
        labels: list("[data-label]", label),
    };
}"""  # noqa: E501


def story(story_format):
    """The story's text, with its variable-setting lines in this format's words."""
    name = family(story_format)

    def respell(line):
        verb, variable, value = line[1], line[2], json.loads(line[3])
        template = {"set": SET, "switch": SWITCH, "bounce": BOUNCE}[verb].get(name, "")
        literal = harlowe_literal(value) if name == "harlowe" else json.dumps(value)
        return template.format(name=variable, value=literal, label=switch_label(variable, value))

    def add_ending(passage):
        return f'{passage[0]}\n<b class="arrived">{passage[1]}</b>\n\n{SWITCH_LINES}'

    text = SOURCE[SOURCE.index(":: StoryTitle") :].replace(f":: Switches\n{SWITCH_LINES}", "")
    with_links = r"^:: ([\w ]+?)(?: \[.*\])?\n(?:(?:set|bounce) .*\n)*(?:\[\[.*\n)+"
    text = re.sub(with_links, add_ending, text, flags=re.MULTILINE)
    return re.sub(r"^(set|switch|bounce) (\w+) (.*)", respell, text, flags=re.MULTILINE)


def harlowe_literal(value):
    if isinstance(value, list):
        return f"(a: {', '.join(map(harlowe_literal, value))})"
    if isinstance(value, dict):
        parts = (harlowe_literal(part) for pair in value.items() for part in pair)
        return f"(dm: {', '.join(parts)})"
    return json.dumps(value)


def switch_label(name, value):
    return " ".join([name, *re.findall(r"\w+", json.dumps(value))])


def compile_house(story_format, folder):
    reader = f":: Reader [script]\nwindow.readVariable = (name) => {READ[family(story_format)]};\n"
    source = write(
        folder / "house.twee", story(story_format) + reader + SAVING.get(family(story_format), "")
    )
    built = folder / "built.twee"
    # Its links are always there, so that they read alike in every format. The walk obeys the map.
    options = {"dock": "bottom-right", "travel": "visited", "ignore": ["lock-mismatch"]}
    assert asciimap.build(source, output=built, **options) == []
    return extwee(built, story_format)


class Visitor(Player):
    """Each action waits until the story has shown the passage that it should lead to."""

    def __init__(self, browser, html, story_format):
        super().__init__(browser, html)
        self.family = family(story_format)
        self.page.emulate_media(reduced_motion="reduce")
        self._arrive("Front step")

    def follow(self, label, passage):
        self._leave()
        self.click(label)
        self._arrive(passage)

    def travel(self, room, passage, choosing=None):
        self._leave()
        self.click_room(room)
        if choosing:
            self._choose(choosing)
        self._arrive(passage)

    def choose_by_keys(self, label, passage):
        """From a scene with one way out, the map asks nothing."""
        self._leave()
        self.page.locator("ascii-map .frame").press("Enter")
        if self.page.locator("ascii-map .choices button").count():
            self._choose(label)
        self._arrive(passage)

    def restart(self):
        self.settle()
        with self.page.expect_navigation():
            self.click("Again")
        self._wait_for_start()
        self._arrive("Front step")

    def press(self, key, passage):
        self._leave()
        self.page.locator("ascii-map .frame").press(key)
        self._arrive(passage)

    def undo(self, passage):
        self._leave()
        if self.family == "sugarcube":
            self.page.locator("#history-backward").dispatch_event("click")
        elif self.family == "harlowe":
            self.page.locator("tw-icon.undo, tw-icon[alt=Undo]").last.dispatch_event("click")
        else:  # Chapbook has no button for it.
            self.page.evaluate("engine.state.set('trail', engine.state.get('trail').slice(0, -1))")
        self._arrive(passage)

    def resume(self, passage):
        self.reload()
        self._arrive(passage)

    def switch(self, name, value):
        self.click(switch_label(name, value))

    def variables(self):
        """The story's variables, from the format and not from the minimap."""
        read = """(names) => names.map((name) => {
            const value = readVariable(name);
            return [name, value instanceof Map ? Object.fromEntries(value) : value];
        })"""
        return dict(self.page.evaluate(read, [name for name, _ in SWITCHES]))

    def shows(self, **expected):
        """Wait until these parts of the view are as given, in any order."""
        expected = {part: sorted(names) for part, names in expected.items()}
        matches = f"""(expected) => {{
            const view = ({VIEW})();
            return Object.keys(expected).every((part) => `${{view[part]}}` === `${{expected[part]}}`);
        }}"""  # noqa: E501
        try:
            self.page.wait_for_function(matches, arg=expected, timeout=5000)
        except PlaywrightTimeout:
            view = self.page.evaluate(VIEW)
            wrong = [
                f"{part}: the page has {view[part]}, not {names}"
                for part, names in expected.items()
                if view[part] != names
            ]
            raise AssertionError("\n".join(wrong) or "The map was slow to repaint.") from None

    def _choose(self, label):
        self.page.locator("ascii-map .choices button", has_text=label).press("Enter")

    def _leave(self):
        """Mark the page as old, since the next passage may be this one again."""
        self.settle()
        self.page.evaluate("document.querySelectorAll('.arrived').forEach((b) => b.remove())")

    def _arrive(self, passage):
        is_shown = "(name) => document.querySelector('.arrived')?.textContent === name"
        self.page.wait_for_function(is_shown, arg=passage)
