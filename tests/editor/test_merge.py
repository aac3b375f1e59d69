"""Two versions of a file are combined passage by passage."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from asciimap._editor.merge import Clash, Merge, merge_passages
from asciimap._syntax.twee import parse_twee

BASE = "notes\n:: A\na\n\n:: B\nb\n"
MINE = BASE.replace("a\n", "mine\n")


@pytest.mark.parametrize(
    ("theirs", "merged"),
    [
        ("notes\n:: A\na\n\n:: B\nnew\n", "notes\n:: A\nmine\n\n:: B\nnew\n"),
        ("notes\n:: A\na\n\n", "notes\n:: A\nmine\n\n"),
        ("notes\n:: B\nb\n\n:: A\na", "notes\n:: B\nb\n\n:: A\nmine"),
        (":: A\na\n:: C\n:: B [tag]\nb\n", ":: A\nmine\n:: C\n:: B [tag]\nb\n"),
        (BASE + ":: A\ntwin\n", MINE + ":: A\ntwin\n"),
        ("\ufeff" + BASE.replace("\n", "\r\n"), "\ufeff" + MINE.replace("\n", "\r\n")),
        (MINE + "more\n", MINE + "more\n"),
    ],
)
def test_what_only_one_side_changed_is_kept(theirs, merged):
    assert merge_passages(BASE, MINE, theirs) == Merge(merged)


def test_both_sides_may_add_a_passage_at_the_end():
    base = ":: A\na"
    merge = merge_passages(base, base + "\n\n:: Mine\nm", base + "\n:: Theirs\nt")
    assert merge == Merge(":: A\na\n:: Mine\nm\n:: Theirs\nt")


def test_a_passage_that_one_side_changed_and_the_other_deleted_clashes():
    theirs = "notes\n:: B\nb\n"
    clashes = (Clash("A", ":: A\nmine\n\n", ""),)
    assert merge_passages(BASE, MINE, theirs) == Merge(MINE, clashes)
    assert merge_passages(BASE, MINE, theirs, take_theirs={"A"}) == Merge(theirs, clashes)


def test_a_file_that_is_not_twee_clashes_as_a_whole():
    assert merge_passages("00\n", "000\n", "0\n").clashes == (Clash("", "000\n", "0\n"),)


def test_with_no_base_every_difference_clashes():
    merge = merge_passages(None, MINE, BASE + ":: C\n")
    assert [clash.passage for clash in merge.clashes] == ["A", "C"]


STORIES = st.dictionaries(st.sampled_from("ABCD"), st.sampled_from(["x", "y", "z"]))
HABITS = st.tuples(
    st.sampled_from(["", "\ufeff"]), st.sampled_from(["\n", "\r\n", "\r"]), st.integers(0, 2)
)


def saved_as(story, habits):
    mark, line_break, blank_lines = habits
    text = ("\n" * (blank_lines + 1)).join(f":: {name}\n{body}" for name, body in story.items())
    return mark + (text + "\n" * blank_lines).replace("\n", line_break)


@given(st.tuples(STORIES, STORIES, STORIES), st.tuples(HABITS, HABITS, HABITS), st.booleans())
def test_however_the_files_are_saved_each_change_is_kept_or_asked_about(stories, habits, yields):
    base, mine, theirs = stories
    changed_by_me = {name for name in "ABCD" if mine.get(name) != base.get(name)}
    clashing = {n for n in changed_by_me if theirs.get(n) not in (base.get(n), mine.get(n))}
    from_me = changed_by_me - clashing if yields else changed_by_me
    expected = [(name, (mine if name in from_me else theirs).get(name)) for name in "ABCD"]

    texts = map(saved_as, stories, habits)
    merge = merge_passages(*texts, take_theirs=clashing if yields else set())
    assert {clash.passage for clash in merge.clashes} == clashing
    found = sorted((p.name, p.body.strip()) for p in parse_twee(merge.text, ""))
    assert found == [(name, body) for name, body in expected if body]
