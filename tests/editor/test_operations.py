"""What each gesture writes."""

from pathlib import Path

import pytest

import asciimap
from tests.editor.client import Client
from tests.support import picture, write

KEEP = picture("""
    :: Keep [map]
    HHVV
    HHVV
    legend:
    room H "Hall" // cold
    room V "Vault"
    Door H V  one-way secret
    mark 3,1 S "Save"

    :: Hall
    <<set $lever to true>> [[East->Vault]]
    :: Vault
    """)


def saved(client, path="s.twee"):
    assert "error" not in client.ask("save")
    return Path(path).read_bytes().decode()


@pytest.fixture
def keep():
    return Client(write("s.twee", KEEP))


def test_two_floors_from_nothing():
    client = Client("new.twee")
    assert (client.state["map"], list(Path().iterdir())) == (None, [])
    client.edit("draw_room", box=[0, 0, 3, 2], name="Hall")
    assert client.edit("draw_room", box=[-2, -1, 2, 2])["shift"] == [2, 1]
    client.edit("rename_room", room=client.state["added"], name="Attic", withPassage=True)
    client.edit("toggle_edge", cell=[1, 1], side="east", kind="door")
    client.edit("paint", cells=[[5, 2], [6, 2]])
    client.edit("toggle_edge", cell=[5, 2], side="west", kind="door")
    client.edit("connect", cell=[0, 0], toMap="Ground floor", toCell=[3, 1])
    for place in ("2,2", "3,2"):
        client.edit("add_entry", fields={"kind": "start", "place": place})
    client.edit("add_floor", name="Cellar")
    client.edit("draw_room", box=[1, 0, 2, 1], name="Wine store")
    client.edit("connect", cell=[1, 0], toMap="Ground floor", toCell=[3, 1])
    client.edit(
        "add_entry", fields={"kind": "actor", "symbol": "!", "text": "Rat", "variable": "$rat"}
    )
    assert client.state["findings"] == []
    assert saved(client, "new.twee") == picture("""
        :: Ground floor [map]
        AA.....
        AAHHH..
        ..HHH00
        legend:
        room H "Hall"
        room A "Attic"
        door A H
        door 5,2 west
        path A H
        start 3,2

        :: Cellar [map]
        .WW
        legend:
        room W "Wine store"
        stairs W "Hall"
        actor "!" "Rat" at $rat
        """)
    while client.state["canUndo"]:
        client.ask("undo")
    assert client.state["map"] is None
    while client.state["canRedo"]:
        client.ask("redo")
    assert (client.state["floors"], client.state["unsaved"]) == (["Ground floor", "Cellar"], [])


@pytest.mark.parametrize(
    ("operation", "old", "new"),
    [
        ({"type": "erase", "cells": [[0, 0], [9, 9]]}, "HHVV\nHH", ".HVV\nHH"),
        ({"type": "paint", "cells": [[2, 1]], "room": 3}, "HHVV\nleg", "HHHV\nleg"),
        ({"type": "resize_room", "room": 3, "box": [0, 1, 3, 2]}, "HHVV\nHHVV", "..VV\nHHVV\nHHH."),
        (
            {"type": "toggle_edge", "cell": [2, 0], "side": "west", "kind": "door"},
            "Door H V  one-way secret\n",
            "",
        ),
        (
            {"type": "toggle_edge", "cell": [0, 0], "side": "south", "kind": "wall"},
            '"Save"\n',
            '"Save"\nwall 0,0 south\n',
        ),
        (
            {
                "type": "change_entry",
                "line": 5,
                "fields": {"locked": True, "condition": "until $lever"},
            },
            "secret",
            "secret locked until $lever",
        ),
        ({"type": "change_entry", "line": 5, "fields": {"oneWay": False}}, "  one-way", ""),
        (
            {"type": "change_entry", "line": 3, "fields": {"color": "#123456", "tags": ["hall"]}},
            '"Hall" //',
            '"Hall" color=#123456 tag=hall //',
        ),
        ({"type": "change_entry", "line": 6, "fields": {"text": 'A "B"'}}, '"Save"', '"A \\"B\\""'),
        ({"type": "remove_entry", "line": 6}, 'mark 3,1 S "Save"\n', ""),
        ({"type": "rename_floor", "name": "Big [keep]"}, ":: Keep", ":: Big \\[keep\\]"),
    ],
)
@pytest.mark.parametrize("line_break", ["\n", "\r\n"])
def test_only_the_bytes_concerned_change(operation, old, new, line_break):
    def as_saved(text):
        return "\ufeff" + text.replace("\n", line_break)

    client = Client(write("s.twee", as_saved(KEEP)))
    client.edit(**operation)
    assert saved(client) == as_saved(KEEP.replace(old, new))
    client.ask("undo")
    assert saved(client) == as_saved(KEEP)


def test_a_selection_moves_with_what_is_on_it(keep):
    keep.edit("move", cells=[[x, y] for x in (2, 3, 4) for y in (0, 1)], dx=0, dy=-1)
    assert saved(keep) == KEEP.replace("HHVV\nHHVV", "..VV\nHHVV\nHH..")


def test_typing_keeps_the_line_breaks_of_other_lines_and_is_one_step():
    text = KEEP.replace("\n", "\r\n").replace("legend:\r\n", "legend:\n")
    client = Client(write("s.twee", text))
    source = client.state["map"]["text"]
    client.edit("replace_text", text=source.replace('Save"', 'Save"\nsta'))
    (finding,) = (f for f in client.state["findings"] if f["rule"] == "bad-entry")
    assert finding["range"] == {"line": 7, "column": 0, "endLine": 7, "endColumn": 3}
    client.edit("replace_text", text=source.replace('Save"', 'Save"\nstart H'), goesOn=True)
    assert saved(client) == text.replace('Save"', 'Save"\r\nstart H')
    client.ask("undo")
    assert saved(client) == text


def test_a_rename_shows_what_it_will_change_in_every_file():
    map, story = KEEP.split("\n\n")
    write("src/map.twee", map), write("src/story.twee", story)
    client = Client("src")
    rename = {"type": "rename_room", "room": 4, "name": "Safe", "withPassage": True}
    changes = client.ask("list_changes", operation=rename)["changes"]
    assert [(Path(c["path"]).name, c["line"], c["after"][-12:]) for c in changes] == [
        ("map.twee", 6, 'oom V "Safe"'),
        ("story.twee", 2, "East->Safe]]"),
        ("story.twee", 3, ":: Safe"),
    ]
    assert client.state["unsaved"] == []
    client.edit(**rename)
    assert saved(client, "src/story.twee") == story.replace("Vault", "Safe")


def test_each_fix_mends_its_finding():
    legend = 'legend:\nroom H "Hall"\nroom V "Vault"\n'
    text = f":: M [map]\nHVW\n{legend}:: Hall\n[[East->Vault]]\n:: Vault"
    client = Client(write("s.twee", text))
    (wall,) = (f for f in client.state["findings"] if f["rule"] == "link-through-wall")
    assert (wall["map"], wall["cells"], wall["fix"]) == ("M", [[0, 0]], "Add the door")
    for rule in ("link-through-wall", "undeclared-glyph"):
        client.fix(rule)
    client.edit("toggle_edge", cell=[1, 0], side="east", kind="door")
    for rule in ("missing-passage", "missing-link", "missing-link"):
        client.fix(rule)
    assert saved(client).endswith(
        ":: Vault\n[[West|Hall]]\n\n[[East|Room W]]\n\n:: Room W\nRoom W\n\n[[West|Vault]]\n"
    )
    assert asciimap.check(asciimap.load("s.twee")) == client.state["findings"] == []


def test_rooms_are_drafted_in():
    story = ":: Start\n[[North->Attic]]\n:: Attic\n[[South->Start]]\n"
    write("src/s.twee", story)
    client = Client("src")
    assert client.ask("describe_story")["unmapped"] == ["Start", "Attic"]
    client.edit("draft")
    write("src/s.twee", story + "[[East->Bay]]\n:: Bay\n[[West->Attic]] <<set $tide to 1>>\n")
    client.poll()
    assert [client.ask("describe_story")[key] for key in ("unmapped", "variables")] == [
        ["Bay"],
        ["tide"],
    ]
    assert "Added 1 room" in client.edit("draft")["notice"]
    assert saved(client, "src/map.twee").startswith(":: Around Start [map]\nAAABBB\n")


def test_the_preview_follows_conditions(keep):
    fields = {"secret": False, "locked": True, "condition": "until $heat > 3"}
    keep.edit("change_entry", line=5, fields=fields)
    preview = keep.ask("preview")
    assert (preview["start"], preview["variables"]) == (
        "Hall",
        [{"name": "heat", "values": [2, 3, 4], "passages": {}}],
    )
    exits = [keep.ask("list_exits", passage="Hall", variables={"heat": n})["exits"] for n in (3, 4)]
    assert [(e["label"], e["target"], e["isLocked"]) for (e,) in exits] == [
        ("East", "Vault", True),
        ("East", "Vault", False),
    ]


def test_an_export_is_what_render_gives(keep):
    view = asciimap.View(theme="light", spoilers=True)
    expected = {"svg": asciimap.render_svg(asciimap.load("s.twee"), view), "fileName": "Keep.svg"}
    assert keep.ask("export", theme="light", spoilers=True) == expected


def test_a_plain_map_becomes_twee_for_its_second_floor():
    client = Client(write("cave.txt", "00"))
    client.edit("add_floor", name="Deep")
    assert saved(client, "cave.txt") == ":: cave [map]\n00\n\n:: Deep [map]\n.\n"


@pytest.mark.parametrize(
    ("operation", "reason"),
    [
        ({"type": "replace_text", "text": "H\n:: Hall\n"}, "would end the map"),
        ({"type": "replace_text", "text": "H\0"}, "zero byte"),
        ({"type": "draw_room", "box": [0, 0, 9999, 9999]}, "editor's limit"),
        ({"type": "paint", "cells": [[90_000, 90_000]]}, "editor's limit"),
        ({"type": "add_floor", "name": "Hall"}, "already a passage"),
        ({"type": "add_floor", "name": "A\n:: B"}, "cannot be read"),
        ({"type": "change_entry", "line": 5, "fields": {"condition": "$a == 1"}}, "Expected"),
        ({"type": "change_entry", "line": 5, "fields": {"condition": "$a // b"}}, "comment"),
        ({"type": "fix", "finding": 99}, "no fix"),
    ],
)
def test_a_refused_edit_changes_nothing(keep, operation, reason):
    assert reason in keep.attempt(**operation)["error"]["message"]
    assert keep.ask("open")["state"]["unsaved"] == []


@pytest.mark.parametrize(("names", "is_refused"), [("ABB", True), ("BBB", True), ("BBC", False)])
def test_stairs_to_a_shared_name_are_refused_unless_only_their_ends_share_it(names, is_refused):
    maps = [f':: F{n} [map]\nR\nlegend:\nroom R "{name}"\n' for n, name in enumerate(names)]
    client = Client(write("s.twee", "\n".join(maps)))
    reply = client.attempt("connect", cell=[0, 0], toMap="F1", toCell=[0, 0])
    assert ("error" in reply) == is_refused
    assert ("several are called" in str(reply)) == is_refused


def test_rows_are_found_past_a_comment():
    client = Client(write("m.twee", ":: M [map]\n\n00\n; a note\n00\n"), comment=";")
    assert client.state["map"]["rowLines"] == [1, 3]


def test_the_picture_can_come_before_the_state_that_holds_it(run):
    client = Client(write("map.twee", ":: M [map]\n000\n"))

    def edit(type, **fields):
        operation = {"type": type, **fields}
        revision = client.state["revision"]
        return client.ask("edit", revision=revision, operation=operation, pictureFirst=True)

    drawn = edit("draw_room", box=[0, 0, 2, 1], name="Hall")
    state = client.ask("open")["state"]
    assert drawn["svg"] == state["map"]["svg"]
    assert drawn["added"] == client.line_of("room")
    # The page must move its camera along with a picture whose cells have new numbers.
    assert edit("paint", cells=[[-1, 0]])["state"]["shift"] == [1, 0]
