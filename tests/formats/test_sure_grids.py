"""What is not surely a grid is never rewritten, and a grid as people paste it is read."""

from pathlib import Path

import pytest

import asciimap
from asciimap._changes import cells, entries, passages
from asciimap._model.grid import Cell
from asciimap._workspace.workspace import Workspace
from tests.support import SAMPLES, write

GRIDS = ["xxxxx\nx000x\nxxxxx\n", "00000\n00000\n", "9888c\n32226\n", "000\n0x0\n000\n"]
TITLES = ["12/03/2024", "10x10", "B2F", "A-1", "1.2", "#2", "3-4", "2026", "1:100"]
TITLES += ["Cafe", "Dead Face", "== 2 ==", "2024-01-15"]
TABLES = [
    "1,1,1\n",
    "1,1,1\n1,0,1\n",
    "0, 0\n0, 0\n",
    "1;0\n0;1\n",
    "1 0 1\n0 1 1\n",
    "10,12\n3,4\n",
]
EMOJI = ["0❤️0\n000\n", "0\u200b0\n00\n", "0e\u03010\n000\n", "0👍🏽0\n000\n"]
DOUBTFUL = [
    *(f"{title}\n{grid}" for title in TITLES for grid in GRIDS),
    *(f"{GRIDS[0]}\n{title}\n" for title in TITLES),
    *(f"{GRIDS[1]}\n{title}\n{grid}" for title in TITLES for grid in GRIDS),
    *TABLES,
    *EMOJI,
]


@pytest.mark.parametrize("text", DOUBTFUL)
def test_it_is_kept_until_forced(run, text):
    path = write("m.txt", text)
    result = run("derive", "-i", path)
    assert (result.exit_code, path.read_text("utf-8")) == (0, text)
    assert "warning" in result.stderr
    assert asciimap.derive_files(path) == []
    run("derive", "-i", "--force", path)
    assert path.read_text("utf-8") == asciimap.derive(text) != text


@pytest.mark.parametrize(
    "command",
    [
        ["derive"],
        ["render"],
        ["check"],
        ["convert", "--to", "json"],
        ["route", "0,0", "0,0"],
        ["scaffold"],
        ["build", "-o", "out.twee"],
        ["tile"],
        ["tile", "--tileset", "dungeon", "-o", "out.png"],
    ],
)
def test_every_command_warns(run, command):
    name, *flags = command
    result = run(name, write("m.txt", "B2F\n00000\n00000\n"), *flags)
    assert (result.exit_code, "m.txt:1:1: warning doubtful-grid" in result.output) == (0, True)


@pytest.mark.parametrize(
    "text",
    [
        (SAMPLES / "cave.txt").read_text(),
        "x0400x\nx0000x\n",
        "41\n00\n",
        "00\n0000\n0\n",
        "9c\n36\n00\n",
        "0.0.0\n0.0.0\n",
        "00 00\n00 00\n",
        "0x0x0\n",
        "00TT\nwww2\n000w\n",
        "TTTTWWW\n~~#00^^\n",
        "x4x\nx2x\nx1x\n",
        "<00>\n[00]\n",
        "/00\\\n\\00/\n",
        "🌲00🌲\n🌲00🌲\n",
    ],
)
def test_an_ordinary_grid_is_in_no_doubt(text):
    assert asciimap.loads(text).findings == asciimap.loads(asciimap.derive(text)).findings == ()


def test_force_does_not_rewrite_a_legend(run):
    path = write("m.txt", text := 'H\nlegend:\nroom H "Hall"\n')
    assert (run("derive", "-i", "--force", path).exit_code, path.read_text()) == (0, text)


@pytest.mark.parametrize("typo", ['roomG "Gallery"', 'room "Gallery" G', "rum"])
def test_a_passage_with_a_legend_is_a_map_and_its_typo_is_reported(run, typo):
    path = write("s.twee", f':: M [map]\nHHGGOO\nlegend:\nroom H "Hall"\n{typo}\n')
    world = asciimap.load(path)
    assert [map.name for map in world.maps] == ["M"]
    assert ("bad-entry", 5) in [
        (finding.rule, finding.at.line) for finding in asciimap.check(world)
    ]
    assert run("check", path).exit_code == 1


def test_a_title_above_a_grid_with_a_legend_is_named(run):
    map = 'Ground floor\nHHH\nlegend:\nroom H "Hall"\n'
    assert "m.txt:1:1: error not-a-grid" in run("render", write("m.txt", map)).stderr
    story = write("s.twee", f":: M [map]\n{map}")
    assert "s.twee:2:1: warning doubtful-grid" in run("render", story).stderr


NOT_GRIDS = [
    "00000\n00000  (12 ft)\n00000",
    "00000  (12 ft)\n00000  (12 ft)",
    "0000\n0000 // bad\n0000",
    "0000 // north",
    "0000\n0000 # bad\n0000",
    "0000 # bad\n0000 # bad",
    "0000\n0000 ; 12\n0000",
    "0000\n0000 <- 3\n0000",
    "1 0000\n2 0000\n3 0000",
    "1. [[A]]",
    "1. [[A]]\n2. [[B]]",
    "[[A1]] [[A2]]\n[[B1]] [[B2]]",
    "[[0]] [[F]]",
    "|[[A1]]|[[A2]]|",
    "<<if 0>>00<</if>>",
    "A1 A2\nB1 B2",
    "A1-A2\nB1-B2",
    "0,0,0\n0,1,0\n1,1,0",
    "(12)\n00000\n00000",
    "1. add\n2. face",
    "TBD",
    "Add a bed.",
    "Buy milk\nand 12 eggs",
]


@pytest.mark.parametrize("text", NOT_GRIDS)
def test_no_command_rewrites_it(run, text):
    plain = write("notes.txt", text)
    run("derive", "-i", plain)
    assert plain.read_text() == text

    passage = f":: Screen [map]\n{text}\n"
    story = write("s.twee", f":: M [map]\n00\n{passage}")
    assert run("derive", story).stdout == f":: M [map]\nbe\n{passage}"
    assert "warning" in run("derive", "-i", story).stderr
    assert story.read_text() == f":: M [map]\nbe\n{passage}"
    assert run("build", story, "-o", "out.twee").exit_code == 0
    assert passage in Path("out.twee").read_text("utf-8")


@pytest.mark.parametrize("text", NOT_GRIDS)
def test_the_editor_does_not_draw_on_it(text):
    workspace = Workspace.from_texts({"notes.txt": text}, asciimap.Reading())
    for operation, *arguments in [
        (cells.paint_cells, "notes", [Cell(0, 0)], "0"),
        (entries.add_entry, "notes", "start 0,0"),
        (passages.add_map, "notes.txt", "Cellar"),
    ]:
        with pytest.raises(asciimap.AsciimapError, match="not surely a grid"):
            operation(workspace, *arguments)


def test_prose_about_a_legend_is_no_map(run):
    story = ":: Atlas [map]\nYou unfold the faded map.\nLegend:\nX marks the spot.\n"
    assert run("derive", stdin=story).stdout == story


def test_a_legend_vouches_for_a_grid():
    assert asciimap.derive(":: M [map]\n10x10\n00000\nlegend:\n") == ":: M [map]\n9cx9c\n32a26\n"


@pytest.mark.parametrize(
    ("opening", "closing"), [("```", "```"), ("```text", "```"), ("~~~", "~~~"), ("{{{", "}}}")]
)
@pytest.mark.parametrize("line_break", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "rest", ["00\n{}", "00\n{}\nlegend:\nstart 0,0", "00\nlegend:\nstart 0,0\n{}"]
)
def test_a_code_fence_is_no_row(run, opening, closing, line_break, rest):
    story = f":: M [map]\n\n{opening}\n{rest.format(closing)}\n".replace("\n", line_break)
    world = asciimap.loads(story)
    assert (world.map().rows(), world.findings) == (["be"], ())
    assert asciimap.derive(story).split() == ["::", "M", "[map]", opening, "be", closing]
    run("build", write("s.twee", story.encode()), "-o", "out.twee")
    assert Path("out.twee").read_text("utf-8").endswith(":: M [map]\n\nbe\n")


def test_a_row_of_water_is_no_fence():
    assert asciimap.loads("~~~\n000\n~~~").map().rows() == ["xxx", "bae", "xxx"]


@pytest.mark.parametrize(
    ("typed", "derived"),
    [("0…0\n00000", "d...d\n3aaa6"), ("…0\n…0", "...d\n...7"), ("0…0\n000", "d…d\n3a6")],
)
def test_an_ellipsis_is_three_cells_unless_the_rows_show_it_to_be_one(typed, derived):
    assert asciimap.derive(typed) == derived


def test_a_finding_after_an_ellipsis_has_the_column_of_the_file():
    world = asciimap.loads('…HZ\n...HH\nlegend:\nroom H "Hall"')
    (finding,) = asciimap.check(world)
    assert (finding.rule, finding.at.column, finding.at.end_column) == ("undeclared-glyph", 3, 4)
