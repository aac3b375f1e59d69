"""--comment: lines that are no part of the map, and that a rewrite keeps."""

from pathlib import Path

import pytest

import asciimap
from asciimap._changes import cells, grid
from asciimap._model.grid import Cell
from asciimap._model.text import apply_edits
from asciimap._syntax.map import parse_map
from asciimap._workspace.workspace import Workspace
from tests.support import write

NOTED = "; Level 1\n\n00\n  ; the middle\n;\n0x\n; the end\n"


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        (NOTED, ";"),
        ("// Level 1\n00\n0x\nTitle: A bad bed", ["//", "Title:"]),
        ("/* Level 1\n\nby me */ too\n00\n/* one line */\n0x\n", ["/", "/*...*/"]),
        ("00\n0x\nAuthor: Me\n000\nlegend:\n", "Author:..."),
        ("00\n0x\n/* never closed\n000\n", "/*...*/"),
        ("...and so on\n00\n0x\n", "..."),
        (":: Cellar [map]\n; Level 1\n00\n0x\nlegend:\n; Where it begins\nstart 0,1\n", ";"),
        ("; A maze\n+--+--+\n|     |\n; half way\n+  +--+\n|  |##|\n+--+--+\n", ";"),
    ],
)
def test_comments_are_no_rows(text, marks):
    world = asciimap.loads(text, reading=asciimap.Reading(comment=marks))
    assert (world.map().rows(), world.findings) == (["9e", "7x"], ())


def test_a_mark_within_a_row_is_a_cell(run):
    assert run("derive", "--comment", ";", stdin="0;0\n").stdout == "f;f\n"


@pytest.mark.parametrize("line_break", ["\n", "\r\n"])
def test_a_rewrite_keeps_comments(run, line_break):
    Path("map.txt").write_bytes(NOTED.replace("\n", line_break).encode())
    assert run("derive", "--in-place", "map.txt", "--comment", ";").exit_code == 0
    derived = "; Level 1\n\n9e\n  ; the middle\n;\n7x\n; the end\n"
    assert Path("map.txt").read_bytes() == derived.replace("\n", line_break).encode()


def test_a_message_gives_the_line_of_the_file(run):
    result = run("derive", write("map.txt", NOTED.replace("0x", "0\t0")), "--comment", ";")
    assert "map.txt:6:2: error tab-in-grid" in result.stderr


@pytest.mark.parametrize("mark", ["", " ", "a\nb"])
def test_a_mark_must_be_visible(run, mark):
    result = run("derive", "--comment", mark, stdin="00\n")
    assert (result.exit_code, "visible characters" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("operation", "arguments", "expected"),
    [
        (cells.paint_cells, ([Cell(1, 1)], "0"), "00\n  ; the middle\n;\n00\n"),
        (grid.delete_rows, (0,), "  ; the middle\n;\n0x\n"),
        (grid.delete_rows, (1,), "00\n  ; the middle\n;\n"),
        (grid.insert_columns, (0,), "x00\n  ; the middle\n;\nx0x\n"),
    ],
)
def test_an_edit_keeps_comments(operation, arguments, expected):
    workspace = Workspace.from_texts({"map.txt": NOTED}, asciimap.Reading(comment=";"))
    edits = operation(workspace, "map", *arguments)["map.txt"]
    assert apply_edits(NOTED, edits) == f"; Level 1\n\n{expected}; the end\n"


def test_a_line_is_traced_to_its_row():
    syntax = parse_map(NOTED, [";"])
    assert [syntax.row_at_line(line) for line in range(7)] == [None, None, 0, None, None, 1, None]
