"""What the page asks of Python, without a browser."""

import base64
import json
import random

import pytest

from asciimap._site.session import PageSession
from tests.draft.stories import without_record
from tests.editor.test_wording import FLAG_OR_COMMAND
from tests.site.stories import FIRST, MAP, SECOND, STORED_BY_06E298A, published

EDITED = MAP.replace('"Hall"', '"Hall" color=red')
MARKED = MAP + 'mark H ! "Rug"\n'
FOREIGN = ':: Ship [map]\nHBE\nlegend:\nroom H "Hall"\nroom B "Bridge"\nroom E "Engine"\n'


class Page:
    """Does what the page's script does."""

    def __init__(self, root):
        self.session = PageSession(str(root))
        self.is_open = False

    def ask(self, type, **fields):
        return json.loads(self.session.respond_to_page(json.dumps({"type": type, **fields})))

    def editor(self, type="open", **fields):
        request = {"type": type, "map": None, "theme": "light", **fields}
        return json.loads(self.session.respond_to_editor(json.dumps(request)))["state"]

    def edit(self, type, **fields):
        state = self.editor()
        operation = {"type": type, **fields}
        self.editor("edit", map=state["floors"][0], revision=state["revision"], operation=operation)

    def type_in_map(self, old, new):
        text = self.editor()["map"]["text"]
        assert old in text
        self.edit("replace_text", text=text.replace(old, new))

    def find(self, files):
        dropped = {name: base64.b64encode(text.encode()).decode() for name, text in files.items()}
        return self.ask("find_stories", dropped=dropped)

    def open(self, story, **fields):
        reply = self.ask("open_story", identifier="x", story=story, **fields)
        self.is_open |= reply.get("type") == "opened"
        return reply

    def drop(self, files, **answers):
        (dropped,) = self.find(files)["stories"]
        story = self.story if self.is_open else {"title": "", "files": {}}
        return self.open(story, dropped=dropped, answers=answers)

    def build(self, product="story", dock="top-left"):
        return self.ask("build", product=product, dock=dock, theme="dark", travel=None)

    @property
    def story(self):
        return self.ask("read_story", knownVersion=None)["story"]

    @property
    def files(self):
        return self.story["files"]

    @property
    def maps(self):
        return without_record(self.files["map.twee"]).strip()

    @property
    def floors(self):
        return self.editor()["floors"]


@pytest.fixture
def page(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Page(tmp_path)


def test_a_story_is_known_again_under_another_title_and_file_name(page):
    (first,) = page.find({"a.twee": FIRST})["stories"]
    (second,) = page.find({"b.twee": SECOND.replace("Keep <&>", "Castle")})["stories"]
    (other,) = page.find({"a.twee": FIRST.replace("D674", "A674")})["stories"]
    assert first["identifier"] == second["identifier"] != other["identifier"]
    assert page.find({"map.twee": MAP})["stories"][0]["identifier"] is None


@pytest.mark.parametrize(
    "files",
    [
        {"notes.txt": "Dear diary,\nit rained."},
        {"a.twee": ""},
        {"scores.csv": "10,20,30\n40,50,60\n"},
        {"a.twee": FIRST, "scores.TSV": "10\t20\n40\t50\n"},
        {"times.log": "1020\n4050\n"},
    ],
)
def test_what_is_no_story_is_refused(page, files):
    assert page.find(files)["error"]["rule"] == "not-a-story"


def test_a_page_is_refused_wherever_it_is_cut_off(page):
    html = published(FIRST)
    for end in range(0, html.rindex(">"), 7):
        assert page.find({"a.html": html[:end]})["error"]["rule"] == "not-a-story"
    assert "cut off" in page.find({"a.html": html[:-20]})["error"]["message"]
    assert page.find({"a.html": html + '<script src="host.js"></script>'})["stories"]


def test_an_archive_that_is_cut_off_is_refused(page):
    story = published(FIRST).partition("<body>")[2].partition("\n<script")[0]
    assert len(page.find({"all.html": f"{story}\n\n{story}\n"})["stories"]) == 2
    assert "cut off" in page.find({"all.html": story + story[:-40]})["error"]["message"]


def test_twee_that_is_cut_off_says_what_it_lacks(page):
    page.drop({"a.twee": SECOND})
    reply = page.drop({"a.twee": SECOND[: SECOND.index(":: Pantry")]})
    assert reply["notice"] == 'This version lacks 1 passage: "Pantry".'


def test_a_name_cannot_lead_out_of_the_storys_folder(page):
    (story,) = page.find({"../../a.twee": FIRST})["stories"]
    assert list(story["files"]) == ["a.twee"]


def test_a_map_outlives_the_file_that_held_it(page):
    page.drop({"a.twee": FIRST + EDITED})
    page.drop({"a (1).twee": SECOND})
    assert list(page.files) == ["a (1).twee", "map.twee"]
    assert "color=red" in page.maps and '"Pantry"' in page.maps


def test_a_newer_chapter_leaves_the_other_files(page):
    page.drop({"a.twee": FIRST, "end.twee": ":: End\nOld.", "map.twee": EDITED})
    before = page.files
    page.drop({"end.twee": ":: End\nNew."})
    assert page.files == before | {"end.twee": ":: End\nNew."}


@pytest.mark.parametrize("first", [{"a.twee": FIRST}, {"a.html": published(FIRST + MAP)}])
def test_a_drop_adds_what_is_gained_and_not_what_was_deleted(page, first):
    page.drop(first)
    page.type_in_map("door H K", "")
    page.drop({"a.html": published(SECOND)})
    assert '"Pantry"' in page.maps and "door H K" not in page.maps


@pytest.mark.parametrize("prefer", ["stored", "dropped"])
@pytest.mark.parametrize("name", ["Keep", "Old name"])
@pytest.mark.parametrize(
    "stored", [{"a.twee": FIRST + EDITED}, {"a.twee": FIRST, "m.twee": EDITED}]
)
@pytest.mark.parametrize("file", ["a.twee", "m.twee", "m (1).twee"])
def test_the_author_chooses_between_two_versions_of_a_map(page, stored, file, name, prefer):
    page.drop(stored)
    dropped = {file: (FIRST if file == "a.twee" else "") + MAP.replace("Keep", name)}
    assert page.drop(dropped) == {"type": "rival_maps", "stored": ["Keep"], "dropped": [name]}
    page.drop(dropped, prefer=prefer)
    text = "".join(page.files.values())
    assert [text.count(part) for part in ("[map]", ":: Hall", "[asciimap-draft]")] == [1, 1, 1]
    assert page.floors == ["Keep" if prefer == "stored" else name]
    assert ("color=red" in text) == (prefer == "stored")


def test_a_plain_map_that_is_dropped_again_does_not_replace_edits_unasked(page):
    plain = {"keep.txt": MAP.partition("\n")[2]}
    page.drop({"a.twee": FIRST} | plain)
    page.type_in_map('"Hall"', '"Hall" color=red')
    assert page.drop(plain)["type"] == "rival_maps"
    page.drop(plain, prefer="stored")
    assert page.floors == ["keep"] and "color=red" in page.files["keep.txt"]


def test_the_pages_own_downloads_change_nothing(page):
    page.drop({"a.html": published(FIRST)})
    before = page.story
    page.drop({"Keep with map.html": page.build()["text"]})
    page.drop({"map (1).twee": page.files["map.twee"]})
    assert (
        "makes that itself"
        in page.find({"map.js": page.build("script")["text"]})["error"]["message"]
    )
    assert page.story == before


def test_a_built_story_that_was_written_further_keeps_the_editable_map(page):
    page.drop({"a.html": published(FIRST)})
    built = page.build()["text"].replace("Pots.", "Pans.")
    page.edit("rename_floor", name="Ground")
    page.drop({"built.html": built})
    assert page.floors == ["Ground"] and "Pans." in page.build()["text"]


@pytest.mark.parametrize(
    ("old", "new"),
    [("teal", "navy"), ("setup.lives = 3", "setup.lives = 9"), ('tags="">Spare', 'tags="script">')],
    ids=["stylesheet", "script", "passage gone"],
)
def test_any_change_in_twine_is_taken_once_the_script_is_pasted_there(page, old, new):
    code = (
        '<style role="stylesheet" id="twine-user-stylesheet" type="text/twine-css">p{color:teal}'
        '</style><script role="script" id="twine-user-script" type="text/twine-javascript">'
        "setup.lives = 3</script><tw-passagedata"
    )
    story = published(FIRST + "\n:: Notes\nSpare\n").replace("<tw-passagedata", code, 1)
    page.drop({"a.html": story})
    built = page.build()["text"]
    assert "nothing has changed" in page.drop({"a.html": built})["notice"]
    page.drop({"a.html": built.replace(old, new)})
    assert new in page.files["a.html"] and page.floors == ["Keep"]


def test_a_built_story_shows_its_map_until_the_maps_twee_is_dropped(page, tmp_path):
    page.drop({"a.html": published(FIRST)})
    built, map = page.build()["text"], page.files["map.twee"]
    elsewhere = Page(tmp_path / "another browser")
    assert "cannot be edited" in elsewhere.drop({"built.html": built})["notice"]
    assert elsewhere.floors == ["Keep"]
    elsewhere.drop({"map.twee": map.replace(":: Keep", ":: Ground")})
    assert elsewhere.floors == ["Ground"]


def test_a_map_typed_in_twine_follows_twine(page):
    page.drop({"a.html": published(FIRST + MAP)})
    page.drop({"a.html": published(FIRST + MARKED)})
    assert page.maps == MARKED.strip()
    page.drop({"a.html": published(FIRST + MARKED.replace(":: Keep", ":: Ground"))})
    assert page.floors == ["Ground"]
    page.drop({"a.html": published(FIRST)})
    assert page.floors == ["Ground"]


def test_edits_to_a_map_typed_in_twine_stay_until_both_have_changed(page):
    page.drop({"a.html": published(FIRST + MAP)})
    page.edit("rename_floor", name="Ground")
    assert page.floors == ["Ground"]
    page.drop({"a.html": published(SECOND + MAP)})
    assert page.floors == ["Ground"]
    marked = {"a.html": published(SECOND + MARKED)}
    assert page.drop(marked) == {"type": "rival_maps", "stored": ["Ground"], "dropped": ["Keep"]}
    page.drop(marked, prefer="stored")
    assert page.drop(marked)["type"] == "opened" and page.floors == ["Ground"]


@pytest.mark.parametrize("dropped", [{"map.twee": FOREIGN}, {"numbers.txt": "1020\n4050\n"}])
def test_another_storys_map_is_taken_only_if_asked_for_and_can_be_removed(page, dropped):
    page.drop({"a.twee": FIRST})
    before = page.story
    assert page.drop(dropped) == {"type": "foreign_maps", "files": list(dropped)}
    assert page.story == before
    dropped = {name: text.replace("Hall", "Hold") for name, text in dropped.items()}
    page.drop(dropped, takesForeignMaps=True)
    (added,) = set(page.floors) - {"Keep"}
    page.ask("remove_floor", name=added)
    assert page.floors == ["Keep"] and page.files.keys() == before["files"].keys()


def test_a_removed_floor_takes_its_stairs_and_stays_away(page):
    story = {
        "a.twee": SECOND.replace("Go east->Pantry", "Down->Pantry").replace("Go west->K", "Up->K")
    }
    page.drop(story)
    assert "stairs" in page.maps
    page.ask("remove_floor", name="Lower floor")
    page.drop(story)
    assert page.floors == ["Ground floor"] and "stairs" not in page.maps


def test_undo_and_redo_cross_every_drop(page):
    changes = [
        lambda: page.drop({"a.twee": SECOND.replace("Keep <&>", "Castle")}),
        lambda: page.drop({"a.html": published(FIRST + MARKED)}, prefer="dropped"),
        lambda: page.drop({"b.css": "p {}", "end.twee": ":: End\nBye."}),
        lambda: page.drop({"map.twee": EDITED}, prefer="dropped"),
        lambda: page.type_in_map("legend:", "legend:\n// A note."),
        lambda: page.type_in_map("legend:", "legend:\n// Another."),
    ]
    for seed in range(5):
        page.open({"title": "Keep", "files": {"a.twee": FIRST, "map.twee": MAP}})
        stories = [page.story]
        for change in random.Random(seed).sample(changes, len(changes)):
            change()
            stories.append(page.story)
        for expected in reversed(stories[:-1]):
            assert page.editor()["canUndo"]
            page.editor("undo")
            assert page.story == expected
        assert not page.editor()["canUndo"]
        for expected in stories[1:]:
            assert page.editor()["canRedo"]
            page.editor("redo")
            assert page.story == expected


@pytest.mark.parametrize(("story", "style"), [(FIRST, "plan"), (":: Start\nThe end.", "chart")])
def test_a_draft_is_told_of_without_naming_a_flag(page, story, style):
    notice = page.drop({"a.twee": story})["notice"]
    assert notice.startswith("Drew") and not FLAG_OR_COMMAND.search(notice)
    assert ("style chart" in page.files["map.twee"]) == (style == "chart")


def test_a_build_has_the_storys_scripts_and_styles(page):
    page.drop({"a.twee": FIRST, "look.css": "body { color: teal }"})
    built = page.build()
    assert built["kind"] == "twee" and "color: teal" in built["text"]
    assert built["warnings"] == []


def test_the_warnings_of_a_build_are_told(page):
    page.drop({"a.twee": FIRST.replace("SugarCube", "Paloma")})
    assert "unsupported-format" in [finding["rule"] for finding in page.editor()["findings"]]
    unsupported, unshown = page.build(dock=None)["warnings"]
    assert "Paloma" in unsupported and "Nothing shows the minimap. Choose a dock," in unshown


@pytest.mark.parametrize("row", STORED_BY_06E298A, ids=lambda row: row["title"])
def test_a_story_that_06e298a_stored_opens_whole(page, row):
    page.open(row)
    assert page.files.keys() == row["files"].keys()
    assert page.files["map.twee"] == row["files"]["map.twee"]
    assert len(page.floors) == 1
    assert all(part in page.build()["text"] for part in ("Long Room", "Portraits."))


def test_a_story_that_06e298a_stored_takes_newer_versions(page):
    drafted, typed_in_twine = STORED_BY_06E298A
    page.open(drafted)
    page.drop({"keep.twee": SECOND})
    assert '"Pantry"' in page.maps and "door H K" not in page.maps
    page.open(typed_in_twine)
    html = typed_in_twine["files"]["manor.html"]
    assert page.drop({"manor.html": html})["type"] == "opened" and "Long Room" in page.maps
    assert page.drop({"manor.html": html.replace("door H K", "")})["type"] == "rival_maps"
