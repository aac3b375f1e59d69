"""Seeded stories of nested branches, widgets and includes, played in their real formats."""

import json
import random

import pytest

from asciimap._changes.rename import rename_room
from asciimap._model.conditions import GameState
from asciimap._workspace.workspace import Workspace
from tests.player import family, story_formats
from tests.story.engine import compiled, playing, read, story_in

MAP = 'YS\nlegend:\nroom Y "Yard"\nroom S "Shed"\ndoor Y S'
AWKWARD = ["Ann's *old* boiler_room - 2", "~Tilde (east) // 'wing'", "3 + 4, café_x"]
STATES = [
    {"a": a, "b": b, "n": n, "s": s, "bag": bag}
    for a, b, n, s, bag in [
        (True, False, 0, "red", []),
        (False, True, 2, "blue", ["key"]),
        (True, True, 5, "red", ["lamp", "key"]),
        (False, False, 3, "", ["lamp"]),
    ]
]


class SugarCube:
    tests = (
        *("$a", "not $b", "$n gt 2", "3 >= $n", '$s is "red"', "$s != 'blue'", "$b == true"),
        *('$bag.includes("key")', 'hasVisited("State1")', 'visited("State2") is 0'),
    )
    joins = ("({}) and ({})", "({}) || ({})")
    links = (
        *("[[{0}|{1}]]", "<<link '{0}' '{1}'>><</link>>", "<<link {0} {1}>><</link>>"),
        *("<<link {0}>><<goto '{1}'>><</link>>", "<a data-passage='{1}'>{0}</a>"),
        *("<<way {0} '{1}'>>", '<<printed "{0}" {1}>>', "<<= '[[{0}->{1}]]'>>"),
    )
    include = '<<include "{}">>'
    shared = (
        (
            "Widgets [widget]",
            '<<widget "way">><<if $n lt 5>><<link $args[0] $args[1]>><</link>><</if>><</widget>>'
            '<<widget "printed">><<= "[[" + $args[0] + "|" + $args[1] + "]]">><</widget>>',
        ),
    )

    def branch(self, one, other, bodies):
        return "<<if {0}>>{2}<<elseif {1}>>{3}<<else>>{4}<</if>>".format(one, other, *bodies)

    def set(self, state):
        return "".join(f"<<set ${name} to {json.dumps(value)}>>" for name, value in state.items())


class Harlowe:
    tests = (
        *("$a", "not $b", "$n > 2", "$n >= 1 and <= 3", '$s is "red" or "blue"', "$s is not 'red'"),
        *('$bag contains "key"', '"lamp" is in $bag', '(history:) contains "State1"'),
    )
    joins = ("({}) and ({})", "({}) or ({})")
    links = (
        *("[[{0}->{1}]]", "[[{1}<-{0}]]", "(link-goto: '{0}', '{1}')"),
        *("(link: '{0}')[(go-to: '{1}')]", "(print: '[[{0}|{1}]]')"),
    )
    include = '(display: "{}")'
    shared = ()

    def branch(self, one, other, bodies):
        return "(if: {0})[ {2} ](else-if: {1})[ {3} ]\n(else:)[ {4} ]".format(one, other, *bodies)

    def set(self, state):
        values = (json.dumps(v).replace("[", "(a: ").replace("]", ")") for v in state.values())
        return "".join(f"(set: ${name} to {v})" for name, v in zip(state, values, strict=True))


class Chapbook:
    tests = ("a", "!b", "n > 2", "s === 'red'", "bag.includes('key')", "trail.includes('State1')")
    joins = ("({}) && ({})", "({}) || ({})")
    links = ("[[{0}->{1}]]", "[[{0}|{1}]]", "{{link to: '{1}', label: '{0}'}}")
    include = "{{embed passage: '{}'}}"
    shared = ()
    is_flat = True

    def branch(self, one, other, bodies):
        form = "\n[if {0}]\n.{2}\n[else]\n.{3}\n[unless {1}]\n.{4}\n[continue]\n."
        return form.format(one, other, *bodies)

    def set(self, state):
        return "".join(f"{name}: {json.dumps(value)}\n" for name, value in state.items()) + "--\n."


class Snowman:
    tests = ("s.a", "!s.b", "s.n > 2", "story.state.s == 'red'", "s.bag.includes('key')")
    joins = ("({}) && ({})", "({}) || ({})")
    links = ("[[{0}->{1}]]", "<a href='javascript:void(0)' data-passage='{1}'>{0}</a>")
    include = '<%= story.render("{}") %>'
    shared = ()

    def branch(self, one, other, bodies):
        form = "<% if ({0}) {{ %>{2}<% }} else if ({1}) {{ %>{3}<% }} else {{ %>{4}<% }} %>"
        return form.format(one, other, *bodies)

    def set(self, state):
        return "".join(f"<% s.{name} = {json.dumps(value)} %>" for name, value in state.items())


WRITERS = {each.__name__.lower(): each() for each in (SugarCube, Harlowe, Chapbook, Snowman)}
FORMATS = [name for name in story_formats() if family(name) in WRITERS and "snowman-3" not in name]


def generate(story_format, seed, pages=5):
    writer, rng = WRITERS[family(story_format)], random.Random(seed)
    passages, labels = dict(writer.shared), iter(range(10_000))

    def test():
        one, other = rng.sample(writer.tests, 2)
        return rng.choice([one, rng.choice(writer.joins).format(one, other)])

    def content(depth, may_branch=True):
        parts = [rng.choice(writer.links).format(f"L{next(labels)}", rng.choice(["Yard", "Shed"]))]
        if depth and may_branch:
            bodies = [content(depth - 1, not hasattr(writer, "is_flat")) for _ in range(3)]
            parts.append(writer.branch(test(), test(), bodies))
        elif depth or rng.random() < 0.1:
            name = f"Part{next(labels)}"
            passages[name] = content(max(depth, 1))
            parts.append(writer.include.format(name))
        return " ".join(parts)

    passages |= {f"Page{number}": content(2) for number in range(pages)} | passages
    passages |= {f"State{number}": writer.set(state) for number, state in enumerate(STATES)}
    return story_in(story_format, passages | {"Yard": ".", "Shed": ".", "M [map]": MAP})


SHOW = """async ([state, page]) => {
    await probe.go(state);
    await probe.go(page);
    return probe.labels().filter((label) => /^L\\d+$/.test(label));
}"""


def play(browser, story_format, twee, seed):
    """Returns the passages that the clicks came to."""
    story, rng, visited, reached = read(twee), random.Random(seed), set(), set()
    with playing(browser, compiled(story, story_format)) as page:
        for number, variables in enumerate(STATES):
            visited.add(f"State{number}")
            state = GameState(variables, visited)
            for name in (name for name in story.passages if name.startswith("Page")):
                exits = story.graph.exits_from(name)
                assert all(exit.condition != "unknown" and not exit.fault for exit in exits)
                ours = {e.label: e.target for e in exits if state.satisfies(e.condition)}
                assert sorted(page.evaluate(SHOW, [f"State{number}", name])) == sorted(ours)
                label = rng.choice(sorted(ours))
                page.evaluate("(label) => probe.click(label)", label)
                page.wait_for_function("(name) => probe.at() === name", arg=ours[label])
                reached.add(ours[label])
    return reached


@pytest.mark.parametrize("story_format", FORMATS)
def test_the_links_on_screen_are_those_whose_guards_hold(browser, story_format):
    assert play(browser, story_format, generate(story_format, 1), seed=1) == {"Yard", "Shed"}


@pytest.mark.parametrize("story_format", FORMATS)
@pytest.mark.parametrize("name", AWKWARD)
def test_they_still_are_after_a_rename(browser, story_format, name):
    workspace = Workspace.from_texts({"story.twee": generate(story_format, name, pages=3)})
    edits = rename_room(workspace, "M", "Y", name, with_passage=True)
    twee = workspace.with_edits(edits).texts["story.twee"]
    assert "Yard" not in twee
    assert name in play(browser, story_format, twee, seed=2)
