"""A finding's range is the token at fault."""

import json
import re

import pytest

import asciimap
from tests.support import write

ROOMS = ':: M [map]\nHV\nlegend:\nroom H "Hall"\nroom V "Vault"\n'


@pytest.mark.parametrize(
    ("rule", "marked"),
    [
        ("bad-entry", ROOMS + "  ‹dor› H V"),
        ("bad-entry", ROOMS + 'door H V ‹lockd=›"key"'),
        ("bad-entry", ROOMS + 'item H ‹"brass key›'),
        ("bad-entry", ROOMS + 'room G "Gate" color=‹bleu› secret'),
        ("bad-entry", ROOMS + 'room ‹H› "Again"'),
        ("unknown-room", ROOMS + 'door H ‹"Valt"› // here'),
        ("unknown-room", ROOMS + 'stairs H ‹"Attic"› secret'),
        ("outside-map", ROOMS + 'mark ‹10, 2› S "Save"'),
        ("impossible-door", ROOMS + "door 0,0 ‹north›"),
        ("unused-room", ROOMS + 'room ‹G› "Gate"'),
        ("unobtainable-key", ROOMS + 'door H V locked=‹"key"› secret'),
        ("no-way-back", ROOMS + "door H V ‹one-way› secret\nstart H"),
        ("unreachable", ':: M [map]\nHV\nlegend:\nroom H "Hall"\nroom V ‹"Vault"›\nstart H'),
        ("undeclared-glyph", 'H.‹K›.\nlegend:\nroom H "Hall"'),
        ("ragged-row", "00\n00‹00›\n00"),
        ("one-sided-wall", "0‹4›00"),
        ("trimmed-indent", ":: M [map]\n000\n‹  ›0"),
        ("not-a-grid", ":: M [map]\n  ‹You unfold it.› "),
        ("untagged-map", ":: M [big,‹map›]\n0"),
        ("link-through-wall", ROOMS + ":: Hall\né🏰 ‹[[East->Vault]]› here\n:: Vault"),
        ("link-through-wall", ROOMS + ':: Hall\n‹<<link "East"\n "Vault">><</link>>›\n:: Vault'),
        ("dead-link", ROOMS + ":: Hall\n[[West->‹Yard›]]\n:: Vault"),
        ("missing-link", ROOMS + " ‹door H V› // ajar\n:: Hall\n:: Vault"),
        ("unknown-map", ROOMS + ':: Hall\n<ascii-map name=‹"N"›></ascii-map>'),
        ("bad-highlight", ROOMS + ':: Hall\n<ascii-map name="M" at=‹"9,9"›></ascii-map>'),
        ("duplicate-passage", ROOMS + ":: Hall\n::  ‹Hall› [cold]"),
    ],
)
@pytest.mark.parametrize("line_break", ["\n", "\r\n"])
def test_the_range(run, rule, marked, line_break):
    def line_and_column(before):
        lines = before.replace("‹", "").split("\n")
        return len(lines), len(lines[-1]) + 1

    start, end = (line_and_column(marked.partition(mark)[0]) for mark in "‹›")
    text = re.sub("[‹›]", "", marked).replace("\n", line_break)
    findings = json.loads(run("check", "--format", "json", write("m.txt", text)).stdout)
    (found,) = (finding for finding in findings if finding["rule"] == rule)
    assert (found["line"], found["column"]) == start
    assert (found["end_line"], found["end_column"]) == end


def test_a_finding_in_a_page_counts_within_its_passage(run):
    passages = {
        "M": "HV\nlegend:\nroom H &quot;Hall&quot; colour=bleu\nroom V &quot;Vault&quot;",
        "Vault": "&lt;b&gt;Gold&lt;/b&gt; [[East-&gt;Yard]]",
    }
    tags = {"M": "map", "Vault": ""}
    elements = (
        f'<tw-passagedata name="{name}" tags="{tags[name]}">{body}</tw-passagedata>'
        for name, body in passages.items()
    )
    page = write("s.html", f"<html>\n\n<tw-storydata>{''.join(elements)}</tw-storydata>")
    findings = json.loads(run("check", "--format", "json", page).stdout)
    ranges = {(f["passage"], f["line"], f["column"], f["end_column"]) for f in findings}
    assert {("M", 3, 22, 26), ("Vault", 1, 21, 25)} <= ranges
    assert 's.html:3:22: error bad-entry: In the passage "M": ' in run("check", page).stdout


def test_an_unreadable_map_hides_no_other_finding_and_raises_no_false_alarm(run):
    upstairs = 'door H V locked="key"\nstairs H "Cellar"\nstart H\nmark 9,9 S "Far"\n'
    cellar = ':: Below [map]\nC\tC\nlegend:\nroom C "Cellar"\nitem C "key"\nstrat C\n'
    findings = asciimap.check(asciimap.loads(ROOMS + upstairs + cellar))
    assert [finding.rule for finding in findings] == ["outside-map", "tab-in-grid", "bad-entry"]
    path = write("s.twee", ROOMS + upstairs + cellar)
    assert (run("check", path).exit_code, run("check", path).stdout.count("\n")) == (2, 3)
    assert run("build", path, "--no-check", "-o", "out.twee").exit_code == 2


def test_an_unreadable_file_hides_no_other(run):
    result = run("check", write("a.txt", "0\t0"), write("b.txt", "0x0"))
    assert [line.split()[2] for line in result.stdout.splitlines()] == [
        "tab-in-grid:",
        "unreachable:",
    ]
