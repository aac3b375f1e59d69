"""Rearranging a map never changes where a player can go."""

import random
from itertools import permutations
from pathlib import Path

import pytest

from asciimap._story.story import Story
from tests.editor.client import Client
from tests.support import SAMPLES, picture, write

ROOMS = 'legend:\nroom H "Hall"\nroom K "Kitchen"\n'


def opened(text, line_break="\n"):
    return Client(write("s.twee", text.replace("\n", line_break)))


def house(grid, *entries, story=""):
    rows = "\n".join(grid.split())
    return f":: House [map]\n{rows}\n{ROOMS}" + "".join(f"{e}\n" for e in entries) + story


def text_of(client):
    return client.session.workspace.texts["s.twee"]


def room(client, name):
    return next(each for each in client.state["map"]["rooms"] if each["name"] == name)


def cells_of(client, name):
    map = client.state["map"]
    number = map["rooms"].index(room(client, name)) + 1
    rows = enumerate(map["cells"])
    return [[x, y] for y, row in rows for x, each in enumerate(row) if each == number]


def move(client, name, dx, dy):
    return client.edit("move", cells=cells_of(client, name), dx=dx, dy=dy)


def errors(client):
    return [each["message"] for each in client.state["findings"] if each["severity"] == "error"]


def moves_allowed(client):
    """Each step from room to room, through any corridor, with what it takes."""
    story = Story(client.session.workspace.world)
    graph, found = story.room_graph, set()
    for position, start in story.rooms:
        for first in graph.steps_from(graph.area_of(position)):
            onward = [None] if graph.room(first.area) else graph.steps_from(first.area)
            for second in onward:
                end = graph.room((second or first).area)
                gate = first.gate.with_obstacles_of(second.gate) if second else first.gate
                if end and end is not start:
                    found.add((start.name, end.name, gate.keys, gate.secret, gate.is_locked))
    return found


@pytest.mark.parametrize("line_break", ["\n", "\r\n"])
def test_a_door_becomes_a_path_and_a_door_again(line_break):
    gate = "one-way locked until $lever // oak"
    client = opened(text := house("HHKK HHKK", f"door H K {gate}"), line_break)
    move(client, "Kitchen", 2, 0)
    parted = house("HH..KK HH..KK", f"path H east K west {gate}")
    assert text_of(client) == parted.replace("\n", line_break)
    move(client, "Kitchen", -2, 0)
    assert text_of(client) == text.replace("\n", line_break)


def test_a_door_on_an_edge_follows_its_rooms():
    client = opened(house("HK HK HK", "door 0,0 east secret", "door 0,2 east"))
    move(client, "Kitchen", 0, 1)
    assert text_of(client) == house("H. HK HK .K", "door H K secret", "door 0,2 east")


@pytest.mark.parametrize(
    ("label", "moved", "entry"),
    [
        ("East", (-2, 1), "path H east K"),
        ("Cook", (-2, 1), "door H K"),
        ("Cook", (-6, 0), "path H K"),
        ("Cook", (2, 3), "path H east K west"),
    ],
)
def test_only_a_direction_that_the_story_gives_is_held_to(label, moved, entry):
    story = f":: Hall\n[[{label}->Kitchen]]\n:: Kitchen\n[[Hall]]\n"
    client = opened(house("HHKK", "door H K", story=story))
    move(client, "Kitchen", *moved)
    assert text_of(client).endswith(f"{entry}\n{story}")


def test_a_path_between_rooms_that_already_touch_stays_a_path():
    client = opened(house("HK HK", "path H K"))
    move(client, "Kitchen", 0, 1)
    assert text_of(client).endswith("path H K\n")


CORRIDOR = house("H000K", "door 0,0 east", 'door 3,0 east locked="key" one-way', 'item 2,0 "key"')
LOCK = 'locked="key" one-way'


@pytest.mark.parametrize(
    ("operation", "grid", "entries"),
    [
        (
            {"type": "erase", "cells": [[1, 0], [2, 0], [3, 0]]},
            "H...K",
            [f"path H east K west {LOCK}", 'item H "key"'],
        ),
        (
            {"type": "erase", "cells": [[1, 0]]},
            "H.00K",
            [f"path H east K west {LOCK}", 'item 2,0 "key"'],
        ),
        (
            {"type": "move", "cells": [[4, 0]], "dx": -3, "dy": 0},
            "HK",
            [f"door H K {LOCK}", 'item H "key"'],
        ),
        (
            {"type": "move", "cells": [[4, 0]], "dx": -1, "dy": 0},
            "H00K",
            ["door 0,0 east", f"door 2,0 east {LOCK}", 'item 2,0 "key"'],
        ),
        (
            {"type": "delete_line", "axis": "column", "at": 3},
            "H00K",
            ["door 0,0 east", f"door 2,0 east {LOCK}", 'item 2,0 "key"'],
        ),
    ],
)
def test_a_corridor_gives_way(operation, grid, entries):
    client = opened(CORRIDOR)
    client.edit(**operation)
    assert text_of(client) == house(grid, *entries)


def test_two_locks_are_not_made_one():
    client = opened(house("H0K", 'door 0,0 east locked="a"', 'door 1,0 east locked="b"'))
    assert "different lock" in client.attempt("erase", cells=[[1, 0]])["error"]["message"]


def test_a_room_is_never_left_without_cells():
    client = opened(house("HK", "door H K"))
    assert "cover all of" in client.attempt("draw_room", box=[1, 0, 1, 1])["error"]["message"]
    client.edit("erase", cells=[[1, 0]])
    assert text_of(client) == ':: House [map]\nH\nlegend:\nroom H "Hall"\n'


FLOORS = picture("""
    :: Ground [map]
    HHKK
    legend:
    room H "Hall"
    room K "Kitchen" color=red // warm
    door H K locked="key"
    stairs H "Loft" one-way
    item 3,0 "key"
    scene K "Stove"
    language de

    :: Upstairs [map]
    LL..K
    legend:
    room L "Loft"
    room K "Kennel"
    path L K
    mark 1,0 ! "Rat"
    """)


def test_floors_grow_and_shrink_together():
    client = opened(FLOORS)
    assert move(client, "Hall", -1, -1)["shift"] == [1, 1]
    assert "[map]\n......\n.LL..K\n" in text_of(client)
    assert 'mark 2,1 ! "Rat"' in text_of(client)
    assert move(client, "Hall", 1, 1)["shift"] == [-1, -1]
    assert text_of(client) == FLOORS


def test_a_room_moves_to_another_floor_and_back():
    client = opened(FLOORS)
    before = moves_allowed(client)
    client.edit("move_to_floor", room=room(client, "Kitchen")["line"], floor="Upstairs")
    assert client.state["added"] == room(client, "Kitchen")["line"]
    assert text_of(client) == picture("""
        :: Ground [map]
        HH
        legend:
        room H "Hall"
        stairs H "Kitchen" locked="key"
        stairs H "Loft" one-way
        language de

        :: Upstairs [map]
        LLkkK
        legend:
        room L "Loft"
        room K "Kennel"
        room k "Kitchen" color=red // warm
        path L K
        mark 1,0 ! "Rat"
        item 3,0 "key"
        scene k "Stove"
        """)
    client.edit("move_to_floor", room=client.state["added"], floor="Ground")
    assert 'door H k locked="key"' in text_of(client)
    assert moves_allowed(client) == before


def test_the_rooms_of_an_area_move_to_another_floor_together():
    client = opened(FLOORS)
    before = moves_allowed(client)
    client.ask("open", map="Upstairs")
    assert (
        "no room"
        in client.attempt("move_to_floor", box=[2, 0, 2, 1], floor="Ground")["error"]["message"]
    )
    client.edit("move_to_floor", box=[0, 0, 5, 1], floor="Ground")
    assert client.state["map"]["text"].startswith("HHKK.\nLL..k\n")
    assert moves_allowed(client) == before


def test_a_floor_is_joined_to_another():
    client = opened(FLOORS + 'style land\nlanguage de\nending "Asleep"\n')
    client.ask("open", map="Upstairs")
    client.edit("join_floor", floor="Ground")
    assert client.state["floors"] == ["Ground"]
    assert client.state["map"]["text"].rstrip() + "\n" == picture("""
        HHKK.
        LL..k
        legend:
        room H "Hall"
        room K "Kitchen" color=red // warm
        room L "Loft"
        room k "Kennel"
        door H K locked="key"
        door H L one-way
        item 3,0 "key"
        scene K "Stove"
        language de
        mark 1,1 "!" "Rat"
        path L k
        ending "Asleep"
        """)


@pytest.mark.parametrize(("grid", "floor"), [("LL.0K", "Ground"), ("LL..K", "Upstairs")])
def test_a_join_that_would_lose_cells_is_refused(grid, floor):
    client = opened(FLOORS.replace("LL..K", grid))
    client.ask("open", map="Upstairs")
    assert "can be joined" in client.attempt("join_floor", floor=floor)["error"]["message"]


def test_two_rooms_swap_places_and_keep_what_is_theirs():
    entries = ['room Y "Yard"', "door H K", 'door K Y locked="key"', 'item 2,0 "key"']
    client = opened(house("HKKY", *entries))
    client.edit("swap_rooms", room=2, other=3)
    entries = ['room Y "Yard"', "door H K", 'path K east Y west locked="key"', 'item K "key"']
    assert text_of(client) == house("KHHY", *entries)


def test_the_rooms_of_an_area_are_merged_into_one():
    client = opened(house("HKY", 'room Y "Yard"', "door H K", "door K Y"))
    client.edit("merge_room", box=[0, 0, 3, 1], into=4)
    assert text_of(client) == (
        ':: House [map]\nY\nlegend:\nroom Y "Yard"\nscene Y "Hall"\nscene Y "Kitchen"\n'
    )


def test_floors_are_reordered_and_deleted():
    client = opened("\ufeff" + FLOORS.rstrip())
    assert client.edit("move_floor", to="up")["floors"] == ["Upstairs", "Ground"]
    assert "top floor" in client.attempt("move_floor", to="up")["error"]["message"]
    client.edit("move_floor", to="down")
    assert text_of(client) == "\ufeff" + FLOORS.rstrip()
    client.edit("delete_floor")
    assert text_of(client) == "\ufeff" + FLOORS.split("\n\n")[1] + "language de"
    assert client.edit("delete_floor")["map"] is None
    client.ask("undo"), client.ask("undo")
    client.ask("open", map="Upstairs")
    client.edit("delete_floor")
    assert "\nstairs" not in text_of(client)


def test_stairs_are_edited_from_either_floor():
    client = opened(FLOORS)
    (end,) = (e for e in client.ask("open", map="Upstairs")["state"]["map"]["entries"][4:])
    assert (end["fields"]["to"], end["fields"]["oneWay"]) == ("Hall", True)
    client.edit("change_entry", line=end["line"], fields={"secret": True})
    assert 'stairs H "Loft" one-way secret' in text_of(client)
    assert "error" in client.attempt("change_entry", line=end["line"], fields={"place": "4,0"})
    client.edit("change_entry", line=end["line"], fields={"place": "0,0"})
    client.edit("turn_round", line=client.line_of("stairs"))
    assert text_of(client).count("\nstairs") == 1
    assert 'stairs L "Hall" secret one-way' in text_of(client)
    client.ask("open", map="Ground")
    client.edit("remove_entry", line=-1)
    assert "\nstairs" not in text_of(client)


@pytest.mark.parametrize(
    ("entry", "turned"),
    [
        ("door H K one-way", "door K H one-way"),
        ("door 0,0 east one-way", "door 1,0 west one-way"),
        ("path H north K one-way when $a", "path K H north one-way when $a"),
    ],
)
def test_a_one_way_door_is_turned_round(entry, turned):
    client = opened(house("HK", entry))
    client.edit("turn_round", line=4)
    assert text_of(client) == house("HK", turned)


def test_a_room_is_merged_as_a_scene_and_split_out_again():
    story = (
        ":: Hall\n[[East->Kitchen]]\n:: Kitchen\n[[West->Hall]] [[East->Yard]]\n"
        ":: Yard\n[[West->Kitchen]]\n"
    )
    entries = ['room Y "Yard"', "door H K", 'door K Y locked="key"', 'item 4,0 "key"']
    client = opened(house("HHHKKKYYY HHHKKKYYY", *entries, story=story))
    before = moves_allowed(client)
    client.edit("merge_room", room=4, into=3)
    assert client.state["map"]["text"] == picture("""
        HHH...YYY
        HHH...YYY
        legend:
        room H "Hall"
        room Y "Yard"
        path H east Y west locked="key"
        item H "key"
        scene H "Kitchen"
        """)
    client.edit("split_scene", room=3, passage="Kitchen")
    assert client.state["map"]["text"].startswith("HHHKKKYYY\nHHHKKKYYY\n")
    assert "scene" not in text_of(client)
    assert moves_allowed(client) == before


@pytest.mark.parametrize(("first", "second"), list(permutations(["room", "scene", "nothing"], 2)))
def test_a_passage_goes_from_any_role_to_any_other(first, second):
    story = ":: Hall\n[[Kitchen]]\n:: Kitchen\n[[Hall]] [[Yard]]\n:: Yard\n[[Kitchen]]\n"
    client = opened(house("HKY", 'room Y "Yard"', "door H K", "door K Y", story=story))
    for role in (first, second):
        client.edit("set_role", passage="Kitchen", role=role)
        assert client.ask("list_roles", passages=["Kitchen", "Yard"])["roles"] == [role, "room"]
    pairs = ["Hall Kitchen", "Kitchen Yard"] if second == "room" else ["Hall Yard"]
    assert {" ".join(sorted(each[:2])) for each in moves_allowed(client)} == set(pairs)
    assert ('ignore "Kitchen"' in text_of(client)) == (second == "nothing")


def station():
    for path in (SAMPLES / "station").glob("*.twee"):
        write(f"station/{path.name}", path.read_text(encoding="utf-8"))
    return Client("station")


def kept_entries(client):
    entries = (each["fields"] for each in client.state["map"]["entries"])
    kept = (e for e in entries if e["kind"] not in ("door", "path", "style", "wall"))
    return sorted(str({**each, "place": None}) for each in kept)


@pytest.mark.parametrize("style", ["plan", "land", "chart"])
def test_arranging_keeps_every_way_and_entry(style):
    client = station()
    before, entries, text = moves_allowed(client), kept_entries(client), client.state["map"]["text"]
    client.edit("arrange", style=style)
    assert (moves_allowed(client), kept_entries(client), errors(client)) == (before, entries, [])
    assert client.state["map"]["text"].split("legend")[0] != text.split("legend")[0]
    assert client.session.workspace.world.map(client.state["map"]["name"]).style == style


def test_arranging_a_selection_moves_nothing_else():
    entries = ['room Y "Yard"', "path H east K west", "path K Y secret"]
    client = opened(house("H.....K........Y", *entries))
    client.edit("arrange", box=[0, 0, 8, 1])
    entries = ['room Y "Yard"', "door H K", "path K Y secret"]
    assert text_of(client) == house("HHHKKK.........Y HHHKKK..........", *entries)


@pytest.mark.parametrize("seed", range(3))
def test_no_rearrangement_changes_where_a_player_can_go(seed):
    client, chance = station(), random.Random(seed)
    before = moves_allowed(client)
    for _ in range(15):
        floors, chosen = client.state["floors"], chance.choice(client.state["map"]["rooms"])
        cells, other = cells_of(client, chosen["name"]), chance.choice(client.state["map"]["rooms"])
        (x, y), dx, dy = cells[0], chance.randint(-4, 4), chance.randint(-4, 4)
        operations = [
            *3 * [{"type": "move", "cells": cells, "dx": dx, "dy": dy}],
            {"type": "resize_room", "room": chosen["line"], "box": [x, y, abs(dx) + 1, 2]},
            {"type": "move_to_floor", "room": chosen["line"], "floor": chance.choice(floors)},
            {"type": "move_to_floor", "box": [x - 3, y - 3, 7, 7], "floor": chance.choice(floors)},
            {"type": "join_floor", "floor": chance.choice(floors)},
            *2 * [{"type": "swap_rooms", "room": chosen["line"], "other": other["line"]}],
            {"type": "insert_line", "axis": "column", "at": x},
            {"type": "arrange", "box": [x - 5, y - 5, 10, 10]},
        ]
        client.attempt(**(operation := chance.choice(operations)))
        assert (moves_allowed(client), errors(client)) == (before, []), operation


def test_a_published_story_that_names_a_room_keeps_finding_it():
    page = (
        '<tw-storydata name="S" startnode="1" format="SugarCube" format-version="2.37.3">'
        '<tw-passagedata pid="1" name="h">&lt;&lt;set $at to "Hall"&gt;&gt;</tw-passagedata>'
        "</tw-storydata>"
    )
    text = ':: House [map]\nH\nlegend:\nroom H "Hall" passage="h"\nplayer at $at\n'
    client = Client(write("s.html", page), write("s.twee", text))
    for name in ("Lobby", "Foyer"):
        client.edit("rename_room", room=2, name=name)
    assert text_of(client) == text + 'name H "Foyer"\n'
    assert Path("s.html").read_text() == page
