"""Each job's own limit: input at it is accepted, and input past it is refused."""

from pathlib import Path

import pytest

import asciimap
from asciimap._model import limits
from tests.editor.client import Client
from tests.support import ROOT, write

HALL = 'HHH\nHHH\nlegend:\nroom H "Hall"\n'
TWO_MAPS = ":: A [map]\n000\n0\n:: B [map]\n00\n"
CHECKERBOARD = "0x0\nx0x\n"
LOOP = ":: A\n[[B]]\n:: B\n[[C]] [[A]]\n:: C\n[[A]]\n"
DUNGEON = "###\n###\n"
DUNGEON_LAYERS = 19


def sparse(side):
    """A small file for a large map: one long row, then short ones."""
    return "0" * side + "\n0" * (side - 1)


@pytest.mark.parametrize(
    ("text", "command", "limit", "size"),
    [
        ("0\n0\n0\n", "derive", "MAX_ROWS", 3),
        (TWO_MAPS, "derive", "MAX_CELLS_IN_ALL", 8),
        (TWO_MAPS, "convert --to json", "MAX_CELLS_AS_TEXT", 8),
        (TWO_MAPS, "convert --to maze", "MAX_CELLS_AS_TEXT", 8),
        (TWO_MAPS, "convert --to json --map B", "MAX_CELLS_AS_TEXT", 2),
        (TWO_MAPS, "build -o out.twee", "MAX_CELLS_AS_TEXT", 8),
        (HALL, "check", "MAX_ROOM_CELLS", 6),
        (HALL, "scaffold", "MAX_ROOM_CELLS", 6),
        (HALL, "render --svg", "MAX_ROOM_CELLS", 6),
        (HALL, "render --svg --crop 0,0,2,1", "MAX_ROOM_CELLS", 2),
        ('H.H.H\nlegend:\nroom H "Hall"\n', "check", "MAX_ROOM_PIECES", 3),
        ('HG\nlegend:\nroom H "Hall"\nroom G "Gym"\ndoor H G\n', "scaffold", "MAX_BORDERS", 1),
        (CHECKERBOARD, "check", "MAX_RUNS", 3),
        (CHECKERBOARD, "render --svg", "MAX_WALL_LINES", 8),
        (TWO_MAPS, "build -o out.twee", "MAX_WALL_LINES", 10),
        ("0\n0\n", "render", "MAX_PREVIEW_CHARACTERS", 25),
        (sparse(80), "render", "MAX_PREVIEW_CHARACTERS", 80 * 40),
        (LOOP, "draft --all -o out.twee", "MAX_DRAFTED_ROOMS", 3),
        (LOOP, "draft --all -o out.twee", "MAX_DRAFTED_LINKS", 4),
        (DUNGEON, "tile --tileset dungeon -o out.png", "MAX_TILE_STATES", 6 * DUNGEON_LAYERS),
        (DUNGEON, "tile --tileset dungeon --to json", "MAX_TILES_AS_TEXT", 6 * DUNGEON_LAYERS),
        (DUNGEON, "tile --tileset dungeon -o out.tmx", "MAX_TILES_AS_TEXT", 6 * 2),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_a_job_stops_just_past_its_limit(run, monkeypatch, text, command, limit, size):
    write("m.txt", text)
    monkeypatch.setattr(limits, limit, size - 1)
    refused = run(*command.split(), "m.txt")
    assert (refused.exit_code, refused.stdout) == (2, "")
    assert "error too-large" in refused.stderr
    assert f" {size:,} " in refused.stderr
    assert [path.name for path in Path().iterdir()] == ["m.txt"]

    monkeypatch.setattr(limits, limit, size)
    assert run(*command.split(), "m.txt").exit_code == 0


def test_the_maps_of_all_files_count_together(run, monkeypatch):
    monkeypatch.setattr(limits, "MAX_CELLS_IN_ALL", 5)
    write("a.txt", "000\n")
    write("b.txt", "000\n")
    assert run("check", "a.txt").exit_code == 0
    assert (
        "b.txt: error too-large: The maps so far have 6 cells"
        in run("check", "a.txt", "b.txt").stderr
    )


@pytest.mark.parametrize("command", ["convert --to json", "convert --to maze", "build -o out.twee"])
def test_a_sparse_map_is_not_spelled_out(run, command):
    write("m.txt", sparse(5001))
    result = run(*command.split(), "m.txt")
    assert result.exit_code == 2
    assert "25,010,001 cells, over the limit of 25 million" in result.stderr


def test_an_update_has_the_limit_of_a_draft(monkeypatch):
    story = asciimap.loads(LOOP)
    maps = asciimap.draft(story, all=True)
    monkeypatch.setattr(limits, "MAX_DRAFTED_ROOMS", 2)
    with pytest.raises(asciimap.AsciimapError, match="3 rooms, over the limit of 2"):
        asciimap.draft(story, all=True, update=maps)


@pytest.mark.parametrize(
    "operation",
    [
        {"type": "draw_room", "box": [0, 0, 100_000, 100_000]},
        {"type": "resize_room", "room": 3, "box": [0, 0, 4, 2]},
        {"type": "paint", "cells": [[100_000, -100_000]]},
        {"type": "move", "cells": [[0, 0]], "dx": -1, "dy": 0},
        {"type": "insert_line", "axis": "row", "at": 1},
        {"type": "replace_text", "text": "0000000"},
    ],
    ids=lambda operation: operation["type"],
)
def test_no_edit_takes_a_map_past_the_editors_limit(run, monkeypatch, operation):
    monkeypatch.setattr(limits, "MAX_EDITED_CELLS", 6)
    client = Client(write("m.txt", HALL))
    assert client.attempt(**operation)["error"]["rule"] == "too-large"
    assert client.session.unsaved == {}


def test_the_editor_does_not_open_a_map_past_its_limit(run):
    with pytest.raises(asciimap.AsciimapError, match="over the editor's limit of 250,000"):
        Client(write("m.txt", sparse(501)))


def _limits_in(row):
    return row.split("|")[-2].strip().split(", ")


@pytest.mark.parametrize("name", [name for name in vars(limits) if name.startswith("MAX_")])
def test_the_docs_state_each_limit_in_one_table(name):
    table = (ROOT / "docs/limits.md").read_text("utf-8")
    limit = getattr(limits, name)
    spellings = (f"{limit:,}", f"{limit / 10**6:g} million", f"{limit / 2**20:g} MiB")
    stated = {text for row in table.split("\n") if row.startswith("|") for text in _limits_in(row)}
    assert not stated.isdisjoint(spellings)
