"""Stories that are damaged, or made to take long. Each ends in an answer or in our own refusal.

The long ones are of a size at which work that grew with the square would take minutes.
"""

import random
import re
from contextlib import suppress

import pytest

import asciimap
from asciimap._model import limits
from asciimap._story.markup.story_formats import FORMATS
from tests.story.engine import read, story_in
from tests.story.test_link_forms import table

VERSIONS = {name: f"{name}-{row.version}" for name, row in FORMATS.items()}
MAP = ':: M [map]\nAB\nlegend:\nroom A "Start"\nroom B "Yard"\ndoor A B\n\n'


def story(name, start, **others):
    return read(story_in(VERSIONS[name], {"Start": start, "Yard": "The end."} | others))


def targets(story):
    return [exit.target for exit in story.graph.exits_from("Start")]


@pytest.mark.parametrize(
    ("name", "before", "run", "after"),
    [
        ("sugarcube", "", "$", ""),
        ("sugarcube", "", "<", ">>"),
        ("sugarcube", "", "<a <%", ""),
        ("sugarcube", "<<set ", '\\"', ">>"),
        ("sugarcube", "<<say ", "\\`", ">>"),
        ("harlowe", "", "_", ""),
        ("harlowe", "(set: ", "[", ")"),
        ("harlowe", "(set: ", "\\'", ")"),
        ("harlowe", "", "[[a|", "]x"),
        ("chapbook", "", " ", "\n--"),
        ("chapbook", "", "\n", "--"),
        ("snowman", "", "[[a][", ""),
        ("explorer", "{{#script}}", "\\'", "{{/script}}"),
    ],
)
def test_a_link_is_found_after_a_long_run_of_openers(name, before, run, after):
    text = f"{before}{run * (60_000 // len(run))}{after}\n[[Yard]]"
    assert targets(story(name, text))[-1] == "Yard"


@pytest.mark.parametrize(
    ("name", "opening", "closing"),
    [
        ("sugarcube", "<<if $a>>", "<</if>>"),
        ("sugarcube", "<<nobr>>", "<</nobr>>"),
        ("harlowe", "(if: $a)[ ", " ]"),
        ("harlowe", '(link: "On")[= ', ""),
    ],
)
def test_nesting_has_a_limit(name, opening, closing):
    def nested(depth):
        return story(name, f"{opening * depth}[[Yard]]{closing * depth}")

    assert set(targets(nested(limits.MAX_NESTING))) == {"Yard"}
    with pytest.raises(asciimap.AsciimapError, match='"Start" nests its macros deeper'):
        targets(nested(limits.MAX_NESTING + 1))


def test_hooks_that_are_arguments_are_read_only_so_deep():
    deep = story("harlowe", "(a: [ " * 1000 + "[[Yard]]" + " ])" * 1000)
    assert deep.graph.page("Start").is_open_ended


@pytest.mark.parametrize(
    "others",
    [
        {f"P{n}": f'<<include "P{n + 1}">>' * 2 for n in range(300)},
        {f"P{n}": f'<<include "All">>[[P{n + 1}]]' for n in range(300)} | {"All": "$a " * 500},
        {f"P{n}": f'[[$to]]<<set $to to "P{n}">>' for n in range(300)},
    ],
    ids=["doubled includes", "a wide include", "a variable that may name any passage"],
)
def test_markup_that_multiplies_is_refused(monkeypatch, others):
    monkeypatch.setattr(limits, "MAX_STORY_WORK", 5000)
    monkeypatch.setattr(limits, "_STORY_WORK_FOR_A_CHARACTER", 0)
    with pytest.raises(asciimap.AsciimapError, match="multiply the story's markup") as refused:
        targets(story("sugarcube", "[[P0]]", **others))
    assert refused.value.findings[0].at.line > 1


@pytest.mark.parametrize(
    ("start", "widget"),
    [
        ("<<w 1>>", '<<linkreplace "More">><<w `_args[0] + 1`>><</linkreplace>>'),
        ("<<set $a to \"<<linkreplace 'More'>>$a<</linkreplace>>\">>$a", ""),
        ('<<set $a to "' + "[[Yard]] " * 100 + '">>' + "<<set $a to $a + $a>>" * 12 + "$a", ""),
    ],
    ids=["a widget that shows itself", "a string that shows itself", "a string that doubles"],
)
def test_a_page_without_end_is_cut_short(start, widget):
    endless = story("sugarcube", start, **{"W [widget]": f'<<widget "w">>{widget}<</widget>>'})
    assert endless.graph.page("Start").is_open_ended


def test_the_last_of_very_many_arms_has_an_unknown_condition():
    arms = "".join(f"<<elseif $a is {number}>>[[Yard]]" for number in range(200))
    first, *_, last = story("sugarcube", f"<<if $b>>{arms}<</if>>").graph.exits
    assert (first.condition.op, last.condition) == ("and", "unknown")


def test_a_target_with_many_unknown_parts_is_matched_in_one_pass():
    names = dict.fromkeys(["a" * 2000, "1a2a3a4b"], ".")
    jump = '<<goto `$a + "a" + $b + "a" + $c + "a" + $d + "b"`>>'
    assert targets(story("sugarcube", jump, **names)) == ["1a2a3a4b"]


@pytest.mark.parametrize("name", FORMATS)
def test_every_command_takes_damaged_markup(name):
    rng = random.Random(name)
    shared, forms = table(VERSIONS[name])

    def damaged():
        words = re.findall(r"\w+|<<|>>|\[\[|\]\]|\W", "".join(f[0] for f in rng.sample(forms, 3)))
        for _ in range(3):
            at = rng.randrange(len(words))
            words[at : at + rng.randrange(3)] = rng.sample(words, rng.randrange(3))
        return "".join(words)

    for _ in range(10):
        twee = story_in(VERSIONS[name], shared | {"Start": damaged(), "Yard": damaged()})
        world = asciimap.loads(MAP + twee)
        assert all(finding.remedy for finding in asciimap.check(world))
        assert all(exit.at.line for exit in asciimap.links(world))
        assert asciimap.solve(world, "Yard")[0].goal == "Yard"
        with suppress(asciimap.AsciimapError):
            assert asciimap.loads(asciimap.draft(asciimap.loads(twee))).maps


@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("chapbook", "a: 1\n--\n[if b]\n[[Yard]]"),
        ("snowman", "<% s.a = 1 // One\nif (s.b) { %>[[Yard]]<% } %>"),
    ],
)
def test_code_is_read_with_any_line_ends(name, text, line_end):
    (exit,) = story(name, text.replace("\n", line_end)).graph.exits
    assert (exit.target, exit.condition.subject) == ("Yard", "b")


@pytest.mark.parametrize(("typed", "label"), [(r"\ud83c\udff0", "🏰"), (r"\ud83c", "\ufffd")])
def test_an_escape_gives_a_whole_character(typed, label):
    (exit,) = story("chapbook", f"{{link to: 'Yard', label: '{typed}'}}").graph.exits
    assert exit.label == label


def test_an_array_that_is_spread_in_place_of_one_value_is_unknown():
    (exit,) = story("harlowe", "(if: (cond: ...(a:)) contains 1)[ [[Yard]] ]").graph.exits
    assert exit.condition == "unknown"


@pytest.mark.parametrize("run", ["(", "1 ", "! "])
def test_a_draft_takes_a_name_and_a_heading_of_any_length(run):
    words = f"Hall {run * 20_000}x"
    start = f'! {words}\n<<link "{words}" "Yard">><</link>><<link "North" "{words}">><</link>>'
    twee = story_in(VERSIONS["sugarcube"], {"Start": start, "Yard": ".", words: "[[South|Start]]"})
    assert asciimap.loads(asciimap.draft(asciimap.loads(twee))).maps
