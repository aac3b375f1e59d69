"""Conditions, and the entries that follow the story."""

import json

import pytest

import asciimap
from asciimap._editor.floors import scene_of
from asciimap._story.moments import game_state, moment_of, parse_setting
from asciimap._syntax.entry_parser import parse_entry
from tests.formats.test_formats import assert_survives_json
from tests.support import picture

MANOR = picture("""
    :: Ground floor [map]
    KKHHSS
    KKHHSS
    ..PP.C
    legend:
    room P "Porch"
    room H "Hall"
    room K "Kitchen" tag=kitchen
    room S "Locked room" passage="Study" passage="Desk"
    room C "Crypt" secret until $readDiary
    scene H "Grandfather clock" "Talk to the butler"
    name S "Aldous's study" when $readDiary
    door P H
    door H K
    door H S locked until $lever
    path K southeast C north one-way
    wall 2,0 east when $fallen
    stairs C "Porch" when $rope
    item K "candle" until $bag has "candle"
    item P "spare key" secret
    mark H ! "Fire" when $heat > 3 and not $rain
    actor G "Ghost" at $ghostRoom
    reveal when visited "Floor plan"
    reveal K "Hall" until $lost
    start P
    """)
VARIABLES = {
    "on": True,
    "off": False,
    "zero": 0,
    "heat": 4,
    "mood": "calm",
    "four": "4",
    "bag": ["candle", 1],
    "empty": [],
    "npc.cook.awake": True,
    "not": True,
    "notes": 1,
    "clé": 1,
}


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        *((text, True) for text in ("when $on", "WHEN on", "until $off", "until unset")),
        *((text, False) for text in ("when $zero", "when $unset.part", "until $empty")),
        ("when $npc.cook.awake and $not and notes and $clé", True),
        ("when $heat>3 and $heat <= 4.0 and heat >= -1 and not heat < 4", True),
        ('when $mood is "calm" and $mood is not “sad” and $mood < "d"', True),
        ("when $four is 4 or $four > 3 or $on is 1 or $unset < 1", False),
        ("when $unset is not 1 and $off is false and $on IS TRUE", True),
        ('when $bag has "candle" and $bag has 1 and $npc has "cook" and $bag.length is 2', True),
        ('when $bag has "can" or $mood has "c" or $bag has true', False),
        ('when visited "Yard" and not visited "Loft"', True),
        ("when $on or $off and $off", True),
        ("when ($on or $off) and $off", False),
        ("when not $off and $off", False),
        ("until not not $on // a comment", False),
    ],
)
def test_what_a_condition_means(condition, holds):
    entry = parse_entry(f"reveal {condition}")
    assert game_state(VARIABLES, ["Yard"]).satisfies(entry.condition) == holds


@pytest.mark.parametrize(
    ("condition", "at", "advice"),
    [
        ("when", "", "ends too soon"),
        ("when $a ==  3", "=", 'Write "is".'),
        ("when $a && $b", "&&", 'Write "and".'),
        ("if $a", "if", 'Write "when".'),
        ("when $a is calm", "calm", "text in double quotes"),
        ("when ($a or $b", "", ")"),
        ("when visited Yard", "Yard", "text in double quotes"),
        ("when alert(1)", "(1)", "and"),
        ("when $a until $b", "until", "Expected"),
    ],
)
def test_a_mistake_is_placed_and_explained(condition, at, advice):
    line = f'mark 0,0 S "Save" {condition}'
    (finding,) = asciimap.check(asciimap.loads(f"0\nlegend:\n{line}"))
    assert line[finding.at.column - 1 : finding.at.end_column - 1] == at
    assert advice in str(finding)


@pytest.mark.parametrize("depth", [101, 5000])
def test_a_condition_past_the_limit_is_refused(depth):
    world = asciimap.loads(f"0\nlegend:\nreveal when {'(' * depth}$a{')' * depth}")
    assert "over 200 words" in world.findings[0].message


def test_a_condition_is_read_up_to_the_limit_and_no_further():
    longest = "reveal when " + " or ".join(["$a"] * 100)
    assert asciimap.loads(f"0\nlegend:\n{longest}").findings == ()
    (finding,) = asciimap.loads(f"0\nlegend:\n{longest} or ) ==").findings
    assert "over 200 words" in finding.message


def test_every_entry_survives_json():
    world = asciimap.loads(MANOR)
    assert world.findings == ()
    assert_survives_json(asciimap.loads(MANOR.partition("\n")[2]))
    (map,) = json.loads(asciimap.convert(world, "json"))["maps"]
    assert map["doors"][2]["locked_when"] == {
        "op": "not",
        "of": [{"op": "true", "variable": "lever"}],
    }
    assert [(path["way"], path["to"]) for path in map["paths"]] == [
        ("southeast", {"x": 5, "y": 2, "way": "north"})
    ]
    assert (map["rooms"][3]["passage"], map["rooms"][3]["scenes"]) == ("Study", ["Desk"])
    assert map["exits"][2][5] == 0


def moment(*settings, visited=(), spoilers=False):
    state = game_state(dict(map(parse_setting, settings)), visited)
    return moment_of(asciimap.loads(MANOR), state, spoilers=spoilers)


def summary(map):
    return (
        [room.label for room in map.rooms][3:],
        sum(door.gate.is_locked for door in map.doors),
        [item.name for item in map.items] + [mark.label for mark in map.marks],
        len(map.paths) + len(map.stairs),
    )


def test_a_map_follows_the_state_of_its_game():
    assert summary(*moment().maps) == (["Locked room"], 1, ["candle"], 0)
    later = moment("readDiary", "$lever=true", 'bag=["candle"]', "heat=4", "rope=1")
    assert summary(*later.maps) == (["Aldous's study", "Crypt"], 0, ["Fire"], 3)
    assert summary(*moment(visited=["Crypt"]).maps) == (["Locked room", "Crypt"], 1, ["candle"], 1)
    everything = (["Locked room", "Crypt"], 1, ["candle", "spare key", "Fire"], 3)
    assert summary(*moment(spoilers=True).maps) == everything


def test_a_wall_comes_and_goes():
    world = asciimap.loads("00\nlegend:\nwall 0,0 east until $blast")
    states = (game_state(variables, ()) for variables in ({}, {"blast": True}))
    maps = [moment_of(world, state, spoilers=False).maps[0] for state in states]
    assert [(map.rows(), map.doors) for map in maps] == [(["ff"], ()), (["be"], ())]
    assert asciimap.route(world, "0,0", "1,0") == "E"


@pytest.mark.parametrize("condition", ["when $fallen", "until $blast"])
def test_spoilers_and_the_editor_draw_a_conditional_wall(condition):
    world = asciimap.loads(f"00\nlegend:\nwall 0,0 east {condition}")
    walled = asciimap.loads("00\nlegend:\nwall 0,0 east")
    view = asciimap.View(spoilers=True)
    assert asciimap.render_text(world, view) == asciimap.render_text(walled)
    assert scene_of(world, world.map(), "dark").map.rows() == ["ff"]
    with_route = asciimap.View(spoilers=True, route=("0,0", "1,0"))
    assert asciimap.render_svg(world, with_route) != asciimap.render_svg(world, view)


def test_a_wall_still_goes_after_a_trip_through_json():
    world = asciimap.loads("00\nlegend:\nwall 0,0 east until $blast")
    again = asciimap.loads(asciimap.convert(world, "json"))
    states = (game_state(variables, ()) for variables in ({}, {"blast": True}))
    assert [moment_of(again, s, spoilers=False).maps[0].rows() for s in states] == [["ff"], ["be"]]


@pytest.mark.parametrize("lasting", ["wall 0,0 east", "wall 1,0 west"])
def test_a_wall_cannot_both_last_and_go(lasting):
    (finding,) = asciimap.loads(f"00\nlegend:\nwall 0,0 east until $blast\n{lasting}").findings
    assert (finding.at.line, finding.message) == (3, "A wall always stands on this edge.")


@pytest.mark.parametrize(
    ("value", "rooms"),
    [
        ("Kitchen", ["Kitchen"]),
        ("Study", ["Locked room"]),
        ("3,2", ["Porch"]),
        ("Crypt", []),
        ("9,9", []),
        ("4", []),
    ],
)
def test_where_an_actor_is(value, rooms):
    assert [at.room.name for _, at in moment(f"ghostRoom={value}").actors] == rooms


def test_a_route_takes_paths_and_ways_that_may_open():
    world = asciimap.loads(MANOR)
    assert asciimap.route(world, "K", "C") == "~"
    assert asciimap.route(world, "C", "S").startswith(">")


@pytest.mark.parametrize(
    ("condition", "is_open"),
    [
        ("when true", True),
        ("when FALSE", False),
        ("until true", False),
        ("when not false and true", True),
        ("when $true", False),
        ("when true.story", False),
    ],
)
def test_true_and_false_are_no_variables(condition, is_open):
    world = asciimap.loads(f'HG\nlegend:\nroom H "H"\nroom G "G"\ndoor H G {condition}\n')
    as_json = asciimap.convert(world, "json")
    for each in (world, asciimap.loads(as_json)):
        assert each.map().rows() == (["be"] if is_open else ["ff"])
