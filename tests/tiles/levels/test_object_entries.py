import pytest

from tests.support import write
from tests.tiles.helpers import places, tileset

FLOOR = '[[terrain]]\nname = "floor"\nglyphs = "."\nat = [1, 0]\n'
OBJECT = '[[object]]\nname = "bat"\nglyphs = "b"\n'


@pytest.mark.parametrize(
    ("keys", "expected"),
    [('over = "."', "1,0 1,0"), ('over = "."\nat = [2, 3]', "1,0 2,3"), ("", "1,0 .")],
)
def test_an_object_is_painted_as_its_picture_or_its_floor(run, keys, expected):
    run("tile", write("map.txt", ".b"), "--tileset", tileset(FLOOR + OBJECT + keys), "-o", "a.png")
    assert places("a.png") == [expected]


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ('over = "?"', "No terrain has the character"),
        ('ovre = "."', "There is no key"),
        ("properties = { a = [1] }", "cannot have this value"),
        ('properties = { "" = 1 }', "A property has no name"),
        ("properties = { a = nan }", "cannot hold the number"),
        ("properties = { a = 4000000000 }", "cannot hold the number"),
        ('layout = "strip"', "does not join"),
        ('sheet = "absent.png"', "absent.png"),
    ],
)
def test_a_mistake_in_an_object_is_shown_on_its_line(run, keys, expected):
    path = tileset(FLOOR + OBJECT + keys)
    result = run("tile", write("map.txt", ".b"), "--tileset", path, "-o", "a.png")
    assert result.exit_code == 2
    assert expected in result.stderr
    assert "set.toml:11:" in result.stderr
