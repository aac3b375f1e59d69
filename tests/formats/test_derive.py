"""Deriving walls, and what `derive` does to files."""

import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

import asciimap
from tests.oracles import derived_by_cell
from tests.strategies import grids
from tests.support import picture, program, write

OCCUPANCY, DERIVED, TYPED = (
    "\n".join(rows) + "\n"
    for rows in zip(
        *map(
            str.split,
            # Steve Washington's example, from his article on Explorer's maps.
            picture("""
            xxxxxxxxxx  xxxxxxxxxx  xxxxxxxxxx
            xxxx00xxxx  xxxx9cxxxx  xxxx9cxxxx
            xxxx00xxxx  xxxx14xxxx  xxxx14xxxx
            xxx0000xxx  xxx900cxxx  xxx922cxxx
            xxx000000x  xxx1000aex  xxx1882aex
            xx00000xxx  xx90226xxx  xx9022exxx
            xx00xxxxxx  xx14xxxxxx  xx34xxxxxx
            xx000xxxxx  xx10cxxxxx  xx92cxxxxx
            xx00000xxx  xx322aexxx  xx3a2aexxx
            xxxxxxxxxx  xxxxxxxxxx  xxxxxxxxxx
            """).splitlines(),
        ),
        strict=True,
    )
)
STORY = (
    '\ufeffnotes\r\n::A[x map] {"broken\r\n\r\n00x  \r\n0█\n\r\n:: Map\r\n<<if 00>>\r\n::B [map]\r0'
)
STORY_DERIVED = STORY.replace("00x", "9ex").replace("0█", "7█").replace("]\r0", "]\rf")


def test_the_article(run):
    assert run("derive", write("map.txt", OCCUPANCY)).stdout == DERIVED
    assert run("derive", stdin=TYPED).stdout == TYPED


@pytest.mark.parametrize(
    ("flags", "typed", "expected"),
    [
        ([], "be0", "bee"),
        (["--one-sided", "mirror"], "be0", "bef"),
        (["--one-sided", "drop"], "be0", "bae"),
        (["--one-sided", "drop"], "bef", "bef"),
        (["--reset"], "bef", "bae"),
        ([], "BE0", "bee"),
        ([], "Aaa", "bae"),
        (["--floor", ".+"], "#.+a.", "#bexf"),
        (["--floor", "1"], "0110", "xbex"),
        (["--void", "#"], "#a ~#  ", "#bae#  "),
        (["--floor", " "], "# #\n#  \n###", "#d#\n#3e\n###"),
        ([], "\n\n00\n\n0\n\n", "\n\nbe\n\nf\n\n"),
        ([], "::00::\n::0:::\n", "::9e::\n::7:::\n"),
    ],
)
def test_flags_and_shapes(run, flags, typed, expected):
    assert run("derive", *flags, stdin=typed).stdout == expected


@given(grids(), st.sampled_from(["keep", "mirror", "drop"]), st.booleans())
def test_matches_the_oracle_and_is_idempotent(text, one_sided, reset):
    derived = asciimap.derive(text, one_sided=one_sided, reset=reset)
    assert derived == derived_by_cell(text, one_sided, reset)
    assert asciimap.derive(derived, one_sided=one_sided, reset=reset) == derived


def test_only_cells_change_in_a_story(run):
    path = write("story.twee", STORY)
    assert run("derive", path).stdout_bytes == STORY_DERIVED.encode()
    assert run("derive", "-i", path).exit_code == 0
    assert path.read_bytes() == STORY_DERIVED.encode()


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-be", "utf-8-sig"])
def test_a_rewrite_keeps_its_encoding(run, encoding):
    path = write("s.twee", ":: Café [map]\n00é\n".encode(encoding))
    assert run("derive", path, "--encoding", encoding).stdout.endswith("Café [map]\nbeé\n")
    run("derive", "-i", path, "--encoding", encoding)
    assert path.read_bytes() == ":: Café [map]\nbeé\n".encode(encoding)


def test_a_rewrite_that_would_flip_the_byte_order_is_refused(run):
    path = write("m.txt", original := "\ufeff00".encode("utf-16-be"))
    result = run("derive", "-i", path, "--encoding", "utf-16")
    assert (result.exit_code, path.read_bytes()) == (2, original)
    assert "utf-16-be" in result.stderr


def test_check_writes_nothing_and_exits_1_on_a_change(run):
    path = write("src/deep/a.tw", ":: A [map]\n00\n")
    assert run("derive", "--check", "src").exit_code == 1
    assert path.read_text() == ":: A [map]\n00\n"
    run("derive", "-i", "src")
    assert run("derive", "--check", "src").exit_code == 0


@pytest.mark.usefixtures("run")
def test_rewriting_from_python():
    path = write("a.txt", "00")
    assert (asciimap.derive_files(path, write=False), path.read_text()) == ([path], "00")
    assert (asciimap.derive_files(path), path.read_text()) == ([path], "be")
    with pytest.raises(asciimap.AsciimapError, match="Use keep, mirror or drop"):
        asciimap.derive_files(path, one_sided="flip")


def test_patch_applies_the_diff(run):
    text = ":: A [map]\n00\n" + ":: B\n" + "words\n" * 9 + ":: C [map]\n0\nx\nx\n0"
    path = write("s.twee", text)
    diff = run("derive", "--diff", path).stdout_bytes
    assert diff.count(b"@@ -") == 2
    subprocess.run([program("patch"), "s.twee"], input=diff, check=True, capture_output=True)
    assert path.read_text() == asciimap.derive(text)


@pytest.mark.parametrize(
    ("text", "flags"),
    [
        ('AA\nlegend:\nroom A "Hall"\n', []),
        ("#.+#\n", ["--floor", ".+"]),
        ("0110\n", ["--floor", "1"]),
        ("+--+--+\n|     |\n+--+--+\n", []),
        ("93\nc6\n", ["--bits", "lbrt"]),
        ("93\nc6\n", []),
        ("#####\n#.@.#\n#.B.#\n#####\n", []),
        ("+---+---+\n|100|101|\n+---+---+\n", []),
        ("+----+----+\n| A    E  |\n+----+----+\n", []),
        ("+-+-+\n|A B|\n+-+-+\n", []),
        ("┌───┬───┐\n│ A   B │\n└───┴───┘\n", []),
        ("D3B\nFC6\n0,0\n2,0\nESEN\n", []),
    ],
)
@pytest.mark.parametrize("mode", [["-i"], ["--check"], ["-o", "./m.txt"]])
def test_a_source_is_passed_over(run, text, flags, mode):
    path = write("m.txt", text)
    result = run("derive", path, *flags, *mode)
    assert (result.exit_code, path.read_text()) == (0, text)
    assert "passed over" in result.stderr


def test_a_bare_map_beside_a_source_is_still_rewritten(run):
    source = ':: A [map]\nH\nlegend:\nroom H "Hall"\n'
    path = write("s.twee", source + ":: B [map]\n00\n")
    run("derive", "-i", path)
    assert path.read_text() == source + ":: B [map]\nbe\n"


@pytest.mark.parametrize("command", [["derive"], ["render", "--svg"], ["convert", "--to", "hex"]])
def test_an_output_never_replaces_another_story(run, command):
    write("s.twee", ":: M [map]\n00\n:: Start\n")
    other = write("other.twee", story := ":: M [map]\n0\n:: One\nMonths\n:: Two\nof work\n")
    assert (run(*command, "s.twee", "-o", other).exit_code, other.read_text()) == (2, story)
    assert [run(*command, "s.twee", "-o", "out.twee").exit_code for _ in range(2)] == [0, 0]


def test_one_bad_input_stops_every_write(run):
    good, bad = write("a.txt", "00"), write("b.txt", "0\t0")
    assert run("derive", "-i", good, bad).exit_code == 2
    assert good.read_text() == "00"


def test_several_maps_stay_apart_on_standard_output(run):
    result = run("derive", write("a.txt", "00"), write("b.twee", ":: B [map]\n0"))
    assert result.stdout == ":: a [map]\nbe\n\n:: B [map]\nf\n"
    assert run("derive", "a.txt", "b.twee", "-o", "a.txt").exit_code == 2


def test_the_notes_of_joined_files_stay_out_of_their_passages(run):
    files = {"a.twee": "First\n:: A\nEnd", "b.twee": "\ufeffSecond\n:: B\n", "c.twee": "Third"}
    result = run("derive", *(write(name, text) for name, text in files.items()))
    assert result.stdout == "First\nSecond\nThird\n:: A\nEnd\n:: B\n"
