"""No work is lost: neither the editor's, nor that of whoever else writes the files."""

import json
import subprocess
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import asciimap
from tests.editor.client import Client
from tests.editor.test_operations import KEEP, saved
from tests.support import COMMAND, write

ERASED = KEEP.replace("HHVV\nHH", ".HVV\nHH")
THEIRS = KEEP + "Gold, and more gold.\n"


@pytest.fixture
def erasing(run):
    """An editor with unsaved work."""
    client = Client(write("s.twee", KEEP))
    client.edit("erase", cells=[[0, 0]])
    return client


def test_a_file_changed_on_disk_is_reloaded(erasing):
    saved(erasing)
    assert erasing.poll() is None
    write("s.twee", THEIRS.replace("Save", "Shrine"))
    state = erasing.poll()
    assert ("Shrine" in state["map"]["text"], state["unsaved"], state["canUndo"]) == (
        True,
        [],
        False,
    )


@pytest.mark.parametrize(
    ("keep", "kept", "other"), [("mine", ERASED, THEIRS), ("disk", THEIRS, ERASED)]
)
def test_a_clash_is_shown_and_never_overwritten(erasing, keep, kept, other):
    path = write("s.twee", THEIRS)
    assert (erasing.ask("save")["error"]["rule"], path.read_text()) == ("clash", THEIRS)
    (clash,) = erasing.poll()["clashes"]
    assert "-Gold, and more gold." in clash["diff"]
    erasing.ask("resolve", path="s.twee", keep=keep)
    assert saved(erasing) == kept
    erasing.ask("undo")
    assert saved(erasing) == other


def test_a_new_file_does_not_replace_one_made_meanwhile(run):
    client = Client("new.twee")
    client.edit("draw_room", box=[0, 0, 1, 1])
    path = write("new.twee", THEIRS)
    assert (client.ask("save")["error"]["rule"], path.read_text()) == ("clash", THEIRS)


def test_an_edit_from_a_stale_page_is_refused(erasing):
    operation = {"type": "remove_entry", "line": 3}
    assert erasing.ask("edit", revision=0, operation=operation)["error"]["rule"] == "stale"


def test_unsaved_work_comes_back_in_a_later_sitting(erasing):
    later = Client("s.twee")
    assert later.state["project"] == erasing.state["project"]
    strangers = [{"path": path, "text": "x", "base": ""} for path in ("other.twee", "../s.twee")]
    later.ask("restore", files=erasing.state["unsaved"] + strangers)
    assert (saved(later), [path.name for path in Path().iterdir()]) == (ERASED, ["s.twee"])


def test_work_is_said_to_be_back_only_if_some_was_taken(erasing):
    files = erasing.state["unsaved"]
    later = Client("s.twee")
    assert later.ask("restore", files=files)["state"]["notice"] == "Your unsaved work is back."
    overtaken = [{**file, "text": THEIRS} for file in files]
    assert later.ask("restore", files=overtaken)["state"]["notice"] is None


def test_work_that_comes_back_to_a_changed_file_is_a_clash_each_time(erasing):
    path, unsaved = write("s.twee", THEIRS), erasing.state["unsaved"]
    for _ in range(2):
        later = Client("s.twee")
        unsaved = later.ask("restore", files=unsaved)["state"]["unsaved"]
        assert (later.ask("save")["error"]["rule"], path.read_text()) == ("clash", THEIRS)


def test_a_file_keeps_its_encoding(run):
    client = Client(
        write("s.twee", KEEP.replace("Save", "Café").encode("cp1252")), encoding="cp1252"
    )
    client.edit("erase", cells=[[0, 0]])
    client.ask("save")
    client.edit("rename_floor", name="城")
    assert "no way to write" in client.ask("save")["error"]["message"]
    assert Path("s.twee").read_bytes() == ERASED.replace("Save", "Café").encode("cp1252")


def test_a_published_story_is_read_only_and_its_map_goes_beside_it(run):
    page = (
        '<tw-storydata name="T" startnode="1"><tw-passagedata pid="1" name="Hall"></tw-passagedata>'
    )
    page += '<tw-passagedata pid="2" name="M" tags="map">H\nlegend:\nroom H &quot;Hall&quot;'
    path = write("s.html", page := page + "</tw-passagedata></tw-storydata>")
    client = Client(path)
    client.ask("save")
    assert (client.state["readOnly"], list(Path().iterdir())) == (["s.html"], [path])
    refused = client.attempt("rename_room", room=2, name="Den", withPassage=True)
    assert "cannot be edited" in refused["error"]["message"]
    client.edit("paint", cells=[[1, 0]], room=2)
    assert saved(client, "s-map.twee") == ':: M [map]\nHH\nlegend:\nroom H "Hall"\n\n'
    assert (path.read_text(), Client(path).state["map"]["width"]) == (page, 2)
    asciimap.build(path, "s-map.twee", output="play.html")
    assert asciimap.load("play.html").map().rows() == ["be"]


SMALL = st.integers(-2, 7)
CELL = st.tuples(SMALL, SMALL)
CELLS = st.lists(CELL, min_size=1, max_size=3)
BOX = st.tuples(SMALL, SMALL, st.integers(1, 3), st.integers(1, 3))
WORD = st.sampled_from(
    ["", "H", "Hall", "1,1", 'a"b', "::", "legend:", "[x]", "up", "$a", "é🏰", "\u2028"]
)
FIELD_NAMES = ["place", "to", "way", "text", "symbol", "variable", "color", "key", "condition"]
KINDS = st.sampled_from(
    ["room", "door", "mark", "item", "start", "path", "actor", "name", "reveal"]
)
FIELDS = st.fixed_dictionaries({"kind": KINDS}, optional=dict.fromkeys(FIELD_NAMES, WORD))
ARGUMENTS = {
    "draw_room": {"box": BOX, "name": WORD},
    "paint": {"cells": CELLS, "room": st.none() | SMALL},
    "erase": {"cells": CELLS},
    "resize_room": {"room": SMALL, "box": BOX},
    "move": {"cells": CELLS, "dx": SMALL, "dy": SMALL},
    "delete_room": {"room": SMALL},
    "rename_room": {"room": SMALL, "name": WORD, "withPassage": st.booleans()},
    "toggle_edge": {
        "cell": CELL,
        "side": st.just("east"),
        "kind": st.sampled_from(["door", "wall"]),
    },
    "connect": {"cell": CELL, "toMap": st.just("Keep"), "toCell": CELL},
    "add_entry": {"fields": FIELDS},
    "change_entry": {"line": SMALL, "fields": FIELDS},
    "remove_entry": {"line": SMALL},
    "insert_line": {"axis": st.sampled_from(["row", "column"]), "at": SMALL},
    "delete_line": {"axis": st.sampled_from(["row", "column"]), "at": SMALL},
    "add_floor": {"name": WORD},
    "rename_floor": {"name": WORD},
    "replace_text": {"text": st.lists(WORD | st.sampled_from(["\n", "0\t", "+--+"])).map("".join)},
    "fix": {"finding": SMALL},
    "draft": {"all": st.booleans()},
}
OPERATIONS = st.one_of(
    st.fixed_dictionaries({"type": st.just(name), **fields}) for name, fields in ARGUMENTS.items()
)


@settings(max_examples=200)
@given(st.lists(OPERATIONS, min_size=1, max_size=8))
def test_any_edits_are_made_or_refused_and_can_all_be_undone(tmp_path_factory, operations):
    client = Client(write(tmp_path_factory.mktemp("edit") / "s.twee", KEEP))
    for operation in operations:
        before = client.session.workspace.texts
        if "error" in client.attempt(**operation):
            assert client.session.workspace.texts == before
        assert len(client.session.workspace.world.passages) >= 3
    for query in ("describe_story", "draw_floor", "export", "preview"):
        assert client.ask(query)
    while client.state["canUndo"]:
        client.ask("undo")
    assert client.state["unsaved"] == []


def test_the_server_answers_only_its_own_page(run):
    arguments = [*COMMAND, "edit", write("s.twee", KEEP), "--no-browser", "--port", "0"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = urlsplit(server.stdout.readline().strip())
            token = {"X-Token": address.query.removeprefix("token=")}

            def request(headers, path="/api"):
                connection = HTTPConnection(address.hostname, address.port, timeout=60)
                connection.request(
                    "POST" if path == "/api" else "GET", path, '{"type":"open"}', headers
                )
                response = connection.getresponse()
                return response.status, response.read()

            assert address.hostname == "127.0.0.1"
            assert json.loads(request(token)[1])["state"]["floors"] == ["Keep"]
            assert request(token | {"Origin": f"http://{address.netloc}"})[0] == 200
            strangers = (
                {"Host": "example.org"},
                {"Origin": "http://example.org"},
                {"Origin": "null"},
            )
            for headers in ({}, {"X-Token": "é"}, *(token | other for other in strangers)):
                assert request(headers)[0] == 403
            assert [request(token, path)[0] for path in ("/s.twee", "/../s.twee")] == [404, 404]
        finally:
            server.terminate()
