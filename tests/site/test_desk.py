"""What the page asks of Python, without a browser."""

import base64
import json

import pytest

from asciimap._site.desk import Desk
from tests.draft.stories import without_record
from tests.site.stories import FIRST, SECOND

MAP = ':: Keep [map]\nG.\nHK\nlegend:\nroom H "Hall"\nroom G "Gallery"\nroom K "Kitchen"\n'
MAP += "door H G\ndoor H K\n"
EDITED = MAP.replace('"Hall"', '"Hall" color=red')


@pytest.fixture
def ask(tmp_path):
    desk = Desk(str(tmp_path))
    return lambda type, **fields: json.loads(
        desk.respond_to_page(json.dumps({"type": type, **fields}))
    )


def find(ask, files):
    dropped = {name: base64.b64encode(text.encode()).decode() for name, text in files.items()}
    return ask("find_stories", dropped=dropped)


def merged(ask, kept, dropped, **fields):
    return ask("open_story", identifier="x", kept=kept, dropped=dropped, **fields)


def test_a_story_is_known_again_under_another_title_and_file_name(ask):
    (first,) = find(ask, {"a.twee": FIRST})["stories"]
    (second,) = find(ask, {"b.twee": SECOND.replace("Keep <&>", "Castle")})["stories"]
    (other,) = find(ask, {"a.twee": FIRST.replace("D674", "A674")})["stories"]
    assert first["identifier"] == second["identifier"] != other["identifier"]
    assert find(ask, {"map.twee": MAP})["stories"][0]["identifier"] is None


@pytest.mark.parametrize("files", [{"notes.txt": "Dear diary,\nit rained."}, {"a.twee": ""}])
def test_what_is_no_story_is_refused(ask, files):
    assert find(ask, files)["error"]["rule"] == "not-a-story"


def test_a_name_cannot_lead_out_of_the_storys_folder(ask):
    (story,) = find(ask, {"../../a.twee": FIRST})["stories"]
    assert list(story["files"]) == ["a.twee"]


def test_a_map_outlives_the_file_that_held_it(ask):
    files = merged(ask, {"a.twee": FIRST + EDITED}, {"a (1).twee": SECOND})["files"]
    assert list(files) == ["a (1).twee", "map.twee"]
    assert "color=red" in files["map.twee"] and '"Pantry"' in files["map.twee"]


def test_a_newer_chapter_leaves_the_other_files(ask):
    kept = {"a.twee": FIRST, "end.twee": ":: End\nOld.", "map.twee": EDITED}
    files = merged(ask, kept, {"end.twee": ":: End\nNew."})["files"]
    files["map.twee"] = without_record(files["map.twee"])
    assert files == kept | {"end.twee": ":: End\nNew."}


@pytest.mark.parametrize("kept", [{"a.twee": FIRST + EDITED}, {"a.twee": FIRST, "m.twee": EDITED}])
@pytest.mark.parametrize("dropped", [{"a.twee": FIRST + MAP}, {"other.twee": MAP}])
def test_the_author_chooses_between_two_versions_of_a_map(ask, kept, dropped):
    assert merged(ask, kept, dropped) == {"differing": ["Keep"]}
    for prefer in ("kept", "dropped"):
        text = "".join(merged(ask, kept, dropped, prefer=prefer)["files"].values())
        assert (text.count(":: Keep [map]"), text.count(":: Hall")) == (1, 1)
        assert ("color=red" in text) == (prefer == "kept")


def test_a_story_with_no_places_opens_and_says_so(ask):
    reply = merged(ask, {}, {"a.twee": ":: Start\nThe end."})
    assert reply["notice"] and reply["files"] == {"a.twee": ":: Start\nThe end."}


def test_a_build_has_the_storys_scripts_and_styles(ask):
    merged(ask, {}, {"a.twee": FIRST, "look.css": "body { color: teal }"})
    built = ask("build", product="story", dock="top-left", theme="dark", travel=None)
    assert built["kind"] == "twee" and "color: teal" in built["text"]
