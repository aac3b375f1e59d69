import numpy as np
import pytest

import asciimap
from asciimap._model.regions import rectangles
from asciimap._tiles.levels import building
from tests.support import SAMPLES
from tests.tiles.helpers import tileset
from tests.tiles.levels.levels import drawn, export, objects, read, solid_tiles

KEEP = (SAMPLES / "keep.twee").read_text()
TWO_ROOMS = 'AB\nlegend:\nroom A "Attic"\nroom B "Barn"\n'


def test_the_legend_becomes_named_objects(run):
    level = export(run, KEEP, "--expand", 3)
    assert [(each["type"], each["name"], each["at"]) for each in objects(level)] == [
        ("door", "Great Hall to Gallery", (10, 8)),
        ("door", "Gallery to Vault", (20, 10)),
        ("item", "brass key", (14, 6)),
        ("start", "start", (18, 10)),
        ("mark", "Save point", (30, 6)),
        ("room", "Great Hall", (9, 1)),
        ("room", "Gallery", (1, 9)),
        ("room", "Vault", (21, 5)),
    ]
    assert objects(level, "door")[1]["properties"] == {
        "solid": True,
        "from": "Gallery",
        "to": "Vault",
        "direction": "east",
        "locked": True,
        "key": "brass key",
        "secret": False,
        "one_way": False,
    }
    gallery = objects(level, "room")[1]
    assert (gallery["width"], gallery["height"]) == (19 * 16, 3 * 16)
    assert gallery["properties"] == {"passage": "Gallery", "color": "#3fa7d6", "secret": False}


def test_without_expand_a_door_lies_across_its_edge(run):
    level = export(run, TWO_ROOMS + "door B A one-way")
    [door] = objects(level, "door")
    assert (door["at"], door["properties"]["direction"]) == ((0.5, 0), "west")
    assert door["properties"]["one_way"] is True
    assert [each["at"] for each in objects(level, "room")] == [(0, 0), (1, 0)]


@pytest.mark.parametrize(
    "condition",
    [
        "$a.b",
        'not ($a or $b > 1.5) and visited "The \\"é\\" room"',
        '($bag has "key" and $on is true) or not $mood is "calm"',
    ],
)
def test_a_condition_is_spelled_so_that_a_legend_reads_it_back(run, condition):
    def lock(text):
        return f"{TWO_ROOMS}door A B locked when {text}"

    [door] = objects(export(run, lock(condition), "--expand", 1), "door")
    spelled = door["properties"]["locked_when"]
    ours, typed = (asciimap.loads(lock(text)).map().doors[0].gate for text in (spelled, condition))
    assert ours == typed
    assert door["properties"]["locked"] == ("not" in condition.partition(" or ")[2])


def test_a_wall_with_a_condition_covers_its_edge(run):
    level = export(run, "00\nlegend:\nwall 0,0 right when $cave_in", "--expand", 3)
    [wall] = objects(level)
    assert (wall["type"], wall["at"], wall["height"]) == ("wall", (4, 1), 48)
    assert wall["properties"]["present_when"] == "$cave_in"
    assert not solid_tiles(level)[1:4, 4].any()


def test_a_one_way_path_has_an_object_where_it_starts(run):
    [path] = objects(export(run, TWO_ROOMS + "path A up B one-way", "--expand", 1), "path")
    assert (path["name"], path["at"]) == ("to Barn", (1, 1))
    assert [path["properties"][key] for key in ("direction", "to_x", "to_y")] == ["up", 56, 24]


def test_stairs_lead_to_the_stairs_of_another_level(run):
    run("tile", SAMPLES / "station", "--tileset", "dungeon", "--expand", 3, "-o", "a.tmj")
    ends = objects("a-The Deeps.tmj", "stairs")
    assert ends
    for end in ends:
        to = end["properties"]
        far_ends = objects(f"a-{to['to_map']}.tmj", "stairs")
        [far] = (each for each in far_ends if each["at"] == (to["to_x"] // 16, to["to_y"] // 16))
        assert far["properties"]["room"] == to["to"]


@pytest.mark.parametrize("seed", range(5))
def test_rectangles_cover_each_cell_of_a_room_once(seed):
    numbers = np.random.default_rng(seed).integers(0, 3, (6, 7)).repeat(2, axis=0)
    covered = np.zeros_like(numbers)
    for number, x, y, width, height in rectangles(numbers):
        covered[y : y + height, x : x + width] += number
        assert height >= 2
    assert np.array_equal(covered, numbers)


def test_a_typed_character_is_an_object_over_its_floor(run):
    path = tileset("""
        [[terrain]]
        name = "floor"
        glyphs = "."
        [[object]]
        name = "bat"
        type = "enemy"
        glyphs = "b"
        over = "."
        at = [3, 0]
        properties = { health = 3, speed = 1.5, asleep = true, says = "" }
    """)
    level = export(run, ".b\nb.", tileset=path)
    assert [(each["type"], each["at"], each["gid"]) for each in objects(level)] == [
        ("enemy", (1, 0), 2),
        ("enemy", (0, 1), 2),
    ]
    floor, layer = read(level)["layers"]
    assert floor["data"] == [1, 1, 1, 1]
    properties = layer["objects"][0]["properties"]
    assert [each["type"] for each in properties] == ["int", "float", "bool", "string"]


def test_a_bridge_opens_a_way_over_solid_water(run):
    level = export(run, ".~~.T\n#==#+\n.~~.H", tileset="meadow")
    assert drawn(solid_tiles(level)).split() == [".##.#", "....#", ".##.#"]


def test_a_wall_and_a_secret_door_are_solid_and_a_side_and_a_plain_door_are_not(run):
    level = export(run, "#+S#\n....\no~=.")
    assert drawn(solid_tiles(level)).split() == ["#..#", "....", "##.."]
    assert [each["properties"] for each in objects(level, "door")] == [
        {},
        {"secret": True, "solid": True},
    ]


def test_too_many_objects_stay_tiles_with_a_warning(run, monkeypatch):
    monkeypatch.setattr(building, "MAX_LEVEL_OBJECTS", 2)
    result = run("tile", "--tileset", "cave", "-o", "a.tmj", stdin="$.$.$")
    assert (result.exit_code, objects("a.tmj")) == (0, [])
    assert "warning too-many-objects" in result.stderr
    assert "coin" in [layer["name"] for layer in read("a.tmj")["layers"]]


def test_a_map_of_walls_may_type_its_void_in_the_character_of_an_object(run):
    level = export(run, "00.\n?00")
    assert (drawn(solid_tiles(level)).split(), objects(level)) == (["..#", "#.."], [])
