"""`links`, and the story graph behind it."""

import json
import random

import pytest

import asciimap
from asciimap._story.exits import PageReader
from asciimap._story.markup.nodes import walk
from asciimap._story.markup.story_formats import FORMATS
from tests.story.engine import read
from tests.story.test_link_forms import table
from tests.support import picture, write

STORY = picture("""
    :: Start
    <<if $key and not hasVisited("Vault")>>[[Unlock|Vault][$key to false]]<</if>>
    <<include "Exits">> [[Shpo]]
    :: Exits
    <<link "Wander">><<goto `either("Start", "Vault")`>><</link>>
    :: Vault
    <<if $gold gt 9>><<goto `setup.ending()`>><</if>><<return "Leave">>
    :: StoryMenu
    [[Help|Vault]]
    """)


def exits(twee):
    return [(each.source, each.target) for each in asciimap.links(asciimap.loads(twee))]


def test_the_list_as_text(run):
    result = run("links", write("s.twee", STORY))
    assert result.stdout == picture("""
        Start
          "Unlock" -> Vault  when $key and not visited "Vault"
          "Shpo" -> Shpo  There is no passage "Shpo". (s.twee:3:21)
          "Wander" -> Start  perhaps
          "Wander" -> Vault  perhaps
        Vault
          (no click) -> ?  when $gold > 9  Could not be followed. (s.twee:7:18)
          "Leave" -> (back)
        On every page
          "Help" -> Vault
        """)
    assert "as SugarCube: 7 exits, 1 of which could not be followed." in result.stderr


def test_the_list_as_json(run):
    *_, jump, back, menu = json.loads(run("links", write("s.twee", STORY), "--format=json").stdout)
    assert jump == {
        "source": "Vault",
        "target": None,
        "kind": "jump",
        "label": "",
        "problem": None,
        "condition": {"op": ">", "variable": "gold", "value": 9},
        "path": "s.twee",
        "line": 7,
        "column": 18,
        "end_line": 7,
        "end_column": 43,
    }
    assert (back["kind"], back["target"], menu["source"]) == ("back", None, None)


def test_an_exit_knows_what_its_click_sets():
    (effect,) = read(STORY).graph.exits_from("Start")[0].effects
    assert (effect.variable.name, effect.value.value) == ("key", False)


@pytest.mark.parametrize(
    ("start", "targets"),
    [
        ('<<fade "On" "A" 200>>', ["A"]),
        ('<<acts "On|A">> <<acts "On|Nowhere">>', ["A"]),
        ('<<run setup.go("A"); console.log("B")>>', ["A"]),
        ("[[On|$to]]", ["A", "B"]),
        ('<<set $to to "B">>[[On|$to]]', ["B"]),
        ("[[On|$rooms[$here].north]]", ["B"]),
        ("<<for _to range $list>>[[_to]]<</for>>", ["A", "B"]),
        ('<<textbox "$typed" "">>[[On|$typed]]', [None]),
        ('<<include "Start">>[[A]]', ["A"]),
    ],
)
def test_a_target_is_worked_out(start, targets):
    setup = '<<set $to to "A", $list to ["A"], $rooms to {a: {name: "A", north: "B"}}>>'
    others = f':: StoryInit\n{setup}\n:: A\n<<set $to to "B">><<run $list.push("B")>>\n:: B\n'
    assert exits(f":: Start\n{start}\n{others}") == [("Start", target) for target in targets]


def test_a_link_on_every_page_leads_where_the_passage_steers_it():
    footer = ":: PassageFooter\n<<if $north>>[[North|$north]]<</if>>\n"
    found = exits(f':: Start\n<<set $north to "A">>\n:: A\n<<set $north to "">>\n{footer}')
    assert found == [("Start", "A"), (None, "A")]


@pytest.mark.parametrize(
    "keeper",
    [
        "PassageReady\n<<set $last to passage()>>",
        "S [script]\n$(document).on(':passagestart', e => { variables().last = e.passage.title })",
    ],
)
def test_a_kept_passage_name_is_a_way_back(keeper):
    twee = f":: Start\n[[Back|$last]]\n:: {keeper}"
    assert [each.kind for each in asciimap.links(asciimap.loads(twee))] == ["back"]


@pytest.mark.parametrize(
    "link",
    ['(link: "Load")[(load-game: "A")]', '<<link "Load">><<run Save.slots.load(0)>><</link>>'],
)
def test_a_saved_game_is_a_way_back(link):
    assert [each.kind for each in asciimap.links(asciimap.loads(f":: Start\n{link}"))] == ["back"]


def test_a_scripts_own_way_of_going_to_a_passage_is_listed():
    twee = ':: Start\n.\n:: Map\n.\n:: S [script]\nonkeyup = () => { Game.goto("Map"); };'
    assert exits(twee) == [(None, "Map")]


def test_a_label_keeps_the_quotes_of_its_passage():
    (found,) = asciimap.links(asciimap.loads(':: Start\n[["Hi"]]<<set $a to 1>>\n:: "Hi"\n.'))
    assert (found.label, found.target) == ('"Hi"', '"Hi"')


def test_a_script_file_in_the_folder_is_read():
    write("src/s.twee", ":: Start\n<<set $a to 1>>\n:: Map\n")
    write("src/keys.js", 'onkeyup = () => { Engine.play("Map"); };')
    (found,) = asciimap.links(asciimap.load("src"))
    assert (found.source, found.target, found.condition) == (None, "Map", {"op": "unknown"})


def test_a_published_name_keeps_its_spaces():
    passages = [("Start", "[[a-> Yard]] [[b->Shed]] [[c->Shed ]]"), (" Yard", ""), ("Shed ", "")]
    page = "".join(f'<tw-passagedata name="{n}">{b}</tw-passagedata>' for n, b in passages)
    page = f'<tw-storydata format="Harlowe">{page}</tw-storydata>'
    assert exits(page) == [("Start", "Yard"), ("Start", None), ("Start", "Shed")]


@pytest.mark.parametrize("copies", [1, 2])
def test_a_long_chain_of_includes_is_followed_once(copies):
    count = 1000 if copies == 1 else 40
    parts = (f":: P{n}\n" + f'<<include "P{n + 1}">>' * copies + "\n" for n in range(count))
    story = read(f':: P{count}\n[[Start]]\n{"".join(parts)}:: Start\n<<include "P0">>')
    assert [(exit.source, exit.target) for exit in story.graph.exits] == [("Start", "Start")]
    assert list(story.graph.pages) == ["Start"]


@pytest.mark.parametrize("name", FORMATS)
def test_a_parser_never_fails(name):
    """Pieces of every format's links, cut up and shuffled."""
    rng = random.Random(name)
    forms = [body for each in FORMATS for body, _, _ in table(f"{each}-2.1.0")[1]]
    own = [body for body, _, _ in table(f"{name}-3.3.0")[1]]

    def piece():
        body = rng.choice(rng.choice([forms, own, own]))
        start, end = sorted(rng.choices(range(len(body) + 1), k=2))
        return rng.choice([body, body[:start] + body[end:], body[start:], body[:end]])

    bodies = ["".join(piece() for _ in range(rng.randint(1, 6))) for _ in range(300)]
    passages = "".join(f":: P{number}\n{body}\n" for number, body in enumerate(bodies))
    story = read(f':: StoryData\n{{"format": "{name}"}}\n:: Yard\n{passages}')
    assert asciimap.links(story.world) and asciimap.check(story.world)
    for passage in story.passages.values():
        markup = story.markup(passage)
        assert all(0 <= n.span.start <= n.span.end <= len(passage.body) for n in walk(markup.nodes))
        assert all(each.span.of(passage.body) == each.typed for each in markup.strings)


def test_the_quick_reading_of_plain_passages_is_the_same_as_the_full_one():
    story = read(":: Start\n!Hall\nGo [[north->Yard]], or [[Start]]. [[''On''|Yard]]\n:: Yard\n")
    reader, start = PageReader(story, story.graph.values), story.passages["Start"]
    quick, full = reader.read_plain(start), reader.read([start], "Start")
    assert len(quick.exits) == 3 and (quick.exits, quick.prose) == (full.exits, full.prose)
