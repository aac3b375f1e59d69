"""Whatever the page asks, the editor answers, and no byte of the author's is lost."""

import json

from hypothesis import given
from hypothesis import strategies as st

from asciimap._editor.respond import respond
from tests.editor.client import Client
from tests.editor.test_saving import ARGUMENTS, FIELD_NAMES, WORD
from tests.model.test_conditions import MANOR
from tests.strategies import conditions, story_maps
from tests.support import share_of_examples, write
from tests.test_fuzz import damaged

BYSTANDER = ':: Notes  [a  b] {"position":"1,2"} \n  Keep\tthis. \n\n'
STORY = ":: Room G [room]\n[[East->Room H]] [[Up->Loft]]\n:: Loft [room]\n[[Down->Room G]]"
LIST = st.lists(WORD, max_size=2)
FIELDS = st.fixed_dictionaries({}, optional={"condition": conditions()}) | st.dictionaries(
    st.sampled_from(FIELD_NAMES), WORD, max_size=1
)
FIELDS |= st.dictionaries(st.sampled_from(["locked", "secret", "oneWay"]), st.booleans())
FIELDS |= st.dictionaries(st.sampled_from(["passages", "tags", "rooms"]), LIST, max_size=1)
NAME = WORD | st.sampled_from(
    ["Notes", "Loft", "M", "\ufeff", "a\x0bb", "a\\", "{x}", "a]]b", "\0"]
)
READING_REQUESTS = ["describe_story", "draw_floor", "export", "preview", "open"]
CHANGE_ONE_PASSAGE = set(ARGUMENTS) - {"rename_room", "rename_floor", "add_floor", "fix", "draft"}


@st.composite
def files(draw):
    """Maps with any entries among other passages, saved in one of the ways that people save."""
    body = draw(story_maps() | st.just(MANOR.partition("\n")[2]))
    if draw(st.integers(0, 4)) == 4:
        body = draw(damaged(body)) + "\n"
    parts = draw(st.permutations([BYSTANDER, f":: M [map]\n{body}"]))
    text = draw(st.sampled_from(["", "\ufeff"])) + "".join(parts)
    text = text.rstrip() if draw(st.booleans()) else text
    return text.replace("\n", draw(st.sampled_from(["\n", "\r\n", "\r"])))


def operations(map):
    """Most of them aim at what is on the map, as a pointer would."""
    rooms = st.sampled_from([room["line"] for room in map["rooms"]] or [0])
    lines = st.sampled_from([entry["line"] for entry in map["entries"]] or [0])
    cell = st.tuples(st.integers(0, map["width"]), st.integers(0, map["height"]))
    aimed = {
        "room": rooms,
        "into": rooms,
        "other": rooms,
        "line": lines,
        "cell": cell,
        "toCell": cell,
        "toMap": st.just("M"),
    }
    aimed |= {"name": NAME, "text": damaged(map["text"] or " ")}
    arguments = {
        name: {field: aimed.get(field, values) for field, values in fields.items()}
        for name, fields in ARGUMENTS.items()
    }
    arguments["change_entry"]["fields"] = FIELDS
    return st.sampled_from(list(arguments)).flatmap(
        lambda name: st.fixed_dictionaries({"type": st.just(name), **arguments[name]})
    )


def other_passages(client):
    """The text of each passage that is no map, less the blank lines that part it from the next."""
    return [
        document.text[passage.start : passage.end].rstrip("\r\n")
        for document in client.session.workspace.documents.values()
        for passage in document.passages
        if not passage.is_map
    ]


@share_of_examples(0.2)
@given(files(), st.data())
def test_edits_leave_other_passages_alone_and_undo_restores_the_files(tmp_path_factory, text, data):
    folder = tmp_path_factory.mktemp("edit")
    paths = [write(folder / "story.twee", STORY), write(folder / "maps.twee", text)]
    client = Client(*paths)
    shown = client.state["map"]
    for _ in range(data.draw(st.integers(2, 5))):
        shown = client.state["map"] or shown
        operation = data.draw(operations(shown))
        texts, passages = client.session.workspace.texts, other_passages(client)
        client.ask("list_changes", operation=operation)
        assert client.session.workspace.texts == texts
        if "error" in client.attempt(**operation):
            assert client.session.workspace.texts == texts
        elif operation["type"] in CHANGE_ONE_PASSAGE:
            assert other_passages(client) == passages
        else:
            notes = [passage for passage in passages if "Keep\tthis" in passage]
            assert all(any(n.rstrip() in p for p in other_passages(client)) for n in notes)
    client.ask(data.draw(st.sampled_from(READING_REQUESTS)))
    client.ask("list_exits", passage="Room G", variables={"a": [1], "a.b": None, "": {}})

    edited = client.session.workspace.texts
    assert "error" not in client.ask("save")
    assert Client(*paths).session.workspace.texts == edited
    while client.state["canUndo"]:
        client.ask("undo")
    assert "error" not in client.ask("save")
    assert [path.read_bytes() for path in paths] == [STORY.encode(), text.encode()]
    while client.state["canRedo"]:
        client.ask("redo")
    assert client.session.workspace.texts == edited


REQUESTS = [
    {"type": "open", "map": "Ground floor", "theme": "light"},
    {"type": "export", "map": "Ground floor", "spoilers": True},
    {"type": "list_exits", "passage": "Hall", "variables": {"heat": 4}, "visited": ["Crypt"]},
    {"type": "resolve", "revision": 1, "path": "s.twee", "fromDisk": ["Hall"]},
    {"type": "close_deleted", "path": "s.twee"},
    {
        "type": "restore",
        "files": [{"path": "s.twee", "text": "0", "base": "", "revert": [0, 1, ""]}],
    },
    {
        "type": "list_changes",
        "operation": {"type": "draw_room", "box": [0, 2, 1, 1], "name": "Shed"},
    },
    {"type": "list_changes", "operation": {"type": "move", "cells": [[0, 0]], "dx": 1, "dy": 3}},
    {"type": "list_changes", "operation": {"type": "insert_line", "axis": "row", "at": 1}},
    {"type": "list_changes", "operation": {"type": "delete_line", "axis": "column", "at": 1}},
    {"type": "list_changes", "operation": {"type": "remove_entry", "line": 5}},
    {"type": "list_changes", "operation": {"type": "fix", "finding": 0}},
    {"type": "list_changes", "operation": {"type": "add_entry", "fields": {"kind": "reveal"}}},
]
ODD_VALUES = [None, True, -1, 100_000, -100_000, 10**30, 1.5, "", "\0", "\ud800", "auto", [], {}]


@st.composite
def with_an_odd_value(draw, value):
    if not isinstance(value, dict | list) or not value:
        return draw(st.sampled_from(ODD_VALUES))
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    changed = value.copy()
    changed[key] = draw(with_an_odd_value(value[key]))
    return changed


@share_of_examples(0.5)
@given(st.sampled_from(REQUESTS), st.data())
def test_a_malformed_request_gets_a_reply_and_changes_nothing(tmp_path_factory, request_, data):
    path = write(tmp_path_factory.getbasetemp() / "malformed.twee", MANOR)
    session = Client(path).session
    text = data.draw(with_an_odd_value(request_).map(json.dumps) | damaged(json.dumps(request_)))
    reply = json.loads(respond(session, text.encode()))
    assert "error" not in reply or (reply["error"]["message"] and reply["error"]["remedy"])
    assert (session.unsaved, path.read_text()) == ({}, MANOR)


def test_a_name_past_the_limit_is_called_too_long(run):
    client = Client(write("manor.twee", MANOR))
    problem = client.attempt("add_floor", name="a" * 10_001)["error"]
    assert (problem["rule"], problem["remedy"]) == ("too-large", "Shorten it.")
