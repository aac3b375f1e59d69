"""Which ways a draft locks or hides."""

import pytest

import asciimap

DATA = ':: StoryData\n{"format": "SugarCube", "start": "Hall"}\n'


def door_to_vault(hall, vault="", more=""):
    """What follows the two rooms in its entry."""
    story = f"{DATA}{more}:: Hall\n{hall}\n[[West->Study]]\n:: Vault\n{vault}[[South->Hall]]\n"
    story += ":: Study\n<<set $key to true>>[[East->Hall]]\n"
    lines = asciimap.draft(asciimap.loads(story)).splitlines()
    (door,) = (line for line in lines if line.startswith(("door H V", "door V H")))
    return door[len("door H V") :].strip()


@pytest.mark.parametrize(
    ("hall", "gate"),
    [
        ("<<if $key>>[[North->Vault]]<<else>>The door is locked.<</if>>", "locked until $key"),
        ("<<if $key>>[[North->Vault]]<</if>>", "secret until $key"),
        ("<<if setup.mayPass()>>[[North->Vault]]<</if>>", "secret"),
        ("<<if $key>>[[North->Vault]]<<else>>[[North again->Vault]]<</if>>", ""),
        ("<<if $key>>It is warm.<<else>>It is cold.<</if>> [[North->Vault]]", ""),
        ("<<if not $key>>[[North->Vault]]<</if>>", ""),
        (
            "<<if $key>>[[North->Vault]]<<elseif $axe>>[[North->Vault]]<</if>>",
            "secret until $key or $axe",
        ),
    ],
)
def test_a_guard_becomes_a_gate(hall, gate):
    assert door_to_vault(hall) == gate


def test_a_room_that_sends_the_player_back_is_locked():
    vault = '<<if not $key>><<goto "Hall">><</if>>'
    assert door_to_vault("[[North->Vault]]", vault) == "locked until $key"


def test_a_locked_door_seen_from_inside_does_not_lock_the_way_in():
    vault = "<<if not $key>>You step into the vault, and see a locked chest.<</if>>"
    assert door_to_vault("[[North->Vault]]", vault) == ""


def test_a_passage_that_only_refuses_is_no_room():
    story = f"{DATA}:: Hall\n[[North->No]] [[West->Study]]\n:: Study\n[[East->Hall]]\n"
    twee = asciimap.draft(asciimap.loads(story + ":: No\nYou can't go that way. [[Back->Hall]]"))
    assert [room.name for room in asciimap.loads(twee).maps[0].rooms] == ["Study", "Hall"]


def test_a_way_that_is_offered_from_the_start_is_open():
    init = ":: StoryInit\n<<set $alive to true>>\n"
    assert door_to_vault("<<if $alive>>[[North->Vault]]<</if>>", more=init) == ""
