"""The page and Python agree on what passes between them."""

from typing import get_args

import msgspec
import pytest

from asciimap._site import messages
from asciimap._site.typescript import PROTOCOL_FILE, REPLIES, protocol_typescript
from tests.site.stories import FIRST, published
from tests.site.test_session import Page


def test_the_typescript_is_current():
    remedy = "Run python -m asciimap._site.typescript."
    assert PROTOCOL_FILE.read_text(encoding="utf-8") == protocol_typescript(), remedy


@pytest.mark.parametrize("request_type", get_args(messages.Request))
def test_a_request_gets_the_reply_that_the_typescript_promises(tmp_path, request_type):
    page = Page(tmp_path)
    page.drop({"story.html": published(FIRST)})
    fields = {
        messages.FindStories: {"dropped": {"a.twee": "OjogU3RhcnQK"}},
        messages.OpenStory: {"identifier": "y", "story": page.story},
        messages.ReplaceStory: {"story": page.story},
        messages.RemoveFile: {"name": "map.twee"},
        messages.RemoveFloor: {"name": page.floors[0]},
        messages.ReadStory: {"knownVersion": None},
        messages.Build: {"product": "story", "dock": None, "theme": "dark", "travel": None},
    }
    reply = page.ask(request_type.__struct_config__.tag, **fields[request_type])
    assert msgspec.to_builtins(msgspec.convert(reply, REPLIES[request_type])) == reply
