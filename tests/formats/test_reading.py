"""What counts as a map, and what bad input is told."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import asciimap
from asciimap._model import limits
from tests.strategies import grids
from tests.support import SAMPLES, write

GRID = "xxxxxxx\nx00000x\nxxxxxxx\n"


@pytest.mark.parametrize(
    "title",
    [
        "Level 1",
        "Level10",
        "Cave",
        "THE CAVE",
        "# Map",
        "Town",
        "Roof",
        "World",
        "L1",
        "Deck 2",
        "// a note",
        "Уровень 1",
        "地图 1",
        "level one",
        "LEVEL 1",
        "FLOOR-0",
        "Lv 2",
        "Lvl 100",
        "[[B1]]",
    ],
)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_title_is_an_error_that_names_its_line(run, title, gap):
    result = run("derive", write("m.txt", "\n" + title + gap + GRID))
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith("m.txt:2:1: error not-a-grid:")


@pytest.mark.parametrize(
    "body",
    [
        "You unfold the map.\nIt is faded.",
        '<<include "Atlas">>',
        "room 101\n 000 000\n 0000000",
        GRID + "\n[[B1]]",
        '<img src="map.png">',
        GRID + "x00x  <- the entrance",
        "",
        "###\n#.#",
    ],
)
def test_prose_tagged_map_is_left_alone(run, body):
    story = f":: Atlas [map]\n{body}\n"
    result = run("derive", stdin=story)
    assert (result.exit_code, result.stdout) == (0, story)
    assert "warning not-a-grid" in result.stderr


@pytest.mark.parametrize(
    "grid",
    [
        "xwtx\nw00t\nxwwt",
        "xxxxx\nxw00t\nxxxxx",
        "w00w",
        "xw0\nxx00x\nxxxxx",
        "xxwa0\nxxx00",
        "oo0o\no00o",
    ],
)
def test_void_letters_do_not_make_text(grid):
    derived = asciimap.derive(grid)
    assert derived != grid
    assert asciimap.derive(derived) == derived


@given(grids(voids="xwto "))
def test_deriving_never_turns_a_map_into_text(text):
    try:
        derived = asciimap.derive(text)
    except asciimap.AsciimapError as refused:
        assert refused.findings[0].rule == "not-a-grid"
    else:
        assert asciimap.derive(derived) == derived


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", " \t\n"),
        lambda text: "\n \n" + text + "\n\n",
        lambda text: text.rstrip(),
        lambda text: (
            text.replace("legend:", "\nLEGEND :")
            .replace("room ", " Room\t")
            .replace("[map]", "[Map]")
        ),
        lambda text: text.replace('"Gallery"', "“Gallery”").replace("color=", "colour = "),
    ],
)
@pytest.mark.parametrize("sample", ["cave.txt", "keep.twee"])
def test_a_file_as_people_save_it_reads_like_a_clean_one(save, sample):
    text = (SAMPLES / sample).read_text()
    saved = asciimap.loads(save(text))
    assert asciimap.convert(saved, "json") == asciimap.convert(asciimap.loads(text), "json")
    assert asciimap.check(saved) == []


@pytest.mark.parametrize(
    ("content", "flags", "expected"),
    [
        (None, [], "m.txt: error cannot-read"),
        (b"\x89PNG\r\n\x1a\n\0\0", [], "binary data"),
        (b"00\n0\x000", [], "m.txt:2:2: error binary-data"),
        (b"00\n0\x1b0", [], "m.txt:2:2: error binary-data"),
        (b"00\n0\xe9", [], "m.txt:2:2: error bad-encoding"),
        ("00".encode("utf-16"), [], "--encoding"),
        (b"00", ["--encoding", "rot13"], "not a text encoding"),
        (b"", [], "the grid is empty"),
        (b"###\n#.#\n", [], "--floor"),
        (b"00\r0\t0", [], "m.txt:2:2: error tab-in-grid"),
        (b":: Start\nHello", [], "error no-map"),
        (b":: Keep [map]\n0", ["--map", "keap"], 'Did you mean "Keep"?'),
        (b"0x", ["--highlight", "1,0"], "1,0 is void"),
        (b"0x", ["--highlight", "-1,0"], "runs from 0,0 to 1,0"),
        (b"0x", ["--crop", "5,5,1,1"], "error bad-crop"),
        (b"0x", ["--floor", ".", "--void", "#"], "contradict"),
        (b"0x", ["--bits", "nesw"], "not a bit order"),
        (b':: A [map]\n0\n:: MapDefaults\n{\n"color": }', [], "m.txt:5:10: error bad-defaults"),
        (b':: A [map]\n0\n:: MapDefaults\n{"color": "\\"><x"}', [], "not a colour"),
        (b':: A [map]\n0\n:: MapDefaults\n{"blockWidth": NaN}', [], "not a size"),
        (b":: A [map]\n0\n:: B [map]\n0", ["--svg"], "Choose one with --map"),
        (b"0" * 9000 + b"\n0" * 9000, [], "over the limit of 64 million"),
        (b"0" * 2000 + b"\n0" * 99, ["-o", "m.png"], "over the limit of 256 million"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_is_explained(run, content, flags, expected):
    if content is not None:
        write("m.txt", content)
    result = run("render", "m.txt", *flags)
    assert (result.exit_code, result.stdout) == (2, "")
    assert expected in result.stderr


@pytest.mark.parametrize(
    "story", ["::A1\n[[B2]]\n::B2\n", "::START\nYOU ARE IN 101", "::Начало\n00", ":: A\n00"]
)
def test_a_story_is_known_without_its_file_name(story):
    assert asciimap.derive(story) == story


@pytest.mark.parametrize(
    "grid", [":: 00 00\n:: 00 00", "::x00w\n::x00w", '::gg\nlegend:\nroom g "Gate"']
)
def test_a_grid_with_colons_is_not_a_story(grid):
    assert asciimap.loads(asciimap.derive(grid)).map().rows() == asciimap.loads(grid).map().rows()


def test_a_header_after_a_byte_order_mark_in_joined_files():
    assert (
        asciimap.derive(":: M [map]\n00\n\ufeff:: B1\n10\n") == ":: M [map]\nbe\n\ufeff:: B1\n10\n"
    )


@pytest.mark.parametrize("heading", ["legend\n", ""])
def test_a_legend_without_its_heading_is_an_error_in_a_story_too(run, heading):
    result = run("check", stdin=f':: M [map]\n00\n{heading}room 0,0 "Library"\n')
    assert result.exit_code == 2
    assert "holds only legend:" in result.stderr


def test_a_file_past_the_size_limit_is_refused(run):
    with write("big.txt", "").open("wb") as file:
        file.truncate(limits.MAX_BYTES + 1)
    assert "over the limit of 128 MiB" in run("derive", "big.txt").stderr


@pytest.mark.parametrize(
    ("header", "name", "tags"),
    [
        (":: A", "A", ()),
        ("::A B[map x]", "A B", ("map", "x")),
        (r':: \[A\] \{\\\q [a\]b] {"position":"1,1"}', r"[A] {\q", ("a]b",)),
        (':: A {"position}', "A", ()),
        (":: A [unclosed", "A", ()),
        ("::", "", ()),
    ],
)
def test_twee_headers(header, name, tags):
    (passage,) = asciimap.loads(f"{header}\n\\:: body\n", name="s.twee").documents[0].passages
    assert (passage.name, passage.tags, passage.body) == (name, tags, "\\:: body\n")


@given(
    st.lists(st.sampled_from(["::", " ", "A", "[", "]", "{", "\\", "\n", "\r\n", "\r", "\ufeff"]))
)
def test_passages_cover_the_whole_story(pieces):
    text = ":: First\n" + "".join(pieces)
    passages = asciimap.loads(text, name="s.twee").documents[0].passages
    assert "".join(text[p.start : p.body_start] + p.body for p in passages) == text
    assert asciimap.derive(text) == text
