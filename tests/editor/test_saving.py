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
THEIRS = KEEP.replace("Save", "Shrine")
PROSE = "Gold, and more gold.\n"


@pytest.fixture
def erasing(run):
    """An editor with unsaved work."""
    client = Client(write("s.twee", KEEP))
    client.edit("erase", cells=[[0, 0]])
    return client


def resolve(client, *from_disk):
    client.poll()
    return client.ask(
        "resolve", revision=client.state["revision"], path="s.twee", fromDisk=from_disk
    )


def test_a_file_changed_on_disk_is_reloaded_and_undo_leaves_that_change(erasing):
    saved(erasing)
    assert erasing.poll() is None
    write("s.twee", ERASED + PROSE)
    assert erasing.poll()["unsaved"] == []
    erasing.ask("undo")
    assert saved(erasing) == KEEP + PROSE
    erasing.ask("redo")
    assert saved(erasing) == ERASED + PROSE


@pytest.mark.parametrize("polls", [True, False])
def test_changes_to_two_passages_of_one_file_are_both_kept(erasing, polls):
    path = write("s.twee", KEEP + PROSE)
    if polls:
        state = erasing.poll()
        assert (state["clashes"], state["notice"][:6]) == ([], "Merged")
        assert path.read_text() == KEEP + PROSE
    assert (saved(erasing), list(Path().iterdir())) == (ERASED + PROSE, [path])


@pytest.mark.parametrize(
    ("from_disk", "kept", "other"), [([], ERASED, THEIRS), (["Keep"], THEIRS, ERASED)]
)
def test_the_side_not_chosen_outlasts_further_saves(erasing, from_disk, kept, other):
    path = write("s.twee", THEIRS + PROSE)
    assert (erasing.ask("save")["error"]["rule"], path.read_text()) == ("clash", THEIRS + PROSE)
    (file,) = erasing.poll()["clashes"]
    (clash,) = file["passages"]
    assert (clash["passage"], '-mark 3,1 S "Shrine"' in clash["diff"]) == ("Keep", True)
    assert "s.twee.bak" in resolve(erasing, *from_disk)["state"]["notice"]
    assert saved(erasing) == kept + PROSE

    write("s.twee", kept + PROSE * 2)
    erasing.poll()
    erasing.ask("undo")
    assert saved(erasing) == other + PROSE * 2
    assert Path("s.twee.bak").read_text() == other + PROSE


def test_each_passage_has_its_own_choice_and_no_backup_replaces_another(erasing):
    erasing.edit("add_floor", name="Roof")
    write("s.twee.bak", "older")
    write("s.twee", THEIRS + ":: Roof [map]\n00\n")
    resolve(erasing, "Roof")
    assert saved(erasing) == ERASED + ":: Roof [map]\n00\n"
    assert Path("s.twee.bak").read_text() == "older"
    assert Path("s.twee.2.bak").read_text().startswith(THEIRS + ":: Roof [map]\n")


def test_a_choice_is_refused_if_the_file_has_changed_again(erasing):
    write("s.twee", THEIRS)
    revision = erasing.poll()["revision"]
    write("s.twee", THEIRS.replace("Shrine", "Altar stone"))
    reply = erasing.ask("resolve", revision=revision, path="s.twee", fromDisk=[])
    assert reply["error"]["rule"] == "stale"


def test_an_undo_that_takes_back_a_change_on_disk_says_so(erasing):
    saved(erasing)
    write("s.twee", THEIRS)
    erasing.poll()
    assert 'on disk to "Keep"' in erasing.ask("undo")["state"]["notice"]
    erasing.ask("redo")
    assert (erasing.state["unsaved"], Path("s.twee").read_text()) == ([], THEIRS)


@given(st.lists(st.sampled_from(["draw", "write", "save", "undo", "redo"]), max_size=14))
def test_drawing_and_writing_prose_never_disturb_each_other(tmp_path_factory, actions):
    path = write(tmp_path_factory.mktemp("edit") / "s.twee", KEEP)
    client = Client(path)
    prose, marks, undone = "", [], []
    for number, action in enumerate(actions):
        if action == "draw":
            client.edit("add_entry", fields={"kind": "item", "place": "H", "text": str(number)})
            marks, undone = [*marks, f'item H "{number}"\n'], []
        elif action == "write":
            prose += PROSE
            write(path, path.read_text() + PROSE)
            client.poll()
        else:
            assert "error" not in client.ask(action)
            source, other = (marks, undone) if action == "undo" else (undone, marks)
            if action != "save" and source:
                other.append(source.pop())
    assert saved(client, path) == KEEP.replace('"Save"\n', '"Save"\n' + "".join(marks)) + prose


def test_a_new_file_is_merged_with_one_made_meanwhile(run):
    client = Client("new.twee")
    client.edit("draw_room", box=[0, 0, 1, 1])
    (mine,) = client.state["unsaved"]
    write("new.twee", THEIRS)
    assert saved(client, "new.twee") == mine["text"] + THEIRS


@pytest.mark.parametrize("name", ["map.twee", "s.twee"])
@pytest.mark.parametrize("is_named", [True, False])
def test_a_map_deleted_on_disk_is_unsaved_work(run, name, is_named):
    path = write(name, KEEP)
    client = Client(name if is_named else ".")
    path.unlink()
    state = client.poll()
    assert (state["deleted"], [file["text"] for file in state["unsaved"]]) == ([name], [KEEP])
    assert (saved(client, name), client.state["deleted"], client.poll()) == (KEEP, [], None)


def test_a_deleted_file_can_be_left_deleted_and_that_undone(erasing):
    Path("s.twee").unlink()
    erasing.poll()
    erasing.ask("close_deleted", path="s.twee")
    erasing.ask("save")
    assert (erasing.state["floors"], list(Path().iterdir())) == ([], [])
    erasing.ask("undo")
    assert saved(erasing) == ERASED


def test_a_file_that_is_deleted_and_made_again_is_merged(erasing):
    Path("s.twee").unlink()
    erasing.poll()
    write("s.twee", KEEP + PROSE)
    assert (erasing.poll()["deleted"], saved(erasing)) == ([], ERASED + PROSE)


def test_a_moved_map_and_a_deleted_chapter_are_not_made_again(run):
    path, chapter = write("map.twee", KEEP), write("old.twee", ":: Old\n")
    client = Client(".")
    path.rename("keep.twee")
    chapter.unlink()
    assert "Closed map.twee and old.twee" in client.poll()["notice"]
    client.ask("save")
    assert (client.state["floors"], list(Path().iterdir())) == (["Keep"], [Path("keep.twee")])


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


def test_work_that_comes_back_is_merged_with_what_changed_meanwhile(erasing):
    write("s.twee", KEEP + PROSE)
    later = Client("s.twee")
    later.ask("restore", files=erasing.state["unsaved"])
    assert saved(later) == ERASED + PROSE
    later.ask("undo")
    assert saved(later) == KEEP + PROSE


def test_work_that_comes_back_to_a_changed_passage_is_a_clash_each_time(erasing):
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
    "move_to_floor": {"room": SMALL, "floor": st.sampled_from(["Keep", "M", "Cellar"])},
    "merge_room": {"room": SMALL, "into": SMALL},
    "swap_rooms": {"room": SMALL, "other": SMALL},
    "split_scene": {"room": SMALL, "passage": WORD},
    "arrange": {"box": st.none() | BOX, "style": st.sampled_from(["plan", "land", "chart"])},
    "set_role": {
        "passage": st.just("Vault"),
        "role": st.sampled_from(["room", "scene", "nothing"]),
    },
    "turn_round": {"line": SMALL},
    "move_floor": {"to": st.sampled_from(["up", "down"])},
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
