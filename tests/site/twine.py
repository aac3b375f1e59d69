"""What the Twine editor does with a proofing format, as its `src/util/publish.ts` has it."""

import re
from html import escape

from tests.site.stories import published

LOAD_FORMAT = """(url) => new Promise((resolve) => {
    window.storyFormat = resolve;
    const src = url + "?callback=storyFormat";
    document.head.append(Object.assign(document.createElement("script"), { src }));
})"""


def proof_of(twee, page, address):
    """The page that Build, Proof makes. `page` stands for Twine's window, and loads the format."""
    story_format = page.evaluate(LOAD_FORMAT, f"{address}format.js")
    assert story_format["proofing"] is True
    data = re.search("<tw-storydata.*</tw-storydata>", published(twee), re.DOTALL)[0]
    name = escape(re.search(":: StoryTitle\n(.*)", twee)[1])
    source = story_format["source"].replace("{{STORY_NAME}}", name)
    return source.replace("{{STORY_DATA}}", data.replace(">", " hidden>", 1))
