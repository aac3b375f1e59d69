"""Each way to write a link goes where we say, and the real story format is the judge."""

import re
from pathlib import Path

import pytest

from tests.player import family, story_formats
from tests.story.engine import compiled, playing, read, story_in

TARGETS = ["Yard", "x->Yard", "engine_room", "Sun-Room", "*Star* room", "A // B // C"]
VERSION = re.compile(r" \((<?)(\d+)\.(\d+)\)$")
ROW = re.compile(r'(\?|=)?(?:"(.+?)"|(\S+)) +(.*)')

# Explorer has no call that shows a passage, and puts a compass link on a button with no text.
PLAY = """async ([name, isExplorer]) => {
    if (isExplorer) {
        await probe.click(name);
        await probe.press(document.querySelector("#directionals .east"));
        return probe.at();
    }
    await probe.go("Start");
    await probe.go(name);
    await probe.wait(20);
    await probe.settle();
    if (probe.at() === name) await probe.click("East");
    return probe.at();
}"""


def table(story_format):
    """The shared passages, and each form with what it is expected to do."""
    text = Path(__file__).with_name("link_forms.txt").read_text(encoding="utf-8")
    section = text.split(f"== {family(story_format)}\n")[1].split("\n\n")[0]
    version = tuple(map(int, story_format.rpartition("-")[2].split(".")[:2]))
    shared, forms = dict.fromkeys(TARGETS, "The end."), []
    for line in section.splitlines():
        applies = True
        while limit := VERSION.search(line):
            applies &= (version < (int(limit[2]), int(limit[3]))) == bool(limit[1])
            line = line[: limit.start()]
        if line.startswith("::"):
            header, body = line[3:].split(": ", 1)
            shared[header] = body
        elif applies:
            sign, quoted, bare, body = ROW.fullmatch(line).groups()
            forms.append((body.replace("⏎", "\n"), sign or "", quoted or bare))
    assert forms
    return shared, forms


def story_of(story_format):
    shared, forms = table(story_format)
    passages = {f"Form{number}": body for number, (body, _, _) in enumerate(forms)}
    start = {
        "Start": "".join(f"[[{name}]]" for name in passages) if "explorer" in story_format else "."
    }
    return read(story_in(story_format, start | shared | passages)), forms


@pytest.mark.parametrize("story_format", [*story_formats(), "explorer-1.0.2", "snowman-2.1.1"])
def test_we_read_each_form(story_format):
    story, forms = story_of(story_format)
    wrong = []
    for number, (body, sign, target) in enumerate(forms):
        exits = story.graph.exits_from(f"Form{number}")
        working = [exit for exit in exits if not story.graph.problem_with(exit)]
        found = {(e.kind, e.label, e.target, e.condition is not None) for e in working}
        expected = {
            ("jump", "", target, False) if sign == "=" else ("link", "East", target, bool(sign))
        }
        expected = {"-": set(), "back": {("back", "East", None, False)}}.get(target, expected)
        if found != expected:
            wrong.append((body, found))
    assert wrong == []


@pytest.mark.parametrize("story_format", story_formats())
def test_a_click_goes_where_the_table_says(browser, story_format):
    story, forms = story_of(story_format)
    html, is_explorer = compiled(story, story_format), "explorer" in story_format
    wrong = []
    with playing(browser, html) as page:
        for number, (body, _, target) in enumerate(forms):
            if is_explorer:
                page.reload()
            name = f"Form{number}"
            reached = page.evaluate(PLAY, [name, is_explorer])
            if reached != {"-": name, "back": "Start"}.get(target, target):
                wrong.append((body, reached))
    assert wrong == []
