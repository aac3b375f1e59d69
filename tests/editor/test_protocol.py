"""The page and Python agree on what passes between them."""

from typing import get_args

import msgspec
import pytest

from asciimap._editor import requests
from asciimap._editor.respond import respond
from asciimap._editor.typescript import PROTOCOL_FILE, QUERY_REPLIES, protocol_typescript
from tests.editor.client import Client
from tests.model.test_conditions import MANOR
from tests.support import write


def test_the_typescript_is_current():
    remedy = "Run python -m asciimap._editor.typescript."
    assert PROTOCOL_FILE.read_text(encoding="utf-8") == protocol_typescript(), remedy


@pytest.mark.parametrize("query", get_args(requests.Query))
def test_a_query_gets_the_reply_that_the_typescript_promises(run, query):
    request = {
        "type": query.__struct_config__.tag,
        "revision": -1,
        "passage": "Hall",
        "passages": ["Hall"],
        "operation": {"type": "add_floor", "name": "Roof"},
    }
    reply = respond(Client(write("s.twee", MANOR)).session, msgspec.json.encode(request))
    assert msgspec.json.encode(msgspec.json.decode(reply, type=QUERY_REPLIES[query])) == reply
