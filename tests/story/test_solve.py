"""`solve`, against a plain search and against the real story formats."""

import json
import random

import pytest

import asciimap
from asciimap._model.conditions import Condition, GameState, combined, negation
from asciimap._story.markup.story_formats import FORMATS
from asciimap._story.play import solving
from asciimap._story.play.search import Budget
from tests.player import family, story_formats
from tests.story.engine import compiled, misstep, read, story_in
from tests.support import SAMPLES, picture, write

CODED = [name for name in story_formats() if FORMATS[family(name)].code and "snowman-3" not in name]


def puzzle(seed, rooms=9):
    """By room: the flags that it sets, and its links as a label, a target and a condition."""
    rng = random.Random(seed)
    names = ["Start", *(f"Room{number}" for number in range(1, rooms))]
    tests = [Condition("true", flag) for flag in "abc"]

    def condition(room):
        visited = Condition("visited", rng.choice([name for name in names if name != room]))
        one, other = rng.sample([*tests, visited], 2)
        both = combined(rng.choice(["and", "or"]), one, negation(other))
        return rng.choice([None, None, one, negation(one), both])

    return {
        name: (
            [flag for flag in "abc" if rng.random() < 0.15],
            [(f"Way{n}", rng.choice(names), condition(name)) for n in range(rng.randint(1, 3))],
        )
        for name in names
    }


def as_story(rooms, story_format):
    format = FORMATS[family(story_format)]

    def body(flags, links):
        written = ((format.write_link(label, target), when) for label, target, when in links)
        lines = (format.code.guard(when, link) if when else link for link, when in written)
        return f"{format.code.settings(flags)}Here.\n\n" + "\n\n".join(lines)

    return story_in(story_format, {name: body(*room) for name, room in rooms.items()})


def fewest_clicks(rooms):
    def arrive(name, flags, visited):
        return name, flags | set(rooms[name][0]), visited | {name}

    clicks = {arrive("Start", frozenset(), frozenset()): 0}
    for name, flags, visited in (queue := list(clicks)):
        for _, target, when in rooms[name][1]:
            state = arrive(target, flags, visited)
            if (
                GameState(dict.fromkeys(flags, True), visited).satisfies(when)
                and state not in clicks
            ):
                clicks[state] = clicks[name, flags, visited] + 1
                queue.append(state)
    return {state[0]: count for state, count in reversed(clicks.items())}


@pytest.mark.parametrize("story_format", CODED)
def test_it_agrees_with_a_plain_search(story_format):
    statuses = set()
    for seed in range(12):
        rooms = puzzle(seed)
        world, fewest = read(as_story(rooms, story_format)).world, fewest_clicks(rooms)
        for goal in rooms:
            (solution,) = asciimap.solve(world, goal)
            found = len(solution.steps) if solution.status == "found" else solution.status
            assert found == fewest.get(goal, "impossible"), (seed, goal)
            statuses.add(solution.status)
    assert statuses == {"found", "impossible"}


@pytest.mark.parametrize("story_format", CODED)
def test_a_walk_replays_in_the_real_format(browser, story_format):
    puzzles = sorted(map(puzzle, range(40)), key=lambda rooms: -max(fewest_clicks(rooms).values()))
    for rooms in puzzles[:2]:
        story, fewest = read(as_story(rooms, story_format)), fewest_clicks(rooms)
        (solution,) = asciimap.solve(story.world, max(fewest, key=fewest.get))
        assert len(solution.steps) > 4
        assert misstep(browser, compiled(story, story_format), solution.steps) is None


def test_the_station_is_solved(browser):
    world = asciimap.load(SAMPLES / "station")
    (solution,) = asciimap.solve(world)
    assert (solution.goal, solution.status) == ("Seed Vault", "found")
    story = read("".join(document.text for document in world.documents))
    assert misstep(browser, compiled(story, "sugarcube-2.31.1"), solution.steps) is None


@pytest.mark.parametrize("story_format", CODED)
def test_a_scaffold_has_the_locks_of_its_map(browser, story_format):
    keep = asciimap.load(SAMPLES / "keep.twee")
    (by_map,) = asciimap.solve(keep)
    story = read(asciimap.scaffold(keep, story_format=family(story_format)))
    (solution,) = asciimap.solve(story.world, "Vault")
    assert solution.steps == by_map.steps
    assert [exit.target for exit in story.graph.exits if exit.condition].count("Vault") == 1
    assert misstep(browser, compiled(story, story_format), solution.steps) is None


def solved(start, more=""):
    (solution,) = asciimap.solve(asciimap.loads(f":: Start\n{start}\n:: Won\n{more}"), "Won")
    return solution.status, [(step.label, step.doubt) for step in solution.steps]


@pytest.mark.parametrize(
    ("start", "setup", "labels"),
    [
        ("[[Dig|Start][$n += 2]]<<if $n gte 5>>[[Won]]<</if>>", "$n to 0", "Dig Dig Dig Won"),
        (
            '[[Take|Start][$bag.push("key")]]<<if $bag.includes("key")>>[[Won]]<</if>>',
            "$bag to []",
            "Take Won",
        ),
        ("[[Eat|Start][$me.fed to true]]<<if $me.fed>>[[Won]]<</if>>", "$me to {hp: 1}", "Eat Won"),
        ("[[Wait|Start]]<<if visited() gt 2>>[[Won]]<</if>>", "", "Wait Wait Won"),
        (
            '<<link "Pull">><<set $on to true>><</link>>'
            '<<link "Go">><<if $on>><<goto Won>><</if>><</link>>',
            "",
            "Pull Go",
        ),
        ('<<linkreplace "Look">>[[Won]]<</linkreplace>>', "", "Look Won"),
        (
            "<<if $a.every(n => n gt 0) and $a.filter(n => n gt 1).length>>[[Won]]<</if>>",
            "$a to [1, 2]",
            "Won",
        ),
        (
            "<<if $a.reduce(function (a, b) { return a + b; }) is 3>>[[Won]]<</if>>",
            "$a to [1, 2]",
            "Won",
        ),
        (
            "<<do>><<if $on>>[[Won]]<</if>><</do>><<link Pull>><<set $on to 1>><<redo>><</link>>",
            "",
            "Pull Won",
        ),
        (
            '<<link "Ask">><<run Dialog.wiki(Story.get("Door").processText())>><</link>>',
            "",
            "Ask Won",
        ),
        ("<<fadein 2s>>[[$word|Won]]<</fadein>>", '$word to "Go"', "…"),
        ('<<set $n to "two">>[[Row:$n|Won]]', "", "Row:two"),
        ("<<if random(1)>>[[Won]]<<else>>[[Won]]<</if>>", "", "Won"),
        ('[[Shed]]<<if previous() is "Shed">>[[Won]]<</if>>', "", "Shed Return Won"),
    ],
)
def test_it_follows_the_storys_logic(start, setup, labels):
    more = f":: StoryInit\n<<set {setup}>>\n:: Shed\n<<return>>\n:: Door\n[[Won]]"
    assert solved(start, more) == ("found", [(label, None) for label in labels.split()])


@pytest.mark.parametrize(
    ("start", "more", "expected"),
    [
        ("<<if random(1, 6) is 6>>[[Won]]<</if>>", "", ("unknown", [("Won", "chance")])),
        (
            "<<set $d to random(1, 6)>>[[A]]",
            ":: A\n<<if $d is 7>>[[Won]]<</if>>",
            ("impossible", []),
        ),
        (
            '<<textbox "$a" "">>[[A]]',
            ':: A\n<<if $a is "x">>[[Won]]<</if>>',
            ("unknown", [("A", None), ("Won", "typing")]),
        ),
        ("<<if setup.luck()>>[[Won]]<</if>>", "", ("unknown", [("Won", "script")])),
        ("<<if random(1)>><<goto A>><</if>>[[Won]]", ":: A", ("unknown", [("Won", "chance")])),
        ("<<magic>><<if $key>>[[Won]]<</if>>", "", ("unknown", [])),
        ('[[Won][$bag.push("key")]]', "", ("unknown", [("Won", "script")])),
        ('<<textbox "$a" "" "Won">>', "", ("unknown", [("", "typing")])),
        (
            "[[Won]]",
            ":: S [script]\nConfig.navigation.override = f;",
            ("unknown", [("Won", "script")]),
        ),
        (".", ':: StoryInterface\n<div data-passage="Won"></div>', ("impossible", [])),
        ("<<goto `setup.where`>>", "", ("unknown", [])),
        (
            "<<if $key>>[[Won]]<</if>>",
            ":: S [script]\nconst v = State.variables; f(() => { v.key = 1; });",
            ("unknown", [("Won", "script")]),
        ),
        (
            "<<set $n to 0>>[[A]]",
            ":: A\n[[A|A][$n++]]<<if $n gt 0 and $key>>[[Won]]<</if>>",
            ("impossible", []),
        ),
        (
            '<<set $n to 0>><p id="o"><<link "A">><<set $n++>>'
            '<<replace "#o">><</replace>><</link>></p>[[A]]',
            ":: A\n<<if $n is 2>>[[Won]]<</if>>",
            ("impossible", []),
        ),
    ],
)
def test_it_claims_only_what_it_knows(start, more, expected, monkeypatch):
    monkeypatch.setattr(solving, "BUDGET", Budget(whole=300, states=300, rough=300, work=10_000))
    assert solved(start, more) == expected


@pytest.mark.parametrize(
    "change",
    [
        "<<give>>",
        '<<set _b to $bag>><<run _b.push("key")>>',
        '<<set $b to $bag>><<set $b[0] to "key">>',
        "<<add $bag>>",
        '<<run Object.assign($bag, ["key"])>>',
        "<<set _on to true>>",
    ],
)
def test_a_change_by_a_detour_is_not_called_impossible(change):
    start = f'<<set _on to false>><<link "Do">>{change}<</link>>'
    start += '<<link "Go">><<if _on or $bag.includes("key")>><<goto Won>><</if>><</link>>'
    more = ":: StoryInit\n<<set $bag to []>>\n"
    if "<<add" in change:
        more += ':: W [widget]\n<<widget add>><<run _args[0].push("key")>><</widget>>'
    if "<<give" in change:
        more += (
            """:: S [script]\nMacro.add("give", { handler() { $.wiki('<<set $bag to 1>>') } })"""
        )
    assert solved(start, more)[0] == "unknown"
    assert solved(start.replace(change, ""), ":: StoryInit\n<<set $bag to []>>")[0] == "impossible"


COUNTDOWN = "<<repeat 1s>><<set $n++>><<if $n is 2>><<goto A>><<stop>><</if>><</repeat>>"
ONCE = '<<link "Take">><<set $n++>><<replace "#o">><</replace>><</link>>'
PULL = '(link: "Pull")[(set: $n to 1)]'
HOOK = '(click: ?door)[(go-to: "Won")]'
AROUND = {
    "StoryInit": "<<set $n to 0>>",
    "Widgets [widget]": f'<<widget once>><p id="o">{ONCE}</p><</widget>>',
    "Once": ONCE,
    "Two": "<<set $n to 2>>",
    "A": "<<if $n is 2>>[[Won]]<</if>>[[Back|Start]]",
    "Won": ".",
}


@pytest.mark.parametrize(
    ("story_format", "start", "expected"),
    [
        # What a click takes off the screen
        ("sugarcube", f'<p id="o">{ONCE}</p><p id="o">.</p>[[A]]', "Take A Back Take A Won"),
        ("sugarcube", '<p id="o"><<include Once>></p>[[A]]', "Take A Back Take A Won"),
        ("sugarcube", "<<once>>[[A]]", "Take A Back Take A Won"),
        ("sugarcube", f'<p id="o">.</p>{ONCE}[[A]]', "Take Take A Won"),
        # Two jumps
        ("sugarcube", "<<link Go>><<goto Two>><<goto A>><</link>>", "Go Won"),
        # Timers
        ("sugarcube", "<<timed 40ms>><<set $n to 2>><</timed>>[[A]]", "A Won"),
        ("sugarcube", "<<set $n to 2>><<timed 900s>><<set $n to 0>><</timed>>[[A]]", "A Won"),
        ("sugarcube", "<<timed 40ms>><<goto A>><</timed>>[[Won]]", "impossible"),
        (
            "sugarcube",
            "<<timed 2s>><<goto A>><</timed>><<timed 9s>>[[Won]]<</timed>>",
            "impossible",
        ),
        ("sugarcube", f'<<linkreplace "Sit">>{COUNTDOWN}<</linkreplace>>', "Sit Won"),
        ("harlowe", "(live: 2s)[(stop:)(set: $n to 1)[[Won]]]", "Won"),
        ("harlowe", f"{PULL}(event: when $n is 1)[ [[Won]] ]", "Pull Won"),
        ("harlowe", f"{PULL}(live: 50ms)[(if: $n is 1)[ [[Won]] ]]", "Pull Won"),
        # Words that are made into a link
        ("harlowe", f"An [old door]<door|. {HOOK}", "old door"),
        ("harlowe", f"(if: $n is 1)[[red]<door|](else:)[red] {HOOK}", "unknown"),
        ("harlowe", '(link: "Look")[A key.](click: "key")[ [[Won]] ]', "Look key Won"),
        ("harlowe", '(if: $n is 1)[A key.](click: "key")[ [[Won]] ]', "unknown"),
        ("harlowe", '(set: $red to (text-colour: red) + (font: "serif"))$red[ [[Won]] ]', "Won"),
        # Harlowe shows the hook of a test that is an error.
        ("harlowe", "(if: $never)[ [[Won]] ]", "unknown"),
        ("harlowe", f"{PULL}|a>[(if: $n is 1)[ [[Won]] ]](link: 'A')[(rerun: ?a)]", "unknown"),
        ("chapbook", "n: 2\n--\n[if n === 1 | n === 2]\n[[Won]]", "Won"),
    ],
)
def test_it_follows_what_is_on_screen(browser, story_format, start, expected):
    story_format = next(name for name in CODED if name.startswith(story_format))
    around = AROUND if "sugarcube" in story_format else {"Won": "."}
    story = read(story_in(story_format, around | {"Start": start}))
    (solution,) = asciimap.solve(story.world, "Won")
    if solution.status == "found":
        assert " ".join(step.label for step in solution.steps) == expected
        assert misstep(browser, compiled(story, story_format), solution.steps) is None
    else:
        assert solution.status == expected


def corridor_of_keys(keys, passages, in_a_bag=False):
    """A tree of rooms, with keys at its leaves. The last door needs them all."""
    take, has = (
        ('$bag.push("k{}")', '$bag.includes("k{}")') if in_a_bag else ("$k{} to true", "$k{}")
    )
    names = ["Start", *(f"R{number}" for number in range(1, passages))]
    bodies = [f"[[{names[(number - 1) // 3]}]]" if number else "" for number in range(passages)]
    for number in range(1, passages):
        bodies[(number - 1) // 3] += f"[[{names[number]}]]"
    for key in range(keys):
        room = passages - 1 - key * 5
        link = f"[[Take|{names[room]}][{take.format(key)}]]"
        bodies[room] += f"<<if not {has.format(key)}>>{link}<</if>>"
    bodies[0] += f"<<if {' and '.join(map(has.format, range(keys)))}>>[[Won]]<</if>>"
    twee = "".join(f":: {name}\n{body}\n" for name, body in zip(names, bodies, strict=True))
    return f"{twee}:: Won\nYes.\n:: StoryInit\n<<set $bag to []>>\n"


@pytest.mark.parametrize("in_a_bag", [False, True])
def test_many_keys_do_not_multiply_the_states(in_a_bag, monkeypatch):
    monkeypatch.setattr(solving, "BUDGET", Budget(100, states=8000, rough=8000, work=100_000))
    twee = corridor_of_keys(20, 200, in_a_bag)
    (found,) = asciimap.solve(asciimap.loads(twee))
    assert (found.status, found.is_shortest) == ("found", False)
    assert sum(step.label == "Take" for step in found.steps) == 20
    lacking = twee.replace("$k7 to", "$k77 to").replace('push("k7")', 'push("k77")')
    assert asciimap.solve(asciimap.loads(lacking))[0].status == "impossible"


def test_the_command(run):
    twee = ":: Start\n[[Roll]] <<if $key>>[[Lost]]<</if>>\n"
    twee += ":: Roll\n[[Won]] <<if random(1)>>[[Rich]]<</if>>\n"
    path = write("s.twee", f"{twee}:: Won\nYes.\n:: Rich\nYes.\n:: Lost\nNo.\n")
    result = run("solve", path)
    assert result.exit_code == 1
    assert result.stdout == picture("""
        "Won", in 2 clicks
           1. In Start, choose "Roll"
           2. In Roll, choose "Won"

        "Rich" may be within reach. It depends on chance. (s.twee:4:9)
           1. In Start, choose "Roll"
           2. In Roll, choose "Rich" (needs luck)

        "Lost" cannot be reached.
        """)
    (won,) = json.loads(run("solve", path, "--to", "Won", "--format", "json").stdout)
    click = {"passage": "Roll", "label": "Won", "target": "Won"}
    assert won["steps"][1] == click | {"doubt": None, "waits": False}


def test_route_names_its_locks_and_render_draws_the_walk(run):
    keep = SAMPLES / "keep.twee"
    assert 'needs "brass key"' in run("route", keep, "start", "Vault").stderr
    pictures = [("--route", "start", "Vault"), ("--solve", "Vault"), ()]
    assert len({run("render", keep, *flags).stdout for flags in pictures}) == 3
