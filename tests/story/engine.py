"""A story in its real format, in Chromium, with a probe that tells where the player is."""

import json
import re
from contextlib import contextmanager
from html import escape
from pathlib import Path

import msgspec

import asciimap
from asciimap._story.story import Story
from tests.player import family, story_formats
from tests.support import missing

PROBE = Path(__file__).with_name("probe.js").read_text(encoding="utf-8")
NAMES = {"sugarcube": "SugarCube"}
MOST_TRIES = 12


def story_in(story_format, passages):
    """Twee for passages that are given by name, or by name and tags."""
    name = family(story_format)
    data = {
        "format": NAMES.get(name, name.title()),
        "format-version": story_format.rpartition("-")[2],
        "start": "Start",
    }
    parts = {"StoryData": json.dumps(data), "Start": "The start."} | passages
    return "".join(f":: {header}\n{body}\n\n" for header, body in parts.items())


def read(twee):
    return Story(asciimap.loads(twee, name="story.twee"))


def compiled(story, story_format):
    """What a compiler makes of it. Starting Extwee for each of many stories would be slow."""
    path = story_formats()[story_format] / "format.js"
    if not path.exists():
        missing("`npm install` in tests/node")
    text = path.read_text(encoding="utf-8")
    source = re.search(r"""["']?source["']?\s*:\s*(?=")""", text)
    template, _ = json.JSONDecoder(strict=False).raw_decode(text, source.end())
    passages = [p for p in story.world.passages.values() if not p.is_code and p.name != "StoryData"]
    names = [passage.name for passage in passages]
    start = names.index(story.start if story.start in names else next(iter(story.playable))) + 1
    script = "\n".join(script.body for script in story.scripts)
    data = [
        f'<tw-storydata name="Story" startnode="{start}" format="{story.format.name}" options=""',
        ' ifid="6B1F0C52-7A3E-4D19-9C84-2E5A7D90B3F3" hidden>',
        '<style role="stylesheet" id="twine-user-stylesheet" type="text/twine-css"></style>',
        f'<script role="script" id="twine-user-script" type="text/twine-javascript">{script}',
        "</script>",
        *(
            f'<tw-passagedata pid="{pid}" name="{escape(p.typed_name or p.name)}"'
            f' tags="{" ".join(p.tags)}">'
            f"{escape(p.body.replace(chr(13), '').strip())}</tw-passagedata>"
            for pid, p in enumerate(passages, 1)
        ),
        "</tw-storydata>",
    ]
    return template.replace("{{STORY_NAME}}", "Story").replace("{{STORY_DATA}}", "".join(data))


@contextmanager
def playing(browser, html, holds_timers=False):
    """A page of the story, in a browser that has never seen it."""
    script = re.compile(r'(<script[^<>]*type="text/twine-javascript"[^<>]*>)')
    html = script.sub(lambda tag: f"{tag[1]}{PROBE}\n", html, count=1)
    context = browser.new_context(viewport={"width": 800, "height": 400})
    context.add_init_script(f"window.holdsTimers = {json.dumps(holds_timers)}")
    context.set_default_timeout(20_000)
    page = context.new_page()

    def answer(route):
        """Every request is answered here, so that nothing leaves the machine."""
        is_story = route.request.url == "http://story.test/"
        route.fulfill(body=html if is_story else "", content_type="text/html; charset=utf-8")

    context.route("**/*", answer)
    try:
        page.goto("http://story.test/")
        wait_for_start(page)
        yield page
    finally:
        context.close()


def wait_for_start(page):
    page.wait_for_function("() => window.probe && !document.querySelector('html[data-init]')")
    page.evaluate("() => probe.settle()")


def misstep(browser, html, steps):
    """What goes wrong when a walk is played, or None if each click goes where it says.

    Where several links have a step's words, each is tried, as a player would try them.
    """
    clicks = msgspec.to_builtins(list(steps))
    for _ in range(MOST_TRIES):
        with playing(browser, html, holds_timers=True) as page:
            failure = page.evaluate("(clicks) => probe.replay(clicks)", clicks)
        if failure is None or not failure["hasOthers"]:
            break
        click = clicks[failure["index"]]
        click["skip"] = click.get("skip", 0) + 1
    return failure and f"step {failure['index'] + 1}, {clicks[failure['index']]}: {failure['seen']}"
